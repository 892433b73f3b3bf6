"""How the planner fares in the daily crossing, and what its par comes to. See docs/daily.md."""

import argparse
from collections import defaultdict
from datetime import date, timedelta
from statistics import mean, median, quantiles
from time import process_time

from wk import daily
from wk.bots import BOTS
from wk.content import shipped_box
from wk.daily.par import sounding
from wk.game import Game

FIRST_DAY = date(2027, 1, 1)


def played(game: Game, bot: str) -> Game:
    player = BOTS[bot](game, 0)
    while game.decision:
        game.choose(player.decide(game.decision))
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", type=int)
    shipped_box()
    rows, by_part = [], defaultdict(list)
    for nth in range(parser.parse_args().days):
        began = process_time()
        *steps, crossing = sounding(FIRST_DAY + timedelta(nth))
        seconds = process_time() - began
        assert crossing
        own, other = played(crossing.game(), "planner"), played(crossing.deal.game(nth), "planner")
        row = {
            "par": crossing.par,
            "won": own.outcome == "won",
            "won with any seed": other.outcome == "won",
            "sold with any seed": other.state.ending == "daily-sold",
            "beat par with any seed": daily.score(other) > crossing.par,
            "random bot won": played(crossing.game(), "random").outcome == "won",
            "answers": own.step,
            "answers for par": len(steps),
            "seconds for par": seconds,
        }
        rows.append(row)
        for part in ("twist", "run", "knight"):
            by_part[part, getattr(crossing.deal, part)].append(row)
    for name in rows[0]:
        values = [row[name] for row in rows]
        deciles = " ".join(f"{one:.4g}" for one in quantiles(values, n=10)[::4])
        print(f"{name}: mean {mean(values):.3f}; 10%, 50%, 90%: {deciles}; most {max(values):.4g}")
    for (part, name), found in sorted(by_part.items()):
        pars, wins = [row["par"] for row in found], mean(row["won with any seed"] for row in found)
        print(f"{part:7}{name:28}{wins:5.0%}  par {min(pars)}, {median(pars):.0f}, {max(pars)}")


if __name__ == "__main__":
    main()
