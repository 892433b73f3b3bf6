"""How often a knight's quest begins and is finished, and what it does to the wins.

Run with `python -m benchmarks.quests [GAMES [WAY…]]`. It plays the same seeds of each longer
adventure, for two knights, in each way: `without` quests, with the `planner` as it is, and with a
`keen` one that thinks three times as much of a quest.
"""

import sys
from collections import Counter
from dataclasses import replace
from statistics import median

from wk import Game
from wk.bots import Planner
from wk.content import shipped_box
from wk.model import events
from wk.model.box import Box
from wk.simulation.measures import Share

FIRST_SEED = 800_000
KEENNESS = {"without": 0, "planner": 1, "keen": 3}
ADVENTURES = (
    *("from-the-depths", "emerald-seas", "waltzing-matilda"),
    *("fire-of-doom", "the-great-chase"),
)


def box_for(keenness: int) -> Box:
    box = shipped_box()
    scenes = {
        name: replace(one, bot=replace(one.bot, worth=one.bot.worth * keenness))
        for name, one in box.encounters.items()
        if one.quest and keenness
    }
    others = {name: one for name, one in box.encounters.items() if not one.quest}
    return replace(box, encounters=others | scenes)


def measure(way: str, games: int) -> None:
    box, won, decisions = box_for(KEENNESS[way]), 0, 0
    rounds: dict[int, list[int]] = {1: [], 2: [], 3: []}
    drafted, finished, cards = Counter[str](), Counter[str](), Counter[str]()
    for number in range(games):
        game = Game(ADVENTURES[number % len(ADVENTURES)], 2, seed=FIRST_SEED + number, box=box)
        planner = Planner(game, number)
        while game.decision:
            game.choose(planner.decide(game.decision))
        won, decisions = won + (game.outcome == "won"), decisions + game.step
        now, told = 0, Counter[str]()
        for event in game.journal:
            if isinstance(event, events.RoundBegan):
                now = event.n
            if isinstance(event, events.Encountered) and (by := box.encounters[event.card].quest):
                told[by] += 1
                rounds[told[by]].append(now)
        for knight in game.state.knights:
            drafted[knight.sheet] += 1
            finished[knight.sheet] += told[knight.sheet] == len(rounds)
            cards.update(one for one in knight.specials if box.specials[one].knight)
    print(f"{way}: won {Share(won, games)}, {decisions / games:.0f} decisions a game")
    if KEENNESS[way]:
        for scene, met in rounds.items():
            print(f"  scene {scene}: {Share(len(met), 2 * games)}, round {median(met or [0]):.0f}")
        print("  finished:", ", ".join(f"{one} {finished[one]}/{drafted[one]}" for one in drafted))
        print("  cards:", dict(cards))


if __name__ == "__main__":
    for each in sys.argv[2:] or KEENNESS:
        measure(each, int(sys.argv[1]) if sys.argv[1:] else 100)
