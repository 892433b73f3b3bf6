"""What each blow did, once the round's blows have landed."""

from collections.abc import Sequence

from wk.game import Game
from wk.model import events
from wk.text.finales import blow_name, station_name
from wk.text.log import entries
from wk.web.finale.posts import style
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.table.view import View


def since_the_round_ended(game: Game) -> list[events.Event]:
    """The journal from the round's first blow on. It is empty until a blow has landed."""
    first = len(game.journal)
    for nth in reversed(range(first)):
        if isinstance(game.journal[nth], events.RoundBegan):
            break
        first = nth if isinstance(game.journal[nth], events.BlowLanded) else first
    return game.journal[first:]


def regions(view: View) -> dict[str, Content]:
    blows: list[tuple[events.BlowLanded, list[events.Event]]] = []
    for event in since_the_round_ended(view.game):
        if isinstance(event, events.BlowLanded):
            blows.append((event, []))
        else:
            blows[-1][1].append(event)
    report = [_blow(view, blow, results) for blow, results in blows]
    heading = h("h2", view.voice._("The blows land"))
    return {"card": None, "news": None, "choices": (heading, h("ul.aftermath", report))}


def _blow(view: View, landed: events.BlowLanded, results: Sequence[events.Event]) -> Html:
    voice, finale, seat = view.voice, landed.finale, landed.seat
    name = (
        f"{blow_name(voice, finale, landed.blow)} · {station_name(voice, finale, landed.station)}"
    )
    blow = view.box.finales[finale].blow(landed.blow)
    if seat is None:
        lead = icon("blow"), voice._("Nobody was there.")
    else:
        sign = icon("on-guard" if blow.do else "blow")
        lead = sign, voice._("{knight} takes the blow.", knight=view.name(seat))
    said = [one.text for one in entries(voice, view.state, results)]
    return h(
        f"li.blow.{style(blow, is_met=seat is not None)}",
        h("b", picture(blow.icon), h("span", name)),
        h("p", lead[0], h("span", h("b", lead[1]), " ", " ".join(said) or voice._("No harm."))),
        data_station=landed.station,
    )
