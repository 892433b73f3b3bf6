"""The chance to reach a number, with the best use of rerolls (L15) and a push (L18)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import lcm

from wk.model.scene import Die
from wk.model.terms import BOTCH, Colour
from wk.odds.effort import MOST_REROLLS, Effort, Unreckonable
from wk.odds.pools import Faces
from wk.rules.challenge.dice import DICE_PUSHED

BOTCHED = -1

Shown = tuple[Colour, int]
"""A die that has been thrown, and its successes or BOTCHED."""
Hand = tuple[int, tuple[Shown, ...]]
"""A throw, as the successes that it lacks and, sorted, the dice worth throwing again."""
Left = tuple[int, bool]
"""The rerolls that are left, and whether the push is."""
PASSED: Hand = 0, ()


def _shown(colour: Colour, face: str) -> Shown:
    return colour, BOTCHED if face == BOTCH else int(face)


def _dice_left(left: Left) -> int:
    rerolls, push = left
    return rerolls + DICE_PUSHED * push


class Thrower:
    """Finds the chance to pass when the best remedy is used after every throw.

    To count in whole numbers, it scales all dice to the same number of sides, and counts the
    remedies that go unused as if their dice were thrown too.
    """

    def __init__(self, dice: Mapping[Colour, Faces], effort: Effort) -> None:
        self._effort = effort
        self._sides = lcm(*map(len, dice.values()))
        self._faces = {
            colour: [
                (_shown(colour, face), count * self._sides // len(faces))
                for face, count in Counter(faces).items()
            ]
            for colour, faces in dice.items()
        }
        self._tops = {colour: max(faces)[0][1] for colour, faces in self._faces.items()}
        self._thrown: dict[tuple[Hand, tuple[Colour, ...], Left], int] = {}
        self._remedied: dict[tuple[Hand, Left], int] = {}

    def chance(
        self, needed: int, unthrown: Sequence[Die], kept: Sequence[Die], left: Left
    ) -> Fraction:
        if left[0] > MOST_REROLLS:
            raise Unreckonable
        self._effort.spend(len(kept))
        hand: Hand = needed, ()
        for die in kept:
            hand = self._with(hand, _shown(die.colour, die.face), left)
        hands = Counter({hand: 1})
        # The commonest dice go first, while there are still few kinds of hand.
        for colour, count in Counter(die.colour for die in unthrown).most_common():
            for _ in range(count):
                self._effort.spend(len(hands) * len(self._faces[colour]))
                before, hands = hands, Counter()
                for hand, ways in before.items():
                    for shown, sides in self._faces[colour]:
                        hands[self._with(hand, shown, left)] += ways * sides
        passes = sum(ways * self._at_best(hand, left) for hand, ways in hands.items())
        return Fraction(passes, self._sides ** (len(unthrown) + _dice_left(left)))

    def _with(self, hand: Hand, shown: Shown, left: Left) -> Hand:
        """Add a die to a hand, keeping no more dice of a kind than could be thrown again."""
        (short, spare), (colour, face) = hand, shown
        short -= max(0, face)
        if short <= 0:
            return PASSED
        most = left[0] if face == BOTCHED else _dice_left(left)
        if spare.count(shown) < most and face < self._tops[colour]:
            spare = tuple(sorted((*spare, shown)))
        return short, spare

    def _at_best(self, hand: Hand, left: Left) -> int:
        if hand[0] <= 0:
            return int(self._sides ** _dice_left(left))
        if (hand, left) not in self._remedied:
            best = 0
            for again, rest in _remedies(hand[1], left):
                self._effort.spend(len(again))
                colours = tuple(colour for colour, _ in again)
                unused = _dice_left(left) - _dice_left(rest) - len(again)
                ways = self._after_throwing(_without(hand, again), colours, rest)
                best = max(best, ways * self._sides**unused)
            self._remedied[hand, left] = best
        return self._remedied[hand, left]

    def _after_throwing(self, hand: Hand, dice: tuple[Colour, ...], left: Left) -> int:
        if not dice:
            return self._at_best(hand, left)
        if (hand, dice, left) not in self._thrown:
            self._effort.spend(len(self._faces[dice[0]]))
            self._thrown[hand, dice, left] = sum(
                sides * self._after_throwing(self._with(hand, shown, left), dice[1:], left)
                for shown, sides in self._faces[dice[0]]
            )
        return self._thrown[hand, dice, left]


def _remedies(spare: tuple[Shown, ...], left: Left) -> Iterator[tuple[Sequence[Shown], Left]]:
    """Each reroll or push worth trying, and what it leaves. A colour's lowest dice serve best."""
    rerolls, push = left
    if rerolls:
        yield from (([one], (rerolls - 1, push)) for one in _lowest(spare, 1))
    if push:
        pushable = [one for one in spare if one[1] != BOTCHED]
        for size in range(1, DICE_PUSHED + 1):
            for handful in dict.fromkeys(combinations(_lowest(pushable, size), size)):
                yield handful, (rerolls, False)


def _lowest(spare: Sequence[Shown], count: int) -> list[Shown]:
    """The `count` lowest dice of each colour."""
    return [one for at, one in enumerate(spare) if at < count or spare[at - count][0] != one[0]]


def _without(hand: Hand, taken: Iterable[Shown]) -> Hand:
    short, spare = hand[0], list(hand[1])
    for shown in taken:
        short += max(0, shown[1])
        spare.remove(shown)
    return short, tuple(spare)
