"""The order of play (L2), as steps that each begin and end at a checkpoint."""

from itertools import repeat
from operator import attrgetter

from wk.model import events
from wk.model.keywords import Moment
from wk.model.scene import CardRef, Origin
from wk.model.state import Knight, Phase, Turn
from wk.rules.adventure import finales, plots
from wk.rules.adventure.ending import check_goals, end_game
from wk.rules.campaign import homecoming, outset
from wk.rules.core import decks, stories, triggers
from wk.rules.core.effects import coming_from, resolve
from wk.rules.core.table import GameOver, Interrupted, Play, Table
from wk.rules.knight import harm
from wk.rules.play import setup, turns
from wk.rules.sea import ships

_BEFORE_PLAY = (Phase.BOARD, Phase.DRAFT, Phase.OPENING)
_PARTS_OF_A_TURN = {Phase.TURN_START: turns.start_turn, Phase.PAUSE: turns.pause}


def step(table: Table) -> Play[None]:
    """Play the step that the state's phase names, and leave the phase at the next."""
    state, table.depth = table.state, 0
    try:
        if state.phase in homecoming.PHASES:
            yield from homecoming.step(table)
        elif _is_out_of_date(table):
            yield from _catch_up(table)
        elif part := _PARTS_OF_A_TURN.get(state.phase):
            knight = state.knights[state.turn.seat]
            yield from play_out(table, knight, part(table, knight))
            _pass_the_turn(table, knight)
        else:
            yield from _play_phase(table)
    except GameOver:
        state.phase = Phase.AFTERMATH if state.legacy else Phase.OVER
    decks.clear_table(table)


def _play_phase(table: Table) -> Play[None]:
    state = table.state
    match state.phase:
        case Phase.BOARD:
            yield from setup.set_up_board(table)
            state.phase = Phase.DRAFT
        case Phase.DRAFT:
            yield from setup.draft(table)
            if len(state.knights) == len(state.setup.players):
                state.phase = Phase.OPENING
        case Phase.OPENING:
            yield from _open_adventure(table)
            state.phase = Phase.ROUND_START
        case Phase.ROUND_START:
            yield from _start_round(table)
            state.phase = Phase.TURN_START
        case Phase.ROUND_END:
            ships.return_ships(table)
            yield from _land_blows(table)
            yield from _for_every_knight(table, Moment.ROUND_END)
            state.phase = Phase.ROUND_START


def _is_out_of_date(table: Table) -> bool:
    state = table.state
    return state.revision < len(table.adventure.revisions) and state.phase not in _BEFORE_PLAY


def _catch_up(table: Table) -> Play[None]:
    """Bring a game that was saved under an earlier shape of its adventure one revision on."""
    state = table.state
    effects = table.adventure.revisions[state.revision]
    state.revision += 1
    table.note(None, events.Revised())
    first = min(table.knights, key=attrgetter("unconscious", "is_lost"))
    table.display.speaker = CardRef("adventure", table.adventure.id)
    yield from play_out(table, first, plots.in_full(table, first, effects))
    if state.phase is Phase.PAUSE:
        _pass_the_turn(table, state.knights[state.turn.seat])


def _land_blows(table: Table) -> Play[None]:
    """Land the finale's blows one by one, and wait for the players to see what they did (L48)."""
    finale, has_landed = table.state.finale, False
    while knight := finales.next_victim(table):
        has_landed = True
        yield from play_out(table, knight, finales.land_next_blow(table, knight))
    if has_landed:
        table.show(CardRef("finale", finale))
        yield from table.read(table.knights[0])
        table.clear_scene()


def _open_adventure(table: Table) -> Play[None]:
    table.state.turn, table.state.revision = Turn(), len(table.adventure.revisions)
    yield from ships.stock_quay(table)
    first = table.knights[0]
    brought = [outset.cards_of(table, one) for one in table.state.knights]
    if table.chapter:
        yield from play_out(table, first, outset.tell_the_prologue(table, first))
    table.show(CardRef("adventure", table.adventure.id))
    yield from play_out(
        table, first, coming_from(table, Origin.PLOT, _tell_the_opening(table, first))
    )
    if table.chapter:
        yield from play_out(table, first, outset.set_up(table, first))
        for knight in table.knights:
            yield from play_out(table, knight, outset.fit_out(table, knight, brought[knight.seat]))


def _tell_the_opening(table: Table, first: Knight) -> Play[None]:
    adventure = table.adventure
    for effects in (*(one.do for one in table.variant.chosen.values()), adventure.setup):
        yield from resolve(table, first, effects)
    yield from stories.tell(table, first, adventure.opening)


def _start_round(table: Table) -> Play[None]:
    state = table.state
    if state.round:
        state.time_left -= 1
    if state.time_left <= 0:
        yield from end_game(table, table.adventure.out_of_time)
    state.round += 1
    state.turn = Turn()
    table.note(None, events.RoundBegan(n=state.round, left=state.time_left), "L2")
    for knight in state.knights:
        knight.used_this_round = []
    yield from _for_every_knight(table, Moment.ROUND_START)
    yield from finales.aim_blows(table)


def _for_every_knight(table: Table, moment: Moment) -> Play[None]:
    knights = table.knights
    leader = min(knights, key=attrgetter("unconscious", "is_lost"))
    for knight, party in [(leader, True), *zip(knights, repeat(False))]:
        if not knight.eliminated and triggers.any_for(table, knight, moment, party=party):
            yield from play_out(table, knight, _fire(table, knight, moment, party=party))
    yield from check_goals(table)


def _fire(table: Table, knight: Knight, moment: Moment, *, party: bool) -> Play[None]:
    """Fire a moment's abilities. The party's go on to their end, whatever befalls its leader."""
    origin = Origin.PLOT if party else Origin.WORLD
    yield from coming_from(table, origin, triggers.fire(table, knight, moment, party=party))


def _pass_the_turn(table: Table, knight: Knight) -> None:
    state = table.state
    if not turns.is_turn_over(table, knight):
        state.phase = Phase.PAUSE
    elif knight is state.knights[-1]:
        state.phase = Phase.ROUND_END
    else:
        state.turn, state.phase = Turn(knight.seat + 1), Phase.TURN_START


def play_out(table: Table, knight: Knight, play: Play[None]) -> Play[None]:
    """Play something until it ends or is cut short, then check Health, Cargo and the goals."""
    before = len(table.journal), table.effects_resolved
    try:
        yield from play
    except Interrupted:
        table.display.unread = True
    if table.display.unread:
        yield from table.read(knight)
    if before == (len(table.journal), table.effects_resolved):
        return  # nothing happened
    table.clear_scene()
    try:
        yield from harm.settle(table, knight)
    except Interrupted:
        table.display.unread = True
    if table.display.unread:
        yield from table.read(knight)
        table.clear_scene()
    yield from check_goals(table)
