"""The page's speed, size and memory in Chromium, as the table in docs/performance.md."""

import argparse
import os
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from benchmarks import visits
from benchmarks.stock import stock_site
from tests.site.hosting import hosted
from tests.site.sizes import MOST_BEFORE_PLAY, MOST_IN_ALL, before_play, gzipped_size
from tests.support.courier import courier
from tests.support.long_games import endless_box
from tests.support.playing import at_random
from tests.support.tables import show
from wk import Game, saves
from wk.clicks import click
from wk.content import shipped_box
from wk.site.current import CHECKOUT, current_site
from wk.site.files import Files
from wk.site.offline import WORKER, with_worker

USUAL = 400
"""Answers in a game of four knights."""
TURNS = 4
RESUMES_A_TURN = 6
HINTS_EACH = 40

# The page's own start, after changing its box as `endless_box` does, and with two probes.
ENDLESS_START = b"""\
      import js, json, pyodide_js, time
      from pyodide.ffi import create_proxy
      from wk.content import shipped_box
      crossing = shipped_box().adventures["first-crossing"]
      crossing.goals, crossing.rounds = (), (1000,)
      for knight in shipped_box().knights.values():
          knight.resistance = 99
      began = time.perf_counter()
      start()
      js.resumeMs = (time.perf_counter() - began) * 1000
      def memory():
          gc.collect()
          wasm = pyodide_js._module.HEAP8.length
          objects = gc.get_freeze_count() + len(gc.get_objects())
          return json.dumps({"wasm": wasm, "objects": objects})
      js.pythonMemory = create_proxy(memory)
"""


class Row(NamedTuple):
    figure: str
    target: str
    measured: str
    met: bool


class Record(NamedTuple):
    answers: list[str]
    saves: dict[int, str]
    """By the number of clicks made."""


def record(length: int) -> Record:
    """The first seeded game that lasts so long."""
    for seed in count():
        game = Game(players=4, seed=seed, quick=True, box=endless_box())
        game.keep_every_checkpoint()
        whims, stray, made = Random(seed), at_random(seed), Record([], {})
        while game.decision:
            if len(made.answers) in (0, USUAL // 4, USUAL, 10 * USUAL):
                made.saves[len(made.answers)] = saves.dumps(game)
            if len(made.answers) == length:
                return made
            answer = (stray if whims.random() < 0.3 else courier)(game)
            made.answers.append(answer)
            click(game, answer)
    raise AssertionError


def endless(site: Files) -> Files:
    files = {name: data for name, data in site.items() if name != WORKER}
    files["index.html"] = site["index.html"].replace(b"      start()\n", ENDLESS_START)
    return with_worker(files, CHECKOUT / "node_modules")


def starting(playwright: Playwright, site: Files, game: Record, runs: int) -> Iterator[Row]:
    with (
        hosted(site) as ours,
        hosted(stock_site(CHECKOUT / "node_modules")) as stock,
        visits.profile(playwright) as context,
    ):
        first = visits.first_visit(context, ours, game.saves[USUAL // 4])
        visits.start_times(context, stock)
        times = [[visits.start_times(context, url) for url in (ours, stock)] for _ in range(runs)]
    own, yardstick = (median(one["ready"] for one in column) for column in zip(*times, strict=True))
    shown = median(one["shown"] for one, _ in times)
    yield Row(
        "The last table on show, against the time to a live one",
        "within 30%",
        f"{shown / own:.0%} ({shown:,.0f} ms against {own:,.0f} ms)",
        shown <= 0.3 * own,
    )
    yield Row(
        "Repeat start with a game resumed, against a stock PyScript page",
        "at most 0.5×; aim 0.3×",
        f"{own / yardstick:.2f}× ({own:,.0f} ms against {yardstick:,.0f} ms)",
        own <= 0.5 * yardstick,
    )
    for name, files, most in (
        ("Downloaded before play, gzipped", before_play(site), MOST_BEFORE_PLAY),
        ("The whole site, gzipped", site, MOST_IN_ALL),
    ):
        size = gzipped_size(files)
        yield Row(name, f"at most {most / 1e6:g} MB", f"{size / 1e6:.2f} MB", size <= most)
    yield Row(
        "First visit, at 48 Mbit/s",
        "the title, premise and bar paint before Python arrives",
        "paint at {premise:,.0f} ms, Python at {python:,.0f} ms; {steps} steps of the bar".format(
            **first
        ),
        first["premise"] < first["python"] and first["steps"] > 2,
    )


def playing(playwright: Playwright, site: Files, game: Record, clicks: int) -> Iterator[Row]:
    """The two games take turns, so that a busy moment falls on both."""
    times = {at: {"clicks": [], "undos": [], "resumes": []} for at in (USUAL, 10 * USUAL)}
    with hosted(site) as usual_url, hosted(site) as long_url, visits.profile(playwright) as context:
        urls = dict(zip(times, (usual_url, long_url), strict=True))
        for at, url in urls.items():
            visits.first_visit(context, url, game.saves[at])
        share = clicks // TURNS
        for done in range(0, share * TURNS, share):
            for at, url in urls.items():
                for _ in range(RESUMES_A_TURN):
                    with visits.visit(context, url) as page:
                        times[at]["resumes"].append(page.evaluate("resumeMs"))
                with visits.visit(context, url) as page:
                    answers = game.answers[at + done : at + done + share]
                    for kind, taken in page.evaluate(visits.PLAY, [answers, 2]).items():
                        times[at][kind] += taken
    usual, long = times.values()
    slow = p95(usual["clicks"])
    measured = f"{slow:.0f} ms (median {median(usual['clicks']):.0f} ms)"
    yield Row("Click to paint, autosave included, p95", "at most 50 ms", measured, slow <= 50)
    for kind, name, statistic in (
        ("clicks", "Click to paint, p95", p95),
        ("undos", "Undo, median", median),
        ("resumes", "Resume, median", median),
    ):
        before, after = statistic(usual[kind]), statistic(long[kind])
        measured = f"{after / before:.2f}× ({after:.0f} ms against {before:.0f} ms)"
        yield Row(
            f"{name}, in a game ten times as long", "within 1.5×", measured, after <= 1.5 * before
        )


def lasting(playwright: Playwright, site: Files, game: Record) -> Iterator[Row]:
    with hosted(site) as url, visits.profile(playwright) as context:
        visits.first_visit(context, url, game.saves[0])
        with visits.visit(context, url) as page:
            page.evaluate(visits.PLAY, [game.answers[:200], 10])
            early = visits.memory(page)
            page.evaluate(visits.PLAY, [game.answers[200:2000], 10])
            late = visits.memory(page)
    growth = {name: late[name] / early[name] - 1 for name in early}
    yield Row(
        "Memory after 2,000 decisions, against 200",
        "within 10%",
        f"{growth['bytes']:+.1%} ({late['bytes'] / 1e6:.0f} MB); Python's objects "
        f"{growth['objects']:+.1%}; listeners {late['listeners']} against {early['listeners']}",
        growth["bytes"] <= 0.1,
    )


def thinking(playwright: Playwright, site: Files) -> Iterator[Row]:
    """A hint at each decision of each adventure's first rounds, which is then followed."""
    times: list[float] = []
    with (
        hosted(site) as url,
        visits.profile(playwright) as context,
        visits.visit(context, url) as page,
    ):
        for adventure in shipped_box().adventures:
            show(page, Game(adventure, 4, quick=True))
            times += page.evaluate(visits.HINTS, HINTS_EACH)
    slow = p95(times)
    measured = f"{slow:.0f} ms (median {median(times):.0f} ms)"
    yield Row("The bot's answer, to paint, p95", "at most 300 ms", measured, slow <= 300)


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def main() -> None:
    parts = ("start", "clicks", "memory", "bot")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="some of the rows")
    parser.add_argument("--starts", type=int, default=21, help="of each page")
    parser.add_argument("--clicks", type=int, default=400, help="in each game")
    args = parser.parse_args()
    site, game = current_site(), record(10 * USUAL + args.clicks)
    print("| Figure | Target | Measured | Met |\n|---|---|---|---|")
    with sync_playwright() as playwright:
        rows = {
            "start": starting(playwright, site, game, args.starts),
            "clicks": playing(playwright, endless(site), game, args.clicks),
            "bot": thinking(playwright, site),
            "memory": lasting(playwright, endless(site), game),
        }
        for part in args.only or parts:
            for *cells, met in rows[part]:
                print("|", " | ".join([*cells, "yes" if met else "**no**"]), "|", flush=True)
        with visits.profile(playwright) as context:
            version = context.browser.version
    print(f"\nHeadless Chromium {version}, {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
