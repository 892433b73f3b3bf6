"""How each knight's builds fare, and what they put in the log.

Run with `python -m benchmarks.builds`. The planner plays two knights in each co-operative
adventure in turn. The first is made to follow one build, and both builds of a knight get the same
seeds. With `--free` nothing is forced, and the table shows which build the planner begins.
"""

import argparse
import gc
from collections import Counter
from dataclasses import dataclass, field
from statistics import median

from wk import Game
from wk.bots import Planner
from wk.content import shipped_box
from wk.model import decisions
from wk.model.options import Option

ADVENTURES = (
    "from-the-depths",
    "emerald-seas",
    "waltzing-matilda",
    "fire-of-doom",
    "the-great-chase",
)
ACTIONS = ("move", "voyage", "explore", "camp", "city")
LINES_SHOWN = 8


@dataclass
class Results:
    games: int = 0
    won: int = 0
    finished: list[float] = field(default_factory=list)
    """How far through each game the third step came, where it did."""
    deeds: Counter[str] = field(default_factory=Counter)
    """The first knight's actions and tactics."""
    lines: Counter[str] = field(default_factory=Counter)
    """The first knight's upgrades that the log shows at work."""
    begun: Counter[str] = field(default_factory=Counter)


def steps_of(knight: str, build: str) -> set[str]:
    upgrades = shipped_box().personal_upgrades.values()
    return {one.id for one in upgrades if (one.knight, one.build) == (knight, build)}


def play(knight: str, steps: set[str], seed: int, knights: int, results: Results) -> None:
    game = Game(ADVENTURES[seed % len(ADVENTURES)], knights, seed=seed)
    planner, rounds = Planner(game, seed), []
    while decision := game.decision:
        forced: list[Option] = []
        if isinstance(decision, decisions.DraftKnight):
            is_first = decision.seat == 0
            fitting = [one for one in decision.options if (one.target == knight) == is_first]
            forced = [fitting[seed % len(fitting)]]
        elif isinstance(decision, decisions.ChooseUpgrade) and decision.seat == 0:
            forced = [one for one in decision.options if one.target in steps]
        answer = forced[0] if forced else planner.decide(decision)
        if decision.seat == 0 and decision.kind == "turn" and answer.verb in ACTIONS:
            results.deeds[answer.verb] += 1
        if isinstance(decision, decisions.ChooseUpgrade) and forced:
            rounds.append(game.state.round)
        game.choose(answer)
    if steps and len(rounds) == len(steps):
        results.finished.append(rounds[-1] / game.state.round)
    record(game, results)


def record(game: Game, results: Results) -> None:
    held, personal = game.state.knights[0].upgrades, game.box.personal_upgrades
    results.games += 1
    results.won += game.outcome == "won"
    builds = (personal[one].build for one in held if one in personal)
    results.begun[next(builds, None) or "neither"] += 1
    for event in game.journal:
        if event.seat != 0:
            continue
        if event.kind == "ability" and event.data["card"] in personal:
            results.lines[event.data["card"]] += 1
        elif event.kind == "tactic":
            results.deeds[event.data["tactic"]] += 1


def per_game(counts: Counter[str], games: int) -> str:
    return ", ".join(f"{name} {n / games:.1f}" for name, n in counts.most_common(LINES_SHOWN))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheets", nargs="*", help="the knights to try; all by default")
    parser.add_argument("--games", type=int, default=100, help="for each row")
    parser.add_argument("--seed", type=int, default=500_000)
    parser.add_argument("--knights", type=int, default=2)
    parser.add_argument("--free", action="store_true", help="let the planner choose")
    arguments, box = parser.parse_args(), shipped_box()
    gc.freeze()
    for knight in arguments.sheets or box.knights:
        for build in [""] if arguments.free else [one.id for one in box.knights[knight].builds]:
            results, steps = Results(), steps_of(knight, build)
            for seed in range(arguments.seed, arguments.seed + arguments.games):
                play(knight, steps, seed, arguments.knights, results)
            games = results.games
            if arguments.free:
                print(f"{knight}: won {results.won} of {games}, began {dict(results.begun)}")
                continue
            print(f"{knight}, {build}: won {results.won} of {games}", end="")
            when = median(results.finished or [1])
            print(f"; finished the build in {len(results.finished)}, {when:.0%} of the way through")
            print(f"  did: {per_game(results.deeds, games)}")
            print(f"  log: {per_game(results.lines, games)}", flush=True)


if __name__ == "__main__":
    main()
