"""The whole page, as regions that are redrawn only when their markup changes."""

from functools import lru_cache

from wk.model.scene import CardRef
from wk.text.voice import Voice
from wk.web import dialogs, title
from wk.web.app import App
from wk.web.learn import gallery
from wk.web.parts.controls import command
from wk.web.parts.markup import Content, Html, h, join
from wk.web.table import banner, board, logbook, pieces, sheets, stage
from wk.web.table.view import View

ON_THE_MAP = ("turn", "path", "shift")
OVERLAYS = (
    h("div", id="notice", role="alert"),
    h("dialog", id="dialog", aria_labelledby="dialog-title"),
)


def regions(app: App) -> dict[str, Html]:
    """By element id, outermost first."""
    voice = app.voice
    drawn: dict[str, Content] = {}
    if app.screen not in ("title", "table"):
        drawn |= app.room(app.screen).regions()
    elif app.game is None or app.screen == "title":
        drawn = {"app": _skeleton(voice, at_title=True), "printed": _printed(voice)}
        drawn["title"] = title.title(
            voice, app.game, app.preset_seed, has_previous=app.has_previous
        )
    else:
        drawn = {"app": _skeleton(voice, at_title=False), "printed": _printed(voice)}
        view = View(app.game, voice)
        drawn["banner"] = banner.banner(view)
        drawn["pieces"] = pieces.pieces(view)
        drawn["sheets"] = sheets.sheets(view, app.open_sheet)
        drawn["stage"] = stage.stage(view)
        drawn["log"] = logbook.entries(view)
    drawn["app"] = drawn["app"], OVERLAYS
    drawn["notice"] = _notice(app)
    drawn["dialog"] = _dialog(app)
    return {name: join(content) for name, content in drawn.items()}


def body_data(app: App) -> dict[str, str | None]:
    """The body's `data-` attributes; None removes one."""
    game = app.game if app.game and app.screen == (app.game.mode or "table") else None
    kind = game.decision.kind if game and game.decision else None
    focus = (
        "draft" if kind and kind.startswith("draft") else "map" if kind in ON_THE_MAP else "stage"
    )
    own = {} if app.screen in ("title", "table") else app.room(app.screen).body_data()
    return {
        "screen": app.screen,
        "step": str(game.step) if game else "0",
        "outcome": game.outcome if game else None,
        "decision": kind,
        "focus": focus if game else None,
    } | own


@lru_cache(maxsize=1)
def _printed(voice: Voice) -> Html:
    return board.board(voice)


def _skeleton(voice: Voice, *, at_title: bool) -> Content:
    if at_title:
        return h(
            "main.front", h("div.backdrop", id="printed"), h("div", id="title"), id="front"
        )
    zoom = [
        h("button", sign, type="button", aria_label=name, title=name, data_zoom=factor)
        for sign, name, factor in (("+", voice._("Zoom in"), 1.4), ("−", voice._("Zoom out"), 0.7))
    ]
    whole_log = h("button.link", voice._("Whole log"), type="button", **command("log"))
    table = h(
        "main.table",
        h("header", id="banner"),
        h("section", id="stage", tabindex=-1, aria_label=voice._("The decision")),
        h(
            "section.map",
            h(
                "div",
                h("div", h("div", id="printed"), h("div", id="pieces"), id="board"),
                id="viewport",
            ),
            h("div.zoom", zoom),
        ),
        h(
            "aside",
            h("div", id="sheets"),
            h("section.log", h("h2", voice._("Log"), whole_log), h("div", id="log", tabindex=0)),
        ),
        id="table",
    )
    return table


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
        case "log", _ if app.game:
            return dialogs.frame(
                voice, voice._("Log"), logbook.entries(View(app.game, voice), None)
            )
    return None
