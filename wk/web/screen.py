"""Keeps the browser's page in step with the app, whatever goes wrong in either."""

import traceback
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import NamedTuple

from wk.late import NotFetched
from wk.web import notices, page
from wk.web.app import App
from wk.web.notices import NoticeButton
from wk.web.parts.markup import Content, Covered, Html, Later, join


class Update(NamedTuple):
    regions: dict[str, str]
    """The markup of the regions that have changed, by element id."""
    body_data: dict[str, str | None]


class Screen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._on_show: dict[str, str] = {}
        self._body_data: dict[str, str | None] = {}
        self._later: Mapping[str, Content] = {}

    @property
    def is_behind(self) -> bool:
        """Whether the last update has left regions for `catch_up`."""
        return bool(self._later)

    def after(self, action: Callable[[], object]) -> Update:
        """Do the action, and return what has to be redrawn."""
        try:
            action()
        except Exception as error:
            self._report(error)
        tab = self._app.tab
        with tab.saved.trying(tab.open_slot) if tab.session else nullcontext():
            try:
                return self._update()
            except Exception as error:
                self._retreat(error)
                return self._update()

    def catch_up(self) -> dict[str, str] | None:
        """The changes that were left for later, or None if it takes an update to deal with them."""
        later, self._later = self._later, {}
        try:
            return self._changed({name: join(content) for name, content in later.items()})
        except (Exception, NotFetched):
            return None

    def forget(self) -> None:
        """The last update wasn't drawn."""
        self._on_show.clear()

    def not_fetched(self) -> None:
        """Leave a dialog or a screen whose code didn't come, and offer to go back to it."""
        app, tab = self._app, self._app.tab
        screen, dialog = tab.screen, tab.dialog

        def go_back() -> None:
            tab.screen, tab.dialog = screen, dialog

        if self._lacks_a_part():
            tab.dialog = None
        if self._lacks_a_part():
            tab.show("title")
        app.backlog.failed(*[go_back] * ((screen, dialog) != (tab.screen, tab.dialog)))

    def _lacks_a_part(self) -> bool:
        try:
            page.regions(self._app)
        except NotFetched:
            return True
        return False

    def _update(self) -> Update:
        self._later = {}
        try:
            drawn, data = page.contents(self._app), page.body_data(self._app)
            is_rebuilt = join(drawn["app"]) != self._on_show.get("app")
            is_answered = not is_rebuilt and data["step"] != self._body_data["step"]
            waits = Covered if is_rebuilt else Later if is_answered else ()
            later = {name: one for name, one in drawn.items() if isinstance(one, waits)}
            regions = {name: join(one) for name, one in drawn.items() if name not in later}
            self._body_data, self._later = data, later
        except NotFetched as lack:
            # What is on show stays until the rest can be drawn.
            self._app.backlog.parts |= lack.parts
            voice = self._app.tab.voice
            told = {"notice": join(notices.draw(voice, notices.fetching(voice)))}
            regions = told if self._on_show else {}
        return Update(self._changed(regions), self._body_data)

    def _changed(self, regions: dict[str, Html]) -> dict[str, str]:
        if "app" in regions and regions["app"] != self._on_show.get("app"):
            self._on_show.clear()
        changed = {name: html for name, html in regions.items() if html != self._on_show.get(name)}
        self._on_show.update(changed)
        return {**changed}

    def _retreat(self, error: Exception) -> None:
        """Leave what can't be drawn: a dialog if there is one, or else the screen."""
        tab = self._app.tab
        tab.dialog = None
        try:
            page.regions(self._app)
        except Exception:
            was_playing = tab.shown_game is not None
            tab.show("title")
            earlier = NoticeButton(
                tab.voice._("Go back one answer"), "games.earlier", tab.open_slot
            )
            self._report(error, *[earlier] * was_playing)
        else:
            self._report(error)

    def _report(self, error: Exception, *actions: NoticeButton) -> None:
        traceback.print_exception(error)
        tab = self._app.tab
        export = [notices.save_to_file(tab.voice)] * (tab.game is not None)
        tab.notice = notices.page_failed(tab.voice, error, *export, *actions)
