"""What a knight does, with no subject yet, so that one sentence of the log can hold several."""

from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple, assert_never

from wk.model import effects as fx
from wk.model import events
from wk.model.box import KINDS, Box
from wk.model.events import Event
from wk.model.ids import Id
from wk.model.keywords import Harm
from wk.model.state import PASSAGE, State
from wk.model.terms import Action, Range, Tactic, Text
from wk.model.walk import walk
from wk.text import tracks
from wk.text.forms import (
    QUOTES,
    at_space,
    goods_list,
    in_a_sentence,
    the_gear,
    the_ship,
    to_space,
)
from wk.text.names import amount
from wk.text.settings import skill_names
from wk.text.voice import N_, Voice

# fmt: off
Opening = (
    events.Drove | events.Sailed | events.Chartered | events.Explored | events.Camped
    | events.Visited | events.PlotActionTaken | events.Claimed | events.TacticChosen | events.Pushed
    | events.Drifted | events.Upgraded | events.Arrived | events.Drafted | events.Displaced
    | events.Guided
)
"""What begins a sentence of its own."""
Sequel = (
    events.Gained | events.Paid | events.LostGoods | events.LeftBehind | events.GearGained
    | events.UsedUp | events.Mended | events.SpecialTaken | events.SpecialLost | events.Harmed
    | events.Healed | events.Prevented | events.Damaged | events.Repaired | events.WaterSpent
    | events.ThreatsDrawn | events.TokensGained | events.TokenPlaced | events.Tested
    | events.TestedUnrolled | events.Parleyed | events.Attacked | events.Rammed | events.Struck
    | events.Escaped | events.ActionGained | events.ActionsLost | events.Halted | events.CameRound
    | events.Cured | events.Arranged
)
"""What may carry on the sentence before it."""
# fmt: on
Act = Opening | Sequel

_VISITS = {
    "market": N_("visits the Market"),
    "quack": N_("visits the Quack"),
    "garage": N_("visits the Garage"),
}
_TACTICS = {
    Tactic.ATTACK: N_("attacks"),
    Tactic.AIM: N_("takes aim"),
    Tactic.CLOSE_IN: N_("closes in"),
    Tactic.COVER: N_("takes cover"),
    Tactic.RAM: N_("floors the accelerator"),
    Tactic.RUN: N_("gives up the fight"),
}
_AGAIN = {
    Action.MOVE: N_("may drive again"),
    Action.VOYAGE: N_("may sail again"),
    Action.EXPLORE: N_("may explore again"),
    Action.CAMP: N_("may camp again"),
    Action.CITY: N_("gains another city action"),
    Action.PLOT: N_("gains another action"),
}
_THIRSTY_WORK = {
    "W8": N_("in the dry country"),
    "V10": N_("on the voyage"),
    "D2": N_("on the voyage"),
    "B6": N_("while Lost"),
}
"""Where the water went, by the rule that took it."""
_AS_IT_IS = "{things}"
_GAINS, _LOSES, _TAKES = N_("gains {things}"), N_("loses {things}"), N_("takes {things}")


class Predicate(NamedTuple):
    """A message and what fills its `{things}`. Neighbours with one message share it."""

    message: str
    things: tuple[str, ...] = ()

    def said(self, voice: Voice) -> str:
        return voice._(self.message, things=voice.join(self.things))


def worded(text: str) -> Predicate:
    return Predicate(_AS_IT_IS, (text,))


def with_subject(voice: Voice, subject: str, acts: Iterable[Predicate]) -> str:
    """One subject with all that it does. Neighbours with one verb share it."""
    merged: list[Predicate] = []
    for one in acts:
        if merged and merged[-1].message == one.message != _AS_IT_IS:
            merged[-1] = one._replace(things=merged[-1].things + one.things)
        else:
            merged.append(one)
    if not merged:
        return ""
    *before, last = (one.said(voice) for one in merged)
    if before and any(len(one.things) > 1 for one in merged[-2:]):
        does = voice._("{first}, and {second}", first=", ".join(before), second=last)
    else:
        does = voice.join([*before, last])
    return voice._("{subject} {does}", subject=subject, does=does)


def using(voice: Voice, used: events.AbilityUsed, *, is_named: bool) -> Predicate:
    """Using an ability of gear, an upgrade or the knight, whose sheet may be named already."""
    if used.shelf == "gear":
        return Predicate(N_("uses {things}"), (the_gear(voice, used.card),))
    card = in_a_sentence(voice, used.shelf, used.card)
    if used.shelf == "upgrade":
        return worded(voice._("uses {upgrade}", upgrade=card))
    line = N_("uses a special ability") if is_named else N_("uses the {sheet}'s ability")
    return worded(voice._(line, sheet=card))


def predicate(voice: Voice, state: State, event: Act, opening: Event | None = None) -> Predicate:
    """`opening` is the event that began the sentence, which may be this one's cause."""
    _, count, adventure = voice._, partial(amount, voice), state.setup.landscape
    card, gear = partial(in_a_sentence, voice), partial(the_gear, voice)

    def of(message: str, *things: str) -> Predicate:
        return Predicate(message, things)

    match event:
        case events.Drafted():
            return of(N_("takes the road"))
        case events.Drove(fuel=fuel):
            line = N_("drives {to} on {fuel}") if fuel else N_("drives {to}")
            to = to_space(voice, event.path[-1], adventure)
            return worded(_(line, to=to, fuel=count("fuel", fuel)))
        case events.Halted():
            return worded(_("comes to a halt {at}", at=at_space(voice, event.space, adventure)))
        case events.Displaced():
            return worded(_("ends up {at}", at=at_space(voice, event.space, adventure)))
        case events.Chartered() if event.ship == PASSAGE:
            return of(N_("works a passage on a stranger's boat"))
        case events.Chartered():
            return of(N_("charters {things}"), the_ship(voice, event.ship))
        case events.Sailed():
            return worded(_("sails {to}", to=to_space(voice, event.ends[-1], adventure)))
        case events.Arrived():
            return worded(_("makes it {to}", to=to_space(voice, event.space, adventure)))
        case events.Drifted():
            return of(N_("spends the turn finding the way"))
        case events.Explored():
            return of(N_("explores"))
        case events.Camped():
            return of(N_("makes camp"))
        case events.Visited():
            return of(_VISITS[event.place])
        case events.PlotActionTaken():
            return choosing(voice, plot_label(voice.box, state.setup.adventure, event))
        case events.Claimed():
            choices = voice.box.destination_cards[event.card].choices
            return choosing(voice, {str(one.id): one.label for one in choices}[event.choice])
        case events.Guided():
            return of(N_("follows the directions on the radio"))
        case events.ActionGained() if isinstance(opening, events.Guided):
            return of(N_("has a third action"))
        case events.ActionGained():
            return of(_AGAIN[event.action])
        case events.ActionsLost():
            return of(N_("loses the rest of the turn"))
        case events.Gained():
            return of(_GAINS, *goods_list(voice, event.goods))
        case events.GearGained(broken=True):
            return of(_GAINS, _("{gear} (broken)", gear=gear(event.card)))
        case events.GearGained():
            return of(_GAINS, gear(event.card))
        case events.TokensGained():
            return of(_GAINS, count("aquatic-tokens", event.n))
        case events.Paid(goods=goods):
            line = N_("pays with {things}") if goods.gear else N_("pays {things}")
            return of(line, *goods_list(voice, goods))
        case events.LostGoods():
            return of(_LOSES, *goods_list(voice, event.goods))
        case events.LeftBehind():
            return of(
                N_("leaves {things} behind for lack of room"), *goods_list(voice, event.goods)
            )
        case events.Arranged():
            return of(N_("rearranges gear"))
        case events.UsedUp():
            return of(N_("uses up {things}"), gear(event.card))
        case events.Mended():
            return of(N_("mends {things}"), gear(event.card))
        case events.Upgraded():
            return of(N_("takes the upgrade {things}"), card("upgrade", event.card))
        case events.SpecialTaken():
            return of(N_("gains the special card {things}"), card("special", event.card))
        case events.SpecialLost():
            return of(N_("parts with the special card {things}"), card("special", event.card))
        case events.Harmed(rule="W10"):
            return of(N_("takes {things} from thirst"), count(event.harm, event.n))
        case events.Harmed() if isinstance(opening, events.Drove | events.Sailed):
            return of(N_("takes {things} on the way"), count(event.harm, event.n))
        case events.Harmed():
            return of(_TAKES, count(event.harm, event.n))
        case events.Damaged():
            return of(_TAKES, count("vehicle-damage", event.n))
        case events.Prevented(harm=Harm.LOST):
            return of(N_("avoids becoming Lost"))
        case events.Prevented(harm=Harm.BREAKING):
            return of(N_("saves the gear from breaking"))
        case events.Prevented(harm=harm):
            thing = "vehicle-damage" if harm is Harm.DAMAGE else harm
            return of(N_("is spared {things}"), count(thing, event.n))
        case events.Healed():
            return of(N_("heals {things}"), count(event.harm, event.n))
        case events.Repaired():
            return of(N_("repairs {things}"), count("vehicle-damage", event.n))
        case events.CameRound():
            return of(N_("comes round"))
        case events.Cured():
            return of(N_("is cured of {things}"), card("injury", event.card))
        case events.WaterSpent():
            return _using_water(voice, event)
        case events.ThreatsDrawn():
            return of(N_("draws {things}"), count("threat", event.n))
        case events.TokenPlaced(shelf="knight"):
            return of(N_("becomes Aquatic for this challenge"))
        case events.TokenPlaced(shelf="gear"):
            return of(N_("puts an Aquatic token on {things}"), gear(event.card))
        case events.TokenPlaced():
            return of(N_("puts an Aquatic token on {things}"), card(event.shelf, event.card))
        case events.Pushed():
            return of(N_("pushes the roll"))
        case events.Tested() | events.TestedUnrolled():
            return worded(_testing(voice, event))
        case events.Parleyed():
            return of(N_("talks a way out of the fight"))
        case events.TacticChosen():
            return of(_TACTICS[event.tactic])
        case events.Attacked(n=0) | events.Rammed(n=0):
            return of(N_("fails to wound the enemy"))
        case events.Attacked(phase=Range.RANGED):
            return worded(_("shoots for {wounds}", wounds=count("wounds", event.n)))
        case events.Attacked():
            return worded(_("strikes for {wounds}", wounds=count("wounds", event.n)))
        case events.Rammed():
            return worded(_("rams for {wounds}", wounds=count("wounds", event.n)))
        case events.Struck():
            return worded(_("deals the enemy {wounds}", wounds=count("wounds", event.n)))
        case events.Escaped():
            return of(N_("gets away"))
        case _:
            assert_never(event)


def choosing(voice: Voice, label: Text) -> Predicate:
    return worded(voice._("chooses {option}", option=quotation(voice, label)))


def quotation(voice: Voice, label: Text) -> str:
    return voice._("“{name}”", name=voice.text(label).strip(QUOTES).removesuffix("."))


def counting(voice: Voice, state: State, event: events.TrackMoved, *, willing: bool) -> Predicate:
    """A change to a track of things, which its holder may have been `willing` to give up."""
    track = voice.box.tracks[event.track]
    things = tracks.counted(voice, track, abs(event.by))
    if event.space:
        things += f" {at_space(voice, event.space, state.setup.landscape)}"
    if tracks.is_numbered(voice, track):
        things = with_total(voice, things, event)
    losing = N_("gives up {things}") if willing else _LOSES
    return Predicate(_GAINS if event.by > 0 else losing, (things,))


def with_total(voice: Voice, told: str, event: events.TrackMoved) -> str:
    return told if event.n == event.by else voice._("{change} (now {n})", change=told, n=event.n)


def _using_water(voice: Voice, event: events.WaterSpent) -> Predicate:
    water = amount(voice, "water", event.n + event.missing)
    if where := _THIRSTY_WORK.get(event.rule):
        water += f" {voice._(where)}"
    if event.missing:
        return worded(voice._("needs {water}, but is {n} short", water=water, n=event.missing))
    return worded(voice._("uses {water}", water=water))


def _testing(voice: Voice, event: events.Tested | events.TestedUnrolled) -> str:
    (skill,) = skill_names(voice, [event.skill])
    if isinstance(event, events.TestedUnrolled):
        passing, failing = (
            N_("passes the {skill} test with no roll"),
            N_("fails the {skill} test with no roll"),
        )
        return voice._(passing if event.passed else failing, skill=skill)
    if event.n >= event.needed:
        return voice._("passes the {skill} test", skill=skill)
    return voice.ngettext(
        "fails the {skill} test by {n} success",
        "fails the {skill} test by {n} successes",
        event.needed - event.n,
        skill=skill,
    )


def plot_label(box: Box, name: str, event: events.PlotActionTaken) -> Text:
    """The action's label. In an older game's log, the action may have moved or gone."""
    adventure = box.adventures[name]
    finale, task = box.finales.get(event.finale or ""), box.tasks.get(event.task or "")
    actions = chain(
        finale.every_action if finale else (task or adventure).actions,
        *(one.actions for one in box.tasks.values() if one.adventure == name),
        *(one.every_action for one in box.finales.values() if one.adventure == name),
    )
    label = next((one.label for one in actions if one.id == event.action), None)
    return label or adventure.former_actions[Id(event.action)]


@lru_cache(maxsize=64)
def names_within(box: Box, record: str) -> dict[str, Text]:
    """The labels of a record's choices by id, and the names of its enemies by their English."""
    parts = [*walk([box.shelf(kind).get(record) for kind in KINDS], object)]
    labels = {str(one.id): one.label for one in parts if isinstance(one, fx.Choice)}
    return labels | {one.name.en: one.name for one in parts if isinstance(one, fx.Fight)}
