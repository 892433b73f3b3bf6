"""The adviser's choice and its reason, in words."""

from wk.bots.planner import Advice, Candidate, Reason
from wk.game import Game
from wk.model.haul import Haul
from wk.model.options import MoveTo, TakePath
from wk.text.forms import goods_text
from wk.text.names import space_name
from wk.text.options import label, paying
from wk.text.voice import N_, Voice

FOR = {
    Reason.HEALTH: N_("It leaves you in better health."),
    Reason.INJURY: N_("It spares you an Injury, or the risk of one."),
    Reason.THIRST: N_("Dehydration counts as an Injury, and it gets worse."),
    Reason.WATER: N_("It leaves you more water, which the journey needs."),
    Reason.GOODS: N_("It leaves you with more useful goods."),
    Reason.PROVISIONS: N_("You will need these supplies where you are going."),
    Reason.PRICE: N_("It is cheaper."),
    Reason.FARE: N_("It leaves more for ships' fares."),
    Reason.GEAR: N_("It leaves you better equipped."),
    Reason.WEAPON: N_("It leaves you with a weapon that you can use."),
    Reason.AQUATIC: N_("It prepares you better for a challenge in the water."),
    Reason.AMMO: N_("Your gun is empty."),
    Reason.XP: N_("It can earn more XP."),
    Reason.ABILITY: N_("It leaves you with better abilities."),
    Reason.VEHICLE: N_("It leaves the vehicle in better repair."),
    Reason.SHIP: N_("It leaves a ship further from sinking."),
    Reason.LOST: N_("It saves you from being Lost."),
    Reason.TROUBLE: N_("It means less trouble ahead."),
    Reason.ODDS: N_("It improves your odds on this roll."),
    Reason.FIGHT: N_("It makes you stronger in this fight."),
    Reason.SIDE_TRIP: N_("What may be found there is worth the detour."),
    Reason.PARTNER: N_("It does more for your partner than it costs you."),
    Reason.BLOW: N_("It lets you stop a blow that would do more harm than it does to you."),
    Reason.STATION: N_("That station is worth having in action."),
    Reason.VICTORY: N_("It does more to defeat the enemy, and that is worth the cost."),
    Reason.TIME: N_("It gains time."),
    Reason.WAY: N_("It takes you further on your way."),
    Reason.GOAL: N_("It can bring the goal nearer."),
    Reason.DANGER: N_("It can hold off a danger."),
    Reason.PLOT: N_("It is what the adventure calls for now."),
    Reason.FINDS: N_("It may turn up something useful."),
    Reason.HOPE: N_("In a story, an option that asks more of you usually gives more."),
    Reason.ARRIVAL: N_("Where it ends, you can make better use of your next action."),
    Reason.STORY: N_("It takes no action, and you are fit enough for a risk."),
    Reason.FREE: N_("Trying again costs nothing."),
    Reason.RIVAL: N_("It is the worst for your rival."),
    Reason.TRUST: N_("A companion asks for it, and it doesn't disarm you."),
    Reason.NO_TRADES: N_("The bot never offers a trade, so it can't judge this one."),
    Reason.DRAFT: N_("Any of these can win; this one is picked by lot."),
    Reason.TASTE: N_("Where the story goes is a matter of taste; this is picked by lot."),
    Reason.UNITY: N_("The first vote went this way, and the bot goes along with it."),
    Reason.ONLY_WAY: N_("There is nothing else to choose."),
    Reason.NOTHING_MORE: N_("Nothing else here is worth doing."),
    Reason.EQUAL: N_("{other} looks just as good."),
    Reason.ELIMINATION: N_("{other} would put your knight out of the game."),
    Reason.DEFEAT: N_("{other} would lose you the game."),
}
"""Why the advised option is good."""

AGAINST = {
    Reason.HEALTH: N_("{other} is likely to cost more Health."),
    Reason.INJURY: N_("{other} carries more risk of an Injury."),
    Reason.THIRST: N_("{other} carries more risk of Dehydration."),
    Reason.WATER: N_("{other} is likely to use more of the water that the journey needs."),
    Reason.GOODS: N_("{other} is likely to cost you more in goods."),
    Reason.PROVISIONS: N_("{other} would use supplies that you need where you are going."),
    Reason.PRICE: N_("{other} isn't worth the extra cost."),
    Reason.FARE: N_("{other} would eat into what you need for ships' fares."),
    Reason.GEAR: N_("{other} could leave you worse equipped."),
    Reason.WEAPON: N_("{other} could cost you your last usable weapon."),
    Reason.AQUATIC: N_("{other} could cost you your last Aquatic weapon."),
    Reason.AMMO: N_("{other} could leave a gun with no Ammo."),
    Reason.XP: N_("{other} could cost you XP."),
    Reason.ABILITY: N_("{other} would leave you with worse abilities."),
    Reason.VEHICLE: N_("{other} is likely to do the vehicle more damage."),
    Reason.SHIP: N_("{other} carries more risk of breaches or sinking."),
    Reason.LOST: N_("{other} could leave you Lost."),
    Reason.TROUBLE: N_("{other} is likely to bring more trouble."),
    Reason.ODDS: N_("{other} means a test that you are more likely to fail."),
    Reason.PARTNER: N_("{other} could do a partner harm."),
    Reason.RIVAL: N_("{other} could do a rival good."),
    Reason.BLOW: N_("{other} would stop a blow that is better left to land."),
    Reason.TIME: N_("{other} could cost more time."),
    Reason.WAY: N_("{other} would take you out of your way."),
    Reason.GOAL: N_("{other} could set the goal back."),
    Reason.DANGER: N_("{other} could bring a danger nearer."),
    Reason.PLOT: N_("{other} isn't what the adventure calls for now."),
}
"""What is wrong with the runner-up. A reason that is missing here is never a cost."""


def what(voice: Voice, game: Game, advice: Advice | Candidate) -> str:
    """An option's title, worded to stand alone. A payment's names all that it hands over."""
    assert game.decision
    if advice.basket:
        return paying(voice, Haul.of(advice.basket))
    title = label(voice, game, game.decision, advice.option).title
    if isinstance(advice.option, MoveTo):
        return voice._("Drive: {place}", place=title)
    return voice._("Way: {costs}", costs=title) if isinstance(advice.option, TakePath) else title


def why(voice: Voice, game: Game, advice: Advice) -> str:
    other, second = voice._("The next best option"), advice.runner_up
    if second and second.basket:
        other = voice._("Paying with {goods}", goods=goods_text(voice, Haul.of(second.basket)))
    elif second and what(voice, game, second) != what(voice, game, advice):
        other = what(voice, game, second)
        if not other.startswith(("“", "„")):  # some names have their own quotes
            other = voice._("“{option}”", option=other)
    sentences = FOR | AGAINST if advice.is_against else FOR
    reason = voice._(sentences[advice.reason], other=other)
    if advice.place in ("", advice.option.target):
        return reason
    place = space_name(voice, advice.place, game.state.setup.landscape)
    return f"{voice._('Heading: {place}.', place=place)} {reason}"
