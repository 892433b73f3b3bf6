"""Links going out and coming in."""

import json

from wk.game import Game
from wk.packs import in_use
from wk.saves import canonical, links
from wk.saves.stored import Label
from wk.text.log import describe, knight_name
from wk.text.voice import N_, Voice
from wk.web import notices
from wk.web.dialogs import frame
from wk.web.glyphs import glyph
from wk.web.notices import Action, Notice
from wk.web.parts.markup import Content, Html, h
from wk.web.rooms import BaseRoom


class Room(BaseRoom):
    def command(self, verb: str, argument: str) -> None:
        match verb:
            case "open" if self.app.game:
                self.app.dialog = "share.links", ""
            case "link":
                self._open_link(argument)
            case "pasted":
                self._open_link(json.loads(argument)["link"])

    def dialog(self, name: str, argument: str) -> Content:
        app, voice, game = self.app, self.app.voice, self.app.game
        if game is None:
            return None
        position = _offer(
            voice,
            "game",
            voice._("This game, as it stands"),
            voice._(
                "Send it to whoever plays next, or open it on another device. They will see what "
                "has happened since their last turn. The link holds the whole position: nothing "
                "is uploaded, and later moves need a new link."
            ),
            app.address + links.game_link(game),
        )
        challenge = not game.mode and _offer(
            voice,
            "challenge",
            voice._("A challenge"),
            voice._("The same adventure, settings and seed, from the start. Who will do better?"),
            app.address + links.challenge_link(game),
        )
        packs = bool(in_use(game.box)) and h(
            "p.small-print",
            voice._("This game uses content packs. Send their files too: a link only names them."),
        )
        return frame(voice, voice._("Share this game"), position, challenge, packs, style="narrow")

    def _open_link(self, link: str) -> None:
        app = self.app
        try:
            game, is_challenge = links.open_link(link, app.box_with)
        except ValueError as error:
            line = N_("That link can't be opened: {cause}.")
            app.notice = notices.refusal(app.voice, line, error)
            return
        if is_challenge:
            app.play(game)
            line = N_("A challenge: this game has the same settings and seed as its sender's.")
            app.notice = app.notice or Notice(app.voice._(line), is_warning=False)
            return
        superseded = ""
        for slot, own in self._copies_of(game):
            if _is_the_same(own, game):
                app.open_saved(slot)
                break
            if own.step < game.step and links.carry_on(own, game):
                game.name, superseded = own.name, slot
                app.play(game)
                break
        else:
            app.play(game)
        recap = _recap(app.voice, game, "" if app.slot.is_behind else superseded)
        if app.notice:
            text, actions = f"{app.notice.text} {recap.text}", app.notice.actions + recap.actions
            recap = Notice(text, actions, recap.more)
        app.notice = recap

    def _copies_of(self, game: Game) -> list[tuple[str, Game]]:
        """The saved games that may be this one, the furthest on first."""
        app, setup, copies = self.app, game.state.setup, []
        found = [
            (label.step, slot)
            for slot, label in app.saved.entries()
            if isinstance(label, Label)
            and (label.adventure, label.seed) == (setup.adventure, setup.seed)
            and label.step <= game.step
        ]
        for _, slot in sorted(found, reverse=True)[:3]:
            try:
                copies.append((slot, app.saved.slot(slot).load(app.box_with)))
            except ValueError:
                continue
        return copies


def _is_the_same(one: Game, other: Game) -> bool:
    first, second = (
        canonical([game.step, game.checkpoint.state, game.checkpoint.moves, game.notes, game.bots])
        for game in (one, other)
    )
    return first == second and one.box is other.box


def _recap(voice: Voice, game: Game, superseded: str) -> Notice:
    """Not a dialog, so that the game can be played with it open."""
    if game.mode:
        return Notice(voice._("This game came by link, and is saved here."), is_warning=False)
    events = links.since_last_turn(game)
    name = knight_name(voice, game.state, links.seat_to_play(game))
    text = voice._("{name} to play. Since your last turn:", name=name)
    if game.outcome:
        text = voice._("This game is over. Its last moves:")
    elif not events:
        text = voice._("This game came by link, and is saved here.")
    lines = [
        h(f"li.seat-{one.seat}", describe(voice, game.state, one), data_kind=one.kind)
        for one in events
    ]
    actions = [Action(voice._("Watch on the board"), "replay.recent")] * bool(events)
    if superseded:
        actions.append(Action(voice._("Delete your older copy"), "games.delete", superseded))
    more = bool(lines) and h("ol.recap", lines, tabindex=0, aria_label=voice._("Log"))
    return Notice(text, tuple(actions), more, is_warning=False)


def _offer(voice: Voice, kind: str, heading: str, text: str, link: str) -> Html:
    field = f"link-{kind}"
    return h(
        "section.offer",
        h("h3", heading),
        h("p", text),
        h("input", id=field, value=link, readonly=True, aria_label=heading),
        h(
            "div.offer-buttons",
            h(
                "button.option.main" if kind == "game" else "button.option",
                glyph("link"),
                h("span", voice._("Copy the link"), aria_live="polite"),
                type="button",
                data_copy=field,
                data_done=voice._("Copied"),
            ),
            h("button.option", voice._("Send…"), type="button", data_send=field),
        ),
    )
