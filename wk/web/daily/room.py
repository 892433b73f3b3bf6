"""The daily crossing's screen: dealing a day, starting or resuming it, and opening its link."""

from collections.abc import Iterator
from datetime import date
from time import perf_counter

from wk.daily import days
from wk.daily.par import DailyCrossing, sounding
from wk.saves.document import new_id
from wk.storage.daily import Calendar, day_named, today
from wk.storage.saved_games import Binned
from wk.web.daily import screen, words
from wk.web.notices import Notice, NoticeButton
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.tab import Tab

SLICE_SECONDS = 0.03
"""The planner plays for par this long before the page may draw and take clicks."""


class Room(BaseRoom):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._calendar = Calendar(tab.store)
        self._day, self._follows_the_clock = today(), True
        self._crossings: dict[date, DailyCrossing] = {}
        self._soundings: dict[date, Iterator[DailyCrossing | None]] = {}
        self._is_starting = False
        """The player has pressed Start, and waits for the crossing to be worked out."""

    def command(self, verb: str, argument: str) -> None:
        match verb:
            case "open":
                self._show(day_named(argument) or today())
            case "link":
                self._open_link(argument)
            case "tick":
                self._tick()
            case "start" | "again" if not self._has_turned_midnight():
                self._is_starting = verb == "again" or not self._resume()
                self._tick()

    def regions(self) -> dict[str, Content]:
        day, attempt = self._day, self._calendar.get(self._day)
        crossing = self._crossings.get(day)
        shown = screen.Day(
            day,
            attempt,
            attempt.par if attempt else crossing.par if crossing else None,
            has_game=bool(attempt and self.tab.saved.copies_of(attempt.game)),
            is_sounding=self._is_sounding(),
            is_starting=self._is_starting,
        )
        drawn = screen.draw(self.tab, self._calendar, shown)
        return {"app": screen.SKELETON, "daily": drawn}

    def _show(self, day: date) -> None:
        self.tab.show("daily")
        self._day, self._is_starting = min(day, today()), False
        self._follows_the_clock = self._day == today()

    def _open_link(self, link: str) -> None:
        tab = self.tab
        try:
            day = days.day_in(link)
        except days.BadDay:
            self._show(today())
            text = tab.voice._("That link's date is cut short or wrong. Here is today's crossing.")
            tab.notice = Notice(text)
            return
        self._show(day)
        if day > today():
            text = tab.voice._(
                "That link is for {day}, which by this device's clock hasn't begun. "
                "Here is today's crossing.",
                day=words.day(tab.voice, day),
            )
            tab.notice = Notice(text)

    def _has_turned_midnight(self) -> bool:
        """Move on to the new day, so that nobody starts yesterday's crossing by mistake."""
        if not self._follows_the_clock or self._day == today():
            return False
        self._show(today())
        self.tab.tell(self.tab.voice._("A new day has begun, and with it a new crossing."))
        return True

    def _is_sounding(self) -> bool:
        is_wanted = self._is_starting or self._calendar.get(self._day) is None
        return is_wanted and self._day not in self._crossings

    def _tick(self) -> None:
        if self.tab.screen != "daily" or self._has_turned_midnight():
            return
        if self._is_sounding():
            self._sound(self._day)
        if self._is_starting and self._day in self._crossings:
            self._start(self._crossings[self._day])

    def _sound(self, day: date) -> None:
        steps = self._soundings.pop(day, None) or sounding(day)
        until = perf_counter() + SLICE_SECONDS
        try:
            while not (found := next(steps)) and perf_counter() < until:
                pass
        except Exception:
            self.tab.show("title")  # or the next tick would meet the same fault
            raise
        if found:
            self._crossings[day] = found
        else:
            self._soundings[day] = steps

    def _start(self, crossing: DailyCrossing) -> None:
        voice, game = self.tab.voice, crossing.game()
        game.id = new_id()
        game.name = f"{voice.text(game.table.adventure.name)}, {words.day(voice, crossing.day)}"
        self._is_starting = False
        self._calendar.begin(crossing.day, game, crossing.par)
        self.tab.play(game)

    def _resume(self) -> bool:
        """Open the day's game, even from the bin. False if there is none."""
        tab, attempt = self.tab, self._calendar.get(self._day)
        if not (attempt and (copies := tab.saved.copies_of(attempt.game))):
            return False
        if copies[0].binned == Binned.DELETED:
            tab.saved.slot(copies[0].slot).move(None)
        if not tab.open_saved(copies[0].slot):
            again = NoticeButton(tab.voice._("Start it again"), "daily.again")
            tab.notice = tab.notice and tab.notice._replace(actions=(*tab.notice.actions, again))
        return True
