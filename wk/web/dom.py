"""The one module that touches the browser, through `static/glue.js`."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from wk.content import shipped_box
from wk.storage.store import Store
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

    root = document.documentElement
    store = Store(BrowserStorage(wk.local), BrowserStorage(wk.tab))
    tab = Tab(shipped_box(), store, root.dataset.language, wk.presetSeed(), wk.randomSeed)
    tab.address, tab.relays = wk.siteAddress(), tuple(wk.relays().split())
    app = App(tab)
    screen = Screen(app)

    def act(action: Callable[[], object]) -> None:
        regions, body_data = screen.after(action)
        wk.draw(json.dumps(regions), json.dumps(body_data), tab.language)
        if tab.download:
            name, data, media_type = tab.download
            tab.download = None
            wk.download(name, to_js(data), media_type)
        if tab.postponed:
            wk.loadOnline(on_online_code)

    def go_online(script: Any, bundle: Any) -> None:
        import_module("unbundle").mount(bundle.to_bytes())
        from wk.web.online.browser import Browser
        from wk.web.online.room import Room

        Room(tab, Browser(script, create_proxy, lambda: act(lambda: None)))
        act(lambda: app.command(*tab.postponed or ("", "")))

    # These six and the carriers' one are the page's only proxies, however long it stays open.
    on_online_code = create_proxy(go_online)
    wk.listen(
        create_proxy(lambda option, step: act(lambda: app.answer(option, step))),
        create_proxy(lambda name, argument: act(lambda: app.command(name, argument))),
        create_proxy(lambda to, name, data: act(lambda: app.receive(to, name, data.to_bytes()))),
        create_proxy(tab.fragment),
        create_proxy(lambda: shows_save(tab)),
    )
    link = wk.linkInAddress()
    opening = "share.reloaded" if wk.isOwnLink(link) else "share.link"
    act(lambda: app.command(opening, link) if link else None)
    root.setAttribute("data-ready", "")
