"""What the page has to tell the player, outside the game."""

from typing import NamedTuple

from wk.packs import MissingPack
from wk.saves import BadSave
from wk.text.voice import N_, Voice
from wk.web.parts.controls import button
from wk.web.parts.markup import Content, h

UNOPENED = N_("That game can't be opened: {cause}. It has been left as it is.")


class NoticeButton(NamedTuple):
    label: str
    command: str
    argument: str = ""


class Notice(NamedTuple):
    text: str
    actions: tuple[NoticeButton, ...] = ()
    more: Content = None
    is_warning: bool = True


def joined(*notices: Notice | None) -> Notice | None:
    """Join several notices into one, since the page shows only one at a time."""
    told = [notice for notice in notices if notice]
    if len(told) < 2:
        return next(iter(told), None)
    return Notice(
        "\n".join(notice.text for notice in told),
        tuple(action for notice in told for action in notice.actions),
        [notice.more for notice in told],
        any(notice.is_warning for notice in told),
    )


def cause_of(voice: Voice, error: Exception) -> str:
    return (error.told(voice._) if isinstance(error, BadSave) else repr(error)[:120]).rstrip(".")


def refusal(voice: Voice, msgid: str, error: Exception, *actions: NoticeButton) -> Notice:
    """Say why something can't be opened. `msgid` names it, and has a `{cause}`."""
    if isinstance(error, MissingPack):
        return Notice(str(error), actions)
    return Notice(voice._(msgid, cause=cause_of(voice, error)), actions)


def save_to_file(voice: Voice, name: str = "games.export", argument: str = "") -> NoticeButton:
    return NoticeButton(voice._("Save to a file"), name, argument)


def unopened(voice: Voice, slot: str, error: Exception) -> Notice:
    return refusal(voice, UNOPENED, error, save_to_file(voice, "games.backup", slot))


def left_the_bin(voice: Voice) -> Notice:
    text = voice._("This game was deleted in another tab. It is out of the bin.")
    return Notice(text, is_warning=False)


def storage_failed(voice: Voice) -> Notice:
    text = voice._(
        "This browser won't store the game: its storage is full or blocked. "
        "You can play on, and save to a file before you leave."
    )
    return Notice(text, (save_to_file(voice), NoticeButton(voice._("Saved games"), "games.open")))


def caught_up(voice: Voice, *, set_aside: bool) -> Notice:
    text = voice._("The game went on in another tab. This one has caught up.")
    if not set_aside:
        return Notice(text)
    aside = voice._("The moves that this tab couldn't store are in the bin, under Saved games.")
    return Notice(f"{text} {aside}", (NoticeButton(voice._("Saved games"), "games.open"),))


def rule_failed(voice: Voice, answer: str) -> Notice:
    text = voice._(
        "A rule went wrong, so that answer was taken back and the game stands as it did. "
        "Attach this file to a bug report, and the fault can be reproduced."
    )
    return Notice(text, (save_to_file(voice, "games.export", answer),))


def page_failed(voice: Voice, error: Exception, *actions: NoticeButton) -> Notice:
    text = voice._(
        "Something went wrong on this page ({error}). Your saved games are unharmed.",
        error=repr(error)[:120],
    )
    return Notice(text, actions)


def fetching(voice: Voice) -> Notice:
    text = voice._("Downloading this part of the game…")
    return Notice(text, more=h("span.fetching", hidden=True), is_warning=False)


def not_fetched(voice: Voice) -> Notice:
    text = voice._(
        "This part of the game couldn't be downloaded. Check your connection and try again, "
        "or reload the page. Your saved games are unharmed."
    )
    return Notice(text, (NoticeButton(voice._("Try again"), "retry"),))


def after_loading(voice: Voice, *, replayed: bool, fell_back: bool = False) -> Notice | None:
    if fell_back:
        return Notice(
            voice._("The latest save couldn't be used, so the game resumes one answer earlier.")
        )
    if not replayed:
        text = voice._(
            "The game has changed since this was saved, "
            "so it resumes from the start of the last action."
        )
        return Notice(text)
    return None


def draw(voice: Voice, notice: Notice | None) -> Content:
    if notice is None:
        return None
    actions = [button("option", *action) for action in notice.actions]
    return h(
        "div.notice.warning" if notice.is_warning else "div.notice",
        h("p", notice.text),
        button("close", "✕", "dismiss", aria_label=voice._("Close")),
        notice.more,
        bool(actions) and h("div.notice-actions", actions),
    )
