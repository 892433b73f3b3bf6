"""Comparing a game with what a situation expects."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from wk.game import Game
from wk.model.state import CUTTER, Knight
from wk.model.terms import Resource
from wk.rules.adventure import scores
from wk.saves.plain import to_plain
from wk.situations import chapters
from wk.situations.position import NOTHING, Expectation, KnightPosition


def mismatches(game: Game, expected: Expectation) -> Iterator[str]:
    seen = _board(game) | chapters.of_the_party(game.state.legacy)
    yield from _compare("", expected, seen)
    knights = game.state.knights
    if len(expected.knights or ()) > len(knights):
        yield f"there are only {len(knights)} knights"
    for position, knight in zip(expected.knights or (), knights, strict=False):
        found = _knight(knight) | chapters.of_a_knight(game.state.legacy, knight)
        yield from _compare(f"knight {knight.seat + 1}: ", position, found)

    offered = seen["options"]
    barred = {one.option.id: one.rule for one in game.decision.barred} if game.decision else {}
    for option in expected.offered:
        if option not in offered:
            yield f"'{option}' isn't offered; these are: {', '.join(offered)}"
    for option in expected.not_offered:
        if option in offered:
            yield f"'{option}' is offered"
    for option, rule in expected.barred.items():
        if barred.get(option) != rule or option in offered:
            yield f"'{option}' isn't barred by {rule}; barred are: {barred}"


def _compare(
    who: str, expected: Expectation | KnightPosition, seen: dict[str, Any]
) -> Iterator[str]:
    for field in fields(expected):
        wanted = to_plain(getattr(expected, field.name))
        if wanted is None or field.name not in seen:
            continue
        found = to_plain(seen[field.name])
        if field.name in ("decks", "discards"):
            found = {pile: found[pile] for pile in wanted}
        if field.name == "quay":
            wanted += [NOTHING] * (len(found) - len(wanted))
        else:
            wanted, found = _unordered(wanted), _unordered(found)
        if wanted != found:
            yield f"{who}{field.name.replace('_', '-')} should be {wanted}, but is {found}"


def _unordered(value: Any) -> Any:
    """The value in a form to compare: lists sorted, and counts of 0 left out."""
    if isinstance(value, dict):
        return {key: _unordered(entry) for key, entry in value.items() if entry != 0}
    return sorted(value) if isinstance(value, list) else value


def _board(game: Game) -> dict[str, Any]:
    state, harbour, decision = game.state, game.state.harbour, game.decision
    breaches = {ship.card: ship.breaches for ship in harbour.quay if ship}
    return {
        "round": state.round,
        "time_left": state.time_left,
        "turn": state.turn.seat + 1,
        "actions_left": state.turn.actions_left,
        "water_pool": state.water_pool,
        "quay": [ship.card if ship else NOTHING for ship in harbour.quay],
        "breaches": breaches | {CUTTER: harbour.cutter_breaches},
        "cutters": harbour.cutters,
        "sunk": harbour.sunk,
        "decks": {pile: deck.top + deck.pool + deck.bottom for pile, deck in state.decks.items()},
        "discards": {pile: deck.discards for pile, deck in state.decks.items()},
        "revealed": state.revealed,
        "markers": state.markers,
        "sea_hazards": state.sea_hazards,
        "deeds": state.deeds,
        "tracks": state.tracks,
        "goals": state.goals,
        "figures": state.figures,
        "blocks": state.blocks,
        "tasks": state.tasks,
        "completed": state.tasks_done,
        "rumours": state.rumours,
        "caches": {
            space: [*cache.supplies, *(item.card for item in cache.gear)]
            for space, cache in state.caches.items()
        },
        "finale": state.finale or NOTHING,
        "disabled": state.disabled,
        "blows": state.blows,
        "ending": state.ending or NOTHING,
        "winners": [seat + 1 for seat in state.winners],
        "points": {str(one.knight.seat + 1): one.points for one in scores.standings(game.table)},
        "bosses": {boss.card: boss.wounds for boss in state.bosses},
        "aquatic_tokens": game.scene.aquatic_tokens,
        "outcome": game.outcome or NOTHING,
        "decision": decision.kind if decision else NOTHING,
        "seat": decision.seat + 1 if decision else 0,
        "options": decision.ids if decision else [],
    }


def _knight(knight: Knight) -> dict[str, Any]:
    return {
        **vars(knight),
        **{resource.value: knight.supplies[resource] for resource in Resource},
        "knight": knight.sheet,
        "space": knight.space or NOTHING,
        "bound_for": knight.bound_for or NOTHING,
        "equipped": [item.card for item in knight.gear if item.equipped],
        "stowed": [item.card for item in knight.gear if not item.equipped],
        "broken": [item.card for item in knight.gear if item.broken],
        "dehydration": knight.dehydration or NOTHING,
        "station": knight.station or NOTHING,
        "lost": knight.is_lost,
        "ship": knight.ship.card if knight.ship else NOTHING,
        "breaches": knight.ship.breaches if knight.ship else 0,
    }
