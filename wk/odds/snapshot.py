"""Remembering what is on a table, to put it back in place. That is quicker than a new copy."""

from dataclasses import is_dataclass
from functools import cache
from itertools import compress
from typing import Any, NoReturn

from wk.model import scene, state

PIECES = {
    kind
    for module in (state, scene)
    for kind in vars(module).values()
    if is_dataclass(kind) and kind.__module__ == module.__name__
} - {state.Setup, scene.Source}
"""The classes whose objects the rules change. Everything else on a table is fixed."""


class Needed(Exception):
    """An `Unknown` has been used, and so its value is needed."""


class Unknown:
    """Stands in for a number, to find out whether a rule uses it. Any use raises `Needed`."""

    def __init__(self, place: int) -> None:
        self.place = place

    def _refuse(self, *_: object) -> NoReturn:
        raise Needed(self.place)

    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = _refuse


for _operation in {*dir(int)} - {*dir(object)}:
    setattr(Unknown, _operation, Unknown._refuse)


@cache
def _is_opened(kind: type) -> bool:
    """Whether a snapshot looks inside such a thing. Trying that on an `Unknown` is a use of it."""
    return kind in PIECES or issubclass(kind, dict | list | set | tuple | Unknown)


class Snapshot:
    """The contents of every piece, list, set and dict that can be reached from some roots."""

    def __init__(self, *roots: object) -> None:
        self._lists: list[list[Any]] = []
        self._others: list[Any] = []
        things: list[Any] = [*roots]
        for thing in things:
            parts = vars(thing) if type(thing) in PIECES else thing
            if isinstance(parts, list):
                self._lists.append(parts)
            elif isinstance(parts, (dict, set)):
                self._others.append(parts)
            if parts := parts.values() if isinstance(parts, dict) else parts:
                things += compress(parts, map(_is_opened, map(type, parts)))
        self._saved = [one.copy() for one in self._others], [one.copy() for one in self._lists]

    def is_current(self) -> bool:
        """Whether everything is now as it was when the snapshot was taken."""
        return (self._others, self._lists) == self._saved

    def restore(self) -> None:
        others, lists = self._saved
        for holder, contents in zip(self._others, others, strict=True):
            holder.clear()
            holder.update(contents)
        for holder, contents in zip(self._lists, lists, strict=True):
            holder[:] = contents
