"""Checks that a pack keeps within the limits and leaves a game that can be played."""

from collections.abc import Iterator
from dataclasses import fields
from graphlib import CycleError, TopologicalSorter
from itertools import product
from typing import Any

from wk.content import campaign_checks, checks, shipped_box
from wk.content.faults import ContentError, Fault, Where, quoted
from wk.content.reader import NOWHERE
from wk.game import Game
from wk.model.adventures import Adventure
from wk.model.board import Destination, Route
from wk.model.box import KINDS, Box, Numbers
from wk.model.cards import Card, KnightSheet, ShipCard, Vehicle
from wk.model.conditions import When
from wk.model.effects import Tell
from wk.model.plots import Launch
from wk.model.state import CUTTER, PASSAGE, Setup, State
from wk.model.stories import Story
from wk.model.terms import Text
from wk.model.walk import walk
from wk.packs import MAX_NAME
from wk.packs.pack import Pack
from wk.rules.core.table import Table
from wk.rules.play.settings import options_of, suits

MAX_RECORDS = 500
MAX_COPIES = 20
MAX_TEXT = 4000
MAX_LIST = 40
MAX_STORY_CHAIN = 40
MAX_GEAR = 500
"""Counting copies. One knight may come to hold them all, which slows every decision."""
MAX_POLLS = 3
"""How deep conditions on `anyone` or `everyone` may nest, as each level multiplies the work."""
REMOVABLE = ("ship", "route", "sea", "wasteland", "exploration", "encounter")


def check(pack: Pack, box: Box) -> None:
    """Raise ContentError if the pack can't be played in a box that it has been laid over."""
    found = _faults_in(pack, box)
    if found and pack.reopened:
        found -= _faults_in(pack, pack.laid_over(shipped_box()))
    if found:
        top = Where(pack.file, 1)
        raise ContentError(one if one.where.line else one._replace(where=top) for one in found)


def _faults_in(pack: Pack, box: Box) -> set[Fault]:
    reader, earlier = pack.shelves.reader, list(pack.shelves.reader.faults)
    pack.shelves.check(box)
    if pack.numbers:
        reader.faults += checks.unplayable(box, [box.numbers], reader)
    reader.faults += _unfit(pack, box)
    found, reader.faults = reader.faults, earlier
    return set(found)


def _unfit(pack: Pack, box: Box) -> Iterator[Fault]:
    reader = pack.shelves.reader
    records = [record for _, record in pack.records()] + [box.numbers] * bool(pack.numbers)
    faults = [
        Fault(reader.where(part), cause)
        for part in walk(records, object)
        if reader.where(part) != NOWHERE
        for cause in (*_too_large(part), *_causes(box, part))
    ]
    faults += _missed_ships(pack, box)
    if sum(card.copies for card in pack.shelves.records["gear"].values()) > MAX_GEAR:
        cause = f"a pack has at most {MAX_GEAR} gear cards, counting copies"
        faults.append(Fault(Where(pack.file, 1), cause))
    yield from faults
    if not (faults or reader.faults):
        yield from _long_chains(pack, box)
        yield from _false_starts(pack, box)
        yield from _spoilt_campaigns(pack, box)


def _longest(text: Text) -> int:
    return max(map(len, (text.by_language | text.forms).values()))


def _too_large(part: Any) -> Iterator[str]:
    if isinstance(part, Text) and _longest(part) > MAX_TEXT:
        yield f"a text has at most {MAX_TEXT:,} characters"
    if isinstance(part, Card) and _longest(part.name) > MAX_NAME:
        yield f"a card's name has at most {MAX_NAME} characters"
    if isinstance(part, Card) and part.copies > MAX_COPIES:
        yield f"a card has at most {MAX_COPIES} copies"
    if isinstance(part, When) and (part.anyone or part.everyone) and _polls(part) > MAX_POLLS:
        yield f"'anyone' and 'everyone' are nested at most {MAX_POLLS} deep"
    for field in fields(part):
        value = getattr(part, field.name)
        lists = value.values() if isinstance(value, dict) else [value]
        if any(isinstance(one, tuple) and len(one) > MAX_LIST for one in lists):
            yield f"'{field.name.replace('_', '-')}' has more than {MAX_LIST} entries"


def _polls(when: When | None) -> int:
    if when is None:
        return 0
    polled = [1 + _polls(one) for one in (when.anyone, when.everyone) if one]
    return max([*polled, *map(_polls, (when.unless, *when.either, *when.figure_at.values()))])


def _causes(box: Box, part: object) -> Iterator[str]:
    match part:
        case Destination() if part.id not in shipped_box().destinations:
            yield "the map has no room for a new destination; give cards to one of the six"
        case Route():
            inland = (box.land.hexes[end] for end in part.ends if end in box.land.hexes)
            yield from (f"'{one.id}' isn't on the coast" for one in inland if not one.is_coast)
        case ShipCard(hull=0):
            yield "a ship's hull is at least 1"
        case ShipCard(id=name) if name in (CUTTER, PASSAGE) and box.ships.get(name) is part:
            yield f"'{name}' isn't in the ship deck; change it under 'numbers'"
        case KnightSheet(health=0):
            yield "a knight's health is at least 1"
        case Vehicle(durability=0):
            yield "a vehicle's durability is at least 1"
        case Numbers() if (part.cutter.id, part.passage.id) != (CUTTER, PASSAGE):
            yield f"the ids of these ships are '{CUTTER}' and '{PASSAGE}'"
        case Adventure():
            for letter in part.encounters:
                if not (len(letter) == 1 and "A" <= letter <= "Z"):
                    yield f"an encounter is one capital letter, not {quoted(letter)}"


def _missed_ships(pack: Pack, box: Box) -> Iterator[Fault]:
    if gone := set(pack.removed.get("ship", ())) - set(box.ships):
        named = {
            name
            for part in walk([box.shelf(kind) for kind in KINDS], object)
            if isinstance(part, When | Launch)
            for name in ((part.launch,) if isinstance(part, Launch) else part.aboard + part.afloat)
        }
        for name in gone & named:
            yield Fault(pack.removed_at, f"the ship '{name}' can't be removed: other cards name it")


def _long_chains(pack: Pack, box: Box) -> Iterator[Fault]:
    """Refuse a chain of stories so long that reading it would overflow Python's stack."""
    own: dict[str, Story] = pack.shelves.records["story"]
    leads: dict[str, set[str]] = {}
    waiting = list(own)
    while waiting:
        if (name := waiting.pop()) not in leads:
            leads[name] = {tell.story for tell in walk(box.stories[name], Tell)}
            waiting += leads[name]
    length: dict[str, int] = {}
    try:
        for name in TopologicalSorter(leads).static_order():
            length[name] = 1 + max((length[after] for after in leads[name]), default=0)
    except CycleError:
        return  # reported with the checks on all content
    first = max(own, key=length.__getitem__, default="")
    if first and length[first] > MAX_STORY_CHAIN:
        cause = f"the story '{first}' starts a chain of more than {MAX_STORY_CHAIN} stories"
        yield Fault(pack.shelves.reader.where(own[first]), cause)


def _spoilt_campaigns(pack: Pack, box: Box) -> Iterator[Fault]:
    """Check again each built-in campaign whose chapters or stories the pack changes."""
    own = pack.shelves.records
    changed = {chapter.campaign for chapter in own["chapter"].values()}
    parts: list[object] = [box.campaigns[name] for name in changed - {*own["campaign"]}]
    if any(kind == "story" for kind, _ in pack.replacing()):
        parts += [*box.chapters.values(), *box.buildings.values()]
    for part in parts:
        yield from (Fault(Where(pack.file, 1), one) for one in campaign_checks.causes(box, part))


def _false_starts(pack: Pack, box: Box) -> Iterator[Fault]:
    """Find an adventure that can't start, by trying: only the rules know all that set-up needs."""
    own = pack.shelves.records["adventure"]
    adventures = [*own.values()] or [*box.adventures.values()][:1]
    # Only a pack that takes something away can spoil the other adventures.
    if not pack.reopened and (pack.numbers or pack.removed or pack.replacing()):
        adventures = [*box.adventures.values()]
    for adventure in adventures:
        modes = [(adventure.most_knights, True)]
        if not pack.reopened:
            counts = range(adventure.most_knights, adventure.fewest_knights - 1, -1)
            modes = [*product(counts, (True,) if adventure.needs_water else (True, False))]
        for knights, water in modes:
            if cause := _false_start(box, adventure, knights, water=water):
                where = pack.shelves.reader.where(adventure)
                yield Fault(where if adventure.id in own else Where(pack.file, 1), cause)
                return


def _false_start(box: Box, adventure: Adventure, knights: int, *, water: bool) -> str:
    table = Table(box, State(Setup(adventure.id, water=water)))
    game = f"'{adventure.id}' can't be set up for {knights}{'' if water else ' without water'}"
    for kind in ("knight", "vehicle"):
        if sum(map(table.is_in_play, box.shelf(kind).values())) < knights:
            return f"{game}: this pack leaves it too few {kind}s"
    for option in options_of(box, adventure):
        if not any(suits(value, knights) for value in option.values):
            return f"{game}: the option '{option.id}' has no value for it"
    try:
        Game(adventure.id, knights, water=water, quick=True, box=box)
    except Exception as error:
        return f"{game} with this pack: {error}"
    return ""
