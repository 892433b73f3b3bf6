"""Reads the command line and runs a command.

A command is a module of this package with `add_arguments(parser)`, `run(args)`, which returns the
exit status, and a one-line docstring, which is its help.
"""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

from wk.content.faults import ContentError
from wk.site.errors import SiteError

COMMANDS = ("serve", "build", "content", "check", "replay", "situation", "simulate")

# What a shell reports for a program ended by SIGINT and SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except (SiteError, ContentError) as error:
        print(f"wk: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED


def _run(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="wk", description="Waste Knights: Beyond the Horizon")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    # A command starts sooner without the imports of the others.
    for name in argv[:1] if argv and argv[0] in COMMANDS else COMMANDS:
        module = importlib.import_module(f"wk.cli.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    status: int = args.run(args)
    return status
