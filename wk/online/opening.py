"""Opening a table: its invitation, and this device's first record of it."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace

from wk.game import Game
from wk.online import games, wire
from wk.online.acts import Invitation
from wk.online.keeping import TableHead, Ticket, key_of
from wk.online.links import TableLink, digest
from wk.online.messages import (
    BUILD,
    INVITATION,
    MOST_LENGTH,
    Place,
    read_message,
    secret_of,
    text_of,
)
from wk.packs import in_use
from wk.saves import packing
from wk.saves.json_text import compact
from wk.storage.store import Store


def new_table(
    store: Store,
    game: Game,
    relays: Sequence[str],
    *,
    starts_when_full: bool = False,
    build: int = BUILD,
    random: Callable[[int], bytes] = os.urandom,
) -> Ticket:
    """Store a table for this game. Of one that has had no answer, only the set-up is taken."""
    invitation = Invitation(
        random(16).hex(),
        replace(game.state.setup, relaxed_undo=False),
        game.name,
        tuple(game.bots),
        in_use(game.box),
        starts_when_full,
        games.packed(game) if game.step else None,
    )
    return _stored(store, game, invitation, relays, random(32).hex(), build)


def next_table(store: Store, game: Game, earlier: Ticket, keys: Sequence[str]) -> Ticket:
    """Store the table for a campaign's next chapter, with these keys in its seats.

    Nothing in it is random, so two players who open it for the same party open the same table.
    """
    invitation = Invitation(
        digest("next", earlier.link.secret)[:32],
        replace(game.state.setup, relaxed_undo=False),
        game.name,
        tuple(game.bots),
        in_use(game.box),
        starts_when_full=False,
        game=None,
        follows=earlier.link.id,
        keys=tuple(keys),
    )
    return _stored(store, game, invitation, earlier.link.relays, earlier.signing_key, BUILD)


def _stored(
    store: Store, game: Game, invitation: Invitation, relays: Sequence[str], key: str, build: int
) -> Ticket:
    if len(text := text_of(invitation, Place(), build)) > MOST_LENGTH:
        raise packing.too_large(MOST_LENGTH)
    link = TableLink(secret_of(text), tuple(relays))
    if game.mode or len(game.bots) == len(invitation.setup.players) or not link.is_sound:
        raise ValueError("a table needs an ordinary game, a seat for a person, and 1 to 8 relays")
    head = TableHead(link.fragment, key, adventure=invitation.setup.adventure)
    shelf = wire.bundled([read_message(["", "", text], link, build)])
    store.put({key_of(link.id, INVITATION): shelf, key_of(link.id): compact(head)})
    return Ticket(link, head.signing_key)
