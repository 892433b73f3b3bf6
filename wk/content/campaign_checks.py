"""Checks on campaigns, which follow every path through their chapters."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from wk.model import effects as fx
from wk.model.adventures import MOST_KNIGHTS, Adventure, Setting
from wk.model.box import Box
from wk.model.campaigns import LONGEST_PATH, MOST_CHAPTERS, Building, Campaign, Chapter, Marking
from wk.model.cards import Marker
from wk.model.conditions import When
from wk.model.walk import walk

MOST_PATHS = 20_000
_AT_HOME = (
    fx.Say | fx.Tell | fx.Choose | fx.Branch | fx.RollValue | fx.Remember | fx.Forget | fx.Advance
)
_WORDS_AT_HOME = "say, story, choose (with no cost), when, roll, remember, forget and advance"


class Progress(NamedTuple):
    """As much of a campaign's course as conditions can ask about, whatever happened in play."""

    last: str
    won: frozenset[str]
    lost: frozenset[str]

    def __str__(self) -> str:
        results = (("won", self.won), ("lost", self.lost))
        return " and ".join(f"{', '.join(sorted(ids))} {word}" for word, ids in results if ids)


def causes(box: Box, part: object) -> Iterator[str]:
    match part:
        case Campaign():
            yield from _campaign_causes(box, part)
        case Chapter():
            yield from _chapter_causes(box, part)
        case Building() if not _suits_a_homecoming(box, part.do):
            yield f"a building's 'do' may use only {_WORDS_AT_HOME}"
        case Marking(marker=marker):
            yield from _mark_causes(box.markers[marker])


def _mark_causes(marker: Marker) -> Iterator[str]:
    if marker.closes_port:
        yield f"'{marker.id}' closes a port, which a later chapter may need, so it can't be a mark"


def _chapter_causes(box: Box, chapter: Chapter) -> Iterator[str]:
    adventure = box.adventures[chapter.adventure]
    values = {f"{one.id}:{value.id}": value for one in adventure.options for value in one.values}
    if adventure.open:
        values |= {f"encounters:{one.id}": one for one in box.numbers.encounter_option.values}
    for name in chapter.options:
        if name not in values:
            yield f"'{adventure.id}' has no option '{name}'"
    given = [one.partition(":")[0] for one in chapter.options]
    if len(set(given)) < len(given):
        yield "a chapter gives each option one value"
    chosen = [values[one] for one in chapter.options if one in values]
    defaults = [one.values[0] for one in adventure.options if one.id not in given and one.values]
    if adventure.competitive or any(one.competitive for one in (*chosen, *defaults)):
        yield f"a chapter is co-operative, and this plays '{adventure.id}' between rivals"
    limits: list[Adventure | Setting] = [adventure, *chosen]
    if any((one.fewest_knights, one.most_knights) != (1, MOST_KNIGHTS) for one in limits):
        yield f"a chapter is for 1 to {MOST_KNIGHTS} knights, and '{adventure.id}' so played isn't"
    for following in chapter.next:
        if box.chapters[following].campaign != chapter.campaign:
            yield f"the next chapter '{following}' belongs to another campaign"
    for story in dict.fromkeys((chapter.won, chapter.lost)):
        if not _suits_a_homecoming(box, box.stories[story].do):
            yield f"the story '{story}' is told at a homecoming, so may use only {_WORDS_AT_HOME}"


def _suits_a_homecoming(box: Box, effects: fx.Effects) -> bool:
    waiting, told = list(effects), set[str]()
    while waiting:
        match one := waiting.pop():
            case fx.Tell(story=story) if story not in told:
                told.add(story)
                waiting += box.stories[story].do
            case fx.Choose():
                if one.rival or any(choice.cost for choice in one.choose):
                    return False
                waiting += [each for choice in one.choose for each in choice.do]
            case fx.RollValue():
                waiting += [each for outcome in one.roll for each in outcome.do]
            case fx.Branch():
                waiting += one.then + one.otherwise
            case _ if not isinstance(one, _AT_HOME):
                return False
    return True


def _campaign_causes(box: Box, campaign: Campaign) -> Iterator[str]:
    if not campaign.endings or campaign.endings[-1].when:
        yield "the last of a campaign's 'endings' must have no 'when', so that it always has one"
    if campaign.fates and campaign.fates[-1].when:
        yield "the last fate must have no 'when', so that every knight has one"
    if campaign.wreck:
        yield from _mark_causes(box.markers[campaign.wreck])
    if campaign.wreck in [one.marker for one in campaign.marks]:
        yield f"'{campaign.wreck}' is the 'wreck', so it can't also be one of the 'marks'"
    for track in map(box.tracks.__getitem__, campaign.tracks):
        if track.held or track.local or track.water:
            yield f"the track '{track.id}' can't last: it is 'held', 'local' or of 'water'"
    for card in (box.specials[one.card] for one in (*campaign.scars, *campaign.keepsakes)):
        if card.adventure or card.campaign not in (None, str(campaign.id)):
            yield f"'{card.id}' is a scar or a keepsake, so it must be in play in every chapter"
    own: list[str] = [one.id for one in box.chapters.values() if one.campaign == str(campaign.id)]
    if campaign.first not in own:
        yield f"the first chapter, '{campaign.first}', belongs to another campaign"
    elif len(own) > MOST_CHAPTERS:
        yield f"a campaign has at most {MOST_CHAPTERS} chapters"
    else:
        yield from _path_causes(box, campaign, own)


def _path_causes(box: Box, campaign: Campaign, own: list[str]) -> Iterator[str]:
    seen: set[Progress] = set()
    waiting = _playing(Progress("", frozenset(), frozenset()), campaign.first)
    endings: set[int] = set()
    while waiting:
        if (path := waiting.pop()) in seen:
            continue
        seen.add(path)
        if len(seen) > MOST_PATHS:
            yield f"there are more than {MOST_PATHS:,} ways through the chapters, too many to check"
            return
        played, following = path.won | path.lost, box.chapters[path.last].next
        if not following:
            endings.update(_endings_after(campaign, path))
            continue
        if len(played) == LONGEST_PATH:
            yield f"a campaign lasts at most {LONGEST_PATH} chapters; this goes on after {path}"
            return
        unplayed = (one for one in following if one in own and one not in played)
        offers = {one: verdict(box.chapters[one].when, path) for one in unplayed}
        if not any(offers.values()):
            yield f"a dead end: no chapter is sure to be open after '{path.last}', with {path}"
            return
        for name in (one for one, is_open in offers.items() if is_open is not False):
            waiting += _playing(path, name)
    reached = {one.last for one in seen}
    yield from (f"nothing leads to the chapter '{one}'" for one in own if one not in reached)
    for nth, one in enumerate(campaign.endings):
        if nth not in endings:
            yield f"the ending '{one.ending}' can never be the first to hold"


def _playing(path: Progress, chapter: str) -> list[Progress]:
    _, won, lost = path
    return [Progress(chapter, won, lost | {chapter}), Progress(chapter, won | {chapter}, lost)]


def _endings_after(campaign: Campaign, path: Progress) -> Iterator[int]:
    for nth, one in enumerate(campaign.endings):
        holds = verdict(one.when, path)
        if holds is not False:
            yield nth
        if holds:
            return


def verdict(when: When | None, path: Progress) -> bool | None:
    """Whether a condition holds after a path, or None if that depends on what happened in play."""
    verdicts = {_of_a_clause(name, wanted, path) for name, wanted in (when.clauses if when else ())}
    return False if False in verdicts else None if None in verdicts else True


def _of_a_clause(name: str, wanted: Any, path: Progress) -> bool | None:
    counts = {"wins": len(path.won), "losses": len(path.lost)}
    counts["chapters"] = sum(counts.values())
    chapters = {"chapter": frozenset([path.last]), "won": path.won, "lost": path.lost}
    if name in counts:
        return bool(counts[name] >= wanted)
    if name in chapters:
        return not chapters[name].isdisjoint(wanted)
    if name == "unless":
        holds = verdict(wanted, path)
        return None if holds is None else not holds
    if name == "either":
        verdicts = {verdict(one, path) for one in wanted}
        return True if True in verdicts else None if None in verdicts else False
    return None


def stories_of(box: Box) -> set[str]:
    """The stories that chapters tell by themselves, which need lead nowhere."""
    told = ((one.prologue, one.won, one.lost) for one in box.chapters.values())
    return {story for three in told for story in three}


def given(box: Box) -> dict[str, set[str]]:
    """By kind, the records that campaigns bring into play without any effect."""
    every = list(box.campaigns.values())
    markers: set[str] = {one.marker for one in walk(every, Marking)}
    return {
        "special": {one.card for each in every for one in (*each.scars, *each.keepsakes)},
        "marker": markers | {one.wreck for one in every if one.wreck},
        "ending": {one.ending for each in every for one in each.endings},
    }
