"""Aquatic challenges and tokens (A1-A5). `sources` says which cards work in one."""

from wk.model.decisions import Option
from wk.model.effects import Effects
from wk.model.keywords import Moment, Verb
from wk.model.scene import AquaticChallenge
from wk.model.state import Item, Knight
from wk.rules.core import triggers
from wk.rules.core.effects import effect, resolve
from wk.rules.core.table import DONE, Play, Table
from wk.rules.knight import sources
from wk.rules.knight.purse import gear_options


@effect(Verb.AQUATIC_TOKENS, gain=True)
def gain_tokens(table: Table, knight: Knight, count: int) -> None:
    """They belong to the scene, and so are gone when the action ends (A5)."""
    if count:
        table.scene.aquatic_tokens += count
        table.note("aquatic-tokens", knight, "A4", n=count)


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
    """Each token may go on the knight or on one card, until the challenge ends (A4)."""
    scene = table.scene
    assert scene.aquatic
    yield from triggers.fire(table, knight, Moment.AQUATIC_CHALLENGE)
    while scene.aquatic_tokens and not knight.unconscious:
        options = [*_targets(table, knight), DONE]
        answer = yield from table.ask(knight, "aquatic", options, left=scene.aquatic_tokens)
        if answer is DONE:
            return
        scene.aquatic_tokens -= 1
        if isinstance(answer.subject, Item):
            scene.aquatic.on_gear.append(answer.subject)
            table.note("token-placed", knight, "A4", shelf="gear", card=answer.subject.card)
        elif answer.subject:
            scene.aquatic.on_upgrades.append(answer.subject.id)
            table.note("token-placed", knight, "A4", shelf="upgrade", card=answer.subject.id)
        else:
            scene.aquatic.on_knight = True
            table.note("token-placed", knight, "A4", shelf="knight", card=knight.sheet)


def _targets(table: Table, knight: Knight) -> list[Option]:
    gear, upgrades = sources.dry_cards(table, knight)
    return [
        *([] if sources.is_aquatic(table, knight) else [Option("token:knight")]),
        *gear_options("token", knight, gear),
        *(Option(f"token:upgrade:{upgrade.id}", upgrade) for upgrade in upgrades),
    ]
