"""The switch that gives a seat to the bot, and takes it back."""

from wk.game import Game
from wk.text.voice import Voice
from wk.web.parts.controls import command
from wk.web.parts.markup import Content, h


def switch(voice: Voice, game: Game, seat: int) -> Content:
    is_bots = seat in game.bots
    words = (
        voice._("Take this knight back from the bot")
        if is_bots
        else voice._("Let the bot play this knight")
    )
    return not game.outcome and h(
        "button.link.bot-seat", words, type="button", **command("bot.seat", str(seat))
    )
