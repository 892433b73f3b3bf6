"""The screen between two chapters, where players join, leave or hand a knight to the bot."""

from wk.model.adventures import MOST_KNIGHTS
from wk.model.legacy import Legacy
from wk.rules.play.settings import MAX_NAME
from wk.text.names import card_name
from wk.text.voice import N_, Voice
from wk.web.campaign import port, story, words
from wk.web.campaign.roster import Duty, Posting, Roster
from wk.web.glyphs import glyph
from wk.web.parts.controls import button, text_field
from wk.web.parts.markup import Content, Html, h

DUTIES = {
    Duty.PLAYS: N_("Plays"),
    Duty.OPEN: N_("Free seat"),
    Duty.BOT: N_("Bot"),
    Duty.RESTS: N_("Rests"),
}


def muster(voice: Voice, roster: Roster) -> Html:
    legacy = roster.game.state.legacy
    assert legacy
    chapter, number = voice.box.chapters[legacy.next], len(legacy.played) + 1
    back = button("back", (glyph("back"), voice._("Back")), "resume")
    places = [_place(voice, roster, legacy, nth, one) for nth, one in enumerate(roster.places)]
    add = button("option", (glyph("new"), voice._("Add a player")), "campaign.add")
    go = N_("Open the table for chapter {n}") if roster.is_online else N_("Begin chapter {n}")
    return h(
        "form.setup.muster",
        h("header.screen-head", back, h("h1", card_name(voice, "campaign", legacy.campaign))),
        h(
            "div.dossier",
            port.view_of(voice.box, legacy),
            h(
                "section.billing",
                h("h2", words.numbered(voice, number, chapter.id)),
                h("p", voice.text(chapter.premise)),
                h("small", words.chapter_facts(voice, chapter)),
            ),
            h(
                "section.settings",
                h("h2", voice._("Who sets out?")),
                h("ul.roster", places),
                roster.has_room and add,
            ),
            h(
                "div.launch",
                h("p.small-print", _advice(voice, roster), role="status"),
                h(
                    "button.option.main",
                    voice._(go, n=number),
                    type="submit",
                    disabled=not roster.is_playable,
                    data_next_chapter=True,
                ),
            ),
        ),
        data_form="campaign.go",
        data_live="campaign.mark",
    )


def _advice(voice: Voice, roster: Roster) -> str:
    if not 0 < len(roster.party) <= MOST_KNIGHTS:
        return voice._("A chapter is for one to four knights.")
    if not roster.is_playable:
        return voice._("An online table needs a seat for a person.")
    if roster.is_online:
        return voice._("Those who play keep their seats, and this table's link leads them there.")
    return voice._("A knight who rests keeps everything, and can come back for a later chapter.")


def _place(voice: Voice, roster: Roster, legacy: Legacy, nth: int, place: Posting) -> Html:
    who = card_name(voice, "knight", place.knight) if place.knight else voice._("A newcomer")
    label = voice._("Player: {knight}", knight=who)
    name = text_field(
        f"name-{nth}",
        label,
        id=f"name-{nth}",
        value=place.name,
        maxlength=MAX_NAME,
        placeholder=voice._("Player's name"),
    )
    is_fallen = place.knight and not legacy.veteran(place.knight)
    duties = DUTIES | {Duty.RESTS: N_("Leaves")} if is_fallen else DUTIES
    parts = [
        h(
            "label",
            h(
                "input.unseen",
                type="radio",
                name=f"part-{nth}",
                value=one.value,
                checked=one is place.part,
            ),
            h("span", voice._(duties[one])),
        )
        for one in roster.parts_for(place)
        if place.knight or one is not Duty.RESTS
    ]
    drop = not place.knight and button(
        "close", "✕", "campaign.drop", str(nth), aria_label=voice._("Remove")
    )
    seat = next((seat for seat, one in enumerate(roster.party) if one is place), "none")
    return h(
        f"li.seat-{seat}.{'departed' if is_fallen else ''}",
        _knight(voice, legacy, place),
        h("div.duty", name, h("div.segments", parts, drop, role="radiogroup", aria_label=label)),
        id=f"place-{nth}",
    )


def _knight(voice: Voice, legacy: Legacy, place: Posting) -> Content:
    if veteran := legacy.veteran(place.knight):
        return story.knight(voice, place.knight, "", "", words.belongings(voice, veteran))
    if place.knight:
        heirloom = [one.keepsake for one in legacy.fallen if one.sheet == place.knight][-1]
        note = voice._("Didn't come home. A successor takes this seat.")
        return story.knight(voice, place.knight, "", note, words.keepsake(voice, heirloom))
    note = h("small", voice._("Picks a knight as the chapter begins."))
    return h("span.bust", glyph("friends")), h(
        "div", h("span", h("b", voice._("A newcomer")), note)
    )
