"""Whether a campaign's record, which may come from a file or a link, can be played on."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from wk.model.box import Box
from wk.model.campaigns import LONGEST_PATH
from wk.model.cards import PersonalUpgrade
from wk.model.legacy import Fallen, Legacy, MapMark, Played
from wk.model.state import Setup

MOST_DEEDS = 5_000
MAX_RUN = 12


def faults(box: Box, setup: Setup, legacy: Legacy) -> Iterator[str]:
    """What is wrong with the record. Stop at the first, as the later checks rely on it."""
    for what, names, known in _ids(box, legacy):
        yield from (f"unknown {what} '{one[:40]}'" for one in names if one not in known)
    chapter = box.chapters[legacy.chapter]
    if (chapter.adventure, sorted(chapter.options)) != (setup.adventure, sorted(setup.options)):
        yield f"the chapter '{chapter.id}' is played with another adventure, or other options"
    if legacy is setup.legacy:
        sheets = ["", *(one.sheet for one in legacy.knights)]
        yield from (f"unknown veteran '{one[:40]}'" for one in legacy.seats if one not in sheets)
        if legacy.next or legacy.ending or any(one.chapter == chapter.id for one in legacy.played):
            yield f"the chapter '{chapter.id}' has been played already"
    if len(legacy.seats) != len(setup.players):
        yield "the campaign's seats don't match its players"
    if len({chapter.id, *(one.chapter for one in legacy.played)}) > LONGEST_PATH:
        yield f"a campaign lasts at most {LONGEST_PATH} chapters"
    if len(legacy.every_deed) > MOST_DEEDS:
        yield f"a campaign remembers at most {MOST_DEEDS} deeds"
    if len(legacy.run) > MAX_RUN:
        yield f"a campaign's run is named by at most {MAX_RUN} characters"
    yield from (f"the track '{one.track}' is below 0" for one in legacy.tracks if one.n < 0)
    for what, names in _unrepeated(legacy):
        yield from (f"the {what} '{one}' is repeated" for one, n in Counter(names).items() if n > 1)
    for marker, count in Counter(one.marker for one in legacy.marks).items():
        if count > box.markers[marker].copies:
            yield f"there are too many marks '{marker}'"
    for veteran in legacy.veterans:
        for card in map(box.upgrades.__getitem__, veteran.upgrades):
            if isinstance(card, PersonalUpgrade) and card.knight != veteran.sheet:
                yield f"'{veteran.sheet}' can't have the upgrade '{card.id}'"


def _ids(box: Box, legacy: Legacy) -> Iterator[tuple[str, Iterable[str], Collection[str]]]:
    yield "campaign", [legacy.campaign], box.campaigns
    chapters = [one.id for one in box.chapters.values() if one.campaign == legacy.campaign]
    events: list[Played | Fallen | MapMark] = [*legacy.played, *legacy.fallen, *legacy.marks]
    yield "chapter", [legacy.chapter, *(one.chapter for one in events)], chapters
    yield "chapter", filter(None, [legacy.next]), chapters
    yield "ending", filter(None, [legacy.ending]), box.endings
    yield "ending", [one.ending for one in legacy.played], box.endings
    buildings = [one.id for one in box.buildings.values() if one.campaign == legacy.campaign]
    yield "building", legacy.buildings, buildings
    sheets = [one.sheet for one in legacy.knights]
    yield "knight", [*sheets, *(sheet for one in legacy.played for sheet in one.party)], box.knights
    yield "upgrade", [card for one in legacy.veterans for card in one.upgrades], box.upgrades
    yield "special card", [card for one in legacy.veterans for card in one.cards], box.specials
    yield "special card", [one.keepsake for one in legacy.fallen if one.keepsake], box.specials
    yield "marker", [one.marker for one in legacy.marks], box.markers
    yield "space", [one.space for one in legacy.marks], {*box.land.hexes, *box.destinations}
    yield "ship", [one.ship for one in legacy.marks if one.ship], box.ships
    yield "track", [one.track for one in legacy.tracks], box.campaigns[legacy.campaign].tracks
    yield "destination card", legacy.seen, box.destination_cards
    yield "encounter", legacy.met, box.encounters
    yield "deed", [one.partition("@")[0] for one in legacy.every_deed], box.deeds


def _unrepeated(legacy: Legacy) -> Iterator[tuple[str, Iterable[str]]]:
    yield "knight", filter(None, legacy.seats)
    yield "veteran", [one.sheet for one in legacy.veterans]
    yield "chapter", [one.chapter for one in legacy.played]
    yield "building", legacy.buildings
    yield from (("upgrade", one.upgrades) for one in legacy.veterans)
