"""Builds the box for a set of stored packs.

Every page loads this module, so the reader of packs is imported only when there is one to read.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from wk.model.box import Box
from wk.packs import MissingPack, PackRef
from wk.storage.library import Kept, Library
from wk.text.voice import Voice

if TYPE_CHECKING:
    from wk.packs.pack import Pack


class Boxes:
    """Its methods raise `MissingPack`, with a message in the player's language."""

    def __init__(self, plain: Box, library: Library, voice: Callable[[], Voice]) -> None:
        self._library, self._voice = library, voice
        self._built: dict[tuple[str, ...], Box] = {(): plain}
        self.read: dict[str, Pack] = {}
        """The packs that have been read since the page was opened, by digest."""
        self.wanted: set[str] = set()
        """The digests of packs that a game or a link needed, and that weren't stored."""

    def for_save(self, refs: Sequence[PackRef]) -> Box:
        """The box that a save or a link was made with."""
        return self.holding([self._needed(name, digest) for name, digest in refs])

    def _needed(self, name: str, digest: str) -> Kept:
        if kept := self._library.find(digest):
            return kept
        self.wanted.add(digest)
        voice = self._voice()
        if any(one.name == name for one in self._library.all()):
            told = voice._(
                "This game was started with another version of the pack “{name}”. Add that "
                "version's file under Packs; yours stays too. Nothing is lost.",
                name=name,
            )
        else:
            told = voice._(
                "This game needs the pack “{name}”. Add its file under Packs. Nothing is lost.",
                name=name,
            )
        raise MissingPack(told)

    def holding(self, kept: Sequence[Kept]) -> Box:
        key = tuple(one.digest for one in kept)
        if key not in self._built:
            from wk.content.faults import ContentError
            from wk.packs.reading import with_packs

            try:
                self._built[key] = with_packs([self._pack(one) for one in kept])
            except ContentError as error:
                voice = self._voice()
                names = voice.join(one.name for one in kept)
                told = voice._(
                    "Can't play with {packs}: {cause}", packs=names, cause=error.faults[0]
                )
                raise MissingPack(told) from None
        return self._built[key]

    def _pack(self, kept: Kept) -> Pack:
        from wk.packs.reading import reopen_pack

        if kept.digest not in self.read:
            pack = reopen_pack(self._library.text(kept.digest), kept.file)
            # Saves know it by this, even if a later release would work out another.
            pack.digest = kept.digest
            self.read[kept.digest] = pack
        return self.read[kept.digest]
