"""What players are told of an option even in a story: its first test or fight, or its reward."""

from collections.abc import Mapping
from typing import NamedTuple

from wk.model import effects as fx
from wk.model.cards import Special
from wk.model.stories import Story
from wk.model.walk import walk


class Opening(NamedTuple):
    challenge: fx.SkillTest | fx.Fight | fx.Branch | None
    """A branch means that it depends on a condition. Each arm then holds all that follows."""
    before: fx.Effects = ()
    """The effects that come first."""


def first_challenge(effects: fx.Effects, stories: Mapping[str, Story]) -> Opening:
    """It looks into stories, but not past another choice, or a roll that may lead elsewhere."""
    for index, effect in enumerate(effects):
        before, rest = effects[:index], effects[index + 1 :]
        match effect:
            case fx.SkillTest() | fx.Fight():
                return Opening(effect, before)
            case fx.Choose() | fx.RollValue() if _may_lead_on(effect):
                break
            case fx.Tell(story):
                challenge, told = first_challenge(stories[story].do + rest, stories)
                return Opening(challenge, (*before, effect, *told))
            case fx.Branch(when, then, otherwise) if _may_lead_on(effect):
                return Opening(fx.Branch(when, then + rest, otherwise + rest), before)
    return Opening(None)


def reward_of(choice: fx.Choice, specials: Mapping[str, Special]) -> Special | None:
    """The knight's own card that an option gives. Such an option hides nothing (L51)."""
    taken = (specials[one.take_special] for one in choice.do if isinstance(one, fx.TakeSpecial))
    return next((one for one in taken if one.knight), None)


def _may_lead_on(effect: fx.Effect) -> bool:
    onward = fx.SkillTest | fx.Fight | fx.Choose | fx.Tell
    return any(isinstance(part, onward) for part in walk(effect, object))
