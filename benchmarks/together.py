"""How much more a party wins for helping each other.

Run with `python -m benchmarks.together [GAMES [KNIGHTS]]`. It plays the same seeds of each
co-operative adventure twice: with the planner, and with one that never does anything for a partner.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import product

from wk import Game
from wk.bots import Planner
from wk.content import shipped_box
from wk.model import decisions
from wk.model.decisions import Decision
from wk.model.options import Option, PickRumour, Plain, Radio
from wk.simulation.measures import Share

FIRST_SEED = 700_000
KINDNESSES = ("helped", "joined", "cache-left", "radioed")


class Loner(Planner):
    """It never helps with a test, joins a fight, calls, leaves a cache or passes on a rumour."""

    def decide(self, decision: Decision) -> Option:
        if isinstance(decision, decisions.Help | decisions.Join):
            return Plain.DECLINE
        selfish = [
            one
            for one in decision.options
            if one is not Plain.CACHE
            and not isinstance(one, Radio)
            and not (isinstance(one, PickRumour) and one.listener != decision.seat)
        ]
        return super().decide(replace(decision, options=selfish or decision.options))


def play(adventure: str, seed: int, knights: int, bot: type[Planner]) -> Counter[str]:
    game = Game(adventure, knights, seed=seed)
    player = bot(game, seed)
    while game.decision:
        game.choose(player.decide(game.decision))
    kinds = (one.kind for one in game.journal if one.kind in KINDNESSES)
    return Counter([*kinds, game.outcome or ""])


def main(games: int = 100, knights: int = 2) -> None:
    adventures = [one.id for one in shipped_box().adventures.values() if not one.competitive]
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    with ProcessPoolExecutor() as pool:
        for bot in (Planner, Loner):
            won = 0
            for adventure in adventures:
                plans = zip(*product([adventure], seeds, [knights], [bot]), strict=True)
                total = sum(pool.map(play, *plans), Counter[str]())
                won += total["won"]
                deeds = ", ".join(f"{one} {total[one] / games:.1f}" for one in KINDNESSES)
                print(f"{bot.__name__:8}{adventure:20}{Share(total['won'], games)}; {deeds}")
            print(f"{bot.__name__:8}{'all':20}{Share(won, games * len(adventures))}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
