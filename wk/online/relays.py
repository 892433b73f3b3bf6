"""One relay, as a polite guest uses it: what it holds, what it is owed, and when to try again."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count
from math import inf
from typing import NamedTuple, Protocol

from wk.online import wire
from wk.online.links import TableLink
from wk.online.messages import GLIMPSES, TALK, Message

PATIENCE = 10.0
"""Seconds after which a silent connection is taken to be dead."""
MOST_FETCHES = 4
FETCH_LIMITS = {GLIMPSES: 8, TALK: 60}
SHORTEST_EVENT = 640
MOST_BURST = 40
MOST_HELD = 100_000


class Carrier(Protocol):
    """Signs, encrypts and carries. It answers later, through the table's methods named here."""

    @property
    def key(self) -> str:
        """This device's public key at this table."""

    def sign(self, digest: str) -> str: ...

    def verify(self, key: str, digest: str, signature: str) -> bool: ...

    def connect(self, relay: str) -> None:
        """`connected`, then `heard` for each new event of the table, and at last `disconnected`."""

    def publish(self, relay: str, ref: int, shelf: str, text: str) -> None:
        """`published`."""

    def fetch(self, relay: str, ref: int, shelf: str, limit: int) -> None:
        """`heard` for each of the shelf's newest events, then `fetched`."""

    def wake(self, seconds: float) -> None:
        """`tick`. A later call replaces this one."""

    def close(self) -> None: ...


@dataclass
class _BackOff:
    longest: float
    wait: float = 0
    until: float = 0

    def fail(self, now: float) -> None:
        self.wait = min(self.longest, 2 * self.wait or 1)
        self.until = now + self.wait


class _Fetch(NamedTuple):
    shelf: str
    expected: list[Message]
    deadline: float


@dataclass
class _Sending:
    messages: list[Message]
    events: list[str]
    ref: int | None = None
    deadline: float = inf


@dataclass
class _Connection:
    """All that is forgotten when a connection drops, as the relay may have restarted."""

    most: int
    holds: set[Message] = field(default_factory=set)
    owed: dict[Message, None] = field(default_factory=dict)
    fetched: set[str] = field(default_factory=set)
    fetches: dict[int, _Fetch] = field(default_factory=dict)
    sending: _Sending | None = None


class Relay:
    def __init__(
        self, address: str, link: TableLink, carrier: Carrier, clock: Callable[[], float]
    ) -> None:
        self.address, self._link, self._carrier, self._clock = address, link, carrier, clock
        self._open: _Connection | None = None
        self._connecting_until: float | None = None
        self._connects, self._fetches, self._sends = _BackOff(60), _BackOff(600), _BackOff(600)
        self._refs = count()
        self.joiner = wire.Joiner()
        self.is_caught_up = self.is_restocking = False
        self.checked = 0
        """How many shelves of entries, from the first, it is known to hold."""
        self.refusal = ""

    @property
    def is_open(self) -> bool:
        return self._open is not None

    def connected(self, most: int) -> None:
        self._open = _Connection(max(SHORTEST_EVENT, min(most, wire.LONGEST_EVENT)))
        self._connecting_until, self.is_caught_up, self.is_restocking = None, False, False

    def disconnected(self) -> None:
        if self._open or self._connecting_until is not None:
            self._connects.fail(self._clock())
        self._open, self._connecting_until, self.is_caught_up = None, None, False

    def refresh(self, keeping: Iterable[str]) -> None:
        """Connect now if need be, and fetch any other shelf again when it is next wanted."""
        self._connects.until = 0
        if self._open:
            self._open.fetched.intersection_update(keeping)

    def holds(self, message: Message) -> bool:
        return self._open is not None and message in self._open.holds

    def has_fetched(self, shelves: Iterable[str]) -> bool:
        return self._open is not None and self._open.fetched.issuperset(shelves)

    def note_held(self, messages: Iterable[Message]) -> None:
        if self._open:
            if len(self._open.holds) > MOST_HELD:
                self._open.holds.clear()
            for message in messages:
                self._open.holds.add(message)
                self._open.owed.pop(message, None)

    def offer(self, messages: Iterable[Message]) -> None:
        """Send these, in order, unless the relay is known to have them."""
        if self._open:
            self._open.owed |= {one: None for one in messages if not self.holds(one)}

    def fetch(self, shelves: Iterable[str], ours: Callable[[str], list[Message]]) -> None:
        """Ask for any of these that haven't been. What it lacks of `ours` is then sent to it."""
        open_, now = self._open, self._clock()
        if open_ is None or now < self._fetches.until:
            return
        for shelf in shelves:
            asked = [one.shelf for one in open_.fetches.values()]
            if shelf not in open_.fetched and shelf not in asked and len(asked) < MOST_FETCHES:
                open_.fetches[ref := next(self._refs)] = _Fetch(shelf, ours(shelf), now + PATIENCE)
                limit = FETCH_LIMITS.get(shelf, wire.MOST_PARTS)
                self._carrier.fetch(self.address, ref, self._link.tag(shelf), limit)

    def fetched(self, ref: int, is_whole: bool) -> None:
        if not (self._open and (fetch := self._open.fetches.pop(ref, None))):
            return
        if not is_whole:
            self._fetches.fail(self._clock())
            return
        self._connects.wait = self._fetches.wait = 0
        self._open.fetched.add(fetch.shelf)
        if missing := [one for one in fetch.expected if not self.holds(one)]:
            self.offer(missing)
            if fetch.shelf.isdigit():  # what it has lost may begin on the shelf before
                self.checked = max(0, min(self.checked, int(fetch.shelf) - 1))

    def note_activity(self) -> None:
        """A relay that is still pouring out a long shelf isn't dead."""
        if self._open:
            deadline, fetches = self._clock() + PATIENCE, self._open.fetches
            fetches |= {ref: one._replace(deadline=deadline) for ref, one in fetches.items()}

    def published(self, ref: int, is_accepted: bool, reason: str) -> None:
        open_ = self._open
        if not (open_ and (sending := open_.sending) and sending.ref == ref):
            return
        sending.ref, sending.deadline = None, inf
        if is_accepted or reason.startswith("duplicate"):
            self._sends.wait, self.refusal = 0, ""
            del sending.events[0]
            if not sending.events:
                self.note_held(sending.messages)
                open_.sending = None
            return
        self._sends.fail(self._clock())
        self.refusal = reason
        if reason.startswith("invalid"):  # NIP-01 has no prefix of its own for "too large"
            open_.most, open_.sending = max(SHORTEST_EVENT, open_.most // 2), None

    def work(self) -> float:
        """Connect, send or give up as is due, and return when something next will be."""
        now, open_ = self._clock(), self._open
        if open_ is None:
            if self._connecting_until is not None and now >= self._connecting_until:
                self.disconnected()
            if self._connecting_until is None and now >= self._connects.until:
                self._connecting_until = now + PATIENCE
                self._carrier.connect(self.address)
            return self._connecting_until or self._connects.until
        if now >= self._sends.until:
            self._send(open_)
        deadlines = [one.deadline for one in open_.fetches.values()]
        deadline = min(open_.sending.deadline if open_.sending else inf, *deadlines, inf)
        if now >= deadline:
            if open_.sending and now >= open_.sending.deadline:
                self._sends.fail(now)  # some relays throttle without a word
            self.disconnected()
            return self._connects.until
        pauses = [one.until for one in (self._sends, self._fetches) if one.until > now]
        return min([deadline, *pauses])

    def _send(self, open_: _Connection) -> None:
        """One event is in flight at a time, so whatever gathers meanwhile goes as one."""
        if open_.sending is None and open_.owed:
            shelf = next(iter(open_.owed)).shelf
            burst = [one for one in open_.owed if one.shelf == shelf][:MOST_BURST]
            open_.sending = _Sending(*wire.events_for(burst, open_.most))
        if (sending := open_.sending) and sending.ref is None:
            sending.ref, sending.deadline = next(self._refs), self._clock() + PATIENCE
            tag = self._link.tag(sending.messages[0].shelf)
            self._carrier.publish(self.address, sending.ref, tag, sending.events[0])
