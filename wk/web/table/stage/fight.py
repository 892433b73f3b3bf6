"""A fight as it is told and answered: the enemy's card, and each tactic with its odds."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from wk.model import fights
from wk.model.decisions import ChooseWeapons
from wk.model.options import Barred, Option, Wield
from wk.model.scene import Battle
from wk.model.terms import Resource, Tactic
from wk.odds.fights import Upshot, Upshots, average, ends
from wk.text.effects import enemy_lines
from wk.text.names import card_name, term
from wk.text.tactics import tactic_label, weapon_names
from wk.web.parts import cards
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h
from wk.web.table.stage import buttons, odds
from wk.web.table.view import View


def enemy_card(view: View, battle: Battle, passages: Content = None) -> Html:
    """The enemy's card, cut down to what bears on this exchange. A story's enemy gets one too."""
    voice, card = view.voice, battle.card
    staged = battle.stage.abilities if battle.stage else ()
    now = replace(battle.enemy, intents=(), stages=(), abilities=battle.enemy.abilities + staged)
    subtitle = term(voice, now.type), battle.aquatic and cards.aquatic_tag(voice)
    lines = enemy_lines(voice, now, at_sea=view.scene.voyage is not None)
    return h(
        f"article.card.foe.kind-{card.kind if card else 'foe'}",
        cards.heading(battle.icon, voice.text(battle.name), subtitle),
        h(
            "div.card-body",
            card and cards.flavour(voice, cards.find(view.box, card)[1]),
            cards.text(lines, voice),
            passages,
        ),
        data_card=card and f"{card.kind}:{card.id}",
    )


def tactics(view: View, decision: ChooseWeapons, question: str) -> Iterator[Content]:
    """A card for each tactic. Attacks with fewer weapons, and what is ruled out, come after."""
    battle, (fullest, *others) = view.scene.battle, decision.options
    assert battle
    lesser = [one for one in others if one.tactic is Tactic.ATTACK]
    yield h("h2.unseen", question)
    hand = [_tactic(view, battle, one) for one in (fullest, *others) if one not in lesser]
    yield h("div.options.hand.tactics", hand)
    yield h(
        "div.lesser.tactics",
        bool(lesser) and h("h3.group", view.voice._("Attack with less")),
        [_lesser(view, battle, one) for one in lesser],
        [_ruled_out(view, one) for one in decision.barred],
    )


def _tactic(view: View, battle: Battle, option: Wield) -> Html:
    assert view.game.decision
    knight = view.state.knights[view.game.decision.seat]
    title, detail = tactic_label(view.voice, view.game.table, knight, option)
    found = option.tactic is not Tactic.RUN and ends(view.game, option)
    words = h(
        "span.words",
        h("span", h("span.title", title), " ", h("span.detail", detail)),
        found and (" ", _costs(view, battle, found)),
    )
    symbol = icon("fight" if option.tactic is Tactic.ATTACK else option.tactic)
    return buttons.answer(option, (h("span.art", symbol), words, found and _chance(view, found)))


def _lesser(view: View, battle: Battle, option: Wield) -> Html:
    found, title = ends(view.game, option), h("span.title", weapon_names(view.voice, option))
    words = h("span.words", title, found and (" ", _costs(view, battle, found)))
    return buttons.answer(option, (words, found and _chance(view, found)))


def _ruled_out(view: View, barred: Barred[Option]) -> Html:
    voice, option = view.voice, barred.option
    assert isinstance(option, Wield)
    if option.tactic is Tactic.ATTACK:
        name = card_name(voice, "gear", option.weapons[0].card)
    else:
        name = term(voice, option.tactic)
    words = h("span.words", h("span.title", name), buttons.reason(view, barred))
    return buttons.refusal(barred, words, "compact")


def _chance(view: View, found: Upshots) -> Content:
    wins = average(found, lambda end: end.defeats)
    return " ", odds.gauge(view.voice, view.voice._("You win"), wins)


def _costs(view: View, battle: Battle, found: Upshots) -> Html:
    """The averages and the risks that aren't nil. "≈" marks a number that luck can change."""
    voice, _ = view.voice, view.voice._

    def amount(name: str, number: Callable[[Upshot], int], style: str = "") -> Html | None:
        if (mean := average(found, number)) <= 0:
            return None
        is_sure = len({*map(number, found)}) == 1
        figure = f"{'' if is_sure else '≈'}{odds.decimal(voice, mean)}"
        if mean < Fraction(1, 20):
            figure = f"<{odds.decimal(voice, Fraction(1, 10))}"
        return h(f"span.{style}", name, " ", h("b", figure), " ")

    def risk(name: str, happens: Callable[[Upshot], bool]) -> Html | None:
        if not (chance := average(found, happens)):
            return None
        return h("span.risk", name, " ", h("b", odds.percent(voice, chance)), " ")

    ammo = [*Resource].index(Resource.AMMO)
    only_ammo = all(sum(end.supplies) == end.supplies[ammo] for end in found)
    keeps_wounds = battle.enemy.boss or fights.exchanges(battle.enemy) > 1
    shown = [
        amount(_("You deal"), lambda end: end.dealt, "gain") if keeps_wounds else None,
        amount(_("Wounds"), lambda end: end.wounds + end.radiation),
        amount(_("Ammo") if only_ammo else _("Supplies"), lambda end: sum(end.supplies)),
        amount(_("Damage"), lambda end: 0 if end.cut_short else end.damage),
        amount(_("Breaches"), lambda end: end.breaches),
        risk(_("Knocked out"), lambda end: end.knocked_out),
        risk(_("Sinks"), lambda end: end.cut_short and end.breaches > 0),
    ]
    return h("span.costs", shown if any(shown) else _("No risk to you"))
