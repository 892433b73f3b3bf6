"""Voices for a small box, and records read from a line of YAML."""

from functools import cache

from wk.content import shipped_box
from wk.content.loader import extend_box
from wk.content.located import read_text
from wk.content.reader import Reader
from wk.text.voice import Voice

RECORDS = """
gear:
  - {id: rope, name: {en: Rope, pl: Lina}, icon: x, slot: item, value: 1, repair: 1}
  - {id: net, name: {en: Net, pl: Sieć}, icon: x, slot: item, value: 1, repair: 1}
  - {id: fins, name: {en: “Fins”, pl: „Płetwy”}, icon: x, slot: item, value: 1, repair: 1}
marker:
  - {id: spring, name: {en: Spring, pl: Źródło}, icon: x}
special:
  - {id: ships-cat, name: {en: Ship's Cat, pl: Kot okrętowy}, icon: x, number: 24}
deed:
  - {id: ferryman, name: {en: the ferryman is free, pl: przewoźnik jest wolny}}
  - {id: rumour, name: {en: they say that it rains, pl: "mówią, że pada"}}
figure:
  - {id: idol, name: {en: Idol, pl: Bożek}, icon: x}
track:
  - {id: tide, name: {en: Tide, pl: Przypływ}, icon: x}
  - {id: wind, name: {en: Wind, pl: Wiatr}, icon: x}
  - {id: pearl, name: {en: Pearl, pl: Perła}, icon: x, held: true}
  - {id: egg, name: {en: Egg, pl: Jajo}, icon: x, held: true}
story:
  - id: secret
    text: {en: SECRET, pl: SECRET}
    do: [{test: aid, difficulty: 3, success: [gain: {xp: 5}]}]
"""


@cache
def voice_of(language):
    return Voice(extend_box(shipped_box(), read_text(RECORDS, "records")), language)


def read(source, kind):
    reader = Reader()
    record = reader.read(read_text(source, "example"), kind)
    assert not reader.faults
    return record


def in_both(speak, *arguments):
    return tuple(speak(voice_of(language), *arguments) for language in ("en", "pl"))
