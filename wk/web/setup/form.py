"""The set-up screen: the adventures, and the settings of the one chosen."""

from collections.abc import Iterable
from typing import NamedTuple

from wk.model.adventures import MOST_KNIGHTS, Adventure, Feel, SetupOption, Track
from wk.model.terms import Difficulty
from wk.rules.play.settings import MAX_NAME, suits
from wk.text.difficulty import difficulty_text
from wk.text.names import term
from wk.text.voice import N_, Voice
from wk.web import labels
from wk.web.glyphs import glyph
from wk.web.parts.controls import button, text_field
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.setup.choices import Choices, adventures

SKELETON = h("main.setting-up", id="setup")
HUES = 7
FEELS = {Feel.EASIER: N_("easier"), Feel.HARDER: N_("harder")}


class Segment(NamedTuple):
    value: str
    text: str
    is_possible: bool = True
    feels: str = ""


def form(voice: Voice, choices: Choices, packs: Content, relays: Iterable[str]) -> Html:
    listed = adventures(choices.box)
    hue = f"hue-{listed.index(choices.adventure) % HUES}"
    back = button("back", (glyph("back"), voice._("Back")), "title")
    tiles = [_tile(voice, one, nth, one is choices.adventure) for nth, one in enumerate(listed)]
    heading, go, verb = voice._("New adventure"), voice._("Choose your knights"), "setup.start"
    if choices.is_online:
        heading, go, verb = voice._("Play with friends"), voice._("Open the table"), "online.open"
    where = "online" if choices.is_online else ""
    campaign = button("instead", (icon("campaign"), voice._("Campaign")), "campaign.open", where)
    told = choices.is_online and h("p.small-print", labels.through(voice, relays))
    return h(
        "form.setup",
        h("header.screen-head", back, h("h1", heading), campaign),
        h("div.adventure-list", tiles, role="radiogroup", aria_label=voice._("Adventure")),
        h(
            f"div.dossier.{hue}",
            _poster(voice, choices),
            h(
                "div.settings",
                h("div", party(voice, choices)),
                h("div", house_rules(voice, choices), packs),
                [_option(voice, choices, option) for option in choices.options],
            ),
            h("div.launch", told, h("button.option.main", go, type="submit")),
        ),
        data_form=verb,
        data_live="setup.change",
    )


def _tile(voice: Voice, adventure: Adventure, nth: int, is_chosen: bool) -> Html:
    values = [one for option in adventure.options for one in option.values]
    minutes = [adventure.minutes, *(one.minutes for one in values if one.minutes)]
    knights = span(adventure.fewest_knights, adventure.most_knights)
    facts = (
        h("span", voice._("{n} min", n=span(min(minutes), max(minutes)))),
        " ",
        h("span", voice._("knights: {n}", n=knights)),
    )
    return h(
        f"label.adventure-tile.hue-{nth % HUES}",
        h("input.unseen", type="radio", name="adventure", value=adventure.id, checked=is_chosen),
        h("span.emblem", picture(adventure.icon)),
        h("span", h("b", voice.text(adventure.name)), h("small", facts)),
    )


def span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"


def _poster(voice: Voice, choices: Choices) -> Html:
    adventure, variant, outset = choices.adventure, choices.variant, choices.outset
    together = voice._("Solo") if choices.knights == 1 else voice._("Co-operative")
    facts = (
        ("time", voice._("About {n} minutes", n=variant.minutes)),
        ("goal", _rounds(voice, min(outset.rounds), max(outset.rounds))),
        ("fight", voice._("Competitive")) if variant.competitive else ("trade", together),
    )
    return h(
        "section.poster",
        picture(adventure.icon),
        h("h2", voice.text(adventure.name)),
        h("p", voice.text(adventure.premise)),
        h(
            "ul",
            [h("li", icon(idea), fact) for idea, fact in facts],
            [_goal(voice, track, goals) for track, goals in outset.goals],
        ),
    )


def _rounds(voice: Voice, least: int, most: int) -> str:
    if least == most:
        return voice.ngettext("{n} round", "{n} rounds", most)
    return voice.ngettext("{least}–{n} round", "{least}–{n} rounds", most, least=least)


def _goal(voice: Voice, track: Track, goals: set[int]) -> Html:
    goal = span(min(goals), max(goals))
    words = N_("{track}: limit {n}") if track.danger else N_("{track}: goal {n}")
    return h("li", picture(track.icon), voice._(words, track=voice.text(track.name), n=goal))


def party(voice: Voice, choices: Choices, note: str = "") -> Content:
    """The players and the difficulty. Without a `note`, it says what that difficulty changes."""
    allowed = range(choices.fewest, choices.adventure.most_knights + 1)
    counts = [Segment(str(n), str(n), n in allowed) for n in range(1, MOST_KNIGHTS + 1)]
    names = [_seat(voice, choices, seat) for seat in range(choices.knights)]
    levels = [Segment(level.value, term(voice, level)) for level in Difficulty]
    changes = difficulty_text(voice, choices.adventure, choices.difficulty, choices.variant.chosen)
    return (
        segments(voice._("Players"), "players", counts, str(choices.knights)),
        not choices.is_online and h("div.names", names),
        segments(
            voice._("Difficulty"), "difficulty", levels, choices.difficulty.value, note or changes
        ),
    )


def _seat(voice: Voice, choices: Choices, seat: int) -> Html:
    player, field = voice._("Player {n}", n=seat + 1), f"name-{seat}"
    name = text_field(
        field, player, f"seat-{seat}", id=field, value=choices.names[seat], maxlength=MAX_NAME
    )
    bot = h(
        "input.unseen",
        type="checkbox",
        name=f"bot-{seat}",
        checked=choices.is_on(f"bot-{seat}"),
        aria_label=voice._("Bot in seat {n}", n=seat + 1),
    )
    return h("div.segments", name, h("label", bot, voice._("Bot")))


def _option(voice: Voice, choices: Choices, option: SetupOption) -> Html:
    chosen = choices.setting(option)
    values = [
        Segment(
            one.id,
            voice.text(one.name),
            suits(one, choices.knights),
            voice._(FEELS[one.feels]) if one.feels else "",
        )
        for one in option.values
    ]
    notes = [voice.text(chosen.text) if chosen.text else ""] + [
        voice._(
            "{name}: only with {n} knights.",
            name=voice.text(one.name),
            n=span(one.fewest_knights, one.most_knights),
        )
        for one in option.values
        if not suits(one, choices.knights)
    ]
    note = " ".join(filter(None, notes))
    return segments(voice.text(option.name), choices.field_of(option), values, chosen.id, note)


def house_rules(voice: Voice, choices: Choices) -> Content:
    thirsty = choices.needs_water
    water = voice._(
        "Without it the game is easier: water is never gained or paid, whatever a card says, "
        "and cards only about water are left out."
    )
    if thirsty:
        water = voice._("This adventure can't be played without water.")
    unseen = voice._("Destination cards that aren't in your captain's log yet are drawn first.")
    relaxed = voice._("Undo may pass a roll or a draw. The same choice still meets the same luck.")
    seed = h(
        "input",
        id="seed",
        name="seed",
        value=choices.fields.get("seed"),
        inputmode="numeric",
        autocomplete="off",
        placeholder=voice._("random"),
    )
    return (
        _switch("water", voice._("Ration water"), water, choices.water, fixed=thirsty),
        _switch("unseen", voice._("Prefer new stories"), unseen, choices.is_on("unseen")),
        not choices.is_online
        and _switch("relaxed", voice._("Relaxed undo"), relaxed, choices.is_on("relaxed")),
        h("label.seed", voice._("Seed"), seed),
    )


def segments(
    legend: str, name: str, values: Iterable[Segment], chosen: str, note: str = ""
) -> Html:
    def radio(segment: Segment) -> Html:
        state = {"checked": segment.value == chosen, "disabled": not segment.is_possible}
        return h("input.unseen", type="radio", name=name, value=segment.value, **state)

    def words(segment: Segment) -> Html:
        return h("span", segment.text, segment.feels and (" ", h("small", segment.feels)))

    row = h("div.segments", [h("label", radio(one), words(one)) for one in values])
    return h("fieldset", h("legend", legend), row, note and h("small", note))


def _switch(name: str, text: str, hint: str, is_on: bool, *, fixed: bool = False) -> Html:
    box = h("input", type="checkbox", role="switch", name=name, checked=is_on, disabled=fixed)
    return h("label.switch", h("span", h("b", text), h("small", hint)), box)
