"""The title screen."""

from collections.abc import Sequence

from wk.saves.stored import SaveSummary
from wk.storage.daily import Calendar, today
from wk.text.languages import language_names
from wk.text.voice import N_, Voice
from wk.web import labels
from wk.web.glyphs import glyph
from wk.web.parts.controls import button
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h

SKELETON = h("main.front", id="title")
# The loading screen shows these two as well.
SUBTITLE = N_("Beyond the Horizon")
PITCH = N_(
    "Drive across what is left of Australia, charter a ship, ration your water, "
    "and see what the sea has kept."
)


def title(
    voice: Voice,
    open_game: SaveSummary | None,
    saved_games: int,
    relays: Sequence[str],
    calendar: Calendar,
) -> Content:
    name = h("h1", h("span", "Waste Knights"), " ", h("small", voice._(SUBTITLE)))
    return (
        h("header.masthead", name, h("p.pitch", voice._(PITCH))),
        h(
            "div.starts",
            _starts(voice, open_game, calendar, is_newcomer=not saved_games),
            _friends(voice, relays),
        ),
        h("nav.title-links", _more(voice, saved_games), aria_label=voice._("More")),
        h(
            "footer.colophon",
            languages(voice, "link"),
            button("link", voice._("Credits"), "credits"),
            h("span", voice._("An unofficial fan edition of the board game by Galakta.")),
            h("span", voice._("Some card names are theirs; the effects are our own.")),
        ),
    )


def _starts(
    voice: Voice, open_game: SaveSummary | None, calendar: Calendar, *, is_newcomer: bool
) -> Content:
    """The ways to start: the open game, the one most likely wanted, and the rest in pairs."""
    _ = voice._
    guided = (
        icon("survival"),
        _("Learn as you play"),
        _("A guided game, no rules to read"),
        "learn.guided",
    )
    quick = icon("move"), _("Quick start"), _("One knight, ready to go"), "setup.quick"
    custom = icon("voyage"), _("New adventure"), _("Choose a story, for 1 to 4"), "setup.open"
    campaign = icon("campaign"), _("Campaign"), _("One story over many evenings"), "campaign.open"
    daily = picture("sunrise"), _("Daily crossing"), _daily(voice, calendar), "daily.open"
    whole, paired = [custom], [campaign, daily, quick, guided]
    if is_newcomer:
        whole, paired = [guided], [quick, custom, campaign, daily]
    if open_game and not labels.is_finished(open_game):
        facts = f"{labels.title(voice, open_game)} · {labels.progress(voice, open_game)}"
        whole.insert(0, (glyph("play"), _("Continue your game"), facts, "resume"))
    return (
        [_start("start" if nth else "start.main", *one) for nth, one in enumerate(whole)],
        h("div.paired", [_start("start", *one) for one in paired]),
    )


def _start(style: str, sign: Html, name: str, detail: str, verb: str) -> Html:
    face = sign, h("span", h("b", name), h("small", detail)), glyph("forward")
    return button(style, face, verb, data_quick_start=verb == "setup.quick")


def _daily(voice: Voice, calendar: Calendar) -> str:
    attempt, streak = calendar.get(today()), calendar.streak(today())
    if attempt and attempt.finished:
        facts = [voice._("{score} against par {par}", score=attempt.score, par=attempt.par)]
    elif attempt or streak:
        facts = [voice._("Begun") if attempt else voice._("Today's is waiting")]
    else:
        facts = [voice._("One short game, the same for all")]
    facts += [voice.ngettext("{n} day in a row", "{n} days in a row", streak)] * (streak > 0)
    return " · ".join(facts)


def _friends(voice: Voice, relays: Sequence[str]) -> Html:
    words = h("b", voice._("Play with friends")), h("small", voice._("One link, live or over days"))
    quick = h("b", voice._("Quick table")), h("small", voice._("For two"))
    return h(
        "div.with-friends",
        button("start", (glyph("friends"), h("span", words)), "setup.friends"),
        button("start", h("span", quick), "online.quick", data_quick_table=True),
        h("p.small-print", labels.through(voice, relays)),
    )


def _more(voice: Voice, saved_games: int) -> Content:
    count = saved_games > 0 and h("span.count", saved_games)
    doors = (
        (glyph("folder"), (voice._("Saved games"), count), "games.open"),
        (icon("help"), voice._("Rules"), "learn.rules"),
        (icon("cards"), voice._("Cards"), "learn.cards"),
        (icon("claim"), voice._("Captain's log"), "learn.log"),
        (icon("sea-die"), voice._("Sea referee"), "referee.open"),
        (icon("cargo"), voice._("Packs"), "packs.open"),
    )
    return [button("", (sign, h("span", name)), door) for sign, name, door in doors]


def languages(voice: Voice, style: str, sign: Content = None) -> list[Html]:
    return [
        button(style, (sign, name), "language", code, lang=code)
        for code, name in language_names().items()
        if code != voice.language
    ]
