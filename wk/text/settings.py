"""Conditions that can be said without a verb: "at sea", "in Tech tests", "against beasts"."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from wk.model.conditions import AttackTrait, EnemyTrait, Occasion, Whereabouts
from wk.model.terms import Skill, Tactic, Terrain
from wk.text.forms import QUOTES, at_space
from wk.text.names import card_name
from wk.text.voice import N_, Voice

T = TypeVar("T")

PLACES = ("at", "terrain", "space", "marker")

_WHEREABOUTS = {
    Whereabouts.SEA: N_("at sea"),
    Whereabouts.LAND: N_("on land"),
    Whereabouts.AUSTRALIA: N_("in Australia"),
    Whereabouts.COAST: N_("on the coast"),
    Whereabouts.CITY: N_("in a city"),
    Whereabouts.DESTINATION: N_("at a destination"),
    Whereabouts.PORT: N_("in an open port"),
}
_TERRAINS = {
    Terrain.HIGHWAY: N_("on the highway"),
    Terrain.DESERT: N_("in the desert"),
    Terrain.SCRUB: N_("in the scrub"),
    Terrain.MOUNTAINS: N_("in the mountains"),
    Terrain.CRATER: N_("in a crater"),
    Terrain.CITY: N_("in a city"),
}
_OCCASIONS = {
    Occasion.MOVE: N_("during a drive"),
    Occasion.VOYAGE: N_("during a voyage"),
    Occasion.EXPLORE: N_("while exploring"),
    Occasion.CAMP: N_("in camp"),
    Occasion.CITY: N_("during a city action"),
    Occasion.FINALE: N_("in a finale"),
    Occasion.FIGHT: N_("in a fight"),
    Occasion.AQUATIC_CHALLENGE: N_("in an Aquatic challenge"),
    Occasion.FIRST_TEST: N_("in the card's first test"),
    Occasion.FIRST_ATTACK: N_("in your first attack"),
}
FIRST_ROLLS = frozenset((Occasion.FIRST_TEST, Occasion.FIRST_ATTACK))
_TACTICS = {
    Tactic.ATTACK: N_("with the Attack tactic"),
    Tactic.AIM: N_("while aiming"),
    Tactic.CLOSE_IN: N_("while closing in"),
    Tactic.COVER: N_("while in cover"),
    Tactic.RAM: N_("while ramming"),
    Tactic.RUN: N_("while running from a fight"),
}
_FOES = {
    EnemyTrait.HUMAN: N_("humans"),
    EnemyTrait.MUTANT: N_("mutants"),
    EnemyTrait.BEAST: N_("beasts"),
    EnemyTrait.MACHINE: N_("machines"),
    EnemyTrait.BOSS: N_("bosses"),
    EnemyTrait.AQUATIC: N_("Aquatic enemies"),
    EnemyTrait.RANGED: N_("ranged enemies"),
    EnemyTrait.MELEE: N_("melee enemies"),
}
_FOE = {
    EnemyTrait.HUMAN: N_("a human"),
    EnemyTrait.MUTANT: N_("a mutant"),
    EnemyTrait.BEAST: N_("a beast"),
    EnemyTrait.MACHINE: N_("a machine"),
    EnemyTrait.BOSS: N_("a boss"),
    EnemyTrait.AQUATIC: N_("an Aquatic enemy"),
    EnemyTrait.RANGED: N_("a ranged enemy"),
    EnemyTrait.MELEE: N_("a melee enemy"),
}


def words(voice: Voice, table: Mapping[T, str], keys: Iterable[T]) -> list[str]:
    return [voice._(table[key]) for key in keys]


def quoted(voice: Voice, kind: str, id: str) -> str:
    """A record's name in quotes, so that it needn't be declined wherever it stands."""
    return voice._("“{name}”", name=card_name(voice, kind, id).strip(QUOTES))


def alternatives(voice: Voice, clause: str, values: Any) -> list[str]:
    """A phrase for each entry of a clause of place or occasion."""
    match clause:
        case "at":
            return words(voice, _WHEREABOUTS, values)
        case "terrain":
            return words(voice, _TERRAINS, values)
        case "space":
            return [at_space(voice, one) for one in values]
        case "marker":
            names = (card_name(voice, "marker", one) for one in values)
            return [voice._("on a space with the {name} marker", name=name) for name in names]
    return words(voice, _OCCASIONS, values)


def setting(voice: Voice, clause: str, values: Any) -> str | None:
    """The clause as a phrase such as "at sea", or None if it needs a verb."""
    match clause:
        case "skill":
            return voice._("in {skills} tests", skills=voice.join(skill_names(voice, values)))
        case "attack" if {AttackTrait.RANGED, AttackTrait.MELEE} <= set(values):
            return voice._("in your attacks")
        case "attack":
            return voice._("in {kinds} attacks", kinds=voice.join(_attack_kinds(voice, values)))
        case "tactic":
            return voice.join_or(words(voice, _TACTICS, values))
        case "enemy":
            return voice._("against {foes}", foes=voice.join(words(voice, _FOES, values)))
    if clause in (*PLACES, "during"):
        return voice.join_or(alternatives(voice, clause, values))
    return None


def _attack_kinds(voice: Voice, traits: Iterable[AttackTrait]) -> list[str]:
    kinds = {
        AttackTrait.RANGED: voice.pgettext("in … attacks", "ranged"),
        AttackTrait.MELEE: voice.pgettext("in … attacks", "melee"),
        AttackTrait.UNARMED: voice.pgettext("in … attacks", "unarmed"),
        AttackTrait.TWO_WEAPONS: voice.pgettext("in … attacks", "two-weapon"),
    }
    return [kinds[trait] for trait in traits]


def foe_names(voice: Voice, traits: Iterable[EnemyTrait]) -> list[str]:
    """Each kind of enemy, to follow "a fight with": "a beast". Polish uses the instrumental."""
    return words(voice, _FOE, traits)


def foes_as_subject(voice: Voice, traits: Iterable[EnemyTrait]) -> list[str]:
    """Each kind of enemy as a sentence's subject: "beasts"."""
    names = {
        EnemyTrait.HUMAN: voice.pgettext("nominative", "humans"),
        EnemyTrait.MUTANT: voice.pgettext("nominative", "mutants"),
        EnemyTrait.BEAST: voice.pgettext("nominative", "beasts"),
        EnemyTrait.MACHINE: voice.pgettext("nominative", "machines"),
        EnemyTrait.BOSS: voice.pgettext("nominative", "bosses"),
        EnemyTrait.AQUATIC: voice.pgettext("nominative", "Aquatic enemies"),
        EnemyTrait.RANGED: voice.pgettext("nominative", "ranged enemies"),
        EnemyTrait.MELEE: voice.pgettext("nominative", "melee enemies"),
    }
    return [names[trait] for trait in traits]


def skill_names(voice: Voice, skills: Iterable[Skill]) -> list[str]:
    """Each skill's name, to go with "test". Polish uses the genitive."""
    names = {
        Skill.BLADES: voice.pgettext("test of", "Blades"),
        Skill.GUNS: voice.pgettext("test of", "Guns"),
        Skill.SURVIVAL: voice.pgettext("test of", "Survival"),
        Skill.NEGOTIATION: voice.pgettext("test of", "Negotiation"),
        Skill.TECH: voice.pgettext("test of", "Tech"),
        Skill.AID: voice.pgettext("test of", "Aid"),
    }
    return [names[skill] for skill in skills]
