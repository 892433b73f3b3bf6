"""What must be so for play to go down a trail, read from the trail itself."""

from typing import Any, NamedTuple

from tests.content.trails import Word
from wk.model import effects
from wk.model.amounts import Supplies
from wk.model.cards import DehydrationCard, Section, ThreatToken
from wk.model.conditions import Occasion, When
from wk.model.effects import Ability, Branch, Counted, Enemy, ForEach, SkillTest, topic
from wk.model.keywords import Bare, Harm, Moment, Perk, Stat, Tally, Verb
from wk.model.terms import Skill, Terrain


class Wish(NamedTuple):
    clause: str
    value: Any
    granted: bool = True


TALLIES = {
    Tally.HINDRANCE: Wish("hindrances", 1),
    Tally.BREACH: Wish("ship", "breached"),
    Tally.INJURY: Wish("knight", "injured"),
    Tally.RADIATION: Wish("knight", "irradiated"),
    Tally.BROKEN_GEAR: Wish("knight", "with-broken-gear"),
}
OCCASIONS = {
    Occasion.MOVE: [Moment.MOVE_END],
    Occasion.VOYAGE: [Moment.VOYAGE_START, Moment.SEA_CARD, Moment.ARRIVAL, Stat.SEA_REROLLS],
    Occasion.EXPLORE: [Moment.EXPLORE, Stat.EXPLORATION],
    Occasion.CAMP: [Moment.CAMP, Stat.REPAIR, Stat.CAMP_HEALING, Stat.MEDS_HEALING],
    Occasion.CITY: [Moment.CITY, Stat.PRICES, Stat.OFFER],
    Occasion.AQUATIC_CHALLENGE: [Moment.AQUATIC_CHALLENGE],
    Occasion.FIRST_TEST: [Moment.TEST_PASSED, Moment.TEST_FAILED, Perk.SURE_SUCCESS],
    Occasion.FIGHT: [
        *(Moment.FIGHT_START, Moment.WOUNDED, Moment.VICTORY, effects.EnemyDice),
        *(Stat.ARMOUR, Stat.HITS, Stat.ENEMY_HEALTH, Stat.ENEMY_ARMOUR, Stat.VICTORY_XP),
        *(Perk.FIRST_STRIKE, Perk.IGNORE_AMBUSH, Perk.BRAWLER, Perk.NO_ARMOUR, Perk.NO_PARLEY),
    ],
}
"""When the rules consult each topic. One that isn't listed is left to be met by chance."""


def wishes_on(trail, lots):
    """Where a condition can be met in several ways, one is drawn."""
    for record in trail.records:
        key = trail.key_of(record)
        if isinstance(record, Branch):
            if key in ("then", "otherwise"):
                yield from _wishes(record.when, key == "then", lots)
        elif isinstance(when := getattr(record, "when", None), When):
            yield from _wishes(when, True, lots)
        if isinstance(record, ForEach):
            yield TALLIES[record.for_each]
        if isinstance(record, Section):
            yield Wish("terrain", Terrain(trail.steps[0].key))
        if isinstance(record, ThreatToken):
            yield Wish("during", Occasion.FIGHT, key == "red")
        if isinstance(record, DehydrationCard):
            yield Wish("has", Supplies(water=1), granted=False)
        if isinstance(record, Ability):
            for occasion, topics in OCCASIONS.items():
                if any(one is topic(record) for one in topics):
                    yield Wish("during", occasion)


def _wishes(when, granted, lots):
    """To hold, a condition needs an entry of each clause; to fail, one clause with none."""
    for clause, value in when.clauses if granted else [lots.choice(when.clauses)]:
        entries = value if isinstance(value, tuple) else [value]
        for entry in [lots.choice(entries)] if granted else entries:
            if clause in ("either", "unless"):
                yield from _wishes(entry, granted == (clause == "either"), lots)
            else:
                yield Wish(clause, entry, granted)


def provocations(trail, wishes):
    """Tests for the part of another card that would set a held card off."""
    for clause, value, granted in wishes:
        match clause, value:
            case ("during", Occasion.FIGHT | Occasion.FIRST_ATTACK) | ("attack", _) if granted:
                yield lambda host: isinstance(host.part, Enemy)
            case "during", Occasion.FIRST_TEST if granted:
                yield lambda host: isinstance(host.part, SkillTest)
            case "during", Occasion.AQUATIC_CHALLENGE if granted:
                yield _is_aquatic
            case "enemy", _ if granted:
                yield lambda host, trait=value: trait in _traits(host)
            case "skill", _ if granted:
                yield lambda host, skill=value: skill in _skills(host.part)
    for record in trail.records:
        if isinstance(record, effects.Prevent):
            yield lambda host, harm=record.prevent: harm in _harms(host.part)
        if isinstance(record, DehydrationCard):
            yield lambda host: isinstance(host.part, effects.Lose) and host.part.lose.water > 0
        if isinstance(record, ThreatToken):
            yield lambda host: host.kind in ("sea", "wasteland")
        if isinstance(record, effects.Trigger) and record.on is Moment.ROLL:
            yield lambda host: bool(_skills(host.part))
        if isinstance(record, effects.Trigger) and record.on is Moment.GAINED:
            yield lambda host: _gives(host.part, trail)


def _is_aquatic(host):
    return any(getattr(record, "aquatic", False) for record in host.records[:-1])


def _traits(host):
    enemy = host.part
    if not isinstance(enemy, Enemy):
        return []
    return [enemy.type, enemy.attack, enemy.boss and "boss", _is_aquatic(host) and "aquatic"]


def _skills(part):
    if isinstance(part, Enemy):
        return [Skill.BLADES, Skill.GUNS]
    return [part.test] if isinstance(part, SkillTest) else []


def _harms(part):
    """Harm has the name of the effect that deals it."""
    match part:
        case Counted(verb=Verb.INJURY) | Word(bare=Bare.KNOCK_OUT):
            return [Harm.INJURY]
        case Counted(verb=word) | Word(bare=word):
            return [word]
        case Enemy():
            return [Harm.WOUNDS, Harm.INJURY, Harm.BREAKING]
    return []


def _gives(part, trail):
    match part, trail.kind:
        case effects.Gain(gain=loot), "personal-upgrade" | "general-upgrade":
            return loot.xp > 0
        case effects.DrawGear(aquatic=aquatic), "gear":
            return aquatic == trail.card.aquatic
        case effects.TakeSpecial(take_special=card), "special":
            return card == trail.card.id
    return trail.kind == "injury" and Harm.INJURY in _harms(part)
