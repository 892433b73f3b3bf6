"""What a day deals: a knight, a run, a cargo and a twist."""

from dataclasses import dataclass
from datetime import date

from wk.content import shipped_box
from wk.game import Game
from wk.model.options import PickKnight, Plain

ADVENTURE = "daily-crossing"


@dataclass(frozen=True)
class DailyDeal:
    """The knight's id, and the value of each of the adventure's options."""

    knight: str
    run: str
    cargo: str
    twist: str

    def game(self, seed: int) -> Game:
        """A game of this deal at its opening story. It never uses packs or the captain's log."""
        options = {"run": self.run, "cargo": self.cargo, "twist": self.twist}
        game = Game(ADVENTURE, seed=seed, options=options)
        game.choose(PickKnight(self.knight))
        game.choose(Plain.SUGGESTED)
        return game


def deal_of(day: date) -> DailyDeal:
    """Each day takes the next of each list, so no part of a deal comes two days running."""
    box, nth = shipped_box(), day.toordinal()
    lists = {
        str(option.id): [str(value.id) for value in option.values]
        for option in box.adventures[ADVENTURE].options
    }
    lists["knight"] = sorted(box.knights)
    return DailyDeal(**{name: values[nth % len(values)] for name, values in lists.items()})
