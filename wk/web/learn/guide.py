"""The guided First Crossing: a sentence or two for each new idea, and a good next step.

Whether it is on, and what it has taught, are notes of the game, and so are saved with it.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from wk.game import Game
from wk.model.state import Phase
from wk.text.voice import Voice
from wk.web.parts.controls import button
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h
from wk.web.tab import Tab
from wk.web.table.view import SUGGESTED_AT

if TYPE_CHECKING:
    from wk.web.learn.lessons import Lesson

ADVENTURE, DIFFICULTY = "first-crossing", "easy"
OPTIONS = {"time": "ample"}
GUIDED, TAUGHT = "guided", "taught"
ON, OFF = "on", "off"


def new_game(tab: Tab, seen: list[str]) -> Game:
    preset = tab.preset_seed.strip()
    seed = int(preset) if re.fullmatch(r"[0-9]{1,15}", preset) else tab.random_seed()
    game = Game(
        ADVENTURE,
        seed=seed,
        difficulty=DIFFICULTY,
        options=OPTIONS,
        quick=True,
        seen=seen,
        box=tab.box,
    )
    switch(game, on=True)
    return game


def suits(game: Game) -> bool:
    return game.state.setup.adventure == ADVENTURE and not game.mode


def is_on(game: Game) -> bool:
    return game.notes.get(GUIDED) == ON and suits(game)


def switch(game: Game, *, on: bool) -> None:
    game.notes[GUIDED] = ON if on else OFF


def follow(game: Game) -> None:
    """Note the step at which each lesson is given. An undo takes back those given since."""
    if is_on(game):
        taught = _taught(game)
        if now := lesson(game):
            taught[now.id] = game.step
        game.notes[TAUGHT] = " ".join(f"{name}:{step}" for name, step in taught.items())


def _taught(game: Game) -> dict[str, int]:
    noted = re.findall(r"([a-z-]+):([0-9]{1,9})", game.notes.get(TAUGHT, ""))
    return {name: int(step) for name, step in noted if int(step) < game.step}


def lesson(game: Game) -> Lesson | None:
    from wk.web.learn import lessons  # late: most games aren't guided

    return lessons.due(game, _taught(game))


def advised(game: Game) -> str:
    """The id of the option that the guide points at, or "" if it doesn't."""
    if not (is_on(game) and game.decision) or game.state.phase is Phase.DRAFT:
        return ""
    from wk.web.learn import lessons  # late: most games aren't guided

    return lessons.advice(game).button


def tip(voice: Voice, game: Game) -> Content:
    if not is_on(game) or game.state.phase == Phase.DRAFT:
        return None
    from wk.bots import planner
    from wk.web.bot.reasons import what, why
    from wk.web.learn import lessons

    now, advice = lesson(game), lessons.advice(game) if game.decision else None
    words = now and h("p", icon(now.idea), voice._(now.text))
    step: Content = None
    if advice:
        is_plain = advice.reason is planner.Reason.ONLY_WAY or isinstance(
            game.decision, SUGGESTED_AT
        )
        reason = not (now or is_plain) and h("small", why(voice, game, advice))
        title = h("b", h("span", voice._("Try:")), " ", what(voice, game, advice))
        step = h("button.pointer", title, " ", reason, type="button", data_for=advice.button)
    elif game.outcome:
        step = button("pointer", voice._("Captain's log"), "learn.log")
    rule = now and button("aside", voice._("Rule"), "learn.rules", now.rule)
    name = voice._("Turn the guide off")
    off = button("aside", "✕", "learn.guide", OFF, aria_label=name, title=name)
    return h(
        "section.guide",
        h("div.lesson", words, aria_live="polite"),
        h("div.steps", step, rule, off),
        advice and _glow(advice.button),
        aria_label=voice._("Guide"),
    )


def _glow(option: str) -> Content:
    """A style that highlights the option's button (see learn.css). The map marks its own hex."""
    if not re.fullmatch(r"[\w:+#-]+", option):
        return None
    glow = "{ outline: var(--glow); animation: var(--beat) }"
    return h("style", Html(f'#table [data-option="{option}"] {glow}'))
