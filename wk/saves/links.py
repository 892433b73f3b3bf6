"""A game, or only its set-up, as the fragment of an address."""

import re
import zlib
from bisect import bisect_left
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote

from wk.game import Checkpoint, Game
from wk.model.box import Box
from wk.model.events import Event, TurnBegan
from wk.model.state import Setup, State
from wk.packs import in_use
from wk.saves import document, packing
from wk.saves.causes import N_, BadSave
from wk.saves.document import BoxFinder
from wk.saves.formats import FORMAT, READABLE, Document, OtherFormat, unreadable_format
from wk.saves.history import Frame, history_of, whole_journal
from wk.saves.plain import from_plain, to_plain
from wk.saves.soundness import setup_flaws
from wk.saves.stored import seat_to_play

GAME, CHALLENGE = "game", "challenge"
SAFE_LENGTH = 2_000
"""Some chat apps cut a message at this many characters."""
MAX_LINK = 30_000
"""The longest link that is read."""
MOST_FRAMES = 200
CUT_SHORT = N_("it is cut short, as chat apps sometimes do to long links")


class Opened(NamedTuple):
    game: Game
    is_challenge: bool


class Garbled(BadSave):
    """No release wrote the link as it stands, so no pack or update will make it open."""


def game_link(game: Game, address: str = "") -> str:
    """A link with the position, and as much of what led to it as fits in a safe length."""
    frames = _last_round(game)
    news = [Frame(frame.events, None) for frame in frames if frame.events]
    picks = min(len(game.picks), document.MOST_PICKS)
    # From the fullest to the barest. Picks go last, as the whole replay can be made from them.
    cargoes = [(frames, picks)]
    cargoes += [(news[start:], picks) for start in range(len(news))]
    cargoes += [([], count) for count in range(picks, -1, -1)]

    def link(cargo: tuple[list[Frame], int]) -> str:
        return address + _fragment(GAME, document.write(game, *cargo))

    first = bisect_left(cargoes, True, key=lambda cargo: len(link(cargo)) < SAFE_LENGTH)
    return link(cargoes[first] if first < len(cargoes) else ([], picks))


def challenge_link(game: Game) -> str:
    """A link that starts a new game with the same adventure, options and seed."""
    setup = game.state.setup
    usual = to_plain(Setup())
    legacy = setup.legacy and replace(setup.legacy.without_names(), run="")
    nameless = to_plain(replace(setup, players=("",) * len(setup.players), legacy=legacy))
    unusual = {key: value for key, value in nameless.items() if value != usual.get(key)}
    return _fragment(CHALLENGE, {"packs": in_use(game.box), "setup": unusual})


def open_link(link: str, boxes: Box | BoxFinder | None = None) -> Opened:
    """Open a link, given as a whole address or as its fragment."""
    kind, contents = _contents(link)
    if kind == GAME:
        return Opened(document.read(contents, boxes), is_challenge=False)
    box = document.box_for(contents, boxes)
    setup = from_plain(contents.get("setup"), Setup, ("setup",))
    if flaw := next(setup_flaws(box, setup), None):
        raise flaw
    if setup.legacy:  # a playing of its own, or Saved games would file it under the sender's
        setup = replace(setup, legacy=replace(setup.legacy, run=document.new_id()))
    return Opened(Game.resume(Checkpoint(State(setup), 0, 0, []), box=box), is_challenge=True)


def is_readable(link: str) -> bool:
    """Whether the link can be read back. It can't if its position is too large."""
    try:
        _contents(link)
    except BadSave:
        return False
    return True


def since_last_turn(game: Game, seat: int | None = None) -> list[Event]:
    """The events since the deciding knight's last turn, or a seat's. A lone knight gets its own."""
    seat, journal = seat_to_play(game) if seat is None else seat, whole_journal(game)
    turns = [
        (index, event.seat) for index, event in enumerate(journal) if isinstance(event, TurnBegan)
    ]
    if turns and turns[-1][1] == seat:
        turns.pop()
    own = max((index for index, whose in turns if whose == seat), default=-1)
    return journal[next((index for index, _ in turns if index > own), max(own, 0)) :]


def _last_round(game: Game) -> list[Frame]:
    seat = seat_to_play(game)

    def turns_in(events: list[Event]) -> int:
        return sum(isinstance(event, TurnBegan) and event.seat == seat for event in events)

    wanted = 1 + (game.state.turn.seat == seat) - turns_in(game.journal[game.checkpoint.events :])
    frames: list[Frame] = []
    for frame in history_of(game).backwards():
        if wanted <= 0 or len(frames) == MOST_FRAMES:
            break
        frames.append(frame)
        wanted -= turns_in(frame.events)
    return frames[::-1]


def _fragment(kind: str, contents: Document) -> str:
    return signed(f"{kind}={FORMAT}.{packing.pack(contents)}")


def signed(body: str) -> str:
    """Add a checksum. It tells a cut link from a changed one, and ends on a sign chats keep."""
    return f"#{body}.{zlib.crc32(body.encode()):08x}"


def fragment_of(link: str) -> str:
    """The link's fragment, without the line breaks and escapes that mail and chats add."""
    return "#" + re.sub(r"[\s\\\u200b\xad]", "", unquote(link).rpartition("#")[2])


def _contents(link: str) -> tuple[str, Document]:
    if len(link) > MAX_LINK:
        raise Garbled(N_("it is longer than {n} characters, which no real link is"), n=MAX_LINK)
    fragment = fragment_of(link)[1:]
    start = re.match(rf"({GAME}|{CHALLENGE})=([0-9]{{1,9}})\.", fragment)
    if start is None:
        starts = (f"{kind}={number}" for kind in (GAME, CHALLENGE) for number in READABLE)
        if fragment and any(one.startswith(fragment) for one in starts):
            raise Garbled(CUT_SHORT)
        raise Garbled(N_("it isn't a link to a Waste Knights game"))
    if (number := int(start[2])) not in READABLE:
        raise unreadable_format(number, OtherFormat if number > FORMAT else Garbled)
    data, _, rest = fragment[start.end() :].partition(".")
    # A sentence may have left its full stop behind.
    check = re.match(r"[0-9a-fA-F]{8}", rest)
    if check is None and len(rest) < 12:
        raise Garbled(CUT_SHORT)
    if check is None or not data.isascii() or signed(start[0] + data)[-8:] != check[0]:
        raise Garbled(N_("it was changed on its way here, perhaps by a chat app"))
    return start[1], packing.unpack(data)
