"""Whether a player can see the options without scrolling."""

SIZES = {
    "1280×720": {"viewport": {"width": 1280, "height": 720}},
    "390×664": {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True},
}
FEW = 4

# An option is in sight if a click at its middle would land on it.
IN_SIGHT = """() => [...document.querySelectorAll("[data-option]")].map((option) => {
    const { x, y, width, height } = option.getBoundingClientRect();
    return option.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


def is_out_of_sight(page):
    """Whether any of a few options is hidden, or all of more."""
    seen = page.evaluate(IN_SIGHT)
    return not (all(seen) if len(seen) <= FEW else any(seen))
