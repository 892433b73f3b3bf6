"""What holds for every enemy in the box: a short fight, and a way out of it (L20, L36)."""

from dataclasses import replace
from itertools import product

import pytest

from wk import Game
from wk.content import shipped_box
from wk.game import Checkpoint
from wk.model import fights
from wk.model.effects import Fight, Trigger
from wk.model.state import Phase
from wk.model.terms import Tactic
from wk.model.walk import walk
from wk.rules.core.effects import resolve
from wk.situations.arrange import arrange
from wk.situations.position import Arrangement, Expectation, KnightPosition, Situation

BOX = shipped_box()
CARDS = [one for one in (*BOX.sea.values(), *BOX.wasteland.values()) if one.enemy]
FIGHTS = [
    *(Fight(one.enemy, one.name, one.icon, one.aquatic) for one in CARDS),
    *walk(BOX, Fight),
]
LONGEST_WAY = ("fight", "push", "break:leather-jacket")
MOST_CLICKS = 5


def facing(fight, fate, **position):
    """A game whose next step is this fight."""

    class Duel(Game):
        def _next_step(self):
            yield from resolve(self.table, self.state.knights[0], [fight])
            self.state.phase = Phase.OVER

    knight = KnightPosition("ranger", "ute", "m12", **position)
    state = arrange(BOX, Situation("", Arrangement(knights=(knight,)), Expectation()))
    return Duel.resume(Checkpoint(state, 0, 0, []), box=BOX, fate=fate)


def is_ordinary(enemy):
    """It lasts one exchange, and its card asks nothing of its own."""
    asks = any(one.cost or one.may for one in walk(enemy.abilities, Trigger))
    return fights.exchanges(enemy) == 1 and not asks


def clicks_to_the_reward(fight, intent, tactic):
    """Every die falls blank until it is pushed, and the enemy hits as hard as it can."""
    game = None

    def fate(chance):
        if chance.source == "enemy-dice":
            return max(chance.outcomes, key=lambda face: face != "x" and int(face))
        if chance.source == "dice":
            is_pushed = any(one.kind == "pushed" for one in game.journal)
            return "2" if is_pushed else "0" if "0" in chance.outcomes else "1"
        return intent.value if chance.source == "intent" else None

    gear = "pistol", "knife", "leather-jacket"
    game, clicks = facing(fight, fate, equipped=gear, ammo=2, fuel=2), 0
    while not any(one.kind in ("defeated", "survived") for one in game.journal):
        decision = game.decision
        wanted = (f"tactic:{tactic}", *LONGEST_WAY, decision.ids[0])
        game.choose(next(one for one in wanted if one in decision.ids))
        clicks += 1
    return clicks + 1


@pytest.mark.rules("L18", "L20", "L21")
def test_an_ordinary_fight_takes_at_most_five_clicks_to_its_reward():
    lengths = {
        (fight.name.en, intent, tactic): clicks_to_the_reward(fight, intent, tactic)
        for fight in FIGHTS[: len(CARDS)]
        if is_ordinary(fight.fight)
        for intent, tactic in product({*fights.intents(fight.fight)}, {*Tactic} - {Tactic.RUN})
    }
    assert [one for one, clicks in lengths.items() if clicks > MOST_CLICKS] == []
    assert max(lengths.values()) == MOST_CLICKS, "the longest way was never taken"


@pytest.mark.rules("L36")
def test_a_knight_with_nothing_and_one_health_can_run_from_any_enemy():
    for fight in FIGHTS:
        bare = Fight(replace(fight.fight, survives=()), fight.name, fight.icon, fight.aquatic)
        game = facing(bare, None, wounds=BOX.knights["ranger"].health - 1)
        if game.decision.kind == "parley":
            game.choose("fight")
        game.choose("tactic:run")
        assert game.journal[-1].kind == "survived", fight.name.en
        assert not game.state.knights[0].unconscious, fight.name.en
