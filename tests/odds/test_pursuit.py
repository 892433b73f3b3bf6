"""Where hostile figures go next, against where they then go."""

import pytest

from tests.support.playing import at_random, deciding, first_game_to_reach, play
from wk import Game, saves
from wk.model import events
from wk.odds.pursuit import courses
from wk.rules.adventure import tracks


def first_moves(happened):
    """By figure, where it first came to rest. Moves that follow each other count as one."""
    ends, lifted = {}, set()
    for event in happened:
        if isinstance(event, events.FigureMoved) and event.card not in lifted:
            ends[event.card] = event.space
        elif isinstance(event, events.FigurePut | events.FigureRemoved):
            if isinstance(event, events.FigurePut) and event.card not in lifted:
                ends.setdefault(event.card, event.space)
            lifted.add(event.card)
    return ends


@pytest.mark.parametrize(
    "adventure", ["emerald-seas", "from-the-depths", "the-great-chase", "waltzing-matilda"]
)
def test_a_figure_goes_where_its_arrow_points_and_none_walks_without_one(adventure):
    foreseen = 0
    for seed in range(4):
        game, player = Game(adventure, 2, seed=seed, quick=True), at_random(seed)
        while game.decision:
            if game.decision.kind != "turn" or game.state.turn.seat != 1:
                game.choose(player(game))
                continue
            before, standing = courses(game.box, game.state), game.state.figures.copy()
            game.choose("end-turn")
            news = game.journal[game.news_from :]
            ends = first_moves(news)
            for figure, course in before.items():
                if course.rounds == 1 and figure in ends:
                    assert ends[figure] in course.ends, (seed, game.step, figure)
                    foreseen += 1
            walked = {one.card for one in news if isinstance(one, events.FigureMoved)}
            hostile = {one for one in walked & standing.keys() if game.box.figures[one].hostile}
            assert hostile <= before.keys(), (seed, game.step)
    assert foreseen > 5


def test_the_kraken_heads_for_the_dead_fish_in_the_round_that_fills_its_grip():
    game, _ = first_game_to_reach(deciding("turn"), at_random(0), adventure="from-the-depths")
    state, before = game.state, saves.canonical(game.state)
    course = courses(game.box, state)["depths-kraken"]
    assert saves.canonical(state) == before
    grip = tracks.count(game.table, state.knights[0], "depths-hunger")
    to_fill = tracks.goal(game.table, "depths-hunger") - grip
    assert course == (state.figures["depths-kraken"], (state.figures["depths-omen"],), to_fill)
    assert to_fill > 1


def test_every_way_that_is_as_short_is_shown():
    game = Game("emerald-seas", quick=True)
    play(game, at_random(0), deciding("turn"))
    hexes, state = game.box.land.hexes, game.state
    state.figures.update({"emerald-barefoot": "e5", "emerald-train": "e9"})
    nearer = [one for one in hexes["e5"].neighbours if hexes[one].distance(hexes["e9"]) == 3]
    assert len(nearer) == 2
    assert courses(game.box, state)["emerald-barefoot"].ends == tuple(sorted(nearer))
