"""An ending and its epilogue say nothing that the game has contradicted."""

from html import escape

import pytest

from tests.adventures.reaching import played, reach
from tests.support.languages import LANGUAGES
from tests.support.pages import app_with
from wk.content import shipped_box
from wk.rules.adventure import ending
from wk.web import page

BOX = shipped_box()

# By ending: a state that reaches it, and words in each language that would be false there.
FALSE_IN_SOME_STATE = [
    ("empty-streets", "a knight is in Broken Hill", "finally drive in", "wreszcie wjeżdżasz"),
    ("doom-sealed", "both parts are fitted", "no part would fit", "żadna część"),
    ("doom-unattended", "both parts are home", "look for the sea", "szukać morza"),
    ("depths-no-hands", "Nance is in the fight", "telegraph", "telegraf"),
    ("depths-no-hands", "her yard is wrecked", "yard gate", "bramie stoczni"),
    ("depths-slain", "every port was saved", "rebuild", "odbudow"),
    ("depths-inland", "the fight has begun", "nearly ready", "Brakowało"),
    ("emerald-unescorted", "Dot saw the escort die", "calls you", "wywołuje cię"),
    ("emerald-unescorted", "the train is afloat", "a truck", "ciężarówkę"),
    ("emerald-deposit", "the doors are down", "doors", "Wrota"),
    ("emerald-all-wheels", "families were lost", "Nobody has had", "Nikt nie musiał"),
    ("emerald-rain", "every family has landed", "the rest", "z resztą"),
    ("matilda-hummed", "there is no verse", "starts well", "Dobrze się zaczyna"),
    ("matilda-ripples", "there are verses", "as she always has", "jak zawsze"),
    ("matilda-haunting", "the ghost is elsewhere", "across the fire", "stronie ogniska"),
    ("crown-acclaimed", "five cities agree", "other two", "dwa pozostałe"),
    ("crown-vacant", "nothing was presented", "have been given", "dostały"),
    ("chase-too-late", "a knight is home", "ahead of you", "przed tobą"),
    ("chase-repossessed", "a team-mate is ahead", "first place", "na prowadzeniu"),
    ("chase-no-finishers", "a knight finished, then died", "three letters", "skrót"),
]


@pytest.mark.parametrize(("name", "state", "en", "pl"), FALSE_IN_SOME_STATE)
def test_an_ending_claims_nothing_that_some_way_to_it_denies(name, state, en, pl):
    text = BOX.endings[name].text
    assert en not in text.en, f"false when {state}"
    assert pl not in text.translations["pl"], f"false when {state}"


def told(game, language):
    return page.regions(app_with(game, language))["card"]


def test_time_can_run_out_with_both_parts_fitted():
    game = reach("fire-of-doom", "doom-sealed", options={"length": "short"}, avoid=["plot:flood"])
    assert {"doom-pump-fitted", "doom-turbine-fitted"} <= set(game.state.deeds)
    assert "too late now to finish the job" in told(game, "en")
    assert "na dokończenie roboty już za późno" in told(game, "pl")


def test_the_last_knight_can_die_at_nances_side():
    def is_fighting(game):
        return "depths-battle" in game.state.deeds and game.decision.kind == "turn"

    game = next(
        game
        for seed in range(12)
        if (game := played("from-the-depths", seed=seed, until=is_fighting)).decision
    )
    knight = game.state.knights[0]
    knight.wounds, knight.injuries = 99, list(BOX.injuries)[:5]
    game.state.deeds.append("depths-next-sweep")
    while game.decision:
        game.choose(game.decision.options[-1])
    assert game.state.ending == "depths-no-hands"
    for language, words in zip(LANGUAGES, ["outlives you", "a teraz także ciebie"], strict=True):
        assert escape(words) in told(game, language)


def fates(adventure, end, *knights, party=None, **options):
    """The epilogue of a game that ends at once, with its knights and its state as given."""
    game = played(adventure, players=len(knights), options=options, until=lambda g: g.state.round)
    changed = [*zip(game.state.knights, knights, strict=True), (game.state, party or {})]
    for record, changes in changed:
        for field, value in changes.items():
            setattr(record, field, value)
    game.state.ending = end
    return [fate.en for fate in ending.fates(game.table)]


GONE = {"eliminated": True, "space": ""}
OVERSEAS, HOME = {"space": "tasmania"}, {"deeds": ["chase-finished"]}


@pytest.mark.parametrize(
    ("adventure", "end", "knight", "words"),
    [
        ("first-crossing", "sweet-water", GONE, "supper"),
        ("first-crossing", "empty-streets", GONE, "tin mug"),
        ("first-crossing", "no-word", GONE, "tin mug"),
        ("fire-of-doom", "doom-cold", {"tracks": {"doom-poured": 10}}, "in Woomera"),
        ("fire-of-doom", "doom-meltdown", {"tracks": {"doom-poured": 10}}, "You drive on"),
        ("from-the-depths", "depths-slain", GONE, "bollard"),
        ("from-the-depths", "depths-dry-coast", GONE, "call sign"),
        ("emerald-seas", "emerald-deposit", {"space": "i9"}, "underground"),
        ("emerald-seas", "emerald-deposit", OVERSEAS, "Nullarbor"),
        ("the-great-chase", "chase-too-late", OVERSEAS, "auction"),
        ("the-great-chase", "chase-repossessed", {"damage": 1}, "auction"),
        ("the-great-chase", "chase-record", OVERSEAS, "Nobody gets word"),
        ("the-great-chase", "chase-record", {"damage": 1}, "You push it"),
    ],
)
def test_a_fate_fits_the_ending(adventure, end, knight, words):
    assert words in fates(adventure, end, knight)[0]


def test_knights_who_finished_are_never_told_that_they_did_not():
    for fate in fates("the-great-chase", "chase-record", *[HOME | {"damage": 1}] * 3):
        assert not fate.startswith(("You push it", "Nobody gets word"))


@pytest.mark.parametrize(("deeds", "words"), [([], "brochure"), (["emerald-bound"], "bull bar")])
def test_a_dead_scouts_verdict_is_a_mystery_only_until_it_is_radioed(deeds, words):
    scout = GONE | {"deeds": ["emerald-scout"]}
    assert words in fates("emerald-seas", "emerald-season", scout, party={"deeds": deeds})[0]


@pytest.mark.parametrize(
    ("end", "cities", "is_told"),
    [("crown-elected", 1, True), ("crown-elected", 2, False), ("crown-acclaimed", 1, False)],
)
def test_one_city_stays_true_only_to_a_loser_with_one_city_and_after_a_vote(end, cities, is_told):
    loser = {"tracks": {"crown-cities": cities}}
    epilogue = " ".join(fates("crown-of-australia", end, loser, loser, {}))
    assert ("One city stayed true" in epilogue) == is_told
