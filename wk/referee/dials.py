"""One thing that can be set by hand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

YES, NO, NONE = "yes", "no", "none"


class Dial(NamedTuple):
    name: str
    now: str
    settings: Sequence[str]
    turn: Callable[[str], object]
    counts: bool = False
    """It is a number, and its settings are the numbers on either side."""


def counter(name: str, now: int, least: int, most: int, turn: Callable[[int], object]) -> Dial:
    near = [now - 1] * (now > least) + [now + 1] * (now < most)
    return Dial(name, str(now), [str(one) for one in near], lambda to: turn(int(to)), counts=True)


def switch(name: str, is_on: bool, turn: Callable[[bool], object]) -> Dial:
    return Dial(name, YES if is_on else NO, (NO, YES), lambda to: turn(to == YES))
