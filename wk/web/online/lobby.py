"""The lobby: what will be played, who sits where, and the link that brings the others."""

from collections.abc import Iterator

from wk.model.box import Box
from wk.model.state import Setup
from wk.packs import in_use
from wk.rules.play.settings import MAX_NAME, options_of, variant
from wk.text.names import term
from wk.text.voice import Voice
from wk.web.campaign.words import numbered
from wk.web.online import bar, panels, threshold
from wk.web.online.company import seats
from wk.web.online.presence import Presence
from wk.web.parts.controls import button, text_field
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h


def regions(presence: Presence) -> dict[str, Content]:
    table, tab, company = presence.table, presence.tab, presence.company
    assert table.setup
    assert table.box
    voice = tab.voice_of(table.box)
    invitation = h("section.invitation", h("h2", voice._("Invite")), panels.invitation(presence))
    party = h(
        "section.gathered",
        h("h2", voice._("Seats")),
        not table.our_seats and _name_form(voice, presence.name),
        seats(company),
        _start(presence),
    )
    dossier = h("div.dossier.hue-0", _poster(voice, table.box, table.setup), party, invitation)
    return bar.under(
        company, {"app": threshold.SKELETON, "lobby": (threshold.head(voice), dossier)}
    )


def _name_form(voice: Voice, name: str) -> Html:
    field = text_field("name", voice._("Your name"), value=name, maxlength=MAX_NAME)
    return h("form.seat-name", field, data_form="online.name", data_live=True, id="own-name")


def _start(presence: Presence) -> Content:
    voice, table = presence.tab.voice, presence.table
    if not table.our_seats:
        return h("p.small-print", voice._("Without a seat, you will watch the game."))
    if not any(seat.is_free for seat in table.seats):
        return button("option.main", voice._("Start the game"), "online.start")
    return button("option", voice._("Start now, with bots in the free seats"), "online.start")


def _poster(voice: Voice, box: Box, setup: Setup) -> Html:
    legacy = setup.legacy
    played = box.chapters[legacy.chapter] if legacy else box.adventures[setup.adventure]
    name = numbered(voice, len(legacy.played) + 1, played.id) if legacy else voice.text(played.name)
    return h(
        "section.poster",
        picture(played.icon),
        h("h2", name),
        h("p", voice.text(played.premise)),
        h("ul", [h("li", fact) for fact in _facts(voice, box, setup)]),
    )


def _facts(voice: Voice, box: Box, setup: Setup) -> Iterator[Content]:
    played = variant(box, setup)
    if setup.legacy:
        yield icon("campaign"), voice.text(box.campaigns[setup.legacy.campaign].name)
    yield icon("time"), voice._("About {n} minutes", n=played.minutes)
    if played.competitive:
        yield icon("fight"), voice._("Competitive")
    else:
        yield icon("trade"), voice._("Co-operative")
    yield f"{voice._('Difficulty')}: {term(voice, setup.difficulty)}"
    for option in options_of(box, box.adventures[setup.adventure]):
        for value in option.values:
            if f"{option.id}:{value.id}" in setup.options:
                yield f"{voice.text(option.name)}: {voice.text(value.name)}"
    if setup.water:
        yield icon("water"), voice._("Ration water")
    yield from ((icon("cargo"), name) for name, _ in in_use(box))
