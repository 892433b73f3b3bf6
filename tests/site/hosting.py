"""A server and a browser for tests of the built site."""

import contextlib
import functools
import shutil
import threading

from playwright.sync_api import sync_playwright

from wk.content.cache import BuildCache
from wk.site.assemble import worded_page
from wk.site.current import CHECKOUT
from wk.site.offline import WORKER, with_worker
from wk.site.page import with_downloads
from wk.site.server import SiteServer

LAUNCH = {
    "executable_path": shutil.which("chromium") or shutil.which("chromium-browser"),
    # Playwright's own build is otherwise a bare shell, which reads no profile's settings.
    "channel": "chromium",
    "args": ["--disable-quic"],
}
FOR_SHORT_VISITS = LAUNCH | {
    # Each window of the whole browser costs a second, and most tests open their own.
    "executable_path": shutil.which("chromium-headless-shell") or LAUNCH["executable_path"],
    # Optimising Python's WebAssembly costs as much again, and a test is too short to gain by it.
    "args": [*LAUNCH["args"], "--js-flags=--liftoff-only"],
}

PICTURED = """async (wanted) => {
  const picture = async () => (await (await caches.match("last-table.json"))?.json())?.markup;
  for (let tries = 600; !(await picture())?.includes(wanted); tries--) {
    if (!tries) throw new Error("no picture of the table was stored");
    await new Promise((go) => setTimeout(go, 100));
  }
}"""


@contextlib.contextmanager
def hosted(site, prefix="/a/b/"):
    """Serve `site` under a sub-path, and give its address."""
    with SiteServer(site, prefix=prefix) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def republished(site, changes):
    """The site as a build with those files would make it."""
    files = {name: data for name, data in (site | changes).items() if name != WORKER}
    page = worded_page(CHECKOUT, BuildCache(CHECKOUT / "build" / "cache"))
    files["index.html"] = with_downloads(page, files)
    return with_worker(files, CHECKOUT / "node_modules")


@functools.cache
def chromium(config):
    """One browser for the run, whichever folder asks: Playwright can't start twice in a thread."""
    playwright = sync_playwright().start()
    config.add_cleanup(playwright.stop)
    browser = playwright.chromium.launch(**FOR_SHORT_VISITS)
    config.add_cleanup(browser.close)
    return browser


def wait_until_ready(page):
    """Fails at once, with the loader's own words, if the game can't start."""
    page.wait_for_selector("html[data-ready], #loading-detail:not([hidden])", state="attached")
    assert page.locator("html[data-ready]").count(), page.inner_text("#loading-failure")


def wait_for_picture(page, of=""):
    """Wait until the page has stored a picture of its table, with that in its markup."""
    page.evaluate(PICTURED, of)
