"""What the site weighs, as a host that gzips each file sends it."""

import gzip

from wk.late import part_of
from wk.site.offline import WORKER
from wk.site.pictures import PICTURES

MOST_BEFORE_PLAY = 6_700_000
MOST_IN_ALL = 9_000_000
AFTER_THE_START = (PICTURES, WORKER, "parts/", "licences.txt", "pack.schema.json")
"""The game starts without these and the late parts' other files, as test_loader.py shows."""


def before_play(site):
    early = (name for name in site if not (name.startswith(AFTER_THE_START) or part_of(name)))
    return {name: site[name] for name in early}


def gzipped_size(files):
    return sum(len(gzip.compress(data, 6)) for data in files.values())
