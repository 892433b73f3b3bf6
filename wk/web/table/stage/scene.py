"""What lies before the players: the voyage, the card or story, the enemy and the dice."""

from collections.abc import Iterator

from wk.model import decisions, events
from wk.model.decisions import Decision
from wk.model.options import Claim
from wk.model.scene import CardRef
from wk.model.state import Phase
from wk.model.terms import Terrain
from wk.rules.land import places
from wk.text.amounts import loot_text
from wk.text.cards import card_lines
from wk.text.effects import effects_text
from wk.text.names import space_name
from wk.text.passages import Line
from wk.web.parts import cards, dice
from wk.web.parts.icons import picture, pips, stat
from wk.web.parts.markup import Content, Html, h
from wk.web.table.stage import buttons, fight
from wk.web.table.view import View


def card(view: View, decision: Decision) -> Iterator[Html]:
    scene, knight, in_story = view.game.scene, view.active, view.game.display.in_story
    if isinstance(decision, decisions.KeepOnTop):
        yield cards.face(view.voice, decision.card)
    elif scene.battle and scene.card and scene.battle.card == scene.card and not in_story:
        yield fight.enemy_card(view, scene.battle)
        if passages := view.game.display.passages:
            yield h("div.told", [cards.passage(view.voice.text(one)) for one in passages])
    elif scene.card:
        yield _card(view, scene.card)
    elif knight and view.options(Claim):
        yield _card(view, CardRef("destination-card", view.state.revealed[knight.space]))
    if scene.battle and scene.battle.card is None and not fight.follows_a_story(view):
        yield fight.enemy_card(view, scene.battle)


def _card(view: View, card: CardRef) -> Html:
    voice, display = view.voice, view.game.display
    passages = [cards.passage(voice.text(passage)) for passage in display.passages]
    if card.kind == "exploration":
        return cards.face(voice, card, _section(view, card), rules=False)
    if card.kind == "destination-card":
        description = voice.text(view.box.destination_cards[card.id].description)
        told_before = view.state.claims.get(view.active.space if view.active else "") and passages
        return cards.face(
            voice, card, not told_before and h("p.flavour", description), passages, rules=False
        )
    if card.kind == "adventure" and view.state.phase == Phase.OPENING:
        return cards.face(voice, card, passages, _how_it_works(view), rules=False)
    if card.kind == "task" and not display.in_story:
        return cards.face(voice, card, passages)
    if display.in_story or card.kind == "adventure":
        return cards.face(voice, card, passages, rules=False)
    return h("div", cards.face(voice, card), passages and h("div.told", passages))


def _how_it_works(view: View) -> Content:
    """The adventure's rules. They are folded away above a choice, to keep its options in sight."""
    voice, lines = view.voice, card_lines(view.voice, view.table.adventure)
    if not lines:
        return None
    if isinstance(view.game.decision, decisions.ReadOn):
        return h("h4", voice._("How it works")), cards.text(lines, voice)
    return h("details", h("summary", voice._("How it works")), cards.text(lines, voice))


def _section(view: View, card: CardRef) -> Content:
    """The one section of an exploration card that counts on this terrain."""
    voice, found = view.voice, view.box.exploration[card.id]
    terrain = view.active and places.terrain(view.table, view.active.space)
    section = found.section(terrain or Terrain.DESERT)
    lines = [Line(voice._("Finds"), loot_text(voice, section.finds), 0)]
    if section.risk:
        lines.append(Line(voice._("Risk"), effects_text(voice, section.risk), 0))
    return cards.flavour(voice, found), cards.text(lines, voice)


def voyage(view: View) -> Html | None:
    voice, knight, trip = view.voice, view.active, view.game.scene.voyage
    if not (trip and knight):
        return None
    breaches = knight.ship.breaches if knight.ship else trip.ship.hull * (not knight.space)
    target = knight.bound_for or knight.space or trip.route.far_end(trip.home)
    tokens = view.game.scene.aquatic_tokens
    hull = pips(trip.ship.hull, ("breach", breaches), name=voice._("Hull"))
    return h(
        f"div.voyage.{'sunk' if breaches >= trip.ship.hull else ''}",
        h("span.vessel", picture(trip.ship.icon)),
        h(
            "div",
            h("b", f"{space_name(voice, trip.home)} → {space_name(voice, target)}"),
            h(
                "span.numbers",
                h("span.stat", voice.text(trip.ship.name), hull),
                trip.hindrances > 0 and stat("hindrance", trip.hindrances, voice._("Hindrances")),
                tokens > 0 and stat("aquatic", tokens, voice._("Aquatic tokens")),
            ),
            not view.game.scene.card and buttons.route_symbols(view, trip.route),
        ),
        h("span.dice", [dice.sea_die(voice, face, nth) for nth, face in enumerate(trip.sea_dice)]),
    )


def rolls(view: View) -> Iterator[Html]:
    scene = view.game.scene
    if scene.battle and not isinstance(view.game.decision, decisions.ChooseWeapons):
        yield fight.plate(view, scene.battle)
    just_tested = any(isinstance(one, events.Tested) for one in view.news)
    if scene.card or scene.battle or scene.roll or just_tested:
        yield from (
            dice.roll(view.voice, roll, nth) for nth, roll in enumerate(view.game.display.rolls)
        )
