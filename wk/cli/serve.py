"""Serve the game on this computer and open it in a browser."""

import argparse
import threading
import webbrowser

from wk.site import relays
from wk.site.current import current_site
from wk.site.server import SiteServer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=8000, metavar="N", help="8000 by default; 0 takes a free one"
    )
    parser.add_argument("--no-open", action="store_true", help="don't open a browser")
    relays.add_argument(parser)


def run(args: argparse.Namespace) -> int:
    with SiteServer(relays.with_relays(current_site(), args.relay), args.port) as server:
        print(f"Serving the game at {server.url} (Ctrl-C stops it)", flush=True)
        if not args.no_open:
            # A browser that runs in the terminal doesn't return until it is closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} isn't a port: give a number from 0 to 65535")
    return int(text)
