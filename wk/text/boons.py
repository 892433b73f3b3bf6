"""Abilities that an effect lends, and how long they last."""

from enum import Enum, auto

from wk.model.effects import Abilities, Ability, Bonus, ExtraDice, Grant
from wk.model.keywords import Perk, Stat
from wk.text.amounts import dice_list, infinitive, more
from wk.text.conditions import scope
from wk.text.modifiers import Change, Modifier, Shape, change, placed
from wk.text.names import amount
from wk.text.passages import Form, Passage
from wk.text.settings import FIRST_ROLLS
from wk.text.steps import up_to
from wk.text.voice import N_, Voice


class Span(Enum):
    """What is going on as an effect is resolved. A boon lasts until that is over."""

    ROLL = auto()
    FIGHT = auto()
    CARD = auto()
    ACTION = auto()
    VOYAGE = auto()
    SCENE = auto()
    """What is going on isn't known, as in a story."""
    EVIDENT = auto()
    """The card already says how long, so it is left out."""


_SPANS = {
    Span.ROLL: N_("on this roll"),
    Span.FIGHT: N_("in this fight"),
    Span.CARD: N_("for this card"),
    Span.ACTION: N_("for this action"),
    Span.VOYAGE: N_("on this voyage"),
    Span.SCENE: N_("in this scene"),
}


def span_text(voice: Voice, span: Span) -> str:
    return voice._(_SPANS[span]) if span in _SPANS else ""


def spanned(abilities: Abilities, span: Span) -> list[tuple[Ability, Span]]:
    """Pair each ability with its span. If two share a sentence, only the second states it."""
    shared = span is not Span.ROLL and all(
        isinstance(one, Modifier) and not one.when for one in abilities
    )
    earlier = Span.EVIDENT if shared and len(abilities) == 2 else span
    return [(one, span if one is abilities[-1] else earlier) for one in abilities]


def lent(voice: Voice, modifier: Modifier, span: Span) -> Passage:
    what = change(voice, modifier, gained=True)
    within = scope(voice, modifier.when)
    text = _lasting(voice, modifier, span)
    if what.is_phrase and isinstance(modifier, Bonus) and modifier.by < 0:
        form = Form.OPENING if within.facts else Form.STATEMENT
        return Passage(voice._("you have {bonus}", bonus=text), form)
    if what.is_phrase:
        return Passage(voice._("get {bonus}", bonus=text), Form.ORDER, listed=bool(within.facts))
    return Passage(text, Form.OPENING if within.facts or within.place else Form.STATEMENT)


def lent_aim(voice: Voice, modifier: Modifier, span: Span) -> str | None:
    """The lent modifier as an infinitive, or None if there is no natural one."""
    if span is Span.ROLL and not modifier.when:
        match modifier:
            case ExtraDice(dice=dice):
                things = voice.join(dice_list(voice, dice))
                return infinitive(voice, N_("to add {things}"), things=things)
            case Bonus(bonus=Stat.SUCCESSES, by=n) if n > 0:
                things = voice.ngettext("{n} success", "{n} successes", n)
                return infinitive(voice, N_("to add {things}"), things=things)
            case Bonus(bonus=Stat.REROLLS, by=n) if n > 0:
                things = up_to(voice, n, voice.ngettext("{n} die", "{n} dice", n))
                return infinitive(voice, N_("to reroll {things}"), things=things)
            case Grant(perk=Perk.SURE_SUCCESS):
                return infinitive(voice, N_("to succeed anyway"))
    match modifier:
        case Bonus(bonus=Stat.HITS, by=n) if n > 0:
            wounds = more(voice, amount(voice, "wounds", n))
            text = infinitive(voice, N_("to deal {things}"), things=wounds)
            if span is Span.ROLL and not modifier.when:
                return text
            what = Change(text, Shape.ATTACK_CLAUSE)
            return placed(voice, what, modifier.when, span_text(voice, span))
        case Grant(perk=Perk.FIRST_STRIKE, when=None):
            text = infinitive(voice, N_("to attack first (against Ambush, at the same time)"))
            return placed(voice, Change(text), None, span_text(voice, span))
    if change(voice, modifier).is_phrase:
        return infinitive(voice, N_("to get {bonus}"), bonus=_lasting(voice, modifier, span))
    return None


def _lasting(voice: Voice, modifier: Modifier, span: Span) -> str:
    if modifier.when and not FIRST_ROLLS.isdisjoint(modifier.when.during):
        span = Span.EVIDENT
    what = change(voice, modifier, gained=True)
    if span is Span.ROLL and what.shape is Shape.ATTACK_CLAUSE:
        what = Change(what.text)
    return placed(voice, what, modifier.when, span_text(voice, span))
