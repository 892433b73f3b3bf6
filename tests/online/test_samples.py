"""Tables that each build has sent and stored."""

import json

import pytest

from tests.online.sample import SAMPLES, outline
from tests.support.network import Browser, Disk, Network
from wk.online.links import read_link
from wk.online.messages import BUILD
from wk.online.reports import Status


def opened(path, *, stored):
    sample, network = json.loads(path.read_text("utf-8")), Network()
    link = read_link(sample["link"])
    network.relays[link.relays[0]].events = sample["events"]
    table = Browser(network, Disk(sample["storage"] if stored else {})).join(link)
    network.run()
    assert table.status is Status.PLAYING
    assert [line.text for line in table.chat] == ["Zażółć gęślą jaźń"]
    return table, sample["outline"]


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.stem)
def test_a_stored_table_of_any_build_opens_and_can_be_played_on(path):
    table, expected = opened(path, stored=True)
    assert outline(table) == expected
    assert table.may_answer


def test_the_rules_still_replay_this_builds_table():
    table, expected = opened(SAMPLES / f"build-{BUILD}.json", stored=False)
    advice = "the rules have changed: see 'Builds' in docs/protocol.md"
    assert outline(table) == expected, advice
    assert table.is_whole, advice
