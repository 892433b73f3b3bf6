"""The inputs that wait for a part of the game to be fetched."""

from collections.abc import Callable

from wk.late import NotFetched
from wk.web import notices
from wk.web.tab import Tab


class Backlog:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self.parts: set[str] = set()
        """The parts that the browser should fetch."""
        self._waiting: list[tuple[str, Callable[[], object]]] = []
        """Each input, with the screen that it was given on."""
        self._failed: list[Callable[[], object]] = []

    def attempt(self, action: Callable[[], object]) -> None:
        """Do this now if it can be done, or else once what it needs has arrived."""
        try:
            action()
        except NotFetched as lack:
            self.parts |= lack.parts
            self._waiting.append((self._tab.screen, action))

    def arrived(self) -> None:
        """Do what has waited, unless the player has gone on to another screen."""
        due = [action for screen, action in self._waiting if screen == self._tab.screen]
        self.parts, self._waiting = set(), []
        for action in due:
            self.attempt(action)

    def failed(self, *first: Callable[[], object]) -> None:
        """Say so, and keep what has waited for another try."""
        self._failed = [*first, *(action for _, action in self._waiting)]
        self.parts, self._waiting = set(), []
        self._tab.notice = notices.not_fetched(self._tab.voice)

    def retry(self) -> None:
        due, self._failed, self._tab.notice = self._failed, [], None
        for action in due:
            self.attempt(action)
