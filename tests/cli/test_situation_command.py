import re

import pytest

from tests.support.playing import ROOT
from wk.cli.main import main

(EXAMPLE,) = re.findall(
    r"```yaml\n(.*?)```", (ROOT / "docs/situations.md").read_text("utf-8"), re.DOTALL
)


@pytest.fixture
def check(tmp_path, capsys):
    def run(text, encoding="utf-8"):
        path = tmp_path / "example.yaml"
        path.write_bytes(text.encode(encoding))
        status = main(["situation", str(path)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_documented_example_passes(check, encoding, line_end):
    result = check(EXAMPLE.replace("\n", line_end), encoding)
    assert result == (0, "ok  A slow ship with no water\n1 passed, 0 failed\n")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("wounds: 1", "wounds: 2", "knight 1: wounds should be 2, but is 1"),
        ("space: sydney", "space: perth", "space should be perth, but is sydney"),
        ("sea-die: [4]", "sea-die: [4, 4]", "chance left unused for 'sea-die': 4"),
        ("sea-die: [4]", "sea-die: []", "no outcome left for 'sea-die'"),
        ("sea-die: [4]", "sea-die: [9]", "'sea-die' can't give '9'"),
        ("voyage:sydney", "voyage:perth", "'voyage:perth' isn't an option now"),
        ("quay: [tub]", "quay: [tob]", "unknown ship 'tob'; did you mean 'tub'?"),
        ("space: melbourne", "space: atlantis", "'atlantis', which isn't in the box"),
        ("fuel: 1,", "fuel: 1, knight: wizard,", "'wizard', which isn't in the box"),
        ("fuel: 1,", "fule: 1,", "example.yaml:11: unknown key 'fule'; did you mean 'fuel'?"),
        ("hull: 4", "hull: lots", "example.yaml:3: expected a whole number"),
        ("situations:", "situation:", "did you mean 'situations'?"),
    ],
)
def test_a_wrong_situation_fails_and_says_why(check, old, new, complaint):
    status, output = check(EXAMPLE.replace(old, new))
    assert status == 1
    assert complaint in output


def test_a_situation_must_expect_something(check):
    status, output = check("situations: [{name: idle, given: {}, expect: {}}]")
    assert status == 1
    assert "expects nothing" in output


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["situation", str(tmp_path / "none.yaml")]) == 1
    assert "none.yaml:1: cannot be read" in capsys.readouterr().err
