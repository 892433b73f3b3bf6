"""What is told under the picture: the card or story, and what has just happened."""

from collections.abc import Iterator
from dataclasses import replace

from wk import clicks
from wk.model import decisions, events
from wk.model.cards import Challenge
from wk.model.decisions import Decision
from wk.model.effects import Choose
from wk.model.options import Claim, Pick
from wk.model.scene import CardRef
from wk.model.state import Phase
from wk.model.terms import Terrain
from wk.rules.land import places
from wk.text.amounts import loot_text
from wk.text.cards import card_lines
from wk.text.effects import effects_text
from wk.text.log import entries
from wk.text.passages import Line
from wk.web.learn import guide
from wk.web.parts import cards, listening
from wk.web.parts.markup import Content, Html, h
from wk.web.table.stage import fight, moments
from wk.web.table.view import View

NEWS_SHOWN = 12
SHOWN_ELSEWHERE = (
    *(events.CardDrawn, events.BossMet, events.Encountered, events.Glanced, events.Claimed),
    *(events.PlotActionTaken, events.Drafted, events.QuayStocked, events.Ended, events.TurnBegan),
    *(events.RoundBegan, events.Sailed, events.Chartered, events.Arranged, events.NoEffect),
    *(events.BlowAimed, events.FinaleBegan, events.FinaleJoined),
    *(events.IntentShown, events.Visited, events.Chose, events.FightBegan, events.Explored),
)
MAP_KEEPING = (
    *(events.FigurePut, events.FigureMoved, events.FigureRemoved, events.MarkerPlaced),
    *(events.MarkerRemoved, events.ShipReturned, events.RumourFaded),
)
"""What the map and the log show, and would only interrupt a story or a finale."""


def card(view: View, decision: Decision) -> Iterator[Html]:
    scene, knight, display = view.scene, view.active, view.display
    if isinstance(decision, decisions.Homecoming) and view.state.legacy:
        from wk.web.campaign import stage  # late: it is fetched with the campaign

        yield stage.card(view, view.state.legacy, decision)
        return
    if display.passages and scene.card:
        yield listening.read_button(view.voice)
    if isinstance(decision, decisions.KeepOnTop):
        yield cards.face(view.voice, decision.card)
    elif scene.battle and scene.card and scene.battle.card == scene.card and not display.in_story:
        yield fight.enemy_card(view, scene.battle, _passages(view))
    elif scene.card:
        yield _card(view, scene.card)
    elif knight and view.options(Claim):
        yield _card(view, CardRef("destination-card", view.state.revealed[knight.space]))
    if scene.battle and scene.battle.card is None:
        yield fight.enemy_card(view, scene.battle)


def _passages(view: View) -> list[Html]:
    newest = clicks.sight(view.game).unread or view.display.passages
    return [
        cards.passage(view.voice.text(one), aloud=one in newest) for one in view.display.passages
    ]


def _card(view: View, card: CardRef) -> Html:
    voice, display = view.voice, view.display
    passages = _passages(view)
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
    if display.in_story or card.kind in ("adventure", "campaign", "chapter"):
        return cards.face(voice, card, passages, rules=False)
    if rest := _besides_the_choice(view, card):
        return cards.face(voice, card, rest, passages, rules=False)
    return h("div", cards.face(voice, card), passages and h("div.told", passages))


def _besides_the_choice(view: View, reference: CardRef) -> Content:
    """A card that is only a choice, without what its options are saying already."""
    voice, card, offered = view.voice, cards.find(view.box, reference)[1], view.options(Pick)
    match card:
        case Challenge(event=[Choose(choose=choices)]) if offered and offered[0].choice in choices:
            whole = card_lines(voice, card)
            lines = [one for one in card_lines(voice, replace(card, event=())) if one in whole]
            return cards.flavour(voice, card), cards.text(lines, voice)
    return None


def _how_it_works(view: View) -> Content:
    """The adventure's rules. They are folded away above a choice, and in the first game."""
    voice, lines = view.voice, card_lines(view.voice, view.table.adventure)
    if not lines:
        return None
    if isinstance(view.game.decision, decisions.ReadOn) and not guide.suits(view.game):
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


def news(view: View) -> Content:
    """What the last click brought about: its moments, and then the rest in words."""
    is_apart = view.display.passages or view.at_the_finale
    left_out = SHOWN_ELSEWHERE + MAP_KEEPING if is_apart else SHOWN_ELSEWHERE
    great = moments.fresh(view)
    held_up = [one.event for one in great]
    lines = [
        h(f"li.event-{one.event.kind}", one.text)
        for one in entries(view.voice, view.state, (one for one in view.news if one not in held_up))
        if not all(isinstance(event, left_out) for event in one.events)
    ][-NEWS_SHOWN:]
    return [moments.kept(view, one) for one in great], bool(lines) and h("ul.news", lines)
