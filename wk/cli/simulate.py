"""Play whole games with a bot."""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path

from wk.bots import BOTS
from wk.content import shipped_box
from wk.model.state import Setup
from wk.model.terms import Difficulty
from wk.rules.settings import InvalidSetup, check_setup

MAX_GAMES = 1_000_000
MAX_JOBS = 256
MAX_KNIGHTS = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--adventure", metavar="ID", default="first-crossing")
    add("--knights", metavar="N", type=int, default=1)
    add("--games", metavar="N", type=int, default=100)
    add("--seed", metavar="N", type=int, default=0, help="of the first game; the rest count up")
    add("--bot", choices=list(BOTS), default="random")
    add("--difficulty", choices=[one.value for one in Difficulty], default="normal")
    add("--no-water", action="store_true")
    add(
        "--every-mode",
        action="store_true",
        help="go round all player counts, difficulties and water",
    )
    add(
        "--audit",
        action="store_true",
        help="at each decision, count every card and try every option",
    )
    add("--jobs", metavar="N", type=int, default=1, help="processes to play in")
    add("--save-dir", metavar="DIR", type=Path, help="write each game there as a save")
    add("--json", action="store_true")


def run(args: argparse.Namespace) -> int:
    from rich.console import Console
    from rich.progress import track

    from wk import simulation

    try:
        setup = _setup(args)
        if args.save_dir:
            args.save_dir.mkdir(parents=True, exist_ok=True)
    except (InvalidSetup, OSError) as error:
        print(f"wk simulate: {error}", file=sys.stderr)
        return 2
    modes = simulation.every_mode(setup) if args.every_mode else [setup]
    setups = (replace(modes[n % len(modes)], seed=args.seed + n) for n in range(args.games))
    plans = (simulation.Plan(one, args.bot, args.audit, bool(args.save_dir)) for one in setups)
    console, tally = Console(stderr=True), simulation.Tally()
    results = simulation.play_all(plans, args.jobs)
    quiet = not console.is_terminal
    for result in track(
        results, "Playing", args.games, console=console, transient=True, disable=quiet
    ):
        tally.add(result)
        if result.error:
            print(f"The game with seed {result.seed} failed:\n{result.error}", file=sys.stderr)
        if args.save_dir:
            (args.save_dir / f"{args.adventure}-{result.seed}.json").write_text(result.save)
    summary = tally.summary()
    lines = (f"{name:<10} {value}" for name, value in summary.items())
    print(json.dumps(summary) if args.json else "\n".join(lines))
    return 1 if summary["errors"] else 0


def _setup(args: argparse.Namespace) -> Setup:
    for name, most in (("games", MAX_GAMES), ("jobs", MAX_JOBS), ("knights", MAX_KNIGHTS)):
        if not 1 <= getattr(args, name) <= most:
            raise InvalidSetup(f"--{name} must be from 1 to {most}, not {getattr(args, name)}")
    players = ("",) * args.knights
    setup = Setup(
        args.adventure, players, Difficulty(args.difficulty), not args.no_water, args.seed
    )
    for seed in (args.seed, args.seed + args.games - 1):
        check_setup(shipped_box(), replace(setup, seed=seed))
    return setup
