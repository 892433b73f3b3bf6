"""A picture as markup. static/css/scenes.css lays it out, and colours it by its sky."""

from functools import lru_cache

from wk.model.cards import KnightSheet
from wk.model.cast import FIGURES
from wk.model.scenery import HOME_PORT, Picture, Structure
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import casting

ART = "static/art"
STAGES_OF_GROWTH = 4
PLOTS = {
    Structure.HOUSES: (598, 400, 130),
    Structure.TANKS: (444, 392, 110),
    Structure.FORGE: (510, 474, 110),
    Structure.SCHOOL: (836, 304, 110),
    Structure.GROVE: (700, 312, 120),
    Structure.LOOKOUT: (996, 474, 130),
    Structure.STILL: (900, 388, 110),
    Structure.BOATHOUSE: (884, 500, 115),
    Structure.MAST: (572, 280, 150),
    Structure.INFIRMARY: (782, 400, 110),
    Structure.SLIPWAY: (360, 484, 130),
    Structure.CRANE: (1112, 474, 175),
    Structure.TOWER: (1256, 360, 210),
}
"""The middle and the side of the square that each fills."""


def scene(
    picture: Picture,
    left: Content = None,
    right: Content = None,
    over: Content = None,
    *,
    built: tuple[Structure, ...] = (),
) -> Html:
    """Fill the parent with a picture. Its cast stands on the right, unless something else does.

    `built` is what stands in the home port, if that is the backdrop.
    """
    if right is None:
        right = [figure(name, foe=True) for name in picture.cast]
    return h(
        "div.scenery",
        _set(picture.backdrop, picture.sky, built if picture.backdrop == HOME_PORT else ()),
        h("div.scenery-side.left", left),
        h("div.scenery-side.right", right),
        over,
        data_setting=picture.setting,
        data_sky=picture.sky,
        data_afloat=picture.afloat,
    )


@lru_cache(maxsize=64)
def _set(backdrop: str, sky: str, built: tuple[Structure, ...]) -> Html:
    layers = [
        h(
            f"svg.{depth}",
            h("use", href=f"{ART}/backdrops/{backdrop}.svg#{depth}"),
            viewBox="0 0 1600 800",
        )
        for depth in ("far", "near")
    ]
    grown = [f"grown-{nth}" for nth in range(1, min(len(built), STAGES_OF_GROWTH) + 1)]
    layers += [
        h(
            f"svg.near.{style}",
            h("use", href=f"{ART}/structures.svg#{name}"),
            viewBox="0 0 1600 800",
        )
        for style, names in (("growth", grown), ("structure", built))
        for name in names
    ]
    return h(
        "div.scenery-set",
        h("img", src=f"{ART}/skies/{sky}.svg", alt=""),
        layers,
        aria_hidden="true",
    )


def close_up(structure: Structure) -> Html:
    """One structure of the home port, by day and from near."""
    x, y, side = PLOTS[structure]
    layers = f"{ART}/backdrops/{HOME_PORT}.svg#near", f"{ART}/structures.svg#{structure}"
    frame = f"{x - side // 2} {y - side // 2} {side} {side}"
    drawn = h("svg", [h("use", href=one) for one in layers], viewBox=frame)
    return h("span", h("span.scenery-set.close-up", drawn), data_sky="day", aria_hidden="true")


def figure(name: str, *, foe: bool = False) -> Html:
    """One figure, which faces right unless it is a foe."""
    width, height = FIGURES[name]
    return h(
        f"img.cutout.{'foe' if foe else ''}",
        src=f"{ART}/figures/{name}.svg",
        alt="",
        style=f"--width:{width};--height:{height}",
    )


def portrait(sheet: KnightSheet) -> Html:
    """A knight's bust. One who has none is shown by the top of their figure."""
    if address := portrait_address(sheet):
        return h("img.bust", src=address, alt="")
    return h("img.bust.cropped", src=f"{ART}/figures/{casting.figure_of(sheet)}.svg", alt="")


def portrait_address(sheet: KnightSheet) -> str | None:
    kind, _, name = casting.figure_of(sheet).partition("-")
    return f"{ART}/portraits/{name}.svg" if kind == "knight" else None
