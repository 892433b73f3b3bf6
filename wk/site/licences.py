"""The licences of the third-party work that the site is made with, as one text."""

import json
from pathlib import Path
from typing import Any

from wk.site.errors import SiteError
from wk.site.wheels import pack_licences

# Texts that their npm packages leave out.
TEXTS = Path(__file__).parent / "licence_texts"
# Work that Python, Pyodide and PyScript carry and no lock file lists. Each begins with its title.
INSIDE = TEXTS / "inside"

CREDITS = """\
This site is made with the work below.

Icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured, under
Creative Commons Attribution 3.0: https://creativecommons.org/licenses/by/3.0/

Coastlines from Natural Earth, in the public domain: https://www.naturalearthdata.com

Pyodide's source is at https://github.com/pyodide/pyodide. Python's standard library, which it
carries, is here cut down to the modules in use and compiled to bytecode.
"""


def licences(lock: bytes, node_modules: Path) -> bytes:
    """Gather every licence, with indirect packages' too, as PyScript's bundle contains them."""
    sections = [CREDITS, _section("Python", (TEXTS / "python.txt").read_text("utf-8"))]
    for path, package in json.loads(lock)["packages"].items():
        if path and not package.get("dev") and not package.get("optional"):
            sections.append(_package_section(node_modules.parent / path, package))
    for path in sorted(INSIDE.glob("*.txt")):
        title, _, text = path.read_text("utf-8").partition("\n")
        sections.append(_section(title, text))
    sections += [_section(title, text) for title, text in pack_licences()]
    return "\n".join(sections).encode()


def _package_section(folder: Path, package: dict[str, Any]) -> str:
    name = folder.as_posix().rpartition("node_modules/")[2]
    candidates = [*sorted(folder.glob("*[Ll][Ii][Cc][Ee][Nn]*")), TEXTS / f"{folder.name}.txt"]
    found = next((path for path in candidates if path.is_file()), None)
    text = found.read_text("utf-8") if found else _standard_text(folder)
    return _section(f"{name} {package['version']} ({package.get('license', 'see below')})", text)


def _standard_text(folder: Path) -> str:
    """Write out the licence of a package that gives only its name and the author's."""
    about = json.loads((folder / "package.json").read_bytes())
    standard = TEXTS / f"{about.get('license')}.txt"
    if not standard.is_file() or "author" not in about:
        raise SiteError(f"{about['name']} has no licence text; add one to {TEXTS}")
    return f"Copyright (c) {about['author']}\n\n{standard.read_text('utf-8')}"


def _section(title: str, text: str) -> str:
    return f"{'=' * 80}\n{title}\n\n{text.strip()}\n"
