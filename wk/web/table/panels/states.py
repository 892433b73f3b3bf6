"""The states that a knight is in, as chips. Each opens what it does and how it ends."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wk.model.scene import CardRef
from wk.model.state import Knight, State
from wk.rules.knight import sources
from wk.text import states
from wk.text.names import card_name
from wk.text.voice import N_, Voice
from wk.web import dialogs
from wk.web.parts import cards
from wk.web.parts.controls import button
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h
from wk.web.table.view import Position


class Condition(NamedTuple):
    name: str
    icon: str
    rule: str
    style: str = "harmful"


CONDITIONS = {
    "lost": Condition(N_("Lost"), "lost", "B4"),
    "unconscious": Condition(N_("Unconscious"), "unconscious", "L24"),
    "wreck": Condition(N_("Wreck"), "durability", "L27"),
    "thirst": Condition(N_("Dehydration"), "dehydration", "W10"),
    "severe": Condition(N_("Severe Dehydration"), "dehydration", "W10"),
    "injury": Condition(N_("Injury"), "resistance", "L26"),
    "guided": Condition(N_("On the radio"), "radio", "L49", "helpful"),
    "radiation": Condition(N_("Radiation"), "radiation", "L24", "slight"),
    "landed": Condition(N_("Just landed"), "voyage", "V14", "slight"),
}


def chips(view: Position, knight: Knight, *, in_full: bool = False) -> Content:
    """The knight's states. The slight ones are left out unless the list is `in_full`."""
    shown = [
        _chip(view.voice, name, card)
        for name, card in _held(view, knight)
        if in_full or CONDITIONS[name].style != "slight"
    ]
    return bool(shown) and h("span.states", shown)


def _held(view: Position, knight: Knight) -> Iterator[tuple[str, str]]:
    """Each state, with the id of its Injury card if it has one."""
    held = {
        "lost": knight.is_lost,
        "unconscious": knight.unconscious,
        "wreck": sources.is_wreck(view.table, knight),
        "severe" if knight.severe else "thirst": bool(knight.dehydration),
        "guided": knight.guided,
        "radiation": knight.radiation > 0,
        "landed": knight.voyage_token and len(view.table.knights) > 1,
    }
    if not knight.eliminated:
        yield from ((name, "") for name, is_held in held.items() if is_held)
        yield from (("injury", card) for card in knight.injuries)


@lru_cache(maxsize=64)
def _chip(voice: Voice, name: str, injury: str) -> Html:
    condition = CONDITIONS[name]
    words = card_name(voice, "injury", injury) if injury else voice._(condition.name)
    face = h(f"span.chip.{condition.style}", icon(condition.icon), words)
    return button("state", face, "learn.state", f"{name}:{injury}")


def explained(voice: Voice, state: State, argument: str) -> Content:
    """The dialog that a chip opens."""
    name, _, injury = argument.partition(":")
    if name not in CONDITIONS:
        return None
    condition = CONDITIONS[name]
    return dialogs.frame(
        voice,
        voice._(condition.name),
        injury in voice.box.injuries and cards.face(voice, CardRef("injury", injury)),
        h("p.explained", icon(condition.icon), states.meaning(voice, state, name)),
        button("link", voice._("Read the rule"), "learn.rules", condition.rule),
        style="narrow",
    )
