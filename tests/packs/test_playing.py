"""Packs in games: the examples, the manual's samples, and cards that try to run for ever."""

import re

import jsonschema
import pytest
import yaml

from tests.packs.samples import DOCS, EXAMPLES, only_sea_card, read
from wk import Game
from wk.bots import RandomBot
from wk.bots.audit import Auditor
from wk.cli.main import main
from wk.content import shipped_box
from wk.content.loader import FOLDER
from wk.packs.reading import read_path, with_packs
from wk.site.schema import pack_schema

SAMPLES = re.findall(r"```yaml\n(.*?)```", (DOCS / "packs.md").read_text("utf-8"), re.DOTALL)


class EditorsYaml(yaml.CSafeLoader):
    """As editors read YAML 1.2, where `on` and `no` are words."""


EditorsYaml.add_constructor(
    "tag:yaml.org,2002:bool",
    lambda _, node: {"true": True, "false": False}.get(node.value, node.value),
)


def schema_faults(text):
    validator = jsonschema.Draft7Validator(pack_schema(shipped_box()))
    return [error.json_path for error in validator.iter_errors(yaml.load(text, EditorsYaml))]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_an_example_is_sound_with_no_notes_and_fits_the_schema(path, capsys):
    assert main(["check", str(path)]) == 0
    (verdict,) = capsys.readouterr().out.splitlines()
    assert "replaces" not in verdict
    assert schema_faults(path.read_text("utf-8")) == []


def test_each_sample_in_the_manual_is_a_sound_pack():
    assert len(SAMPLES) >= 3
    assert [note for sample in SAMPLES for note in read(sample).notes] == []


def test_the_schema_takes_built_in_content():
    jsonschema.Draft7Validator.check_schema(pack_schema(shipped_box()))
    for name in ("ships/ships", "knights/pirate", "adventures/first-crossing/adventure"):
        assert schema_faults((FOLDER / f"{name}.yaml").read_text("utf-8")) == []


@pytest.mark.parametrize(
    "keys",
    ["event: [woundz: 1]", "event: [heal: -1]", "event: lost, aquatik: true", "event: [test: aid]"],
)
def test_the_schema_refuses_what_the_reader_refuses(keys):
    assert schema_faults(f"sea: [{{id: a, name: A, {keys}}}]")


def test_the_example_adventure_is_won_by_the_planner_and_lost_by_wandering(capsys):
    def tally(bot):
        pack = ["--pack", str(DOCS / "packs/the-piano.yaml"), "--adventure", "the-piano"]
        assert main(["simulate", *pack, "--bot", bot, "--games", "3", "--json"]) == 0
        return yaml.safe_load(capsys.readouterr().out)

    assert tally("planner")["won"] > 0
    assert tally("random")["lost"] > 0


def sail(box, seed=0):
    """A game of the example adventure, which starts in a port, up to the end of a first voyage."""
    game, bot = Game("the-piano", seed=seed, quick=True, box=box), RandomBot(seed)
    auditor = Auditor(game)
    while not (voyages := [one for one in game.decision.ids if one.startswith("voyage")]):
        game.choose(game.decision.ids[0])
    game.choose(voyages[0])
    while game.decision and game.decision.kind != "turn":
        assert game.step < 200
        auditor.check()
        onward = [one for one in game.decision.ids if one.startswith(("ship", "route"))]
        game.choose(onward[0] if onward else bot.decide(game.decision))
    return game


@pytest.mark.parametrize("card", ["nine-page-letter", "tin-crab"])
def test_each_example_sea_card_can_be_met(card):
    box = with_packs([read_path(path) for path in EXAMPLES])
    box.sea = {card: box.sea[card]}
    assert card in [event.data.get("card") for event in sail(box).journal]


def test_a_card_that_would_run_for_ever_is_cut_short():
    endless = "{for-each: hindrance, do: " * 6 + "[ease: 0]" + "}" * 6
    pack = read(only_sea_card(f"{{id: a, name: A, event: [hindrance: 99, {endless}]}}"))
    game = sail(with_packs([read_path(DOCS / "packs/the-piano.yaml"), pack]))
    assert "runaway" in [event.kind for event in game.journal]
