"""Story entries, choices, and the effects that steer them."""

from wk.model import decisions, events
from wk.model.effects import (
    Advance,
    Another,
    Boon,
    Branch,
    Choose,
    Effects,
    Everyone,
    ForEach,
    Forget,
    Per,
    Remember,
    Say,
    Tell,
)
from wk.model.keywords import Verb
from wk.model.options import Barred, Pick, PickSeat
from wk.model.plots import RaiseGoal
from wk.model.scene import CardRef, Origin, Source
from wk.model.state import Knight
from wk.model.stories import RandomEncounter
from wk.model.terms import Text
from wk.rules.adventure import tracks
from wk.rules.adventure.ending import check_goals
from wk.rules.challenge import aquatic
from wk.rules.core.conditions import deed_record, holds, tally
from wk.rules.core.effects import MOST_UNASKED, Bill, coming_from, effect, passes_over, resolve
from wk.rules.core.table import Play, Table
from wk.rules.knight import purse
from wk.rules.land import places
from wk.rules.party import votes

MOST_ROUNDS = 999


@effect(Tell, scene=True)
def _tell(table: Table, knight: Knight, told: Tell) -> Play[None]:
    return tell(table, knight, told.story)


def tell(table: Table, knight: Knight, entry: str) -> Play[None]:
    story = table.box.stories[entry]
    yield from table.chance("reveal", [entry])
    yield from narrate(table, knight, story.text, story.do, in_water=story.aquatic)


def tell_encounter(table: Table, knight: Knight, met: RandomEncounter, rule: str) -> Play[None]:
    table.state.encounters_met.append(met.id)
    table.show(CardRef("encounter", met.id))
    table.note(knight, events.Encountered(met.id), rule)
    yield from narrate(table, knight, met.text, met.do, in_water=met.aquatic)


def narrate(
    table: Table, knight: Knight, text: Text, effects: Effects, *, in_water: bool
) -> Play[None]:
    scene = table.scene
    if table.display.passages or table.display.rolls:
        yield from table.read(knight)
    table.display.passages, table.display.rolls, scene.battle = [text], [], scene.fight
    table.display.in_story = table.display.unread = True
    origin = scene.origin
    if origin is Origin.WORLD and not knight.unconscious:
        origin = Origin.STORY
    yield from coming_from(
        table, origin, aquatic.challenge(table, knight, effects, aquatic=in_water)
    )


@effect(Say)
def _say(table: Table, _: Knight, said: Say) -> None:
    table.display.passages.append(said.say)
    table.display.unread = True


@effect(Choose, scene=True)
def _choose(table: Table, knight: Knight, choose: Choose) -> Play[None]:
    options, barred = [], []
    for choice in choose.choose:
        option = Pick(choice.id, choice)
        if not holds(table, knight, choice.when):
            barred += [] if choice.secret else [Barred(option, "condition", "L8")]
        elif not purse.can_afford(table, knight, choice.cost):
            barred.append(Barred(option, "cannot-pay", "L8"))
        else:
            options.append(option)
    if choose.rival:
        answer = yield from _rival_chooses(table, knight, options)
    elif knight.unconscious:
        answer = options[-1]
    elif choose.party:
        answer = yield from votes.hold(table, knight, decisions.Dilemma(options, barred=barred))
    else:
        answer = yield from table.put(knight.seat, decisions.Dilemma(options, barred=barred))
    if table.display.in_story:
        # What a story's option leads to is hidden, so seeing it can't be undone.
        yield from table.chance("reveal", [answer.target])
    is_own = not (choose.rival or knight.unconscious or (choose.party and table.knights[1:]))
    chosen = events.Chose(answer.choice.label.record, answer.choice.id)
    table.note(knight if is_own else None, chosen)
    if answer.choice.cost:
        yield from resolve(table, knight, [Bill(answer.choice.cost)])
    yield from resolve(table, knight, answer.choice.do)


def _rival_chooses(table: Table, knight: Knight, options: list[Pick]) -> Play[Pick]:
    """The previous knight in turn order chooses. With only one knight, chance does (V11)."""
    knights, decision = table.knights, decisions.Dilemma(options, victim=knight.seat)
    rival = knights[knights.index(knight) - 1]
    if rival is knight:
        table.note(knight, events.ChanceChose(), "V11")
        return (yield from table.pick(decision))
    return (yield from table.put(rival.seat, decision))


@effect(Branch)
def _branch(table: Table, knight: Knight, branch: Branch) -> Play[None]:
    met = holds(table, knight, branch.when)
    return resolve(table, knight, branch.then if met else branch.otherwise)


@effect(ForEach)
def _for_each(table: Table, knight: Knight, each: ForEach) -> Play[None]:
    return resolve(table, knight, each.do * min(tally(table, knight, each.for_each), MOST_UNASKED))


@effect(Everyone)
def _everyone(table: Table, knight: Knight, everyone: Everyone) -> Play[None]:
    """Resolve effects for each knight; this one's last, as they may end the turn."""
    origin, share = table.scene.origin, everyone.everyone
    for other in places.reached(table, knight, origin):
        if other is not knight and not other.eliminated:
            yield from table.aside(coming_from(table, origin, resolve(table, other, share)), knight)
    yield from resolve(table, knight, share)


@effect(Another)
def _another(table: Table, knight: Knight, another: Another) -> Play[None]:
    """Resolve effects for one other knight, whom this one picks and can deal with (V14)."""
    if options := [PickSeat(str(one.seat), one) for one in places.others(table, knight)]:
        answer = yield from table.ask(knight, decisions.ChooseSeat(options, another.another))
        origin, other, share = table.scene.origin, answer.knight, another.another
        yield from table.aside(coming_from(table, origin, resolve(table, other, share)))


@effect(Boon)
def _boon(table: Table, _: Knight, boon: Boon) -> None:
    table.scene.boons.append(Source("boon", "", boon.boon, lender=table.scene.origin))


@effect(Remember)
def _remember(table: Table, knight: Knight, deed: Remember) -> Play[None]:
    record, entry = deed_record(table, knight, deed.remember)
    if entry not in record:
        record.append(entry)
        yield from check_goals(table)


@effect(Forget)
def _forget(table: Table, knight: Knight, deed: Forget) -> None:
    record, entry = deed_record(table, knight, deed.forget)
    if entry in record:
        record.remove(entry)


@effect(Advance)
def _advance(table: Table, knight: Knight, advance: Advance) -> Play[None]:
    track = table.box.tracks[advance.advance]
    if advance.at:  # the copy shares the knight's tracks
        knight = knight.as_if_at(table.state.figures.get(advance.at, ""))
    is_withheld = knight.unconscious and passes_over(table, gain=track.held and advance.by > 0)
    if is_withheld or (track.local and not knight.space):
        return  # an unconscious knight gains nothing (V12), and the sea is no space
    before = tracks.count(table, knight, track.id)
    after = max(0, before + advance.by)
    after = min(after, track.most or after)
    if track.water and table.uses_water:
        after = min(after, before + table.state.water_pool)
        table.state.water_pool -= after - before
    if after == before:
        return
    counts, key = tracks.record(table, knight, track.id)
    counts[key] = after
    if advance.because:
        table.note(knight, events.Because(advance.because))
    if not track.hidden:
        space = knight.space if track.local else None
        table.note(knight, events.TrackMoved(track.id, by=after - before, n=after, space=space))
    yield from check_goals(table)


@effect(RaiseGoal)
def _raise_goal(table: Table, _: Knight, change: RaiseGoal) -> None:
    table.state.goals[change.raise_goal] = max(0, tracks.goal(table, change.raise_goal) + change.by)


@effect(Per)
def _per(table: Table, knight: Knight, per: Per) -> Play[None]:
    for _ in range(tracks.count(table, knight, per.per)):
        before = table.effects_resolved
        yield from resolve(table, knight, per.do)
        if table.ran_away or table.effects_resolved == before:
            break


@effect(Verb.GAIN_TIME)
def _gain_time(table: Table, _: Knight, rounds: int) -> None:
    rounds = max(
        min(rounds, max(0, MOST_ROUNDS - table.state.time_left)), 1 - table.state.time_left
    )
    table.state.time_left += rounds
    table.note(None, events.TimeChanged(by=rounds, n=table.state.time_left), "L2")


@effect(Verb.LOSE_TIME)
def _lose_time(table: Table, knight: Knight, rounds: int) -> None:
    _gain_time(table, knight, -rounds)
