"""Which settings a game can be started with (L1, M3-M6)."""

from wk.model.box import Box
from wk.model.state import Setup

MAX_SEED = 2**53 - 1
MAX_NAME = 40


class InvalidSetup(ValueError):
    """A game can't be started with these settings."""


def check_setup(box: Box, setup: Setup) -> None:
    check_seats(box, setup.adventure, len(setup.players))
    if not isinstance(setup.seed, int) or not 0 <= setup.seed <= MAX_SEED:
        raise InvalidSetup(f"the seed must be a whole number from 0 to {MAX_SEED}")
    if not all(isinstance(name, str) and len(name) <= MAX_NAME for name in setup.players):
        raise InvalidSetup(f"a player's name is text of at most {MAX_NAME} characters")
    if box.adventures[setup.adventure].needs_water and not setup.water:
        raise InvalidSetup(f"'{setup.adventure}' can't be played without water")


def check_seats(box: Box, name: str, seats: int) -> None:
    if name not in box.adventures:
        known = ", ".join(box.adventures)
        raise InvalidSetup(f"unknown adventure '{name}'; expected one of: {known}")
    fewest, most = box.adventures[name].fewest_knights, box.adventures[name].most_knights
    if not fewest <= seats <= most:
        raise InvalidSetup(f"'{name}' takes {fewest} to {most} knights, not {seats}")
