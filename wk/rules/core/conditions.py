"""Whether a `when` holds."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from typing import Any, TypeVar

from wk.model.amounts import Supplies
from wk.model.conditions import (
    AttackTrait,
    EnemyTrait,
    KnightTrait,
    Occasion,
    ShipTrait,
    VehicleTrait,
    When,
    Whereabouts,
)
from wk.model.keywords import Tally
from wk.model.state import Knight
from wk.model.stories import Scope
from wk.model.terms import Range
from wk.rules.core.table import Table
from wk.rules.knight import sources
from wk.rules.land import places

Check = Callable[[Table, Knight, Any], bool]
C = TypeVar("C", bound=Check)

_PORTS = frozenset((Whereabouts.CITY, Whereabouts.DESTINATION, Whereabouts.PORT))


def holds(table: Table, knight: Knight, when: When | None) -> bool:
    # A loop, as `all` is much slower in the engine's busiest place (docs/performance.md).
    for name, wanted in when.clauses if when else ():
        if not CLAUSES[name](table, knight, wanted):
            return False
    return True


def spaces_where(table: Table, knight: Knight, when: When) -> list[str]:
    """The spaces where a condition would hold, if the knight stood there."""
    scout, spaces = knight.as_if_at(""), list(_candidates(table, when))

    def passes(space: str, name: str, wanted: Any) -> bool:
        scout.space = space
        return CLAUSES[name](table, scout, wanted)

    settled = {name: one for name, one in when.clauses if _is_the_same_everywhere(table, name, one)}
    if not all(passes("", *one) for one in settled.items()):
        return []
    for name, wanted in when.clauses:
        if name not in settled:
            spaces = [space for space in spaces if passes(space, name, wanted)]
    return spaces


def _is_the_same_everywhere(table: Table, name: str, wanted: Any) -> bool:
    """Whether a clause is only about deeds that belong to no place, so that one test will do."""
    if name == "unless":
        return all(_is_the_same_everywhere(table, *one) for one in wanted.clauses)
    return name == "deed" and all(table.box.deeds[one].scope is not Scope.PLACE for one in wanted)


def _candidates(table: Table, when: When) -> Iterable[str]:
    """The spaces worth testing: fewer than all, where a clause rules most of them out."""
    state = table.state
    if when.space:
        return when.space
    if when.figure:
        return dict.fromkeys(state.figures[one] for one in when.figure if one in state.figures)
    if when.marker:
        return sorted(state.markers)
    if when.blocked_by or (when.at and _PORTS.issuperset(when.at)):
        return dict.fromkeys((*table.box.towns, *places.routes_by_port(table)))
    if when.either:
        return dict.fromkeys(space for one in when.either for space in _candidates(table, one))
    return (*table.box.destinations, *table.box.land.hexes)


def clause(name: str) -> Callable[[C], C]:
    """Register the check of a clause that belongs to another module's topic."""

    def register(check: C) -> C:
        CLAUSES[name] = check
        return check

    return register


def has_supplies(table: Table, knight: Knight, wanted: Supplies) -> bool:
    spare = 0
    for resource, held in knight.supplies.items():
        left = held - getattr(wanted, resource)
        if left < 0:
            return False
        spare += left
    return spare >= wanted.any


def tally(table: Table, knight: Knight, counted: Tally) -> int:
    voyage = table.scene.voyage
    return {
        Tally.HINDRANCE: voyage.hindrances if voyage else 0,
        Tally.BREACH: knight.ship.breaches if knight.ship else 0,
        Tally.INJURY: knight.injury_count,
        Tally.RADIATION: knight.radiation,
        Tally.BROKEN_GEAR: sum(item.broken for item in knight.gear),
        Tally.KNIGHT: len(table.state.knights),
        Tally.UPGRADE: len(knight.upgrades),
        Tally.FITTING: sources.fittings(table, knight),
    }[counted]


def deed_record(table: Table, knight: Knight, deed: str) -> tuple[list[str], str]:
    """The list in which a deed is remembered, and its entry there."""
    scope = table.box.deeds[deed].scope
    if scope is Scope.KNIGHT:
        return knight.deeds, deed
    return table.state.deeds, f"{deed}@{knight.space}" if scope is Scope.PLACE else deed


_WHEREABOUTS: dict[Whereabouts, Callable[[Table, str], bool]] = {
    Whereabouts.SEA: lambda _, space: not space,
    Whereabouts.LAND: lambda _, space: bool(space),
    Whereabouts.AUSTRALIA: places.in_australia,
    Whereabouts.COAST: places.is_coast,
    Whereabouts.CITY: places.is_city,
    Whereabouts.DESTINATION: places.is_destination,
    Whereabouts.PORT: places.is_open_port,
}


def _is_at(table: Table, knight: Knight, anywhere: Iterable[Whereabouts]) -> bool:
    return any(_WHEREABOUTS[where](table, knight.space) for where in anywhere)


def _is_during(table: Table, knight: Knight, occasion: Occasion) -> bool:
    scene = table.scene
    match occasion:
        case Occasion.FINALE:
            return knight.in_finale
        case Occasion.FIGHT:
            return scene.fight is not None
        case Occasion.AQUATIC_CHALLENGE:
            return scene.aquatic is not None
        case Occasion.FIRST_TEST:
            return bool(
                scene.card and scene.roll and not (scene.roll.is_attack or scene.tests_made)
            )
        case Occasion.FIRST_ATTACK:
            attacking = scene.roll and scene.roll.is_attack
            return bool(attacking and scene.fight and not scene.fight.attacks_made)
        case _:
            return scene.action is not None and scene.action.value == occasion.value


def _ship_is(table: Table, knight: Knight, trait: ShipTrait) -> bool:
    if knight.ship is None:
        return False
    card = table.ship_card(knight.ship)
    match trait:
        case ShipTrait.SLOW:
            return card.speed > 0
        case ShipTrait.FAST:
            return card.speed < 0
        case ShipTrait.BREACHED:
            return knight.ship.breaches > 0
        case _:
            return card.weight.value == trait.value


def _vehicle_is(table: Table, knight: Knight, trait: VehicleTrait) -> bool:
    match trait:
        case VehicleTrait.DAMAGED:
            return knight.damage > 0
        case VehicleTrait.WRECK:
            return sources.is_wreck(table, knight)
        case _:
            return table.box.vehicles[knight.vehicle].weight.value == trait.value


def _knight_is(table: Table, knight: Knight, trait: KnightTrait) -> bool:
    match trait:
        case KnightTrait.AQUATIC:
            return sources.is_aquatic(table, knight)
        case KnightTrait.WOUNDED:
            return knight.wounds > 0
        case KnightTrait.IRRADIATED:
            return knight.radiation > 0
        case KnightTrait.INJURED:
            return knight.injury_count > 0
        case KnightTrait.DEHYDRATED:
            return bool(knight.dehydration)
        case KnightTrait.UNCONSCIOUS:
            return knight.unconscious
        case KnightTrait.ELIMINATED:
            return knight.eliminated


def _attack_is(table: Table, _: Knight, trait: AttackTrait) -> bool:
    roll = table.scene.roll
    if roll is None or roll.attack is None:
        return False
    match trait:
        case AttackTrait.UNARMED:
            return not roll.weapons
        case AttackTrait.TWO_WEAPONS:
            return len(roll.weapons) > 1
        case _:
            return roll.attack == Range(trait.value)


def _enemy_is(table: Table, _: Knight, trait: EnemyTrait) -> bool:
    fight = table.scene.fight
    if fight is None:
        return False
    match trait:
        case EnemyTrait.BOSS:
            return fight.enemy.boss
        case EnemyTrait.AQUATIC:
            return fight.aquatic
        case _:
            return trait.value in (fight.enemy.type.value, fight.enemy.attack.value)


def _did(table: Table, knight: Knight, deed: str) -> bool:
    record, entry = deed_record(table, knight, deed)
    return entry in record


def _has_the_ending(table: Table, _: Knight, wanted: Container[str]) -> bool:
    """A campaign's last chapter has two endings: its adventure's, and the campaign's."""
    state = table.state
    return state.ending in wanted or bool(state.legacy and state.legacy.ending in wanted)


def _any_in(there: Container[str], wanted: Iterable[str]) -> bool:
    return any(one in there for one in wanted)


def any_entry_of(check: Check) -> Check:
    """Turn a check of one value into a check of a list, which holds if any entry does."""
    return lambda table, knight, entries: any(map(partial(check, table, knight), entries))


CLAUSES: dict[str, Check] = {
    "at": _is_at,
    "terrain": lambda table, knight, wanted: places.terrain(table, knight.space) in wanted,
    "space": lambda _, knight, wanted: knight.space in wanted,
    "marker": lambda table, knight, wanted: _any_in(
        table.state.markers.get(knight.space, ()), wanted
    ),
    "during": any_entry_of(_is_during),
    "hindrances": lambda table, _, least: bool(
        table.scene.voyage and table.scene.voyage.hindrances >= least
    ),
    "ship": any_entry_of(_ship_is),
    "vehicle": any_entry_of(_vehicle_is),
    "knight": any_entry_of(_knight_is),
    "has": has_supplies,
    "carries": lambda _, knight, wanted: any(
        item.card in wanted and not item.broken for item in knight.gear
    ),
    "special": lambda _, knight, wanted: _any_in(knight.specials, wanted),
    "upgrade": lambda _, knight, wanted: _any_in(knight.upgrades, wanted),
    "fittings": lambda table, knight, least: sources.fittings(table, knight) >= least,
    "company": lambda table, knight, _: any(
        not one.unconscious for one in places.companions(table, knight)
    ),
    "rivals": lambda table, _knight, _wanted: table.variant.competitive,
    "deed": any_entry_of(_did),
    "round": lambda table, _, first: table.state.round >= first,
    "skill": lambda table, _, wanted: bool(table.scene.roll and table.scene.roll.skill in wanted),
    "attack": any_entry_of(_attack_is),
    "enemy": any_entry_of(_enemy_is),
    "intent": lambda table, _, wanted: bool((now := table.scene.fight) and now.intent in wanted),
    "tactic": lambda table, _, wanted: bool((now := table.scene.fight) and now.tactic in wanted),
    "spare": lambda table, _, least: bool((now := table.scene.fight) and now.spare >= least),
    "occupied": lambda table, knight, _: any(
        one.space and one.space == knight.space for one in table.state.knights
    ),
    "task": lambda table, _, wanted: _any_in(table.state.tasks, wanted),
    "completed": lambda table, _, wanted: _any_in(table.state.tasks_done, wanted),
    "option": lambda table, _, wanted: not table.variant.chosen.keys().isdisjoint(wanted),
    "knights": lambda table, _, fewest: len(table.state.setup.players) >= fewest,
    "difficulty": lambda table, _, wanted: table.state.setup.difficulty in wanted,
    "water": lambda table, _knight, _wanted: table.uses_water,
    "time_left": lambda table, _, most: table.state.time_left <= most,
    "sheet": lambda _, knight, wanted: knight.sheet in wanted,
    "aboard": lambda _, knight, wanted: bool(knight.ship and knight.ship.card in wanted),
    "ending": _has_the_ending,
    "anyone": lambda table, _, when: any(holds(table, one, when) for one in table.knights),
    "everyone": lambda table, _, when: all(holds(table, one, when) for one in table.knights),
    "either": any_entry_of(holds),
    "unless": lambda table, knight, when: not holds(table, knight, when),
}
