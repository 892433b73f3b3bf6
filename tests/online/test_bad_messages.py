"""Whatever else reaches a table changes nothing."""

import json
import zlib
from base64 import b64encode
from dataclasses import replace
from random import Random

import pytest

from tests.support.courier import courier
from tests.support.network import Browser, Network, signature
from tests.support.parties import asked, click, path_of, play, seated, short_box, whole_of
from wk import Game
from wk.online import acts, games, wire
from wk.online.links import TableLink, digest, is_relay, read_link
from wk.online.messages import BUILD, GLIMPSES, Place, text_of
from wk.online.reports import Status
from wk.saves import BadSave
from wk.saves.links import signed

STRANGER = "ab" * 32


class Scene:
    """Two players at seat 0's turn, and a way to put any text on their relay."""

    def __init__(self):
        self.network = Network()
        game = Game(players=2, seed=3, quick=True, box=short_box(6, False))
        self.browsers = self.first, self.second = seated(self.network, game, 2)
        play(self.network, self.browsers, lambda game: game.decision.kind == "turn", courier)
        self.keys = [one.carrier.key for one in self.browsers]
        self.link, self.before = self.first.link, self.standing()

    def standing(self):
        tables = [one.table for one in self.browsers]
        return [
            (whole_of(one.game), one.seats, one.status, one.may_answer, one.chat) for one in tables
        ]

    @property
    def next_place(self):
        tip = path_of(self.first.table)[-1]
        return Place(tip.id, tip.place.depth + 1)

    def answer(self, option="end-turn"):
        return games.rehearsed(self.first.table.game, option, 0, by_hand=False)[0]

    def row(self, key, act, place=None):
        text = act if isinstance(act, str) else text_of(act, place or self.next_place, BUILD)
        return [key, signature(key, digest(self.link.topic, key, text)), text]

    def send(self, *rows, shelf="0"):
        data = b64encode(zlib.compress(json.dumps({"messages": rows}).encode())).decode()
        parts = [data[start : start + 2_000] for start in range(0, len(data), 2_000)]
        for nth, part in enumerate(parts):
            self.send_event(f"1.{digest(data)[:8]}.{nth}.{len(parts)}.{part}", shelf)
        self.network.run()

    def send_event(self, text, shelf="0"):
        (address,) = self.link.relays
        self.network.relays[address].events.append((self.link.tag(shelf), text))
        for browser in self.browsers:
            browser.table.heard(address, text)

    def assert_unharmed(self):
        self.network.run()
        assert self.standing() == self.before
        click(self.first, "end-turn")
        self.second.reload()
        late = Browser(self.network, boxes=self.first.boxes)
        late.join(self.link)
        self.network.run()
        assert asked(late.table.game) == 1
        assert len({whole_of(one.table.game) for one in (*self.browsers, late)}) == 1


@pytest.fixture
def scene():
    return Scene()


def test_a_sound_answer_sent_this_way_is_taken(scene):
    scene.send(scene.row(scene.keys[0], scene.answer()))
    assert asked(scene.second.table.game) == 1


def test_entries_from_the_wrong_seat_or_against_the_rules_change_nothing(scene):
    (own, other), answer, place = scene.keys, scene.answer(), scene.next_place
    for key, act in [
        (other, answer),
        (STRANGER, answer),
        (other, replace(answer, seat=1)),
        (other, acts.BotAnswer(**vars(answer))),
        (own, replace(answer, seat=99)),
        (own, replace(answer, answers=("fly",))),
        (own, replace(answer, answers=("trade:1", "fly"))),
        (own, replace(answer, answers=("end-turn", "end-turn"))),
        (own, replace(answer, check="00000000")),
        (own, acts.PutBack(0, "buy:water")),
        (other, acts.AskToUndo()),
        (other, acts.AskToRejoin((999,))),
        (other, acts.Reply(agrees=True)),
        (other, acts.CarryOver(games.packed(Game(players=2)))),
        (other, acts.GrantSeat(0, STRANGER, "")),
        (other, acts.TakeBack(0)),
        (other, acts.LeaveSeat(0)),
        (other, acts.StartGame()),
        (other, acts.HandToBot(7)),
        (STRANGER, acts.HandToBot(0)),
        (STRANGER, acts.TakeSeat(1, "")),
        (STRANGER, acts.AskForSeat(0, 9, "")),
    ]:
        scene.send(scene.row(key, act))
        assert scene.standing() == scene.before, act
    scene.send(scene.row(own, answer, replace(place, depth=place.depth + 1)))
    scene.send([own, signature(other, "forged"), scene.row(own, answer)[2]])
    scene.send(scene.row(STRANGER, json.dumps({"build": BUILD + 1})))
    scene.assert_unharmed()


def test_malformed_and_oversized_messages_change_nothing(scene):
    own, sound = scene.keys[0], text_of(scene.answer(), scene.next_place, BUILD)
    bomb = b64encode(zlib.compress(b'{"messages":[' + b" " * 2_400_000, 9)).decode()
    for event in [
        "",
        "\ud800",
        "1.00000000.0.1.!",
        "1.00000000.5.1.A",
        "1.00000000.0.999.A",
        "x" * 10**6,
    ]:
        scene.send_event(event)
    scene.send_event(f"1.00000000.0.2.{bomb[:2000]}")
    scene.send_event(f"1.00000000.1.2.{bomb[2000:]}")
    scene.send(None, 7, [], [1, 2, 3], ["", "", sound], [own, "", sound])
    for text in ["", "[]", "{}", '{"build":' * 5_000, '{"build":1e999}', sound + " " * 5_000]:
        scene.send(scene.row(own, text))
    for act in [
        acts.Chat(1, "", "x" * 201),
        acts.Chat(1, "\u202e", "hi"),
        acts.Chat(2**52, "", "from the future"),
        replace(scene.answer(), answers=()),
        replace(scene.answer(), answers=("trade:1", "cancel") * 51),
    ]:
        scene.send(scene.row(own, act))
    scene.assert_unharmed()


def test_no_value_in_any_field_of_any_kind_does_harm(scene):
    whims, glimpse = Random(0), scene.first.table._replica.glimpse(is_whole=False).glimpse
    samples = [scene.answer(), glimpse, acts.AskToRejoin((0,)), acts.PointAt(1, "l10")]
    samples += [acts.GrantSeat(0, STRANGER, ""), acts.PackFile("a", "b", "c"), acts.Witness()]
    oddities = [None, True, -1, 2**70, "", "\ud800", [], [[]], {}, {"a": 1}]
    rows = []
    for act in samples:
        for part in ("act", "place"):
            body = json.loads(text_of(act, scene.next_place, BUILD))
            for key in body[part]:
                for odd in whims.sample(oddities, 6):
                    rows.append(
                        scene.row(scene.keys[1], json.dumps(body | {part: body[part] | {key: odd}}))
                    )
    scene.send(*rows)
    scene.assert_unharmed()


def test_a_false_glimpse_misleads_a_newcomer_only_until_the_history_is_in(scene):
    true = scene.first.table._replica.glimpse(is_whole=False).glimpse
    other = games.packed(Game(players=2, seed=99, quick=True, box=scene.first.table.box))
    damaged = replace(true, game=acts.PackedGame("AAAA", ("AAAA",)))
    rows = [(replace(true, game=other), 900), (damaged, 950), (replace(true, chairs=()), 999)]
    scene.send(
        *(scene.row(STRANGER, act, Place("x", depth)) for act, depth in rows), shelf=GLIMPSES
    )
    scene.assert_unharmed()


def test_a_longer_history_cannot_replace_one_that_the_players_have_seen_for_long(scene):
    play(scene.network, scene.browsers, lambda game: len(path_of(scene.first.table)) > 35, courier)
    before, (address,) = scene.standing(), scene.link.relays
    elsewhere = Network(1)
    elsewhere.relays[address].events = [
        one
        for one in scene.network.relays[address].events
        if one[0] == scene.link.tag("invitation")
    ]
    strangers = [Browser(elsewhere, boxes=scene.first.boxes) for _ in range(2)]
    for stranger in strangers:
        stranger.join(scene.link)
        elsewhere.run()
        assert stranger.table.take_seat()
    assert strangers[1].table.start()
    elsewhere.run()
    play(elsewhere, strangers, lambda game: len(path_of(strangers[0].table)) > 45)
    assert len(path_of(strangers[0].table)) > 45
    for _, event in elsewhere.relays[address].events:
        scene.send_event(event)
    scene.network.run()
    assert scene.standing() == before
    scene.first.reload()
    scene.network.run()
    assert scene.standing() == before


def test_damaged_storage_is_mended_from_the_relay(scene):
    scene.second.close()
    for key in scene.second.disk:
        if key.count(".") == 3:
            scene.second.disk[key] = scene.second.disk[key][:40]
    scene.second.reload()
    scene.network.run()
    assert scene.second.table.status is Status.PLAYING
    scene.assert_unharmed()


def test_the_parts_of_a_bundle_may_come_in_any_order_and_twice(scene):
    message = max(path_of(scene.first.table), key=lambda one: len(one.text))
    _, events = wire.events_for([message], 100)
    joiner = wire.Joiner()
    *firsts, last = [joiner.add(one) for one in [events[-1], *events[::-1]]]
    assert max(map(len, events)) <= 100
    assert set(firsts) == {None}
    assert wire.unbundled(last, scene.link, BUILD) == [message]


LINK = TableLink("0f" * 16, ("wss://relay.example/a", "ws://127.0.0.1:6969"))


def test_a_link_survives_a_chat_app():
    assert read_link(f"https://a.example/{LINK.fragment[:30]}\n{LINK.fragment[30:]}.") == LINK


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK.fragment[:-3], "cut short"),
        (LINK.fragment[:20], "cut short"),
        (LINK.fragment.replace("0f", "1f", 1), "was changed"),
        (signed("table=1.x.y.z"), "was changed"),
        (replace(LINK, relays=("ws://relay.example",)).fragment, "was changed"),
        (replace(LINK, relays=("wss://a.example",) * 2).fragment, "was changed"),
        (signed("table=2.anything"), "newer version"),
        ("#game=3.a", "isn't a link"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(BadSave, match=cause):
        read_link(link)


def test_only_loopback_may_go_unencrypted():
    assert all(map(is_relay, ["wss://a.example", "ws://localhost:1/", "ws://[::1]:80"]))
    odd = [
        "ws://127.0.0.1.example",
        "ws://localhost@a.example",
        "https://a.example",
        "wss://a b",
        "",
    ]
    assert not any(map(is_relay, odd))
