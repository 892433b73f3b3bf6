"""Reading what the page draws, with no browser."""

from html.parser import HTMLParser

from tests.support.pages import Memory, open_app
from wk.web import page


class Parsed(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data + "\n"

    def values(self, attribute):
        return [attrs[attribute] for _, attrs in self.elements if attribute in attrs]


def drawn(game, language="en"):
    """The table's regions for a game."""
    app = open_app(Memory(), language)
    app.play(game)
    return page.regions(app)
