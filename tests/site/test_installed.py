"""The wheel, in a clean environment outside the checkout, with no Node."""

import re
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from wk.site.current import CHECKOUT
from wk.site.files import read_tree

PYTHON_API = "from wk.content import shipped_box; shipped_box()"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def install_wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, CHECKOUT)
    run(sys.executable, "-m", "venv", folder / "env")
    run(folder / "env/bin/pip", "install", *folder.glob("*.whl"), cwd=folder)
    return folder / "env"


# One test, so that parallel workers don't each build a wheel.
def test_an_installed_wheel_builds_and_serves_without_node(tmp_path, site):
    env = install_wheel(tmp_path)
    (package,) = env.glob("lib/*/site-packages/wk")
    installed = read_tree(package)
    assert "text/pl.mo" in installed
    bare = {"cwd": tmp_path, "env": {"PATH": str(env / "bin")}}

    run(env / "bin/python", "-c", PYTHON_API, **bare)
    run(env / "bin/wk", "--help", **bare)
    run(env / "bin/wk", "build", "--out", "out", **bare)
    built = read_tree(tmp_path / "out")
    assert built.keys() >= site.keys()

    serve = [env / "bin/wk", "serve", "--port", "0", "--no-open"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(serve, preexec_fn=heed_ctrl_c, **pipes, **bare) as server:  # noqa: PLW1509
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(url + "game.bin") as response:
                assert response.read() == built["game.bin"]
        finally:
            server.send_signal(signal.SIGINT)
        assert server.stderr.read() == ""
    assert read_tree(package) == installed


def heed_ctrl_c():
    """A test run in the background ignores SIGINT, and its children would inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
