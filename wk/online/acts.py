"""What a message can say. The names in `KINDS`, and the fields, are a released format."""

from dataclasses import dataclass

from wk.model.state import Setup


@dataclass(frozen=True)
class Chair:
    """Who plays a seat. One with both a key and the bot is kept for a player who is away."""

    key: str = ""
    name: str = ""
    is_bot: bool = False
    since: int = 0
    """The depth of the entry that gave it to this key."""

    @property
    def is_free(self) -> bool:
        return not (self.key or self.is_bot)


@dataclass(frozen=True)
class PackedGame:
    """A game as storage holds it: its packed document, and the pages of its earlier history."""

    head: str
    pages: tuple[str, ...]


@dataclass(frozen=True)
class Invitation:
    """The root of a table's history."""

    salt: str
    setup: Setup
    name: str
    bots: tuple[int, ...]
    packs: tuple[tuple[str, ...], ...]
    starts_when_full: bool
    game: PackedGame | None
    """A game that was begun on one device."""
    follows: str = ""
    """In a campaign, the id of the last chapter's table."""
    keys: tuple[str, ...] = ()
    """For each seat, the key that has it from that table, or ""."""


@dataclass(frozen=True)
class TakeSeat:
    seat: int
    name: str


@dataclass(frozen=True)
class LeaveSeat:
    seat: int


@dataclass(frozen=True)
class StartGame:
    """The free seats go to the bot."""


@dataclass(frozen=True)
class HandToBot:
    seat: int


@dataclass(frozen=True)
class TakeBack:
    seat: int


@dataclass(frozen=True)
class GrantSeat:
    seat: int
    key: str
    name: str


@dataclass(frozen=True)
class Answer:
    """One click."""

    seat: int
    answers: tuple[str, ...]
    check: str
    """A hash of what it led to, by which a later build knows if its rules still agree."""


@dataclass(frozen=True)
class BotAnswer(Answer): ...


@dataclass(frozen=True)
class PutBack:
    seat: int
    ware: str


@dataclass(frozen=True)
class AskToUndo: ...


@dataclass(frozen=True)
class AskToRejoin:
    picks: tuple[int, ...]
    """The answers given by links since the table's last, each as its place among the options."""


@dataclass(frozen=True)
class Reply:
    agrees: bool


@dataclass(frozen=True)
class CarryOver:
    """The game as a player has it, for rules that can no longer replay the entries before."""

    game: PackedGame


@dataclass(frozen=True)
class GoOn:
    """The campaign's next chapter is played at the table with this secret, on the same relays."""

    secret: str


@dataclass(frozen=True)
class Witness:
    """Its author has been shown its parent. It is never part of the history."""


@dataclass(frozen=True)
class Glimpse:
    """The table as it stood after the message's parent."""

    chairs: tuple[Chair, ...]
    seed: int
    build: int
    game: PackedGame
    sequel: str = ""


@dataclass(frozen=True)
class PackFile:
    digest: str
    file: str
    contents: str


@dataclass(frozen=True)
class Chat:
    sent: int
    """Milliseconds since 1970."""
    name: str
    text: str


@dataclass(frozen=True)
class PointAt:
    sent: int
    space: str


@dataclass(frozen=True)
class AskForSeat:
    sent: int
    seat: int
    name: str


@dataclass(frozen=True)
class FromNewerBuild:
    """Stands for whatever a newer build has said, which this one doesn't try to read."""


SeatAct = TakeSeat | LeaveSeat | StartGame | HandToBot | TakeBack | GrantSeat
PlayAct = Answer | PutBack | AskToUndo | AskToRejoin | Reply | CarryOver | GoOn
TalkAct = Chat | PointAt | AskForSeat
TableAct = Invitation | SeatAct | PlayAct | TalkAct | Witness | Glimpse | PackFile | FromNewerBuild

KINDS: dict[str, type[TableAct]] = {
    "invite": Invitation,
    "sit": TakeSeat,
    "leave": LeaveSeat,
    "start": StartGame,
    "hand-over": HandToBot,
    "take-back": TakeBack,
    "grant": GrantSeat,
    "answer": Answer,
    "bot": BotAnswer,
    "put-back": PutBack,
    "undo": AskToUndo,
    "rejoin": AskToRejoin,
    "reply": Reply,
    "carry-over": CarryOver,
    "go-on": GoOn,
    "witness": Witness,
    "glimpse": Glimpse,
    "pack": PackFile,
    "chat": Chat,
    "point": PointAt,
    "ask-for-seat": AskForSeat,
}
