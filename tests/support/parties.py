"""Simulated players at an online table, and the mishaps that befall them."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

from tests.support.courier import courier
from tests.support.network import Browser, Disk, Network, Weather
from wk import Game, saves
from wk.bots import RandomBot
from wk.content import shipped_box
from wk.online import acts
from wk.online.reports import Status
from wk.saves.history import history_of, written

STORMY = Weather(loss=0.05, repetition=0.05, delay=(0.01, 0.6))


@cache
def short_box(rounds, competitive):
    box = shipped_box()
    adventure = replace(box.adventures["first-crossing"], rounds=(rounds,), competitive=competitive)
    return replace(box, adventures=box.adventures | {adventure.id: adventure})


def whole_of(game):
    """The position, the question and the whole replay."""
    replay = written(history_of(game).frames())
    return saves.canonical(
        [game.state, game.step, game.checkpoint.moves, game.picks, game.bots, replay]
    )


def path_of(table):
    return [node.entry for node in table._replica.shown_tree._path[1:]]


def seated(network, game, players, **browser):
    """Browsers that have each taken a seat, with the game started."""
    browsers = [Browser(network, boxes=lambda refs: game.box, **browser) for _ in range(players)]
    browsers[0].open(game)
    for seat, one in enumerate(browsers):
        table = one.table or one.join(browsers[0].link)
        network.run()
        assert table.take_seat(seat, f"Player {seat}")
        network.run()
    assert browsers[0].table.start()
    network.run()
    return browsers


def asked(game):
    return game.decision.seat


def click(browser, option):
    assert browser.table.answer(option, browser.table.game.step)
    browser.network.run(0.5)


def play(network, browsers, until, choose=None):
    """Let whoever must answer do so, until the game is over or `until(game)`."""
    bot = RandomBot(1)
    choose = choose or (lambda game: bot.decide(game.decision).id)
    idle = 0
    while (idle := idle + 1) < 60:
        tables = [one.table for one in browsers if one.table]
        game = tables[0].game
        if not game.decision or until(game):
            return
        mover = next((one for one in tables if one.may_answer), None)
        if mover:
            assert mover.answer(choose(mover.game), mover.game.step)
        if mover or any(one.play_bot() for one in tables):
            idle = 0
        network.run(0.5)
    raise AssertionError("the table is stuck")


class Party:
    """Two to four seats on a stormy network. Its players reload, wander off, undo and move."""

    def __init__(self, seed, rounds=1, twins=False):
        """With `twins`, one seat is played from two tabs that can't see each other's storage."""
        self.whims = whims = Random(seed)
        self.network = Network(seed, STORMY, relays=whims.choice((1, 1, 2)))
        self.box = short_box(rounds, competitive=bool(seed % 2))
        seats = whims.choice((2, 2, 3, 4))
        self.browsers = [self._browser() for _ in range(whims.randint(2, seats))]
        game = Game(players=seats, seed=seed, quick=True, box=self.box)
        self.link = self.browsers[0].open(game).link
        for browser in self.browsers[1:]:
            browser.join(self.link)
        self.players, self.bot = self.browsers[:], RandomBot(seed)
        if twins:
            self.browsers.append(twin := self._browser(Disk(self.browsers[0].disk)))
            twin.join(self.link)
        self.seen, self.away, self.mishaps = {}, {}, Counter()

    def _browser(self, disk=None):
        browser = Browser(self.network, disk, lambda refs: self.box)
        browser.on_report = lambda report: self._note_seen(browser)
        return browser

    def _note_seen(self, browser):
        table = browser.table
        if table and table.our_seats and table._replica.shown_tree:
            for entry in path_of(table)[-20:]:
                if type(entry.act) is acts.Answer and entry.author != browser.carrier.key:
                    self.seen[entry.id] = entry

    def play(self):
        for _ in range(1_500):
            if any(
                one.table and one.table.game and one.table.game.outcome for one in self.browsers
            ):
                return self._gather()
            for browser in self.browsers[:]:
                self._act(browser)
            self._mishap()
            self.network.run(self.whims.uniform(0.1, 2))
        raise AssertionError("the table is stuck")

    def _act(self, browser):
        table, whims = browser.table, self.whims
        if browser in self.away and self.network.now > self.away[browser][1]:
            del self.away[browser]
            browser.reload()
        elif table is None or table.status not in (Status.LOBBY, Status.PLAYING):
            if table and whims.random() < 0.1:
                table.refresh()
        elif table.status is Status.LOBBY:
            if browser in self.players and not table.our_seats:
                table.take_seat()
            elif sum(bool(one.key) for one in table.seats) >= len(self.players):
                table.start()
            elif whims.random() < 0.1:
                table.refresh()
        elif table.must_consent:
            table.consent(whims.random() < 0.7)
        elif table.requests:
            table.grant(table.requests[0])
        elif table.can_undo and whims.random() < 0.1:
            table.undo()
        elif table.may_answer:
            table.answer(self.bot.decide(table.game.decision).id, table.game.step)
        elif table.may_play_bot:
            while table.play_bot() and whims.random() < 0.9:
                pass
        else:
            self._wait(table)

    def _wait(self, table):
        for seat in table.our_seats:
            if table.seats[seat].is_bot and self.whims.random() < 0.3:
                table.take_back(seat)
        for absent, (since, _) in self.away.items():
            if self.network.now - since > 20 and table.game.decision:
                seat = table.game.decision.seat
                if table.seats[seat].key == absent.carrier.key != table._key:
                    table.hand_to_bot(seat)
        if self.whims.random() < 0.05:
            table.refresh()

    def _mishap(self):
        whims, now = self.whims, self.network.now
        browser = whims.choice(self.browsers)
        if whims.random() > 0.12 or browser in self.away:
            return
        kind = whims.choice(("reloads", "absences", "outages", "restarts", "tabs", "newcomers"))
        is_crowded = len(self.browsers) > len(self.players)
        match kind:
            case "reloads":
                browser.reload()
            case "absences" | "outages" if not self.away:
                self.away[browser] = now, now + whims.uniform(5, 60)
                browser.close() if kind == "absences" else browser.carrier.go_offline()
            case "restarts":
                whims.choice(list(self.network.relays.values())).restart_empty()
            case "tabs" if not is_crowded:
                self.browsers.append(tab := self._browser(browser.disk))
                tab.join(self.link)
            case "newcomers" if not is_crowded and browser.table.game and browser.table.our_seats:
                self.browsers.append(newcomer := self._browser())
                seat, table = browser.table.our_seats[0], newcomer.join(self.link)
                self.network.later(8, lambda: newcomer.table is table and table.ask_for_seat(seat))
            case _:
                return
        self.mishaps[kind] += 1

    def _gather(self):
        """The storm passes, and everyone opens the table once more, with one who is new to it."""
        self.network.weather = Weather()
        self.network.run(2)
        for _ in range(2):
            for browser in self.browsers:
                browser.reload() if self.away.pop(browser, None) else browser.table.refresh()
            self.network.run(90)
        self.browsers.append(late := self._browser(Disk()))
        late.join(self.link)
        self.network.run(5)
        self.kinds = Counter(type(one.act).__name__ for one in path_of(late.table))
        return self

    @property
    def agrees(self):
        tables = [one.table for one in self.browsers]
        is_whole = all(one.is_whole and not one.has_unsent for one in tables)
        return is_whole and len({(whole_of(one.game), one.seats) for one in tables}) == 1

    @property
    def lost(self):
        """The answers that were shown to another player, and aren't in the final history."""
        kept = {entry.id for entry in path_of(self.browsers[0].table)}
        return [entry for id, entry in self.seen.items() if id not in kept]


def game_of(players=2, competitive=False, rounds=2, seed=3):
    return Game(players=players, seed=seed, quick=True, box=short_box(rounds, competitive))


def at_a_turn(network, browsers, seat=0):
    """Play on to that seat's turn, where `arrange` and `trade` draw no luck and `explore` does."""

    def is_there(game):
        return game.decision.kind == "turn" and game.decision.seat == seat

    play(network, browsers, is_there, courier)
    return [one.table for one in browsers]


def assert_agree(*browsers):
    assert len({whole_of(one.table.game) for one in browsers}) == 1
