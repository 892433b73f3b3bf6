"""Sea and wasteland cards: enemies, events and encounters (V11, L7, L8)."""

from wk.model import decisions, events
from wk.model.adventures import EncounterUse
from wk.model.cards import Challenge, WastelandCard
from wk.model.effects import Peek
from wk.model.keywords import Bare
from wk.model.options import Plain
from wk.model.scene import Battle, CardRef, Origin
from wk.model.state import Boss, Knight
from wk.model.terms import Pile, Terrain
from wk.rules.challenge import aquatic, combat, threats
from wk.rules.core import decks, deeds, stories
from wk.rules.core.effects import coming_from, effect, resolve
from wk.rules.core.table import Play, Table
from wk.rules.land import places

KIND_OF_PILE = {
    Pile.SEA: "sea",
    Pile.LOWLANDS: "wasteland",
    Pile.HIGHLANDS: "wasteland",
    Pile.EXPLORATION: "exploration",
}


def pile_for(terrain: Terrain | None) -> Pile:
    """The deck to draw from on that terrain. Craters use the highway and desert deck (L7)."""
    if terrain is None:
        return Pile.SEA
    return Pile.HIGHLANDS if terrain in (Terrain.MOUNTAINS, Terrain.SCRUB) else Pile.LOWLANDS


@effect(Bare.DRAW_CARD, scene=True)
def _draw_another(table: Table, knight: Knight) -> Play[None]:
    yield from table.read(knight)
    yield from coming_from(table, Origin.WORLD, draw_and_face(table, knight))


def draw_and_face(table: Table, knight: Knight) -> Play[None]:
    pile = pile_for(places.terrain(table, knight.space))
    if card := (yield from decks.draw(table, pile)):
        yield from face(table, knight, pile, card)
    else:
        yield from threats.resolve_waiting(table, knight)


def face(table: Table, knight: Knight, pile: Pile, name: str) -> Play[None]:
    """Resolve a card together with the threat tokens that wait for it."""
    scene, reference = table.scene, CardRef(KIND_OF_PILE[pile], name)
    card: Challenge = table.box.shelf(reference.kind)[name]
    table.show(reference)
    if name in table.state.decks[pile].drawn:
        rule = "V11" if pile == Pile.SEA else "L7"
        table.note(knight, events.CardDrawn(reference.kind, name), rule)
    else:
        table.note(knight, events.BossMet(name), "L22")
    outer = scene.harder, scene.salvage, scene.aquatic
    boons = len(scene.boons)
    terrain = places.terrain(table, knight.space)
    scene.harder = isinstance(card, WastelandCard) and card.harder_in == terrain
    scene.salvage, scene.aquatic = pile == Pile.SEA, None
    if scene.waiting_threats is not None:  # not for a card that another card draws
        scene.tests_made = 0

    if card.enemy:
        boss = _boss(table, knight, pile, name) if card.enemy.boss else None
        battle = Battle(card.enemy, card.name, card.icon, card.aquatic, reference, boss)
        yield from combat.fight(table, knight, battle)
    else:
        yield from threats.resolve_waiting(table, knight)
        if card.event:
            yield from aquatic.challenge(table, knight, card.event, aquatic=card.aquatic)
        elif scene.voyage or not knight.unconscious:
            yield from _encounter(table, knight, card.encounter)
    yield from table.read(knight)

    del scene.boons[boons:]
    scene.harder, scene.salvage, scene.aquatic = outer
    threats.return_tokens(table)
    decks.discard(table, pile, name)


def _boss(table: Table, knight: Knight, pile: Pile, card: str) -> Boss:
    """The record of a boss's wounds, begun when it is first met (L22).

    On land the boss stays on its space, and at sea it stays in its deck.
    """
    for boss in table.state.bosses:
        if (boss.pile, boss.card) == (pile, card):
            return boss
    table.state.bosses.append(Boss(pile, card, knight.space))
    if knight.space:
        decks.keep(table, pile, card)
    return table.state.bosses[-1]


def _encounter(table: Table, knight: Knight, letter: str) -> Play[None]:
    """Tell the adventure's story for this letter, the first time; else do as set up (M6)."""
    adventure, met = table.adventure, table.state.encounters_met
    if letter in adventure.encounters and letter not in met:
        met.append(letter)
        yield from coming_from(
            table, Origin.PLOT, stories.tell(table, knight, adventure.encounters[letter])
        )
    elif f"encounters:{EncounterUse.OWN}" in table.variant.chosen:
        table.show(CardRef("adventure", adventure.id))
        yield from coming_from(table, Origin.PLOT, resolve(table, knight, adventure.on_encounter))
    elif f"encounters:{EncounterUse.IGNORED}" in table.variant.chosen:
        table.note(knight, events.NobodyThere(), "M6")
    else:
        yield from _random_encounter(table, knight)


def _random_encounter(table: Table, knight: Knight) -> Play[None]:
    """Tell a random encounter that fits the place and hasn't been met in this game."""
    scenes = (one for one in table.box.encounters.values() if one.is_random)
    fitting = [one.id for one in deeds.next_scenes(table, knight, scenes)]
    if not fitting:
        table.note(knight, events.NobodyThere(), "L8")
        return
    met = table.box.encounters[(yield from table.chance("encounter", fitting))]
    yield from stories.tell_encounter(table, knight, met, "L8")


@effect(Peek, gain=True)
def _peek(table: Table, knight: Knight, peek: Peek) -> Play[None]:
    pile = peek.peek
    if card := (yield from decks.draw(table, pile)):
        options, seen = [Plain.LEAVE_ON_TOP, Plain.BURY], CardRef(KIND_OF_PILE[pile], card)
        buried = (yield from table.ask(knight, decisions.KeepOnTop(options, seen))) is Plain.BURY
        decks.keep(table, pile, card)
        deck = table.state.decks[pile]
        if buried:
            deck.bottom.append(card)
        else:
            deck.top.insert(0, card)
        table.note(knight, events.Peeked(pile, buried))
