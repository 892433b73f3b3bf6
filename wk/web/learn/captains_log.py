"""The captain's log: what every game so far has found, and what is still out there."""

from collections.abc import Iterable

from wk.model.adventures import Ending
from wk.model.board import Destination
from wk.model.stories import DestinationCard, RandomEncounter
from wk.text.voice import Voice
from wk.web import dialogs
from wk.web.files import picker
from wk.web.learn.endings import endings_of, is_contested
from wk.web.learn.finds import DESTINATION_CARD, LOST, MAX_FILE_BYTES, WON, key_of
from wk.web.parts.controls import button
from wk.web.parts.icons import ICONS, drawing, icon, picture
from wk.web.parts.markup import Content, Html, h

FORGETTING, ADDED, REFUSED = "forgetting", "added", "refused"


def frame(voice: Voice, found: set[str], page: str) -> Html:
    """The captain's log. `page` is the key of the open entry, or what was just done to the log."""
    box = voice.box
    cards = box.destination_cards.values()
    endings = {name: endings_of(box, name) for name in box.adventures}
    ending_keys = [key_of("ending", name, one) for name in endings for one in endings[name]]
    scenes = box.encounters.values()
    landmarks, rumours = [*box.landmarks.values()], [one for one in scenes if one.rumour]
    chance = [one for one in scenes if not (one.rumour or one.landmark)]
    tallies = (
        ("explore", voice._("Destination cards"), [_key(card) for card in cards]),
        ("claim", voice._("Stories"), [key for card in cards for key in _stories(card)]),
        ("parley", voice._("Encounters"), [_scene_key(one) for one in chance]),
        ("landmark", voice._("Side trips"), [_scene_key(one) for one in landmarks + rumours]),
        ("goal", voice._("Endings"), ending_keys),
    )
    body = (
        h("div.tallies", [_tally(idea, name, keys, found) for idea, name, keys in tallies]),
        not found
        and h("p", voice._("The pages are blank. Sail somewhere, and they will fill themselves.")),
        h("h3.part", voice._("Destinations")),
        h("div.places", [_place(voice, one, found, page) for one in box.destinations.values()]),
        h("h3.part", voice._("Side trips")),
        h(
            "div.places",
            _side_trips(voice, "landmark", voice._("Landmarks"), landmarks, found, page),
            _side_trips(voice, "rumour", voice._("Rumours"), rumours, found, page),
        ),
        h("h3.part", voice._("Endings")),
        h("div.places", [_adventure(voice, name, endings[name], found, page) for name in endings]),
        _keeping(voice, page, is_blank=not found),
    )
    leaf = h("div.leaf", body, id="leaf-log", tabindex=0, data_landing=True)
    return dialogs.frame(voice, voice._("Captain's log"), leaf, style="book")


def _key(card: DestinationCard) -> str:
    return key_of(DESTINATION_CARD, card.id)


def _scene_key(scene: RandomEncounter) -> str:
    return key_of("encounter", scene.id)


def _stories(card: DestinationCard) -> list[str]:
    return [key_of(DESTINATION_CARD, card.id, choice.id) for choice in card.choices]


def _score(keys: Iterable[str], found: set[str]) -> str:
    keys = list(keys)
    return f"{_count(keys, found)} / {len(keys)}"


def _count(keys: list[str], found: set[str]) -> int:
    return sum(_is_found(key, found) for key in keys)


def _is_found(key: str, found: set[str]) -> bool:
    return not found.isdisjoint((key, key + WON, key + LOST))


def _tally(idea: str, name: str, keys: list[str], found: set[str]) -> Html:
    bar = h("progress", value=_count(keys, found), max=len(keys) or 1, aria_hidden="true")
    return h("p", icon(idea), h("span", name), h("b", _score(keys, found)), bar)


def _section(art: str, name: str, score: str, rows: Content) -> Html:
    return h(
        "section.place", h("h4", picture(art), h("span", name), h("small", score)), h("ul", rows)
    )


def _entry(key: str, page: str, summary: Content, told: Content) -> Html:
    """One thing that was found, which opens to be read again."""
    is_open = key == page
    target = "" if is_open else key
    opener = button("", summary, "learn.log", target, aria_expanded=str(is_open).lower())
    return h("li", opener, is_open and h("div.retold", told), id=f"found-{key}")


def _unfound(text: str) -> Html:
    return h("li.unfound", h("b", "?", aria_hidden="true"), text)


def _place(voice: Voice, place: Destination, found: set[str], page: str) -> Html:
    deck = [
        card for card in voice.box.destination_cards.values() if card.destination == str(place.id)
    ]
    rows = [_card(voice, card, found, page) for card in deck if _key(card) in found]
    if left := len(deck) - len(rows):
        rows.append(
            _unfound(voice.ngettext("{n} card still to find", "{n} cards still to find", left))
        )
    return _section(place.icon, voice.text(place.name), _score(map(_key, deck), found), rows)


def _card(voice: Voice, card: DestinationCard, found: set[str], page: str) -> Html:
    stories = voice.box.stories
    told: list[Content] = [h("p.passage", voice.text(card.description))]
    for choice, key in zip(card.choices, _stories(card), strict=True):
        passage = h("p.passage", voice.text(stories[choice.story].text))
        unmet = h("p.unmet", voice._("You haven't met this story yet."))
        told += [h("h5", voice.text(choice.label)), passage if key in found else unmet]
    score = f"{voice._('Stories')}: {_score(_stories(card), found)}"
    dots = [h("i.read" if key in found else "i") for key in _stories(card)]
    name = h("span", voice.text(card.name))
    summary = picture(card.icon), name, drawing("span.seals", dots, score)
    return _entry(_key(card), page, summary, told)


def _side_trips(
    voice: Voice, idea: str, name: str, scenes: list[RandomEncounter], found: set[str], page: str
) -> Html:
    rows = [
        _entry(
            _scene_key(one),
            page,
            (picture(one.icon), h("span", voice.text(one.name))),
            h("p.passage", voice.text(one.text)),
        )
        for one in scenes
        if _scene_key(one) in found
    ]
    if left := len(scenes) - len(rows):
        rows.append(
            _unfound(voice.ngettext("{n} story still to find", "{n} stories still to find", left))
        )
    return _section(ICONS[idea], name, _score(map(_scene_key, scenes), found), rows)


def _adventure(voice: Voice, name: str, endings: list[str], found: set[str], page: str) -> Html:
    keys = {key_of("ending", name, one): voice.box.endings[one] for one in endings}
    rows = [
        _ending(voice, name, ending, found, page)
        for key, ending in keys.items()
        if _is_found(key, found)
    ]
    left = [ending.won for key, ending in keys.items() if not _is_found(key, found)]
    if n := left.count(True):
        rows.append(
            _unfound(voice.ngettext("{n} victory still to find", "{n} victories still to find", n))
        )
    if n := left.count(False):
        rows.append(
            _unfound(voice.ngettext("{n} defeat still to find", "{n} defeats still to find", n))
        )
    adventure = voice.box.adventures[name]
    return _section(adventure.icon, voice.text(adventure.name), _score(keys, found), rows)


def _ending(voice: Voice, name: str, ending: Ending, found: set[str], page: str) -> Html:
    """One ending, labelled with the best result that it is known to have brought."""
    key = key_of("ending", name, ending.id)
    idea, result = "eliminated", voice._("Defeat")
    if key + WON in found:
        idea, result = "goal", voice._("Victory")
    elif key in found and is_contested(voice.box, name, ending.id):
        idea, result = "fight", voice._("One winner")
    elif key in found and ending.won:
        idea, result = "goal", voice._("Victory")
    summary = icon(idea), h("span", voice.text(ending.name)), h("small", result)
    return _entry(key, page, summary, h("p.passage", voice.text(ending.text)))


def _keeping(voice: Voice, page: str, *, is_blank: bool) -> Html:
    told = voice._("The log is kept in this browser. A file carries it to another.")
    if page == ADDED:
        told = voice._("What that log had found is now in this one too.")
    elif page == REFUSED:
        told = voice._(
            "That file isn't a captain's log, or is over {size} kB. Nothing has changed.",
            size=MAX_FILE_BYTES // 1000,
        )
    save = button("option", voice._("Save to a file"), "learn.export")
    add = picker(voice._("Add a saved log"), "learn.import", ".json")
    return h(
        "div.keeping",
        h("p", told, role="status"),
        not is_blank and save,
        add,
        not is_blank and _forgetting(voice, asked=page == FORGETTING),
        id="keeping",
    )


def _forgetting(voice: Voice, *, asked: bool) -> Content:
    """The two steps of erasing the log. The first button stays in place, to cancel."""
    if not asked:
        return button("option", voice._("Start a new log"), "learn.log", FORGETTING)
    return (
        button("option", voice._("Keep the log"), "learn.log"),
        button("option", voice._("Forget it all, for good"), "learn.forget"),
    )
