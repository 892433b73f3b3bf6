"""The page's app, with no browser."""

from wk import saves
from wk.content import shipped_box
from wk.web.app import App
from wk.web.shelf import Shelf


class Memory:
    """Stands in for localStorage."""

    def __init__(self, items=()):
        self.items, self.full = dict(items), False

    def get(self, key):
        return self.items.get(key)

    def set(self, key, value):
        if not self.full:
            self.items[key] = value
        return not self.full

    def remove(self, key):
        self.items.pop(key, None)

    def names(self):
        return list(self.items)


def open_app(storage, language="en", seed="", box=None):
    return App(box or shipped_box(), Shelf(storage), language, seed, lambda: 42)


def app_with(game, language="en", storage=None):
    """The app has a copy of the game, as if from a file."""
    app = open_app(storage or Memory(), language)
    app.play(saves.loads(saves.dumps(game), app.box_with))
    return app


def stored_game(page):
    """The open game of a page in a browser, as a reload would find it."""
    return open_app(Memory(page.evaluate("({...localStorage})"))).game
