"""Names on the map, and the room that they take."""

from typing import NamedTuple

from wk.web.parts.markup import Html, h
from wk.web.table.map import spacing
from wk.web.table.map.chart import Point

BASELINE = 0.35
"""How far under the middle of a line its letters stand, in ems."""


class Name(NamedTuple):
    text: str
    style: str
    size: int
    point: Point
    """Its middle, or that of the place that it names."""

    @property
    def spot(self) -> spacing.Spot:
        return spacing.lettering(self.text, self.point, self.size)

    def drawn(self, at: Point | None = None) -> Html:
        x, y = at or self.point
        return h(
            f"text.place-name.{self.style}",
            self.text,
            x=x,
            y=y + BASELINE * self.size,
            font_size=self.size,
            textLength=2 * self.spot.arm,
        )
