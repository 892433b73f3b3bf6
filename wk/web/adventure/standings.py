"""Who leads a competitive game, where the points come from, and what would break a tie."""

from wk.model.state import Knight
from wk.rules.core.conditions import holds
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import compose
from wk.web.table.view import Position


def standings(view: Position) -> Html:
    """The knights in order, over a breakdown that is folded away until the game ends."""
    voice = view.voice
    ranks = [
        h(f"li.seat-{one.knight.seat}", _named(view, one.knight), " ", h("b", one.points))
        for one in view.standings
    ]
    breakdown = h(
        "details",
        h("summary", voice._("How the points add up")),
        _table(view),
        h("p", _tie_breaks(view)),
        open=bool(view.state.ending),
    )
    return h("div.standings", h("h3", voice._("Standings")), h("ol", ranks), breakdown)


def _named(view: Position, knight: Knight) -> Content:
    return compose.portrait(view.box.knights[knight.sheet]), h("span", view.name(knight.seat))


def _table(view: Position) -> Html:
    """A row for each line of the scoring, and a column for each knight, the leader first."""
    voice, adventure, ranked = view.voice, view.table.adventure, view.standings
    heads = [
        h(f"th.seat-{one.knight.seat}", h("span", view.name(one.knight.seat)), scope="col")
        for one in ranked
    ]

    def row(style: str, name: str, points: list[int]) -> Html:
        return h(f"tr.{style}", h("th", name, scope="row"), [h("td", one) for one in points])

    rows = []
    for nth, line in enumerate(adventure.scoring):
        points = [one.lines[nth] for one in ranked]
        applies = (holds(view.table, one.knight, line.when) for one in ranked)
        if any(points) or ((line.per or line.per_place) and any(applies)):
            rows.append(row("", voice.text(line.name), points))
    rows.append(row("total", voice._("Points"), [one.points for one in ranked]))
    if len(ranked) > 1 and ranked[0].points == ranked[1].points:
        for nth, line in enumerate(adventure.tie_breaks):
            name = voice._("Tie-break: {name}", name=voice.text(line.name))
            rows.append(row("tie", name, [one.tie_breaks[nth] for one in ranked]))
    return h("table", h("tr", h("td"), heads), rows)


def _tie_breaks(view: Position) -> str:
    voice = view.voice
    names = [voice.text(one.name) for one in view.table.adventure.tie_breaks]
    names.append(voice._("Acting later in the round"))
    return voice._("Ties are broken in this order: {rules}.", rules="; ".join(names))
