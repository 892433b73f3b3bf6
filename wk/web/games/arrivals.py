"""What the player is told of a game that has come by link or file."""

from wk.game import Game
from wk.model.events import Event
from wk.saves import links
from wk.saves.stored import seat_to_play
from wk.storage.merging import Arrival, Merged
from wk.text.log import entries
from wk.text.names import knight_name
from wk.text.voice import N_, Voice
from wk.web import notices
from wk.web.notices import Notice, NoticeButton
from wk.web.parts.markup import h

EARLIER_LINK = N_("The game has gone on since that link was made, so here is the later position.")
EARLIER_FILE = N_("The game has gone on since that file was saved, so here is the later position.")


def told(voice: Voice, merged: Merged, came: Game, now: Game, *, by_link: bool) -> Notice | None:
    line, actions = "", _choices(voice, voice._("Play my version"), merged.stray)
    match merged.arrival, by_link:
        case Arrival.EARLIER, _:
            line = EARLIER_LINK if by_link else EARLIER_FILE
            back = voice._("Go back to it (round {n})", n=max(1, came.state.round))
            return Notice(voice._(line), (NoticeButton(back, "games.rewind"),), is_warning=False)
        case Arrival.SET_ASIDE, _:
            text = voice._(
                "That link has moves that your game doesn't have. Your game carries on, "
                "and the link's version is kept in the bin."
            )
            return Notice(text, _choices(voice, voice._("Play its version"), merged.stray))
        case Arrival.TOOK_OVER, True:
            line = N_(
                "This device had moves that the link doesn't have, perhaps a tap after sending. "
                "The game follows the link, and your version is kept in the bin."
            )
        case Arrival.TOOK_OVER, False:
            line = N_("This device had another version of that game. It is kept in the bin.")
        case Arrival.SAME, False:
            line, actions = N_("You have this game already. Here it is."), ()
    return notices.joined(
        notices.after_loading(voice, replayed=came.replayed),
        Notice(voice._(line), actions, is_warning=bool(actions)) if line else None,
        _recap(voice, now) if by_link else None,
    )


def _choices(voice: Voice, swap: str, stray: str) -> tuple[NoticeButton, ...]:
    return NoticeButton(swap, "games.swap", stray), NoticeButton(
        voice._("Keep both"), "games.split", stray
    )


def _recap(voice: Voice, game: Game) -> Notice:
    """What the player has missed. It is a notice, so that they can play with it open."""
    events = [] if game.mode else links.since_last_turn(game)
    if not events:
        return Notice(voice._("This game came by link, and is saved here."), is_warning=False)
    name = knight_name(voice, game.state, seat_to_play(game))
    text = voice._("{name} to play. Since your last turn:", name=name)
    return retold(voice, game, text, events)


def retold(voice: Voice, game: Game, text: str, events: list[Event]) -> Notice:
    if game.outcome:
        text = voice._("This game is over. Its last moves:")
    lines = [
        h(f"li.seat-{one.event.seat}", one.text, data_kind=one.event.kind)
        for one in entries(voice, game.state, events)
    ]
    more = h("ol.recap", lines, tabindex=0, aria_label=voice._("Log"))
    watch = NoticeButton(voice._("Watch on the board"), "replay.recent")
    return Notice(text, (watch,), more, is_warning=False)
