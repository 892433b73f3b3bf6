"""This device's tables, in Saved games."""

from wk.online.keeping import Listing
from wk.text.voice import Voice
from wk.web import labels
from wk.web.dialogs import frame
from wk.web.games.listing import tools
from wk.web.glyphs import glyph
from wk.web.parts.controls import button
from wk.web.parts.markup import Content, Html, h


def rows(voice: Voice, tables: list[Listing], open_id: str) -> list[Content]:
    """Those that wait for this player come first."""
    ordered = sorted(tables, key=lambda one: not one.is_our_turn)
    return [_row(voice, one, is_open=one.link.id == open_id) for one in ordered]


def _row(voice: Voice, table: Listing, *, is_open: bool) -> Html:
    label, adventure = table.label, voice.box.adventures.get(table.adventure)
    name = voice.text(adventure.name) if adventure else voice._("An online table")
    turn = voice._("Your move") if table.is_our_turn else labels.turn(voice, label) if label else ""
    progress = labels.progress(voice, label) if label else voice._("Not begun")
    party = labels.party(voice, label) if label else []
    words = h(
        "span.words",
        h("b", name, h("span.tag", voice._("open now") if is_open else voice._("online"))),
        turn and h("span.to-play", turn),
        h("small", f"{progress} · {labels.date(voice, table.saved)}"),
        h("span.party", [h(f"span.seat-{seat}", one) for seat, one in enumerate(party)]),
    )
    return h(
        "li.saved-game.our-turn" if table.is_our_turn else "li.saved-game",
        button("resume", (glyph("friends"), words), "online.link", table.link.fragment),
        tools([("delete", voice._("Delete"), "online.forget")], table.link.id, name),
        id=f"table-{table.link.id}",
    )


def forgetting(voice: Voice, table_id: str) -> Html:
    text = voice._(
        "The others can play on, and the link still lets you watch. "
        "To get your seat again, you would have to ask them for it."
    )
    ways = (
        button("option", voice._("Delete"), "online.erase", table_id),
        button("option", voice._("Cancel"), "games.open"),
    )
    heading = voice._("Delete this table here?")
    return frame(voice, heading, h("p", text), h("div.transfers", ways), style="narrow")
