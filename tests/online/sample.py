"""Writes the sample table of this build: `python -m tests.online.sample`.

Never run it for a build that has been released. Raise `BUILD` first.
"""

import json
from pathlib import Path

from tests.support.courier import courier
from tests.support.network import Browser, Network
from tests.support.parties import asked, click, path_of, play, seated
from wk import Game
from wk.online.messages import BUILD

SAMPLES = Path(__file__).with_name("fixtures")


def outline(table):
    """What a player would notice if it were lost."""
    game = table.game
    knights = [[one.sheet, one.space, one.wounds, one.xp, one.trail] for one in game.state.knights]
    seats = [[one.key, one.name, one.is_bot] for one in table.seats]
    return json.loads(json.dumps([game.step, game.state.round, game.state.chances, knights, seats]))


def main():
    network = Network()
    first, second = browsers = seated(network, Game("crown-of-australia", 3, quick=True), 2)
    play(network, browsers, lambda game: game.decision.kind == "turn" and not asked(game), courier)
    click(first, "end-turn")
    assert first.table.undo()
    assert first.table.say("Zażółć gęślą jaźń")
    network.run()
    assert second.table.hand_to_bot(0)
    network.run()
    assert first.table.take_back(0)
    play(
        network, browsers, lambda game: len(path_of(first.table)) > 60 and not asked(game), courier
    )
    phone = Browser(network)
    phone.join(first.link)
    network.run()
    assert phone.table.ask_for_seat(1, "Ola")
    network.run()
    assert second.table.grant(*second.table.requests)
    network.run()
    (relay,) = network.relays.values()
    sample = {
        "link": first.link.fragment,
        "outline": outline(first.table),
        "storage": first.disk,
        "events": relay.events,
    }
    SAMPLES.mkdir(exist_ok=True)
    (SAMPLES / f"build-{BUILD}.json").write_text(json.dumps(sample, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
