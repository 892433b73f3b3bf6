"""Checks on adventures and their pieces."""

from collections import Counter
from collections.abc import Iterator

from wk.content.faults import unknown
from wk.model import plots
from wk.model.adventures import (
    MOST_KNIGHTS,
    Adventure,
    Goal,
    PlotAction,
    Score,
    SetupOption,
    Task,
    Track,
)
from wk.model.box import Box
from wk.model.conditions import When
from wk.model.effects import End
from wk.model.ids import Id
from wk.model.walk import walk


def option_ids(box: Box) -> set[str]:
    """Each value of each set-up option, as "option:value"."""
    options = [box.numbers.encounter_option]
    options += [option for adventure in box.adventures.values() for option in adventure.options]
    return {f"{option.id}:{value.id}" for option in options for value in option.values}


def endings_reached(box: Box, live: object) -> set[str]:
    found: set[str] = {part.end for part in walk(live, End)}
    for adventure in box.adventures.values():
        found |= {adventure.out_of_time, adventure.wiped_out}
        found |= {goal.ending for goal in walk(adventure.goals, Goal)}
    return found


def causes(box: Box, part: object) -> Iterator[str]:
    match part:
        case Adventure():
            yield from _adventure_causes(part)
            yield from _repeated("plot action", [one.id for one in part.actions])
        case Task():
            others: list[Task | Adventure] = [*box.tasks.values(), *box.adventures.values()]
            ids = [one.id for plot in others if plot is not part for one in plot.actions]
            yield from _repeated("plot action", [one.id for one in part.actions], ids)
        case PlotAction(cost=cost) if cost and cost.this:
            yield "only an ability's cost can have 'this'; an action has no card to give up"
        case Track(water=True) if part.held or part.local or part.start:
            yield "a track of water is the party's, and starts empty"
        case SetupOption():
            yield from _repeated("value", [one.id for one in part.values])
        case When(close=gaps) if not all(box.tracks[one].held for one in gaps):
            yield "'close' compares knights, so its track must be 'held'; for a goal, use 'past'"
        case Score() if any(when.winning for when in walk(part, When)):
            yield "a score can't depend on 'winning', which depends on the score"
        case plots.Deal(deal=pile) if pile not in (piles := {t.pile for t in box.tasks.values()}):
            yield unknown("pile of tasks", pile, piles)
        case plots.Launch(launch=ship) if not (ship in box.ships and box.ships[ship].adventure):
            yield f"only a ship with an 'adventure' can be launched, and '{ship}' has none"


def _repeated(what: str, ids: list[Id], elsewhere: list[Id] | None = None) -> Iterator[str]:
    for name, count in Counter(ids).items():
        if count > 1 or name in (elsewhere or ()):
            yield f"the {what} id '{name}' is repeated"


def _adventure_causes(adventure: Adventure) -> Iterator[str]:
    fewest, most = adventure.fewest_knights, adventure.most_knights
    if not 1 <= fewest <= most <= MOST_KNIGHTS:
        yield f"an adventure is for 1 to {MOST_KNIGHTS} knights, the fewest first"
        return
    values = [value for option in adventure.options for value in option.values]
    if not adventure.rounds or 0 in (*adventure.rounds, *(n for one in values for n in one.rounds)):
        yield "an adventure lasts at least 1 round"
    yield from _repeated("option", [one.id for one in adventure.options], [Id("encounters")])
    for option in adventure.options:
        for knights in range(fewest, most + 1):
            if not any(one.fewest_knights <= knights <= one.most_knights for one in option.values):
                yield f"the option '{option.id}' has no value for {knights} knights"
    if (adventure.competitive or any(one.competitive for one in values)) and not adventure.scoring:
        yield "a competitive adventure needs 'scoring'"
    if adventure.encounters if adventure.open else adventure.on_encounter:
        yield "an open adventure has 'on-encounter', and any other has 'encounters'"
    if adventure.fates and adventure.fates[-1].when:
        yield "the last fate must have no 'when', so that every knight has one"
