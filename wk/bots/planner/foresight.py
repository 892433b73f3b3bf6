"""Whether an option is sure to lose, found by playing the real rules on a copy of the game.

The copy has the best dice, no face-down cards and blank stories, so it learns nothing that a player
couldn't work out.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto

from wk.bots.planner.worth import Advice, Candidate, Reason
from wk.game import Game
from wk.model import decisions
from wk.model.decisions import Chance, Decision
from wk.model.options import Guard, Option, Plain, RestoreStation, TakePlotAction, Use
from wk.model.scene import successes
from wk.model.state import Phase
from wk.model.terms import Pile
from wk.odds.voyages import without_secrets
from wk.rules.adventure import tracks
from wk.rules.knight import abilities

MOST_TRIALS = 60
"""The most for one decision, so that a hopeless position is answered quickly too."""
NEAR_ITS_GOAL = 5
"""A danger track that is further than this from its goal can't reach it within a turn."""
COUNTED_ONLY = (Pile.INJURY, Pile.DEHYDRATION, Pile.SPECIAL, Pile.UPGRADE)
"""The decks that a trial keeps, as it matters only that there is a card to be had from them."""
PLAIN = (Plain.SUGGESTED, Plain.DONE, Plain.ACCEPT, Plain.CANCEL)
DEEDS = TakePlotAction | Use | Guard | RestoreStation
WEIGHTY = (
    decisions.Dilemma | decisions.UseAbility | decisions.BreakArmour | decisions.ChoosePath
    | decisions.ChooseSpace | decisions.Charter | decisions.KeepSeaDice
)  # fmt: skip
"""The decisions, besides the turn's own, on which a game can be lost."""


class Verdict(IntEnum):
    LOSES_AT_ONCE = auto()
    LOSES_AFTER_THE_TURN = auto()
    ELIMINATED = auto()
    """The knight is out, and the others play on."""
    LIVES = auto()


def rescue(
    game: Game, decision: Decision, best: Candidate, others: Sequence[Option]
) -> Advice | None:
    """If the best plan is sure to lose, the first option that isn't, or that lasts longest."""
    if not _could_lose(game, decision, best.option):
        return None
    foresight, verdicts = _Foresight(game, decision.seat), dict[Option, Verdict]()
    for option in dict.fromkeys([best.option, *others]):
        verdicts[option] = foresight.verdict(option)
        if verdicts[option] is Verdict.LIVES or not foresight.trials_left:
            break
    safest = max(verdicts, key=verdicts.__getitem__)
    if safest == best.option:
        return None
    is_own_end = verdicts[best.option] is Verdict.ELIMINATED
    return Advice(safest, Reason.ELIMINATION if is_own_end else Reason.DEFEAT, runner_up=best)


def _could_lose(game: Game, decision: Decision, option: Option) -> bool:
    """A quick look, which spares most decisions the trial."""
    table, state, knight = game.table, game.state, game.state.knights[decision.seat]
    if game.display.in_story or not isinstance(decision, decisions.NextAction | WEIGHTY):
        return False  # a trial would give away the rest of the story
    if isinstance(option, TakePlotAction) or state.blows:
        return True  # a note says nothing of how it may end
    dangers = [one for one in table.adventure.tracks if game.box.tracks[one].danger]
    goals = {one: tracks.goal(table, one) for one in dangers}
    margins = [goal - tracks.count(table, knight, one) for one, goal in goals.items() if goal]
    is_last_turn = state.time_left <= 1 and knight is table.knights[-1]
    return (
        (is_last_turn and not game.box.endings[table.adventure.out_of_time].won)
        or knight.injury_count + (knight.water == 0) >= abilities.resistance(table, knight)
        or any(margin <= NEAR_ITS_GOAL for margin in margins)
    )


class _Foresight:
    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._seat, self.trials_left = game, seat, MOST_TRIALS
        self._met_luck = False

    def verdict(self, option: Option) -> Verdict:
        """The best that can come of an option before the next turn."""
        best, self._met_luck = Verdict.LOSES_AT_ONCE, False
        for luck in (max, min):
            lines = [[option.id]]
            while lines and best is not Verdict.LIVES and self.trials_left:
                self.trials_left -= 1
                best = max(best, self._play(lines.pop(), luck, lines))
            if best is Verdict.LIVES or not self._met_luck:
                break
        return best

    def _play(
        self, line: list[str], luck: Callable[[Sequence[str]], str], others: list[list[str]]
    ) -> Verdict:
        """Play these answers, then on to the next turn. Each answer passed over joins `others`."""

        def fate(chance: Chance) -> str:
            if chance.source in ("dice", "enemy-dice"):
                return (max if chance.source == "dice" else min)(chance.outcomes, key=successes)
            self._met_luck |= len(chance.outcomes) > 1
            return luck(chance.outcomes)

        game = self._game
        trial = Game.resume(game.checkpoint._replace(events=0), box=game.box, fate=fate)
        trial.table.box = without_secrets(game.box)
        for pile, deck in trial.state.decks.items():
            if pile not in COUNTED_ONLY:
                deck.pool, deck.top, deck.bottom, deck.discards = [], [], [], []
        for answer in line:
            trial.choose(answer)
        while trial.decision and not (trial.state.ending or _is_a_new_turn(trial)):
            first, *rest = _answers(trial.decision)
            others += [[*line, answer] for answer in rest]
            line = [*line, first]
            trial.choose(first)
        if not trial.state.ending and trial.state.knights[self._seat].eliminated:
            return Verdict.ELIMINATED
        if not trial.state.ending or self._seat in trial.winners:
            return Verdict.LIVES
        return Verdict.LOSES_AFTER_THE_TURN if _has_passed(trial) else Verdict.LOSES_AT_ONCE


def _has_passed(trial: Game) -> bool:
    """Whether the turn in which the trial began is over."""
    phases = [one.state.phase for one in trial.checkpoints]
    return any(phase in (Phase.TURN_START, Phase.ROUND_END) for phase in phases[1:])


def _is_a_new_turn(trial: Game) -> bool:
    return isinstance(trial.decision, decisions.NextAction) and _has_passed(trial)


def _answers(decision: Decision) -> list[str]:
    """The answers worth trying, the likeliest first."""
    if isinstance(decision, decisions.NextAction):
        deeds = [one for one in decision.options if isinstance(one, DEEDS)]
        return [one.id for one in (Plain.END_TURN, *deeds)]
    if isinstance(decision, WEIGHTY):
        return decision.ids
    return [next((one.id for one in PLAIN if one in decision.options), decision.ids[0])]
