"""How a guided game goes for a player who always takes the guide's option.

Run with `python benchmarks/guide.py`.
"""

from wk import Game
from wk.bots.planner import advice
from wk.web.learn.guide import ADVENTURE, DIFFICULTY, OPTIONS

GAMES = 100


def main() -> None:
    won, answers = 0, []
    for seed in range(GAMES):
        game = Game(ADVENTURE, seed=seed, difficulty=DIFFICULTY, options=OPTIONS, quick=True)
        ashore, clicks = True, 0
        while game.decision:
            clicks += game.decision.kind != "pay" or game.decision.owed == game.decision.price
            game.choose(advice(game).option)
            if ashore and any(event.kind == "sailed" for event in game.journal):
                ashore = False
                answers.append(clicks)
        won += game.outcome == "won"
    print(f"{len(answers)} of {GAMES} sailed, after {min(answers)} to {max(answers)} clicks")
    print(f"{won} won")


if __name__ == "__main__":
    main()
