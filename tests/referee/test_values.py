"""The owner's printed values, and the pack that they make."""

import pytest

from tests.support.refereeing import PRINTED
from wk import Game
from wk.content import shipped_box
from wk.model.terms import Hazard
from wk.packs.reading import read_pack, with_packs
from wk.referee import BadValue, Values, pack
from wk.referee.pieces import blank_box

EVERY_KIND = PRINTED | Values.read(
    [
        "route adelaide perth none",
        "route tasmania cairns threat",
        "die water water water water breach threat hindrance two-breaches",
    ]
)


def test_ours_stand_in_for_what_wasnt_entered():
    box, ours = blank_box(EVERY_KIND.lines), shipped_box()
    assert (box.ships["raft"].hull, box.numbers.cutter.hull) == (2, 3)
    assert box.ships["whaler"].hull == ours.ships["whaler"].hull
    assert box.routes["darwin-cairns"] == ours.routes["darwin-cairns"]
    assert set(box.routes) ^ set(ours.routes) == {"adelaide-perth", "cairns-tasmania"}


def test_the_pack_reads_back_and_plays_in_the_full_game():
    text = pack.as_pack(EVERY_KIND, "Żółć: <b> #1").encode()
    assert pack.from_pack(text, "mine.yaml") == EVERY_KIND
    box = with_packs([read_pack(text, "mine.yaml")])
    assert (box.ships["raft"].hull, box.ships["raft"].abilities) == (2, ())
    assert box.routes["cairns-tasmania"].symbols == (Hazard.THREAT,)
    assert "adelaide-perth" not in box.routes
    assert Game(box=box, quick=True).decision


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ship raft light 0 0 0 0", "hull '0'"),
        ("ship raft light 3 -1 0 0", "cost '-1'"),
        ("ship raft airy 3 1 0 0", "'airy'"),
        ("ship ark light 3 1 0 0", "ship 'ark'"),
        ("route perth perth water", "two different ports"),
        ("route perth atlantis", "port 'atlantis'"),
        ("route perth darwin" + " water" * 7, "at most 6"),
        ("die water", "isn't a ship, a route or a sea die"),
    ],
)
def test_an_impossible_value_is_refused_with_the_cause(line, cause):
    with pytest.raises(BadValue, match=cause):
        Values.read([line])


def test_a_faulty_pack_is_refused_and_an_unrelated_one_gives_nothing():
    with pytest.raises(BadValue, match=r"mine\.yaml"):
        pack.from_pack(b"ship: [", "mine.yaml")
    assert not pack.from_pack(b"numbers: {wreck-speed: 1}", "mine.yaml")
