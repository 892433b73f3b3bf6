"""Every ability of a shipped card has a situation in `cards/` that fails without it."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from wk.content import shipped_box
from wk.model.box import KINDS, Box
from wk.model.effects import Abilities
from wk.situations import Case, read_cases, run

FOLDER = Path(__file__).with_name("cards")


def cards_of(box: Box, kind: str) -> dict[str, Any]:
    """The Cutter and the stranger's boat are ships too, though they are kept with the numbers."""
    boats = (box.numbers.cutter, box.numbers.passage) if kind == "ship" else ()
    return box.shelf(kind) | {boat.id: boat for boat in boats}


def abilities_of(card: Any) -> Abilities:
    """Those of a sea or wasteland card are its enemy's."""
    return getattr(getattr(card, "enemy", card), "abilities", ())


def without_ability(box: Box, kind: str, name: str, index: int) -> Box:
    card = cards_of(box, kind)[name]
    rest = tuple(one for place, one in enumerate(abilities_of(card)) if place != index)
    if kind == "finale":
        dropped = [one for at in card.stations for one in at.abilities][index]
        stations = [
            replace(at, abilities=tuple(one for one in at.abilities if one is not dropped))
            for at in card.stations
        ]
        card = replace(card, stations=tuple(stations))
    elif hasattr(card, "enemy"):
        card = replace(card, enemy=replace(card.enemy, abilities=rest))
    else:
        card = replace(card, abilities=rest)
    if name in box.shelf(kind):
        return replace(box, **{KINDS[kind]: box.shelf(kind) | {name: card}})
    return replace(box, numbers=replace(box.numbers, **{name: card}))


CARDS = [
    (kind, name)
    for kind in KINDS
    for name, card in cards_of(shipped_box(), kind).items()
    if abilities_of(card)
]


@cache
def cases_by_card() -> dict[str, list[Case]]:
    """Not a fixture: pytest would spend seconds on its repr, boxes and all, at each failure."""
    found = defaultdict(list)
    for path in sorted(FOLDER.glob("*.yaml")):
        for case in read_cases(path):
            found[case.situation.name.partition(":")[0]].append(case)
    return found


@pytest.mark.parametrize(("kind", "name"), CARDS)
def test_each_ability_is_needed_by_a_situation(kind: str, name: str) -> None:
    card = cards_of(shipped_box(), kind)[name]
    # A situation proves nothing if it fails anyway, or if its file has replaced the card.
    passing = [
        case
        for case in cases_by_card()[name]
        if cards_of(case.box, kind)[name] == card and not run(case)
    ]
    unnoticed = [
        ability
        for index, ability in enumerate(abilities_of(card))
        if not any(
            run(case._replace(box=without_ability(case.box, kind, name, index))) for case in passing
        )
    ]
    assert not unnoticed, f"no passing situation named '{name}: …' fails without these abilities"
