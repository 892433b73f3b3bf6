"""A picture as markup. static/css/scenes.css lays it out, and colours it by its sky."""

from functools import lru_cache

from wk.model.cards import KnightSheet
from wk.model.cast import FIGURES
from wk.model.scenery import Picture
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import casting

ART = "static/art"


def scene(
    picture: Picture, left: Content = None, right: Content = None, over: Content = None
) -> Html:
    """Fill the parent with a picture. Its cast stands on the right, unless something else does."""
    if right is None:
        right = [figure(name, foe=True) for name in picture.cast]
    return h(
        "div.scenery",
        _set(picture.backdrop, picture.sky),
        h("div.scenery-side.left", left),
        h("div.scenery-side.right", right),
        over,
        data_setting=picture.setting,
        data_sky=picture.sky,
        data_afloat=picture.afloat,
    )


@lru_cache(maxsize=64)
def _set(backdrop: str, sky: str) -> Html:
    layers = [
        h(
            f"svg.{depth}",
            h("use", href=f"{ART}/backdrops/{backdrop}.svg#{depth}"),
            viewBox="0 0 1600 800",
        )
        for depth in ("far", "near")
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
