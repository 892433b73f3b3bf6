"""The rules reference, the card browser, the captain's log and the guide.

Every page loads this module, so each of those is imported only when it is opened.
"""

from __future__ import annotations

import json
from functools import cached_property
from typing import TYPE_CHECKING

from wk.game import Game
from wk.web.learn import guide
from wk.web.learn.finds import DESTINATION_CARD, Finds, key_of
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.tab import Tab

if TYPE_CHECKING:
    from wk.web.learn.gallery import Gallery

RULES = "learn.rules"


class Room(BaseRoom):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self.finds = Finds(tab.store)
        self._trail: list[tuple[str, str]] = []
        """The dialogs that Back leads to."""

    @cached_property
    def gallery(self) -> Gallery:
        from wk.web.learn.gallery import Gallery

        return Gallery()

    def seen_destinations(self) -> list[str]:
        found = self.finds.all()
        cards = self.tab.box.destination_cards
        return [card for card in cards if key_of(DESTINATION_CARD, card) in found]

    def game_changed(self, game: Game) -> None:
        if not game.mode:
            session = self.tab.session
            self.finds.note(game, is_watched=not (session and session.bot_is_skipping))
            guide.follow(game)

    def command(self, verb: str, argument: str) -> None:
        tab = self.tab
        match verb:
            case "rules":
                self._turn_to(self._page_for(argument))
            case "search":
                self._ask(json.loads(argument)["question"])
            case "back":
                tab.dialog = self._trail.pop() if self._trail else (RULES, "")
            case "cards":
                self.gallery.search(argument, "")
                tab.dialog = "learn.cards", ""
            case "filter":
                self.gallery.search(**json.loads(argument))
            case "more":
                self.gallery.show_more()
            case "inspect" | "log" | "state":
                tab.dialog = f"learn.{verb}", argument
            case "export":
                tab.offer_file("captains-log.json", self.finds.as_file(), "application/json")
            case "forget":
                self.finds.forget()
                tab.dialog = "learn.log", ""
            case "guided":
                tab.play(guide.new_game(tab, self.seen_destinations()))
            case "guide" if tab.session and guide.suits(tab.session.game):
                tab.dialog = None
                tab.session.change(lambda game: guide.switch(game, on=argument != guide.OFF))

    def receive(self, verb: str, name: str, data: bytes) -> None:
        from wk.web.learn.captains_log import ADDED, REFUSED

        self.tab.dialog = "learn.log", ADDED if self.finds.add_file(data) else REFUSED

    def dialog(self, name: str, argument: str) -> Content:
        voice = self.tab.voice
        if name == "rules":
            from wk.web.learn import reference

            return reference.frame(voice, argument, self.tab.game, has_back=bool(self._trail))
        if name == "log":
            from wk.web.learn import captains_log

            return captains_log.frame(voice, self.finds.entries(), argument)
        if name == "inspect":
            return self.gallery.close_up(voice, argument, self.finds.all())
        if name == "state" and self.tab.game:
            from wk.web.table.panels import states

            return states.explained(voice, self.tab.game.state, argument)
        return self.gallery.frame(voice, self.finds.all())

    def _page_for(self, wanted: str) -> str:
        """The reference's page for a rule's id, a chapter or a keyword, or else a search."""
        from wk.web.learn import keywords, reference, rulebook

        language = self.tab.voice.language
        rules = rulebook.rulebook(language).rules
        if not wanted or wanted in rules or wanted.startswith(reference.CHAPTER):
            return wanted
        asked = reference.QUESTION + wanted[: reference.LONGEST_QUESTION]
        return keywords.rule_for(wanted, language) or keywords.rule_for(wanted, "en") or asked

    def _turn_to(self, page: str) -> None:
        if self.tab.dialog is None or not page:
            self._trail.clear()
        elif self.tab.dialog != (RULES, page):
            self._trail.append(self.tab.dialog)
        self.tab.dialog = RULES, page

    def _ask(self, question: str) -> None:
        """Each letter typed replaces the last, so that Back leaves the search at once."""
        from wk.web.learn.reference import LONGEST_QUESTION, QUESTION

        page = QUESTION + question[:LONGEST_QUESTION] if question.strip() else ""
        if page and self.tab.dialog and self.tab.dialog[1].startswith(QUESTION):
            self.tab.dialog = RULES, page
        else:
            self._turn_to(page)
