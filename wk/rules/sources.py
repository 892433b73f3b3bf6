"""Which of a knight's cards work just now (V7, A1-A3, A6, L27-L29)."""

from functools import lru_cache
from typing import Any

from wk.model.box import Box
from wk.model.effects import Ability, Topic, topic
from wk.model.keywords import Perk, Stat
from wk.model.scene import Source
from wk.model.state import Item, Knight
from wk.rules.table import Table

Found = list[tuple[Source, Any]]
"""Abilities on one topic, and so of one class, each with the card that has it."""


def held(table: Table, knight: Knight, wanted: Topic) -> Found:
    """The knight's abilities on a topic, before the sea switches any off."""
    cards = _by_topic(
        table.box,
        table.state.setup.adventure,
        knight.sheet,
        knight.vehicle,
        tuple([item.card for item in knight.gear]),
        tuple(knight.upgrades),
        tuple(knight.specials),
        tuple(knight.injuries),
        tuple(table.state.markers.get(knight.space, ())),
        tuple(table.state.tasks),
    )
    found = []
    for source, place, ability in cards.get(id(wanted), ()):
        if source.kind != "gear":
            found.append((source, ability))
            continue
        item = knight.gear[place]
        if not item.broken and (item.equipped or table.box.gear[item.card].works_stowed):
            found.append((source._replace(item=item), ability))
    return found


@lru_cache(maxsize=512)
def _by_topic(
    box: Box, adventure: str, sheet: str, vehicle: str, *cards: tuple[str, ...]
) -> dict[int, list[tuple[Source, int, Ability]]]:
    """Cached, as a knight's cards seldom change and are consulted many times a decision."""
    kinds = (
        "knight",
        "vehicle",
        "gear",
        "upgrade",
        "special",
        "injury",
        "marker",
        "task",
        "adventure",
    )
    index: dict[int, list[tuple[Source, int, Ability]]] = {}
    for kind, names in zip(kinds, ((sheet,), (vehicle,), *cards, (adventure,)), strict=True):
        shelf = box.upgrades if kind == "upgrade" else box.shelf(kind)
        for place, name in enumerate(names):
            source = Source(kind, name, shelf[name].abilities)
            for ability in source.abilities:
                index.setdefault(id(topic(ability)), []).append((source, place, ability))
    return index


def working(table: Table, knight: Knight, wanted: Topic) -> Found:
    """The abilities on a topic that apply, the ship's, the enemy's and any boons among them."""
    scene = table.scene
    found = [pair for pair in held(table, knight, wanted) if _works(table, knight, pair[0])]
    passing = []
    if scene.voyage and (knight.ship or knight.is_lost):  # the Lost still owe its water (B4)
        passing.append(Source("ship", scene.voyage.ship.id, scene.voyage.ship.abilities))
    if fight := scene.fight:
        kind, card = fight.card or ("enemy", "")
        passing.append(Source(kind, card, fight.enemy.abilities))
    for source in passing + scene.boons:
        found += [(source, ability) for ability in source.abilities if topic(ability) is wanted]
    return found


def _works(table: Table, knight: Knight, source: Source) -> bool:
    if source.item:
        return gear_works(table, source.item)
    if source.kind == "vehicle":
        return _vehicle_works(table, knight)
    if source.kind != "upgrade":
        return True
    upgrade, challenge = table.box.upgrades[source.id], table.scene.aquatic
    if upgrade.through_vehicle:
        return _vehicle_works(table, knight)
    if challenge is None or upgrade.aquatic or source.id in challenge.on_upgrades:
        return True
    return not upgrade.is_gear and is_aquatic(table, knight)


def _vehicle_works(table: Table, knight: Knight) -> bool:
    return not (table.scene.voyage or table.scene.aquatic or is_wreck(table, knight))


def gear_works(table: Table, item: Item) -> bool:
    """For a working card: the water doesn't stop it, and it isn't a weapon left unchosen."""
    gear, scene = table.box.gear[item.card], table.scene
    if scene.aquatic and not (gear.aquatic or item in scene.aquatic.on_gear):
        return False
    chosen = scene.fight.weapons if scene.fight else None
    return not gear.weapon or chosen is None or item in chosen


def is_aquatic(table: Table, knight: Knight) -> bool:
    """By a token, an upgrade, or equipped gear that itself works in the water (A3, A4)."""
    scene = table.scene
    if scene.aquatic and scene.aquatic.on_knight:
        return True
    return any(
        source.kind != "vehicle" and (source.item is None or gear_works(table, source.item))
        for source, _ in held(table, knight, Perk.AQUATIC)
    ) or any(topic(one) is Perk.AQUATIC for boon in scene.boons for one in boon.abilities)


def durability(table: Table, knight: Knight) -> int:
    extra: int = sum(bonus.by for _, bonus in held(table, knight, Stat.DURABILITY))
    return max(1, table.box.vehicles[knight.vehicle].durability + extra)


def is_wreck(table: Table, knight: Knight) -> bool:
    """Damage has reached the vehicle's Durability (L27)."""
    return knight.damage > 0 and knight.damage >= durability(table, knight)
