"""What the page does while a part of the game has yet to be fetched."""

from dataclasses import replace

import pytest

from tests.support.pages import Memory, act_on, open_app
from wk import Game, content, late
from wk.content import shipped_box
from wk.model.scene import CardRef
from wk.saves import links
from wk.storage import keys
from wk.text.voice import Voice
from wk.web.learn import gallery
from wk.web.screen import Screen


@pytest.fixture
def absent(monkeypatch):
    monkeypatch.setattr(late, "absent", {"packs"})
    return late.absent


def needing_packs(monkeypatch, owner, name):
    usual = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: late.need("packs") or usual(*given))


def test_only_an_absent_parts_module_asks_for_a_fetch(absent):
    with pytest.raises(late.NotFetched) as raised:
        late.AbsentModules().find_spec("wk.packs.reading")
    assert raised.value.parts == {"packs", "campaign"}
    for name in ("wk.packs", "wk.referee", "no_such_module"):
        assert late.AbsentModules().find_spec(name) is None


def test_a_command_waits_unless_the_player_goes_elsewhere(absent, monkeypatch):
    for goes_on in (False, True):
        absent.add("packs")
        app = open_app(Memory())
        needing_packs(monkeypatch, app.room("games"), "command")
        app.command("games.open", "")
        assert (app.dialog, app.backlog.parts) == (None, {"packs", "campaign"})
        if goes_on:
            app.command("setup.quick", "")
        absent.clear()
        app.fetched()
        assert app.dialog == (None if goes_on else ("games.list", ""))


def test_a_dialog_that_cant_be_drawn_is_left_and_can_be_tried_again(absent, monkeypatch):
    app = open_app(Memory())
    screen = Screen(app)
    screen.after(lambda: None)
    needing_packs(monkeypatch, app.room("games"), "dialog")
    assert list(screen.after(lambda: app.command("games.open", "")).regions) == ["notice"]
    assert "couldn&#x27;t be downloaded" in screen.after(screen.not_fetched).regions["notice"]
    absent.clear()
    assert "Saved games" in screen.after(lambda: act_on(app, "Try again")).regions["dialog"]


def test_a_waiting_link_outlasts_a_failed_fetch(absent, monkeypatch):
    storage, link = Memory(), links.game_link(Game(players=1, seed=3, quick=True), "")
    open_app(storage).store.write(keys.WAITING_LINKS, [link])
    needing_packs(monkeypatch, links, "open_link")
    app = open_app(storage)
    app.backlog.failed()
    assert app.game is None
    absent.clear()
    assert open_app(storage).game.state.setup.seed == 3


def test_the_card_browser_has_the_campaigns_cards_before_one_is_played(monkeypatch):
    whole = shipped_box()
    apart = {name: getattr(whole, name) for name in ("campaigns", "chapters", "buildings")}
    monkeypatch.setattr(content, "_campaigns", lambda: apart)
    voice = Voice(replace(whole, campaigns={}, chapters={}, buildings={}), "en")
    forge = CardRef("building", "swallow-forge")
    assert forge not in gallery.named(voice, "forge")
    browser = gallery.Gallery()
    browser.search("", "building")
    assert f"{len(whole.buildings)} cards found" in browser.frame(voice, set())
    assert forge in gallery.named(voice, "forge")
