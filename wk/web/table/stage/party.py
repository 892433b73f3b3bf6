"""What options show of the other knights: their votes, their help and who can be picked."""

from collections.abc import Sequence

from wk.model import decisions
from wk.model.options import Option, PickSeat, Plain
from wk.model.scene import Die
from wk.session import shows_landed_blows
from wk.web.parts import dice
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import compose
from wk.web.table.panels import sheets
from wk.web.table.view import View


def medallion(view: View, seat: int) -> Html:
    sheet = view.box.knights[view.state.knights[seat].sheet]
    return h(f"span.medallion.seat-{seat}", compose.portrait(sheet))


def beside(view: View, option: Option) -> Content:
    voice = view.voice
    match view.game.decision, option:
        case (
            (
                decisions.Dilemma(votes=votes)
                | decisions.ChooseBuilding(votes=votes)
                | decisions.ChooseChapter(votes=votes)
            ),
            _,
        ):
            return [
                h(
                    "span.vote",
                    medallion(view, seat),
                    voice._("{knight} votes for this", knight=view.name(seat)),
                )
                for seat, choice in votes.items()
                if choice == option.id
            ]
        case decisions.Help(dice=thrown, extra=extra), Plain.HELP:
            return _own_dice(view, thrown, extra)
        case decisions.Join(roll=roll), Plain.JOIN:
            return _own_dice(view, roll.dice, roll.extra)
        case _, PickSeat(knight=knight):
            return h("span.vitals", sheets.status(view, knight), sheets.vitals(view, knight))
    return None


def _own_dice(view: View, thrown: Sequence[Die], extra: int) -> Html:
    swatches = dice.swatches(view.voice, [one.colour for one in thrown])
    return h("span.stat", view.voice._("Your dice"), swatches, extra > 0 and f"+{extra}")


def role(view: View, decision: decisions.Decision) -> str:
    """Why this knight is asked in another's turn, or "" in their own."""
    match decision:
        case decisions.Help(partner=seat) | decisions.Join(partner=seat):
            return view.voice._("May help: {knight}", knight=view.name(seat))
        case decisions.Vote(proposer=int()):
            return view.voice._("Casts a vote")
    if view.is_homecoming:
        return view.voice._("Homecoming")
    is_out_of_turn = view.state.round and decision.seat != view.state.turn.seat
    is_for_all = shows_landed_blows(view.game)
    return view.voice._("Decides out of turn") if is_out_of_turn and not is_for_all else ""
