"""Reading a saved game from a file, for `wk check` and `wk replay`."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from wk.cli.finder import Finder
from wk.content.decoding import read_bytes
from wk.content.faults import Where, refusal
from wk.game import Game
from wk.model.terms import ENGLISH
from wk.packs import MissingPack
from wk.saves import BadSave, file, json_text, stored
from wk.saves.causes import printable
from wk.text.names import card_name
from wk.text.voice import N_, Voice

NOT_REPLAYED = N_("its last answers no longer fit the rules, so it resumes from before them")
OUTCOMES = {"won": N_("won"), "lost": N_("lost")}


class Contents(NamedTuple):
    games: list[Game]
    """A save holds one game, and a backup may hold many."""
    failed_answer: str


def add_pack_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pack",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="a content pack that the game was played with; may be repeated",
    )


def note_unused(boxes: Finder) -> None:
    for name in boxes.unused:
        print(printable(f"{name}: note: no saved game here uses this --pack"), file=sys.stderr)


def read_save(path: Path) -> bytes:
    return read_bytes(path, str(path), json_text.MAX_BACKUP_BYTES)


def read_games(
    path: Path, boxes: Finder, inspect: Callable[[Game], None] = lambda _: None
) -> Contents:
    """Open a save or a backup. Raises ContentError with the line and cause of any fault."""
    data, name = read_save(path), printable(str(path))
    try:
        save = json_text.parse(data)
        if stored.is_backup(save):
            for digest, text in stored.packs_in(save).items():
                boxes.add_stored(digest, text)
            games = [stored.rescued(items, boxes) for items in stored.games_in(save)]
            if not games:
                raise refusal(Where(name, 1), "it holds no games")
        else:
            games = [file.opened(save, boxes)]
        for game in games:
            inspect(game)
    except BadSave as error:
        line = json_text.line_of(json_text.decoded(data), error.place) if error.place else 1
        raise refusal(Where(name, error.line or line), f"can't be opened: {error}") from None
    except MissingPack as error:
        line = json_text.line_of(json_text.decoded(data), ("packs",))
        raise refusal(Where(name, line), printable(str(error))) from None
    return Contents(games, str(save.get("failed_answer", "")))


def summary(game: Game, voice: Voice | None = None) -> str:
    setup, voice = game.state.setup, voice or Voice(game.box, ENGLISH)
    facts = [
        f'"{game.name}"' if game.name else "",
        setup.adventure,
        _chapter(game, voice),
        voice.ngettext("{n} knight", "{n} knights", len(setup.players)),
        voice._("seed {n}", n=setup.seed),
        voice._("round {n}", n=game.state.round),
        voice.ngettext("{n} answer", "{n} answers", game.step),
        outcome(game, voice),
    ]
    return ", ".join(filter(None, facts))


def _chapter(game: Game, voice: Voice) -> str:
    if not (legacy := game.state.setup.legacy):
        return ""
    campaign = card_name(voice, "campaign", legacy.campaign)
    return voice._("chapter {n} of {campaign}", n=len(legacy.played) + 1, campaign=campaign)


def outcome(game: Game, voice: Voice) -> str:
    return voice._(OUTCOMES[game.outcome] if game.outcome else N_("unfinished"))


def say(line: str) -> None:
    """Print a line that may hold a player's text, without control codes or encoding errors."""
    encoding = sys.stdout.encoding or "utf-8"
    print(printable(line).encode(encoding, "backslashreplace").decode(encoding))
