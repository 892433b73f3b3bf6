"""Following a rule of many steps, such as a fight, through all of its luck.

After each step, tables that are equal are merged. So are tables that differ only in a few numbers,
such as wounds. The next step is played once for all of them, with each number in which they differ
left `Unknown`. Only if the step uses that number is it played again for each of its values.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from wk.odds.rehearsal import Mark, Rehearsal
from wk.odds.snapshot import Needed, Unknown
from wk.rules.core.table import Play

Step = Callable[[], Play[None]]
Numbers = tuple[int, ...]
"""The numbers of one table, in the order of `_places`."""


class Course(NamedTuple):
    """One table, standing for all those that differ from it only in their numbers."""

    mark: Mark
    chances: dict[Numbers, Fraction]


def every_end(trial: Rehearsal, step: Step, is_over: Callable[[], bool]) -> Iterator[Fraction]:
    """Repeat a step until it is over. Yield the chance of each end, with the table left there."""
    courses = [Course(trial.mark(), {_numbers(trial): Fraction(1)})]
    while courses:
        onward: list[Course] = []
        for course in courses:
            trial.go_to(course.mark)
            if is_over():
                for numbers, chance in course.chances.items():
                    _set_numbers(trial, numbers)
                    yield chance
            else:
                _take(trial, step, course, onward)
        courses = [course for course in onward if course.chances]


def _take(trial: Rehearsal, step: Step, course: Course, onward: list[Course]) -> None:
    """Play one step of a course, and add its results to the onward courses."""
    columns = enumerate(zip(*course.chances, strict=True))
    given = [values[0] if len({*values}) == 1 else Unknown(place) for place, values in columns]

    def rule() -> Play[None]:
        _set_numbers(trial, given)
        return step()

    try:
        ways = [
            (share, _numbers(trial), _join(trial, onward))
            for share in trial.every_way(course.mark, rule)
        ]
    except Needed as needed:
        [at] = needed.args
        for value in dict.fromkeys(numbers[at] for numbers in course.chances):
            part = {one: chance for one, chance in course.chances.items() if one[at] == value}
            _take(trial, step, Course(course.mark, part), onward)
        return
    trial.effort.spend(len(ways) * len(course.chances))
    for share, left, (_, chances) in ways:
        for numbers, chance in course.chances.items():
            now = tuple(numbers[one.place] if isinstance(one, Unknown) else one for one in left)
            chances[now] = chances[now] + chance * share if now in chances else chance * share


def _join(trial: Rehearsal, courses: list[Course]) -> Course:
    """Find the course that the table belongs to, or add a new one. This clears its numbers."""
    _set_numbers(trial, [0] * len(_places(trial)))
    trial.effort.spend(len(courses))
    for course in courses:
        if trial.is_at(course.mark):
            return course
    courses.append(Course(trial.mark(), {}))
    return courses[-1]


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
