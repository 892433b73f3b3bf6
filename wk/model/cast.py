"""The figures in static/art/figures, each with its width and height. A person is 200 tall."""

FIGURES: dict[str, tuple[int, int]] = {}
