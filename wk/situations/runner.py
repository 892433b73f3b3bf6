"""Playing a situation."""

from collections import deque

from wk.game import Checkpoint, Game, IllegalAnswer
from wk.model import decisions
from wk.model.decisions import Chance, Decision
from wk.model.terms import Intent, Pile
from wk.rules.play.settings import InvalidSetup
from wk.situations.arrange import arrange
from wk.situations.files import Case
from wk.situations.observe import mismatches
from wk.situations.position import Situation

UNREMARKABLE: dict[type[Decision], str] = {
    decisions.ReadOn: "continue",
    decisions.StartTest: "roll",
    decisions.KeepRoll: "accept",
    decisions.Payment: "suggested",
    decisions.ArrangeGear: "done",
    decisions.ChooseRewards: "take",
}
"""Decisions that a situation needn't answer, and the answer that they then get."""


class Script:
    """Chance as the situation dictates it: a queue of outcomes for each source."""

    def __init__(self, situation: Situation) -> None:
        self.queues = {source: deque(outcomes) for source, outcomes in situation.chance.items()}

    def __call__(self, chance: Chance) -> str:
        if queue := self.queues.get(chance.source):
            return queue.popleft()
        if chance.source == "intent" and Intent.STRIKE in chance.outcomes:
            return Intent.STRIKE.value
        possible = list(dict.fromkeys(chance.outcomes))
        if len(possible) > 1 and chance.source != "fitting":
            some = ", ".join(possible[:8]) + (", …" if len(possible) > 8 else "")
            raise IllegalAnswer(f"'chance' has no outcome left for '{chance.source}' ({some})")
        return possible[0]


def run(case: Case) -> list[str]:
    """How the result differs from what is expected; empty if it doesn't."""
    situation, script = case.situation, Script(case.situation)
    try:
        start = Checkpoint(arrange(case.box, situation), 0, 0, [])
        if Pile.UPGRADE not in (*situation.chance, *(situation.given.decks or ())):
            start.state.decks[Pile.UPGRADE].pool = []
        game = Game.resume(start, box=case.box, fate=script)
        _play(game, situation)
    except (InvalidSetup, IllegalAnswer) as error:
        return [str(error)]
    unused = [
        f"chance left unused for '{source}': {', '.join(queue)}"
        for source, queue in script.queues.items()
        if queue
    ]
    return [*mismatches(game, situation.expect), *unused]


def _play(game: Game, situation: Situation) -> None:
    for choice in situation.choices:
        while answer := _routine(game, choice=choice):
            game.choose(answer)
        game.choose(choice)
    while answer := _routine(game, awaited=situation.expect.decision):
        game.choose(answer)


def _routine(game: Game, choice: str = "", awaited: str | None = None) -> str | None:
    """The answer to a decision that the situation has nothing to say about."""
    decision = game.decision
    is_spent = decision and {"end-turn"} == {*decision.ids} - {"cache"} and choice != "cache"
    if is_spent and not game.state.turn.done_this_pause:
        return "end-turn"
    if decision is None or choice in decision.ids or decision.kind == awaited:
        return None
    return UNREMARKABLE.get(type(decision))
