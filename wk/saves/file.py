"""A game as a file: its whole document, with a checksum."""

import json
import unicodedata
import zlib
from contextlib import suppress

from wk.game import Game
from wk.model.box import Box
from wk.saves import document
from wk.saves.causes import N_, BadSave
from wk.saves.document import BoxFinder
from wk.saves.formats import Document
from wk.saves.history import history_of
from wk.saves.json_text import compact, parse


def dumps(game: Game, failed_answer: str = "") -> str:
    """Write a game as a save. With `failed_answer` it is a bug report, for `wk replay`."""
    save = document.write(game, history_of(game).frames())
    history = save.pop("history")
    if failed_answer:
        save["failed_answer"] = failed_answer
    return sealed(save | {"history": history})


def loads(text: str | bytes, boxes: Box | BoxFinder | None = None) -> Game:
    """Open a save. If its last few answers no longer apply, the game's `replayed` is False."""
    return opened(parse(text), boxes)


def opened(save: Document, boxes: Box | BoxFinder | None = None) -> Game:
    # The checksum comes last, since any other cause tells the reader more.
    game = document.read(save, boxes)
    if not _is_intact(save):
        cause = N_("it was edited or damaged after it was saved, as its checksum doesn't match")
        raise BadSave(cause, ("checksum",))
    return game


def _is_intact(save: Document) -> bool:
    if save.get("checksum") == checksum(save):
        return True
    # Some editors write an accented letter as a letter and an accent.
    composed = unicodedata.normalize("NFC", json.dumps(save, ensure_ascii=False))
    with suppress(ValueError):
        return save.get("checksum") == checksum(json.loads(composed))
    return False


def sealed(save: Document) -> str:
    """Add the checksum, and write each key and frame on its own line for messages to cite."""
    lines = []
    for key, value in (save | {"checksum": checksum(save)}).items():
        if key == "history" and isinstance(value, list):
            lines.append('"history":[\n' + ",\n".join(map(compact, value)) + "\n]")
        else:
            lines.append(f"{compact(key)}:{compact(value)}")
    return "{\n" + ",\n".join(lines) + "\n}\n"


def checksum(save: Document) -> str:
    """Hash the save's values, so that line ends, indentation and key order don't count."""
    meaning = canonical({key: value for key, value in save.items() if key != "checksum"})
    return f"{zlib.crc32(meaning.encode()):08x}"


def canonical(value: object) -> str:
    """The same text for the same state, on every machine."""
    return compact(value, sort_keys=True)
