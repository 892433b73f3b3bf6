"""Sample saves, and ways to spoil them."""

import json
from pathlib import Path

from wk.saves.file import sealed

FIXTURES = Path(__file__).parent / "fixtures"
FORMAT_2 = (FIXTURES / "format-2.json").read_text("utf-8")
LINK = (FIXTURES / "link-2.txt").read_text("utf-8").strip()
GONE = object()


def changed(document, path, to):
    part = document
    for key in path[:-1]:
        part = part[key]
    if to is GONE:
        del part[path[-1]]
    else:
        part[path[-1]] = to
    return document


def edited(*path, to):
    """With a checksum to match, so that the change itself has to be noticed."""
    return sealed(changed(json.loads(FORMAT_2), path, to))


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value))[-4:]:
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))
