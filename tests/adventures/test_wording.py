"""Goals and labels fit the mode that is played, and the state that it is in."""

import pytest

from tests.adventures.reaching import bad_luck, idle, played
from wk.content import shipped_box
from wk.model.state import Ship
from wk.rules.adventure import plots
from wk.rules.core.conditions import spaces_where
from wk.text.log import describe
from wk.text.voice import Voice
from wk.web.adventure import progress
from wk.web.parts.markup import join
from wk.web.table.view import View

CHASE, MATILDA, DEPTHS = "the-great-chase", "waltzing-matilda", "from-the-depths"


def begun(adventure, players=1, water=True, **options):
    def stop(game):
        return game.decision.kind == "turn"

    return played(adventure, players=players, water=water, options=options, until=stop)


def shown(game):
    view = View(game, Voice(game.box, "en"))
    return f"{progress.goal(view)} {join(progress.progress(view))}"


@pytest.mark.parametrize(
    ("mode", "words"), [("clock", "Send help"), ("race", "points are counted")]
)
def test_a_knight_who_is_home_helps_a_team_and_waits_in_a_race(mode, words):
    game = begun(CHASE, 2, mode=mode)
    game.state.knights[0].deeds.append("chase-finished")
    assert words in shown(game)


@pytest.mark.parametrize("mode", ["clock", "race"])
def test_a_rival_who_is_home_makes_the_round_the_last(mode):
    game = begun(CHASE, 2, mode=mode)
    game.state.tracks["chase-home"] = 1
    assert ("this round is the last" in shown(game)) == (mode == "race")


@pytest.mark.parametrize("mode", ["clock", "race"])
def test_writs_add_up_to_a_court_order_only_against_the_clock(mode):
    how = {"steer": idle, "fate": bad_luck, "prefer": ["choose:unbolt", "choose:talk"]}
    game = played(CHASE, players=2, options={"mode": mode}, **how)
    log = " ".join(describe(Voice(game.box, "en"), game.state, one) for one in game.journal)
    assert "gains 1 writ" in log
    assert ("court order" in log) == (mode == "clock")


@pytest.mark.parametrize("law", ["wanted", "sundowner", "bushranger"])
def test_a_fatter_swag_is_urged_only_where_it_earns_more(law):
    game = begun(MATILDA, law=law)
    game.state.knights[0].tracks["matilda-swag"] = 4
    assert ("risk it for 7" in shown(game)) == (law != "sundowner")
    game.state.knights[0].tracks["matilda-swag"] = 7
    assert "Your swag is bursting" in shown(game)


@pytest.mark.parametrize(("taken", "left"), [("pump", "turbine"), ("turbine", "pump")])
def test_only_the_part_that_still_lies_out_there_is_asked_for(taken, left):
    game = begun("fire-of-doom")
    assert "Fetch the pump and the turbine." in shown(game)
    del game.state.figures[f"doom-{taken}"]
    assert f"Fetch the {left}, with" in shown(game)


@pytest.mark.parametrize(
    ("deeds", "open_port", "shut_in"),
    [([], "hang out the bell", "No port is open"), (["depths-bell"], "Sail the", "no open route")],
)
def test_with_no_port_open_the_goal_is_to_cut_a_route(deeds, open_port, shut_in):
    game = begun(DEPTHS)
    state = game.state
    state.round, state.deeds = 15, ["depths-launched", "depths-call", *deeds]
    state.harbour.quay.append(Ship("depths-tug"))
    del state.figures["depths-wreckers"]
    ruins = "perth", "adelaide", "melbourne", "sydney", "cairns"
    state.markers = {port: ["depths-ruin"] for port in ruins}
    state.blocks = {"darwin-trash-city": "depths-tentacle"}
    assert open_port in shown(game)
    state.blocks["darwin-new-guinea"] = "depths-tentacle"
    assert shut_in in shown(game)
    assert open_port not in shown(game)
    (main,) = (one for one in plots.objectives(game.table, state.knights[0]) if not one.side)
    assert spaces_where(game.table, state.knights[0], main.places) == ["darwin"]


def test_nobody_is_sent_for_cargo_or_an_audience_when_none_is_left():
    game = begun("crown-of-australia", 2)
    assert "Load cargo" in shown(game)
    assert "audience" in shown(game)
    game.state.tracks |= {f"crown-lots@{place}": 1 for place in game.box.destinations}
    game.state.knights[0].tracks |= {f"crown-heard@{place}": 1 for place in game.box.towns}
    assert "sold out" in shown(game)
    assert "audience" not in shown(game)


@pytest.mark.parametrize("name", shipped_box().adventures)
def test_a_knight_always_has_a_goal(name):
    def check(game):
        if game.decision.kind == "turn":
            knight = game.state.knights[game.decision.seat]
            assert not all(one.side for one in plots.objectives(game.table, knight))

    assert played(name, players=4, fate=None, steer=check).outcome


@pytest.mark.rules("M3")
@pytest.mark.parametrize("water", [True, False])
def test_knights_are_sent_for_water_only_in_a_game_that_has_it(water):
    game = begun("emerald-seas", water=water)
    game.state.tracks["emerald-tanks"] = 1
    game.state.knights[0].supplies["water"] = 0
    assert "The tanks are low" in shown(game)
    assert ("Bring 2 water" in shown(game)) == ("free water" in shown(game)) == water
    game = begun("crown-of-australia", 2, water=water)
    game.state.tasks = ["crown-font"]
    assert ("Bring 4 water" if water else "fill the font") in shown(game)
