"""Compares the planner's tactics with fixed policies: `python -m benchmarks.fights GAMES`.

docs/fights.md describes the method. With `--whole`, each policy also plays the games itself.
"""

import argparse
import gc
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle

from wk import Game
from wk.bots import Planner
from wk.content import shipped_box
from wk.model.decisions import ChooseWeapons
from wk.model.fights import exchanges
from wk.model.options import Option, Wield
from wk.model.terms import Intent, Tactic
from wk.odds.fights import Upshot, ends

Policy = Callable[[ChooseWeapons], Wield]
Tally = defaultdict[str, float]

KNIGHTS = 2
OUTCOMES = ("defeated", "survived", "escaped", "parleyed")
NUMBERS: dict[str, Callable[[Upshot], int]] = {
    "wins": lambda end: end.defeats,
    "wounds": lambda end: end.wounds + end.radiation,
    "knock-outs": lambda end: end.knocked_out,
    "supplies": lambda end: sum(end.supplies),
    "damage": lambda end: end.damage + end.breaches,
}


def always(tactic: Tactic, decision: ChooseWeapons) -> Wield:
    """That tactic wherever it is offered, and otherwise an attack with every weapon."""
    return next((one for one in decision.options if one.tactic is tactic), decision.options[0])


POLICIES: dict[str, Policy] = {tactic.value: partial(always, tactic) for tactic in Tactic}


def games(count: int, first_seed: int = 0) -> Iterator[Game]:
    """Default games of each adventure in turn."""
    seeds = range(first_seed, first_seed + count)
    for seed, adventure in zip(seeds, cycle(shipped_box().adventures)):
        yield Game(adventure, KNIGHTS, seed=seed)


def play(
    game: Game, policy: Policy | None = None, clicks: Counter[int] | None = None
) -> Iterator[tuple[ChooseWeapons, Option]]:
    """Let the planner play, with the policy's tactics if there is one. Stop at each of those.

    `clicks` counts the fights of one exchange by their answers, with one to take the reward.
    """
    planner, answered = Planner(game, game.state.setup.seed), 0
    last = None
    while decision := game.decision:
        if isinstance(decision, ChooseWeapons):
            answer: Option = policy(decision) if policy else planner.decide(decision)
            yield decision, answer
        else:
            answer = planner.decide(decision)
        battle, seen = game.scene.fight, len(game.journal)
        game.choose(answer)
        answered = answered + 1 if battle is last else 1
        last = battle
        is_decided = any(one.kind in OUTCOMES for one in game.journal[seen:])
        if clicks is not None and battle and is_decided and exchanges(battle.enemy) == 1:
            clicks[answered + 1] += 1


def compare(count: int) -> None:
    """At each of the planner's own fights, the exact results of its choice and each policy's."""
    tallies: dict[str, Tally] = defaultdict(lambda: defaultdict(float))
    answers: dict[Intent, Counter[Tactic]] = {intent: Counter() for intent in Intent}
    clicks: Counter[int] = Counter()
    for game in games(count):
        for decision, chosen in play(game, clicks=clicks):
            assert game.scene.fight
            assert isinstance(chosen, Wield)
            answers[game.scene.fight.intent][chosen.tactic] += 1
            picks = {name: policy(decision) for name, policy in POLICIES.items()}
            for name, pick in {"planner": chosen, **picks}.items():
                tallies[name]["matches"] += pick == chosen
                for end, chance in (ends(game, pick) or {}).items():
                    for title, number in NUMBERS.items():
                        tallies[name][title] += float(chance) * number(end)
    fights = sum(one.total() for one in answers.values())
    print(f"{fights} fight decisions in {count} games; each figure is for one decision")
    for name, tally in tallies.items():
        print(f"{name:9}", *(f"{title} {n / fights:.3f} " for title, n in tally.items()))
    for intent, tactics in answers.items():
        print(f"{intent:9}", *(f"{tactic} {n} " for tactic, n in tactics.most_common()))
    best = sum(max(tactics.values(), default=0) for tactics in answers.values())
    print(f"The commonest answer to each intent matches {best / fights:.3f}")
    print("Ordinary fights by their clicks:", dict(sorted(clicks.items())))


def play_whole(count: int) -> None:
    for name, policy in {"planner": None, **POLICIES}.items():
        tally: Counter[str] = Counter()
        for game in games(count):
            tally["decisions"] += len([*play(game, policy)])
            tally["won"] += game.outcome == "won"
            tally.update(one.kind for one in game.journal)
        counted = "won", "decisions", "defeated", "upgraded", "unconscious", "sunk", "wrecked"
        print(f"{name:9}", *(f"{title} {tally[title] / count:.3f} " for title in counted))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--whole", action="store_true")
    arguments = parser.parse_args()
    shipped_box()
    gc.freeze()
    (play_whole if arguments.whole else compare)(arguments.games)


if __name__ == "__main__":
    main()
