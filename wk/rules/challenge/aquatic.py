"""Aquatic challenges and tokens (A1-A5). `sources` says which cards work in one."""

from wk.model import decisions, events
from wk.model.effects import Effects
from wk.model.keywords import Moment, Verb
from wk.model.options import Plain, TokenOnGear, TokenOnUpgrade
from wk.model.scene import AquaticChallenge
from wk.model.state import Knight
from wk.rules.core import triggers
from wk.rules.core.effects import effect, resolve
from wk.rules.core.table import Play, Table
from wk.rules.knight import sources
from wk.rules.knight.purse import gear_options


@effect(Verb.AQUATIC_TOKENS, gain=True)
def gain_tokens(table: Table, knight: Knight, count: int) -> None:
    """Gain Aquatic tokens. They are kept in the scene, so they go when the action ends (A5)."""
    if count:
        table.scene.aquatic_tokens += count
        table.note(knight, events.TokensGained(count), "A4")


def challenge(table: Table, knight: Knight, effects: Effects, *, aquatic: bool) -> Play[None]:
    """Resolve an event or a story entry, in the water or out of it."""
    scene = table.scene
    outer = scene.aquatic
    scene.aquatic = (outer or AquaticChallenge()) if aquatic else None
    if aquatic and not outer:
        yield from place_tokens(table, knight)
    yield from resolve(table, knight, effects)
    scene.aquatic = outer


def place_tokens(table: Table, knight: Knight) -> Play[None]:
    """Let the knight put tokens on themselves or their cards, for this challenge (A4)."""
    scene = table.scene
    assert scene.aquatic
    yield from triggers.fire(table, knight, Moment.AQUATIC_CHALLENGE)
    while scene.aquatic_tokens and not knight.unconscious:
        decision = decisions.PlaceToken(_targets(table, knight), scene.aquatic_tokens)
        match (yield from table.ask(knight, decision)):
            case TokenOnGear(item=item):
                scene.aquatic.on_gear.append(item)
                table.note(knight, events.TokenPlaced("gear", item.card), "A4")
            case TokenOnUpgrade(upgrade=upgrade):
                scene.aquatic.on_upgrades.append(upgrade)
                table.note(knight, events.TokenPlaced("upgrade", upgrade), "A4")
            case Plain.TOKEN_ON_KNIGHT:
                scene.aquatic.on_knight = True
                table.note(knight, events.TokenPlaced("knight", knight.sheet), "A4")
            case _:
                return
        scene.aquatic_tokens -= 1


def _targets(table: Table, knight: Knight) -> list[TokenOnGear | TokenOnUpgrade | Plain]:
    gear, upgrades = sources.dry_cards(table, knight)
    return [
        *([] if sources.is_aquatic(table, knight) else [Plain.TOKEN_ON_KNIGHT]),
        *gear_options(TokenOnGear, knight, gear),
        *(TokenOnUpgrade(f"upgrade:{upgrade.id}", upgrade.id) for upgrade in upgrades),
        Plain.DONE,
    ]
