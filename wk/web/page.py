"""The whole page, as regions that are redrawn only when their markup changes."""

from wk.model.scene import CardRef
from wk.web import dialogs, title
from wk.web.app import App
from wk.web.learn import gallery
from wk.web.parts.controls import command
from wk.web.parts.markup import Content, Html, h, join
from wk.web.table import board

FRONT = h(
    "main.front",
    h("div.backdrop", id="printed", data_replace=True),
    h("div", id="title"),
    id="front",
)
OVERLAYS = (
    h("div", id="notice", role="alert"),
    h("dialog", id="dialog", aria_labelledby="dialog-title"),
)


def regions(app: App) -> dict[str, Html]:
    """By element id, outermost first."""
    voice = app.voice
    drawn: dict[str, Content] = {}
    if app.screen == "title":
        drawn = {"app": FRONT, "printed": board.board(voice)}
        drawn["title"] = title.title(
            voice, app.game, app.preset_seed, has_previous=app.has_previous
        )
    else:
        drawn |= app.room(app.screen).regions()
    drawn["app"] = drawn["app"], OVERLAYS
    drawn["notice"] = _notice(app)
    drawn["dialog"] = _dialog(app)
    return {name: join(content) for name, content in drawn.items()}


def body_data(app: App) -> dict[str, str | None]:
    """The body's `data-` attributes; None removes one."""
    game = app.game if app.game and app.screen == (app.game.mode or "table") else None
    kind = game.decision.kind if game and game.decision else None
    own = {} if app.screen == "title" else app.room(app.screen).body_data()
    return {
        "screen": app.screen,
        "step": str(game.step) if game else "0",
        "outcome": game.outcome if game else None,
        "decision": kind,
    } | own


def _notice(app: App) -> Content:
    if app.notice is None:
        return None
    voice = app.voice
    download = h("button.option", voice._("Save to a file"), type="button", **command("download"))
    close = h("button.close", "✕", type="button", aria_label=voice._("Close"), **command("dismiss"))
    return h("div.notice", h("p", app.notice.text), app.notice.file and download, close)


def _dialog(app: App) -> Content:
    voice = app.voice
    match app.dialog:
        case str(name), str(argument) if "." in name:
            room, _, name = name.partition(".")
            return app.room(room).dialog(name, argument)
        case "help", _:
            return dialogs.how_to_play(voice)
        case "credits", _:
            return dialogs.about(voice)
        case "cards", _:
            return app.gallery.frame(voice, app.met)
        case "inspect", str(card):
            face = gallery.inspected(voice, CardRef(*card.split(":")), app.met)
            return dialogs.frame(voice, voice._("Card"), face, style="narrow")
        case "menu", _ if app.game:
            return dialogs.menu(voice, app.game)
    return None
