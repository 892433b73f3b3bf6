"""Write the whole static site to a folder."""

import argparse
from pathlib import Path

from wk.site import relays
from wk.site.current import current_site
from wk.site.export import export


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="a new or empty folder, or an earlier build",
    )
    relays.add_argument(parser)


def run(args: argparse.Namespace) -> int:
    site = relays.with_relays(current_site(), args.relay)
    export(site, args.out)
    megabytes = sum(map(len, site.values())) / 1e6
    print(f"Wrote the site to {args.out}: {len(site)} files, {megabytes:.1f} MB")
    return 0
