"""The game's fixed words."""

from dataclasses import dataclass, field
from enum import StrEnum

ENGLISH = "en"
LANGUAGE_CODE = "[a-z]{2}"
BOTCH = "x"


class NameForm(StrEnum):
    """What a sentence may need a name to be, in a language that changes it for that."""

    OBJECT = "object"
    """A verb's object: "Maczetę"."""
    TO = "to"
    """A place that somebody goes to, with its preposition: "na Tasmanię"."""
    AT = "at"
    """A place where something is, with its preposition: "na Tasmanii"."""


FORM_KEY = f"{LANGUAGE_CODE}-({'|'.join(NameForm)})"


@dataclass
class Text:
    """A name or a passage of content: its English, and the translations written beside it."""

    en: str
    translations: dict[str, str] = field(default_factory=dict)
    """By language code. `Voice.text` looks for any other language in its catalogue."""
    record: str = field(default="", compare=False)
    """The id of the record that holds it, which is its context in a catalogue."""
    forms: dict[str, str] = field(default_factory=dict)
    """A name's other forms, each under its language and `NameForm`, as in `pl-to`."""

    @property
    def by_language(self) -> dict[str, str]:
        return {ENGLISH: self.en, **self.translations}


class Resource(StrEnum):
    FUEL = "fuel"
    AMMO = "ammo"
    MEDS = "meds"
    WATER = "water"


class Skill(StrEnum):
    BLADES = "blades"
    GUNS = "guns"
    SURVIVAL = "survival"
    NEGOTIATION = "negotiation"
    TECH = "tech"
    AID = "aid"


class Colour(StrEnum):
    WHITE = "white"
    GREEN = "green"
    BLUE = "blue"
    RED = "red"


class Terrain(StrEnum):
    HIGHWAY = "highway"
    DESERT = "desert"
    SCRUB = "scrub"
    MOUNTAINS = "mountains"
    CRATER = "crater"
    CITY = "city"


class Weight(StrEnum):
    """The class of a vehicle or a ship."""

    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"

    def carries(self, vehicle: "Weight") -> bool:
        """A ship carries vehicles of its own class or lighter (V3)."""
        return _LIGHTEST_FIRST.index(self) >= _LIGHTEST_FIRST.index(vehicle)


_LIGHTEST_FIRST = tuple(Weight)


class Hazard(StrEnum):
    """A symbol on a route or a hex, in the order of resolving (V9)."""

    RADIATION = "radiation"
    CONTAMINATION = "contamination"
    THREAT = "threat"
    SEA_DIE = "sea-die"
    WATER = "water"
    HINDRANCE = "hindrance"


class SeaResult(StrEnum):
    """What a face of the sea die gives (D2)."""

    BREACH = "breach"
    TWO_BREACHES = "two-breaches"
    WATER = "water"
    HINDRANCE = "hindrance"
    THREAT = "threat"


class Difficulty(StrEnum):
    VERY_EASY = "very-easy"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    VERY_HARD = "very-hard"


class Range(StrEnum):
    RANGED = "ranged"
    MELEE = "melee"


class EnemyType(StrEnum):
    HUMAN = "human"
    MUTANT = "mutant"
    BEAST = "beast"
    MACHINE = "machine"


class Intent(StrEnum):
    """What an enemy is about to do (L34)."""

    STRIKE = "strike"
    HEAVY = "heavy"
    RUSH = "rush"
    SNIPE = "snipe"
    GUARD = "guard"
    SNATCH = "snatch"
    SMASH = "smash"
    FLEE = "flee"


class Tactic(StrEnum):
    """How a knight answers an intent (L35)."""

    ATTACK = "attack"
    AIM = "aim"
    CLOSE_IN = "close-in"
    COVER = "cover"
    RAM = "ram"
    RUN = "run"


class Slot(StrEnum):
    HAND = "hand"
    TWO_HANDS = "two-hands"
    ARMOUR = "armour"
    ITEM = "item"
    FITTING = "fitting"


class Action(StrEnum):
    MOVE = "move"
    VOYAGE = "voyage"
    EXPLORE = "explore"
    CAMP = "camp"
    CITY = "city"
    PLOT = "plot"


class Pile(StrEnum):
    """A deck, or the threat bag."""

    SEA = "sea"
    LOWLANDS = "highway-desert"
    HIGHLANDS = "mountains-scrub"
    EXPLORATION = "exploration"
    GEAR = "gear"
    AQUATIC_GEAR = "aquatic-gear"
    STARTING_GEAR = "starting-gear"
    INJURY = "injury"
    DEHYDRATION = "dehydration"
    UPGRADE = "general-upgrade"
    SPECIAL = "special"
    THREAT = "threat"
