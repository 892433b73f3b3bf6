"""The traps of writing rules as generators, and of copying state by hand."""

import ast
from collections import Counter
from dataclasses import fields, is_dataclass
from itertools import cycle
from typing import get_args

import pytest

from tests.support.playing import ROOT
from wk import Game, saves
from wk.bots import Planner
from wk.content import shipped_box
from wk.model.conditions import When
from wk.model.effects import Counted, Effect
from wk.model.keywords import Bare, Verb
from wk.rules.core.conditions import CLAUSES
from wk.rules.core.effects import HANDLERS

RULES = {
    path.stem: ast.parse(path.read_text("utf-8"))
    for path in (ROOT / "wk/rules").glob("*/[a-z]*.py")
}
DRIVERS = ("aside", "play_out", "coming_from", "at_sea")
"""They take a procedure, and play it."""


def procedures(tree):
    return {
        node.name
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef) and node.returns
        if ast.unparse(node.returns).startswith("Play[")
    }


def returns_of_plain_procedures(tree):
    """A procedure that never yields may return another, for its caller to play."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name in procedures(tree):
            parts = list(ast.walk(node))
            if not any(isinstance(one, ast.Yield | ast.YieldFrom) for one in parts):
                yield from (one for one in parts if isinstance(one, ast.Return))


def forgotten(tree):
    """The lines where a procedure is called, but never played."""
    imported = {
        alias.name
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        and node.module.count(".") == 3
        and node.module.startswith("wk.rules.")
        for alias in node.names
        if alias.name in procedures(RULES[node.module.rpartition(".")[2]])
    }
    known = imported | procedures(tree)
    known |= {f"{name}.{one}" for name, module in RULES.items() for one in procedures(module)}
    played, handed_on = [], list(returns_of_plain_procedures(tree))
    for node in ast.walk(tree):
        if isinstance(node, ast.YieldFrom) or node in handed_on:
            played.append(node.value)
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(DRIVERS):
            played += node.args
    return [
        node.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func) in known and node not in played
    ]


@pytest.mark.parametrize("module", sorted(RULES))
def test_no_yield_from_is_forgotten(module):
    assert forgotten(RULES[module]) == []


@pytest.mark.parametrize(
    "line",
    [
        "harm.wound(t, k, 1)",
        "if table.ask(k, o): pass",
        "x = resolve(t, k, e)",
        "def rule() -> Play[None]: yield; return resolve(t, k, e)",
    ],
)
def test_a_forgotten_yield_from_would_be_found(line):
    assert forgotten(ast.parse(f"from wk.rules.core.effects import resolve\n{line}")) == [2]


@pytest.mark.parametrize("module", sorted(RULES))
def test_no_rule_cleans_up_round_a_yield(module):
    """A dropped generator would run its `finally` late, on a game that has moved on."""
    for node in ast.walk(RULES[module]):
        if isinstance(node, ast.With) or getattr(node, "finalbody", None):
            assert not any(isinstance(one, ast.Yield | ast.YieldFrom) for one in ast.walk(node))


def test_every_effect_and_condition_has_its_rule():
    records = set(get_args(Effect)) - {Counted, Bare}
    assert {*Verb, *Bare, *records} <= set(HANDLERS)
    assert set(CLAUSES) == {field.name for field in fields(When)}


def mutable_parts(value):
    if is_dataclass(value) and not value.__dataclass_params__.frozen:
        parts = vars(value).values()
    elif isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
    else:
        return set()
    return {id(value)}.union(*map(mutable_parts, parts))


def test_a_copy_of_the_state_is_equal_and_shares_nothing_mutable():
    filled = {"legacy"}  # it is frozen, so copies share it

    def check(game):
        state, twin = game.state, game.state.copy()
        assert saves.canonical(twin) == saves.canonical(state)
        assert not mutable_parts(twin) & mutable_parts(state)
        filled.update(name for name, value in vars(state).items() if value)

    for seed, adventure in zip(range(60), cycle(shipped_box().adventures)):
        game = Game(adventure, 2, seed=seed, quick=True)
        planner = Planner(game)
        while game.decision:
            if game.step % 20 == 0:
                check(game)
            game.choose(planner.decide(game.decision))
        check(game)
        if filled == set(vars(game.state)):
            break
    assert filled == set(vars(game.state)), "some part of the state was only ever copied empty"


def test_no_two_classes_share_a_name():
    """The exception is `Room`, by which name the page finds each room in its package."""
    modules = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "wk").rglob("*.py"))
    names = Counter(
        node.name
        for module in modules
        for node in module.body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == ["Room"]
