"""The bar that shows a hint, or what the bot is about to do."""

from wk.bots.planner import Advice, Reason
from wk.game import Game
from wk.model import decisions, events
from wk.text.voice import Voice
from wk.web.bot.reasons import what, why
from wk.web.parts.controls import button
from wk.web.parts.markup import Html, h

PACE_MS = 1100
READING_MS_A_WORD = 220
LONGEST_WAIT_MS = 20_000
WATCHING_MS = 900
"""For each figure that has just moved, up to three."""


def _button(text: str, name: str, argument: str = "") -> Html:
    return button("option", text, name, argument, id=name.replace(".", "-"))


def hint(voice: Voice, game: Game, advice: Advice) -> Html:
    return h(
        "div.bot-bar",
        h("p", h("b", what(voice, game, advice)), " ", why(voice, game, advice), role="status"),
        h("div", h("button.option", voice._("Do that"), type="button", data_for=advice.button)),
    )


def playing(voice: Voice, game: Game, advice: Advice, *, paused: bool, skipping: bool) -> Html:
    assert game.decision
    told = voice._("The bot's choice: {choice}", choice=what(voice, game, advice))
    return h(
        "div.bot-bar",
        h(
            "p",
            h("b", told),
            " ",
            advice.reason is not Reason.ONLY_WAY and h("span.why", why(voice, game, advice)),
        ),
        h(
            "div",
            _button(voice._("Play on") if paused else voice._("Pause"), "bot.pause"),
            _button(voice._("Skip ahead"), "bot.skip"),
            _button(voice._("Take over"), "bot.seat", str(game.decision.seat)),
        ),
        data_tick=None if paused else "bot.play",
        data_after=0 if skipping else pause(voice, game),
    )


def pause(voice: Voice, game: Game) -> int:
    """Milliseconds until the bot answers, with time to read a story or to see what has moved."""
    is_a_story = isinstance(game.decision, decisions.ReadOn | decisions.Dilemma)
    passages = game.display.passages if is_a_story else []
    words = len(voice.text(passages[-1]).split()) if passages else 0
    news = game.journal[game.news_from :]
    sights = sum(isinstance(one, events.FigureMoved | events.FigurePut) for one in news)
    return min(LONGEST_WAIT_MS, PACE_MS + READING_MS_A_WORD * words + WATCHING_MS * min(3, sights))
