"""This device's tables, in Saved games."""

from wk.online.keeping import Listing
from wk.text.voice import Voice
from wk.web import labels
from wk.web.dialogs import frame
from wk.web.games.listing import earlier_chapters, tools
from wk.web.glyphs import glyph
from wk.web.parts.controls import button
from wk.web.parts.markup import Content, Html, h


def by_campaign(tables: list[Listing]) -> list[list[Listing]]:
    """Each table that no other follows, and then those of its earlier chapters."""
    by_id, followed = {one.link.id: one for one in tables}, {one.follows for one in tables}
    groups = [[one] for one in tables if one.link.id not in followed]
    for group in groups:
        while (earlier := by_id.get(group[-1].follows)) and earlier not in group:
            group.append(earlier)
    return groups


def rows(voice: Voice, tables: list[Listing], open_id: str) -> list[Content]:
    """Those that wait for this player come first."""
    ordered = sorted(by_campaign(tables), key=lambda group: not group[0].is_our_turn)
    return [_row(voice, one, earlier, is_open=one.link.id == open_id) for one, *earlier in ordered]


def _row(voice: Voice, table: Listing, earlier: list[Listing], *, is_open: bool) -> Html:
    label, adventure = table.label, voice.box.adventures.get(table.adventure)
    name = voice.text(adventure.name) if adventure else voice._("An online table")
    name = labels.campaign_name(voice, table.campaign) if table.campaign else name
    chapters = [
        button("resume", labels.progress(voice, one.label), "online.link", one.link.fragment)
        for one in reversed(earlier)
        if one.label
    ]
    turn = voice._("Your move") if table.is_our_turn else labels.turn(voice, label) if label else ""
    progress = labels.progress(voice, label) if label else voice._("Not begun")
    if table.campaign and not label:
        progress = f"{labels.chapter(voice, table.campaign)} · {progress}"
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
        earlier_chapters(voice, chapters),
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
