"""Whether effects could do anything just now, so that an idle ability isn't offered (L3).

In doubt they could: an ability is held back only when it is sure to be wasted.
"""

from collections.abc import Callable

from wk.model import effects as fx
from wk.model import plots
from wk.model.amounts import Loot
from wk.model.keywords import Bare, Perk, Stat, Verb
from wk.model.scene import Origin, Roll
from wk.model.state import Knight
from wk.model.terms import Pile, Range
from wk.rules.adventure import tracks
from wk.rules.challenge import weapons
from wk.rules.core import decks
from wk.rules.core.conditions import holds, tally
from wk.rules.core.effects import is_a_gain
from wk.rules.core.table import Table
from wk.rules.knight import purse, sources
from wk.rules.knight.abilities import has_perk
from wk.rules.land import places

_HARMS = (Verb.WOUNDS, Verb.CONTAMINATION, Verb.RADIATION, Verb.DAMAGE, Verb.BREACH)
_HANDICAPS = (Perk.NO_PUSH, Perk.NO_RANGED, Perk.NO_MELEE, Perk.NO_ARMOUR, Perk.NO_PARLEY)


def acts(table: Table, knight: Knight, effects: fx.Effects, origin: Origin) -> bool:
    return any(_acts(table, knight, one, origin) for one in effects)


def helps(table: Table, knight: Knight, effects: fx.Effects, origin: Origin) -> bool:
    """Whether an optional ability would do some good. Mere words, or harm, don't count."""
    point = [one for one in effects if not isinstance(one, fx.Say)]
    while point and _is_a_drawback(point[-1]):
        point.pop()
    return acts(table, knight, (*point,) or effects, origin)


def _is_a_drawback(one: fx.Effect) -> bool:
    return isinstance(one, fx.Lose) or (isinstance(one, fx.Counted) and one.verb in _HARMS)


def _acts(table: Table, knight: Knight, one: fx.Effect, origin: Origin) -> bool:
    if knight.unconscious and origin in (Origin.WORLD, Origin.KNIGHT) and is_a_gain(one):
        return False
    match one:
        case fx.Counted(verb, amount):
            return amount > 0 and (verb not in _NEEDS or bool(_NEEDS[verb](table, knight)))
        case Bare():
            return one not in _NEEDS or bool(_NEEDS[one](table, knight))
        case fx.Branch():
            branch = one.then if holds(table, knight, one.when) else one.otherwise
            return acts(table, knight, branch, origin)
        case fx.ForEach():
            return tally(table, knight, one.for_each) > 0 and acts(table, knight, one.do, origin)
        case fx.Everyone():
            reached = places.reached(table, knight, origin)
            return any(acts(table, each, one.everyone, origin) for each in reached)
        case fx.Another():
            others = places.others(table, knight)
            return any(acts(table, each, one.another, origin) for each in others)
        case fx.RollValue():
            return any(acts(table, knight, outcome.do, origin) for outcome in one.roll)
        case fx.Advance(track, by):
            count, most = tracks.count(table, knight, track), table.box.tracks[track].most
            return count > 0 if by < 0 else not most or count < most
        case plots.GoTo():
            return not knight.in_finale
        case fx.Boon():
            return _lends(table, knight, one.boon)
    return _finds(table, one)


def _finds(table: Table, one: fx.Effect) -> bool:
    """Whether the thing that an effect hands out is there to be had."""
    match one:
        case fx.Gain(loot):
            return loot != Loot(water=loot.water) or min(loot.water, table.state.water_pool) > 0
        case fx.DrawGear():
            piles = [Pile.AQUATIC_GEAR] * (one.aquatic or table.scene.salvage)
            return any(
                decks.can_draw(table, pile) for pile in piles + [Pile.GEAR] * (not one.aquatic)
            )
        case fx.TakeGear(card):
            return decks.has(table, table.box.gear[card].pile, card)
        case fx.TakeSpecial(card):
            return decks.has(table, Pile.SPECIAL, card)
        case plots.Restore(station):
            return any(station in (one, plots.ANY_STATION) for one in table.state.disabled)
        case fx.Peek(pile):
            return decks.can_draw(table, pile)
    return True


def _is_fighting(table: Table, _: Knight) -> bool:
    fight = table.scene.fight
    return fight is not None and not (fight.escaped or fight.is_won)


def _lends(table: Table, knight: Knight, abilities: fx.Abilities) -> bool:
    """Whether lent abilities could matter: before a fight, they need an attack or armour."""
    fight = table.scene.fight
    if fight is None or fight.weapons is None or fight.over or table.scene.roll:
        return True
    if not _is_fighting(table, knight):
        return any(
            isinstance(one, fx.Trigger) or fx.topic(one) is Stat.VICTORY_XP for one in abilities
        )
    attacks = [weapons.attack_in(table, knight, fight, phase) for phase in Range]

    def counts(ability: fx.Ability) -> bool:
        match ability:
            case fx.Bonus(Stat.ARMOUR):
                return not has_perk(table, knight, Perk.NO_ARMOUR)
            case fx.Bonus(Stat.HITS) | fx.Grant(Perk.FIRST_STRIKE):
                return any(_applies(table, knight, ability, roll) for roll in attacks if roll)
        return True

    gifts = [one for one in abilities if not (isinstance(one, fx.Grant) and one.perk in _HANDICAPS)]
    return any(map(counts, gifts or abilities))


def _applies(table: Table, knight: Knight, ability: fx.Ability, roll: Roll) -> bool:
    table.scene.roll = roll
    applies = holds(table, knight, ability.when)
    table.scene.roll = None
    return applies


def _wants_tokens(table: Table, knight: Knight) -> bool:
    """Whether another Aquatic token would have anything to go on."""
    if table.scene.aquatic is None:
        return True
    gear, upgrades = sources.dry_cards(table, knight)
    targets = len(gear) + len(upgrades) + (not sources.is_aquatic(table, knight))
    return targets > table.scene.aquatic_tokens


_NEEDS: dict[Verb | Bare, Callable[[Table, Knight], object]] = {
    Verb.HEAL: lambda _, knight: knight.wounds,
    Verb.CLEANSE: lambda _, knight: knight.radiation,
    Verb.CURE: lambda _, knight: knight.injuries,
    Verb.REHYDRATE: lambda _, knight: knight.dehydration,
    Verb.REPAIR: lambda _, knight: knight.damage,
    Verb.MEND_GEAR: lambda _, knight: any(item.broken for item in knight.gear),
    Verb.PATCH: lambda table, knight: any(
        ship.breaches for ship in ([knight.ship] if knight.ship else table.state.harbour.moored)
    ),
    Verb.BREACH_QUAY: lambda table, _: table.state.harbour.moored,
    Verb.HINDRANCE: lambda table, _: table.scene.voyage,
    Verb.EASE: lambda table, _: table.scene.voyage and table.scene.voyage.hindrances,
    Verb.AQUATIC_TOKENS: _wants_tokens,
    Verb.STRIKE: lambda table, knight: _is_fighting(table, knight) and not knight.unconscious,
    Verb.BARTER: lambda table, knight: purse.wealth(table, knight, knight.water),
    Verb.EXPLORE: lambda table, knight: knight.space and decks.can_draw(table, Pile.EXPLORATION),
    Verb.SHIFT: places.can_wander,
    Verb.PARRY: lambda table, _: table.state.blows,
    Bare.WITHDRAW: lambda _, knight: knight.in_finale,
    Bare.ESCAPE: _is_fighting,
    Bare.TURN_BACK: lambda table, _: table.scene.voyage,
    Bare.CLEAR_HAZARDS: lambda table, _: (
        table.scene.voyage and table.state.sea_hazards.get(table.scene.voyage.route.id)
    ),
}
