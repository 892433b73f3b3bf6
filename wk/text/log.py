"""Events told in plain words."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from wk.model.events import Event
from wk.model.state import CUTTER, State
from wk.model.terms import Action, Hazard, Pile, SeaResult, Skill
from wk.text.names import amount, card_name, space_name, term
from wk.text.rules_text import effects_text
from wk.text.voice import N_, Voice

COUNTED = ("fuel", "ammo", "meds", "water", "xp")
PLACES = {"market": N_("Market"), "quack": N_("Quack"), "garage": N_("Garage")}

# By kind of event: its line, then the kind of its {card} or what its {amount} counts.
LINES: dict[str, tuple[str, str]] = {
    "drafted": (N_("{knight} takes the road."), ""),
    "turn": (N_("{knight}'s turn"), ""),
    "again": (N_("{knight} gains an action: {action}."), ""),
    "actions-lost": (N_("{knight} loses any actions left this turn."), ""),
    "ability": (N_("{knight} uses an ability: {card}."), ""),
    "no-effect": (N_("No effect this time: {card}."), ""),
    "arranged": (N_("{knight} rearranges gear."), ""),
    "camped": (N_("{knight} makes camp."), ""),
    "explored": (N_("{knight} explores."), ""),
    "halted": (N_("{knight} gets no further than {space}."), ""),
    "displaced": (N_("{knight} ends up at {space}."), ""),
    "gained": (N_("{knight} gains {goods}."), ""),
    "paid": (N_("{knight} pays {goods}."), ""),
    "lost-goods": (N_("{knight} loses {goods}."), ""),
    "left-behind": (N_("{knight} has no room, and leaves {goods} behind."), ""),
    "trade-refused": (N_("{knight} turns the trade down."), ""),
    "pool-empty": (N_("All 12 water markers are taken: there is no more to be had."), ""),
    "used-up": (N_("Used up: {card}."), "gear"),
    "broke": (N_("Broken: {card}."), "gear"),
    "mended": (N_("{knight} mends {card}."), "gear"),
    "upgraded": (N_("{knight} takes an upgrade: {card}."), "upgrade"),
    "special-taken": (N_("{knight} takes a special card: {card}."), "special"),
    "special-lost": (N_("{knight} parts with {card}."), "special"),
    "harmed": (N_("{knight} suffers {amount}."), ""),
    "healed": (N_("{knight} heals {amount}."), ""),
    "unconscious": (N_("{knight} falls unconscious."), ""),
    "came-round": (N_("{knight} comes round."), ""),
    "injured": (N_("{knight} suffers an Injury: {card}."), "injury"),
    "cured": (N_("{knight} is rid of an Injury: {card}."), "injury"),
    "eliminated": (N_("{knight} is out of the game."), ""),
    "damaged": (N_("{knight}'s vehicle takes {amount}."), "damage"),
    "repaired": (N_("{knight} repairs {amount}."), "damage"),
    "wrecked": (N_("{knight}'s vehicle is a wreck."), ""),
    "dehydrated": (N_("{knight} is Dehydrated."), ""),
    "eased": (N_("{knight} drinks, and the Dehydration is no longer severe."), ""),
    "quenched": (N_("{knight} drinks, and is no longer Dehydrated."), ""),
    "chartered": (N_("{knight} takes a ship: {ship}."), ""),
    "sailed": (N_("{knight} sets sail: {route}."), ""),
    "turned-back": (N_("{knight} is driven back to {space}."), ""),
    "arrived": (N_("{knight} reaches {space}."), ""),
    "lost": (N_("{knight} is Lost until the next round."), ""),
    "adrift": (N_("{knight} spends the turn finding the way."), ""),
    "breached": (N_("{ship} takes {amount} ({total} of {hull})."), "breach"),
    "patched": (N_("{ship} is patched, and loses {amount}."), "breach"),
    "sunk": (N_("{ship} sinks."), ""),
    "new-ship": (N_("A new ship ties up at the quay: {ship}."), ""),
    "ship-returned": (N_("{ship} returns to the quay."), ""),
    "sea-value": (N_("The sea die shows {n}."), ""),
    "hindrances": (N_("Hindrances on this voyage: {n}."), ""),
    "aquatic-tokens": (N_("{knight} gains {amount}."), "aquatic-tokens"),
    "token-placed": (N_("Aquatic for this challenge: {card}."), ""),
    "threats-drawn": (N_("{knight} draws {amount}."), "threat"),
    "hazard-added": (N_("The route {route} has a new symbol: {hazard}."), ""),
    "hazards-cleared": (N_("The route {route} is clear of its hazard markers."), ""),
    "marker-placed": (N_("{card} is marked on the map: {space}."), "marker"),
    "marker-removed": (N_("{card} is taken off the map: {space}."), "marker"),
    "route-blocked": (N_("{card} blocks the route {route}."), "marker"),
    "route-opened": (N_("The route {route} is open again."), ""),
    "figure-put": (N_("On the map: {card} ({space})."), "figure"),
    "figure-moved": (N_("On the move: {card}, to {space}."), "figure"),
    "figure-removed": (N_("Gone from the map: {card}."), "figure"),
    "task-opened": (N_("A new task: {card}."), "task"),
    "task-done": (N_("{knight} completes a task: {card}."), "task"),
    "task-dropped": (N_("A task lapses: {card}."), "task"),
    "runaway": (N_("A chain of effects ran past {n} steps, and the rest of it lapses."), ""),
    "card": (N_("{knight} draws a card: {card}."), ""),
    "boss-met": (N_("{knight} finds an enemy waiting: {card}."), "wasteland"),
    "encounter": (N_("An encounter: {card}."), "encounter"),
    "nobody-there": (N_("There is nobody to be met here."), ""),
    "glance": (N_("A Glance at {space}: {card}."), "destination-card"),
    "fate-chooses": (N_("With no other knight to choose, chance decides."), ""),
    "pushed": (N_("{knight} pushes."), ""),
    "parleyed": (N_("{knight} talks a way out of the fight."), ""),
    "escaped": (N_("{knight} gets away."), ""),
    "struck": (N_("The enemy takes {amount}."), "wounds"),
    "enemy-attack": (N_("The enemy attacks for {amount}."), "wounds"),
    "armour": (N_("Armour stops {amount}."), "wounds"),
    "defeated": (N_("The enemy is defeated."), ""),
    "survived": (N_("The enemy survives."), ""),
}


def knight_name(voice: Voice, state: State, seat: int) -> str:
    """The player's name as typed, or else the knight's."""
    if state.setup.players[seat].strip():
        return state.setup.players[seat]
    if seat < len(state.knights):
        return card_name(voice, "knight", state.knights[seat].sheet)
    return voice._("Player {n}", n=seat + 1)


def goods_text(voice: Voice, goods: Mapping[str, Any]) -> str:
    counted = [amount(voice, thing, goods[thing]) for thing in COUNTED if goods.get(thing)]
    names = [card_name(voice, "gear", card) for card in goods.get("gear", ())]
    cards = [voice.pgettext("gear in a list of goods", "{name}", name=name) for name in names]
    return voice.join(counted + cards)


def _is_a_change(event: Event) -> bool:
    """A save's journal may hold anything."""
    match event.kind, event.data:
        case "track", {"track": str(), "by": int(), **rest}:
            return isinstance(rest.get("space", ""), str)
    return False


def summed_up(events: Iterable[Event]) -> Iterator[Event]:
    """A run of changes to tracks, as one change to each."""
    for is_track, run in groupby(events, _is_a_change):
        totals: dict[object, Event] = {}
        for event in run if is_track else ():
            key = event.seat, event.data["track"], event.data.get("space")
            by = event.data["by"] + (totals[key].data["by"] if key in totals else 0)
            totals[key] = event._replace(data=event.data | {"by": by})
        yield from (one for one in totals.values() if one.data["by"]) if is_track else run


def describe(voice: Voice, state: State, event: Event) -> str:
    try:
        return _describe(voice, state, event)
    except (LookupError, TypeError, ValueError, AttributeError):
        # An old save's journal may name what this version no longer has.
        return voice._("Something happened that this version can't describe.")


def _describe(voice: Voice, state: State, event: Event) -> str:
    knight = "" if event.seat is None else knight_name(voice, state, event.seat)
    if event.kind not in LINES:
        return _special_line(voice, state, event, knight)
    (line, about), data = LINES[event.kind], event.data
    line = _exception(event) or line
    details: dict[str, Callable[[], str]] = {
        "card": lambda: _quoted(voice, data.get("shelf", about), data["card"]),
        "amount": lambda: amount(voice, data.get("harm", about), data["n"]),
        "goods": lambda: goods_text(voice, data),
        "ship": lambda: card_name(voice, "ship", data["ship"]),
        "space": lambda: space_name(voice, data["space"]),
        "route": lambda: "–".join(space_name(voice, end) for end in data["ends"]),
        "hazard": lambda: term(voice, Hazard(data["hazard"])),
        "action": lambda: term(voice, Action(data["action"])),
    }
    values = {name: tell() for name, tell in details.items() if f"{{{name}}}" in line}
    return voice._(line, **{**data, **values, "knight": knight})


def _exception(event: Event) -> str | None:
    """For the cases of which an event's usual line would be untrue."""
    match event.kind, event.data:
        case "ship-returned", {"ship": ship} if ship == CUTTER:
            return N_("{ship} goes back on top of the ship deck.")
        case "ability", {"shelf": "sea" | "wasteland" | "injury" | "marker"}:
            return N_("{card} takes effect on {knight}.")
    return None


def _special_line(voice: Voice, state: State, event: Event, knight: str) -> str:
    """The events whose wording depends on their data."""
    box, data = voice.box, event.data
    match event.kind:
        case "round":
            return voice._("Round {n}", n=data["n"])
        case "ending":
            return voice._("The end: {name}.", name=card_name(voice, "ending", data["ending"]))
        case "quay":
            ships = voice.join(card_name(voice, "ship", ship) for ship in data["ships"])
            return voice._("At the quay: {ships}.", ships=ships)
        case "drove":
            return _drive(voice, knight, space_name(voice, data["path"][-1]), data["fuel"])
        case "water-spent":
            return _water(voice, knight, data["n"], data["missing"])
        case "severe":
            card = box.dehydration[data["card"]]
            name, text = voice.text(card.name), effects_text(voice, card.severe)
            line = N_("{knight}'s Dehydration turns severe: {card}. {text}")
            return voice._(line, knight=knight, card=name, text=text)
        case "threat":
            token = box.threats[data["card"]]
            text = effects_text(voice, token.red if data["red"] else token.yellow)
            return voice._("Threat: {card}. {text}", card=voice.text(token.name), text=text)
        case "sea-dice":
            results = ", ".join(term(voice, SeaResult(one)).lower() for one in data["results"])
            count = len(data["results"])
            return voice.ngettext(
                "Sea die: {results}.", "Sea dice: {results}.", count, results=results
            )
        case "test" | "unrolled":
            return _test(voice, knight, data)
        case "attack":
            line = N_("{knight} strikes for {amount}.")
            if data["phase"] == "ranged":
                line = N_("{knight} shoots for {amount}.")
            return voice._(line, knight=knight, amount=amount(voice, "wounds", data["n"]))
        case "gear-gained":
            line = (
                N_("{knight} gains {card}, broken.")
                if data["broken"]
                else N_("{knight} gains {card}.")
            )
            return voice._(line, knight=knight, card=_quoted(voice, "gear", data["card"]))
        case "traded":
            other, goods = knight_name(voice, state, data["to"]), goods_text(voice, data)
            return voice._(
                "{knight} gives {other} {goods}.", knight=knight, other=other, goods=goods
            )
        case "visited":
            place = voice._(PLACES[data["place"]])
            return voice._("{knight} visits the {place}.", knight=knight, place=place)
        case "peeked":
            line = N_("{knight} looks at a top card and leaves it ({pile}).")
            if data["buried"]:
                line = N_("{knight} puts a top card at the bottom ({pile}).")
            return voice._(line, knight=knight, pile=term(voice, Pile(data["pile"])))
        case "claimed":
            choices = {one.id: one.label for one in box.destination_cards[data["card"]].choices}
            return f"{knight}: {voice.text(choices[data['choice']])}."
        case "plot":
            plot = box.tasks[data["task"]] if "task" in data else box.adventures[data["adventure"]]
            actions = {one.id: one.label for one in plot.actions}
            return f"{knight}: {voice.text(actions[data['action']])}."
        case "track":
            return _track(voice, knight, data)
        case "time":
            return voice._("Rounds left: {n} ({by}).", n=data["n"], by=_signed(data["by"]))
    raise LookupError(event.kind)


def _quoted(voice: Voice, kind: str, card: str) -> str:
    """English leaves a card's name bare; Polish quotes it, so that it needn't be declined."""
    return voice.pgettext(
        "a card's name in a sentence", "{name}", name=card_name(voice, kind, card)
    )


def _track(voice: Voice, knight: str, data: Mapping[str, Any]) -> str:
    track = voice.box.tracks[data["track"]]
    whose = [knight] if track.held else []
    whose += [space_name(voice, data["space"])] if track.local else []
    name = voice.text(track.name) + (f" ({', '.join(whose)})" if whose else "")
    change = _signed(data["by"])
    return voice._("{track}: {change}, now {n}.", track=name, change=change, n=data["n"])


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def _drive(voice: Voice, knight: str, space: str, fuel: int) -> str:
    if not fuel:
        return voice._("{knight} drives to {space}.", knight=knight, space=space)
    line = N_("{knight} burns {fuel} and drives to {space}.")
    return voice._(line, knight=knight, space=space, fuel=amount(voice, "fuel", fuel))


def _water(voice: Voice, knight: str, paid: int, missing: int) -> str:
    owed = amount(voice, "water", paid + missing)
    if not missing:
        return voice._("{knight} spends {amount}.", knight=knight, amount=owed)
    line = N_("{knight} must spend {amount}, and is {n} short.")
    return voice._(line, knight=knight, amount=owed, n=missing)


def _test(voice: Voice, knight: str, data: Mapping[str, Any]) -> str:
    passed = data["passed"] if "passed" in data else data["n"] >= data["needed"]
    line = (
        N_("{knight} passes the {skill} test") if passed else N_("{knight} fails the {skill} test")
    )
    told = voice._(line, knight=knight, skill=term(voice, Skill(data["skill"])))
    if "n" not in data:
        return voice._("{test}, with no roll.", test=told)
    return voice._("{test} ({n} against {needed}).", test=told, n=data["n"], needed=data["needed"])
