"""Runs npm, and Pyodide, SVGO and resvg under Node."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Literal

from wk.site.errors import SiteError
from wk.site.files import Files, write_tree, zipped

HERE = Path(__file__).parent


def install_packages(project: Path) -> Path:
    """Install the locked npm packages beside `project`'s package.json."""
    _run("npm", "ci", "--ignore-scripts", "--include=dev", cwd=project)
    return project / "node_modules"


def is_installed(project: Path) -> bool:
    """Whether npm's record has every locked package, in its locked version."""
    record = project / "node_modules" / ".package-lock.json"
    installed = json.loads(record.read_bytes())["packages"] if record.is_file() else {}
    locked = json.loads((project / "package-lock.json").read_bytes())["packages"]
    return all(
        installed.get(path, {}).get("version") == package["version"]
        for path, package in locked.items()
        if path and not package.get("optional")
    )


def run_in_pyodide(
    job: Literal["library", "game"], sources: Files, node_modules: Path, library: bytes
) -> bytes:
    """Give `sources` to a job of `in_pyodide.py`, on the given standard library."""
    script = (HERE / "in_pyodide.py").read_bytes()
    inputs = {"in.zip": zipped(sources), "library.zip": library, "job.py": script}
    return _run_script("in_pyodide.mjs", inputs, node_modules / "pyodide", job)


def shrink_svg(svg: bytes, node_modules: Path) -> bytes:
    return _run_script("shrink.mjs", {"in.svg": svg}, node_modules / "svgo")


def draw_svg(svg: bytes, node_modules: Path) -> bytes:
    """Render a PNG. The page can't, as browsers that resist fingerprinting garble a canvas."""
    return _run_script("draw.mjs", {"in.svg": svg}, node_modules / "@resvg/resvg-wasm")


def _run_script(script: str, inputs: Files, package: Path, *arguments: str) -> bytes:
    """Run a script in a folder that holds its inputs, and return the `out.*` that it writes."""
    with tempfile.TemporaryDirectory(prefix="wk-") as name:
        folder = Path(name)
        write_tree(inputs, folder)
        _run("node", str(HERE / script), str(package), *arguments, cwd=folder)
        (output,) = folder.glob("out.*")
        return output.read_bytes()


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
