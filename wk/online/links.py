"""A table's link, which is also its key."""

import hashlib
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from functools import cached_property

from wk.saves.causes import N_
from wk.saves.formats import OtherFormat
from wk.saves.links import CUT_SHORT, SAFE_LENGTH, Garbled, fragment_of, signed

VERSION = 1
"""The format of a table's link, messages and stored form."""
MOST_RELAYS = 8
SECRET_LENGTH = 32

_LINK = re.compile(r"#(table=([0-9]{1,9})\.[\w.-]*)\.([0-9a-f]{8})(?![\w-])", re.ASCII)
_RELAY = re.compile(
    r"(wss://([a-z0-9][a-z0-9.-]{0,99}|\[[0-9a-f:]{2,39}\])|ws://(127\.0\.0\.1|localhost|\[::1\]))"
    r"(:[0-9]{1,5})?(/[\w./~-]{0,60})?",
    re.ASCII | re.IGNORECASE,
)


def digest(*parts: str) -> str:
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()


def is_relay(address: str) -> bool:
    """Whether a link may name this address: any `wss://`, but `ws://` only on loopback."""
    return _RELAY.fullmatch(address) is not None


@dataclass(frozen=True)
class TableLink:
    secret: str
    """The hash of the table's invitation, so that nobody can forge another."""
    relays: tuple[str, ...]

    @cached_property
    def id(self) -> str:
        return digest("id", self.secret)[:12]

    @cached_property
    def topic(self) -> str:
        return digest("topic", self.secret)

    @property
    def cipher_key(self) -> str:
        return digest("cipher", self.secret)

    def tag(self, shelf: str) -> str:
        """What a relay knows one of the table's shelves by."""
        return digest("shelf", self.secret, shelf)[:SECRET_LENGTH]

    @property
    def fragment(self) -> str:
        names = " ".join(relay.removeprefix("wss://") for relay in self.relays)
        relays = urlsafe_b64encode(names.encode()).decode().rstrip("=")
        return signed(f"table={VERSION}.{self.secret}.{relays}")

    @property
    def is_sound(self) -> bool:
        return (
            re.fullmatch(f"[0-9a-f]{{{SECRET_LENGTH}}}", self.secret) is not None
            and 0 < len(set(self.relays)) == len(self.relays) <= MOST_RELAYS
            and all(map(is_relay, self.relays))
        )


def is_table_link(link: str) -> bool:
    return fragment_of(link).startswith("#table=")


def read_link(link: str) -> TableLink:
    """Read a table's link, given as a whole address or as its fragment."""
    if not is_table_link(link):
        raise Garbled(N_("it isn't a link to a Waste Knights game"))
    found = _LINK.match(fragment_of(link)[:SAFE_LENGTH])
    if found is None:
        raise Garbled(CUT_SHORT)
    changed = Garbled(N_("it was changed on its way here, perhaps by a chat app"))
    if signed(found[1]) != found[0]:
        raise changed
    if (version := int(found[2])) > VERSION:
        raise newer_format(version)
    try:
        _, secret, relays = found[1].split(".")
        names = urlsafe_b64decode(relays + "==").decode().split(" ")
    except ValueError:
        raise changed from None
    table = TableLink(secret, tuple(one if "://" in one else f"wss://{one}" for one in names))
    if version != VERSION or not table.is_sound:
        raise changed
    return table


def newer_format(version: int) -> OtherFormat:
    cause = N_(
        "it is in format {found}, from a newer version of the game, "
        "and this one reads up to format {known}"
    )
    return OtherFormat(cause, found=version, known=VERSION)
