"""What a player is told of an option before choosing it."""

from dataclasses import replace
from itertools import takewhile

from wk.model import effects as fx
from wk.model.adventures import PlotAction
from wk.model.openings import first_challenge
from wk.model.plots import RemoveFigure
from wk.model.walk import walk
from wk.text.amounts import cost_order
from wk.text.boons import Span
from wk.text.conditions import Circumstances, condition_text, opened
from wk.text.effects import option_passages, passages
from wk.text.enemies import fight_name
from wk.text.passages import Passage, as_prose, in_paragraphs
from wk.text.voice import Voice

_UNTOLD = fx.Tell | fx.Choose | fx.Fight
_BOOK_KEEPING = fx.Remember | fx.Forget | RemoveFigure


def choice_preview(voice: Voice, choice: fx.Choice, hidden: bool) -> str:
    """A choice's cost and effects or, when `hidden`, only its cost and first test or fight."""
    if not hidden:
        do = without_book_keeping(choice.do)
        return _in_full(voice, replace(choice, do=do)) if do or choice.cost or not choice.do else ""
    cost = cost_order(voice, choice.cost) if choice.cost else ""
    said = [text for text in (cost, *_announced(voice, choice.do)) if text]
    return as_prose([Passage(text) for text in said])


def action_preview(voice: Voice, action: PlotAction) -> str:
    """A plot action's cost, then its own text or else the effects that no story hides."""
    do = without_book_keeping(action.do)
    told = tuple(takewhile(_is_told, do))
    choice = fx.Choice(action.id, action.label, cost=action.cost, do=do)
    if action.text:
        said = [choice_preview(voice, replace(choice, do=()), True), voice.text(action.text)]
    elif passages(voice, told, Span.SCENE):
        rest = replace(choice, cost=None, do=do[len(told) :])
        said = [_in_full(voice, replace(choice, do=told)), choice_preview(voice, rest, True)]
    else:
        said = [choice_preview(voice, choice, True)]
    said += [voice._("Takes no action.")] if action.free else []
    return " ".join(filter(None, said))


def _in_full(voice: Voice, choice: fx.Choice) -> str:
    return as_prose(in_paragraphs(voice, option_passages(voice, choice, Span.SCENE)))


def _is_told(effect: fx.Effect) -> bool:
    return not any(isinstance(part, _UNTOLD) for part in walk(effect, object))


def without_book_keeping(effects: fx.Effects) -> fx.Effects:
    """The effects that a player cares about, and not those that keep the records straight."""
    kept: list[fx.Effect] = []
    for effect in effects:
        if isinstance(effect, fx.SkillTest):
            success, failure = map(without_book_keeping, (effect.success, effect.failure))
            kept.append(replace(effect, success=success, failure=failure))
        elif isinstance(effect, fx.Branch):
            then, otherwise = map(without_book_keeping, (effect.then, effect.otherwise))
            kept.append(replace(effect, then=then, otherwise=otherwise))
        elif not isinstance(effect, _BOOK_KEEPING):
            kept.append(effect)
    return tuple(kept)


def _announced(voice: Voice, effects: fx.Effects) -> list[str]:
    """The first test or fight, in words."""
    match first_challenge(effects, voice.box.stories).challenge:
        case fx.SkillTest() as test:
            bare = replace(test, success=(), failure=())
            return [passages(voice, (bare,), Span.SCENE)[0].text]
        case fx.Fight() as fight:
            return [fight_name(voice, fight)]
        case fx.Branch() as branch:
            return _by_branch(voice, branch)
        case None:
            return []


def _by_branch(voice: Voice, branch: fx.Branch) -> list[str]:
    then, otherwise = _announced(voice, branch.then), _announced(voice, branch.otherwise)
    if then == otherwise:
        return then
    if len(then) > 1:
        return []
    facts = condition_text(voice, branch.when)
    if not then:
        unless = voice._("{rest}, unless {facts}", rest=otherwise[0], facts=facts)
        return [unless] if len(otherwise) == 1 else []
    first = opened(voice, Circumstances(facts=facts), then[0])
    return [
        first,
        *(voice._("otherwise, {rest}", rest=text) for text in otherwise[:1]),
        *otherwise[1:],
    ]
