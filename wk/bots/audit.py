"""What must be true at every decision of every game."""

from collections import Counter

from wk.game import Game
from wk.model import decisions
from wk.model.state import WATER_MARKERS, Phase
from wk.rules.core.census import census
from wk.rules.core.table import Table
from wk.rules.knight import abilities, cargo


class Violation(AssertionError):
    """The engine has broken one of its own promises."""


class Auditor:
    """Checks one game at each decision, starting from its first."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._components = census(game.table)
        water = len(self._components["water"])
        _require(
            water == WATER_MARKERS * game.state.setup.water, f"there are {water} water markers"
        )

    def check(self, *, every_option: bool = True) -> None:
        game = self._game
        self._check_position(game)
        if game.decision is None:
            return
        ids = game.decision.ids
        _require(len(ids) == len(set(ids)) > 0, f"the options aren't distinct: {ids}")
        for option in ids if every_option else ():
            trial = game.fork()
            _require(trial.replayed, "the moves since the checkpoint don't replay")
            trial.keep_no_more_checkpoints()
            trial.choose(option)
            self._check_position(trial)

    def _check_position(self, game: Game) -> None:
        for kind, components in census(game.table).items():
            if components != self._components[kind]:
                now, before = Counter(components), Counter(self._components[kind])
                raise Violation(f"{kind}: made {[*now - before]}, lost {[*before - now]}")
        _require((game.decision is None) == (game.outcome is not None), "no decision and no end")
        state = game.state
        for knight in state.knights:
            numbers = (*knight.supplies.values(), knight.wounds, knight.radiation, knight.damage)
            _require(min(*numbers, state.water_pool) >= 0, "a count is below 0")
        markers = Counter(marker for here in state.markers.values() for marker in here)
        for marker, count in markers.items():
            _require(count <= game.box.markers[marker].copies, f"too many '{marker}' markers")
        if isinstance(game.decision, decisions.NextAction):
            _check_at_rest(Table(game.box, state))


def _check_at_rest(table: Table) -> None:
    _require(table.state.phase == Phase.PAUSE, "a turn's decision outside a pause")
    _require(not any(deck.drawn for deck in table.state.decks.values()), "a card is left face up")
    knight = table.state.knights[table.state.turn.seat]
    _require(abilities.health_left(table, knight) > 0, "acting with no Health")
    _require(knight.injury_count <= abilities.resistance(table, knight), "too many Injuries")
    _require(
        cargo.slots_used(table, knight) <= abilities.cargo(table, knight), "the cargo overflows"
    )


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Violation(otherwise)
