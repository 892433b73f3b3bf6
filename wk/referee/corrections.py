"""Setting anything by hand. No rule is applied, but no marker or card is made or lost."""

from collections.abc import Iterator
from functools import partial

from wk.model import events
from wk.model.options import Option, Plain, RefereeEntry
from wk.model.state import QUAY_PLACES, Knight, Phase, State, Turn
from wk.model.terms import Pile, Resource
from wk.referee import berths
from wk.referee import decisions as own
from wk.referee.dials import NO, NONE, Dial, counter, switch
from wk.referee.pieces import CHOICES, INLAND
from wk.rules.core import decks
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo

DEHYDRATION = (NONE, "dehydrated", "severe")
CONDITIONS = ("conscious", "unconscious", "eliminated")
LOST = (NO, "waiting", "due")
"""The settings of the Lost dial: no, Lost in this round, or Lost earlier and due back (B6)."""
ROUND_END = "round-end"
LAST_ROUND = 999


def offers(table: Table) -> list[Option]:
    subjects = [
        *(f"knight:{knight.seat}" for knight in table.state.knights),
        *(f"quay:{place}" for place in range(QUAY_PLACES)),
        *(f"destination:{place}" for place in table.box.destinations),
        *("deck", "bag", "round"),
    ]
    return [RefereeEntry(f"correct:{subject}") for subject in subjects]


def correct(table: Table, subject: str) -> Play[None]:
    while True:
        dials = list(_dials(table, subject))
        changes: dict[Option, tuple[Dial, str]] = {
            RefereeEntry(f"set:{dial.name}:{setting}"): (dial, setting)
            for dial in dials
            for setting in dial.settings
            if setting != dial.now
        }
        decision = own.Correct([Plain.DONE, *changes], subject, dials)
        answer = yield from table.put(table.state.turn.seat, decision)
        if answer is Plain.DONE:
            return
        dial, setting = changes[answer]
        dial.turn(setting)
        table.note(None, events.Corrected(subject, dial.name, dial.now, setting))


def _dials(table: Table, subject: str) -> Iterator[Dial]:
    match subject.split(":"):
        case "knight", seat:
            yield from _knight(table, table.state.knights[int(seat)])
        case "quay", place:
            yield from berths.ship_dials(table, int(place))
        case "destination", place:
            yield from _destination(table.state, place)
        case ["deck"]:
            yield from berths.deck_dials(table)
        case ["bag"]:
            bag = table.state.decks[Pile.THREAT].pool
            for token in table.box.threats:
                yield switch(token, token in bag, partial(_set_token, bag, token))
        case _:
            yield from _round(table.state)


def _knight(table: Table, knight: Knight) -> Iterator[Dial]:
    box, state = table.box, table.state
    if table.uses_water and not knight.eliminated:
        most = knight.water + state.water_pool
        yield counter("water", knight.water, 0, most, partial(_set_water, table, knight))
        thirst = DEHYDRATION[bool(knight.dehydration) + knight.severe]
        yield Dial("dehydration", thirst, DEHYDRATION, partial(_set_thirst, table, knight))
    condition = CONDITIONS[2 if knight.eliminated else knight.unconscious]
    yield Dial("condition", condition, CONDITIONS, partial(_set_condition, table, knight))
    if not knight.eliminated:
        where = "bound_for" if knight.is_lost else "space"
        spaces = [*box.land.hexes, *box.destinations]
        yield Dial("space", getattr(knight, where), spaces, partial(setattr, knight, where))
        lost = LOST[knight.is_lost + (0 < knight.lost_in_round < state.round)]
        settings = LOST if state.round > 1 else LOST[:2]
        yield Dial("lost", lost, settings, partial(_set_lost, state, knight))
        yield switch("voyage-token", knight.voyage_token, partial(setattr, knight, "voyage_token"))
        yield Dial("vehicle", knight.vehicle, [*box.vehicles], partial(setattr, knight, "vehicle"))
    yield from berths.ship_dials(table, knight)


def _set_water(table: Table, knight: Knight, water: int) -> None:
    cargo.give_up(table, knight, Resource.WATER, knight.water)
    cargo.take(table, knight, Resource.WATER, water)


def _set_thirst(table: Table, knight: Knight, setting: str) -> None:
    if knight.dehydration:
        decks.give_back(table, Pile.DEHYDRATION, knight.dehydration)
    knight.dehydration = "" if setting == NONE else table.state.decks[Pile.DEHYDRATION].pool.pop()
    knight.severe = setting == "severe"


def _set_condition(table: Table, knight: Knight, setting: str) -> None:
    knight.unconscious, knight.eliminated = setting == "unconscious", setting == "eliminated"
    if knight.eliminated:
        _set_water(table, knight, 0)
        _set_thirst(table, knight, NONE)
        knight.space, knight.bound_for, knight.lost_in_round = "", "", 0
    elif not knight.is_lost:
        knight.space = knight.space or INLAND


def _set_lost(state: State, knight: Knight, setting: str) -> None:
    place = knight.space or knight.bound_for
    knight.space, knight.bound_for = (place, "") if setting == NO else ("", place)
    knight.lost_in_round = {NO: 0, "waiting": state.round, "due": state.round - 1}[setting]


def _destination(state: State, place: str) -> Iterator[Dial]:
    def reveal(is_revealed: bool) -> None:
        state.claims.pop(place, None)
        state.revealed[place] = place  # a blank card goes by its destination's id
        if not is_revealed:
            del state.revealed[place]

    def claim(choice: str, seat: str) -> None:
        state.claims.setdefault(place, {}).pop(choice, None)
        if seat != NONE:
            state.claims[place][choice] = int(seat)

    yield switch("revealed", place in state.revealed, reveal)
    claimants = [NONE, *(str(knight.seat) for knight in state.knights)]
    for choice in CHOICES if place in state.revealed else ():
        claimant = str(state.claims.get(place, {}).get(choice, NONE))
        yield Dial(f"choice-{choice}", claimant, claimants, partial(claim, choice))


def _set_token(bag: list[str], token: str, is_in: bool) -> None:
    bag[:] = sorted([one for one in bag if one != token] + [token] * is_in)


def _round(state: State) -> Iterator[Dial]:
    def renumber(to: int) -> None:
        for knight in state.knights:
            if knight.is_lost:  # no sooner and no later due than before
                knight.lost_in_round = max(1, knight.lost_in_round + to - state.round)
        state.round = to

    def give_turn(to: str) -> None:
        state.phase = Phase.ROUND_END if to == ROUND_END else Phase.PAUSE
        state.turn = state.turn if to == ROUND_END else Turn(int(to))

    yield counter("round", state.round, 1, LAST_ROUND, renumber)
    now = ROUND_END if state.phase == Phase.ROUND_END else str(state.turn.seat)
    yield Dial("turn", now, [*(str(one.seat) for one in state.knights), ROUND_END], give_turn)
