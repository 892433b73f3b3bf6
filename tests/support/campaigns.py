"""Two small campaigns: the one in docs/campaigns.md, and the one in the situations."""

import re
from functools import cache

from tests.support.playing import ROOT
from wk import Game, campaigns
from wk.content import shipped_box
from wk.content.loader import extend_box
from wk.content.located import read_text
from wk.model.box import Box
from wk.situations import read_cases

DOC = (ROOT / "docs" / "campaigns.md").read_text("utf-8")
(EXAMPLE,) = re.findall(r"(?s)```yaml\n(.*?)```", DOC)


@cache
def box_of_the_example() -> Box:
    return extend_box(shipped_box(), read_text(EXAMPLE, "campaigns.md"))


def example_conditions() -> list[str]:
    table = DOC.partition("### Conditions")[2].partition("### Checks")[0]
    return [f"{{{one}}}" for one in re.findall(r"(?m)^\| `([^`]+)` \|", table)]


@cache
def box_of_errands() -> Box:
    """It has the campaign `saga`, whose chapters end on `plot:win`, `plot:lose` or `plot:die`."""
    return read_cases(ROOT / "tests" / "situations" / "campaign" / "chapters.yaml")[0].box


def begin(players=1, seed=0) -> Game:
    return to_the_turn(
        campaigns.begin("saga", players, seed=seed, quick=True, box=box_of_errands())
    )


def to_the_turn(game: Game) -> Game:
    while game.decision.kind != "turn":
        game.choose(game.decision.options[0])
    return game


def finish(game: Game, deed: str, *preferred: str) -> Game:
    """End the chapter, and answer its homecoming with those options, or else the first."""
    game.choose(f"plot:{deed}")
    while decision := game.decision:
        game.choose(next((one for one in preferred if one in decision.ids), decision.ids[0]))
    return game


def chapter_after(game: Game, seats=None) -> Game:
    return to_the_turn(Game.from_setup(campaigns.next_setup(game, seats), box=game.box))
