"""A table in a browser's storage: a head that each change rewrites, and a key for each shelf."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from wk.online.links import VERSION, TableLink, newer_format, read_link
from wk.saves.causes import BadSave
from wk.saves.json_text import compact, parse
from wk.saves.plain import from_plain
from wk.saves.stored import CampaignLabel, SaveSummary
from wk.storage.store import Store

PREFIX = "wk.table."
_HEAD_KEY = re.compile(r"wk\.table\.([0-9a-f]{12})")
_SIGNING_KEY = re.compile("[0-9a-f]{64}")


class Ticket(NamedTuple):
    """What a device needs to sit at a table."""

    link: TableLink
    signing_key: str


class Listing(NamedTuple):
    """What a list of games shows of a table, as this device last knew it."""

    link: TableLink
    adventure: str
    label: SaveSummary | None
    is_our_turn: bool
    saved: int
    campaign: CampaignLabel | None
    follows: str


@dataclass(frozen=True)
class OwnAnswer:
    """One that might yet lose to another."""

    id: str
    step: int


@dataclass(frozen=True)
class TableHead:
    link: str
    signing_key: str
    format: int = VERSION
    saved: int = 0
    adventure: str = ""
    """Empty until the table has been found."""
    label: SaveSummary | None = None
    is_our_turn: bool = False
    depth: int = 0
    unsent: str = ""
    """A bundle of the messages that no relay is known to have."""
    held: str = ""
    """The id of the one among them whose result isn't to be shown before then."""
    checked: dict[str, int] = field(default_factory=dict)
    """By relay, how many shelves of entries it is known to hold."""
    answers: list[OwnAnswer] = field(default_factory=list)
    campaign: CampaignLabel | None = None
    follows: str = ""
    """The id of the table of the campaign's last chapter."""


def key_of(table: str, shelf: str = "") -> str:
    return PREFIX + table + (shelf and f".{shelf}")


def head_in(text: str | None) -> TableHead | None:
    """None if it is missing or damaged. Raises OtherFormat if a newer build has written it."""
    try:
        head = parse(text or "")
        if (version := from_plain(head.get("format"), int, ("format",))) <= VERSION:
            read: TableHead = from_plain(head, TableHead, ())
            return read if _SIGNING_KEY.fullmatch(read.signing_key) else None
    except BadSave:
        return None
    raise newer_format(version)


def ticket_for(
    store: Store, link: TableLink, random: Callable[[int], bytes] = os.urandom
) -> Ticket:
    """This device's ticket for the table. A new one is stored, so that all its tabs share it."""
    if head := head_in(store.get(key_of(link.id))):
        return Ticket(link, head.signing_key)
    head = TableHead(link.fragment, random(32).hex())
    store.put({key_of(link.id): compact(head)})
    return Ticket(link, head.signing_key)


def ticket_after(store: Store, link: TableLink, earlier: Ticket) -> Ticket:
    """A ticket for a campaign's next table. It has the same key, which the seats are kept for."""
    return ticket_for(store, link, lambda _: bytes.fromhex(earlier.signing_key))


def kept(store: Store, table: str) -> tuple[Ticket, TableHead] | None:
    """What this device has of the table with that id, if it has ever been there."""
    with suppress(BadSave):
        if _HEAD_KEY.fullmatch(key_of(table)) and (head := head_in(store.get(key_of(table)))):
            return Ticket(read_link(head.link), head.signing_key), head
    return None


def tables(store: Store) -> list[Listing]:
    """The tables that this device has joined and can read, the latest first."""
    listed = []
    for key in filter(_HEAD_KEY.fullmatch, store.names()):
        with suppress(BadSave):
            if (head := head_in(store.get(key))) and head.adventure:
                link = read_link(head.link)
                facts = head.adventure, head.label, head.is_our_turn, head.saved
                listed.append(Listing(link, *facts, head.campaign, head.follows))
    return sorted(listed, key=lambda one: -one.saved)


def forget(store: Store, table: str) -> None:
    """Delete the table from this device, and with it the key to its seats."""
    for key in store.items(key_of(table)):
        store.remove(key)
