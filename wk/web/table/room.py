"""The table as a room: its regions, the open sheet and the whole log."""

from wk import saves
from wk.game import Game
from wk.web import dialogs
from wk.web.adventure import progress
from wk.web.bot.room import Room as Bot
from wk.web.learn import guide
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.tab import Tab
from wk.web.table import screen
from wk.web.table.map import atlas
from wk.web.table.panels import banner, logbook, sheets
from wk.web.table.stage import layout, stage
from wk.web.table.view import View


class Room(BaseRoom):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._open_sheet: int | None = None
        self._log = logbook.RecentLines()

    def command(self, verb: str, argument: str) -> None:
        if verb == "sheet" and argument.isdecimal():
            self._open_sheet = int(argument)
        elif verb == "log":
            self.tab.dialog = "table.log", ""

    def game_changed(self, game: Game) -> None:
        self._open_sheet = None

    def dialog(self, name: str, argument: str) -> Content:
        game, voice = self.tab.game, self.tab.voice
        if game is None:
            return None
        return dialogs.frame(
            voice, voice._("Log"), logbook.lines(voice, game.state, saves.whole_journal(game))
        )

    def regions(self) -> dict[str, Content]:
        assert self.tab.game
        view, opened = View(self.tab.game, self.tab.voice), self._open_sheet
        if opened is None and view.game.decision:
            opened = view.game.decision.seat
        return {
            "app": screen.skeleton(view.voice),
            "banner": banner.banner(view),
            **atlas.layers(view),
            **stage.regions(view),
            "guide": guide.tip(view.voice, view.game),
            "bot": Bot.of(self.tab).region(),
            "progress": progress.progress(view),
            "sheets": sheets.sheets(view, opened),
            "checklists": progress.checklists(view),
            "log": self._log.draw(view),
            "announcer": stage.announcement(view),
        }

    def body_data(self) -> dict[str, str | None]:
        return {"focus": layout.focus(self.tab.game.decision if self.tab.game else None)}
