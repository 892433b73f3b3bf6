"""The messages that a device keeps, so that it can rebuild the table and restock a relay."""

from wk.online import wire
from wk.online.keeping import key_of
from wk.online.links import TableLink
from wk.online.messages import TALK, Message
from wk.online.talk import MOST_TALK, order_of
from wk.storage.store import Store


class Archive:
    """A shelf is read when first needed, and merged with what other tabs have put on it."""

    def __init__(self, store: Store, link: TableLink, build: int) -> None:
        self._store, self._link, self._build = store, link, build
        self._shelves: dict[str, dict[str, Message]] = {}
        self._stored: dict[str, str | None] = {}
        self._changed: set[str] = set()
        self._found: list[Message] = []

    def on(self, shelf: str) -> list[Message]:
        self._read(shelf)
        return list(self._shelves[shelf].values())

    def add(self, message: Message) -> None:
        if (shelf := message.shelf) not in self._shelves:
            self._read(shelf)
        if message.id not in self._shelves[shelf] and len(self._shelves[shelf]) < wire.MOST_BUNDLED:
            self._shelves[shelf][message.id] = message
            self._changed.add(shelf)

    def found(self) -> list[Message]:
        """The messages that have been read from storage since this was last asked."""
        found, self._found = self._found, []
        return found

    def _read(self, shelf: str) -> None:
        kept = self._shelves.setdefault(shelf, {})
        text = self._store.get(key_of(self._link.id, shelf))
        if text and text != self._stored.get(shelf):
            self._stored[shelf] = text
            for message in wire.unbundled(text, self._link, self._build):
                if kept.setdefault(message.id, message) is message:
                    self._found.append(message)

    def changes(self) -> dict[str, str]:
        """The keys to be stored for all that has been added."""
        items = {}
        for shelf in sorted(self._changed):
            messages = self.on(shelf)
            if shelf == TALK:
                messages = sorted(messages, key=order_of)[-MOST_TALK:]
                self._shelves[shelf] = {one.id: one for one in messages}
            items[key_of(self._link.id, shelf)] = self._stored[shelf] = wire.bundled(messages)
        self._changed.clear()
        return items
