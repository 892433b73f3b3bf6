"""The frame of every dialog, the menu and the credits."""

from wk.game import Game
from wk.text.names import term
from wk.text.voice import Voice
from wk.web import title
from wk.web.glyphs import glyph
from wk.web.learn import guide
from wk.web.parts.controls import button
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h


def frame(voice: Voice, heading: str, *body: Content, style: str = "") -> Html:
    close = button("close", "✕", "close", aria_label=voice._("Close"))
    return h(
        f"div.frame.{style}",
        h("header", h("h2", heading, id="dialog-title"), close),
        h("div.frame-body", body, tabindex=0),
    )


def menu(voice: Voice, game: Game, *, is_saved: bool, is_online: bool = False) -> Html:
    def item(sign: Html, name: str, verb: str) -> Html:
        return button("option", (sign, name), verb)

    this_game = (
        item(glyph("link"), voice._("Share this game"), "share.open"),
        not game.mode and item(glyph("replay"), voice._("Replay"), "replay.open"),
        item(glyph("export"), voice._("Save to a file"), "games.export"),
        item(glyph("folder"), voice._("Saved games"), "games.open"),
    )
    reference = (
        item(icon("help"), voice._("Rules"), "learn.rules"),
        item(icon("cards"), voice._("Cards"), "learn.cards"),
        item(icon("claim"), voice._("Captain's log"), "learn.log"),
        title.languages(voice, "option", glyph("globe")),
        guide.suits(game) and not is_online and _guide_switch(voice, is_on=guide.is_on(game)),
    )
    leaving = (
        item(glyph("new"), voice._("New adventure"), "setup.open"),
        item(glyph("home"), voice._("Title screen"), "title"),
    )
    kept = voice._("Each answer is saved in this browser, on this device.")
    if not is_saved:
        kept = voice._("This game isn't saved: the browser's storage is full or blocked.")
    credits_link = button("link", voice._("Credits"), "credits")
    return frame(
        voice,
        voice._("Menu"),
        button("option.main", voice._("Back to the game"), "close"),
        [h("div.menu-group", group) for group in (this_game, reference, leaving)],
        h("p.small-print", kept),
        h("p.small-print.menu-foot", not game.mode and _settings(voice, game), credits_link),
        style="narrow",
    )


def _guide_switch(voice: Voice, *, is_on: bool) -> Html:
    name = voice._("Turn the guide off") if is_on else voice._("Turn the guide on")
    face = icon("survival"), name
    return button("option.whole-row", face, "learn.guide", guide.OFF if is_on else guide.ON)


def _settings(voice: Voice, game: Game) -> Html:
    setup = game.state.setup
    facts = voice.text(game.table.adventure.name), term(voice, setup.difficulty)
    # The seed gives away every roll, so rivals see it only afterwards.
    is_secret = game.table.variant.competitive and not game.outcome
    seed = [] if is_secret else [f"{voice._('Seed')} {setup.seed}"]
    return h("span", " · ".join((*facts, *seed)))


def about(voice: Voice) -> Html:
    paragraphs = (
        voice._(
            "This is an unofficial fan edition of Waste Knights: Beyond the Horizon, designed "
            "by Marek Mydel and Paweł Szewc and published by Galakta. They have no part in it."
        ),
        voice._(
            "The sea rules and the names of many cards follow the printed expansion. The land "
            "rules, both maps, every number, every card's effects and every story are this "
            "edition's own. None of the printed text or art is used."
        ),
        voice._(
            "Pictures are by Lorc, Delapouite and the other artists of game-icons.net (CC BY "
            "3.0). Coastlines are from Natural Earth. The type is Oswald, Barlow and Bitter."
        ),
        h("a", voice._("Licences"), href="licences.txt", target="_blank"),
    )
    return frame(voice, voice._("Credits"), [h("p", one) for one in paragraphs], style="narrow")
