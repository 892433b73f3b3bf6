"""The steps that follow a chapter's ending (L52, L54, L55, L57).

They write only to the campaign's record and its deeds and tracks, so that the knights and the
board stay as the adventure left them.
"""

from copy import copy
from dataclasses import replace

from wk.model import decisions, events
from wk.model.campaigns import Campaign, Marking
from wk.model.conditions import When
from wk.model.legacy import Count, Fallen, MapMark, Played
from wk.model.options import PickBuilding, PickChapter
from wk.model.scene import CardRef, Origin
from wk.model.state import Knight, Phase, Turn
from wk.rules.campaign import deeds, keeping, record
from wk.rules.core import stories
from wk.rules.core.conditions import holds, spaces_where
from wk.rules.core.effects import coming_from, resolve
from wk.rules.core.table import Play, Table
from wk.rules.party import votes

PHASES = (Phase.AFTERMATH, Phase.LEGACY, Phase.PORT)


def step(table: Table) -> Play[None]:
    state, campaign, chapter = table.state, table.campaign, table.chapter
    assert campaign
    assert chapter
    if state.phase is Phase.AFTERMATH:
        yield from _aftermath(table, campaign)
        _carry_over(table, campaign)
        if chapter.next:
            _call_the_next_knight(table, 0)
        else:
            _conclude(table, campaign)
    elif state.phase is Phase.LEGACY:
        yield from keeping.come_home(table, campaign, state.knights[state.turn.seat])
        _call_the_next_knight(table, state.turn.seat + 1)
    else:
        yield from _build(table, campaign)
        _carry_over(table, campaign)
        yield from _choose_the_next_chapter(table, campaign)


def _call_the_next_knight(table: Table, first_seat: int) -> None:
    state = table.state
    seats = [one.seat for one in table.knights if one.seat >= first_seat]
    state.turn, state.phase = (Turn(seats[0]), Phase.LEGACY) if seats else (Turn(), Phase.PORT)


def _speaker(table: Table) -> Knight:
    """Whom the party's stories are told to. Even a fallen knight's player reads them."""
    speaker = copy((table.knights or table.state.knights)[0])
    speaker.unconscious = False
    return speaker


def _aftermath(table: Table, campaign: Campaign) -> Play[None]:
    state, chapter, speaker = table.state, table.chapter, _speaker(table)
    assert chapter
    ending = table.box.endings[state.ending]
    party = tuple(one.sheet for one in state.knights)
    played = Played(chapter.id, ending.id, ending.won, state.round, party)
    record.amend(table, played=(*record.of(table).played, played))
    _call_the_roll(table)
    table.show(CardRef("chapter", chapter.id))
    table.display.passages = [ending.text]
    story = chapter.won if ending.won else chapter.lost
    yield from coming_from(table, Origin.PLOT, stories.tell(table, speaker, story))
    _mark_the_map(table, campaign)
    yield from table.read(speaker)


def _call_the_roll(table: Table) -> None:
    """Enter each knight among the veterans or the fallen."""
    for knight, player in zip(table.state.knights, table.state.setup.players, strict=True):
        legacy = record.of(table)
        keepsake = keeping.keepsake_brought(table, knight)
        if knight.eliminated:
            fallen = Fallen(knight.sheet, legacy.chapter, player, keepsake)
            living = tuple(one for one in legacy.veterans if one.sheet != knight.sheet)
            record.amend(table, veterans=living, fallen=(*legacy.fallen, fallen))
        else:
            veteran = legacy.veteran(knight.sheet)
            scars = tuple(one for one in veteran.scars if one in knight.specials) if veteran else ()
            keepsake = keepsake if keepsake in knight.specials else ""
            rewards = tuple(one for one in knight.specials if table.box.specials[one].knight)
            record.amend_veteran(
                table, knight, player=player, scars=scars, keepsake=keepsake, rewards=rewards
            )


def _mark_the_map(table: Table, campaign: Campaign) -> None:
    for marking in campaign.marks:
        for mark in record.of(table).marks:
            if mark.marker == marking.marker and _has_ended(table, marking, mark.space):
                kept = tuple(one for one in record.of(table).marks if one is not mark)
                record.amend(table, marks=kept)
                table.note(None, events.MarkLifted(mark.marker, mark.space), "L55")
        for space in _spaces(table, marking.where):
            legacy = record.of(table)
            marked = [one.space for one in legacy.marks if one.marker == marking.marker]
            is_left = len(marked) < table.box.markers[marking.marker].copies
            if is_left and space not in marked and not _has_ended(table, marking, space):
                mark = MapMark(marking.marker, space, legacy.chapter)
                record.amend(table, marks=(*legacy.marks, mark))
                table.note(None, events.MarkLeft(mark.marker, space), "L55")


def _spaces(table: Table, when: When) -> list[str]:
    found = (space for one in table.state.knights for space in spaces_where(table, one, when))
    return list(dict.fromkeys(found))


def _has_ended(table: Table, marking: Marking, space: str) -> bool:
    knights, until = table.state.knights, marking.until
    return bool(until) and any(holds(table, one.as_if_at(space), until) for one in knights)


def _build(table: Table, campaign: Campaign) -> Play[None]:
    first, won = table.state.knights[0], record.of(table).played[-1].won
    for _ in range(campaign.builds_won if won else campaign.builds_lost):
        built = record.of(table).buildings
        options = [
            PickBuilding(one.id)
            for one in table.box.buildings.values()
            if one.campaign == str(campaign.id) and one.id not in built and table.is_in_play(one)
            if record.holds_for_the_party(table, one.when)
        ]
        if not options:
            break
        table.show(CardRef("campaign", campaign.id))
        name = (yield from votes.hold(table, first, decisions.ChooseBuilding(options))).target
        record.amend(table, buildings=(*built, name))
        table.note(None, events.Built(name), "L54")
        table.display.speaker = CardRef("building", name)
        effects = table.box.buildings[name].do
        yield from coming_from(table, Origin.PLOT, resolve(table, _speaker(table), effects))
        yield from table.read(first)
    _mark_the_map(table, campaign)  # a building may mend a mark, or leave one


def _choose_the_next_chapter(table: Table, campaign: Campaign) -> Play[None]:
    legacy, chapters = record.of(table), table.box.chapters
    options = [
        PickChapter(name)
        for name in chapters[legacy.chapter].next
        if all(one.chapter != name for one in legacy.played)
        and record.holds_for_the_party(table, chapters[name].when)
    ]
    if options:
        table.show(CardRef("campaign", legacy.campaign))
        answer = yield from votes.hold(
            table, table.state.knights[0], decisions.ChooseChapter(options)
        )
        record.amend(table, next=answer.target)
        table.note(None, events.ChapterChosen(answer.target), "L52")
        table.state.phase = Phase.OVER
    else:  # the checks refuse such a dead end, but two packs together might make one
        _conclude(table, campaign)


def _carry_over(table: Table, campaign: Campaign) -> None:
    """Copy into the record the deeds and tracks that last, and what has been seen."""
    state, legacy = table.state, record.of(table)

    def lasting(entries: list[str]) -> tuple[str, ...]:
        return deeds.lasting(table.box, state.setup, entries)

    counts = [Count(one, state.tracks[one]) for one in campaign.tracks if one in state.tracks]
    state.legacy = replace(
        legacy,
        deeds=lasting(state.deeds),
        tracks=tuple(counts),
        seen=tuple(sorted({*legacy.seen, *state.revealed.values()})),
        met=deeds.answered(table.box, state.encounters_met),
    )
    for knight in table.knights:
        record.amend_veteran(table, knight, deeds=lasting(knight.deeds))


def _conclude(table: Table, campaign: Campaign) -> None:
    ending = next(one for one in campaign.endings if record.holds_for_the_party(table, one.when))
    record.amend(table, ending=ending.ending)
    table.note(None, events.CampaignEnded(ending.ending), "L57")
    table.state.phase = Phase.OVER
