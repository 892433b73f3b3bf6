"""A device at a table: it keeps its replica in step with the relays and with its own storage."""

import os
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from math import inf

from wk.online import acts, games, packs, wire
from wk.online.acts import TableAct
from wk.online.archive import Archive
from wk.online.keeping import OwnAnswer, TableHead, Ticket, head_in, key_of
from wk.online.links import digest
from wk.online.messages import (
    CHAPTER,
    GLIMPSES,
    INVITATION,
    TALK,
    Message,
    Place,
    chapter_of,
    read_message,
    text_of,
)
from wk.online.relays import Carrier, Relay
from wk.online.replica import PlacedGlimpse, Replica
from wk.saves import stored
from wk.saves.causes import BadSave, printable
from wk.saves.document import BoxFinder
from wk.saves.json_text import compact, parse
from wk.saves.plain import from_plain
from wk.storage.library import Library
from wk.storage.store import Store

SIGNATURES_AT_ONCE = 8
MOST_UNREAD = 10_000
MOST_VERIFIED = 100_000
GAP_SECONDS = 1.0
"""How long a missing entry may take to come by itself."""
BURST_SECONDS = 2.0
"""How long the bot's answers may wait for more."""
GAME = "game"


class Device:
    """The carrier calls the public methods here. A subclass adds what players do."""

    def __init__(
        self,
        ticket: Ticket,
        carrier: Carrier,
        store: Store,
        boxes: BoxFinder,
        build: int,
        clock: Callable[[], float] = time.time,
        random: Callable[[int], bytes] = os.urandom,
    ) -> None:
        self.link, self.ticket, self._carrier, self._store = ticket.link, ticket, carrier, store
        self._build, self._clock, self._random = build, clock, random
        self._archive, self._library = Archive(store, self.link, build), Library(store)
        self._replica = Replica(self._archive, self._library, boxes, build)
        self._relays = {one: Relay(one, self.link, carrier, clock) for one in self.link.relays}
        self._unread: deque[Message] = deque(maxlen=MOST_UNREAD)
        # The same bundle comes from each relay, and again with each fetch.
        self._unbundled = lru_cache(128)(partial(wire.unbundled, link=self.link, build=build))
        self._verified: set[Message] = set()
        self._unsent: dict[str, Message] = {}
        self._held = ""
        """The id of an answer whose result isn't to be shown until a relay has it."""
        self._own_answers: dict[str, int] = {}
        self._orphans: list[Message] = []
        self._gap_due = self._burst_due = inf
        self._stored_head: str | None = None
        self._stored_entry = ""
        self._head = TableHead(self.link.fragment, ticket.signing_key)
        self._is_closed = False
        self._read_head()
        self._replica.resume(self._head.depth, self._stored_glimpse())
        for relay in self._relays.values():
            relay.checked = self._head.checked.get(relay.address, 0)
        self._last_saved: object = None
        self._archive.on(INVITATION)
        carrier.wake(0)

    def connected(self, relay: str, most: int = wire.LONGEST_EVENT) -> None:
        self._relays[relay].connected(most)
        self._relays[relay].offer(self._unsent.values())
        self._wake(0)

    def disconnected(self, relay: str) -> None:
        self._relays[relay].disconnected()
        self._wake(0)

    def heard(self, relay: str, text: str) -> None:
        source = self._relays[relay]
        source.note_activity()
        if bundle := source.joiner.add(text):
            messages = self._unbundled(bundle)
            source.note_held(messages)
            self._unread += messages
            self._wake(0)

    def fetched(self, relay: str, ref: int, ok: bool = True) -> None:
        self._relays[relay].fetched(ref, ok)
        self._wake(0)

    def published(self, relay: str, ref: int, ok: bool, reason: str = "") -> None:
        self._relays[relay].published(ref, ok, printable(reason[:200]))
        self._wake(0)

    def refresh(self) -> None:
        """Try any lost relay at once, and ask all of them for what may have been missed."""
        for relay in self._relays.values():
            relay.refresh(keeping=[INVITATION] if self._replica.invitation else [])
        self._wake(0)

    def close(self) -> None:
        self._is_closed = True
        self._carrier.close()

    def tick(self) -> None:
        """Do a slice of whatever is due, and ask to be woken for the next."""
        if self._is_closed:
            return
        self._take_in()
        self._settle()
        due = self._react()
        self._save()  # before anything is sent, so that a reload can't contradict it
        for relay in self._relays.values():
            self._exchange_with(relay)
        due = min(
            due, self._gap_due, self._burst_due, *(one.work() for one in self._relays.values())
        )
        self._wake(0 if self._unread or self._replica.is_busy else due - self._clock())
        self._tell()

    def _react(self) -> float:
        """Write whatever the table now calls for, and return when to look again."""
        return inf

    def _before_settling(self) -> None:
        """Write whatever should count in the choice of a history."""

    def _tell(self) -> None:
        """Report what has changed."""

    def _hear_talk(self, message: Message) -> None:
        """Take a line of chat or the like, which is no part of the history."""

    def _wake(self, seconds: float) -> None:
        if seconds < inf and not self._is_closed:
            self._carrier.wake(max(0, seconds))

    def _take_in(self) -> None:
        self._read_head()
        for message in self._archive.found():
            self._take(message)
        signatures = SIGNATURES_AT_ONCE
        while self._unread and signatures:
            message = self._unread.popleft()
            if message.author and message not in self._verified:
                signatures -= 1
                if not self._carrier.verify(message.author, message.digest, message.signature):
                    continue
            self._take(message)
        for message in list(self._unsent.values()):
            if any(relay.holds(message) for relay in self._relays.values()):
                del self._unsent[message.id]
                self._take(message)

    def _take(self, message: Message) -> None:
        if len(self._verified) > MOST_VERIFIED:
            self._verified.clear()
        is_new = message not in self._verified
        self._verified.add(message)
        if message.id == self._held:
            self._held = ""
        if not isinstance(message.act, acts.TalkAct):
            self._replica.take(message)
        elif is_new:
            self._hear_talk(message)
        if is_new and self._replica.is_orphan(message):
            self._orphans.append(message)
            self._gap_due = min(self._gap_due, self._clock() + GAP_SECONDS)

    def _settle(self) -> None:
        replica, now = self._replica, self._clock()
        self._before_settling()
        replica.work()
        if replica.whole and self._has_fetched([GLIMPSES]):
            replica.try_a_glimpse()
        if not (self._unread or (replica.tree is None and replica.sitting and replica.is_busy)):
            for relay in self._relays.values():
                is_asked = replica.whole and relay.has_fetched(replica.shelves_wanted())
                relay.is_caught_up |= bool(is_asked)
        if self._head.adventure or any(one.is_caught_up for one in self._relays.values()):
            replica.show(has_all=self._has_fetched(replica.shelves_behind(), everywhere=True))
        if now >= self._gap_due:
            if any(map(replica.is_orphan, self._orphans)):
                self.refresh()
            self._gap_due, self._orphans = inf, []

    def _has_fetched(self, shelves: list[str], *, everywhere: bool = False) -> bool:
        """Whether these have been fetched and read, from a relay or from all that are in reach."""
        done = [one.has_fetched(shelves) for one in self._relays.values() if one.is_open]
        return not self._unread and any(done) and (all(done) or not everywhere)

    def _exchange_with(self, relay: Relay) -> None:
        replica, sitting = self._replica, self._replica.sitting
        if self._burst_due <= self._clock() or not (sitting and sitting.waits_for_the_bot):
            self._burst_due = inf
        if self._burst_due == inf:
            relay.offer(self._unsent.values())
        wanted = [*replica.shelves_wanted(), TALK, *replica.shelves_behind()]
        if sitting and not (replica.is_busy or replica.is_hearsay or relay.is_restocking):
            if self._has_lost_the_table(relay):
                self._restock(relay, sitting.now.depth)
            wanted.append(INVITATION)
        if sitting and relay.is_caught_up and not (replica.is_hearsay or relay.is_restocking):
            wanted += self._unchecked(relay, sitting.now.depth)
        relay.fetch(wanted, self._expected_on)

    def _unchecked(self, relay: Relay, depth: int) -> list[str]:
        """The first full shelf of entries that the relay isn't known to hold, if there is one."""
        while relay.checked < depth // CHAPTER:
            if not all(map(relay.holds, self._archive.on(shelf := str(relay.checked)))):
                return [shelf]
            relay.checked += 1
        return []

    def _expected_on(self, shelf: str) -> list[Message]:
        return self._archive.on(shelf) if shelf.isdigit() or shelf == TALK else []

    def _has_lost_the_table(self, relay: Relay) -> bool:
        invitation = self._archive.on(INVITATION)
        return relay.has_fetched([INVITATION]) and not any(map(relay.holds, invitation))

    def _restock(self, relay: Relay, depth: int) -> None:
        """Send the whole table. The invitation goes last, so a relay that has it has the rest."""
        relay.is_restocking, relay.checked = True, 0
        for file in packs.files_of(self._replica.pack_refs, self._library):
            with suppress(ValueError):  # too long, once escaped
                relay.offer([self._sign(file, Place())])
        if depth >= CHAPTER:
            relay.offer(self._signed_glimpse())
        for chapter in range((depth + 1) // CHAPTER + 1):
            relay.offer(self._archive.on(str(chapter)))
        relay.offer(self._archive.on(INVITATION))

    def _signed_glimpse(self) -> list[Message]:
        with suppress(ValueError):  # too long, so that joiners must replay the game
            if placed := self._replica.glimpse(is_whole=False):
                return [self._sign(placed.glimpse, placed.place)]
        return []

    def _sign(self, act: TableAct, place: Place) -> Message:
        key, text = self._carrier.key, text_of(act, place, self._build)
        signature = self._carrier.sign(digest(self.link.topic, key, text))
        return read_message([key, signature, text], self.link, self._build)

    def _new_seed(self) -> int:
        return games.seed_from(self._random(8))

    def _write(self, act: TableAct, place: Place, *, is_held: bool = False) -> Message:
        """Sign a message of our own, and keep it until a relay has it."""
        message = self._sign(act, place)
        self._unsent[message.id] = message
        if is_held:
            self._held = message.id
        else:
            self._take(message)
            self._settle()
        can_wait = isinstance(act, acts.BotAnswer) and not is_held
        self._burst_due = min(self._burst_due, self._clock() + BURST_SECONDS) if can_wait else inf
        return message

    def _read_head(self) -> None:
        """Take in what this tab stored before a reload, or what another has stored since."""
        text = self._store.get(key_of(self.link.id))
        if text == self._stored_head:
            return
        self._stored_head = text
        try:
            head = head_in(text)
        except BadSave as newer:
            self._replica.fault = newer
            return
        if head is None:
            return
        shelves = range(int(chapter_of(self._head.depth - CHAPTER)), head.depth // CHAPTER + 2)
        for shelf in [*map(str, shelves)] * (self._replica.whole is not None) + [TALK]:
            self._archive.on(shelf)
        self._head = head
        self._own_answers |= {one.id: one.step for one in head.answers}
        for message in wire.unbundled(head.unsent, self.link, self._build):
            self._unsent[message.id] = message
            if message.id == head.held and message not in self._verified:
                self._held = message.id

    def _stored_glimpse(self) -> PlacedGlimpse | None:
        try:
            stored_game = parse(self._store.get(key_of(self.link.id, GAME)) or "")
            placed: PlacedGlimpse = from_plain(stored_game, PlacedGlimpse, ())
        except BadSave:
            return None
        self._stored_entry = placed.place.parent
        return placed

    def _save(self) -> None:
        replica, head = self._replica, self._head
        if replica.fault or not (replica.sitting and replica.invitation):
            return
        items, now = self._archive.changes(), replica.sitting.now
        checked = {address: relay.checked for address, relay in self._relays.items()}
        own = {*self._unsent}, self._held, {*self._own_answers}, checked, replica.tree and now.entry
        if own == self._last_saved and not items:
            return  # or two tabs would write their differences back and forth
        self._last_saved = own
        self._head = replace(
            head,
            adventure=replica.invitation.setup.adventure,
            campaign=stored.chapter_label(replica.invitation.setup),
            follows=replica.invitation.follows,
            unsent=wire.bundled(self._unsent.values()) if self._unsent else "",
            held=self._held,
            checked=checked,
            answers=[OwnAnswer(*one) for one in self._own_answers.items()],
        )
        if replica.tree and (now.entry != self._stored_entry or not head.saved):
            asked, saved = now.game and now.game.decision, int(self._clock())
            key = self._carrier.key
            seat = now.proposal.asked if now.proposal else asked.seat if asked else -1
            self._head = replace(
                self._head,
                saved=saved,
                depth=now.depth,
                label=stored.label_of(now.game, saved) if now.game else None,
                is_our_turn=now.seating.plays(key, seat)
                or bool(now.sequel and now.seating.seats_of(key)),
            )
            if not replica.is_hearsay and (placed := replica.glimpse(is_whole=True)):
                items[key_of(self.link.id, GAME)] = compact(placed)
            self._stored_entry = now.entry
        if items or self._head != head:
            self._stored_head = compact(self._head)
            self._store.put(items | {key_of(self.link.id): self._stored_head})
