"""Seeded games of random answers, corrections among them."""

import json
from collections import Counter

import pytest

from tests.support.refereeing import play, seated, wander
from wk import saves
from wk.model.state import CUTTER

SHIP_CARDS, WATER_MARKERS = 10, 12


@pytest.mark.rules("S6", "W1")
def test_ships_and_water_markers_are_conserved():
    happened = Counter()
    for seed in range(28):
        for game in wander(seed, 400):
            state, harbour = game.state, game.state.harbour
            if not state.round:
                continue
            water = [state.water_pool, *(knight.water for knight in state.knights)]
            assert min(water) >= 0
            assert sum(water) == WATER_MARKERS * state.setup.water
            afloat = [one for one in (*harbour.quay, *(k.ship for k in state.knights)) if one]
            cards = [ship.card for ship in afloat] + harbour.sunk
            assert harbour.cutters >= 0
            assert len(cards) + harbour.cutters == SHIP_CARDS
            faces = [card for card in cards if card != CUTTER] + harbour.unturned
            assert sorted(faces) == sorted(game.box.ships)
            assert all(ship.breaches < game.table.ship_card(ship).hull for ship in afloat)
        happened.update(event.kind for event in game.journal)
    met = ["sunk", "lost", "severe", "eliminated", "ship-returned", "claimed", "corrected"]
    assert all(happened[kind] for kind in met), happened


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_save_resumes_at_every_decision_and_undo_retraces_them(seed):
    def position(game):
        return saves.canonical(game.state), game.decision.ids

    positions = []
    for game in wander(seed, 120):
        positions.append(position(game))
        loaded = saves.loads(saves.dumps(game))
        assert (loaded.replayed, position(loaded)) == (True, positions[-1])
        assert loaded.values == game.values
    for earlier in reversed(positions):
        game.undo()
        assert position(game) == earlier
    assert not game.can_undo


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda state: state.update(water_pool=11), "water markers"),
        (lambda state: state["harbour"].update(cutters=3), "ships"),
        (lambda state: state.update(phase="turn-start"), "step"),
        (lambda state: state["setup"].update(options=["ship raft light 0 0 0 0"]), "hull"),
        (lambda state: state["knights"][0].update(space=""), "nowhere"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(damage, cause):
    save = json.loads(saves.dumps(play(seated("light sydney"), "market")))
    damage(save["state"])
    with pytest.raises(saves.BadSave, match=cause):
        saves.loads(json.dumps(save))
