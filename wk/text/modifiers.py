"""The words for abilities that are always on: bonuses, dice and perks."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, assert_never

from wk.model.conditions import Occasion, When
from wk.model.effects import Bonus, EnemyDice, ExtraDice, Grant
from wk.model.keywords import Perk, Stat
from wk.model.terms import Colour
from wk.text.amounts import dice_labels, dice_list, fewer, more, signed
from wk.text.conditions import condition_text, opened, scope
from wk.text.names import amount
from wk.text.settings import foe_names, foes_as_subject
from wk.text.voice import N_, Voice

Modifier = Bonus | ExtraDice | EnemyDice | Grant


class Shape(Enum):
    """The grammar of a modifier's words, which decides where its condition goes."""

    PHRASE = auto()
    """A phrase with no verb: "+1 Speed"."""
    ROLL_PHRASE = auto()
    """A phrase that must be followed by the rolls that it applies to: "+1 reroll"."""
    ROLL_CLAUSE = auto()
    """A clause that must be followed by its rolls: "you roll 1 fewer die"."""
    ATTACK_CLAUSE = auto()
    """A clause that must be followed by the attacks that it applies to."""
    CLAUSE = auto()


class Change(NamedTuple):
    """What a modifier does, in words, without its condition."""

    text: str
    shape: Shape = Shape.CLAUSE

    @property
    def is_phrase(self) -> bool:
        return self.shape in (Shape.PHRASE, Shape.ROLL_PHRASE)


_PHRASES = {
    Stat.HEALTH: N_("{by} Health"),
    Stat.RESISTANCE: N_("{by} Resistance"),
    Stat.REPAIR: N_("{by} Repair"),
    Stat.EXPLORATION: N_("{by} Exploration"),
    Stat.CARGO: N_("{by} Cargo"),
    Stat.DURABILITY: N_("{by} Durability"),
    Stat.SPEED: N_("{by} Speed"),
    Stat.TANK: N_("{by} Tank"),
    Stat.ARMOUR: N_("{by} Armour"),
}
_COUNTS = {
    Stat.HANDS: N_("you can hold {count}"),
    Stat.ITEM_SLOTS: N_("you can equip {count}"),
    Stat.FREE_WATER: N_("you can carry {count} without using Cargo"),
    Stat.MOVE_WATER: N_("moves cost you {count}"),
    Stat.VOYAGE_WATER: N_("voyages cost you {count}"),
    Stat.SEA_DICE: N_("your route has {count}"),
    Stat.HINDRANCES: N_("your route has {count}"),
    Stat.SEA_REROLLS: N_(
        "you may reroll {count} in each roll (but not when rolling for its value)"
    ),
    Stat.OFFER: N_("you are offered {count} in a barter"),
    Stat.CAMP_HEALING: N_("you heal {count} by camping"),
    Stat.MEDS_HEALING: N_("your Meds heal {count}"),
    Stat.HITS: N_("you deal {count}"),
    Stat.ENEMY_ARMOUR: N_("the enemy's armour stops {count}"),
    Stat.VICTORY_XP: N_("you gain {count} for a victory"),
}
_FROM_NOTHING = (Stat.FREE_WATER, Stat.SEA_REROLLS)
# What a price does when it goes up, and when it goes down.
_PRICES = {
    Stat.DESERT_COST: (
        N_("desert hexes cost {n} more to enter"),
        N_("desert hexes cost {n} less to enter (minimum 1)"),
    ),
    Stat.SCRUB_COST: (
        N_("scrub hexes cost {n} more to enter"),
        N_("scrub hexes cost {n} less to enter (minimum 1)"),
    ),
    Stat.MOUNTAINS_COST: (
        N_("mountain hexes cost {n} more to enter"),
        N_("mountain hexes cost {n} less to enter (minimum 1)"),
    ),
    Stat.CHARTER_COST: (
        N_("ships cost you {n} more to charter"),
        N_("ships cost you {n} less to charter"),
    ),
    Stat.PRICES: (
        N_("each barter costs you {n} more"),
        N_("each barter costs you {n} less (minimum 1)"),
    ),
}
_THINGS = {
    Stat.FREE_WATER: "water",
    Stat.MOVE_WATER: "water",
    Stat.VOYAGE_WATER: "water",
    Stat.HINDRANCES: "hindrance",
    Stat.OFFER: "gear",
    Stat.VICTORY_XP: "xp",
}
_PERKS = {
    Perk.AQUATIC: N_("you are Aquatic"),
    Perk.CROSS_CRATERS: N_("you can enter craters"),
    Perk.ANY_SHIP: N_("your vehicle fits on any ship"),
    Perk.FIRST_STRIKE: N_("you attack first (against Ambush, at the same time)"),
    Perk.IGNORE_AMBUSH: N_("you ignore Ambush"),
    Perk.BRAWLER: N_("you lose no die for fighting unarmed"),
    Perk.FREE_PUSH: N_("pushing costs you no wound"),
    Perk.SURE_SUCCESS: N_("you need no roll to succeed"),
    Perk.WORKING_FINDS: N_("gear that you find comes working, not broken"),
    Perk.NO_PUSH: N_("you can't push"),
    Perk.NO_RANGED: N_("you can't make ranged attacks"),
    Perk.NO_MELEE: N_("you can't make melee attacks"),
    Perk.NO_ARMOUR: N_("your armour stops nothing"),
    Perk.NO_PARLEY: N_("you can't parley"),
    Perk.NO_VOYAGE: N_("you can't begin a voyage"),
    Perk.AQUATIC_ENEMY: N_("the enemy is Aquatic"),
}


def change(voice: Voice, modifier: Modifier, *, gained: bool = False) -> Change:
    """Word the modifier without its condition. If `gained`, word it as a verb's object."""
    match modifier:
        case ExtraDice(dice=dice):
            names = (dice_list if gained else dice_labels)(voice, dice)
            return Change(voice.join(f"+{name}" for name in names), Shape.ROLL_PHRASE)
        case EnemyDice(enemy_dice=dice):
            added = voice.join(dice_list(voice, dice))
            return Change(voice._("the enemy adds {dice} to its attack", dice=added))
        case Grant(perk=perk):
            return Change(voice._(_PERKS[perk]))
        case Bonus(bonus=Stat.DICE, by=by) if by > 0:
            return change(voice, ExtraDice((Colour.WHITE,) * by), gained=gained)
        case Bonus(bonus=stat, by=by):
            return _bonus(voice, stat, by)
    assert_never(modifier)


def _bonus(voice: Voice, stat: Stat, by: int) -> Change:
    n, plus = abs(by), signed(by)
    match stat:
        case Stat.DICE:
            text = voice.ngettext("you roll {n} fewer die", "you roll {n} fewer dice", n)
            return Change(text, Shape.ROLL_CLAUSE)
        case Stat.REROLLS:
            text = voice.ngettext("{by} reroll", "{by} rerolls", n, by=plus)
            return Change(text, Shape.ROLL_PHRASE)
        case Stat.SUCCESSES:
            text = voice.ngettext("{by} success", "{by} successes", n, by=plus)
            return Change(text, Shape.ROLL_PHRASE)
    if stat in _PHRASES:
        return Change(voice._(_PHRASES[stat], by=plus), Shape.PHRASE)
    if stat in _PRICES:
        return Change(voice._(_PRICES[stat][by < 0], n=n))
    if stat is Stat.ENEMY_HEALTH:
        return Change(voice._("the enemy has {by} Health", by=plus))
    count = _count(voice, stat, n)
    if by < 0:
        count = fewer(voice, count, mass=_THINGS.get(stat) in ("water", "xp"))
    elif stat not in _FROM_NOTHING:
        count = more(voice, count)
    text = voice._(_COUNTS[stat], count=count)
    return Change(text, Shape.ATTACK_CLAUSE if stat is Stat.HITS else Shape.CLAUSE)


def _count(voice: Voice, stat: Stat, n: int) -> str:
    match stat:
        case Stat.HANDS:
            return voice.ngettext("{n} hand's worth of gear", "{n} hands' worth of gear", n)
        case Stat.ITEM_SLOTS:
            return voice.ngettext("{n} item", "{n} items", n)
        case Stat.SEA_DICE | Stat.SEA_REROLLS:
            return voice.ngettext("{n} sea die", "{n} sea dice", n)
    return amount(voice, _THINGS.get(stat, "wounds"), n)


def said_of_foes(voice: Voice, modifier: Modifier) -> str | None:
    """A change to enemies of some kinds, with them as its subject: "beasts have −2 Health"."""
    when = modifier.when
    if not when or not when.enemy:
        return None
    foes = voice.join(foes_as_subject(voice, when.enemy))
    match modifier:
        case EnemyDice(enemy_dice=dice):
            added = voice.join(dice_list(voice, dice))
            text = voice._("{foes} add {dice} to their attacks on you", foes=foes, dice=added)
        case Bonus(bonus=Stat.ENEMY_HEALTH, by=by):
            text = voice._("{foes} that you fight have {by} Health", foes=foes, by=signed(by))
        case _:
            return None
    return opened(voice, scope(voice, replace(when, enemy=())), text)


def placed(voice: Voice, what: Change, when: When | None, span: str = "") -> str:
    """A change with its condition folded in; `span` says how long a lent one lasts."""
    when = when or When()
    within = scope(voice, when)
    if what.shape is Shape.CLAUSE:
        if when.enemy:
            foe = voice.join_or(foe_names(voice, when.enemy))
            within = within._replace(foe=voice._("in a fight with {foe}", foe=foe))
        return opened(voice, within._replace(roll=""), _spaced(what.text, within.roll, span))
    rolls = within.roll
    if what.shape is Shape.ATTACK_CLAUSE and not rolls:
        rolls = voice._("with each attack")
    elif what.shape is not Shape.PHRASE and not (rolls or within.foe or span):
        rolls = "" if Occasion.FIGHT in when.during else voice._("in all tests and attacks")
    if within.place and rolls and not what.is_phrase:
        text = _spaced(what.text, rolls, within.foe, span)
        return opened(voice, within._replace(roll="", foe=""), text)
    text = _spaced(what.text, rolls, within.foe, within.place, span)
    if not within.facts:
        return text
    if when.unless and not scope(voice, replace(when, unless=None)).facts:
        return voice._(
            "{rest}, unless {facts}", rest=text, facts=condition_text(voice, when.unless)
        )
    return voice._("{rest} if {facts}", rest=text, facts=within.facts)


def _spaced(*phrases: str) -> str:
    return " ".join(filter(None, phrases))
