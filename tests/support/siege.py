"""The Siege: a pack with a small finale, a vote, a rumour and a landmark."""

from functools import cache
from pathlib import Path

from tests.support.pages import Memory, open_app
from tests.support.playing import at_random, deciding, play
from wk import Game, saves
from wk.packs.reading import read_path, with_packs

PACK = Path(__file__).with_suffix(".yaml")


@cache
def box():
    return with_packs([read_path(PACK)])


def siege(*answers, players=2, seed=1, change=lambda state: None):
    """The game at its first turn, changed as asked, and then given these answers."""
    game = Game("siege", players=players, seed=seed, quick=True, box=box())
    play(game, at_random(seed), until=deciding("turn"))
    start = game.checkpoint
    change(start.state)
    game = game.resume(start._replace(events=0, moves=[]), box=box())
    for answer in answers:
        game.choose(answer)
    return game


def under_fire(*answers, **more):
    """Both knights are in the finale, and the second round's blows are on show."""
    return siege(*("plot:man", "end-turn") * 2, *answers, **more)


def at_the_table(game, language="en"):
    app = open_app(Memory(), language)
    app.receive("packs.add", PACK.name, PACK.read_bytes())
    app.command("close", "")
    app.play(saves.loads(saves.dumps(game), app.boxes.for_save))
    return app
