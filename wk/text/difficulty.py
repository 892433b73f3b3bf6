"""What a difficulty changes: the threat bag (M1), and whatever the adventure's set-up adds."""

from collections.abc import Collection

from wk.model.adventures import Adventure
from wk.model.effects import Branch
from wk.model.terms import Difficulty
from wk.text.effects import effects_text
from wk.text.voice import N_, Voice

BAGS = {
    Difficulty.VERY_EASY: N_("The threat bag holds 7 base tokens and the 3 easy ones."),
    Difficulty.EASY: N_("The threat bag holds 10 base tokens and the 3 easy ones."),
    Difficulty.NORMAL: N_("The threat bag holds the 10 base tokens."),
    Difficulty.HARD: N_("The threat bag holds 10 base tokens and the 3 hard ones."),
    Difficulty.VERY_HARD: N_("The threat bag holds 7 base tokens and the 3 hard ones."),
}


def bag_text(voice: Voice, level: Difficulty) -> str:
    return voice._(BAGS[level])


def difficulty_text(
    voice: Voice, adventure: Adventure, level: Difficulty, options: Collection[str]
) -> str:
    changes = [
        effect
        for step in adventure.setup
        if isinstance(step, Branch) and level in step.when.difficulty
        if {name for name, _ in step.when.clauses} <= {"difficulty", "option"}
        if not step.when.option or any(one in options for one in step.when.option)
        for effect in step.then
    ]
    return f"{bag_text(voice, level)} {effects_text(voice, tuple(changes))}".strip()
