"""The cards that can set another card off, as an enemy does a weapon."""

from functools import cache

from tests.content.trails import Word, trails
from wk.model import effects, fights
from wk.model.cards import DehydrationCard, ThreatToken
from wk.model.conditions import Occasion
from wk.model.effects import Counted, Enemy, Remember, SkillTest
from wk.model.keywords import Bare, Harm, Moment, Verb
from wk.model.stories import DestinationChoice, Scope
from wk.model.terms import Skill

HOSTS = ("sea", "wasteland", "encounter", "destination-card")


@cache
def host_trails(box):
    cards = [(kind, card) for kind in HOSTS for card in box.shelf(kind).values()]
    cards = [(kind, card) for kind, card in cards if not (card.adventure or card.campaign)]
    return [way for kind, card in cards for way in trails(box, kind, card)]


def host_for(box, trail, wishes, lots):
    """A trail on another card, if this one needs one and there is one."""
    tests = list(_provocations(trail, wishes))
    hosts = _sample(host_trails(box), lots) if tests else ()
    return next((one for one in hosts if all(test(one) for test in tests)), None)


def _provocations(trail, wishes):
    """Tests for the part of another card that would set a held card off."""
    for clause, value, granted, _ in wishes:
        match clause, value:
            case ("during", Occasion.FIGHT | Occasion.FIRST_ATTACK) | ("attack", _) if granted:
                yield lambda host: isinstance(host.part, Enemy)
            case "during", Occasion.FIRST_TEST if granted:
                yield lambda host: isinstance(host.part, SkillTest)
            case "during", Occasion.AQUATIC_CHALLENGE if granted:
                yield _is_aquatic
            case "helper", _:
                yield lambda host: host.kind == "wasteland" and isinstance(host.part, SkillTest)
            case "tactic" | "spare", _ if granted:
                yield lambda host: isinstance(host.part, Enemy)
            case "intent", _ if granted:
                yield lambda host, intent=value: intent in _intents(host.part)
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
        if isinstance(record, effects.Trigger) and record.on is Moment.CLAIM:
            yield lambda host: isinstance(host.part, DestinationChoice)
        if isinstance(record, effects.Trigger) and record.on is Moment.SIDE_TRIP:
            yield lambda host: host.kind == "encounter" and (host.card.rumour or host.card.landmark)
        if isinstance(record, effects.Trigger) and record.on is Moment.LOST:
            yield lambda host: Harm.LOST in _harms(host.part)
        if isinstance(record, effects.Trigger) and record.on is Moment.GAINED:
            yield lambda host: _gives(host.part, trail)


def _is_aquatic(host):
    return any(getattr(record, "aquatic", False) for record in host.records[:-1])


def _traits(host):
    enemy = host.part
    if not isinstance(enemy, Enemy):
        return []
    return [enemy.type, enemy.attack, enemy.boss and "boss", _is_aquatic(host) and "aquatic"]


def _intents(part):
    return fights.intents(part) if isinstance(part, Enemy) else ()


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


def _sample(population, lots):
    """In a random order, without shuffling the whole of it."""
    start = lots.randrange(len(population))
    stride = 7919  # a prime, so that every entry comes up
    return (population[(start + n * stride) % len(population)] for n in range(len(population)))


@cache
def _doings(box, deed):
    return [one for one in host_trails(box) if one.part == Remember(deed)]


def can_be_done_first(box, deed, trail):
    """A destination shows one card a game, and a knight claims one choice on it (P3, P6)."""

    def precedes(doing):
        if trail.kind != "destination-card" or doing.kind != "destination-card":
            return True
        if doing.card is not trail.card:
            elsewhere = doing.card.destination != trail.card.destination
            return elsewhere and deed.scope is not Scope.PLACE
        by_this_knight = doing.steps[0].key == "glance" or doing.steps[0] == trail.steps[0]
        return by_this_knight or deed.scope is not Scope.KNIGHT

    doings = _doings(box, deed.id)
    return not doings or any(map(precedes, doings))
