"""Which of a knight's cards work just now (V7, A1-A3, A6, L27-L29)."""

from collections.abc import Iterator

from wk.model.effects import Abilities, Bonus, Grant
from wk.model.keywords import Perk, Stat
from wk.model.scene import AquaticChallenge, Source
from wk.model.state import Item, Knight
from wk.rules.table import Table


def held(table: Table, knight: Knight) -> Iterator[Source]:
    """Everything that lends the knight abilities, before the sea switches any off."""
    box = table.box
    yield Source("knight", knight.sheet, box.knights[knight.sheet].abilities)
    yield Source("vehicle", knight.vehicle, box.vehicles[knight.vehicle].abilities)
    for item in knight.gear:
        gear = box.gear[item.card]
        if gear.abilities and not item.broken and (item.equipped or gear.works_stowed):
            yield Source("gear", item.card, gear.abilities, item)
    for card in knight.upgrades:
        yield Source("upgrade", card, box.upgrades[card].abilities)
    for card in knight.specials:
        yield Source("special", card, box.specials[card].abilities)
    for card in knight.injuries:
        yield Source("injury", card, box.injuries[card].abilities)
    for card in table.state.markers.get(knight.space, ()):
        yield Source("marker", card, box.markers[card].abilities)
    if table.adventure.abilities:
        yield Source("adventure", table.adventure.id, table.adventure.abilities)


def working(table: Table, knight: Knight) -> list[Source]:
    """The sources whose abilities apply, the ship's, the enemy's and any boons among them."""
    scene = table.scene
    sources = list(held(table, knight))
    if scene.voyage or scene.aquatic or scene.battle or is_wreck(table, knight):
        sources = [source for source in sources if _works(table, knight, source)]
    if scene.voyage:
        sources.append(Source("ship", scene.voyage.ship.id, scene.voyage.ship.abilities))
    if fight := scene.fight:
        kind, card = fight.card or ("enemy", "")
        sources.append(Source(kind, card, fight.enemy.abilities))
    return sources + scene.boons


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
    challenge = table.scene.aquatic or AquaticChallenge()
    return challenge.on_knight or any(
        _makes_aquatic(source.abilities)
        and source.kind != "vehicle"
        and (source.item is None or gear_works(table, source.item))
        for source in (*held(table, knight), *table.scene.boons)
    )


def _makes_aquatic(abilities: Abilities) -> bool:
    return any(isinstance(one, Grant) and one.perk == Perk.AQUATIC for one in abilities)


def durability(table: Table, knight: Knight) -> int:
    extra = sum(
        ability.by
        for source in held(table, knight)
        for ability in source.abilities
        if isinstance(ability, Bonus) and ability.bonus == Stat.DURABILITY
    )
    return max(1, table.box.vehicles[knight.vehicle].durability + extra)


def is_wreck(table: Table, knight: Knight) -> bool:
    """Damage has reached the vehicle's Durability (L27)."""
    return knight.damage > 0 and knight.damage >= durability(table, knight)
