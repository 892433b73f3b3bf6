"""The words for intents and tactics (L34-L36)."""

from typing import assert_never

from wk.model import fights
from wk.model.amounts import Cost
from wk.model.haul import Haul
from wk.model.options import Wield
from wk.model.scene import Battle
from wk.model.state import Knight
from wk.model.terms import Intent, Range, Tactic
from wk.rules.challenge import tactics, weapons
from wk.rules.core.table import Table
from wk.text.forms import goods_text
from wk.text.names import amount, card_name, term
from wk.text.voice import N_, Voice

_INTENTS = {
    Intent.STRIKE: N_("It attacks as usual."),
    Intent.HEAVY: N_("Two more red dice, but it strikes last. Finish it first, or take cover."),
    Intent.RUSH: N_("One more green die, and it strikes first, unless you close in or ram."),
    Intent.SNIPE: N_("One more blue die, and armour won't help. It fires just after your shot."),
    Intent.GUARD: N_("Each of your attacks deals 1 fewer wound, unless you aim."),
    Intent.SNATCH: N_("Its hits take Fuel, Ammo or Meds, not Health. Only cover stops them."),
    Intent.SMASH: N_("Its hits damage your vehicle, not you, unless you close in."),
    Intent.FLEE: N_("It won't attack. Shoot, ram or close in to catch it, for 1 more XP."),
}
_SMASH_AT_SEA = N_("It goes for the hull, unless you close in: a breach per 2 hits, rounded up.")


def intent_text(voice: Voice, intent: Intent, *, at_sea: bool) -> str:
    return voice._(_SMASH_AT_SEA if at_sea and intent is Intent.SMASH else _INTENTS[intent])


def tactic_label(voice: Voice, table: Table, knight: Knight, option: Wield) -> tuple[str, str]:
    """An option's title, and what it trades for what."""
    _, battle, title = voice._, table.scene.fight, term(voice, option.tactic)
    assert battle
    match option.tactic:
        case Tactic.ATTACK:
            armed = _("Attack: {weapons}", weapons=weapon_names(voice, option))
            title = armed if option.weapons else _("Attack unarmed")
            is_futile = not _can_attack(table, knight, battle, option)
            return title, _("You can't hurt it.") if is_futile else ""
        case Tactic.AIM:
            return title, _("Shot only: +1 blue die, through armour. Enemy +1 red die.")
        case Tactic.CLOSE_IN:
            return title, _("Melee only: +1 red die for each side.")
        case Tactic.COVER:
            return title, _("Stops {n} hits. You deal 1 fewer.", n=fights.COVER)
        case Tactic.RAM:
            damage = amount(voice, "damage", fights.RAM_DAMAGE)
            return title, _("Hits before any melee. Your vehicle takes {damage}.", damage=damage)
        case Tactic.RUN:
            return _running(voice, battle, tactics.price_of_running(table, knight, battle))
        case unhandled:
            assert_never(unhandled)


def _can_attack(table: Table, knight: Knight, battle: Battle, option: Wield) -> bool:
    in_reach = (Range.RANGED,) if battle.intent is Intent.FLEE else Range
    return any(weapons.attack_roll(table, knight, option.weapons, one) for one in in_reach)


def weapon_names(voice: Voice, option: Wield) -> str:
    names = voice.join(card_name(voice, "gear", item.card) for item in option.weapons)
    return names or voice._("No weapon")


def _running(voice: Voice, battle: Battle, price: Cost) -> tuple[str, str]:
    _, said = voice._, []
    if dropped := Haul(price.fuel, price.ammo, price.meds):
        said.append(_("You drop {goods}.", goods=goods_text(voice, dropped)))
    if price.wounds:
        said.append(_("You suffer {wounds}.", wounds=amount(voice, "wounds", price.wounds)))
    if tactics.gets_clear(battle):
        return term(voice, Tactic.RUN), " ".join([*said, _("It does nothing more to you.")])
    said.append(_("The enemy survives."))
    if battle.intent is Intent.FLEE:
        return _("Let it go"), " ".join(said)
    return _("Break off") if battle.exchange > 1 else term(voice, Tactic.RUN), " ".join(said)
