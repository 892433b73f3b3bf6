"""A game between two steps: plain data that holds ids, and so can be copied and saved."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, field, replace
from enum import StrEnum

from wk.model.legacy import Legacy
from wk.model.terms import Difficulty, Hazard, Pile, Resource

CUTTER = "cutter"
PASSAGE = "passage"
QUAY_PLACES = 4
WATER_MARKERS = 12
ACTIONS_PER_TURN = 2
HANDS = 2
ITEM_SLOTS = 2
MOUNTS = 2
TRAIL_KEPT = 150
"""How many spaces a trail keeps: more than any game visits, but a bound on a save's size."""


@dataclass(frozen=True)
class Setup:
    adventure: str = "first-crossing"
    players: tuple[str, ...] = ("",)
    """A name for each seat; one left empty goes by its knight's."""
    difficulty: Difficulty = Difficulty.NORMAL
    water: bool = True
    seed: int = 0
    quick: bool = False
    """Deal each seat a knight with the usual kit, instead of asking."""
    relaxed_undo: bool = False
    options: tuple[str, ...] = ()
    """The adventure's options that were set, each as `length:long` (M5)."""
    seen: tuple[str, ...] = ()
    """Destination cards met in earlier games, which are drawn only where no other is left."""
    legacy: Legacy | None = None
    """If the game is a chapter of a campaign, what the earlier ones have left."""

    @property
    def landscape(self) -> str:
        """Whose names the map bears: the adventure's id, and after a `+` any campaign's."""
        return f"{self.adventure}+{self.legacy.campaign}" if self.legacy else self.adventure


@dataclass
class Deck:
    """An unordered pool with any known top and bottom cards: a card is picked when drawn."""

    pool: list[str] = field(default_factory=list)
    top: list[str] = field(default_factory=list)
    bottom: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    drawn: list[str] = field(default_factory=list)
    """Cards that are face up on the table and nobody's yet. Empty at a checkpoint."""

    @property
    def size(self) -> int:
        return len(self.pool) + len(self.top) + len(self.bottom)

    def copy(self) -> Deck:
        return Deck(self.pool[:], self.top[:], self.bottom[:], self.discards[:], self.drawn[:])


@dataclass(eq=False)
class Item:
    """One gear card that a knight owns."""

    card: str
    broken: bool = False
    equipped: bool = False


Goods = Resource | Item
"""One thing that can be paid or traded."""


@dataclass
class Cache:
    """Goods that a knight has left on a space."""

    seat: int
    supplies: list[Resource] = field(default_factory=list)
    gear: list[Item] = field(default_factory=list)

    def copy(self) -> Cache:
        return Cache(self.seat, self.supplies[:], [replace(item) for item in self.gear])


@dataclass
class Ship:
    card: str
    breaches: int = 0


@dataclass
class Boss:
    pile: Pile
    card: str
    space: str = ""
    """Where it stays on land; a boss of the sea stays in its deck."""
    wounds: int = 0


@dataclass
class Knight:
    seat: int
    sheet: str
    vehicle: str
    space: str
    """Empty at sea, when Lost and when eliminated."""
    supplies: dict[Resource, int] = field(default_factory=lambda: dict.fromkeys(Resource, 0))
    gear: list[Item] = field(default_factory=list)
    upgrades: list[str] = field(default_factory=list)
    specials: list[str] = field(default_factory=list)
    injuries: list[str] = field(default_factory=list)
    dehydration: str = ""
    severe: bool = False
    wounds: int = 0
    radiation: int = 0
    damage: int = 0
    xp: int = 0
    unconscious: bool = False
    eliminated: bool = False
    ship: Ship | None = None
    voyage_token: bool = False
    bound_for: str = ""
    lost_in_round: int = 0
    explored_here: bool = False
    used_this_round: list[str] = field(default_factory=list)
    used_this_game: list[str] = field(default_factory=list)
    deeds: list[str] = field(default_factory=list)
    tracks: dict[str, int] = field(default_factory=dict)
    trail: tuple[str, ...] = ()
    """Every space reached, in order."""
    in_finale: bool = False
    station: str = ""
    guided: bool = False
    """A partner's directions by radio give the next turn an extra action."""

    @property
    def is_lost(self) -> bool:
        return self.lost_in_round > 0

    @property
    def water(self) -> int:
        return self.supplies[Resource.WATER]

    @property
    def injury_count(self) -> int:
        """A Dehydration card is an Injury card (W11)."""
        return len(self.injuries) + bool(self.dehydration)

    def reach(self, space: str) -> None:
        self.space, self.explored_here = space, False
        self.trail = (*self.trail[1 - TRAIL_KEPT :], space)

    def as_if_at(self, space: str) -> Knight:
        """A shallow copy that stands on another space, for asking what would hold there."""
        twin = copy(self)
        twin.space = space
        return twin

    def copy(self) -> Knight:
        twin = replace(self)
        twin.supplies = self.supplies.copy()
        twin.gear = [Item(item.card, item.broken, item.equipped) for item in self.gear]
        twin.upgrades = self.upgrades[:]
        twin.specials = self.specials[:]
        twin.injuries = self.injuries[:]
        twin.ship = self.ship and replace(self.ship)
        twin.used_this_round = self.used_this_round[:]
        twin.used_this_game = self.used_this_game[:]
        twin.deeds = self.deeds[:]
        twin.tracks = self.tracks.copy()
        return twin


@dataclass
class Harbour:
    """The ships that no knight holds."""

    quay: list[Ship | None] = field(default_factory=lambda: [None] * QUAY_PLACES)
    unturned: list[str] = field(default_factory=list)
    """The ship cards that have never been turned from their Cutter side."""
    cutters: int = 0
    """How many Cutters are in the ship deck."""
    cutter_breaches: int = 0
    """The breaches on the deck's top Cutter."""
    sunk: list[str] = field(default_factory=list)

    @property
    def moored(self) -> list[Ship]:
        """The ships on the quay, where the deck's top Cutter counts too (V3)."""
        top = [Ship(CUTTER, self.cutter_breaches)] if self.cutters else []
        return [ship for ship in self.quay if ship] + top

    def take(self, ship: Ship) -> None:
        """Remove one of the `moored` ships, which has been chartered or sunk."""
        if ship.card == CUTTER:
            self.cutters -= 1
            self.cutter_breaches = 0
        else:
            self.quay[self.quay.index(ship)] = None

    def copy(self) -> Harbour:
        quay = [ship and replace(ship) for ship in self.quay]
        return Harbour(quay, self.unturned[:], self.cutters, self.cutter_breaches, self.sunk[:])


@dataclass
class Turn:
    seat: int = 0
    actions_left: int = ACTIONS_PER_TURN
    taken: list[str] = field(default_factory=list)
    """The kinds of action taken."""
    again: list[str] = field(default_factory=list)
    """Kinds of action that an effect has allowed twice, before the first was taken."""
    done_this_pause: list[str] = field(default_factory=list)
    over: bool = False

    def copy(self) -> Turn:
        lists = self.taken[:], self.again[:], self.done_this_pause[:]
        return Turn(self.seat, self.actions_left, *lists, self.over)


class Phase(StrEnum):
    """The step that comes next."""

    BOARD = "board"
    DRAFT = "draft"
    OPENING = "opening"
    ROUND_START = "round-start"
    TURN_START = "turn-start"
    PAUSE = "pause"
    ROUND_END = "round-end"
    AFTERMATH = "aftermath"
    LEGACY = "legacy"
    PORT = "port"
    OVER = "over"


@dataclass
class State:
    setup: Setup
    phase: Phase = Phase.BOARD
    chances: int = 0
    """How many rolls and draws have been made: with the seed, the generator's whole state."""
    round: int = 0
    time_left: int = 0
    """The rounds left, this one included."""
    turn: Turn = field(default_factory=Turn)
    knights: list[Knight] = field(default_factory=list)
    water_pool: int = 0
    decks: dict[Pile, Deck] = field(default_factory=dict)
    harbour: Harbour = field(default_factory=Harbour)
    bosses: list[Boss] = field(default_factory=list)
    revealed: dict[str, str] = field(default_factory=dict)
    """Each visited destination's card."""
    claims: dict[str, dict[str, int]] = field(default_factory=dict)
    """By destination, the seat that claimed each choice."""
    markers: dict[str, list[str]] = field(default_factory=dict)
    sea_hazards: dict[str, list[Hazard]] = field(default_factory=dict)
    deeds: list[str] = field(default_factory=list)
    tracks: dict[str, int] = field(default_factory=dict)
    goals: dict[str, int] = field(default_factory=dict)
    """The goal of each track whose goal an effect has changed."""
    figures: dict[str, str] = field(default_factory=dict)
    """The space of each figure on the board."""
    blocks: dict[str, str] = field(default_factory=dict)
    """The marker on each blocked route."""
    tasks: list[str] = field(default_factory=list)
    tasks_done: list[str] = field(default_factory=list)
    tasks_closed: list[str] = field(default_factory=list)
    """The tasks that are done or dropped."""
    encounters_met: list[str] = field(default_factory=list)
    ending: str = ""
    winners: list[int] = field(default_factory=list)
    revision: int = 0
    """How many of the adventure's revisions this game is up to date with."""
    rumours: dict[str, str] = field(default_factory=dict)
    """The space of each rumour on the map, oldest first."""
    gossip_heard: list[str] = field(default_factory=list)
    """The cities that have given their rumour."""
    caches: dict[str, Cache] = field(default_factory=dict)
    finale: str = ""
    disabled: list[str] = field(default_factory=list)
    """The finale's stations that are out of action."""
    blows: dict[str, str] = field(default_factory=dict)
    """By station, the blow that is aimed at it."""
    legacy: Legacy | None = None
    """The campaign's record, which starts as the set-up's and grows in the homecoming."""

    def __post_init__(self) -> None:
        self.legacy = self.legacy or self.setup.legacy

    def copy(self) -> State:
        """A copy that shares nothing mutable."""
        twin = replace(self)
        twin.turn = self.turn.copy()
        twin.knights = [knight.copy() for knight in self.knights]
        twin.decks = {pile: deck.copy() for pile, deck in self.decks.items()}
        twin.harbour = self.harbour.copy()
        twin.bosses = [replace(boss) for boss in self.bosses]
        twin.revealed = self.revealed.copy()
        twin.claims = {place: claims.copy() for place, claims in self.claims.items()}
        twin.markers = {space: markers[:] for space, markers in self.markers.items()}
        twin.sea_hazards = {route: hazards[:] for route, hazards in self.sea_hazards.items()}
        twin.deeds = self.deeds[:]
        twin.tracks = self.tracks.copy()
        twin.goals = self.goals.copy()
        twin.figures = self.figures.copy()
        twin.blocks = self.blocks.copy()
        twin.tasks = self.tasks[:]
        twin.tasks_done = self.tasks_done[:]
        twin.tasks_closed = self.tasks_closed[:]
        twin.encounters_met = self.encounters_met[:]
        twin.winners = self.winners[:]
        twin.rumours = self.rumours.copy()
        twin.gossip_heard = self.gossip_heard[:]
        twin.caches = {space: cache.copy() for space, cache in self.caches.items()}
        twin.disabled = self.disabled[:]
        twin.blows = self.blows.copy()
        return twin
