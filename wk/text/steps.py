"""Simple effects, each as one clause."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple, assert_never

from wk.model import effects as fx
from wk.model import plots
from wk.model.adventures import Track
from wk.model.keywords import Bare, Verb
from wk.model.plots import PlotEffect
from wk.model.terms import Action, Hazard, Pile
from wk.text import tracks
from wk.text.amounts import gear_cards, infinitive, loot_list, supplies_list
from wk.text.forms import the_gear
from wk.text.names import amount, card_name
from wk.text.passages import Form, Passage
from wk.text.plots import plot_clause
from wk.text.settings import quoted
from wk.text.voice import N_, Voice

Compound = (
    fx.SkillTest
    | fx.Choose
    | fx.RollValue
    | fx.Branch
    | fx.ForEach
    | fx.Per
    | fx.Everyone
    | fx.Another
    | fx.Fight
    | fx.Boon
    | fx.Advance
    | fx.Say
    | fx.Tell
)
"""The effects that take more than one clause, or none, as a hidden track and a story do."""


class Wording(NamedTuple):
    """The messages for one kind of simple effect. Each has `{things}` for what it acts on."""

    said: str
    aim: str = ""
    """The same as an infinitive, for an effect that a knight might choose."""
    each: str = ""
    """The same with "each knight" as its subject."""
    form: Form = Form.ORDER
    trails: bool = False
    """Whether it ends in a clause, which would swallow an "and" after it."""

    def of(self, *things: str) -> "Step":
        return Step(self, things)


class Step(NamedTuple):
    """A simple effect, ready to be put as an order, an infinitive or a statement."""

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
_MERGING = (_GAIN, _LOSE, _SUFFER, _HEAL, _DRAW, _DISCARD)

_REPAIR = Wording(N_("repair {things}"), N_("to repair {things}"), N_("repairs {things}"))
_STRIKE = Wording(
    N_("deal {things} to the enemy (ignoring armour)"),
    N_("to deal {things} to the enemy (ignoring armour)"),
)
_EXPLORE = Wording(
    N_("explore here ({things}) without using an action"),
    N_("to explore here ({things}) without using an action"),
)
_SHIFT = Wording(
    N_("move {things} (no terrain cost, symbols or card)"),
    N_("to move {things} (no terrain cost, symbols or card)"),
)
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
    Action.MOVE: N_("another drive"),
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
_MARK = Wording(N_("mark this route with one more {things}"))
_PLACE = Wording(N_("place the {things} marker here"), N_("to place the {things} marker here"))
_REMOVE = Wording(N_("remove the {things} marker"), N_("to remove the {things} marker"))


def step(voice: Voice, effect: fx.Effect) -> Step | None:
    """The effect as one clause, or None if it is `Compound`."""
    name = partial(card_name, voice)
    match effect:
        case fx.Counted(verb=verb, amount=n):
            return _counted(voice, verb, n)
        case Bare():
            return Step(_bare(effect))
        case fx.Gain(gain=loot):
            return _GAIN.of(*loot_list(voice, loot) or [voice._("nothing")])
        case fx.Lose(lose=supplies):
            return _LOSE.of(*supplies_list(voice, supplies) or [voice._("nothing")])
        case fx.DrawGear(draw_gear=n, working=working, aquatic=aquatic):
            return _DRAW.of(gear_cards(voice, n, working=working, aquatic=aquatic))
        case fx.Peek(peek=pile):
            return _PEEK.of(deck_name(voice, pile))
        case fx.Again(again=action):
            return _AGAIN.of(voice._(_ACTIONS[action]))
        case fx.AddHazard(add_hazard=hazard):
            return _MARK.of(symbol_name(voice, hazard))
        case plots.Restore(restore=plots.ANY_STATION):
            return Step(Wording(N_("restore a station"), N_("to restore a station")))
        case fx.End():
            return Step(_stated(N_("the game ends")))
        case fx.TakeGear(take_gear=id):
            return _TAKE.of(voice._("{gear} (if nobody has it)", gear=the_gear(voice, id)))
        case fx.TakeSpecial(take_special=id):
            return _TAKE.of(special_name(voice, id))
        case fx.LoseSpecial(lose_special=id):
            return _DISCARD.of(special_name(voice, id))
        case fx.PlaceMarker(place_marker=id, at=str(figure)):
            line = N_("place the {marker} marker where {figure} stands")
            return _at_figure(voice, line, id, figure)
        case fx.RemoveMarker(remove_marker=id, at=str(figure)):
            line = N_("remove the {marker} marker from where {figure} stands")
            return _at_figure(voice, line, id, figure)
        case fx.PlaceMarker(place_marker=id):
            return _PLACE.of(name("marker", id))
        case fx.RemoveMarker(remove_marker=id):
            return _REMOVE.of(name("marker", id))
        case fx.Remember(remember=id):
            return Wording(N_("remember that {things}"), trails=True).of(name("deed", id))
        case fx.Forget(forget=id):
            return _stated(N_("it is no longer true that {things}")).of(name("deed", id))
        case fx.Advance(advance=id, by=by) if not voice.box.tracks[id].hidden:
            return _advance(voice, voice.box.tracks[id], by)
    if isinstance(effect, PlotEffect):
        return _stated("{things}").of(plot_clause(voice, effect))
    if isinstance(effect, Compound):
        return None
    assert_never(effect)


def _at_figure(voice: Voice, line: str, marker: str, figure: str) -> Step:
    marker, figure = card_name(voice, "marker", marker), quoted(voice, "figure", figure)
    return Wording("{things}").of(voice._(line, marker=marker, figure=figure))


def deck_name(voice: Voice, pile: Pile) -> str:
    """To follow "the top card of"."""
    return voice._(_DECKS[pile])


def symbol_name(voice: Voice, hazard: Hazard) -> str:
    return voice._(_SYMBOLS[hazard])


def special_name(voice: Voice, id: str) -> str:
    return voice._("the special card {name}", name=quoted(voice, "special", id))


def _advance(voice: Voice, track: Track, by: int) -> Step | None:
    if tracks.is_counted(track):
        return (_GAIN if by >= 0 else _LOSE).of(tracks.counted(voice, track, abs(by)))
    clause = tracks.change(voice, track, by)
    return _stated("{things}").of(clause) if clause else None


def _counted(voice: Voice, verb: Verb, n: int) -> Step:
    count = partial(amount, voice, n=n)
    match verb:
        case Verb.WOUNDS | Verb.CONTAMINATION | Verb.RADIATION:
            return _SUFFER.of(count(verb))
        case Verb.HEAL:
            return _HEAL.of(count("wounds"))
        case Verb.CLEANSE:
            return _HEAL.of(count("radiation"))
        case Verb.INJURY | Verb.THREAT:
            return _DRAW.of(count(verb))
        case Verb.CURE:
            injuries = count("injury")
            return _DISCARD.of(voice._("{injuries} other than Dehydration", injuries=injuries))
        case Verb.LOSE_GEAR:
            return _DISCARD.of(count("gear"))
        case Verb.AQUATIC_TOKENS:
            return _GAIN.of(count(verb))
        case Verb.REHYDRATE:
            said = N_("ease Dehydration by {things}"), N_("to ease Dehydration by {things}")
            return Wording(*said).of(voice.ngettext("{n} step", "{n} steps", n))
        case Verb.DAMAGE:
            return _stated(N_("your vehicle takes {things}")).of(count(verb))
        case Verb.REPAIR:
            return _REPAIR.of(count("vehicle-damage"))
        case Verb.BREAK_GEAR:
            return Wording(N_("break {things}")).of(gear_cards(voice, n, working=True))
        case Verb.MEND_GEAR:
            return Wording(N_("mend {things}"), N_("to mend {things}")).of(gear_cards(voice, n))
        case Verb.BREACH:
            return _stated(N_("your ship takes {things}")).of(count(verb))
        case Verb.BREACH_QUAY:
            return _stated(N_("each ship on the quay takes {things}")).of(count("breach"))
        case Verb.PATCH:
            return Wording(N_("patch {things}"), N_("to patch {things}")).of(count("breach"))
        case Verb.HINDRANCE:
            return Wording(N_("add {things}"), N_("to add {things}")).of(count(verb))
        case Verb.EASE:
            return Wording(N_("remove {things}"), N_("to remove {things}")).of(count("hindrance"))
        case Verb.SEA_DICE:
            # A whole phrase, as Polish rolls "with" dice.
            order = voice.ngettext("roll {n} sea die", "roll {n} sea dice", n)
            return Wording("{things}").of(order)
        case Verb.STRIKE:
            return _STRIKE.of(count("wounds"))
        case Verb.BARTER:
            said = N_("barter ({things} on offer)"), N_("to barter ({things} on offer)")
            return Wording(*said).of(count("gear"))
        case Verb.EXPLORE:
            return _EXPLORE.of(up_to(voice, n, voice.ngettext("{n} card", "{n} cards", n)))
        case Verb.SHIFT:
            return _SHIFT.of(up_to(voice, n, count("hex")))
        case Verb.STRAY:
            return Wording(N_("stray {things} at random")).of(count("hex"))
        case Verb.GAIN_TIME:
            said = N_("add {things} to the time left"), N_("to add {things} to the time left")
            return Wording(*said).of(count("round"))
        case Verb.LOSE_TIME:
            return Wording(N_("take {things} off the time left")).of(count("round"))
        case Verb.RUMOUR:
            return Wording(N_("hear {things}"), N_("to hear {things}")).of(count("rumour"))
        case Verb.PARRY:
            return Wording(N_("head off {things}"), N_("to head off {things}")).of(count("blow"))
    assert_never(verb)


def _bare(effect: Bare) -> Wording:
    match effect:
        case Bare.LOST:
            return Wording(N_("become Lost"))
        case Bare.TURN_BACK:
            return Wording(
                N_("turn back to the port you sailed from"),
                N_("to turn back to the port you sailed from"),
            )
        case Bare.WRECK:
            return _stated(N_("your vehicle is wrecked"))
        case Bare.KNOCK_OUT:
            return Wording(N_("fall unconscious"))
        case Bare.DEHYDRATE:
            return Wording(N_("suffer severe Dehydration"))
        case Bare.UPGRADE:
            return Wording(N_("take an upgrade"), N_("to take an upgrade"))
        case Bare.ESCAPE:
            return Wording(N_("escape the fight"), N_("to escape the fight"))
        case Bare.END_TURN:
            return Wording(N_("end your turn"))
        case Bare.NEW_SHIP:
            return _stated(
                N_("a new ship comes to the quay if fewer than four are afloat"),
                N_("to bring a new ship to the quay if fewer than four are afloat"),
            )
        case Bare.CLEAR_HAZARDS:
            return Wording(
                N_("remove this route's hazard markers"),
                N_("to remove this route's hazard markers"),
            )
        case Bare.DRAW_CARD:
            return Wording(N_("resolve another card"), N_("to resolve another card"))
        case Bare.WITHDRAW:
            return Wording(N_("leave the finale"), N_("to leave the finale"))
        case Bare.DISABLE_TARGET:
            return _stated(N_("this station is put out of action"))
    assert_never(effect)


def up_to(voice: Voice, n: int, things: str) -> str:
    return voice._("up to {things}", things=things) if n > 1 else things


def merged(steps: Iterable[Step]) -> list[Step]:
    """Join neighbours that have the same verb: "suffer 1 wound and 1 radiation"."""
    found: list[Step] = []
    for one in steps:
        if found and found[-1].wording == one.wording and one.wording in _MERGING:
            found[-1] = Step(one.wording, found[-1].things + one.things)
        elif found and found[-1].wording is one.wording is _PEEK and found[-1] != one:
            found[-1] = Step(_PEEK_AT_TWO, found[-1].things + one.things)
        else:
            found.append(one)
    return found


def shown(effects: fx.Effects) -> fx.Effects:
    """The effects without their story, which rules text leaves out."""
    return tuple(effect for effect in effects if not isinstance(effect, fx.Say | fx.Tell))


def as_steps(voice: Voice, effects: fx.Effects) -> list[Step] | None:
    """The effects as clauses, or None if any takes more than a clause."""
    steps = [step(voice, effect) for effect in shown(effects)]
    return merged(filter(None, steps)) if all(steps) else None


def runs(voice: Voice, effects: fx.Effects) -> Iterator[fx.Effects]:
    """Group neighbouring simple effects together, and yield every other effect by itself."""
    run: fx.Effects = ()
    for effect in effects:
        if step(voice, effect):
            run += (effect,)
        else:
            yield from [(*run, effect)] if _adds_to(run, effect) else filter(None, (run, (effect,)))
            run = ()
    if run:
        yield run


def _adds_to(run: fx.Effects, effect: fx.Effect) -> bool:
    """Whether the effect adds to the run's last, as in "1 breach, plus 1 for each hindrance"."""
    match run, effect:
        case (*_, fx.Counted(verb=verb)), fx.ForEach(do=(fx.Counted(verb=again),)):
            return verb is again
    return False
