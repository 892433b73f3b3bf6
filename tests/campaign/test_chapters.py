"""What passes from one chapter to the next, and who may play it."""

from dataclasses import replace

import pytest

from tests.support.campaigns import begin, chapter_after, finish, to_the_turn
from wk import Game, InvalidSetup, campaigns
from wk.bots.audit import Auditor
from wk.bots.planner import Planner, Reason
from wk.campaigns import Member
from wk.model import events
from wk.model.legacy import Fallen, Veteran
from wk.model.state import Ship
from wk.model.terms import Pile
from wk.rules.adventure.ending import fates
from wk.rules.adventure.final_score import Merit, final_score
from wk.rules.land import side_trips
from wk.rules.sea import destinations, ships
from wk.text.log import describe
from wk.text.voice import Voice


def test_a_campaign_is_played_to_its_ending():
    game, outcomes = begin(2), []
    for deed in ("win", "lose", "win"):
        assert campaigns.outcome(game) is None
        outcomes.append(finish(game, deed).outcome)
        last, game = game, game if game.state.legacy.ending else chapter_after(game)
    assert outcomes == ["won", "lost", "won"]
    assert [one.chapter for one in last.state.legacy.played] == ["one", "two", "four"]
    assert campaigns.outcome(last) == "won"
    assert [one.en for one in fates(last.table)] == ["You stay.", "You go."]
    with pytest.raises(InvalidSetup, match="the campaign has ended"):
        campaigns.next_setup(last)


def test_the_chapters_share_a_run_and_each_has_luck_of_its_own():
    first = finish(begin(seed=5), "win")
    second = campaigns.next_setup(first)
    assert second == campaigns.next_setup(finish(begin(seed=5), "win"))
    assert second.seed != first.state.setup.seed
    assert second.legacy.run == first.state.legacy.run != begin(seed=6).state.legacy.run


@pytest.mark.rules("L53")
def test_a_veteran_brings_what_was_kept_and_nothing_else():
    game = begin()
    knight = game.state.knights[0]
    step = next(one for one in game.box.personal_upgrades.values() if one.knight == knight.sheet)
    general = next(iter(game.box.general_upgrades))
    knight.upgrades, knight.specials = [step.id, general], ["shell", "warrant"]
    knight.wounds, knight.xp, knight.damage = 2, 5, 1
    finish(game, "win", "special:limp", "special:shell", f"upgrade:{general}")
    following = chapter_after(game)
    (veteran,) = following.state.knights
    assert (veteran.sheet, veteran.upgrades) == (knight.sheet, [general])
    assert sorted(veteran.specials) == ["limp", "shell"]
    assert (veteran.wounds, veteran.xp, veteran.damage) == (0, 0, 0)
    decks = following.state.decks
    assert game.box.general_upgrades[general].card not in decks[Pile.UPGRADE].pool
    assert {"limp", "shell"}.isdisjoint(decks[Pile.SPECIAL].pool)


@pytest.mark.rules("L53")
def test_a_quest_goes_on_across_chapters_and_its_reward_is_kept_besides_the_keepsake():
    game = begin()
    knight = game.state.knights[0]
    reward = next(one.id for one in game.box.specials.values() if one.knight == knight.sheet)
    (deed,) = game.box.quests[knight.sheet][0].when.unless.deed
    knight.specials, knight.deeds = [reward, "shell"], [deed]
    (veteran,) = chapter_after(finish(game, "lose", "special:shell")).state.knights
    assert (set(veteran.specials), veteran.deeds) == ({reward, "shell"}, [deed])


@pytest.mark.rules("L52")
def test_the_worlds_deeds_and_the_campaigns_tracks_last_but_not_the_adventures():
    game = begin()
    game.choose("plot:befriend")
    to_the_turn(game)
    assert game.state.deeds == ["own"]
    game.state.deeds.append("the-seam-envelope@trash-city")
    game.state.tracks = {"timber": 1, "true-ones": 4}
    state = chapter_after(finish(game, "win", "choose:share")).state
    assert state.deeds == ["the-seam-envelope@trash-city", "shared"]
    assert state.tracks == {"timber": 2}  # the second chapter's set-up adds 1


@pytest.mark.rules("L52")
def test_a_scene_that_answers_a_deed_is_told_once_in_a_campaign():
    game = begin()
    scenes = [one for one in game.box.encounters.values() if not (one.quest or one.sequel)]
    answer = next(one.id for one in scenes if one.when.deed)
    landmark = next(one.id for one in scenes if one.landmark and not one.campaign)
    game.state.encounters_met = [answer, landmark]
    following = chapter_after(finish(game, "win"))
    assert following.state.encounters_met == [answer]
    assert landmark in side_trips.waiting(following.table)
    scored = final_score(finish(following, "win").table).lines
    assert Merit.ENCOUNTERS not in [line.merit for line in scored]


@pytest.mark.rules("L52")
def test_a_destination_card_of_an_earlier_chapter_comes_after_even_those_in_the_log():
    game = begin()
    cards = [one.id for one in game.box.destination_cards.values() if one.destination == "tasmania"]
    game.state.revealed["tasmania"] = cards[0]
    setup = replace(campaigns.next_setup(finish(game, "win")), seen=tuple(cards))
    table = to_the_turn(Game.from_setup(setup, box=game.box)).table
    table.state.knights[0].space = "tasmania"
    assert list(next(destinations.glance(table, table.state.knights[0])).outcomes) == cards[1:]


@pytest.mark.rules("L55")
def test_a_ship_that_sinks_lies_where_it_was_bound_and_is_missing_afterwards():
    game = begin()
    knight = game.state.knights[0]
    knight.space, knight.bound_for, knight.ship = "", "sydney", Ship("ferry")
    assert ships._breach_sinks(game.table, knight.ship, 9, knight)
    knight.space, knight.ship = "melbourne", None
    following = chapter_after(finish(game, "lose"))
    harbour, before = following.state.harbour, begin().state.harbour
    assert following.state.markers == {"sydney": ["hulk"]}
    assert "ferry" not in [*harbour.unturned, *ships.named_ships_afloat(following.table)]
    assert harbour.cutters == before.cutters - 1


@pytest.mark.rules("L56")
def test_a_player_leaves_a_friend_joins_and_the_first_comes_back():
    first = begin(["Ada", "Bo"])
    first.state.knights[1].wounds = 1
    ada, bo = campaigns.roster(finish(first, "win"))
    second = chapter_after(first, [Member("Cy"), ada])
    assert second.state.knights[0].sheet not in (ada.knight, bo.knight)
    assert [len(one.upgrades) for one in second.state.knights] == [1, 1]
    assert campaigns.resting(finish(second, "win")) == [bo]
    third = chapter_after(second, [bo])
    (knight,) = third.state.knights
    assert (knight.sheet, knight.specials, len(knight.upgrades)) == (bo.knight, ["limp"], 2)
    assert third.state.setup.players == ("Bo",)


@pytest.mark.rules("L56")
def test_a_successor_is_a_new_knight_with_the_old_keepsake():
    first = begin(["Ada"])
    first.state.knights[0].specials = ["shell"]
    second = finish(chapter_after(finish(first, "lose", "special:shell")), "die")
    sheet = second.state.knights[0].sheet
    assert second.state.legacy.fallen == (Fallen(sheet, "two", "Ada", "shell"),)
    third = Game.from_setup(replace(campaigns.next_setup(second), quick=False), box=first.box)
    assert third.decision.kind == "draft-knight"
    assert f"knight:{sheet}" not in third.decision.ids
    (heir,) = to_the_turn(third).state.knights
    assert (heir.specials, len(heir.upgrades)) == (["shell"], 2)


@pytest.mark.rules("L56")
@pytest.mark.parametrize("gone", [Fallen, Veteran])
def test_with_no_new_knight_left_a_newcomer_takes_up_an_old_sheet_afresh(gone):
    first = finish(begin(), "win")
    setup = campaigns.next_setup(first, [*campaigns.roster(first), Member("Cy")])
    others = [one for one in first.box.knights if one != first.state.knights[0].sheet]
    if gone is Fallen:
        legacy = replace(setup.legacy, fallen=tuple(Fallen(one, "one") for one in others))
    else:
        resting = (Veteran(one, deeds=("own",)) for one in others)
        legacy = replace(setup.legacy, veterans=(*setup.legacy.veterans, *resting))
    game = to_the_turn(Game.from_setup(replace(setup, legacy=legacy), box=first.box))
    newcomer = game.state.knights[1]
    assert (newcomer.sheet in others, newcomer.deeds) == (True, [])
    assert finish(game, "win").state.legacy.veteran(newcomer.sheet).player == "Cy"


def test_two_veterans_who_kept_the_same_general_card_never_both_hold_it():
    first = finish(begin(2), "win")
    setup, card = campaigns.next_setup(first), next(iter(first.box.general_upgrades))
    veterans = tuple(replace(one, upgrades=(card,)) for one in setup.legacy.veterans)
    setup = replace(setup, legacy=replace(setup.legacy, veterans=veterans))
    one, other = to_the_turn(Game.from_setup(setup, box=first.box)).state.knights
    assert one.upgrades == [card] != other.upgrades
    assert len(other.upgrades) == 1


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        (lambda ada: [], "takes 1 to 4 knights, not 0"),
        (lambda ada: [Member()] * 5, "takes 1 to 4 knights, not 5"),
        (lambda ada: [ada, ada], "is repeated"),
        (lambda ada: [Member("Bo", "nobody")], "'nobody' isn't one of the party"),
        (lambda ada: [Member("B" * 41)], "at most 40 characters"),
    ],
)
def test_a_roster_that_cannot_play_is_refused(seats, cause):
    game = finish(begin(["Ada"]), "win")
    with pytest.raises(InvalidSetup, match=cause):
        campaigns.next_setup(game, seats(*campaigns.roster(game)))


def test_only_a_finished_chapter_has_a_next_one():
    with pytest.raises(InvalidSetup, match="isn't over yet"):
        campaigns.next_setup(begin())
    with pytest.raises(InvalidSetup, match="no chapter of a campaign"):
        campaigns.next_setup(Game())
    with pytest.raises(InvalidSetup, match="unknown campaign 'sage'"):
        campaigns.begin("sage")


def test_a_homecoming_can_be_undone_and_makes_no_pieces():
    game = begin(2)
    game.state.knights[0].wounds = 1
    game.choose("plot:lose")
    while game.decision.kind != "chapter":
        game.choose(game.decision.options[0])
    Auditor(game).check()
    game.choose("chapter:three")
    game.choose("chapter:three")
    assert game.state.legacy.next == "three"
    game.undo()
    assert (game.decision.seat, game.state.legacy.next, game.outcome) == (1, "", None)


def advice_on(game, kind):
    while game.decision.kind != kind:
        game.choose(game.decision.options[0])
    return Planner(game, game.state.setup.seed).advise(game.decision)


def test_the_planner_tries_each_chapter_and_follows_the_first_vote():
    chosen = set()
    for seed in range(8):
        game = begin(2, seed=seed)
        game.choose("plot:lose")
        chosen.add(advice_on(game, "chapter")[:2])
    assert {(one.id, why) for one, why in chosen} == {
        ("chapter:two", Reason.TASTE),
        ("chapter:three", Reason.TASTE),
    }
    for first in game.decision.ids:
        twin = game.fork()
        twin.choose(first)
        advice = advice_on(twin, "chapter")
        assert (advice.option.id, advice.reason) == (first, Reason.UNITY)


def test_the_planner_never_splits_the_vote_on_a_building():
    for name in ("building:still", "building:crane"):
        game = begin(2)
        game.choose("plot:win")
        advice_on(game, "build")
        game.choose(name)
        assert advice_on(game, "build").option.id == name


def test_the_log_does_not_call_two_votes_of_four_a_majority():
    game = begin(4)
    told = describe(Voice(game.box, "en"), game.state, events.Voted(2, 4, tied=False))
    assert told == "The vote is carried, with 2 of 4 in favour."


def test_the_planner_prefers_a_keepsake_that_does_something():
    game = begin()
    knight = game.state.knights[0]
    knight.specials, knight.supplies["ammo"] = ["shell"], 1
    game.choose("plot:lose")
    advice = advice_on(game, "keepsake")
    assert game.decision.ids == ["special:shell", "special:medal"]
    assert (advice.option.id, advice.reason) == ("special:shell", Reason.ABILITY)
