"""A turn in a finale: which stations to work, and which blow to stand in the way of."""

from collections.abc import Callable, Iterator

from wk.bots.planner import outlook
from wk.bots.planner.errands import weigh
from wk.bots.planner.mind import ELIMINATION, Mind
from wk.bots.planner.worth import NOTHING, Candidate, Reason, Worth, ranked, total
from wk.model import decisions
from wk.model import effects as fx
from wk.model.adventures import PlotAction
from wk.model.finales import Blow, Station
from wk.model.keywords import Bare
from wk.model.options import Guard, Plain, RestoreStation, TakePlotAction
from wk.rules.adventure import finales, tracks
from wk.rules.core.conditions import holds

AN_ABILITY = 12
"""What a station is worth for its abilities, on the scale of its actions' notes."""
RESTORING = 0.7
"""The share of a station's worth that putting it back in action brings."""
RUIN = 40
"""The cost of a blow that uses up all that is left of a danger track."""
SETBACK = 2
"""How much more a blow's other effects weigh here, beside notes, than on a card."""


def turn(
    mind: Mind, decision: decisions.NextAction, worth_of: Callable[[Mind, PlotAction], Worth]
) -> list[Candidate]:
    """Each action, counted with the best one to follow it and with where the turn then ends."""
    deeds = list(_deeds(mind, decision, worth_of))
    standing = {station: _standing_at(mind, station) for station in mind.table.state.blows}
    plans = [Candidate(Plain.END_TURN, standing.get(mind.knight.station, NOTHING))]
    for first, station in deeds:
        ends = [standing.get(station, NOTHING)]
        if decision.actions_left > 1 and not isinstance(first.option, Guard):
            # Slightly less, so that of two equal orders the greater deed comes first.
            after = ((one, there) for one, there in deeds if one is not first)
            ends += [0.99 * one.worth + standing.get(there, NOTHING) for one, there in after]
        plans.append(Candidate(first.option, first.worth + max(ends)))
    return ranked(plans)


def _deeds(
    mind: Mind, decision: decisions.NextAction, worth_of: Callable[[Mind, PlotAction], Worth]
) -> Iterator[tuple[Candidate, str]]:
    finale = mind.table.finale
    assert finale
    for option in decision.options:
        match option:
            case TakePlotAction(action=action) if not action.free:
                if (worth := worth_of(mind, action)).total > 0:
                    yield Candidate(option, worth), finale.station_of(action) or mind.knight.station
            case RestoreStation(target=station):
                yield Candidate(option, restoring(mind, station)), station
            case Guard(target=station):
                yield Candidate(option), station


def restoring(mind: Mind, station: str) -> Worth:
    assert mind.table.finale
    share = RESTORING * (mind.table.state.time_left > 1)
    return Reason.STATION.of(share * _use_of(mind, mind.table.finale.station(station)))


def _use_of(mind: Mind, station: Station) -> float:
    table, knight = mind.table, mind.knight
    offered = (one for one in station.actions if holds(table, knight, one.when))
    notes = [max(weigh(table, knight, one.bot), one.bot.worth / 2) for one in offered]
    lends = any(holds(table, knight, one.when) for one in station.abilities)
    return max([AN_ABILITY * (lends if station.abilities else bool(station.text)), *notes])


def _standing_at(mind: Mind, station: str) -> Worth:
    """The harm that a knight there would stop, less what it would do to them."""
    table = mind.table
    others = [one for one in finales.standing_at(table, station) if one is not mind.knight]
    # One who is still to play may walk off, and one who has played stays.
    if any(one.seat < mind.knight.seat and not one.unconscious for one in others):
        return NOTHING
    assert table.finale
    blow = table.finale.blow(table.state.blows[station])
    share = 0.5 if others else 1 / len(finales.crew(table)) if table.variant.competitive else 1
    return share * stopping(mind, station) + SETBACK * outlook.expect(mind, blow.guarded)


def stopping(mind: Mind, station: str) -> Worth:
    """What it is worth that the blow aimed at this station doesn't land on it."""
    assert mind.table.finale
    blow: Blow = mind.table.finale.blow(mind.table.state.blows[station])
    if blow.bot:
        return Reason.BLOW.of(weigh(mind.table, mind.knight, blow.bot))
    return Reason.BLOW.of(-_landing(mind, blow.do, station).total)


def _landing(mind: Mind, effects: fx.Effects, station: str) -> Worth:
    table, parts = mind.table, []
    for effect in effects:
        match effect:
            case fx.Branch(when, then, otherwise):
                arm = then if holds(table, mind.knight, when) else otherwise
                parts.append(_landing(mind, arm, station))
            case Bare.DISABLE_TARGET if station not in table.state.disabled:
                parts.append(-restoring(mind, station))
            case fx.Advance(track, by) if table.box.tracks[track].danger and by > 0:
                left = tracks.goal(table, track) - tracks.count(table, mind.knight, track)
                cost = RUIN * by / left if left > by else 4 * ELIMINATION
                parts.append(Reason.DANGER.of(-cost if tracks.goal(table, track) else -4 * by))
            case _:
                parts.append(SETBACK * outlook.expect(mind, (effect,)))
    return total(parts)


def choose_station(mind: Mind, decision: decisions.ChooseStation) -> Iterator[Candidate]:
    for one in decision.options:
        if isinstance(one, RestoreStation):
            yield Candidate(one, restoring(mind, one.target))
        else:
            is_guarded = finales.guard_of(mind.table, one.target) is not None
            yield Candidate(one, (0.3 if is_guarded else 1) * stopping(mind, one.target))
