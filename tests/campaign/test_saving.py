"""A chapter is saved, shared and replayed like any game, and a bad record is refused."""

import json

import pytest

from tests.support.campaigns import begin, box_of_errands, chapter_after, finish
from wk import Game, campaigns, saves
from wk.saves.file import sealed
from wk.saves.links import challenge_link, game_link, open_link
from wk.saves.stored import label_of


def second_chapter():
    first = begin(["Ada", "Bo"])
    first.state.knights[0].wounds = 1
    return chapter_after(finish(first, "win", "choose:share"))


def test_a_chapter_opens_at_every_decision_of_its_homecoming():
    game, kinds = second_chapter(), []
    game.choose("plot:win")
    while True:
        for copy in (
            saves.loads(saves.dumps(game), game.box),
            open_link(game_link(game), game.box)[0],
        ):
            assert saves.canonical(copy.state) == saves.canonical(game.state)
            assert repr(copy.decision) == repr(game.decision)
        if not game.decision:
            break
        kinds.append(game.decision.kind)
        game.choose(game.decision.options[-1])
    assert {"read", "build", "chapter"} <= set(kinds)
    assert campaigns.next_setup(copy) == campaigns.next_setup(game)


def test_a_plain_game_says_nothing_of_campaigns():
    game = Game(quick=True)
    assert "legacy" not in saves.dumps(game)
    assert "campaign" not in saves.canonical(label_of(game))


def test_a_challenge_carries_the_record_without_the_players_names():
    game = second_chapter()
    legacy = open_link(challenge_link(game), game.box).game.state.legacy
    assert [one.player for one in legacy.veterans] == ["", ""]
    assert legacy == game.state.legacy.without_names()


def test_the_label_places_the_chapter_in_its_campaign():
    game = second_chapter()
    label = label_of(game).campaign
    assert (label.id, label.chapter, label.number, label.outcome) == ("saga", "two", 2, "")
    last = finish(chapter_after(finish(game, "win")), "lose")
    assert (label_of(last).outcome, label_of(last).campaign.outcome) == ("lost", "won")
    assert label_of(last).campaign.run == label.run


MARK = {"marker": "ashes", "space": "perth", "chapter": "one"}
PLAYED = {"chapter": "two", "ending": "made-it"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"campaign": "sage"}, "no campaign called 'sage'"),
        ({"chapter": "nine"}, "unknown chapter 'nine'"),
        ({"buildings": ["palace"]}, "unknown building 'palace'"),
        ({"buildings": ["still", "still"]}, "the building 'still' is repeated"),
        ({"deeds": ["nothing@perth"]}, "unknown deed 'nothing'"),
        ({"deeds": ["shared"] * 5001}, "at most 5000 deeds"),
        ({"seats": [""]}, "seats don't match its players"),
        ({"seats": ["", "nobody"]}, "unknown veteran 'nobody'"),
        ({"marks": [MARK | {"space": "atlantis"}]}, "unknown space 'atlantis'"),
        ({"marks": [MARK, MARK]}, "too many marks 'ashes'"),
        ({"tracks": [{"track": "true-ones", "n": 1}]}, "unknown track 'true-ones'"),
        ({"tracks": [{"track": "timber", "n": -1}]}, "'timber' is below 0"),
        ({"played": [PLAYED]}, "'two' has been played already"),
        ({"veterans": 3}, "should be a list"),
    ],
)
def test_a_record_that_cannot_be_played_on_is_refused(change, cause):
    document = json.loads(saves.dumps(second_chapter()))
    document["state"]["setup"]["legacy"] |= change
    with pytest.raises(saves.BadSave, match=cause):
        saves.loads(sealed(document), box_of_errands())


@pytest.mark.parametrize("change", [{"phase": "port", "ending": "made-it"}, {"phase": "aftermath"}])
def test_a_position_that_skips_part_of_the_homecoming_is_refused(change):
    document = json.loads(saves.dumps(second_chapter()))
    document["state"] |= change
    with pytest.raises(saves.BadSave, match=r"doesn't match its position|isn't in the box"):
        saves.loads(sealed(document), box_of_errands())
