"""What holds of every adventure, and of the small one in the docs."""

import re
from dataclasses import replace

import pytest

from tests.adventures.reaching import idle, played, reach
from tests.support.playing import ROOT, every_mode
from wk import Game, InvalidSetup, simulation
from wk.content import shipped_box
from wk.content.loader import extend_box
from wk.content.located import read_text
from wk.model.cards import Card
from wk.model.effects import Tell
from wk.model.plots import Deal
from wk.model.state import Setup
from wk.model.walk import walk
from wk.rules.adventure import ending
from wk.rules.core.census import census
from wk.rules.play import settings

BOX = shipped_box()
STORIES = ("from-the-depths", "emerald-seas")
OPEN = ("waltzing-matilda", "crown-of-australia", "fire-of-doom", "the-great-chase")
SAMPLES = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/adventures.md").read_text("utf-8"))


@pytest.fixture(scope="module")
def example():
    return extend_box(BOX, read_text(SAMPLES[0], "adventures.md"))


def test_the_examples_finale_is_won_by_the_planner():
    adventure, finale = SAMPLES
    lit = "do: [{test: tech, difficulty: 1, success: [end: light-lit], failure: [wounds: 1]}]"
    both = adventure.replace(lit, "do: [everyone: [enter: light-storm]]") + finale
    game = reach("the-light", "light-lit", box=extend_box(BOX, read_text(both, "adventures.md")))
    assert game.state.knights[0].station == "lamp"


def test_the_example_is_won_by_the_planner_and_tells_each_knights_fate(example):
    game = reach("the-light", "light-lit", players=2, box=example)
    told = {fate.en for fate in ending.fates(game.table)}
    assert told == {"You stay on as keeper.", "You go back to the road."}


def test_in_the_example_the_wreckers_close_melbourne_on_knights_who_wait(example):
    game = played("the-light", steer=idle, box=example)
    assert (game.state.ending, game.state.round) == ("light-dark", 5)
    assert game.state.markers == {"melbourne": ["light-blockade"]}


def test_the_rules_name_no_adventure():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "wk/rules").rglob("*.py"))
    pieces = [*BOX.adventures, *BOX.figures, *BOX.tasks, *BOX.endings]
    assert [one for one in pieces if f'"{one}"' in code] == []


def entries(adventure):
    """The stories that it tells, itself or through the tasks that it deals."""
    found = {adventure.opening, *adventure.encounters.values()}
    waiting, piles = [adventure, *(BOX.stories[one] for one in found)], set()
    while waiting:
        record = waiting.pop()
        told = {one.story for one in walk(record, Tell)} - found
        dealt = {one.deal for one in walk(record, Deal)} - piles
        found, piles = found | told, piles | dealt
        waiting += [BOX.stories[one] for one in told]
        waiting += [one for one in BOX.tasks.values() if one.pile in dealt]
    return found


@pytest.mark.parametrize("name", STORIES)
def test_a_story_has_three_acts_45_entries_and_a_whole_encounter_table(name):
    adventure = BOX.adventures[name]
    assert len(adventure.acts) == 3
    assert len(entries(adventure)) >= 45
    assert "".join(sorted(adventure.encounters)) == "ABCDEFGHIJKL"


@pytest.mark.rules("M5", "M6")
@pytest.mark.parametrize("name", OPEN)
def test_an_open_adventure_lets_players_choose_length_goals_mode_and_encounters(name):
    options = settings.options_of(BOX, BOX.adventures[name])
    assert len(options) >= 4
    assert all(len(option.values) > 1 for option in options)
    assert any(value.rounds for option in options for value in option.values)
    assert [value.id for value in options[-1].values] == ["own", "random", "ignored"]


@pytest.mark.rules("M6")
def test_an_encounter_card_can_be_fed_to_the_generator():
    def met(game):
        return any((one.kind, one.rule) == ("encounter", "L8") for one in game.journal[-9:])

    def letters(chance):
        cards = BOX.sea | BOX.wasteland
        return next(
            (one for one in chance.outcomes if getattr(cards.get(one), "encounter", "")), None
        )

    for use, is_met in (("random", True), ("own", False), ("ignored", False)):
        stop = lambda game: met(game) or game.state.round > 3  # noqa: E731
        assert (
            met(played("the-great-chase", options={"encounters": use}, fate=letters, until=stop))
            == is_met
        )


@pytest.mark.rules("S9")
@pytest.mark.parametrize("name", BOX.adventures)
def test_no_other_adventures_card_is_in_play(name):
    game = Game(name, BOX.adventures[name].fewest_knights)
    in_play = {card for cards in census(game.table).values() for card in cards}
    foreign = {card.id for card in walk(BOX, Card) if card.adventure not in (None, name)}
    assert not foreign & in_play


@pytest.mark.rules("M3")
def test_an_adventure_about_water_is_refused_without_it():
    with pytest.raises(InvalidSetup, match="can't be played without water"):
        Game("fire-of-doom", water=False)


def test_a_hex_has_the_same_name_in_every_adventure():
    named = {
        (space, name.en, name.translations["pl"])
        for one in BOX.adventures.values()
        for space, name in one.landmarks.items()
    }
    assert len(named) == len({space for space, *_ in named})


@pytest.mark.parametrize("bot", ["random", "planner"])
@pytest.mark.parametrize("name", BOX.adventures)
def test_games_in_any_mode_end_and_keep_every_piece(name, bot):
    modes = every_mode(Setup(name))
    for seed in range(6 if bot == "random" else 2):
        setup = simulation.with_any_options(replace(modes[seed * 7 % len(modes)], seed=seed), BOX)
        result = simulation.play(simulation.Plan(setup, bot, simulation.Audit.PIECES))
        assert result.outcome in ("won", "lost"), result.error
