"""Gathers a finished game's chronicle, in words, for the page and for the picture."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from wk import saves
from wk.game import Game
from wk.model.box import Box
from wk.model.effects import Remember, Tell
from wk.model.state import Knight, State
from wk.rules.adventure import ending, scores
from wk.rules.core.table import Table
from wk.saves import lineage
from wk.saves.causes import BadSave
from wk.saves.history import history_of
from wk.saves.plain import from_plain
from wk.text.passages import sentence
from wk.web.chronicle import sentences
from wk.web.chronicle.turning_points import Happening, TookTheLead, is_whole, turning_points
from wk.web.learn.passages import outline
from wk.web.table.view import View

LEAD_WEIGHT = 90


class TurningPoint(NamedTuple):
    number: int
    moment: Happening
    told: str


class DeedTold(NamedTuple):
    deed: str
    told: str


class Fate(NamedTuple):
    knight: Knight
    told: str
    quest: str
    """How the knight's own story came out, if it began."""
    afterwords: list[DeedTold]


class Chronicle(NamedTuple):
    points: list[TurningPoint]
    fates: list[Fate]
    afterwords: list[DeedTold]
    """Those of the whole party's deeds."""
    is_whole: bool
    """False if the game's earlier history is lost."""


_picked: WeakKeyDictionary[Game, tuple[State, list[Happening], bool]] = WeakKeyDictionary()


def chronicle_of(view: View) -> Chronicle:
    game, voice, state = view.game, view.voice, view.state
    if game not in _picked or _picked[game][0] is not state:
        _picked[game] = state, *_moments(game)
    _, moments, is_known = _picked[game]
    worded = [(one, told) for one in moments if (told := sentences.told(voice, state, one))]
    points = [TurningPoint(number, *one) for number, one in enumerate(worded, 1)]
    fates = [
        Fate(
            knight,
            voice.text(fate) if fate else sentences.last_seen(voice, state, knight),
            *_remembered(view, knight),
        )
        for knight, fate in zip(state.knights, ending.fates(view.table), strict=True)
    ]
    shared = [one.partition("@")[0] for one in state.deeds if one not in _told_before(state)]
    return Chronicle(points, fates, [*_afterwords(view, shared)], is_known)


def _moments(game: Game) -> tuple[list[Happening], bool]:
    journal = saves.whole_journal(game)
    if not is_whole(journal):
        # A link carries few events, but often enough answers to play the rest again.
        journal = saves.whole_journal(game := lineage.with_past(game))
    return turning_points(game.table, journal, _lead(game)), is_whole(journal)


def _lead(game: Game) -> Happening | None:
    """The round since which the winner of a contest has been ahead at every round's end."""
    if not (game.table.variant.competitive and game.winners and game.state.knights[1:]):
        return None
    first, second, *_ = scores.standings(game.table)
    if first.points == second.points:
        return None
    winner, since = game.winners[0], game.state
    with suppress(BadSave, LookupError):
        for position, frame in history_of(game).positions():
            began = [one for one in frame.events if one.kind == "round"] if frame else []
            if not began:
                continue
            before = from_plain(position, State, ())
            first, second, *_ = scores.standings(Table(game.box, before))
            if first.knight.seat != winner or first.points == second.points:
                where = since.knights[winner].trail[-1:]
                return Happening(TookTheLead(seat=winner), before.round, where, weight=LEAD_WEIGHT)
            since = before
    return None


def _remembered(view: View, knight: Knight) -> tuple[str, list[DeedTold]]:
    """The outcome of the knight's quest, and the afterwords of their other deeds."""
    deeds = [one for one in knight.deeds if one not in _told_before(view.state, knight)]
    marks = _quest_deeds(view.box, knight.sheet)
    of_the_quest = [one for one in deeds if one in marks]
    quest = [one.told for one in _afterwords(view, of_the_quest)][-1:]
    if of_the_quest and not quest:
        quest = [view.voice._("It has begun, and its end is still to be found.")]
    return "".join(quest), [*_afterwords(view, [one for one in deeds if one not in of_the_quest])]


@lru_cache(maxsize=8)
def _quest_deeds(box: Box, sheet: str) -> set[str]:
    """What the scenes of a knight's quest remember, with the stories that they lead to."""
    found: set[str] = set()
    waiting: list[object] = [*box.quests.get(sheet, ())]
    untold = dict(box.stories)
    while waiting:
        for part, _ in outline(waiting.pop()):
            if isinstance(part, Remember):
                found.add(part.remember)
            elif isinstance(part, Tell) and part.story in untold:
                waiting.append(untold.pop(part.story))
    return found


def _told_before(state: State, knight: Knight | None = None) -> tuple[str, ...]:
    """The deeds that earlier chapters have told of. A campaign's last chronicle tells all again."""
    before = state.setup.legacy
    if before is None or (state.legacy and state.legacy.ending):
        return ()
    if knight is None:
        return before.deeds
    return veteran.deeds if (veteran := before.veteran(knight.sheet)) else ()


def _afterwords(view: View, deeds: list[str]) -> Iterator[DeedTold]:
    for name in dict.fromkeys(deeds):
        if (deed := view.box.deeds.get(name)) and deed.afterword:
            yield DeedTold(sentence(view.voice.text(deed.name)), view.voice.text(deed.afterword))
