"""The set-up form's fields, read as settings that can always be played."""

from collections.abc import Iterable, Mapping

from wk.game import Game
from wk.model.adventures import MOST_KNIGHTS, Adventure, Setting, SetupOption
from wk.model.box import Box
from wk.model.state import Setup
from wk.model.terms import Difficulty
from wk.rules.play.settings import (
    MAX_NAME,
    MAX_SEED,
    InvalidSetup,
    Variant,
    options_of,
    suits,
    variant,
)
from wk.text.voice import Voice
from wk.web.setup.outset import Outset, outset

FIRST = "first-crossing"
SWITCHES = ("water", "unseen", "relaxed", *(f"bot-{seat}" for seat in range(MOST_KNIGHTS)))


class Choices:
    """A field that this adventure rules out is ignored but kept, for one that allows it."""

    def __init__(self, box: Box, fields: Mapping[str, str], *, is_online: bool = False) -> None:
        self.box, self.fields, self.is_online = box, fields, is_online
        """An online table's players are named, and its bots chosen, in its lobby."""
        listed = adventures(box)
        self.adventure = next((it for it in listed if it.id == fields.get("adventure")), listed[0])
        counts = [str(count) for count in range(1, MOST_KNIGHTS + 1)]
        wanted = int(fields["players"]) if fields.get("players") in counts else 1
        most = self.adventure.most_knights
        self.fewest = min(max(self.adventure.fewest_knights, 2 if is_online else 1), most)
        self.knights = min(max(wanted, self.fewest), most)
        named = {} if is_online else fields
        self.names = [named.get(f"name-{seat}", "")[:MAX_NAME] for seat in range(self.knights)]
        self.bots = [seat for seat in range(self.knights) if named.get(f"bot-{seat}")]
        level = fields.get("difficulty", "")
        self.difficulty = Difficulty(level) if level in tuple(Difficulty) else Difficulty.NORMAL
        self.needs_water = self.adventure.needs_water
        self.water = self.needs_water or self.is_on("water")
        self.options = options_of(box, self.adventure)

    def is_on(self, switch: str) -> bool:
        return bool(self.fields.get(switch))

    def field_of(self, option: SetupOption) -> str:
        return f"option:{self.adventure.id}:{option.id}"

    def setting(self, option: SetupOption) -> Setting:
        fitting = [one for one in option.values if suits(one, self.knights)]
        wanted = self.fields.get(self.field_of(option))
        return next((one for one in fitting if one.id == wanted), fitting[0])

    @property
    def _setup(self) -> Setup:
        """The set-up so far, without the names and the seed."""
        chosen = tuple(f"{option.id}:{self.setting(option).id}" for option in self.options)
        seats = ("",) * self.knights
        return Setup(self.adventure.id, seats, self.difficulty, self.water, options=chosen)

    @property
    def variant(self) -> Variant:
        return variant(self.box, self._setup)

    @property
    def outset(self) -> Outset:
        return outset(self.box, self._setup)

    def game(self, seed: int, seen: Iterable[str]) -> Game:
        game = Game(
            self.adventure.id,
            self.names,
            seed=seed,
            difficulty=self.difficulty,
            water=self.water,
            relaxed_undo=self.is_on("relaxed"),
            options={option.id: self.setting(option).id for option in self.options},
            seen=seen,
            box=self.box,
        )
        game.bots = self.bots
        return game


def adventures(box: Box) -> list[Adventure]:
    """The adventures to choose from: the introduction, and then the shortest first."""
    listed = (one for one in box.adventures.values() if not one.dealt)
    return sorted(listed, key=lambda one: (one.id != FIRST, one.minutes))


def read_seed(voice: Voice, text: str, otherwise: int) -> int:
    text = text.strip()
    if not text:
        return otherwise
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) <= MAX_SEED):
        line = voice._("The seed must be a whole number from 0 to {most}.", most=MAX_SEED)
        raise InvalidSetup(line)
    return int(text)
