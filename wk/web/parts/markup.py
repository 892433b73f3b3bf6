"""Building markup in which text always stays text."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from html import escape


class Html(str):
    """Markup that is safe as it stands. Any other string is escaped."""

    __slots__ = ()


Content = str | int | None | Iterable["Content"]
Attribute = str | int | float | bool | None

VOID = ("input", "br", "img")


class Later:
    """A region that isn't made until it is wanted, which after an answer is a frame later."""

    def __init__(self, make: Callable[[], Content]) -> None:
        self._make = make

    def __iter__(self) -> Iterator[Content]:
        yield self._make()


class Covered(Later):
    """A region that is out of sight, and so comes a frame after a screen's first draw too."""


def h(selector: str, *children: Content, **attributes: Attribute) -> Html:
    """`h("p.note", "Hi", data_step=3)`. An attribute that is None or False is left out."""
    opening, closing = _tags(selector)
    parts = [opening]
    for key, value in attributes.items():
        if value is not None and value is not False:
            parts.append(_attribute(key, value))
    parts.append(">")
    if closing:
        _gather(children, parts)
        parts.append(closing)
    return Html("".join(parts))


def join(content: Content) -> Html:
    """Content as one piece of markup. None and booleans are left out, for `condition and part`."""
    if isinstance(content, Html):
        return content
    parts: list[str] = []
    _gather((content,), parts)
    return Html("".join(parts))


def _gather(contents: Iterable[Content], parts: list[str]) -> None:
    for content in contents:
        if isinstance(content, Html):
            parts.append(content)
        elif content is None or isinstance(content, bool):
            continue
        elif isinstance(content, (str, int)):
            parts.append(_escaped(str(content)))
        else:
            _gather(content, parts)


@lru_cache(maxsize=1024)
def _tags(selector: str) -> tuple[str, str]:
    """The opening tag up to its attributes, and the closing tag."""
    name, *classes = selector.split(".")
    styles = escape(" ".join(filter(None, classes)))
    opening = f'<{name} class="{styles}"' if styles else f"<{name}"
    return opening, "" if name in VOID else f"</{name}>"


@lru_cache(maxsize=2048, typed=True)
def _attribute(key: str, value: str | float) -> str:
    return f' {key.rstrip("_").replace("_", "-")}="{_written(value)}"'


_escaped = lru_cache(maxsize=1024)(escape)


def _written(value: str | float) -> str:
    if isinstance(value, str):
        return escape(value)
    return "" if value is True else f"{value:.5g}" if isinstance(value, float) else str(value)
