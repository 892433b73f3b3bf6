"""The keywords that effects and abilities are made of. docs/content.md explains each."""

from enum import StrEnum


class Verb(StrEnum):
    """An effect that takes a number, as in `wounds: 2`."""

    WOUNDS = "wounds"
    CONTAMINATION = "contamination"
    RADIATION = "radiation"
    HEAL = "heal"
    CLEANSE = "cleanse"
    INJURY = "injury"
    CURE = "cure"
    REHYDRATE = "rehydrate"
    DAMAGE = "damage"
    REPAIR = "repair"
    LOSE_GEAR = "lose-gear"
    BREAK_GEAR = "break-gear"
    MEND_GEAR = "mend-gear"
    BREACH = "breach"
    BREACH_QUAY = "breach-quay"
    PATCH = "patch"
    HINDRANCE = "hindrance"
    EASE = "ease"
    SEA_DICE = "sea-dice"
    THREAT = "threat"
    AQUATIC_TOKENS = "aquatic-tokens"
    STRIKE = "strike"
    BARTER = "barter"
    EXPLORE = "explore"
    SHIFT = "shift"
    STRAY = "stray"
    GAIN_TIME = "gain-time"
    LOSE_TIME = "lose-time"


class Bare(StrEnum):
    """An effect that is a single word, as in `- lost`."""

    LOST = "lost"
    TURN_BACK = "turn-back"
    WRECK = "wreck"
    KNOCK_OUT = "knock-out"
    DEHYDRATE = "dehydrate"
    UPGRADE = "upgrade"
    ESCAPE = "escape"
    END_TURN = "end-turn"
    NEW_SHIP = "new-ship"
    CLEAR_HAZARDS = "clear-hazards"
    DRAW_CARD = "draw-card"


class Stat(StrEnum):
    """A number that a `bonus` changes."""

    HEALTH = "health"
    RESISTANCE = "resistance"
    REPAIR = "repair"
    EXPLORATION = "exploration"
    HANDS = "hands"
    ITEM_SLOTS = "item-slots"
    CARGO = "cargo"
    FREE_WATER = "free-water"
    DURABILITY = "durability"
    SPEED = "speed"
    TANK = "tank"
    DESERT_COST = "desert-cost"
    SCRUB_COST = "scrub-cost"
    MOUNTAINS_COST = "mountains-cost"
    MOVE_WATER = "move-water"
    VOYAGE_WATER = "voyage-water"
    SEA_DICE = "sea-dice"
    SEA_REROLLS = "sea-rerolls"
    HINDRANCES = "hindrances"
    CHARTER_COST = "charter-cost"
    PRICES = "prices"
    OFFER = "offer"
    CAMP_HEALING = "camp-healing"
    MEDS_HEALING = "meds-healing"
    DICE = "dice"
    REROLLS = "rerolls"
    SUCCESSES = "successes"
    ARMOUR = "armour"
    HITS = "hits"
    ENEMY_HEALTH = "enemy-health"
    ENEMY_ARMOUR = "enemy-armour"
    VICTORY_XP = "victory-xp"


class Perk(StrEnum):
    """A rule that is switched on or off."""

    AQUATIC = "aquatic"
    CROSS_CRATERS = "cross-craters"
    ANY_SHIP = "any-ship"
    FIRST_STRIKE = "first-strike"
    IGNORE_AMBUSH = "ignore-ambush"
    BRAWLER = "brawler"
    FREE_PUSH = "free-push"
    SURE_SUCCESS = "sure-success"
    WORKING_FINDS = "working-finds"
    NO_PUSH = "no-push"
    NO_RANGED = "no-ranged"
    NO_MELEE = "no-melee"
    NO_ARMOUR = "no-armour"
    NO_PARLEY = "no-parley"
    NO_VOYAGE = "no-voyage"
    AQUATIC_ENEMY = "aquatic-enemy"


class Moment(StrEnum):
    """When a trigger fires."""

    PAUSE = "pause"
    ROLL = "roll"
    GAINED = "gained"
    ROUND_START = "round-start"
    ROUND_END = "round-end"
    TURN_START = "turn-start"
    MOVE_END = "move-end"
    VOYAGE_START = "voyage-start"
    SEA_CARD = "sea-card"
    ARRIVAL = "arrival"
    EXPLORE = "explore"
    CAMP = "camp"
    CITY = "city"
    AQUATIC_CHALLENGE = "aquatic-challenge"
    FIGHT_START = "fight-start"
    WOUNDED = "wounded"
    VICTORY = "victory"
    TEST_PASSED = "test-passed"
    TEST_FAILED = "test-failed"
    COME_ROUND = "come-round"
    LOST = "lost"
    CLAIM = "claim"


class Harm(StrEnum):
    """What a `prevent` stops."""

    WOUNDS = "wounds"
    CONTAMINATION = "contamination"
    RADIATION = "radiation"
    INJURY = "injury"
    DAMAGE = "damage"
    BREACH = "breach"
    LOST = "lost"
    THREAT = "threat"
    BREAKING = "breaking"


class Limit(StrEnum):
    ACTION = "action"
    ROUND = "round"
    GAME = "game"


class Tally(StrEnum):
    """What a `for-each` counts."""

    HINDRANCE = "hindrance"
    BREACH = "breach"
    INJURY = "injury"
    RADIATION = "radiation"
    BROKEN_GEAR = "broken-gear"
    KNIGHT = "knight"
