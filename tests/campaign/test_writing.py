"""A pack can write a campaign, and is told what is wrong with one."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from tests.support.campaigns import EXAMPLE
from wk import Game, InvalidSetup, campaigns
from wk.cli.main import main
from wk.content import shipped_box
from wk.content.faults import ContentError
from wk.model.terms import Pile
from wk.packs.reading import read_pack, with_packs

LAST = "    won: salt-feast\n    lost: salt-thirst\n\nbuilding"
OPTION = "      - choose:\n          - {id: share,"


def changed(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new, 1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("first: salt-spring", "first: salt-sprung", "unknown chapter 'salt-sprung'; did you mean"),
        ("    next: [salt-autumn]\n", "", "nothing leads to the chapter 'salt-autumn'"),
        (
            LAST,
            "    when: {wins: 1}\n" + LAST,
            "a dead end: no chapter is sure to be open after 'salt-spring', with salt-spring lost",
        ),
        (LAST, "    when: {deed: salt-shared}\n" + LAST, "a dead end"),
        (LAST, "    next: salt-spring\n" + LAST, "a dead end"),
        ("{wins: 2}", "{wins: 3}", "the ending 'salt-saved' can never be the first to hold"),
        ("{ending: salt-gone}", "{when: {losses: 1}, ending: salt-gone}", "must have no 'when'"),
        ("adventure: first-crossing", "adventure: crown-of-australia", "a chapter is co-operative"),
        (LAST, "    options: [length:short]\n" + LAST, "'first-crossing' has no option"),
        (OPTION, "      - wounds: 1\n" + OPTION, "'salt-feast' is told at a homecoming"),
        ("    setup: [gain: {water: 1}]", "    do: [heal: 1]", "a building's 'do' may use only"),
        ("icon: buoy,", "icon: buoy, closes-port: true,", "'salt-wreck' closes a port"),
        ("wreck: salt-wreck", "wreck: salt-friends", "can't also be one of the 'marks'"),
        ("number: 901", "number: 901\n    adventure: first-crossing", "in play in every chapter"),
        ("    wreck:", "    tracks: [crate]\n    wreck:", "the track 'crate' can't last"),
    ],
)
def test_a_fault_is_named(old, new, cause):
    with pytest.raises(ContentError, match=re.escape(cause)):
        read_pack(changed(old, new).encode(), "salt.yaml")


@pytest.mark.parametrize(
    ("count", "cause"), [(9, "lasts at most 8 chapters"), (17, "has at most 16 chapters")]
)
def test_a_campaign_has_limits(count, cause):
    same = "campaign: salt, adventure: first-crossing, name: A, premise: B, prologue: salt-call"
    links = [f"c{n}" for n in range(count - 2)] + ["salt-autumn"]
    more = "".join(
        f"  - {{id: {one}, {same}, won: salt-call, lost: salt-call, next: {following}}}\n"
        for one, following in pairwise(links)
    )
    text = changed("next: [salt-autumn]\n", f"next: [c0]\n{more}")
    with pytest.raises(ContentError, match=cause):
        read_pack(text.encode(), "salt.yaml")


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        ("story: [{id: LOST, text: Ouch., do: [wounds: 1]}]", "is told at a homecoming"),
        (
            "chapter: [{id: FIRST, campaign: OURS, adventure: first-crossing, name: A, premise: B,"
            " prologue: LOST, won: LOST, lost: LOST}]",
            "nothing leads to the chapter",
        ),
    ],
)
def test_a_pack_cannot_spoil_the_built_in_campaign(pack, cause):
    first = campaigns.begin().table.chapter
    pack = pack.replace("LOST", first.lost).replace("FIRST", first.id)
    with pytest.raises(ContentError, match=cause):
        read_pack(pack.replace("OURS", first.campaign).encode(), "mine.yaml")


def test_a_campaigns_cards_stay_out_of_other_games():
    box = with_packs([read_pack(EXAMPLE.encode(), "salt.yaml")])
    assert Game(box=box).state.decks[Pile.SPECIAL] == Game().state.decks[Pile.SPECIAL]


@pytest.fixture
def simulate(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "salt.yaml").write_text(EXAMPLE, "utf-8")

    def run(flags):
        code = main(["simulate", "--pack", "salt.yaml", "--jobs", "1", *flags.split()])
        return code, capsys.readouterr()

    return run


def test_simulate_counts_campaigns_and_breaks_down_their_chapters(simulate, tmp_path):
    code, said = simulate("--campaign salt --games 2 --bot planner --json --save-dir saves")
    summary = json.loads(said.out)
    lasts = [json.loads((tmp_path / "saves" / f"salt-{n}-2.json").read_text()) for n in (0, 1)]
    records = [one["state"]["legacy"] for one in lasts]
    assert (code, summary["games"], summary["errors"]) == (0, 2, 0)
    assert summary["won"] == sum(one["ending"] == "salt-saved" for one in records)
    assert summary["by_knights"] == {"1": {"games": 2, "won": summary["won"]}}
    for nth in (0, 1):
        won = sum(one["played"][nth]["won"] for one in records)
        assert summary["by_position"][str(nth + 1)] == {"games": 2, "won": won}


def test_check_and_replay_tell_of_the_earlier_chapters(simulate, capsys):
    simulate("--campaign salt --games 1 --save-dir .")
    assert main(["check", "salt-0-2.json", "--pack", "salt.yaml"]) == 0
    assert "chapter 2 of Salt" in capsys.readouterr().out
    assert main(["replay", "salt-0-2.json", "--pack", "salt.yaml"]) == 0
    told = capsys.readouterr().out
    assert told.index("Chapter 1, “Spring”, was lost") < told.index("Chapter 2: Autumn.")
    assert "The campaign ends: Salt." in told


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--campaign pepper", "unknown campaign 'pepper'"),
        ("--campaign salt --adventure first-crossing", "--adventure can't go with --campaign"),
        ("--campaign salt --rivals random", "--rivals can't go with --campaign"),
        ("--campaign salt --knights 5", "--knights must be from 1 to 4"),
        ("--campaign salt --seed -1", "the seed must be"),
    ],
)
def test_simulate_refuses_what_cannot_be_played(simulate, flags, cause):
    code, said = simulate(flags)
    assert (code, cause in said.err) == (2, True)


def test_the_report_plots_campaigns_and_their_chapters(simulate, tmp_path):
    assert simulate("--campaign salt --games 1 --report salt.html")[0] == 0
    page = (tmp_path / "salt.html").read_text("utf-8")
    assert "--campaign salt" in page
    assert "<h2>Campaigns won, by number of knights</h2>" in page
    assert "<td>2 after 0 won<td>0.0%" in page


@pytest.mark.parametrize(
    "change", [{"options": ()}, {"fewest_knights": 2}, {"most_knights": 3}, {"competitive": True}]
)
def test_a_campaign_is_not_begun_if_a_pack_has_spoilt_a_later_chapters_adventure(change):
    box = shipped_box()
    spoilt = replace(box.adventures["fire-of-doom"], **change)
    box = replace(box, adventures=box.adventures | {spoilt.id: spoilt})
    with pytest.raises(InvalidSetup, match="a pack has changed 'fire-of-doom'"):
        campaigns.begin(players=2, box=box)
