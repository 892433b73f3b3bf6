"""A game as one JSON object, which files, storage and links each wrap in their own way."""

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from wk.content import shipped_box
from wk.game import Checkpoint, Game, Move
from wk.model.box import Box
from wk.model.state import Setup, State
from wk.packs import MAX_PACKS, PackRef, in_use
from wk.saves import soundness
from wk.saves.causes import N_, BadSave
from wk.saves.formats import FORMAT, GAME, Document, check_format
from wk.saves.history import (
    MISSHAPEN,
    Frame,
    begin_history,
    events_of,
    history_of,
    read_frames,
    written,
)
from wk.saves.json_text import compact
from wk.saves.plain import OUT_OF_RANGE, from_plain
from wk.saves.refitting import refitted

MAX_GAME_NAME = 60
ID_LENGTH = 12
MOST_PICKS = 3_000
FIRST_PICK = ord("0")
"""A pick is written as one character, counted from this one."""

BoxFinder = Callable[[Sequence[PackRef]], Box]
"""Gives the box that holds these content packs, or raises `MissingPack`."""


class Mode(NamedTuple):
    """What it takes to open one kind of game."""

    game: type[Game]
    box: Box
    flaws: Callable[[Box, State], Iterator[BadSave]]
    """Lists the reasons why a position can't be played."""


OTHER_MODES: dict[str, Callable[[], Mode]] = {}
"""The subclasses of `Game` that a save may name, by their `mode`. `wk/__init__.py` lists them."""


def new_id() -> str:
    return os.urandom(ID_LENGTH // 2).hex()


def id_of(game: Game) -> str:
    return game.id or implied_id(game.mode, game.state.setup, in_use(game.box))


def implied_id(mode: str, setup: Setup, packs: Sequence[Sequence[str]]) -> str:
    """The id of a game that was given none: a hash of its set-up, the same on every device."""
    options = () if mode else setup.options  # a referee's options change during play
    settings = setup.adventure, setup.players, setup.seed, setup.difficulty, setup.water
    past = [replace(setup.legacy, run="")] if setup.legacy else []
    text = compact([mode, *settings, setup.quick, options, packs, *past])
    return hashlib.sha256(text.encode()).hexdigest()[:ID_LENGTH]


def write(game: Game, frames: list[Frame], most_picks: int = MOST_PICKS) -> Document:
    """The game's document. `frames` are as many of its newest frames as it should carry."""
    checkpoint = game.checkpoint
    before_moves = len(game.picks) - (game.step - checkpoint.step)
    picks = game.picks[max(0, before_moves - most_picks) : before_moves]
    return {
        "game": GAME,
        "format": FORMAT,
        "id": id_of(game),
        "name": game.name,
        "mode": game.mode,
        "packs": in_use(game.box),
        "bots": game.bots,
        "notes": game.notes,
        "step": checkpoint.step,
        "news": checkpoint.events - checkpoint.news_from,
        "state": history_of(game).position,
        "moves": checkpoint.moves,
        "picks": "".join(chr(FIRST_PICK + pick) for pick in picks),
        "history": written(frames),
    }


def read(document: Document, boxes: Box | BoxFinder | None = None) -> Game:
    """Open a document. If its last answers no longer apply, the game's `replayed` is False."""
    check_format(document)

    def field(key: str, kind: Any, default: object = None) -> Any:
        return from_plain(document.get(key, default), kind, (key,))

    mode = _mode(field("mode", str, ""), box_for(document, boxes))
    state: State = field("state", State)
    if flaw := next(mode.flaws(mode.box, state), None):
        flaw.place = ("state",)
        raise flaw
    seats = len(state.setup.players)
    bots = field("bots", list[int], [])
    if any(seat >= seats for seat in bots):
        raise BadSave(OUT_OF_RANGE, ("bots",))
    frames = read_frames(document.get("history"), seats)
    journal = events_of(frames)
    moves = [Move(*pair) for pair in _pairs(document, "moves")]
    news_from = max(0, len(journal) - field("news", int))
    checkpoint = Checkpoint(state, field("step", int), len(journal), moves, news_from)
    try:
        game = mode.game.resume(checkpoint, journal, box=mode.box)
        if not game.replayed:
            game = refitted(game, moves) or game
    except Exception as error:
        cause = N_("its position can't be played ({error})")
        raise BadSave(cause, ("state",), error=repr(error)) from error
    game.id = field("id", str, "")[:ID_LENGTH]
    game.id = id_of(game)
    picks = field("picks", str, "")
    if len(picks) > min(MOST_PICKS, checkpoint.step):
        raise BadSave(OUT_OF_RANGE, ("picks",))
    game.picks[:0] = [ord(sign) - FIRST_PICK for sign in picks]
    game.name = field("name", str, "")[:MAX_GAME_NAME]
    game.bots, game.notes = bots, field("notes", dict[str, str], {})
    begin_history(game, frames)
    return game


def box_for(document: Document, boxes: Box | BoxFinder | None) -> Box:
    """The box with the document's packs: the finder's, or the given box if it holds them."""
    packs = [PackRef(*pair) for pair in _pairs(document, "packs")]
    if len(packs) > MAX_PACKS:
        raise BadSave(OUT_OF_RANGE, ("packs",))
    if callable(boxes):
        return boxes(packs)
    box = boxes or shipped_box()
    if missing := [pack.name for pack in packs if pack not in in_use(box)]:
        raise BadSave(N_("it needs the content pack '{name}'"), ("packs",), name=missing[0])
    return box


def _mode(name: str, box: Box) -> Mode:
    if not name:
        return Mode(Game, box, soundness.unplayable)
    if name not in OTHER_MODES:
        raise BadSave(N_("{place} has an unknown value"), ("mode",))
    return OTHER_MODES[name]()


def _pairs(document: Document, key: str) -> list[tuple[str, str]]:
    rows = from_plain(document.get(key), list[list[str]], (key,))
    for index, row in enumerate(rows):
        if len(row) != 2:
            raise BadSave(MISSHAPEN, (key, index))
    return [(first, second) for first, second in rows]
