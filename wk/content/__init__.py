"""The cards, maps and stories, as YAML, with the loader that checks them."""

import pickle
from functools import cache
from pathlib import Path

from wk import late
from wk.model.box import Box, Records

COMPILED = Path(__file__).with_name("box.pickle")
CAMPAIGNS = COMPILED.with_name("campaigns.pickle")
"""In the browser, the records that `COMPILED` leaves out. Anywhere else it has them all."""


@cache
def shipped_box() -> Box:
    """The built-in content. The site ships it compiled, as YAML is slow to parse in a browser."""
    if COMPILED.exists():
        box: Box = pickle.loads(COMPILED.read_bytes())
        return box
    from wk.content.checkout import cached_box  # late: the browser starts without the loader

    return cached_box()


def add_campaigns(box: Box) -> None:
    """Make sure that the box has the built-in campaign, which only the site keeps apart."""
    late.need("campaign")
    if (records := _campaigns()) and not records["campaigns"].keys() <= box.campaigns.keys():
        box.take_in(records)


@cache
def _campaigns() -> Records:
    records: Records = pickle.loads(CAMPAIGNS.read_bytes()) if CAMPAIGNS.exists() else {}
    return records
