"""The table as a room: its regions, the open sheet, the whole log and a cache's contents."""

from wk import clicks, late, saves
from wk.game import Game
from wk.model.scene import CardRef
from wk.session import shows_landed_blows
from wk.web import dialogs
from wk.web.adventure import progress
from wk.web.bot.room import Room as Bot
from wk.web.learn import guide
from wk.web.parts import cards
from wk.web.parts.controls import button
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Covered, Html, Later, h
from wk.web.rooms import BaseRoom
from wk.web.tab import Tab
from wk.web.table import screen
from wk.web.table.map import atlas, board, retelling, trips
from wk.web.table.panels import banner, logbook, sheets
from wk.web.table.stage import layout, stage
from wk.web.table.stage.layout import Layout
from wk.web.table.view import View


class Room(BaseRoom):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._open_sheet: int | None = None
        self._wants_the_map = self._was_waiting = self._has_sent_for_chronicle = False
        self._log = logbook.RecentLines()

    def command(self, verb: str, argument: str) -> None:
        if verb == "sheet" and argument.isdecimal():
            self._open_sheet = int(argument)
        elif verb == "map":
            self._wants_the_map = not self._wants_the_map
        elif verb == "log":
            self.tab.dialog = "table.log", ""
        elif verb == "cache":
            self.tab.dialog = "table.cache", argument
        elif verb == "chronicle":
            self._has_sent_for_chronicle = True
            late.need("chronicle")

    def game_changed(self, game: Game) -> None:
        """Another player's moves don't take away what a waiting one is looking at."""
        self._has_sent_for_chronicle = False
        is_waiting = game.decision is not None and game.decision.seat in game.elsewhere
        if not (is_waiting and self._was_waiting):
            self._open_sheet, self._wants_the_map = None, False
        self._was_waiting = is_waiting

    def dialog(self, name: str, argument: str) -> Content:
        game, voice = self.tab.game, self.tab.voice
        if game is None:
            return None
        if name == "cache":
            return _cache(View(game, voice), argument)
        return dialogs.frame(
            voice, voice._("Log"), logbook.lines(voice, game.state, saves.whole_journal(game))
        )

    def regions(self) -> dict[str, Content]:
        assert self.tab.game
        view, opened = View(self.tab.game, self.tab.voice), self._open_sheet
        if opened is None and view.game.decision:
            opened = view.game.decision.seat
        shown = self._layout(view)
        return {
            "app": screen.skeleton(view.voice),
            "banner": self._banner(view),
            **(atlas.layers(view) if shown is Layout.MAP else _covered_map(view)),
            **stage.regions(view, shown),
            "switch": layout.wanted(view).is_scene and _switch(view, shown),
            "recap": retelling.lines(view, is_on_the_map=shown is Layout.MAP),
            "guide": guide.tip(view.voice, view.game),
            "bot": Bot.of(self.tab).region(),
            "progress": Later(lambda: progress.progress(view)),
            "sheets": Later(lambda: sheets.sheets(view, opened)),
            "checklists": Later(lambda: progress.checklists(view)),
            "log": Later(lambda: self._log.draw(view)),
            "announcer": stage.announcement(view),
            "finale": None,
        } | (self._chronicle(view, shown) if view.game.outcome else _finale(view, shown))

    def _chronicle(self, view: View, shown: Layout) -> dict[str, Content]:
        """The ending doesn't wait for the chronicle's code: the page sends for that once drawn."""
        if "chronicle" in late.absent:
            sending = h("div", data_tick="table.chronicle", data_after=0)
            return {"choices": not self._has_sent_for_chronicle and sending}
        from wk.web.chronicle import table

        return table.regions(view, shown)

    def body_data(self) -> dict[str, str | None]:
        assert self.tab.game
        view = View(self.tab.game, self.tab.voice)
        finale, shown = view.state.finale if view.at_the_finale else None, self._layout(view)
        return {"layout": shown, "scene": "" if shown.is_scene else None, "finale": finale}

    def _banner(self, view: View) -> Content:
        if online := self.tab.online:
            return banner.banner(view, can_undo=online.can_undo, may_answer=online.may_answer)
        game = view.game
        return banner.banner(view, can_undo=clicks.can_undo(game), may_answer=bool(game.decision))

    def _layout(self, view: View) -> Layout:
        return layout.board(view) if self._wants_the_map else layout.wanted(view)


def _covered_map(view: View) -> dict[str, Content]:
    """A map that is out of sight is left as it was, but offers no answers."""
    return {
        "printed": Covered(lambda: board.board(view.voice)),
        "ports": Covered(lambda: atlas.ports(view)),
        "lit": None,
        "pins": None,
    }


def _switch(view: View, shown: Layout) -> Html:
    """The button that goes from a scene to the map or the finale's board, and back."""
    _, name = view.voice._, "table.map"
    if not shown.is_scene:
        return button("tool", (icon("scene"), h("span", _("Scene"))), name, id="to-and-fro")
    words = _("Board") if view.at_the_finale else _("Map")
    return button("tool", (icon("chart"), h("span", words)), name, id="to-and-fro")


def _cache(view: View, space: str) -> Content:
    voice, cache = view.voice, view.state.caches.get(space)
    if cache is None:
        return None
    told = voice._(
        "Left by {knight}. A partner who stops here takes it.", knight=view.name(cache.seat)
    )
    gear = [cards.face(voice, CardRef("gear", item.card)) for item in cache.gear]
    body = h("p", h("b", trips.contents(voice, cache), ". "), told), gear
    return dialogs.frame(voice, view.place(space), body, style="narrow")


def _finale(view: View, shown: Layout) -> dict[str, Content]:
    if not (view.at_the_finale or shows_landed_blows(view.game)):
        return {}
    from wk.web.finale import table  # late, to keep the page's start short

    return table.regions(view, shown)
