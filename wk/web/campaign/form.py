"""The screen that begins a campaign, or goes back to one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from wk import campaigns
from wk.game import Game
from wk.model.box import Box
from wk.model.campaigns import Campaign
from wk.model.legacy import Legacy
from wk.saves.document import new_id
from wk.saves.stored import SaveSummary
from wk.text.voice import Voice
from wk.web import labels
from wk.web.campaign import port, words
from wk.web.glyphs import glyph
from wk.web.parts.controls import button
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import compose, settings
from wk.web.setup import form as usual
from wk.web.setup.choices import Choices
from wk.web.setup.form import Segment

ONLINE = "online"


class CampaignChoices(Choices):
    """The settings of a campaign, which are those of its first chapter's adventure."""

    def __init__(self, box: Box, fields: Mapping[str, str]) -> None:
        wanted = fields.get("campaign", "")
        self.campaign = box.campaigns[
            campaigns.named(box, wanted if wanted in box.campaigns else None)
        ]
        first = {"adventure": box.chapters[self.campaign.first].adventure}
        super().__init__(box, {**fields, **first}, is_online=fields.get("where") == ONLINE)
        self.needs_water = campaigns.needs_water(box, self.campaign.id)
        self.water |= self.needs_water

    def game(self, seed: int, seen: Iterable[str]) -> Game:
        setup = campaigns.first_setup(
            self.box, self.campaign.id, super().game(seed, seen).state.setup
        )
        assert setup.legacy
        # Two campaigns with one seed are still two entries in Saved games.
        game = Game.from_setup(
            replace(setup, legacy=replace(setup.legacy, run=new_id())), box=self.box
        )
        game.bots = self.bots
        return game


def form(
    voice: Voice,
    choices: CampaignChoices,
    under_way: Sequence[tuple[SaveSummary, str]],
    packs: Content,
    relays: Iterable[str],
) -> Html:
    """`under_way` has the latest chapter of each unfinished campaign, and its slot."""
    back = button("back", (glyph("back"), voice._("Back")), "title")
    listed = list(choices.box.campaigns.values())
    tiles = [_tile(voice, one, nth, one is choices.campaign) for nth, one in enumerate(listed)]
    resumable = [_under_way(voice, *one) for one in under_way]
    aside = (
        bool(resumable) and (h("h2", voice._("Under way")), resumable),
        len(tiles) > 1 and h("div", tiles, role="radiogroup", aria_label=voice._("Campaign")),
    )
    places = Segment("here", voice._("On this device")), Segment(ONLINE, voice._("Online"))
    where = usual.segments(
        voice._("Played"), "where", places, ONLINE if choices.is_online else "here"
    )
    told = choices.is_online and h("p.small-print", labels.through(voice, relays))
    go = voice._("Open the table") if choices.is_online else voice._("Begin the campaign")
    level = voice._("It holds for every chapter. Players can join or leave between them.")
    return h(
        "form.setup" if any(aside) else "form.setup.muster",
        h("header.screen-head", back, h("h1", voice._("Campaign"))),
        any(aside) and h("div.adventure-list.campaigns", aside),
        h(
            "div.dossier",
            _cover(choices),
            _billing(voice, choices.campaign),
            h(
                "div.settings",
                h("div", where, usual.party(voice, choices, level)),
                h("div", usual.house_rules(voice, choices), packs),
            ),
            h("div.launch", told, h("button.option.main", go, type="submit")),
        ),
        data_form="online.campaign" if choices.is_online else "campaign.start",
        data_live="campaign.change",
    )


def _cover(choices: CampaignChoices) -> Html:
    box, campaign = choices.box, choices.campaign
    if campaign.scene:
        return h("div.harbour", compose.scene(settings.of(box, campaign)))
    return port.view_of(box, Legacy(campaign.id, campaign.first))


def _billing(voice: Voice, campaign: Campaign) -> Html:
    own = [one for one in voice.box.chapters.values() if one.campaign == str(campaign.id)]
    times = [words.minutes(voice, one) for one in own]
    facts = (
        ("campaign", voice.ngettext("{n} chapter to find", "{n} chapters to find", len(own))),
        ("time", voice._("{n} min a chapter", n=usual.span(min(times), max(times)))),
        (
            "goal",
            voice.ngettext(
                "{n} ending", "{n} endings", len({one.ending for one in campaign.endings})
            ),
        ),
    )
    return h(
        "section.billing",
        h("h2", voice.text(campaign.name)),
        h("p", voice.text(campaign.premise)),
        h("ul", [h("li", icon(idea), fact) for idea, fact in facts]),
    )


def _tile(voice: Voice, campaign: Campaign, nth: int, is_chosen: bool) -> Html:
    return h(
        f"label.adventure-tile.hue-{nth % usual.HUES}",
        h("input.unseen", type="radio", name="campaign", value=campaign.id, checked=is_chosen),
        h("span.emblem", picture(campaign.icon)),
        h("span", h("b", voice.text(campaign.name))),
    )


def _under_way(voice: Voice, label: SaveSummary, slot: str) -> Html:
    facts = labels.progress(voice, label), voice.join(labels.party(voice, label))
    face = h("b", labels.title(voice, label)), [h("small", one) for one in facts]
    return button(
        "adventure-tile.hue-1",
        (h("span.emblem", glyph("play")), h("span", face)),
        "games.load",
        slot,
    )
