"""The bar under an online table: how things stand, what is asked of this player, and the chat."""

from collections.abc import Iterator
from functools import lru_cache

from wk.online.games import has_a_sequel
from wk.online.reports import ChatLine, Status
from wk.text.names import space_name
from wk.text.voice import Voice
from wk.web.glyphs import glyph
from wk.web.online.company import Company
from wk.web.parts.controls import button, text_field
from wk.web.parts.markup import Content, Html, h

LONGEST_LINE = 200
LONGEST_BOT_WAIT_MS = 4000
"""Any longer, and the other devices would take the silence for this one having left."""


def under(
    company: Company, drawn: dict[str, Content], *, is_skipping: bool = False
) -> dict[str, Content]:
    """A screen's regions, with the bar's added."""
    return drawn | {
        "app": (drawn["app"], _skeleton(company.voice)),
        "asked": [*_asked(company)],
        "standing": (h("i"), h("b", _standing(company))),
        "meantime": _meantime(company, is_skipping=is_skipping),
        "said": _latest(company),
    }


@lru_cache(maxsize=2)
def _skeleton(voice: Voice) -> Html:
    def tool(sign: str, name: str, verb: str) -> Html:
        return button(f"tool.to-{verb}", (glyph(sign), h("span", name)), f"online.{verb}")

    return h(
        "aside",
        h("div", id="asked", role="alert"),
        h(
            "div.company-bar",
            h(
                "div.tidings",
                h("p", id="standing", role="status"),
                h("p", id="said", role="status"),
            ),
            h("div", id="meantime"),
            say_form(voice),
            tool("chat", voice._("Chat"), "chat"),
            tool("friends", voice._("Players"), "details"),
        ),
        id="company",
        aria_label=voice._("The online table"),
    )


def say_form(voice: Voice) -> Html:
    field = text_field("text", voice._("Say something"), maxlength=LONGEST_LINE, required=True)
    send = h("button.option", voice._("Send"), type="submit")
    return h("form.say", field, send, data_form="online.say")


def call(company: Company) -> str | None:
    """What the tab's title and a notification say, if this player is needed."""
    table = company.table
    if table.must_consent or table.requests:
        return company.voice._("You are asked")
    is_ours = company.awaited is not None and not company.is_waiting
    return company.voice._("Your move") if is_ours else None


def _standing(company: Company) -> str:
    voice, table, seat = company.voice, company.table, company.awaited
    if not table.is_connected:
        unsent = voice._("Not connected: your move is still to send")
        return unsent if table.has_unsent else voice._("Not connected")
    if table.status is Status.LOBBY:
        if any(one.is_free for one in table.seats):
            return voice._("Waiting for players")
        return voice._("Everyone is here")
    if table.proposal and not table.must_consent:
        return voice._("Waiting for {name} to agree", name=company.name(table.proposal.asked))
    if seat is None and table.game and has_a_sequel(table.game):
        return voice._("Live: the chapter is over")
    if seat is None:
        return voice._("Live: the game is over")
    if not company.is_waiting:
        if not company.may_answer:
            return voice._("Live: sending your move")
        if len(table.our_seats) > 1:
            return voice._("Live: your move, {name}", name=company.name(seat))
        return voice._("Live: your move")
    if table.seats[seat].is_bot:
        return voice._("Waiting for the bot: {name}", name=company.name(seat))
    return voice._("Waiting for {name}", name=company.name(seat))


def _meantime(company: Company, *, is_skipping: bool) -> Content:
    voice, table, game = company.voice, company.table, company.table.game
    if not table.is_connected:
        return button("option", voice._("Try again"), "online.refresh")
    if company.may_answer or not (game and table.may_play_bot):
        return None
    from wk.web.bot.bar import pause  # late, as it imports the planner

    wait = 0 if is_skipping else min(pause(voice, game), LONGEST_BOT_WAIT_MS)
    words = voice._("Skip ahead")
    return button("option", words, "online.skip", data_tick="online.bot", data_after=wait)


def _latest(company: Company) -> Content:
    voice, table, pointer = company.voice, company.table, company.pointer
    if pointer and pointer.is_latest and table.setup:
        place = space_name(voice, pointer.space, table.setup.landscape)
        told = voice._("{name} points at: {place}", name=company.name(pointer.seat), place=place)
        return h(f"span.seat-{pointer.seat}", h("b", told))
    if table.chat:
        return line(company, table.chat[-1], "span")
    if table.status is Status.PLAYING and not table.our_seats:
        return voice._("You are watching. To join in, open Players.")
    return company.is_waiting and h("span.map-tip", voice._("Click the map to point at a place."))


def line(company: Company, said: ChatLine, tag: str) -> Html:
    voice = company.voice
    if said.seat is not None:
        name = company.name(said.seat)
    else:
        name = voice._("{name} (watching)", name=said.name) if said.name else voice._("A watcher")
    return h(f"{tag}.seat-{said.seat}", h("b", h("bdi", name), ": "), h("bdi", said.text))


def _asked(company: Company) -> Iterator[Html]:
    """Questions stay until they are answered, which a notice wouldn't."""
    voice, table = company.voice, company.table
    yes, no = voice._("Agree"), voice._("Refuse")
    if (proposal := table.proposal) and table.must_consent:
        name = company.name(proposal.asker)
        text = voice._("{name} asks to bring in the moves that were made by links.", name=name)
        if proposal.kind == "undo":
            text = voice._("{name} asks to undo a move, and with it your answer.", name=name)
        yield _question(text, (yes, "consent", "yes"), (no, "consent", "no"))
    elif proposal and proposal.asker in table.our_seats:
        text = voice._("Those who have answered since must agree.")
        yield _question(text, (voice._("Cancel"), "consent", "no"))
    for request in table.requests:
        text = voice._(
            "Another device ({who}) asks to take over this seat: {name}.",
            who=request.name or voice._("no name"),
            name=company.name(request.seat),
        )
        yield _question(text, (yes, "grant", request.key), (no, "dismiss", request.key))
    for seat in table.our_seats if company.awaited is not None else ():
        if table.seats[seat].is_bot:
            text = voice._("The bot is playing your seat: {name}.", name=company.name(seat))
            yield _question(text, (voice._("Take it back"), "switch-seat", str(seat)))
    if table.sequel:
        text = voice._("The table for the next chapter is open.")
        yield _question(text, (voice._("Go to it"), "next", ""))
    if company.has_moves_by_links and not proposal:
        text = voice._("This game has gone on by links. Bring those moves to the table?")
        yield _question(text, (yes, "rejoin", "yes"), (voice._("Not now"), "rejoin", "no"))
    if company.connection == "unsent" and table.status is Status.PLAYING:
        text = voice._("Your move is sent as soon as a relay is in reach.")
        yield _question(text, (voice._("Go on by links"), "by-links", ""))
    if not table.is_stored:
        yield _question(
            voice._(
                "This browser won't store the table, so your seat lasts only as long as this tab."
            )
        )


def _question(text: str, *answers: tuple[str, str, str]) -> Html:
    buttons = [button("option", face, f"online.{verb}", value) for face, verb, value in answers]
    return h("div.question", h("p", text), buttons)
