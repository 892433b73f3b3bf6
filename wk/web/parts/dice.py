"""Dice, with their faces."""

from collections.abc import Iterable

from wk.model.scene import Die, Roll
from wk.model.terms import BOTCH, Colour, SeaResult
from wk.text.names import term
from wk.text.voice import Voice
from wk.web.parts.icons import icon
from wk.web.parts.markup import Html, h


def swatches(voice: Voice, colours: Iterable[Colour]) -> Html:
    """Unrolled dice, as a sheet or a card lists them."""
    colours = list(colours)
    told = ", ".join(term(voice, colour) for colour in colours)
    return h(
        "span.swatches", [h(f"i.{one}") for one in colours], role="img", aria_label=told, title=told
    )


def die(voice: Voice, one: Die) -> Html:
    face = {BOTCH: "✕", "": "?"}.get(one.face, one.face)
    told = f"{term(voice, one.colour)}: {voice._('botch') if one.face == BOTCH else face}"
    style = {BOTCH: "botch", "": "unrolled", "0": "blank"}.get(one.face, "")
    return h(f"span.die.{one.colour}.{style}", face, role="img", aria_label=told, title=told)


def roll(voice: Voice, rolled: Roll) -> Html:
    thrown = all(one.face for one in rolled.dice)
    name = term(voice, rolled.skill) if rolled.skill else voice._("Enemy")
    score, verdict = str(rolled.successes) if thrown else "?", ""
    if rolled.attack is None:
        score += f" / {rolled.needed}"
        verdict = ("passed" if rolled.successes >= rolled.needed else "failed") if thrown else ""
    return h(
        f"div.roll.{'' if rolled.skill else 'hostile'}",
        h("span.roller", icon(rolled.skill or "fight"), name),
        h(
            "span.dice",
            [die(voice, one) for one in rolled.dice],
            f"{rolled.extra:+}" if rolled.extra else None,
        ),
        h(f"strong.score.{verdict}", score),
    )


def sea_die(voice: Voice, face: int) -> Html:
    result = voice.box.numbers.sea_die[face - 1]
    marks = [icon(result)] * (2 if result == SeaResult.TWO_BREACHES else 1)
    told = term(voice, result)
    return h("span.die.sea", marks, role="img", aria_label=told, title=told)
