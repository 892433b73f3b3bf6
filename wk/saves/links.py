"""A game, or only its set-up, as the fragment of an address."""

import re
import zlib
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote

from wk.game import Checkpoint, Game
from wk.model.box import Box
from wk.model.decisions import Event
from wk.model.state import Setup, State
from wk.packs import in_use
from wk.saves import document, packing
from wk.saves.causes import N_, BadSave, fault
from wk.saves.document import BoxFinder
from wk.saves.history import Frame, begin_history, history_of
from wk.saves.migrations import FORMAT, MIGRATIONS, Document, other_format
from wk.saves.plain import from_plain, to_plain
from wk.saves.soundness import setup_flaws

GAME, CHALLENGE = "game", "challenge"
BUDGET = 6_000
"""The longest fragment that is written, with its `#`."""
MAX_LINK = 30_000
"""The longest that is read."""
MOST_FRAMES = 200


class Opened(NamedTuple):
    game: Game
    is_challenge: bool


def game_link(game: Game) -> str:
    """The position, and what led to it since the deciding knight last began a turn."""
    frames = _last_round(game)
    link = _fragment(GAME, document.write(game, frames))
    if len(link) > BUDGET:
        frames = [Frame(frame.events, None) for frame in frames if frame.events]
        link = _fragment(GAME, document.write(game, frames))
    while len(link) > BUDGET and frames:
        del frames[: len(frames) // 8 + 1]
        link = _fragment(GAME, document.write(game, frames))
    return link


def challenge_link(game: Game) -> str:
    """The same adventure, options and luck from the start, for other players."""
    setup = game.state.setup
    usual = to_plain(Setup())
    nameless = to_plain(replace(setup, players=("",) * len(setup.players)))
    unusual = {key: value for key, value in nameless.items() if value != usual[key]}
    return _fragment(CHALLENGE, {"packs": in_use(game.box), "setup": unusual})


def open_link(link: str, boxes: Box | BoxFinder | None = None) -> Opened:
    """`link` is a whole address, or its fragment."""
    kind, contents = _contents(link)
    if kind == GAME:
        return Opened(document.read(contents, boxes), is_challenge=False)
    box = document.box_for(contents, boxes)
    setup = from_plain(contents.get("setup"), Setup, ("setup",))
    if flaw := next(setup_flaws(box, setup), None):
        raise BadSave(flaw)
    return Opened(Game.resume(Checkpoint(State(setup), 0, 0, []), box=box), is_challenge=True)


def seat_to_play(game: Game) -> int:
    return game.decision.seat if game.decision else game.state.turn.seat


def since_last_turn(game: Game) -> list[Event]:
    """What the knight who decides now has missed; for a lone knight, its own last turn."""
    seat, journal = seat_to_play(game), game.journal
    turns = [(index, event.seat) for index, event in enumerate(journal) if event.kind == "turn"]
    if turns and turns[-1][1] == seat:
        turns.pop()
    own = max((index for index, whose in turns if whose == seat), default=-1)
    return journal[next((index for index, _ in turns if index > own), max(own, 0)) :]


def carry_on(earlier: Game, later: Game) -> bool:
    """If `later`, fresh from a link, went on from `earlier`, give it that game's whole history."""
    past, recent = history_of(earlier), history_of(later)
    frames = recent.frames()
    try:
        found = [position for position, _ in recent.positions()].index(past.position)
    except (ValueError, BadSave):
        return False
    begin_history(later, past.frames() + frames[len(frames) - found :])
    return True


def _last_round(game: Game) -> list[Frame]:
    seat = seat_to_play(game)

    def turns_in(events: list[Event]) -> int:
        return sum(event.kind == "turn" and event.seat == seat for event in events)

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
    """The check tells a cut link from a changed one, and ends it on a sign that chats keep."""
    return f"#{body}.{zlib.crc32(body.encode()):08x}"


def _contents(link: str) -> tuple[str, Document]:
    if len(link) > MAX_LINK:
        raise fault(N_("it is longer than {n} characters, which no real link is"), n=MAX_LINK)
    # Mail wraps long lines, chats escape signs, and a sentence leaves its full stop behind.
    fragment = re.sub(r"[\s\\\u200b\xad]", "", unquote(link).rpartition("#")[2])
    start = re.match(rf"({GAME}|{CHALLENGE})=([0-9]{{1,9}})\.", fragment)
    if start is None:
        if fragment and any(f"{kind}={FORMAT}".startswith(fragment) for kind in (GAME, CHALLENGE)):
            raise _cut_short()
        raise fault(N_("it isn't a link to a Waste Knights game"))
    if (number := int(start[2])) != FORMAT and number not in MIGRATIONS:
        raise other_format(number)
    data, _, rest = fragment[start.end() :].partition(".")
    check = re.match(r"[0-9a-fA-F]{8}", rest)
    if check is None and len(rest) < 12:
        raise _cut_short()
    if check is None or not data.isascii() or signed(start[0] + data)[-8:] != check[0]:
        raise fault(N_("it was changed on its way here, perhaps by a chat app"))
    return start[1], packing.unpack(data)


def _cut_short() -> BadSave:
    return fault(N_("it is cut short, as chat apps sometimes do to long links"))
