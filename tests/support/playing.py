"""Getting a game to the point that a test is about."""

from dataclasses import replace
from itertools import product
from pathlib import Path

from tests.support.courier import courier
from wk import Game, saves
from wk.bots import RandomBot
from wk.content import shipped_box
from wk.model.terms import Difficulty
from wk.simulation import every_count

ROOT = Path(__file__).parents[2]
AWKWARD_NAME = '<b>"Żółć" {0} %s / 🦘'


def every_mode(setup):
    """The adventure at each player count and difficulty, with water and without."""
    box = shipped_box()
    waters = (True,) if box.adventures[setup.adventure].needs_water else (True, False)
    return [
        replace(table, difficulty=difficulty, water=water)
        for difficulty, water, table in product(Difficulty, waters, every_count(setup, box))
    ]


def at_random(seed):
    bot = RandomBot(seed)
    return lambda game: bot.decide(game.decision).id


def play(game, player=courier, until=lambda game: False, give=Game.choose):
    """Play on until the condition holds or the game ends; the answers given.

    With `give=clicks.click` they are the clicks that play the same game on the page.
    """
    answers = []
    while game.decision and not until(game):
        answers.append(player(game))
        give(game, answers[-1])
    return answers


def first_game_to_reach(until, player=courier, give=Game.choose, **settings):
    """The game with the lowest seed that reaches the condition, and the answers that lead there."""
    for seed in range(200):
        game = Game(seed=seed, quick=True, **settings)
        answers = play(game, player, until, give)
        if game.decision:
            return game, answers
    raise AssertionError("no game got there")


def deciding(kind):
    return lambda game: game.decision.kind == kind


def in_mid_fight(game):
    return game.decision.kind == "roll" and game.scene.fight is not None


def everything(game):
    """All that a player could tell two games apart by."""
    decision = game.decision and (game.decision.kind, game.decision.seat, game.decision.ids)
    dice = [[die.face for die in roll.dice] for roll in game.display.rolls]
    news = game.journal[game.news_from :]
    return saves.canonical(game.state), game.step, decision, dice, game.journal[:], news
