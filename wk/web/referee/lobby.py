"""Before a game: what the referee is, who is playing, and the tools that need no game."""

from wk.model.adventures import MOST_KNIGHTS
from wk.model.terms import Difficulty, Weight
from wk.referee import RefereeGame, Seat, Values
from wk.referee.pieces import sheet_id
from wk.rules.play.settings import MAX_NAME
from wk.text.names import card_name, space_name, term
from wk.text.voice import Voice
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h
from wk.web.referee import forms
from wk.web.referee.widgets import button, select, titled

SKELETON = h("main.rf-lobby", h("div", id="referee-welcome"), h("div", id="referee-seats"))
USUAL_KNIGHTS = 2


def regions(voice: Voice, values: Values, open_round: int | None) -> dict[str, Content]:
    return {
        "app": SKELETON,
        "referee-welcome": _welcome(voice, values, open_round),
        "referee-seats": _seats(voice),
    }


def _welcome(voice: Voice, values: Values, open_round: int | None) -> Content:
    about = voice._(
        "For a game with the printed box. It keeps the quay, ships, water and destinations, "
        "and walks you through each voyage. Cards, fights and the land game stay on your table."
    )
    tools = (
        ("cards", voice._("Your printed values"), forms.progress(voice, values), "referee.values"),
        ("sea-die", voice._("Dice"), "", "referee.dice"),
        ("claim", voice._("Random encounter"), "", "referee.encounter"),
    )
    buttons = [button("rf-button", [icon(idea), titled(*text)], to) for idea, *text, to in tools]
    carry_on = voice._("Carry on with round {n}", n=max(1, open_round or 0))
    return (
        button("link.rf-back", ["← ", voice._("Title screen")], "referee.leave"),
        h("h1", icon("voyage"), voice._("Sea referee")),
        h("p", about),
        open_round is not None and button("rf-button.rf-main", carry_on, "referee.resume"),
        h("div.rf-grid.rf-pairs.rf-first-wide", buttons),
    )


def _seats(voice: Voice) -> Html:
    counts = [
        h(
            "label.rf-button.rf-key",
            h("input.unseen", type="radio", name="knights", value=n, checked=n == USUAL_KNIGHTS),
            n,
        )
        for n in range(1, MOST_KNIGHTS + 1)
    ]
    how_many = h("legend", voice._("Knights, in turn order")), h("div.rf-grid.rf-keypad", counts)
    levels = [(one, term(voice, one)) for one in Difficulty]
    waters = [("yes", voice._("With water")), ("no", voice._("Without water"))]
    return h(
        "form.rf-form",
        h("h2", voice._("New table")),
        h("fieldset", how_many),
        [_seat(voice, seat) for seat in range(MOST_KNIGHTS)],
        h(
            "div.rf-grid.rf-pairs",
            select(voice._("Difficulty"), "difficulty", levels, Difficulty.NORMAL),
            select(voice._("Water"), "water", waters, "yes"),
        ),
        h("button.rf-button.rf-main", voice._("Set the table"), type="submit"),
        data_form="referee.start",
    )


def _seat(voice: Voice, seat: int) -> Html:
    box, usual, name = voice.box, Seat(), card_name(voice, "knight", sheet_id(seat))
    spaces = [(one, space_name(voice, one)) for one in (*box.land.hexes, *box.destinations)]
    weights = [(one, term(voice, one)) for one in Weight]
    typed = h(
        "input", name=f"name-{seat}", maxlength=MAX_NAME, placeholder=name, autocomplete="off"
    )
    return h(
        f"div.rf-grid.rf-pairs.rf-first-wide.rf-seat.rf-knight.seat-{seat}",
        h("label.rf-field", h("span.unseen", name), typed),
        select(voice._("Vehicle class"), f"vehicle-{seat}", weights, usual.vehicle),
        select(voice._("Starts in"), f"space-{seat}", spaces, usual.space),
        role="group",
        aria_label=name,
    )


def game_from_form(form: dict[str, str], values: Values, seed: int) -> RefereeGame:
    seats = [
        Seat(form[f"name-{seat}"].strip(), Weight(form[f"vehicle-{seat}"]), form[f"space-{seat}"])
        for seat in range(int(form["knights"]))
    ]
    difficulty, water = Difficulty(form["difficulty"]), form["water"] == "yes"
    return RefereeGame(seats, values, difficulty=difficulty, water=water, seed=seed)
