"""The page's app, with no browser."""

import re
from html import unescape

from wk import saves
from wk.content import shipped_box
from wk.storage.store import Store
from wk.web import page
from wk.web.app import App
from wk.web.tab import Tab


class Memory:
    """Stands in for localStorage."""

    def __init__(self, items=()):
        self.items, self.full, self.room = dict(items), False, None

    def fill(self):
        """As a real one does: what is removed from now on makes room."""
        self.room = self.size()

    def size(self):
        return sum(len(key + value) for key, value in self.items.items())

    def get(self, key):
        return self.items.get(key)

    def set(self, key, value):
        growth = len(value) - len(self.items[key]) if key in self.items else len(key + value)
        fits = not self.full and (self.room is None or self.size() + growth <= self.room)
        if fits:
            self.items[key] = value
        return fits

    def remove(self, key):
        self.items.pop(key, None)

    def names(self):
        return list(self.items)


class Page(App):
    """The app, with all that its tab holds in direct reach."""

    def __getattr__(self, name):
        return getattr(self.tab, name)


def open_app(storage, language="en", seed="", box=None):
    return Page(Tab(box or shipped_box(), Store(storage), language, seed, lambda: 42))


def app_with(game, language="en", storage=None):
    """The app has a copy of the game, as if from a file."""
    app = open_app(storage or Memory(), language)
    app.play(saves.loads(saves.dumps(game), app.boxes.for_save))
    return app


def words(app, region):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", page.regions(app)[region])).split())


def act_on(app, label):
    """Press that button of the notice."""
    (action,) = [one for one in app.notice.actions if one.label.startswith(label)]
    app.command(action.command, action.argument)


def shared_link(app):
    app.command("share.open", "")
    link = re.search(r'id="link-game" value="(.*?)"', page.regions(app)["dialog"])[1]
    app.command("close", "")
    return link


def binned(app):
    return [app.saved.slot(one.slot).load() for one in app.saved.entries() if one.binned]


def stored_game(tab):
    """The open game of a tab in a browser, as a reload would find it."""
    return open_app(Memory(tab.evaluate("({...localStorage})"))).game
