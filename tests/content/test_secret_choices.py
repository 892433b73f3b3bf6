"""A secret option is never listed as ruled out, as that would give it away."""

from tests.odds.enumeration import position


def test_only_the_options_that_are_no_secret_are_listed_as_ruled_out(tmp_path):
    closed = {"when": {"has": {"fuel": 9}}}
    options = [{"id": "known", **closed}, {"id": "hidden", "secret": True, **closed}, {"id": "go"}]
    card = {"id": "fork", "deck": "highway-desert", "event": [{"choose": options}]}
    luck = {"highway-desert": ["fork"]}
    game = position(
        tmp_path, "choose", {"wasteland": [card]}, given={}, chance=luck, choices=["move:m12"]
    )
    assert [one.option.id for one in game.decision.barred] == ["choose:known"]
