"""One device's copy of a table: what it makes of the messages that it has."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from wk.model.box import Box
from wk.online import acts, games, packs
from wk.online.acts import Glimpse, Invitation
from wk.online.archive import Archive
from wk.online.messages import CHAPTER, GLIMPSES, INVITATION, Message, Place, chapter_of, pack_shelf
from wk.online.reports import Status
from wk.online.sitting import Sitting
from wk.online.tree import Tree
from wk.packs import MAX_PACKS, MissingPack, PackRef
from wk.saves import soundness
from wk.saves.causes import BadSave
from wk.saves.document import BoxFinder
from wk.saves.history import MISSHAPEN
from wk.storage.library import Library

ENTRIES_AT_ONCE = 16
"""How many are played before the page gets its turn again."""
MOST_GLIMPSES = 4
MOST_NEWER = 100


@dataclass(frozen=True)
class PlacedGlimpse:
    place: Place
    glimpse: Glimpse


class Replica:
    """It plays the whole history from the invitation. Until that is done, it shows a glimpse."""

    def __init__(self, archive: Archive, library: Library, boxes: BoxFinder, build: int) -> None:
        self._archive, self._library, self._boxes, self._build = archive, library, boxes, build
        self.invitation: Invitation | None = None
        self.box: Box | None = None
        self.fault: BadSave | None = None
        self.wants_packs = False
        self.whole: Tree | None = None
        self._ahead: Tree | None = None
        """The history since a glimpse."""
        self.is_hearsay = False
        """The glimpse is another device's, and has yet to be borne out."""
        self.sitting: Sitting | None = None
        """The last one that was settled."""
        self._glimpses: dict[str, Message] = {}
        self._has_tried_glimpses = False
        self._own_glimpse: PlacedGlimpse | None = None
        self._unread = range(0)
        self._newer: set[str] = set()
        """The keys that have written with a newer build."""

    def resume(self, depth: int, glimpse: PlacedGlimpse | None) -> None:
        """Begin with what this device has stored."""
        self._own_glimpse, self._unread = glimpse, range(depth and depth // CHAPTER + 1)

    @property
    def pack_refs(self) -> list[PackRef]:
        return [PackRef(*one) for one in self.invitation.packs] if self.invitation else []

    @property
    def missing_packs(self) -> list[PackRef]:
        refs = () if self.box else self.pack_refs
        return [one for one in refs if not self._library.find(one.digest)]

    @property
    def is_outdated(self) -> bool:
        if not (self.sitting and (seating := self.sitting.now.seating).is_started):
            return "" in self._newer or bool(self._newer and self.sitting)
        return any(chair.key in self._newer for chair in seating.chairs)

    @property
    def is_whole(self) -> bool:
        return bool(self.whole and self.sitting is self.whole.sitting and not self._unread)

    @property
    def shown_tree(self) -> Tree | None:
        trees = filter(None, (self.whole, self._ahead))
        return next((one for one in trees if one.sitting is self.sitting), None)

    @property
    def tree(self) -> Tree | None:
        """The one that is on show, if it is settled."""
        tree = self.shown_tree
        return tree if tree and tree.is_settled else None

    @property
    def is_stranded(self) -> bool:
        """Whether today's rules have failed to replay what an earlier build played."""
        now = self.whole.sitting.now if self.whole and not self.is_busy else None
        return bool(now and now.seating.is_started and now.game is None)

    @property
    def is_busy(self) -> bool:
        trees = [one for one in (self.whole, self._ahead) if one]
        return bool(trees and self._unread) or not all(one.is_settled for one in trees)

    @property
    def status(self) -> Status:
        if self.is_outdated:
            return Status.OUTDATED
        if self.fault:
            return Status.BROKEN
        if self.missing_packs:
            return Status.NEEDS_PACKS
        if self.sitting is None:
            return Status.JOINING
        if self.is_stranded:
            return Status.OTHERS_OUTDATED
        return Status.PLAYING if self.sitting.now.game else Status.LOBBY

    def take(self, message: Message) -> None:
        """Take in a message whose signature is good. To take it twice does no harm."""
        match message.act:
            case acts.FromNewerBuild() if len(self._newer) < MOST_NEWER:
                self._newer.add(message.author)
            case Invitation() as invitation if not self.invitation:
                self._archive.add(message)
                if _is_sound(invitation):
                    self.invitation = invitation
                else:
                    self.fault = BadSave(MISSHAPEN, (INVITATION,))
            case acts.PackFile() as file if self.wants_packs:
                if any(one.digest == file.digest for one in self.missing_packs):
                    packs.take_in(file, self._library)
            case Glimpse() if not self.sitting and len(self._glimpses) < 10 * MOST_GLIMPSES:
                self._glimpses[message.id] = message
            case _ if message.is_entry:
                for tree in filter(None, (self.whole, self._ahead)):
                    tree.add(message)

    def shelves_wanted(self) -> list[str]:
        """What a relay must be asked for, before this device has all that the relay knows."""
        if self.whole is None:
            wanted = self.missing_packs if self.wants_packs else []
            return [INVITATION, GLIMPSES, *(pack_shelf(one.digest) for one in wanted)]
        if not (self.sitting or self._has_tried_glimpses):
            return [GLIMPSES]
        return (self._ahead or self.whole).open_shelves

    def shelves_behind(self) -> list[str]:
        """What the whole history needs next, while a glimpse is on show."""
        is_behind = self._ahead and self.sitting and not self._unread
        return self.whole.open_shelves if self.whole and is_behind else []

    def is_orphan(self, entry: Message) -> bool:
        tree = self._ahead or self.whole
        return bool(tree and tree.is_orphan(entry))

    def work(self) -> None:
        """Do a slice of what there is to do."""
        if self.invitation and not (self.whole or self.fault or self.missing_packs):
            self._lay_the_table(self.invitation)
        if self.whole is None:
            return
        if self._unread and self.whole.is_settled and (not self._ahead or self.sitting):
            for message in self._archive.on(str(self._unread[0])):
                self.take(message)
            self._unread = self._unread[1:]
        is_ahead_first = self._ahead and not self._ahead.is_settled
        (self._ahead if self._ahead and is_ahead_first else self.whole).settle(ENTRIES_AT_ONCE)

    def _lay_the_table(self, invitation: Invitation) -> None:
        try:
            box = self._boxes(self.pack_refs)
            if flaw := next(soundness.setup_flaws(box, invitation.setup), None):
                raise flaw
            if invitation.game:
                games.unpacked(invitation.game, box, len(invitation.setup.players))
        except BadSave as flaw:
            self.fault = flaw
        except MissingPack as error:
            self.fault = BadSave("{error}", error=error)
        else:
            self.box = box
            begin = partial(Sitting.in_the_lobby, invitation, box, self._build)
            self.whole = Tree(begin, self._archive.add)
            if self._own_glimpse:
                self._look_ahead(self._own_glimpse)

    def try_a_glimpse(self) -> None:
        """Start from the latest sound glimpse that the relays have given."""
        latest = sorted(self._glimpses.values(), key=lambda one: (-one.place.depth, one.id))
        self._glimpses.clear()
        self._has_tried_glimpses = True
        for message in latest[:MOST_GLIMPSES]:
            if isinstance(message.act, Glimpse) and not (self._ahead or self.sitting):
                self._look_ahead(PlacedGlimpse(message.place, message.act))
                self.is_hearsay = self._ahead is not None

    def _look_ahead(self, placed: PlacedGlimpse) -> None:
        if not (self.invitation and self.box and self.whole):
            return
        table = self.invitation, self.box, self._build
        with suppress(BadSave):
            begin = partial(Sitting.glimpsed, *table, placed.place, placed.glimpse)
            self._ahead = Tree(begin, self._archive.add)
            waiting = [one for some in self.whole.orphans.values() for one in some.values()]
            for entry in self._archive.on(chapter_of(placed.place.depth + 1)) + waiting:
                self._ahead.add(entry)

    def show(self, *, has_all: bool) -> None:
        """Choose the sitting to be on show. `has_all`: the relays have no more of the history."""
        whole, ahead = self.whole, self._ahead
        if whole is None:
            return
        is_done = whole.is_settled and not self._unread
        if ahead and is_done and not self.is_stranded:
            has_arrived = whole.holds(ahead.root_id) or whole.depth >= ahead.depth
            if has_arrived or (self.is_hearsay and self.sitting and has_all):
                self._ahead, self.is_hearsay = (ahead := None), False
        if ahead and ahead.is_settled:
            self.sitting = ahead.sitting
        elif is_done and not ahead:
            self.sitting = whole.sitting

    def glimpse(self, *, is_whole: bool) -> PlacedGlimpse | None:
        """The table as it is on show, with the whole of its replay or only the end."""
        now = self.sitting and self.sitting.now
        if not (now and now.game):
            return None
        game = games.packed(now.game, is_whole=is_whole)
        glimpse = Glimpse(now.seating.chairs, now.seed, now.build, game, now.sequel)
        return PlacedGlimpse(Place(now.entry, now.depth), glimpse)


def _is_sound(invitation: Invitation) -> bool:
    refs = invitation.packs
    return len(refs) <= MAX_PACKS and all(len(one) == 2 and one[1].isalnum() for one in refs)
