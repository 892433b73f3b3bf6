"""Whole games between separate browsers, through a real relay."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import SMALL_TARGETS
from tests.site.hosting import hosted, wait_until_ready
from tests.support.axe import violations
from tests.support.friends import PATIENCE_MS, THE_END, exported, link_of, play_to
from tests.support.relay import IS_AVAILABLE, Relay
from tests.support.tables import DESKTOP, PHONE
from wk import saves
from wk.model.state import Phase
from wk.online.links import TableLink
from wk.saves.history import history_of
from wk.site.current import current_site
from wk.site.relays import with_relays

pytestmark = pytest.mark.skipif(not IS_AVAILABLE, reason="nostr-relay needs Python 3.11 to 3.13")
CALM = {"reduced_motion": "reduce"}
SMALL = {"viewport": {"width": 800, "height": 450}, **CALM}
NOTE_NOTIFICATIONS = """() => {
  document.hasFocus = () => false;
  globalThis.notified = [];
  globalThis.Notification = class {
    static requestPermission = async () => "granted";
    constructor(title) { notified.push(title); }
  };
}"""


@pytest.fixture(scope="module")
def relay():
    with Relay() as started:
        yield started


@pytest.fixture(scope="module")
def site_url(relay):
    with hosted(with_relays(current_site(), [relay.url])) as url:
        yield url


@pytest.fixture
def other_hosts(relay):
    return [f"127.0.0.1:{relay.port}"]


def wait_for(page, selector):
    page.wait_for_selector(selector, state="attached", timeout=PATIENCE_MS)


def reload(page):
    page.reload()
    wait_until_ready(page)
    wait_for(
        page, '[data-screen="table"]:is([data-connection="live"], [data-connection="waiting"])'
    )


def assert_same_whole_game(pages):
    games = [exported(page) for page in pages]
    assert games[0].outcome
    for game in games:
        assert saves.canonical(game.state) == saves.canonical(games[0].state)
        positions = [saves.canonical(one) for one, _ in history_of(game).positions()]
        assert positions == [saves.canonical(one) for one, _ in history_of(games[0]).positions()]
        assert saves.whole_journal(game) == saves.whole_journal(games[0])
    *_, (first, _) = history_of(games[0]).positions()
    assert first["phase"] == Phase.BOARD
    return games[0]


def faults_on(page):
    small = page.evaluate(SMALL_TARGETS.replace("#table ", ":is(#lobby, #company, dialog) "))
    return violations(page) + small


def test_two_play_a_quick_table_through_a_reload_and_a_dropped_connection(open_game, relay):
    ann = open_game(**DESKTOP, **CALM)
    fetched = "performance.getEntriesByType('resource').map(({name}) => name).join(' ')"
    assert "online" not in ann.evaluate(fetched)
    expect(ann.locator(".with-friends")).to_contain_text(f"127.0.0.1:{relay.port}")
    ann.click("[data-quick-table]")
    link = link_of(ann)
    assert "parts/online.bin" in ann.evaluate(fetched)
    ann.fill(".seat-name [name=name]", "Annabel")
    ann.keyboard.press("Enter")
    assert violations(ann) == []

    bob = open_game(f"?lang=pl{link}", **PHONE, **CALM)
    expect(bob.locator(".table-seats")).to_contain_text("Annabel", timeout=PATIENCE_MS)
    assert faults_on(bob) == []
    bob.evaluate(NOTE_NOTIFICATIONS)
    bob.tap("#company .to-details")
    bob.tap("[data-notify]")
    wait_for(bob, "body[data-notifies]")
    bob.tap("dialog header .close")
    bob.tap("[data-take-seat]")
    wait_for(ann, "[data-option]")
    assert ann.title().startswith("● Your move")
    expect(bob.locator("#standing")).to_have_text("Czekamy na ruch: Annabel")
    assert bob.locator("[data-option]").count() == 0

    ann.fill(".say input", "<i>Ahoy there</i>")
    ann.keyboard.press("Enter")
    expect(bob.locator("#said")).to_have_text("Annabel: <i>Ahoy there</i>")
    assert faults_on(bob) == []
    for dialog in ("chat", "details"):
        bob.tap(f"#company .to-{dialog}")
        assert faults_on(bob) == []
        bob.tap("dialog header .close")

    play_to([ann, bob], 15)
    assert "Twój ruch" in bob.evaluate("notified")
    reload(bob)
    (mover,) = [one for one in (ann, bob) if one.locator("[data-option]").count()]
    mover.context.set_offline(True)
    wait_for(mover, '[data-connection="offline"]')
    mover.locator("[data-option]").first.dispatch_event("click")
    wait_for(mover, '[data-connection="unsent"]')
    mover.context.set_offline(False)
    play_to([ann, bob], THE_END)
    game = assert_same_whole_game([ann, bob])
    assert not game.table.variant.competitive

    held = str(relay.events())
    assert len(held) > 10_000
    assert not re.search(f"Annabel|Ahoy there|first-crossing|end-turn|{link.split('.')[1]}", held)


def test_four_compete_through_a_relay_that_restarts_empty(open_game, relay):
    opener = open_game(**SMALL)
    opener.click('[data-command="setup.friends"]')
    opener.click('label:has([value="crown-of-australia"])')
    opener.click('label:has([name="players"][value="4"])')
    opener.click('label:has([value="snap"])')
    opener.click(".launch button")
    pages = [opener, *(open_game(link_of(opener), **SMALL) for _ in range(3))]
    for page in pages[1:]:
        page.locator("[data-take-seat]").first.click(timeout=PATIENCE_MS)
        expect(opener.locator("[data-take-seat]")).to_have_count(3 - pages.index(page))
    opener.click('[data-command="online.start"]')
    play_to(pages, 30)

    relay.stop()
    wait_for(opener, '[data-connection="offline"]')
    relay.start()
    reload(opener)
    play_to(pages, THE_END)

    # With its storage gone, this one has only what the others gave back to the relay.
    pages[1].add_init_script("localStorage.clear()")
    pages[1].reload()
    wait_for(pages[1], "[data-outcome] .recap")
    pages[1].click("#notice .close")
    assert assert_same_whole_game(pages).table.variant.competitive


def test_a_strange_relay_is_contacted_only_once_the_player_agrees(open_game, other_hosts):
    guest, contacted = open_game(**SMALL), []
    guest.on("websocket", lambda socket: contacted.append(socket.url))
    guest.on("request", lambda request: contacted.append(request.url))
    with Relay() as strange:
        other_hosts.append(host := f"127.0.0.1:{strange.port}")
        guest.goto(guest.url + TableLink("0" * 32, (strange.url,)).fragment)
        expect(guest.locator(".threshold")).to_contain_text(host, timeout=PATIENCE_MS)
        assert violations(guest) == []
        assert [url for url in contacted if host in url] == []
        guest.click('[data-command="online.agree"]')
        expect(guest.locator(".threshold")).to_contain_text("Nobody is here", timeout=PATIENCE_MS)
        assert f"{strange.url}/" in contacted
