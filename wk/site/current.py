"""Finds the site: finished in an installed package, or built from a checkout."""

from pathlib import Path

from wk.content.cache import BuildCache
from wk.site.errors import SiteError
from wk.site.files import Files, read_tree
from wk.site.node import install_packages, is_installed

BUNDLE = Path(__file__).resolve().parent / "bundle"
CHECKOUT = Path(__file__).resolve().parents[2]


def current_site() -> Files:
    if BUNDLE.is_dir():
        return read_tree(BUNDLE)
    if not (CHECKOUT / "pyscript.toml").is_file():
        raise SiteError("this installation has lost its site; install waste-knights again")

    from wk.site.assemble import assemble  # Needs Babel, which only a checkout has.

    if not is_installed(CHECKOUT):
        install_packages(CHECKOUT)
    return assemble(CHECKOUT, CHECKOUT / "node_modules", BuildCache(CHECKOUT / "build" / "cache"))
