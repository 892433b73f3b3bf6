"""A picture as markup. static/css/scenes.css lays it out, and colours it by its sky."""

from functools import lru_cache

from wk.model.cards import KnightSheet
from wk.model.cast import FIGURES
from wk.model.scenery import HOME_PORT, Picture, Structure
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import casting

ART = "static/art"
STAGES_OF_GROWTH = 4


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
