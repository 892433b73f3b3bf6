"""What must be so for play to go down a trail, read from the trail itself."""

from collections import Counter
from typing import Any, NamedTuple

from tests.content.trails import Word
from wk.model import effects, plots
from wk.model.adventures import Adventure, SetupOption, Task
from wk.model.amounts import Cost, Supplies
from wk.model.campaigns import Building, Chapter
from wk.model.cards import DehydrationCard, Section, ThreatToken
from wk.model.conditions import Occasion
from wk.model.effects import Ability, Bonus, Branch, Counted, Enemy, ForEach, Trigger, topic
from wk.model.finales import Blow, Finale, Station
from wk.model.keywords import Bare, Moment, Perk, Stat, Tally, Verb
from wk.model.terms import Resource, Tactic, Terrain
from wk.model.walk import walk


class Wish(NamedTuple):
    """An entry of a clause. Tracks have one clause, "count", and "others" is for the rest."""

    clause: str
    value: Any
    granted: bool = True
    lead: int = 0
    """How far the effects on the way will have moved the track by then."""


GOAL = "goal"
ANY = "any"
"""Any station or blow of the finale will do."""
LASTING = ("setup", "abilities")
TALLIES = {
    Tally.HINDRANCE: Wish("hindrances", 1),
    Tally.BREACH: Wish("ship", "breached"),
    Tally.INJURY: Wish("knight", "injured"),
    Tally.RADIATION: Wish("knight", "irradiated"),
    Tally.BROKEN_GEAR: Wish("knight", "with-broken-gear"),
    Tally.KNIGHT: Wish("knights", 1),
    Tally.UPGRADE: Wish("knight", "upgraded"),
    Tally.FITTING: Wish("fittings", 1),
}
REMEDIES = {
    Verb.HEAL: Wish("knight", "wounded"),
    Verb.CLEANSE: Wish("knight", "irradiated"),
    Verb.CURE: Wish("knight", "injured"),
    Verb.REHYDRATE: Wish("knight", "dehydrated"),
    Verb.MEND_GEAR: Wish("knight", "with-broken-gear"),
    Verb.REPAIR: Wish("vehicle", "damaged"),
    Verb.PARRY: Wish("blow", ANY),
    Verb.SHIFT: Wish("at", "australia"),
    Verb.PATCH: Wish("ship-to-patch", True),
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
        *(Moment.RAN, Stat.RUN_COST, Perk.NO_RAM),
    ],
}
"""When the rules consult each topic. One that isn't listed is left to be met by chance."""


def wishes_on(trail, lots):
    """Outermost first. Where a condition can be met in several ways, one is drawn."""
    moved, wishes, passed = Counter(), [], []
    for depth, (record, key, place) in enumerate((*trail.steps, (trail.part, None, 0))):
        wanted = [*_to_pass(record, key, lots), *_to_meet(record, key, trail)]
        wanted += _to_matter(record) if key is None else ()
        if any(isinstance(one.record, effects.Another) for one in trail.steps[:depth]):
            wanted = [Wish("others", tuple(wanted)), *wanted]
        for wish in wanted:
            is_count = wish.clause == "count"
            wishes.append(wish._replace(lead=moved[wish.value[0]]) if is_count else wish)
        earlier = getattr(record, key) if key else None
        for effect in earlier[:place] if isinstance(earlier, tuple) else ():
            if isinstance(effect, effects.Advance):
                moved[effect.advance] += effect.by
            passed.append(effect)
    if (lot := lots.random()) < 0.4:
        for effect in reversed(passed):
            wishes += _in_passing(effect, lot < 0.2, wishes, lots) if lots.random() < 0.7 else ()
    return wishes


def _in_passing(effect, taken, wishes, lots):
    """An earlier branch may undo what was wished, or be what counts it up, so some are steered."""
    wanted = []
    if isinstance(effect, Branch) and (not taken or any(walk(effect.then, effects.Advance))):
        denials = {wish._replace(granted=not wish.granted, lead=0) for wish in _plain(wishes)}
        draws = (list(wishes_of(effect.when, taken, lots)) for _ in range(8))
        wanted += next((one for one in draws if denials.isdisjoint(_plain(one))), ())
    for inner in effect.everyone if isinstance(effect, effects.Everyone) else ():
        wanted += _in_passing(inner, taken, wishes, lots)
        if not taken:
            wanted.append(Wish("others", _in_passing(inner, taken, [Wish("at", "land")], lots)))
    return wanted


def _plain(wishes):
    return [wish for wish in wishes if wish.clause not in ("has", "others", "figure_at")]


def _to_pass(record, key, lots):
    """The record's own conditions and price."""
    if isinstance(record, Branch):
        if key:
            yield from wishes_of(record.when, key == "then", lots)
    elif isinstance(record, Task) and key not in ("setup", None):
        yield Wish("task", record.id)
    elif isinstance(record, Chapter) or (isinstance(record, Building) and key in LASTING):
        pass  # its `when` held at an earlier homecoming
    else:
        for when in (getattr(record, "when", None), getattr(record, "needs", None)):
            yield from wishes_of(when, True, lots) if when else ()
    if isinstance(cost := getattr(record, "cost", None), Cost):
        price = {one: getattr(cost, one) for one in Resource}
        yield Wish("has", Supplies(**price, any=cost.any + cost.value))
        if cost.damage:
            yield Wish("vehicle", "wreck", granted=False)
        if cost.gear:
            yield Wish("knight", "armed")


def _to_meet(record, key, trail):
    """What brings the rules to the record at all."""
    match record:
        case ForEach():
            yield TALLIES[record.for_each]
        case effects.Per():
            yield Wish("count", (record.per, 1))
        case Finale():
            yield Wish("finale", record.id)
        case Station():
            yield Wish("in_action", record.id)
        case Blow():
            yield Wish("landing", (record.id, key == "guarded"))
        case Bonus(bonus=Stat.HELP) | Trigger(on=Moment.HELPED):
            yield from (Wish("helper", True), Wish("knights", 2), Wish("rivals", True, False))
        case Bonus(bonus=Stat.MOUNTS):
            yield Wish("fittings", 1)
        case effects.Another():
            yield Wish("knights", 2)
        case Section():
            yield Wish("terrain", Terrain(trail.steps[0].key))
        case ThreatToken():
            yield Wish("during", Occasion.FIGHT, key == "red")
        case DehydrationCard():
            yield Wish("has", Supplies(water=1), granted=False)
        case Enemy() if key == "defeated":
            yield Wish("knight", "armed")
        case Enemy() if key == "stages":
            yield Wish("knight", "armed")
        case Task() if key in ("setup", None):
            yield Wish("task", record.id, granted=False)
        case Adventure() if key == "on_encounter":
            yield Wish("option", "encounters:own")
        case SetupOption():
            place = next(step.place for step in trail.steps if step.record is record)
            yield Wish("option", f"{record.id}:{record.values[place].id}")
    if isinstance(record, Ability):
        if topic(record) is Moment.RAN or topic(record) is Stat.RUN_COST:
            yield Wish("tactic", Tactic.RUN)
        for occasion, topics in OCCASIONS.items():
            if any(one is topic(record) for one in topics):
                yield Wish("during", occasion)


def _to_matter(part):
    """What an effect needs, to make a difference."""
    match part:
        case Counted(verb=verb) if verb in REMEDIES:
            yield REMEDIES[verb]
        case Word(bare=Bare.WITHDRAW):
            yield Wish("during", Occasion.FINALE)
        case plots.Restore():
            yield Wish("disabled", part.restore)
        case plots.Disable():
            yield Wish("in_action", part.disable)
        case effects.Advance(at=str(figure)):
            yield Wish("figure_at", (figure, (Wish("count", (part.advance, int(part.by < 0))),)))
        case effects.Remember():
            yield Wish("deed", part.remember, granted=False)
        case effects.Forget():
            yield Wish("deed", part.forget)
        case effects.Advance() if part.by < 0:
            yield Wish("count", (part.advance, 1))
        case effects.LoseSpecial():
            yield Wish("special", part.lose_special)
        case plots.Complete(complete=task) | plots.DropTask(drop_task=task):
            yield Wish("task", task)
        case plots.RemoveFigure(remove_figure=figure) | plots.MoveFigure(move_figure=figure):
            yield Wish("figure_at", (figure, ()))
        case effects.PlaceMarker():
            yield from _at(part.at, Wish("marker", part.place_marker, granted=False))
        case effects.RemoveMarker():
            yield from _at(part.at, Wish("marker", part.remove_marker))
        case plots.BlockRoute():
            yield from _at(part.at, Wish("at", "port"))
        case plots.UnblockRoute():
            yield from _at(part.at, Wish("blocked_by", part.unblock_route))
    if isinstance(part, plots.PutFigure | plots.MoveFigure | plots.GoTo):
        for when in filter(None, [getattr(part, key, None) for key in ("on", "towards", "go_to")]):
            yield from (Wish("figure_at", (figure, ())) for figure in when.figure[:1])


def _at(figure, wish):
    yield Wish("figure_at", (figure, (wish,))) if figure else wish


def wishes_of(when, granted, lots):
    """To hold, a condition needs an entry of each clause; to fail, one clause with none."""
    for clause, value in when.clauses if granted else [lots.choice(when.clauses)]:
        if isinstance(value, dict):
            entries = list(value.items())
            entries = entries if granted else [lots.choice(entries)]
        else:
            entries = value if isinstance(value, tuple) else [value]
            entries = [lots.choice(entries)] if granted else entries
        for entry in entries:
            yield from _wishes_for(clause, entry, granted, lots)


def _wishes_for(clause, entry, granted, lots):
    match clause:
        case "either" | "unless":
            yield from wishes_of(entry, granted == (clause == "either"), lots)
        case "anyone" | "everyone":
            inner = tuple(wishes_of(entry, granted, lots))
            if granted == (clause == "everyone"):
                yield from (*inner, Wish("others", inner))
            elif lots.random() < 0.7:
                yield from inner
            else:
                yield from (Wish("knights", 2), Wish("others", inner))
        case "figure_at" if granted or (entry[1].at != ("land",) and lots.random() < 0.7):
            inner = tuple(wishes_of(entry[1], granted, lots))
            yield Wish(clause, (entry[0], inner))
            yield from (wish for wish in inner if wish.clause == "knights")
        case "holds" | "reached" | "at_least":
            least = {"holds": (entry, 1), "reached": (entry, GOAL)}.get(clause, entry)
            yield Wish("count", least, granted)
        case "past":
            yield Wish("count", (entry[0], f"{entry[1]}%"), granted)
        case "company" | "close" if granted:
            yield from (Wish(clause, entry), Wish("knights", 2))
        case "trails" if granted:
            yield from (Wish(clause, entry), Wish("knights", 2))
        case _:
            yield Wish(clause, entry, granted)
