"""What can be done to saved games: open, rename, delete, export and import."""

import json
import re

from wk import saves
from wk.game import Game
from wk.saves import BadSave, file, stored
from wk.saves.document import MAX_GAME_NAME
from wk.saves.json_text import parse
from wk.saves.migrations import Document
from wk.text.voice import N_
from wk.web import labels, notices
from wk.web.app import App
from wk.web.games.listing import listing
from wk.web.notices import Action, Notice
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.saved_games import FORMAT_1_KEYS

JSON = "application/json"
BAD_FILE = N_("That file can't be opened: {cause}.")


class Room(BaseRoom):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._deleted: dict[str, dict[str, str]] = {}

    def command(self, verb: str, argument: str) -> None:
        app = self.app
        match verb:
            case "open" | "edit":
                app.dialog, app.notice = ("games.list", argument), None
            case "load" if argument == app.slot.name and app.game:
                app.command("resume", "")
                app.caught_up()
            case "load" | "earlier":
                app.open_saved(argument, earlier=verb == "earlier")
            case "rename":
                self._rename(**json.loads(argument))
            case "delete":
                self._delete(argument)
            case "restore" if argument in self._deleted:
                self._restore(argument)
            case "export" if app.game:
                self._export(app.game, failed_answer=argument)
            case "file":
                self._export_saved(argument)
            case "backup":
                app.offer_file("waste-knights-backup.json", app.saved.backup(argument), JSON)
            case "adopt":
                self._adopt_format_1()
            case "unadopted" if text := app.shelf.storage.get(FORMAT_1_KEYS[-1]):
                app.offer_file("waste-knights.json", text.encode(errors="replace"), JSON)

    def dialog(self, name: str, argument: str) -> Content:
        app = self.app
        is_open = app.slot.name if app.game else ""
        return listing(app.voice, app.saved.entries(), is_open, renaming=argument)

    def receive(self, verb: str, name: str, data: bytes) -> None:
        app = self.app
        try:
            save = parse(data)
            if stored.is_backup(save):
                self._take_backup(save)
            else:
                app.play(file.opened(save, app.box_with))
        except ValueError as error:
            app.notice = notices.refusal(app.voice, BAD_FILE, error)

    def _rename(self, slot: str, name: str) -> None:
        app, name = self.app, name.strip()[:MAX_GAME_NAME]
        if slot == app.slot.name:
            app.caught_up()
        if slot == app.slot.name and app.game:
            app.game.name = name
            renamed = app.slot.save(app.game)
        else:
            try:
                renamed = app.saved.rename(slot, name)
            except BadSave:
                renamed = True  # it went while its name was being typed, as the list will show
        app.dialog = "games.list", ""
        app.notice = None if renamed else self._no_room()

    def _delete(self, slot: str) -> None:
        app, voice = self.app, self.app.voice
        label = next((one.label for one in app.saved.entries() if one.slot == slot), None)
        name = labels.title(voice, label) if isinstance(label, stored.Label) else "?"
        if items := app.saved.delete(slot):
            self._deleted[slot] = items
        if slot == app.slot.name:
            app.close_game()
        undo = Action(voice._("Undo"), "games.restore", slot)
        app.tell(voice._("Deleted: {name}.", name=name), undo)

    def _restore(self, slot: str) -> None:
        app = self.app
        if app.saved.put_back(self._deleted[slot]):
            del self._deleted[slot]
            app.notice = None
        else:
            app.notice = self._no_room(Action(app.voice._("Try again"), "games.restore", slot))

    def _export(self, game: Game, failed_answer: str = "") -> None:
        words = re.findall(r"\w+", game.name or game.state.setup.adventure)
        name = "-".join(["waste-knights", *words, f"round-{game.state.round}"]).lower()
        self.app.offer_file(f"{name}.json", saves.dumps(game, failed_answer), JSON)

    def _export_saved(self, slot: str) -> None:
        app = self.app
        try:
            is_open = slot == app.slot.name and not app.slot.changed_elsewhere()
            self._export((is_open and app.game) or app.saved.slot(slot).load(app.box_with))
        except ValueError:
            self.command("backup", slot)

    def _take_backup(self, save: Document) -> None:
        """Each game goes to a new slot as it stands, so that one that needs a pack can wait."""
        app, voice = self.app, self.app.voice
        games = stored.games_in(save)
        here = {app.shelf.storage.get(stored.head_key(slot)) for slot in app.saved.names()}
        added = 0
        for items in games:
            (old,) = map(stored.head_key, stored.slots(items))
            if items.get(old) in here - {None}:
                continue
            new = stored.head_key(stored.new_slot())
            if not app.saved.put_back({key.replace(old, new): one for key, one in items.items()}):
                app.dialog, app.notice = ("games.list", ""), self._no_room()
                return
            added += 1
        app.dialog = "games.list", ""
        line = N_("Games added from the file: {added}. Already here: {known}.")
        app.tell(voice._(line, added=added, known=len(games) - added))

    def _adopt_format_1(self) -> None:
        app, storage = self.app, self.app.shelf.storage
        for key in filter(storage.get, FORMAT_1_KEYS):
            try:
                app.play(saves.loads(storage.get(key) or "", app.box_with))
            except ValueError as error:
                line = N_("That game can't be opened: {cause}. It has been left as it is.")
                keep = notices.save_to_file(app.voice, "games.unadopted")
                app.notice = notices.refusal(app.voice, line, error, keep)
            else:
                if not app.slot.is_behind:
                    storage.remove(key)

    def _no_room(self, *actions: Action) -> Notice:
        text = self.app.voice._("This browser's storage is full or blocked. Delete a game or two.")
        return Notice(text, actions)
