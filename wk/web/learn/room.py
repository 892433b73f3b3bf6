"""The rules reference, the card browser, the captain's log and the guide.

Every game passes through here, so each of those is imported only when it is opened.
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

if TYPE_CHECKING:
    from wk.web.app import App
    from wk.web.learn.gallery import Gallery

RULES = "learn.rules"


class Room(BaseRoom):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.finds = Finds(app.store)
        self._trail: list[tuple[str, str]] = []
        """The dialogs that Back leads to."""

    @cached_property
    def gallery(self) -> Gallery:
        from wk.web.learn.gallery import Gallery

        return Gallery()

    def seen_destinations(self) -> list[str]:
        found = self.finds.all()
        cards = self.app.box.destination_cards
        return [card for card in cards if key_of(DESTINATION_CARD, card) in found]

    def notice_game(self, game: Game) -> None:
        if not game.mode:
            self.finds.note(game)
            guide.follow(game)

    def command(self, verb: str, argument: str) -> None:
        app = self.app
        match verb:
            case "rules":
                self._turn_to(self._page_for(argument))
            case "search":
                self._ask(json.loads(argument)["question"])
            case "back":
                app.dialog = self._trail.pop() if self._trail else (RULES, "")
            case "cards":
                self.gallery.search(argument, "")
                app.dialog = "learn.cards", ""
            case "filter":
                self.gallery.search(**json.loads(argument))
            case "more":
                self.gallery.show_more()
            case "inspect" | "log":
                app.dialog = f"learn.{verb}", argument
            case "export":
                app.offer_file("captains-log.json", self.finds.as_file(), "application/json")
            case "forget":
                self.finds.forget()
                app.dialog = "learn.log", ""
            case "guided":
                app.play(guide.new_game(app, self.seen_destinations()))
            case "guide" if app.game and guide.suits(app.game):
                guide.switch(app.game, on=argument != "off")
                app.dialog = None
                app.changed()

    def receive(self, verb: str, name: str, data: bytes) -> None:
        from wk.web.learn.captains_log import ADDED, REFUSED

        self.app.dialog = "learn.log", ADDED if self.finds.add_file(data) else REFUSED

    def dialog(self, name: str, argument: str) -> Content:
        voice = self.app.voice
        if name == "rules":
            from wk.web.learn import reference

            return reference.frame(voice, argument, self.app.game, has_back=bool(self._trail))
        if name == "log":
            from wk.web.learn import captains_log

            return captains_log.frame(voice, self.finds.all(), argument)
        if name == "inspect":
            return self.gallery.close_up(voice, argument, self.finds.all())
        return self.gallery.frame(voice, self.finds.all())

    def _page_for(self, wanted: str) -> str:
        """A rule's id, a chapter, a keyword, or else a question."""
        from wk.web.learn import keywords, reference, rulebook

        language = self.app.voice.language
        rules = rulebook.rulebook(language).rules
        if not wanted or wanted in rules or wanted.startswith(reference.CHAPTER):
            return wanted
        asked = reference.QUESTION + wanted[: reference.LONGEST_QUESTION]
        return keywords.rule_for(wanted, language) or keywords.rule_for(wanted, "en") or asked

    def _turn_to(self, page: str) -> None:
        if self.app.dialog is None or not page:
            self._trail.clear()
        elif self.app.dialog != (RULES, page):
            self._trail.append(self.app.dialog)
        self.app.dialog = RULES, page

    def _ask(self, question: str) -> None:
        """Each letter typed replaces the last, so that Back leaves the search at once."""
        from wk.web.learn.reference import LONGEST_QUESTION, QUESTION

        page = QUESTION + question[:LONGEST_QUESTION] if question.strip() else ""
        if page and self.app.dialog and self.app.dialog[1].startswith(QUESTION):
            self.app.dialog = RULES, page
        else:
            self._turn_to(page)
