"""Everything that content can say has words, in both languages."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from tests.support.campaigns import box_of_the_example, example_conditions
from tests.text.speaking import in_both, read, voice_of
from wk.model import conditions
from wk.model.amounts import Cost
from wk.model.box import KINDS
from wk.model.cards import Card
from wk.model.conditions import When
from wk.model.effects import Ability, Choice, Effects, Enemy
from wk.model.keywords import Bare, Harm, Limit, Moment, Perk, Stat, Tally, Verb
from wk.model.stories import Story
from wk.model.terms import Action, Colour, Hazard, Intent, Skill, Tactic, Terrain
from wk.model.walk import walk
from wk.text.amounts import cost_order
from wk.text.cards import card_lines
from wk.text.conditions import condition_text
from wk.text.effects import ability_text, effects_text, enemy_lines
from wk.text.previews import choice_preview
from wk.text.voice import Voice

DOCS = (Path(__file__).parents[2] / "docs" / "content.md").read_text("utf-8")
FLAW = re.compile(r"[{}]|  | [,.:]|[,.:][,.:]|\(\)|„„|““|None")
CLAUSES = {
    "at": conditions.Whereabouts,
    "terrain": Terrain,
    "during": conditions.Occasion,
    "ship": conditions.ShipTrait,
    "vehicle": conditions.VehicleTrait,
    "knight": conditions.KnightTrait,
    "skill": Skill,
    "attack": conditions.AttackTrait,
    "enemy": conditions.EnemyTrait,
    "intent": Intent,
    "tactic": Tactic,
}


def examples(heading):
    section = re.split(r"(?m)^#+ (?!\w+ for adventures)", DOCS.split(f"\n## {heading}\n")[1])[0]
    found = re.findall(r"(?m)^\| `([^`]+)` \|", section)
    assert found
    return [f"{{{example}}}" if ":" in example else example for example in found]


ABILITIES = [
    *examples("Abilities"),
    *(f"{{bonus: {stat}, by: {by}}}" for stat in Stat for by in (-2, -1, 1, 5)),
    *(f"{{perk: {perk}}}" for perk in Perk),
    *(f"{{{key}: [{colour}, white]}}" for key in ("dice", "enemy-dice") for colour in Colour),
    *(
        f"{{on: {moment}, do: [{effect}]{more}}}"
        for moment in Moment
        for effect in ("heal: 1", "damage: 1")
        for more in ("", ", may: true", ", cost: {fuel: 1}, limit: game")
    ),
    *(
        f"{{prevent: {harm}{more}}}"
        for harm in Harm
        for more in ("", ", up-to: 99", ", cost: {this: break}", *(f", limit: {x}" for x in Limit))
    ),
]
EFFECTS = [
    *(example for example in examples("Effects") if not example.startswith(("{say", "{story"))),
    *(f"{{{verb}: {n}}}" for verb in Verb for n in (1, 2, 5)),
    *Bare,
    *(f"{{for-each: {tally}, do: [wounds: 1]}}" for tally in Tally),
    *(f"{{again: {action}}}" for action in Action),
    *(f"{{add-hazard: {hazard}}}" for hazard in Hazard),
]
CONDITIONS = [
    *examples("Conditions"),
    *(f"{{{clause}: {word}}}" for clause, kind in CLAUSES.items() for word in kind),
]


@pytest.fixture
def campaign_voices():
    return [Voice(box_of_the_example(), language) for language in ("en", "pl")]


def assert_well_formed(texts, ending=(".", ".)")):
    english, polish = texts
    assert english != polish
    for said in texts:
        assert said.endswith(ending)
        assert not FLAW.search(said), said


@pytest.mark.parametrize("source", EFFECTS)
def test_effects(source):
    assert_well_formed(in_both(effects_text, read(f"[{source}]", Effects)))
    assert_well_formed(in_both(effects_text, read(f"[everyone: [{source}]]", Effects)))
    paid = f"{{on: camp, cost: {{value: 1}}, do: [{source}]}}"
    assert_well_formed(in_both(ability_text, read(paid, Ability)))


@pytest.mark.parametrize("source", ABILITIES)
def test_abilities(source):
    assert_well_formed(in_both(ability_text, read(source, Ability)))
    assert_well_formed(in_both(effects_text, read(f"[boon: {source}]", Effects)))


@pytest.mark.parametrize("source", CONDITIONS)
def test_conditions_and_their_denials(source):
    for when in (source, f"{{unless: {source}}}"):
        assert_well_formed(in_both(condition_text, read(when, When)), ending="")
        for ability in ("dice: red", "perk: no-push", "on: victory, do: [heal: 1]"):
            conditional = read(f"{{{ability}, when: {when}}}", Ability)
            assert_well_formed(in_both(ability_text, conditional))


@pytest.mark.parametrize("source", example_conditions())
def test_conditions_on_a_campaign_and_their_denials(source, campaign_voices):
    for when in (source, f"{{unless: {source}}}"):
        texts = [condition_text(voice, read(when, When)) for voice in campaign_voices]
        assert_well_formed(texts, ending="")


def test_the_conditions_above_include_every_clause():
    """A clause is a field of one record, so mypy can't tell that a new one lacks words."""
    sources = [*CONDITIONS, *example_conditions()]
    tried = {clause for source in sources for clause, _ in read(source, When).clauses}
    assert tried == {field.name for field in fields(When)}


def test_every_trait_has_a_reminder():
    traits = re.findall(r"(?m)^\| `([^`]+)` \|", DOCS.split("| Trait |")[1].split("\n\n")[0])
    enemy = read(
        f"{{type: beast, health: 1, attack: melee, dice: red, {', '.join(traits)}}}", Enemy
    )
    for lines in in_both(enemy_lines, enemy):
        assert len(lines) == len(traits) > 0
        assert all(line.lead and line.text for line in lines)


def test_every_part_of_a_cost():
    cost = read("{fuel: 1, any: 2, value: 3, gear: 1, wounds: 1, damage: 2, this: break}", Cost)
    assert cost_order(voice_of("en"), cost) == (
        "pay 1 Fuel, 2 resources of your choice and goods worth 3, discard 1 gear card, "
        "suffer 1 wound and 2 vehicle damage and break this card"
    )


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_shipped_card_and_option(language):
    voice = voice_of(language)
    shelves = [voice.box.shelf(kind) for kind in KINDS]
    said = [line.text for card in walk(shelves, Card) for line in card_lines(voice, card)]
    said += [effects_text(voice, story.do) for story in walk(shelves, Story)]
    for choice in walk(shelves, Choice):
        said += [choice_preview(voice, choice, hidden) for hidden in (False, True)]
    assert [one for one in said if FLAW.search(one)] == []
