"""The chronicle's share of the table's regions, once a game is over."""

from wk.web.adventure import epilogue
from wk.web.chronicle import route_map, sections
from wk.web.chronicle.gathering import chronicle_of
from wk.web.parts.markup import Content, h
from wk.web.table.map import atlas
from wk.web.table.stage.layout import Layout
from wk.web.table.view import View

ON_THE_BOARD = 850
"""The numbers on the whole board are sized as for a map of this width."""


def regions(view: View, shown: Layout) -> dict[str, Content]:
    """The chronicle has a map of its own, unless the table's is on show to carry the numbers."""
    told = chronicle_of(view)
    chronicle = h(
        "div.chronicle",
        sections.journey(view, told, has_map=shown.is_scene),
        sections.fates(view, told),
        sections.reckoning(view, epilogue.score(view)),
    )
    if shown.is_scene:
        # The covered board is blanked, or its ids would be on the page twice.
        return {"choices": chronicle, "printed": atlas.layer()}
    return {
        "choices": chronicle,
        "names": atlas.layer(route_map.numbers(view, told.points, ON_THE_BOARD)),
    }
