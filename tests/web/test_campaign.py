"""A campaign on the page, on one device and at online tables. Its chapters last one round."""

import json
import re
from dataclasses import replace
from functools import cache

import pytest

from tests.support import pages
from tests.support.campaigns import EXAMPLE, box_of_the_example
from tests.support.network import Network
from tests.support.pages import Memory, act_on, open_app, shared_link, words
from tests.support.visitors import Visitor
from wk import Game, saves
from wk.content import shipped_box
from wk.model.legacy import Legacy, MapMark
from wk.model.scenery import Structure
from wk.online import acts, keeping
from wk.saves import links
from wk.storage.saved_games import by_campaign
from wk.web import page
from wk.web.scenes import settings

SALT = {"campaign": "salt", "water": "on"}
PAIR = SALT | {"players": "2", "name-0": "Ann", "name-1": "Bob"}


@cache
def brief_box():
    box = box_of_the_example()
    brief = replace(box.adventures["first-crossing"], rounds=(1,))
    return replace(box, adventures=box.adventures | {brief.id: brief})


@pytest.fixture(autouse=True)
def _brief(monkeypatch):
    monkeypatch.setattr(pages, "shipped_box", brief_box)


def next_option(game):
    return next(
        (one for one in ("end-turn", "done") if one in game.decision.ids), game.decision.ids[0]
    )


def play_until(app, kind=None):
    while app.game.decision and app.game.decision.kind != kind:
        app.answer(next_option(app.game), app.game.step)


def send(app, name, fields):
    app.command(name, json.dumps(fields))


def markup(app):
    return "".join(page.regions(app).values())


@pytest.fixture
def app():
    """Ann and Bob have lost the first chapter, and finished its homecoming."""
    app = open_app(Memory(), seed="1")
    send(app, "campaign.start", PAIR)
    play_until(app)
    return app


def go_on(app, **fields):
    app.command("campaign.next", "")
    send(app, "campaign.go", {name.replace("_", "-"): one for name, one in fields.items()})


def test_the_homecoming_tells_the_loss_and_the_port_gains_what_is_built():
    app = open_app(Memory(), seed="1")
    send(app, "campaign.start", PAIR)
    while not app.game.state.ending:
        app.answer(next_option(app.game), app.game.step)
    assert "Chapter 1 is lost" in words(app, "picture")
    app.answer("continue", app.game.step)
    assert "Nobody meets you." in words(app, "card")
    play_until(app, "build")
    assert 'aria-current="step">Home port' in page.regions(app)["card"]
    assert "home-port.svg" in markup(app)
    assert "structures.svg" not in page.regions(app)["picture"]
    play_until(app, "chapter")
    assert re.findall(r"structures.svg#([\w-]+)", page.regions(app)["picture"]) == [
        "grown-1",
        "houses",
    ]
    assert "The pump has failed again." in words(app, "choices")


def test_a_story_of_the_homecoming_waits_for_the_person_when_the_bot_has_the_first_seat():
    app = open_app(Memory(), seed="1")
    send(app, "campaign.start", PAIR | {"bot-0": "on"})
    while not app.game.state.ending:
        app.answer(next_option(app.game), app.game.step)
    step = app.game.step
    app.session.play_bot(1)
    assert (app.game.step, page.body_data(app)["layout"]) == (step, "story")


def test_two_buildings_never_share_a_plot():
    still = replace(brief_box().buildings["salt-still"], structure=Structure.STILL)
    box = replace(brief_box(), buildings={"a": still, "b": still})
    legacy = Legacy("salt", "salt-spring", buildings=("a", "b"))
    assert settings.built(box, legacy) == (Structure.STILL, Structure.HOUSES)


def test_a_friend_joins_as_another_rests_and_the_bot_takes_a_knight(app):
    anns, bobs = (one.sheet for one in app.game.state.knights)
    app.command("campaign.next", "")
    app.command("campaign.add", "")
    send(app, "campaign.go", {"part-0": "rests", "part-1": "bot", "name-2": "<Cy>"})
    setup = app.game.state.setup
    assert (setup.players, setup.legacy.seats, app.game.bots) == (("Bob", "<Cy>"), (bobs, ""), [0])
    assert setup.legacy.veteran(anns)
    play_until(app, "turn")
    app.command("campaign.story", "")
    told = words(app, "dialog")
    for fact in ("Chapter 1: Spring Lost in round 1", "Chapter 2: Autumn In play", "Built Still"):
        assert fact in told
    assert re.search("Ann .* Rests at the home port Keepsake Compass", told)
    assert "<Cy>" not in markup(app)
    assert 'class="pin home-port"' in page.regions(app)["pins"]


def test_a_fallen_knights_player_drafts_a_successor():
    app = open_app(Memory(), seed="1")
    send(app, "campaign.start", PAIR)
    play_until(app, "turn")
    bobs = app.game.state.knights[1]
    bobs.eliminated = True
    play_until(app)
    app.command("campaign.story", "")
    assert re.search("The fallen Bob .* Spring", words(app, "dialog"))
    app.command("campaign.next", "")
    assert words(app, "setup").count("A successor takes this seat.") == 1
    send(app, "campaign.go", {})
    play_until(app, "turn")
    assert app.game.state.setup.players == ("Ann", "Bob")
    assert app.game.state.knights[1].sheet != bobs.sheet


def test_nobody_setting_out_begins_nothing(app):
    go_on(app, part_0="rests", part_1="rests")
    assert (app.screen, len(app.saved.names())) == ("campaign", 1)
    assert "A chapter is for one to four knights." in words(app, "setup")


def test_the_ways_ahead_and_the_marks_are_shown():
    app = open_app(Memory(), seed="1")
    send(app, "campaign.start", SALT)
    play_until(app, "turn")
    wreck = MapMark("salt-wreck", "tasmania", "salt-spring", "ferry")
    app.game.state.legacy = replace(app.game.state.legacy, marks=(wreck,))
    assert re.search(r'class="pin mark"[^>]*><title>Wreck: Ferry<', page.regions(app)["pins"])
    app.command("campaign.story", "")
    assert "The ways ahead Autumn" in words(app, "dialog")
    assert "The map remembers Wreck: Ferry Tasmania" in words(app, "dialog")


def test_a_campaign_is_one_saved_game_that_is_deleted_restored_and_filed_whole(app):
    first = app.open_slot
    go_on(app)
    second = app.open_slot
    app.command("games.load", first)
    app.command("campaign.next", "")
    assert app.open_slot == second
    assert app.saved.count_games() == 1

    app.command("games.open", "")
    listed = page.regions(app)["dialog"]
    assert listed.count('class="saved-game"') == 1
    assert f'data-command="replay.open" data-argument="{first}"' in listed
    app.command("games.file", second)
    other = open_app(Memory())
    other.receive("games.import", *app.download[:2])
    assert sorted(one.label.campaign.number for one in other.saved.entries()) == [1, 2]

    app.command("games.delete", second)
    assert app.saved.names() == []
    act_on(app, "Undo")
    assert sorted(app.saved.names()) == sorted([first, second])


def test_two_campaigns_with_one_seed_stay_apart(app):
    send(app, "campaign.start", PAIR)
    assert app.saved.count_games() == 2
    app.command("campaign.open", "")
    assert page.regions(app)["setup"].count("games.load") == 2


def test_a_challenge_from_a_chapter_is_a_campaign_of_its_own(app):
    first, challenge = app.open_slot, links.challenge_link(app.game)
    go_on(app)
    second = app.open_slot
    app.saved.erase(first)  # as for a friend who joined at the second chapter
    app.command("share.link", challenge)
    taken = app.open_slot
    assert app.saved.count_games() == 2
    app.command("share.link", challenge)
    assert app.open_slot == taken
    app.command("games.delete", second)
    assert app.saved.names() == [taken]


def test_challenges_that_differ_only_in_their_past_are_two_games(app):
    go_on(app)
    setup, other = app.game.state.setup, open_app(Memory())
    for deeds in ((), ("salt-shared",)):
        sent = replace(setup, legacy=replace(setup.legacy, deeds=deeds))
        other.command("share.link", links.challenge_link(Game.from_setup(sent, box=app.game.box)))
        assert other.game.state.legacy.deeds == deeds


def test_a_chapter_that_is_played_again_leads_on_from_its_new_homecoming():
    app = open_app(Memory(), seed="1")
    send(app, "campaign.start", PAIR)
    earlier = saves.dumps(app.game).encode()
    play_until(app)
    go_on(app)
    abandoned, first_party = app.open_slot, app.game.state.legacy.seats

    app.receive("games.import", "earlier.json", earlier)
    app.command("games.rewind", "")
    app.answer(app.game.decision.ids[-1], app.game.step)
    play_until(app)
    party = tuple(one.sheet for one in app.game.state.knights)
    go_on(app)
    assert app.game.state.legacy.seats == party != first_party
    app.command("games.delete", app.open_slot)
    assert abandoned in app.saved.names()


def test_a_second_version_of_a_chapter_is_not_folded_under_the_first(app):
    first = app.open_slot
    go_on(app)
    second = app.open_slot
    copy = app.saved.set_aside(app.saved.items(second))
    app.command("games.restore", copy)
    groups = [[one.slot for one in group] for group in by_campaign(app.saved.entries())]
    assert sorted(group[0] for group in groups) == sorted([second, copy])
    assert [slot for group in groups for slot in group[1:]] == [first]


def test_friends_who_play_by_links_begin_the_same_next_chapter(app):
    friend = open_app(Memory())
    friend.command("share.link", shared_link(app))
    go_on(app)
    go_on(friend)
    play_until(friend, "turn")
    app.command("share.link", shared_link(friend))
    assert (app.game.step, len(app.saved.entries())) == (friend.game.step, 2)


def test_the_last_chapter_ends_on_the_campaigns_own_ending(app):
    go_on(app)
    play_until(app)
    assert "The pan takes the town back." in words(app, "card")
    assert "campaign.next" not in markup(app)
    app.command("title", "")
    assert "Continue your game" not in words(app, "title")


def test_a_packs_campaign_is_offered_and_resumed(monkeypatch):
    monkeypatch.setattr(pages, "shipped_box", shipped_box)
    app = open_app(storage := Memory(), "pl")
    app.receive("packs.add", "salt.yaml", f"pack: {{name: Salt}}\n{EXAMPLE}".encode())
    app.command("campaign.open", "")
    send(app, "campaign.change", SALT)
    assert "Dwa lata, by ocalić miasteczko." in words(app, "setup")
    send(app, "campaign.start", SALT)
    assert open_app(storage).game.state.setup.legacy.campaign == "salt"


# Online tables


@pytest.fixture
def pair():
    """Ann and Bob at a table whose first chapter is over."""
    network = Network()
    ann = Visitor(network).send("online.campaign", **PAIR, where="online")
    bob = Visitor(network).send("share.link", ann.link).press("Take this seat")
    ann.press("Start the game")
    while ann.game.decision:
        mover = ann if ann.tab.online.may_answer else bob
        mover.app.answer(next_option(mover.game), mover.game.step)
        network.run(3)
    return ann, bob


def seats(visitor):
    return visitor.tab.online.table.our_seats


def test_the_party_keeps_its_seats_and_a_friend_joins_by_the_old_link(pair):
    ann, bob = pair
    old = ann.link
    bob.leave()
    ann.press("On to chapter 2").press("Add a player").send("campaign.go", **{"name-2": "Cy"})
    assert ann.link != old
    cy = Visitor(ann.network).send("share.link", old).press("Go to it").press("Take this seat")
    ann.press("Start the game")

    bob = bob.again().send("games.open")
    assert "Your move" in bob.words("dialog")
    bob.send("share.link", old).press("On to chapter 2")
    assert [seats(one) for one in (ann, bob, cy)] == [[0], [1], [2]]
    assert (bob.game.state.setup.legacy.chapter, bob.game.bots) == ("salt-autumn", [])
    assert bob.send("games.open").markup.count('<li class="saved-game') == 1
    assert bob.tab.saved.count_tables() == 1


def test_a_seat_is_kept_for_a_player_who_comes_by_the_new_link_and_a_leaver_has_none(pair):
    ann, bob = pair
    bob.press("On to chapter 2").send("campaign.go", **{"part-1": "rests"})
    ann.send("share.link", bob.link)
    assert (seats(ann), seats(bob)) == ([0], [])
    assert len(ann.press("Start the game").game.state.setup.players) == 1


def test_two_who_open_the_next_chapter_at_once_end_at_one_table(pair):
    for one in pair:
        one.press("On to chapter 2")
    ann, bob = pair
    bob.press("Add a player")
    for one in pair:
        one.app.command("campaign.go", "{}")
    assert ann.link != bob.link
    ann.network.run(10)
    assert ann.link == bob.link
    assert (seats(ann), seats(bob)) == ([0], [1])
    assert [len(keeping.tables(one.tab.store)) for one in pair] == [2, 2]


def test_only_a_seated_player_in_reach_of_a_relay_goes_on_and_only_once(pair):
    ann, bob = pair
    watcher = Visitor(ann.network).send("share.link", ann.link).press("On to chapter 2")
    assert "One of the players opens" in watcher.words("notice")
    ann.platform.carriers[0].go_offline()
    ann.network.run(3)
    assert "once a relay is in reach" in ann.send("campaign.next").words("notice")

    table = bob.tab.online.table
    for secret in ("a" * 32, "b" * 32):
        table._enter(acts.GoOn(secret))
    bob.network.run(3)
    assert watcher.tab.online.table.sequel.secret == "a" * 32
