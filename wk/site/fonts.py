"""The site's typefaces and the stylesheet that declares them."""

import json
from pathlib import Path

from wk.site.files import Files

FACES = (
    ("Oswald", 500, "normal"),
    ("Oswald", 700, "normal"),
    ("Barlow Semi Condensed", 400, "normal"),
    ("Barlow Semi Condensed", 600, "normal"),
    ("Bitter", 400, "normal"),
    ("Bitter", 400, "italic"),
)
SUBSETS = ("latin-ext", "latin")

RULE = """\
@font-face {{
  font-family: "{family}";
  font-style: {style};
  font-weight: {weight};
  font-display: swap;
  src: url("{name}") format("woff2");
  unicode-range: {characters};
}}
"""


def font_files(node_modules: Path) -> Files:
    files = {}
    rules = []
    for family, weight, style in FACES:
        package = node_modules / "@fontsource" / family.lower().replace(" ", "-")
        ranges = json.loads((package / "unicode.json").read_bytes())
        for subset in SUBSETS:
            name = f"{package.name}-{subset}-{weight}-{style}.woff2"
            files[f"fonts/{name}"] = (package / "files" / name).read_bytes()
            rules.append(
                RULE.format(
                    family=family, style=style, weight=weight, name=name, characters=ranges[subset]
                )
            )
    return files | {"fonts/fonts.css": "".join(rules).encode()}
