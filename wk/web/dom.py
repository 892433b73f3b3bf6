"""The one module that touches the browser, through `static/glue.js`."""

import json
from typing import Any

from wk.content import shipped_box
from wk.web import page
from wk.web.app import App
from wk.web.shelf import Shelf


class BrowserStorage:
    def __init__(self, glue: Any) -> None:
        self._glue = glue

    def get(self, key: str) -> str | None:
        value = self._glue.load(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> bool:
        return bool(self._glue.store(key, value))

    def remove(self, key: str) -> None:
        self._glue.remove(key)


def start() -> None:
    from js import document, wk
    from pyodide.ffi import create_proxy, to_js

    root = document.documentElement
    app = App(shipped_box(), Shelf(BrowserStorage(wk)), root.lang, wk.presetSeed(), wk.randomSeed)
    on_screen: dict[str, str] = {}

    def draw() -> None:
        regions = page.regions(app)
        if regions["app"] != on_screen.get("app"):
            on_screen.clear()
        changed = {name: html for name, html in regions.items() if html != on_screen.get(name)}
        on_screen.update(changed)
        wk.draw(json.dumps(changed), json.dumps(page.body_data(app)), app.voice.language)
        if app.download:
            name, data, media_type = app.download
            wk.download(name, to_js(data), media_type)
            app.download = None

    def on_answer(option: str, step: int) -> None:
        app.answer(option, step)
        draw()

    def on_command(name: str, argument: str) -> None:
        app.command(name, argument)
        draw()

    def on_file(to: str, name: str, data: Any) -> None:
        app.receive(to, name, data.to_bytes())
        draw()

    wk.listen(create_proxy(on_answer), create_proxy(on_command), create_proxy(on_file))
    draw()
    root.setAttribute("data-ready", "")
