"""A real relay, `nostr-relay`, on a port of this machine's loopback."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import yaml

PROGRAM = shutil.which(
    "nostr-relay", path=os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
)
IS_AVAILABLE = PROGRAM is not None or sys.version_info < (3, 14)
"""`make test` installs it, except on a Python that one of its libraries has no build for."""
START_SECONDS = 120


class Relay:
    """It has the program's default limits. Each start is on the same port, with an empty store."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self):
        assert PROGRAM, "nostr-relay isn't installed; docs/testing.md says how to get it"
        self._folder = Path(tempfile.mkdtemp(prefix="wk-relay-"))
        checks = ("is_not_too_large", "is_signed", "is_recent")
        settings = {
            "gunicorn": {"bind": f"127.0.0.1:{self.port}"},
            "storage": {
                "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3",
                "validators": [f"nostr_relay.validators.{one}" for one in checks],
            },
        }
        (self._folder / "relay.yaml").write_text(yaml.safe_dump(settings))
        log = self._folder / "log"
        with log.open("wb") as output:
            command = [PROGRAM, "--config", "relay.yaml", "serve", "--use-uvicorn"]
            self._process = subprocess.Popen(
                command, cwd=self._folder, stdout=output, stderr=output
            )
        deadline = time.monotonic() + START_SECONDS
        while not self._is_listening():
            if self._process.poll() is not None or time.monotonic() > deadline:
                told = log.read_text()
                self.stop()
                raise RuntimeError(f"the relay didn't start:\n{told}")
            time.sleep(0.05)

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None
            shutil.rmtree(self._folder)

    def events(self):
        """The tags and content of each event that it holds, as its operator would see them."""
        with closing(sqlite3.connect(self._folder / "events.sqlite3")) as store:
            return store.execute("select tags, content from events").fetchall()

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
