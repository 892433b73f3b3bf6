"""A chapter is saved, shared and replayed like any game, and a bad record is refused."""

import json
from dataclasses import replace

import pytest

from tests.saves.samples import FIXTURES
from tests.support.campaigns import begin, box_of_errands, chapter_after, finish, to_the_turn
from wk import Game, InvalidSetup, campaigns, saves
from wk.content import shipped_box
from wk.model.legacy import Played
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


@pytest.mark.parametrize("name", ["campaign-3.json", "campaign-link-3.txt"])
def test_a_stored_chapter_opens_in_the_middle_of_a_vote_and_the_campaign_goes_on(name):
    """Bo sat the third chapter out, and Cy's knight fell in it."""
    text = (FIXTURES / name).read_text("utf-8")
    game = saves.loads(text) if name.endswith(".json") else open_link(text).game
    legacy = game.state.legacy
    assert [(one.chapter, one.won) for one in legacy.played] == [
        ("swallow-paint", False),
        ("swallow-debt", False),
        ("swallow-gang", False),
    ]
    assert (game.decision.kind, game.decision.seat, game.replayed) == ("build", 1, True)
    while game.decision:
        game.choose(game.decision.options[0])
    (bo,) = campaigns.resting(game)
    following = to_the_turn(Game.from_setup(campaigns.next_setup(game, [bo])))
    (knight,) = following.state.knights
    assert (bo.name, knight.sheet) == ("Bo", "crater-child")
    assert {"swallow-salt-lung", "swallow-shakes", "swallow-receipt"} <= {*knight.specials}
    assert knight.upgrades[:2] == ["old-hand", "flashover"]
    assert "swallow-wreck" in following.state.markers["darwin"]


def test_a_plain_game_says_nothing_of_campaigns():
    game = Game(quick=True)
    assert "legacy" not in saves.dumps(game)
    assert "campaign" not in saves.canonical(label_of(game))


def test_a_challenge_carries_the_record_without_the_players_names():
    game = second_chapter()
    legacy = open_link(challenge_link(game), game.box).game.state.legacy
    assert [one.player for one in legacy.veterans] == ["", ""]
    assert legacy.run not in ("", game.state.legacy.run)
    assert legacy == replace(game.state.legacy.without_names(), run=legacy.run)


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


def test_a_ninth_chapter_is_refused_before_it_is_played_and_not_after():
    setup = campaigns.begin().state.setup
    others = [one for one in shipped_box().chapters if one != setup.legacy.chapter]
    played = tuple(Played(one, "empty-streets") for one in others[:8])
    Game.from_setup(replace(setup, legacy=replace(setup.legacy, played=played[:7])))
    with pytest.raises(InvalidSetup, match="at most 8 chapters"):
        Game.from_setup(replace(setup, legacy=replace(setup.legacy, played=played)))


@pytest.mark.parametrize("change", [{"phase": "port", "ending": "made-it"}, {"phase": "aftermath"}])
def test_a_position_that_skips_part_of_the_homecoming_is_refused(change):
    document = json.loads(saves.dumps(second_chapter()))
    document["state"] |= change
    with pytest.raises(saves.BadSave, match=r"doesn't match its position|isn't in the box"):
        saves.loads(sealed(document), box_of_errands())
