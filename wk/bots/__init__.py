"""Bots, which answer a game's decisions in the same way as people do."""

from collections.abc import Callable
from typing import Protocol

from wk.bots.planner import Planner
from wk.bots.random_bot import RandomBot
from wk.game import Game
from wk.model.decisions import Decision
from wk.model.options import Option


class Bot(Protocol):
    def decide(self, decision: Decision) -> Option: ...


BOTS: dict[str, Callable[[Game, int], Bot]] = {
    "random": lambda _game, seed: RandomBot(seed),
    "planner": Planner,
}
"""Each bot by its name. It is made from the game that it is to play and a seed of its own."""

__all__ = ["BOTS", "Bot", "Planner", "RandomBot"]
