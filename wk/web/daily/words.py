"""A day and its result in words, and as the few lines that are copied."""

from datetime import date

from wk.daily.days import link_to
from wk.storage.daily import Attempt
from wk.text.voice import Voice
from wk.web.parts.cards import signed

SQUARES_TO_PAR = 5
MOST_SQUARES = 10


def day(voice: Voice, day: date) -> str:
    month = voice._("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    return f"{day.day} {month} {day.year}"


def against_par(voice: Voice, score: int, par: int) -> str:
    if score == par:
        return voice._("Level with par")
    if score > par:
        return voice._("{n} over par", n=score - par)
    return voice._("{n} short of par", n=par - score)


def in_a_row(voice: Voice, days: int) -> str:
    return voice.ngettext("{n} day in a row", "{n} days in a row", days)


def caveats(voice: Voice, attempt: Attempt) -> list[str]:
    found = (
        (attempt.tries > 1, voice._("try {n}", n=attempt.tries)),
        (attempt.helped, voice._("with help")),
        (not attempt.on_the_day, voice._("played later")),
    )
    return [words for applies, words in found if applies]


def squares(score: int, par: int) -> str:
    """A green square for each whole fifth of par, and a star for each tenth begun beyond it."""
    par = max(1, par)
    green = min(SQUARES_TO_PAR, max(0, score * SQUARES_TO_PAR // par))
    stars = min(MOST_SQUARES - SQUARES_TO_PAR, max(0, -((par - score) * 10 // par)))
    return "🟩" * green + "⬜" * (SQUARES_TO_PAR - green) + "⭐" * stars


def to_share(voice: Voice, when: date, attempt: Attempt, streak: int, address: str) -> str:
    """It tells how the day went, and nothing of the deal or of what was chosen."""
    points = voice._("{score} against par {par}", score=attempt.score, par=attempt.par)
    verdict = f"{'⛵' if attempt.won else '🌊'} {points} ({signed(attempt.score - attempt.par)})"
    lines = [
        f"Waste Knights · {voice._('Daily crossing')} · {day(voice, when)}",
        " · ".join((verdict, *caveats(voice, attempt))),
        squares(attempt.score, attempt.par),
        *[f"🔥 {in_a_row(voice, streak)}"] * (attempt.counts and streak > 1),
        link_to(when, address),
    ]
    return "\n".join(lines)
