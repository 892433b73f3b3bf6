"""Which of a knight's cards work just now (V7, A1-A3, A6, L27-L29)."""

from collections.abc import Iterator
from typing import Any

from wk.model.cards import Upgrade
from wk.model.effects import Topic, topic
from wk.model.keywords import Perk, Stat
from wk.model.scene import Source
from wk.model.state import HANDS, ITEM_SLOTS, Item, Knight
from wk.model.terms import Slot
from wk.rules.core.table import Table

Found = list[tuple[Source, Any]]
"""Abilities on one topic, and so of one class, each with the card that has it."""


Index = dict[int, Found]
"""Abilities by the `id()` of their topic, as keywords of different kinds can be equal."""


def held(table: Table, knight: Knight, wanted: Topic) -> Found:
    """The knight's abilities on a topic, before the sea switches any off."""
    found = index(table, knight).get(id(wanted), ())
    return [(source, one) for source, one in found if _is_in_use(table, source.item)]


def _is_in_use(table: Table, item: Item | None) -> bool:
    if item is None:
        return True
    return not item.broken and (item.equipped or table.box.gear[item.card].works_stowed)


def index(table: Table, knight: Knight) -> Index:
    """The knight's abilities by topic. It is read often, so it is kept until the cards change."""
    state = table.state
    markers = state.markers.get(knight.space)
    hand = (
        knight.sheet,
        knight.vehicle,
        markers,
        knight.gear,
        knight.upgrades,
        knight.specials,
        knight.injuries,
        state.tasks,
        state.finale if knight.in_finale else None,
    )
    known = table.indexes.get(knight.seat)
    if known is None or known[0] != hand:
        kept = tuple([part if part is None else part[:] for part in hand])
        known = table.indexes[knight.seat] = kept, _sort(table, knight)
    return known[1]


def _sort(table: Table, knight: Knight) -> Index:
    found: Index = {}
    for source in _cards(table, knight):
        for ability in source.abilities:
            found.setdefault(id(topic(ability)), []).append((source, ability))
    return found


def _cards(table: Table, knight: Knight) -> Iterator[Source]:
    """All that gives the knight abilities, in the order in which they act."""
    box, state = table.box, table.state
    yield Source("knight", knight.sheet, box.knights[knight.sheet].abilities)
    yield Source("vehicle", knight.vehicle, box.vehicles[knight.vehicle].abilities)
    for item in knight.gear:
        yield Source("gear", item.card, box.gear[item.card].abilities, item)
    for kind, shelf, names in (
        ("upgrade", box.upgrades, knight.upgrades),
        ("special", box.specials, knight.specials),
        ("injury", box.injuries, knight.injuries),
        ("marker", box.markers, state.markers.get(knight.space, [])),
        ("task", box.tasks, state.tasks),
        ("adventure", box.adventures, [state.setup.adventure]),
        ("finale", box.finales, [state.finale] * knight.in_finale),
    ):
        yield from (Source(kind, name, shelf[name].abilities) for name in names)
    if legacy := state.setup.legacy:
        yield Source("campaign", legacy.campaign, box.campaigns[legacy.campaign].abilities)
        yield Source("chapter", legacy.chapter, box.chapters[legacy.chapter].abilities)
        yield from (
            Source("building", one, box.buildings[one].abilities) for one in legacy.buildings
        )


def working(table: Table, knight: Knight, wanted: Topic) -> Found:
    """The abilities on a topic that apply, the ship's, the enemy's and any boons among them."""
    scene, own = table.scene, index(table, knight).get(id(wanted), ())
    found = [(source, one) for source, one in own if _works(table, knight, source)]
    if scene.voyage or scene.battle or scene.boons:
        found += _lent(table, knight, wanted)
    return found


def _lent(table: Table, knight: Knight, wanted: Topic) -> Found:
    """The abilities on a topic that the ship, the enemy and any boons lend for now."""
    scene, lenders = table.scene, []
    if scene.voyage and (knight.ship or knight.is_lost):  # the Lost still owe its water (B4)
        lenders.append(Source("ship", scene.voyage.ship.id, scene.voyage.ship.abilities))
    if fight := scene.fight:
        kind, card = fight.card or ("enemy", "")
        lenders.append(Source(kind, card, fight.abilities))
    lenders += scene.boons
    return [(source, one) for source in lenders for one in source.abilities if topic(one) is wanted]


def _works(table: Table, knight: Knight, source: Source) -> bool:
    item = source.item
    return _is_on(table, knight, source) and (item is None or has_a_place(table, knight, item))


def _is_on(table: Table, knight: Knight, source: Source) -> bool:
    if needs_the_vehicle(table, source):
        return _is_in_use(table, source.item) and vehicle_works(table, knight)
    if source.item:
        return _is_in_use(table, source.item) and gear_works(table, source.item)
    if source.kind != "upgrade":
        return True
    upgrade, challenge = table.box.upgrades[source.id], table.scene.aquatic
    if challenge is None or upgrade.aquatic or source.id in challenge.on_upgrades:
        return True
    return not upgrade.is_gear and is_aquatic(table, knight)


def needs_the_vehicle(table: Table, source: Source) -> bool:
    if source.kind == "upgrade":
        return table.box.upgrades[source.id].through_vehicle
    return _is_a_fitting(table, source.item) if source.item else source.kind == "vehicle"


def _is_a_fitting(table: Table, item: Item) -> bool:
    return table.box.gear[item.card].slot is Slot.FITTING


def fittings(table: Table, knight: Knight) -> int:
    """How many unbroken fittings are mounted on the vehicle."""
    return sum(_is_a_fitting(table, one) and _is_in_use(table, one) for one in knight.gear)


def _bonus_now(table: Table, knight: Knight, stat: Stat) -> int:
    return sum(one.by for source, one in held(table, knight, stat) if _is_on(table, knight, source))


def has_a_place(table: Table, knight: Knight, item: Item) -> bool:
    """Whether a shield or item still has its hand or slot, if a card that gave one is off (L28)."""
    shelf, scene = table.box.gear, table.scene
    gear = shelf[item.card]
    if not (scene.aquatic or scene.voyage) or gear.weapon or gear.works_stowed:
        return True
    stat, slots = (Stat.HANDS, HANDS) if gear.hands else (Stat.ITEM_SLOTS, ITEM_SLOTS)
    if gear.slot in (Slot.ARMOUR, Slot.FITTING) or not held(table, knight, stat):
        return True
    taken = sum(
        card.hands if gear.hands else card.slot is Slot.ITEM
        for one in knight.gear[: knight.gear.index(item) + 1]
        if not ((card := shelf[one.card]).weapon or card.works_stowed)
        and _is_in_use(table, one)
        and gear_works(table, one)
    )
    return taken <= slots + _bonus_now(table, knight, stat)


def vehicle_works(table: Table, knight: Knight) -> bool:
    return not (table.scene.voyage or table.scene.aquatic or is_wreck(table, knight))


def gear_works(table: Table, item: Item) -> bool:
    """Whether an unbroken card works now: water may stop it, and a weapon must be chosen."""
    gear, scene = table.box.gear[item.card], table.scene
    if scene.aquatic and not (gear.aquatic or item in scene.aquatic.on_gear):
        return False
    chosen = scene.fight.weapons if scene.fight else None
    return not gear.weapon or chosen is None or item in chosen


def is_aquatic(table: Table, knight: Knight) -> bool:
    """Whether the knight is Aquatic, by a token, an upgrade or Aquatic gear (A3, A4)."""
    scene = table.scene
    if scene.aquatic and scene.aquatic.on_knight:
        return True
    for source, _ in held(table, knight, Perk.AQUATIC):
        if needs_the_vehicle(table, source):
            continue
        is_a_skill = source.kind == "upgrade" and not table.box.upgrades[source.id].is_gear
        if is_a_skill or _is_on(table, knight, source):
            return True
    return any(topic(one) is Perk.AQUATIC for boon in scene.boons for one in boon.abilities)


def dry_cards(table: Table, knight: Knight) -> tuple[list[Item], list[Upgrade]]:
    """The gear and upgrades that an Aquatic token would switch on. Never the vehicle (A6)."""
    box, placed = table.box, table.scene.aquatic
    assert placed
    gear = [
        item
        for item in knight.gear
        if _is_in_use(table, item) and not (box.gear[item.card].aquatic or item in placed.on_gear)
        if not _is_a_fitting(table, item)
    ]
    upgrades = [
        upgrade
        for upgrade in (box.upgrades[card] for card in knight.upgrades)
        if not (upgrade.aquatic or upgrade.through_vehicle or upgrade.id in placed.on_upgrades)
        and (upgrade.is_gear or not is_aquatic(table, knight))
    ]
    return gear, upgrades


def durability(table: Table, knight: Knight) -> int:
    """The vehicle's Durability with every card on. A wreck's damage stands at this (L27)."""
    added: int = sum(bonus.by for _, bonus in held(table, knight, Stat.DURABILITY))
    return max(1, table.box.vehicles[knight.vehicle].durability + added)


def damage_to_wreck(table: Table, knight: Knight) -> int:
    """The damage that would wreck it now. At sea, cards that add Durability are off (V7)."""
    if is_wreck(table, knight):
        return 0
    now = table.box.vehicles[knight.vehicle].durability + _bonus_now(table, knight, Stat.DURABILITY)
    return max(1, min(now, durability(table, knight)) - knight.damage)


def is_wreck(table: Table, knight: Knight) -> bool:
    """Whether damage has reached the vehicle's Durability (L27)."""
    return knight.damage > 0 and knight.damage >= durability(table, knight)
