"""Which upgrade to take: what it would do for this knight, and what it leads to."""

from collections.abc import Iterator
from dataclasses import replace

from wk.bots.planner import cards, outlook
from wk.bots.planner.mind import Mind
from wk.bots.planner.worth import Candidate, Reason
from wk.model import decisions
from wk.model import effects as fx
from wk.model.cards import PersonalUpgrade, Upgrade
from wk.model.conditions import When
from wk.model.keywords import Limit, Moment
from wk.rules.core import luck
from wk.rules.core.conditions import holds

ROUNDS = 6
"""The rounds of play over which `cards` values an ability."""
OFTEN = {
    **dict.fromkeys((Moment.ROUND_START, Moment.ROUND_END, Moment.TURN_START), 1.0),
    **dict.fromkeys((Moment.PAUSE, Moment.MOVE_END, Moment.TEST_PASSED), 0.55),
    **dict.fromkeys((Moment.FIGHT_START, Moment.ROLL, Moment.CITY, Moment.CAMP), 0.35),
    **dict.fromkeys((Moment.VOYAGE_START, Moment.SEA_CARD, Moment.ARRIVAL), 0.35),
    **dict.fromkeys((Moment.VICTORY, Moment.EXPLORE, Moment.WOUNDED, Moment.TEST_FAILED), 0.25),
}
"""About how many times in a round each moment comes."""
SELDOM = 0.12
LASTING = ("carries", "upgrade", "fittings", "knights", "sheet")
"""The clauses that will probably stay as they are now."""
NOT_YET = 0.25
"""What is left of an ability that waits for gear, or for another upgrade."""
NEXT_STEP = 0.6
"""The share of the next upgrade's worth that counts for the one that opens it."""
TASTE = 0.35
"""How far a game's taste may raise or lower the first step of a build."""
_TASTE_STREAM = 1 << 42


def upgrades(mind: Mind, decision: decisions.ChooseUpgrade) -> Iterator[Candidate]:
    # What heals or mends would be worth nothing to a knight who happens to be whole just now.
    worn = mind.knight.copy()
    worn.wounds, worn.radiation, worn.damage = 2, 1, 1
    usual = Mind(mind.game, worn)
    for option in decision.options:
        card = mind.table.box.upgrades[option.target]
        yield Candidate(option, Reason.ABILITY.of(_with_sequels(usual, card) * _lean(mind, card)))


def _lean(mind: Mind, card: Upgrade) -> float:
    """A build that is begun is followed. Until then, each game has a taste of its own.

    Two builds are closer in strength than these estimates can tell, and simulated games should
    try both.
    """
    if not isinstance(card, PersonalUpgrade) or not card.build:
        return 1
    box, knight = mind.table.box, mind.knight
    begun = {one.build for one in box.personal_upgrades.values() if one.id in knight.upgrades}
    if begun:
        return 1 + TASTE if card.build in begun else 1 - TASTE
    builds = box.knights[knight.sheet].builds
    lot = luck.number(mind.table.state.setup.seed, _TASTE_STREAM + knight.seat)
    return 1 + TASTE if builds[lot % len(builds)].id == card.build else 1 - TASTE


def _with_sequels(mind: Mind, card: Upgrade) -> float:
    table = mind.table
    sequels = [one for one in table.box.personal_upgrades.values() if one.after == card.id]
    is_time = table.state.time_left > 2 and len(mind.knight.upgrades) < 4
    onward = max((_with_sequels(mind, one) for one in sequels), default=0) * is_time
    own = sum(_of_an_ability(mind, one) * _likelihood(mind, one.when) for one in card.abilities)
    return own + NEXT_STEP * onward


def _likelihood(mind: Mind, when: When | None) -> float:
    """How much of the time a condition will hold, for a knight with these cards and companions."""
    table, share = mind.table, 1.0
    for name, wanted in when.clauses if when else ():
        if name == "either":
            share *= max(_likelihood(mind, one) for one in wanted)
        elif name == "unless":
            share *= 1 - _likelihood(mind, wanted)
        elif name == "rivals":
            share *= table.variant.competitive
        elif name in LASTING:
            share *= 1 if holds(table, mind.knight, When(**{name: wanted})) else NOT_YET
        elif name == "company" and len(table.knights) == 1:
            share = 0
        else:
            share *= cards.SOMETIMES
    return share


def _of_an_ability(mind: Mind, ability: fx.Ability) -> float:
    if not isinstance(ability, fx.Trigger):
        return cards.abilities_worth(mind.table.box, (replace(ability, when=None),))
    if ability.on is Moment.HELPED and len(mind.table.knights) == 1:
        return 0
    once = (outlook.expect(mind, ability.do) + mind.paying(ability.cost)).total
    if ability.cost or ability.may:
        once = max(once, 1)  # it will be used only when it pays
    is_once = ability.on is Moment.GAINED or ability.limit is Limit.GAME
    return once if is_once else once * ROUNDS * OFTEN.get(ability.on, SELDOM)
