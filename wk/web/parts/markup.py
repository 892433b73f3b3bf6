"""Building markup in which text always stays text."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Markup that is safe as it stands. Any other string is escaped."""

    __slots__ = ()


Content = str | int | None | Iterable["Content"]
Attribute = str | int | float | bool | None

VOID = ("input", "br")


def h(selector: str, *children: Content, **attributes: Attribute) -> Html:
    """`h("p.note", "Hi", data_step=3)`. An attribute that is None or False is left out."""
    name, *classes = selector.split(".")
    written = f' class="{escape(" ".join(filter(None, classes)))}"' if classes else ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else f"{value:.5g}" if isinstance(value, float) else value
            written += f' {key.rstrip("_").replace("_", "-")}="{escape(str(text))}"'
    if name in VOID:
        return Html(f"<{name}{written}>")
    return Html(f"<{name}{written}>{join(children)}</{name}>")


def join(content: Content) -> Html:
    """None and booleans are left out, so that `condition and part` reads as it should."""
    if content is None or isinstance(content, bool):
        return Html()
    if isinstance(content, Html):
        return content
    if isinstance(content, str | int):
        return Html(escape(str(content)))
    return Html("".join([join(part) for part in content]))
