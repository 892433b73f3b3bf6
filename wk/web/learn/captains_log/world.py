"""The log's parts on the world that every adventure shares: its places, people and marks."""

from collections.abc import Iterator
from functools import partial

from wk.model.stories import Deed, DestinationCard, RandomEncounter
from wk.text.names import card_name, space_name
from wk.text.passages import capitalised
from wk.web.learn.captains_log import hints, rows
from wk.web.learn.captains_log.reading import Reading, scene_key
from wk.web.learn.captains_log.rows import LogSection
from wk.web.learn.finds import DESTINATION_CARD, key_of
from wk.web.parts import cards
from wk.web.parts.icons import ICONS, drawing, icon, picture
from wk.web.parts.markup import Content, Html, h


def destinations(reading: Reading) -> Iterator[LogSection]:
    voice, box = reading.voice, reading.box
    for place in box.destinations.values():
        deck = [one for one in box.destination_cards.values() if one.destination == str(place.id)]
        found = [one for one in deck if key_of(DESTINATION_CARD, one.id) in reading.found]
        listed = [_card(reading, one) for one in found]
        if left := len(deck) - len(found):
            count = voice.ngettext("{n} card still to find", "{n} cards still to find", left)
            listed.append(rows.unfound(count))
        yield LogSection(place.icon, voice.text(place.name), len(found), len(deck), listed)


def _card(reading: Reading, card: DestinationCard) -> Html:
    voice, tales = reading.voice, reading.tales.of_story
    begun = [reading.has_begun(tales[one.story]) for one in card.choices]

    def told() -> Iterator[Content]:
        yield cards.passage(voice.text(card.description))
        yield h("h5", voice._("The Glance")), rows.with_hints(reading, tales[card.glance])
        for choice, is_begun in zip(card.choices, begun, strict=True):
            unmet = h("p.unmet", voice._("You haven't met this story yet."))
            yield h("h5", voice.text(choice.label))
            yield rows.with_hints(reading, tales[choice.story]) if is_begun else unmet

    score = f"{voice._('Stories')}: {sum(begun)} / {len(begun)}"
    seals = drawing("span.seals", [h("i.read" if one else "i") for one in begun], score)
    summary = picture(card.icon), h("span", voice.text(card.name)), seals
    return rows.entry(reading, key_of(DESTINATION_CARD, card.id), summary, told)


def _scenes(
    reading: Reading, art: str, name: str, scenes: list[RandomEncounter], *clues: str
) -> LogSection:
    """Those that were met, and a count of the rest with the clues to them."""
    voice, met = reading.voice, [one for one in scenes if reading.has_met(one)]
    listed = []
    for scene in met:
        tale = reading.tales.of_encounter[scene.id]
        name_of_it = h("span", voice.text(scene.name))
        summary = picture(scene.icon), name_of_it, rows.share_read(reading, [tale])
        told = partial(rows.with_hints, reading, tale)
        listed.append(rows.entry(reading, scene_key(scene), summary, told))
    if left := len(scenes) - len(met):
        count = voice.ngettext("{n} story still to find", "{n} stories still to find", left)
        listed.append(rows.unfound(count, *clues))
    return LogSection(art, name, len(met), len(scenes), listed)


def _unmet(reading: Reading, scenes: list[RandomEncounter]) -> list[RandomEncounter]:
    return [one for one in scenes if not reading.has_met(one)]


def cities(reading: Reading) -> Iterator[LogSection]:
    voice, box = reading.voice, reading.box
    for city in box.towns:
        if people := [one for one in box.encounters.values() if one.city == city]:
            waiting = [
                reading.tales.of_encounter[one.id].lines[0] for one in _unmet(reading, people)
            ]
            is_anyone_in = not all(one.deeds for one in waiting)
            call = voice._("Take a city action here, and pay a call.") * is_anyone_in
            clues = call, *hints.awaited(reading, waiting)
            yield _scenes(reading, ICONS["city"], space_name(voice, city), people, *clues)


def quests(reading: Reading) -> Iterator[LogSection]:
    voice, box = reading.voice, reading.box
    for sheet, scenes in box.quests.items():
        knight = card_name(voice, "knight", sheet)
        clue = voice._("Follow this knight's star on the map.")
        if not reading.has_met(scenes[0]):
            clue = voice._("Play this knight for a few rounds, in any adventure.")
        section = _scenes(reading, box.knights[sheet].icon, knight, scenes, clue)
        ends = _marks(reading, of_quest=sheet)
        reached = [one for one in ends if reading.has_made(one.id)]
        listed = [_mark(reading, one) for one in reached]
        if left := len(ends) - len(reached):
            count = voice.ngettext("{n} ending still to find", "{n} endings still to find", left)
            listed.append(rows.unfound(count))
        yield section._replace(
            found=section.found + len(reached),
            total=section.total + len(ends),
            rows=(section.rows, listed),
        )


def side_trips(reading: Reading) -> Iterator[LogSection]:
    voice, box = reading.voice, reading.box
    landmarks = [*box.landmarks.values()]
    look = hints.look(voice, _unmet(reading, landmarks))
    yield _scenes(reading, ICONS["landmark"], voice._("Landmarks"), landmarks, look)
    rumours = [one for one in box.encounters.values() if one.rumour and not one.quest]
    clues = voice._("Rumours are heard in cities."), hints.look(voice, _unmet(reading, rumours))
    yield _scenes(reading, ICONS["rumour"], voice._("Rumours"), rumours, *clues)


def encounters(reading: Reading) -> Iterator[LogSection]:
    voice, chance = reading.voice, [one for one in reading.box.encounters.values() if one.is_random]
    for art, name, is_at_sea in (
        ("move", voice._("On land"), False),
        ("sea", voice._("At sea"), True),
    ):
        scenes = [one for one in chance if ("sea" in one.when.at) == is_at_sea]
        unmet = _unmet(reading, scenes)
        waiting = [reading.tales.of_encounter[one.id].lines[0] for one in unmet]
        clues = "" if is_at_sea else hints.look(voice, unmet), *hints.awaited(reading, waiting)
        yield _scenes(reading, ICONS[art], name, scenes, *clues)


def marks(reading: Reading) -> Iterator[LogSection]:
    voice, every = reading.voice, _marks(reading)
    made = [one for one in every if reading.has_made(one.id)]
    listed = [_mark(reading, one) for one in made]
    if left := {one.id for one in every if one not in made}:
        count = voice.ngettext("{n} mark still to make", "{n} marks still to make", len(left))
        homes = (one.home for one in reading.tales.all if one.remembers & left)
        listed.append(rows.unfound(count, hints.look(voice, homes)))
    yield LogSection(
        ICONS["trade"], voice._("Debts, friends and feuds"), len(made), len(every), listed
    )


def _marks(reading: Reading, of_quest: str | None = None) -> list[Deed]:
    """The deeds that have an afterword: those of a knight's quest, or all the others."""
    tales = (one for one in reading.tales.all if getattr(one.home, "quest", None) == of_quest)
    left = {deed for tale in tales for deed in tale.remembers}
    return [one for one in reading.box.deeds.values() if one.afterword and one.id in left]


def _mark(reading: Reading, deed: Deed) -> Html:
    voice, (heard, waiting) = reading.voice, hints.answers(reading, deed.id)
    state = voice._("Answered") if heard else voice._("Unanswered") if waiting else ""
    summary = icon("claim"), h("span", capitalised(voice.text(deed.name))), h("small", state)

    def told() -> Iterator[Content]:
        if deed.afterword and reading.has_read(deed.afterword):
            yield cards.passage(voice.text(deed.afterword))
        else:
            yield h("p.unmet", voice._("End a game with this deed, to learn what came of it."))
        if waiting:
            waits = voice._("Somebody has yet to answer it.")
            yield h("p.clue", waits, " ", hints.look(voice, waiting))

    return rows.entry(reading, key_of("deed", deed.id), summary, told)
