"""Reads a pack's file. The page and the command line both come here for their verdict."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path, PurePath

from wk.content import shipped_box
from wk.content.decoding import decode, read_bytes
from wk.content.faults import ContentError, Fault, Where, quoted, refusal
from wk.content.located import Entries, Node, Word, parse
from wk.content.reader import Reader
from wk.content.shelves import Shelves
from wk.content.words import folded
from wk.model.box import Box, Numbers
from wk.packs import MAX_BYTES, MAX_NAME, MissingPack, PackRef
from wk.packs.fitness import MAX_RECORDS, REMOVABLE
from wk.packs.pack import Header, Pack, with_packs
from wk.packs.pictures import stand_in

__all__ = ["Pack", "box_from_files", "finder", "read_pack", "read_path", "with_packs"]

OWN_SECTIONS = ("pack", "remove", "numbers")


def read_pack(raw: bytes, file: str) -> Pack:
    """Raises ContentError with every fault in the file."""
    reader = Reader(pack=True)
    pack = Pack(file, decode(raw, file, MAX_BYTES), Shelves(reader))
    sections = pack.shelves.sections(parse(pack.text, file, reader.faults))
    if sum(len(node) for node in sections.values() if isinstance(node, Entries)) > MAX_RECORDS:
        raise refusal(Where(file, 1), f"a pack has at most {MAX_RECORDS} records; split it up")
    for kind, node in sections.items():
        _add_section(pack, kind, node)
    pack.header.name = " ".join(pack.header.name.split()) or _name_from(file)
    if not (reader.faults or pack.numbers or pack.removed or any(pack.records())):
        reader.faults.append(Fault(Where(file, 1), "the pack changes nothing: give it a card"))
    pack.digest = pack.fingerprint()
    pack.warnings += stand_in(pack)
    pack.check(pack.laid_over(shipped_box()))
    return pack


def _add_section(pack: Pack, kind: Word, node: Node) -> None:
    reader = pack.shelves.reader
    match kind:
        case _ if node == "" and kind in OWN_SECTIONS:
            pass
        case "pack":
            named = isinstance(node, Word)
            pack.header = (Header(str(node)) if named else reader.read(node, Header)) or Header()
            if len(pack.header.name) > MAX_NAME:
                pack.shelves.refuse(node.where, f"a pack's name has at most {MAX_NAME} characters")
        case "numbers":
            pack.numbers, pack.numbers_at = reader.changes(node, Numbers), node.where
        case "remove":
            _add_removals(pack, node)
        case "land":
            pack.shelves.refuse(kind.where, "a pack can't change the map of Australia")
        case _:
            pack.shelves.add_section(kind, node, OWN_SECTIONS)


def _add_removals(pack: Pack, node: Node) -> None:
    shelves, pack.removed_at = pack.shelves, node.where
    for kind, names in shelves.sections(node).items():
        if kind not in REMOVABLE:
            cause = f"{quoted(kind)} can't be removed; these can: {', '.join(REMOVABLE)}"
            shelves.refuse(kind.where, cause)
            continue
        known = shipped_box().shelf(kind)
        for entry in names if isinstance(names, Entries) else [names]:
            name = folded(shelves.reader.read(entry, str) or "")
            if name in known:
                pack.removed.setdefault(str(kind), []).append(name)
            elif name:
                shelves.refuse(entry.where, shelves.reader.unknown(kind, name, known))


def _name_from(file: str) -> str:
    return quoted(PurePath(file).stem)[1:-1].strip() or "pack"


def read_path(path: Path) -> Pack:
    name = os.fsencode(path).decode(errors="replace")
    return read_pack(read_bytes(path, name, MAX_BYTES), name)


def read_paths(paths: Iterable[Path]) -> list[Pack]:
    """Raises ContentError with the faults of all the files. A pack given twice counts once."""
    packs: dict[str, Pack] = {}
    faults: list[Fault] = []
    for path in paths:
        try:
            pack = read_path(path)
            packs[pack.digest] = pack
        except ContentError as error:
            faults += error.faults
    if faults:
        raise ContentError(faults)
    return list(packs.values())


@cache
def box_from_files(paths: tuple[Path, ...]) -> Box:
    return with_packs(read_paths(paths))


def finder(paths: Iterable[Path]) -> Callable[[Sequence[PackRef]], Box]:
    """Gives the box for a save, from those of the files that the save names."""
    packs = {pack.digest: pack for pack in read_paths(paths)}

    def box_for(refs: Sequence[PackRef]) -> Box:
        for name, digest in refs:
            if digest not in packs:
                changed = any(pack.header.name == name for pack in packs.values())
                cause = "which has changed since" if changed else "so give its file with --pack"
                raise MissingPack(f"the game was started with the pack {quoted(name)}, {cause}")
        return with_packs([packs[digest] for _, digest in refs])

    return box_for
