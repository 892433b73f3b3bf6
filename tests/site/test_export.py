import json
from unittest.mock import Mock

import pytest

from wk.cli.main import main
from wk.content.faults import ContentError, Fault, Where
from wk.site.errors import SiteError
from wk.site.export import RECORD, export
from wk.site.files import read_tree, write_tree


def test_build_writes_the_whole_site(site, tmp_path):
    out = tmp_path / "new" / "site"
    assert main(["build", "--out", str(out)]) == 0
    assert read_tree(out).keys() == {RECORD, *site}


def test_build_refuses_a_folder_that_is_not_its_own(tmp_path, capsys):
    write_tree({"index.html": b"mine"}, tmp_path)
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert "isn't an earlier build" in capsys.readouterr().err
    assert read_tree(tmp_path) == {"index.html": b"mine"}


def test_a_file_is_no_place_for_a_site(tmp_path):
    write_tree({"notes": b"mine"}, tmp_path)
    with pytest.raises(SiteError, match="is a file"):
        export({"index.html": b""}, tmp_path / "notes")


def test_a_rebuild_drops_its_stale_files_and_keeps_other_files(tmp_path):
    export({"index.html": b"old", "old/chunk.js": b""}, tmp_path)
    write_tree({"CNAME": b"mine"}, tmp_path)
    export({"index.html": b"new"}, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {RECORD, "CNAME", "index.html"}
    assert (tmp_path / "index.html").read_bytes() == b"new"


def test_a_rebuild_will_not_overwrite_a_file_added_since(tmp_path):
    export({"index.html": b"old"}, tmp_path)
    write_tree({"robots.txt": b"mine"}, tmp_path)
    before = read_tree(tmp_path)
    with pytest.raises(SiteError, match=r"robots\.txt"):
        export({"index.html": b"new", "robots.txt": b""}, tmp_path)
    assert read_tree(tmp_path) == before


def test_a_damaged_record_removes_nothing_outside_the_folder(tmp_path):
    record = json.dumps({"files": ["../notes"]}).encode()
    write_tree({"notes": b"mine", f"out/{RECORD}": record}, tmp_path)
    with pytest.raises(SiteError, match="outside the build"):
        export({"index.html": b""}, tmp_path / "out")
    assert (tmp_path / "notes").exists()


def test_a_fault_in_the_content_stops_the_build_and_is_printed(tmp_path, monkeypatch, capsys):
    fault = ContentError([Fault(Where("ships.yaml", 7), "no such hull")])
    monkeypatch.setattr("wk.site.game.load_apart", Mock(side_effect=fault))
    monkeypatch.setattr("wk.content.cache.BuildCache.get", lambda self, name, inputs, make: make())
    assert main(["build", "--out", str(tmp_path / "out")]) == 1
    assert "ships.yaml:7: no such hull" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
