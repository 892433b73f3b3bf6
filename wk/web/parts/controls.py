"""Buttons, and the attributes that make any element do something when it is clicked."""

from wk.model.scene import CardRef
from wk.web.parts.markup import Attribute, Content, Html, h

Attributes = dict[str, Attribute]


def command(name: str, argument: str = "") -> Attributes:
    """The attributes that make an element send a command, rather than answer the game."""
    return {"data_command": name, "data_argument": argument or None}


def inspect(card: CardRef) -> Attributes:
    return command("learn.inspect", f"{card.kind}:{card.id}")


def rule(rule_id: str) -> Attributes:
    """The attributes that make an element open the rules reference at a rule."""
    return command("learn.rules", rule_id)


def button(style: str, face: Content, name: str, argument: str = "", /, **more: Attribute) -> Html:
    """A button that sends the command `name`. `style` is its classes, with dots between."""
    return h(f"button.{style}", face, type="button", **command(name, argument), **more)


def card_button(style: str, face: Content, card: CardRef) -> Html:
    """A button that opens a card."""
    return h(f"button.{style}", face, type="button", **inspect(card))


def text_field(name: str, label: str, style: str = "", **more: Attribute) -> Html:
    """A form's field for one line. Its `label` is also its placeholder, unless it has another."""
    attributes = {"placeholder": label, "autocomplete": "off", **more}
    return h(f"input.{style}", name=name, aria_label=label, **attributes)
