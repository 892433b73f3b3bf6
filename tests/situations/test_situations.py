"""Every situation in this folder, and that together with the tests they cite every rule."""

import re
from functools import cache
from pathlib import Path

import pytest

from tests.support.playing import ROOT
from wk.situations import read_cases, run

FOLDER = Path(__file__).parent
FILES = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.yaml"))
RULE_COUNTS = {"S": 9, "V": 16, "D": 3, "B": 7, "P": 7, "A": 9, "W": 13, "M": 6, "L": 57}
RULES = {f"{group}{n}" for group, count in RULE_COUNTS.items() for n in range(1, count + 1)}


@cache
def cases(name):
    return read_cases(FOLDER / name)


@pytest.mark.parametrize("name", FILES)
def test_situations(name):
    failures = [
        f"line {case.where.line}, {case.situation.name}: {difference}"
        for case in cases(name)
        for difference in run(case)
    ]
    assert failures == []


def test_every_rule_is_cited_and_every_citation_is_a_rule():
    cited = {rule for name in FILES for case in cases(name) for rule in case.situation.rules}
    for path in (ROOT / "tests").rglob("test_*.py"):
        for marker in re.findall(r"(?m)^@pytest\.mark\.rules\((.*)\)", path.read_text("utf-8")):
            cited.update(re.findall(r"\w+", marker))
    assert cited == RULES
