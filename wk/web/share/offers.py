"""The dialog that offers a game as a link, a file or a challenge, with the packs that it needs."""

from collections.abc import Sequence

from wk.game import Game
from wk.packs import in_use
from wk.saves import links
from wk.text.voice import Voice
from wk.web import labels
from wk.web.dialogs import frame
from wk.web.glyphs import glyph
from wk.web.parts.controls import button
from wk.web.parts.markup import Attribute, Content, Html, h


def dialog(voice: Voice, game: Game, address: str, relays: Sequence[str]) -> Html:
    challenge = not game.mode and _challenge(voice, address + links.challenge_link(game))
    table = _table(voice, game, relays)
    offers = _position(voice, game, address), _packs(voice, game), table, challenge
    return frame(voice, voice._("Share this game"), offers, style="narrow")


def _offer(heading: str, text: str, ways: Content) -> Html:
    return h("section.offer", h("h3", heading), h("p", text), ways)


def _table(voice: Voice, game: Game, relays: Sequence[str]) -> Content:
    if game.mode or game.outcome or len(game.state.setup.players) < 2:
        return None
    text = voice._(
        "Each player gets a seat on their own device, and one link serves the whole game."
    )
    move = button("option.whole", (glyph("friends"), voice._("Move it to a table")), "online.move")
    told = h("p.small-print", labels.through(voice, relays))
    return _offer(voice._("Play with friends"), text, (move, told))


def _position(voice: Voice, game: Game, address: str) -> Html:
    heading, link = voice._("This game, as it stands"), links.game_link(game, address)
    if len(link) < links.SAFE_LENGTH:
        text = voice._(
            "Send it to whoever plays next, or open it on another device. They will see what "
            "has happened since their last turn. The link holds the whole position: nothing "
            "is uploaded, and later moves need a new link."
        )
        ways = link_field(voice, "game", heading, link, "option.main"), _file(voice, "option")
    else:
        text = voice._(
            "This position makes a link of {n} characters, and some chat apps cut one that long. "
            "The file is safer: your friend opens it under Saved games.",
            n=len(link),
        )
        long = links.is_readable(link) and link_field(voice, "game", heading, link, "option")
        ways = _file(voice, "option.main"), long
    return _offer(heading, text, ways)


def _challenge(voice: Voice, link: str) -> Html:
    heading = voice._("A challenge")
    text = voice._("The same adventure, settings and seed, from the start. Who will do better?")
    return _offer(heading, text, link_field(voice, "challenge", heading, link, "option"))


def _file(voice: Voice, style: str) -> Content:
    return button(f"{style}.whole", (glyph("export"), voice._("Save to a file")), "games.export")


def _packs(voice: Voice, game: Game) -> Content:
    files = [
        button("option", (glyph("export"), name), "packs.export", digest)
        for name, digest in in_use(game.box)
    ]
    text = voice._("Send these files too, once. Each is the very version that this game uses.")
    return bool(files) and _offer(voice._("Its packs"), text, files)


def link_field(
    voice: Voice, kind: str, heading: str, link: str, style: str, **hook: Attribute
) -> Content:
    field = f"link-{kind}"
    copy = h(
        f"button.{style}",
        glyph("link"),
        h("span", voice._("Copy the link"), aria_live="polite"),
        type="button",
        data_copy=field,
        data_done=voice._("Copied"),
    )
    send = h("button.option", voice._("Send…"), type="button", data_send=field)
    return (
        h("input", id=field, value=link, readonly=True, aria_label=heading, **hook),
        h("div.offer-buttons", copy, send),
    )
