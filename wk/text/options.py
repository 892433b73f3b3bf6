"""What each option is called, and what it will cost or do."""

from dataclasses import asdict, replace
from typing import NamedTuple, assert_never

from wk.game import Game
from wk.model import decisions
from wk.model import options as opt
from wk.model.amounts import Loot
from wk.model.board import Path, Route
from wk.model.conditions import When
from wk.model.decisions import Decision
from wk.model.effects import TakeSpecial, Tell
from wk.model.haul import Haul
from wk.model.openings import reward_of
from wk.model.options import Option, Plain
from wk.model.scene import CardRef
from wk.model.state import Goods, Item
from wk.model.terms import Action, Hazard, Pile, Resource
from wk.rules.challenge import dice
from wk.rules.core import deeds
from wk.rules.knight import payment, repairs
from wk.text.amounts import loot_list, loot_text, tally
from wk.text.effects import ability_text, effects_text, share_text
from wk.text.forms import goods_text, the_gear, to_space
from wk.text.names import amount, card_name, knight_name, route_name, space_name, term
from wk.text.previews import action_preview, choice_preview
from wk.text.tactics import tactic_label
from wk.text.voice import N_, Voice

ACTIONS = {
    Plain.MOVE: "",
    Plain.VOYAGE: "",
    Plain.CAMP: N_("Heal, repair, use Meds"),
    Plain.CITY: N_("Market, Quack, Garage"),
    Plain.EXPLORE: N_("Search this place for finds"),
}
"""The detail under each action's name."""

PLAIN = {
    Plain.CONTINUE: (N_("Continue"), ""),
    Plain.DONE: (N_("Done"), ""),
    Plain.END_TURN: (N_("End turn"), ""),
    Plain.ARRANGE: (N_("Arrange gear"), ""),
    Plain.CACHE: (N_("Leave a cache"), N_("Goods for a partner who comes this way")),
    Plain.ROLL: (N_("Roll the dice"), ""),
    Plain.ACCEPT: (N_("Keep the result"), ""),
    Plain.PUSH: (N_("Push"), N_("Suffer 1 wound to roll up to two dice again")),
    Plain.DECLINE: (N_("Not now"), ""),
    Plain.STAY: (N_("Stay here"), ""),
    Plain.FIGHT: (N_("Fight"), ""),
    Plain.DRINK: (N_("Drink 1 water"), N_("Eases severe Dehydration, or ends the mild kind")),
    Plain.REPAIR: (N_("Repair 1 damage"), ""),
    Plain.NEXT: (N_("Give it up and look further"), ""),
    Plain.LEAVE_ON_TOP: (N_("Leave it on top"), ""),
    Plain.BURY: (N_("Put it at the bottom"), ""),
    Plain.PROPOSE: (N_("Make the offer"), ""),
    Plain.CANCEL: (N_("Call it off"), ""),
    Plain.AGREE: (N_("Agree"), ""),
    Plain.REFUSE: (N_("Refuse"), ""),
    Plain.TOKEN_ON_KNIGHT: (N_("On your knight"), N_("You can strike unarmed and use upgrades")),
    Plain.MARKET: (N_("Market"), N_("Barter for water, Fuel, Ammo, Meds and gear")),
    Plain.QUACK: (N_("Quack"), N_("1 water and one treatment free; more at a price")),
    Plain.GARAGE: (N_("Garage"), N_("2 Repair points free; more at a price")),
}
"""A title, and the detail under it."""

WITHOUT_WATER = {
    Plain.MARKET: N_("Barter for Fuel, Ammo, Meds and gear"),
    Plain.QUACK: N_("One treatment free; more at a price"),
}


class Label(NamedTuple):
    title: str
    detail: str = ""
    card: CardRef | None = None
    """The card that the option concerns."""
    because: str = ""
    """The earlier deed that has opened it."""


def label(voice: Voice, game: Game, decision: Decision, option: Option) -> Label:
    _ = voice._
    match option:
        case Plain():
            return _plain(voice, game, decision, option)
        case opt.RefereeEntry():
            raise LookupError(f"the referee's screen has its own words for '{option.id}'")
        case opt.PickCard(card=card):
            return _card(voice, card)
        case opt.TakeShip(target=ship) | opt.Patch(target=ship):
            return _card(voice, CardRef("ship", ship))
        case opt.BuyGear(target=gear) if isinstance(decision, decisions.AtTheGarage):
            title = _("Buy and fit {thing}", thing=the_gear(voice, gear))
            return Label(title, _price(voice, option.price), CardRef("gear", gear))
        case opt.BuyGear(target=gear):
            return _card(voice, CardRef("gear", gear))
        case opt.TokenOnUpgrade(upgrade=upgrade):
            return _card(voice, CardRef("upgrade", upgrade))
        case opt.Equip(item=item):
            return _goods(voice, item, N_("Equip {thing}"))
        case opt.Stow(item=item):
            return _goods(voice, item, N_("Stow {thing}"))
        case opt.Leave(item=item):
            return _goods(voice, item, N_("Leave {thing} behind"))
        case opt.Break(item=item):
            return _goods(voice, item, N_("Break {thing}"))
        case opt.TokenOnGear(item=item):
            return _goods(voice, item, N_("On {thing}"))
        case opt.Mend(item=item):
            n = repairs.points_needed(game.table, option)
            points = voice.ngettext("{n} Repair point", "{n} Repair points", n)
            detail = "" if isinstance(decision, decisions.MendGear) else points
            return _goods(voice, item, N_("Mend {thing}"))._replace(detail=detail)
        case opt.Give(goods=goods) if isinstance(decision, decisions.Payment):
            return _goods(voice, goods, "", _("Value {n}", n=payment.worth(game.table, goods)))
        case opt.Give(goods=goods):
            is_trade = isinstance(decision, decisions.ProposeTrade)
            return _goods(voice, goods, N_("Give {thing}") if is_trade else "")
        case opt.AskFor(goods=goods):
            return _goods(voice, goods, N_("Ask for {thing}"))
        case opt.TakeResource(resource=resource):
            return _goods(voice, resource)
        case opt.TakeLoot() if isinstance(decision, decisions.FreeWater):
            return Label(_("Keep it for later"))
        case opt.TakeLoot(loot=loot):
            detail = _("One swapped for water") if isinstance(option, opt.SwapForWater) else ""
            return Label(
                _("Take {goods}", goods=voice.join(loot_list(voice, loot)) or _("nothing")), detail
            )
        case opt.MoveTo(target=space, ways=ways):
            costs = voice.join_or(path_text(voice, way) for way in ways)
            return Label(space_name(voice, space, game.state.setup.landscape), costs)
        case opt.TakePath(path=path):
            hexes = voice.ngettext("{n} hex", "{n} hexes", len(path.hexes))
            return Label(path_text(voice, path), hexes)
        case opt.SailTo(target=port, route=route):
            title = _("Sail {to}", to=to_space(voice, port, game.state.setup.landscape))
            return Label(title, route_text(voice, route))
        case opt.Unblock(route=route):
            return Label(route_name(voice, route.ends), route_text(voice, route))
        case opt.RerollSeaDie(result=result):
            return Label(_("Roll again: {result}", result=term(voice, result).lower()))
        case opt.Reroll():
            return Label(_("Roll again"))
        case opt.Wield():
            knight = game.state.knights[decision.seat]
            return Label(*tactic_label(voice, game.table, knight, option))
        case opt.Use(source=source, ability=ability):
            is_card = source.id and source.kind != "boon"
            named = _card(voice, CardRef(source.kind, source.id)) if is_card else Label(_("Use it"))
            return named._replace(detail=ability_text(voice, ability))
        case opt.Pick(choice=choice) if reward := reward_of(choice, game.box.specials):
            rest = tuple(one for one in choice.do if not isinstance(one, TakeSpecial | Tell))
            preview = choice_preview(voice, replace(choice, do=rest), hidden=False)
            return Label(voice.text(choice.label), preview, CardRef("special", reward.id))
        case opt.Pick(choice=choice):
            preview = choice_preview(voice, choice, game.display.in_story)
            why = _because(voice, game, decision.seat, choice.when)
            return Label(voice.text(choice.label), preview, because=why)
        case opt.Claim(choice=claimed):
            why = _because(voice, game, decision.seat, claimed.when)
            return Label(voice.text(claimed.label), _("Takes no action."), because=why)
        case opt.CallOn():
            person = game.box.encounters[option.target]
            hint = voice.text(person.flavour) if person.flavour else ""
            why = _because(voice, game, decision.seat, person.when)
            detail = f"{hint} {_('Takes no visit.')}".strip()
            return Label(voice.text(person.name), detail, because=why)
        case opt.TakePlotAction(action=action):
            return Label(voice.text(action.label), action_preview(voice, action))
        case opt.TradeWith(partner=partner):
            other = knight_name(voice, game.state, partner.seat)
            return Label(_("Trade with {knight}", knight=other))
        case opt.Radio(partner=partner):
            other = knight_name(voice, game.state, partner.seat)
            gift = _("Their next turn has a third action, and they may drive twice")
            return Label(_("Radio {knight}", knight=other), gift)
        case opt.Treat(patient=patient):
            title = _("Heal wounds") if isinstance(option, opt.Heal) else _("Heal radiation")
            if isinstance(decision, decisions.AtTheQuack):
                return Label(title, _price(voice, decision.treatment_price))
            name = knight_name(voice, game.state, patient.seat)
            return Label(title, f"{name} · {amount(voice, 'meds', 1)}")
        case opt.Cure(target=injury):
            named = _card(voice, CardRef("injury", injury))
            if not isinstance(decision, decisions.AtTheQuack):
                return named
            price = _price(voice, game.box.numbers.injury_price)
            return Label(_("Cure an Injury: {thing}", thing=named.title), price, named.card)
        case opt.Buy(resource=resource, count=count):
            return Label(tally(voice, resource, count), _price(voice, option.price))
        case opt.SwapForAquatic(target=gear):
            return Label(_("Swap {thing} for an Aquatic card", thing=the_gear(voice, gear)))
        case opt.PickRumour():
            return _rumour(voice, game, decision.seat, option)
        case opt.PickSeat(knight=knight):
            assert isinstance(decision, decisions.ChooseSeat)
            name = knight_name(voice, game.state, knight.seat)
            return Label(name, share_text(voice, name, decision.effects))
        case opt.Guard() | opt.RestoreStation() | opt.ParryBlow():
            return _at_a_station(voice, game, option)
        case _:
            assert_never(option)


def _because(voice: Voice, game: Game, seat: int, when: When | None) -> str:
    done = deeds.behind(game.table, game.state.knights[seat], when)
    names = voice.join(card_name(voice, "deed", deed) for deed in done)
    return names and voice._("Because {deeds}.", deeds=names)


def _rumour(voice: Voice, game: Game, seat: int, option: opt.PickRumour) -> Label:
    rumour = game.box.encounters[option.target]
    place = space_name(voice, option.space, game.state.setup.landscape)
    title = f"{voice.text(rumour.name)} ({place})"
    if option.listener != seat:
        other = knight_name(voice, game.state, option.listener)
        title = voice._("Pass on to {knight}: {rumour}", knight=other, rumour=title)
    return Label(title, voice.text(rumour.rumour or rumour.name))


def _at_a_station(voice: Voice, game: Game, option: opt.AtStation) -> Label:
    _, state, finale = voice._, game.state, game.table.finale
    assert finale
    station = voice.text(finale.station(option.target).name)
    if isinstance(option, opt.RestoreStation):
        return Label(_("Get it working: {station}", station=station))
    blow = finale.blow(state.blows[option.target])
    if isinstance(option, opt.ParryBlow):
        return Label(f"{voice.text(blow.name)} ({station})", effects_text(voice, blow.do))
    detail = f"{_('Ends your turn.')} {effects_text(voice, blow.guarded)}"
    return Label(_("Stand guard: {station}", station=station), detail.strip())


def _card(voice: Voice, card: CardRef) -> Label:
    return Label(card_name(voice, *card), card=card)


def _goods(voice: Voice, goods: Goods, line: str = "", *details: str) -> Label:
    """The thing's name, set in `line` if there is one."""
    if isinstance(goods, Item):
        named = _card(voice, CardRef("gear", goods.card))
        thing = the_gear(voice, goods.card)
        details = (voice._("Broken"), *details) if goods.broken else details
    else:
        named, thing = Label(term(voice, goods)), amount(voice, goods, 1)
    title = voice._(line, thing=thing) if line else named.title
    return Label(title, " · ".join(details), named.card)


def _plain(voice: Voice, game: Game, decision: Decision, option: Plain) -> Label:
    if label := _in_this_decision(voice, game, decision, option):
        return label
    if option in ACTIONS:
        return Label(term(voice, Action(option.id)), ACTIONS[option] and voice._(ACTIONS[option]))
    title, detail = PLAIN[option]
    detail = detail if game.state.setup.water else WITHOUT_WATER.get(option, detail)
    return Label(voice._(title), detail and voice._(detail))


def _in_this_decision(voice: Voice, game: Game, decision: Decision, option: Plain) -> Label | None:
    """The label of a plain option whose meaning comes from its decision."""
    _, state = voice._, game.state
    match option, decision:
        case Plain.DONE, decisions.ChooseVisit():
            return Label(_("Leave the city"))
        case Plain.DONE, decisions.AtTheCamp():
            return Label(_("Break camp"))
        case Plain.DONE, decisions.PlaceToken():
            return Label(_("Place no more"))
        case Plain.DONE, decisions.ArrangeGear(sailing=True):
            return Label(_("Cast off"))
        case Plain.DONE, (
            decisions.Barter() | decisions.AtTheQuack() | decisions.AtTheGarage()
        ) as at:
            return Label(_("Pay and leave") if at.bill else _("Leave"))
        case Plain.HELP, decisions.Help(dice=thrown):
            risk = N_("Add {n} of your own dice. Each that shows no success wounds you.")
            return Label(_("Lend a hand"), _(risk, n=len(thrown)))
        case Plain.JOIN, decisions.Join(roll=roll):
            risk = N_("Attack once, and face half the enemy's dice. A win earns you 1 XP.")
            arms = voice.join(card_name(voice, "gear", item.card) for item in roll.weapons)
            return Label(_("Join in") + (f": {arms}" if arms else ""), _(risk))
        case Plain.DECLINE, decisions.Help() | decisions.Join():
            return Label(_("Stay out of it"))
        case Plain.ACCEPT, decisions.BreakArmour():
            return Label(_("Take the hit"))
        case Plain.DRINK, decisions.FreeWater():
            return Label(_("Drink it now"), _(PLAIN[Plain.DRINK][1]))
        case Plain.EXPLORE, _ if state.setup.water and state.knights[decision.seat].explored_here:
            again = _("Searching here again costs {cost}", cost=amount(voice, "water", 1))
            return Label(term(voice, Action.EXPLORE), again)
        case Plain.SUGGESTED, decisions.Payment(at_once=goods):
            return Label(paying(voice, Haul.of(goods)), _("Suggested"))
        case Plain.SUGGESTED, decisions.DraftVehicle(kit=kit):
            things = [card_name(voice, "vehicle", kit.vehicle)]
            things += [card_name(voice, "gear", card) for card in kit.gear]
            supplies = loot_text(voice, Loot(**asdict(kit.supplies)))
            return Label(_("The usual kit"), f"{', '.join(things)}; {supplies}")
        case Plain.LEAVE_WATER, decisions.Overflow(water=water):
            return Label(_("Pour away {goods}", goods=amount(voice, "water", water)))
        case Plain.GEAR_DECK, decisions.ChooseDeck(named=named) if named:
            return _card(voice, CardRef("gear", named))
        case Plain.GEAR_DECK | Plain.AQUATIC_DECK, _:
            return Label(term(voice, Pile(option.target)))
        case Plain.PARLEY, decisions.Parley(needed=needed):
            return Label(_("Talk"), _("Test Negotiation, difficulty {n}", n=needed))
        case Plain.PUSH, _ if not dice.push_wounds(game.table, state.knights[decision.seat]):
            return Label(_("Push"), _("Roll up to two dice again"))
    return None


def paying(voice: Voice, goods: Haul) -> str:
    """An order to pay with the goods. In Polish, gear is handed over rather than paid."""
    line = N_("Pay with {goods}") if goods.gear else N_("Pay {goods}")
    return voice._(line, goods=goods_text(voice, goods))


def _price(voice: Voice, price: int) -> str:
    return voice._("Price {n}", n=price) if price else voice._("Free")


def route_text(voice: Voice, route: Route) -> str:
    return ", ".join(tally(voice, hazard, n) for hazard in Hazard if (n := route.count(hazard)))


def path_text(voice: Voice, path: Path) -> str:
    costs = {
        Resource.FUEL: path.fuel,
        Resource.WATER: path.water,
        Hazard.RADIATION: path.radiation,
        Hazard.CONTAMINATION: path.contamination,
        Hazard.THREAT: path.threats,
    }
    named = [tally(voice, thing, count) for thing, count in costs.items() if count]
    return ", ".join(named) or voice._("Free")
