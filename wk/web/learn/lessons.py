"""What the guide says, and when. Of the lessons that are due, the first listed is given."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from wk import clicks
from wk.bots import planner
from wk.bots.planner import Advice, Reason
from wk.game import Game
from wk.model import decisions, events
from wk.model.decisions import BaseDecision
from wk.model.events import BaseEvent
from wk.model.options import BaseOption, CallOn, Claim, MoveTo, Plain, Radio, SailTo, TakePlotAction
from wk.model.state import Phase
from wk.text.voice import N_

Cue = type[BaseDecision[Any] | BaseEvent | BaseOption] | Plain | str
"""A kind of decision, a kind of event in the news, the action advised, or a state of affairs."""
ENOUGH_WATER = 4
TOPPING_UP = Reason.WATER, Reason.GOODS, Reason.FINDS


class Lesson(NamedTuple):
    id: str
    cue: Cue
    idea: str
    rule: str
    text: str


# fmt: off
LESSONS = (
    Lesson("over", "over", "goal", "L2", N_(
        "That's the whole game. Each destination has four more cards, and longer adventures wait "
        "under New adventure.")),
    Lesson("arrival", "just-arrived", "goal", "L46", N_(
        "You have reached the finale, with no actions left. End your turn, and start work in the "
        "next round.")),
    Lesson("finale", "finale", "goal", "L46", N_(
        "This is the finale, with a board of its own. Take the stations' actions until its track "
        "is full.")),
    Lesson("blow", "blow", "blow", "L48", N_(
        "A blow, in red, will land on that station as the round ends. End your turn there to "
        "take it yourself, or let it land.")),
    Lesson("drink", Plain.DRINK, "drink", "W12", N_(
        "Drinking takes no action, and each water undoes one step of Dehydration.")),
    Lesson("move", MoveTo, "move", "L5", N_(
        "Drive to a port: pick a lit hex. A good step glows green.")),
    Lesson("homeward", "homeward", "move", "W8", N_(
        "Now drive the filters home. Two or more hexes of highway or desert cost 1 water.")),
    Lesson("city", Plain.CITY, "city", "L13", N_(
        "A turn has two actions, so stock up while you are in a city. Voyages cost water, and "
        "about 4 will see you there and back.")),
    Lesson("voyage", SailTo, "voyage", "V1", N_(
        "Time to sail. The symbols on a route are what it will cost you, so the fewer the "
        "safer.")),
    Lesson("plot", TakePlotAction, "goal", "L3", N_(
        "The adventure has actions of its own, and this is the one that you came for.")),
    Lesson("claim", Claim, "claim", "P5", N_(
        "This place has three stories, and you may play one. It takes no action.")),
    Lesson("camp", Plain.CAMP, "camp", "L12", N_(
        "A camp heals a wound, lets you use Meds, and repairs your vehicle and gear.")),
    Lesson("explore", Plain.EXPLORE, "explore", "L11", N_(
        "You have an action to spare. Exploring turns up supplies and gear, sometimes at a "
        "risk.")),
    Lesson("end-turn", Plain.END_TURN, "time", "L2", N_(
        "When your turn ends, a round of time runs out. The top of the page shows how many are "
        "left.")),
    Lesson("radio", "may-radio", "trade", "L49", N_(
        "With an action to spare, radio a partner who is elsewhere. Their next turn then has a "
        "third action.")),
    Lesson("path", decisions.ChoosePath, "move", "L6", N_(
        "There is more than one way. Each shows the Fuel, water and hazards that it costs.")),
    Lesson("visits", decisions.ChooseVisit, "city", "L13", N_(
        "Visit two of the three places. The Market sells water, and the Quack gives you 1 for "
        "free.")),
    Lesson("barter", decisions.Barter, "market", "L14", N_(
        "Take some water, but keep enough goods to pay for a ship each way.")),
    Lesson("ship", decisions.Charter, "hull", "V3", N_(
        "Charter a ship: choosing one pays its fare and casts off. The fewer the risks, the "
        "better.")),
    Lesson("pay", decisions.Payment, "value", "L14", N_(
        "Hand over things worth the price; there is no change. The suggestion spends what you "
        "will miss least.")),
    Lesson("arrange", decisions.ArrangeGear, "arrange", "L28", N_(
        "Only equipped gear works: two hands, one armour and two items. You can't change it at "
        "sea.")),
    Lesson("room", decisions.Overflow, "cargo", "W2", N_(
        "Your vehicle is full. Each stowed card takes a cargo slot, and so does every 2 water.")),
    Lesson("tokens", decisions.PlaceToken, "aquatic", "A4", N_(
        "Here only Aquatic gear works. Each of your ship's tokens makes you, or one card, Aquatic "
        "for this challenge.")),
    Lesson("parley", decisions.Parley, "parley", "L23", N_(
        "This enemy will talk. Pass a Negotiation test and there is no fight; fail, and you fight "
        "as usual.")),
    Lesson("aquatic", "in-the-water", "aquatic", "A1", N_(
        "This fight is Aquatic: only Aquatic weapons and armour are any use in it.")),
    Lesson("fight", "fighting", "fight", "L35", N_(
        "The enemy shows what it is about to do. Answer with a tactic: you win if your wounds on "
        "it reach its Health, and you can always run.")),
    Lesson("boss", "fighting-on", "fight", "L37", N_(
        "This enemy fights on, with a new intent. You can break off now for free, and a boss "
        "keeps its wounds.")),
    Lesson("test", "testing", "survival", "L15", N_(
        "In a test your skill's dice are rolled, and their successes added up. Reach the "
        "difficulty to pass.")),
    Lesson("push", "may-push", "push", "L18", N_(
        "The roll falls short. You may push, once: take 1 wound to roll up to two dice again.")),
    Lesson("armour", decisions.BreakArmour, "armour", "L21", N_(
        "Some wounds got past your armour. Breaking it stops 2 more, but then it needs "
        "repairing.")),
    Lesson("choice", decisions.Dilemma, "claim", "L8", N_(
        "The choice is yours. An option with a test shows your exact chance, and rolls the dice "
        "at once.")),
    Lesson("finds", decisions.ChooseFinds, "explore", "L11", N_(
        "Take these finds, or give them up for the next card. Gear is found broken, and a camp "
        "mends it.")),
    Lesson("rumour", decisions.Listen, "rumour", "L40", N_(
        "A rumour puts a side trip on the map. Stop on its hex for a story and a prize, if you "
        "can spare the time.")),
    Lesson("upgrade", decisions.ChooseUpgrade, "xp", "L30", N_(
        "Your XP has earned an upgrade, which you keep for the rest of the game.")),
    Lesson("symbols", "under-way", "sea-die", "V9", N_(
        "You're at sea! The route's dice are rolled and its water is paid. One sea card stands "
        "between you and port.")),
    Lesson("glance", "revealed", "claim", "P3", N_(
        "Landfall! The first to arrive reveals this place's card for the game. A voyage always "
        "ends your turn.")),
    Lesson("breach", "breached", "breach", "B2", N_(
        "Your ship is breached, and stays so for whoever takes it next. If breaches fill its "
        "hull, it sinks.")),
    Lesson("hindrance", "hindered", "hindrance", "V11", N_(
        "A hindrance does nothing by itself, but many sea cards are harsher for each one.")),
    Lesson("threat", events.ThreatResolved, "threat", "L9", N_(
        "A threat token adds a twist to the card: its red side in a fight, and its yellow side "
        "otherwise.")),
    Lesson("botch", events.Broke, "repair", "L17", N_(
        "Broken gear does nothing until you mend it, in a camp or at a city's Garage.")),
    Lesson("wasteland", "wasteland", "desert", "L7", N_(
        "A drive through the wasteland draws a card: an enemy, an event or an encounter.")),
    Lesson("harm", "harmed", "health", "L24", N_(
        "Wounds and radiation both use up your Health. Heal in a camp or at the Quack before it "
        "runs out.")),
)
# fmt: on


def advice(game: Game) -> Advice:
    """The adviser's choice, except that a learner isn't kept in port for a call or more water."""
    advised, decision = planner.advice(game), game.decision
    if isinstance(decision, decisions.ChooseVisit) and isinstance(advised.option, CallOn):
        errands = [one for one in decision.options if one != advised.option]
        return planner.Planner(game).advise(replace(decision, options=errands))
    is_topping_up = advised.option is Plain.CITY and advised.reason in TOPPING_UP
    if not (is_topping_up and isinstance(decision, decisions.NextAction)):
        return advised
    others = replace(decision, options=[one for one in decision.options if one is not Plain.CITY])
    instead = planner.Planner(game).advise(others)
    has_enough = game.state.knights[decision.seat].water >= ENOUGH_WATER
    return instead if has_enough and isinstance(instead.option, SailTo) else advised


def due(game: Game, taught: Collection[str]) -> Lesson | None:
    cues = set(_cues(game))
    return next((one for one in LESSONS if one.cue in cues and one.id not in taught), None)


def _cues(game: Game) -> Iterator[Cue]:
    """All that a lesson could be about just now."""
    decision, (scene, display, news, _) = game.decision, clicks.sight(game)
    if decision is None:
        yield "over"
    if decision is None or game.state.phase is Phase.DRAFT:
        return
    option = advice(game).option
    knight = game.state.knights[decision.seat]
    yield from map(type, news)
    if not isinstance(decision, decisions.NextAction):
        yield type(decision)
    elif isinstance(option, MoveTo) and any(knight.tracks.values()):
        yield "homeward"
    else:
        yield option if isinstance(option, Plain) else type(option)
    shown = scene.card.kind if scene.card else ""
    actions = decision.actions_left if isinstance(decision, decisions.NextAction) else None
    is_at_the_board = knight.in_finale and actions is not None
    affairs = {
        "just-arrived": is_at_the_board and not (actions or knight.station),
        "finale": is_at_the_board and actions,
        "blow": is_at_the_board and game.state.blows,
        "testing": display.rolls and scene.card and not scene.battle,
        "may-radio": decision.all_of(Radio),
        "may-push": Plain.PUSH in decision.options,
        "fighting": isinstance(decision, decisions.ChooseWeapons)
        or (scene.fight and scene.fight.weapons is not None),
        "fighting-on": scene.fight and scene.fight.exchange > 1,
        "in-the-water": isinstance(decision, decisions.ChooseWeapons) and scene.aquatic,
        "under-way": scene.voyage and not shown,
        "revealed": shown == "destination-card" and knight.voyage_token,
        "breached": knight.ship and knight.ship.breaches,
        "hindered": scene.voyage and scene.voyage.hindrances,
        "wasteland": shown == "wasteland",
        "harmed": knight.wounds or knight.radiation,
    }
    yield from (name for name, is_so in affairs.items() if is_so)
