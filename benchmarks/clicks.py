"""How many of a quick game's stops offer only one way on, with and without a click's folding.

Run with `python benchmarks/clicks.py`.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from wk import Game, clicks
from wk.bots import RandomBot
from wk.content import shipped_box
from wk.model.decisions import Decision
from wk.model.events import TurnBegan
from wk.web.learn.guide import ADVENTURE, OPTIONS

QUICK_STARTS, OF_EACH_OTHER = 100, 5
Player = Callable[[Decision], str]


def any_button(seed: int) -> Player:
    whims = Random(seed)
    return lambda decision: whims.choice(decision.ids)


def random_bot(seed: int) -> Player:
    bot = RandomBot(seed)
    return lambda decision: bot.decide(decision).id


def quick_starts() -> Iterator[Game]:
    for seed in range(QUICK_STARTS):
        yield Game(ADVENTURE, seed=seed, quick=True, options=OPTIONS)


def other_adventures() -> Iterator[Game]:
    for adventure in shipped_box().adventures.keys() - {ADVENTURE}:
        for seed in range(OF_EACH_OTHER):
            yield Game(adventure, 2, seed=seed, quick=True)


def measure(
    games: Iterator[Game], player: Callable[[int], Player], give: Callable[[Game, str], None]
) -> str:
    stops, turns, one_way = 0, 0, Counter[str]()
    for game in games:
        choose = player(game.state.setup.seed)
        while decision := game.decision:
            stops += 1
            one_way[decision.kind] += len(decision.options) == 1
            give(game, choose(decision))
        turns += sum(isinstance(one, TurnBegan) for one in game.journal)
    kinds = ", ".join(f"{kind} {count / stops:.1%}" for kind, count in one_way.most_common(3))
    share = one_way.total() / stops
    return f"{share:.1%} of {stops} stops ({kinds}); {stops / turns:.1f} clicks a turn"


def main() -> None:
    for games in (quick_starts, other_adventures):
        for player in (any_button, random_bot):
            print(f"{games.__name__}, {player.__name__}".replace("_", " "))
            print("  every answer:", measure(games(), player, Game.choose))
            print("  on the page: ", measure(games(), player, clicks.click))


if __name__ == "__main__":
    main()
