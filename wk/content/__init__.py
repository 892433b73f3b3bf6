"""The cards, maps and stories, as YAML, with the loader that checks them."""

import pickle
from functools import cache
from pathlib import Path

from wk.model.box import Box

COMPILED = Path(__file__).with_name("box.pickle")


@cache
def shipped_box() -> Box:
    """The built-in content. The site ships it compiled, as YAML is slow to parse in a browser."""
    if COMPILED.exists():
        box: Box = pickle.loads(COMPILED.read_bytes())
        return box
    from wk.content.checkout import cached_box  # late: the browser starts without the loader

    return cached_box()
