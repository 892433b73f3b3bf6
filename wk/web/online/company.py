"""Who is at a table, and the list of its seats."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wk.model.cards import KnightSheet
from wk.online.reports import Status
from wk.online.table import OnlineTable
from wk.rules.play.settings import MAX_NAME
from wk.session import Player, people, waits_for
from wk.text.names import knight_name
from wk.text.voice import Voice
from wk.web.parts.controls import button, text_field
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import compose


class Pointer(NamedTuple):
    seat: int
    space: str
    serial: int
    is_latest: bool = True
    """Nobody has said anything since."""


@dataclass(frozen=True)
class Company:
    """What every part of an online table is drawn from."""

    voice: Voice
    table: OnlineTable
    pointer: Pointer | None
    has_moves_by_links: bool

    @property
    def awaited(self) -> int | None:
        """The seat that must answer."""
        game = self.table.game if self.table.status is Status.PLAYING else None
        return game.decision.seat if game and game.decision else None

    @property
    def may_answer(self) -> bool:
        """A story for the whole party is passed by the player whose device plays the bot."""
        table, game = self.table, self.table.game
        is_a_story = game and table.may_play_bot and waits_for(game) is Player.PERSON
        return table.may_answer or bool(is_a_story)

    @property
    def is_waiting(self) -> bool:
        """Whether the answer is another player's to give, or the bot's."""
        if self.awaited is None or self.may_answer:
            return False
        return self.awaited not in self.table.our_seats or self.table.seats[self.awaited].is_bot

    @property
    def connection(self) -> str:
        """The body's `data-connection`."""
        if not self.table.is_connected:
            return "unsent" if self.table.has_unsent else "offline"
        return "waiting" if self.is_waiting or self.table.status is Status.LOBBY else "live"

    def name(self, seat: int) -> str:
        game, sheet = self.table.game, self._sheet(seat)
        usual = knight_name(self.voice, game.state, seat) if game else ""
        usual = usual or (self.voice.text(sheet.name) if sheet else "")
        return self.table.seats[seat].name or usual or self.voice._("Player {n}", n=seat + 1)

    def _sheet(self, seat: int) -> KnightSheet | None:
        """The seat's knight, once drafted or if it comes from the campaign's last chapter."""
        game, box, setup = self.table.game, self.table.box, self.table.setup
        if game and seat < len(game.state.knights):
            return game.box.knights[game.state.knights[seat].sheet]
        legacy = setup.legacy if setup else None
        veteran = legacy and legacy.veteran(legacy.seats[seat])
        return box.knights[veteran.sheet] if box and veteran else None

    def medallion(self, seat: int) -> Html:
        if sheet := self._sheet(seat):
            return h("span.medallion", compose.portrait(sheet))
        return h("span.medallion", h("b", seat + 1), aria_hidden="true")


def seats(company: Company) -> Html:
    rows = [_seat(company, seat) for seat in range(len(company.table.seats))]
    return h("ol.table-seats", rows)


def _seat(company: Company, seat: int) -> Html:
    voice, table = company.voice, company.table
    held, is_ours = table.seats[seat], seat in table.our_seats
    if held.is_bot:
        holder = voice._("The bot plays this seat")
    elif held.is_free:
        holder = voice._("A free seat")
    else:
        holder = voice._("On this device") if is_ours else voice._("On another device")
    words: Content = h("span.words", h("b", company.name(seat)), h("small", holder))
    if is_ours and table.status is Status.LOBBY:
        words = _name_form(voice, seat, held.name)
    return h(
        f"li.seat-{seat}.{'free' if held.is_free else ''}",
        company.medallion(seat),
        words,
        h("span.seat-ways", _ways(company, seat)),
        id=f"table-seat-{seat}",
    )


def _name_form(voice: Voice, seat: int, name: str) -> Html:
    field = text_field(
        "name", voice._("Your name"), value=name, maxlength=MAX_NAME, data_settles=True
    )
    number = h("input", type="hidden", name="seat", value=seat)
    return h("form.seat-name", number, field, data_form="online.rename")


def _ways(company: Company, seat: int) -> Iterator[Html]:
    voice, table = company.voice, company.table
    held, is_ours, number = table.seats[seat], seat in table.our_seats, str(seat)
    if held.is_free:
        style = "option" if table.our_seats else "option.main"
        words = voice._("Play it here too") if table.our_seats else voice._("Take this seat")
        yield button(style, words, "online.take", number, data_take_seat=number)
    elif table.status is Status.LOBBY:
        if is_ours:
            yield button("link", voice._("Leave the seat"), "online.stand", number)
    elif table.game and not table.game.outcome:
        if is_ours and held.is_bot:
            yield button("option", voice._("Take it back"), "online.switch-seat", number)
        if table.our_seats and not held.is_bot and len(people(table.game)) > 1:
            yield button("link", voice._("Hand to the bot"), "online.switch-seat", number)
        if not is_ours:
            yield button("link", voice._("Ask to play it here"), "online.ask-for", number)
