"""Runs npm, and Pyodide under Node."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Literal

from wk.site.errors import SiteError
from wk.site.files import Files, unzipped, write_tree, zipped

HERE = Path(__file__).parent


def install_packages(project: Path) -> Path:
    """Install the locked npm packages beside `project`'s package.json."""
    _run("npm", "ci", "--ignore-scripts", "--include=dev", cwd=project)
    return project / "node_modules"


def run_in_pyodide(
    job: Literal["library", "game"], sources: Files, node_modules: Path, library: bytes
) -> Files:
    """Give `sources` to a job of `in_pyodide.py`, on the given standard library."""
    with tempfile.TemporaryDirectory(prefix="wk-") as name:
        folder = Path(name)
        script = (HERE / "in_pyodide.py").read_bytes()
        write_tree({"in.zip": zipped(sources), "library.zip": library, "job.py": script}, folder)
        runner = HERE / "in_pyodide.mjs"
        _run("node", str(runner), str(node_modules / "pyodide"), job, cwd=folder)
        return unzipped((folder / "out.zip").read_bytes())


def _run(program: str, *arguments: str, cwd: Path) -> None:
    found = shutil.which(program)
    if found is None:
        raise SiteError(f"building from source needs Node 20 or later; {program} isn't on PATH")
    done = subprocess.run(
        [found, *arguments],
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise SiteError(f"the site's build failed:\n{(done.stdout + done.stderr).strip()}")
