"""Which figure plays a knight, a vehicle, a ship or an enemy."""

from wk.model.cards import KnightSheet, ShipCard, Vehicle
from wk.model.cast import FIGURES
from wk.model.effects import Enemy
from wk.model.terms import EnemyType, Weight

ANY_KNIGHT = "traveller"
VEHICLES = {Weight.LIGHT: "dune-buggy", Weight.MEDIUM: "ute", Weight.HEAVY: "prime-mover"}
SHIPS = {Weight.LIGHT: "speedboat", Weight.MEDIUM: "trawler", Weight.HEAVY: "ferry"}
FAMILIES = {
    EnemyType.HUMAN: ("raider", "skiff"),
    EnemyType.MUTANT: ("mutant", "siren"),
    EnemyType.BEAST: ("dingo", "shark"),
    EnemyType.MACHINE: ("robot", "shark-drone"),
}
"""On land, and afloat."""
NEED_NO_GROUND = frozenset({
    *(name for name in FIGURES if name.startswith("ship-")),
    *("boss-autonomous-warship", "boss-blackbeards-crew", "boss-kraken", "boss-moby-dick"),
    *("archers", "canoe", "gunboat", "junk", "longship", "pirate-boat", "raft", "rowboat", "skiff"),
    *("dolphins", "eel", "jellyfish", "seaweed", "shark", "siren", "surfer", "tentacle", "whale"),
    *("dive-boat", "ghost-ship", "oil-barge", "pilgrim-barge"),
    *("shark-drone", "steel-serpent", "torpedo"),
    *("buoy", "containers", "flotsam", "iceberg", "sea-mine", "shipwreck"),
    *("eagle", "gulls", "magpie", "steel-gulls", "wasps"),
})  # fmt: skip
"""The figures that float, swim or fly."""


def figure_of(piece: KnightSheet | Vehicle | ShipCard) -> str:
    """The figure that it names, or the one drawn for its id, or else one of its class."""
    match piece:
        case KnightSheet():
            own, usual = f"knight-{piece.id}", ANY_KNIGHT
        case Vehicle():
            own, usual = f"vehicle-{piece.id}", f"vehicle-{VEHICLES[piece.weight]}"
        case ShipCard():
            own, usual = f"ship-{piece.id}", f"ship-{SHIPS[piece.weight]}"
    return piece.figure or (own if own in FIGURES else usual)


def foe(enemy: Enemy, *, afloat: bool = False) -> str:
    return enemy.figure or FAMILIES[enemy.type][afloat]
