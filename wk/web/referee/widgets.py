"""The small parts that the referee's screens share."""

from collections.abc import Iterable
from typing import NamedTuple

from wk.model import events
from wk.model.cards import ShipCard
from wk.model.events import Event
from wk.model.options import Barred, Option
from wk.model.terms import Hazard, SeaResult
from wk.text.amounts import signed
from wk.text.names import term
from wk.text.voice import Voice
from wk.web.parts.controls import command
from wk.web.parts.icons import icon, pips, stat
from wk.web.parts.markup import Attribute, Content, Html, h
from wk.web.referee import words
from wk.web.referee.view import RefereeView


class Sheet(NamedTuple):
    """What the stage shows for one decision."""

    heading: str
    rule: str
    body: Content
    onward: Content = None
    """The one obvious next step, which stays in reach at the foot of the screen."""
    tells_news: bool = False
    """Whether the body shows the news. If not, it goes at the foot, where it moves no button."""


def cite(voice: Voice, rule: str) -> Content:
    told = voice._("Rule {rule}", rule=rule)
    return rule and button("rf-cite", h("span", rule), "learn.rules", rule, aria_label=told)


def button(style: str, label: Content, name: str, argument: str = "", **more: Attribute) -> Html:
    return h(f"button.{style}", label, type="button", **command(name, argument), **more)


def answer(
    view: RefereeView, option: str, *label: Content, style: str = "", **more: Attribute
) -> Content:
    """A button for an option, or nothing if it isn't on offer."""
    return option in view.offered and h(
        f"button.rf-button.{style}", label, type="button", data_option=option, **more
    )


def pictured(view: RefereeView, option: str, idea: str, title: str, detail: str = "") -> Content:
    """An `answer` with an icon and a title."""
    return answer(view, option, icon(idea), titled(title, detail))


def onward(view: RefereeView, option: str, label: Content) -> Content:
    return answer(view, option, label, style="rf-main")


def select(label: Content, name: str, choices: Iterable[tuple[object, str]], now: object) -> Html:
    options = [h("option", text, value=str(one), selected=one == now) for one, text in choices]
    return h("label.rf-field", h("span", label), h("select", options, name=name))


def stepper(
    view: RefereeView, label: str, now: Content, down: str, up: str, symbol: Content = None
) -> Content:
    def key(option: str, sign: str) -> Content:
        told = f"{label}: {sign}1"
        live = answer(view, option, sign, style="rf-key", aria_label=told, data_repeatable=True)
        return live or h("span.rf-button.rf-key.rf-dead", aria_hidden="true")

    return not view.offered.isdisjoint((down, up)) and h(
        "div.rf-stepper", symbol, titled(label), key(down, "−"), h("strong", now), key(up, "+")
    )


def downfalls(view: RefereeView) -> tuple[Content, Content]:
    return (
        pictured(view, "unconscious", "unconscious", view.voice._("Unconscious")),
        pictured(view, "eliminated", "eliminated", view.voice._("Out of the game")),
    )


def titled(title: Content, *detail: Content) -> Html:
    return h("span.rf-text", h("b", title), [h("small", one) for one in detail if one])


def refused(
    view: RefereeView, barred: Barred[Option], title: Content, picture: Content = None
) -> Html:
    why = words.reason(view.voice, barred.reason)
    return h("div.rf-button.rf-barred", picture, titled(title, why), cite(view.voice, barred.rule))


def group(voice: Voice, heading: str, rule: str, *parts: Content, style: str = "") -> Content:
    """Content under a heading, or nothing if there is no content."""
    inside = h(f"div.rf-grid.{style}", parts)
    return inside != h(f"div.rf-grid.{style}") and h(
        "div.rf-group", h("div.rf-label", h("h3", heading), cite(voice, rule)), inside
    )


def notes(voice: Voice, *lines: tuple[Content, str] | None) -> Html:
    """Sentences, each with its rule."""
    told = [line for line in lines if line]
    return h("ul.rf-notes", [h("li", h("p", text), cite(voice, rule)) for text, rule in told])


def news(view: RefereeView, journal: Iterable[Event]) -> Html:
    lines = [(words.describe(view.voice, view.state, one), one.rule) for one in journal]
    return notes(view.voice, *lines)


def stand_in(voice: Voice, is_ours: bool) -> Content:
    return is_ours and h("span.rf-stand-in", voice._("stand-in"))


def marked(voice: Voice, name: str, is_ours: bool) -> Content:
    """A name, with the stand-in mark after it if its values are this edition's."""
    return name, " ", stand_in(voice, is_ours)


def symbols(voice: Voice, hazards: Iterable[Hazard]) -> Html:
    hazards = list(hazards)
    told = ", ".join(term(voice, one) for one in hazards) or voice._("No symbols")
    marks = [icon(one) for one in hazards] or "–"
    return h("span.rf-symbols", marks, role="img", aria_label=told, title=told)


def hull(voice: Voice, card: ShipCard, breaches: int) -> Html:
    return pips(card.hull, ("breach", breaches), name=voice._("Hull"))


def ship_numbers(voice: Voice, card: ShipCard, cost: int) -> Html:
    return h(
        "span.rf-row",
        term(voice, card.weight),
        stat("value", cost, voice._("Charter cost")),
        stat("water", signed(card.speed) if card.speed else 0, voice._("Water added by speed")),
        card.aquatic_tokens > 0 and stat("aquatic", card.aquatic_tokens, voice._("Aquatic tokens")),
    )


def face(result: SeaResult) -> Html:
    """A sea die's symbol, for showing beside its name."""
    return h("span.rf-face", [icon(result)] * (1 + (result == SeaResult.TWO_BREACHES)))


def thrown(voice: Voice, faces: Iterable[int]) -> Content:
    results = [voice.box.numbers.sea_die[one - 1] for one in faces]
    dice = [h("span.rf-thrown", face(one), term(voice, one)) for one in results]
    return bool(dice) and h("div.rf-row", dice)


def log(view: RefereeView, journal: list[Event]) -> Content:
    """The whole log, with the latest round first."""
    starts = [at for at, event in enumerate(journal) if isinstance(event, events.RoundBegan)]
    rounds: list[Content] = []
    for start, end in zip([0, *starts], [*starts, len(journal)], strict=True):
        told = journal[start:end]
        heading = view.voice._("Set-up")
        if told and isinstance(told[0], events.RoundBegan):
            heading = words.describe(view.voice, view.state, told.pop(0))
        rounds.append([h("h3", heading), news(view, told)])
    return rounds[::-1]
