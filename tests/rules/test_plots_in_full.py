"""No task or plot action of any adventure is half applied, whatever befalls the knight (L3)."""

from dataclasses import replace

import pytest

from wk import Game
from wk.content import shipped_box
from wk.model.decisions import Decision
from wk.model.effects import Counted
from wk.model.keywords import Bare, Verb
from wk.model.plots import Complete, Deal
from wk.model.walk import walk
from wk.rules.adventure import plots
from wk.rules.core.effects import resolve
from wk.rules.core.table import GameOver, Interrupted, Table

BOX = shipped_box()
DOWNFALLS = {
    "unconscious": Bare.KNOCK_OUT,
    "lost": Bare.LOST,
    "eliminated": Counted(Verb.INJURY, 4),
}
ADVENTURE_OF = {
    "crown": "crown-of-australia",
    "chase": "the-great-chase",
    "daily": "daily-crossing",
    "depths": "from-the-depths",
    "emerald": "emerald-seas",
    "doom": "fire-of-doom",
    "matilda": "waltzing-matilda",
}
DOWNFALL_EVENTS = {"unconscious", "injured", "lost", "eliminated", "ability", "no-effect"}


def adventure_of(task):
    for chapter in BOX.chapters.values():
        if any(one.deal == task.pile for one in walk(chapter, Deal)):
            return chapter.adventure
    return ADVENTURE_OF[task.id.partition("-")[0]]


def laid_out(adventure, task=None):
    """Two knights who have no cards, so that nothing saves them or answers back."""
    game = Game(adventure, 2, quick=True)
    while game.decision.kind != "turn":
        game.choose(game.decision.options[0])
    state = game.state.copy()
    state.tasks = [task.id] if task else []
    state.knights[0].sheet, state.knights[0].gear = "ranger", []
    return Table(BOX, state), state.knights[0]


def events_of(table, play):
    """Every choice and draw falls to the last, as it does for the unconscious, and tests fail."""
    try:
        question = next(play)
        while True:
            if isinstance(question, Decision):
                keep = {"accept", "fight:none"}.intersection(question.ids)
                question = play.send(min(keep, default=question.ids[-1]))
            else:
                failing = question.source == "dice"
                question = play.send(question.outcomes[0 if failing else -1])
    except (StopIteration, Interrupted, GameOver):
        return table.journal


def outcome(events):
    """All that was changed or paid, up to where a downfall takes hold."""
    kinds = [one.kind for one in events]
    end = min((kinds.index(one) for one in ("lost", "eliminated") if one in kinds), default=None)
    ignored = DOWNFALL_EVENTS | {"test", "unrolled", "harmed", "attack", "enemy-attack", "intent"}
    ignored |= {"voted", "chose"}  # these say who decided, and the unconscious decide nothing
    return [one for one in events[:end] if one.kind not in ignored]


@pytest.mark.rules("L3")
@pytest.mark.parametrize(
    "task", [one for one in BOX.tasks.values() if one.reward], ids=lambda one: one.id
)
def test_a_task_pays_an_unconscious_knight_what_it_pays_any_other(task):
    paid = []
    for is_unconscious in (False, True):
        table, knight = laid_out(adventure_of(task), task)
        knight.unconscious = is_unconscious
        known = set(table.state.deeds)
        events = events_of(table, resolve(table, knight, [Complete(task.id)]))
        # These two say who decided, and the unconscious decide nothing.
        events = [one for one in events if one.kind not in ("voted", "chose")]
        paid.append([*events, *(deed for deed in table.state.deeds if deed not in known)])
    assert paid[0] == paid[1]
    assert len(paid[0]) > 1


@pytest.mark.rules("L3")
@pytest.mark.parametrize(
    "plot",
    [one for one in (*BOX.adventures.values(), *BOX.tasks.values()) if one.actions],
    ids=lambda one: one.id,
)
def test_a_downfall_at_the_start_of_a_plot_action_withholds_none_of_it(plot):
    task = plot if plot.id in BOX.tasks else None
    start, _ = laid_out(adventure_of(task) if task else plot.id, task)
    for action in plot.actions:
        table = Table(BOX, start.state.copy())
        whole = outcome(events_of(table, plots.take(table, table.state.knights[0], action)))
        for name, downfall in DOWNFALLS.items():
            table = Table(BOX, start.state.copy())
            cut = replace(action, do=(downfall, *action.do))
            table.adventure = replace(table.adventure, actions=(cut,))
            events = events_of(table, plots.take(table, table.state.knights[0], cut))
            assert outcome(events)[1:] == whole[1:], (action.id, name)
            assert name in [one.kind for one in events] or table.state.ending
