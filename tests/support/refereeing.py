"""Refereed games for tests, on values of their own, so that tuning ours breaks nothing."""

import random

from wk.model.terms import Difficulty, Weight
from wk.referee import RefereeGame, Seat, Values

PRINTED = Values.read(
    [
        "ship cutter medium 3 2 0 0",
        "ship raft light 2 0 1 2",
        "ship speedboat light 3 1 -2 0",
        "ship trawler medium 4 2 0 1",
        "ship barge heavy 5 1 1 0",
        "ship ferry heavy 4 3 0 0",
        "route melbourne tasmania sea-die water",
        "route melbourne sydney water",
        "route sydney new-zealand sea-die sea-die water water hindrance",
        "route darwin perth radiation contamination threat sea-die",
    ]
)


def play(game, answers):
    for answer in answers.split():
        game.choose(answer)
    return game


def seated(*seats, quay="trawler", **settings):
    """Round 1, with each seat given as "class place" and the quay's ships entered."""
    chairs = [Seat("", Weight(seat.split()[0]), seat.split()[1]) for seat in seats]
    game = RefereeGame(chairs, PRINTED, **settings)
    return play(game, " ".join(f"enter:{ship}" for ship in quay.split()) + " continue")


def quay(game):
    return [ship and (ship.card, ship.breaches) for ship in game.state.harbour.quay]


def wander(seed, answers):
    """A game of random settings after each of its random answers, verbs being equally likely."""
    chance = random.Random(seed)
    places = ["sydney", "perth", "melbourne", "tasmania", "inland"]
    seats = [
        Seat("", chance.choice(list(Weight)), chance.choice(places)) for _ in range(seed % 4 + 1)
    ]
    levels = ["very-easy", "easy", "normal", "hard", "very-hard"]
    game = RefereeGame(
        seats,
        PRINTED if seed % 3 else None,
        difficulty=Difficulty(levels[seed % 5]),
        water=seed % 7 != 6,
        seed=seed,
    )
    for _ in range(answers):
        yield game
        verbs = sorted({option.verb for option in game.decision.options})
        verb = chance.choices(verbs, [WEIGHTS.get(one, 1) for one in verbs])[0]
        game.choose(chance.choice([one for one in game.decision.options if one.verb == verb]))


WEIGHTS = {"voyage": 6, "done": 4, "continue": 4, "set": 12, "breach": 3, "eliminated": 0.1}
