"""A fight as the picture shows it: each side's health, the enemy's intent, and the dice."""

from wk.model import fights
from wk.model.keywords import Stat
from wk.model.scene import Battle, Roll
from wk.model.state import Knight
from wk.model.terms import Intent
from wk.rules.challenge import foes
from wk.rules.knight import abilities
from wk.text.names import term
from wk.text.tactics import intent_text
from wk.web.parts import cards, dice
from wk.web.parts.controls import rule
from wk.web.parts.icons import icon, pips
from wk.web.parts.markup import Html, h
from wk.web.table.view import View


def is_a_blow(view: View, roll: Roll) -> bool:
    """Whether the roll lands on one side of a fight. Any other lies in the middle."""
    return roll.is_attack and view.scene.battle is not None


def duel(view: View) -> Html | None:
    battle, knight = view.scene.battle, view.active
    if not (battle and knight):
        return None
    on_us, on_them = list[Html](), list[Html]()
    for nth, roll in enumerate(view.display.rolls):
        if is_a_blow(view, roll):
            (on_them if roll.skill or roll.ram else on_us).append(dice.roll(view.voice, roll, nth))
    is_on = not (battle.over or (battle.is_won and not battle.steps))
    return h(
        "div.duel",
        _knight(view, knight),
        h("div.corner.ours", on_us),
        _enemy(view, knight, battle, is_on=is_on),
        h("div.corner.theirs", on_them),
        battle.exchange > 0 and battle.tactic is None and is_on and _intent(view, battle),
    )


def _knight(view: View, knight: Knight) -> Html:
    harm = ("radiation", knight.radiation), ("wound", knight.wounds)
    health = _health(view, abilities.health(view.table, knight), *harm)
    return h(f"div.fighter.seat-{knight.seat}", h("b", view.name(knight.seat)), " ", health)


def _health(view: View, whole: int, *harm: tuple[str, int]) -> Html:
    track = pips(whole, *harm, name=term(view.voice, Stat.HEALTH))
    return h("span.stat.health", icon("health"), track)


def _enemy(view: View, knight: Knight, battle: Battle, *, is_on: bool) -> Html:
    """The enemy as it stands, with threat tokens, its intent and the tactic counted in."""
    voice, most = view.voice, fights.exchanges(battle.enemy)
    attack = None
    if is_on and battle.intent is not Intent.FLEE:
        colours = [die.colour for die in foes.enemy_dice(view.game.table, knight, battle)]
        attack = cards.attack(voice, battle.enemy.attack, dice.swatches(voice, colours))
    progress = [
        *([voice._("Exchange {n} of {most}", n=battle.exchange, most=most)] if most > 1 else ()),
        *([voice.text(battle.stage.name)] if battle.stage else ()),
    ]
    return h(
        "div.fighter.enemy",
        h("b", voice.text(battle.name)),
        " ",
        _health(view, battle.health, ("wound", battle.wounds)),
        attack,
        bool(progress) and is_on and h("span.exchange", " · ".join(progress)),
    )


def _intent(view: View, battle: Battle) -> Html:
    voice, at_sea = view.voice, view.scene.voyage is not None
    return h(
        f"button.intent.{battle.intent}",
        icon(battle.intent),
        h(
            "span",
            h("b", h("small", voice._("Intent")), " ", term(voice, battle.intent)),
            " ",
            intent_text(voice, battle.intent, at_sea=at_sea),
        ),
        type="button",
        id=f"intent-{battle.exchange}-{battle.intent}",
        **rule("L34"),
    )
