"""`wk check` on files whose names or sizes don't say what they are."""

import json

import pytest

from tests.packs.samples import CARD
from wk import Game, saves
from wk.cli.main import main
from wk.saves import json_text

SAVE = saves.dumps(Game(quick=True))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    ("text", "verdict"),
    [(SAVE, "a sound save"), (SAVE[:300], "it is cut short"), (CARD, "a sound pack")],
    ids=["save", "half a save", "pack"],
)
def test_a_text_file_is_judged_as_what_it_holds(tmp_path, capsys, text, verdict, encoding):
    path = tmp_path / "mine.txt"
    path.write_text(text, encoding)
    assert main(["check", str(path)]) == (0 if "sound" in verdict else 1)
    assert verdict in "".join(capsys.readouterr())


def test_a_backup_may_be_larger_than_a_save_however_an_editor_wrote_it():
    backup = {"game": "waste-knights", "rescued": {"wk.game.a": "x" * 6_000_000}}
    assert json_text.parse(json.dumps(backup).encode("utf-16")) == backup
