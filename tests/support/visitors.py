"""The page's app at an online table, with no browser and no sockets."""

import json
import re
from functools import partial
from html import unescape

from tests.support.network import FakeCarrier
from tests.support.pages import Memory, open_app, words
from wk.web import page
from wk.web.online.room import Room

SITE = "https://example.org/wk/"


class FakePlatform:
    def __init__(self, network):
        self.network, self.carriers = network, []
        self.clock = lambda: network.now

    def connect(self, ticket, build):
        self.carriers.append(carrier := FakeCarrier(self.network, ticket.signing_key))
        carrier.table = build(carrier)
        return carrier.table

    def qr_code(self, text):
        return "10 01"

    def redraw(self):
        """The tests draw the page whenever they look at it."""


class Visitor:
    """A player in one tab. After each thing that they do, the network has time to answer."""

    def __init__(self, network, storage=None, language="en", seed="1", relays=None):
        self.network, self.storage = network, storage or Memory()
        self.app = open_app(self.storage, language, seed)
        self.tab, self.platform = self.app.tab, FakePlatform(network)
        self.tab.address, self.tab.relays = SITE, tuple(relays or network.relays)
        Room(self.tab, self.platform)
        self.words = partial(words, self.app)

    @property
    def game(self):
        return self.tab.game

    @property
    def markup(self):
        return "".join(page.regions(self.app).values())

    @property
    def body(self):
        return page.body_data(self.app)

    @property
    def link(self):
        return SITE + self.tab.fragment()

    @property
    def options(self):
        return [unescape(one) for one in re.findall(r'data-option="(.*?)"', self.markup)]

    def send(self, name, argument="", /, **fields):
        self.app.command(name, json.dumps(fields) if fields else argument)
        self.network.run(3)
        return self

    def press(self, label, nth=0):
        """Press the button with these words on it."""
        buttons = re.findall(r"<button([^>]*)>(.*?)</button>", self.markup)
        found = [tag for tag, face in buttons if label in unescape(face) and " disabled" not in tag]
        tag = dict(re.findall(r'data-(command|argument)="(.*?)"', found[nth]))
        return self.send(tag["command"], unescape(tag.get("argument", "")))

    def click(self, option):
        assert option in self.options
        self.app.answer(option, self.game.step)
        self.network.run(3)

    def leave(self):
        """Close the tab."""
        for carrier in self.platform.carriers:
            carrier.close()

    def again(self):
        """A new tab in the same browser."""
        self.leave()
        return Visitor(self.network, self.storage, self.tab.language, relays=self.tab.relays)
