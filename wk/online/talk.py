"""What is said beside the game: chat, and requests for seats."""

from collections.abc import Callable, Iterator

from wk.online.acts import AskForSeat, Chat
from wk.online.messages import Message
from wk.online.reports import ChatLine, SeatRequest
from wk.online.seating import Seating

MOST_TALK = 50
DAY = 86_400_000
REQUEST_DAYS = 3


def order_of(message: Message) -> tuple[int, str]:
    return getattr(message.act, "sent", 0), message.id


def line_of(message: Message, seating: Seating) -> ChatLine | None:
    """A player speaks under their seat's name, whatever the message says."""
    if not isinstance(act := message.act, Chat):
        return None
    seat = next(iter(seating.seats_of(message.author)), None)
    return ChatLine(seat, act.name if seat is None else seating.chairs[seat].name, act.text)


class Talk:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.messages: list[Message] = []
        self.dismissed: frozenset[str] = frozenset()

    def now(self) -> int:
        """Milliseconds, and later than anything said so far, whatever the others' clocks say."""
        latest = order_of(self.messages[-1])[0] if self.messages else 0
        return max(int(1000 * self._clock()), latest + 1)

    def add(self, message: Message) -> bool:
        """False if it is too old to keep, or dated so late that it would never make way."""
        if order_of(message)[0] < 1000 * self._clock() + DAY:
            self.messages = sorted({*self.messages, message}, key=order_of)[-MOST_TALK:]
        return message in self.messages

    def requests(self, seating: Seating) -> Iterator[tuple[str, SeatRequest]]:
        """With their ids, those that are recent and were made since the seat last moved."""
        for one in self.messages:
            if (
                isinstance(act := one.act, AskForSeat)
                and one.id not in self.dismissed
                and 1000 * self._clock() - act.sent < REQUEST_DAYS * DAY
                and act.seat < len(seating.chairs)
                and one.place.depth >= seating.chairs[act.seat].since
            ):
                yield one.id, SeatRequest(act.seat, one.author, act.name)
