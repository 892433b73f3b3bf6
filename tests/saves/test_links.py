"""A link holds a game in few characters, and says what has been done to it on the way."""

import json
import re
import textwrap
from random import Random
from urllib.parse import quote

import pytest

from tests.saves.samples import FORMAT_2, LINK
from tests.support.long_games import endless_box, long_game
from tests.support.playing import AWKWARD_NAME, everything, play
from wk import Game, saves
from wk.bots import Planner
from wk.content import shipped_box
from wk.saves import document, links, packing
from wk.saves.lineage import with_past
from wk.text.voice import Voice


def sent(game):
    return links.open_link(f"https://example.org/a/b/{links.game_link(game)}", game.box).game


def until_turn(seat, round_):
    return lambda game: (game.state.round, game.state.turn.seat) == (round_, seat)


ADDRESS = "https://example.github.io/waste-knights/"


@pytest.mark.parametrize("knights", [2, 4])
def test_a_link_is_under_2000_characters_wherever_the_position_alone_is(knights):
    game = Game("from-the-depths", knights, seed=123456789)
    planner, lengths = Planner(game), []
    while game.decision:
        game.choose(planner.decide(game.decision))
        if game.step % 20 == 0:
            link = links.game_link(game, ADDRESS)
            bare = ADDRESS + forged(document.write(game, [], most_picks=0))
            assert (len(link) < 2000) == (len(bare) < 2000)
            assert everything(links.open_link(link).game)[:4] == everything(game)[:4]
            lengths.append(len(link))
    assert any(1900 < length < 2000 for length in lengths)


def test_a_link_gives_up_its_news_before_its_picks_which_bring_all_of_it_back(monkeypatch):
    game = long_game(seed=3, rounds=4)
    monkeypatch.setattr(links, "SAFE_LENGTH", len(forged(document.write(game, []))) + 1)
    assert sent(game).journal == game.journal[game.checkpoint.events :]
    assert saves.dumps(with_past(sent(game))) == saves.dumps(game)


@pytest.mark.parametrize(("knights", "turns"), [(3, [2, 0, 1]), (1, [0, 0])])
def test_the_news_is_what_the_others_did_or_a_lone_knights_last_turn(knights, turns):
    game = Game(players=knights, seed=2, quick=True)
    play(game, until=lambda game: until_turn(turns[-1], 3)(game) and game.decision.kind == "turn")
    news = links.since_last_turn(sent(game))
    assert news[0].kind == "turn"
    assert [event.seat for event in news if event.kind == "turn"] == turns
    assert news == game.journal[-len(news) :]


def test_a_challenge_is_short_and_deals_the_same_game_without_the_names():
    settings = {"seed": 987654321, "difficulty": "hard", "water": False, "relaxed_undo": True}
    settings["seen"] = list(shipped_box().destination_cards)[:1]
    game, fresh = Game(players=[AWKWARD_NAME, "Ola"], **settings), Game(players=2, **settings)
    play(game, until=until_turn(0, 2))
    link = links.challenge_link(game)
    opened, is_challenge = links.open_link(link)
    assert len(link) < 160
    assert is_challenge
    assert everything(opened) == everything(fresh)


HARMLESS = {
    "a full stop": LINK + ".",
    "brackets": f"(https://example.org/{LINK})",
    "mail's line breaks": "\r\n".join(textwrap.wrap(LINK, 72, break_on_hyphens=False)),
    "escaped spaces": LINK[:90] + "%20" + LINK[90:],
    "every sign escaped": quote(LINK),
    "escaped underscores": LINK.replace("_", "\\_"),
    "a tracker": LINK + "?utm_source=chat",
}


@pytest.mark.parametrize("change", HARMLESS)
def test_what_a_chat_app_adds_does_no_harm(change):
    opened = links.open_link(HARMLESS[change]).game
    assert everything(opened) == everything(links.open_link(LINK).game)


def forged(contents, kind="game"):
    return links.signed(f"{kind}=2.{packing.pack(contents)}")


BAD_LINKS = [
    ("cut short", LINK[:700]),
    ("cut short", LINK[:700] + "..."),
    ("cut short", LINK[:-1]),
    ("cut short", "#game="),
    ("cut short", links.signed(LINK[1:403])),
    ("changed on its way", LINK.lower()),
    ("changed on its way", LINK[:300] + LINK[301:]),
    ("changed on its way", LINK[:300] + "…" + LINK[900:]),
    ("changed on its way", LINK[:300] + "..." + LINK[900:]),
    ("isn't a link to a Waste Knights game", "#access_token=123"),
    ("isn't a link to a Waste Knights game", "https://example.org/"),
    ("format 4, from a newer version", LINK.replace("game=2", "game=4")),
    ("longer than 30000 characters", LINK + "A" * 30_000),
    ("its data is damaged", links.signed("game=2.AAAA")),
    ("unpacks to more than 1 MB", forged({"name": "a" * 5_000_000})),
    ("more than 20 levels", forged({"a": json.loads("[" * 50 + "]" * 50)})),
    ("isn't a Waste Knights save", forged({"a": 1})),
    ("needs the content pack 'x'", forged(json.loads(FORMAT_2) | {"packs": [["x", "0"]]})),
    ("no adventure called 'x'", forged({"packs": [], "setup": {"adventure": "x"}}, "challenge")),
    ("set-up can't be played", forged({"packs": [], "setup": {"players": []}}, "challenge")),
]


@pytest.mark.parametrize(("cause", "link"), BAD_LINKS, ids=[cause for cause, _ in BAD_LINKS])
def test_a_bad_link_is_refused_with_its_cause_in_both_languages(cause, link):
    with pytest.raises(saves.BadSave, match=re.escape(cause)) as refused:
        links.open_link(link)
    assert refused.value.told(Voice(shipped_box(), "pl")._) != str(refused.value)


def test_a_link_cut_anywhere_is_known_to_be_cut():
    for end in [*range(2, 20), *Random(1).sample(range(20, len(LINK)), 200), len(LINK) - 9]:
        with pytest.raises(saves.BadSave, match="cut short"):
            links.open_link(LINK[:end], endless_box())
