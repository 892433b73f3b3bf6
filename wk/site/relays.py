"""Sets the relays that a site's online tables use."""

import argparse
import html
import re

from wk.online.links import MOST_RELAYS, is_relay
from wk.site.errors import SiteError
from wk.site.files import Files, integrity
from wk.site.offline import WORKER

PAGE = "index.html"
LISTED = re.compile(rb'(?<=<meta name="relays" content=")[^"]*')


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--relay",
        type=_address,
        action="append",
        default=[],
        metavar="URL",
        help="a relay for online tables, in place of the defaults; may be repeated",
    )


def _address(text: str) -> str:
    if not is_relay(text):
        raise argparse.ArgumentTypeError(
            f"{text!r} isn't a relay's address: give wss://HOST, or ws://127.0.0.1:PORT"
        )
    return text


def with_relays(site: Files, relays: list[str]) -> Files:
    """Change a finished site, so that an installation with no Node can do it too."""
    if not relays:
        return site
    if len(set(relays)) > MOST_RELAYS:
        raise SiteError(f"a table's link holds at most {MOST_RELAYS} relays")
    listed = html.escape(" ".join(dict.fromkeys(relays))).encode()
    page = LISTED.sub(lambda _: listed, site[PAGE])
    before, after = (integrity(one).encode() for one in (site[PAGE], page))
    return site | {PAGE: page, WORKER: site[WORKER].replace(before, after)}
