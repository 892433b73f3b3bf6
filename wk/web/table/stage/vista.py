"""The picture on the stage: where it all happens, who stands there, and what strikes them."""

from collections.abc import Iterator

from wk.model import decisions, events
from wk.model.keywords import Harm
from wk.model.scenery import Picture, Surroundings
from wk.model.state import Knight
from wk.model.terms import Action, Resource
from wk.web.parts.cards import signed
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import casting, compose, settings
from wk.web.table.view import View

MOST_TOLLS = 6
NO_ROAD = Surroundings.SEA, Surroundings.INDOORS, Surroundings.ENGINES, Surroundings.UNDERWATER


def picture(view: View) -> Html:
    knight, legacy = view.active, view.state.legacy
    if legacy and view.is_homecoming:
        from wk.web.campaign import stage  # late: it is fetched with the campaign

        return stage.picture(view, legacy)
    built = settings.built(view.box, legacy)
    shown = settings.now(view.game, knight).showing(_premises(view))
    over = _finds(view), _tolls(view)
    return compose.scene(shown, _ours(view, shown), _theirs(view, shown), over, built=built)


def _premises(view: View) -> tuple[str, ...]:
    """Where the knight has gone within a place, unless a card has set the scene."""
    scene = view.scene
    match view.game.decision:
        case _ if scene.card or scene.voyage:
            return ()
        case decisions.Barter() | decisions.Payment(stall=object()) if scene.action is Action.CITY:
            return "market", "trader"
        case decisions.AtTheQuack() | decisions.FreeWater():
            return "quack", "medic"
        case decisions.AtTheGarage():
            return "garage", "mechanic"
        case _ if scene.action is Action.VOYAGE:
            return ("quay",)
        case _ if scene.action is Action.CAMP:
            return "night", "campfire"
    return ()


def _ours(view: View, shown: Picture) -> Content:
    """The knight whose turn it is, with whoever is asked to help. At the end, all of them."""
    knight, decision = view.active, view.game.decision
    if knight is None:
        return None
    if shown.afloat:
        return _vessel(view, knight)
    party = [knight] if decision else view.state.knights
    if isinstance(decision, decisions.Help | decisions.Join):
        party = [view.state.knights[seat] for seat in (decision.seat, decision.partner)]
    ride = casting.figure_of(view.box.vehicles[knight.vehicle])
    is_parked = decision and knight.space and shown.setting not in NO_ROAD
    return [
        _actor(ride, "parked") if is_parked else None,
        *(_knight(view, one) for one in party),
    ]


def _knight(view: View, knight: Knight, *, foe: bool = False) -> Html:
    is_down = knight.unconscious or knight.eliminated
    name = casting.figure_of(view.box.knights[knight.sheet])
    return _actor(name, "down" * is_down, foe=foe)


def _vessel(view: View, knight: Knight) -> Html:
    if knight.ship:
        return _actor(casting.figure_of(view.table.ship_card(knight.ship)), "vessel")
    if trip := view.scene.voyage:
        return _actor(casting.figure_of(trip.ship), "vessel" if knight.space else "vessel.sunk")
    return _actor("rowboat" if knight.space else "raft", "vessel")


def _theirs(view: View, shown: Picture) -> Content:
    """The enemy, or the other party to a trade. With neither, the picture has its own cast."""
    decision = view.game.decision
    if battle := view.scene.battle:
        enemy = casting.foe(battle.enemy, afloat=shown.afloat)
        return _actor(enemy, "down" * battle.is_won, foe=True)
    if isinstance(decision, decisions.ProposeTrade | decisions.Consent):
        seats = decision.seat, decision.partner
        other = next(one for one in seats if one != view.state.turn.seat)
        return _knight(view, view.state.knights[other], foe=True)
    return None


def _actor(figure: str, style: str = "", *, foe: bool = False) -> Html:
    """A figure's id keeps it in place while the scene goes on, so that it enters only once."""
    key = f"{'their' if foe else 'our'}-{figure}"
    return h(f"span.actor.{style}", compose.figure(figure, foe=foe), id=key)


def _finds(view: View) -> Html | None:
    """What a search has turned up, over the spot where it lies. The card says it in words."""
    decision = view.game.decision
    if not isinstance(decision, decisions.ChooseFinds):
        return None
    counts = ((kind, getattr(decision.section.finds, kind)) for kind in (*Resource, "gear", "xp"))
    found = [h("span.medal", icon(kind), h("b", n)) for kind, n in counts if n]
    return h("div.turned-up", found, id=f"turned-up-{view.game.step}", aria_hidden="true")


def _tolls(view: View) -> Content:
    """What each side has just won or lost, as numbers that rise from it and fade."""
    seat = view.state.turn.seat
    tolls = [toll for one in view.news if one.seat == seat for toll in _toll(one) if toll[2]]
    sides: dict[str, list[Html]] = {"ours": [], "theirs": []}
    for nth, (side, idea, by) in enumerate(tolls[-MOST_TOLLS:]):
        style, key = "span.toll.gain" if by > 0 else "span.toll", f"toll-{view.game.step}-{nth}"
        sides[side].append(
            h(style, icon(idea), signed(by), id=key, style=f"--nth: {nth}", data_toll=idea)
        )
    return [h(f"div.tolls.{side}", drawn, aria_hidden="true") for side, drawn in sides.items()]


def _toll(event: events.Event) -> Iterator[tuple[str, str, int]]:
    """Whose it is, what it is counted in, and by how much that changes."""
    match event:
        case events.Attacked(n=n) | events.Rammed(n=n) | events.Struck(n=n):
            yield "theirs", "health", -n
        case events.Harmed(harm=harm, n=n):
            yield "ours", "radiation" if harm is Harm.RADIATION else "health", -n
        case events.Healed(n=n):
            yield "ours", "health", n
        case events.Damaged(n=n):
            yield "ours", "durability", -n
        case events.Breached(n=n):
            yield "ours", "breach", -n
        case events.WaterSpent(n=n):
            yield "ours", "water", -n
        case events.Gained(goods=goods) | events.LostGoods(goods=goods):
            sign = 1 if isinstance(event, events.Gained) else -1
            for kind in (*Resource, "xp"):
                yield "ours", kind, sign * getattr(goods, kind)
