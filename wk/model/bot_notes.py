"""What content tells a bot, in place of the prose that tells a player."""

from dataclasses import dataclass, field

from wk.model.amounts import Supplies
from wk.model.conditions import When
from wk.model.terms import Action


@dataclass
class BotNote:
    worth: int = 10
    """In resources, roughly."""
    when: When | None = None
    bring: Supplies = field(default_factory=Supplies)
    by: Action | None = None
    together: bool = False
