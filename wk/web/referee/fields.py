"""Form fields, and reading them back."""

import json
from collections.abc import Iterable

from wk.web.parts.markup import Content, Html, h


def select(label: Content, name: str, choices: Iterable[tuple[object, str]], now: object) -> Html:
    options = [h("option", text, value=str(one), selected=one == now) for one, text in choices]
    return h("label.rf-field", h("span", label), h("select", options, name=name))


def read(argument: str) -> dict[str, str]:
    return {name: str(value) for name, value in json.loads(argument).items()}
