"""The decisions between a campaign's chapters. There is no errand then, and may be no knight."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from wk.bots.planner import growth, outlook
from wk.bots.planner.errands import weigh
from wk.bots.planner.mind import Mind
from wk.bots.planner.worth import Advice, Candidate, Reason, Worth, explained, ranked
from wk.game import Game
from wk.model import decisions as d
from wk.model.bot_notes import BotNote
from wk.model.campaigns import Building
from wk.model.options import Option, Pick, PickChapter
from wk.model.state import Knight
from wk.rules.core import luck

Path = TypeVar("Path", Pick, PickChapter)

_STORY_STREAM = 1 << 43
"""Far from the part of the seed's numbers that the game's own rolls use."""


def advise(game: Game, decision: d.Decision, seed: int) -> Advice:
    box, knight = game.box, game.state.knights[decision.seat]
    match decision:
        case d.ChooseChapter() | d.Dilemma() | d.ChooseBuilding() if decision.votes:
            # These are matters of taste, so a person who has voted isn't outvoted or tied.
            return Advice(decision.option(next(iter(decision.votes.values()))), Reason.UNITY)
        case d.ChooseChapter():
            notes = {one: box.chapters[one.target].bot for one in decision.options}
            return _by_lot(game, decision, notes.__getitem__, seed)
        case d.Dilemma():
            return _by_lot(game, decision, lambda one: one.choice.bot or BotNote(), seed)
        case d.ChooseBuilding():
            mind = _setting_out(game, knight)
            worths = [_of_a_building(mind, box.buildings[one.target]) for one in decision.options]
        case d.ChooseScar() | d.ChooseKeepsake() | d.KeepUpgrade():
            mind = _setting_out(game, knight)
            shelf = box.upgrades if isinstance(decision, d.KeepUpgrade) else box.specials
            worths = [growth.as_a_rule(mind, shelf[one.target]) for one in decision.options]
        case _:
            raise ValueError(f"{decision} is no part of a homecoming")
    options: Sequence[Option] = decision.options
    return explained(*ranked(map(Candidate, options, worths))[:2])


def _by_lot(
    game: Game, vote: d.Vote[Path], note_of: Callable[[Path], BotNote], seed: int
) -> Advice:
    """Where the story goes is picked by lot, so that simulated campaigns try every way."""
    knight = game.state.knights[vote.seat]
    lots = [one for one in vote.options for _ in range(weigh(game.table, knight, note_of(one)))]
    if len(set(lots)) == 1:
        return Advice(lots[0], Reason.PLOT)
    lots = lots or list(vote.options)
    return Advice(lots[luck.number(seed, _STORY_STREAM + game.step) % len(lots)], Reason.TASTE)


def _setting_out(game: Game, knight: Knight) -> Mind:
    """The knight as they would be in the next chapter, with the usual kit."""
    assert game.table.campaign
    fresh = Knight(knight.seat, knight.sheet, knight.vehicle, game.table.campaign.port.space)
    fresh.deeds, fresh.upgrades = knight.deeds, knight.upgrades
    return growth.average(Mind(game, fresh))


def _of_a_building(mind: Mind, building: Building) -> Worth:
    return growth.as_a_rule(mind, building) + outlook.expect(mind, building.setup)
