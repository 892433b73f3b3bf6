"""What a report measures, worked out from the records of games."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple, TypeVar

from wk.simulation.records import Milestone, Record

K = TypeVar("K", bound=Hashable)

_Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    hits: int
    trials: int

    @property
    def rate(self) -> float:
        return self.hits / self.trials

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        p, n = self.rate, self.trials
        middle = (p + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
        half = _Z * sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2)) / (1 + _Z**2 / n)
        return max(0.0, middle - half), min(1.0, middle + half)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} ({low:.1%}–{high:.1%}) of {self.trials}"


def shares(trials: Iterable[tuple[K, bool]]) -> dict[K, Share]:
    hits: Counter[K] = Counter()
    tried: Counter[K] = Counter()
    for key, hit in trials:
        tried[key] += 1
        hits[key] += hit
    return {key: Share(hits[key], count) for key, count in tried.items()}


def wins_by(records: Sequence[Record], key: Callable[[Record], K]) -> dict[K, Share]:
    """The share of co-operative games won, by key. Competitive ones nearly all have a winner."""
    return shares((key(one), bool(one.winners)) for one in records if not one.competitive)


def wins_by_piece(records: Sequence[Record], piece: int) -> dict[str, Share]:
    """The co-operative games won with each knight (0) or vehicle (1) at the table."""
    return shares(
        (knight[piece], bool(one.winners))
        for one in records
        if not one.competitive
        for knight in one.knights
    )


def wins_by_seat(records: Sequence[Record]) -> dict[tuple[str, int, int], Share]:
    """By adventure, knights and seat, of the competitive games that had a winner."""
    return shares(
        ((one.setup.adventure, len(one.knights), seat + 1), seat in one.winners)
        for one in records
        if one.competitive and one.winners
        for seat in range(len(one.knights))
    )


def defeats(records: Sequence[Record]) -> dict[tuple[str, str], Share]:
    """Each ending's share of its adventure's lost games."""
    lost = [one for one in records if not one.winners]
    total = Counter(one.setup.adventure for one in lost)
    endings = Counter((one.setup.adventure, one.ending) for one in lost)
    return {key: Share(count, total[key[0]]) for key, count in endings.items()}


def seafaring(records: Sequence[Record]) -> dict[str, Share]:
    """The won games that had two or more voyages."""
    return shares((one.setup.adventure, len(one.voyages) >= 2) for one in records if one.winners)


def by_adventure(records: Sequence[Record]) -> dict[str, list[Record]]:
    found: dict[str, list[Record]] = {}
    for one in records:
        found.setdefault(one.setup.adventure, []).append(one)
    return found


def for_each_knight(records: Sequence[Record], milestone: Milestone) -> float:
    """How many a knight has in a game, on average."""
    return fmean(one.milestones[milestone] / len(one.knights) for one in records)


def reaching(records: Sequence[Record], destinations: Iterable[str]) -> dict[str, Share]:
    """The games in which each destination was reached."""
    return shares((place, place in one.destinations) for place in destinations for one in records)


def wins_by_option(records: Sequence[Record]) -> dict[tuple[str, str], Share]:
    """By adventure and `option:value`, of the co-operative games in which that value was set."""
    return shares(
        ((one.setup.adventure, value), bool(one.winners))
        for one in records
        if not one.competitive
        for value in one.setup.options
    )


def picks(records: Sequence[Record], kind: str) -> dict[str, Share]:
    """How often each card was taken when it was on offer and legal."""
    offered: Counter[tuple[str, str]] = Counter()
    picked: Counter[tuple[str, str]] = Counter()
    for record in records:
        offered.update(record.offered)
        picked.update(record.picked)
    return {
        card: Share(min(count, picked[kind, card]), count)
        for (of_kind, card), count in offered.items()
        if of_kind == kind
    }
