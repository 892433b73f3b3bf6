"""A table's two dialogs, its chat and its players, and the invitation to it."""

import re
from functools import lru_cache

from wk.storage import keys
from wk.text.names import own_name
from wk.web import labels
from wk.web.dialogs import frame
from wk.web.online import bar
from wk.web.online.company import Company, seats
from wk.web.online.presence import Presence
from wk.web.parts.controls import button
from wk.web.parts.markup import Content, Html, h
from wk.web.share import offers

QUIET_ZONE = 4
"""The margin that a QR code needs, in its own squares."""


def dialog(presence: Presence, name: str) -> Html:
    return _chat(presence.company) if name == "chat" else _players(presence)


def invitation(presence: Presence) -> Content:
    voice, link = presence.tab.voice, presence.tab.address + presence.fragment
    text = voice._(
        "Send this link, or let a friend scan the code. Anyone who has it can join or watch."
    )
    code = _qr_code(presence.platform.qr_code(link), voice._("The table's link as a QR code"))
    ways = offers.link_field(
        voice, "table", voice._("The table's link"), link, "option.main", data_table_link=link
    )
    return (
        h("div.invite", code, h("div.offer", h("p", text), ways)),
        h("p.small-print", labels.through(voice, presence.link.relays)),
    )


@lru_cache(maxsize=2)
def _qr_code(squares: str, name: str) -> Html:
    rows = squares.split()
    runs = [
        f"M{run.start() + QUIET_ZONE} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows, QUIET_ZONE)
        for run in re.finditer("1+", row)
    ]
    side = len(rows) + 2 * QUIET_ZONE
    path = h("path", d="".join(runs))
    return h("svg.qr-code", path, viewBox=f"0 0 {side} {side}", role="img", aria_label=name)


def _chat(company: Company) -> Html:
    voice = company.voice
    lines = [bar.line(company, one, "li") for one in company.table.chat]
    told = h("ol.chat", lines, tabindex=0, aria_label=voice._("Chat"), aria_live="polite")
    return frame(
        voice, voice._("Chat"), told, bar.say_form(voice), _pointing(company), style="narrow"
    )


def _pointing(company: Company) -> Content:
    """The way to point without a click on the map."""
    voice, game = company.voice, company.table.game
    if not (game and company.table.our_seats):
        return None
    box, adventure = game.box, game.state.setup.landscape
    named = sorted(
        (voice.text(name), space)
        for space in (*box.land.hexes, *box.destinations)
        if (name := own_name(box, space, adventure))
    )
    places = [h("option", name, value=space) for name, space in named]
    return (
        h(
            "form.paste",
            h("select", places, name="space", aria_label=voice._("A place")),
            h("button.option", voice._("Point at it"), type="submit"),
            data_form="online.point",
        ),
        h("p.small-print", voice._("While you wait, a click on the map points there too.")),
    )


def _players(presence: Presence) -> Html:
    company = presence.company
    voice, table = company.voice, company.table
    is_on = bool(presence.tab.store.get(keys.NOTIFY))
    words = voice._("Stop notifying me") if is_on else voice._("Notify me when it is my move")
    notify = h("button.option", words, type="button", data_notify=True)
    away = presence.game is not None and (
        button("option", voice._("Go on by links"), "online.by-links"),
        button("option", voice._("Play on at this device alone"), "online.leave"),
    )
    refusal = table.refusal and voice._(
        "A relay has refused a message: {cause}", cause=table.refusal
    )
    return frame(
        voice,
        voice._("Players"),
        # The lobby has both already.
        presence.game is not None and (seats(company), invitation(presence)),
        refusal and h("p.small-print", refusal),
        h("div.table-ways", notify, away),
        style="middling",
    )
