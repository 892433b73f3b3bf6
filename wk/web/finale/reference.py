"""A finale's stations and blows in full, for its card."""

from collections.abc import Iterator

from wk.model.adventures import PlotAction
from wk.model.finales import Finale
from wk.text.effects import effects_text
from wk.text.passages import Line
from wk.text.previews import action_preview
from wk.text.voice import Voice


def lines(voice: Voice, finale: Finale) -> Iterator[Line]:
    def action(one: PlotAction, depth: int) -> Line:
        return Line(voice.text(one.label), action_preview(voice, one), depth)

    yield from (action(one, 0) for one in finale.actions)
    yield Line(voice._("Stations"), "", 0)
    for station in finale.stations:
        yield Line(voice.text(station.name), voice.text(station.text) if station.text else "", 1)
        yield from (action(one, 2) for one in station.actions)
    yield Line(voice._("Blows"), "", 0)
    for blow in finale.blows:
        yield Line(voice.text(blow.name), effects_text(voice, blow.do), 1)
        guarded = effects_text(voice, blow.guarded) or voice._("No harm.")
        yield Line(voice._("Whoever stands here"), guarded, 2)
