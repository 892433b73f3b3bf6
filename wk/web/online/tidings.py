"""The notices of an online table."""

from wk.game import Game
from wk.online import reports
from wk.saves import links
from wk.text.voice import Voice
from wk.web.games import arrivals
from wk.web.notices import Notice
from wk.web.online.company import Company


def recap(company: Company, game: Game) -> Notice | None:
    """What a player has missed since their last turn."""
    voice, ours = company.voice, company.table.our_seats
    seat = company.awaited if company.awaited in ours else next(iter(ours), None)
    if not (events := links.since_last_turn(game, seat)):
        return None
    text = voice._("Since your last turn:") if ours else voice._("The latest moves:")
    return arrivals.retold(voice, game, text, events)


def setback(
    company: Company, report: reports.AnswerLost | reports.SeatLost | reports.Declined
) -> Notice:
    voice = company.voice
    match report:
        case reports.AnswerLost():
            text = voice._(
                "Another answer was given at the same time as yours, and that one stands."
            )
        case reports.SeatLost():
            text = voice._("Somebody else took that seat first.")
        case reports.Declined(kind="undo"):
            text = voice._("The move stands: not everyone agreed to undo it.")
        case _:
            text = voice._(
                "The moves made by links weren't agreed to. They are still in Saved games."
            )
    return Notice(text)


def asked_for_seat(company: Company, seat: int) -> Notice:
    voice = company.voice
    text = voice._(
        "Now agree on the device that holds the seat. If that device is gone, another player "
        "can hand the seat to the bot, and then agree."
    )
    if company.table.seats[seat].is_bot:
        text = voice._("The seat is yours as soon as one of the players agrees.")
    return Notice(text, is_warning=False)


def left_the_table(voice: Voice) -> Notice:
    text = voice._(
        "The game now goes on here, away from the table. To take it back there, "
        "choose “Share this game” in the menu."
    )
    return Notice(text, is_warning=False)


def cannot_rejoin(voice: Voice) -> Notice:
    return Notice(
        voice._(
            "The table has gone another way, so this device's moves can't be brought to it. "
            "They are still in Saved games."
        )
    )


def no_notifications(voice: Voice) -> Notice:
    return Notice(
        voice._("This browser doesn't allow notifications here. The tab's title shows your turn.")
    )
