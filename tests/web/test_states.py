"""A knight's states stay on show as chips, and each says what it does and how it ends."""

import pytest

from tests.support.markup import Parsed
from tests.support.pages import words
from tests.support.siege import at_the_table, siege
from wk.web import page

STATES = {
    "Lost": ({"lost_in_round": 1}, "1 water"),
    "Unconscious": ({"unconscious": True}, "coming round"),
    "Wreck": ({"damage": 9}, "Speed 2"),
    "Dehydration": ({"dehydration": "desperation"}, "Drinking 1 water ends it"),
    "Severe Dehydration": ({"dehydration": "desperation", "severe": True}, "1 wound"),
    "On the radio": ({"guided": True}, "third action"),
    "Radiation": ({"radiation": 1}, "Meds"),
    "Just landed": ({"voyage_token": True}, "can't trade"),
}


def chips(app):
    arguments = Parsed(page.regions(app)["sheets"]).values("data-argument")
    return [one for one in arguments if one.endswith(":") or one.startswith("injury:")]


@pytest.mark.parametrize("name", STATES)
def test_a_state_has_a_chip_that_explains_it(name):
    app, (changes, fact) = at_the_table(siege()), STATES[name]
    assert chips(app) == []
    vars(app.game.state.knights[1]).update(changes)
    (chip,) = chips(app)
    assert name in words(app, "sheets")
    app.command("learn.state", chip)
    assert words(app, "dialog").startswith(name)
    assert fact in words(app, "dialog")


def test_an_injurys_chip_opens_its_card_and_its_cure():
    app = at_the_table(siege())
    injury = next(iter(app.game.box.injuries.values()))
    app.game.state.knights[0].injuries.append(injury.id)
    app.command("learn.state", *chips(app))
    assert injury.name.en in words(app, "dialog")
    assert "Quack" in words(app, "dialog")


def test_an_unknown_state_opens_nothing():
    app = at_the_table(siege())
    app.command("learn.state", "<gloom>:")
    assert words(app, "dialog") == ""
