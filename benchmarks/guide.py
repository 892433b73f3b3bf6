"""How a guided game goes for a player who always takes the guide's option.

Run with `python benchmarks/guide.py`.
"""

from wk import Game, clicks
from wk.web.learn import lessons
from wk.web.learn.guide import ADVENTURE, DIFFICULTY, OPTIONS

GAMES = 100


def main() -> None:
    won, to_sea = 0, []
    for seed in range(GAMES):
        game = Game(ADVENTURE, seed=seed, difficulty=DIFFICULTY, options=OPTIONS, quick=True)
        ashore, made = True, 0
        while game.decision:
            made += 1
            clicks.click(game, lessons.advice(game).button)
            if ashore and any(event.kind == "sailed" for event in game.journal):
                ashore = False
                to_sea.append(made)
        won += game.outcome == "won"
    print(f"{len(to_sea)} of {GAMES} sailed, after {min(to_sea)} to {max(to_sea)} clicks")
    print(f"{won} won")


if __name__ == "__main__":
    main()
