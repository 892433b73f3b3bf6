"""The explore action (L11, W6)."""

from wk.model import decisions, events
from wk.model.keywords import Moment, Verb
from wk.model.options import Barred, Plain, SwapForWater, TakeLoot
from wk.model.scene import CardRef, Origin
from wk.model.state import Knight
from wk.model.terms import Pile, Terrain
from wk.rules.core import decks, triggers
from wk.rules.core.effects import coming_from, effect, resolve
from wk.rules.core.table import Play, Table
from wk.rules.knight import abilities, loot
from wk.rules.knight.water import spend_water
from wk.rules.land import places

WET = (Terrain.MOUNTAINS, Terrain.SCRUB)
_BARE = (Terrain.CITY, None)
IN_A_CITY = Barred(Plain.EXPLORE, "in-a-city", "L11")


def explorations(table: Table, knight: Knight) -> list[Plain] | Barred[Plain]:
    if places.terrain(table, knight.space) in _BARE:
        return IN_A_CITY
    return [Plain.EXPLORE]


def explore(table: Table, knight: Knight) -> Play[None]:
    table.note(knight, events.Explored(knight.space), "L11")
    again, knight.explored_here = knight.explored_here, True
    if again:
        yield from spend_water(table, knight, 1, "L11")
    if not knight.unconscious:
        yield from search(table, knight, abilities.exploration(table, knight))
    if not knight.unconscious:
        yield from triggers.fire(table, knight, Moment.EXPLORE)


@effect(Verb.EXPLORE, gain=True)
def search(table: Table, knight: Knight, cards: int) -> Play[None]:
    """Turn up exploration cards, one at a time, until the knight takes one's finds."""
    terrain = places.terrain(table, knight.space)
    if terrain is None:
        return
    yield from table.read(knight)
    for left in range(cards - 1, -1, -1):
        card = yield from decks.draw(table, Pile.EXPLORATION)
        if card is None:
            return
        table.show(CardRef("exploration", card))
        section = table.box.exploration[card].section(terrain)
        options: list[TakeLoot | Plain] = [TakeLoot("", section.finds)]
        if terrain in WET:
            options += loot.water_swaps(table, section.finds)
        if left and decks.can_draw(table, Pile.EXPLORATION):
            options.append(Plain.NEXT)
        answer = yield from table.put(knight.seat, decisions.ChooseFinds(options, section, left))
        if isinstance(answer, TakeLoot):
            rule = "W6" if isinstance(answer, SwapForWater) else "L11"
            yield from loot.gain(table, knight, answer.loot, rule)
            yield from coming_from(table, Origin.WORLD, resolve(table, knight, section.risk))
            return
