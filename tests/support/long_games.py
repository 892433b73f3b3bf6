"""Games of any length: First Crossing with no goal, and knights who are hard to put out."""

from dataclasses import replace
from functools import cache
from random import Random

from tests.support.courier import courier
from tests.support.playing import at_random
from wk import Game
from wk.content import shipped_box


@cache
def endless_box():
    box = shipped_box()
    adventure = box.adventures["first-crossing"]
    return replace(
        box,
        adventures=box.adventures | {adventure.id: replace(adventure, goals=(), rounds=(1000,))},
        knights={name: replace(one, resistance=99) for name, one in box.knights.items()},
    )


def long_game(seed, rounds, after_each=lambda game: None, knights=4):
    game = Game(players=knights, seed=seed, quick=True, box=endless_box())
    game.keep_every_checkpoint()
    whims, stray = Random(seed), at_random(seed)
    while game.decision and game.state.round <= rounds:
        game.choose(stray(game) if whims.random() < 0.3 else courier(game))
        after_each(game)
    return game
