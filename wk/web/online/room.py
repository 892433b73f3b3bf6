"""The ways to an online table: opening one, following its link, and moving a game to one."""

import json
from collections.abc import Callable

from wk.content import add_campaigns
from wk.game import Game
from wk.online import keeping
from wk.online.keeping import Ticket
from wk.online.links import TableLink, read_link
from wk.online.opening import new_table, next_table
from wk.online.table import OnlineTable
from wk.rules.play.settings import InvalidSetup
from wk.saves import BadSave
from wk.saves.links import Garbled, fragment_of
from wk.storage.saved_games import Binned
from wk.text.voice import N_
from wk.web import labels, notices
from wk.web.campaign.room import Room as Campaign
from wk.web.campaign.roster import Roster
from wk.web.games.room import LIST
from wk.web.notices import Notice, NoticeButton
from wk.web.online import listing, lobby, panels, threshold
from wk.web.online.browser import Platform
from wk.web.online.presence import Presence, connect
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.setup.room import Room as Setup
from wk.web.share.room import BAD_LINK
from wk.web.tab import Tab

MOST_LOOKED_IN = 8
"""How many of the latest tables Saved games brings up to date."""
OPENED_BY_ANOTHER = N_("Another player had just opened this chapter, so here is their table.")


class Room(BaseRoom):
    def __init__(self, tab: Tab, platform: Platform) -> None:
        """The room needs its platform, so it is made here and not on first use."""
        super().__init__(tab)
        self.platform = platform
        tab.rooms[Room], tab.list_tables = self, self.listed
        self._stranger: TableLink | None = None
        """A link whose relays the player has yet to agree to."""
        self._looked_in: list[OnlineTable] = []

    @property
    def presence(self) -> Presence | None:
        return self.tab.online if isinstance(self.tab.online, Presence) else None

    def command(self, verb: str, argument: str) -> None:
        tab = self.tab
        match verb:
            case "quick":
                self._open_new(lambda: Setup.of(tab).quick_game(2), starts_when_full=True)
            case "open":
                self._open_new(lambda: Setup.of(tab).game_from(json.loads(argument)))
            case "campaign":
                self._open_new(lambda: Campaign.of(tab).game_from(json.loads(argument)))
            case "next" | "go-on" if self.presence:
                self._go_on(self.presence.table, is_mustered=verb == "go-on")
            case "move" if tab.session:
                self._move()
            case "link":
                self._follow(argument)
            case "agree" if self._stranger:
                self._join(self._stranger)
            case "look-in":
                self._look_in()
            case "forget":
                tab.dialog = "online.forget", argument
            case "erase":
                self._erase(argument)
            case "refresh" if self.presence:
                self.presence.table.refresh()
            case "stored" if self.presence:
                self.presence.table.tick()  # another tab of this browser has written to the table
            case _ if self.presence:
                self.presence.command(verb, argument)

    def regions(self) -> dict[str, Content]:
        voice, presence = self.tab.voice, self.presence
        if presence is None:
            assert self._stranger
            return threshold.strange_relays(voice, self._strange(self._stranger))
        return threshold.hold_up(voice, presence.table) or lobby.regions(presence)

    def dialog(self, name: str, argument: str) -> Content:
        if name == "forget":
            return listing.forgetting(self.tab.voice, argument)
        return panels.dialog(self.presence, name) if self.presence else None

    def listed(self) -> list[Content]:
        """This device's tables, as rows of Saved games."""
        open_id = self.presence.link.id if self.presence else ""
        return listing.rows(self.tab.voice, keeping.tables(self.tab.store), open_id)

    def _open_new(self, make: Callable[[], Game], *, starts_when_full: bool = False) -> None:
        try:
            game = make()
        except InvalidSetup as error:
            self.tab.notice = Notice(str(error))
        else:
            self._host(game, starts_when_full=starts_when_full)

    def _host(self, game: Game, *, starts_when_full: bool = False) -> None:
        tab = self.tab
        ticket = new_table(tab.store, game, tab.relays, starts_when_full=starts_when_full)
        self._sit(ticket, sits_at_once=True)

    def _move(self) -> None:
        """Take the open game to a new table, or back to the one that it came from."""
        tab = self.tab
        tab.catch_up()
        if not (session := tab.session):
            return
        for one in keeping.tables(tab.store):
            if one.label and one.label.id == session.game.id:
                self._sit(keeping.ticket_for(tab.store, one.link), rejoins_at_once=True)
                return
        try:
            self._host(session.game)
        except BadSave as error:
            cause = notices.cause_of(tab.voice, error)
            tab.notice = Notice(tab.voice._("This game can't go to a table: {cause}.", cause=cause))
        else:
            session.slot.move(Binned.DELETED)

    def _follow(self, text: str) -> None:
        tab = self.tab
        try:
            link = read_link(text)
        except BadSave as error:
            self._refuse(fragment_of(text), error)
            return
        is_known = any(one.link == link for one in keeping.tables(tab.store))
        if self.presence and self.presence.link == link:
            tab.show_game()
        elif is_known or not self._strange(link):
            self._join(link)
        else:
            tab.close_table()
            tab.show("online")
            self._stranger, tab.unopened_link = link, link.fragment

    def _join(self, link: TableLink) -> None:
        try:
            self._sit(keeping.ticket_for(self.tab.store, link))
        except BadSave as error:
            self._refuse(link.fragment, error)

    def _refuse(self, fragment: str, error: BadSave) -> None:
        """A link that needs an update stays in the address bar, so that it opens after one."""
        self.tab.notice = notices.refusal(self.tab.voice, BAD_LINK, error)
        if not isinstance(error, Garbled):
            self.tab.unopened_link = fragment

    def _strange(self, link: TableLink) -> list[str]:
        return [relay for relay in link.relays if relay not in self.tab.relays]

    def _sit(self, ticket: Ticket, **at_once: bool) -> None:
        self._look_away()
        self.tab.close_table()
        self.tab.sit_at(
            presence := Presence(self.tab, self.platform, ticket, self._change_to, **at_once)
        )
        presence.table.tick()

    def _change_to(self, ticket: Ticket) -> None:
        """Forget the open table, which has turned out not to be ours as it is, and sit again."""
        tab, presence = self.tab, self.presence
        assert presence
        tab.close_table()
        keeping.forget(tab.store, presence.link.id)
        self._sit(keeping.ticket_after(tab.store, ticket.link, ticket))
        if ticket.link != presence.link:
            tab.tell(tab.voice._(OPENED_BY_ANOTHER))
        self.platform.redraw()

    def _go_on(self, table: OnlineTable, *, is_mustered: bool) -> None:
        """Go to the next chapter's table or, if nobody has opened it, muster the party for it."""
        tab, campaign = self.tab, Campaign.of(self.tab)
        if table.sequel:
            self._sit(keeping.ticket_after(tab.store, table.sequel, table.ticket))
            if is_mustered:
                tab.tell(tab.voice._(OPENED_BY_ANOTHER))
        elif not table.our_seats:
            tab.tell(
                tab.voice._("One of the players opens the next chapter. You can then join it.")
            )
        elif not (table.may_go_on and table.game):
            tab.notice = Notice(
                tab.voice._("The next chapter can be opened once a relay is in reach.")
            )
        elif is_mustered and (roster := campaign.roster):
            ticket = next_table(tab.store, roster.next_game(), table.ticket, roster.keys)
            if table.go_on(ticket.link):
                self._sit(ticket)
            else:
                if table.sequel != ticket.link:
                    keeping.forget(tab.store, ticket.link.id)
                self._go_on(table, is_mustered=bool(table.sequel))
        else:
            campaign.muster(Roster(table.game, [chair.key for chair in table.seats]))

    def _look_in(self) -> None:
        """Connect to the tables in Saved games, so that the list can say where it is your turn."""
        tab = self.tab
        add_campaigns(tab.box)  # for their names
        self._look_away()
        unfinished = [
            one.link
            for one, *_ in listing.by_campaign(keeping.tables(tab.store))
            if not (one.label and labels.is_finished(one.label))
            and not (self.presence and self.presence.link.id == one.link.id)
        ]
        for link in unfinished[:MOST_LOOKED_IN]:
            ticket = keeping.ticket_for(tab.store, link)
            self._looked_in.append(connect(tab, self.platform, ticket, self._hear_of_another))

    def _hear_of_another(self, report: object) -> None:
        if self.tab.dialog and self.tab.dialog[0] == LIST:
            self.platform.redraw()
        else:
            self._look_away()

    def _look_away(self) -> None:
        while self._looked_in:
            self._looked_in.pop().close()

    def _erase(self, table_id: str) -> None:
        tab = self.tab
        self._look_away()
        groups = listing.by_campaign(keeping.tables(tab.store))
        doomed = [one.link for group in groups if group[0].link.id == table_id for one in group]
        links = [link.fragment for link in doomed[:1]]
        if self.presence and self.presence.link in doomed:
            tab.close_table()
        for link in doomed:
            keeping.forget(tab.store, link.id)
        tab.dialog = LIST, ""
        watch = [NoticeButton(tab.voice._("Open it again"), "online.link", one) for one in links]
        tab.tell(tab.voice._("This device has forgotten the table."), *watch)
