"""What only the referee asks. It also asks a few of the full game's decisions."""

from collections.abc import Sequence

from wk.model.decisions import RefereeDecision
from wk.referee.dials import Dial
from wk.referee.pieces import Printed


class Ready(RefereeDecision, kind="ready"): ...


class KnightsTurn(RefereeDecision, kind="turn"): ...


class RoundEnd(RefereeDecision, kind="round-end"): ...


class CastOff(RefereeDecision, kind="cast-off"): ...


class JudgeHarm(RefereeDecision, kind="harm"): ...


class EnterChance(RefereeDecision, kind="chance"):
    source: str
    so_far: Sequence[str]
    """The outcomes already given for this handful of dice, tokens or ships."""


class EnterOutcome(RefereeDecision, kind="outcome"):
    printed: Printed


class Correct(RefereeDecision, kind="correct"):
    subject: str
    dials: Sequence[Dial]


OwnDecision = (
    Ready | KnightsTurn | RoundEnd | CastOff | JudgeHarm | EnterChance | EnterOutcome | Correct
)
