"""A game in a browser's storage: a head that each answer rewrites, and pages written once."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from wk import campaigns
from wk.game import Game
from wk.model.box import Box
from wk.model.state import Setup, Turn
from wk.saves import document, packing
from wk.saves.causes import N_, BadSave
from wk.saves.document import BoxFinder
from wk.saves.formats import FORMAT, GAME, Document, OtherFormat, check_format
from wk.saves.history import history_of, unpack_page
from wk.saves.json_text import MAX_BYTES, compact, from_json, parse
from wk.saves.plain import expect, from_plain

PREFIX = "wk.game."
PACK_PREFIX = "wk.pack."
_HEAD_KEY = re.compile(r"wk\.game\.([0-9a-f]{8})(\.before)?")

T = TypeVar("T")
Lookup = Callable[[str], str | None]


@dataclass
class CampaignLabel:
    """Where a saved chapter stands in its campaign."""

    id: str
    run: str
    chapter: str
    number: int
    outcome: str = ""
    """The campaign's own, if it ended with this chapter."""


@dataclass
class SaveSummary:
    """What a list of games shows, readable without unpacking the game."""

    name: str
    adventure: str
    mode: str
    players: list[str]
    knights: list[str]
    round: int
    step: int
    seed: int
    outcome: str
    saved: int
    """Seconds since 1970."""
    id: str = ""
    to_play: int = 0
    winners: list[int] = field(default_factory=list)
    campaign: CampaignLabel | None = None


@dataclass
class Head:
    label: SaveSummary
    pages: int
    data: str
    """The packed document, whose history is only the frames after the last page."""

    def text(self) -> str:
        return compact({"game": GAME, "format": FORMAT} | vars(self))


def head_key(slot: str) -> str:
    return PREFIX + slot


def before_key(slot: str) -> str:
    """The key of the head as it was one answer earlier."""
    return f"{PREFIX}{slot}.before"


def page_key(slot: str, number: int) -> str:
    return f"{PREFIX}{slot}.{number}"


def slot_of(key: str) -> str:
    """The slot that a key belongs to, or "" if it is no part of a game."""
    found = _HEAD_KEY.match(key)
    return found[1] if found else ""


def moved(items: dict[str, str], slot: str) -> dict[str, str]:
    """A game's keys and values, moved to another slot."""
    return {key.replace(slot_of(key), slot, 1): value for key, value in items.items()}


def slots(keys: Iterable[str]) -> list[str]:
    return sorted({found[1] for key in keys if (found := _HEAD_KEY.fullmatch(key))})


def new_slot() -> str:
    return os.urandom(4).hex()


def head_of(game: Game, now: int) -> Head:
    history = history_of(game)
    history.turn_pages()
    data = packing.pack(document.write(game, history.tail), packing.FAST)
    return Head(label_of(game, now), len(history.pages), data)


def label_of(game: Game, now: int = 0) -> SaveSummary:
    state = game.state
    return SaveSummary(
        name=game.name,
        adventure=state.setup.adventure,
        mode=game.mode,
        players=list(state.setup.players),
        knights=[knight.sheet for knight in state.knights],
        round=state.round,
        step=game.step,
        seed=state.setup.seed,
        outcome=game.outcome or "",
        saved=now,
        id=document.id_of(game),
        to_play=seat_to_play(game),
        winners=game.winners,
        campaign=chapter_label(game.state.setup, campaigns.outcome(game)),
    )


def chapter_label(setup: Setup, outcome: str | None = None) -> CampaignLabel | None:
    if not (legacy := setup.legacy):
        return None
    number = len(legacy.played) + 1
    return CampaignLabel(legacy.campaign, legacy.run, legacy.chapter, number, outcome or "")


def seat_to_play(game: Game) -> int:
    return game.decision.seat if game.decision else game.state.turn.seat


def whole_label(head: Head) -> SaveSummary:
    """The head's label. The first release's have no id, turn or winners, so those are added."""
    label = head.label
    if not label.id:
        save = _document(head)
        state = expect(save.get("state"), dict, ("state",))
        setup = from_plain(state.get("setup"), Setup, ("state", "setup"))
        label.id = document.implied_id(label.mode, setup, save.get("packs", []))
        label.winners = from_plain(state.get("winners"), list[int], ("state", "winners"))
        turn = from_plain(state.get("turn"), Turn, ("state", "turn"))
        is_drafting = len(label.knights) < len(label.players)
        label.to_play = len(label.knights) if is_drafting else turn.seat
    return label


def read_head(text: str | None) -> Head:
    if text is None:
        raise BadSave(N_("it is no longer in this browser"))
    head = parse(text)
    check_format(head)
    label = from_plain(head.get("label"), SaveSummary, ("label",))
    pages = from_plain(head.get("pages"), int, ("pages",))
    return Head(label, pages, expect(head.get("data"), str, ("data",)))


def resume(head: Head, slot: str, lookup: Lookup, boxes: Box | BoxFinder | None) -> Game:
    """Open a stored game, unpacking only the head and the last page however long it is."""
    # The pages are held, as another tab may delete them while this one plays on.
    pages = [lookup(page_key(slot, number)) or "" for number in range(head.pages)]
    game = with_pages(_document(head), pages, boxes)
    history_of(game).pages_stored = head.pages
    return game


def with_pages(save: Document, pages: list[str], boxes: Box | BoxFinder | None) -> Game:
    """Open a document whose history follows these pages."""
    recent = unpack_page(pages[-1]) if pages else []
    since = expect(save.get("history"), list, ("history",))
    game = document.read(save | {"history": recent + since}, boxes)
    history = history_of(game)
    del history.tail[: len(recent)]
    history.pages = pages
    return game


def backup(items: dict[str, str]) -> str:
    """A backup file of these keys, readable or not. `static/rescue.js` writes the same format."""
    return compact({"game": GAME, "rescued": items})


def is_backup(save: Document) -> bool:
    return save.get("game") == GAME and "rescued" in save


def items_in(save: Document) -> dict[str, str]:
    """Every key of a backup."""
    items: dict[str, str] = from_plain(save["rescued"], dict[str, str], ("rescued",))
    if not items:
        raise BadSave(N_("it holds no games"), ("rescued",))
    return items


def games_in(save: Document) -> list[dict[str, str]]:
    """The keys of each game in a backup."""
    items = items_in(save)
    games: dict[str, dict[str, str]] = {slot: {} for slot in slots(items)}
    for key, value in items.items():
        games.get(slot_of(key), {})[key] = value
    return list(games.values())


def packs_in(save: Document) -> dict[str, str]:
    """The text of each pack in a backup, by its digest."""
    kept = {
        key.removeprefix(PACK_PREFIX): from_json(value)
        for key, value in items_in(save).items()
        if key.startswith(PACK_PREFIX)
    }
    return {digest: text for digest, text in kept.items() if isinstance(text, str)}


def rescued(items: dict[str, str], boxes: Box | BoxFinder | None) -> Game:
    """Open one game of a backup, with its whole history."""
    (slot,) = slots(items)

    def read(head: Head) -> Game:
        save = _document(head)
        earlier = _frames(items.get, slot, range(head.pages))
        return document.read(save | {"history": earlier + save["history"]}, boxes)

    return first_sound(slot, items.get, read)[0]


def first_sound(slot: str, lookup: Lookup, read: Callable[[Head], T]) -> tuple[T, str | None]:
    """Read the head or, if it is damaged, the one before. Return the result and that text."""
    text = lookup(head_key(slot))
    try:
        return read(read_head(text)), text
    except OtherFormat:
        raise
    except BadSave as damage:
        text = lookup(before_key(slot))
        try:
            return read(read_head(text)), text
        except BadSave:
            raise damage from None


def _document(head: Head) -> Document:
    save = packing.unpack(head.data, MAX_BYTES)
    expect(save.get("history"), list, ("history",))
    return save | {"name": head.label.name}


def _frames(lookup: Lookup, slot: str, numbers: range) -> list[Any]:
    frames: list[Any] = []
    size = 0
    for number in numbers:
        page = unpack_page(lookup(page_key(slot, number)))
        frames += page
        size += len(compact(page))
        if size > MAX_BYTES:
            raise packing.too_large(MAX_BYTES)
    return frames
