"""The words of abilities: how often, when, at what cost, and what they change or prevent.

What a trigger then does is a list of effects, which `effects` puts into words.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import assert_never

from wk.model.amounts import Cost
from wk.model.conditions import AttackTrait, EnemyTrait, When
from wk.model.effects import Prevent, Trigger
from wk.model.keywords import Harm, Limit, Moment
from wk.text.amounts import cost_infinitive, fewer, infinitive
from wk.text.boons import Span
from wk.text.conditions import Circumstances, condition_text, opened, scope
from wk.text.modifiers import Change, Modifier, change, placed, said_of_foes
from wk.text.names import amount
from wk.text.settings import foe_names, skill_names, words
from wk.text.steps import up_to
from wk.text.voice import N_, Voice

ALL = 9
"""No harm comes in larger amounts, so preventing this much is preventing all of it."""

_LIMITS = {
    Limit.ACTION: N_("once per action"),
    Limit.ROUND: N_("once a round"),
    Limit.GAME: N_("once a game"),
}
_MOMENTS = {
    Moment.PAUSE: (N_("once during your turn"), Span.SCENE),
    Moment.ROLL: (N_("when your roll falls short"), Span.ROLL),
    Moment.GAINED: (N_("when you gain this card"), Span.SCENE),
    Moment.ROUND_START: (N_("at the start of each round"), Span.SCENE),
    Moment.ROUND_END: (N_("at the end of each round"), Span.SCENE),
    Moment.TURN_START: (N_("when you start your turn"), Span.SCENE),
    Moment.MOVE_END: (N_("when you end a drive"), Span.ACTION),
    Moment.VOYAGE_START: (N_("when you set sail"), Span.VOYAGE),
    Moment.SEA_CARD: (N_("before you draw a sea card"), Span.VOYAGE),
    Moment.ARRIVAL: (N_("when you reach port"), Span.ACTION),
    Moment.EXPLORE: (N_("after you explore"), Span.ACTION),
    Moment.CAMP: (N_("when you camp"), Span.ACTION),
    Moment.CITY: (N_("when you take a city action"), Span.ACTION),
    Moment.AQUATIC_CHALLENGE: (N_("when an Aquatic challenge starts"), Span.SCENE),
    Moment.FIGHT_START: (N_("at the start of a fight"), Span.FIGHT),
    Moment.WOUNDED: (N_("when an enemy wounds you"), Span.FIGHT),
    Moment.VICTORY: (N_("when you defeat an enemy"), Span.SCENE),
    Moment.RAN: (N_("when you run from a fight"), Span.SCENE),
    Moment.TEST_PASSED: (N_("when you pass a test"), Span.SCENE),
    Moment.TEST_FAILED: (N_("when you fail a test"), Span.SCENE),
    Moment.COME_ROUND: (N_("when you come round"), Span.SCENE),
    Moment.LOST: (N_("when you become Lost"), Span.SCENE),
    Moment.CLAIM: (N_("after you take a destination action"), Span.SCENE),
    Moment.HELPED: (N_("after you help with a test or join a fight"), Span.SCENE),
    Moment.SIDE_TRIP: (N_("after the scene of a rumour or a landmark"), Span.SCENE),
}
_IN_THIS_FIGHT = {
    Moment.FIGHT_START: N_("at the start of the fight"),
    Moment.WOUNDED: N_("when the enemy wounds you"),
    Moment.VICTORY: N_("when you defeat the enemy"),
    Moment.RAN: N_("when you run"),
}
_WITH_SKILL = {
    Moment.ROLL: N_("when your {skills} test falls short"),
    Moment.TEST_PASSED: N_("when your {skills} test succeeds"),
    Moment.TEST_FAILED: N_("when your {skills} test fails"),
}
_WITH_FOE = {
    Moment.FIGHT_START: N_("at the start of a fight with {foe}"),
    Moment.WOUNDED: N_("when {foe} wounds you"),
    Moment.VICTORY: N_("when you defeat {foe}"),
}
_ATTACKS = {
    AttackTrait.RANGED: N_("your ranged attack"),
    AttackTrait.MELEE: N_("your melee attack"),
    AttackTrait.UNARMED: N_("your unarmed attack"),
    AttackTrait.TWO_WEAPONS: N_("your two-weapon attack"),
}
# Moments with no verb of their own, after which Polish puts no comma.
_ADVERBIAL = (
    Moment.PAUSE,
    Moment.ROUND_START,
    Moment.ROUND_END,
    Moment.FIGHT_START,
    Moment.SIDE_TRIP,
)
_UNLIMITED = {
    Harm.WOUNDS: (N_("whenever you would suffer wounds"), N_("suffer {n} fewer")),
    Harm.CONTAMINATION: (N_("whenever you would suffer contamination"), N_("suffer {n} less")),
    Harm.RADIATION: (N_("whenever you would suffer radiation"), N_("suffer {n} less")),
    Harm.INJURY: (N_("whenever you would draw Injuries"), N_("draw {n} fewer")),
    Harm.DAMAGE: (N_("whenever your vehicle would take damage"), N_("it takes {n} less")),
    Harm.BREACH: (N_("whenever your ship would take breaches"), N_("it takes {n} fewer")),
    Harm.THREAT: (N_("whenever you would draw threat tokens"), N_("draw {n} fewer")),
}


def modifiers_text(voice: Voice, modifiers: list[Modifier], *, in_fight: bool) -> str:
    """One modifier, or several that share a condition: "+1 Speed and +1 Tank"."""
    first = modifiers[0]
    if len(modifiers) == 1 and not in_fight and (text := said_of_foes(voice, first)):
        return text
    changes = [change(voice, one) for one in modifiers]
    what = Change(voice.join(one.text for one in changes), changes[0].shape)
    if in_fight and what.is_phrase:
        what = what._replace(text=voice._("you have {bonus}", bonus=what.text))
    return placed(voice, what, first.when)


def trigger_opening(voice: Voice, trigger: Trigger, *, in_fight: bool) -> Callable[[str], str]:
    """A function that puts the trigger's limit, moment and condition before what it does."""
    moment, within = _moment(voice, trigger, in_fight)
    head = f"{moment} {within.settings}".rstrip()
    if trigger.limit and trigger.on is not Moment.PAUSE:
        limit = voice._(_LIMITS[trigger.limit])
        if trigger.on in _ADVERBIAL:
            head = voice._("{setting}, {rest}", setting=limit, rest=head)
        else:
            head = f"{limit}, {head}"

    def opening(rest: str) -> str:
        if within.facts or trigger.on not in _ADVERBIAL:
            return f"{head}, {opened(voice, Circumstances(facts=within.facts), rest)}"
        return voice._("{setting}, {rest}", setting=head, rest=rest)

    return opening


def trigger_span(trigger: Trigger) -> Span:
    """How long an ability lasts if this trigger lends it."""
    return _MOMENTS[trigger.on][1]


def _moment(voice: Voice, trigger: Trigger, in_fight: bool) -> tuple[str, Circumstances]:
    """The trigger's moment, with as much of its condition as fits, and the condition's rest."""
    on, when = trigger.on, trigger.when or When()
    if on is Moment.PAUSE:
        once = N_("once a game, on your turn") if trigger.limit is Limit.GAME else _MOMENTS[on][0]
        return voice._(once), Circumstances(facts=condition_text(voice, when))
    if on is Moment.ROLL and when.attack and not when.skill:
        attack = voice.join_or(words(voice, _ATTACKS, when.attack))
        moment = voice._("when {attack} falls short", attack=attack)
        return moment, scope(voice, replace(when, attack=()))
    if when.skill and on in _WITH_SKILL:
        skills = voice.join_or(skill_names(voice, when.skill))
        return voice._(_WITH_SKILL[on], skills=skills), scope(voice, replace(when, skill=()))
    if when.enemy and on in _WITH_FOE:
        foe = voice.join_or(foe_names(voice, when.enemy))
        if when.unless == When(enemy=(EnemyTrait.BOSS,)):
            foe, when = voice._("{foe} (but not a boss)", foe=foe), replace(when, unless=None)
        return voice._(_WITH_FOE[on], foe=foe), scope(voice, replace(when, enemy=()))
    msgid = _IN_THIS_FIGHT[on] if in_fight and on in _IN_THIS_FIGHT else _MOMENTS[on][0]
    return voice._(msgid), scope(voice, when)


def you_may(voice: Voice, cost: Cost | None, to: str) -> str:
    if cost and (price := cost_infinitive(voice, cost)):
        return voice._("you may {cost} to {aim}", cost=price, aim=to)
    return voice._("you may {aim}", aim=to)


def prevent_text(voice: Voice, prevent: Prevent) -> str:
    within = scope(voice, prevent.when)
    said, to, things = _prevention(voice, prevent)
    if prevent.cost:
        text = you_may(voice, prevent.cost, infinitive(voice, to, things=things))
    elif prevent.limit or prevent.up_to >= ALL or prevent.prevent not in _UNLIMITED:
        text = voice._(said, things=things)
    else:
        whenever, less = _UNLIMITED[prevent.prevent]
        moment = f"{voice._(whenever)} {within.settings}".rstrip()
        text = voice._(less, n=prevent.up_to)
        return f"{moment}, {opened(voice, Circumstances(facts=within.facts), text)}"
    if prevent.limit:
        limit = voice._(_LIMITS[prevent.limit])
        within = Circumstances(place=f"{limit} {within.settings}".rstrip(), facts=within.facts)
    return opened(voice, within, text)


def _prevention(voice: Voice, prevent: Prevent) -> tuple[str, str, str]:
    """The prevention's message, the same as an infinitive, and the harm that it stops."""
    harm, n = prevent.prevent, prevent.up_to
    match harm:
        case Harm.LOST:
            return N_("you avoid becoming Lost"), N_("to avoid becoming Lost"), ""
        case Harm.BREAKING:
            said = N_("a botch doesn't break your gear")
            return said, N_("to keep a botch from breaking your gear"), ""
        case Harm.THREAT:
            return N_("draw {things}"), N_("to draw {things}"), fewer(voice, amount(voice, harm, n))
        case Harm.WOUNDS:
            everything = voice._("all wounds")
        case Harm.CONTAMINATION:
            everything = voice._("all contamination")
        case Harm.RADIATION:
            everything = voice._("all radiation")
        case Harm.INJURY:
            everything = voice._("all Injuries")
        case Harm.DAMAGE:
            everything = voice._("all vehicle damage")
        case Harm.BREACH:
            everything = voice._("all breaches")
        case _:
            assert_never(harm)
    some = amount(voice, "vehicle-damage" if harm is Harm.DAMAGE else harm, n)
    things = everything if n >= ALL else up_to(voice, n, some)
    return N_("prevent {things}"), N_("to prevent {things}"), things
