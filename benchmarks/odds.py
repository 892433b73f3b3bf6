"""What the odds of every option cost for one decision, beside one answer of the engine.

Run with `python benchmarks/odds.py`.
"""

import gc
from collections import defaultdict
from statistics import mean, quantiles
from time import process_time

from wk import Game, odds
from wk.bots import RandomBot
from wk.content import shipped_box

GAMES = 60
RECKONERS = {"ship": odds.charter, "weapons": odds.weapons} | dict.fromkeys(
    ("test", "roll", "push", "parley", "choose"), odds.test
)


def main() -> None:
    costs: dict[str, list[float]] = defaultdict(list)
    answers = []
    shipped_box()
    gc.freeze()  # as the page does, or sweeps of the content would be timed too
    for seed in range(GAMES):
        game, bot = Game(players=4, seed=seed, quick=True), RandomBot(seed)
        while decision := game.decision:
            if reckon := RECKONERS.get(decision.kind):
                start = process_time()
                for option in decision.options:
                    reckon(game, option)
                costs[decision.kind].append(process_time() - start)
            choice, start = bot.decide(decision), process_time()
            game.choose(choice)
            answers.append(process_time() - start)
    answer = mean(answers)
    print(f"one answer: {answer * 1000:.2f} ms")
    for kind, times in sorted(costs.items()):
        slow = quantiles(times, n=20)[-1]
        cost = f"mean {mean(times) / answer:3.0f} answers, p95 {slow / answer:3.0f}"
        print(f"{kind:8} {cost} ({slow * 1000:.1f} ms, of {len(times)})")


if __name__ == "__main__":
    main()
