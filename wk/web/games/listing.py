"""The list of saved games, and the bin."""

from collections.abc import Sequence

from wk.saves import BadSave
from wk.saves.document import MAX_GAME_NAME
from wk.saves.stored import SaveSummary
from wk.storage.saved_games import Binned, Entry, by_campaign
from wk.text.voice import Voice
from wk.web import labels, notices
from wk.web.dialogs import frame
from wk.web.files import picker
from wk.web.glyphs import glyph
from wk.web.parts.controls import button, text_field
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h


def listing(
    voice: Voice,
    tables: list[Content],
    entries: list[Entry],
    links: list[str],
    open_slot: str,
    renaming: str,
) -> Html:
    rows = tables + [h("li.saved-game", _waiting_link(voice, link)) for link in reversed(links)]
    rows += [
        h(
            "li.saved-game",
            _row(voice, entry, earlier, open_slot, renaming),
            id=f"saved-{entry.slot}",
        )
        for entry, *earlier in by_campaign(one for one in entries if not one.binned)
    ]
    binned = sum(bool(entry.binned) for entry in entries)
    to_the_bin = [glyph("delete"), voice._("The bin ({n})", n=binned)]
    nothing = h("p.no-games", voice._("No games yet. Each one you start will be kept here."))
    from_file = [glyph("import"), voice._("Open a saved file")]
    all_to_file = [glyph("export"), voice._("Save all to a file")]
    link = h(
        "form.paste",
        text_field("link", voice._("Paste a link to a game"), required=True),
        h("button.option", voice._("Open"), type="submit"),
        data_form="share.pasted",
    )
    return frame(
        voice,
        voice._("Saved games"),
        h("ul.saved-games", rows) if rows else nothing,
        binned > 0 and button("link.to-the-bin", to_the_bin, "games.bin"),
        h(
            "div.transfers",
            picker(from_file, "games.import", ".json,.txt,application/json"),
            button("option", all_to_file, "games.backup"),
            link,
        ),
        h(
            "p.small-print",
            voice._(
                "Games are kept only in this browser, on this device. Clearing the site's data "
                "erases them, and Safari does so after a week away. “Save all to a file” keeps "
                "your games, packs and captain's log."
            ),
        ),
        style="middling",
    )


def the_bin(voice: Voice, entries: list[Entry], *, is_emptying: bool) -> Html:
    rows = [h("li.binned-game", _binned(voice, entry)) for entry in entries if entry.binned]
    about = voice._(
        "A deleted game stays here until storage runs out of room. "
        "Another version of a game stays until you empty the bin."
    )
    back = button("option", [glyph("back"), voice._("Saved games")], "games.open")
    empty = button("option", [glyph("delete"), voice._("Empty the bin")], "games.bin", "empty")
    foot = h("div.transfers", back, bool(rows) and empty)
    if is_emptying and rows:
        foot = h(
            "div.transfers",
            h("p.whole", voice._("Erase all of these for good?"), role="alert"),
            button("option", voice._("Erase them"), "games.empty"),
            button("option", voice._("Cancel"), "games.bin"),
        )
    body = h("p.small-print", about), h("ul.saved-games", rows), foot
    return frame(voice, voice._("The bin"), body, style="middling")


def _row(
    voice: Voice, entry: Entry, earlier: list[Entry], open_slot: str, renaming: str
) -> Content:
    """A game, or a campaign's latest chapter with the `earlier` ones folded under it."""
    slot, label = entry.slot, entry.label
    ways = [
        ("export", voice._("Save to a file"), "games.file"),
        ("delete", voice._("Delete"), "games.delete"),
    ]
    summary = _summary(voice, entry, voice._("open now") if slot == open_slot else "")
    if isinstance(label, BadSave):
        return h("div.resume", summary), tools(ways, slot, _name(voice, label))
    if slot == renaming:
        return _rename_form(voice, slot, label)
    ways.insert(0, ("rename", voice._("Rename"), "games.edit"))
    if not label.mode:
        ways.insert(0, ("replay", voice._("Replay"), "replay.open"))
    resume = button("resume", summary, "games.load", slot)
    chapters = [
        _chapter(voice, one.slot, one.label)
        for one in reversed(earlier)
        if isinstance(one.label, SaveSummary)
    ]
    return resume, tools(ways, slot, _name(voice, label)), earlier_chapters(voice, chapters)


def _chapter(voice: Voice, slot: str, label: SaveSummary) -> Content:
    name = labels.progress(voice, label)
    replay = tools([("replay", voice._("Replay"), "replay.open")], slot, name)
    return button("resume", name, "games.load", slot), replay


def earlier_chapters(voice: Voice, rows: Sequence[Content]) -> Content:
    summary = h("summary", voice._("Earlier chapters ({n})", n=len(rows)))
    return bool(rows) and h("details.earlier", summary, h("ol", [h("li", row) for row in rows]))


def _binned(voice: Voice, entry: Entry) -> Content:
    tag, ways = voice._("deleted"), [(voice._("Put it back"), "games.restore")]
    if entry.binned == Binned.STRAY:
        tag = voice._("another version")
        ways = [(voice._("Play this version"), "games.swap"), (voice._("Keep both"), "games.split")]
    buttons = [button("option", words, verb, entry.slot) for words, verb in ways]
    return h("div.resume", _summary(voice, entry, tag)), h("div.bin-tools", buttons)


def _waiting_link(voice: Voice, link: str) -> Content:
    name = voice._("A link that can't be opened yet")
    words = h("span.words", h("b", name), h("small", voice._("It needs a pack or an update.")))
    return (
        button("resume", (glyph("link"), words), "share.link", link),
        tools([("delete", voice._("Delete"), "share.forget")], link, name),
    )


def _name(voice: Voice, label: SaveSummary | BadSave) -> str:
    if isinstance(label, BadSave):
        return voice._("A game that can't be opened")
    return labels.title(voice, label)


def _summary(voice: Voice, entry: Entry, tag: str) -> Content:
    label = entry.label
    name = h(
        "b",
        _name(voice, label),
        bool(tag) and h("span.tag", tag),
        not entry.is_stored and h("span.tag.unstored", voice._("not stored")),
    )
    if isinstance(label, BadSave):
        return icon("threat"), h("span.words", name, h("small", notices.cause_of(voice, label)))
    facts = [
        label.name and labels.adventure_name(voice, label),
        labels.progress(voice, label),
        labels.date(voice, label.saved),
    ]
    party = [h(f"span.seat-{seat}", one) for seat, one in enumerate(labels.party(voice, label))]
    turn = labels.turn(voice, label)
    adventure = voice.box.adventures.get(label.adventure)
    sign = picture(adventure.icon) if adventure else icon("voyage")
    return icon("campaign") if label.campaign else sign, h(
        "span.words",
        name,
        bool(turn) and h(f"span.to-play.seat-{label.to_play}", turn),
        h("small", " · ".join(filter(None, facts))),
        h("span.party", party),
    )


def tools(ways: list[tuple[str, str, str]], argument: str, game: str) -> Html:
    buttons = [
        button("", glyph(sign), verb, argument, title=name, aria_label=f"{name}: {game}")
        for sign, name, verb in ways
    ]
    return h("div.game-tools", buttons)


def _rename_form(voice: Voice, slot: str, label: SaveSummary) -> Html:
    return h(
        "form.rename",
        h("input", type="hidden", name="slot", value=slot),
        text_field(
            "name",
            voice._("The game's name"),
            value=label.name,
            maxlength=MAX_GAME_NAME,
            placeholder=labels.adventure_name(voice, label),
            data_autofocus=True,
        ),
        h("button.option", voice._("Rename"), type="submit"),
        button("option", voice._("Cancel"), "games.open"),
        data_form="games.rename",
    )
