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
    Perk.NO_RAM: N_("you can't ram"),
    Perk.NO_VOYAGE: N_("you can't begin a voyage"),
    Perk.LAWLESS_ROADS: N_("a drive into a city meets a card too, on the hex before it"),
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

    def changed(msgid: str, shape: Shape = Shape.PHRASE) -> Change:
        return Change(voice._(msgid, by=plus), shape)

    def price(raised: str, lowered: str) -> Change:
        return Change(voice._(lowered if by < 0 else raised, n=n))

    def counted(msgid: str, thing: str, *, from_nothing: bool = False) -> Change:
        count = amount(voice, thing, n)
        if by < 0:
            count = fewer(voice, count, mass=thing in ("water", "xp"))
        elif not from_nothing:
            count = more(voice, count)
        return Change(voice._(msgid, count=count))

    match stat:
        case Stat.HEALTH:
            return changed(N_("{by} Health"))
        case Stat.RESISTANCE:
            return changed(N_("{by} Resistance"))
        case Stat.REPAIR:
            return changed(N_("{by} Repair"))
        case Stat.EXPLORATION:
            return changed(N_("{by} Exploration"))
        case Stat.CARGO:
            return changed(N_("{by} Cargo"))
        case Stat.DURABILITY:
            return changed(N_("{by} Durability"))
        case Stat.SPEED:
            return changed(N_("{by} Speed"))
        case Stat.TANK:
            return changed(N_("{by} Tank"))
        case Stat.ARMOUR:
            return changed(N_("{by} Armour"))
        case Stat.ENEMY_HEALTH:
            return changed(N_("the enemy has {by} Health"), Shape.CLAUSE)
        case Stat.DICE:
            text = voice.ngettext("you roll {n} fewer die", "you roll {n} fewer dice", n)
            return Change(text, Shape.ROLL_CLAUSE)
        case Stat.REROLLS:
            text = voice.ngettext("{by} reroll", "{by} rerolls", n, by=plus)
            return Change(text, Shape.ROLL_PHRASE)
        case Stat.SUCCESSES:
            text = voice.ngettext("{by} success", "{by} successes", n, by=plus)
            return Change(text, Shape.ROLL_PHRASE)
        case Stat.DESERT_COST:
            raised = N_("desert hexes cost {n} more to enter")
            return price(raised, N_("desert hexes cost {n} less to enter (minimum 1)"))
        case Stat.SCRUB_COST:
            raised = N_("scrub hexes cost {n} more to enter")
            return price(raised, N_("scrub hexes cost {n} less to enter (minimum 1)"))
        case Stat.MOUNTAINS_COST:
            raised = N_("mountain hexes cost {n} more to enter")
            return price(raised, N_("mountain hexes cost {n} less to enter (minimum 1)"))
        case Stat.CHARTER_COST:
            raised = N_("ships cost you {n} more to charter")
            return price(raised, N_("ships cost you {n} less to charter"))
        case Stat.PRICES:
            raised = N_("each barter costs you {n} more")
            return price(raised, N_("each barter costs you {n} less (minimum 1)"))
        case Stat.HANDS:
            return counted(N_("you can hold {count}"), "hand")
        case Stat.ITEM_SLOTS:
            return counted(N_("you can equip {count}"), "item")
        case Stat.MOUNTS:
            return counted(N_("you can mount {count}"), "fitting")
        case Stat.HELP:
            return counted(N_("your help with a test adds {count}"), "success")
        case Stat.FREE_WATER:
            line = N_("you can carry {count} without using Cargo")
            return counted(line, "water", from_nothing=True)
        case Stat.MOVE_WATER:
            return counted(N_("drives cost you {count}"), "water")
        case Stat.VOYAGE_WATER:
            return counted(N_("voyages cost you {count}"), "water")
        case Stat.SEA_DICE:
            return counted(N_("your route has {count}"), "sea-die")
        case Stat.HINDRANCES:
            return counted(N_("your route has {count}"), "hindrance")
        case Stat.SEA_REROLLS:
            line = N_("you may reroll {count} in each roll (but not when rolling for its value)")
            return counted(line, "sea-die", from_nothing=True)
        case Stat.OFFER:
            return counted(N_("you are offered {count} in a barter"), "gear")
        case Stat.CAMP_HEALING:
            return counted(N_("you heal {count} by camping"), "wounds")
        case Stat.MEDS_HEALING:
            return counted(N_("your Meds heal {count}"), "wounds")
        case Stat.HITS:
            return counted(N_("you deal {count}"), "wounds")._replace(shape=Shape.ATTACK_CLAUSE)
        case Stat.ENEMY_ARMOUR:
            return counted(N_("the enemy's armour stops {count}"), "wounds")
        case Stat.VICTORY_XP:
            return counted(N_("you gain {count} for a victory"), "xp")
        case Stat.RUN_COST:
            return price(N_("running costs you {n} more"), N_("running costs you {n} less"))
    assert_never(stat)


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
        is_in_a_fight = Occasion.FIGHT in when.during or when.intent
        rolls = "" if is_in_a_fight else voice._("in all tests and attacks")
    if within.place and rolls and not what.is_phrase:
        text = _spaced(what.text, rolls, within.foe, span)
        return opened(voice, within._replace(roll="", foe=""), text)
    text = _spaced(what.text, rolls, within.foe, within.place, span)
    if not within.facts:
        return text
    if when.unless and not scope(voice, replace(when, unless=None)).facts:
        facts = condition_text(voice, when.unless)
        return voice._("{rest}, unless {facts}", rest=text, facts=facts)
    return voice._("{rest} if {facts}", rest=text, facts=within.facts)


def _spaced(*phrases: str) -> str:
    return " ".join(filter(None, phrases))
