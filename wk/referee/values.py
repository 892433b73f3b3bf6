"""The values printed on an owner's ships, routes and sea die."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import NamedTuple, TypeVar

from wk.content import shipped_box
from wk.model.cards import ShipCard
from wk.model.state import CUTTER
from wk.model.terms import Hazard, SeaResult, Terrain, Weight
from wk.rules.sea.sea_dice import FACES

E = TypeVar("E", bound=StrEnum)
Ends = tuple[str, str]

SHIP_RANGES = {
    "hull": range(1, 13),
    "cost": range(13),
    "speed": range(-5, 6),
    "aquatic_tokens": range(7),
}
SYMBOLS_OF_A_KIND = range(7)
NO_ROUTE = "none"


class BadValue(ValueError):
    """A value that no component could have printed on it. The message names the cause."""


class ShipValues(NamedTuple):
    weight: Weight
    hull: int
    cost: int
    speed: int
    aquatic_tokens: int

    @classmethod
    def of(cls, card: ShipCard) -> ShipValues:
        return cls(card.weight, card.hull, card.cost, card.speed, card.aquatic_tokens)


@dataclass(frozen=True)
class Values:
    """The printed values that the owner has entered. This edition's stand in for the rest."""

    ships: dict[str, ShipValues] = field(default_factory=dict)
    routes: dict[Ends, tuple[Hazard, ...] | None] = field(default_factory=dict)
    """None for a route of ours that the owner's board doesn't have."""
    sea_die: tuple[SeaResult, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.ships or self.routes or self.sea_die)

    def __or__(self, later: Values) -> Values:
        die = later.sea_die or self.sea_die
        return Values(self.ships | later.ships, self.routes | later.routes, die)

    def __sub__(self, entries: Values) -> Values:
        """The same values without those entries."""
        return Values(
            {ship: one for ship, one in self.ships.items() if ship not in entries.ships},
            {ends: one for ends, one in self.routes.items() if ends not in entries.routes},
            () if entries.sea_die else self.sea_die,
        )

    @property
    def lines(self) -> tuple[str, ...]:
        """A line for each entry: the form in which a device keeps them and a save carries them."""
        ships = [ship_line(ship, *one) for ship, one in self.ships.items()]
        routes = [route_line(*ends, symbols) for ends, symbols in self.routes.items()]
        return tuple(sorted(ships + routes + [die_line(self.sea_die)] * bool(self.sea_die)))

    @classmethod
    def read(cls, lines: Iterable[str]) -> Values:
        values = cls()
        for line in lines:
            values |= _entry(line)
        return values


def ship_line(ship: str, *printed: object) -> str:
    return " ".join(["ship", ship, *map(str, printed)])


def route_line(one_end: str, other_end: str, symbols: Sequence[str] | None) -> str:
    return " ".join(["route", one_end, other_end, *([NO_ROUTE] if symbols is None else symbols)])


def die_line(faces: Sequence[str]) -> str:
    return " ".join(["die", *faces])


def printed_ships() -> list[ShipCard]:
    """The ten ships of the ship deck, with this edition's values."""
    return [card for card in shipped_box().ships.values() if not card.adventure]


@cache
def ports() -> tuple[str, ...]:
    """The six cities and the six destinations (V1)."""
    box = shipped_box()
    cities = sorted(one.id for one in box.land.hexes.values() if one.terrain == Terrain.CITY)
    return (*cities, *box.destinations)


def ends_of(ends: Iterable[str]) -> Ends:
    """A route's ends in a fixed order, as routes run both ways."""
    one, other = sorted(ends, key=ports().index)
    return one, other


def _entry(line: str) -> Values:
    match line.split():
        case "ship", ship, weight, *numbers if len(numbers) == len(SHIP_RANGES):
            _check("ship", ship, [CUTTER, *(card.id for card in printed_ships())])
            for (name, allowed), number in zip(SHIP_RANGES.items(), numbers, strict=True):
                _check(name.replace("_", " "), number, [str(one) for one in allowed])
            return Values(ships={ship: ShipValues(_word(Weight, weight), *map(int, numbers))})
        case "route", one, other, *symbols:
            for port in (one, other):
                _check("port", port, ports())
            if one == other:
                raise BadValue("a route joins two different ports")
            return Values(routes={ends_of((one, other)): _symbols(symbols)})
        case "die", *faces if len(faces) == len(FACES):
            return Values(sea_die=tuple(_word(SeaResult, face) for face in faces))
    raise BadValue(f"'{line[:60]}' isn't a ship, a route or a sea die")


def _symbols(words: list[str]) -> tuple[Hazard, ...] | None:
    if words == [NO_ROUTE]:
        return None
    symbols = [_word(Hazard, word) for word in words]
    if any(symbols.count(kind) not in SYMBOLS_OF_A_KIND for kind in Hazard):
        raise BadValue(f"a route has at most {SYMBOLS_OF_A_KIND[-1]} symbols of a kind")
    return tuple(sorted(symbols, key=list(Hazard).index))


def _word(kind: type[E], word: str) -> E:
    _check("word", word, list(kind))
    return kind(word)


def _check(what: str, word: str, allowed: Sequence[str]) -> None:
    if word not in allowed:
        raise BadValue(f"the {what} '{word[:40]}' isn't one of: {', '.join(allowed)}")
