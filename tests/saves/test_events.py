"""A stored event comes back as its type, or else just as it was stored."""

import json

import pytest

from wk import Game, saves
from wk.model import events
from wk.model.haul import Haul
from wk.model.keywords import Harm
from wk.saves.events import read_event
from wk.saves.file import sealed
from wk.text.log import describe
from wk.text.voice import Voice

STORED = [
    ("camped", {}, events.Camped()),
    ("harmed", {"harm": "radiation", "n": 2}, events.Harmed(Harm.RADIATION, 2)),
    ("time", {"by": -1, "n": 7}, events.TimeChanged(by=-1, n=7)),
    ("round", {"n": 3}, events.RoundBegan(3)),
    ("plot", {"task": "tow", "action": "hitch"}, events.PlotActionTaken("hitch", task="tow")),
    (
        "traded",
        {"to": 1, "fuel": 2, "gear": ["knife"]},
        events.Traded(Haul(2, gear=["knife"]), 1),
    ),
]
SENSELESS = [
    ("boarded", {"ship": "raft"}),
    ("harmed", {"harm": "radiation"}),
    ("harmed", {"harm": "gloom", "n": 1}),
    ("paid", {"fuel": "two"}),
    ("camped", {"cosy": True}),
]


@pytest.mark.parametrize(("kind", "data", "event"), STORED)
def test_a_stored_event_is_read_as_its_type(kind, data, event):
    read = read_event(kind, None, "", data)
    assert (type(read), vars(read)) == (type(event), vars(event))
    assert (event.kind, event.data) == (kind, data)


@pytest.mark.parametrize(("kind", "data"), SENSELESS)
def test_an_event_that_makes_no_sense_is_kept_and_the_game_opens(kind, data):
    game = Game(quick=True)
    game.choose("continue")
    save, row = json.loads(saves.dumps(game)), [kind, 0, "L1", data]
    save["history"][0]["events"].insert(0, row)
    opened = saves.loads(sealed(save))
    assert "can't describe" in describe(Voice(game.box, "en"), opened.state, opened.journal[0])
    assert json.loads(saves.dumps(opened))["history"][0]["events"][0] == row
