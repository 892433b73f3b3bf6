"""A turn in a finale: each station with its blow and its actions, and what is left unguarded."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from wk.model import decisions, events
from wk.model.effects import Effects
from wk.model.finales import Finale
from wk.model.options import (
    AtStation,
    Barred,
    Guard,
    Option,
    ParryBlow,
    Plain,
    RestoreStation,
    TakePlotAction,
)
from wk.model.scene import CardRef
from wk.model.state import Knight
from wk.text import prompts
from wk.text.effects import effects_text
from wk.text.previews import action_preview
from wk.text.voice import Voice
from wk.web.finale.posts import Post, Threat, counts, pawn
from wk.web.parts import cards
from wk.web.parts.controls import rule
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h, join
from wk.web.table.stage import buttons, choices, odds
from wk.web.table.view import Position, View

AtTheBoard = decisions.NextAction | decisions.ChooseStation


def regions(
    view: View, decision: AtTheBoard, knight: Knight, every: list[Post]
) -> dict[str, Content]:
    """The parts of the stage that a finale fills in its own way."""
    voice, finale = view.voice, view.table.finale
    assert finale
    if isinstance(decision, decisions.ChooseStation):
        question = h("h2", prompts.question(voice, view.game, decision))
        asked = [one for one in every if offered_at(view, one.station.id)]
        return {"choices": (question, [_post(view, one, []) for one in asked])}
    barred = [one for one in decision.barred if one.reason not in choices.SAID_ONCE]
    anywhere = [one for one in decision.options if not _station_of(finale, one)]
    plots = [one for one in anywhere if isinstance(one, TakePlotAction)]
    others = [one for one in anywhere if one not in plots and one is not Plain.END_TURN]
    elsewhere = [
        one for one in decision.barred if one not in barred or not _station_of(finale, one.option)
    ]
    open_to_you = [one for one in every if offered_at(view, one.station.id)]
    return {
        "card": _is_new_to_it(view, knight) and _how_it_works(view, finale),
        "choices": (
            choices.grid(view, plots),
            [_post(view, one, barred) for one in open_to_you],
            choices.grid(view, others),
            [_post(view, one, barred) for one in every if one not in open_to_you],
        ),
        "partners": None,
        "barred": choices.grid(view, [], elsewhere),
        "foot": _foot(view, decision, every),
    }


def _station_of(finale: Finale, option: Option) -> str:
    if isinstance(option, TakePlotAction):
        return finale.station_of(option.action)
    return option.target if isinstance(option, AtStation) else ""


def offered_at(view: View, station: str) -> list[Option]:
    decision, finale = view.game.decision, view.table.finale
    if not (finale and isinstance(decision, AtTheBoard)):
        return []
    return [one for one in decision.options if _station_of(finale, one) == station]


def title(view: View, option: Option) -> str:
    """An option's name, where its station is plain to see."""
    match option:
        case TakePlotAction(action=action):
            return view.voice.text(action.label)
        case Guard():
            return view.voice._("Stand guard")
        case ParryBlow():
            return view.voice._("Head it off")
    return view.voice._("Get it working")


def _is_new_to_it(view: View, knight: Knight) -> bool:
    return not knight.station and knight.seat not in view.game.bots


def _how_it_works(view: View, finale: Finale) -> Html:
    voice = view.voice
    steps = [
        ("goal", voice._("Pick a station's action, and you go there.")),
        ("blow", voice._("The blows on show land as the round ends.")),
    ]
    if any(one.do for one in finale.blows):
        steps.append(("on-guard", voice._("Stand under one then, and you take it instead.")))
    if not all(one.do for one in finale.blows):
        steps.append(("run", voice._("A striped blow hits only who is under it, so keep clear.")))
    more = h("button.keyword", voice._("Rule {id}", id="L46"), type="button", **rule("L46"))
    return h(
        "div.told.primer",
        h("ul", [h("li", icon(idea), words) for idea, words in steps]),
        h("p", h("b", voice._("Finale"), ". "), voice.text(finale.text), " ", more),
    )


def under_way(view: View) -> Html | None:
    """The action that is being played out, to stand in place of the finale's card."""
    game, voice, finale = view.game, view.voice, view.table.finale
    is_bare = finale and view.scene.card == CardRef("finale", finale.id)
    if not (finale and is_bare) or view.display.passages or view.scene.battle:
        return None
    step = game.journal[game.checkpoint.events :]
    taken = [one.action for one in step if isinstance(one, events.PlotActionTaken)]
    action = next((one for one in finale.every_action if one.id in taken), None)
    if action is None:
        return None
    return h(
        "article.card.kind-finale",
        cards.heading(action.icon, voice.text(action.label), voice.text(finale.name)),
        h("div.card-body", action_preview(voice, action)),
        data_card=f"plot:{action.id}",
    )


def _post(view: View, post: Post, barred: Sequence[Barred[Option]]) -> Html | None:
    voice, station, finale = view.voice, post.station, view.table.finale
    assert finale
    held = counts(view, station)
    drawn = [_button(view, one, post) for one in offered_at(view, station.id)]
    drawn += [
        buttons.refused(view, one)
        for one in barred
        if _station_of(finale, one.option) == station.id
    ]
    if not (drawn or post.threat or post.is_out or station.text or held):
        return None
    return h(
        f"div.post.{'out' * post.is_out}",
        h(
            "h3.group",
            picture(station.icon),
            voice.text(station.name),
            post.is_out and h("span.fault", voice._("Out of action")),
            held,
            h("span.crew", [pawn(view, one) for one in post.knights]),
        ),
        h("p.small-print", voice.text(station.text)) if station.text else None,
        _threat(view, post.threat) if post.threat else None,
        bool(drawn) and h("div.options", drawn),
        id=f"post-{station.id}",
        data_station=station.id,
    )


def _button(view: View, option: Option, post: Post) -> Html:
    voice, finale = view.voice, view.table.finale
    assert finale
    if isinstance(option, TakePlotAction):
        art, said = _action_face(voice, finale.id, option.target)
        return buttons.answer(option, (art, h("span.words", said, odds.beside(view, option))))
    price = None
    if isinstance(view.game.decision, decisions.NextAction):
        is_repair = isinstance(option, RestoreStation)
        price = h(
            "span.detail", voice._("Takes one action") if is_repair else voice._("Ends your turn")
        )
    where = h("span.unseen", f": {voice.text(post.station.name)}")
    name, idea, style = title(view, option), str(option.verb), ""
    if isinstance(option, Guard) and post.threat and post.threat.is_to_dodge:
        name, idea, style = voice._("Stand in its way"), "blow", "rash"
    elif isinstance(option, Guard):
        idea = "on-guard"
    words = h("span.words", h("span.title", name, where), " ", price)
    return buttons.answer(option, (icon(idea), words), style)


@lru_cache(maxsize=64)
def _action_face(voice: Voice, finale: str, name: str) -> tuple[Html, Html]:
    """An action's picture and words. A board has so many that wording them anew slows a click."""
    action = next(one for one in voice.box.finales[finale].every_action if one.id == name)
    words = (
        h("span.title", voice.text(action.label)),
        " ",
        h("span.detail", action_preview(voice, action)),
    )
    return picture(action.icon), join(words)


def _threat(view: Position, threat: Threat) -> Html:
    voice, guard = view.voice, threat.guard
    who = view.name(guard.seat) if guard else voice._("Whoever stands here")
    return h(
        f"div.blow.{threat.style}",
        h("b", picture(threat.blow.icon), h("span", voice.text(threat.blow.name))),
        not threat.is_to_dodge
        and _outcome(voice, "lands", icon("blow"), voice._("If nobody is here"), threat.unguarded),
        _outcome(voice, "taken", threat.sign, who, threat.guarded),
    )


def _outcome(voice: Voice, style: str, sign: Html, lead: str, effects: Effects) -> Html:
    said = effects_text(voice, effects) or (
        voice._("Who knows?") if effects else voice._("No harm.")
    )
    return h(f"p.{style}", sign, h("span", h("b", f"{lead}: "), said))


def _foot(view: View, decision: decisions.NextAction, every: list[Post]) -> Iterator[Html]:
    left = decision.actions_left
    is_open = any(one.threat and (one.threat.needs_a_guard or one.threat.caught) for one in every)
    yield h(
        "div.turn-bar",
        h(
            "div",
            h("h2", choices.actions_left(view.voice, left)),
            h(f"p.exposure.{'open' * is_open}", summary(view, every)),
        ),
        buttons.offered(view, Plain.END_TURN, "" if left else "main"),
    )


def summary(view: Position, every: list[Post]) -> str:
    """Which stations and knights would be struck if the round ended now."""
    voice, threats = view.voice, [(one.station, one.threat) for one in every if one.threat]
    if not threats:
        return voice._("No blows until the next round.")
    said = []
    if names := [view.name(threat.caught.seat) for _, threat in threats if threat.caught]:
        said.append(voice._("In a blow's way: {knights}.", knights=", ".join(names)))
    if names := [voice.text(station.name) for station, threat in threats if threat.needs_a_guard]:
        said.append(voice._("Unguarded: {stations}.", stations=", ".join(names)))
    return " ".join(said) or voice._("Nothing needs a guard now.")
