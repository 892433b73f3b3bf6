"""The whole page, as regions that are redrawn only when their markup changes."""

from wk.saves.stored import label_of
from wk.storage.daily import Calendar
from wk.web import dialogs, notices, title
from wk.web.app import App
from wk.web.parts.markup import Content, Html, h, join
from wk.web.tab import Tab

OVERLAYS = (
    h("div", id="notice", role="alert"),
    h("dialog", id="dialog", aria_labelledby="dialog-title"),
)


def regions(app: App) -> dict[str, Html]:
    """The markup of each region, by element id and outermost first."""
    return {name: join(content) for name, content in contents(app).items()}


def contents(app: App) -> dict[str, Content]:
    tab = app.tab
    drawn = _title(tab) if tab.screen == "title" else app.room(tab.screen).regions()
    if tab.online and tab.shown_game:
        drawn = tab.online.dress(drawn)
    drawn["app"] = drawn["app"], OVERLAYS
    told = notices.fetching(tab.voice) if app.backlog.parts else tab.notice
    dialog, notice = join(_dialog(app)), notices.draw(tab.voice, told)
    # Nothing outside an open dialog can be clicked.
    drawn["notice"] = not dialog and notice
    drawn["dialog"] = dialog and (dialog, h("div.dialog-notice", notice, role="alert"))
    return drawn


def body_data(app: App) -> dict[str, str | None]:
    """The body's `data-` attributes; None removes one."""
    tab, game = app.tab, app.tab.shown_game
    data = {
        "screen": tab.screen,
        "step": str(game.step) if game else "0",
        "outcome": game.outcome if game else None,
        "decision": game.decision.kind if game and game.decision else None,
        "unstored": "" if tab.saved.unstored() else None,
    }
    data |= tab.online.body_data() if tab.online else {}
    return data if tab.screen == "title" else data | app.room(tab.screen).body_data()


def shows_save(tab: Tab) -> bool:
    """Whether the page shows the game as it is stored, and so as the next visit will open it."""
    slot = tab.session.slot if tab.session and tab.shown_game else None
    return slot is not None and not (slot.is_behind or slot.changed_elsewhere())


def _title(tab: Tab) -> dict[str, Content]:
    open_game = label_of(tab.game) if tab.game else None
    saved = tab.saved.count_games() + tab.saved.count_tables()
    drawn = title.title(tab.voice, open_game, saved, tab.relays, Calendar(tab.store))
    return {"app": title.SKELETON, "title": drawn}


def _dialog(app: App) -> Content:
    tab = app.tab
    match tab.dialog:
        case "credits", _:
            return dialogs.about(tab.voice)
        case "menu", _ if session := tab.session:
            return dialogs.menu(tab.voice, session.game, is_saved=not session.slot.is_behind)
        case "menu", _ if tab.online and tab.game:
            return dialogs.menu(tab.voice, tab.game, is_saved=tab.online.is_stored, is_online=True)
        case str(path), str(argument):
            room, _, name = path.partition(".")
            return app.room(room).dialog(name, argument)
    return None
