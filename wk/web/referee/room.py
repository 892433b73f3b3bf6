"""The referee's room: its commands, its dialogs, and the owner's values kept on the device."""

import json
from collections.abc import Sequence
from contextlib import suppress

from wk import saves
from wk.game import Game
from wk.model.decisions import Chance
from wk.referee import BadValue, RefereeGame, Values
from wk.referee.pieces import blank_box
from wk.referee.values import NO_ROUTE
from wk.rules.core import luck
from wk.rules.play.settings import MAX_SEED, InvalidSetup
from wk.storage import keys
from wk.storage.store import texts_in
from wk.text.voice import N_, Voice
from wk.web import dialogs
from wk.web.notices import Notice, NoticeButton, joined
from wk.web.parts.markup import Content, h
from wk.web.referee import encounters, forms, lobby, stage, tray, widgets
from wk.web.referee.view import RefereeView
from wk.web.rooms import BaseRoom
from wk.web.tab import Tab


class Room(BaseRoom):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._in_lobby = self._listing = False
        self._seed, self._picks = self._new_seed(), 0
        self.tray = tray.Tray(self._pick)
        self.generator = encounters.Generator(self._pick)

    @property
    def game(self) -> RefereeGame | None:
        return self.tab.game if isinstance(self.tab.game, RefereeGame) else None

    @property
    def _game_on_show(self) -> RefereeGame | None:
        return None if self._in_lobby else self.game

    @property
    def values(self) -> Values:
        """The device's values, less any bad line. Another tab may change them at any time."""
        values = Values()
        for line in texts_in(self.tab.store.read(keys.REFEREE_VALUES)):
            with suppress(BadValue):
                values |= Values.read([line])
        return values

    @property
    def _values_in_use(self) -> Values:
        """The device's values, overridden at a table by that game's own."""
        return self.values | game.values if (game := self._game_on_show) else self.values

    @property
    def voice(self) -> Voice:
        game = self._game_on_show
        return self.tab.voice_of(game.box if game else blank_box(self.values.lines))

    def game_changed(self, game: Game) -> None:
        self._in_lobby = False

    def welcome(self, game: Game) -> Notice | None:
        """Keep the values that an arriving game has and this device lacks, and say so."""
        assert isinstance(game, RefereeGame)
        assert self.game
        voice, own, at_the_table = self.tab.voice, self.values, self.game.values
        values, told = game.values | own, []
        if new := len(values.lines) - len(own.lines):
            self.tab.store.write(keys.REFEREE_VALUES, values.lines)
            line = N_("Printed values that came with it and are now kept here: {n}.")
            told.append(Notice(voice._(line, n=new), is_warning=False))
        if game.step == self.game.step and game.values != at_the_table:
            line = N_("It came with other printed values than your table has.")
            told.append(Notice(voice._(line), (self._offer(game.values),)))
        elif at_the_table | own != at_the_table:
            line = N_("This device has printed values that the table isn't using.")
            told.append(Notice(voice._(line), (self._offer(at_the_table | own),)))
        return joined(*told)

    def _offer(self, values: Values) -> NoticeButton:
        words = self.tab.voice._("Use them at the table")
        return NoticeButton(words, "referee.revalue", "\n".join(values.lines))

    def command(self, verb: str, argument: str) -> None:
        tab = self.tab
        match verb:
            case "open" | "resume":
                tab.show("referee")
                self._in_lobby = verb == "open"
            case "leave":
                self._in_lobby = False
                tab.show("title")
            case "start":
                self._start(json.loads(argument))
            case "values" | "log":
                tab.dialog, self._listing = (f"referee.{verb}", ""), verb == "values"
            case "edit":
                self._listing &= tab.dialog is not None
                tab.dialog = "referee.edit", argument
            case "save":
                form = json.loads(argument)
                self._enter(form["entry"], forms.line_from_form(form))
            case "strike":
                self._enter(argument, f"{argument} {NO_ROUTE}")
            case "forget":
                self._change(Values(), forms.entered(self._values_in_use, argument))
            case "revalue" if self.game:
                tab.catch_up()
                self._revalue(Values.read(argument.splitlines()))
                tab.dialog = None
            case "export":
                from wk.referee import pack  # late, as it loads PyYAML

                text = pack.as_pack(self._values_in_use, tab.voice._("My printed box"))
                tab.offer_file("my-printed-box.yaml", text, "application/yaml")
            case "dice":
                self.tray.command(self.voice, argument)
                tab.dialog = "referee.dice", ""
            case "encounter":
                self.generator.command(tab.voice_of(tab.box), argument)
                tab.dialog = "referee.encounter", ""

    def receive(self, verb: str, name: str, data: bytes) -> None:
        from wk.referee import pack  # late, as it loads PyYAML

        try:
            values = pack.from_pack(data, name)
        except BadValue as error:
            self._refuse(error)
            return
        if values:
            self._change(values, Values())
        else:
            self._tell(self.tab.voice._("That pack has no printed ship, route or sea die."))

    def _new_seed(self) -> int:
        preset = self.tab.preset_seed
        is_a_seed = preset.isascii() and preset.isdigit() and len(preset) < len(str(MAX_SEED))
        return int(preset) if is_a_seed else self.tab.random_seed()

    def _pick(self, outcomes: Sequence[str]) -> str:
        self._picks += 1
        return luck.outcome(Chance("tool", outcomes), ~self._seed, self._picks)

    def _start(self, form: dict[str, str]) -> None:
        try:
            game = lobby.game_from_form(form, self.values, self._new_seed())
        except InvalidSetup as error:
            self.tab.tell(str(error))
        else:
            self.tab.play(game)

    def _enter(self, entry: str, line: str) -> None:
        try:
            self._change(Values.read([line]), Values())
        except BadValue as error:
            self._refuse(error)
            return
        if self.tab.dialog and (following := self._following(entry)):
            self.tab.dialog = "referee.edit", following

    def _following(self, entry: str) -> str | None:
        """The next entry to fill in, if the player is working down the list."""
        return forms.next_stand_in(self._values_in_use, entry) if self._listing else None

    def _refuse(self, error: BadValue) -> None:
        self._tell(self.tab.voice._("Nothing was changed: {cause}.", cause=error))

    def _tell(self, text: str) -> None:
        self.tab.dialog = None  # or it would hide the notice
        self.tab.tell(text)

    def _change(self, entered: Values, forgotten: Values) -> None:
        """Change the device's values, and the game's too if they were entered at its table."""
        tab, voice, values = self.tab, self.tab.voice, (self.values - forgotten) | entered
        if self._game_on_show:
            tab.catch_up()
        tab.dialog = ("referee.values", "") if self._listing else None
        if game := self._game_on_show:
            self._revalue((game.values - forgotten) | entered)
        elif self.game and (self.game.values - forgotten) | values != self.game.values:
            use = self._offer((self.game.values - forgotten) | values)
            tab.tell(voice._("Kept for new tables. The table in progress has its own values."), use)
        if not tab.store.write(keys.REFEREE_VALUES, values.lines):
            self._tell(voice._("This browser won't store your values. Export them as a pack."))

    def _revalue(self, values: Values) -> None:
        tab, game = self.tab, self.game
        if tab.session and game and tab.session.change(lambda _: game.revalue(values)) is False:
            line = N_("These values change the action in hand, so part of it was taken back.")
            self._tell(tab.voice._(line))

    def regions(self) -> dict[str, Content]:
        if game := self._game_on_show:
            return stage.regions(RefereeView(game, self.voice))
        return lobby.regions(self.voice, self.values, self.game.state.round if self.game else None)

    def dialog(self, name: str, argument: str) -> Content:
        voice, values = self.voice, self._values_in_use

        def frame(heading: str, body: Content, style: str = "narrow") -> Content:
            return dialogs.frame(voice, heading, h("div.rf-dialog", body), style=style)

        match name:
            case "values":
                return frame(voice._("Your printed values"), forms.overview(voice, values), "")
            case "edit":
                goes_on = bool(self._following(argument))
                return frame(*forms.form(voice, values, argument, goes_on=goes_on))
            case "dice":
                dice = self.tray.draw(voice, own_sea_die=bool(values.sea_die))
                return frame(voice._("Dice"), dice)
            case "encounter":
                scene = self.generator.draw(self.tab.voice_of(self.tab.box))
                return frame(voice._("Random encounter"), scene, "rf-reading")
            case "log" if self.game:
                journal = saves.whole_journal(self.game)
                return frame(voice._("Log"), widgets.log(RefereeView(self.game, voice), journal))
        return None
