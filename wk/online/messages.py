"""A signed act, as it is written and as it is read within limits."""

import re
from dataclasses import dataclass, field

from wk.online import acts
from wk.online.acts import KINDS, TableAct
from wk.online.links import SECRET_LENGTH, TableLink, digest
from wk.rules.play.settings import MAX_NAME
from wk.saves.causes import printable
from wk.saves.json_text import compact, parse
from wk.saves.plain import from_plain

BUILD = 1
"""Raise it for each release that changes the rules or the content: builds never play together."""
CHAPTER = 50
"""Entries to a shelf."""
MOST_CHAT = 200
MOST_ANSWERS, MOST_REJOINED = 100, 1_000
USUAL_LENGTH, MOST_LENGTH = 4_000, 1_000_000
LONGER: dict[type, int] = {
    acts.Glimpse: 50_000,
    **dict.fromkeys((acts.Invitation, acts.CarryOver, acts.PackFile), MOST_LENGTH),
}
INVITATION, GLIMPSES, TALK, POINTS = "invitation", "glimpses", "talk", "points"

_KIND_OF = {kind: name for name, kind in KINDS.items()}
_KEY = re.compile("[0-9a-f]{64}")
_SECRET = re.compile(f"[0-9a-f]{{{SECRET_LENGTH}}}")
_SIGNATURE = re.compile("[0-9a-f]{128}")


class Malformed(ValueError):
    """No build of the game wrote this."""


@dataclass(frozen=True)
class Place:
    """Where a message belongs in the table's history."""

    parent: str = ""
    depth: int = 0
    seed: int = 0
    """Drawn as the message is written. In a competitive game it decides the luck that follows."""


@dataclass(frozen=True)
class Message:
    digest: str
    signature: str
    author: str = field(compare=False)
    text: str = field(compare=False, repr=False)
    build: int = field(compare=False)
    place: Place = field(compare=False)
    act: TableAct = field(compare=False)

    @property
    def id(self) -> str:
        return self.digest[:24]

    @property
    def row(self) -> list[str]:
        return [self.author, self.signature, self.text]

    @property
    def is_entry(self) -> bool:
        """Whether it hangs in the tree of histories."""
        return isinstance(self.act, acts.SeatAct | acts.PlayAct | acts.Witness)

    @property
    def shelf(self) -> str:
        """A relay is asked for one shelf at a time."""
        match self.act:
            case acts.Invitation():
                return INVITATION
            case acts.Glimpse():
                return GLIMPSES
            case acts.PackFile(digest=pack):
                return pack_shelf(pack)
            case acts.Chat() | acts.AskForSeat():
                return TALK
            case acts.PointAt():
                return POINTS
        return chapter_of(self.place.depth)


def chapter_of(depth: int) -> str:
    return str(max(0, depth) // CHAPTER)


def pack_shelf(pack_digest: str) -> str:
    return f"pack {pack_digest}"


def text_of(act: TableAct, place: Place, build: int) -> str:
    return compact({"build": build, "kind": _KIND_OF[type(act)], "place": place, "act": act})


def secret_of(invitation: str) -> str:
    return digest("secret", invitation)[:SECRET_LENGTH]


def read_message(row: object, link: TableLink, build: int) -> Message:
    """Raises ValueError unless it is well formed. Its signature is left to the caller to verify."""
    match row:
        case [str(author), str(signature), str(text)] if len(text) <= MOST_LENGTH:
            body = parse(text)
        case _:
            raise Malformed
    if not (text.isascii() and _is_vouched_for(author, signature, text, link)):
        raise Malformed
    written_by = from_plain(body.get("build"), int, ("build",))
    act: TableAct = acts.FromNewerBuild()
    place = Place()
    if written_by <= build:
        kind = KINDS.get(from_plain(body.get("kind"), str, ("kind",)))
        if kind is None or len(text) > LONGER.get(kind, USUAL_LENGTH):
            raise Malformed
        act = from_plain(body.get("act"), kind, ("act",))
        place = from_plain(body.get("place"), Place, ("place",))
        if not _is_within_limits(act) or bool(author) == (kind is acts.Invitation):
            raise Malformed
    signed = digest(link.topic, author, text)
    return Message(signed, signature, author, text, written_by, place, act)


def _is_vouched_for(author: str, signature: str, text: str, link: TableLink) -> bool:
    """The link vouches for the invitation, and a signature for anything else."""
    if author or signature:
        return bool(_KEY.fullmatch(author) and _SIGNATURE.fullmatch(signature))
    return secret_of(text) == link.secret


def tidy(text: str, most: int) -> str:
    """A name or a line of chat as it may be sent."""
    return printable(" ".join(text.split()))[:most].strip()


def _is_within_limits(act: TableAct) -> bool:
    match act:
        case acts.Answer(answers=answers):
            return 0 < len(answers) <= MOST_ANSWERS
        case acts.AskToRejoin(picks=picks):
            return 0 < len(picks) <= MOST_REJOINED
        case acts.Chat(name=name, text=text):
            return name == tidy(name, MAX_NAME) and "" != text == tidy(text, MOST_CHAT)
        case acts.GrantSeat(key=key) if not _KEY.fullmatch(key):
            return False
        case acts.TakeSeat(name=name) | acts.GrantSeat(name=name) | acts.AskForSeat(name=name):
            return name == tidy(name, MAX_NAME)
        case acts.GoOn(secret=secret):
            return bool(_SECRET.fullmatch(secret))
        case acts.Invitation(keys=keys):
            is_each_a_key = all(_KEY.fullmatch(key) for key in keys if key)
            return is_each_a_key and len(keys) in (0, len(act.setup.players))
        case acts.Glimpse(sequel=sequel) if sequel and not _SECRET.fullmatch(sequel):
            return False
        case acts.Glimpse(chairs=chairs):
            return all(len(chair.name) <= MAX_NAME for chair in chairs)
    return True
