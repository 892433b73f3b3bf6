"""A box of blank pieces, which stand for the printed ones on the owner's table.

The sea rules are played on it unchanged. Nothing in it has an effect of ours: where the rules
would resolve a card, its one effect is `AtTheTable`, which asks the players how that went.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any, cast

from wk.content import shipped_box
from wk.model import cards, stories
from wk.model.adventures import MOST_KNIGHTS, Adventure, Ending
from wk.model.board import Hex, Land, Route
from wk.model.box import KINDS, Box
from wk.model.effects import Effects, Trigger
from wk.model.ids import EndingId, Id, SpaceId, StoryId
from wk.model.keywords import Moment
from wk.model.terms import Terrain, Text, Weight
from wk.referee.values import Values, ends_of, printed_ships
from wk.text.voice import N_

ADVENTURE = "referee"
INLAND = "inland"
"""Any space of Australia that isn't a city."""
CHOICES = ("1", "2", "3")
BASE_TOKENS = tuple(f"base-{number:02}" for number in range(1, 11))
UNCOUNTED = 1_000_000
"""Stands for a number that the players keep themselves, such as Health. It is never reached."""

_BLANK = Text("")
_KNIGHTS = N_("Knight 1"), N_("Knight 2"), N_("Knight 3"), N_("Knight 4")


class Printed(StrEnum):
    """What the players resolve from their own components."""

    CHARTER = "charter"
    SEA_CARD = "sea-card"
    SEVERE = "severe"
    GLANCE = "glance"
    CHOICE = "choice"
    OTHER = "other"


@dataclass
class AtTheTable:
    printed: Printed


@lru_cache(maxsize=4)
def blank_box(lines: tuple[str, ...] = ()) -> Box:
    """A box of blank pieces, with the owner's values in the form of `Values.lines`."""
    ours, values = shipped_box(), Values.read(lines)
    pieces: dict[str, list[Any]] = {
        "adventure": [_adventure()],
        "ending": [Ending(Id(ADVENTURE), _BLANK, _BLANK)],
        "knight": [_sheet(ours, seat) for seat in range(MOST_KNIGHTS)],
        "vehicle": [_vehicle(weight) for weight in Weight],
        "ship": [_ship(card, values) for card in printed_ships()],
        "route": _routes(ours, values),
        "threat": _threat_tokens(ours),
        "sea": [cards.Challenge(**_card("sea-card"), event=_left(Printed.SEA_CARD))],
        "dehydration": [_dehydration()],
        "destination": list(ours.destinations.values()),
        "destination-card": [_destination_card(place) for place in ours.destinations],
        "story": [
            stories.Story(Id(one), _BLANK, _left(one)) for one in (Printed.GLANCE, Printed.CHOICE)
        ],
    }
    shelves: dict[str, Any] = {
        shelf: {one.id: one for one in pieces.get(kind, ())} for kind, shelf in KINDS.items()
    }
    numbers = replace(
        ours.numbers,
        cutter=_ship(ours.numbers.cutter, values),
        sea_die=values.sea_die or ours.numbers.sea_die,
    )
    return replace(ours, numbers=numbers, land=_land(ours), **shelves)


def sheet_id(seat: int) -> str:
    return f"knight-{seat + 1}"


def _left(printed: Printed) -> Effects:
    # Not in the vocabulary of `Effect`, so that no pack can write it.
    return cast(Effects, (AtTheTable(printed),))


def _card(id: str, name: Text = _BLANK) -> dict[str, Any]:
    return {"id": id, "name": name, "icon": ""}


def _adventure() -> Adventure:
    return Adventure(
        **_card(ADVENTURE, Text(N_("Sea referee"))),
        abilities=(Trigger(Moment.VOYAGE_START, _left(Printed.CHARTER)),),
        premise=_BLANK,
        minutes=0,
        rounds=(0,),
        start=SpaceId(INLAND),
        opening=StoryId(""),
        objectives=(),
        out_of_time=EndingId(ADVENTURE),
        wiped_out=EndingId(ADVENTURE),
    )


def _sheet(ours: Box, seat: int) -> cards.KnightSheet:
    return cards.KnightSheet(
        **_card(sheet_id(seat), Text(_KNIGHTS[seat])),
        health=UNCOUNTED,
        resistance=UNCOUNTED,
        repair=0,
        exploration=0,
        skills={},
        kit=next(iter(ours.knights.values())).kit,
    )


def _vehicle(weight: Weight) -> cards.Vehicle:
    return cards.Vehicle(
        **_card(weight.value), weight=weight, speed=0, tank=0, cargo=UNCOUNTED, durability=1
    )


def _ship(card: cards.ShipCard, values: Values) -> cards.ShipCard:
    printed = values.ships[card.id]._asdict() if card.id in values.ships else {}
    return replace(card, abilities=(), flavour=None, **printed)


def _routes(ours: Box, values: Values) -> list[Route]:
    routes = {ends_of(route.ends): route for route in ours.routes.values()}
    for ends, symbols in values.routes.items():
        known = routes.get(ends) or Route(Id("-".join(ends)), tuple(map(SpaceId, ends)), ())
        routes[ends] = replace(known, symbols=symbols or ())
        if symbols is None:
            del routes[ends]
    return list(routes.values())


def _threat_tokens(ours: Box) -> list[cards.ThreatToken]:
    """Blank threat tokens: the base game's ten, by number, and the six of M2."""
    sets = dict.fromkeys(BASE_TOKENS, cards.TokenSet.BASE)
    sets |= {one.id: one.set for one in ours.threats.values() if one.set != cards.TokenSet.BASE}
    return [
        cards.ThreatToken(**_card(id), set=set_, yellow=(), red=()) for id, set_ in sets.items()
    ]


def _dehydration() -> cards.DehydrationCard:
    severe = _left(Printed.SEVERE)
    return cards.DehydrationCard(**_card("dehydration"), copies=MOST_KNIGHTS, severe=severe)


def _destination_card(place: str) -> stories.DestinationCard:
    story = StoryId(Printed.CHOICE)
    return stories.DestinationCard(
        **_card(place),
        destination=SpaceId(place),
        description=_BLANK,
        glance=StoryId(Printed.GLANCE),
        choices=tuple(stories.DestinationChoice(Id(one), _BLANK, story) for one in CHOICES),
    )


def _land(ours: Box) -> Land:
    cities = [one for one in ours.land.hexes.values() if one.terrain == Terrain.CITY]
    inland = Hex(INLAND, 0, 0, Terrain.DESERT, name=Text(N_("Outside a city")))
    return Land({one.id: one for one in [*sorted(cities, key=lambda one: one.id), inland]})
