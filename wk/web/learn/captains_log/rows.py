"""The pieces that each part of the log is laid out with."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from wk.model.effects import Choice
from wk.web import title
from wk.web.learn.captains_log import hints
from wk.web.learn.captains_log.reading import Reading
from wk.web.learn.captains_log.tales import Tale
from wk.web.parts import cards
from wk.web.parts.controls import button
from wk.web.parts.icons import picture
from wk.web.parts.markup import Content, Html, h


class LogSection(NamedTuple):
    art: str
    name: str
    found: int
    total: int
    rows: Content

    def drawn(self) -> Html:
        count = h("small", f"{self.found} / {self.total}")
        heading = h("h4", picture(self.art), h("span", self.name), count)
        return h("section.place", heading, h("ul", self.rows))


def entry(reading: Reading, key: str, summary: Content, told: Callable[[], Content]) -> Html:
    """One thing that was found, which opens to be read again."""
    part, slash, opened = reading.page.rpartition("/")
    is_open = key == opened
    target = part + slash + ("" if is_open else key)
    opener = button("", summary, "learn.log", target, aria_expanded=str(is_open).lower())
    languages = is_open and h("p.tongues", title.languages(reading.voice, "link"))
    return h("li", opener, is_open and h("div.retold", told(), languages), id=f"found-{key}")


def unfound(text: str, *clues: str) -> Html:
    clue = " ".join(filter(None, clues))
    return h("li.unfound", h("b", "?", aria_hidden="true"), h("span", text, " ", h("small", clue)))


def share_read(reading: Reading, some: list[Tale]) -> Html:
    read, total = reading.count(some)
    told = reading.voice._("Passages read: {n} of {total}", n=read, total=total)
    return h("small", h("span", f"{read} / {total}", aria_hidden="true"), h("span.unseen", told))


def retold(reading: Reading, tale: Tale, seen: set[tuple[str, str]]) -> Iterator[Html]:
    """The passages that were read, under the choices that led to them. `seen` ones are left out."""
    voice = reading.voice
    made: tuple[Choice, ...] = ()
    for line in tale.lines:
        if line.key in seen or not reading.has_read(line.text):
            continue
        seen.add(line.key)
        if line.choices and line.choices != made:
            yield h("p.chosen", voice.text(line.choices[-1].label))
        made = line.choices
        yield cards.passage(voice.text(line.text))


def with_hints(reading: Reading, tale: Tale) -> Content:
    hint = " ".join(hints.within(reading, tale))
    return retold(reading, tale, set()), hint and h("p.clue", hint)
