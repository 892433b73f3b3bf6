"""One history played out: the seats and the game, an entry at a time.

Whether an entry is accepted depends only on those before it, so every device judges it alike.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, assert_never

from wk import clicks
from wk.game import Bookmark, Game
from wk.model.box import Box
from wk.model.decisions import Barter
from wk.online import acts, games
from wk.online.acts import Chair, Glimpse, Invitation
from wk.online.messages import Message, Place
from wk.online.seating import Refused, Seating, require
from wk.rules.land.barter import basket
from wk.saves.history import history_of

UNDO_STEPS = 50
REWIND_STEPS = 80
"""With `UNDO_STEPS`, well within the checkpoints that a game keeps."""


class _Click(NamedTuple):
    step: int
    seat: int


@dataclass(frozen=True)
class Proposal:
    """An undo, or a rejoining with moves made by links, that waits for consent."""

    id: str
    asker: int
    concerned: frozenset[int]
    """The seats whose answers it takes back or gives."""
    waiting: tuple[int, ...]
    """The seats still to reply. The one that is to answer comes last, so it can't do both."""
    step: int = 0
    picks: tuple[int, ...] = ()

    @property
    def kind(self) -> str:
        return "rejoin" if self.picks else "undo"

    @property
    def asked(self) -> int:
        return self.waiting[0]


@dataclass(frozen=True)
class Tableau:
    """All that an entry can change, but for the game's own position."""

    entry: str
    depth: int
    seating: Seating
    build: int
    seed: int = 0
    game: Game | None = None
    """None in the lobby, and where today's rules can't replay an earlier build's entries."""
    undoable: tuple[_Click, ...] = ()
    proposal: Proposal | None = None
    agreed: str = ""
    """The id of the last proposal that was carried out."""
    sequel: str = ""
    """The secret of the table at which the campaign goes on."""


class _Past(NamedTuple):
    tableau: Tableau
    mark: Bookmark | None
    notes: dict[str, str]


class Sitting:
    def __init__(self, invitation: Invitation, box: Box, build: int, now: Tableau) -> None:
        self._invitation, self._box, self._build = invitation, box, build
        self._past: deque[_Past] = deque(maxlen=REWIND_STEPS)
        self._is_a_glimpse = now.game is not None
        self.now = now

    @classmethod
    def in_the_lobby(cls, invitation: Invitation, box: Box, build: int) -> Self:
        names = enumerate(invitation.setup.players)
        keys = invitation.keys or ("",) * len(invitation.setup.players)
        chairs = tuple(Chair(keys[seat], name, seat in invitation.bots) for seat, name in names)
        seating = Seating(chairs, starts_when_full=invitation.starts_when_full)
        return cls(invitation, box, build, Tableau("", 0, seating, build=0))

    @classmethod
    def glimpsed(
        cls, invitation: Invitation, box: Box, build: int, place: Place, glimpse: Glimpse
    ) -> Self:
        """Raises BadSave if the glimpse's game can't be played."""
        seating = Seating(glimpse.chairs, is_started=True)
        game = games.unpacked(glimpse.game, box, len(glimpse.chairs))
        game.bots = seating.bots
        now = Tableau(place.parent, place.depth, seating, glimpse.build, glimpse.seed, game)
        return cls(invitation, box, build, replace(now, sequel=glimpse.sequel))

    def apply(self, entry: Message) -> None:
        """Play an entry that follows the last one, or raise `Refused`."""
        game = self.now.game
        before = _Past(self.now, game.mark() if game else None, dict(game.notes) if game else {})
        try:
            now = self._after(entry)
        except Exception as error:  # a rule's own fault must not stop the table either
            self._return_to(before)
            raise Refused from error
        seed = now.seed if isinstance(entry.act, acts.BotAnswer) else entry.place.seed
        self.now = replace(
            now, entry=entry.id, depth=entry.place.depth, build=entry.build, seed=seed
        )
        self._past.append(before)
        if now.game:
            now.game.bots = now.seating.bots
            history_of(now.game)  # while it still has the checkpoints for the replay

    def rewind(self, entry: str) -> bool:
        """Go back to just after a recent entry. False if that is out of reach."""
        past = next((one for one in self._past if one.tableau.entry == entry), None)
        if past is None:
            return False
        if (game := past.tableau.game) and past.mark:
            recent = list(game.checkpoints)[-REWIND_STEPS:]
            if not any(one.state is past.mark.checkpoint.state for one in recent):
                return False
        while self._past.pop() is not past:
            pass
        self._return_to(past)
        return True

    def _return_to(self, past: _Past) -> None:
        self.now = past.tableau
        if (game := self.now.game) and past.mark:
            mark = game.mark()
            if mark.checkpoint is not past.mark.checkpoint or mark.moves != past.mark.moves:
                game.go_back(past.mark)
            game.notes, game.bots = dict(past.notes), self.now.seating.bots

    @property
    def waits_for_the_bot(self) -> bool:
        game = self.now.game
        return bool(game and game.decision and game.decision.seat in game.bots)

    def click_to_undo(self, key: str) -> _Click | None:
        """This player's last click, if no luck has been drawn since."""
        now = self.now
        if now.proposal or self.waits_for_the_bot or not (now.game and now.game.decision):
            return None
        own = (one for one in reversed(now.undoable) if now.seating.plays(key, one.seat))
        return next(own, None)

    def _after(self, entry: Message) -> Tableau:
        now, act, author = self.now, entry.act, entry.author
        require(entry.build >= now.build)
        require(now.seating.seats_of(author) or isinstance(act, acts.TakeSeat))
        if isinstance(act, acts.SeatAct):
            return self._reseated(act, entry)
        if not (isinstance(act, acts.PlayAct) and now.seating.is_started):
            raise Refused
        if isinstance(act, acts.BotAnswer):
            require(act.seat in now.seating.bots)
        elif isinstance(act, acts.Answer | acts.PutBack):
            require(now.seating.plays(author, act.seat))
        try:
            return self._played(act, entry)
        except Exception:
            if entry.build == self._build or self._is_a_glimpse:
                raise
            return replace(now, game=None, undoable=(), proposal=None)

    def _reseated(self, act: acts.SeatAct, entry: Message) -> Tableau:
        # Any player may be playing the bot's turn, and none of them would know of the change.
        require(not self.waits_for_the_bot)
        now = self.now
        seating, game = now.seating.after(act, entry.author, entry.place.depth), now.game
        if seating.is_started and not now.seating.is_started:
            game = games.first_game(self._invitation, self._box, seating.chairs, entry.place.seed)
        return replace(now, seating=seating, game=game, proposal=None)

    def _played(self, act: acts.PlayAct, entry: Message) -> Tableau:
        now, game = self.now, self.now.game
        if isinstance(act, acts.CarryOver):
            require(game is None or entry.build < self._build)
            game = games.unpacked(act.game, self._box, len(now.seating.chairs))
            return replace(now, game=game, undoable=(), proposal=None)
        if isinstance(act, acts.GoOn):
            # With no game, today's rules can't replay the chapter, and take its end on trust.
            require(not now.sequel and (game is None or games.has_a_sequel(game)))
            return replace(now, sequel=act.secret)
        if not (game and game.decision):
            raise Refused
        match act:
            case acts.Answer():
                seed = now.seed if isinstance(act, acts.BotAnswer) else entry.place.seed
                return self._answered(game, act, seed)
            case acts.PutBack(seat=seat, ware=ware):
                asked = game.decision
                require(isinstance(asked, Barter) and ware in basket(asked.stall))
                require(asked.seat == seat)
                game.withdraw(ware)
                return replace(now, undoable=(), proposal=None)
            case acts.AskToUndo():
                if not (click := self.click_to_undo(entry.author)):
                    raise Refused
                since = (one.seat for one in now.undoable if one.step > click.step)
                proposal = self._proposal(game, entry, click.seat, since)
                return self._consented(game, replace(proposal, step=click.step), entry.author)
            case acts.AskToRejoin(picks=picks):
                require(not (now.proposal or self.waits_for_the_bot))
                asker = now.seating.seats_of(entry.author)[0]
                seats = games.play_picks(game.fork(), picks)
                if game.table.variant.competitive:  # the asker could have tried out the links' luck
                    seats = set(range(len(now.seating.chairs)))
                proposal = self._proposal(game, entry, asker, seats)
                return self._consented(game, replace(proposal, picks=picks), entry.author)
            case acts.Reply(agrees=agrees):
                if not (pending := now.proposal):
                    raise Refused
                entitled = [pending.asked] if agrees else [pending.asker, *pending.waiting]
                require(set(entitled) & set(now.seating.seats_of(entry.author)))
                if agrees:
                    return self._consented(game, pending, entry.author)
                return replace(now, proposal=None)
            case _:
                assert_never(act)

    def _answered(self, game: Game, act: acts.Answer, seed: int) -> Tableau:
        click, chances, known = _Click(game.step, act.seat), game.state.chances, len(game.journal)
        require(game.decision and game.decision.seat == act.seat)
        with games.luck_from(seed, game):
            clicks.repeat(game, act.answers)
        require(games.check_of(game, known) == act.check)
        undoable = (*self.now.undoable, click) if game.state.chances == chances else ()
        recent = tuple(one for one in undoable if game.step - one.step <= UNDO_STEPS)
        return replace(self.now, undoable=recent, proposal=None)

    def _proposal(self, game: Game, entry: Message, asker: int, seats: Iterable[int]) -> Proposal:
        assert game.decision
        chairs, last = self.now.seating.chairs, game.decision.seat
        concerned = frozenset(seats) - set(game.bots)
        others = (
            one for one in concerned if chairs[one].key not in (entry.author, chairs[last].key)
        )
        return Proposal(entry.id, asker, concerned, (*sorted(others), last))

    def _consented(self, game: Game, proposal: Proposal, key: str) -> Tableau:
        """Strike this player off those to be asked, and carry the proposal out if none is left."""
        now, own = self.now, self.now.seating.seats_of(key)
        *others, last = proposal.waiting
        if (others := [seat for seat in others if seat not in own]) or last not in own:
            return replace(now, proposal=replace(proposal, waiting=(*others, last)))
        if proposal.picks:
            games.play_picks(game, proposal.picks)
        else:
            require(clicks.take_back(game, game.step - proposal.step))
        undoable = tuple(one for one in now.undoable if one.step < proposal.step)
        return replace(now, undoable=undoable, proposal=None, agreed=proposal.id)
