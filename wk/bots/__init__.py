"""Players that are programs. They answer through the same door as people."""

from collections.abc import Callable
from typing import Protocol

from wk.bots.random_bot import RandomBot
from wk.model.decisions import Decision, Option


class Bot(Protocol):
    def decide(self, decision: Decision) -> Option: ...


BOTS: dict[str, Callable[[int], Bot]] = {"random": RandomBot}
"""By name; each is made from a seed."""

__all__ = ["BOTS", "Bot", "RandomBot"]
