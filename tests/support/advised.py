"""Positions in which to ask the adviser, and its answer in words."""

from tests.support.playing import play
from wk import Game
from wk.bots.planner import advice
from wk.content import shipped_box
from wk.game import Checkpoint
from wk.situations.arrange import arrange
from wk.situations.position import Arrangement, Expectation, KnightPosition, Situation
from wk.text.voice import Voice
from wk.web.bot import reasons


def table_with(knight, *others, answers=(), **given):
    """First Crossing, at the start of the Trader's turn, and then after these answers."""
    trader = {"knight": "trader", "vehicle": "ute", "fuel": 3, "ammo": 3, "water": 4} | knight
    position = Arrangement(
        knights=tuple(KnightPosition(**one) for one in (trader, *others)), **given
    )
    state = arrange(shipped_box(), Situation("", position, Expectation()))
    game = Game.resume(Checkpoint(state, 0, 0, []))
    for answer in answers:
        game.choose(answer)
    return game


def follow(game, until):
    """Take the advice until the condition holds; the answers given."""
    return play(game, lambda game: advice(game).option.id, until)


def why(game, language="en"):
    return reasons.why(Voice(game.box, language), game, advice(game))
