"""Abilities that act at a moment, and those that prevent harm."""

from operator import indexOf

from wk.model import decisions, events
from wk.model.amounts import Sacrifice
from wk.model.effects import Prevent, Trigger
from wk.model.keywords import Harm, Limit, Moment
from wk.model.options import Plain, Use
from wk.model.scene import CardRef, Source
from wk.model.state import Knight
from wk.rules.core import prospects
from wk.rules.core.conditions import holds
from wk.rules.core.effects import Bill, coming_from, resolve
from wk.rules.core.table import Play, Table
from wk.rules.knight import purse, sources

ROUND_MOMENTS = (Moment.ROUND_START, Moment.ROUND_END)
CALLED_ON = (Moment.PAUSE, Moment.ROLL)
PLOTS = ("adventure", "task", "finale", "campaign", "chapter")


def fire(table: Table, knight: Knight, moment: Moment, *, party: bool = False) -> Play[None]:
    """Set off the abilities that act at this moment.

    An adventure's own abilities at the start and end of a round act once, for the `party`, and not
    for each knight.
    """
    for source, trigger in sources.working(table, knight, moment):
        if party == _is_the_partys(source, moment) and _is_ready(table, knight, source, trigger):
            yield from _offer(table, knight, source, trigger)


def any_for(table: Table, knight: Knight, moment: Moment, *, party: bool) -> bool:
    for source, _ in sources.held(table, knight, moment):
        if party == _is_the_partys(source, moment):
            return True
    return False


def _is_the_partys(source: Source, moment: Moment) -> bool:
    return source.kind in PLOTS and moment in ROUND_MOMENTS


def fire_gained(table: Table, knight: Knight, source: Source) -> Play[None]:
    for trigger in source.abilities:
        if (
            isinstance(trigger, Trigger)
            and trigger.on == Moment.GAINED
            and _is_ready(table, knight, source, trigger)
        ):
            yield from _offer(table, knight, source, trigger)


def usable(table: Table, knight: Knight, moment: Moment) -> list[Use]:
    """The abilities that wait to be called on, as options of a pause or a roll."""
    options = {
        (source.kind, source.id): _option(source, trigger)
        for source, trigger in sources.working(table, knight, moment)
        if _is_ready(table, knight, source, trigger)
    }
    return [*options.values()]


def _option(source: Source, ability: Trigger | Prevent) -> Use:
    return Use(f"{source.kind}:{source.id}", source, ability)


def use(table: Table, knight: Knight, chosen: Use) -> Play[None]:
    source, trigger = chosen.source, chosen.ability
    assert isinstance(trigger, Trigger)
    return coming_from(table, source.origin, _carry_out(table, knight, source, trigger))


def _carry_out(table: Table, knight: Knight, source: Source, trigger: Trigger) -> Play[None]:
    scene, outer = table.scene, table.scene.ability_at_work
    yield from _spend(table, knight, source, trigger)
    # An ability can't set itself off, so no chain of triggers is endless.
    table.scene.firing.append(_key(source, trigger))
    if source.kind in PLOTS and not table.scene.fight:
        table.display.speaker = CardRef(source.kind, source.id)
    yield from resolve(table, knight, trigger.do)
    table.display.speaker, scene.ability_at_work = None, outer
    table.scene.firing.pop()


def prevent(table: Table, knight: Knight, harm: Harm, amount: int) -> Play[int]:
    """Let the knight's abilities prevent some harm, and return how much is left."""
    shields = sources.working(table, knight, harm)
    for source, shield in shields and sorted(shields, key=lambda pair: pair[1].cost is not None):
        if amount <= 0 or not _is_ready(table, knight, source, shield):
            continue
        if (yield from _is_wanted(table, knight, source, shield, amount)):
            table.scene.firing.append(_key(source, shield))
            outer = table.scene.ability_at_work
            yield from _spend(table, knight, source, shield)
            table.note(knight, events.Prevented(harm, min(amount, shield.up_to)))
            table.scene.ability_at_work = outer
            table.scene.firing.pop()
            amount = max(0, amount - shield.up_to)
    return amount


def _offer(table: Table, knight: Knight, source: Source, trigger: Trigger) -> Play[None]:
    if source.kind not in PLOTS and not prospects.acts(table, knight, trigger.do, source.origin):
        if source.id:
            table.note(knight, events.NoEffect(source.kind, source.id))
    elif (yield from _is_wanted(table, knight, source, trigger)):
        yield from use(table, knight, _option(source, trigger))


def _is_wanted(
    table: Table, knight: Knight, source: Source, ability: Trigger | Prevent, amount: int = 0
) -> Play[bool]:
    if not (ability.cost or (isinstance(ability, Trigger) and ability.may)):
        return True
    if knight.unconscious:
        return False
    decision = decisions.UseAbility([_option(source, ability), Plain.DECLINE], amount)
    return (yield from table.ask(knight, decision)) is not Plain.DECLINE


def _is_ready(table: Table, knight: Knight, source: Source, ability: Trigger | Prevent) -> bool:
    if not holds(table, knight, ability.when):
        return False
    firing, uses = table.scene.firing, _uses(table, knight, ability)
    return (
        not ((firing or uses) and _key(source, ability) in firing + uses)
        and (source.item is None or (source.item in knight.gear and not source.item.broken))
        and (source.kind != "task" or source.id in table.state.tasks)
        and purse.can_afford(table, knight, ability.cost, source)
        and _is_worth_offering(table, knight, source, ability)
    )


def _is_worth_offering(
    table: Table, knight: Knight, source: Source, ability: Trigger | Prevent
) -> bool:
    """Whether the ability could do anything. One that can't isn't offered (L3)."""
    if isinstance(ability, Prevent):
        return ability.up_to > 0
    is_optional = ability.cost or ability.may or ability.on in CALLED_ON
    return not is_optional or prospects.helps(table, knight, ability.do, source.origin)


def _spend(table: Table, knight: Knight, source: Source, ability: Trigger | Prevent) -> Play[None]:
    if not (ability.cost and ability.cost.this == Sacrifice.DISCARD and source.item):
        _uses(table, knight, ability).append(_key(source, ability))
    is_named = bool(source.id) and source.kind not in PLOTS
    if is_named:
        table.note(knight, events.AbilityUsed(source.kind, source.id))
    table.scene.ability_at_work = is_named
    if ability.cost:
        yield from resolve(table, knight, [Bill(ability.cost, source)])


def _key(source: Source, ability: Trigger | Prevent) -> str:
    occasion = ability.on if isinstance(ability, Trigger) else f"prevent-{ability.prevent}"
    key = f"{source.kind}:{source.id}:{occasion}"
    if source.kind not in PLOTS:
        return key
    # An adventure has many abilities for one moment, each with a limit of its own.
    return f"{key}:{indexOf(map(id, source.abilities), id(ability))}"


def _uses(table: Table, knight: Knight, ability: Trigger | Prevent) -> list[str]:
    """Where an ability's use is recorded, for as long as its limit lasts."""
    if ability.limit == Limit.GAME:
        return knight.used_this_game
    if ability.limit == Limit.ROUND or (
        isinstance(ability, Trigger) and ability.on == Moment.PAUSE
    ):
        return knight.used_this_round
    return table.scene.used_this_action if ability.limit else []
