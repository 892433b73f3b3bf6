"""A table's content packs, on their way from one device's library to another's."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from wk.content.faults import ContentError
from wk.online.acts import PackFile
from wk.packs import MAX_NAME, PackRef
from wk.storage.library import Kept, Library


def files_of(refs: Iterable[PackRef], library: Library) -> Iterator[PackFile]:
    for ref in refs:
        if kept := library.find(ref.digest):
            yield PackFile(ref.digest, kept.file, library.text(ref.digest))


def take_in(file: PackFile, library: Library) -> None:
    """Add the pack if it is sound and is the one that its digest names. New games don't use it."""
    from wk.packs.reading import read_pack  # late, as few tables have packs

    name = file.file[:MAX_NAME]
    with suppress(ContentError, UnicodeError):
        pack = read_pack(file.contents.encode(), name)
        if pack.digest == file.digest:
            library.add(Kept(pack.header.name, pack.digest, name, played=True), pack.text)
