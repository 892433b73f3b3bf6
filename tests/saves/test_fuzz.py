"""Whatever is done to a save or a link, it is refused with a cause or it can be played.

`WK_FUZZ=20000 pytest tests/saves/test_fuzz.py` searches for longer.
"""

import json
import os
from random import Random

import pytest

from tests.saves.samples import FIXTURES, FORMAT_2, GONE, LINK, changed, paths_in
from tests.support.playing import everything
from wk import saves
from wk.saves import json_text, links, packing, stored
from wk.saves.file import sealed

TRIES = int(os.environ.get("WK_FUZZ", "120"))
VALUES = [GONE, None, True, -1, 0, 1, 7, 9999, 10**30, "", "x", "<i>", [], [[]], [0], {}, {"a": 1}]
SIGNS = '{}[]",:\\.#%=-_09aZ \n\x00é\ud83e'


def scrambled(text, whims):
    for _ in range(whims.randint(1, 3)):
        at, length = whims.randrange(len(text) + 1), whims.choice([0, 1, 1, 9, 10**6])
        new = whims.choice(["", whims.choice(SIGNS), text[max(0, at - 20) : at]])
        text = text[:at] + new + text[at + length :]
    return text


def spoiled(document, whims):
    """Some value is replaced: by nonsense, or by a likely one from elsewhere in the document."""
    paths = list(paths_in(document))
    other = document
    for key in whims.choice(paths):
        other = other[key]
    value = whims.choice(VALUES) if whims.random() < 0.6 else json.loads(json.dumps(other))
    return changed(document, whims.choice(paths), value)


def opens(read, text):
    try:
        return read(text)
    except saves.BadSave as error:
        cause = str(error)
    assert cause.isprintable()
    return None


def assert_playable(game):
    assert game is None or game.outcome or game.decision.options
    if game:
        assert everything(saves.loads(saves.dumps(game))) == everything(game)
        links.game_link(game)
        links.since_last_turn(game)


def test_a_scrambled_file_is_refused_or_is_the_same_game():
    whims, original = Random(1), everything(saves.loads(FORMAT_2))
    for _ in range(TRIES):
        game = opens(saves.loads, scrambled(FORMAT_2, whims))
        assert game is None or everything(game) == original


def test_a_scrambled_link_is_refused_or_is_the_same_game():
    whims, original = Random(2), everything(links.open_link(LINK).game)
    for _ in range(TRIES):
        opened = opens(links.open_link, scrambled(LINK, whims))
        assert opened is None or everything(opened.game) == original


def test_a_file_forged_with_a_good_checksum_is_refused_on_a_line_or_playable():
    whims, opened = Random(3), 0
    for _ in range(TRIES):
        text = sealed(spoiled(json.loads(FORMAT_2), whims))
        try:
            game = saves.loads(text)
        except saves.BadSave as error:
            line = json_text.line_of(text, error.place)
            assert 1 <= line <= text.count("\n")
        else:
            assert_playable(game)
            opened += 1
    assert 0 < opened < TRIES


@pytest.mark.parametrize("write", [links.game_link, links.challenge_link])
def test_a_forged_link_is_refused_or_playable(write):
    whims, games = Random(4), []
    start, data, _ = write(saves.loads(FORMAT_2)).removeprefix("#").split(".")
    for _ in range(TRIES):
        link = links.signed(f"{start}.{packing.pack(spoiled(packing.unpack(data), whims))}")
        opened = opens(links.open_link, link)
        games.append(opened and opened.game)
        assert_playable(games[-1])
    assert any(games)
    assert not all(games)


def test_a_spoiled_backup_is_refused_or_playable():
    whims, sample = Random(5), (FIXTURES / "backup-2.json").read_text("utf-8")

    def read(text):
        save = json_text.parse(text)
        games = stored.games_in(save) if stored.is_backup(save) else [None]
        return games[0] and stored.rescued(games[0], None)

    assert read(sample).decision
    for _ in range(TRIES // 2):
        assert_playable(opens(read, scrambled(sample, whims)))
