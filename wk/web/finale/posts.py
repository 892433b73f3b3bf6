"""How each station of a finale stands: who is there, and the blow that is aimed at it."""

from collections.abc import Iterator
from typing import NamedTuple

from wk.model.effects import Advance, Branch, Effect, Effects, Everyone, Forget, Remember
from wk.model.finales import Blow, Station
from wk.model.state import Knight
from wk.rules.adventure import finales
from wk.rules.core.conditions import holds
from wk.rules.core.table import Table
from wk.web.adventure.figures import local_counts
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Html, h
from wk.web.scenes import compose
from wk.web.table.view import Position


class Threat(NamedTuple):
    """A blow that is on show, with what it would do as things stand."""

    blow: Blow
    guard: Knight | None
    unguarded: Effects
    guarded: Effects

    @property
    def needs_a_guard(self) -> bool:
        """Whether it would do something that a knight could stop by standing there."""
        return bool(self.unguarded) and not self.guard

    @property
    def is_to_dodge(self) -> bool:
        """Whether it never does anything to an empty station."""
        return not self.blow.do

    @property
    def caught(self) -> Knight | None:
        return self.guard if self.is_to_dodge else None

    @property
    def sign(self) -> Html:
        """The picture beside what it does to whoever stands there."""
        return icon("blow" if self.is_to_dodge else "on-guard")

    @property
    def style(self) -> str:
        return style(self.blow, is_met=bool(self.guard))


class Post(NamedTuple):
    station: Station
    is_out: bool
    knights: list[Knight]
    threat: Threat | None


def posts(view: Position, knight: Knight) -> list[Post]:
    """The stations that are on this knight's board, and any other with a blow or a fault."""
    table, state = view.table, view.state
    assert table.finale
    in_use = {*state.blows, *state.disabled}
    return [
        Post(
            one,
            one.id in state.disabled,
            finales.standing_at(table, one.id),
            _threat(table, knight, one.id),
        )
        for one in table.finale.stations
        if one.id in in_use or holds(table, knight, one.when)
    ]


def _threat(table: Table, knight: Knight, station: str) -> Threat | None:
    if not (table.finale and station in table.state.blows):
        return None
    blow, guard = table.finale.blow(table.state.blows[station]), finales.guard_of(table, station)
    first = min(finales.crew(table), key=lambda one: (one.unconscious, one.is_lost))
    secret = (one for one in blow.do if not isinstance(one, Branch | Everyone))
    unguarded = [*_as_things_stand(table, first, blow.do)] or secret
    guarded = _as_things_stand(table, guard or knight, blow.guarded)
    return Threat(blow, guard, tuple(unguarded), tuple(guarded))


def _as_things_stand(table: Table, knight: Knight, effects: Effects) -> Iterator[Effect]:
    """The effects with each condition settled, and without the adventure's book-keeping."""
    for effect in effects:
        match effect:
            case Branch(when=when, then=then, otherwise=otherwise):
                taken = then if holds(table, knight, when) else otherwise
                yield from _as_things_stand(table, knight, taken)
            case Everyone(everyone=share):
                each = [tuple(_as_things_stand(table, one, share)) for one in table.knights]
                if any(each):
                    yield Everyone(each[0]) if each.count(each[0]) == len(each) else effect
            case Remember() | Forget():
                pass
            case Advance(advance=track) if table.box.tracks[track].hidden:
                pass
            case _:
                yield effect


def style(blow: Blow, *, is_met: bool) -> str:
    """How a blow is drawn, by whether a knight stands under it."""
    if blow.do:
        return "guarded" if is_met else "open"
    return "dodge.caught" if is_met else "dodge"


def counts(view: Position, station: Station) -> Html | None:
    """The local tracks on the space of the figure that the station `shows`."""
    if not station.shows:
        return None
    drawn = []
    for name, seat, count in local_counts(view).get(view.state.figures.get(station.shows, ""), ()):
        track = view.box.tracks[name]
        holder = picture(track.icon) if seat is None else pawn(view, view.state.knights[seat])
        told = view.voice.text(track.name)
        drawn.append(h("span", holder, h("span.unseen", f" {told} "), count, " ", title=told))
    return h("span.counts", drawn) if drawn else None


def pawn(view: Position, knight: Knight) -> Html:
    """A knight's portrait, where there is no room for a figure."""
    bust, name = compose.portrait(view.box.knights[knight.sheet]), view.name(knight.seat)
    return h(f"span.medallion.seat-{knight.seat}", bust, role="img", aria_label=name, title=name)
