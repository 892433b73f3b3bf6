"""What the game's terms, spaces, cards and counted things are called."""

from collections.abc import Iterable
from enum import StrEnum

from wk.model.box import Box
from wk.model.keywords import Stat
from wk.model.state import CUTTER, PASSAGE, State
from wk.model.terms import (
    Action,
    Colour,
    Difficulty,
    EnemyType,
    Hazard,
    Intent,
    Pile,
    Range,
    Resource,
    SeaResult,
    Skill,
    Slot,
    Tactic,
    Terrain,
    Text,
    Weight,
)
from wk.text.voice import N_, NN_, Voice

# A table per enum, as members of different enums are equal when their values are.
_TERMS: dict[type[StrEnum], dict[str, str]] = {
    Resource: {
        Resource.FUEL: N_("Fuel"),
        Resource.AMMO: N_("Ammo"),
        Resource.MEDS: N_("Meds"),
        Resource.WATER: N_("Water"),
    },
    Skill: {
        Skill.BLADES: N_("Blades"),
        Skill.GUNS: N_("Guns"),
        Skill.SURVIVAL: N_("Survival"),
        Skill.NEGOTIATION: N_("Negotiation"),
        Skill.TECH: N_("Tech"),
        Skill.AID: N_("Aid"),
    },
    Colour: {
        Colour.WHITE: N_("White"),
        Colour.GREEN: N_("Green"),
        Colour.BLUE: N_("Blue"),
        Colour.RED: N_("Red"),
    },
    Terrain: {
        Terrain.HIGHWAY: N_("Highway"),
        Terrain.DESERT: N_("Desert"),
        Terrain.SCRUB: N_("Scrub"),
        Terrain.MOUNTAINS: N_("Mountains"),
        Terrain.CRATER: N_("Crater"),
        Terrain.CITY: N_("City"),
    },
    Weight: {Weight.LIGHT: N_("Light"), Weight.MEDIUM: N_("Medium"), Weight.HEAVY: N_("Heavy")},
    Hazard: {
        Hazard.RADIATION: N_("Radiation"),
        Hazard.CONTAMINATION: N_("Contamination"),
        Hazard.THREAT: N_("Threat"),
        Hazard.SEA_DIE: N_("Sea die"),
        Hazard.WATER: N_("Water"),
        Hazard.HINDRANCE: N_("Hindrance"),
    },
    SeaResult: {
        SeaResult.BREACH: N_("Breach"),
        SeaResult.TWO_BREACHES: N_("Two breaches"),
        SeaResult.WATER: N_("Water"),
        SeaResult.HINDRANCE: N_("Hindrance"),
        SeaResult.THREAT: N_("Threat"),
    },
    Difficulty: {
        Difficulty.VERY_EASY: N_("Very easy"),
        Difficulty.EASY: N_("Easy"),
        Difficulty.NORMAL: N_("Normal"),
        Difficulty.HARD: N_("Hard"),
        Difficulty.VERY_HARD: N_("Very hard"),
    },
    Range: {Range.RANGED: N_("Ranged"), Range.MELEE: N_("Melee")},
    EnemyType: {
        EnemyType.HUMAN: N_("Human"),
        EnemyType.MUTANT: N_("Mutant"),
        EnemyType.BEAST: N_("Beast"),
        EnemyType.MACHINE: N_("Machine"),
    },
    Intent: {
        Intent.STRIKE: N_("Plain attack"),
        Intent.HEAVY: N_("Heavy blow"),
        Intent.RUSH: N_("Rush"),
        Intent.SNIPE: N_("Snipe"),
        Intent.GUARD: N_("Guard"),
        Intent.SNATCH: N_("Snatch"),
        Intent.SMASH: N_("Smash"),
        Intent.FLEE: N_("Flight"),
    },
    Tactic: {
        Tactic.ATTACK: N_("Attack"),
        Tactic.AIM: N_("Aim"),
        Tactic.CLOSE_IN: N_("Close in"),
        Tactic.COVER: N_("Take cover"),
        Tactic.RAM: N_("Ram"),
        Tactic.RUN: N_("Run"),
    },
    Slot: {
        Slot.HAND: N_("One hand"),
        Slot.TWO_HANDS: N_("Two hands"),
        Slot.ARMOUR: N_("Armour"),
        Slot.ITEM: N_("Item"),
        Slot.FITTING: N_("Fitting"),
    },
    Action: {
        Action.MOVE: N_("Drive"),
        Action.VOYAGE: N_("Sail"),
        Action.EXPLORE: N_("Explore"),
        Action.CAMP: N_("Camp"),
        Action.CITY: N_("City"),
        Action.PLOT: N_("Plot"),
    },
    Pile: {
        Pile.SEA: N_("Sea deck"),
        Pile.LOWLANDS: N_("Highway and desert deck"),
        Pile.HIGHLANDS: N_("Mountains and scrub deck"),
        Pile.EXPLORATION: N_("Exploration deck"),
        Pile.GEAR: N_("Gear deck"),
        Pile.AQUATIC_GEAR: N_("Aquatic gear deck"),
        Pile.STARTING_GEAR: N_("Starting gear"),
        Pile.INJURY: N_("Injury deck"),
        Pile.DEHYDRATION: N_("Dehydration deck"),
        Pile.UPGRADE: N_("General upgrade deck"),
        Pile.SPECIAL: N_("Special deck"),
        Pile.THREAT: N_("Threat bag"),
    },
    Stat: {
        Stat.HEALTH: N_("Health"),
        Stat.RESISTANCE: N_("Resistance"),
        Stat.REPAIR: N_("Repair"),
        Stat.EXPLORATION: N_("Exploration"),
        Stat.HANDS: N_("Hands"),
        Stat.ITEM_SLOTS: N_("Item slots"),
        Stat.MOUNTS: N_("Mounts"),
        Stat.CARGO: N_("Cargo"),
        Stat.DURABILITY: N_("Durability"),
        Stat.SPEED: N_("Speed"),
        Stat.TANK: N_("Tank"),
        Stat.ARMOUR: N_("Armour"),
    },
}
_COUNTED = {
    "fuel": NN_("{n} Fuel", "{n} Fuel"),
    "ammo": NN_("{n} Ammo", "{n} Ammo"),
    "meds": NN_("{n} Meds", "{n} Meds"),
    "water": NN_("{n} water", "{n} water"),
    "any": NN_("{n} resource of your choice", "{n} resources of your choice"),
    "xp": NN_("{n} XP", "{n} XP"),
    "gear": NN_("{n} gear card", "{n} gear cards"),
    "wounds": NN_("{n} wound", "{n} wounds"),
    "radiation": NN_("{n} radiation", "{n} radiation"),
    "contamination": NN_("{n} contamination", "{n} contamination"),
    "injury": NN_("{n} Injury", "{n} Injuries"),
    "damage": NN_("{n} damage", "{n} damage"),
    "breach": NN_("{n} breach", "{n} breaches"),
    "hindrance": NN_("{n} hindrance", "{n} hindrances"),
    "threat": NN_("{n} threat token", "{n} threat tokens"),
    "aquatic-tokens": NN_("{n} Aquatic token", "{n} Aquatic tokens"),
    "vehicle-damage": NN_("{n} vehicle damage", "{n} vehicle damage"),
    "sea-die": NN_("{n} sea die", "{n} sea dice"),
    "hex": NN_("{n} hex", "{n} hexes"),
    "round": NN_("{n} round", "{n} rounds"),
    "item": NN_("{n} item", "{n} items"),
    "fitting": NN_("{n} fitting", "{n} fittings"),
    "rumour": NN_("{n} rumour", "{n} rumours"),
    "blow": NN_("{n} blow", "{n} blows"),
    "success": NN_("{n} success", "{n} successes"),
    "hand": NN_("{n} hand's worth of gear", "{n} hands' worth of gear"),
}


def term(voice: Voice, member: StrEnum) -> str:
    """The name of a skill, terrain or other fixed term, as a capitalised label."""
    return voice._(_TERMS[type(member)][member])


def space_name(voice: Voice, space_id: str, adventure: str | None = None) -> str:
    """A space's name. It may be a landmark of that `Setup.landscape`, or else of any."""
    if name := own_name(voice.box, space_id, adventure):
        return voice.text(name)
    return f"{term(voice, voice.box.land.hexes[space_id].terrain)} {space_id.upper()}"


def own_name(box: Box, space_id: str, adventure: str | None) -> Text | None:
    """The name of a destination, city or landmark. Any other hex has none."""
    if destination := box.destinations.get(space_id):
        return destination.name
    if name := box.land.hexes[space_id].name:
        return name
    adventure, _, campaign = (adventure or "").partition("+")
    if campaign and (port := box.campaigns[campaign].port).space == space_id:
        return port.name
    for one in [box.adventures[adventure]] if adventure else box.adventures.values():
        for place, name in one.landmarks.items():
            if place == space_id:
                return name
    for scene in box.landmarks.values():
        is_there = scene.adventure in (None, adventure) and scene.campaign in (None, campaign)
        if scene.landmark == space_id and (is_there or not adventure):
            return scene.name
    return None


def knight_name(voice: Voice, state: State, seat: int) -> str:
    """The player's name as typed, or else the knight's."""
    if state.setup.players[seat].strip():
        return state.setup.players[seat]
    if seat < len(state.knights):
        return card_name(voice, "knight", state.knights[seat].sheet)
    return voice._("Player {n}", n=seat + 1)


def route_name(voice: Voice, ends: Iterable[str]) -> str:
    return "–".join(space_name(voice, end) for end in ends)


def card_name(voice: Voice, kind: str, id: str) -> str:
    """A record's name. `kind` is one of `KINDS`, or "upgrade" for either sort."""
    box = voice.box
    match kind, id:
        case "ship", _:
            return voice.text(ship_name(box, id))
        case "upgrade", _:
            return voice.text(box.upgrades[id].name)
        case "route", _:
            return route_name(voice, box.routes[id].ends)
        case "station", _:
            stations = (one for finale in reversed(box.finales.values()) for one in finale.stations)
            return voice.text({str(one.id): one.name for one in stations}[id])
        case "blow", _:
            blows = (one for finale in reversed(box.finales.values()) for one in finale.blows)
            return voice.text({str(one.id): one.name for one in blows}[id])
        case "story", _:
            return voice._("Story")
    return voice.text(box.shelf(kind)[id].name)


def ship_name(box: Box, id: str) -> Text:
    unnamed = {CUTTER: box.numbers.cutter, PASSAGE: box.numbers.passage}
    return (unnamed.get(id) or box.ships[id]).name


def amount(voice: Voice, thing: str, n: int) -> str:
    """A number of things as a verb's object, as in "gain 2 Fuel". Polish uses the accusative."""
    return voice.ngettext(*_COUNTED[thing], n)
