"""Adding, choosing and removing packs.

Every new game asks this room for its box, so what reads or draws a pack is imported only on demand.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from wk.model.box import Box
from wk.packs import MAX_PACKS, MissingPack
from wk.storage.library import Kept
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.tab import Tab

if TYPE_CHECKING:
    from wk.packs.pack import Pack
    from wk.web.packs.views import Report

YAML = "application/yaml"


def _changes(pack: Pack) -> set[tuple[str, str]]:
    records = {(kind, record.id) for kind, record in pack.records()}
    removed = {(kind, name) for kind, names in pack.removed.items() for name in names}
    return records | removed | {("numbers", name) for name in pack.numbers}


class Room(BaseRoom):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self.library, self.boxes = tab.library, tab.boxes
        self.reports: dict[str, Report] = {}
        """The verdict on each file that was added since the dialog was opened."""
        self.removed: dict[str, tuple[Kept, str]] = {}
        """Removed packs and their texts, by digest, so that they can be put back."""

    def command(self, verb: str, argument: str) -> None:
        kept = self.library.find(argument)
        match verb:
            case "open":
                self.reports, self.tab.dialog = {}, ("packs.list", "")
            case "pictures":
                self.tab.dialog = "packs.pictures", ""
            case "starter":
                from wk.web.packs.views import starter

                self.tab.offer_file("my-pack.yaml", starter(self.tab.voice), YAML)
            case "preview" if kept:
                self.tab.dialog = "packs.preview", argument
            case "export" if kept:
                self.tab.offer_file(kept.file, self.library.text(argument), YAML)
            case "export" if pack := self.boxes.read.get(argument):  # removed, but in the open game
                self.tab.offer_file(pack.file, pack.text, YAML)
            case "toggle" if kept:
                self._choose(kept, not kept.chosen)
            case "remove" if kept:
                self.reports = {}
                self.removed[argument] = kept, self.library.text(argument)
                self.library.remove(argument)
            case "restore" if argument in self.removed:
                self.reports = {}
                self.library.add(*self.removed.pop(argument))
                self.tab.links_may_open = True
        self.tab.box = self.chosen_box()

    def receive(self, verb: str, name: str, data: bytes) -> None:
        from wk.content.faults import ContentError
        from wk.packs.reading import read_pack, reopen_file
        from wk.web.packs.views import Report, source_lines

        if self.tab.dialog != ("packs.list", ""):
            self.command("open", "")
        try:
            # A game from an earlier release needs the file as that release read it.
            former = reopen_file(data, name) if self.boxes.wanted else None
            is_wanted = former and former.digest in self.boxes.wanted - {*self.boxes.read}
            pack = former if former and is_wanted else read_pack(data, name)
        except ContentError as error:
            self.reports[name] = Report(name, None, error.listed, source_lines(data))
            return
        self.boxes.read[pack.digest] = pack
        self.removed.pop(pack.digest, None)
        outcome = self._add(Kept(pack.header.name, pack.digest, name), pack)
        self.reports[name] = Report(name, pack.ref, pack.notes, source_lines(data), outcome)
        self.tab.box = self.chosen_box()
        self.tab.links_may_open = True

    def _add(self, kept: Kept, pack: Pack) -> str:
        """Store the pack, and say what became of any other version of it. Only one is played."""
        voice = self.tab.voice
        current = [one for one in self.library.all() if one.chosen or not one.earlier]
        rivals = [one for one in current if self._is_a_version(one, pack)]
        self.library.add(kept, pack.text)
        authors = {
            self.boxes.read[one.digest].header.author
            for one in rivals
            if one.digest in self.boxes.read
        }
        is_a_friends = pack.digest in self.boxes.wanted or authors - {pack.header.author}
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
            self.boxes.holding([kept])
        except MissingPack:
            return True
        return bool(_changes(self.boxes.read[kept.digest]) & _changes(new))

    def dialog(self, name: str, argument: str) -> Content:
        from wk.web.packs import previews, views

        voice = self.tab.voice
        if name == "pictures":
            return previews.picture_list(voice)
        if name == "preview" and (kept := self.library.find(argument)):
            try:
                voice = self.tab.voice_of(self.boxes.holding([kept]))
                return previews.preview(voice, self.boxes.read[argument])
            except MissingPack as error:
                return views.unreadable(voice, str(error))
        removed = [kept for kept, _ in self.removed.values()]
        return views.overview(voice, self.library, self.reports, removed)

    def setup_fields(self) -> Content:
        if not (kept := [one for one in self.library.all() if one.chosen or not one.earlier]):
            return None
        from wk.web.packs.views import chooser

        return chooser(self.tab.voice, kept)

    def chosen_box(self) -> Box:
        """The box for new games. If the chosen packs can't be played, unchoose them and say so."""
        chosen = [one for one in self.library.all() if one.chosen]
        try:
            return self.boxes.holding(chosen)
        except MissingPack as error:
            self.tab.tell(str(error))
            for one in chosen:
                self.library.mark(one.digest, chosen=False)
            return self.boxes.holding([])

    def _choose(self, kept: Kept, chosen: bool) -> None:
        together = [one for one in self.library.all() if one.chosen or one.digest == kept.digest]
        if chosen and len(together) > MAX_PACKS:
            self.tab.tell(self.tab.voice._("A game has at most {n} packs.", n=MAX_PACKS))
            return
        try:
            if chosen:
                self.boxes.holding(together)
        except MissingPack as error:
            self.tab.tell(str(error))
            return
        self.library.mark(kept.digest, chosen=chosen)
