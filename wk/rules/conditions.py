"""Whether a `when` holds."""

from collections.abc import Callable, Iterable
from typing import Any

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
from wk.model.state import Knight
from wk.model.stories import Scope
from wk.model.terms import Range, Resource
from wk.rules import places, sources
from wk.rules.table import Table

Check = Callable[[Table, Knight, Any], bool]


def holds(table: Table, knight: Knight, when: When | None) -> bool:
    return when is None or all(
        CLAUSES[name](table, knight, wanted) for name, wanted in when.clauses
    )


def has_supplies(table: Table, knight: Knight, wanted: Supplies) -> bool:
    named = {resource: getattr(wanted, resource) for resource in Resource}
    spare = [knight.supplies[resource] - amount for resource, amount in named.items()]
    return min(spare) >= 0 and sum(spare) >= wanted.any


def deed_record(table: Table, knight: Knight, deed: str) -> tuple[list[str], str]:
    """The list in which a deed is remembered, and its entry there."""
    match table.box.deeds[deed].scope:
        case Scope.KNIGHT:
            return knight.deeds, deed
        case Scope.PLACE:
            return table.state.deeds, f"{deed}@{knight.space}"
        case Scope.GAME:
            return table.state.deeds, deed


def track_record(table: Table, knight: Knight, track: str) -> dict[str, int]:
    return knight.tracks if table.box.tracks[track].held else table.state.tracks


def _is_at(table: Table, knight: Knight, where: Whereabouts) -> bool:
    match where:
        case Whereabouts.SEA:
            return not knight.space
        case Whereabouts.LAND:
            return bool(knight.space)
        case Whereabouts.AUSTRALIA:
            return places.in_australia(table, knight.space)
        case Whereabouts.COAST:
            return places.is_coast(table, knight.space)
        case Whereabouts.CITY:
            return places.is_city(table, knight.space)
        case Whereabouts.DESTINATION:
            return places.is_destination(table, knight.space)


def _is_during(table: Table, _: Knight, occasion: Occasion) -> bool:
    scene = table.scene
    match occasion:
        case Occasion.FIGHT:
            return scene.fight is not None
        case Occasion.AQUATIC_CHALLENGE:
            return scene.aquatic is not None
        case Occasion.FIRST_TEST:
            return bool(scene.card and scene.roll and not (scene.roll.attack or scene.tests_made))
        case Occasion.FIRST_ATTACK:
            attacking = scene.roll and scene.roll.attack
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


def _reached(table: Table, knight: Knight, track: str) -> bool:
    goal = table.box.tracks[track].goal_for(len(table.state.knights))
    return track_record(table, knight, track).get(track, 0) >= goal


def _any(check: Check) -> Check:
    def any_entry(table: Table, knight: Knight, entries: Iterable[Any]) -> bool:
        return any(check(table, knight, entry) for entry in entries)

    return any_entry


CLAUSES: dict[str, Check] = {
    "at": _any(_is_at),
    "terrain": lambda table, knight, wanted: places.terrain(table, knight.space) in wanted,
    "space": lambda _, knight, wanted: knight.space in wanted,
    "marker": _any(lambda table, knight, one: one in table.state.markers.get(knight.space, ())),
    "during": _any(_is_during),
    "hindrances": lambda table, _, least: bool(
        table.scene.voyage and table.scene.voyage.hindrances >= least
    ),
    "ship": _any(_ship_is),
    "vehicle": _any(_vehicle_is),
    "knight": _any(_knight_is),
    "has": has_supplies,
    "carries": lambda _, knight, wanted: any(
        item.card in wanted and not item.broken for item in knight.gear
    ),
    "special": _any(lambda _, knight, card: card in knight.specials),
    "deed": _any(_did),
    "holds": _any(lambda table, knight, one: track_record(table, knight, one).get(one, 0) > 0),
    "reached": _any(_reached),
    "round": lambda table, _, first: table.state.round >= first,
    "skill": lambda table, _, wanted: bool(table.scene.roll and table.scene.roll.skill in wanted),
    "attack": _any(_attack_is),
    "enemy": _any(_enemy_is),
    "either": _any(holds),
    "unless": lambda table, knight, when: not holds(table, knight, when),
}
