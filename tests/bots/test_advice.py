"""The adviser avoids blunders, and gives the reason that decided its choice."""

from pathlib import Path

import pytest

from benchmarks.advice import played, slips
from tests.support.advised import follow, table_with, why
from tests.support.playing import deciding
from wk import Game, saves
from wk.bots.planner import Candidate, Reason, advice
from wk.bots.planner.worth import explained
from wk.content import shipped_box
from wk.model.options import Plain
from wk.model.state import Phase
from wk.web.bot import reasons

ADVENTURES = list(shipped_box().adventures)
BARE = {"fuel": 0, "ammo": 0, "meds": 0, "stowed": ()}

RANGER = BARE | {"knight": "ranger", "vehicle": "trail-bike", "space": "melbourne"}
SMOKER = {"fuel": 1, "ammo": 1, "equipped": ("pistol", "leather-jacket", "carton-of-smokes")}
TO_THE_FARE = ("voyage:tasmania", "ship:luxury-yacht")
TO_THE_BILL = ("city", "visit:market", "buy-gear:machine-gun", "done")
ON_WITH_IT = ("suggested", "done", "continue", "accept", "tactic:cover", "choose:tribute")


def meeting(card, knight, kind):
    """A voyage to Tasmania meets this card, and goes on to the first decision of that kind."""
    game = table_with(knight, decks={"sea": (card,)}, answers=["voyage:tasmania", "ship:cutter"])
    while game.decision.kind != kind:
        game.choose(next(one for one in ON_WITH_IT if one in game.decision.ids))
    return game


def with_four_water(*answers):
    """The Quack's water would be the fifth, and the Trail Bike has three slots."""
    return table_with(RANGER | {"equipped": ("roo-rifle",), "stowed": ("knife",)}, answers=answers)


def beside_the_yacht(*answers):
    return table_with(SMOKER, quay=("luxury-yacht",), answers=answers)


def with_a_gun_for_sale(*answers):
    return table_with(SMOKER | {"ammo": 2}, decks={"gear": ("machine-gun",)}, answers=answers)


def basket(game):
    return sorted(getattr(one, "card", one) for one in advice(game).basket)


def with_the_powder(blows=None, disabled=(), **tracks):
    """The kraken needs 44 wounds and has 26. At 12 Flooding the tug sinks, and it stands at 10."""
    start = saves.loads(Path(__file__).with_name("depths-fatal-hint.json").read_text()).checkpoint
    state = start.state
    state.revision, state.finale, state.knights[0].in_finale = 1, "depths-deck", True
    state.deeds += ["depths-risen", "depths-stung"]
    state.blows, state.disabled = blows or {}, [*disabled]
    state.tracks |= {f"depths-{name}": count for name, count in tracks.items()}
    return Game.resume(start._replace(events=0))


def test_it_does_not_become_lost_for_nothing():
    game = meeting("fiddlers-green", {"fuel": 7, "water": 6, "equipped": ("pistol",)}, "choose")
    assert game.decision.ids == ["choose:stay", "choose:round", "choose:pass"]
    assert advice(game).option.id == "choose:pass"


def test_it_gives_up_the_swag_and_not_the_only_weapon():
    armed = RANGER | {"fuel": 2, "equipped": ("roo-rifle", "swag")}
    game = meeting("blackbeards-crew", armed, "lose-gear")
    assert game.decision.ids == ["give:roo-rifle", "give:swag"]
    assert advice(game).option.id == "give:swag"
    assert why(game) == "“Roo Rifle” could cost you your last usable weapon."
    assert why(game, "pl").endswith("może pozbawić cię ostatniej zdatnej do walki broni.")


def test_it_pours_away_a_fifth_water_and_keeps_the_only_aquatic_weapon():
    game = with_four_water("city", "visit:quack")
    assert game.decision.ids == ["leave:knife", "leave:water"]
    assert (advice(game).option.id, advice(game).reason) == ("leave:water", Reason.AQUATIC)


def test_it_pays_a_fare_with_the_smokes_and_not_with_the_only_weapon():
    game = beside_the_yacht(*TO_THE_FARE)
    assert "pistol" in [getattr(one, "card", one) for one in game.decision.at_once]
    assert basket(game) == ["carton-of-smokes"]


def test_it_keeps_ammo_for_the_gun_that_it_is_paying_for():
    game = with_a_gun_for_sale(*TO_THE_BILL)
    assert game.decision.at_once.count("ammo") == game.state.knights[0].supplies["ammo"]
    follow(game, until=deciding("city"))
    assert game.state.knights[0].supplies["ammo"] > 0


def test_it_answers_suggested_when_the_fixed_order_is_as_good():
    rich = {"space": "melbourne", "fuel": 9, "ammo": 1, "meds": 0, "equipped": ("pistol",)}
    game = table_with(rich, answers=["voyage:tasmania", "ship:cutter"])
    assert (advice(game).option.id, basket(game)) == ("suggested", ["fuel", "fuel"])


def test_it_buys_nothing_that_only_the_last_weapon_would_pay_for():
    poor = BARE | {"space": "melbourne", "water": 0, "equipped": ("machete",)}
    game = table_with(poor, answers=["city", "visit:market"])
    assert "buy:water" in game.decision.ids
    assert (advice(game).option.id, advice(game).reason) == ("done", Reason.WEAPON)


def test_it_takes_a_worse_ship_if_the_better_would_cost_the_last_weapon():
    """The Barge costs 1 and is about to sink. The Whaler costs more than the knight's 1 Fuel."""
    poor = BARE | {"space": "melbourne", "fuel": 1, "equipped": ("machete",)}
    quay = {"quay": ("barge", "whaler"), "cutters": 0, "breaches": {"barge": 4}}
    game = table_with(poor, answers=["voyage:tasmania"], **quay)
    assert (advice(game).option.id, advice(game).reason) == ("ship:barge", Reason.WEAPON)


@pytest.mark.parametrize(("card", "answer"), [("machete", "refuse"), ("swag", "agree")])
def test_a_companion_can_have_anything_but_the_last_weapon(card, answer):
    other = BARE | {"knight": "ranger", "vehicle": "trail-bike", "space": "melbourne"}
    other["equipped"] = "machete", "swag"
    game = table_with({"space": "melbourne"}, other, answers=["trade:1", f"ask:{card}", "propose"])
    assert advice(game).option.id == answer


def test_it_does_not_light_the_powder_while_the_kraken_would_live():
    game = with_the_powder({"pumps": "ram"})
    given = follow(game, until=lambda game: game.state.round > with_the_powder().state.round)
    assert "plot:powder" not in given
    assert "plot:pumps" in given
    assert game.outcome is None


def test_it_does_not_light_the_powder_in_vain_even_when_all_is_lost():
    blows = dict.fromkeys(["gun", "pumps", "helm", "axes", "plating"], "beak")
    game = with_the_powder(blows, ["pumps"], flood=11)
    assert "plot:powder" not in follow(game, until=lambda game: False)
    assert game.state.ending == "depths-sunk"


def test_it_lights_the_powder_when_nine_wounds_are_enough():
    game = with_the_powder(wounds=35)
    follow(game, until=lambda game: game.state.round > with_the_powder().state.round)
    assert game.outcome == "won"


def test_it_says_so_when_the_option_that_it_likes_best_would_lose():
    game = with_the_powder()
    assert why(game) == "“Light the powder and jump” would lose you the game."


def test_working_the_pumps_is_not_said_to_bring_the_goal_nearer():
    game = with_the_powder(flood=4)
    assert (advice(game).option.id, advice(game).reason) == ("plot:gun", Reason.GOAL)
    game = with_the_powder(flood=6)
    game.checkpoint.state.turn.taken += ["plot:gun", "plot:harpoon", "plot:axes", "plot:helm"]
    game = game.fork()
    assert (advice(game).option.id, advice(game).reason) == ("plot:pumps", Reason.DANGER)


@pytest.mark.rules("L26", "W10")
def test_it_does_not_drive_the_last_knight_to_death_by_thirst():
    resistance = shipped_box().knights["trader"].resistance
    injuries = tuple(
        one.id for one in shipped_box().injuries.values() if "resistance" not in repr(one)
    )
    dry = {"space": "l10", "water": 0, "injuries": injuries[:resistance]}
    game = table_with(dry)
    follow(game, until=lambda game: game.scene.card or game.state.round > 1)
    assert not game.state.knights[0].dehydration
    assert game.outcome is None


def test_the_reason_is_the_term_that_most_separates_the_two_best():
    both = Reason.GOAL.of(10)
    best = Candidate(Plain.CAMP, both + Reason.HEALTH.of(3) + Reason.XP.of(1))
    told = explained(best, Candidate(Plain.CITY, both + Reason.PRICE.of(-2)))
    assert (told.reason, told.is_against) == (Reason.HEALTH, False)
    told = explained(best, Candidate(Plain.CITY, both + Reason.PRICE.of(-4)))
    assert (told.reason, told.is_against) == (Reason.PRICE, True)
    assert explained(best, best._replace(option=Plain.CITY)).reason is Reason.EQUAL


def test_a_story_whose_options_show_nothing_is_called_a_toss_up():
    game = table_with({"space": "tasmania"})
    state = game.checkpoint.state
    state.knights[0].unconscious, state.phase = True, Phase.TURN_START  # to Glance on waking (P4)
    shown = {"destination": "permanent-collection"}
    game = Game.resume(game.checkpoint, fate=lambda chance: shown.get(chance.source))
    assert why(game) == "“Say that it is a truck” looks just as good."


def test_every_reason_has_words():
    assert set(reasons.FOR) == set(Reason)


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_a_reload_or_an_undo_changes_no_advice(adventure):
    def told(game):
        return advice(game).option.id, why(game), basket(game)

    game = Game(adventure, 2, seed=3, relaxed_undo=True)
    while game.decision and game.step < 100:
        first = told(game)
        assert told(game.fork()) == first
        game.choose(first[0])
        if game.step % 5 == 0:
            game.undo()
            assert told(saves.loads(saves.dumps(game))) == told(game) == first
            game.choose(first[0])


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_the_oracle_finds_no_slip_that_a_player_could_foresee(adventure):
    game = Game(adventure, shipped_box().adventures[adventure].fewest_knights, seed=2)
    assert [slip for slip in slips(game, played(game)) if not slip.hidden] == []


def test_the_oracle_catches_a_player_who_lights_the_powder_or_pays_with_the_weapon():
    def kinds(game, *answers):
        script = iter(answers)
        met = played(game, lambda game: next(script, None) or advice(game).option.id)
        return {slip.kind for slip in slips(game, met) if not slip.hidden}

    assert kinds(with_the_powder(), "plot:powder") == {"certain loss"}
    assert "last weapon" in kinds(beside_the_yacht(), *TO_THE_FARE, "suggested")
    assert "last Aquatic weapon" in kinds(with_four_water(), "city", "visit:quack", "leave:knife")
    assert "all the Ammo" in kinds(with_a_gun_for_sale(), *TO_THE_BILL, "suggested")
