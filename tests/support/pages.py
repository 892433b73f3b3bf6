"""The page's app, with no browser."""

from wk import saves
from wk.content import shipped_box
from wk.web.app import App
from wk.web.shelf import GAME, Shelf


class Memory:
    """Stands in for localStorage."""

    def __init__(self):
        self.items, self.full = {}, False

    def get(self, key):
        return self.items.get(key)

    def set(self, key, value):
        if not self.full:
            self.items[key] = value
        return not self.full

    def remove(self, key):
        self.items.pop(key, None)


def open_app(storage, language="en", seed=""):
    return App(shipped_box(), Shelf(storage), language, seed, lambda: 42)


def app_with(game, language="en", storage=None):
    storage = storage or Memory()
    storage.set(GAME, saves.dumps(game))
    return open_app(storage, language)
