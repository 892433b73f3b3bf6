"""The day's deal, the way in or the result, and the player's record."""

from datetime import date
from typing import NamedTuple

from wk.content import shipped_box
from wk.daily.bests import bests
from wk.daily.deals import ADVENTURE, DailyDeal, deal_of
from wk.model.plots import PutFigure
from wk.model.walk import walk
from wk.storage.daily import Attempt, Calendar, now, today
from wk.text.names import space_name
from wk.text.voice import Voice
from wk.web import notices
from wk.web.daily import result, words
from wk.web.glyphs import glyph
from wk.web.parts.cards import signed
from wk.web.parts.controls import button
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import casting, compose, settings
from wk.web.tab import Tab

SKELETON = h("main.setting-up", id="daily")
DAYS_SHOWN = 7
MOST_FAULTS_TOLD = 3
MINUTE, DAY = 60, 86_400


class Day(NamedTuple):
    day: date
    attempt: Attempt | None
    par: int | None
    has_game: bool
    is_sounding: bool
    is_starting: bool


def draw(tab: Tab, calendar: Calendar, shown: Day) -> Html:
    voice, attempt = tab.voice_of(shipped_box()), shown.attempt
    back = button("back", (glyph("back"), voice._("Back")), "title")
    if attempt and attempt.finished:
        text = words.to_share(voice, shown.day, attempt, calendar.streak(shown.day), tab.address)
        now_what = _result(voice, shown, attempt, text)
    else:
        now_what = _way_in(voice, shown)
    return h(
        f"div.daily.{'done' if attempt and attempt.finished else ''}",
        h("header.screen-head", back, h("h1", voice._("Daily crossing"))),
        _deal(voice, shown.day, deal_of(shown.day)),
        now_what,
        _record(voice, calendar, shown.day),
        data_tick="daily.tick",
        data_after=0 if shown.is_sounding else 1000 * (MINUTE - now() % MINUTE),
    )


def _deal(voice: Voice, day: date, deal: DailyDeal) -> Html:
    box = voice.box
    adventure, knight = box.adventures[ADVENTURE], box.knights[deal.knight]
    twist, cargo = box.tasks[f"daily-{deal.twist}"], box.tasks[f"daily-{deal.cargo}"]
    run = next(one for option in adventure.options for one in option.values if one.id == deal.run)
    stops = [run.start, *(put.on.space[0] for put in walk(run.do, PutFigure) if put.on)]
    route = " → ".join(space_name(voice, str(stop), ADVENTURE) for stop in stops)

    def part(sign: Html, label: str, name: str, text: str) -> Html:
        return h("li", sign, h("div", h("small", label), h("h3", name), h("p", text)))

    setting = settings.of(box, twist)
    figure = casting.figure_of(box.numbers.cutter if setting.afloat else knight)
    kit = voice.text(box.vehicles[knight.kit.vehicle].name)
    return h(
        "section.daily-deal",
        h(
            "div.daily-scene",
            compose.scene(setting, compose.figure(figure)),
            h("h2", words.day(voice, day)),
        ),
        h("p.daily-premise", voice.text(adventure.premise)),
        h(
            "ul",
            part(compose.portrait(knight), voice._("Your knight"), voice.text(knight.name), kit),
            part(picture(cargo.icon), voice._("The cargo"), voice.text(cargo.name), route),
            part(
                picture(twist.icon),
                voice._("The twist"),
                voice.text(twist.name),
                voice.text(twist.text),
            ),
        ),
    )


def _way_in(voice: Voice, shown: Day) -> Html:
    is_today, attempt = shown.day == today(), shown.attempt
    go, told = voice._("Set out"), voice._("The first try that you finish is the one that counts.")
    if shown.has_game:
        go = voice._("Carry on")
    elif attempt:
        go = voice._("Start it again")
        told = voice._("Your game is gone. The result will say that this wasn't your first try.")
    if not (is_today or (shown.has_game and attempt and attempt.on_the_day)):
        told = voice._("This day is over. You can still play it, but not for your streak or bests.")
    par = voice._("Working it out…") if shown.par is None else shown.par
    return h(
        "section.daily-go",
        h(
            "p.daily-par",
            h("span", voice._("Par")),
            h("b" if shown.par is not None else "i", par, data_par=shown.par),
            h("small", voice._("What the bot scores in this very game")),
            role="status",
        ),
        button("option.main", voice._("Casting off…") if shown.is_starting else go, "daily.start"),
        h("p.small-print", told, " ", voice._("A hint or the bot marks it as “with help”.")),
    )


def _result(voice: Voice, shown: Day, attempt: Attempt, text: str) -> Html:
    copy = h(
        "button.option.main",
        glyph("link"),
        h("span", voice._("Copy the result"), aria_live="polite"),
        type="button",
        data_copy="daily-result",
        data_done=voice._("Copied"),
    )
    send = h("button.option", voice._("Send…"), type="button", data_send="daily-result")
    field = h(
        "textarea",
        text,
        id="daily-result",
        readonly=True,
        rows=text.count("\n") + 1,
        wrap="off",
        aria_label=voice._("Your result"),
    )
    practise = voice._("Casting off…") if shown.is_starting else voice._("Play it for practice")
    return h(
        "section.daily-go",
        result.gauge(voice, attempt.score, attempt.par),
        field,
        h("div.offer-buttons", copy, send),
        h(
            "div.daily-more",
            shown.has_game and button("link", voice._("See your game"), "daily.start"),
            button("link", practise, "daily.again"),
        ),
    )


def _record(voice: Voice, calendar: Calendar, on_show: date) -> Html:
    (attempts, faults), day = calendar.all(), today()
    best = bests(attempts, day)
    margin = None if best.against_par is None else signed(best.against_par)
    figures = (
        (voice._("Streak"), calendar.streak(day)),
        (voice._("Longest streak"), best.longest_streak),
        (voice._("Best score"), best.score),
        (voice._("Best against par"), margin),
    )
    week = [date.fromordinal(day.toordinal() - ago) for ago in reversed(range(DAYS_SHOWN))]
    hours, minutes = divmod(-((now() % DAY - DAY) // MINUTE), 60)
    wait = (
        voice._("The next crossing comes in {h} h {m} min.", h=hours, m=minutes)
        if hours
        else voice._("The next crossing comes in {m} min.", m=minutes)
    )
    warnings = [
        voice._("A day is left out of your record: {cause}.", cause=notices.cause_of(voice, one))
        for one in faults[:MOST_FAULTS_TOLD]
    ]
    if (last := max(attempts, default=day)) > day:
        line = voice._(
            "Your record goes on to {day}, which hasn't come yet. Is this device's clock right?",
            day=words.day(voice, last),
        )
        warnings.append(line)
    return h(
        "section.daily-record",
        h(
            "dl",
            [h("div", h("dt", name), h("dd", "–" if n is None else n)) for name, n in figures],
        ),
        h("ol", [h("li", _day(voice, one, attempts.get(one), one == on_show)) for one in week]),
        h("p.daily-next", icon("time"), wait),
        on_show != day and button("option", voice._("Today's crossing"), "daily.open"),
        [h("p.daily-warning", one) for one in warnings],
        aria_label=voice._("Your record"),
    )


def _day(voice: Voice, day: date, attempt: Attempt | None, is_on_show: bool) -> Html:
    style, mark, told = "", "·", voice._("Not played")
    if attempt and attempt.finished:
        style = "over" if attempt.score >= attempt.par else "short"
        mark = signed(attempt.score - attempt.par)
        told = words.against_par(voice, attempt.score, attempt.par)
    elif attempt:
        mark, told = "…", voice._("Begun")
    face: Content = h("small", day.day), " ", h("b", mark), h("span.unseen", f" {told}")
    return button(
        style,
        face,
        "daily.open",
        day.isoformat(),
        title=f"{words.day(voice, day)}: {told}",
        aria_current="date" if is_on_show else None,
    )
