"""What a blow would do, in a word or two for a large board and in signs for a small one."""

from collections.abc import Iterator
from typing import NamedTuple

from wk.model.effects import Advance, Counted, Effect, Effects, Everyone, Lose, SkillTest
from wk.model.finales import Finale
from wk.model.keywords import Bare, Verb
from wk.model.plots import Disable
from wk.model.terms import Resource
from wk.model.walk import walk
from wk.text.effects import effects_text
from wk.text.names import amount, term
from wk.text.voice import Voice
from wk.web.parts.cards import signed
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h

MOST_LETTERS = 40
"""The longest sentence that fits on a blow's token."""
HARMS = {
    Verb.WOUNDS: ("health", -1),
    Verb.RADIATION: ("radiation", 1),
    Verb.DAMAGE: ("durability", -1),
    Verb.BREAK_GEAR: ("gear", -1),
}
"""The picture of each harm, and whether it reads as a gain or a loss of what is pictured."""


class Token(NamedTuple):
    sign: Content
    words: str


def in_short(voice: Voice, finale: Finale, effects: Effects) -> Html:
    tokens = [token for one in effects for token in _tokens(voice, finale, one)]
    nothing = voice._("Who knows?") if effects else voice._("No harm.").rstrip(".")
    return h(
        "span",
        [
            h("span.token", h("span.sign", sign), h("span.said", words))
            for sign, words in tokens or [Token(nothing, nothing)]
        ],
    )


def _tokens(voice: Voice, finale: Finale, effect: Effect) -> Iterator[Token]:
    """An effect with no sign of its own shows what it may lead to, or else its first words."""
    if isinstance(effect, Everyone):
        for each in effect.everyone:
            yield from _tokens(voice, finale, each)
    elif token := _token(voice, finale, effect):
        yield token
    else:
        said = _said(voice, effect)
        parts: Effects = (*walk(effect, Advance), *walk(effect, Counted))
        inner = (_token(voice, finale, one) for one in parts)
        if first := next(filter(None, inner), None):
            yield Token((first.sign, "?"), f"{first.words}?" if len(said) > MOST_LETTERS else said)
        elif said:
            yield Token(_cut(said, MOST_LETTERS // 3), _cut(said, MOST_LETTERS))


def _token(voice: Voice, finale: Finale, effect: Effect) -> Token | None:
    match effect:
        case Advance(advance=name, by=by) if not voice.box.tracks[name].hidden:
            track = voice.box.tracks[name]
            words = f"{voice.text(track.name)} {signed(by)}"
            return Token((picture(track.icon), signed(by)), words)
        case Counted(verb=verb, amount=n) if verb in HARMS:
            idea, way = HARMS[verb]
            words = amount(voice, "wounds", n) if verb is Verb.WOUNDS else _said(voice, effect)
            return Token((icon(idea), signed(way * n)), words)
        case Lose(lose=lost) if not lost.any:
            each = [(icon(one), signed(-n)) for one in Resource if (n := getattr(lost, one))]
            return Token(each, _said(voice, effect))
        case SkillTest(test=skill, difficulty=n):
            words = voice._("Test: {skill} {n}", skill=term(voice, skill), n=n)
            return Token((icon("roll"), icon(skill), n), words)
        case Bare.DISABLE_TARGET:
            return Token(icon("disabled"), voice._("Out of action"))
        case Disable(disable=name) if any(str(one.id) == name for one in finale.stations):
            station = finale.station(name)
            words = f"{voice._('Out of action')}: {voice.text(station.name)}"
            return Token((icon("disabled"), picture(station.icon)), words)
    return None


def _said(voice: Voice, effect: Effect) -> str:
    return effects_text(voice, (effect,)).rstrip(".")


def _cut(words: str, most: int) -> str:
    return words if len(words) <= most else f"{words[:most].rsplit(' ', 1)[0]}…"
