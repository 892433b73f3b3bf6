"""Decisions that pass to another seat in mid-turn: help and votes. Also caches and parcels."""

from tests.support.pages import Memory, open_app, shared_link, words
from tests.support.siege import PACK, at_the_table, siege, under_fire
from wk.model.terms import Resource
from wk.session import Player
from wk.text.names import knight_name


def name(app, seat):
    return knight_name(app.voice, app.game.state, seat)


def falling_short():
    for seed in range(30):
        game = under_fire("plot:shoot", "roll", seed=seed)
        if "accept" in game.decision.ids:
            game.choose("accept")
            if game.decision.kind == "help":
                return at_the_table(game)
    raise AssertionError("no roll fell short")


def test_a_helper_sees_the_roll_that_falls_short_and_that_it_is_their_decision():
    app = falling_short()
    assert words(app, "who").startswith(f"{name(app, 1)} May help: {name(app, 0)}")
    assert "/ 2 Too few" in words(app, "rolls")
    assert "Your dice" in words(app, "choices")


def test_an_undo_at_the_call_for_help_goes_back_to_the_knight_who_rolled():
    app = falling_short()
    app.command("undo", "")
    assert (app.game.decision.kind, app.game.decision.seat) == ("roll", 0)


def test_the_bot_answers_for_its_seat_in_a_persons_turn_and_hands_back():
    app = falling_short()
    app.command("bot.seat", "1")
    assert app.session.waits_for is Player.BOT
    app.command("bot.play", "")
    assert (app.game.decision.seat, app.session.waits_for) == (0, Player.PERSON)


def test_a_link_sent_at_a_vote_opens_at_that_vote_with_the_votes_so_far():
    app = at_the_table(siege("plot:moot", "choose:sally"))
    friend = open_app(Memory())
    friend.receive("packs.add", PACK.name, PACK.read_bytes())
    friend.command("share.link", shared_link(app))
    assert words(friend, "who").startswith(f"{name(app, 1)} Casts a vote")
    dig, _, sally = words(friend, "choices").partition("Sally out")
    assert f"{name(app, 0)} votes for this" in sally
    assert "votes for this" not in dig


def test_each_knight_who_can_be_picked_is_shown_with_their_supplies():
    app = at_the_table(siege("plot:send", players=3))
    assert words(app, "choices").count("Fuel") == 2


def test_a_cache_comes_last_in_the_turns_menu_and_keeps_a_tally():
    def apart(state):
        state.knights[0].supplies[Resource.FUEL], state.knights[1].space = 2, "perth"

    app = at_the_table(siege(change=apart))
    assert words(app, "choices").endswith("Leave a cache Goods for a partner who comes this way")
    for answer in ("cache", "give:fuel", "give:fuel"):
        app.answer(answer, app.game.step)
    assert "In the cache 2 Fuel" in words(app, "foot")
