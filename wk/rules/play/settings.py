"""Which settings a game can be started with (L1, M3-M6)."""

from dataclasses import dataclass
from functools import lru_cache

from wk.model.adventures import Adventure, EncounterUse, Setting, SetupOption, by_knights
from wk.model.box import Box
from wk.model.legacy import Legacy
from wk.model.state import Setup
from wk.rules.campaign import fitness

MAX_SEED = 2**53 - 1
MAX_NAME = 40


class InvalidSetup(ValueError):
    """A game can't be started with these settings."""


@dataclass(frozen=True, slots=True)
class Variant:
    """An adventure as its options make it."""

    rounds: int
    minutes: int
    start: str
    competitive: bool
    chosen: dict[str, Setting]
    """By `option:value`, with the default of each option that wasn't set."""
    starts: dict[str, int]
    goals: dict[str, int]
    """Each track's goal, for this many knights."""


def options_of(box: Box, adventure: Adventure) -> tuple[SetupOption, ...]:
    """The adventure's options. An open one adds the choice of what encounter cards do (M6)."""
    if not adventure.open:
        return adventure.options
    shared = box.numbers.encounter_option
    uses = [
        one for one in shared.values if adventure.on_encounter or str(one.id) != EncounterUse.OWN
    ]
    return (*adventure.options, SetupOption(shared.id, shared.name, tuple(uses)))


def suits(setting: Setting, knights: int) -> bool:
    return setting.fewest_knights <= knights <= setting.most_knights


@lru_cache(maxsize=64)
def variant(box: Box, setup: Setup) -> Variant:
    adventure, knights = box.adventures[setup.adventure], len(setup.players)
    chosen = {}
    for option in options_of(box, adventure):
        values = {f"{option.id}:{one.id}": one for one in option.values if suits(one, knights)}
        name = next(one for one in (*setup.options, *values) if one in values)
        chosen[name] = values[name]
    settings = chosen.values()
    return Variant(
        by_knights(next((one.rounds for one in settings if one.rounds), adventure.rounds), knights),
        next((one.minutes for one in settings if one.minutes), adventure.minutes),
        next((one.start for one in settings if one.start), adventure.start),
        adventure.competitive or any(one.competitive for one in settings),
        chosen,
        *_track_numbers(box, knights, len(box.tracks)),
    )


@lru_cache(maxsize=16)
def _track_numbers(box: Box, knights: int, _: int) -> tuple[dict[str, int], dict[str, int]]:
    """It is cached by the number of tracks too, as a campaign's may join the box later."""
    return (
        {name: by_knights(track.start, knights) for name, track in box.tracks.items()},
        {name: track.goal_for(knights) for name, track in box.tracks.items()},
    )


def check_setup(box: Box, setup: Setup) -> None:
    check_seats(box, setup.adventure, len(setup.players))
    if not isinstance(setup.seed, int) or not 0 <= setup.seed <= MAX_SEED:
        raise InvalidSetup(f"the seed must be a whole number from 0 to {MAX_SEED}")
    if not all(isinstance(name, str) and len(name) <= MAX_NAME for name in setup.players):
        raise InvalidSetup(f"a player's name is text of at most {MAX_NAME} characters")
    if box.adventures[setup.adventure].needs_water and not setup.water:
        raise InvalidSetup(f"'{setup.adventure}' can't be played without water")
    _check_options(box, setup)
    if setup.legacy:
        check_legacy(box, setup, setup.legacy)


def check_legacy(box: Box, setup: Setup, legacy: Legacy) -> None:
    if fault := next(fitness.faults(box, setup, legacy), None):
        raise InvalidSetup(fault)
    if any(len(one.player) > MAX_NAME for one in legacy.knights):
        raise InvalidSetup(f"a player's name is text of at most {MAX_NAME} characters")


def _check_options(box: Box, setup: Setup) -> None:
    options = {str(one.id): one for one in options_of(box, box.adventures[setup.adventure])}
    for name, _, value in (one.partition(":") for one in setup.options):
        if name not in options:
            known = f"it has: {', '.join(options)}" if options else "it has none"
            raise InvalidSetup(f"'{setup.adventure}' has no option '{name[:40]}'; {known}")
        values = {str(one.id): one for one in options[name].values}
        if value not in values:
            raise InvalidSetup(
                f"'{name}' can't be '{value[:40]}'; expected one of: {', '.join(values)}"
            )
        if not suits(setting := values[value], len(setup.players)):
            seats = f"{setting.fewest_knights} to {setting.most_knights}"
            raise InvalidSetup(f"'{name}: {value}' takes {seats} knights, not {len(setup.players)}")


def check_seats(box: Box, name: str, seats: int) -> None:
    if name not in box.adventures:
        known = ", ".join(box.adventures)
        raise InvalidSetup(f"unknown adventure '{name}'; expected one of: {known}")
    fewest, most = box.adventures[name].fewest_knights, box.adventures[name].most_knights
    if not fewest <= seats <= most:
        raise InvalidSetup(f"'{name}' takes {fewest} to {most} knights, not {seats}")
