"""Laying out a situation's given position as a game's state."""

from collections.abc import Collection

from wk.content.faults import unknown
from wk.game import Game
from wk.model.box import Box
from wk.model.state import CUTTER, QUAY_PLACES, Cache, Deck, Item, Knight, Phase, Ship, State, Turn
from wk.model.terms import Pile, Resource
from wk.rules.core import decks
from wk.rules.core.table import Table
from wk.rules.knight import cargo
from wk.rules.play.settings import InvalidSetup
from wk.saves.soundness import flaws
from wk.situations.chapters import as_a_chapter
from wk.situations.position import NOTHING, PLAIN, Arrangement, KnightPosition, Situation

USUAL_SPACE = "melbourne"


def arrange(box: Box, situation: Situation) -> State:
    """The situation's position, at the start of a turn. Raises InvalidSetup if it can't be."""
    given = situation.given
    knights = given.knights or (KnightPosition(),)
    state = Game(
        situation.adventure,
        len(knights),
        difficulty=situation.difficulty,
        water=situation.water,
        options=situation.options,
        box=box,
    ).checkpoint.state.copy()
    if situation.chapter:
        setup = as_a_chapter(box, state.setup, situation, situation.chapter)
        state = Game.from_setup(setup, box=box).checkpoints[1].state.copy()
    table = Table(box, state)
    state.phase = Phase.OPENING if situation.opening else Phase.TURN_START
    state.round = given.round or int(not situation.opening)
    state.time_left = given.time_left or state.time_left
    state.turn = Turn((given.turn or 1) - 1)
    for position in knights:
        state.knights.append(_knight(table, position))
    _lay_out_board(table, given)
    _lay_out_side_trips(table, given, situation.side_trips)
    state.revision = len(table.adventure.revisions)
    if flaw := next(flaws(box, state), None):
        raise InvalidSetup(str(flaw))
    return state


def _lay_out_board(table: Table, given: Arrangement) -> None:
    state, harbour = table.state, table.state.harbour
    breaches = dict(given.breaches or {})
    if len(given.quay or ()) > QUAY_PLACES:
        raise InvalidSetup(f"the quay has {QUAY_PLACES} places")
    for place, card in enumerate(given.quay or ()):
        if card != NOTHING:
            _known("ship", card, table.box.ships)
            harbour.quay[place] = _ship(table, card, breaches.pop(card, 0))
    harbour.cutter_breaches = breaches.pop(CUTTER, 0)
    if breaches:
        raise InvalidSetup(f"'breaches' names a ship that isn't on the quay: {', '.join(breaches)}")
    if given.cutters is not None:
        harbour.cutters = min(given.cutters, harbour.cutters)
    if given.actions_left is not None:
        state.turn.actions_left = given.actions_left
    if given.water_pool is not None:
        state.water_pool = given.water_pool
    for pile, cards in (given.decks or {}).items():
        state.decks[pile] = Deck(sorted(cards))
    for pile, cards in (given.discards or {}).items():
        state.decks[pile].discards = list(cards)
    state.revealed = dict(given.revealed or {})
    state.markers |= {space: list(markers) for space, markers in (given.markers or {}).items()}
    state.sea_hazards = {route: list(more) for route, more in (given.sea_hazards or {}).items()}
    state.deeds, state.tracks = list(given.deeds or ()), dict(given.tracks or {})
    stored = [
        n for name, n in state.tracks.items() if getattr(table.box.tracks.get(name), "water", 0)
    ]
    state.water_pool -= sum(stored) if given.water_pool is None else 0
    state.goals, state.figures = dict(given.goals or {}), dict(given.figures or {})
    state.blocks, state.tasks = dict(given.blocks or {}), list(given.tasks or ())
    state.tasks_done, state.tasks_closed = list(given.completed or ()), list(given.completed or ())
    state.finale, state.disabled = given.finale or "", list(given.disabled or ())
    state.blows = dict(given.blows or {})
    for knight, position in zip(state.knights, given.knights or (KnightPosition(),), strict=True):
        knight.in_finale = bool(state.finale) and position.in_finale is not False
        knight.station = position.station or ""


def _lay_out_side_trips(table: Table, given: Arrangement, in_play: Collection[str]) -> None:
    state, box = table.state, table.box
    state.rumours = dict(given.rumours or {})
    wanted = {*state.rumours, *(_known("encounter", one, box.encounters) for one in in_play)}
    state.encounters_met = [
        one.id
        for one in box.encounters.values()
        if not (one.is_random or one.sequel or one.id in wanted)
    ]
    for space, goods in (given.caches or {}).items():
        cache = state.caches[space] = Cache(state.knights[-1].seat)
        cache.supplies = [Resource(one) for one in goods if one in tuple(Resource)]
        state.water_pool -= cache.supplies.count(Resource.WATER)
        cards = [_known("gear", one, box.gear) for one in goods if one not in cache.supplies]
        cache.gear = [Item(_take(table, box.gear[card].pile, card)) for card in cards]


def _knight(table: Table, given: KnightPosition) -> Knight:
    away = given.lost or given.eliminated
    space = "" if away else given.space or USUAL_SPACE
    knight = Knight(len(table.state.knights), given.knight or PLAIN, given.vehicle or PLAIN, space)
    for resource in Resource:
        wanted = getattr(given, resource) or 0
        if cargo.take(table, knight, resource, wanted) < wanted:
            raise InvalidSetup("the knights hold more water than there is")
    for name in ("wounds", "radiation", "damage", "xp"):
        setattr(knight, name, getattr(given, name) or 0)
    for name in ("severe", "unconscious", "eliminated", "voyage_token"):
        setattr(knight, name, bool(getattr(given, name)))
    if given.lost:
        # Lost in an earlier round, so that this is the turn for coming ashore.
        table.state.round = max(2, table.state.round)
        knight.lost_in_round, knight.bound_for = 1, given.bound_for or USUAL_SPACE
    if given.ship and given.ship != NOTHING:
        knight.ship = _ship(table, given.ship, given.breaches or 0)
    knight.deeds, knight.tracks = list(given.deeds or ()), dict(given.tracks or {})
    _deal_cards(table, knight, given)
    return knight


def _deal_cards(table: Table, knight: Knight, given: KnightPosition) -> None:
    box, broken = table.box, list(given.broken or ())
    for cards, equipped in ((given.equipped, True), (given.stowed, False)):
        for card in cards or ():
            _take(table, box.gear[_known("gear", card, box.gear)].pile, card)
            knight.gear.append(Item(card, card in broken, equipped))
            if card in broken:
                broken.remove(card)
    if broken:
        raise InvalidSetup(f"'{broken[0]}' is broken, but neither equipped nor stowed")
    knight.injuries = [_take(table, Pile.INJURY, card) for card in given.injuries or ()]
    specials = [*(given.specials or ()), *(given.scars or ()), *filter(None, [given.keepsake])]
    knight.specials = [_take(table, Pile.SPECIAL, card) for card in specials]
    if given.dehydration and given.dehydration != NOTHING:
        knight.dehydration = _take(table, Pile.DEHYDRATION, given.dehydration)
    knight.upgrades = list(given.upgrades or ())
    for side in filter(None, map(box.general_upgrades.get, knight.upgrades)):
        decks.search(table, Pile.UPGRADE, side.card)


def _ship(table: Table, card: str, breaches: int) -> Ship:
    harbour = table.state.harbour
    if card in table.box.ships and table.box.ships[card].adventure:
        return Ship(card, breaches)
    if card != CUTTER:
        harbour.unturned.remove(_known("ship", card, harbour.unturned))
    harbour.cutters -= 1
    return Ship(card, breaches)


def _take(table: Table, pile: Pile, card: str) -> str:
    if not decks.search(table, pile, card):
        raise InvalidSetup(f"the {pile} deck has no '{card}' left to give")
    return card


def _known(what: str, name: str, known: Collection[str]) -> str:
    if name not in known:
        raise InvalidSetup(unknown(what, name, known))
    return name
