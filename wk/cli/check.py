"""Check saved games and content packs."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from wk.cli import saved
from wk.cli.finder import Finder
from wk.content.faults import ContentError
from wk.game import Game
from wk.model.state import State
from wk.packs import PACK_SUFFIX
from wk.packs.reading import read_path
from wk.saves import BadSave, json_text
from wk.saves.history import history_of
from wk.saves.plain import from_plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path)
    saved.add_pack_argument(parser)


def run(args: argparse.Namespace) -> int:
    boxes, status = Finder(args.pack), 0
    for path in args.files:
        try:
            for line in _check_pack(path) if _is_pack(path) else _check_save(path, boxes):
                saved.say(line)
        except ContentError as error:
            print(error, file=sys.stderr)
            status = 1
    if not status:
        saved.note_unused(boxes)
    return status


def _is_pack(path: Path) -> bool:
    """Where the name doesn't tell, a pack is whatever the reader of saves doesn't recognise."""
    if PACK_SUFFIX.search(path.name):
        return True
    if path.suffix.lower() == ".json":
        return False
    try:
        json_text.parse(saved.read_save(path))
    except BadSave as error:
        return isinstance(error, json_text.NotJson)
    return False


def _check_pack(path: Path) -> Iterator[str]:
    pack = read_path(path)
    yield f"{path}: {pack.summary}"
    yield from map(str, pack.notes)


def _check_save(path: Path, boxes: Finder) -> Iterator[str]:
    for game in saved.read_games(path, boxes, inspect=_check_history).games:
        yield f"{path}: a sound save: {saved.summary(game)}"
        if not game.replayed:
            yield f"{path}: note: {saved.NOT_REPLAYED}"


def _check_history(game: Game) -> None:
    """Read every earlier position too, since a damaged one would stop a replay."""
    for position, _ in history_of(game).positions():
        from_plain(position, State, ("history", "state"))
