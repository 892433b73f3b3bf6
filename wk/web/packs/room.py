"""What each click in the packs room does, and the box that the chosen packs make.

Every page loads this module, so what reads or draws a pack is imported only when there is one.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wk.content import shipped_box
from wk.game import Game
from wk.model.box import Box
from wk.packs import MAX_PACKS, MissingPack, PackRef, in_use
from wk.web.packs.library import Kept, Library
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom

if TYPE_CHECKING:
    from wk.packs.pack import Pack
    from wk.web.app import App
    from wk.web.packs.views import Report

YAML = "application/yaml"


def packs(app: App) -> Room:
    room = app.room("packs")
    assert isinstance(room, Room)
    return room


def _changes(pack: Pack) -> set[tuple[str, str]]:
    records = {(kind, record.id) for kind, record in pack.records()}
    removed = {(kind, name) for kind, names in pack.removed.items() for name in names}
    return records | removed | {("numbers", name) for name in pack.numbers}


class Room(BaseRoom):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.library = Library(app.store)
        self.reports: dict[str, Report] = {}
        """What became of each file, since the dialog was opened."""
        self.removed: dict[str, tuple[Kept, str]] = {}
        """By digest, with their texts, for as long as the page is open."""
        self._wanted: set[str] = set()
        """The digests that a game or a link has asked for in vain."""
        self._read: dict[str, Pack] = {}
        self._boxes: dict[tuple[str, ...], Box] = {(): shipped_box()}
        self._noticed: Box | None = None

    def command(self, verb: str, argument: str) -> None:
        kept = self.library.find(argument)
        match verb:
            case "open":
                self.reports, self.app.dialog = {}, ("packs.list", "")
            case "pictures":
                self.app.dialog = "packs.pictures", ""
            case "starter":
                from wk.web.packs.views import starter

                self.app.offer_file("my-pack.yaml", starter(self.app.voice), YAML)
            case "preview" if kept:
                self.app.dialog = "packs.preview", argument
            case "export" if kept:
                self.app.offer_file(kept.file, self.library.text(argument), YAML)
            case "export" if pack := self._read.get(argument):  # removed, but in the open game
                self.app.offer_file(pack.file, pack.text, YAML)
            case "toggle" if kept:
                self._choose(kept, not kept.chosen)
            case "remove" if kept:
                self.reports = {}
                self._remove(kept)
            case "restore" if argument in self.removed:
                self.reports = {}
                self.library.add(*self.removed.pop(argument))
                self.app.try_waiting_links()
        self._use_chosen()

    def receive(self, verb: str, name: str, data: bytes) -> None:
        from wk.content.faults import ContentError
        from wk.packs.reading import read_pack, reopen_file
        from wk.web.packs.views import Report, source_lines

        if self.app.dialog != ("packs.list", ""):
            self.command("open", "")
        try:
            # A game from an earlier release needs the file as that release read it.
            former = reopen_file(data, name) if self._wanted else None
            is_wanted = former and former.digest in self._wanted - {*self._read}
            pack = former if former and is_wanted else read_pack(data, name)
        except ContentError as error:
            self.reports[name] = Report(name, None, error.listed, source_lines(data))
            return
        self._read[pack.digest] = pack
        self.removed.pop(pack.digest, None)
        outcome = self._add(Kept(pack.header.name, pack.digest, name), pack)
        self.reports[name] = Report(name, pack.ref, pack.notes, source_lines(data), outcome)
        self._use_chosen()
        self.app.try_waiting_links()

    def _add(self, kept: Kept, pack: Pack) -> str:
        """Says what became of any other version: nothing is removed, but only one is played."""
        voice = self.app.voice
        current = [one for one in self.library.all() if one.chosen or not one.earlier]
        rivals = [one for one in current if self._is_a_version(one, pack)]
        self.library.add(kept, pack.text)
        authors = {
            self._read[one.digest].header.author for one in rivals if one.digest in self._read
        }
        is_a_friends = pack.digest in self._wanted or authors - {pack.header.author}
        if is_a_friends and any(one.chosen for one in rivals):
            return voice._("Your own pack of that name is still the one in new games.")
        for one in rivals:
            self.library.mark(one.digest, chosen=False, earlier=True)
        self._choose(kept, True)
        if any(one.chosen for one in rivals):
            return voice._(
                "New games use it in place of your earlier version, which is kept below."
            )
        return ""

    def _is_a_version(self, kept: Kept, new: Pack) -> bool:
        """Two packs of one name are versions of each other only if they change the same thing."""
        if kept.name != new.header.name or kept.digest == new.digest:
            return False
        try:
            self._box([kept])
        except MissingPack:
            return True
        return bool(_changes(self._read[kept.digest]) & _changes(new))

    def dialog(self, name: str, argument: str) -> Content:
        from wk.web.packs import previews, views

        voice = self.app.voice
        if name == "pictures":
            return previews.picture_list(voice)
        if name == "preview" and (kept := self.library.find(argument)):
            try:
                return previews.preview(voice, self._box([kept]), self._read[argument])
            except MissingPack as error:
                return views.unreadable(voice, str(error))
        removed = [kept for kept, _ in self.removed.values()]
        return views.overview(voice, self.library, self.reports, removed)

    def setup_fields(self) -> Content:
        if not (kept := [one for one in self.library.all() if one.chosen or not one.earlier]):
            return None
        from wk.web.packs.views import chooser

        return chooser(self.app.voice, kept)

    def notice_game(self, game: Game) -> None:
        if game.box is not self._noticed:
            self._noticed = game.box
            for _, digest in in_use(game.box):
                self.library.mark(digest, played=True)

    def chosen_box(self) -> Box:
        """The box for new games. Packs that can no longer be played are set aside, with a word."""
        chosen = [one for one in self.library.all() if one.chosen]
        try:
            return self._box(chosen)
        except MissingPack as error:
            self.app.tell(str(error))
            for one in chosen:
                self.library.mark(one.digest, chosen=False)
            return shipped_box()

    def box_for(self, refs: Sequence[PackRef]) -> Box:
        """The box of a saved game. Raises MissingPack, with a message for the player."""
        return self._box([self._needed(name, digest) for name, digest in refs])

    def _needed(self, name: str, digest: str) -> Kept:
        if kept := self.library.find(digest):
            return kept
        self._wanted.add(digest)
        voice = self.app.voice
        if any(one.name == name for one in self.library.all()):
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

    def _box(self, kept: Sequence[Kept]) -> Box:
        key = tuple(one.digest for one in kept)
        if key not in self._boxes:
            from wk.content.faults import ContentError
            from wk.packs.pack import with_packs

            try:
                self._boxes[key] = with_packs([self._pack(one) for one in kept])
            except ContentError as error:
                voice = self.app.voice
                names = voice.join(one.name for one in kept)
                told = voice._(
                    "Can't play with {packs}: {cause}", packs=names, cause=error.faults[0]
                )
                raise MissingPack(told) from None
        return self._boxes[key]

    def _pack(self, kept: Kept) -> Pack:
        from wk.packs.reading import reopen_pack

        if kept.digest not in self._read:
            pack = reopen_pack(self.library.text(kept.digest), kept.file)
            # Saves know it by this, even if a later release would work out another.
            pack.digest = kept.digest
            self._read[kept.digest] = pack
        return self._read[kept.digest]

    def _choose(self, kept: Kept, chosen: bool) -> None:
        others = [one for one in self.library.all() if one.chosen and one.digest != kept.digest]
        if chosen and len(others) >= MAX_PACKS:
            self.app.tell(self.app.voice._("A game has at most {n} packs.", n=MAX_PACKS))
            return
        try:
            if chosen:
                self._box(
                    [
                        one
                        for one in self.library.all()
                        if one in others or one.digest == kept.digest
                    ]
                )
        except MissingPack as error:
            self.app.tell(str(error))
            return
        self.library.mark(kept.digest, chosen=chosen)

    def _remove(self, kept: Kept) -> None:
        self.removed[kept.digest] = kept, self.library.text(kept.digest)
        self.library.remove(kept.digest)

    def _use_chosen(self) -> None:
        self.app.use_box(self.chosen_box())
