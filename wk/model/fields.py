"""The base of the three families of small classes: options, decisions and events."""

from dataclasses import dataclass, field
from typing import dataclass_transform


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Fields:
    """Each subclass is a dataclass of its annotations, with no decorator needed."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.__annotations__:
            # The family's base writes `repr` and `==` once: generating them slows the page's start.
            dataclass(cls, repr=False, eq=False)
