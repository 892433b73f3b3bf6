"""Files going to and from the player's device."""

from typing import NamedTuple

from wk.web.parts.markup import Content, Html, h


class Download(NamedTuple):
    name: str
    data: bytes
    media_type: str


def picker(label: Content, to: str, accept: str, style: str = "option") -> Html:
    """A button that asks for files. `to` is the `room.verb` that receives each."""
    field = h("input.unseen", type="file", accept=accept, multiple=True, data_file=to)
    return h(f"label.{style}", label, field)
