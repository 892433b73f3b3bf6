import shutil

import pytest

from wk.content.cache import BuildCache
from wk.content.checkout import cached_box
from wk.content.loader import FOLDER


def test_a_part_is_made_again_only_when_its_inputs_change(tmp_path):
    cache = BuildCache(tmp_path / "cache")
    assert cache.get("part", {"a": b"1"}, lambda: b"first") == b"first"
    assert cache.get("part", {"a": b"1"}, lambda: b"second") == b"first"
    assert cache.get("part", {"a": b"2"}, lambda: b"third") == b"third"
    assert cache.get("part", {"b": b"2"}, lambda: b"fourth") == b"fourth"


def test_overlapping_builds_each_get_their_own_part(tmp_path):
    cache = BuildCache(tmp_path)

    def make_while_another_build_finishes():
        assert cache.get("part", {"a": b"new"}, lambda: b"new") == b"new"
        return b"old"

    assert cache.get("part", {"a": b"old"}, make_while_another_build_finishes) == b"old"
    assert cache.get("part", {"a": b"new"}, lambda: b"new") == b"new"


@pytest.fixture
def root(tmp_path):
    """A tree with the least content that loads."""
    (tmp_path / "wk/content").mkdir(parents=True)
    for name in ("numbers.yaml", "land.yaml"):
        shutil.copy(FOLDER / "board" / name, tmp_path / "wk/content")
    return tmp_path


def test_a_checkout_parses_its_content_again_only_after_an_edit(root, monkeypatch):
    (root / "pyscript.toml").touch()
    assert cached_box(root).sea == {}
    card = "sea: [{id: a, name: {en: A, pl: A}, icon: buoy, event: lost}]"
    (root / "wk/content/sea.yaml").write_text(card)
    assert list(cached_box(root).sea) == ["a"]
    monkeypatch.delattr("wk.content.loader.load_box")
    assert list(cached_box(root).sea) == ["a"]


def test_an_installed_package_writes_nothing(root):
    before = set(root.rglob("*"))
    assert cached_box(root).sea == {}
    assert set(root.rglob("*")) == before
