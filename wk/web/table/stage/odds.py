"""The exact chances that stand beside an option."""

from fractions import Fraction

from wk import odds
from wk.model import decisions
from wk.model.options import Option, Plain
from wk.text.voice import Voice
from wk.web.parts import dice
from wk.web.parts.markup import Content, Html, h
from wk.web.table.view import View

LONGEST_FRACTION = 10**30


def decimal(voice: Voice, number: Fraction) -> str:
    """The number to one decimal place, with halves rounded up."""
    whole, tenths = divmod(int(10 * number + Fraction(1, 2)), 10)
    return f"{whole}{voice.pgettext('decimal', '.')}{tenths}" if tenths else str(whole)


def percent(voice: Voice, chance: Fraction) -> str:
    """A chance as a percentage. Only the impossible reads 0%, and only the certain 100%."""
    tenth = Fraction(1, 1000)
    if 0 < chance < tenth:
        return f"<{decimal(voice, 100 * tenth)}%"
    if 1 - tenth < chance < 1:
        return f">{decimal(voice, 100 * (1 - tenth))}%"
    return f"{decimal(voice, 100 * chance)}%"


def gauge(voice: Voice, name: str, chance: Fraction, style: str = "") -> Html:
    """A named chance. Its tooltip is the exact fraction, unless that is too long to read."""
    return h(
        f"span.gauge.{style}.{'' if chance else 'nil'}",
        h("small", name),
        " ",
        h("b", percent(voice, chance)),
        " ",
        title=str(chance) if chance.denominator < LONGEST_FRACTION else None,
        style=f"--chance: {float(chance):.0%}",
    )


def reading(name: str, value: Content, style: str = "") -> Html:
    """A number that isn't a chance, to stand among gauges."""
    return h(f"span.gauge.plain.{style}", h("small", name), " ", h("b", value), " ")


def beside(view: View, option: Option) -> Html | None:
    if option is Plain.ACCEPT:
        return None
    match odds.of_option(view.game, option):
        case odds.RollOdds() as test:
            return _of_a_test(view, test)
    return None


def _of_a_test(view: View, test: odds.RollOdds) -> Html:
    voice = view.voice
    ahead = isinstance(view.game.decision, decisions.Dilemma | decisions.Parley)
    attack = view.scene.roll and view.scene.roll.is_attack
    aim = voice._("To defeat it") if attack and not ahead else voice._("To pass")
    plain, rerolled, best = (
        percent(voice, one) for one in (test.as_rolled, test.rerolled, test.best)
    )
    return h(
        "span.odds",
        ahead and (h("span.unseen", voice._("Your dice"), " "), dice.swatches(voice, test.dice)),
        gauge(voice, aim, test.as_rolled),
        rerolled != plain and gauge(voice, voice._("With rerolls"), test.rerolled),
        best != rerolled and gauge(voice, voice._("With a push"), test.best),
    )
