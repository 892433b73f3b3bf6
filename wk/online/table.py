"""An online table as a player uses it. It draws nothing and words nothing."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf

from wk import clicks, saves
from wk.game import Game, IllegalAnswer
from wk.model.box import Box
from wk.model.decisions import Barter
from wk.model.state import Setup
from wk.online import acts, games
from wk.online.acts import Chair, SeatAct, TableAct
from wk.online.device import Device
from wk.online.keeping import Ticket, key_of
from wk.online.links import TableLink
from wk.online.messages import (
    BUILD,
    CHAPTER,
    INVITATION,
    MOST_CHAT,
    MOST_REJOINED,
    TALK,
    Message,
    Place,
    tidy,
)
from wk.online.relays import Carrier
from wk.online.reports import (
    AnswerLost,
    ChatLine,
    Declined,
    Pointed,
    Said,
    SeatLost,
    SeatRequest,
    Status,
    TableReport,
)
from wk.online.seating import Refused, Seating
from wk.online.sitting import Proposal, Sitting
from wk.online.talk import Talk, line_of
from wk.online.tree import Tree
from wk.packs import PackRef
from wk.rules.land.barter import basket
from wk.rules.play.settings import MAX_NAME
from wk.saves import document
from wk.saves.document import BoxFinder
from wk.session import Changed, RuleFailed
from wk.storage.store import Store

BOT_SILENCE = 10.0
"""Seconds after which another player's device takes over the bot's turn."""
HAND_OVER_GRACE = 4.0
"""Seconds for which the bot holds back, in case anyone has seen the absent player's answer."""


@dataclass
class _Wish:
    """A change of seats, which is written again if it loses a race."""

    act: SeatAct
    depth: int
    any_seat: bool = False
    entry: str = ""


class OnlineTable(Device):
    """Each method that acts returns False if that isn't allowed just now."""

    def __init__(
        self,
        ticket: Ticket,
        carrier: Carrier,
        store: Store,
        boxes: BoxFinder,
        listener: Callable[[TableReport], None],
        *,
        build: int = BUILD,
        clock: Callable[[], float] = time.time,
        random: Callable[[int], bytes] = os.urandom,
    ) -> None:
        super().__init__(ticket, carrier, store, boxes, build, clock, random)
        self._listener, self._key = listener, carrier.key
        self._reports: list[TableReport] = []
        self._told: object = None
        self._talk = Talk(clock)
        self._wishes: list[_Wish] = []
        self._proposed: tuple[str, str] | None = None
        self._by_links: tuple[int, list[int]] = (0, [])
        """The step from which we have moves that were made by links, and their picks."""
        self._moved = "", 0.0
        """The latest entry, and when it came."""
        self._witnessed = ""
        self._has_heard_the_talk = False

    @property
    def status(self) -> Status:
        status = self._replica.status
        is_lost = not self._replica.invitation and self._has_fetched([INVITATION], everywhere=True)
        return Status.NOT_FOUND if status is Status.JOINING and is_lost else status

    @property
    def fault(self) -> saves.BadSave | None:
        return self._replica.fault

    @property
    def is_connected(self) -> bool:
        return any(relay.is_caught_up for relay in self._relays.values())

    @property
    def has_unsent(self) -> bool:
        """Whether no relay has yet got all that the player has done. The bot's answers may wait."""
        routine = acts.BotAnswer | acts.Glimpse | acts.Witness
        return not all(isinstance(one.act, routine) for one in self._unsent.values())

    @property
    def refusal(self) -> str:
        return next((one.refusal for one in self._relays.values() if one.refusal), "")

    @property
    def is_stored(self) -> bool:
        return key_of(self.link.id) not in self._store.waiting

    @property
    def is_whole(self) -> bool:
        return self._replica.is_whole

    @property
    def setup(self) -> Setup | None:
        return self._replica.invitation.setup if self._replica.invitation else None

    @property
    def box(self) -> Box | None:
        return self._replica.box

    @property
    def missing_packs(self) -> list[PackRef]:
        return self._replica.missing_packs

    @property
    def game(self) -> Game | None:
        return self._replica.sitting.now.game if self._replica.sitting else None

    @property
    def _seating(self) -> Seating:
        return self._replica.sitting.now.seating if self._replica.sitting else Seating(())

    @property
    def seats(self) -> tuple[Chair, ...]:
        return self._seating.chairs

    @property
    def our_seats(self) -> list[int]:
        return self._seating.seats_of(self._key)

    @property
    def proposal(self) -> Proposal | None:
        return self._replica.sitting.now.proposal if self._replica.sitting else None

    @property
    def _ready(self) -> Sitting | None:
        """The sitting, if this device may write the next entry on it."""
        is_open = self._replica.status in (Status.LOBBY, Status.PLAYING)
        return self._replica.sitting if is_open and self._replica.tree and not self._held else None

    def _add(self, act: TableAct, seed: int | None = None, *, is_held: bool = False) -> Message:
        assert self._replica.sitting
        now = self._replica.sitting.now
        place = Place(now.entry, now.depth + 1, self._new_seed() if seed is None else seed)
        entry = self._write(act, place, is_held=is_held)
        if place.depth % CHAPTER == 0 and not self._replica.is_hearsay:
            self._unsent |= {one.id: one for one in self._signed_glimpse()}
        return entry

    def _catch_up(self) -> Sitting | None:
        """As `_ready`, once what another tab has done is taken in."""
        self._take_in()
        self._settle()
        self._wake(0)
        return self._ready

    # Seats

    def take_seat(self, seat: int | None = None, name: str = "") -> bool:
        """Take this seat or the first free one. In the lobby, it also renames one of our own."""
        self._catch_up()
        free = next((seat for seat, chair in enumerate(self.seats) if chair.is_free), -1)
        act = acts.TakeSeat(free if seat is None else seat, tidy(name, MAX_NAME))
        return self._wish(act, any_seat=seat is None)

    def leave_seat(self, seat: int) -> bool:
        return self._wish(acts.LeaveSeat(seat))

    def start(self) -> bool:
        return self._wish(acts.StartGame())

    def hand_to_bot(self, seat: int) -> bool:
        """It waits for the relays' latest, and is dropped if the seat's player has come back."""
        self.refresh()
        return self._wish(acts.HandToBot(seat))

    def take_back(self, seat: int) -> bool:
        return self._wish(acts.TakeBack(seat))

    def ask_for_seat(self, seat: int, name: str = "") -> bool:
        if not (self.game and seat in range(len(self.seats))) or seat in self.our_seats:
            return False
        return self._speak(acts.AskForSeat(self._talk.now(), seat, tidy(name, MAX_NAME)))

    @property
    def requests(self) -> list[SeatRequest]:
        """The requests for seats that this device may grant."""
        asked = (one for _, one in self._talk.requests(self._seating))
        grants = {one: acts.GrantSeat(one.seat, one.key, one.name) for one in asked}
        return [one for one, act in grants.items() if self._may(act) and not self._awaits(act)]

    def grant(self, request: SeatRequest) -> bool:
        return self._wish(acts.GrantSeat(request.seat, request.key, request.name))

    def dismiss(self, request: SeatRequest) -> None:
        asked = self._talk.requests(self._seating)
        self._talk.dismissed |= {id for id, one in asked if one == request}
        self.tick()

    def _may(self, act: SeatAct) -> bool:
        with suppress(Refused):
            return bool(self._seating.after(act, self._key, 0))
        return False

    def _awaits(self, act: SeatAct) -> bool:
        return any(one.act == act and not one.entry for one in self._wishes)

    def _wish(self, act: SeatAct, *, any_seat: bool = False) -> bool:
        self._catch_up()
        if not (self._replica.sitting and self._may(act)) or self._replica.is_outdated:
            return False
        if not self._awaits(act):
            self._wishes.append(_Wish(act, self._replica.sitting.now.depth, any_seat))
        self.tick()
        return True

    def _pursue(self, wish: _Wish) -> bool:
        """Write the wish if it isn't in the history. False once there is no more to do for it."""
        sitting, tree, act = self._ready, self._replica.tree, wish.act
        if not (sitting and tree):
            return True
        if wish.entry and tree.has_played(wish.entry):
            return not tree.is_final(wish.entry)
        if isinstance(act, acts.TakeSeat) and wish.any_seat and not self._may(act):
            free = (seat for seat, chair in enumerate(self.seats) if chair.is_free)
            wish.act = act = replace(act, seat=next(free, act.seat))
        if not self._may(act):
            if isinstance(act, acts.TakeSeat) and act.seat not in self.our_seats:
                self._reports.append(SeatLost(act.seat))
            return False
        if isinstance(act, acts.HandToBot) and (key := self.seats[act.seat].key) != self._key:
            if tree.has_heard_from(key, wish.depth):
                return False
            if not self._has_fetched(self._replica.shelves_wanted()):
                return True
        if not sitting.waits_for_the_bot:
            wish.entry = self._add(act).id
            return tree.has_played(wish.entry)
        return True

    # Answers

    @property
    def may_answer(self) -> bool:
        sitting, asked = self._ready, self.game and self.game.decision
        return bool(sitting and asked and sitting.now.seating.plays(self._key, asked.seat))

    def answer(self, option: str, step: int, *, by_hand: bool = False) -> bool:
        """Click an option of our own seat, or the only one that the bot's seat has."""
        sitting, game = self._catch_up(), self.game
        if not (sitting and game and game.decision and game.step == step):
            return False
        is_bots = sitting.waits_for_the_bot and self.our_seats and len(game.decision.options) == 1
        return bool(self.may_answer or is_bots) and self._click(sitting, game, option, by_hand)

    def _click(self, sitting: Sitting, game: Game, option: str, by_hand: bool = False) -> bool:
        seed = sitting.now.seed if sitting.waits_for_the_bot else self._new_seed()
        step = game.step
        try:
            act, draws_luck = games.rehearsed(game, option, seed, by_hand=by_hand)
        except IllegalAnswer:
            return False
        except Exception as error:
            self._listener(RuleFailed(option, error))
            return False
        is_ours = type(act) is acts.Answer
        # The bot's luck comes from our last entry, which must be on its way like any other.
        entry = self._add(act, seed, is_held=draws_luck and (is_ours or self.has_unsent))
        if is_ours:
            self._own_answers[entry.id] = step
        self.tick()
        return True

    def put_back(self, ware: str) -> bool:
        """Take one purchase out of a barter's basket."""
        asked = self._catch_up() and self.game and self.game.decision
        if not (self.may_answer and isinstance(asked, Barter) and ware in basket(asked.stall)):
            return False
        return self._enter(acts.PutBack(asked.seat, ware))

    def _enter(self, act: TableAct) -> bool:
        tree, entry = self._replica.tree, self._add(act)
        is_accepted = bool(tree and tree.has_played(entry.id))
        if is_accepted and isinstance(act, acts.AskToUndo | acts.AskToRejoin):
            self._proposed = entry.id, "undo" if isinstance(act, acts.AskToUndo) else "rejoin"
        self.tick()
        return is_accepted

    @property
    def may_play_bot(self) -> bool:
        return self._bot_due <= self._clock()

    @property
    def _bot_due(self) -> float:
        """When the bot's turn falls to this device: at once if it wrote the last entry."""
        sitting, tree = self._ready, self._replica.tree
        if not (sitting and tree and sitting.waits_for_the_bot and self.our_seats):
            return inf
        if self.has_unsent or not self.is_connected:
            return inf
        is_ours = tree.tip and tree.tip.author == self._key
        if is_ours and tree.tip and isinstance(tree.tip.act, acts.HandToBot):
            return self._moved[1] + HAND_OVER_GRACE
        return 0 if is_ours else self._moved[1] + BOT_SILENCE + 2 * self.our_seats[0]

    def play_bot(self) -> bool:
        """Give one answer for the bot."""
        sitting, game = self._catch_up(), self.game
        if not (sitting and game and self.may_play_bot):
            return False
        return self._click(sitting, game, games.bots_answer(game))

    # Undo, and moves made by links

    @property
    def can_undo(self) -> bool:
        sitting = self._ready
        return bool(sitting and self.is_whole and sitting.click_to_undo(self._key))

    def undo(self) -> bool:
        """Take back our last click, with whatever others have answered since, if they consent."""
        return bool(self._catch_up() and self.can_undo) and self._enter(acts.AskToUndo())

    @property
    def must_consent(self) -> bool:
        proposal = self.proposal
        return bool(self._ready and proposal and proposal.asked in self.our_seats)

    def consent(self, agrees: bool) -> bool:
        """Reply to the proposal. Its asker withdraws it by refusing."""
        if not (self._catch_up() and (proposal := self.proposal)):
            return False
        if proposal.asker in self.our_seats and not agrees:
            self._proposed = None
        elif not self.must_consent:
            return False
        return self._enter(acts.Reply(agrees))

    def _needs_no_asking(self, proposal: Proposal) -> bool:
        """Whether the proposal is ours, touches none of our answers, or is what our link says."""
        own, picks = set(self.our_seats), list(proposal.picks)
        is_known = picks and self.game and self._picks_since(self.game)[: len(picks)] == picks
        return proposal.asker in own or not own & proposal.concerned or bool(is_known)

    def local_copy(self) -> Game:
        """A separate game to play on this device or by links, with any answer still to be sent."""
        assert self._replica.sitting
        now, held = self._replica.sitting.now, self._unsent.get(self._held)
        assert now.game
        game, seed = games.unpacked(games.packed(now.game), now.game.box, len(self.seats)), now.seed
        if held and isinstance(held.act, acts.Answer) and held.place.parent == now.entry:
            with games.luck_from(seed := held.place.seed, game):
                clicks.repeat(game, held.act.answers)
        # The table will play the bot's turn with its own luck, and links must go on from there.
        with games.luck_from(seed, game):
            while game.fate and game.decision and game.decision.seat in game.bots:
                clicks.click(game, games.bots_answer(game))
        return game

    def can_rejoin(self, later: Game) -> bool:
        """Whether that is the table's game, played on by links. Never during the bot's turn."""
        sitting = self._replica.sitting
        game = self.game if sitting and not sitting.waits_for_the_bot else None
        if not (game and self.our_seats and document.id_of(later) == document.id_of(game)):
            return False
        count = later.step - game.step
        if not 0 < count <= min(len(later.picks), MOST_REJOINED):
            return False
        with suppress(Exception):
            games.play_picks(trial := game.fork(), later.picks[-count:])
            return saves.canonical(trial.state) == saves.canonical(later.state)
        return False

    def rejoin(self, later: Game) -> bool:
        """Bring its moves to the table. Those whose seats they answer for must consent."""
        sitting = self._catch_up()
        if not (sitting and self.game and self.can_rejoin(later)):
            return False
        self._by_links = later.step, later.picks[:]
        if self.proposal:
            self.tick()
            return self.proposal is None or self.proposal.kind == "rejoin"
        return self._enter(acts.AskToRejoin(tuple(self._picks_since(self.game))))

    def _picks_since(self, game: Game) -> list[int]:
        step, picks = self._by_links
        return picks[game.step - step :] if 0 < step - game.step <= len(picks) else []

    def accept_packs(self) -> None:
        self._replica.wants_packs = True
        self.refresh()

    # A campaign's chapters

    @property
    def follows(self) -> str:
        """The id of the last chapter's table."""
        return self._replica.invitation.follows if self._replica.invitation else ""

    @property
    def sequel(self) -> TableLink | None:
        """The next chapter's table, once a player has opened it."""
        secret = self._replica.sitting.now.sequel if self._replica.sitting else ""
        return TableLink(secret, self.link.relays) if secret else None

    @property
    def may_go_on(self) -> bool:
        """Only with a relay in reach, or another player might have opened it long ago."""
        is_over = self._ready and self.game and games.has_a_sequel(self.game)
        return bool(is_over and self.our_seats and self.is_connected and not self.sequel)

    def go_on(self, link: TableLink) -> bool:
        """Tell this table where the next chapter is played."""
        return bool(self._catch_up() and self.may_go_on) and self._enter(acts.GoOn(link.secret))

    # Talk

    @property
    def chat(self) -> list[ChatLine]:
        return [line for one in self._talk.messages if (line := line_of(one, self._seating))]

    def say(self, text: str, name: str = "") -> bool:
        line = acts.Chat(self._talk.now(), tidy(name, MAX_NAME), tidy(text, MOST_CHAT))
        return bool(line.text) and self._speak(line)

    def point(self, space: str) -> bool:
        """Show the others a place on the map. It isn't kept for anyone who is away."""
        if not (self.our_seats and self.is_connected and self._is_a_place(space)):
            return False
        message = self._sign(acts.PointAt(self._talk.now(), space), Place())
        self._take(message)
        for relay in self._relays.values():
            relay.offer([message])
        self.tick()
        return True

    def _is_a_place(self, space: str) -> bool:
        box = self._replica.box
        return bool(box and (space in box.land.hexes or space in box.destinations))

    def _speak(self, act: acts.TalkAct) -> bool:
        if not (sitting := self._replica.sitting):
            return False
        self._write(act, Place(depth=sitting.now.depth))
        self.tick()
        return True

    def _hear_talk(self, message: Message) -> None:
        if isinstance(act := message.act, acts.PointAt):
            if (seats := self._seating.seats_of(message.author)) and self._is_a_place(act.space):
                self._reports.append(Pointed(seats[0], act.space))
        elif self._talk.add(message):
            self._archive.add(message)
            is_news = self._has_heard_the_talk or message.id in self._unsent
            if is_news and (line := line_of(message, self._seating)):
                self._reports.append(Said(line))

    # What the table does by itself

    def _react(self) -> float:
        replica = self._replica
        self._has_heard_the_talk |= self._has_fetched([TALK])
        self._wishes = [one for one in self._wishes if self._pursue(one)]
        proposal = self.proposal
        if proposal and self.must_consent and self._needs_no_asking(proposal):
            self._add(acts.Reply(agrees=True))
        if replica.is_stranded and self.our_seats and self.is_connected:
            self._carry_over()
        if replica.is_whole and replica.tree and self.is_connected:
            self._own_up(replica.tree)
        if replica.sitting and replica.sitting.now.entry != self._moved[0]:
            self._moved = replica.sitting.now.entry, self._clock()
        return inf if self.may_play_bot else self._bot_due

    def _witness(self, tree: Tree) -> None:
        if (tip := tree.tip) and tip.id != self._witnessed and not self._replica.is_outdated:
            self._witnessed = tip.id
            self._write(acts.Witness(), Place(tip.id, tip.place.depth + 1))

    def _before_settling(self) -> None:
        """On learning of a rival history, say what we have been shown, so that it isn't lost."""
        tree = self._replica.shown_tree
        if tree and tree.needs_a_witness(self._key) and self.our_seats:
            self._witness(tree)

    def _carry_over(self) -> None:
        """Give the table our own saved game if it is the latest, or else have the others update."""
        whole, sitting = self._replica.whole, self._replica.sitting
        if not (whole and whole.tip and sitting) or self._replica.is_outdated:
            return
        if sitting.now.game and sitting.now.entry == whole.tip.id and not self._replica.is_hearsay:
            self._add(acts.CarryOver(games.packed(sitting.now.game)))
        else:
            self._witness(whole)

    def _own_up(self, tree: Tree) -> None:
        """Report whatever of ours is no longer in the history."""
        lost = [id for id in self._own_answers if id != self._held and not tree.has_played(id)]
        if lost:
            self._reports.append(AnswerLost(min(self._own_answers[id] for id in lost)))
        for id in [*lost, *filter(tree.is_final, self._own_answers)]:
            del self._own_answers[id]
        if self._proposed and not (self.proposal and self.proposal.id == self._proposed[0]):
            if tree.sitting.now.agreed != self._proposed[0]:
                self._reports.append(Declined(self._proposed[1]))
            self._proposed = None

    def _tell(self) -> None:
        sitting = self._replica.sitting
        shown = (
            (self.status, self.is_connected, self.has_unsent, self.refusal, self.is_stored),
            (sitting, self._moved[0], self.is_whole, self.may_answer, self.may_play_bot),
            (self._talk.messages, self._talk.dismissed, self.missing_packs),
        )
        reports, self._reports = self._reports, []
        if shown != self._told and (self._replica.tree or not sitting):
            self._told = shown
            reports.insert(0, Changed())
        for report in reports:
            self._listener(report)
