"""What one browser tab holds and shows. The rooms change it, and `page` draws it."""

import traceback
from collections.abc import Callable
from functools import lru_cache
from typing import Protocol, assert_never

from wk.game import Game
from wk.model.box import Box
from wk.session import CaughtUp, Changed, Report, RuleFailed, Session, Unreadable
from wk.storage.daily import Calendar
from wk.storage.library import Library
from wk.storage.saved_games import SavedGames
from wk.storage.store import Store
from wk.text.voice import Voice
from wk.web import notices
from wk.web.files import Download
from wk.web.notices import Notice, NoticeButton
from wk.web.packs.boxes import Boxes
from wk.web.parts.markup import Content

_voice = lru_cache(maxsize=4)(Voice)


class Watcher(Protocol):
    def game_changed(self, game: Game) -> None:
        """The open game has been opened, answered or undone."""


class OpenTable(Protocol):
    """An online table. `wk.web.online` has the class, and isn't fetched until it is needed."""

    fragment: str

    @property
    def game(self) -> Game | None: ...

    @property
    def may_answer(self) -> bool: ...

    @property
    def can_undo(self) -> bool: ...

    @property
    def is_stored(self) -> bool: ...

    def answer(self, option: str, step: int) -> None: ...

    def takes(self, name: str, argument: str) -> bool:
        """Carry out a command, if it is one that works differently at a table."""

    def dress(self, drawn: dict[str, Content]) -> dict[str, Content]: ...

    def body_data(self) -> dict[str, str | None]: ...

    def close(self) -> None: ...


class Tab:
    def __init__(
        self, box: Box, store: Store, language: str, seed: str, random_seed: Callable[[], int]
    ) -> None:
        self.box = box
        """The content that the page speaks of wherever no game is on show."""
        self.store, self.language = store, language
        self.preset_seed, self.random_seed = seed, random_seed
        self.library = Library(store)
        self.boxes = Boxes(box, self.library, lambda: self.voice)
        self.saved = SavedGames(store, self.boxes.for_save)
        self.session: Session | None = None
        self.online: OpenTable | None = None
        """A tab has an online table open or a session, and never both."""
        self.relays: tuple[str, ...] = ()
        """The site's own relays."""
        self.list_tables: Callable[[], list[Content]] | None = None
        """Draws the tables' rows of Saved games. It is None until their code has been fetched."""
        self.postponed: tuple[str, str] | None = None
        """A command to carry out after this input, as its room may have to be fetched."""
        self.rooms: dict[type, Watcher] = {}
        """The rooms that have been entered, by their class."""
        self.screen = "title"
        """The name of a room, such as "table", or else "title"."""
        self.dialog: tuple[str, str] | None = None
        self.notice: Notice | None = None
        self.download: Download | None = None
        """A file for the browser to download. Whoever starts the download clears this."""
        self.address = ""
        """The site's address, which links begin with."""
        self.linked_id = ""
        """The id of the game that came by link. The address bar keeps up with that game."""
        self.unopened_link = ""
        """A link that can't be opened yet, which the address bar holds meanwhile."""
        self.links_may_open = True
        """A pack or an update may have come since the waiting links were last tried."""
        self._warned_in_round: int | None = None

    @property
    def game(self) -> Game | None:
        played = self.session or self.online
        return played.game if played else None

    @property
    def open_slot(self) -> str:
        """The name of the open game's slot, or "" if no game is open."""
        return self.session.slot.name if self.session else ""

    @property
    def shown_game(self) -> Game | None:
        """The open game, if its own screen is on show."""
        return self.game if self.screen == self._game_screen() else None

    @property
    def voice(self) -> Voice:
        """A referee's box has blank pieces, so that room keeps a voice of its own."""
        game = self.shown_game
        return self.voice_of(game.box if game and not game.mode else self.box)

    def voice_of(self, box: Box) -> Voice:
        return _voice(box, self.language)

    def tell(self, text: str, *actions: NoticeButton) -> None:
        self.notice = Notice(text, actions, is_warning=False)

    def offer_file(self, name: str, data: str | bytes, media_type: str) -> None:
        self.download = Download(name, data.encode() if isinstance(data, str) else data, media_type)

    def fragment(self) -> str:
        """What the address bar should hold, so that another browser can be handed the game."""
        if self.online and not self.unopened_link:
            return self.online.fragment
        if self.unopened_link or not (self.game and self.game.id == self.linked_id):
            return self.unopened_link
        from wk.saves import links  # late, as most games never need it

        link = links.game_link(self.game, self.address)
        return link.removeprefix(self.address) if links.is_readable(link) else ""

    def show(self, screen: str) -> None:
        self.screen, self.dialog, self.notice = screen, None, None

    def show_game(self) -> None:
        """Show the open game's screen, or the title if there is no such game."""
        self.show(self._game_screen())

    def play(self, game: Game) -> None:
        """Open a game that is new to this browser."""
        self._open(Session.start(game, self.saved, self._hear))

    def open_saved(self, slot: str, *, earlier: bool = False) -> bool:
        """Open the game in this slot. If that fails, a notice says why."""
        session = self.session
        if session and slot == self.open_slot and not (earlier or session.slot.changed_elsewhere()):
            self.show_game()
            return True
        try:
            session = Session.load(slot, self.saved, self._hear, earlier=earlier)
        except Exception as error:
            self.notice = notices.unopened(self.voice, slot, error)
            return False
        self._open(session)
        return True

    def close_game(self) -> None:
        if self.shown_game:
            self.screen = "title"
        self.session = None

    def sit_at(self, table: OpenTable) -> None:
        self.session, self.online, self.unopened_link = None, table, ""
        self.saved.mark_open(None)
        self.show_game()

    def close_table(self) -> None:
        if self.online:
            self.online.close()
            self.screen = "title" if self.screen == self._game_screen() else self.screen
            self.online = None

    def catch_up(self) -> None:
        """Take in whatever another tab has done to the open game. This may close it."""
        if self.session:
            self.session.catch_up()

    def store_waiting(self) -> None:
        """Retry what storage has refused, and warn once a round while it refuses the open game."""
        self.saved.store_waiting()
        if not (self.session and self.session.slot.is_behind):
            self._warned_in_round = None
            if self.notice and self.notice == notices.storage_failed(self.voice):
                self.notice = None
        elif self._warned_in_round != self.session.game.state.round:
            self._warned_in_round = self.session.game.state.round
            warning = notices.storage_failed(self.voice)
            self.notice = notices.joined(warning, None if self.notice == warning else self.notice)

    def _hear(self, report: Report) -> None:
        """Put the session's report into words, and pass any change on to the rooms."""
        assert self.session
        match report:
            case Changed(left_the_bin):
                if left_the_bin:
                    self.notice = notices.left_the_bin(self.voice)
                elif self.notice and self.notice != notices.storage_failed(self.voice):
                    self.notice = None
                self.tell_rooms(self.session.game)
            case CaughtUp(set_aside):
                self._open(self.session)
                self.notice = self.notice or notices.caught_up(self.voice, set_aside=set_aside)
            case Unreadable(slot, error):
                self.notice = notices.unopened(self.voice, slot, error)
                self.close_game()
            case RuleFailed(option, error):
                traceback.print_exception(error)
                self.notice = notices.rule_failed(self.voice, option)
            case _:
                assert_never(report)

    def _open(self, session: Session) -> None:
        self.close_table()
        self.session, self._warned_in_round, game = session, None, session.game
        self.show_game()
        self.notice = notices.after_loading(
            self.voice, replayed=game.replayed, fell_back=session.slot.fell_back
        )
        self.library.note_played(game.box)
        self.tell_rooms(game)

    def tell_rooms(self, game: Game) -> None:
        self.unopened_link = ""
        Calendar(self.store).follow(game)
        for room in list(self.rooms.values()):
            room.game_changed(game)

    def _game_screen(self) -> str:
        if self.game is None:
            return "online" if self.online else "title"
        return self.game.mode or "table"
