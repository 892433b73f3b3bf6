"""Where to look for what the log lacks. A hint names no scene and quotes no passage."""

from collections import Counter
from collections.abc import Iterable, Iterator

from wk.model.cards import Card
from wk.model.effects import Choose
from wk.model.stories import DestinationCard, RandomEncounter
from wk.text import settings
from wk.text.forms import at_space
from wk.text.names import card_name, term
from wk.text.predicates import quotation
from wk.text.voice import Voice
from wk.web.learn.captains_log.reading import Reading
from wk.web.learn.captains_log.tales import Tale, Telling

MOST_NAMED = 3


def where(voice: Voice, home: Card | None) -> str:
    """Where a tale is found, as in "in Tasmania" or "at sea"."""
    match home:
        case DestinationCard():
            return at_space(voice, home.destination)
        case RandomEncounter():
            return _where_it_is_met(voice, home)
        case Card():
            return voice._("in the adventure {name}", name=quotation(voice, home.name))
    return voice._("on the road")


def _where_it_is_met(voice: Voice, scene: RandomEncounter) -> str:
    box = voice.box
    if plot := box.campaigns.get(scene.campaign or "") or box.adventures.get(scene.adventure or ""):
        return where(voice, plot)
    if scene.city:
        return at_space(voice, scene.city)
    if scene.quest:
        return voice._("in a quest ({knight})", knight=card_name(voice, "knight", scene.quest))
    if scene.landmark in box.land.hexes:
        terrain = term(voice, box.land.hexes[scene.landmark].terrain)
        return voice._("at {hex}", hex=f"{terrain} {scene.landmark.upper()}")
    if scene.sequel:
        return voice._("by following up another story")
    for clause in ("space", "terrain", "at"):
        if places := getattr(scene.when, clause):
            return settings.alternatives(voice, clause, places[:1])[0]
    return voice._("on the road")


def _likeliest(voice: Voice, homes: Iterable[Card | None]) -> str:
    places = Counter(where(voice, home) for home in homes)
    return voice.join_or(place for place, _ in places.most_common(MOST_NAMED))


def look(voice: Voice, homes: Iterable[Card | None]) -> str:
    places = _likeliest(voice, homes)
    return places and voice._("Look {where}.", where=places)


def within(reading: Reading, tale: Tale) -> Iterator[str]:
    """What a tale that has been begun still holds, and how to come by it."""
    voice, unread = reading.voice, reading.unread(tale)
    if not unread:
        return
    yield still_to_read(voice, len(unread))
    # Only an option that the player has surely seen is named.
    offered = [
        choice
        for story in dict.fromkeys(one.text.record for one in tale.lines)
        if (told := tale.record if story == tale.record.id else reading.box.stories[story])
        if reading.has_read(getattr(told, "text", None) or tale.lines[0].text)
        for effect in getattr(told, "do", ())
        if isinstance(effect, Choose)
        for choice in effect.choose
        if not choice.secret and any(choice in one.choices for one in unread)
    ]
    if labels := [quotation(voice, one.label) for one in offered[:MOST_NAMED]]:
        yield voice._("Try {options}.", options=voice.join_or(labels))
    yield from awaited(reading, unread, tale.home)


def still_to_read(voice: Voice, n: int) -> str:
    return voice.ngettext("{n} passage is still unread.", "{n} passages are still unread.", n)


def awaited(reading: Reading, unread: list[Telling], home: Card | None = None) -> Iterator[str]:
    """The marks from elsewhere that these passages answer. Only one that was made is named."""
    voice, box = reading.voice, reading.box
    asked = {deed for one in unread for deed in one.deeds if box.deeds[deed].afterword}
    sources = [one for one in reading.tales.all if one.home is not home and one.remembers & asked]
    marks = sorted({deed for one in sources for deed in one.remembers & asked})
    if made := [one for one in marks if reading.has_made(one)]:
        yield voice._("Come back in a game where {deed}.", deed=card_name(voice, "deed", made[0]))
    elif sources:
        places = _likeliest(voice, (one.home for one in sources))
        yield voice._("Somebody here would remember a deed done {where}.", where=places)


def answers(reading: Reading, deed: str) -> tuple[int, list[Card | None]]:
    """In how many other places a mark has been answered, and the homes of the answers to come."""
    sources = [one.home for one in reading.tales.all if deed in one.remembers]
    heard, waiting = 0, []
    for tale in reading.tales.all:
        lines = [one for one in tale.lines if deed in one.deeds]
        if lines and not any(tale.home is one for one in sources):
            if any(reading.has_read(one.text) for one in lines):
                heard += 1
            else:
                waiting.append(tale.home)
    return heard, waiting
