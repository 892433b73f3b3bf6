"""docs/content.md shows the whole vocabulary, in examples that load."""

import re
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

from tests.support.campaigns import box_of_the_example
from wk.content import shipped_box
from wk.content.checks import unknown_ids, unplayable
from wk.content.loader import extend_box
from wk.content.located import read_text
from wk.content.reader import Reader
from wk.model import amounts, conditions, keywords, terms
from wk.model.adventures import Act, Objective, Panel, PlotAction, Row, Score, Setting
from wk.model.bot_notes import BotNote
from wk.model.box import KINDS
from wk.model.cards import TokenSet
from wk.model.conditions import When
from wk.model.effects import Ability, Counted, Effect, Enemy
from wk.model.keywords import Bare, Verb
from wk.model.stories import Scope

DOCS, ADVENTURES, CAMPAIGNS = (
    (Path(__file__).parents[2] / "docs" / name).read_text("utf-8")
    for name in ("content.md", "adventures.md", "campaigns.md")
)
SECTIONS = dict(
    part.split("\n", 1) for part in re.split(r"(?m)^#+ (?!\w+ for adventures)", DOCS)[1:]
)
SECTIONS["Conditions"] += CAMPAIGNS.partition("### Conditions")[2].partition("### Checks")[0]
TYPES = {"Effects": Effect, "Conditions": When, "Abilities": Ability}
WORDS = {
    "Records": [terms.Slot, terms.EnemyType, terms.Range, TokenSet, Scope, amounts.Sacrifice],
    "Effects": [keywords.Tally],
    "Conditions": [
        conditions.Whereabouts,
        conditions.Occasion,
        conditions.ShipTrait,
        conditions.VehicleTrait,
        conditions.KnightTrait,
        conditions.AttackTrait,
        conditions.EnemyTrait,
        terms.Terrain,
        terms.Intent,
        terms.Tactic,
    ],
    "Abilities": [keywords.Limit],
    "Numbers for `bonus`": [keywords.Stat],
    "Perks": [keywords.Perk],
    "Moments for `on`": [keywords.Moment],
    "Harm for `prevent`": [keywords.Harm],
    "Other words": [terms.Skill, terms.Colour, terms.Weight, terms.Hazard, terms.Action],
}


def examples(heading):
    return re.findall(r"(?m)^\| `([^`]+)` \|", SECTIONS[heading])


def read(heading, example):
    """The record, and its faults."""
    reader, box = Reader(), box_of_the_example()
    text = f"{{{example}}}" if ":" in example else example
    record = reader.read(read_text(text, "content.md"), TYPES[heading])
    checked = [*unknown_ids(box, reader.references, None), *unplayable(box, [record], reader)]
    return record, reader.faults + checked


def records(heading):
    return [read(heading, example)[0] for example in examples(heading)]


def unnamed(words, text):
    code = " ".join(re.findall(r"`([^`]+)`", text.replace("```", "`")))
    return sorted(set(words) - set(re.findall(r"[\w-]+", code)))


def keys_of(record):
    return [field.name.replace("_", "-") for field in fields(record)]


@pytest.mark.parametrize("heading", TYPES)
def test_each_example_loads(heading):
    assert examples(heading)
    assert [(one, faults) for one in examples(heading) if (faults := read(heading, one)[1])] == []


def test_the_sample_file_loads():
    (sample,) = re.findall(r"(?s)```yaml\n(.*?)```", SECTIONS["Content"])
    assert "drifting-buoy" in extend_box(shipped_box(), read_text(sample, "content.md")).sea


def test_every_effect_has_an_example():
    shown = {
        one if isinstance(one, Bare) else getattr(one, "verb", type(one))
        for one in records("Effects")
    }
    assert shown == {*Verb, *Bare, *get_args(Effect)} - {Counted, Bare}


def test_every_condition_has_an_example():
    shown = {name for when in records("Conditions") for name, _ in when.clauses}
    assert shown == {field.name for field in fields(When)}


def test_every_ability_has_an_example():
    assert set(map(type, records("Abilities"))) == set(get_args(Ability))


@pytest.mark.parametrize("heading", WORDS)
def test_every_keyword_is_named_in_its_section(heading):
    words = [word.value for kind in WORDS[heading] for word in kind]
    assert unnamed(words, SECTIONS[heading]) == []


def test_every_kind_of_record_and_every_key_is_named():
    shelved = {type(one) for kind in KINDS for one in box_of_the_example().shelf(kind).values()}
    inner = {*get_args(Effect), *get_args(Ability), Enemy, amounts.Cost, amounts.Loot}
    inner |= {Act, BotNote, Objective, Panel, PlotAction, Row, Score, Setting}
    keys = [key for record in (shelved | inner) - {Counted, Bare} for key in keys_of(record)]
    assert unnamed([*KINDS, *keys], DOCS + ADVENTURES + CAMPAIGNS) == []
