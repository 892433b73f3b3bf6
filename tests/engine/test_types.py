"""Adding a kind of decision, option, event or effect makes mypy list what must handle it."""

import re
import subprocess
import sys
from typing import get_args

import pytest

from tests.support.playing import ROOT
from wk.model import decisions, events

ADDITIONS = {
    "decisions": ("Decision = (", "class NewDecision(BaseDecision[Plain]): ...\n{} NewDecision |"),
    "options": ("Option = (", "class NewOption(BaseOption): ...\n{} NewOption |"),
    "events": ("Event = (", "class NewEvent(BaseEvent): ...\n{} NewEvent |"),
    "effects": ("Effect = (", "class NewEffect: ...\n{} NewEffect |"),
}
"""By module of the model: the line that opens its union, and that line with one more member."""
HANDLERS = {
    "text/prompts": "NewDecision",
    "web/table/stage/layout": "NewDecision",
    "bots/planner/__init__": "NewDecision",
    "odds/__init__": "NewDecision",
    "web/referee/stage": "NewDecision",
    "text/options": "NewOption",
    "text/log": "NewEvent",
    "bots/planner/outlook": "NewEffect",
}
"""Each module that must handle a new kind. Only these are checked, as the rest take a minute."""
ONLY = """
[[tool.mypy.overrides]]
module = "wk.*"
ignore_errors = true

[[tool.mypy.overrides]]
module = {}
ignore_errors = false
"""


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """What mypy says of those modules with those additions."""
    folder, shadows = tmp_path_factory.mktemp("mypy"), []
    for module, (line, grown) in ADDITIONS.items():
        source = (ROOT / f"wk/model/{module}.py").read_text("utf-8")
        (folder / module).write_text(
            source.replace(f"\n{line}", f"\n{grown.format(line)}"), "utf-8"
        )
        shadows += ["--shadow-file", f"wk/model/{module}.py", folder / module]
    modules = [f"wk.{one}".removesuffix("/__init__").replace("/", ".") for one in HANDLERS]
    settings = folder / "pyproject.toml"
    settings.write_text(
        (ROOT / "pyproject.toml").read_text("utf-8") + ONLY.format(modules), "utf-8"
    )
    mypy = [sys.executable, "-m", "mypy", "--config-file", settings]
    command = [*mypy, "--cache-dir", folder, *shadows]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout


def test_mypy_lists_every_place_that_must_handle_a_new_kind(complaints):
    unhandled = re.findall(r'wk/(\S+)\.py:.* incompatible type "[^"]*(New\w+)', complaints)
    assert set(unhandled) >= set(HANDLERS.items())


def test_the_kinds_of_decision_are_those_that_the_api_documents():
    table = (ROOT / "docs/api.md").read_text("utf-8").partition("| Kind | Options |")[2]
    first_cells = re.findall(r"^\| (.*?) \|", table.partition("\n\n")[0], re.MULTILINE)
    documented = re.findall(r"`(.*?)`", " ".join(first_cells))
    kinds = [one.kind for one in get_args(decisions.Decision) if one.kind]
    assert sorted(kinds) == sorted(documented)


def test_no_two_kinds_of_event_are_stored_under_one_name():
    kinds = [one.kind for one in get_args(events.Event)]
    assert len(set(kinds)) == len(kinds)
