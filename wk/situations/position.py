"""A position as a situation writes it. The same keys say what is given and what is expected."""

from dataclasses import dataclass, field

from wk.model.ids import Id
from wk.model.terms import Difficulty, Hazard, Pile

NOTHING = "none"
PLAIN = "plain"


@dataclass
class KnightPosition:
    knight: str | None = None
    vehicle: str | None = None
    space: str | None = None
    fuel: int | None = None
    ammo: int | None = None
    meds: int | None = None
    water: int | None = None
    equipped: tuple[str, ...] | None = None
    stowed: tuple[str, ...] | None = None
    broken: tuple[str, ...] | None = None
    upgrades: tuple[str, ...] | None = None
    specials: tuple[str, ...] | None = None
    injuries: tuple[str, ...] | None = None
    deeds: tuple[str, ...] | None = None
    tracks: dict[str, int] | None = None
    dehydration: str | None = None
    severe: bool | None = None
    wounds: int | None = None
    radiation: int | None = None
    damage: int | None = None
    xp: int | None = None
    unconscious: bool | None = None
    eliminated: bool | None = None
    lost: bool | None = None
    bound_for: str | None = None
    ship: str | None = None
    breaches: int | None = None
    voyage_token: bool | None = None
    in_finale: bool | None = None
    station: str | None = None
    scars: tuple[str, ...] | None = None
    keepsake: str | None = None
    kept: tuple[str, ...] | None = None
    newcomer: bool | None = None
    succeeds: str | None = None


@dataclass
class Arrangement:
    knights: tuple[KnightPosition, ...] | None = None
    round: int | None = None
    time_left: int | None = None
    turn: int | None = None
    actions_left: int | None = None
    water_pool: int | None = None
    quay: tuple[str, ...] | None = None
    breaches: dict[str, int] | None = None
    cutters: int | None = None
    decks: dict[Pile, tuple[str, ...]] | None = None
    discards: dict[Pile, tuple[str, ...]] | None = None
    revealed: dict[str, str] | None = None
    markers: dict[str, tuple[str, ...]] | None = None
    sea_hazards: dict[str, tuple[Hazard, ...]] | None = None
    deeds: tuple[str, ...] | None = None
    tracks: dict[str, int] | None = None
    goals: dict[str, int] | None = None
    figures: dict[str, str] | None = None
    blocks: dict[str, str] | None = None
    tasks: tuple[str, ...] | None = None
    completed: tuple[str, ...] | None = None
    rumours: dict[str, str] | None = None
    caches: dict[str, tuple[str, ...]] | None = None
    finale: str | None = None
    disabled: tuple[str, ...] | None = None
    blows: dict[str, str] | None = None
    won: tuple[str, ...] | None = None
    lost: tuple[str, ...] | None = None
    built: tuple[str, ...] | None = None
    marks: dict[str, tuple[str, ...]] | None = None
    wrecks: tuple[str, ...] | None = None
    fallen: tuple[str, ...] | None = None


@dataclass
class Expectation(Arrangement):
    ending: str | None = None
    next_chapter: str | None = None
    campaign_ending: str | None = None
    winners: tuple[int, ...] | None = None
    points: dict[str, int] | None = None
    sunk: tuple[str, ...] | None = None
    bosses: dict[str, int] | None = None
    aquatic_tokens: int | None = None
    outcome: str | None = None
    decision: str | None = None
    seat: int | None = None
    options: tuple[str, ...] | None = None
    offered: tuple[str, ...] = ()
    not_offered: tuple[str, ...] = ()
    barred: dict[str, str] = field(default_factory=dict)


@dataclass
class Situation:
    name: str
    given: Arrangement
    expect: Expectation
    rules: tuple[str, ...] = ()
    adventure: Id = field(default=Id("first-crossing"))
    chapter: str = ""
    """A campaign's chapter, which brings its own adventure and options."""
    opening: bool = False
    """Play starts before the set-up's effects and the opening story."""
    difficulty: Difficulty = Difficulty.NORMAL
    water: bool = True
    options: dict[str, str] = field(default_factory=dict)
    side_trips: tuple[str, ...] = ()
    """The scenes in play that aren't met at random, besides those given or named by `hear`."""
    chance: dict[str, tuple[str, ...]] = field(default_factory=dict)
    choices: tuple[str, ...] = ()
