"""Simple effects, each as one clause."""

from collections.abc import Iterable
from typing import NamedTuple

from wk.model import effects as fx
from wk.model.keywords import Bare, Verb
from wk.model.plots import PlotEffect
from wk.model.terms import Action, Hazard, Pile
from wk.text.amounts import gear_cards, infinitive, loot_list, supplies_list
from wk.text.conditions import gear_name
from wk.text.names import amount, card_name
from wk.text.passages import Form, Passage
from wk.text.plots import plot_clause
from wk.text.settings import quoted
from wk.text.voice import N_, Voice


class Wording(NamedTuple):
    said: str
    aim: str = ""
    """Its infinitive, for an effect that a knight might choose."""
    each: str = ""
    """The same, said of every knight."""
    form: Form = Form.ORDER
    trails: bool = False
    """It ends in a clause, which would swallow an "and" after it."""


class Step(NamedTuple):
    wording: Wording
    things: tuple[str, ...] = ()

    def passage(self, voice: Voice) -> Passage:
        text = voice._(self.wording.said, things=self._listed(voice))
        return Passage(text, self.wording.form, listed=self.wording.trails or len(self.things) > 1)

    def aim(self, voice: Voice) -> Passage | None:
        if not self.wording.aim:
            return None
        text = infinitive(voice, self.wording.aim, things=self._listed(voice))
        return Passage(text, Form.ORDER, listed=len(self.things) > 1)

    def _listed(self, voice: Voice) -> str:
        if self.wording is _PEEK_AT_TWO:
            # The decks' names have an "and" of their own.
            return voice._("{one} and of {other}", one=self.things[0], other=self.things[1])
        return voice.join(self.things)

    @property
    def is_drawback(self) -> bool:
        return self.wording in (_LOSE, _SUFFER)

    def for_each_knight(self, voice: Voice) -> str:
        return voice._(self.wording.each, things=self._listed(voice))


def _stated(said: str, aim: str = "", each: str = "") -> Wording:
    return Wording(said, aim, each, Form.STATEMENT)


_GAIN = Wording(N_("gain {things}"), N_("to gain {things}"), N_("gains {things}"))
_LOSE = Wording(N_("lose {things}"), N_("to lose {things}"), N_("loses {things}"))
_SUFFER = Wording(N_("suffer {things}"), N_("to suffer {things}"), N_("suffers {things}"))
_HEAL = Wording(N_("heal {things}"), N_("to heal {things}"), N_("heals {things}"))
_DRAW = Wording(N_("draw {things}"), N_("to draw {things}"), N_("draws {things}"))
_DISCARD = Wording(N_("discard {things}"), N_("to discard {things}"), N_("discards {things}"))
_TAKE = Wording(N_("take {things}"), N_("to take {things}"))
_RAISE = Wording(N_("raise {things}"), N_("to raise {things}"))
_LOWER = Wording(N_("lower {things}"), N_("to lower {things}"))
_MERGING = (_GAIN, _LOSE, _SUFFER, _HEAL, _DRAW, _DISCARD, _RAISE, _LOWER)

_VERBS = {
    Verb.WOUNDS: _SUFFER,
    Verb.CONTAMINATION: _SUFFER,
    Verb.RADIATION: _SUFFER,
    Verb.HEAL: _HEAL,
    Verb.CLEANSE: _HEAL,
    Verb.INJURY: _DRAW,
    Verb.THREAT: _DRAW,
    Verb.CURE: _DISCARD,
    Verb.LOSE_GEAR: _DISCARD,
    Verb.AQUATIC_TOKENS: _GAIN,
    Verb.REHYDRATE: Wording(
        N_("ease Dehydration by {things}"), N_("to ease Dehydration by {things}")
    ),
    Verb.DAMAGE: _stated(N_("your vehicle takes {things}")),
    Verb.REPAIR: Wording(N_("repair {things}"), N_("to repair {things}"), N_("repairs {things}")),
    Verb.BREAK_GEAR: Wording(N_("break {things}")),
    Verb.MEND_GEAR: Wording(N_("mend {things}"), N_("to mend {things}")),
    Verb.BREACH: _stated(N_("your ship takes {things}")),
    Verb.BREACH_QUAY: _stated(N_("each ship on the quay takes {things}")),
    Verb.PATCH: Wording(N_("patch {things}"), N_("to patch {things}")),
    Verb.HINDRANCE: Wording(N_("add {things}")),
    Verb.EASE: Wording(N_("remove {things}"), N_("to remove {things}")),
    Verb.SEA_DICE: Wording("{things}"),
    Verb.STRIKE: Wording(
        N_("deal {things} to the enemy (ignoring armour)"),
        N_("to deal {things} to the enemy (ignoring armour)"),
    ),
    Verb.BARTER: Wording(N_("barter ({things} on offer)"), N_("to barter ({things} on offer)")),
    Verb.EXPLORE: Wording(
        N_("explore here ({things}) without using an action"),
        N_("to explore here ({things}) without using an action"),
    ),
    Verb.SHIFT: Wording(
        N_("move {things} (no terrain cost, symbols or card)"),
        N_("to move {things} (no terrain cost, symbols or card)"),
    ),
    Verb.STRAY: Wording(N_("stray {things} at random")),
    Verb.GAIN_TIME: Wording(
        N_("add {things} to the time left"), N_("to add {things} to the time left")
    ),
    Verb.LOSE_TIME: Wording(N_("take {things} off the time left")),
}
_THINGS = {
    Verb.HEAL: "wounds",
    Verb.STRIKE: "wounds",
    Verb.CLEANSE: "radiation",
    Verb.LOSE_GEAR: "gear",
    Verb.BREACH_QUAY: "breach",
    Verb.PATCH: "breach",
    Verb.EASE: "hindrance",
    Verb.BARTER: "gear",
}
_BARE = {
    Bare.LOST: Wording(N_("become Lost")),
    Bare.TURN_BACK: Wording(
        N_("turn back to the port you sailed from"), N_("to turn back to the port you sailed from")
    ),
    Bare.WRECK: _stated(N_("your vehicle is wrecked")),
    Bare.KNOCK_OUT: Wording(N_("fall unconscious")),
    Bare.DEHYDRATE: Wording(N_("suffer severe Dehydration")),
    Bare.UPGRADE: Wording(N_("take an upgrade"), N_("to take an upgrade")),
    Bare.ESCAPE: Wording(N_("escape the fight"), N_("to escape the fight")),
    Bare.END_TURN: Wording(N_("end your turn")),
    Bare.NEW_SHIP: _stated(
        N_("a new ship comes to the quay if fewer than four are afloat"),
        N_("to bring a new ship to the quay if fewer than four are afloat"),
    ),
    Bare.CLEAR_HAZARDS: Wording(
        N_("remove this route's hazard markers"), N_("to remove this route's hazard markers")
    ),
    Bare.DRAW_CARD: Wording(N_("resolve another card"), N_("to resolve another card")),
}
_DECKS = {
    Pile.SEA: N_("the sea deck"),
    Pile.LOWLANDS: N_("the highway and desert deck"),
    Pile.HIGHLANDS: N_("the mountains and scrub deck"),
    Pile.EXPLORATION: N_("the exploration deck"),
}
_SYMBOLS = {
    Hazard.RADIATION: N_("radiation symbol"),
    Hazard.CONTAMINATION: N_("contamination symbol"),
    Hazard.THREAT: N_("threat symbol"),
    Hazard.SEA_DIE: N_("sea die symbol"),
    Hazard.WATER: N_("water symbol"),
    Hazard.HINDRANCE: N_("hindrance symbol"),
}
_ACTIONS = {
    Action.MOVE: N_("another move"),
    Action.VOYAGE: N_("another voyage"),
    Action.EXPLORE: N_("another exploration"),
    Action.CAMP: N_("another camp"),
    Action.CITY: N_("another city action"),
    Action.PLOT: N_("another plot action"),
}
_PEEK = Wording(
    N_("look at the top card of {things} (you may put it at the bottom)"),
    N_("to look at the top card of {things} (you may put it at the bottom)"),
)
_PEEK_AT_TWO = Wording(
    N_("look at the top cards of {things} (you may put each at the bottom)"),
    N_("to look at the top cards of {things} (you may put each at the bottom)"),
)
_AGAIN = Wording(
    N_("gain an extra action (it may be {things})"),
    N_("to gain an extra action (it may be {things})"),
)
_PLACE = Wording(N_("place the {things} marker here"), N_("to place the {things} marker here"))
_REMOVE = Wording(N_("remove the {things} marker"), N_("to remove the {things} marker"))


def step(voice: Voice, effect: fx.Effect) -> Step | None:
    """None for an effect that takes more than a clause."""
    match effect:
        case fx.Counted(verb=verb, amount=n):
            return Step(_VERBS[verb], (_counted(voice, verb, n),))
        case Bare():
            return Step(_BARE[effect])
        case fx.Gain(gain=loot):
            return Step(_GAIN, tuple(loot_list(voice, loot)) or (voice._("nothing"),))
        case fx.Lose(lose=supplies):
            return Step(_LOSE, tuple(supplies_list(voice, supplies)) or (voice._("nothing"),))
        case fx.DrawGear(draw_gear=n, working=working, aquatic=aquatic):
            return Step(_DRAW, (gear_cards(voice, n, working=working, aquatic=aquatic),))
        case fx.Peek(peek=pile):
            return Step(_PEEK, (voice._(_DECKS[pile]),))
        case fx.Again(again=action):
            return Step(_AGAIN, (voice._(_ACTIONS[action]),))
        case fx.AddHazard(add_hazard=hazard):
            wording = Wording(N_("mark this route with one more {things}"))
            return Step(wording, (voice._(_SYMBOLS[hazard]),))
        case fx.End():
            return Step(_stated(N_("the game ends")))
    return _named_step(voice, effect)


def _named_step(voice: Voice, effect: fx.Effect) -> Step | None:
    """Effects that name another record."""
    match effect:
        case fx.TakeGear(take_gear=id):
            free = voice._("{gear} (if nobody has it)", gear=gear_name(voice, id))
            return Step(_TAKE, (free,))
        case fx.TakeSpecial(take_special=id):
            return Step(_TAKE, (special_name(voice, id),))
        case fx.LoseSpecial(lose_special=id):
            return Step(_DISCARD, (special_name(voice, id),))
        case fx.PlaceMarker(place_marker=id, at=str(figure)):
            return _at_figure(
                voice, N_("place the {marker} marker where {figure} stands"), id, figure
            )
        case fx.RemoveMarker(remove_marker=id, at=str(figure)):
            return _at_figure(
                voice, N_("remove the {marker} marker from where {figure} stands"), id, figure
            )
        case fx.PlaceMarker(place_marker=id):
            return Step(_PLACE, (card_name(voice, "marker", id),))
        case fx.RemoveMarker(remove_marker=id):
            return Step(_REMOVE, (card_name(voice, "marker", id),))
        case fx.Remember(remember=id):
            return Step(
                Wording(N_("remember that {things}"), trails=True),
                (card_name(voice, "deed", id),),
            )
        case fx.Forget(forget=id):
            return Step(
                _stated(N_("it is no longer true that {things}")), (card_name(voice, "deed", id),)
            )
        case fx.Advance(advance=id, by=by) if not voice.box.tracks[id].hidden:
            return _advance(voice, id, by)
    if isinstance(effect, PlotEffect):
        return Step(_stated("{things}"), (plot_clause(voice, effect),))
    return None


def _at_figure(voice: Voice, line: str, marker: str, figure: str) -> Step:
    names = {
        "marker": card_name(voice, "marker", marker),
        "figure": quoted(voice, "figure", figure),
    }
    return Step(Wording("{things}"), (voice._(line, **names),))


def special_name(voice: Voice, id: str) -> str:
    return voice._("the special card {name}", name=quoted(voice, "special", id))


def _advance(voice: Voice, id: str, by: int) -> Step:
    track = quoted(voice, "track", id)
    if voice.box.tracks[id].held:
        return Step(_GAIN if by >= 0 else _LOSE, (f"{abs(by)} × {track}",))
    change = (voice._("{track} by {n}", track=track, n=abs(by)),)
    return Step(_RAISE if by >= 0 else _LOWER, change)


def _counted(voice: Voice, verb: Verb, n: int) -> str:
    match verb:
        case Verb.CURE:
            injuries = amount(voice, "injury", n)
            return voice._("{injuries} other than Dehydration", injuries=injuries)
        case Verb.REHYDRATE:
            return voice.ngettext("{n} step", "{n} steps", n)
        case Verb.REPAIR:
            return voice.ngettext("{n} vehicle damage", "{n} vehicle damage", n)
        case Verb.BREAK_GEAR:
            return gear_cards(voice, n, working=True)
        case Verb.MEND_GEAR:
            return gear_cards(voice, n)
        case Verb.SEA_DICE:
            # A whole phrase, as Polish rolls "with" dice.
            return voice.ngettext("roll {n} sea die", "roll {n} sea dice", n)
        case Verb.EXPLORE:
            return up_to(voice, n, voice.ngettext("{n} card", "{n} cards", n))
        case Verb.SHIFT:
            return up_to(voice, n, voice.ngettext("{n} hex", "{n} hexes", n))
        case Verb.STRAY:
            return voice.ngettext("{n} hex", "{n} hexes", n)
        case Verb.GAIN_TIME | Verb.LOSE_TIME:
            return voice.ngettext("{n} round", "{n} rounds", n)
    return amount(voice, _THINGS.get(verb, verb.value), n)


def up_to(voice: Voice, n: int, things: str) -> str:
    return voice._("up to {things}", things=things) if n > 1 else things


def merged(steps: Iterable[Step]) -> list[Step]:
    """Neighbours with one verb become one clause: "suffer 1 wound and 1 radiation"."""
    found: list[Step] = []
    for one in steps:
        if found and found[-1].wording == one.wording and one.wording in _MERGING:
            found[-1] = Step(one.wording, found[-1].things + one.things)
        elif found and found[-1].wording is one.wording is _PEEK and found[-1] != one:
            found[-1] = Step(_PEEK_AT_TWO, found[-1].things + one.things)
        else:
            found.append(one)
    return found
