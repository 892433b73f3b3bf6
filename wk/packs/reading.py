"""Reads packs and builds the box that they make, for both the page and the command line."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import fields
from pathlib import Path, PurePath

from wk.content import add_campaigns, shipped_box
from wk.content.decoding import decode, read_bytes
from wk.content.faults import ContentError, Fault, Where, quoted, refusal
from wk.content.located import Entries, Mapping, Node, Word, parse
from wk.content.reader import Reader
from wk.content.shelves import Shelves
from wk.content.words import folded
from wk.model.box import Box, Numbers
from wk.packs import MAX_BYTES, MAX_NAME, MAX_PACKS, PACK_SUFFIX, PackedBox, slips
from wk.packs.fitness import MAX_RECORDS, REMOVABLE, check
from wk.packs.pack import Header, Pack
from wk.packs.pictures import stand_in

OWN_SECTIONS = ("pack", "remove", "numbers")


def read_pack(raw: bytes, file: str) -> Pack:
    """Read and check a pack's file. Raises ContentError with every fault in it.

    The pack's `text` has any slips mended, so that `reopen_pack` gives the same pack from it.
    """
    text = decode(raw, file, MAX_BYTES)
    try:
        return _judged(text, file)
    except ContentError as error:
        if (plain := slips.with_plain_layout(text)) == text:
            raise slips.explained(error, text) from None
    try:
        return _judged(plain, file)
    except ContentError as error:
        raise slips.explained(error, plain) from None


def _judged(text: str, file: str) -> Pack:
    faults: list[Fault] = []
    document = parse(text, file, faults)
    if (whole := slips.with_texts_kept_whole(text, document)) != text:
        text, document = whole, parse(whole, file, faults := [])
    lists = document.values() if isinstance(document, Mapping) else ()
    if sum(len(node) for node in lists if isinstance(node, Entries)) > MAX_RECORDS:
        raise refusal(Where(file, 1), f"a pack has at most {MAX_RECORDS} records; split it up")
    pack = _pack_of(text, file, document, faults)
    pack.warnings += slips.doubtful_comments(text, document)
    check(pack, pack.laid_over(_whole_box()))
    return pack


def reopen_pack(text: str, file: str) -> Pack:
    """Read a pack that some release has accepted, with the meaning and digest that it had then.

    No limit applies and no slip is mended. Raises ContentError only if the text is damaged.
    """
    faults: list[Fault] = []
    pack = _pack_of(text, file, parse(text, file, faults), faults)
    pack.reopened = True
    pack.shelves.check_ids(pack.laid_over(_whole_box()), None)
    pack.shelves.raise_faults()
    return pack


def reopen_file(raw: bytes, file: str) -> Pack | None:
    """The pack as an earlier release may have read it, for use only if a save names its digest."""
    try:
        return reopen_pack(decode(raw, file, MAX_BYTES), file)
    except ContentError:
        return None


def _pack_of(text: str, file: str, document: Node, faults: list[Fault]) -> Pack:
    reader = Reader(pack=True)
    reader.faults += faults
    pack = Pack(file, text, Shelves(reader))
    for kind, node in pack.shelves.sections(document).items():
        _add_section(pack, kind, node)
    pack.header.name = " ".join(pack.header.name.split()) or _name_from(file)
    if not (reader.faults or pack.numbers or pack.removed or any(pack.records())):
        reader.faults.append(Fault(Where(file, 1), "the pack changes nothing: give it a card"))
    pack.digest = pack.fingerprint()
    pack.warnings += stand_in(pack)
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
    for kind, names in shelves.sections(node, "remove: {ship: [raft]}").items():
        if kind not in REMOVABLE:
            cause = f"{quoted(kind)} can't be removed; these can: {', '.join(REMOVABLE)}"
            shelves.refuse(kind.where, cause)
            continue
        known = _whole_box().shelf(kind)
        for entry in names if isinstance(names, Entries) else [names]:
            name = folded(shelves.reader.read(entry, str) or "")
            if "," in name:
                shelves.reader.read(entry, tuple[str, ...])  # which asks for the brackets
            elif name in known:
                pack.removed.setdefault(str(kind), []).append(name)
            elif name:
                shelves.refuse(entry.where, shelves.reader.unknown(kind, name, known))


def _name_from(file: str) -> str:
    path = PurePath(file)
    stem = PACK_SUFFIX.sub("", path.name) if PACK_SUFFIX.search(file) else path.stem
    return quoted(stem)[1:-1].strip() or "pack"


def with_packs(packs: Sequence[Pack]) -> Box:
    """The shipped box with each pack laid over it in turn. Raises ContentError if they clash."""
    if not packs:
        return shipped_box()
    box = _whole_box()
    if len(packs) > MAX_PACKS:
        raise refusal(Where(packs[MAX_PACKS].file, 1), f"a game has at most {MAX_PACKS} packs")
    for pack in packs:
        box = pack.laid_over(box)
    for pack in packs if len(packs) > 1 else ():
        check(pack, box)
    parts = {one.name: getattr(box, one.name) for one in fields(Box)}
    return PackedBox(**parts, packs=tuple(pack.ref for pack in packs))


def contents_of(path: Path) -> tuple[bytes, str]:
    """A pack file's bytes, and its name as messages show it."""
    name = os.fsencode(path).decode(errors="replace")
    return read_bytes(path, name, MAX_BYTES), name


def read_path(path: Path) -> Pack:
    return read_pack(*contents_of(path))


def read_paths(paths: Iterable[Path]) -> list[Pack]:
    """Read each distinct pack once. Raises ContentError with the faults of all the files."""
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


def _whole_box() -> Box:
    """A pack lies over the built-in campaign too, in the browser as anywhere else."""
    add_campaigns(box := shipped_box())
    return box
