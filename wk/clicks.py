"""What one click of a person does: it gives an answer, and then those that decide nothing.

The engine still asks every question, so the API, saves and links know nothing of clicks. The game
only carries a note of which steps lay within one.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple
from weakref import WeakKeyDictionary

from wk.game import Checkpoint, Game, IllegalAnswer
from wk.model import decisions, events
from wk.model.decisions import Decision
from wk.model.display import Display
from wk.model.events import Event
from wk.model.options import Claim, Cleanse, Heal, Mend, MoveTo, Option, Plain, SailTo
from wk.model.scene import Scene
from wk.model.terms import Text
from wk.rules.knight import repairs
from wk.saves import canonical

MID_CLICK = "mid-click"
"""The game's note of the latest steps that a click answered by itself."""
MID_CLICKS_KEPT = 30
LAST_CLICK = "last-click"
"""Its note of the checkpoint before the last click: its step, and how many have come since."""
MOST_WORDS = 160
"""Passages are read together only while they stay this short."""


class Sight(NamedTuple):
    """What is before the players, with whatever the last click passed through."""

    scene: Scene
    display: Display
    news: list[Event]
    unread: list[Text]
    """The passages that are new since the click."""


_sights: WeakKeyDictionary[Game, tuple[Decision | None, Sight]] = WeakKeyDictionary()


def click(game: Game, option: str, step: int | None = None, *, by_hand: bool = False) -> None:
    """Give a person's answer, and the forced ones after it. It raises as `Game.choose` does.

    A ship or a basket is paid for as advised, unless the player would do that `by_hand`.
    """
    asked, first, start = game.decision, game.step, game.mark()
    run, is_the_last = _Run(game), option == Plain.DONE.id and ends_the_turn(game)
    try:
        is_on_time = step in (None, first)
        if isinstance(asked, decisions.Payment) and option == Plain.SUGGESTED.id and is_on_time:
            run.pay()
        else:
            run.answer(option, step)
        if asked and not (game.mode or asked.seat in game.bots):
            if isinstance(asked, decisions.Charter | decisions.Barter) and not by_hand:
                run.settle()
            if is_the_last:
                run.answer(Plain.END_TURN.id)
            while run.pass_on(asked.seat) or run.do_the_obvious(asked.seat):
                pass
    except Exception:
        if game.step != first:
            game.go_back(start)
        raise
    _note_click(game, first, start.checkpoint)
    _sights[game] = game.decision, run.sight


def repeat(game: Game, answers: Sequence[str]) -> None:
    """Give the answers of a click that was made elsewhere, all for one seat, and show the same.

    If it raises, the answers before the faulty one stand.
    """
    asked, first, start, run = game.decision, game.step, game.mark(), _Run(game)
    for answer in answers:
        if asked and game.decision and game.decision.seat != asked.seat:
            raise IllegalAnswer(f"'{answer}' is for another seat to answer")
        run.answer(answer)
    _note_click(game, first, start.checkpoint)
    _sights[game] = game.decision, run.sight


def _note_click(game: Game, first: int, start: Checkpoint) -> None:
    """Note the click that began at step `first`. Links carry notes, so they are kept short."""
    may_undo = game.before_answer(game.step - first)
    earlier = [one for one in _numbers(game, MID_CLICK) if one < first and may_undo]
    since = list(takewhile(lambda one: one.state is not start.state, reversed(game.checkpoints)))
    _note(game, MID_CLICK, [*earlier, *range(first + 1, game.step)][-MID_CLICKS_KEPT:])
    _note(game, LAST_CLICK, [start.step, len(since)] if since and game.step > first + 1 else [])


class _Run:
    """One click's run of answers, and what it has passed that the player must still see."""

    def __init__(self, game: Game) -> None:
        self._game, self.sight = game, _own_sight(game)._replace(news=[])
        self._at_the_click, self._has_begun = self.sight, False

    def answer(self, option: str, step: int | None = None) -> None:
        asked = self._game.decision
        self._game.choose(option, step)
        after, read = self._after(asked), self._at_the_click.display.passages
        unread = [one for one in after.display.passages if one not in read]
        self.sight, self._has_begun = after._replace(unread=unread), True

    def pay(self) -> None:
        """Hand over the adviser's whole basket, and not the rules' own."""
        from wk.bots.planner import advice  # late, to keep the page's start short

        game, advised = self._game, advice(self._game)
        self.answer(advised.option.id)
        for goods in advised.basket[1:] if advised.option is not Plain.SUGGESTED else ():
            if isinstance(game.decision, decisions.Payment):  # else the rules took all there was
                self.answer(game.decision.giving(goods).id)

    def settle(self) -> None:
        """Pay for a ship or a basket, and cast off with the gear as it is."""
        if isinstance(self._game.decision, decisions.Payment):
            self.pay()
        if isinstance(self._game.decision, decisions.ArrangeGear):
            self.answer(Plain.DONE.id)

    def pass_on(self, seat: int) -> bool:
        """Take a stop's only way on, if the next stop can show all that this one would have."""
        game, asked = self._game, self._game.decision
        if not (isinstance(asked, _ONLY_SHOWN) and asked.seat == seat and len(asked.options) == 1):
            return False
        is_same_card = self.sight.scene.card == self._at_the_click.scene.card
        # To stop at a test that the player has chosen would give its roll away.
        is_chosen = (
            isinstance(asked, decisions.StartTest) and is_same_card and not self.sight.unread
        )
        here, seen = game.mark(), self.sight
        self.answer(asked.ids[0])
        if is_chosen or self._has_shown(seen.scene, asked):
            return True
        game.go_back(here)
        self.sight = seen
        return False

    def do_the_obvious(self, seat: int) -> bool:
        """Give an answer that nobody would refuse, unless it might clear something unseen away."""
        scene, display, *_ = self.sight
        asked, is_bare = self._game.decision, not (scene.card or display.rolls)
        if not (asked and asked.seat == seat and is_bare and (option := _obvious(self._game))):
            return False
        self.answer(option.id)
        return True

    def _has_shown(self, before: Scene, passed: Decision) -> bool:
        """Whether the stop that the game has reached shows all that the one `passed` did."""
        game, now = self._game, self._game.scene
        if game.decision is None or game.decision.seat != passed.seat:
            return False
        if isinstance(game.decision, decisions.NextAction):
            return _needs_no_map(game)
        if isinstance(passed, decisions.StartTest):
            return now.card == before.card
        is_one_story = before.card and before.card.kind != "finale" and now.card == before.card
        words = sum(len(one.en.split()) for one in self.sight.display.passages)
        keeps_the_fight = before.battle is None or now.battle is before.battle
        return bool(is_one_story) and keeps_the_fight and words <= MOST_WORDS

    def _after(self, passed: Decision | None) -> Sight:
        """The sight at the game's present stop, which it has reached from the one `passed`."""
        before, now = self.sight, _own_sight(self._game)
        now = now._replace(news=before.news + now.news)
        if not (self._has_begun and isinstance(passed, _ONLY_SHOWN)):
            return now
        if isinstance(self._game.decision, decisions.NextAction):
            return before._replace(news=now.news)
        if now.scene.card == before.scene.card:
            shown = now.display
            shown.passages[:0] = [one for one in before.unread if one not in shown.passages]
            known = set(map(id, shown.rolls))
            shown.rolls[:0] = [one for one in before.display.rolls if id(one) not in known]
        return now


_ONLY_SHOWN = decisions.ReadOn, decisions.StartTest, decisions.ChooseFinds
"""With one option, these ask nothing: they only put something before the player."""


def _obvious(game: Game) -> Option | None:
    """What is free and has only one use, or the closing of a cache that can take no more."""
    match game.decision:
        case decisions.AtTheQuack(treatment_price=0) as quack if not quack.all_of(Cleanse):
            return next(iter(quack.all_of(Heal)), None)
        case decisions.AtTheCamp(points=int(points)) | decisions.AtTheGarage(points=points) as at:
            jobs: list[decisions.Job] = [*at.all_of(Mend)]
            jobs += [Plain.REPAIR] if Plain.REPAIR in at.options else []
            if len(jobs) == 1 and repairs.points_needed(game.table, jobs[0]) <= points:
                return jobs[0]
        case decisions.FillCache(options=[only]):
            return only
    return None


def ends_the_turn(game: Game) -> bool:
    """Whether a click on `done` would leave only the turn's end, and so end it."""
    asked = game.decision
    if not isinstance(asked, decisions.ArrangeGear | decisions.FillCache):
        return False
    if game.state.turn.actions_left or game.mode or asked.seat in game.bots:
        return False
    (ahead := game.fork()).choose(Plain.DONE)
    return ahead.decision is not None and ahead.decision.ids == [Plain.END_TURN.id]


def _needs_no_map(game: Game) -> bool:
    """Whether the same turn goes on with nowhere to go, so that a scene may stay on show."""
    assert game.decision
    return not (
        game.state.knights[game.decision.seat].in_finale
        or any(isinstance(one, MoveTo | SailTo | Claim) for one in game.decision.options)
        or any(isinstance(one, events.TurnBegan) for one in game.journal[game.news_from :])
    )


def _own_sight(game: Game) -> Sight:
    """A copy of what the rules have on show, as they go on to change it."""
    display = replace(game.display, passages=game.display.passages[:], rolls=game.display.rolls[:])
    return Sight(copy(game.scene), display, game.journal[game.news_from :], display.passages[-1:])


def sight(game: Game) -> Sight:
    """What the players are to be shown. After a reload or an undo, the last click is replayed."""
    if game in _sights and _sights[game][0] is game.decision:
        return _sights[game][1]
    if (answers := _answers_in_last_click(game)) == 1:
        return _own_sight(game)
    _sights[game] = game.decision, _replayed(game, answers) or _own_sight(game)
    return _sights[game][1]


def _replayed(game: Game, answers: int) -> Sight | None:
    """None if a short link has left that past out, or the rules have changed since."""
    from wk.saves import lineage  # late, to keep the page's start short

    past = lineage.taken_back(game, answers, *_numbers(game, LAST_CLICK)[:2])
    if past is None:
        return None
    run = _Run(past)
    for pick in game.picks[-answers:]:
        if not (past.decision and 0 <= pick < len(past.decision.options)):
            return None
        run.answer(past.decision.ids[pick])
    return run.sight if canonical(past.state) == canonical(game.state) else None


def can_undo(game: Game) -> bool:
    """Whether the whole of the last click can be taken back."""
    return game.before_answer(_answers_in_last_click(game)) is not None


def undo(game: Game) -> None:
    """Take back the last click, if that can be done."""
    take_back(game, _answers_in_last_click(game))


def take_back(game: Game, answers: int) -> bool:
    """Take back the clicks that gave so many answers. False if undo can't go that far."""
    if mark := game.before_answer(answers):
        game.go_back(mark)
        _note(game, MID_CLICK, [one for one in _numbers(game, MID_CLICK) if one < game.step])
        _note(game, LAST_CLICK, [])
    return mark is not None


def _answers_in_last_click(game: Game) -> int:
    within, answers = _numbers(game, MID_CLICK), 1
    while game.step - answers in within:
        answers += 1
    return answers


def _numbers(game: Game, note: str) -> list[int]:
    return [
        int(one) for one in re.findall(r"[0-9]{1,9}", game.notes.get(note, ""))[-MID_CLICKS_KEPT:]
    ]


def _note(game: Game, name: str, numbers: list[int]) -> None:
    game.notes.pop(name, None)
    if numbers:
        game.notes[name] = " ".join(map(str, numbers))
