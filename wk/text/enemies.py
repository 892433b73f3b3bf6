"""The words for an enemy's numbers and traits."""

from collections import Counter
from collections.abc import Iterator

from wk.model import fights
from wk.model.effects import Enemy, Fight
from wk.model.terms import Intent, Range
from wk.text.amounts import dice_labels, fewer
from wk.text.names import amount, term
from wk.text.voice import N_, Voice


def fight_name(voice: Voice, fight: Fight) -> str:
    name = voice.text(fight.name)
    if fight.aquatic:
        return voice._("fight an Aquatic enemy: {name}", name=name)
    return voice._("fight an enemy: {name}", name=name)


def fight_text(voice: Voice, fight: Fight) -> str:
    """The order to fight, with the enemy's numbers in words, as it has no card to show them."""
    enemy = fight.fight
    if enemy.attack is Range.RANGED:
        msgid = N_("{fight} ({type}, Health {health}, ranged attack: {dice})")
    else:
        msgid = N_("{fight} ({type}, Health {health}, melee attack: {dice})")
    return voice._(
        msgid,
        fight=fight_name(voice, fight),
        type=term(voice, enemy.type).lower(),
        health=enemy.health,
        dice=voice.join(dice_labels(voice, enemy.dice)) or voice._("nothing"),
    )


def traits(voice: Voice, enemy: Enemy, at_sea: bool | None) -> Iterator[tuple[str, str]]:
    """Each trait's name, with a reminder of what it does."""
    if enemy.boss:
        yield voice._("Boss"), voice._("it keeps its wounds between fights")
    if (n := fights.exchanges(enemy)) > 1:
        yield voice._("Exchanges"), voice._("up to {n} in one fight", n=n)
    if n := enemy.armoured:
        count = fewer(voice, amount(voice, "wounds", n))
        reminder = voice._("each of your attacks deals {count}", count=count)
        yield voice._("Armoured {n}", n=n), reminder
    if enemy.ambush:
        yield voice._("Ambush"), voice._("it attacks first in its phase")
    if n := enemy.ramming:
        yield voice._("Ramming {n}", n=n), _ramming(voice, n, at_sea)
    if enemy.irradiating:
        yield voice._("Irradiating"), voice._("if it wounds you, also suffer 1 radiation")
    if n := enemy.parley:
        reminder = voice._("you may test Negotiation (difficulty {n}) to avoid the fight", n=n)
        yield voice._("Parley {n}", n=n), reminder


def intents_text(voice: Voice, intents: tuple[Intent, ...]) -> str:
    """The intents that may be drawn, with a count beside any that is listed more than once."""
    counted = Counter(term(voice, one) for one in intents)
    return ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in counted.items())


def _ramming(voice: Voice, n: int, at_sea: bool | None) -> str:
    if at_sea is None:
        msgid = N_("if it hits, your vehicle also takes {damage}, or at sea your ship {breaches}")
    elif at_sea:
        msgid = N_("if it hits, your ship also takes {breaches}")
    else:
        msgid = N_("if it hits, your vehicle also takes {damage}")
    return voice._(msgid, damage=amount(voice, "damage", n), breaches=amount(voice, "breach", n))
