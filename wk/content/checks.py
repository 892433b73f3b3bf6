"""Checks on content that its types alone can't make."""

import re
from collections.abc import Collection, Iterable, Iterator

from wk.content import adventure_checks, campaign_checks, finale_checks
from wk.content.faults import Fault, unknown
from wk.content.reader import Reader, Reference
from wk.model import adventures, campaigns, cards, effects, plots, stories
from wk.model.board import Route
from wk.model.box import KINDS, Box, Numbers
from wk.model.cast import FIGURES
from wk.model.conditions import When
from wk.model.keywords import Moment, Perk, Stat
from wk.model.scenery import BACKDROPS, MOST_FIGURES, SKIES
from wk.model.state import CUTTER, PASSAGE
from wk.model.terms import BOTCH, Colour, Pile, Skill, Slot, Terrain
from wk.model.walk import walk

SEA_DIE_FACES = 8
PEEKABLE = (Pile.SEA, Pile.LOWLANDS, Pile.HIGHLANDS, Pile.EXPLORATION)


def unknown_ids(
    box: Box, references: Iterable[Reference], icons: Collection[str] | None
) -> Iterator[Fault]:
    known: dict[str, Collection[str] | None] = {kind: box.shelf(kind) for kind in KINDS}
    known |= {"space": {*box.land.hexes, *box.destinations}, "icon": icons}
    known |= {"ship": {*box.ships, CUTTER, PASSAGE}, "option": adventure_checks.option_ids(box)}
    known |= {"upgrade": box.upgrades, **finale_checks.parts(box)}
    for kind, name, where in references:
        names = known[kind]
        if names is not None and name not in names:
            yield Fault(where, unknown(kind, name, names))


def unplayable(box: Box, records: Iterable[object], reader: Reader) -> Iterator[Fault]:
    for record in records:
        for part in walk(record, object):
            for cause in (
                *_causes(box, part),
                *_scene_causes(getattr(part, "scene", ())),
                *adventure_checks.causes(box, part),
                *finale_checks.causes(box, part),
                *campaign_checks.causes(box, part),
            ):
                yield Fault(reader.where(part), cause)


def _causes(box: Box, part: object) -> Iterator[str]:
    match part:
        case effects.Choose(rival=True, party=True):
            yield "a choice is made by a 'rival' or by the 'party', not both"
        case effects.Choose(choose=choices):
            if len({choice.id for choice in choices}) < max(2, len(choices)):
                yield "a choice needs two or more options, each with an id of its own"
            elif choices[-1].when or choices[-1].cost:
                yield "the last option must have no 'when' or 'cost', so that one is always open"
        case plots.Hear(hear=name) if box.encounters[name].quest:
            yield f"'{name}' is part of a quest, and goes on the map when its 'when' holds"
        case plots.Hear(hear=name) if not box.encounters[name].rumour:
            yield f"only an encounter with a 'rumour' can be heard, and '{name}' has none"
        case effects.Choice(cost=cost) if cost and cost.this:
            yield "only an ability's cost can have 'this'; an option has no card to give up"
        case effects.RollValue(roll=outcomes):
            limits = [outcome.up_to for outcome in outcomes]
            if limits != sorted(set(limits) - {0}) or limits[-1:] != [SEA_DIE_FACES]:
                yield "the outcomes of a roll must rise to 'up-to: 8'"
        case effects.SkillTest(difficulty=difficulty) if not 1 <= difficulty <= 4:
            yield "a test's difficulty is from 1 to 4"
        case effects.Enemy(health=0):
            yield "an enemy's health is at least 1"
        case effects.Enemy(stages=stages, health=health) if stages:
            wounds = [0, *(stage.wounds for stage in stages), health]
            if wounds != sorted(set(wounds)):
                yield "the 'wounds' of the stages must rise, from 1 to less than the enemy's health"
            elif not part.boss and part.exchanges < 2:
                yield "only a boss, or an enemy with 2 or more 'exchanges', lasts to change stage"
        case effects.Fight(fight=enemy) if enemy.boss:
            yield "a boss needs a card of its own, to keep its wounds on"
        case effects.Peek(peek=pile) if pile not in PEEKABLE:
            yield f"only these decks can be peeked at: {', '.join(PEEKABLE)}"
        case effects.Grant(perk=Perk.AQUATIC, when=when) if when:
            yield "the perk 'aquatic' takes no 'when'; give Aquatic tokens instead"
        case effects.Bonus(bonus=Stat.DURABILITY, when=when) if when:
            yield "a bonus to durability takes no 'when'"
        case Route(ends=ends) if len(set(ends)) != 2 or len(ends) != 2:
            yield "a route has two different ends"
        case Numbers():
            yield from _number_causes(part)
        case stories.Story():
            yield from _story_causes(box, part)
        case cards.Card():
            yield from _card_causes(box, part)


def _scene_causes(parts: Collection[str]) -> Iterator[str]:
    for kind, names, most in (
        ("1 backdrop", BACKDROPS, 1),
        ("1 sky", SKIES, 1),
        (f"{MOST_FIGURES} figures", FIGURES, MOST_FIGURES),
    ):
        if len(named := [part for part in parts if part in names]) > most:
            yield f"a scene has at most {kind}, and this one names {', '.join(named)}"


def _number_causes(numbers: Numbers) -> Iterator[str]:
    if not all(map(numbers.dice.get, Colour)):
        yield f"'dice' gives the faces of every colour: {', '.join(Colour)}"
    for face in {face for faces in numbers.dice.values() for face in faces}:
        if not re.fullmatch(f"[0-9]|{BOTCH}", face):
            yield f"a die's face is a digit or '{BOTCH}', not '{face}'"
    if len(numbers.sea_die) != SEA_DIE_FACES:
        yield f"the sea die has {SEA_DIE_FACES} faces"
    if not all(map(numbers.entry_costs.get, Terrain)):
        yield f"'entry-costs' gives at least 1 for every terrain: {', '.join(Terrain)}"
    if not numbers.repairs_per_value:
        yield "'repairs-per-value' is at least 1"


def _story_causes(box: Box, story: stories.Story) -> Iterator[str]:
    openings: set[str] = {adventure.opening for adventure in box.adventures.values()}
    openings |= campaign_checks.stories_of(box)
    if story.id not in openings and all(isinstance(step, effects.Say) for step in story.do):
        yield f"the story '{story.id}' leads nowhere: give it something to 'do'"
    if story.id in _stories_reached(box, _told_in(story)):
        yield f"the story '{story.id}' leads back to itself"


def _card_causes(box: Box, card: cards.Card) -> Iterator[str]:
    if not card.copies:
        yield "a card has at least 1 copy"
    if isinstance(card, cards.AbilityCard):
        moments = [one.on for one in card.abilities if isinstance(one, effects.Trigger)]
        if max(moments.count(Moment.PAUSE), moments.count(Moment.ROLL)) > 1:
            yield "a card has at most one 'pause' and one 'roll' trigger"
    if isinstance(card, cards.Challenge):
        if [bool(card.enemy), bool(card.event), bool(card.encounter)].count(True) != 1:
            yield "a card is exactly one of 'enemy', 'event' and 'encounter'"
        if not re.fullmatch("[A-Z]?", card.encounter):
            yield f"an encounter is one capital letter, not '{card.encounter}'"
        if card.enemy and card.enemy.boss and card.copies != 1:
            yield "there is one copy of a boss"
    match card:
        case cards.WastelandCard(deck=deck) if deck not in (Pile.LOWLANDS, Pile.HIGHLANDS):
            yield f"a wasteland card's deck is {Pile.LOWLANDS} or {Pile.HIGHLANDS}"
        case cards.KnightSheet(skills=skills) if not all(map(skills.get, Skill)):
            yield f"a knight has dice in every skill: {', '.join(Skill)}"
        case cards.Gear(weapon=weapon, hands=0) if weapon:
            yield "a weapon's slot is 'hand' or 'two-hands'"
        case cards.Gear(slot=Slot.FITTING) if card.armour or card.aquatic or card.starting:
            yield "a fitting has no 'armour', and is never 'aquatic' or 'starting'"
        case cards.PersonalUpgrade():
            yield from _upgrade_causes(box, card)
        case stories.RandomEncounter():
            yield from _encounter_causes(box, card)
        case cards.GeneralUpgrade() if card.id in box.personal_upgrades:
            yield f"a personal upgrade has the id '{card.id}' too"
        case stories.DestinationCard():
            yield from _destination_causes(box, card)


def _upgrade_causes(box: Box, card: cards.PersonalUpgrade) -> Iterator[str]:
    builds = [one.id for one in box.knights[card.knight].builds]
    if card.build and card.build not in builds:
        yield unknown("build", card.build, builds)
    if card.after == str(card.id):
        yield "an upgrade can't come 'after' itself"


def _encounter_causes(box: Box, card: stories.RandomEncounter) -> Iterator[str]:
    if card.rumour and card.landmark:
        yield "an encounter is a 'rumour' or a 'landmark', not both"
    if card.city and (card.rumour or card.landmark):
        yield "someone in a 'city' is neither a 'rumour' nor a 'landmark'"
    cities = [one for one in box.towns if one not in box.destinations or box.destinations[one].city]
    if card.city and card.city not in cities:
        yield unknown("city", card.city, cities)
    if card.sequel and not card.rumour:
        yield "only a rumour can be a 'sequel'"
    if card.quest and (card.landmark or card.sequel or card.city):
        yield "a scene of a 'quest' has no 'landmark', 'city' or 'sequel': its 'when' places it"
    if card.landmark in box.towns:
        yield "a landmark stands on a hex of Australia, outside the cities"


def _destination_causes(box: Box, card: stories.DestinationCard) -> Iterator[str]:
    if len({choice.id for choice in card.choices}) != 3 or len(card.choices) != 3:
        yield "a destination card has three choices, each with an id of its own"
    if card.destination not in box.destinations:
        yield unknown("destination", card.destination, box.destinations)
    elif not (card.terrain or box.destinations[card.destination].terrain):
        yield f"a card of '{card.destination}' must give its terrain"


def unreached(box: Box, reader: Reader) -> Iterator[Fault]:
    """A fault for each story, special card, piece, deed or ending that no game could meet.

    A deed must also be answered, by a condition or by its own afterword.
    """
    cards_in_play = [box.shelf(kind) for kind in KINDS if kind != "story"]
    reached = _stories_reached(box, _told_in(cards_in_play))
    live = [cards_in_play, [box.stories[story] for story in reached]]
    placed: set[str] = {e.place_marker for e in walk(live, effects.PlaceMarker)}
    placed |= {e.block_route for e in walk(live, plots.BlockRoute)}
    dealt = {e.deal for e in walk(live, plots.Deal)}
    figures = {e.put_figure for e in walk(live, plots.PutFigure)}
    heard: set[str] = {e.hear for e in walk(live, plots.Hear)}
    heard |= {one.id for one in box.encounters.values() if not one.sequel}
    given: dict[str, tuple[str, Collection[str]]] = {
        "story": ("nothing leads to", reached),
        "special": ("nothing gives", {e.take_special for e in walk(live, effects.TakeSpecial)}),
        "marker": ("nothing places", placed),
        "figure": ("nothing puts on the board", figures),
        "task": ("nothing deals", [task.id for task in box.tasks.values() if task.pile in dealt]),
        "finale": ("nothing enters", {e.enter for e in walk(live, plots.Enter)}),
        "encounter": ("nothing tells of", heard),
        "ending": ("nothing leads to", adventure_checks.endings_reached(box, live)),
        "deed": ("nothing remembers", {e.remember for e in walk(live, effects.Remember)}),
        "cause": ("nothing names", {e.because or "" for e in walk(live, effects.Advance)}),
    }
    # What only older games hold is named by the revision that deals with it.
    revised = set(walk([one.revisions for one in box.adventures.values()], str))
    for kind, more in campaign_checks.given(box).items():
        given[kind] = given[kind][0], {*given[kind][1], *more}
    for kind, (cause, met) in given.items():
        for name, record in box.shelf(kind).items():
            if name not in met and name not in revised:
                yield Fault(reader.where(record), f"{cause} the {kind} '{name}'")
    asked = {deed for when in walk(live, When) for deed in when.deed}
    for name, deed in box.deeds.items():
        if name in given["deed"][1] and not (name in asked or name in revised or deed.afterword):
            yield Fault(reader.where(deed), f"nothing asks about the deed '{name}'")


def _told_in(records: object) -> Iterator[str]:
    for part in walk(records, object):
        match part:
            case effects.Tell() | stories.DestinationChoice():
                yield part.story
            case stories.DestinationCard():
                yield part.glance
            case campaigns.Chapter():
                yield from (part.prologue, part.won, part.lost)
            case adventures.Adventure():
                yield part.opening
                yield from part.encounters.values()


def _stories_reached(box: Box, first: Iterable[str]) -> set[str]:
    reached: set[str] = set()
    waiting = list(first)
    while waiting:
        story = waiting.pop()
        if story not in reached:
            reached.add(story)
            waiting += _told_in(box.stories[story])
    return reached
