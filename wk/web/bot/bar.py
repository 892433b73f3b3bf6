"""What the bot means to do, and why, in a line."""

from wk.bots.planner import Advice, Reason
from wk.game import Game
from wk.model import decisions
from wk.model.options import MoveTo
from wk.text.names import space_name
from wk.text.options import label
from wk.text.voice import N_, Voice
from wk.web.parts.controls import command
from wk.web.parts.markup import Html, h

PACE_MS = 1100
READING_MS_A_WORD = 220
LONGEST_WAIT_MS = 20_000

REASONS = {
    Reason.ONLY_WAY: N_("There is nothing else to choose."),
    Reason.DRAFT: N_("Any of these can win; this one is picked by lot."),
    Reason.GOAL: N_("It brings the goal nearer."),
    Reason.DRIVE: N_("It is the best way on, for its Fuel, water and dangers."),
    Reason.SAIL: N_("The way on is by sea, and waiting would cost more than it saves."),
    Reason.WATER: N_("The journey ahead needs more water than you carry."),
    Reason.HEAL: N_("Health is worth more than this costs."),
    Reason.REPAIR: N_("Mending it is worth more than it costs."),
    Reason.THIRST: N_("Dehydration counts as an Injury, and it gets worse."),
    Reason.SUPPLIES: N_("It costs little, and fares and repairs have to be paid for."),
    Reason.STORY: N_("It takes no action, and you are fit enough for a risk."),
    Reason.GEAR: N_("It makes the best of your gear."),
    Reason.SHIP: N_("It has the best balance of fare, water and the risk of sinking."),
    Reason.ODDS: N_("It has the best odds for its price."),
    Reason.GAIN: N_("It gives you the most of what you need now."),
    Reason.LEAST_LOSS: N_("It is what you will miss least."),
    Reason.NOT_WORTH_IT: N_("The alternative costs more than it is likely to bring."),
    Reason.NOTHING_MORE: N_("Nothing else here is worth its price."),
}


def why(voice: Voice, advice: Advice) -> str:
    reason = voice._(REASONS[advice.reason])
    if not advice.place or advice.place == advice.option.target:
        return reason
    return f"{voice._('Heading: {place}.', place=space_name(voice, advice.place))} {reason}"


def _what(voice: Voice, game: Game, advice: Advice) -> str:
    assert game.decision
    title = label(voice, game, game.decision, advice.option).title
    return voice._("Drive: {place}", place=title) if isinstance(advice.option, MoveTo) else title


def _button(text: str, name: str, argument: str = "") -> Html:
    return h(
        "button.option", text, type="button", id=name.replace(".", "-"), **command(name, argument)
    )


def hint(voice: Voice, game: Game, advice: Advice) -> Html:
    return h(
        "div.bot-bar",
        h("p", h("b", _what(voice, game, advice)), " ", why(voice, advice), role="status"),
        h("div", h("button.option", voice._("Do that"), type="button", data_for=advice.option.id)),
    )


def playing(voice: Voice, game: Game, advice: Advice, *, paused: bool, skipping: bool) -> Html:
    assert game.decision
    told = voice._("The bot's choice: {choice}", choice=_what(voice, game, advice))
    return h(
        "div.bot-bar",
        h("p", h("b", told), " ", advice.reason is not Reason.ONLY_WAY and why(voice, advice)),
        h(
            "div",
            _button(voice._("Play on") if paused else voice._("Pause"), "bot.pause"),
            _button(voice._("Skip ahead"), "bot.skip"),
            _button(voice._("Take over"), "bot.seat", str(game.decision.seat)),
        ),
        data_tick=None if paused else "bot.play",
        data_after=0 if skipping else _wait(voice, game),
    )


def _wait(voice: Voice, game: Game) -> int:
    """Long enough to read a story that has just come up."""
    is_a_story = isinstance(game.decision, decisions.ReadOn | decisions.Dilemma)
    passages = game.display.passages if is_a_story else []
    words = len(voice.text(passages[-1]).split()) if passages else 0
    return min(LONGEST_WAIT_MS, PACE_MS + READING_MS_A_WORD * words)
