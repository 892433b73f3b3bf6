"""What a table does with an ordinary `Game`: packs it, opens it, and gives it its luck."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from wk import clicks
from wk.game import ANSWER, Checkpoint, Game, IllegalAnswer
from wk.model.box import Box
from wk.model.state import State
from wk.online.acts import Answer, BotAnswer, Chair, Invitation, PackedGame
from wk.online.links import digest
from wk.rules.core import luck
from wk.rules.play.settings import MAX_SEED, variant
from wk.saves import packing, stored
from wk.saves.causes import BadSave
from wk.saves.document import MAX_GAME_NAME
from wk.saves.history import MISSHAPEN, history_of
from wk.saves.json_text import compact
from wk.saves.plain import OUT_OF_RANGE, expect

MOST_MOVES = 2_000


def packed(game: Game, *, is_whole: bool = True) -> PackedGame:
    head, pages = stored.head_of(game, 0).data, history_of(game).pages
    return PackedGame(head, tuple(pages if is_whole else pages[-1:]))


def unpacked(saved: PackedGame, box: Box, seats: int) -> Game:
    """Open it within limits that are tighter than a file's, as nobody has chosen to open it."""
    save = packing.unpack(saved.head)
    if len(expect(save.get("moves"), list, ("moves",))) > MOST_MOVES:
        raise BadSave(OUT_OF_RANGE, ("moves",))
    if saved.pages and saved.pages[-1]:
        packing.unpack(saved.pages[-1])
    game = stored.with_pages(save, list(saved.pages), box)
    if game.mode or len(game.state.setup.players) != seats:
        raise BadSave(MISSHAPEN, ("state",))
    return game


def first_game(invitation: Invitation, box: Box, chairs: tuple[Chair, ...], seed: int) -> Game:
    if invitation.game:
        return unpacked(invitation.game, box, len(chairs))
    setup = replace(invitation.setup, players=tuple(chair.name for chair in chairs))
    if variant(box, setup).competitive:
        setup = replace(setup, seed=seed)
    game = Game.resume(Checkpoint(State(setup), 0, 0, []), box=box)
    game.id, game.name = id_of(invitation), invitation.name[:MAX_GAME_NAME]
    return game


def id_of(invitation: Invitation) -> str:
    return digest("game", invitation.salt)[:12]


def has_a_sequel(game: Game) -> bool:
    """Whether it is a campaign's chapter that is over, and not the last."""
    return bool(game.outcome and game.state.legacy and game.state.legacy.next)


@contextmanager
def luck_from(seed: int, game: Game) -> Iterator[None]:
    """In a competitive game, draw from this seed and not from the game's, which all can read."""
    if game.table.variant.competitive:
        game.fate = lambda chance: luck.outcome(chance, seed, game.state.chances)
    try:
        yield
    finally:
        game.fate = None


def seed_from(random: bytes) -> int:
    return int.from_bytes(random) & MAX_SEED


def rehearsed(game: Game, option: str, seed: int, *, by_hand: bool) -> tuple[Answer, bool]:
    """What a click would answer, and whether it would draw luck. The game is left as it is."""
    assert game.decision
    seat, trial = game.decision.seat, game.fork()
    trial.bots = game.bots
    known = len(trial.journal)
    with luck_from(seed, trial):
        clicks.click(trial, option, by_hand=by_hand)
    moves = [move for checkpoint in trial.checkpoints for move in checkpoint.moves]
    answers = [move.outcome for move in moves if move.source == ANSWER][game.step - trial.step :]
    kind = BotAnswer if seat in game.bots else Answer
    answer = kind(seat, tuple(answers), check_of(trial, known))
    return answer, trial.state.chances != game.state.chances


def bots_answer(game: Game) -> str:
    from wk.bots.planner import advice  # late, as many tables have no bot

    return advice(game).button


def play_picks(game: Game, picks: Iterable[int]) -> set[int]:
    """Give these answers with the game's own luck, as links did, and return who was asked."""
    seats = set()
    for pick in picks:
        if not (game.decision and pick in range(len(game.decision.options))):
            raise IllegalAnswer(f"there is no option number {pick}")
        seats.add(game.decision.seat)
        game.choose(game.decision.options[pick])
        history_of(game)
    return seats


def check_of(game: Game, known: int) -> str:
    """A hash of the events after the `known` ones, and of the question that they led to."""
    asked = game.decision and [game.decision.seat, game.decision.ids]
    news = [event.row for event in game.journal[known:]]
    return digest(compact([game.state.chances, asked, news], sort_keys=True))[:8]
