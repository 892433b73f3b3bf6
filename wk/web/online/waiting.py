"""The table as it is shown to a player who isn't the one to answer."""

import re

from wk.web.online.company import Company
from wk.web.parts.markup import Content, Html, h, join
from wk.web.table.map import chart

# Text can't pass for an attribute, since `h` escapes its quotes.
BUTTON = re.compile(r' data-(?:option="[^"]*"|command="(?:by-hand|put-back)")')
SHORTCUT = re.compile(r' data-for="[^"]*"')
ONLY_FOR_THE_PLAYER = ("ways", "barred", "lit")


def regions(company: Company, drawn: dict[str, Content]) -> dict[str, Content]:
    """The options stay in sight, so that all can follow the choice, but none gives an answer."""
    mark = ' aria-disabled="true"'  # while an answer is on its way, its button keeps the focus
    if company.is_waiting:
        drawn, mark = drawn | dict.fromkeys(ONLY_FOR_THE_PLAYER), " disabled"
    return {
        name: Html(SHORTCUT.sub("", BUTTON.sub(mark, join(content))))
        for name, content in drawn.items()
    }


def with_pointer(company: Company, drawn: dict[str, Content]) -> dict[str, Content]:
    """Ring the place that a player has pointed at, if the map is on show."""
    pointer, game = company.pointer, company.table.game
    if not (pointer and game and "names" in drawn):
        return drawn
    x, y = chart.centre(game.box, pointer.space)
    ring = h(
        f"g.pointed.seat-{pointer.seat}",
        h("circle.casing", cx=x, cy=y, r=38),
        h("circle", cx=x, cy=y, r=38),
        h("text", company.name(pointer.seat), x=x, y=y - 50),
        id=f"pointed-{pointer.serial}",
    )
    return drawn | {
        "names": (drawn["names"], h("svg.layer.pointing", ring, viewBox=chart.VIEW_BOX))
    }
