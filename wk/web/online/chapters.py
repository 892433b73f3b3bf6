"""What ties the table of a campaign's chapter to the table of the chapter before."""

from collections.abc import Callable

from wk.online import keeping
from wk.online.keeping import Ticket
from wk.online.reports import Status, TableReport
from wk.online.table import OnlineTable
from wk.storage.store import Store

Connect = Callable[[Ticket, Callable[[TableReport], None]], OnlineTable]


class Tie:
    def __init__(self, store: Store, connect: Connect, move: Callable[[Ticket], None]) -> None:
        """`move` leaves this table, forgets it, and sits down with another ticket."""
        self._store, self._connect, self._move = store, connect, move
        self._earlier: OnlineTable | None = None
        self._is_made = False

    def follow(self, table: OnlineTable) -> bool:
        """Call this as the table changes. False if the player has been moved from it."""
        if self._earlier and table.status is Status.PLAYING and not self._earlier.has_unsent:
            self.close()
        if self._is_made or table.status not in (Status.LOBBY, Status.PLAYING):
            return True
        self._is_made = True
        if not (found := keeping.kept(self._store, table.follows)):
            return True
        ticket, head = found
        if ticket.signing_key != table.ticket.signing_key and not table.our_seats:
            # The player came by the new link, and their seat is kept for the key that they had.
            self._move(ticket._replace(link=table.link))
            return False
        if head.unsent or table.status is Status.LOBBY:
            self._earlier = self._connect(ticket, lambda _: self._check(table))
        return True

    def _check(self, table: OnlineTable) -> None:
        """Two players may open the next chapter at once. The last table's history picks one."""
        earlier = self._earlier
        sequel = earlier.sequel if earlier and earlier.is_connected else None
        if earlier and sequel and sequel != table.link and table.status is Status.LOBBY:
            self._move(keeping.ticket_after(self._store, sequel, earlier.ticket))

    def close(self) -> None:
        if self._earlier:
            self._earlier.close()
            self._earlier = None
