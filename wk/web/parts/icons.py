"""One picture for each idea, from the sprite that the build makes."""

from functools import lru_cache

from wk.web.parts.markup import Attribute, Content, Html, h

MOST_PIPS = 30
"""The most boxes to draw. A longer track, which only a pack can make, would overflow."""
ICONS = {
    "campaign": "lighthouse",
    "fuel": "jerrycan",
    "ammo": "bullets",
    "meds": "medicines",
    "water": "drop",
    "xp": "round-star",
    "health": "hearts",
    "radiation": "radioactive",
    "contamination": "biohazard",
    "threat": "hazard-sign",
    "sea-die": "dice-eight-faces-eight",
    "hindrance": "tornado",
    "breach": "cracked-shield",
    "two-breaches": "cracked-shield",
    "hull": "anchor",
    "value": "two-coins",
    "weight": "weight",
    "speed": "speedometer",
    "tank": "fuel-tank",
    "cargo": "cardboard-box",
    "durability": "car-wheel",
    "repair": "spanner",
    "exploration": "binoculars",
    "resistance": "arm-sling",
    "armour": "shield",
    "aquatic": "wave-crest",
    "time": "sands-of-time",
    "lost": "sinking-ship",
    "unconscious": "knockout",
    "eliminated": "skull-crossed-bones",
    "dehydration": "desert-skull",
    "goal": "flying-flag",
    "blades": "plain-dagger",
    "guns": "revolver",
    "survival": "compass",
    "negotiation": "talk",
    "tech": "cog",
    "aid": "bandage-roll",
    "melee": "plain-dagger",
    "ranged": "revolver",
    "move": "steering-wheel",
    "voyage": "ship-wheel",
    "explore": "binoculars",
    "camp": "campfire",
    "city": "modern-city",
    "market": "shop",
    "quack": "caduceus",
    "garage": "mechanic-garage",
    "arrange": "knapsack",
    "trade": "shaking-hands",
    "claim": "scroll-unfurled",
    "drink": "drop",
    "heal": "hearts",
    "cleanse": "radioactive",
    "push": "muscle-up",
    "parley": "talk",
    "fight": "crossed-swords",
    "aim": "crosshair",
    "close-in": "fist",
    "cover": "brick-wall",
    "ram": "steering-wheel",
    "run": "run",
    "strike": "claw-slashes",
    "heavy": "hammer-drop",
    "rush": "charging-bull",
    "snipe": "dead-eye",
    "guard": "surrounded-shield",
    "snatch": "snatch",
    "smash": "wrecking-ball",
    "flee": "running-ninja",
    "highway": "road",
    "desert": "cactus",
    "scrub": "high-grass",
    "mountains": "peaks",
    "crater": "meteor-impact",
    "sea": "waves",
    "gear": "knapsack",
    "undo": "anticlockwise-rotation",
    "menu": "hamburger-menu",
    "cards": "card-pick",
    "help": "book-cover",
    "hint": "light-bulb",
    "sound": "speaker",
    "scene": "sunset",
    "radio": "walkie-talkie",
    "chart": "treasure-map",
    "sheets": "notebook",
    "botch": "broken-bone",
    "roll": "rolling-dices",
    "blow": "spiky-explosion",
    "disabled": "cancel",
    "on-guard": "shield",
    "parry": "shield-reflect",
    "restore": "spanner",
    "rumour": "talk",
    "quest": "round-star",
    "landmark": "direction-signs",
    "cache": "wooden-crate",
    "mounts": "hexagonal-nut",
}


@lru_cache(maxsize=256)
def picture(name: str) -> Html:
    """A picture by its name in the icon set, as content gives it."""
    return h("svg.icon", h("use", href=f"#i-{name}"), aria_hidden="true")


@lru_cache(maxsize=256)
def icon(idea: str) -> Html:
    return h(f"svg.icon.of-{idea}", h("use", href=f"#i-{ICONS[idea]}"), aria_hidden="true")


def drawing(selector: str, marks: Content, told: str, **more: Attribute) -> Html:
    """Marks that stand for words. A screen reader and a tooltip give the words, `told`."""
    return h(selector, marks, **more, role="img", aria_label=told, title=told)


def stamp(name: str, x: float, y: float, size: float, style: str = "") -> Html:
    """A picture centred on a point of the board."""
    corner_x, corner_y = x - size / 2, y - size / 2
    return h(f"use.{style}", href=f"#i-{name}", x=corner_x, y=corner_y, width=size, height=size)


@lru_cache(maxsize=256)
def stat(idea: str, value: str | int, name: str) -> Html:
    """A number with its picture; its name is there for tooltips and screen readers."""
    return h("span.stat", icon(idea), h("span.unseen", f"{name}: "), value, title=name)


@lru_cache(maxsize=256)
def pips(total: int, *filled: tuple[str, int], name: str) -> Html:
    """A track of boxes, filled from the right with each style in turn."""
    styles = [style for style, count in filled for _ in range(count)][:total]
    left = f"{total - len(styles)}/{total}"
    told = f"{name}: {left}"
    if total > MOST_PIPS:
        return drawing("span.pips", left, told)
    boxes = [h("i")] * (total - len(styles)) + [h(f"i.{style}") for style in reversed(styles)]
    return drawing("span.pips", boxes, told)
