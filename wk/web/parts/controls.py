"""The attributes that make an element do something when it is clicked."""

from wk.model.scene import CardRef
from wk.web.parts.markup import Attribute

Attributes = dict[str, Attribute]


def command(name: str, argument: str = "") -> Attributes:
    """The attributes that make an element send a command, rather than answer the game."""
    return {"data_command": name, "data_argument": argument or None}


def inspect(card: CardRef) -> Attributes:
    return command("learn.inspect", f"{card.kind}:{card.id}")


def rule(rule_id: str) -> Attributes:
    """The attributes that make an element open the rules reference at a rule."""
    return command("learn.rules", rule_id)
