"""What the players are being shown beside the scene's card. No outcome depends on it."""

from dataclasses import dataclass, field

from wk.model.scene import CardRef, Roll
from wk.model.terms import Text


@dataclass(slots=True)
class Display:
    """The rules fill it in, and read it only to know when to wait for the players."""

    passages: list[Text] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    in_story: bool = False
    """The passages are a story's, whose options don't say what they lead to."""
    unread: bool = False
    """Something has happened that no decision has shown yet."""
    speaker: CardRef | None = None
    """An adventure or task whose card is to be shown, if its effects have anything to tell."""
