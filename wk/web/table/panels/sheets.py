"""Each knight's sheet, with the vehicle, the ship and the cards beside it."""

from collections.abc import Iterator
from functools import lru_cache

from wk.model.cards import ShipCard, Vehicle
from wk.model.keywords import Stat
from wk.model.scene import CardRef
from wk.model.state import Item, Knight
from wk.model.terms import Resource, Slot
from wk.rules.adventure import tracks
from wk.rules.core.conditions import holds
from wk.rules.knight import abilities, cargo, sources
from wk.rules.land import quests
from wk.text.names import card_name, term
from wk.text.voice import Voice
from wk.web.bot import seats
from wk.web.parts import builds, cards
from wk.web.parts.controls import button, card_button
from wk.web.parts.icons import icon, picture, pips
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import casting, compose
from wk.web.table.panels import states
from wk.web.table.view import Position, View


def sheets(view: Position, opened: int | None, verb: str = "table.sheet") -> Content:
    """The knights' sheets, with the active knight's open unless `opened` names another.

    A click on a closed one sends the command `verb` with its seat.
    """
    opened = view.state.turn.seat if opened is None else opened
    return [
        _sheet(view, knight, verb, is_open=knight.seat == opened) for knight in view.state.knights
    ]


def _sheet(view: Position, knight: Knight, verb: str, *, is_open: bool) -> Html:
    seat, playing = knight.seat, not knight.eliminated
    head = (
        compose.portrait(view.box.knights[knight.sheet]),
        h("span", h("b", view.name(seat)), " ", h("small", status(view, knight))),
    )
    return h(
        f"section.sheet.seat-{seat}.{'open' if is_open else ''}",
        card_button("sheet-head", head, CardRef("knight", knight.sheet))
        if is_open
        else button("sheet-head", head, verb, str(seat)),
        playing and h("div.vitals", vitals(view, knight)),
        states.chips(view, knight, in_full=True),
        playing and h("span.chips", _holdings(view, knight)),
        playing and _quest(view, knight),
        is_open and playing and _details(view, knight),
        is_open and isinstance(view, View) and seats.switch(view.voice, view.game, seat),
        id=f"sheet-{seat}",
    )


def vitals(view: Position, knight: Knight) -> Content:
    """Health and resources."""
    kinds = (kind for kind in Resource if kind != Resource.WATER or view.table.uses_water)
    held = tuple((kind, knight.supplies[kind]) for kind in kinds)
    health = abilities.health(view.table, knight)
    return _vitals(view.voice, health, knight.radiation, knight.wounds, held)


@lru_cache(maxsize=64)
def _vitals(
    voice: Voice, health: int, radiation: int, wounds: int, held: tuple[tuple[Resource, int], ...]
) -> Content:
    track = pips(health, ("radiation", radiation), ("wound", wounds), name=term(voice, Stat.HEALTH))
    supplies = [_supply(term(voice, kind), kind, count) for kind, count in held]
    return h("span.stat.health", icon("health"), track), h("span.supplies", supplies)


def _supply(name: str, kind: Resource, count: int) -> Html:
    return h("span.stat", icon(kind), h("span.unseen", name), " ", count, title=name)


def status(view: Position, knight: Knight) -> str:
    voice = view.voice
    if knight.eliminated:
        return voice._("Out of the game")
    where = voice._("Lost") if knight.is_lost else voice._("At sea")
    words = [view.place(knight.space) if knight.space else where]
    if knight.in_finale and (finale := view.table.finale):
        words = [voice.text((finale.station(knight.station) if knight.station else finale).name)]
    if view.state.setup.players[knight.seat].strip():
        words.insert(0, card_name(voice, "knight", knight.sheet))
    if isinstance(view, View) and knight.seat in view.game.bots:
        words.insert(0, voice._("Bot"))
    return " · ".join(words)


def _holdings(view: Position, knight: Knight) -> Iterator[Html]:
    """The tracks that a knight holds. Each opens the adventure's rules, which explain it."""
    table, rules = view.table, CardRef("adventure", view.state.setup.adventure)
    for name in dict.fromkeys((*table.adventure.tracks, *knight.tracks)):
        track = view.box.tracks[name.partition("@")[0]]
        is_shown = track.held and not (track.hidden or track.local)
        if (
            is_shown
            and holds(table, knight, track.when)
            and (n := tracks.count(table, knight, name))
        ):
            face = picture(track.icon), f"{view.voice.text(track.name)}: {n}"
            yield card_button(f"chip.{'harmful' if track.danger else 'prize'}", face, rules)


def _quest(view: Position, knight: Knight) -> Html | None:
    """Where the next scene of the knight's quest waits."""
    scene = quests.waiting_for(view.table, knight)
    if scene is None or view.state.ending or knight.in_finale:
        return None
    where = f"{cards.quest_stage(view.voice, scene)} · {view.place(view.state.rumours[scene.id])}"
    words = h("span", h("b", view.voice.text(scene.name)), " ", h("small", where))
    return card_button("next-scene", (icon("quest"), words), CardRef("encounter", scene.id))


def _details(view: Position, knight: Knight) -> Html:
    voice = view.voice
    worn = [
        _gear(view, item) for item in knight.gear if item.equipped and not _is_fitted(view, item)
    ]
    worn += [_chip(voice, CardRef("upgrade", card), "upgrade") for card in knight.upgrades]
    worn += [_chip(voice, CardRef("special", card), "upgrade") for card in knight.specials]
    is_aquatic = sources.is_aquatic(view.table, knight)
    return h(
        "div.details",
        h("span.chips", worn, is_aquatic and cards.aquatic_tag(voice)),
        _growth(voice, knight.xp),
        _vehicle(view, knight),
        _ship(view, knight),
        _talents(view, knight),
    )


def _talents(view: Position, knight: Knight) -> Html:
    """What seldom changes, and is folded away until it is asked for."""
    voice, table = view.voice, view.table
    injuries = f"{knight.injury_count}/{abilities.resistance(table, knight)}"
    return h(
        "details.talents",
        h("summary", voice._("Skills and builds")),
        cards.skills(voice, knight.sheet),
        _figures(
            (voice._("Injuries"), injuries),
            (term(voice, Stat.REPAIR), abilities.repair(table, knight)),
            (term(voice, Stat.EXPLORATION), abilities.exploration(table, knight)),
        ),
        builds.ladders(voice, knight.sheet, tuple(knight.upgrades), named=True),
    )


@lru_cache(maxsize=64)
def _figures(*named: tuple[str, str | int]) -> Html:
    """Numbers under their names."""
    return h("span.figures", [h("span", h("small", name), " ", value) for name, value in named])


@lru_cache(maxsize=64)
def _growth(voice: Voice, xp: int) -> Html:
    """The way from the last upgrade to the next."""
    steps = voice.box.numbers.upgrade_xp
    last = max((step for step in steps if step <= xp), default=0)
    goal = min((step for step in steps if step > xp), default=0)
    name = voice._("XP to the next upgrade") if goal else voice._("XP")
    share = f"--share: {(xp - last) / (goal - last):.2f}" if goal else None
    count = h("b", f"{xp}/{goal}" if goal else xp)
    return h("p.meter.growth", icon("xp"), h("span", name), count, style=share)


def _is_fitted(view: Position, item: Item) -> bool:
    return item.equipped and view.box.gear[item.card].slot is Slot.FITTING


def mounts(view: Position, knight: Knight) -> str:
    """How many of the vehicle's mounts are in use, as in "1/2"."""
    used = sum(_is_fitted(view, item) for item in knight.gear)
    return f"{used}/{cargo.mounts(view.table, knight)}"


def _vehicle(view: Position, knight: Knight) -> Html:
    voice, table = view.voice, view.table
    printed = table.box.vehicles[knight.vehicle]
    at_hand = view.game.table if isinstance(view, View) and knight is view.active else table
    durability = pips(
        knight.damage + sources.damage_to_wreck(at_hand, knight),
        ("wound", knight.damage),
        name=term(voice, Stat.DURABILITY),
    )
    load = f"{cargo.slots_used(table, knight)}/{abilities.cargo(table, knight)}"
    kind = term(voice, printed.weight)
    stowed = [_gear(view, item) for item in cargo.stowed(knight)]
    return h(
        "div.ride",
        _ride_head(voice, CardRef("vehicle", knight.vehicle), kind, durability),
        _figures(
            (term(voice, Stat.SPEED), abilities.speed(table, knight)),
            (term(voice, Stat.TANK), abilities.tank(table, knight)),
            (term(voice, Stat.CARGO), load),
            (term(voice, Stat.MOUNTS), mounts(view, knight)),
        ),
        h("span.chips", [_gear(view, item) for item in knight.gear if _is_fitted(view, item)]),
        bool(stowed) and h("span.chips", h("small", voice._("In the cargo")), " ", stowed),
    )


def _ship(view: Position, knight: Knight) -> Html | None:
    if knight.ship is None:
        return None
    voice, card = view.voice, view.table.ship_card(knight.ship)
    hull = pips(card.hull, ("breach", knight.ship.breaches), name=voice._("Hull"))
    return h(
        "div.ride", _ride_head(voice, CardRef("ship", card.id), term(voice, card.weight), hull)
    )


@lru_cache(maxsize=256)
def _ride_head(voice: Voice, card: CardRef, kind: str, soundness: Html) -> Html:
    printed = cards.find(voice.box, card)[1]
    assert isinstance(printed, Vehicle | ShipCard)
    name = h("span", h("b", voice.text(printed.name)), " ", h("small", kind))
    return card_button(
        "ride-head", (compose.figure(casting.figure_of(printed)), name, soundness), card
    )


def _gear(view: Position, item: Item) -> Html:
    card = CardRef("gear", item.card)
    if item.broken:
        name = view.voice._("{name} (broken)", name=card_name(view.voice, *card))
        return _chip(view.voice, card, "broken", name)
    return _chip(view.voice, card, "aquatic" if view.box.gear[item.card].aquatic else "")


@lru_cache(maxsize=256)
def _chip(voice: Voice, card: CardRef, style: str, name: str = "") -> Html:
    return card_button(f"chip.belonging.{style}", name or card_name(voice, *card), card)
