"""What the knights of a staged position own, and what ails them."""

from enum import StrEnum

from wk.model.effects import Another, Grant
from wk.model.keywords import Moment, Perk
from wk.model.state import CUTTER, PASSAGE, WATER_MARKERS
from wk.model.terms import Resource, Slot, Weight
from wk.situations.position import KnightPosition

AILMENTS = ("wounded", "irradiated", "injured", "dehydrated", "with-broken-gear")


class Fortune(StrEnum):
    SUPPLIED = "well supplied"
    DESTITUTE = "destitute"
    FRUGAL = "destitute but for what the way there demands"


def fit_out(stage):
    """The card in question is held, unless it is to be gained. So is any that a wish names."""
    box, hero, card = stage.box, stage.hero, stage.trail.card

    def own(*kinds):
        held = stage.trail.kind in kinds and Moment.GAINED not in stage.moments
        return [card.id] if held else []

    sheets = own("knight") or ([card.knight] if getattr(card, "knight", None) else box.knights)
    sheets = [one for one in stage.wished("sheet") or sheets if one in sheets]
    hero.knight = stage.pick(one for one in sheets if _is_allowed(stage, box.knights[one]))
    ship = _ship(stage)
    hero.vehicle = stage.pick(
        one
        for one in own("vehicle") or box.vehicles
        if stage.suits(["vehicle"], vehicle=one, but=["damaged", "wreck"])
        and (ship.weight if ship else Weight.HEAVY).carries(box.vehicles[one].weight)
    )
    upgrades = own("personal-upgrade", "general-upgrade") + stage.wished("upgrade")
    upgrades += filter(None, [getattr(card, "after", None)])
    if not upgrades and "upgraded" in stage.wished("knight"):
        upgrades = [stage.pick(box.general_upgrades)]
    hero.upgrades = tuple(dict.fromkeys(upgrades))
    hero.specials = tuple(dict.fromkeys(own("special") + stage.wished("special")))
    hero.injuries = tuple(own("injury"))
    hero.equipped = tuple(own("gear"))
    hero.dehydration = "".join(own("dehydration"))
    hero.unconscious = Moment.COME_ROUND in stage.moments
    hero.xp = box.numbers.upgrade_xp[0] - 1 if Moment.GAINED in stage.moments else 0
    if stage.fortune is not Fortune.DESTITUTE:
        _supply(stage)
        _equip(stage)
        _afflict(stage)
    needs_wheels = stage.fortune is Fortune.FRUGAL and (
        "wreck" in stage.wished("vehicle", granted=False) or "move" in stage.wished("during")
    )
    if stage.fortune is not Fortune.SUPPLIED and not needs_wheels:
        hero.damage = box.vehicles[hero.vehicle].durability
    if ship:
        hero.fuel = (hero.fuel or 0) + ship.cost
        if ship.id != PASSAGE and _has(stage, "ship", "breached", 0.3):
            stage.given.breaches = {ship.id: stage.lots.choice([1, ship.hull - 1])}
    if stage.wished("ship-to-patch"):
        moored = [one for one in stage.given.quay if one not in (stage.given.breaches or ())]
        stage.given.breaches = dict.fromkeys(moored, 1) | (stage.given.breaches or {})
    stage.given.knights = (hero, *_neighbours(stage))


def _ship(stage):
    numbers = stage.box.numbers
    return {**stage.box.ships, CUTTER: numbers.cutter, PASSAGE: numbers.passage}.get(
        stage.plan.ship
    )


def _has(stage, clause, trait, odds):
    if trait in stage.wished(clause, granted=False):
        return False
    by_lot = stage.fortune is Fortune.SUPPLIED and stage.lots.random() < odds
    return by_lot or trait in stage.wished(clause)


def _makes_aquatic(card):
    return Grant(Perk.AQUATIC) in card.abilities


def _is_allowed(stage, card):
    if _makes_aquatic(card) and "aquatic" in stage.wished("knight", granted=False):
        return False
    return card.id not in stage.wished("sheet", granted=False)


def _supply(stage):
    for resource in Resource:
        least = [max(getattr(wish, resource), wish.any) for wish in stage.wished("has")]
        scarce = any(getattr(wish, resource) or wish.any for wish in stage.wished("has", False))
        spare = stage.lots.randint(3, 5) if stage.fortune is Fortune.SUPPLIED else 0
        named = max((getattr(wish, resource) for wish in stage.wished("has")), default=0)
        setattr(stage.hero, resource, named if scarce else min(max([spare, *least]), WATER_MARKERS))


def _equip(stage):
    """Whatever has no slot free is stowed by the rules, the last dealt first."""
    refused = stage.wished("carries", granted=False)
    dry = "aquatic" in stage.wished("knight", granted=False)
    gear = [stage.box.gear[one] for one in stage.in_play(stage.box.gear) if one not in refused]
    gear = [card for card in gear if not (dry and _makes_aquatic(card))]
    dealt = [*stage.hero.equipped, *stage.wished("carries")]
    fittings = [card.id for card in gear if card.slot is Slot.FITTING]
    dealt += [stage.pick(fittings) for _ in range(max(stage.wished("fittings"), default=0))]
    if _has(stage, "knight", "aquatic", 0.2):
        dealt.append(stage.pick(filter(_makes_aquatic, gear)).id)
    attacks = stage.wished("attack") + ["ranged"] * ("aim" in stage.wished("tactic"))
    weapons = [
        card
        for card in gear
        if card.weapon
        and not {"ranged", "melee"} & {*attacks} - {card.weapon.attack.value}
        and (card.hands == 1 or "two-weapons" not in attacks)
    ]
    if _has(stage, "knight", "armed", 1):
        dealt += [stage.pick(weapons).id for _ in range(2) if "unarmed" not in attacks]
        dealt.append(stage.pick(card for card in gear if card.slot is Slot.ARMOUR).id)
    stage.hero.equipped = tuple(dict.fromkeys(dealt))


def _afflict(stage):
    """Remedies do nothing for the healthy."""
    box, hero = stage.box, stage.hero
    odds = stage.lots.choice([0, 0.7])
    ailments = [one for one in AILMENTS if _has(stage, "knight", one, odds)]
    hero.radiation = int("irradiated" in ailments)
    if "wounded" in ailments:
        hero.wounds = stage.lots.choice([2, 2, box.knights[hero.knight].health - 3])
    if "injured" in ailments:
        hero.injuries = hero.injuries or (stage.pick(box.injuries),)
    if "dehydrated" in ailments:
        hero.dehydration = hero.dehydration or stage.pick(box.dehydration)
    if "with-broken-gear" in ailments:
        hero.broken = hero.stowed = (
            stage.pick(sorted({*stage.in_play(box.gear)} - {*hero.equipped})),
        )
    hero.damage = int(_has(stage, "vehicle", "damaged", odds))
    if _has(stage, "vehicle", "wreck", 0):
        hero.damage = box.vehicles[hero.vehicle].durability


def _neighbours(stage):
    """Beside a destitute knight, they hold all the water that there is."""
    box, hero, count = stage.box, stage.hero, stage.seats - 1
    sheets = [one for one in box.knights if one != hero.knight]
    vehicles = sorted({*box.vehicles} - {hero.vehicle}, key=lambda v: (-box.vehicles[v].cargo, v))
    share = (WATER_MARKERS - (hero.water or 0)) // max(1, count)
    water = min(1, share) if stage.fortune is Fortune.SUPPLIED else share
    cared_for = {}
    if any(isinstance(one, Another) for one in stage.trail.records):
        cared_for = {"fuel": 2, "ammo": 2, "meds": 2, "radiation": 1, "damage": 1}
        if count == 1:
            cared_for["injuries"] = (stage.pick(sorted({*box.injuries} - {*hero.injuries})),)
    return [
        KnightPosition(sheet, vehicle, hero.space, water=water, wounds=1, **cared_for)
        for sheet, vehicle in zip(sheets[:count], vehicles, strict=False)
    ]
