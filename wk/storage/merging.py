"""Merges a game that arrives by link or file with this device's copy, to keep one entry."""

from enum import Enum, auto
from typing import NamedTuple

from wk.game import Game
from wk.saves.document import new_id
from wk.saves.lineage import leads_to, parting, with_past
from wk.storage.saved_games import Binned, Copy, SavedGames

FORMER_IDS = "former-ids"
"""The key of the note that lists the ids that a game had before it was split off."""


class Arrival(Enum):
    """How the arriving copy compares with the device's own."""

    NEW = auto()
    SAME = auto()
    LATER = auto()
    EARLIER = auto()
    TOOK_OVER = auto()
    """It is on another branch and now plays. The device's version is in the bin as a stray."""
    SET_ASIDE = auto()
    """It is on another branch, and is in the bin as a stray."""


class Merged(NamedTuple):
    arrival: Arrival
    slot: str
    """The slot of the version that plays on."""
    stray: str = ""
    """The slot of the version that was put in the bin."""


def merge(saved: SavedGames, game: Game, *, wins: bool | None = None) -> Merged:
    """Store an arriving game. If it is on another branch, `wins` overrides `_prevails`."""
    own, others = _versions(saved, game)
    if not (own and _on_one_branch(game, own.game)) and _follow_split(saved, game):
        own, others = _versions(saved, game)
    strays = [one for one in others if one.slot.binned == Binned.STRAY]
    if own is None:
        (slot := saved.slot()).save(with_past(game))
        return Merged(Arrival.NEW, slot.name)

    own.slot.move(None)
    if not leads_to(game, own.game):
        game = with_past(game, own.game)
    if leads_to(game, own.game):
        if (fuller := with_past(own.game, game)) is not own.game:
            own.slot.save(fuller)
        return Merged(
            Arrival.SAME if game.step == own.game.step else Arrival.EARLIER, own.slot.name
        )

    is_later = leads_to(own.game, game)
    known = next((one for one in strays if leads_to(game, one.game)), None)
    if known and not (is_later or wins):
        return Merged(Arrival.SET_ASIDE, own.slot.name, known.slot.name)
    game.name = (
        (game.name or own.game.name) if wins and not is_later else own.game.name or game.name
    )
    if is_later:
        _carry_on(game, own)
        merged = Merged(Arrival.LATER, own.slot.name)
    else:
        merged = _branch(saved, game, own, wins=_prevails(game, own) if wins is None else wins)
    _drop_earlier(saved, game, others)
    return merged


def put_in_play(saved: SavedGames, game: Game) -> Merged:
    """Go back to an earlier copy. The version that was further on becomes a stray."""
    own, _ = _versions(saved, game)
    (slot := saved.slot()).save(with_past(game, own and own.game))
    if own:
        own.slot.move(Binned.STRAY)
    return Merged(Arrival.TOOK_OVER, slot.name, own.slot.name if own else "")


def split_off(saved: SavedGames, name: str) -> None:
    """Take a version out of the bin as a game of its own, with a new id."""
    game = (slot := saved.slot(name)).load()
    game.notes[FORMER_IDS] = f"{game.notes.get(FORMER_IDS, '')} {game.id}".strip()
    game.id = new_id()
    slot.save(game)
    slot.move(None)


def _carry_on(game: Game, own: Copy) -> None:
    own.slot.save(game)
    own.slot.note_sent(None)


def _branch(saved: SavedGames, game: Game, own: Copy, *, wins: bool) -> Merged:
    """Store both versions: first the one that plays on, in case only one fits."""
    if wins:
        items = saved.items(own.slot.name)
        _carry_on(game, own)
        return Merged(Arrival.TOOK_OVER, own.slot.name, saved.set_aside(items))
    (slot := saved.slot()).save(game)
    slot.move(Binned.STRAY)
    return Merged(Arrival.SET_ASIDE, own.slot.name, slot.name)


def _drop_earlier(saved: SavedGames, game: Game, others: list[Copy]) -> None:
    """Remove the copies that are only earlier positions of this game."""
    for slot, other in others:
        if not leads_to(other, game):
            continue
        if slot.binned == Binned.STRAY:
            saved.erase(slot.name)
        elif other.name in ("", game.name):
            slot.move(Binned.DELETED)  # a game with no id was saved anew for each link


def _prevails(game: Game, own: Copy) -> bool:
    """Whether the arriving branch plays on: it is a reply to a sent link, or is the longer."""
    sent, parted = own.slot.sent_at, parting(game, own.game)
    if sent is not None and parted is not None and parted >= sent:
        return True
    return (game.step, game.picks) >= (own.game.step, own.game.picks)


def _versions(saved: SavedGames, game: Game) -> tuple[Copy | None, list[Copy]]:
    """The device's own version of the game, and all the others that it has."""
    copies = saved.loaded(saved.copies_of(game.id))
    kept = [one for one in copies if one.slot.binned != Binned.STRAY]
    # Games with no id share one if they were set up alike, so there may be several in play.
    in_play = [one for one in kept if not one.slot.binned] or kept
    own = next(iter([one for one in in_play if _on_one_branch(game, one.game)] or in_play), None)
    return own, [one for one in copies if one is not own]


def _on_one_branch(one: Game, other: Game) -> bool:
    return leads_to(one, other) or leads_to(other, one)


def _follow_split(saved: SavedGames, game: Game) -> bool:
    """If the game's branch was split off on this device, give it the id that the branch got."""
    for _, split in saved.in_play_with_seed(game.state.setup.seed):
        if game.id in split.notes.get(FORMER_IDS, "").split() and _on_one_branch(game, split):
            game.id, game.notes[FORMER_IDS] = split.id, split.notes[FORMER_IDS]
            return True
    return False
