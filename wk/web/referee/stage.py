"""The referee's screen: the step in hand, what is kept, and the one next thing to tap."""

from typing import assert_never

from wk.model import decisions as d
from wk.referee import decisions as own
from wk.referee.dials import Dial
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h
from wk.web.referee import board, chance, outcome, turn, voyage, widgets, words
from wk.web.referee.reminders import reminders
from wk.web.referee.view import RefereeView
from wk.web.referee.widgets import Sheet, answer, button, cite, group

SKELETON = h(
    "main.rf-screen",
    h("header.rf-bar", id="referee-bar"),
    h("div.rf-pages", id="referee-page", tabindex=-1, data_refocus=True),
    h(
        "footer.rf-foot",
        h("div", id="referee-news", aria_live="polite"),
        h("div", id="referee-onward"),
    ),
)


def regions(view: RefereeView) -> dict[str, Content]:
    voice, sheet = view.voice, _sheet(view)
    stage = h(
        "section.rf-stage",
        voyage.progress(view),
        voyage.aboard(view),
        h("div.rf-label", h("h2", sheet.heading), cite(voice, sheet.rule)),
        sheet.body,
        aria_label=voice._("The decision"),
        tabindex=0,
    )
    news = widgets.news(view, view.news), reminders(view)
    return {
        "app": SKELETON,
        "referee-bar": _bar(view),
        "referee-page": h("div.rf-page", stage, board.board(view), id=_page_id(view)),
        "referee-news": None if sheet.tells_news else news,
        "referee-onward": sheet.onward,
    }


def _page_id(view: RefereeView) -> str:
    """An id for this step's page. A new id makes a new element, which starts at its top."""
    asked = view.decision
    return f"referee-{view.state.round}-{asked.seat}-{asked.kind}-{view.printed or ''}"


def _bar(view: RefereeView) -> Content:
    voice, state, knight = view.voice, view.state, view.knight
    impersonal = not state.round or isinstance(view.decision, own.RoundEnd | own.Correct)
    now = voice._("Round {n}", n=state.round) if state.round else voice._("Set-up")
    who = h("h1", voice._("Sea referee") if impersonal else view.name(knight.seat))
    water = state.setup.water and not impersonal and _water(view)
    return (
        h(f"div.rf-who.{'' if impersonal else f'rf-knight.seat-{knight.seat}'}", h("p", now), who),
        water,
        button("rf-tool", [icon("undo"), voice._("Undo")], "undo", disabled=not view.game.can_undo),
        button("rf-tool", [icon("menu"), voice._("Menu")], "menu"),
    )


def _water(view: RefereeView) -> Html:
    voice, knight = view.voice, view.knight
    thirst = [icon("dehydration")] * (bool(knight.dehydration) + knight.severe)
    told = voice._("Severe Dehydration") if knight.severe else voice._("Dehydration")
    return h(
        "p.rf-canteen",
        bool(thirst) and h("span.is-dehydration", thirst, role="img", aria_label=told, title=told),
        icon("water"),
        h("span.unseen", voice._("Water"), ": "),
        knight.water,
    )


def _corrections(view: RefereeView, decision: own.Correct) -> Sheet:
    voice = view.voice
    told = voice._("No rule is applied here. Each change is logged, and Undo takes it back.")
    body = h("p.small-print", told), [_dial(view, dial) for dial in decision.dials]
    subject = words.subject_name(voice, view.state, decision.subject)
    heading = f"{voice._('Correct by hand:')} {subject}"
    return Sheet(heading, "", body, widgets.onward(view, "done", voice._("Done")))


def _dial(view: RefereeView, dial: Dial) -> Content:
    name = words.dial_name(view.voice, dial.name)
    if dial.counts:
        down, up = (f"set:{dial.name}:{int(dial.now) + by}" for by in (-1, 1))
        return widgets.stepper(view, name, dial.now, down, up)

    def chip(setting: str) -> Content:
        label = words.setting_name(view.voice, view.state, dial.name, setting)
        chosen = h("span.rf-button.rf-chosen", label, aria_current="true")
        return answer(view, f"set:{dial.name}:{setting}", label) or chosen

    return group(view.voice, name, "", [chip(one) for one in dial.settings], style="rf-chips")


def _sheet(view: RefereeView) -> Sheet:
    # fmt: off
    match decision := view.decision:
        case d.RefereeDecision():
            assert isinstance(decision, own.OwnDecision)
            return _own_sheet(view, decision)
        case d.Charter():
            return voyage.ship(view, decision)
        case d.ReadOn():
            return voyage.results(view)
        case d.FreeWater():
            return turn.free_water(view)
        case (
            d.DraftKnight() | d.DraftVehicle() | d.DraftGear() | d.NextAction() | d.ChoosePath()
            | d.ChooseSpace() | d.Payment() | d.ArrangeGear() | d.Overflow() | d.KeepSeaDice()
            | d.Dilemma() | d.PlaceToken() | d.StartTest() | d.KeepRoll() | d.ChoosePush()
            | d.Parley() | d.ChooseWeapons() | d.BreakArmour() | d.ChooseRewards()
            | d.ChooseFinds() | d.UseAbility() | d.GainResource() | d.LoseResource()
            | d.LoseGear() | d.BreakGear() | d.MendGear() | d.CureInjury() | d.PatchShip()
            | d.ChooseUpgrade() | d.ChooseTask() | d.ClearRoute() | d.ChooseDeck() | d.KeepOnTop()
            | d.ChooseVisit() | d.Barter() | d.AtTheQuack() | d.AtTheGarage() | d.AtTheCamp()
            | d.ProposeTrade() | d.Consent() | d.Help() | d.Join() | d.FillCache() | d.ChooseSeat()
            | d.Listen() | d.ChooseStation()
            | d.ChooseScar() | d.ChooseKeepsake() | d.KeepUpgrade() | d.ChooseBuilding()
            | d.ChooseChapter()
        ):
            raise AssertionError(f"blank pieces can't lead to {decision}")
        case _:
            assert_never(decision)
    # fmt: on


def _own_sheet(view: RefereeView, decision: own.OwnDecision) -> Sheet:
    match decision:
        case own.Ready():
            return turn.ready(view)
        case own.KnightsTurn():
            return turn.turn(view)
        case own.RoundEnd():
            return turn.round_end(view)
        case own.CastOff():
            return voyage.cast_off(view)
        case own.JudgeHarm():
            return voyage.results(view)
        case own.EnterChance():
            return chance.chance(view, decision)
        case own.EnterOutcome(printed=printed):
            return outcome.outcome(view, printed)
        case own.Correct():
            return _corrections(view, decision)
        case _:
            assert_never(decision)
