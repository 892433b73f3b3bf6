"""Run rules examples written in YAML."""

import argparse
import sys
from pathlib import Path

from wk import situations
from wk.content.faults import ContentError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path)


def run(args: argparse.Namespace) -> int:
    passed = failed = 0
    for path in args.files:
        try:
            cases = situations.read_cases(path)
        except ContentError as error:
            print(error, file=sys.stderr)
            failed += 1
            continue
        for case in cases:
            differences = situations.run(case)
            passed, failed = passed + (not differences), failed + bool(differences)
            if differences:
                print(f"{case.where.file}:{case.where.line}: FAILED {case.situation.name}")
                print(*(f"  {difference}" for difference in differences), sep="\n")
            else:
                print(f"ok  {case.situation.name}")
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0
