"""What stands between a table's link and its lobby: strange relays, packs, or an update."""

from wk.online.reports import Status
from wk.online.table import OnlineTable
from wk.text.voice import Voice
from wk.web import labels, notices
from wk.web.glyphs import glyph
from wk.web.parts.controls import button
from wk.web.parts.markup import Content, Html, h

SKELETON = h("main.setting-up.gathering", id="lobby")


def head(voice: Voice) -> Html:
    back = button("back", (glyph("back"), voice._("Back")), "title")
    return h("header.screen-head", back, h("h1", voice._("Play with friends")))


def _screen(voice: Voice, heading: str, *body: Content) -> dict[str, Content]:
    card = h("section.threshold", h("h2", heading), body, aria_live="polite")
    return {"app": SKELETON, "lobby": (head(voice), card)}


def _ways(voice: Voice, yes: str, verb: str) -> Html:
    no = button("option", voice._("Not now"), "title")
    return h("div.offer-buttons", button("option.main", yes, verb), no)


def strange_relays(voice: Voice, relays: list[str]) -> dict[str, Content]:
    text = voice._(
        "Its moves pass through these hosts, which aren't this site's own. "
        "They will see your network address, but nothing of the game."
    )
    return _screen(
        voice,
        voice._("Join this table?"),
        h("p", text),
        h("ul", [h("li", host) for host in labels.hosts(relays)]),
        _ways(voice, voice._("Join the table"), "online.agree"),
    )


def hold_up(voice: Voice, table: OnlineTable) -> dict[str, Content] | None:
    """The screen that says why there is neither a lobby nor a game yet."""
    retry = button("option", voice._("Try again"), "online.refresh")
    match table.status:
        case Status.JOINING:
            text = voice._("If this takes long, no relay is in reach. The page keeps trying.")
            return _screen(voice, voice._("Looking for the table…"), h("p", text), retry)
        case Status.NOT_FOUND:
            text = voice._(
                "The relays don't have this table just now. Ask one of its players to open it: "
                "their device puts it back, and it then appears here."
            )
            return _screen(voice, voice._("Nobody is here yet"), h("p", text), retry)
        case Status.NEEDS_PACKS:
            text = voice._(
                "A pack is a player's own cards and stories. To join, add these to this browser. "
                "Your other games won't use them."
            )
            return _screen(
                voice,
                voice._("This table uses packs"),
                h("p", text),
                h("ul", [h("li", name) for name, _ in table.missing_packs]),
                _ways(voice, voice._("Add them and join"), "online.accept-packs"),
            )
        case Status.OUTDATED:
            text = voice._(
                "This table is played on a newer version of the game. Reload the page and accept "
                "the update that it offers. Your seat and your moves are kept."
            )
            again = h("button.option.main", voice._("Reload"), type="button", data_reload=True)
            return _screen(voice, voice._("Update the game"), h("p", text), again)
        case Status.OTHERS_OUTDATED:
            text = voice._(
                "The rules have changed since this table was last played. It goes on once "
                "one of its players has updated the game and opened it. Nothing is lost."
            )
            return _screen(voice, voice._("Another player must update"), h("p", text), retry)
        case Status.BROKEN:
            cause = notices.cause_of(voice, table.fault) if table.fault else "?"
            text = voice._(notices.UNOPENED, cause=cause)
            return _screen(voice, voice._("This table can't be opened"), h("p", text))
    return None
