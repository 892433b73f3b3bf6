"""Joins the clauses of rules text into sentences, and sets them out as lines or as prose."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from wk.text.voice import N_, Voice

CLAUSES_IN_A_SENTENCE = 2


class Line(NamedTuple):
    """A line of a card's rules text. `lead` is shown bold before `text`, and `depth` indents."""

    lead: str
    text: str
    depth: int


class Form(Enum):
    """What a passage may be joined to."""

    ORDER = auto()
    """A clause addressed to the knight: "suffer 1 wound"."""
    STATEMENT = auto()
    """A clause with a subject of its own: "your ship takes 1 breach"."""
    CLOSING = auto()
    """It ends its sentence, as a test does."""
    OPENING = auto()
    """It begins its sentence, as a condition does."""


class Passage(NamedTuple):
    """Text with no capital or full stop yet, and the passages that stand under it."""

    text: str
    form: Form = Form.OPENING
    parts: tuple[Passage, ...] = ()
    lead: str = ""
    listed: bool = False
    """Whether it has an "and" or a comma already, so another "and" would blur it."""

    @property
    def is_clause(self) -> bool:
        return self.form in (Form.ORDER, Form.STATEMENT)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capitalised(stopped(text))


def stopped(text: str) -> str:
    is_stopped = text.removesuffix("”").endswith((".", ":", "!", "?", "…"))
    return text if is_stopped or not text else f"{text}."


def in_one_sentence(voice: Voice, passages: Sequence[Passage]) -> Passage | None:
    """Join the passages, so that one condition can govern them all, or return None."""
    *before, last = passages
    if not before:
        return last
    if not all(one.is_clause for one in before) or last.form is Form.OPENING:
        return None
    clauses = passages if last.is_clause else before
    text = _joined(voice, clauses)
    if not last.is_clause:
        text = voice._("{first}, then {second}", first=text, second=last.text)
    return last._replace(text=text, listed=True)


def _joined(voice: Voice, clauses: Sequence[Passage]) -> str:
    orders = [one for one in clauses if one.form is Form.ORDER]
    statements = [one.text for one in clauses if one.form is Form.STATEMENT]
    if any(one.listed for one in orders) and len(orders) > 1:
        first = ", ".join(one.text for one in orders[:-1])
        ordered = voice._("{first}, then {second}", first=first, second=orders[-1].text)
    else:
        ordered = voice.join(one.text for one in orders)
    stated = statements[-1] if statements else ""
    if len(statements) > 1:
        stated = voice._("{first} and {second}", first=", ".join(statements[:-1]), second=stated)
    if not (ordered and stated):
        return ordered or stated
    if clauses[0].form is Form.ORDER:
        return voice._("{order}, and {statement}", order=ordered, statement=stated)
    return voice._("{statement} and you {order}", order=ordered, statement=stated)


def in_sentences(voice: Voice, passages: Sequence[Passage]) -> list[Passage]:
    """Join short orders in pairs, and leave every other passage as a sentence of its own."""
    groups: list[list[Passage]] = []
    for one in passages:
        group = groups[-1] if groups else []
        short = all(each.form is Form.ORDER and not each.listed for each in (*group, one))
        if short and 0 < len(group) < CLAUSES_IN_A_SENTENCE:
            group.append(one)
        else:
            groups.append([one])
    return [in_one_sentence(voice, group) or group[0] for group in groups]


def in_paragraphs(voice: Voice, passages: Sequence[Passage]) -> tuple[Passage, ...]:
    """Join sentences into paragraphs. A passage with parts ends its paragraph."""
    found: list[Passage] = []
    for one in in_sentences(voice, passages):
        if found and not (found[-1].parts or found[-1].lead or one.lead):
            text = f"{stopped(found[-1].text)} {capitalised(one.text)}"
            found[-1] = Passage(text, parts=one.parts)
        else:
            found.append(one._replace(form=Form.OPENING))
    return tuple(found)


def headed(voice: Voice, lead: str, passages: Sequence[Passage]) -> Passage:
    """Put the passages under a bold heading."""
    first, *rest = in_paragraphs(voice, passages) or (Passage(""),)
    if first.parts and rest:
        # Beside the first paragraph's parts, the rest would pass for more of them.
        return Passage("", parts=(first, *rest), lead=lead)
    return Passage(first.text, parts=(*first.parts, *rest), lead=lead)


def governed(voice: Voice, opening: Callable[[str], str], body: list[Passage]) -> Passage:
    """Put the body after an opening: in one sentence if that is clear, or else indented below."""
    if one := in_one_sentence(voice, body):
        return Passage(opening(one.text), parts=one.parts)
    return Passage(opening("").rstrip(",: ") + ":", parts=in_paragraphs(voice, body))


def resumed(voice: Voice, said: list[Passage], *, two_ways: bool) -> list[Passage]:
    """Open with "then" or "either way", to show that the branch or test before has ended."""
    first, *rest = in_sentences(voice, said)
    text = voice._(N_("either way, {rest}") if two_ways else N_("then {rest}"), rest=first.text)
    return [Passage(text, parts=first.parts), *rest]


def as_lines(passages: Sequence[Passage], depth: int = 0) -> Iterator[Line]:
    for one in passages:
        yield Line(one.lead, sentence(one.text), depth)
        yield from as_lines(one.parts, depth + 1)


def as_prose(passages: Sequence[Passage], depth: int = 0) -> str:
    """Write the passages as one paragraph, with brackets in place of deeper indents."""
    said = []
    for one in passages:
        if one.lead:
            said.append(f"{one.lead.rstrip('.')}: {stopped(one.text)}".rstrip())
        else:
            said.append(sentence(one.text))
        if one.parts:
            parts = as_prose(one.parts, depth + 1)
            bracketed = depth > 0 or not one.parts[0].lead
            said.append(f"({parts})" if bracketed else parts)
    return " ".join(said)
