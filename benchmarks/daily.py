"""How the planner fares in the daily crossing, and what its par comes to. See docs/daily.md."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from statistics import mean, median, quantiles
from time import process_time

from wk import daily
from wk.bots import BOTS
from wk.content import shipped_box
from wk.daily.par import sounding
from wk.game import Game

FIRST_DAY = date(2027, 1, 1)
HABITS = {
    "never presses on": ["choose:haul"],
    "always presses on": ["choose:wade", "choose:hook"],
    "sells at once": ["plot:daily-sell"],
}
"""The planner, but for options that it takes whenever they are offered."""


def played(game: Game, bot: str = "planner", habit: Sequence[str] = ()) -> Game:
    player = BOTS[bot](game, 0)
    while decision := game.decision:
        habitual = (one for one in habit if one in decision.ids)
        game.choose(next(habitual, None) or player.decide(decision))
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
        own, other = played(crossing.game()), played(crossing.deal.game(nth))
        row = {
            "par": crossing.par,
            "won": own.outcome == "won",
            "won with any seed": other.outcome == "won",
            "sold with any seed": other.state.ending == "daily-sold",
            "score with any seed": daily.score(other),
            **{
                f"score if it {name}": daily.score(played(crossing.deal.game(nth), habit=habit))
                for name, habit in HABITS.items()
            },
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
