"""The replay's screen: the board, the knights, what just happened, and the controls."""

from wk.model.events import Event
from wk.model.state import State
from wk.text.voice import Voice
from wk.web.adventure.progress import progress
from wk.web.glyphs import glyph
from wk.web.parts.controls import button
from wk.web.parts.markup import Attribute, Content, Html, h
from wk.web.replay.reel import Reel
from wk.web.table.map import atlas
from wk.web.table.panels import logbook, sheets
from wk.web.table.view import Position

READING_MS = 700
MS_PER_EVENT = 250
LONGEST_MS = 4000

SKELETON = h(
    "main.replay",
    h("header.screen-head", id="replay-head"),
    h(
        "div.replay-map",
        h(
            "div.board.still",
            [h(f"div.{name}-layer", id=f"replay-{name}") for name in atlas.LAYERS],
        ),
        h("div", id="replay-finale"),
        aria_hidden="true",
    ),
    h("div", id="replay-controls"),
    h("div.replay-side", h("div", id="replay-events", role="status"), h("div", id="replay-sheets")),
)


def regions(
    voice: Voice, reel: Reel, index: int, sheet: int | None, is_playing: bool
) -> dict[str, Content]:
    state = reel.state(index)
    view = Position(voice, state) if state else None
    layers = atlas.layers(view) if view else dict.fromkeys(atlas.LAYERS, Html())
    side = (progress(view), sheets.sheets(view, sheet, "replay.sheet")) if view else None
    return {
        "app": SKELETON,
        "replay-head": _head(voice, state),
        **{f"replay-{name}": layer for name, layer in layers.items()},
        "replay-finale": _finale(view, reel.stops[index].events) if view else None,
        "replay-controls": _controls(voice, reel, index, is_playing),
        "replay-events": _events(voice, reel, index, state),
        "replay-sheets": side,
    }


def _finale(view: Position, happened: list[Event]) -> Html | None:
    if (knight := view.at_the_finale) is None:
        return None
    from wk.web.finale import board, posts  # late, as the table does

    return board.board(view, knight, posts.posts(view, knight), happened)


def _head(voice: Voice, state: State | None) -> Content:
    back = button("back", (glyph("back"), voice._("Back")), "replay.leave")
    if state is None:
        return back, h("h1", voice._("Replay"))
    adventure = voice.text(voice.box.adventures[state.setup.adventure].name)
    when = voice._("Round {n}", n=state.round) if state.round else voice._("Setting up")
    return back, h("h1", voice._("Replay"), h("small", adventure)), h("b.replay-round", when)


def _events(voice: Voice, reel: Reel, index: int, state: State | None) -> Content:
    if state is None:
        told = voice._(
            "This position can't be shown: it holds something that this version doesn't have."
        )
        return h("p", told)
    events = reel.stops[index].events
    lines = logbook.lines(voice, state, events)
    begins = h("p", voice._("The record of this game begins here."))
    return h("h2", voice._("What happened")), lines if events else begins


def _controls(voice: Voice, reel: Reel, index: int, is_playing: bool) -> Content:
    def key(sign: str, name: str, verb: str, shortcut: str, **more: Attribute) -> Html:
        more |= {"title": name, "aria_label": name, "data_shortcut": shortcut}
        return button("", glyph(sign), f"replay.{verb}", data_repeatable=True, **more)

    backward, forward = ({"aria_disabled": index == end and "true"} for end in (0, reel.last))
    pause = min(READING_MS + MS_PER_EVENT * len(reel.stops[index].events), LONGEST_MS)
    middle = key("play", voice._("Play the replay"), "play", "k", id="replay-play")
    if is_playing:
        timer: dict[str, Attribute] = {"data_tick": "replay.tick", "data_after": pause}
        middle = key("pause", voice._("Pause"), "pause", "k", id="replay-play", **timer)
    where = voice._("Action {n} of {total}", n=index + 1, total=reel.last + 1)
    slider = h(
        "input",
        type="range",
        id="replay-stop",
        name="stop",
        min=0,
        max=reel.last,
        value=index,
        aria_label=voice._("Replay"),
        aria_valuetext=where,
    )
    return (
        h(
            "div.transport",
            key("earlier", voice._("Previous round"), "previous-round", "PageUp", **backward),
            key("back", voice._("Previous action"), "previous", "ArrowLeft", **backward),
            middle,
            key("forward", voice._("Next action"), "next", "ArrowRight", **forward),
            key("later", voice._("Next round"), "next-round", "PageDown", **forward),
        ),
        h("form.scrubber", slider, h("span", where), data_form="replay.seek", data_live=True),
    )
