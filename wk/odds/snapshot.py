"""Remembering what is on a table, to put it back in place. That is quicker than a new copy."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import is_dataclass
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

    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = __iter__ = _refuse


for _operation in {*dir(int)} - {*dir(object)}:
    setattr(Unknown, _operation, Unknown._refuse)


_OPENED = {*PIECES, dict, Counter, list, set, tuple, Unknown}
"""What a snapshot looks inside. Trying that on an `Unknown` is a use of it."""


class Snapshot:
    """The contents of every piece, list, set and dict that can be reached from some roots."""

    def __init__(self, roots: Sequence[object], but: Sequence[object] = ()) -> None:
        self._holders: list[Any] = []
        things: list[Any] = [*roots]
        left_out = {*map(id, but)}
        for thing in things:
            parts = vars(thing) if type(thing) in PIECES else thing
            if type(parts) is not tuple:
                self._holders.append(parts)
            for part in parts.values() if isinstance(parts, dict) else parts:
                if type(part) in _OPENED and id(part) not in left_out:
                    things.append(part)
        self._contents = [holder.copy() for holder in self._holders]

    def is_current(self) -> bool:
        """Whether everything is now as it was when the snapshot was taken."""
        return self._holders == self._contents

    def restore(self) -> None:
        for holder, contents in zip(self._holders, self._contents, strict=True):
            if type(holder) is list:
                holder[:] = contents
            else:
                holder.clear()
                holder.update(contents)
