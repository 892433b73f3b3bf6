"""What a choice gives away: a secret one is never listed as ruled out, and a deed is named."""

from tests.odds.enumeration import position
from wk.text.options import label
from wk.text.voice import Voice


def test_only_the_options_that_are_no_secret_are_listed_as_ruled_out(tmp_path):
    closed = {"when": {"has": {"fuel": 9}}}
    options = [{"id": "known", **closed}, {"id": "hidden", "secret": True, **closed}, {"id": "go"}]
    card = {"id": "fork", "deck": "highway-desert", "event": [{"choose": options}]}
    luck = {"highway-desert": ["fork"]}
    game = position(
        tmp_path, "choose", {"wasteland": [card]}, given={}, chance=luck, choices=["move:m12"]
    )
    assert [one.option.id for one in game.decision.barred] == ["choose:known"]


def test_a_choice_that_a_deed_has_opened_says_which(tmp_path):
    deeds = [{"id": one, "name": {"en": f"you {one}"}} for one in ("paid", "sang")]
    either = [{"deed": "paid"}, {"deed": "sang"}, {"has": {"fuel": 1}}]
    options = [{"id": "pass", "when": {"either": either}}, {"id": "go"}]
    card = {"id": "fork", "deck": "highway-desert", "event": [{"choose": options}]}
    game = position(
        tmp_path,
        "choose",
        {"wasteland": [card], "deed": deeds},
        given={"knights": [{"deeds": ["sang"]}]},
        chance={"highway-desert": ["fork"]},
        choices=["move:m12"],
    )
    labels = [label(Voice(game.box, "en"), game, game.decision, o) for o in game.decision.options]
    assert [one.because for one in labels] == ["Because you sang.", ""]
