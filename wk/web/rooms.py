"""Rooms: the parts of the page that are loaded only when a player first enters them."""

from typing import Self, cast

from wk.game import Game
from wk.web.parts.markup import Content
from wk.web.tab import Tab


class BaseRoom:
    """A room overrides the methods that it needs."""

    def __init__(self, tab: Tab) -> None:
        self.tab = tab

    @classmethod
    def of(cls, tab: Tab) -> Self:
        """The tab's one room of this class, made on first use."""
        if cls not in tab.rooms:
            tab.rooms[cls] = cls(tab)
        return cast(Self, tab.rooms[cls])

    def command(self, verb: str, argument: str) -> None:
        """Handle a click or a form. A form's argument is its fields as a JSON object."""

    def receive(self, verb: str, name: str, data: bytes) -> None:
        """Handle a file that the player picked or dropped."""

    def dialog(self, name: str, argument: str) -> Content:
        """What to draw while `tab.dialog` is `("room.name", argument)`."""
        return None

    def regions(self) -> dict[str, Content]:
        """What to draw while `tab.screen` is this room, by element id and with `app` first."""
        return {"app": None}

    def body_data(self) -> dict[str, str | None]:
        """The body's `data-` attributes that this room's screen adds or replaces."""
        return {}

    def game_changed(self, game: Game) -> None:
        """Called when the open game is opened, answered or undone, if this room has been made."""
