"""The one module that touches the browser, through `static/glue.js`."""

import json
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from wk import late
from wk.content import shipped_box
from wk.storage.store import Store
from wk.text.languages import add_messages
from wk.web.app import App
from wk.web.page import shows_save
from wk.web.screen import Screen
from wk.web.tab import Tab


class BrowserStorage:
    def __init__(self, area: Any) -> None:
        self._area = area

    def get(self, key: str) -> str | None:
        value = self._area.read(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> bool:
        return bool(self._area.write(key, value))

    def remove(self, key: str) -> None:
        self._area.remove(key)

    def names(self) -> list[str]:
        names: list[str] = json.loads(self._area.names())
        return names


def start() -> None:
    from js import document, wk
    from pyodide.ffi import create_proxy, to_js

    late.absent.update(late.PARTS)
    sys.meta_path.append(late.AbsentModules())
    root = document.documentElement
    store = Store(BrowserStorage(wk.local), BrowserStorage(wk.tab))
    tab = Tab(shipped_box(), store, root.dataset.language, wk.presetSeed(), wk.randomSeed)
    tab.address, tab.relays = wk.siteAddress(), tuple(wk.relays().split())
    app = App(tab)
    screen = Screen(app)
    link = wk.linkInAddress()
    is_ready = is_fetching = False

    def act(action: Callable[[], object]) -> None:
        nonlocal is_ready, is_fetching
        regions, body_data = screen.after(action)
        if is_ready or not app.backlog.parts:
            wk.draw(json.dumps(regions), json.dumps(body_data), tab.language)
            if screen.is_behind:
                wk.afterPaint(on_painted)
            if not is_ready:
                is_ready = True
                root.setAttribute("data-ready", "")
        else:
            screen.forget()  # the loading screen stays until the stored game or the link is open
        if tab.download:
            name, data, media_type = tab.download
            tab.download = None
            wk.download(name, to_js(data), media_type)
        if not is_fetching and (wanted := app.backlog.parts & late.absent):
            is_fetching = True
            wk.fetchParts(" ".join(wanted), on_fetched)

    def catch_up() -> None:
        if (regions := screen.catch_up()) is None:
            act(lambda: None)
        else:
            wk.patch(json.dumps(regions))

    def take_in(parts: Any) -> None:
        nonlocal is_fetching
        is_fetching = False
        if not len(parts):
            tab.unopened_link = tab.unopened_link if is_ready else link
            screen.not_fetched()
            return
        scripts = {part.name: part.script for part in parts}
        for part in parts:
            import_module("unbundle").mount(part.bundle.to_bytes())
            add_messages(part.name)
            late.absent.remove(part.name)
        if "online" in scripts:
            from wk.web.online.browser import Browser
            from wk.web.online.room import Room

            Room(tab, Browser(scripts["online"], create_proxy, lambda: act(lambda: None)))
        app.fetched()

    # These seven and the carriers' one are the page's only proxies, however long it stays open.
    on_painted = create_proxy(catch_up)
    on_fetched = create_proxy(lambda parts: act(lambda: take_in(parts)))
    wk.listen(
        create_proxy(lambda option, step: act(lambda: app.answer(option, step))),
        create_proxy(lambda name, argument: act(lambda: app.command(name, argument))),
        create_proxy(lambda to, name, data: act(lambda: app.receive(to, name, data.to_bytes()))),
        create_proxy(tab.fragment),
        create_proxy(lambda: shows_save(tab)),
    )
    opening = "share.reloaded" if wk.isOwnLink(link) else "share.link"
    act(lambda: app.command(opening, link) if link else None)
