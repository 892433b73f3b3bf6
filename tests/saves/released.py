"""What the released commit 3391774 wrote. These files are never rewritten."""

import json
import zipfile

from tests.saves.samples import FIXTURES
from wk import saves

RELEASE = FIXTURES / "3391774"


def read(name):
    return json.loads((RELEASE / name).read_text("utf-8"))


with zipfile.ZipFile(RELEASE / "saves.zip") as archive:
    SAVES = {name: archive.read(name) for name in archive.namelist()}
LINKS = read("links.json")
EXPECTED = read("expected.json")
"""What the release itself found on opening each file, and each slot of its storage."""


def facts(game):
    return {
        "step": game.step,
        "decision": game.decision and game.decision.kind,
        "seat": game.decision and game.decision.seat,
        "round": game.state.round,
        "events": len(saves.whole_journal(game)),
        "outcome": game.outcome,
    }


def question(facts):
    return facts["decision"], facts["seat"], facts["round"], facts["outcome"]


def caught_up(game):
    """The game, once the news that its adventure has been reshaped has been read."""
    while game.decision and game.checkpoint.state.revision < game.state.revision:
        if not game.checkpoint.state.round:
            break  # it is still being set up
        game.choose("continue")
    return game


def holds(whole, part):
    """Later versions may have added fields."""
    if isinstance(part, dict):
        return all(holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part
