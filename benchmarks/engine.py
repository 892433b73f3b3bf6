"""Random play on one core, against catanatron's in the same run; and whether it stays flat.

pip install '.[bench]'
python -m benchmarks.engine
"""

import gc
import platform
import resource
import sys
from collections.abc import Callable, Iterator
from itertools import count
from statistics import fmean
from time import process_time

from catanatron import Color, RandomPlayer
from catanatron import Game as Catan

from wk import simulation
from wk.content import shipped_box
from wk.model.state import Setup

ROUNDS = 100
SECONDS_A_ROUND = 0.1


def our_games(adventure: str, bot: str = "random") -> Iterator[int]:
    """Each game's decisions that had a real choice, at each number of knights in turn."""
    tables = simulation.every_count(Setup(adventure), shipped_box())
    for seed in count():
        setup = Setup(adventure, tables[seed % len(tables)].players, seed=seed)
        yield simulation.play(simulation.Plan(setup, bot)).decisions


def catan_games(*, forced_too: bool) -> Iterator[int]:
    for seed in count(1):
        game, decisions = Catan([RandomPlayer(colour) for colour in Color], seed=seed), 0
        while game.winning_color() is None and game.state.num_turns < 1000:
            decisions += forced_too or len(game.state.playable_actions) > 1
            game.play_tick()
        yield decisions


def rate(games: Iterator[int], is_enough: Callable[[int, float], bool]) -> float:
    began, played, decisions = process_time(), 0, 0
    while not is_enough(played, process_time() - began):
        played, decisions = played + 1, decisions + next(games)
    return decisions / (process_time() - began)


def compare() -> None:
    """The contestants take turns, so that a busy moment falls on all alike."""
    contestants = {
        "catanatron, real choices": catan_games(forced_too=False),
        "catanatron, forced moves too": catan_games(forced_too=True),
        **{name: our_games(name) for name in shipped_box().adventures},
        "first-crossing, the planner": our_games("first-crossing", "planner"),
    }
    rates: dict[str, list[float]] = {name: [] for name in contestants}
    for _ in range(ROUNDS):
        for name, games in contestants.items():
            rates[name].append(rate(games, lambda _, seconds: seconds >= SECONDS_A_ROUND))
    real, every, *_ = map(fmean, rates.values())
    print("| Play | Decisions a second | × real choices | × all moves |\n|---|--:|--:|--:|")
    for name, found in rates.items():
        speed = fmean(found)
        print(f"| {name} | {speed:,.0f} | {speed / real:.2f} | {speed / every:.2f} |")


def flatness() -> None:
    simulation.box_with(())  # loading the content is no part of the first games
    games, found = our_games("first-crossing"), []
    for _ in range(10):
        speed = rate(games, lambda played, _: played == 100)
        gc.collect()
        found.append((1 / speed, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss))
    (first_cost, first_memory), (last_cost, last_memory) = found[0], found[-1]
    print(f"Games 901-1,000 against 1-100: cost a decision {last_cost / first_cost:.2f}×, ", end="")
    print(f"peak memory {last_memory / first_memory:.2f}×\n")


if __name__ == "__main__":
    print(f"{platform.python_implementation()} {sys.version.split()[0]}, {platform.machine()}\n")
    flatness()
    compare()
