"""The log's parts on each adventure and campaign: its own stories, and its endings."""

from collections.abc import Iterator

from wk.model.adventures import Adventure, Ending
from wk.model.campaigns import Campaign
from wk.model.cards import Card
from wk.web.learn.captains_log import hints, rows
from wk.web.learn.captains_log.endings import endings_of, is_contested
from wk.web.learn.captains_log.reading import Reading
from wk.web.learn.captains_log.rows import LogSection
from wk.web.learn.captains_log.tales import Tale
from wk.web.learn.finds import WON, key_of
from wk.web.parts import cards
from wk.web.parts.icons import ICONS, icon
from wk.web.parts.markup import Content, Html, h


def _plots(reading: Reading) -> list[Adventure | Campaign]:
    return [*reading.box.campaigns.values(), *reading.box.adventures.values()]


def stories(reading: Reading) -> Iterator[LogSection]:
    """Each plot's passages, and last those of the cards that any game may draw."""
    voice = reading.voice
    for plot in (*_plots(reading), None):
        own = [one for one in reading.tales.all if one.home is plot]
        read, total = reading.count(own)
        listed = [_retold(reading, plot, own)] if read else []
        if left := total - read:
            count = voice.ngettext("{n} passage still to find", "{n} passages still to find", left)
            listed.append(rows.unfound(count, _untried(reading, plot, own) if read else ""))
        if total:
            name = voice.text(plot.name) if plot else voice._("Other cards")
            yield LogSection(plot.icon if plot else ICONS["cards"], name, read, total, listed)


def _untried(reading: Reading, plot: Card | None, own: list[Tale]) -> str:
    voice, tales = reading.voice, reading.tales.of_story
    chapters = [
        one for one in reading.box.chapters.values() if plot and one.campaign == str(plot.id)
    ]
    if n := sum(not reading.has_begun(tales[one.prologue]) for one in chapters):
        return voice.ngettext("{n} chapter is unplayed.", "{n} chapters are unplayed.", n)
    if n := sum(not reading.has_begun(one) for one in own):
        return voice.ngettext("{n} scene has never come up.", "{n} scenes have never come up.", n)
    return voice._("Choose otherwise in the scenes that you know.")


def _retold(reading: Reading, plot: Card | None, own: list[Tale]) -> Html:
    def told() -> Iterator[Content]:
        seen: set[tuple[str, str]] = set()
        # A plot's own record ends with the knights' fates.
        for tale in sorted(reading.in_order(own), key=lambda one: one.record is plot):
            if passages := [*rows.retold(reading, tale, seen)]:
                is_named = isinstance(tale.record, Card) and tale.record is not plot
                name = is_named and h("h5", reading.voice.text(tale.record.name))
                hint = " ".join(hints.within(reading, tale)) if tale.record is not plot else ""
                yield h("div.scene", name, passages, hint and h("p.clue", hint))

    summary = icon("claim"), h("span", reading.voice._("The story so far"))
    return rows.entry(reading, key_of("stories", plot.id if plot else ""), summary, told)


def endings(reading: Reading) -> Iterator[LogSection]:
    voice, box = reading.voice, reading.box
    for plot in _plots(reading):
        every = [box.endings[one] for one in endings_of(box, plot.id)]
        found = [one for one in every if reading.has_found(key_of("ending", plot.id, one.id))]
        listed = [_ending(reading, plot.id, one) for one in found]
        left = [one.won for one in every if one not in found]
        if n := left.count(True):
            count = voice.ngettext("{n} victory still to find", "{n} victories still to find", n)
            listed.append(rows.unfound(count))
        if n := left.count(False):
            count = voice.ngettext("{n} defeat still to find", "{n} defeats still to find", n)
            listed.append(rows.unfound(count))
        yield LogSection(plot.icon, voice.text(plot.name), len(found), len(every), listed)


def _ending(reading: Reading, plot: str, ending: Ending) -> Html:
    """One ending, labelled with the best result that it is known to have brought."""
    voice, found, key = reading.voice, reading.found, key_of("ending", plot, ending.id)
    idea, result = "eliminated", voice._("Defeat")
    if key + WON in found:
        idea, result = "goal", voice._("Victory")
    elif key in found and is_contested(reading.box, plot, ending.id):
        idea, result = "fight", voice._("One winner")
    elif key in found and ending.won:
        idea, result = "goal", voice._("Victory")
    summary = icon(idea), h("span", voice.text(ending.name)), h("small", result)
    return rows.entry(reading, key, summary, lambda: cards.passage(voice.text(ending.text)))
