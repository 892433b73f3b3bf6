"""The small campaign of docs/campaigns.md."""

import re
from functools import cache

from tests.support.playing import ROOT
from wk.content import shipped_box
from wk.content.loader import extend_box
from wk.content.located import read_text
from wk.model.box import Box

DOC = (ROOT / "docs" / "campaigns.md").read_text("utf-8")
(EXAMPLE,) = re.findall(r"(?s)```yaml\n(.*?)```", DOC)


@cache
def box_of_the_example() -> Box:
    return extend_box(shipped_box(), read_text(EXAMPLE, "campaigns.md"))


def example_conditions() -> list[str]:
    table = DOC.partition("### Conditions")[2].partition("### Checks")[0]
    return [f"{{{one}}}" for one in re.findall(r"(?m)^\| `([^`]+)` \|", table)]
