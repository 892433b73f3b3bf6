"""The log says what happened, in the cases where an event's usual line wouldn't."""

from dataclasses import replace

import pytest

from wk.game import Checkpoint, Game
from wk.model.events import Harmed
from wk.model.keywords import Harm
from wk.situations import read_cases
from wk.situations.arrange import arrange
from wk.situations.runner import Script
from wk.text.log import describe
from wk.text.voice import Voice

CONTENT = """
content:
  sea:
    - {id: rocks, event: [breach: 9]}
    - {id: calm, event: [lose-time: 5]}
    - {id: blow, event: [wounds: 5]}
  wasteland:
    - id: ogre
      name: {en: Ogre, pl: Ogr}
      deck: highway-desert
      enemy: {type: beast, health: 9, attack: melee, dice: [white], boss: true}
situations:
"""
SAIL = "voyage:sydney ship:cutter continue"
SAILOR = "fuel: 2, water: 1"


def at_sea(card, knight="", table=""):
    given = f"{{{table} knights: [{{{SAILOR}, {knight}}}]}}"
    return f"given: {given}, chance: {{sea-die: [6], sea: [{card}], injury: [blank]}}"


@pytest.mark.parametrize(
    ("position", "answers", "line"),
    [
        (at_sea("blank"), f"{SAIL} continue", "The Cutter goes back on top of the ship deck."),
        (at_sea("rocks"), SAIL, "The Cutter takes 4 breaches."),
        (at_sea("blow", "wounds: 6"), SAIL, "Ada takes 2 wounds."),
        (at_sea("calm", table="time-left: 3,"), SAIL, "The party loses 2 rounds, and has 1 left."),
        (
            "given: {knights: [{space: f10, wounds: 7}]}, chance: {injury: [blank]}",
            "move:i10",
            "Ada comes to a halt on the Nullarbor.",
        ),
        (
            "given: {knights: [{}]},"
            " chance: {highway-desert: [ogre], dice: [2, 2], enemy-dice: [0]}",
            "move:m12 fight:none tactic:run continue end-turn move:melbourne end-turn move:m12",
            "Ada finds an enemy waiting: Ogre.",
        ),
        ("given: {knights: [{vehicle: ambulance}]}", "camp", "No effect this time: Ambulance."),
        (
            "given: {markers: {m12: [spring]}, knights: [{space: m12, radiation: 1}]}",
            "camp",
            "An ability takes effect: Spring.",
        ),
    ],
)
def test_a_line_tells_what_happened(tmp_path, position, answers, line):
    path = tmp_path / "log.yaml"
    path.write_text(f"{CONTENT}  - {{name: Log, rules: [L3], {position}, expect: {{round: 1}}}}")
    (case,) = read_cases(path)
    state = arrange(case.box, case.situation)
    state.setup = replace(state.setup, players=("Ada",))
    game = Game.resume(Checkpoint(state, 0, 0, []), box=case.box, fate=Script(case.situation))
    for answer in answers.split():
        game.choose(answer)
    assert line in [describe(Voice(case.box, "en"), game.state, one) for one in game.journal]


def test_a_stored_harm_that_has_no_amount_doesnt_crash_the_log():
    game = Game(quick=True)
    line = describe(Voice(game.box, "en"), game.state, Harmed(Harm.LOST, 1, seat=0))
    assert "can't describe" in line
