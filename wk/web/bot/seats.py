"""Whom the page speaks to, and the switch that gives a seat to the bot or takes it back."""

from wk.game import Game
from wk.session import people
from wk.text.voice import Voice
from wk.web.parts.controls import button
from wk.web.parts.markup import Content


def here(game: Game) -> list[int]:
    """The seats of the people at this device."""
    return [seat for seat in people(game) if seat not in game.elsewhere]


def addressed(game: Game) -> int:
    """The seat that the page calls "you": the person whose turn it is, or who plays next."""
    state = game.state
    out = [knight.seat for knight in state.knights if knight.eliminated]
    return min(
        here(game),
        key=lambda seat: (seat in out, seat < state.turn.seat, seat),
        default=state.turn.seat,
    )


def result(game: Game) -> str | None:
    """The outcome, "won" or "lost", if it is the same for every person at this device.

    None while play goes on, and after a contest that one person won from another or that only
    bots played.
    """
    if not (game.winners and game.table.variant.competitive):
        return game.outcome
    results = {"won" if seat in game.winners else "lost" for seat in here(game)}
    return results.pop() if len(results) == 1 else None


def switch(voice: Voice, game: Game, seat: int) -> Content:
    is_bots = seat in game.bots
    words = (
        voice._("Take this knight back from the bot")
        if is_bots
        else voice._("Let the bot play this knight")
    )
    return not game.outcome and button("link.bot-seat", words, "bot.seat", str(seat))
