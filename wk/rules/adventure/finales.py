"""Finales: who is in one, its stations, and the blows that are aimed at them (L46-L48)."""

from collections.abc import Iterable
from functools import partial

from wk.model import decisions, events
from wk.model.adventures import PlotAction, by_knights
from wk.model.finales import Blow, Station
from wk.model.keywords import Bare, Verb
from wk.model.options import Barred, Guard, ParryBlow, RestoreStation
from wk.model.plots import ANY_STATION, Disable, Enter, Restore
from wk.model.scene import CardRef, Origin
from wk.model.state import Knight
from wk.rules.adventure.ending import check_goals
from wk.rules.core.conditions import any_entry_of, clause, holds
from wk.rules.core.effects import coming_from, effect, resolve
from wk.rules.core.table import Play, Table
from wk.rules.knight import abilities


def crew(table: Table) -> list[Knight]:
    """The knights who are in the finale."""
    return [knight for knight in table.knights if knight.in_finale]


def stations(table: Table, knight: Knight) -> list[Station]:
    """The stations that are on the board."""
    finale = table.finale
    return [one for one in finale.stations if holds(table, knight, one.when)] if finale else []


def standing_at(table: Table, station: str) -> list[Knight]:
    return [one for one in crew(table) if one.station == station and one.space]


def guard_of(table: Table, station: str) -> Knight | None:
    """Who would take a blow there: the fittest conscious knight who stands at it."""
    awake = [one for one in standing_at(table, station) if not one.unconscious]
    return max(awake, key=partial(abilities.health_left, table), default=None)


def actions(table: Table, knight: Knight) -> list[tuple[PlotAction, str]]:
    """The finale's plot actions, each with the reason that its station is closed, or ""."""
    assert table.finale
    return [
        (action, _obstacle(table, knight, station.id))
        for station in stations(table, knight)
        for action in station.actions
    ] + [(action, "") for action in table.finale.actions]


def _obstacle(table: Table, knight: Knight, station: str) -> str:
    if station in table.state.disabled:
        return "disabled"
    return "station-taken" if _is_held_by_a_rival(table, knight, station) else ""


def _is_held_by_a_rival(table: Table, knight: Knight, station: str) -> bool:
    others = (one for one in standing_at(table, station) if one is not knight)
    return table.variant.competitive and knight.station != station and any(others)


def moves(
    table: Table, knight: Knight
) -> tuple[list[Guard | RestoreStation], list[Barred[Guard | RestoreStation]]]:
    """The actions that every finale has: to restore a station, or to guard one from a blow."""
    state = table.state
    every: list[Guard | RestoreStation] = [RestoreStation(one) for one in state.disabled]
    every += [Guard(one) for one in state.blows if one != knight.station]
    free = [one for one in every if not _is_held_by_a_rival(table, knight, one.target)]
    return free, [Barred(one, "station-taken", "L47") for one in every if one not in free]


def go_to_work(table: Table, knight: Knight, action: PlotAction) -> None:
    """Move a knight in the finale to the action's station, if it has one."""
    if knight.in_finale and table.finale:
        knight.station = table.finale.station_of(action) or knight.station


def guard(table: Table, knight: Knight, station: str) -> None:
    knight.station = station
    table.note(knight, events.Guarded(table.state.finale, station), "L47")


def restore(table: Table, knight: Knight, station: str) -> None:
    if station in table.state.disabled:
        table.state.disabled.remove(station)
        table.note(knight, events.StationRestored(table.state.finale, station), "L47")


def aim_blows(table: Table) -> Play[None]:
    """Draw the round's blows, each with a station of its own. None comes twice if it needn't."""
    state, finale, knights = table.state, table.finale, crew(table)
    if not (finale and knights):
        return
    on_board: list[str] = [one.id for one in stations(table, knights[0])]
    blows = [one for one in finale.blows if holds(table, knights[0], one.when)]
    for _ in range(by_knights(finale.pace, len(knights)) - len(state.blows)):
        targets = {str(one.id): free for one in blows if (free := _targets(table, one, on_board))}
        if not targets:
            break
        fresh = [blow for blow in targets if blow not in state.blows.values()]
        blow = yield from table.chance("blow", fresh or [*targets])
        station = yield from table.chance("station", targets[blow])
        state.blows[station] = blow
        table.note(None, events.BlowAimed(finale.id, station, blow), "L48")


def _targets(table: Table, blow: Blow, on_board: list[str]) -> list[str]:
    """Where a blow could be aimed. One that disables its target spares what is disabled already."""
    state = table.state
    struck = [one for one in blow.at if one in state.disabled or state.blows.get(one) == blow.id]
    if blow.most and len(struck) >= blow.most:
        return []
    spared = [*state.blows, *(state.disabled if blow.disables else ())]
    return [one for one in blow.at if one in on_board and one not in spared]


def next_victim(table: Table) -> Knight | None:
    """Whom the next blow will happen to: its guard, or else the first conscious knight."""
    if not (table.state.blows and (knights := crew(table))):
        return None
    guard = guard_of(table, next(iter(table.state.blows)))
    return guard or min(knights, key=lambda one: (one.unconscious, one.is_lost))


def land_next_blow(table: Table, knight: Knight) -> Play[None]:
    state, finale = table.state, table.finale
    assert finale
    station = next(iter(state.blows))
    blow, guard = finale.blow(state.blows.pop(station)), guard_of(table, station)
    table.scene.target, table.display.speaker = station, CardRef("finale", finale.id)
    table.note(guard, events.BlowLanded(finale.id, station, blow.id), "L48")
    effects = blow.guarded if guard else blow.do
    yield from coming_from(table, Origin.PLOT, resolve(table, knight, effects))
    table.scene.target, table.display.speaker = "", None


@effect(Enter)
def _enter(table: Table, knight: Knight, enter: Enter) -> Play[None]:
    """Join the finale, wherever the knight was. It is held where the knight who began it is."""
    state = table.state
    if state.finale != enter.enter or not crew(table):
        _close(table)
        state.finale = enter.enter
        table.note(None, events.FinaleBegan(enter.enter), "L46")
    if knight.in_finale:
        return
    first = next(iter(crew(table)), table.scene.caller or knight)
    space = first.space or first.bound_for
    if knight.is_lost or knight.space:
        knight.lost_in_round, knight.bound_for = 0, ""
        if space != knight.space:
            knight.reach(space)
    else:
        knight.bound_for = space
    knight.in_finale = True
    table.note(knight, events.FinaleJoined(enter.enter), "L46")
    yield from check_goals(table)


@effect(Bare.WITHDRAW)
def _withdraw(table: Table, knight: Knight) -> None:
    if knight.in_finale:
        knight.in_finale, knight.station = False, ""
        table.note(knight, events.FinaleLeft(table.state.finale), "L46")
        if not crew(table):
            _close(table)


def _close(table: Table) -> None:
    state = table.state
    state.finale, state.disabled, state.blows = "", [], {}
    for knight in state.knights:
        knight.in_finale, knight.station = False, ""


@effect(Disable)
def _disable(table: Table, knight: Knight, disable: Disable) -> Play[None]:
    return _put_out_of_action(table, knight, disable.disable)


@effect(Bare.DISABLE_TARGET)
def _disable_target(table: Table, knight: Knight) -> Play[None]:
    return _put_out_of_action(table, knight, table.scene.target)


def _put_out_of_action(table: Table, knight: Knight, station: str) -> Play[None]:
    if _is_in_action(table, knight, station):
        table.state.disabled.append(station)
        table.note(None, events.StationDisabled(table.state.finale, station), "L48")
        yield from check_goals(table)


@effect(Restore)
def _restore(table: Table, knight: Knight, wanted: Restore) -> Play[None]:
    named = [one for one in table.state.disabled if wanted.restore in (one, ANY_STATION)]
    if named:
        decision = decisions.ChooseStation([RestoreStation(one) for one in named])
        restore(table, knight, (yield from table.ask(knight, decision)).target)


@effect(Verb.PARRY)
def _parry(table: Table, knight: Knight, count: int) -> Play[None]:
    state = table.state
    for _ in range(min(count, len(state.blows))):
        decision = decisions.ChooseStation([ParryBlow(one) for one in state.blows])
        station = (yield from table.ask(knight, decision)).target
        table.note(knight, events.BlowParried(state.finale, station, state.blows.pop(station)))


def _is_in_action(table: Table, knight: Knight, station: str) -> bool:
    finale = table.finale
    if finale is None or station in table.state.disabled:
        return False
    return any(one.id == station and holds(table, knight, one.when) for one in finale.stations)


clause("in_action")(any_entry_of(_is_in_action))


@clause("finale")
def _is_in(table: Table, knight: Knight, finales: Iterable[str]) -> bool:
    return knight.in_finale and table.state.finale in finales


@clause("station")
def _stands_at(_: Table, knight: Knight, wanted: Iterable[str]) -> bool:
    return knight.station in wanted


@clause("disabled")
def _is_disabled(table: Table, _: Knight, wanted: Iterable[str]) -> bool:
    return any(one in table.state.disabled for one in wanted)


@clause("blow")
def _is_on_show(table: Table, _: Knight, wanted: Iterable[str]) -> bool:
    return any(one in table.state.blows.values() for one in wanted)
