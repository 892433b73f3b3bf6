"""The ships on offer, with the same figures in the same columns."""

from wk import odds
from wk.model import decisions
from wk.model.options import Barred, TakeShip
from wk.model.scene import CardRef
from wk.odds import CharterOdds
from wk.text.names import term
from wk.text.voice import Voice
from wk.web.parts import cards
from wk.web.parts.icons import icon, picture, stat
from wk.web.parts.markup import Content, h
from wk.web.table.stage import buttons
from wk.web.table.stage.odds import gauge, percent, reading
from wk.web.table.view import View


def ships(view: View, decision: decisions.Charter) -> Content:
    voice, water = view.voice, view.state.knights[decision.seat].water
    held = h("span.stat", icon("water"), voice._("You hold {n}", n=water))
    return (
        h(
            "p.brief",
            buttons.route_symbols(view, decision.route),
            view.table.uses_water and held,
        ),
        h(
            "div.options",
            [buttons.answer(option, _ship(view, option), "berth") for option in decision.options],
            [_refused(view, barred) for barred in decision.barred],
        ),
        h(
            "p.small-print",
            voice._("The chances are of the route's dice. The sea card comes after."),
        ),
    )


def _refused(view: View, barred: Barred[TakeShip]) -> Content:
    face = h("span.words", _heading(view, barred.option), buttons.reason(view, barred))
    return buttons.refusal(barred, face, "berth")


def _heading(view: View, offer: TakeShip) -> Content:
    voice, card = view.voice, view.table.ship_card(offer.ship)
    _, hull, _ = cards.ship_numbers(voice, card, offer.ship.breaches)
    return h(
        "span.ship-head",
        picture(card.icon),
        h(
            "span",
            h("span.title", voice.text(card.name)),
            " ",
            h("span.numbers", hull, h("small", term(voice, card.weight))),
        ),
        h("span.price", stat("value", offer.cost, voice._("Charter cost"))),
    )


def _ship(view: View, option: TakeShip) -> Content:
    from wk.bots.planner import fare  # late, to keep the page's start short

    voice, chances = view.voice, odds.charter(view.game, option, fare(view.game, option))
    face = _heading(view, option), chances and _gauges(voice, chances)
    return h("span.words", face, cards.rules(voice, CardRef("ship", option.target)))


def _gauges(voice: Voice, chances: CharterOdds) -> Content:
    least, most = chances.water or (0, 0)
    owed = f"{least}–{most}" if most > least else least
    return (
        h(
            "span.gauges",
            chances.water and reading(voice._("Water owed"), (icon("water"), owed)),
            gauge(voice, voice._("Sinks"), chances.sinks, "risk"),
            chances.water and gauge(voice, voice._("Dehydrates"), chances.dehydrates, "risk"),
            _way_back(voice, chances),
        ),
        _with_rerolls(voice, chances),
    )


def _way_back(voice: Voice, chances: CharterOdds) -> Content:
    """The cheapest fare home, against what is left after paying for this ship."""
    if chances.fare_back is None:
        return reading(voice._("Fare back"), voice._("No ship"), "short")
    verdict = voice._("Yes") if chances.way_back else voice._("No")
    sums = voice._("{fare} of {purse}", fare=chances.fare_back, purse=chances.purse)
    figure = verdict, " ", h("small", sums)
    return reading(voice._("Fare back"), figure, "" if chances.way_back else "short")


def _with_rerolls(voice: Voice, chances: CharterOdds) -> Content:
    if (chances.sinks, chances.dehydrates) == (chances.sinks_at_best, chances.dehydrates_at_best):
        return None
    sinks, dehydrates = (
        percent(voice, chance) for chance in (chances.sinks_at_best, chances.dehydrates_at_best)
    )
    best = [f"{voice._('Sinks')} {sinks}"]
    best += [f"{voice._('Dehydrates')} {dehydrates}"] if chances.water else []
    return h("span.detail", f"{voice._('With rerolls')}: {' · '.join(best)}")
