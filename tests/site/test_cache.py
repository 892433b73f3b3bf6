from wk.content.cache import Cache


def test_a_part_is_made_again_only_when_its_inputs_change(tmp_path):
    cache = Cache(tmp_path / "cache")
    assert cache.get("part", {"a": b"1"}, lambda: b"first") == b"first"
    assert cache.get("part", {"a": b"1"}, lambda: b"second") == b"first"
    assert cache.get("part", {"a": b"2"}, lambda: b"third") == b"third"
    assert cache.get("part", {"b": b"2"}, lambda: b"fourth") == b"fourth"


def test_overlapping_builds_each_get_their_own_part(tmp_path):
    cache = Cache(tmp_path)

    def make_while_another_build_finishes():
        assert cache.get("part", {"a": b"new"}, lambda: b"new") == b"new"
        return b"old"

    assert cache.get("part", {"a": b"old"}, make_while_another_build_finishes) == b"old"
    assert cache.get("part", {"a": b"new"}, lambda: b"new") == b"new"
