"""Events told in plain words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import assert_never

from wk.model import events
from wk.model.events import Event
from wk.model.haul import Haul
from wk.model.ids import Id
from wk.model.state import CUTTER, State
from wk.model.terms import Intent, Range, Skill, Tactic, Text
from wk.text.amounts import signed
from wk.text.effects import effects_text
from wk.text.finales import finale_line
from wk.text.names import amount, card_name, route_name, space_name, term
from wk.text.voice import N_, Voice

PLACES = {"market": N_("Market"), "quack": N_("Quack"), "garage": N_("Garage")}
INTENTS = {
    Intent.STRIKE: N_("The enemy squares up."),
    Intent.HEAVY: N_("The enemy winds up a heavy blow."),
    Intent.RUSH: N_("The enemy comes on in a rush."),
    Intent.SNIPE: N_("The enemy takes careful aim."),
    Intent.GUARD: N_("The enemy is on its guard."),
    Intent.SNATCH: N_("The enemy goes for the supplies."),
    Intent.SMASH: N_("The enemy is out to smash something."),
    Intent.FLEE: N_("The enemy turns to flee."),
}
TACTICS = {
    Tactic.ATTACK: N_("{knight} attacks."),
    Tactic.AIM: N_("{knight} stands still and aims."),
    Tactic.CLOSE_IN: N_("{knight} closes in."),
    Tactic.COVER: N_("{knight} takes cover."),
    Tactic.RAM: N_("{knight} floors the accelerator."),
    Tactic.RUN: N_("{knight} gives up the fight."),
}
HOSTILE = ("sea", "wasteland", "injury", "marker")
"""The kinds of card whose abilities befall a knight, who doesn't choose to use them."""


def knight_name(voice: Voice, state: State, seat: int) -> str:
    """The player's name as typed, or else the knight's."""
    if state.setup.players[seat].strip():
        return state.setup.players[seat]
    if seat < len(state.knights):
        return card_name(voice, "knight", state.knights[seat].sheet)
    return voice._("Player {n}", n=seat + 1)


def goods_text(voice: Voice, goods: Haul) -> str:
    counts = {thing: n for thing, n in vars(goods).items() if n and thing != "gear"}
    names = [card_name(voice, "gear", card) for card in goods.gear]
    cards = [voice.pgettext("gear in a list of goods", "{name}", name=name) for name in names]
    return voice.join([amount(voice, thing, n) for thing, n in counts.items()] + cards)


def summed_up(journal: Iterable[Event]) -> Iterator[Event]:
    """The same events, with each run of changes to tracks told as one change to each track."""
    totals: dict[object, events.TrackMoved] = {}
    for event in (*journal, None):
        if isinstance(event, events.TrackMoved):
            key = event.seat, event.track, event.space
            totals[key] = replace(event, by=event.by + (totals[key].by if key in totals else 0))
        else:
            yield from (one for one in totals.values() if one.by)
            yield from filter(None, [event])
            totals = {}


def describe(voice: Voice, state: State, event: Event) -> str:
    try:
        return _describe(voice, state, event)
    except LookupError:
        # An old save's journal may name what this version no longer has.
        return voice._("Something happened that this version can't describe.")


def _describe(voice: Voice, state: State, event: Event) -> str:
    box, knight = voice.box, "" if event.seat is None else knight_name(voice, state, event.seat)
    _ = partial(voice._, knight=knight)
    count, goods = partial(amount, voice), partial(goods_text, voice)
    place = partial(space_name, voice, adventure=state.setup.adventure)
    route = partial(route_name, voice)
    card, ship = partial(_quoted, voice), partial(card_name, voice, "ship")
    match event:
        case events.Drafted():
            return _("{knight} takes the road.")
        case events.RoundBegan():
            return _("Round {n}", n=event.n)
        case events.TurnBegan():
            return _("{knight}'s turn")
        case events.ActionGained():
            return _("{knight} gains an action: {action}.", action=term(voice, event.action))
        case events.ActionsLost():
            return _("{knight} loses any actions left this turn.")
        case events.TimeChanged():
            return _("Rounds left: {n} ({by}).", n=event.n, by=signed(event.by))
        case events.Revised():
            return _("This adventure has changed since the game was saved. Look at the goal again.")
        case events.Ended():
            return _("The end: {name}.", name=card_name(voice, "ending", event.ending))
        case events.AbilityUsed() if event.shelf in HOSTILE:
            return _("{card} takes effect on {knight}.", card=card(event.shelf, event.card))
        case events.AbilityUsed():
            return _("{knight} uses an ability: {card}.", card=card(event.shelf, event.card))
        case events.NoEffect():
            return _("No effect this time: {card}.", card=card(event.shelf, event.card))
        case events.RanAway():
            return _("A chain of effects ran past {n} steps, and the rest of it lapses.", n=event.n)
        case events.Drove() if event.fuel:
            line = N_("{knight} burns {fuel} and drives to {space}.")
            return _(line, space=place(event.path[-1]), fuel=count("fuel", event.fuel))
        case events.Drove():
            return _("{knight} drives to {space}.", space=place(event.path[-1]))
        case events.Halted():
            return _("{knight} gets no further than {space}.", space=place(event.space))
        case events.Displaced():
            return _("{knight} ends up at {space}.", space=place(event.space))
        case events.Explored():
            return _("{knight} explores.")
        case events.Camped():
            return _("{knight} makes camp.")
        case events.Visited():
            return _("{knight} visits the {place}.", place=_(PLACES[event.place]))
        case events.Gained():
            return _("{knight} gains {goods}.", goods=goods(event.goods))
        case events.Paid():
            return _("{knight} pays {goods}.", goods=goods(event.goods))
        case events.LostGoods():
            return _("{knight} loses {goods}.", goods=goods(event.goods))
        case events.LeftBehind():
            return _("{knight} has no room, and leaves {goods} behind.", goods=goods(event.goods))
        case events.Traded():
            other = knight_name(voice, state, event.to)
            return _("{knight} gives {other} {goods}.", other=other, goods=goods(event.goods))
        case events.TradeRefused():
            return _("{knight} turns the trade down.")
        case events.GearGained(broken=True):
            return _("{knight} gains {card}, broken.", card=card("gear", event.card))
        case events.GearGained():
            return _("{knight} gains {card}.", card=card("gear", event.card))
        case events.Arranged():
            return _("{knight} rearranges gear.")
        case events.UsedUp():
            return _("Used up: {card}.", card=card("gear", event.card))
        case events.Broke():
            return _("Broken: {card}.", card=card("gear", event.card))
        case events.Mended():
            return _("{knight} mends {card}.", card=card("gear", event.card))
        case events.Upgraded():
            return _("{knight} takes an upgrade: {card}.", card=card("upgrade", event.card))
        case events.SpecialTaken():
            return _("{knight} takes a special card: {card}.", card=card("special", event.card))
        case events.SpecialLost():
            return _("{knight} parts with {card}.", card=card("special", event.card))
        case events.Harmed():
            return _("{knight} suffers {amount}.", amount=count(event.harm, event.n))
        case events.Healed():
            return _("{knight} heals {amount}.", amount=count(event.harm, event.n))
        case events.KnockedOut():
            return _("{knight} falls unconscious.")
        case events.CameRound():
            return _("{knight} comes round.")
        case events.Injured():
            return _("{knight} suffers an Injury: {card}.", card=card("injury", event.card))
        case events.Cured():
            return _("{knight} is rid of an Injury: {card}.", card=card("injury", event.card))
        case events.Eliminated():
            return _("{knight} is out of the game.")
        case events.Damaged():
            return _("{knight}'s vehicle takes {amount}.", amount=count("damage", event.n))
        case events.Repaired():
            return _("{knight} repairs {amount}.", amount=count("damage", event.n))
        case events.Wrecked():
            return _("{knight}'s vehicle is a wreck.")
        case events.WaterSpent(missing=missing) if missing:
            owed = count("water", event.n + missing)
            return _("{knight} must spend {amount}, and is {n} short.", amount=owed, n=missing)
        case events.WaterSpent():
            return _("{knight} spends {amount}.", amount=count("water", event.n))
        case events.PoolEmpty():
            return _("All 12 water markers are taken: there is no more to be had.")
        case events.Dehydrated():
            return _("{knight} is Dehydrated.")
        case events.TurnedSevere():
            thirst = box.dehydration[event.card]
            name, text = voice.text(thirst.name), effects_text(voice, thirst.severe)
            return _("{knight}'s Dehydration turns severe: {card}. {text}", card=name, text=text)
        case events.Eased():
            return _("{knight} drinks, and the Dehydration is no longer severe.")
        case events.Quenched():
            return _("{knight} drinks, and is no longer Dehydrated.")
        case events.QuayStocked():
            return _("At the quay: {ships}.", ships=voice.join(map(ship, event.ships)))
        case events.ShipAdded():
            return _("A new ship ties up at the quay: {ship}.", ship=ship(event.ship))
        case events.Chartered():
            return _("{knight} takes a ship: {ship}.", ship=ship(event.ship))
        case events.Sailed():
            return _("{knight} sets sail: {route}.", route=route(event.ends))
        case events.SeaDiceRolled(results=results):
            shown, n = ", ".join(term(voice, one).lower() for one in results), len(results)
            return voice.ngettext("Sea die: {results}.", "Sea dice: {results}.", n, results=shown)
        case events.SeaValueRolled():
            return _("The sea die shows {n}.", n=event.n)
        case events.Hindered():
            return _("Hindrances on this voyage: {n}.", n=event.n)
        case events.Breached(total=total, hull=hull):
            name, taken = ship(event.ship), count("breach", event.n)
            line = N_("{ship} takes {amount} ({total} of {hull}).")
            return _(line, ship=name, amount=taken, total=total, hull=hull)
        case events.Patched():
            name, mended = ship(event.ship), count("breach", event.n)
            return _("{ship} is patched, and loses {amount}.", ship=name, amount=mended)
        case events.Sunk():
            return _("{ship} sinks.", ship=ship(event.ship))
        case events.BecameLost():
            return _("{knight} is Lost until the next round.")
        case events.Drifted():
            return _("{knight} spends the turn finding the way.")
        case events.TurnedBack():
            return _("{knight} is driven back to {space}.", space=place(event.space))
        case events.Arrived():
            return _("{knight} reaches {space}.", space=place(event.space))
        case events.ShipReturned() if event.ship == CUTTER:
            return _("{ship} goes back on top of the ship deck.", ship=ship(event.ship))
        case events.ShipReturned():
            return _("{ship} returns to the quay.", ship=ship(event.ship))
        case events.Glanced():
            name = card("destination-card", event.card)
            return _("A Glance at {space}: {card}.", space=place(event.space), card=name)
        case events.Claimed():
            labels = {str(one.id): one.label for one in box.destination_cards[event.card].choices}
            return f"{knight}: {voice.text(labels[event.choice])}."
        case events.CardDrawn():
            return _("{knight} draws a card: {card}.", card=card(event.shelf, event.card))
        case events.Peeked(buried=True, pile=pile):
            return _("{knight} puts a top card at the bottom ({pile}).", pile=term(voice, pile))
        case events.Peeked(pile=pile):
            return _("{knight} looks at a top card and leaves it ({pile}).", pile=term(voice, pile))
        case events.BossMet():
            return _("{knight} finds an enemy waiting: {card}.", card=card("wasteland", event.card))
        case events.Encountered():
            return _("An encounter: {card}.", card=card("encounter", event.card))
        case events.NobodyThere():
            return _("There is nobody to be met here.")
        case events.ChanceChose():
            return _("With no other knight to choose, chance decides.")
        case events.ThreatsDrawn():
            return _("{knight} draws {amount}.", amount=count("threat", event.n))
        case events.ThreatResolved():
            token = box.threats[event.card]
            text = effects_text(voice, token.red if event.red else token.yellow)
            return _("Threat: {card}. {text}", card=voice.text(token.name), text=text)
        case events.TokensGained():
            return _("{knight} gains {amount}.", amount=count("aquatic-tokens", event.n))
        case events.TokenPlaced():
            return _("Aquatic for this challenge: {card}.", card=card(event.shelf, event.card))
        case events.Tested(n=n, needed=needed):
            test = _test(voice, knight, event.skill, passed=n >= needed)
            return _("{test} ({n} against {needed}).", test=test, n=n, needed=needed)
        case events.TestedUnrolled():
            test = _test(voice, knight, event.skill, passed=event.passed)
            return _("{test}, with no roll.", test=test)
        case events.Pushed():
            return _("{knight} pushes.")
        case events.Parleyed():
            return _("{knight} talks a way out of the fight.")
        case events.IntentShown():
            return _(INTENTS[event.intent])
        case events.StageReached():
            return _("Its wounds change the way that the enemy fights.")
        case events.TacticChosen():
            return _(TACTICS[event.tactic])
        case events.Rammed():
            return _("{knight} rams for {amount}.", amount=count("wounds", event.n))
        case events.CoverHeld():
            return voice.ngettext("Cover stops {n} hit.", "Cover stops {n} hits.", event.n)
        case events.Attacked(phase=Range.RANGED):
            return _("{knight} shoots for {amount}.", amount=count("wounds", event.n))
        case events.Attacked():
            return _("{knight} strikes for {amount}.", amount=count("wounds", event.n))
        case events.Struck():
            return _("The enemy takes {amount}.", amount=count("wounds", event.n))
        case events.EnemyAttacked():
            return _("The enemy attacks for {amount}.", amount=count("wounds", event.n))
        case events.ArmourHeld():
            return _("Armour stops {amount}.", amount=count("wounds", event.n))
        case events.Escaped():
            return _("{knight} gets away.")
        case events.EnemyDefeated():
            return _("The enemy is defeated.")
        case events.EnemySurvived():
            return _("The enemy survives.")
        case events.PlotActionTaken():
            return f"{knight}: {voice.text(_plot_label(voice, state, event))}."
        case events.TrackMoved():
            return _track(voice, knight, event, state.setup.adventure)
        case events.TaskOpened():
            return _("A new task: {card}.", card=card("task", event.card))
        case events.TaskDone():
            return _("{knight} completes a task: {card}.", card=card("task", event.card))
        case events.TaskDropped():
            return _("A task lapses: {card}.", card=card("task", event.card))
        case events.FigurePut(card=id, space=space):
            return _("On the map: {card} ({space}).", card=card("figure", id), space=place(space))
        case events.FigureMoved(card=id, space=to):
            return _("On the move: {card}, to {space}.", card=card("figure", id), space=place(to))
        case events.FigureRemoved():
            return _("Gone from the map: {card}.", card=card("figure", event.card))
        case events.MarkerPlaced():
            name = card("marker", event.card)
            return _("{card} is marked on the map: {space}.", card=name, space=place(event.space))
        case events.MarkerRemoved():
            name = card("marker", event.card)
            return _("{card} is taken off the map: {space}.", card=name, space=place(event.space))
        case events.RouteBlocked(card=id, ends=ends):
            return _("{card} blocks the route {route}.", card=card("marker", id), route=route(ends))
        case events.RouteOpened():
            return _("The route {route} is open again.", route=route(event.ends))
        case events.HazardAdded():
            name, hazard = route(event.ends), term(voice, event.hazard)
            return _("The route {route} has a new symbol: {hazard}.", route=name, hazard=hazard)
        case events.HazardsCleared():
            return _("The route {route} is clear of its hazard markers.", route=route(event.ends))
        case events.RumourHeard(card=id, space=space, to=int(seat)):
            line = N_("{knight} hears a rumour and passes it on to {other}: {card} ({space}).")
            other = knight_name(voice, state, seat)
            return _(line, other=other, card=card("encounter", id), space=place(space))
        case events.RumourHeard(card=id, space=space):
            line = N_("{knight} hears a rumour: {card} ({space}).")
            return _(line, card=card("encounter", id), space=place(space))
        case events.RumourFaded():
            return _("A rumour goes cold: {card}.", card=card("encounter", event.card))
        case events.Helped(partner=seat, n=n):
            line = N_("{knight} lends {other} a hand, and adds {amount}.")
            return _(line, other=knight_name(voice, state, seat), amount=count("success", n))
        case events.Joined(partner=seat):
            return _("{knight} joins {other}'s fight.", other=knight_name(voice, state, seat))
        case events.Voted(tied=True):
            return _("The vote is tied, so the party draws lots.")
        case events.Voted():
            return _("The party decides, with {n} of {of} votes.", n=event.n, of=event.of)
        case events.Radioed(partner=seat):
            line = N_("{knight} gets on the radio, and gives {other} directions.")
            return _(line, other=knight_name(voice, state, seat))
        case events.CacheLeft(goods=left, space=space):
            line = N_("{knight} leaves {goods} in a cache ({space}).")
            return _(line, goods=goods(left), space=place(space))
        case events.CacheFound():
            return _("{knight} finds {goods} in a cache.", goods=goods(event.goods))
        case _ if isinstance(event, events.FinaleEvent):
            return finale_line(voice, knight, event)
        case _ if isinstance(event, events.RefereeEvent | events.UnknownEvent):
            raise LookupError(event.kind)
        case _:
            assert_never(event)


def _plot_label(voice: Voice, state: State, event: events.PlotActionTaken) -> Text:
    """The action's label. In an older game's log, the action may have moved or gone."""
    box, name = voice.box, state.setup.adventure
    adventure = box.adventures[name]
    finale, task = box.finales.get(event.finale or ""), box.tasks.get(event.task or "")
    actions = chain(
        finale.every_action if finale else (task or adventure).actions,
        *(one.actions for one in box.tasks.values() if one.adventure == name),
        *(one.every_action for one in box.finales.values() if one.adventure == name),
    )
    label = next((one.label for one in actions if one.id == event.action), None)
    return label or adventure.former_actions[Id(event.action)]


def _quoted(voice: Voice, kind: str, card: str) -> str:
    """A card's name for a sentence. Polish quotes it, so that it needn't be declined."""
    name = card_name(voice, kind, card)
    return voice.pgettext("a card's name in a sentence", "{name}", name=name)


def _track(voice: Voice, knight: str, event: events.TrackMoved, adventure: str) -> str:
    track = voice.box.tracks[event.track]
    whose = [knight] if track.held else []
    whose += [space_name(voice, event.space, adventure)] if event.space else []
    name = voice.text(track.name) + (f" ({', '.join(whose)})" if whose else "")
    return voice._("{track}: {change}, now {n}.", track=name, change=signed(event.by), n=event.n)


def _test(voice: Voice, knight: str, skill: Skill, *, passed: bool) -> str:
    if passed:
        return voice._("{knight} passes the {skill} test", knight=knight, skill=term(voice, skill))
    return voice._("{knight} fails the {skill} test", knight=knight, skill=term(voice, skill))
