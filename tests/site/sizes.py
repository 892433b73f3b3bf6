"""What the site weighs, as a host that gzips each file sends it."""

import gzip

from wk.site.offline import WORKER
from wk.site.pictures import PICTURES

MOST_BEFORE_PLAY = 6_700_000
MOST_IN_ALL = 9_000_000
AFTER_THE_START = (
    PICTURES,
    WORKER,
    "online/",
    "static/online/",
    "licences.txt",
    "pack.schema.json",
)
"""The game starts without these, as test_loader.py shows."""


def before_play(site):
    return {name: data for name, data in site.items() if not name.startswith(AFTER_THE_START)}


def gzipped_size(files):
    return sum(len(gzip.compress(data, 6)) for data in files.values())
