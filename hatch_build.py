"""Puts the finished site, the parsed content and the compiled catalogues in the wheel."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NPM_FILES = ("package.json", "package-lock.json", ".npmrc")


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    scratch: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            # A checkout builds its site on demand, so it needs the build's tools.
            build_data["dependencies"].append("babel")
            return
        self.scratch = tempfile.TemporaryDirectory(prefix="wk-wheel-")
        built = build_extras(Path(self.root), Path(self.scratch.name))
        build_data["force_include"][str(built)] = "wk"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            self.scratch.cleanup()


def build_extras(root: Path, scratch: Path) -> Path:
    """Build in `scratch`, leaving a checkout's node_modules be; return what to add to `wk`."""
    sys.path.insert(0, str(root))
    from wk.content.cache import BuildCache
    from wk.site.assemble import assemble, compiled_box
    from wk.site.catalogues import compile_catalogues
    from wk.site.errors import SiteError
    from wk.site.files import read_tree, write_tree
    from wk.site.node import install_packages

    for name in NPM_FILES:
        shutil.copy(root / name, scratch)
    try:
        build = root, install_packages(scratch), BuildCache(scratch / "cache")
        site, box = assemble(*build), compiled_box(*build)
    except SiteError as error:
        sys.exit(f"wk: {error}")
    extras = scratch / "wk"
    write_tree(site, extras / "site" / "bundle")
    write_tree(compile_catalogues(read_tree(root / "wk", "wk/")), scratch)
    write_tree({"content/box.pickle": box}, extras)
    return extras
