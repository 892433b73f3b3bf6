"""What online tables need of a browser, which `static/online/online.js` provides."""

import json
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Protocol

from wk.online.keeping import Ticket
from wk.online.relays import Carrier
from wk.online.table import OnlineTable


class Platform(Protocol):
    clock: Callable[[], float]

    def connect(self, ticket: Ticket, build: Callable[[Carrier], OnlineTable]) -> OnlineTable:
        """Build a table on a new carrier, and pass on to it all that the carrier hears."""

    def qr_code(self, text: str) -> str:
        """Rows of 0 and 1, with spaces between."""

    def redraw(self) -> None:
        """Have the page drawn once the table has finished what it is doing."""


class Browser:
    def __init__(self, script: Any, proxy: Callable[..., Any], draw: Callable[[], None]) -> None:
        self._script, self._draw, self._tell = script, draw, proxy(self._hear)
        self._tables: dict[str, OnlineTable] = {}
        self._is_stale = False
        self.clock: Callable[[], float] = time.time
        self.qr_code: Callable[[str], str] = lru_cache(maxsize=1)(script.qrCode)

    def connect(self, ticket: Ticket, build: Callable[[Carrier], OnlineTable]) -> OnlineTable:
        link = ticket.link
        keys = link.id, link.topic, link.cipher_key, ticket.signing_key
        self._tables[link.id] = build(self._script.carrier(*keys, self._tell))
        return self._tables[link.id]

    def redraw(self) -> None:
        self._is_stale = True

    def _hear(self, table: str, method: str, arguments: str) -> None:
        self._is_stale = False
        getattr(self._tables[table], method)(*json.loads(arguments))
        if self._is_stale:
            self._draw()
