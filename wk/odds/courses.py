"""Following a rule of many steps through all its luck, without playing a step twice for nothing.

After each step, tables that are equal are merged. So are tables that differ only in a few numbers,
such as wounds. The next step is played once for all of them, with each number in which they differ
left `Unknown`. Only if the step uses that number is it played again for each of its values.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple, NoReturn

from wk.model.state import Item
from wk.odds.effort import Unreckonable
from wk.odds.rehearsal import SCENE_PARTS, Rehearsal
from wk.rules.core.table import Play

Step = Callable[[Rehearsal], Play[None]]
Numbers = tuple[int, ...]


class Course(NamedTuple):
    """One table, standing for all those that differ from it only in their numbers."""

    trial: Rehearsal
    chances: dict[Numbers, Fraction]


class Needed(Unreckonable):
    """A rule has used a number that was left unknown."""


class Unknown:
    """Stands in for a number. Whatever is done with it raises `Needed`."""

    def refuse(self, *_: object) -> NoReturn:
        raise Needed(self)


for _operation in {*dir(int)} - {*dir(object)} | {"__eq__", "__lt__", "__le__", "__gt__", "__ge__"}:
    setattr(Unknown, _operation, Unknown.refuse)


def every_end(
    start: Rehearsal, step: Step, is_over: Callable[[Rehearsal], bool]
) -> Iterator[tuple[Rehearsal, Fraction]]:
    """Each table at which repeating a step can end, and its chance. Read it before the next."""
    courses = [Course(start, {_numbers(start): Fraction(1)})]
    while courses:
        merged: list[tuple[object, Course]] = []
        for trial, chances in courses:
            if is_over(trial):
                for numbers, chance in chances.items():
                    _set_numbers(trial, numbers)
                    yield trial, chance
                continue
            for look, after in _take(step, trial, chances):
                trial.effort.spend(len(merged) + len(after.chances))
                if twin := next((course for seen, course in merged if seen == look), None):
                    for numbers, chance in after.chances.items():
                        twin.chances[numbers] += chance
                else:
                    merged.append((look, after))
        courses = [course for _, course in merged]


def _take(
    step: Step, trial: Rehearsal, chances: dict[Numbers, Fraction]
) -> list[tuple[object, Course]]:
    """The courses that one step leads to, each with its look."""
    given = [each[0] if len({*each}) == 1 else Unknown() for each in zip(*chances, strict=True)]
    places = {id(one): at for at, one in enumerate(given) if isinstance(one, Unknown)}
    _set_numbers(trial, given)
    results = []
    try:
        for after, share in trial.every_way(step):
            left = _numbers(after)
            onward: dict[Numbers, Fraction] = defaultdict(Fraction)
            for numbers, chance in chances.items():
                now = tuple(numbers[places[id(one)]] if id(one) in places else one for one in left)
                onward[now] += chance * share
            results.append((_look(after), Course(after, onward)))
    except Needed as needed:
        if (place := places.get(id(needed.args[0]))) is None:
            raise
        by_value: dict[int, dict[Numbers, Fraction]] = defaultdict(dict)
        for numbers, chance in chances.items():
            by_value[numbers[place]][numbers] = chance
        return [result for part in by_value.values() for result in _take(step, trial, part)]
    return results


def _places(trial: Rehearsal) -> list[tuple[object, str]]:
    """Where the numbers are that luck changes most. The list bears on speed, not on the odds."""
    knight, battle = trial.knight, trial.scene.battle
    wounded = knight, battle, battle and battle.boss
    return [(one, "wounds") for one in wounded if one] + [(one, "broken") for one in knight.gear]


def _numbers(trial: Rehearsal) -> Numbers:
    return tuple(getattr(thing, name) for thing, name in _places(trial))


def _set_numbers(trial: Rehearsal, numbers: Sequence[object]) -> None:
    for (thing, name), number in zip(_places(trial), numbers, strict=True):
        setattr(thing, name, number)


def _look(trial: Rehearsal) -> object:
    """Equal for two tables that differ only in their numbers, which it clears."""
    _set_numbers(trial, [0] * len(_places(trial)))
    gear = trial.knight.gear

    def plain(thing: Any) -> object:
        kind = type(thing)
        if kind in (list, tuple):
            return [plain(part) for part in thing]
        if kind in SCENE_PARTS:
            return [plain(part) for part in vars(thing).values()]
        if kind is Item:
            return gear.index(thing) if thing in gear else thing
        if kind is partial:
            return thing.func, thing.args, thing.keywords
        return thing.refuse() if kind is Unknown else thing

    knights = [vars(one) | {"gear": [*map(vars, one.gear)]} for one in trial.state.knights]
    return trial.cut_short, plain(trial.scene), knights, vars(trial.state) | {"knights": None}
