"""Dice, with their faces."""

from collections.abc import Sequence

from wk.model.scene import Die, Roll
from wk.model.terms import BOTCH, Colour, SeaResult, Tactic
from wk.text.names import term
from wk.text.voice import Voice
from wk.web.parts.icons import drawing, icon
from wk.web.parts.markup import Content, Html, h

MOST_SHOWN = 19
"""The most dice of a roll to draw, so that a pack's great pool leaves the score in sight."""


def swatches(voice: Voice, colours: Sequence[Colour]) -> Html:
    """Unrolled dice, as a sheet or a card lists them."""
    told = ", ".join(term(voice, colour) for colour in colours)
    return drawing("span.swatches", [h(f"i.{one}") for one in colours], told)


def die(voice: Voice, one: Die, place: str = "") -> Html:
    """A die with a star for each success. One with a `place` tumbles when its face changes."""
    shows = {BOTCH: voice._("botch"), "": "?"}.get(one.face, one.face)
    told = f"{term(voice, one.colour)}: {shows}"
    marks: Content = {BOTCH: icon("botch"), "": "?"}.get(one.face) or [h("i")] * one.successes
    key = f"die-{place}-{one.face}" if place else None
    return drawing(f"span.die.{one.colour}.{'' if one.face else 'unrolled'}", marks, told, id=key)


def roll(voice: Voice, rolled: Roll, nth: int = 0) -> Html:
    thrown = all(one.face for one in rolled.dice)
    own = Tactic.RAM if rolled.ram else rolled.skill
    name = term(voice, own) if own else voice._("Enemy")
    score, verdict, words = str(rolled.successes) if thrown else "?", "", ""
    if not rolled.is_attack:
        score += f" / {rolled.needed}"
        if thrown and rolled.successes >= rolled.needed:
            verdict, words = "passed", voice._("Enough")
        elif thrown:
            verdict, words = "failed", voice._("Too few")
    shown = [die(voice, one, f"{nth}-{n}") for n, one in enumerate(rolled.dice[:MOST_SHOWN])]
    unshown = len(rolled.dice) > MOST_SHOWN and f"… ({len(rolled.dice)})"
    return h(
        f"div.roll.{'' if own else 'hostile'}",
        h("span.roller", icon(own or "fight"), name),
        h("span.dice", shown, unshown, f"{rolled.extra:+}" if rolled.extra else None),
        h(f"strong.score.{verdict}", score, words and (" ", h("small", words))),
    )


def sea_die(voice: Voice, face: int, place: int | None = None) -> Html:
    key = None if place is None else f"sea-die-{place}-{face}"
    return sea_result(voice, voice.box.numbers.sea_die[face - 1], key)


def sea_result(voice: Voice, result: SeaResult, key: str | None = None) -> Html:
    marks = [icon(result)] * (2 if result == SeaResult.TWO_BREACHES else 1)
    return drawing("span.die.sea", marks, term(voice, result), id=key)
