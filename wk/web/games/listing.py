"""The list of saved games."""

from wk.saves import BadSave
from wk.saves.document import MAX_GAME_NAME
from wk.saves.stored import Label
from wk.text.voice import Voice
from wk.web import labels, notices
from wk.web.dialogs import frame
from wk.web.files import picker
from wk.web.glyphs import glyph
from wk.web.parts.controls import command
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.saved_games import Entry


def listing(voice: Voice, entries: list[Entry], open_slot: str, renaming: str) -> Html:
    rows = [
        h("li.saved-game", _row(voice, entry, open_slot, renaming), id=f"saved-{entry.slot}")
        for entry in entries
    ]
    nothing = h("p.no-games", voice._("No games yet. Each one you start will be kept here."))
    from_file = [glyph("import"), voice._("Open a saved file")]
    all_to_file = [glyph("export"), voice._("Save all to a file")]
    link = h(
        "form.paste",
        h(
            "input",
            name="link",
            required=True,
            autocomplete="off",
            placeholder=voice._("Paste a link to a game"),
            aria_label=voice._("Paste a link to a game"),
        ),
        h("button.option", voice._("Open"), type="submit"),
        data_form="share.pasted",
    )
    return frame(
        voice,
        voice._("Saved games"),
        h("ul.saved-games", rows) if rows else nothing,
        h(
            "div.transfers",
            picker(from_file, "import", ".json,application/json"),
            h(
                "button.option",
                all_to_file,
                type="button",
                disabled=not rows,
                **command("games.backup"),
            ),
            link,
        ),
        h(
            "p.small-print",
            voice._(
                "Games are kept only in this browser, on this device. Clearing the site's data "
                "erases them, and Safari does so after a week away: keep a file of any game that "
                "matters."
            ),
        ),
        style="middling",
    )


def _row(voice: Voice, entry: Entry, open_slot: str, renaming: str) -> Content:
    slot, label = entry
    if isinstance(label, BadSave):
        name = voice._("A game that can't be opened")
        words = h("span.words", h("b", name), h("small", notices.cause_of(voice, label)))
        return h("div.resume", icon("threat"), words), _tools(voice, slot, name, None)
    if slot == renaming:
        return _rename_form(voice, slot, label)
    name = labels.title(voice, label)
    adventure = voice.box.adventures.get(label.adventure)
    facts = [label.name and labels.adventure_name(voice, label), labels.progress(voice, label)]
    party = [h(f"span.seat-{seat}", one) for seat, one in enumerate(labels.party(voice, label))]
    words = h(
        "span.words",
        h("b", name, slot == open_slot and h("span.tag", voice._("open now"))),
        h("small", " · ".join(filter(None, [*facts, labels.date(voice, label.saved)]))),
        h("span.party", party),
    )
    emblem = picture(adventure.icon) if adventure else icon("voyage")
    return (
        h("button.resume", emblem, words, type="button", **command("games.load", slot)),
        _tools(voice, slot, name, label),
    )


def _tools(voice: Voice, slot: str, game: str, label: Label | None) -> Html:
    tools = [
        (bool(label and not label.mode), "replay", voice._("Replay"), "replay.open"),
        (bool(label), "rename", voice._("Rename"), "games.edit"),
        (True, "export", voice._("Save to a file"), "games.file"),
        (True, "delete", voice._("Delete"), "games.delete"),
    ]
    buttons = [
        h(
            "button",
            glyph(sign),
            type="button",
            title=name,
            aria_label=f"{name}: {game}",
            **command(verb, slot),
        )
        for offered, sign, name, verb in tools
        if offered
    ]
    return h("div.game-tools", buttons)


def _rename_form(voice: Voice, slot: str, label: Label) -> Html:
    return h(
        "form.rename",
        h("input", type="hidden", name="slot", value=slot),
        h(
            "input",
            name="name",
            value=label.name,
            maxlength=MAX_GAME_NAME,
            placeholder=labels.adventure_name(voice, label),
            aria_label=voice._("The game's name"),
            autocomplete="off",
            data_autofocus=True,
        ),
        h("button.option", voice._("Rename"), type="submit"),
        h("button.option", voice._("Cancel"), type="button", **command("games.open")),
        data_form="games.rename",
    )
