"""Playing an adventure from set-up to a chosen ending: the planner, with a hand on its elbow."""

from dataclasses import replace
from random import Random

from tests.saves.released import SAVES
from wk import Game, saves
from wk.bots import Planner
from wk.model.terms import BOTCH

SEEDS = range(12)


def successes(face):
    return -1 if face == BOTCH else int(face)


def good_luck(chance):
    """The knights' dice fall best, the enemy's worst, and the sea never breaches."""
    if chance.source in ("dice", "enemy-dice"):
        return (max if chance.source == "dice" else min)(chance.outcomes, key=successes)
    return "6" if chance.source == "sea-die" else None


def bad_luck(chance):
    if chance.source in ("dice", "enemy-dice"):
        return (min if chance.source == "dice" else max)(chance.outcomes, key=successes)
    return "1" if chance.source == "sea-die" else None


def idle(game):
    """For `steer`: the knights sit still."""
    return "end-turn" if "end-turn" in game.decision.ids else None


def reckless(game):
    """For `steer`: they wander, sail when they can, and never rest."""
    if game.decision.kind != "turn":
        return None
    journeys = [one for one in game.decision.ids if one.startswith(("voyage:", "move:", "explore"))]
    return Random(game.step).choice(journeys or ["end-turn"])


def played(adventure, *, prefer=(), avoid=(), steer=None, fate=good_luck, until=None, **settings):
    """One game. Options in `prefer` are taken whenever offered, and those in `avoid` never.

    `steer(game)` may name an option first, and `until(game)` stops play early.
    """
    game = Game(adventure, fate=fate, **{"quick": True, **settings})
    bot = Planner(game)
    while (decision := game.decision) and not (until and until(game)):
        allowed = tuple(one for one in decision.options if one.id not in avoid)
        wanted = (steer and steer(game)) or next(
            (one for one in prefer if one in decision.ids), None
        )
        game.choose(wanted or bot.decide(replace(decision, options=allowed or decision.options)))
    return game


def finished_with_good_luck(save):
    """A released save, played to its end by the planner."""
    game = Game.resume(saves.loads(SAVES[save]).checkpoint, fate=good_luck)
    bot = Planner(game)
    while game.decision:
        game.choose(bot.decide(game.decision))
    return game


def reach(adventure, ending, **how):
    """The first game, by seed, that `played` brings to this ending."""
    endings = []
    for seed in SEEDS:
        game = played(adventure, seed=seed, **how)
        if game.state.ending == ending:
            return game
        endings.append(game.state.ending)
    raise AssertionError(f"'{ending}' was never reached; the games ended in {endings}")
