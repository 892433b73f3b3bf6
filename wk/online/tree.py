"""Every history that the entries make, and the one among them that all devices choose."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from wk.online import acts
from wk.online.messages import CHAPTER, Message, chapter_of
from wk.online.seating import Refused
from wk.online.sitting import Sitting

FINAL_AFTER = 20
"""An entry stands for good once this many answers after it have been seen by another player."""
MOST_ORPHANS = 2_000
MOST_SIBLINGS = 8
"""Of one author."""
MOST_DEPTH = 50_000

_Score = tuple[int, int, int]
"""Answers seen by another player, times that the bot stood in for an absent one, and answers."""


@dataclass(eq=False)
class _Node:
    id: str
    depth: int
    members: frozenset[str]
    """The keys that have had a seat by now."""
    entry: Message | None = None
    parent: _Node | None = None
    children: list[_Node] = field(default_factory=list)
    is_in_play: bool = False
    """It is an answer, or follows one."""
    witnesses: set[str] = field(default_factory=set)
    is_seen: bool = False
    """A player other than its author has written after it."""

    @property
    def author(self) -> str:
        return self.entry.author if self.entry else ""

    @property
    def kind(self) -> type | None:
        return type(self.entry.act) if self.entry else None

    @property
    def is_answer(self) -> bool:
        return self.kind is acts.Answer

    def added_to(self, score: _Score) -> _Score:
        seen, stand_ins, answers = score
        if self.is_answer:
            return seen + self.is_seen, stand_ins, answers + 1
        steps_in = (
            self.kind is acts.BotAnswer and self.parent and self.parent.kind is acts.HandToBot
        )
        return seen, stand_ins + bool(steps_in), answers

    def ancestry(self) -> Iterator[_Node]:
        node: _Node | None = self
        while node:
            yield node
            node = node.parent


class Tree:
    """The best history has the highest score, then the most entries.

    An entry is tried on the rules only when it is part of the best, and cut off if they refuse it.
    """

    def __init__(self, begin: Callable[[], Sitting], keep: Callable[[Message], None]) -> None:
        self._begin, self._keep = begin, keep
        self.sitting = begin()
        now = self.sitting.now
        root = _Node(now.entry, now.depth, frozenset(chair.key for chair in now.seating.chairs))
        self.root_id = root.id
        self._nodes = {root.id: root}
        self._path = [root]
        self._final = self._best = root
        self._refused: set[str] = set()
        self.orphans: dict[str, dict[str, Message]] = {}
        """By its id, the entries that wait for a parent."""
        self._deepest, self._is_stale = root.depth, False
        self._has_forked = False

    @property
    def tip(self) -> Message | None:
        return self._path[-1].entry

    @property
    def depth(self) -> int:
        """The depth of the best history, which may not have been played out yet."""
        return self._choose().depth

    @property
    def is_settled(self) -> bool:
        return self._choose() is self._path[-1]

    @property
    def open_shelves(self) -> list[str]:
        """Those on which a relay might have an entry that would change the best history."""
        first = max(self._final.depth + 1, self.depth - 3 * CHAPTER)
        return [
            chapter_of(one) for one in range(first // CHAPTER * CHAPTER, self._deepest + 2, CHAPTER)
        ]

    def is_orphan(self, entry: Message) -> bool:
        return entry.id in self.orphans.get(entry.place.parent, ())

    def holds(self, id: str) -> bool:
        return id in self._nodes

    def has_played(self, id: str) -> bool:
        node = self._nodes.get(id)
        return node is not None and self._is_played(node)

    def is_final(self, id: str) -> bool:
        return self.has_played(id) and self._nodes[id].depth <= self._final.depth

    def has_heard_from(self, key: str, since: int) -> bool:
        later = self._path[max(0, since + 1 - self._path[0].depth) :]
        return any(node.author == key for node in later)

    def needs_a_witness(self, key: str) -> bool:
        """Whether another player's last answer has a new rival, and isn't marked as seen."""
        tip = self._path[-1]
        onward = takewhile(lambda node: node.depth >= tip.depth, self._choose().ancestry())
        is_contested, self._has_forked = self._has_forked or tip not in onward, False
        last = next((one for one in reversed(self._path) if one.is_answer), None)
        return bool(is_contested and last and not last.is_seen and last.author != key)

    def add(self, entry: Message) -> None:
        waiting = [entry]
        while waiting:
            entry = waiting.pop()
            if entry.id in self._nodes or entry.id in self._refused:
                continue
            if not self._final.depth < entry.place.depth <= MOST_DEPTH:
                continue
            if (parent := self._nodes.get(entry.place.parent)) is None:
                self._await_parent(entry)
            elif self._place(entry, parent):
                waiting += self.orphans.pop(entry.id, {}).values()

    def _await_parent(self, entry: Message) -> None:
        siblings = self.orphans.setdefault(entry.place.parent, {})
        if len(siblings) < MOST_SIBLINGS:
            siblings[entry.id] = entry
        if len(self.orphans) > MOST_ORPHANS:
            del self.orphans[next(iter(self.orphans))]

    def _place(self, entry: Message, parent: _Node) -> bool:
        act, author = entry.act, entry.author
        is_member = author in parent.members
        if (
            entry.place.depth != parent.depth + 1
            or not (is_member or (isinstance(act, acts.TakeSeat) and not parent.is_in_play))
            or (isinstance(act, acts.Witness) and author in parent.witnesses)
            or sum(child.author == author for child in parent.children) >= MOST_SIBLINGS
        ):
            return False
        self._is_stale = True
        for node in parent.ancestry() if is_member else ():
            if node.author == author or node is self._final:
                break
            node.is_seen = True
        if isinstance(act, acts.Witness):
            parent.witnesses.add(author)
            self._keep(entry)
            return False
        joiner = act.key if isinstance(act, acts.GrantSeat) else author
        members = parent.members if joiner in parent.members else parent.members | {joiner}
        self._nodes[entry.id] = node = _Node(entry.id, entry.place.depth, members, entry, parent)
        node.is_in_play = parent.is_in_play or node.is_answer
        self._has_forked |= bool(parent.children)
        parent.children.append(node)
        return True

    def _choose(self) -> _Node:
        if self._is_stale:
            leaves, unvisited = [], [((0, 0, 0), self._final)]
            while unvisited:
                score, node = unvisited.pop()
                if not node.children:
                    leaves.append((score, node.depth, node.id))
                unvisited += [(child.added_to(score), child) for child in node.children]
            self._best, self._is_stale = self._nodes[max(leaves)[-1]], False
            self._deepest = max(depth for _, depth, _ in leaves)
        return self._best

    def _is_played(self, node: _Node) -> bool:
        index = node.depth - self._path[0].depth
        return index < len(self._path) and self._path[index] is node

    def settle(self, most: int) -> None:
        """Try up to so many entries on the way to the best history."""
        route: list[_Node] = []
        for _ in range(most):
            if self.is_settled:
                break
            node = (route := route or self._route()).pop()
            assert node.entry
            try:
                self.sitting.apply(node.entry)
            except Refused:
                self._refuse(node)
                route = []
            else:
                self._path.append(node)
                self._keep(node.entry)
        self._finalise()

    def _route(self) -> list[_Node]:
        """Go back to where the best history parts from ours, and list its entries, last first."""
        route = list(takewhile(lambda node: not self._is_played(node), self._best.ancestry()))
        fork = route[-1].parent
        assert fork
        if fork is self._path[-1] or self.sitting.rewind(fork.id):
            del self._path[fork.depth - self._path[0].depth + 1 :]
            return route
        self.sitting = self._begin()
        del self._path[1:]
        return self._route()

    def _refuse(self, node: _Node) -> None:
        if len(self._refused) > MOST_DEPTH:
            self._refused.clear()
        self._refused.add(node.id)
        self._cut(node)

    def _cut(self, node: _Node) -> None:
        assert node.parent
        node.parent.children.remove(node)
        dead = [node]
        while dead:
            dead += self._nodes.pop(dead.pop().id).children
        self._is_stale = True

    def _finalise(self) -> None:
        """Cut off the rivals of entries that now stand for good."""
        unsure = self._path[self._final.depth - self._path[0].depth + 1 :]
        seen = [index for index, node in enumerate(unsure) if node.is_answer and node.is_seen]
        for node in unsure[: seen[-FINAL_AFTER]] if len(seen) >= FINAL_AFTER else ():
            for rival in [one for one in self._final.children if one is not node]:
                self._cut(rival)
            self._final = node
