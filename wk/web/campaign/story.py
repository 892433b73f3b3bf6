"""The campaign so far: its chapters, its knights, its home port and its marks."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from wk.game import Game
from wk.model.campaigns import Chapter
from wk.model.legacy import Legacy, Played, Veteran
from wk.model.scene import CardRef
from wk.rules.campaign import keeping, record
from wk.rules.core.table import Table
from wk.text.names import card_name, space_name
from wk.text.voice import N_, Voice
from wk.web.campaign import port, words
from wk.web.dialogs import frame
from wk.web.glyphs import glyph
from wk.web.parts import cards
from wk.web.parts.controls import button, rule
from wk.web.parts.icons import picture
from wk.web.parts.markup import Content, Html, h, join
from wk.web.scenes import compose

RULE = "L52"


def dialog(voice: Voice, game: Game, legacy: Legacy, slots: Mapping[int, str]) -> Html:
    """`slots` has the earlier chapters that this device can replay, by their number."""
    campaign = voice.box.campaigns[legacy.campaign]
    home = h("h3", voice.text(campaign.port.name))
    built = words.buildings(voice, legacy) or h("p", voice._("Nothing has been built yet."))
    chapters = h("ol.chapter-list", _played(voice, legacy, slots), _to_come(voice, game, legacy))
    return frame(
        voice,
        voice.text(campaign.name),
        port.view_of(voice.box, legacy, h("div.caption", home)),
        h(
            "div.campaign-record",
            h(
                "div",
                _part(voice._("Chapters"), chapters),
                _ways(voice, game, legacy),
                _listed(voice._("The map remembers"), _marks(voice, game, legacy)),
            ),
            h(
                "div",
                _part(voice._("Home port"), built),
                _listed(voice._("Knights"), _knights(voice, game, legacy)),
                _listed(voice._("The fallen"), _fallen(voice, legacy)),
            ),
        ),
        h("button.link", voice._("How a campaign works"), type="button", **rule(RULE)),
        style="campaign",
    )


def _part(heading: str, *body: Content) -> Html:
    return h("section", h("h3", heading), body)


def _listed(heading: str, rows: Iterator[Html]) -> Content:
    drawn = list(rows)
    return bool(drawn) and _part(heading, h("ul.roster", drawn))


def _chapter(style: str, icon: str, name: str, note: str, *more: Content) -> Html:
    head = h("span.emblem", picture(icon)), h("span", h("b", name), " ", h("small", note))
    return h(f"li.{style}", h("details", h("summary", head), more))


def _played(voice: Voice, legacy: Legacy, slots: Mapping[int, str]) -> Iterator[Html]:
    box = voice.box
    for number, one in enumerate(legacy.played, 1):
        chapter, ending = box.chapters[one.chapter], box.endings[one.ending]
        result = N_("Won in round {n}") if one.won else N_("Lost in round {n}")
        story = box.stories[chapter.won if one.won else chapter.lost]
        replay = glyph("replay"), voice._("Replay")
        yield _chapter(
            "won" if one.won else "lost",
            chapter.icon,
            words.numbered(voice, number, chapter.id),
            f"{voice._(result, n=one.rounds)} · {voice.text(ending.name)}",
            cards.passage(voice.text(story.text)),
            number in slots and button("option", replay, "replay.open", slots[number]),
        )


def _to_come(voice: Voice, game: Game, legacy: Legacy) -> Html:
    """The chapter in play, the one that the party has chosen, or the campaign's ending."""
    box, number = voice.box, len(legacy.played) + 1
    if legacy.ending:
        ending, icon = box.endings[legacy.ending], box.campaigns[legacy.campaign].icon
        note = voice._("The campaign is won") if ending.won else voice._("The campaign is lost")
        told = cards.passage(voice.text(ending.text))
        return _chapter("won" if ending.won else "lost", icon, voice.text(ending.name), note, told)
    if game.state.ending and not legacy.next:
        return Html("")
    chapter = box.chapters[legacy.next or legacy.chapter]
    return _chapter(
        "now",
        chapter.icon,
        words.numbered(voice, number, chapter.id),
        voice._("Comes next") if legacy.next else voice._("In play"),
        cards.passage(voice.text(chapter.premise)),
        not legacy.next and cards.passage(voice.text(box.stories[chapter.prologue].text)),
    )


def ways_ahead(game: Game, legacy: Legacy) -> list[Chapter]:
    """The chapters that could follow this one as things stand, if it is won or if it is lost."""
    records = [legacy]
    if not game.state.ending:
        ends = (Played(legacy.chapter, "", won) for won in (True, False))
        records = [replace(legacy, played=(*legacy.played, one)) for one in ends]
    tables = [Table(game.box, replace(game.state, legacy=one)) for one in records]
    played = [one.chapter for one in records[0].played]
    following = (game.box.chapters[one] for one in game.box.chapters[legacy.chapter].next)
    return [
        one
        for one in following
        if one.id not in played and not (legacy.next or legacy.ending)
        if any(record.holds_for_the_party(table, one.when) for table in tables)
    ]


def _ways(voice: Voice, game: Game, legacy: Legacy) -> Content:
    rows = [
        _chapter(
            "untaken",
            one.icon,
            voice.text(one.name),
            words.chapter_facts(voice, one),
            cards.passage(voice.text(one.premise)),
        )
        for one in ways_ahead(game, legacy)
    ]
    return bool(rows) and _part(voice._("The ways ahead"), h("ul.chapter-list", rows))


def knight(voice: Voice, sheet: str, player: str, note: str, *held: Content) -> Content:
    name = card_name(voice, "knight", sheet)
    facts = " · ".join(filter(None, (player.strip() and name, note)))
    head = h("span", h("b", player.strip() or name), " ", h("small", facts))
    return compose.portrait(voice.box.knights[sheet]), h("div", head, held)


def _knights(voice: Voice, game: Game, legacy: Legacy) -> Iterator[Html]:
    state = game.state
    playing = [one for one in state.knights if not one.eliminated]
    for one in playing:
        veteran = legacy.veteran(one.sheet) or Veteran(one.sheet)
        if not (veteran.keepsake or state.ending):
            veteran = replace(veteran, keepsake=keeping.keepsake_brought(game.table, one))
        held = join(words.belongings(voice, veteran))
        note = "" if held else voice._("No scars yet")
        player = state.setup.players[one.seat]
        yield h(f"li.seat-{one.seat}", knight(voice, one.sheet, player, note, held))
    for away in legacy.veterans:
        if away.sheet not in [one.sheet for one in state.knights]:
            note = "" if away.sheet in legacy.seats else voice._("Rests at the home port")
            yield h(
                "li", knight(voice, away.sheet, away.player, note, words.belongings(voice, away))
            )


def _fallen(voice: Voice, legacy: Legacy) -> Iterator[Html]:
    for one in legacy.fallen:
        chapter = card_name(voice, "chapter", one.chapter)
        yield h("li.departed", knight(voice, one.sheet, one.player, chapter))


def _marks(voice: Voice, game: Game, legacy: Legacy) -> Iterator[Html]:
    places: dict[tuple[str, str], list[str]] = {}
    for mark in legacy.marks:
        then = replace(game.state.setup, adventure=voice.box.chapters[mark.chapter].adventure)
        place = space_name(voice, mark.space, then.landscape)
        places.setdefault((mark.marker, port.mark_name(voice, mark)), []).append(place)
    for (marker, name), where in places.items():
        chip = words.chip(voice, CardRef("marker", marker), name=name)
        yield h("li", h("span.chips", chip, " ", h("small", voice.join(where))))
