"""Ambient sound and reading aloud, heard at the browser's own interfaces."""

import re

from playwright.sync_api import expect

from tests.support.playing import first_game_to_reach
from tests.support.tables import option, show
from wk.model.scenery import Surroundings
from wk.site.current import CHECKOUT

LISTEN = """() => {
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    if (!when) (window.drones ??= []).push(this);
    start.call(this, when);
  };
}"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# Chromium has no voices here, so the device is played by a stand-in.
OFFER_VOICES = """(voices) => {
  window.queue = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (line) => queue.push(line);
  speechSynthesis.cancel = () => (queue = []);
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""
NETWORK = {"name": "network", "lang": "en-GB", "localService": False, "default": True}
POLISH = {"name": "polish", "lang": "pl-PL", "localService": True}
OWN = {"name": "own", "lang": "en_AU", "localService": True}


def in_a_story(game):
    return game.decision.kind == "choose" and game.display.passages


def test_a_story_is_heard_only_when_asked_for_and_in_the_devices_own_voice(open_game):
    game, _ = first_game_to_reach(in_a_story)
    page = open_game()
    page.evaluate(LISTEN)
    show(page, game)

    page.evaluate(OFFER_VOICES, [NETWORK, POLISH])
    expect(page.locator("#aloud")).to_be_hidden()
    page.evaluate(OFFER_VOICES, [NETWORK, POLISH, OWN])
    page.click("#aloud")
    assert page.evaluate("queue.map(({voice}) => voice.name)") == ["own"]
    assert page.evaluate("queue[0].text").split() == game.display.passages[0].en.split()
    page.evaluate("queue.pop().onend()")
    expect(page.locator("#aloud")).to_have_attribute("aria-pressed", "false")

    page.click("#aloud")
    page.click("[data-command=menu]")
    page.keyboard.press("Escape")
    expect(page.locator("#aloud")).to_have_attribute("aria-pressed", "true")
    option(page, game.decision.ids[0]).click()
    assert page.evaluate("queue") == []

    assert page.evaluate("window.drones") is None
    page.click("#sound")
    page.wait_for_function("drones[0].context.state === 'running'")
    page.evaluate(HIDE, True)
    page.wait_for_function("drones[0].context.state === 'suspended'")
    page.evaluate(HIDE, False)
    page.wait_for_function("drones[0].context.state === 'running'")
    page.click("#sound")
    page.wait_for_function("drones[0].context.state === 'suspended'")


def test_every_setting_has_a_sound():
    script = (CHECKOUT / "static/js/ambience.js").read_text("utf-8")
    assert set(Surroundings) <= set(re.findall(r"^  (\w+): \[", script, re.MULTILINE))
