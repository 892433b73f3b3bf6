"""A score beside its par, on the day's screen and at the end of its game."""

import re

from wk.daily.par import PAR_NOTE, score
from wk.storage.daily import day_of
from wk.text.voice import Voice
from wk.web.daily import words
from wk.web.parts.controls import button
from wk.web.parts.markup import Html, h
from wk.web.table.view import View


def gauge(voice: Voice, points: int, par: int) -> Html:
    most = max(points, par, 1)

    def bar(style: str, name: str, value: int) -> Html:
        share = f"--share: {max(0, value) / most:.3f}"
        return h(f"p.{style}", h("span", name), h("i", style=share), h("b", value))

    return h(
        f"div.par-gauge.{'over' if points >= par else 'short'}",
        h("p.par-verdict", words.against_par(voice, points, par)),
        bar("own", voice._("You"), points),
        bar("par", voice._("Par"), par),
    )


def at_the_end(view: View) -> tuple[Html | None, Html | None, str]:
    """The parts of the ending's sequel. A game that came by link may have any notes."""
    voice, day, par = view.voice, day_of(view.game), view.game.notes.get(PAR_NOTE, "")
    if not (day and re.fullmatch(r"-?[0-9]{1,6}", par)):
        return None, None, ""
    face = h("span.words", voice._("Your result and streak"))
    return (
        gauge(voice, score(view.game), int(par)),
        button("option.main", face, "daily.open", day.isoformat()),
        f"{words.day(voice, day)} · {voice._('Par')} {int(par)}",
    )
