"""The title screen and the set-up form."""

from collections.abc import Mapping

from wk.game import Game
from wk.model.box import Box
from wk.model.terms import Difficulty
from wk.rules.settings import MAX_NAME, MAX_SEED, InvalidSetup
from wk.text.names import term
from wk.text.voice import Voice
from wk.web.files import picker
from wk.web.parts.controls import command
from wk.web.parts.icons import picture
from wk.web.parts.markup import Content, Html, h

LANGUAGE_NAMES = {"en": "English", "pl": "Polski"}
SEATS = 4


def title(voice: Voice, game: Game | None, seed: str, *, has_previous: bool) -> Content:
    in_progress = game is not None and game.outcome is None
    resume = h(
        "button.option.main", voice._("Continue your game"), type="button", **command("resume")
    )
    quick = h(
        "button.option" if in_progress else "button.option.main",
        h(
            "span.words",
            h("span.title", voice._("Quick start")),
            h("span.detail", voice._("First Crossing, with one knight ready to go")),
        ),
        type="button",
        data_quick_start=True,
        **command("quick"),
    )
    return h(
        "div.title-screen",
        h(
            "div.masthead",
            h("h1", "Waste Knights", h("small", voice._("Beyond the Horizon"))),
            h(
                "p.pitch",
                voice._(
                    "Drive across what is left of Australia, charter a ship, ration your water, "
                    "and see what the sea has kept. For one to four players at one screen."
                ),
            ),
            h("div.starts", in_progress and resume, quick),
            in_progress and h("p.warning", voice._("A new game replaces the one in progress.")),
            h(
                "p.links",
                h("button.link", voice._("How to play"), type="button", **command("help")),
                h("button.link", voice._("Cards"), type="button", **command("cards")),
                h("button.link", voice._("Credits"), type="button", **command("credits")),
                import_button(voice, "link"),
                has_previous
                and h(
                    "button.link",
                    voice._("Back to the game before"),
                    type="button",
                    **command("previous"),
                ),
                languages(voice, "link"),
            ),
            h("p.small-print", voice._("An unofficial fan edition of the board game by Galakta.")),
        ),
        _form(voice, seed),
    )


def languages(voice: Voice, style: str) -> list[Html]:
    return [
        h(f"button.{style}", name, type="button", lang=code, **command("language", code))
        for code, name in LANGUAGE_NAMES.items()
        if code != voice.language
    ]


def import_button(voice: Voice, style: str) -> Html:
    return picker(voice._("Open a saved file"), "import", ".json,application/json", style)


def _form(voice: Voice, seed: str) -> Html:
    adventures = [
        h(
            "label.adventure",
            h("input.unseen", type="radio", name="adventure", value=one.id, checked=nth == 0),
            picture(one.icon),
            h(
                "span",
                h("b", voice.text(one.name)),
                h("small", voice._("About {n} minutes", n=one.minutes)),
                voice.text(one.premise),
            ),
        )
        for nth, one in enumerate(voice.box.adventures.values())
    ]
    names = [
        h(
            f"input.seat-{seat}",
            name=f"name-{seat}",
            maxlength=MAX_NAME,
            placeholder=voice._("Player {n}", n=seat + 1),
            aria_label=voice._("Player {n}", n=seat + 1),
            autocomplete="off",
        )
        for seat in range(SEATS)
    ]
    counts = {str(count): str(count) for count in range(1, SEATS + 1)}
    levels = {level.value: term(voice, level) for level in Difficulty}
    return h(
        "form.setup",
        h("h2", voice._("Set up a game")),
        adventures,
        _segments(voice._("Players"), "players", counts, "1"),
        h("div.names", names),
        _segments(voice._("Difficulty"), "difficulty", levels, Difficulty.NORMAL),
        _switch("water", voice._("Ration water"), _without_water(voice), checked=True),
        _switch(
            "relaxed",
            voice._("Relaxed undo"),
            voice._("Undo may pass a roll or a draw. The same choice still meets the same luck."),
        ),
        h(
            "label.seed",
            voice._("Seed"),
            h("input", name="seed", value=seed, inputmode="numeric", placeholder=voice._("random")),
        ),
        h("button.option.main", voice._("Choose your knights"), type="submit"),
        data_form="start",
    )


def _without_water(voice: Voice) -> str:
    """Set-up says what play without water does, and names the adventures that need it (M3)."""
    told = voice._(
        "Without water the game is easier, and cards that are only about water are left out."
    )
    thirsty = [voice.text(one.name) for one in voice.box.adventures.values() if one.needs_water]
    return (
        f"{told} {voice._('These need water: {names}.', names=voice.join(thirsty))}"
        if thirsty
        else told
    )


def _segments(legend: str, name: str, options: Mapping[str, str], chosen: str) -> Html:
    labels = [
        h(
            "label",
            h("input.unseen", type="radio", name=name, value=value, checked=value == chosen),
            text,
        )
        for value, text in options.items()
    ]
    return h("fieldset", h("legend", legend), h("div.segments", labels))


def _switch(name: str, text: str, hint: str, *, checked: bool = False) -> Html:
    box = h("input", type="checkbox", name=name, checked=checked)
    return h("label.switch", box, h("span", h("b", text), h("small", hint)))


def read_seed(voice: Voice, text: str, otherwise: int) -> int:
    text = text.strip()
    if not text:
        return otherwise
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) <= MAX_SEED):
        line = voice._("The seed must be a whole number from 0 to {most}.", most=MAX_SEED)
        raise InvalidSetup(line)
    return int(text)


def game_from_form(box: Box, form: Mapping[str, str], seed: int) -> Game:
    names = [form.get(f"name-{seat}", "") for seat in range(int(form["players"]))]
    return Game(
        form["adventure"],
        names,
        seed=seed,
        difficulty=form["difficulty"],
        water="water" in form,
        relaxed_undo="relaxed" in form,
        box=box,
    )
