"""One self-contained page of plots about simulated games."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from html import escape
from statistics import fmean
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wk.model.box import Box
from wk.model.terms import ENGLISH, Difficulty
from wk.simulation import campaigns, measures
from wk.simulation.measures import Share
from wk.simulation.records import Milestone, Record
from wk.text.names import card_name, space_name, term
from wk.text.voice import Voice

Rows = dict[str, Share]

PICKS = {"ship": "Ships chartered", "gear": "Gear drafted or bought", "upgrade": "Upgrades taken"}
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
th {{ text-align: left; vertical-align: bottom; }}
td, th {{ padding-right: 2rem; font-variant-numeric: tabular-nums; }}
</style>
<h1>Simulated games</h1><p>{summary}</p>{sections}</html>
"""


def page(box: Box, records: Sequence[Record], command: str) -> str:
    summary = (
        f"{len(records):,} games, from <code>{escape(command)}</code>. Whiskers are 95% Wilson "
        "intervals. Wins are of co-operative games, except those by seat."
    )
    voice = Voice(box, ENGLISH)
    with rc_context(PLOT_STYLE):
        drawn = [_section(title, rows) for title, rows in _sections(voice, records) if rows]
        drawn[1:1] = [_use_of_the_box(voice, records), _lengths(voice, records)] if records else []
        drawn[:0] = [_section(title, rows) for title, rows in _of_campaigns(voice, records) if rows]
    return PAGE.format(summary=summary, sections="".join(drawn))


def _sections(voice: Voice, records: Sequence[Record]) -> Iterator[tuple[str, Rows]]:
    """Each plot's title and rows."""
    name = partial(card_name, voice)
    adventure = partial(name, "adventure")

    wins = measures.wins_by(records, lambda one: one.setup.adventure)
    yield "Wins by adventure", _in_order(wins, adventure)
    tables = measures.wins_by(records, lambda one: (one.setup.adventure, len(one.knights)))
    rows = _in_order(tables, lambda key: f"{adventure(key[0])}, {key[1]}")
    yield "Wins by adventure and knights", rows
    counts = measures.wins_by(records, lambda one: len(one.knights))
    yield "Wins by number of knights", _in_order(counts, str)
    levels = measures.wins_by(records, lambda one: one.setup.difficulty)
    rows = {term(voice, level): levels[level] for level in Difficulty if level in levels}
    yield "Wins by difficulty", rows
    options = measures.wins_by_option(records)
    yield "Wins by option", _in_order(options, lambda key: f"{adventure(key[0])}, {key[1]}")
    for piece, kind in enumerate(("knight", "vehicle")):
        wins = measures.wins_by_piece(records, piece)
        yield f"Wins by {kind}", _ranked(wins, partial(name, kind))

    seats = measures.wins_by_seat(records)
    rows = _in_order(seats, lambda key: f"{adventure(key[0])}, seat {key[2]} of {key[1]}")
    yield "Competitive wins by seat", rows
    defeats = measures.defeats(records)
    rows = _in_order(defeats, lambda key: f"{adventure(key[0])}: {name('ending', key[1])}")
    yield "Causes of defeat", rows
    yield "Won games with two or more voyages", _in_order(measures.seafaring(records), adventure)
    reached = {
        f"{adventure(one)}: {space_name(voice, place)}": share
        for one, games in measures.by_adventure(records).items()
        for place, share in measures.reaching(games, voice.box.destinations).items()
    }
    yield "Games that reach each destination", reached

    voyages = [voyage for one in records for voyage in one.voyages]
    printed = {tuple(sorted(route.ends)) for route in voice.box.routes.values()}
    routes = measures.shares((one.ends if one.ends in printed else (), one.sank) for one in voyages)
    port = partial(space_name, voice)
    yield "Sinking by route", _ranked(routes, lambda ends: "–".join(map(port, ends)) or "New ports")
    ships = measures.shares((one.ship, one.sank) for one in voyages)
    yield "Sinking by ship", _ranked(ships, partial(name, "ship"))
    for kind, title in PICKS.items():
        yield f"{title}, when on offer", _ranked(measures.picks(records, kind), partial(name, kind))


def _of_campaigns(voice: Voice, records: Sequence[Record]) -> Iterator[tuple[str, Rows]]:
    """The plots about campaigns, which have no rows if none was played."""
    name, endings = partial(card_name, voice), voice.box.endings
    ended = [one.legacy for one in records if one.legacy and one.legacy.ending]
    tables = measures.shares((len(one.played[0].party), endings[one.ending].won) for one in ended)
    yield "Campaigns won, by number of knights", _in_order(tables, str)
    for title, kind, found in (
        ("Campaigns by ending", "ending", [{one.ending} for one in ended]),
        ("Campaigns that had each building", "building", [{*one.buildings} for one in ended]),
    ):
        had = measures.shares(
            (key, key in one) for key in sorted(set().union(*found)) for one in found
        )
        yield title, _ranked(had, partial(name, kind))
    played = [(one.setup.legacy, bool(one.winners)) for one in records if one.setup.legacy]
    yield "Chapters won, by position", campaigns.wins_by(played, "position")
    yield "Chapters won, by position and the wins before it", campaigns.wins_by(played, "record")
    yield "Wins by chapter", _ranked(campaigns.wins_by(played, "chapter"), partial(name, "chapter"))


def _ranked(found: Mapping[Any, Share], label: Callable[[Any], str]) -> Rows:
    return {label(key): found[key] for key in sorted(found, key=lambda key: -found[key].rate)}


def _in_order(found: Mapping[Any, Share], label: Callable[[Any], str]) -> Rows:
    return {label(key): found[key] for key in sorted(found)}


def _section(title: str, rows: Rows) -> str:
    axes, shares = _axes(len(rows)), list(rows.values())
    rates = [one.rate for one in shares]
    below = [max(0, one.rate - one.interval[0]) for one in shares]
    above = [max(0, one.interval[1] - one.rate) for one in shares]
    axes.barh(list(rows), rates, xerr=[below, above], color=RUST, ecolor=SEA, capsize=2)
    axes.set_ylim(len(shares) - 0.4, -0.6)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    cells = "".join(f"<tr><td>{escape(name)}<td>{one}" for name, one in rows.items())
    table = f"<details><summary>The numbers</summary><table>{cells}</table></details>"
    return f"<h2>{title}</h2>{_svg(axes)}{table}"


def _use_of_the_box(voice: Voice, records: Sequence[Record]) -> str:
    heads = ["Adventure", *Milestone, "Least visited destination", "Real decisions a game"]
    rows = ["<tr>" + "".join(f"<th>{one}" for one in heads)]
    for adventure, games in measures.by_adventure(records).items():
        least = min(one.rate for one in measures.reaching(games, voice.box.destinations).values())
        cells = [
            escape(card_name(voice, "adventure", adventure)),
            *(f"{measures.for_each_knight(games, one):.1f}" for one in Milestone),
            f"{least:.0%}",
            f"{fmean(one.decisions for one in games):.0f}",
        ]
        rows.append("<tr>" + "".join(f"<td>{one}" for one in cells))
    return f"<h2>What each knight meets in a game</h2><table>{''.join(rows)}</table>"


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
