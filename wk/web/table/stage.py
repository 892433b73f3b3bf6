"""The stage: whose decision it is, the card being resolved, the dice, and what just happened."""

from collections.abc import Iterator

from wk.model.keywords import Stat
from wk.model.scene import Battle, CardRef, Voyage
from wk.model.terms import Terrain
from wk.rules import combat, places
from wk.text.log import describe
from wk.text.names import space_name, term
from wk.text.rules_text import Line, effects_text, enemy_lines, loot_text
from wk.web.parts import cards, dice
from wk.web.parts.controls import command
from wk.web.parts.icons import icon, picture, pips, stat
from wk.web.parts.markup import Content, Html, h
from wk.web.table import sheets
from wk.web.table.choices import choices
from wk.web.table.view import View

NEWS_SHOWN = 12
STEADY = ("barter", "trade")
"""Their buttons are clicked several times running, so nothing above them may come and go."""
SHOWN_ELSEWHERE = ("card", "encounter", "glance", "plot", "claimed", "drafted", "quay", "ending")


def stage(view: View) -> Content:
    decision = view.game.decision
    if decision is None:
        return _ending(view)
    knights = view.game.state.knights
    sheet = (
        view.game.box.knights[knights[decision.seat].sheet]
        if decision.seat < len(knights)
        else None
    )
    who = h(
        f"p.who.seat-{decision.seat}",
        picture(sheet.icon) if sheet else None,
        h("b", view.name(decision.seat)),
        _where(view, decision.seat),
        h("span.at-a-glance", sheets.vitals(view, knights[decision.seat])) if sheet else None,
    )
    scene = view.game.scene
    page = f"{scene.card}{scene.passages[:1] and scene.passages[0].en[:30]}"
    return (
        who,
        h("div.scene", _scene(view), id="scene", data_page=page, tabindex=0),
        choices(view, decision),
    )


def _where(view: View, seat: int) -> Html | None:
    knights = view.game.state.knights
    if seat >= len(knights) or not knights[seat].space:
        return None
    return h("span", space_name(view.voice, knights[seat].space))


def _scene(view: View) -> Iterator[Content]:
    scene, decision = view.game.scene, view.game.decision
    assert decision
    if scene.voyage:
        yield _voyage(view, scene.voyage)
    if "card" in decision.about:
        yield cards.face(view.voice, decision.about["card"])
    elif "sheet" in decision.about:
        yield cards.face(view.voice, CardRef("knight", decision.about["sheet"]))
    elif scene.card:
        yield _card(view, scene.card)
    elif decision.kind == "turn" and view.active and view.active.space in view.game.state.revealed:
        yield _card(view, CardRef("destination-card", view.game.state.revealed[view.active.space]))
    if scene.battle and scene.battle.card is None:
        yield _foe(view, scene.battle)
    if scene.battle:
        yield _battle(view, scene.battle)
    just_rolled = any(event.kind == "test" for event in view.game.journal[view.game.news_from :])
    if scene.card or scene.battle or scene.roll or just_rolled:
        yield [dice.roll(view.voice, roll) for roll in scene.rolls]
    if decision.kind not in STEADY:
        yield _news(view)


def _card(view: View, card: CardRef) -> Html:
    voice, scene = view.voice, view.game.scene
    passages = [h("p.passage", voice.text(passage)) for passage in scene.passages]
    if card.kind == "exploration":
        return cards.face(voice, card, _section(view, card), rules=False)
    if card.kind == "destination-card":
        description = voice.text(view.game.box.destination_cards[card.id].description)
        told_before = (
            view.game.state.claims.get(view.active.space if view.active else "") and passages
        )
        return cards.face(
            voice, card, not told_before and h("p.flavour", description), passages, rules=False
        )
    if scene.in_story or card.kind == "adventure":
        return cards.face(voice, card, passages, rules=False)
    return h("div", cards.face(voice, card), passages and h("div.told", passages))


def _section(view: View, card: CardRef) -> Content:
    """Only the section that counts here."""
    voice, found = view.voice, view.game.box.exploration[card.id]
    terrain = view.active and places.terrain(view.table, view.active.space)
    section = found.section(terrain or Terrain.DESERT)
    lines = [Line(voice._("Finds"), loot_text(voice, section.finds), 0)]
    if section.risk:
        lines.append(Line(voice._("Risk"), effects_text(voice, section.risk), 0))
    return cards.flavour(voice, found), cards.text(lines)


def _voyage(view: View, voyage: Voyage) -> Html:
    voice, knight = view.voice, view.active
    assert knight
    breaches = knight.ship.breaches if knight.ship else voyage.ship.hull * (not knight.space)
    target = knight.bound_for or knight.space or voyage.route.far_end(voyage.home)
    tokens = view.game.scene.aquatic_tokens
    return h(
        "div.voyage",
        picture(voyage.ship.icon),
        h(
            "div",
            h("b", f"{space_name(voice, voyage.home)} → {space_name(voice, target)}"),
            h(
                "span.numbers",
                h(
                    "span.stat",
                    voice.text(voyage.ship.name),
                    pips(voyage.ship.hull, ("breach", breaches), name=voice._("Hull")),
                ),
                stat("hindrance", voyage.hindrances, voice._("Hindrances")),
                tokens > 0 and stat("aquatic", tokens, voice._("Aquatic tokens")),
            ),
        ),
        h("span.dice", [dice.sea_die(voice, face) for face in voyage.sea_dice]),
    )


def _foe(view: View, battle: Battle) -> Html:
    """An enemy from a story, which has no card of its own."""
    voice = view.voice
    subtitle = term(voice, battle.enemy.type), battle.aquatic and cards.aquatic_tag(voice)
    return h(
        "article.card.kind-foe",
        cards.heading(battle.icon, voice.text(battle.name), subtitle),
        h("div.card-body", cards.text(enemy_lines(voice, battle.enemy))),
    )


def _battle(view: View, battle: Battle) -> Html:
    """The enemy as it stands, with threat tokens and hindrances counted in."""
    voice = view.voice
    colours = battle.enemy.dice
    if view.active and not battle.over:
        colours = tuple(
            die.colour for die in combat.enemy_dice(view.game.table, view.active, battle)
        )
    health = pips(battle.health, ("wound", battle.wounds), name=term(voice, Stat.HEALTH))
    return h(
        "div.roll.hostile",
        h("span.stat", icon("health"), health),
        cards.attack(voice, battle.enemy.attack, dice.swatches(voice, colours)),
        battle.aquatic and cards.aquatic_tag(voice),
    )


def _news(view: View) -> Html | None:
    game = view.game
    events = [one for one in game.journal[game.news_from :] if one.kind not in SHOWN_ELSEWHERE]
    lines = [
        h(f"li.event-{event.kind}", describe(view.voice, game.state, event))
        for event in events[-NEWS_SHOWN:]
    ]
    return h("ul.news", lines) if lines else None


def _ending(view: View) -> Content:
    voice, state = view.voice, view.game.state
    ending = view.game.box.endings[state.ending]
    verdict = voice._("Victory") if ending.won else voice._("Defeat")
    rounds = voice.ngettext("after {n} round", "after {n} rounds", state.round)
    story = h(
        f"article.card.kind-ending.{view.game.outcome}",
        cards.heading(view.table.adventure.icon, voice.text(ending.name), f"{verdict} {rounds}"),
        h("div.card-body", h("p.passage", voice.text(ending.text))),
    )
    again = h("button.option.main", voice._("Play again"), type="button", **command("title"))
    return h("div.scene", story, _news(view), id="scene", data_page="ending", tabindex=0), h(
        "div.choices", again
    )
