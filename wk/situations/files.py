"""Reading a file of situations."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from wk.content import shipped_box
from wk.content.faults import ContentError, Fault, Where, refusal, unknown
from wk.content.loader import extend_box
from wk.content.located import Entries, Mapping, Word, read_file
from wk.content.reader import Reader
from wk.model.box import Box
from wk.situations.position import Expectation, Situation

KEYS = CONTENT, SITUATIONS = Word("content"), Word("situations")


class Case(NamedTuple):
    situation: Situation
    box: Box
    where: Where


@cache
def box_with_props() -> Box:
    props = read_file(Path(__file__).with_name("props.yaml"))
    return extend_box(shipped_box(), props, sketch=True)


def read_cases(path: Path) -> list[Case]:
    """The situations in a file. Raises ContentError with the file's faults."""
    file = read_file(path)
    if not isinstance(file, Mapping):
        raise refusal(file.where, "expected the key 'situations'")
    reader = Reader()
    reader.faults += [
        Fault(key.where, unknown("key", key, KEYS)) for key in file if key not in KEYS
    ]
    entries = file.get(SITUATIONS)
    if not entries or not isinstance(entries, Entries):
        raise ContentError([*reader.faults, Fault(file.where, "expected a list of 'situations'")])
    box = box_with_props()
    if CONTENT in file:
        box = extend_box(box, file[CONTENT], sketch=True)
    cases = []
    for entry in entries:
        if situation := reader.read(entry, Situation):
            cases.append(Case(situation, box, entry.where))
            if situation.expect == Expectation():
                reader.faults.append(Fault(entry.where, "the situation expects nothing"))
    if reader.faults:
        raise ContentError(reader.faults)
    return cases
