"""`--relay`, and keeping online tables out of the first download."""

import json
import re

import pytest

from wk.cli.main import main
from wk.site.files import integrity, read_tree


def relays_of(page):
    return re.search(rb'name="relays" content="(.*?)"', page)[1].decode().split()


def test_a_build_takes_the_given_relays_in_place_of_the_defaults(site, tmp_path):
    given = ["wss://relay.example/nostr", "ws://127.0.0.1:6969"]
    assert main(["build", "--out", str(tmp_path), "--relay", given[0], "--relay", given[1]]) == 0
    built = read_tree(tmp_path)
    assert relays_of(built["index.html"]) == given
    assert len(relays_of(site["index.html"])) > 2
    listed = json.loads(re.search(rb"^const FILES = (.*);$", built["sw.js"], re.MULTILINE)[1])
    assert all(one["integrity"] == integrity(built[one["url"]]) for one in listed)


@pytest.mark.parametrize("command", [["serve"], ["build", "--out", "unused"]])
@pytest.mark.parametrize("address", ["ws://relay.example", "https://a.example", 'wss://a"b', ""])
def test_an_address_that_is_no_relays_is_explained(capsys, command, address):
    with pytest.raises(SystemExit, match="2"):
        main([*command, "--relay", address])
    assert "isn't a relay's address" in capsys.readouterr().err


def test_more_relays_than_a_link_holds_are_refused(capsys, tmp_path):
    flags = [f"--relay=wss://relay{n}.example" for n in range(9)]
    assert main(["build", "--out", str(tmp_path), *flags]) == 1
    assert "at most 8 relays" in capsys.readouterr().err
