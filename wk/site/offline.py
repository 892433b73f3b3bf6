"""The service worker, which keeps one whole version of the site on the device."""

import json
from pathlib import Path

from wk.site.files import Files, integrity
from wk.site.pictures import PICTURES
from wk.site.vendor import script

WORKER = "sw.js"
WORKBOX = ("core", "routing", "strategies", "precaching")


def with_worker(site: Files, node_modules: Path) -> Files:
    """Add the service worker. It lists each file's hash, so any change makes a new worker."""
    files = [
        {"url": name, "revision": integrity(data), "integrity": integrity(data)}
        for name, data in sorted(site.items())
    ]
    builds = (node_modules / f"workbox-{name}/build/workbox-{name}.prod.js" for name in WORKBOX)
    own = Path(__file__).with_name("worker.js").read_bytes()
    given = f"const FILES = {json.dumps(files)};\nconst PICTURES = {json.dumps(PICTURES)};"
    parts = [*map(script, builds), given.encode(), own]
    return site | {WORKER: b"\n".join(parts)}
