"""Simulated online tables: whether they agree, what a game sends, and how long joining takes.

    python -m benchmarks.tables [TABLES]

It exits with status 1 if a table disagrees, or loses an answer that another player had seen.
Times are of the protocol under CPython, with a stand-in for signatures and encryption.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from math import ceil
from statistics import median
from time import process_time

from tests.support.courier import courier
from tests.support.long_games import endless_box
from tests.support.network import Browser, Network
from tests.support.parties import STORMY, Party, path_of, play, seated
from wk import Game
from wk.bots.planner import advice
from wk.online.messages import CHAPTER
from wk.online.reports import AnswerLost, Status

USUAL_ENTRIES = 425
"""Both it and ten times it are taken on to the middle of a chapter."""
JOINS = 15
ENVELOPE = 470
"""Bytes of an event around its content: id, key, signature, time, kind and three tags."""


def stormy_table(seed: int, twins: bool) -> Counter:
    """Most games last one round. One in twenty lasts four, to be joined from a glimpse."""
    totals = Counter(tables=1)
    try:
        party = Party(seed, 4 if seed % 40 in (0, 21) else 1, twins).play()
    except Exception as error:
        print(f"seed {seed}: {error!r}", flush=True)
        return totals + Counter(["tables that disagree"])
    if not party.agrees or (party.lost and not twins):
        print(f"seed {seed}: agrees {party.agrees}, lost {len(party.lost)}", flush=True)
    totals["tables that disagree"] = int(not party.agrees)
    totals["answers seen by another player"] = len(party.seen)
    totals["of those, lost"] = len(party.lost)
    totals["lost answers told"] = sum(len(one.told(AnswerLost)) for one in party.browsers)
    return totals + party.mishaps + party.kinds


def stormy_tables(seeds: range, *, twins: bool) -> Counter:
    with ProcessPoolExecutor() as pool:
        return sum(pool.map(stormy_table, seeds, repeat(twins), chunksize=10), Counter())


def on_the_wire(text: str) -> int:
    """An event's bytes, with NIP-44's padding, nonce, MAC and base64."""
    chunk = max(32, (1 << (len(text) - 1).bit_length()) // 8)
    return ENVELOPE + 4 * ceil((67 + chunk * ceil(len(text) / chunk)) / 3)


def whole_game(adventure: str, seats: int, people: int) -> str:
    network = Network()
    browsers = seated(network, Game(adventure, seats, seed=1), people)
    play(network, browsers, lambda game: False, lambda game: advice(game).button)
    network.run()
    (relay,) = network.relays.values()
    sent = sum(on_the_wire(text) for _, text in relay.events)
    kept = sum(map(len, browsers[0].disk.values()))
    return (
        f"{adventure}, {seats} seats, {people} people: {browsers[0].table.game.step} answers, "
        f"{len(relay.events)} events, {sent:,} bytes to each relay, {kept:,} characters stored"
    )


def joining() -> None:
    network, tables = Network(), []
    browsers = seated(network, Game(players=2, quick=True, seed=1, box=endless_box()), 2)
    (relay,) = network.relays.values()
    for entries in (USUAL_ENTRIES, 10 * USUAL_ENTRIES + CHAPTER // 2):
        play(network, browsers, lambda _, n=entries: len(path_of(browsers[0].table)) >= n, courier)
        assert len(path_of(browsers[0].table)) == entries
        tables.append((entries, browsers[0].table.game.step, relay.events[:], []))
    for _ in range(JOINS):
        for _, step, events, joins in tables:  # in turn, so that a busy machine slows both alike
            joins.append(join(browsers[0].link, events, step))
    usual, long = ([median(one) for one in zip(*joins, strict=True)] for *_, joins in tables)
    print(f"{'joining':28}{tables[0][0]:>6} entries{tables[1][0]:>6} entries")
    names = "processor, ms", "characters fetched", "waiting, at 20 ms a hop"
    for name, first, second in zip(names, usual, long, strict=True):
        print(f"{name:28}{first:14,.0f}{second:14,.0f}{second / first:8.2f}×")


def join(link, events, step) -> tuple[float, int, float]:
    network = Network()
    network.relays[link.relays[0]].events = events
    start, began = process_time(), network.now
    table = Browser(network, boxes=lambda refs: endless_box()).join(link)
    network.run(until=lambda: table.status is Status.PLAYING)
    assert table.game.step == step
    return 1000 * (process_time() - start), network.traffic["fetched"], 1000 * (network.now - began)


def main() -> int:
    count = int(sys.argv[1]) if sys.argv[1:] else 1_000
    print(STORMY)
    usual = stormy_tables(range(count), twins=False)
    racing = stormy_tables(range(count, count + count // 20), twins=True)
    print(f"{'':34}{'tables':>8}{'with two tabs racing':>24}")
    for name in sorted({*usual, *racing, "tables that disagree", "of those, lost"}):
        print(f"{name:34}{usual[name]:8,}{racing[name]:24,}")
    for game in (
        ("first-crossing", 2, 2),
        ("crown-of-australia", 4, 4),
        ("crown-of-australia", 4, 2),
    ):
        print(whole_game(*game))
    joining()
    return int(any((usual["of those, lost"], (usual + racing)["tables that disagree"])))


if __name__ == "__main__":
    sys.exit(main())
