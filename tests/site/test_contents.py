import json
import re
from base64 import b64decode
from hashlib import sha256

import pytest

from tests.site.sizes import MOST_BEFORE_PLAY, MOST_IN_ALL, before_play, gzipped_size
from wk.packs.pictures import pictures
from wk.site.current import CHECKOUT
from wk.site.errors import SiteError
from wk.site.files import read_tree
from wk.site.game import own_files
from wk.site.node import run_in_pyodide
from wk.site.pictures import with_small_pictures
from wk.site.server import MEDIA_TYPES

LOADS_FROM_A_HOST = re.compile(
    rb"""(\b(src|href)=|url\(|@import|\bimport\(|\bfrom|fetch\(|interpreter =)"""
    rb"""\s*["']?(https?:)?//"""
)


def test_the_site_is_small_and_smaller_before_play(site):
    assert gzipped_size(before_play(site)) <= MOST_BEFORE_PLAY
    assert gzipped_size(site) <= MOST_IN_ALL


def test_a_picture_is_shipped_without_its_comments_and_layout():
    drawn = b'<svg>\n  <!-- The\n  sun -->\n  <path id="sun" d="M0 0\n    h9"/>\n</svg>\n'
    assert with_small_pictures({"static/art/sun.svg": drawn}) == {
        "static/art/sun.svg": b'<svg><path id="sun" d="M0 0 h9"/></svg>'
    }


def test_a_picture_that_no_browser_could_draw_fails_the_build():
    with pytest.raises(SiteError, match=r"static/art/sun\.svg .*line 2"):
        with_small_pictures({"static/art/sun.svg": b"<svg>\n<g></svg>"})


def test_no_name_is_one_that_hosts_hide(site):
    assert [name for name in site if re.search(r"(^|/)[_.]", name)] == []


def test_every_file_has_a_known_type(site):
    assert [name for name in site if not name.endswith(tuple(MEDIA_TYPES))] == []


def test_the_page_names_no_other_host_to_load_from(site):
    # Libraries name hosts for features that aren't used; the browser tests watch their requests.
    own = [
        name for name in site if not name.startswith(("vendor/", "pyscript/", "pyodide/", "sw.js"))
    ]
    texts = [name for name in own if name.endswith((".html", ".css", ".js", ".svg", ".toml"))]
    assert [name for name in texts if LOADS_FROM_A_HOST.search(site[name])] == []


def test_the_game_is_shipped_without_its_tools():
    names = set(own_files(read_tree(CHECKOUT / "wk", "wk/")))
    assert {"wk/game.py", "wk/web/dom.py", "wk/packs/reading.py", "wk/text/pl.mo"} <= names
    tools = r"\.(po|yaml)$|^wk/(cli/|sit|__main__|content/(loader|checkout))"
    assert [name for name in names if re.search(tools, name)] == []


def test_the_service_worker_lists_every_other_file_with_its_hash(site):
    listed = json.loads(re.search(rb"^const FILES = (.*);$", site["sw.js"], re.MULTILINE)[1])
    assert {
        file["url"]: b64decode(file["integrity"].removeprefix("sha256-")) for file in listed
    } == {name: sha256(data).digest() for name, data in site.items() if name != "sw.js"}


def test_the_styles_come_as_one_file(site):
    assert b"@import" not in site["static/css/game.css"]
    assert (CHECKOUT / "static/css/packs.css").read_bytes() in site["static/css/game.css"]


def test_every_picture_that_a_pack_may_use_is_in_the_sprite(site):
    assert pictures() <= set(re.findall(r'<symbol id="i-([^"]+)"', site["sprite.svg"].decode()))


def test_a_late_import_of_a_trimmed_module_fails_the_build(site):
    sources = {"wk/sample.py": b"def later():\n    import mailbox\n"}
    library = site["pyodide/python_stdlib.zip"]
    with pytest.raises(SiteError, match="Add mailbox to KEPT"):
        run_in_pyodide("game", sources, CHECKOUT / "node_modules", library)


@pytest.mark.parametrize("name", ["package-lock.json", "requirements-dev.txt"])
def test_lock_files_name_no_registry(name):
    assert not re.search(r'"resolved"|index-url| @ ', (CHECKOUT / name).read_text("utf-8"))
