"""Whether a saved position can be played with this box."""

from collections.abc import Collection, Iterable, Iterator

from wk.content import add_campaigns
from wk.model.box import Box
from wk.model.state import CUTTER, QUAY_PLACES, Phase, Setup, State
from wk.model.terms import Pile, Resource
from wk.rules.campaign import homecoming
from wk.rules.play.settings import InvalidSetup, check_legacy, check_setup
from wk.saves.causes import N_, BadSave


def unplayable(box: Box, state: State) -> Iterator[BadSave]:
    yield from setup_flaws(box, state.setup)
    yield from flaws(box, state)
    yield from _campaign_flaws(box, state)


def _campaign_flaws(box: Box, state: State) -> Iterator[BadSave]:
    """Flaws in the record that the game has kept, which must carry on from its set-up's."""
    before, now = state.setup.legacy, state.legacy
    mismatch = BadSave(N_("its campaign's record doesn't match its position"))
    if not (before and now):
        yield from [mismatch] * bool(now or state.phase in homecoming.PHASES)
        return
    try:
        check_legacy(box, state.setup, now)
    except InvalidSetup as error:
        yield BadSave(N_("its set-up can't be played ({error})"), error=error)
    is_entered = state.phase in (Phase.LEGACY, Phase.PORT, Phase.OVER)
    played = [*(one.chapter for one in before.played), *[before.chapter] * is_entered]
    living = [one.sheet for one in state.knights if not one.eliminated] if is_entered else []
    if (
        (now.chapter, now.seats) != (before.chapter, before.seats)
        or [one.chapter for one in now.played] != played
        or bool(now.next) + bool(now.ending) != (state.phase is Phase.OVER)
        or not all(map(now.veteran, living))
    ):
        yield mismatch


def setup_flaws(box: Box, setup: Setup) -> Iterator[BadSave]:
    if setup.legacy:
        add_campaigns(box)
        if (name := setup.legacy.campaign) not in box.campaigns:
            yield BadSave(N_("this version has no campaign called '{name}'"), name=name)
    if setup.adventure not in box.adventures:
        yield BadSave(N_("this version has no adventure called '{name}'"), name=setup.adventure)
    try:
        check_setup(box, setup)
    except InvalidSetup as error:
        yield BadSave(N_("its set-up can't be played ({error})"), error=error)


def flaws(box: Box, state: State) -> Iterator[BadSave]:
    for names, known in _ids(box, state):
        for name in names:
            if name not in known:
                yield BadSave(N_("it names '{name}', which isn't in the box"), name=name)
    seats = len(state.setup.players)
    drafting = state.phase in (Phase.BOARD, Phase.DRAFT)
    seated = [knight.seat for knight in state.knights]
    if seated != list(range(min(len(seated), seats - 1) if drafting else seats)):
        yield BadSave(N_("its knights don't match its players"))
    claimants = [seat for claims in state.claims.values() for seat in claims.values()]
    if max([state.turn.seat, *state.winners, *claimants]) >= seats:
        yield BadSave(N_("it names a seat that nobody has"))
    if state.phase != Phase.BOARD and set(state.decks) != set(Pile):
        yield BadSave(N_("a deck is missing"))
    if len(state.harbour.quay) < QUAY_PLACES:
        yield BadSave(N_("the quay has too few places"))
    if any(set(knight.supplies) != set(Resource) for knight in state.knights):
        yield BadSave(N_("a knight's resources are missing"))


def _ids(box: Box, state: State) -> Iterator[tuple[Iterable[str], Collection[str]]]:
    spaces = {"", *box.land.hexes, *box.destinations}
    upgrade_cards = {side.card for side in box.general_upgrades.values()}
    cards: dict[Pile, Collection[str]] = {
        Pile.SEA: box.sea,
        Pile.LOWLANDS: box.wasteland,
        Pile.HIGHLANDS: box.wasteland,
        Pile.EXPLORATION: box.exploration,
        Pile.INJURY: box.injuries,
        Pile.DEHYDRATION: box.dehydration,
        Pile.UPGRADE: upgrade_cards,
        Pile.SPECIAL: box.specials,
        Pile.THREAT: box.threats,
    }
    for pile, deck in state.decks.items():
        listed = deck.pool + deck.top + deck.bottom + deck.discards + deck.drawn
        listed += [boss.card for boss in state.bosses if boss.pile == pile]
        yield listed, cards.get(pile, box.gear)
    harbour = state.harbour
    ships = [ship.card for ship in (*harbour.quay, *(one.ship for one in state.knights)) if ship]
    yield ships + harbour.unturned + harbour.sunk, {CUTTER, *box.ships}
    yield [*state.markers, *(boss.space for boss in state.bosses)], spaces
    yield [*state.revealed, *state.claims], box.destinations
    yield state.revealed.values(), box.destination_cards
    yield [marker for here in state.markers.values() for marker in here], box.markers
    yield [key.partition("@")[0] for key in state.tracks], box.tracks
    yield [state.ending] * (state.phase in (Phase.OVER, *homecoming.PHASES)), box.endings
    yield state.goals, box.tracks
    yield state.figures, box.figures
    yield state.figures.values(), spaces
    yield state.blocks.values(), box.markers
    yield state.tasks + state.tasks_done + state.tasks_closed, box.tasks
    yield state.rumours, box.encounters
    yield [*state.rumours.values(), *state.caches], spaces
    yield [item.card for cache in state.caches.values() for item in cache.gear], box.gear
    yield from _finale_ids(box, state)
    for knight in state.knights:
        yield [knight.sheet], box.knights
        yield [knight.vehicle], box.vehicles
        yield [knight.space, knight.bound_for, *knight.trail], spaces
        yield [item.card for item in knight.gear], box.gear
        yield knight.upgrades, box.upgrades
        yield knight.specials, box.specials
        yield knight.injuries, box.injuries
        yield [knight.dehydration], {"", *box.dehydration}
        yield [key.partition("@")[0] for key in knight.tracks], box.tracks


def _finale_ids(box: Box, state: State) -> Iterator[tuple[Iterable[str], Collection[str]]]:
    is_on = state.finale or any(knight.in_finale for knight in state.knights)
    yield [state.finale] * bool(is_on), box.finales
    finale = box.finales.get(state.finale)
    stations: list[str] = [one.id for one in finale.stations] if finale else []
    yield [*state.disabled, *state.blows], stations
    yield [knight.station for knight in state.knights], ["", *stations]
    yield state.blows.values(), [one.id for one in finale.blows] if finale else []
