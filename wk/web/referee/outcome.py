"""What to draw from the printed game, and the buttons that take its outcome."""

from itertools import takewhile

from wk.model import events
from wk.referee.pieces import Printed
from wk.text.names import card_name
from wk.text.voice import N_
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, h
from wk.web.referee import widgets, words
from wk.web.referee.view import RefereeView
from wk.web.referee.widgets import Sheet, answer, group, onward, titled

BRIEFS = {
    Printed.SEA_CARD: (N_("Draw a sea card"), "V11", ""),
    Printed.SEVERE: (
        N_("Severe Dehydration"),
        "W10",
        N_("Turn the card to its severe side and resolve its one-off effect."),
    ),
    Printed.GLANCE: (
        N_("The Glance"),
        "P3",
        N_("Reveal the top card of this destination's deck and resolve its Glance."),
    ),
    Printed.CHOICE: (
        N_("Destination action"),
        "P5",
        N_("Mark the choice as claimed, and resolve its story."),
    ),
    Printed.OTHER: (N_("A card or story"), "", ""),
}
COMMON = (
    ("breach", "breach", N_("1 breach")),
    ("spend-water", "water", N_("Lose 1 water")),
    ("gain-water", "water", N_("Gain 1 water")),
    ("lost", "lost", N_("Lost")),
)
CALLED_FOR = (
    ("sea-die", "sea-die", N_("A sea die")),
    ("sea-value", "sea-die", N_("A die's value")),
    ("threat", "threat", N_("A threat token")),
    ("use-token", "aquatic", N_("Use an Aquatic token")),
)
RARE = (
    ("patch", "repair", N_("Remove a breach")),
    ("dehydrate", "dehydration", N_("Severe Dehydration")),
    ("drink", "drink", N_("Drink")),
    ("hinder", "hindrance", N_("1 more hindrance")),
    ("ease", "hindrance", N_("1 less hindrance")),
    ("turn-back", "undo", N_("Back to the port you left")),
    ("new-ship", "hull", N_("A new ship on the quay")),
)
REPEATED = ("breach", "spend-water", "gain-water", "patch", "hinder", "ease")


def outcome(view: RefereeView, printed: Printed) -> Sheet:
    voice = view.voice
    heading, rule, brief = BRIEFS[printed]
    is_sea_card = printed == Printed.SEA_CARD
    question, order = voice._("What came of it?"), ""
    if view.game.scene.voyage:
        question, order = voice._("What came of it? Wounds come first"), "B3"
    unconscious, eliminated = widgets.downfalls(view)
    common = unconscious, _buttons(view, COMMON), eliminated
    rare = _buttons(view, RARE), _quay(view)
    body = (
        _counts(view) if is_sea_card else brief and h("p.rf-order", voice._(brief)),
        _tokens(view),
        group(voice, question, order, common, style="rf-pairs"),
        group(voice, voice._("It calls for"), "", _buttons(view, CALLED_FOR), style="rf-pairs"),
        is_sea_card and _sea_card_rules(view),
        group(voice, voice._("Less often"), "", rare, style="rf-pairs"),
        [widgets.refused(view, one, voice._("Dehydration")) for one in view.decision.barred],
    )
    return Sheet(voice._(heading), rule, body, onward(view, "done", voice._("Done")))


def _buttons(view: RefereeView, rows: tuple[tuple[str, str, str], ...]) -> Content:
    _ = view.voice._
    return [
        answer(view, name, icon(idea), titled(_(label)), data_repeatable=name in REPEATED)
        for name, idea, label in rows
    ]


def _quay(view: RefereeView) -> Content:
    voice, label = view.voice, view.voice._("1 breach on the quay")
    return [
        widgets.pictured(view, one.id, "breach", label, card_name(voice, "ship", one.target))
        for one in view.options("breach-quay")
    ]


def _counts(view: RefereeView) -> Content:
    voice, scene = view.voice, view.game.scene
    assert scene.voyage
    counts = (
        ("hindrance", voice._("Hindrances"), scene.voyage.hindrances),
        ("threat", voice._("Threat tokens"), len(view.game.table.tokens_drawn)),
        ("aquatic", voice._("Aquatic tokens"), scene.aquatic_tokens),
    )
    tiles = [
        h("li", h("strong", icon(idea), count), name, data_count=idea)
        for idea, name, count in counts
    ]
    line = voice._("Unconscious: fail every test, make no attack, choose and gain nothing.")
    return h("ul.rf-counts", tiles), view.knight.unconscious and widgets.notes(voice, (line, "V12"))


def _sea_card_rules(view: RefereeView) -> Content:
    voice, knight = view.voice, view.knight
    seats = [one.seat for one in view.game.table.knights]
    line = voice._("A choice that isn't yours is made by chance.")
    if len(seats) > 1:
        rival = view.name(seats[seats.index(knight.seat) - 1])
        line = voice._("A choice that isn't yours is made by: {knight}.", knight=rival)
    aquatic = voice._("In an Aquatic challenge, gear that isn't Aquatic doesn't work.")
    salvage = voice._("Each time it yields gear, one card may come from the Aquatic deck.")
    return widgets.notes(voice, (line, "V11"), (aquatic, "A1"), (salvage, "A9"))


def _tokens(view: RefereeView) -> Content:
    voice = view.voice

    def token(name: str) -> Content:
        sides: Content = voice._("Red side in a fight, yellow side otherwise.")
        rule = "M2" if name in words.TOKENS else "V11"
        if name in words.TOKENS:
            _, yellow, red = words.TOKENS[name]
            sides = [
                h("span.rf-side", voice._("No fight: {text}", text=voice._(yellow))),
                h("span.rf-side.rf-red", voice._("In a fight: {text}", text=voice._(red))),
            ]
        text = titled(words.token_name(voice, name), sides)
        return h("div.rf-button.rf-tile", icon("threat"), text, widgets.cite(voice, rule))

    drawn = view.game.table.tokens_drawn
    if view.printed == Printed.SEVERE:
        # Those drawn before it turned severe are the sea card's.
        latest_first = reversed(view.game.journal)
        since = takewhile(lambda event: not isinstance(event, events.TurnedSevere), latest_first)
        drawn = drawn[len(drawn) - sum(isinstance(event, events.TokenDrawn) for event in since) :]
    return [token(name) for name in drawn]
