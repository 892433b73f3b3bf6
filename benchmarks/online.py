"""From a click at an online table to the paint on another device, through a relay on loopback."""

import argparse
import os
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.visits import PATIENCE_MS, WATCH
from tests.site.hosting import LAUNCH, hosted, wait_until_ready
from tests.support.friends import link_of
from tests.support.relay import Relay
from wk.site.current import current_site
from wk.site.relays import with_relays

TARGET_MS = 300
THINKING_MS = 400
"""The pause between clicks, in which both devices come to rest."""

# Both pages are on one machine, so they share a clock.
AWAIT_A_MOVE = """() => {
  const { step } = document.body.dataset;
  globalThis.shownAt = new Promise((resolve) => addEventListener("wk-drawn", function check() {
    if (document.body.dataset.step === step) return;
    removeEventListener("wk-drawn", check);
    painted().then(() => resolve(Date.now()));
  }));
}"""
CLICK = """(chance) => {
  const options = document.querySelectorAll("[data-option]");
  const now = Date.now();
  options[Math.floor(chance * options.length)].click();
  return now;
}"""


def device(browser: Browser, url: str, sent: list[int]) -> Page:
    """A page that adds the size of each event that it sends to `sent`."""

    def note(frame: str | bytes) -> None:
        if str(frame).startswith('["EVENT"'):
            sent.append(len(frame))

    context = browser.new_context(viewport={"width": 1280, "height": 720}, service_workers="block")
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(WATCH)
    page = context.new_page()
    page.on("websocket", lambda socket: socket.on("framesent", note))
    page.goto(url)
    wait_until_ready(page)
    return page


def play(browser: Browser, url: str, seed: int, most: int) -> list[int]:
    """Play a quick table at random, to its end or for `most` clicks, and time each."""
    sent: list[int] = []
    opener = device(browser, f"{url}?seed={seed}", sent)
    opener.click("[data-quick-table]")
    guest = device(browser, url + link_of(opener), sent)
    guest.click("[data-take-seat]")
    opener.wait_for_selector("[data-option]")
    guest.wait_for_selector('[data-screen="table"]')
    times, whims = list[int](), Random(seed)
    while len(times) < most and not opener.get_attribute("body", "data-outcome"):
        opener.wait_for_timeout(THINKING_MS)
        is_openers = opener.locator("[data-option]").count()
        mover, other = (opener, guest) if is_openers else (guest, opener)
        mover.wait_for_selector("[data-option]", state="attached")
        for page in (mover, other):
            page.evaluate(AWAIT_A_MOVE)
        clicked = mover.evaluate(CLICK, whims.random())
        times.append(other.evaluate("shownAt") - clicked)
        mover.evaluate("shownAt")
    ending = opener.get_attribute("body", "data-outcome") or "unfinished"
    print(f"{len(times)} clicks ({ending}): {len(sent)} events, {sum(sent) / 1000:.0f} kB sent")
    for page in (opener, guest):
        page.context.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=400)
    wanted, times, seed = parser.parse_args().clicks, list[int](), 0
    with (
        Relay() as relay,
        hosted(with_relays(current_site(), [relay.url])) as url,
        sync_playwright() as playwright,
        playwright.chromium.launch(**LAUNCH) as browser,
    ):
        while len(times) < wanted:
            times += play(browser, url, seed := seed + 1, wanted - len(times))
    slow = quantiles(times, n=20)[-1]
    verdict = "met" if slow <= TARGET_MS else "MISSED"
    print(f"Click to paint on another device: median {median(times):.0f} ms, p95 {slow:.0f} ms")
    print(f"The target of {TARGET_MS} ms is {verdict}. Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
