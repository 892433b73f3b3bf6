"""Looks for bad advice in simulated games, with an oracle that shares no code with the planner.

Run with `python -m benchmarks.advice [GAMES]`. Wherever a game is lost or a knight is left unarmed,
the oracle goes back and plays the real game on at random, with other seeds, to see whether another
option would have done.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from wk import Game
from wk.bots import RandomBot
from wk.bots.planner import advice
from wk.content import shipped_box
from wk.game import ANSWER, Checkpoint
from wk.model.state import Item, Knight

PLAYOUTS = 30
LAST_DECISIONS = 12
ENOUGH_WATER = 4
"""Any more is taken to be spare."""
UNSEEN = {"sea", "highway-desert", "mountains-scrub", "exploration", "threat", "reveal"}
"""The sources of chance that turn up a card or tell a story."""


class Slip(NamedTuple):
    kind: str
    step: int
    answer: str
    hidden: bool = False
    """Only a story or a card that no player had seen made the difference."""


class Position(NamedTuple):
    """A decision that was met, and the answer that it got."""

    checkpoint: Checkpoint
    step: int
    kind: str
    seat: int
    options: list[str]
    answer: str
    knight: Knight
    """As the knight was before the answer."""

    def again(self, game: Game, lot: int) -> Game:
        """The same position, with other luck to come."""
        state = self.checkpoint.state
        state = replace(state, setup=replace(state.setup, seed=lot))
        return Game.resume(self.checkpoint._replace(state=state, events=0), box=game.box)


def played(
    game: Game, player: Callable[[Game], str] = lambda game: advice(game).option.id
) -> list[Position]:
    """Play the game to its end; the decisions that were met."""
    met = []
    while decision := game.decision:
        answer = player(game)
        if decision.seat < len(game.state.knights):
            here = game.checkpoint._replace(moves=game.checkpoint.moves[:])
            knight = game.state.knights[decision.seat].copy()
            met += [
                Position(
                    here, game.step, decision.kind, decision.seat, decision.ids, answer, knight
                )
            ]
        game.choose(answer)
    return met


def slips(game: Game, met: list[Position]) -> Iterator[Slip]:
    if game.outcome == "lost":
        yield from filter(None, (_certain_loss(game, one) for one in met[-LAST_DECISIONS:]))
    for seat in range(len(game.state.knights)):
        own = [one for one in met if one.seat == seat and one.kind != "pay"]
        for before, after in pairwise(own):
            yield from _bad_parting(game, met, before, after.knight)


def _certain_loss(game: Game, position: Position) -> Slip | None:
    """The answer lost in every playout before the next turn, and another option didn't."""

    def playouts(option: str, count: int) -> Iterator[tuple[bool, set[str]]]:
        for lot in range(count):
            trial = position.again(game, lot)
            stop = partial(_is_another_turn, (trial.state.round, trial.state.turn.seat))
            luck = _play_on(trial, option, lot, stop)
            yield trial.outcome != "lost", luck

    if any(lives for lives, _ in playouts(position.answer, PLAYOUTS)):
        return None
    others = [one for one in position.options if one != position.answer]
    escapes = [luck for one in others for lives, luck in playouts(one, PLAYOUTS) if lives]
    if not escapes or any(lives for lives, _ in playouts(position.answer, 10 * PLAYOUTS)):
        return None
    last_step = next(one.moves for one in reversed(game.checkpoints) if one.moves)
    ends_in_a_story = any(move.source == "reveal" for move in last_step)
    hidden = ends_in_a_story or all(luck & UNSEEN for luck in escapes)
    return Slip("certain loss", position.step, position.answer, hidden)


def _is_another_turn(turn: tuple[int, int], game: Game) -> bool:
    return game.decision.kind == "turn" and (game.state.round, game.state.turn.seat) != turn


def _play_on(trial: Game, option: str, lot: int, stop: Callable[[Game], bool]) -> set[str]:
    """Give this answer and then random ones. Returns the sources of the chance that was met."""
    player, known = RandomBot(lot), len(trial.checkpoint.moves)
    trial.choose(option)
    while trial.decision and not stop(trial):
        trial.choose(player.decide(trial.decision))
    moves = [move for one in trial.checkpoints for move in one.moves]
    return {move.source for move in moves[known:]}


def _bad_parting(game: Game, met: list[Position], at: Position, after: Knight) -> Iterator[Slip]:
    """What the knight gave up between this decision and their next one."""
    gear, before = game.box.gear, at.knight

    def weapons(knight: Knight) -> list[Item]:
        return [item for item in knight.gear if gear[item.card].weapon and not item.broken]

    def aquatic(knight: Knight) -> bool:
        return any(gear[item.card].aquatic for item in weapons(knight))

    def guns(knight: Knight) -> set[str]:
        held = (gear[item.card] for item in weapons(knight))
        return {one.id for one in held if one.weapon.attack == "ranged" and one.weapon.ammo}

    if after.eliminated:
        return
    if weapons(before) and not weapons(after) and _was_avoidable(game, met, at, weapons):
        is_in_a_story = at.kind in ("choose", "read") and at.again(game, 0).display.in_story
        option = at.again(game, 0).decision.option(at.answer)
        hidden = is_in_a_story and not getattr(getattr(option, "choice", None), "cost", None)
        yield Slip("last weapon", at.step, at.answer, hidden)
    has_spare_water = "leave:water" in at.options and before.water > ENOUGH_WATER
    if has_spare_water and aquatic(before) and not aquatic(after):
        yield Slip("last Aquatic weapon", at.step, at.answer)
    if at.kind == "barter" and guns(after) - guns(before) and not after.supplies["ammo"]:
        yield Slip("all the Ammo", at.step, at.answer)


def _was_avoidable(
    game: Game, met: list[Position], at: Position, armed: Callable[[Knight], object]
) -> bool:
    """Whether other answers, since the last luck in this action, would have kept a weapon."""
    answers = {one.step: one.answer for one in met}
    for lot in range(PLAYOUTS):
        trial = at.again(game, lot)
        while trial.step == at.step or (trial.decision and trial.decision.kind == "pay"):
            answer = answers.get(trial.step)
            trial.choose(answer if answer in trial.decision.ids else "suggested")
        if armed(trial.state.knights[at.seat]):
            return False  # it was bad luck
    moves, step = at.checkpoint.moves[:], at.step
    while moves and moves.pop().source == ANSWER:
        step -= 1
    start = next(one for one in met if one.step == step)
    if start.answer.startswith("voyage:"):
        start = next(one for one in met if one.step == step + 1)  # the game is won by sailing

    def is_settled(trial: Game) -> bool:
        is_unarmed = trial.decision.kind != "pay" and not armed(trial.state.knights[at.seat])
        return is_unarmed or trial.decision.kind == "turn"

    for lot in range(PLAYOUTS):
        trial = start.again(game, lot)
        _play_on(trial, start.options[lot % len(start.options)], lot, is_settled)
        if trial.decision and armed(trial.state.knights[at.seat]):
            return True
    return False


def main(games: int = 40) -> None:
    for adventure, card in shipped_box().adventures.items():
        found, lost, tables = Counter(), 0, range(card.fewest_knights, card.most_knights + 1)
        for seed in range(games):
            game = Game(adventure, tables[seed % len(tables)], seed=seed)
            for slip in slips(game, played(game)):
                found["hidden" if slip.hidden else "foreseeable"] += 1
                print(f"  seed {seed}: {slip}")
            lost += game.outcome == "lost"
        print(
            f"{adventure}: {games} games, {lost} lost; slips: {dict(found) or 'none'}", flush=True
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
