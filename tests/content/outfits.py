"""What the knights of a staged position own, and what ails them."""

from wk.model.effects import Grant
from wk.model.keywords import Moment, Perk
from wk.model.state import CUTTER, PASSAGE, WATER_MARKERS
from wk.model.terms import Resource, Slot, Weight
from wk.situations.position import KnightPosition

AILMENTS = ("wounded", "irradiated", "injured", "dehydrated", "with-broken-gear")
HOARDERS = 2


def fit_out(stage):
    """The card in question is held, unless it is to be gained. So is any that a wish names."""
    box, hero, card = stage.box, stage.hero, stage.trail.card

    def own(*kinds):
        held = stage.trail.kind in kinds and Moment.GAINED not in stage.moments
        return [card.id] if held else []

    sheets = own("knight") or ([card.knight] if hasattr(card, "knight") else box.knights)
    hero.knight = stage.pick(one for one in sheets if _is_allowed(stage, box.knights[one]))
    ship = _ship(stage)
    hero.vehicle = stage.pick(
        one
        for one in own("vehicle") or box.vehicles
        if stage.suits(["vehicle"], vehicle=one, but=["damaged", "wreck"])
        and (ship.weight if ship else Weight.HEAVY).carries(box.vehicles[one].weight)
    )
    hero.upgrades = tuple(own("personal-upgrade", "general-upgrade"))
    hero.specials = tuple(dict.fromkeys(own("special") + stage.wished("special")))
    hero.injuries = tuple(own("injury"))
    hero.equipped = tuple(own("gear"))
    hero.dehydration = "".join(own("dehydration"))
    hero.unconscious = Moment.COME_ROUND in stage.moments
    hero.xp = box.numbers.upgrade_xp[0] - 1 if Moment.GAINED in stage.moments else 0
    if stage.destitute:
        hero.damage = box.vehicles[hero.vehicle].durability
    else:
        _supply(stage)
        _equip(stage)
        _afflict(stage)
    if ship:
        hero.fuel = (hero.fuel or 0) + ship.cost
        if ship.id != PASSAGE and _has(stage, "ship", "breached", 0.3):
            stage.given.breaches = {ship.id: stage.lots.choice([1, ship.hull - 1])}
    stage.given.knights = (hero, *_neighbours(stage))


def _ship(stage):
    numbers = stage.box.numbers
    return {**stage.box.ships, CUTTER: numbers.cutter, PASSAGE: numbers.passage}.get(
        stage.plan.ship
    )


def _has(stage, clause, trait, odds):
    if trait in stage.wished(clause, granted=False):
        return False
    return trait in stage.wished(clause) or stage.lots.random() < odds


def _makes_aquatic(card):
    return Grant(Perk.AQUATIC) in card.abilities


def _is_allowed(stage, card):
    if _makes_aquatic(card) and "aquatic" in stage.wished("knight", granted=False):
        return False
    return card.id not in stage.wished("carries", granted=False)


def _supply(stage):
    for resource in Resource:
        least = [max(getattr(wish, resource), wish.any) for wish in stage.wished("has")]
        scarce = any(getattr(wish, resource) or wish.any for wish in stage.wished("has", False))
        setattr(stage.hero, resource, 0 if scarce else max([stage.lots.randint(3, 5), *least]))


def _equip(stage):
    """Whatever has no slot free is stowed by the rules, the last dealt first."""
    gear = [card for card in stage.box.gear.values() if _is_allowed(stage, card)]
    dealt = [*stage.hero.equipped, *stage.wished("carries")]
    if _has(stage, "knight", "aquatic", 0.2):
        dealt.append(stage.pick(filter(_makes_aquatic, gear)).id)
    attacks = stage.wished("attack")
    weapons = [
        card
        for card in gear
        if card.weapon
        and not {"ranged", "melee"} & {*attacks} - {card.weapon.attack.value}
        and (card.hands == 1 or "two-weapons" not in attacks)
    ]
    if "unarmed" not in attacks:
        dealt += [stage.pick(weapons).id for _ in range(2)]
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
        hero.broken = hero.stowed = (stage.pick(sorted({*box.gear} - {*hero.equipped})),)
    hero.damage = int(_has(stage, "vehicle", "damaged", odds))
    if _has(stage, "vehicle", "wreck", 0):
        hero.damage = box.vehicles[hero.vehicle].durability


def _neighbours(stage):
    """Beside a destitute knight, they hold all the water that there is."""
    box, hero, adventure = stage.box, stage.hero, stage.box.adventures
    fewest = adventure[stage.plan.situation.adventure].fewest_knights - 1
    count = max(fewest, HOARDERS if stage.destitute else stage.lots.randint(0, 1))
    sheets = [one for one in box.knights if one != hero.knight]
    vehicles = sorted({*box.vehicles} - {hero.vehicle}, key=lambda v: (-box.vehicles[v].cargo, v))
    water = WATER_MARKERS // count if stage.destitute else 1
    return [
        KnightPosition(sheet, vehicle, hero.space, water=water, wounds=1)
        for sheet, vehicle in zip(sheets[:count], vehicles, strict=False)
    ]
