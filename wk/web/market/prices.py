"""A price's tag, and why it differs from the printed one."""

from collections.abc import Iterator

from wk.model.keywords import Stat
from wk.model.state import Knight
from wk.rules.knight import abilities
from wk.text.names import card_name
from wk.text.voice import Voice
from wk.web.parts.cards import signed
from wk.web.parts.icons import stat
from wk.web.parts.markup import Html, h
from wk.web.table.view import View


def tag(voice: Voice, price: int) -> Html:
    return h("span.price", stat("value", price, voice._("Price")))


def change(by: int, cause: str) -> str:
    return f"{signed(by)} ({cause})"


def changes(view: View, knight: Knight, price: Stat) -> Iterator[str]:
    """What each of the knight's cards does to that sort of price."""
    voice = view.voice
    for source, bonus in abilities.in_force(view.game.table, knight, price):
        name = card_name(voice, source.kind, source.id) if source.id else voice._("this time")
        yield change(bonus.by, name)
