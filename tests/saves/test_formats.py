"""The samples open whole; a file that can't is refused with its cause."""

import json
import re
import unicodedata
import zlib

import pytest

from tests.saves.released import holds
from tests.saves.samples import FIXTURES, FORMAT_2, GONE, LINK, changed, edited
from tests.support.playing import AWKWARD_NAME, everything, play
from wk import saves
from wk.content import shipped_box
from wk.saves import json_text, links, packing, stored
from wk.saves.file import sealed
from wk.saves.plain import to_plain
from wk.text.log import describe
from wk.text.voice import Voice


def test_the_sample_file_opens_whole_and_plays_to_an_end():
    save, game = json.loads(FORMAT_2), saves.loads(FORMAT_2)
    events = [row for frame in save["history"] for row in frame["events"]]
    assert game.replayed
    assert game.step == save["step"] + sum(source == "answer" for source, _ in save["moves"])
    assert holds(to_plain(game.checkpoint.state), save["state"])
    assert [list(one.row) for one in saves.whole_journal(game)[: len(events)]] == events
    lines = [describe(Voice(game.box, "en"), game.state, event) for event in game.journal]
    assert not [line for line in lines if "can't describe" in line]
    play(game)
    assert everything(saves.loads(saves.dumps(game))) == everything(game)
    assert game.outcome


def test_the_sample_link_and_backup_open_as_the_sample_file_does():
    game = saves.loads(FORMAT_2)
    (items,) = stored.games_in(json.loads((FIXTURES / "backup-2.json").read_text("utf-8")))
    assert everything(stored.rescued(items, None)) == everything(game)
    assert everything(links.open_link(LINK).game)[:4] == everything(game)[:4]
    assert game.state.setup.players[0] == AWKWARD_NAME


def test_no_primer_ever_changes_as_stored_games_and_links_need_them():
    assert [zlib.crc32(packing.primer(one)) for one in packing.PRIMERS] == [0xEFB8F9E6, 0x35E1FF1B]


RETYPED = {
    "a byte-order mark": lambda save: "\ufeff" + FORMAT_2,
    "Windows line ends": lambda save: FORMAT_2.replace("\n", "\r\n"),
    "old Mac line ends": lambda save: FORMAT_2.replace("\n", "\r"),
    "new indentation": lambda save: json.dumps(save, indent="\t"),
    "sorted keys": lambda save: json.dumps(save, sort_keys=True),
    "unescaped letters": lambda save: json.dumps(save, ensure_ascii=False).encode("utf-8-sig"),
    "UTF-16": lambda save: json.dumps(save, ensure_ascii=False).encode("utf-16"),
}


@pytest.mark.parametrize("change", RETYPED)
def test_a_save_that_an_editor_has_rewritten_simply_opens(change):
    retyped = RETYPED[change](json.loads(FORMAT_2))
    assert everything(saves.loads(retyped)) == everything(saves.loads(FORMAT_2))


def test_accents_written_apart_from_their_letters_are_no_edit():
    text = json.dumps(json.loads(FORMAT_2), ensure_ascii=False)
    name = saves.loads(unicodedata.normalize("NFD", text)).state.setup.players[0]
    assert unicodedata.normalize("NFC", name) == AWKWARD_NAME


def unsealed(*path, to):
    return json.dumps(changed(json.loads(FORMAT_2), path, to))


BAD_SAVES = [
    ("it is empty", " \n"),
    ("cut short", FORMAT_2[:500]),
    ("cut short", FORMAT_2[:-3]),
    ("broken at line 3, column 11", FORMAT_2.replace('"format":2', '"format":2;')),
    ("isn't a Waste Knights save", '{"high_score": 3}'),
    ("isn't a Waste Knights save", "Dear diary"),
    ("other text before", f"```json\n{FORMAT_2}```"),
    ("isn't text", b"\x89PNG\r\n\x1a\n\xff"),
    ("more than 20 levels", '{"a":' + "[" * 100_000),
    ("more than 20 levels", '{"a":' + "[" * 20 + "]" * 20 + "}"),
    ("more parts than any real game", '{"a":[' + "[]," * 1_000_000),
    ("larger than 10 MB", FORMAT_2.ljust(10_000_001)),
    ("far too long", '{"a":' + "9" * 5000 + "}"),
    ("holds NaN", '{"a":NaN}'),
    ("holds 1.5", edited("state", "round", to=1.5)),
    ("format 99, from a newer version", edited("format", to=99)),
    ("format 1, which no released version", '{"game":"waste-knights","format":1,"journal":[]}'),
    ("format should be a whole number", edited("format", to=True)),
    ("was edited", unsealed("state", "knights", 0, "supplies", "fuel", to=7)),
    ("was edited", unsealed("checksum", to=GONE)),
    ("needs the content pack 'extra'", edited("packs", to=[["extra", "00"]])),
    ("packs is out of range", edited("packs", to=[["extra", "00"]] * 9)),
    ("mode has an unknown value", edited("mode", to="os")),
    ("bots is out of range", edited("bots", to=[2])),
    ("state.round should be a whole number", edited("state", "round", to="three")),
    ("state.cheat is no part of a save", edited("state", "cheat", to=True)),
    ("state.setup is missing", edited("state", "setup", to=GONE)),
    ("state.phase has an unknown value", edited("state", "phase", to="lunch")),
    ("picks is out of range", edited("picks", to="0" * 3001)),
    ("larger than 30 MB", '{"game":"waste-knights","rescued":' + " " * 30_000_000),
    ("'wizard', which isn't in the box", edited("state", "knights", 0, "sheet", to="wizard")),
    ("no adventure called 'nowhere'", edited("state", "setup", "adventure", to="nowhere")),
    ("set-up can't be played", edited("state", "setup", "players", 0, to="x" * 41)),
    ("knights don't match", edited("state", "knights", to=[])),
    ("a seat that nobody has", edited("state", "winners", to=[2])),
    ("a deck is missing", edited("state", "decks", "sea", to=GONE)),
    ("too few places", edited("state", "harbour", "quay", to=[])),
    ("resources are missing", edited("state", "knights", 0, "supplies", to={})),
    ("knights[0].wounds is out of range", edited("state", "knights", 0, "wounds", to=-1)),
    ("time_left is out of range", edited("state", "time_left", to=10**9)),
    ("moves[0] isn't in the right shape", edited("moves", to=[["answer"]])),
    ("history[0].events[0] isn't", edited("history", 0, "events", to=[["turn", 2, "", {}]])),
    ("history[0].back isn't", edited("history", 0, "back", to=[[[], 1]])),
]


@pytest.mark.parametrize(("cause", "text"), BAD_SAVES, ids=[cause for cause, _ in BAD_SAVES])
def test_a_bad_save_is_refused_with_its_cause_in_both_languages(cause, text):
    with pytest.raises(saves.BadSave, match=re.escape(cause)) as refused:
        saves.loads(text)
    english, polish = (refused.value.told(Voice(shipped_box(), one)._) for one in ("en", "pl"))
    assert english == str(refused.value) != polish


def test_no_list_text_or_count_that_play_can_write_is_too_large_to_read():
    save = json.loads(FORMAT_2)
    knight = save["state"]["knights"][0]
    knight["supplies"]["fuel"] = knight["xp"] = 10**12
    save["state"]["decks"]["sea"]["discards"] += ["calm-sea"] * 80_000
    save["moves"] = [["answer", "path:" + "-".join(shipped_box().land.hexes) * 2]]
    assert holds(to_plain(saves.loads(sealed(save)).state), save["state"])


def test_nesting_up_to_the_limit_is_read_and_brackets_in_text_do_not_count():
    deepest = '{"a":' + "[" * 19 + json.dumps('\\"' + "[" * 50) + "]" * 19 + "}"
    assert json_text.parse(deepest) == json.loads(deepest)


def test_a_cause_quotes_no_control_characters_and_no_long_text():
    with pytest.raises(saves.BadSave) as refused:
        saves.loads(edited("state", "knights", 0, "sheet", to="\x1b[2J" + "x" * 400))
    assert str(refused.value).isprintable()
    assert len(str(refused.value)) < 150
