"""The homecoming on the stage, and what a chapter adds to its ending."""

from collections.abc import Iterator
from dataclasses import replace

from wk import campaigns
from wk.model import decisions as d
from wk.model.campaigns import Building, Chapter
from wk.model.legacy import Legacy
from wk.model.scene import CardRef
from wk.model.scenery import HOME_PORT, Picture
from wk.model.state import Phase
from wk.text.names import card_name
from wk.text.voice import N_, Voice
from wk.web.campaign import port, words
from wk.web.parts import cards
from wk.web.parts.controls import button
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import casting, compose, settings
from wk.web.table.view import View

STEPS: dict[type, tuple[str, str]] = {
    d.ChooseScar: (N_("Scars"), N_("A scar stays with you for the rest of the campaign.")),
    d.ChooseKeepsake: (
        N_("Keepsake"),
        N_("Gear and supplies stay behind. One thing goes with you."),
    ),
    d.KeepUpgrade: (
        N_("Growth"),
        N_("You begin the next chapter with the upgrades that you keep."),
    ),
    d.ChooseBuilding: (N_("Home port"), N_("What is built here serves every knight from now on.")),
    d.ChooseChapter: (N_("The way on"), N_("A chapter that you pass over may not come again.")),
}
"""Each decision's name and what is at stake, in the order that they come."""


def picture(view: View, legacy: Legacy) -> Html:
    """The party at home. While it builds, the town has the picture to itself."""
    state, box = view.state, view.box
    if state.phase is Phase.PORT:
        return port.view_of(box, legacy)
    shown, party = Picture(HOME_PORT, "night", ("campfire",)), [state.knights[state.turn.seat]]
    ending, passages, over = box.endings[state.ending], view.display.passages, None
    if state.phase is Phase.AFTERMATH:
        shown, party = Picture(HOME_PORT, "dusk"), view.table.knights
        if stories := [box.stories[one.record] for one in passages if one.record in box.stories]:
            shown = settings.of(box, stories[0], shown)
        elif ending.text in passages:
            shown = settings.of(box, ending, shown)
        over = _verdict(view.voice, legacy) if ending.text in passages else None
    figures = [compose.figure(casting.figure_of(box.knights[one.sheet])) for one in party]
    ours = not shown.afloat and figures
    return compose.scene(shown, ours, None, over, built=settings.built(box, legacy))


def _verdict(voice: Voice, legacy: Legacy) -> Html:
    is_won, number = legacy.played[-1].won, len(legacy.played)
    line = N_("Chapter {n} is won") if is_won else N_("Chapter {n} is lost")
    return h(f"p.chapter-verdict.{'won' if is_won else 'lost'}", voice._(line, n=number))


def card(view: View, legacy: Legacy, decision: d.Decision) -> Html:
    """Where the homecoming stands, and what the knight or the port has so far."""
    voice, campaign = view.voice, view.box.campaigns[legacy.campaign]
    now = type(decision)
    steps = [
        h("li", voice._(name), aria_current="step" if kind is now else None)
        for kind, (name, _) in STEPS.items()
    ]
    veteran = legacy.veteran(view.state.knights[decision.seat].sheet)
    held = words.buildings(voice, legacy)
    if veteran and not isinstance(decision, d.Vote):
        kept = tuple(decision.kept) if isinstance(decision, d.KeepUpgrade) else ()
        held = words.belongings(voice, replace(veteran, upgrades=kept))
    return h(
        "article.card.kind-campaign.homecoming",
        cards.heading(campaign.icon, voice._("Homecoming"), voice.text(campaign.port.name)),
        h("div.card-body", h("ol.homeward", steps), h("p", voice._(STEPS[now][1])), held),
    )


def about(voice: Voice, reference: CardRef) -> Iterator[Content]:
    """What an option of the homecoming says of its card, besides the rules."""
    match cards.find(voice.box, reference)[1]:
        case Chapter() as chapter:
            yield h("span.detail", words.chapter_facts(voice, chapter))
        case printed if printed.flavour and reference.kind in ("special", "building"):
            yield h("span.flavour.lore", voice.text(printed.flavour))


def art(voice: Voice, reference: CardRef) -> Html | None:
    """A chapter is shown by its scene, and a building as it would stand."""
    match cards.find(voice.box, reference)[1]:
        case Chapter() as chapter:
            return h("span.glimpse", compose.scene(settings.of(voice.box, chapter)))
        case Building(structure=structure) if structure:
            return h("span.glimpse", compose.close_up(structure))
    return None


def sequel(view: View, legacy: Legacy) -> tuple[Content, Content, str]:
    """What is told after a chapter's ending, the button that leads on, and the chapter's name."""
    voice, outcome = view.voice, campaigns.outcome(view.game)
    so_far = button(
        "link.so-far", (icon("campaign"), voice._("The campaign so far")), "campaign.story"
    )
    if outcome:
        again = button("option.main", h("span.words", voice._("A new campaign")), "campaign.open")
        return so_far, again, card_name(voice, "campaign", legacy.campaign)
    number, chapter = len(legacy.played), view.box.chapters[legacy.next]
    ahead = h(
        "section.ahead",
        h("h3", words.numbered(voice, number + 1, chapter.id)),
        h("p", voice.text(chapter.premise)),
        so_far,
    )
    onward = h("span.words", voice._("On to chapter {n}", n=number + 1))
    return (
        ahead,
        button("option.main", onward, "campaign.next", data_next_chapter=True),
        words.numbered(voice, number, legacy.chapter),
    )
