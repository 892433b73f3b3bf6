"""Play whole games with a bot."""

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import cycle, product
from pathlib import Path

from wk import campaigns, simulation
from wk.bots import BOTS
from wk.model.adventures import MOST_KNIGHTS
from wk.model.box import Box
from wk.model.state import Setup
from wk.model.terms import Difficulty
from wk.rules.play.settings import InvalidSetup, check_setup
from wk.simulation import Audit, Plan, Result

MAX_GAMES = 1_000_000
MAX_JOBS = 256
ALL = "all"
FIRST = "first-crossing"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--adventure", metavar="ID", help=f"or 'all'; by default, {FIRST}")
    add(
        "--campaign", metavar="ID", nargs="?", const="", help="play whole ones; alone, the built-in"
    )
    add("--knights", metavar="N", help="or 'all'; by default, the fewest")
    add("--games", metavar="N", type=int, default=100, help="in all; they go round the set-ups")
    add("--seed", metavar="N", type=int, default=0, help="of the first game; the rest count up")
    add("--bot", choices=list(BOTS), default="random")
    add("--rivals", choices=list(BOTS), help="play all seats but one, and count that one's wins")
    add("--difficulty", choices=[*(one.value for one in Difficulty), ALL], help="normal by default")
    add("--no-water", action="store_true")
    add("--option", metavar="NAME=VALUE", action="append", default=[], help="of the adventure")
    add("--every-mode", action="store_true", help="go round all that no other flag sets")
    add("--pack", metavar="FILE", type=Path, action="append", default=[], help="play with a pack")
    add(
        "--audit",
        nargs="?",
        type=Audit,
        choices=list(Audit),
        const=Audit.OPTIONS,
        help="at each decision count the pieces and, by default, try all the options too",
    )
    add("--jobs", metavar="N", type=int, help="processes to play in; by default, one for each core")
    add("--save-dir", metavar="DIR", type=Path, help="write each game there as a save")
    add("--report", metavar="FILE.html", type=Path, help="write a page of plots")
    add("--json", action="store_true")


def run(args: argparse.Namespace) -> int:
    try:
        return _simulate(args)
    except (InvalidSetup, OSError) as error:
        print(f"wk simulate: {error}", file=sys.stderr)
        return 2


def _simulate(args: argparse.Namespace) -> int:
    from rich.console import Console
    from rich.progress import track

    box = simulation.box_with(tuple(args.pack))
    jobs = (os.cpu_count() or 1) if args.jobs is None else args.jobs
    _check_range("games", args.games, MAX_GAMES)
    _check_range("jobs", jobs, MAX_JOBS)
    if args.campaign is None:
        args.adventure = args.adventure or FIRST
    setups = _setups(args, box) if args.campaign is None else _first_chapters(args, box)
    if args.save_dir:
        args.save_dir.mkdir(parents=True, exist_ok=True)
    if args.report:
        args.report.touch()  # so that a bad path is found before the games, not after

    console, tally, records = Console(stderr=True), simulation.Totals(), []
    results = simulation.play_all(_plans(args, box, setups), jobs)
    quiet = not console.is_terminal
    for result in track(
        results, "Playing", args.games, console=console, transient=True, disable=quiet
    ):
        tally.add(result)
        for game in result.chapters or [result]:
            records += [game.record] if game.record else []
            _keep(game, result.setup.seed, args.save_dir)
    summary = tally.summary()
    if args.report:
        from wk.simulation.report import page

        args.report.write_text(page(box, records, _command(args)), "utf-8")
    print(_as_json(tally, summary) if args.json else "\n".join(_as_lines(tally, summary)))
    return 1 if summary["errors"] else 0


def _as_json(tally: simulation.Totals, summary: Mapping[str, object]) -> str:
    breakdowns = {
        f"by_{name}": {key: {"games": one.trials, "won": one.hits} for key, one in rows.items()}
        for name, rows in tally.breakdowns().items()
    }
    return json.dumps({**summary, **breakdowns})


def _as_lines(tally: simulation.Totals, summary: Mapping[str, object]) -> Iterator[str]:
    yield from (f"{name:<10} {value}" for name, value in summary.items())
    for name, rows in tally.breakdowns().items():
        yield f"\n{'campaigns' if name == 'knights' else 'chapters'} won, by {name}"
        width = max(map(len, rows), default=0)
        yield from (f"  {key:<{width}}  {share}" for key, share in rows.items())


def _keep(result: Result, seed: int, folder: Path | None) -> None:
    """Write the game's save, if it has one. A game that failed always has."""
    if result.save:
        name = f"{result.setup.adventure}-{seed}"
        if legacy := result.setup.legacy:
            name = f"{legacy.campaign}-{seed}-{len(legacy.played) + 1}"
        path = (folder or Path()) / f"{name}.json"
        path.write_text(result.save, "utf-8")
        if result.error:
            print(f"A game failed, and {path} reproduces it:\n{result.error}", file=sys.stderr)


def _plans(args: argparse.Namespace, box: Box, setups: list[Setup]) -> Iterator[Plan]:
    for seed, setup in zip(range(args.seed, args.seed + args.games), cycle(setups)):
        seeded = replace(setup, seed=seed)
        if setup.legacy:
            seeded = campaigns.first_setup(box, setup.legacy.campaign, seeded)
        elif args.every_mode:
            seeded = simulation.with_any_options(seeded, box)
        yield Plan(
            seeded,
            args.bot,
            args.audit,
            keep_save=bool(args.save_dir),
            keep_record=bool(args.report),
            rivals=args.rivals or "",
            packs=tuple(args.pack),
            comings_and_goings=args.every_mode,
        )


def _setups(args: argparse.Namespace, box: Box) -> list[Setup]:
    adventures = [args.adventure]
    if args.adventure == ALL:
        adventures = [
            one.id for one in box.adventures.values() if not (one.needs_water and args.no_water)
        ]
    options = tuple(sorted({one.replace("=", ":", 1) for one in args.option}))
    for name, count in Counter(one.partition(":")[0] for one in options).items():
        if count > 1:
            raise InvalidSetup(f"--option gives '{name}' {count} values, and a game takes one")
    setups = []
    for level, adventure in product(_levels(args), adventures):
        setup = Setup(adventure, ("",), level, not args.no_water, options=options)
        if adventure not in box.adventures:
            check_setup(box, setup)
        tables = _tables(args, setup, box)
        setups += tables
        if args.every_mode and setup.water and not box.adventures[adventure].needs_water:
            setups += [replace(one, water=False) for one in tables]
    if args.every_mode:
        setups.sort(key=lambda one: adventures.index(one.adventure))
    for setup, seed in product(setups, (args.seed, args.seed + args.games - 1)):
        check_setup(box, replace(setup, seed=seed))
        if args.rivals and len(setup.players) == 1:
            raise InvalidSetup("--rivals needs a second knight")
    if not setups:
        raise InvalidSetup("no number of knights suits all of those options")
    return setups


def _levels(args: argparse.Namespace) -> list[Difficulty]:
    if args.difficulty != ALL and (args.difficulty or not args.every_mode):
        return [Difficulty(args.difficulty or Difficulty.NORMAL)]
    return list(Difficulty)


def _first_chapters(args: argparse.Namespace, box: Box) -> list[Setup]:
    for flag in ("adventure", "option", "rivals"):
        if getattr(args, flag):
            raise InvalidSetup(f"--{flag} can't go with --campaign, whose chapters settle that")
    args.campaign = campaigns.named(box, args.campaign)
    counts = range(1, (MOST_KNIGHTS if args.knights or args.every_mode else 1) + 1)
    if args.knights not in (None, ALL):
        _check_range("knights", args.knights, MOST_KNIGHTS)
        counts = range(int(args.knights), int(args.knights) + 1)
    waters = [not args.no_water]
    if args.every_mode and waters[0] and not campaigns.needs_water(box, args.campaign):
        waters.append(False)
    setups = [
        campaigns.first_setup(box, args.campaign, Setup(FIRST, ("",) * count, level, water))
        for level, water, count in product(_levels(args), waters, counts)
    ]
    for seed in (args.seed, args.seed + args.games - 1):
        check_setup(box, replace(setups[0], seed=seed))
    return setups


def _tables(args: argparse.Namespace, setup: Setup, box: Box) -> list[Setup]:
    tables = simulation.every_count(setup, box)
    if args.knights in (None, ALL):
        tables = [one for one in tables if len(one.players) > 1 or not args.rivals]
        return tables if args.knights or args.every_mode else tables[:1]
    _check_range("knights", args.knights, MOST_KNIGHTS)
    wanted = replace(setup, players=("",) * int(args.knights))
    return [wanted] if wanted in tables or args.adventure != ALL else []


def _check_range(name: str, value: int | str, most: int) -> None:
    if not (str(value).isascii() and str(value).isdigit() and 1 <= int(value) <= most):
        raise InvalidSetup(f"--{name} must be from 1 to {most}, not {value}")


def _command(args: argparse.Namespace) -> str:
    """The command that would play the same games again."""
    names = ("adventure", "campaign", "knights", "difficulty", "games", "seed", "bot", "rivals")
    flags = [f"--{name} {value}" for name in names if (value := getattr(args, name)) is not None]
    flags += [f"--option {one}" for one in args.option]
    flags += [f"--pack {one.name}" for one in args.pack]
    flags += ["--no-water"] * args.no_water + ["--every-mode"] * args.every_mode
    return " ".join(["wk simulate", *flags])
