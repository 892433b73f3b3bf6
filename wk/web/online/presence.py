"""The table that a tab has open: what its player does there, and what they are told."""

import json
from collections.abc import Callable
from functools import partial
from itertools import count
from math import dist
from time import perf_counter
from typing import NamedTuple

from wk import clicks
from wk.game import Game
from wk.model.events import TurnBegan
from wk.online import keeping, reports
from wk.online.keeping import Ticket
from wk.online.reports import Status, TableReport
from wk.online.table import OnlineTable
from wk.saves import lineage
from wk.session import Changed, RuleFailed, people
from wk.storage import keys
from wk.storage.saved_games import Binned
from wk.web import notices
from wk.web.bot.room import SLICE_SECONDS
from wk.web.games.room import Room as Games
from wk.web.online import bar, tidings, waiting
from wk.web.online.browser import Platform
from wk.web.online.chapters import Tie
from wk.web.online.company import Company, Pointer
from wk.web.parts.markup import Content
from wk.web.share.room import Room as Share
from wk.web.tab import Tab
from wk.web.table.map import chart

POINTING_REACH = 70
"""How far from a place, in the board's units, a click on the map still points at it."""
REDIRECTED = {
    "undo": "undo",
    "by-hand": "by-hand",
    "put-back": "put-back",
    "bot.seat": "switch-seat",
    "share.open": "details",
}
"""The commands of a local game that a table carries out in its own way."""


class Shown(NamedTuple):
    game: Game | None
    step: int


def connect(
    tab: Tab, platform: Platform, ticket: Ticket, listener: Callable[[TableReport], None]
) -> OnlineTable:
    store, boxes, clock = tab.store, tab.boxes.for_save, platform.clock
    return platform.connect(
        ticket, lambda carrier: OnlineTable(ticket, carrier, store, boxes, listener, clock=clock)
    )


class Presence:
    def __init__(
        self,
        tab: Tab,
        platform: Platform,
        ticket: Ticket,
        move: Callable[[Ticket], None],
        *,
        sits_at_once: bool = False,
        rejoins_at_once: bool = False,
    ) -> None:
        self.tab, self.platform, self.link = tab, platform, ticket.link
        self.fragment = ticket.link.fragment
        self.name = tab.store.get(keys.PLAYER_NAME) or ""
        """What the player goes by, and gives to the next seat that they take."""
        self._sits_at_once, self._rejoins_at_once = sits_at_once, rejoins_at_once
        self._by_links: Game | None = None
        """This device's own copy of the game, if it has gone on by links."""
        self._pointer: Pointer | None = None
        self._pointings = count()
        self._is_skipping = False
        self._shown = Shown(None, 0)
        self._tie = Tie(tab.store, partial(connect, tab, platform), move)
        self.table = connect(tab, platform, ticket, self._hear)
        self._was_live = self._was_awaited = False
        """While its own move is unsent, a device that is out of reach misses nothing."""
        self._seen_key = keeping.key_of(ticket.link.id, "seen")
        """It holds the step that the player has seen, which Saved games may have fetched past."""

    @property
    def game(self) -> Game | None:
        return self.table.game if self.table.status is Status.PLAYING else None

    @property
    def may_answer(self) -> bool:
        return self.company.may_answer

    @property
    def can_undo(self) -> bool:
        return self.table.can_undo

    @property
    def is_stored(self) -> bool:
        return self.table.is_stored

    @property
    def company(self) -> Company:
        voice = self.tab.voice_of(self.game.box) if self.game else self.tab.voice
        return Company(voice, self.table, self._pointer, bool(self._by_links))

    def close(self) -> None:
        self._tie.close()
        self.table.close()

    def answer(self, option: str, step: int) -> None:
        if self.table.answer(option, step):
            self.tab.notice = None

    def takes(self, name: str, argument: str) -> bool:
        if name in REDIRECTED:
            self.command(REDIRECTED[name], argument)
        return name in REDIRECTED

    def command(self, verb: str, argument: str) -> None:
        tab, table, game = self.tab, self.table, self.game
        match verb:
            case "details" | "chat":
                tab.dialog = f"online.{verb}", ""
            case "say":
                table.say(json.loads(argument)["text"], self.name)
            case "accept-packs":
                table.accept_packs()
            case "start":
                table.start()
            case "notify":
                self._ask_to_notify(argument)
            case _ if game and self._play(game, verb, argument):
                pass
            case _:
                self._seat(verb, argument)

    def _play(self, game: Game, verb: str, argument: str) -> bool:
        tab, table = self.tab, self.table
        match verb:
            case "undo":
                table.undo()
            case "consent":
                table.consent(argument == "yes")
            case "by-hand":
                table.answer(argument, game.step, by_hand=True)
            case "put-back":
                table.put_back(argument)
            case "skip":
                self._is_skipping = True
                self._play_bot()
            case "bot":
                self._play_bot()
            case "point":
                table.point(json.loads(argument)["space"])
                tab.dialog = None
            case "point-near":
                self._point_near(game, json.loads(argument))
            case "leave" | "by-links":
                Games.of(tab).take_in(table.local_copy(), by_link=False)
                tab.notice = tidings.left_the_table(tab.voice)
                if verb == "by-links":
                    Share.of(tab).command("open", "")
            case "rejoin":
                self._rejoin(wanted=argument == "yes")
            case _:
                return False
        return True

    def _seat(self, verb: str, argument: str) -> None:
        table = self.table
        if verb in ("name", "rename"):
            self._note_name(**json.loads(argument), is_settled=verb == "rename")
        elif verb in ("grant", "dismiss"):
            for request in [one for one in table.requests if one.key == argument][:1]:
                (table.grant if verb == "grant" else table.dismiss)(request)
        elif argument.isdecimal() and (seat := int(argument)) < len(table.seats):
            match verb:
                case "take":
                    self._take(seat)
                case "stand":
                    table.leave_seat(seat)
                case "ask-for" if table.ask_for_seat(seat, self.name):
                    self.tab.notice = tidings.asked_for_seat(self.company, seat)
                case "switch-seat":
                    self._switch(seat)

    def _switch(self, seat: int) -> None:
        table, was_the_bots = self.table, self.table.seats[seat].is_bot
        if not (table.take_back if was_the_bots else table.hand_to_bot)(seat):
            self.command("details", "")  # it shows what can be done with the seat
        elif was_the_bots and table.seats[seat].is_bot:
            self.tab.tell(self.tab.voice._("The seat is yours again once the bot has finished."))

    def _take(self, seat: int | None) -> None:
        """A second seat on this device is for somebody else, so it doesn't get the name."""
        self.table.take_seat(seat, "" if self.table.our_seats else self.name)

    def _note_name(self, name: str, seat: str = "", *, is_settled: bool) -> None:
        table, name = self.table, name.strip()
        if not seat or [int(seat)] == table.our_seats[:1]:
            self.name = name
            self.tab.store.put({keys.PLAYER_NAME: name})
        if is_settled and seat and table.seats[int(seat)].name != name:
            table.take_seat(int(seat), name)

    def _play_bot(self) -> None:
        until = perf_counter() + SLICE_SECONDS
        while self.table.may_play_bot and not self.may_answer and self.table.play_bot():
            if not self._is_skipping or perf_counter() > until:
                return

    def _point_near(self, game: Game, point: list[float]) -> None:
        spaces = [*game.box.land.hexes, *game.box.destinations]
        distance, space = min((dist(point, chart.centre(game.box, one)), one) for one in spaces)
        if distance <= POINTING_REACH:
            self.table.point(space)

    def _ask_to_notify(self, permission: str) -> None:
        tab = self.tab
        if tab.store.get(keys.NOTIFY):
            tab.store.remove(keys.NOTIFY)
        elif permission == "granted":
            tab.store.put({keys.NOTIFY: "on"})
        else:
            tab.notice = tidings.no_notifications(tab.voice)

    def _rejoin(self, *, wanted: bool) -> None:
        game, self._by_links = self._by_links, None
        if wanted and game and not self.table.rejoin(game):
            self.tab.notice = tidings.cannot_rejoin(self.tab.voice)

    def dress(self, drawn: dict[str, Content]) -> dict[str, Content]:
        """The regions of a local game's table, as this player is to see them."""
        company = self.company
        drawn = drawn if self.may_answer else waiting.regions(company, drawn)
        drawn = waiting.with_pointer(company, drawn)
        return bar.under(company, drawn, is_skipping=self._is_skipping)

    def body_data(self) -> dict[str, str | None]:
        company = self.company
        return {
            "connection": company.connection,
            "call": bar.call(company),
            "notifies": "" if self.tab.store.get(keys.NOTIFY) else None,
            "mayPoint": "" if company.is_waiting and self.table.our_seats else None,
            "othersTurn": "" if company.is_waiting else None,
        }

    def _hear(self, report: TableReport) -> None:
        tab = self.tab
        self.platform.redraw()
        match report:
            case Changed() if self._tie.follow(self.table):
                self._follow_the_game()
            case reports.Pointed(seat, space):
                self._pointer = Pointer(seat, space, next(self._pointings))
            case reports.Said():
                self._pointer = self._pointer and self._pointer._replace(is_latest=False)
            case RuleFailed(option, _):
                tab.notice = notices.rule_failed(tab.voice, option)
            case reports.AnswerLost() | reports.SeatLost() | reports.Declined():
                tab.notice = tidings.setback(self.company, report)

    def _follow_the_game(self) -> None:
        """Bring the tab in line with the table."""
        tab, table, game = self.tab, self.table, self.game
        if tab.screen == ("online" if game else "table"):
            tab.show_game()
        if self._sits_at_once and table.status is Status.LOBBY:
            self._sits_at_once = False
            self._take(None)
        if game is None:
            return
        game.elsewhere = [seat for seat in people(game) if seat not in table.our_seats]
        self._is_skipping = self._is_skipping and table.may_play_bot
        if self._shown != (now := Shown(game, game.step)):
            self._shown = now
            if any(isinstance(one, TurnBegan) for one in clicks.sight(game).news):
                self._pointer = None
            tab.tell_rooms(game)
        is_live = table.is_connected and table.is_whole
        if is_live and not self._was_live:
            self._welcome_back(game)
        self._was_live = is_live
        self._was_awaited = not is_live and (self._was_awaited or table.has_unsent)
        if is_live:
            tab.store.write(self._seen_key, game.step)

    def _welcome_back(self, game: Game) -> None:
        tab = self.tab
        if game.step != (tab.store.read(self._seen_key) or 0) and not self._was_awaited:
            tab.notice = tab.notice or tidings.recap(self.company, game)
        own = tab.saved.loaded([one for one in tab.saved.copies_of(game.id) if not one.binned])
        for slot, copy in own:
            if copy.step < game.step and lineage.leads_to(copy, game):
                slot.move(Binned.DELETED)  # the table has all of it, and has gone further
        ahead = [one.game for one in own if one.game.step > game.step or self._rejoins_at_once]
        self._by_links = next(filter(self.table.can_rejoin, ahead), None)
        if self._rejoins_at_once:
            self._rejoins_at_once = False
            if self._by_links:
                self._rejoin(wanted=True)
            elif not all(lineage.leads_to(one, game) for one in ahead):
                tab.notice = tidings.cannot_rejoin(tab.voice)
