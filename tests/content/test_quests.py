"""Every knight's quest can be played to each of its endings, a scene in each of three games."""

import re

import pytest

from tests.support.playing import ROOT
from wk.content import shipped_box
from wk.content.faults import ContentError
from wk.content.loader import extend_box
from wk.content.located import read_text
from wk.game import Checkpoint, Game
from wk.rules.land import places
from wk.situations.arrange import arrange
from wk.situations.position import Arrangement, Expectation, KnightPosition, Situation

BOX = shipped_box()


def new_game(sheet, deeds, space="melbourne"):
    """Round 6 of a game that knows nothing of the quest but the deeds, as a new chapter does."""
    knight = KnightPosition(knight=sheet, vehicle="ute", space=space, deeds=tuple(deeds))
    situation = Situation("", Arrangement((knight,), round=6), Expectation())
    situation.side_trips = tuple(one.id for one in BOX.quests[sheet])
    return Checkpoint(arrange(BOX, situation), 0, 0, [])


def played(start, pick):
    game = Game.resume(start, box=BOX)
    while game.decision.kind != "turn":
        game.choose(game.decision.options[pick if game.decision.kind == "choose" else 0])
    return game


def scenes_told(game):
    return [one.card for one in game.journal if one.kind == "encounter"]


def through_the_quest(sheet, pick):
    game = played(new_game(sheet, ()), pick)
    told = scenes_told(game)
    for _ in range(2):
        deeds = game.state.knights[0].deeds
        ((scene, space),) = played(new_game(sheet, deeds), pick).state.rumours.items()
        start = new_game(sheet, deeds, space)
        start.state.rumours[scene] = space
        game = played(start, pick)
        told += scenes_told(game)
    return told, game.state.knights[0]


@pytest.mark.rules("L51")
@pytest.mark.parametrize("sheet", BOX.knights)
def test_three_scenes_lead_to_two_endings_each_with_its_own_card_and_afterword(sheet):
    cards, afterwords = set(), set()
    for pick in (0, -1):
        told, knight = through_the_quest(sheet, pick)
        assert told == [one.id for one in BOX.quests[sheet]]
        assert len(told) == 3
        (card,) = knight.specials
        assert BOX.specials[card].knight == sheet
        (ending,) = (one for one in knight.deeds if BOX.deeds[one].afterword)
        cards.add(card)
        afterwords.add(ending)
        later = played(new_game(sheet, knight.deeds), pick)
        assert (scenes_told(later), later.state.rumours) == ([], {})
    assert len(cards) == len(afterwords) == 2


def test_the_quests_cards_are_numbered_from_60():
    numbers = sorted(card.number for card in BOX.specials.values() if card.knight)
    assert numbers == list(range(60, 60 + 2 * len(BOX.knights)))


DROVER = """
knight:
  - id: drover
    name: {en: Drover, pl: Poganiacz}
    icon: cow
    health: 8
    resistance: 2
    repair: 2
    exploration: 2
    skills: {blades: red, guns: red, survival: red, negotiation: red, tech: red, aid: red}
    kit: {vehicle: ute, gear: [], supplies: {}}
"""


def test_the_docs_example_gives_a_new_knight_a_quest():
    (example,) = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/quests.md").read_text("utf-8"))
    box = extend_box(BOX, read_text(example + DROVER, "quests.md"))
    given = Arrangement((KnightPosition(knight="drover", vehicle="ute"),), round=6)
    situation = Situation("", given, Expectation(), side_trips=("drover-letter", "drover-dog"))
    game = Game.resume(Checkpoint(arrange(box, situation), 0, 0, []), box=box)
    assert scenes_told(game) == ["drover-letter"]
    assert places.is_coast(game.table, game.state.rumours["drover-dog"])


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("encounter: [{id: e, do: [], quest: pirate, landmark: m12}]", "has no 'landmark'"),
        ("sea: [{id: s, event: [hear: quest-pirate-plank]}]", "is part of a quest"),
    ],
)
def test_a_scene_that_is_placed_in_another_way_is_refused(record, cause):
    with pytest.raises(ContentError, match=cause):
        extend_box(BOX, read_text(record, "sample.yaml"), sketch=True)
