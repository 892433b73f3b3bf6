"""The parts of the chronicle, which the ending and the picture lay out in their own ways."""

from wk.rules.adventure.final_score import FinalScore
from wk.text.names import card_name
from wk.text.score import line_name
from wk.web.adventure.standings import standings
from wk.web.chronicle import route_map
from wk.web.chronicle.gathering import Chronicle, DeedTold, Fate
from wk.web.parts.cards import signed
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import compose
from wk.web.table.view import View


def journey(view: View, told: Chronicle, *, has_map: bool = True) -> Html:
    _ = view.voice._
    rows = [
        h(
            f"li.{route_map.seat_of(one)}",
            h("b", one.number),
            h(
                "p",
                h(
                    "small",
                    _("Round {n}", n=one.moment.round) if one.moment.round else _("Earlier"),
                ),
                " ",
                one.told,
            ),
        )
        for one in told.points
    ]
    listed = h(
        "div",
        h("h3", _("Turning points")),
        rows and h("ol.turning-points", rows),
        told.is_whole and not rows and h("p", _("It was over before it had begun.")),
        not told.is_whole
        and h("p.small-print", _("Only the last part of this game's history reached this device.")),
    )
    return h(
        "section.chronicle-journey", has_map and route_map.route_map(view, told.points), listed
    )


def fates(view: View, told: Chronicle) -> Html:
    voice = view.voice
    heading = voice.ngettext(
        "What became of the knight", "What became of the knights", min(2, len(told.fates))
    )
    shared = told.afterwords and h("div.fate.shared", map(_afterword, told.afterwords))
    return h(
        "section.chronicle-fates",
        h("h3", heading),
        h("div", [_fate(view, one) for one in told.fates], shared),
    )


def _fate(view: View, fate: Fate) -> Html:
    voice, knight = view.voice, fate.knight
    name, sheet = view.name(knight.seat), card_name(voice, "knight", knight.sheet)
    facts = [sheet] * (sheet != name) + [voice._("Eliminated")] * knight.eliminated
    return h(
        f"div.fate.seat-{knight.seat}.{'fallen' * knight.eliminated}",
        h(
            "h4",
            compose.portrait(view.box.knights[knight.sheet]),
            h("span", name, " ", h("small", " · ".join(facts))),
        ),
        fate.told and h("p", fate.told),
        fate.quest and h("p", h("b", voice._("Personal quest")), " ", fate.quest),
        map(_afterword, fate.afterwords),
    )


def _afterword(after: DeedTold) -> Html:
    return h("p", h("i", after.deed), " ", after.told)


def reckoning(view: View, score: FinalScore) -> Content:
    """Where the points came from. Rivals have the standings, which say that of each."""
    voice, level = view.voice, view.state.setup.difficulty
    if score.seat is not None:
        return h("section.chronicle-score", standings(view))
    rows = [
        h("tr", h("th", line_name(voice, one, level), scope="row"), h("td", signed(one.points)))
        for one in score.lines
    ]
    total = str(score.total).replace("-", "−")
    rows.append(h("tr.total", h("th", voice._("Points"), scope="row"), h("td", total)))
    return h("section.chronicle-score", h("h3", voice._("Score")), h("table", rows))
