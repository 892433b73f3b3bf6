import gzip
import re

import pytest

from wk.site.current import CHECKOUT
from wk.site.errors import SiteError
from wk.site.files import unzipped
from wk.site.node import run_in_pyodide
from wk.site.server import MEDIA_TYPES

LOADS_FROM_A_HOST = re.compile(
    rb"""(\b(src|href)=|url\(|@import|\bimport\(|\bfrom|fetch\(|interpreter =)"""
    rb"""\s*["']?(https?:)?//"""
)


def test_the_site_fits_in_seven_megabytes_gzipped(site):
    assert sum(len(gzip.compress(data, 6)) for data in site.values()) <= 7_000_000


def test_no_name_is_one_that_hosts_hide(site):
    assert [name for name in site if re.search(r"(^|/)[_.]", name)] == []


def test_every_file_has_a_known_type(site):
    assert [name for name in site if not name.endswith(tuple(MEDIA_TYPES))] == []


def test_the_page_names_no_other_host_to_load_from(site):
    # Libraries name hosts for features that aren't used; the browser tests watch their requests.
    own = [name for name in site if not name.startswith(("vendor/", "pyscript/", "pyodide/"))]
    texts = [name for name in own if name.endswith((".html", ".css", ".js", ".svg", ".toml"))]
    assert [name for name in texts if LOADS_FROM_A_HOST.search(site[name])] == []


def test_the_game_is_shipped_compiled_and_without_its_tools(site):
    names = set(unzipped(site["game.zip"]))
    assert {"wk/game.pyc", "wk/web/dom.pyc", "wk/text/pl.mo"} <= names
    assert {name for name in names if name.startswith("wk/content/")} == {
        "wk/content/__init__.pyc",
        "wk/content/box.pickle",
    }
    assert [name for name in names if re.search(r"\.p[yo]$|^wk/(cli|sit|__main__)", name)] == []


@pytest.mark.parametrize(
    "phrase", ["Mozilla Public License", "Apache License", "SIL OPEN FONT", "game-icons.net"]
)
def test_licences_travel_with_the_site(site, phrase):
    assert phrase in site["licences.txt"].decode()


def test_a_late_import_of_a_trimmed_module_fails_the_build(site):
    sources = {"wk/sample.py": b"def later():\n    import mailbox\n"}
    library = site["pyodide/python_stdlib.zip"]
    with pytest.raises(SiteError, match="Add mailbox to KEPT"):
        run_in_pyodide("game", sources, CHECKOUT / "node_modules", library)


@pytest.mark.parametrize("name", ["package-lock.json", "requirements-dev.txt"])
def test_lock_files_name_no_registry(name):
    assert not re.search(r'"resolved"|index-url| @ ', (CHECKOUT / name).read_text("utf-8"))
