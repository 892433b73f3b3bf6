"""What the earlier chapters bring to the start of this one (L53, L55, L56)."""

from wk.model import events
from wk.model.cards import GeneralUpgrade
from wk.model.effects import Effects, Trigger
from wk.model.keywords import Moment
from wk.model.scene import CardRef, Origin, Source
from wk.model.state import Knight
from wk.model.terms import Pile
from wk.rules.campaign import record
from wk.rules.core import decks, stories, triggers
from wk.rules.core.effects import coming_from, resolve
from wk.rules.core.table import Play, Table
from wk.rules.knight import growth


def mark_the_board(table: Table) -> None:
    """Put back the marks, deeds and tracks, and leave the wrecks out of the ship deck."""
    state, legacy = table.state, record.of(table)
    table.note(None, events.ChapterBegan(legacy.chapter, len(legacy.played) + 1), "L52")
    state.deeds, state.encounters_met = list(legacy.deeds), list(legacy.met)
    state.tracks = {one.track: one.n for one in legacy.tracks}
    for mark in legacy.marks:
        if mark.marker not in (here := state.markers.setdefault(mark.space, [])):
            here.append(mark.marker)
        if mark.ship in state.harbour.unturned:
            state.harbour.unturned.remove(mark.ship)
            state.harbour.cutters -= 1


def sheets_for(table: Table, seat: int, untaken: list[str]) -> list[str]:
    """A veteran's own sheet. Others get new faces, then the fallen's, then the resting (L56)."""
    legacy = record.of(table)
    if legacy.veteran(legacy.seats[seat]):
        return [legacy.seats[seat]]
    living = {one.sheet for one in legacy.veterans}
    unclaimed = [one for one in untaken if one not in living]
    new = [one for one in unclaimed if all(one != gone.sheet for gone in legacy.fallen)]
    return new or unclaimed or [one for one in untaken if one not in legacy.seats]


def hand_back(table: Table, knight: Knight) -> None:
    """Give a veteran all that they kept, and a successor the keepsake."""
    legacy = record.of(table)
    named = legacy.seats[knight.seat]
    if veteran := legacy.veteran(named):
        knight.deeds = list(veteran.deeds)
        knight.upgrades = [one for one in veteran.upgrades if _take_upgrade(table, one)]
        cards = list(veteran.cards)
    else:
        cards = [one.keepsake for one in legacy.fallen if one.sheet == named][-1:]
        others = tuple(one for one in legacy.veterans if one.sheet != knight.sheet)
        record.amend(table, veterans=others)
    knight.specials = [one for one in cards if decks.search(table, Pile.SPECIAL, one)]


def _take_upgrade(table: Table, name: str) -> bool:
    """False if another knight has its card, as may be when one of them has been away."""
    card = table.box.upgrades[name]
    return not isinstance(card, GeneralUpgrade) or decks.search(table, Pile.UPGRADE, card.card)


def tell_the_prologue(table: Table, first: Knight) -> Play[None]:
    assert table.chapter
    table.show(CardRef("chapter", table.chapter.id))
    yield from coming_from(table, Origin.PLOT, stories.tell(table, first, table.chapter.prologue))


def set_up(table: Table, first: Knight) -> Play[None]:
    campaign, chapter = table.campaign, table.chapter
    assert campaign
    assert chapter
    yield from _speak(table, first, CardRef("chapter", chapter.id), campaign.setup + chapter.setup)


def _speak(table: Table, knight: Knight, card: CardRef, effects: Effects) -> Play[None]:
    """Resolve effects in full, showing this card if they have anything to tell."""
    table.display.speaker = card
    yield from coming_from(table, Origin.PLOT, resolve(table, knight, effects))
    table.display.speaker = None


def fit_out(table: Table, knight: Knight, brought: list[Source]) -> Play[None]:
    """Set off the cards that a knight has brought, make up their upgrades, and visit the port."""
    campaign, legacy = table.campaign, record.of(table)
    assert campaign
    for source in brought:
        yield from triggers.fire_gained(table, knight, source)
    if record.is_a_newcomer(table, knight):
        yield from _speak(table, knight, CardRef("campaign", campaign.id), campaign.newcomer)
        yield from table.read(knight)
        table.clear_scene()
    kept = sum(one.kind == "upgrade" for one in brought)
    for _ in range(campaign.upgrades_after(len(legacy.played)) - kept):
        yield from growth.take_upgrade(table, knight)
    for name in legacy.buildings:
        if gifts := table.box.buildings[name].setup:  # as an ability, so that the log names it
            source = Source("building", name, (Trigger(Moment.GAINED, gifts),))
            yield from triggers.fire_gained(table, knight, source)


def cards_of(table: Table, knight: Knight) -> list[Source]:
    box = table.box
    upgrades = [Source("upgrade", one, box.upgrades[one].abilities) for one in knight.upgrades]
    specials = [Source("special", one, box.specials[one].abilities) for one in knight.specials]
    return upgrades + specials
