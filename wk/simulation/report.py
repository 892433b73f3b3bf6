"""One self-contained page of plots about simulated games."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wk.model.box import Box
from wk.simulation import measures
from wk.simulation.measures import Share
from wk.simulation.records import Record
from wk.text.names import card_name, space_name, term
from wk.text.voice import Voice

RUST, SEA = "#b8532a", "#1f444c"
PLOT_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "wk",
    "font.size": 9,
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
}
PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Waste Knights: simulated games</title>
<style>
body {{ max-width: 56rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.4 system-ui; }}
svg {{ max-width: 100%; height: auto; }} h2 {{ margin: 2.5rem 0 0; }}
td {{ padding-right: 2rem; font-variant-numeric: tabular-nums; }}
</style>
<h1>Simulated games</h1><p>{summary}</p>{sections}</html>
"""


class Section(NamedTuple):
    title: str
    rows: dict[str, Share]


def page(box: Box, records: Sequence[Record], command: str) -> str:
    summary = (
        f"{len(records):,} games, from <code>{escape(command)}</code>. Whiskers are 95% Wilson "
        "intervals. Wins are of co-operative games, except those by seat."
    )
    voice = Voice(box, "en")
    with rc_context(PLOT_STYLE):
        drawn = [_section(one) for one in sections(voice, records) if one.rows]
        drawn.insert(1, _lengths(voice, records) if records else "")
    return PAGE.format(summary=summary, sections="".join(drawn))


def sections(voice: Voice, records: Sequence[Record]) -> Iterator[Section]:
    def name(kind: str) -> Callable[[str], str]:
        return lambda card: card_name(voice, kind, card)

    def ranked(found: Mapping[Any, Share], label: Callable[[Any], str]) -> dict[str, Share]:
        return {label(key): found[key] for key in sorted(found, key=lambda key: -found[key].rate)}

    def in_order(found: Mapping[Any, Share], label: Callable[[Any], str]) -> dict[str, Share]:
        return {label(key): found[key] for key in sorted(found)}

    adventure = name("adventure")
    by_adventure = measures.wins_by(records, lambda one: one.setup.adventure)
    yield Section("Wins by adventure", in_order(by_adventure, adventure))
    by_table = measures.wins_by(records, lambda one: (one.setup.adventure, len(one.knights)))
    yield Section(
        "Wins by adventure and knights",
        in_order(by_table, lambda key: f"{adventure(key[0])}, {key[1]}"),
    )
    by_count = measures.wins_by(records, lambda one: len(one.knights))
    yield Section("Wins by number of knights", in_order(by_count, str))
    by_level = measures.wins_by_difficulty(records)
    yield Section(
        "Wins by difficulty", {term(voice, level): one for level, one in by_level.items()}
    )
    for piece, kind in enumerate(("knight", "vehicle")):
        yield Section(f"Wins by {kind}", ranked(measures.wins_by_piece(records, piece), name(kind)))
    yield Section(
        "Competitive wins by seat",
        in_order(
            measures.wins_by_seat(records),
            lambda key: f"{adventure(key[0])}, seat {key[2]} of {key[1]}",
        ),
    )
    yield Section(
        "Causes of defeat",
        in_order(
            measures.defeats(records), lambda key: f"{adventure(key[0])}: {name('ending')(key[1])}"
        ),
    )
    yield Section(
        "Won games with two or more voyages", in_order(measures.seafaring(records), adventure)
    )
    voyages = [voyage for one in records for voyage in one.voyages]
    printed = {tuple(sorted(route.ends)) for route in voice.box.routes.values()}
    by_route = measures.shares(
        (one.ends if one.ends in printed else (), one.sank) for one in voyages
    )
    yield Section(
        "Sinking by route",
        ranked(
            by_route, lambda ends: "–".join(space_name(voice, end) for end in ends) or "New ports"
        ),
    )
    yield Section(
        "Sinking by ship",
        ranked(measures.shares((one.ship, one.sank) for one in voyages), name("ship")),
    )
    for kind, title in (
        ("ship", "Ships chartered"),
        ("gear", "Gear drafted or bought"),
        ("upgrade", "Upgrades taken"),
    ):
        yield Section(f"{title}, when on offer", ranked(measures.picks(records, kind), name(kind)))


def _section(section: Section) -> str:
    axes, shares = _axes(len(section.rows)), list(section.rows.values())
    rates = [one.rate for one in shares]
    below = [max(0, one.rate - one.interval[0]) for one in shares]
    above = [max(0, one.interval[1] - one.rate) for one in shares]
    axes.barh(list(section.rows), rates, xerr=[below, above], color=RUST, ecolor=SEA, capsize=2)
    axes.set_ylim(len(shares) - 0.4, -0.6)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    rows = "".join(f"<tr><td>{escape(name)}<td>{one}" for name, one in section.rows.items())
    table = f"<details><summary>The numbers</summary><table>{rows}</table></details>"
    return f"<h2>{section.title}</h2>{_svg(axes)}{table}"


def _lengths(voice: Voice, records: Sequence[Record]) -> str:
    rounds: dict[str, list[int]] = defaultdict(list)
    for one in records:
        rounds[card_name(voice, "adventure", one.setup.adventure)].append(one.rounds)
    axes = _axes(2 * len(rounds))
    axes.boxplot(list(rounds.values()), tick_labels=list(rounds), orientation="horizontal")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel("Rounds")
    axes.invert_yaxis()
    return f"<h2>Game length</h2>{_svg(axes)}"


def _axes(rows: int) -> Axes:
    axes = Figure((8.5, 0.8 + 0.22 * rows), layout="constrained").add_subplot()
    axes.grid(axis="x", alpha=0.3)
    axes.set_axisbelow(True)
    return axes


def _svg(axes: Axes) -> str:
    text, figure = io.StringIO(), axes.get_figure(root=True)
    assert figure
    unsigned = dict.fromkeys(("Date", "Creator", "Format", "Type"))
    figure.savefig(text, format="svg", metadata=unsigned)
    return "<svg" + text.getvalue().partition("<svg")[2]
