"""Visits to a site in Chromium, timed by the page's own clock."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright

from tests.site.hosting import wait_for_picture, wait_until_ready

PATIENCE_MS = 600_000
BROADBAND = {"offline": False, "latency": 20, "downloadThroughput": 6e6, "uploadThroughput": 1e6}

WATCH = """
// A task queued from an animation frame runs once that frame has been painted.
globalThis.painted = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (port1.close(), done());
  port2.postMessage(0);
}));
globalThis.barValues = new Set();
globalThis.moments = new Promise((resolve) => {
  const at = {};
  new MutationObserver((changes) => {
    for (const { attributeName, target } of changes) {
      if (target === document.documentElement) at[attributeName] ??= performance.now();
      else if (target.id === "loading-bar") barValues.add(target.ariaValueNow);
    }
    const ready = at["data-ready"];
    if (ready) resolve({ ready, shown: at["data-shown"] ?? ready });
  }).observe(document, {
    subtree: true,
    attributeFilter: ["data-ready", "data-shown", "aria-valuenow"],
  });
});
"""
FIRST_VISIT = """() => ({
  python: performance.getEntriesByType("resource")
    .find(({ name }) => name.endsWith(".wasm")).responseEnd,
  steps: barValues.size,
})"""
HINTS = """async (count) => {
  const times = [];
  while (times.length < count && !document.body.dataset.outcome) {
    const began = performance.now();
    document.querySelector('[data-command="bot.hint"]').click();
    await painted();
    times.push(performance.now() - began);
    document.querySelector(".bot-bar [data-for]").click();
    await painted();
  }
  return times;
}"""
PLAY = """async ([answers, undoEvery]) => {
  const click = async (element) => {
    const [step, began] = [document.body.dataset.step, performance.now()];
    element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await painted();
    const took = performance.now() - began;
    if (document.body.dataset.step === step) throw new Error(`step ${step} took no click`);
    await new Promise((done) => setTimeout(done, 20));
    return took;
  };
  // Nobody can click on a table that isn't there yet. A third frame waits for the first to show.
  for (let frame = 0; frame < 3; frame++) await painted();
  const times = { clicks: [], undos: [] };
  for (const [nth, id] of answers.entries()) {
    const option = () => document.querySelector(`[data-option="${CSS.escape(id)}"]`);
    times.clicks.push(await click(option()));
    const undo = document.querySelector("[data-command=undo]:not(:disabled, [aria-disabled=true])");
    if (undo && nth % undoEvery === 0) {
      times.undos.push(await click(undo));
      await click(option());
    }
  }
  return times;
}"""


@contextmanager
def profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """A profile on disk, with the caches that a player's browser has."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with tempfile.TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=path, locale="en-GB", viewport={"width": 1440, "height": 900}
        )
        with context:
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(WATCH)
            yield context


@contextmanager
def visit(context: BrowserContext, url: str) -> Iterator[Page]:
    with context.new_page() as page:
        page.goto(url)
        wait_until_ready(page)
        yield page


def first_visit(context: BrowserContext, url: str, save: str) -> dict[str, Any]:
    """Leaves the site installed, with that game open."""
    with context.new_page() as page:
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", BROADBAND)
        page.goto(url, wait_until="commit")
        page.wait_for_selector("#loading-pitch:not(:empty)")
        premise = page.evaluate("painted().then(() => performance.now())")
        wait_until_ready(page)
        seen: dict[str, Any] = page.evaluate(FIRST_VISIT) | {"premise": premise}
        page.wait_for_selector("html[data-offline]", state="attached")
        page.click('[data-command="games.open"]')
        file = {"name": "game.json", "mimeType": "application/json", "buffer": save.encode()}
        page.set_input_files("[data-file]", file)
        page.wait_for_selector("[data-option]", state="attached")
    with visit(context, url) as page:
        assert page.locator("[data-option]").count(), "the game didn't resume"
        wait_for_picture(page)
    return seen


def start_times(context: BrowserContext, url: str) -> dict[str, float]:
    """When the last table was `shown`, and when the page was `ready`."""
    with context.new_page() as page:
        page.goto(url, wait_until="commit")
        return dict(page.evaluate("moments"))


def memory(page: Page) -> dict[str, float]:
    """After collecting garbage in Python and in JavaScript."""
    python: dict[str, float] = page.evaluate("JSON.parse(pythonMemory())")
    browser = page.context.new_cdp_session(page)
    browser.send("HeapProfiler.collectGarbage")
    heap = browser.send("Runtime.getHeapUsage")
    counts = browser.send("Memory.getDOMCounters")
    used = python["wasm"] + heap["usedSize"] + heap.get("embedderHeapUsedSize", 0)
    return {"bytes": used, "objects": python["objects"], "listeners": counts["jsEventListeners"]}
