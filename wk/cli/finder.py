"""Finds the packs that a save names among the files given with `--pack`."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from wk.content.faults import ContentError, Fault, quoted
from wk.model.box import Box
from wk.packs import MissingPack, PackRef
from wk.packs.pack import Pack
from wk.packs.reading import contents_of, read_pack, reopen_file, reopen_pack, with_packs


class Finder:
    """Call it with the packs that a save names to get that game's box."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._packs: dict[str, Pack] = {}
        self._faults: list[Fault] = []
        """Why some files are refused today. A game from an earlier release may still use them."""
        self.unused: list[str] = []
        """The files that no save has asked for."""
        for raw, file in map(contents_of, paths):
            readings = [reopen_file(raw, file)]
            try:
                readings.insert(0, read_pack(raw, file))
            except ContentError as error:
                if not any(readings):
                    raise
                self._faults += error.faults
            found = {one.digest: one for one in readings if one}
            self.unused += [file] * found.keys().isdisjoint(self._packs)
            self._packs = found | self._packs

    def add_stored(self, digest: str, text: str) -> None:
        """Add a pack that a backup holds."""
        pack = self._packs[digest] = self._packs.get(digest) or reopen_pack(text, digest)
        pack.digest = digest

    def __call__(self, refs: Sequence[PackRef]) -> Box:
        for name, digest in refs:
            if digest not in self._packs:
                if self._faults:
                    raise ContentError(self._faults)
                changed = any(pack.header.name == name for pack in self._packs.values())
                cause = "which has changed since" if changed else "so give its file with --pack"
                raise MissingPack(f"the game was started with the pack {quoted(name)}, {cause}")
        packs = [self._packs[digest] for _, digest in refs]
        self.unused = [file for file in self.unused if all(one.file != file for one in packs)]
        return with_packs(packs)
