"""Beginning a campaign, looking back over it, and going on to its next chapter."""

import json

from wk.content import add_campaigns
from wk.game import Game
from wk.rules.play.settings import InvalidSetup
from wk.saves.stored import SaveSummary
from wk.storage import keys
from wk.storage.saved_games import by_campaign
from wk.web.campaign import form, muster, story
from wk.web.campaign.form import CampaignChoices
from wk.web.campaign.roster import Roster, next_id
from wk.web.learn.room import Room as Learn
from wk.web.notices import Notice
from wk.web.packs.room import Room as Packs
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.setup.choices import SWITCHES, read_seed
from wk.web.setup.form import SKELETON
from wk.web.tab import Tab


class Room(BaseRoom):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        add_campaigns(tab.box)
        kept = tab.store.read(keys.SETUP)
        last_time = kept.items() if isinstance(kept, dict) else ()
        self._fields = {"water": "on"} | {
            key: one for key, one in last_time if isinstance(one, str)
        }
        self._fields["seed"] = tab.preset_seed
        self.roster: Roster | None = None
        """While there is one, the screen is the muster and not the set-up."""

    def command(self, verb: str, argument: str) -> None:
        tab = self.tab
        match verb:
            case "open":
                self._fields["where"], self.roster = argument, None
                tab.show("campaign")
            case "change":
                self._note(json.loads(argument))
            case "start":
                try:
                    tab.play(self.game_from(json.loads(argument)))
                except InvalidSetup as error:
                    tab.notice = Notice(str(error))
            case "story":
                tab.dialog = "campaign.story", ""
            case "next" if tab.online:
                tab.postponed = "online.next", ""
            case "next":
                tab.catch_up()
                if tab.game and not self._open_the_next(tab.game):
                    self.muster(Roster(tab.game))
            case _ if self.roster:
                self._amend(self.roster, verb, argument)

    def _amend(self, roster: Roster, verb: str, argument: str) -> None:
        if verb == "add":
            roster.add()
        elif verb == "drop":
            roster.drop(argument)
        elif verb in ("mark", "go"):
            roster.note(json.loads(argument))
        if verb == "go" and roster.is_playable:
            if roster.is_online:
                self.tab.postponed = "online.go-on", ""
            elif not self._open_the_next(roster.game):
                self.tab.play(roster.next_game())

    def muster(self, roster: Roster) -> None:
        legacy = roster.game.state.legacy
        if legacy and legacy.next and roster.game.outcome:
            self.roster = roster
            self.tab.show("campaign")

    def _open_the_next(self, game: Game) -> bool:
        """Open the chapter after this one, if it has been begun already."""
        if slot := self.tab.saved.in_play(next_id(game)):
            self.tab.open_saved(slot)
        return bool(slot)

    def regions(self) -> dict[str, Content]:
        tab = self.tab
        if self.roster:
            drawn = muster.muster(tab.voice_of(self.roster.game.box), self.roster)
        else:
            choices, packs = self._choices(), Packs.of(tab).setup_fields()
            tab.box = choices.box
            drawn = form.form(tab.voice, choices, self._under_way(), packs, tab.relays)
        return {"app": SKELETON, "setup": drawn}

    def dialog(self, name: str, argument: str) -> Content:
        game = self.tab.game
        if not (game and (legacy := game.state.legacy)):
            return None
        labels = [(one.label, one.slot) for one in self.tab.saved.entries() if not one.binned]
        slots = {
            label.campaign.number: slot
            for label, slot in reversed(labels)
            if isinstance(label, SaveSummary) and label.campaign
            if label.campaign.run == legacy.run
        }
        return story.dialog(self.tab.voice_of(game.box), game, legacy, slots)

    def _under_way(self) -> list[tuple[SaveSummary, str]]:
        groups = by_campaign(one for one in self.tab.saved.entries() if not one.binned)
        latest = [(group[0].label, group[0].slot) for group in groups]
        return [
            (label, slot)
            for label, slot in latest
            if isinstance(label, SaveSummary) and label.campaign and not label.campaign.outcome
        ]

    def _choices(self) -> CampaignChoices:
        add_campaigns(box := Packs.of(self.tab).chosen_box())
        # A pack may have removed the only one.
        return CampaignChoices(box if box.campaigns else self.tab.boxes.holding([]), self._fields)

    def _note(self, fields: dict[str, str]) -> None:
        """A browser sends nothing for a switch that is off, or for one that is disabled."""
        is_fixed = self._choices().needs_water
        self._fields |= {name: "" for name in SWITCHES if name != "water" or not is_fixed} | fields

    def game_from(self, fields: dict[str, str]) -> Game:
        """The first chapter of the campaign that the form describes."""
        self._note(fields)
        tab, choices = self.tab, self._choices()
        seen = Learn.of(tab).seen_destinations() if choices.is_on("unseen") else []
        return choices.game(read_seed(tab.voice, self._fields["seed"], tab.random_seed()), seen)
