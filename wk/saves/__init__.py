"""Games as JSON text. docs/saves.md describes the format."""

import json
from importlib import import_module
from typing import Any

from wk.content import shipped_box
from wk.game import Checkpoint, Game, Move
from wk.model.box import Box
from wk.model.decisions import Event
from wk.model.state import State
from wk.rules.settings import InvalidSetup, check_setup
from wk.saves.plain import Misshapen, from_plain, to_plain
from wk.saves.soundness import flaws

GAME = "waste-knights"
FORMAT = 1
MAX_CHARACTERS = 5_000_000


class BadSave(ValueError):
    """The text can't be opened as a game; the message names the cause."""


def dumps(game: Game) -> str:
    checkpoint = game.checkpoint
    save = {
        "game": GAME,
        "format": FORMAT,
        "mode": game.mode,
        "packs": [],
        "step": checkpoint.step,
        "state": to_plain(checkpoint.state),
        "moves": checkpoint.moves,
        "news_from": checkpoint.news_from,
        "journal": game.journal[: checkpoint.events],
    }
    return json.dumps(save, separators=(",", ":"))


def loads(text: str, box: Box | None = None) -> Game:
    """If the last few answers no longer apply, the game's `replayed` is False."""
    box = box or shipped_box()
    save = _parse(text)
    door = Game
    if save.get("mode") == "referee":
        referee = import_module("wk.referee")
        door, box = referee.RefereeGame, referee.box_for(box)
    try:
        state: State = from_plain(save.get("state"), State, "state")
        check_setup(box, state.setup)
        step, news_from = (from_plain(save.get(key), int, key) for key in ("step", "news_from"))
        moves = [Move(*move) for move in _rows(save, "moves", (str, str))]
        journal = [Event(*row) for row in _rows(save, "journal", (str, int | None, str, dict))]
    except (Misshapen, InvalidSetup) as error:
        raise BadSave(f"the save is damaged: {error}") from None
    if flaw := next(flaws(box, state), None):
        raise BadSave(f"the save is damaged: {flaw}")
    try:
        return door.resume(
            Checkpoint(state, step, len(journal), moves, news_from), journal, box=box
        )
    except Exception as error:
        raise BadSave(f"the save's position can't be played: {error!r}") from error


def canonical(state: State) -> str:
    """The same text for the same state, on every machine."""
    return json.dumps(to_plain(state), sort_keys=True, separators=(",", ":"))


def _parse(text: str) -> dict[str, Any]:
    if len(text) > MAX_CHARACTERS:
        raise BadSave(f"the save is longer than {MAX_CHARACTERS:,} characters")
    try:
        save = json.loads(text.removeprefix("\ufeff"))
    except RecursionError:
        raise BadSave("the save is nested too deeply") from None
    except ValueError as error:
        raise BadSave(f"the save is cut short or isn't JSON: {error}") from None
    if not isinstance(save, dict) or save.get("game") != GAME:
        raise BadSave("this isn't a Waste Knights save")
    if save.get("format") != FORMAT:
        found = str(save.get("format"))[:20]
        raise BadSave(f"the save is in format {found}, and this version reads format {FORMAT}")
    if save.get("packs"):
        raise BadSave("the save needs content packs, which this version can't load")
    return save


def _rows(save: dict[str, Any], key: str, columns: tuple[Any, ...]) -> list[list[Any]]:
    rows = save.get(key)
    if not isinstance(rows, list):
        raise Misshapen(f"{key} should be a list")
    for index, row in enumerate(rows):
        shaped = isinstance(row, list) and len(row) == len(columns)
        if not shaped or not all(map(isinstance, row, columns)):
            raise Misshapen(f"{key}[{index}] isn't in the right shape")
    return rows
