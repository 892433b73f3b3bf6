"""A plain, sensible way to play First Crossing, for tests that need a game to go somewhere."""

from wk.rules.knight import abilities

HOME = "l10"
PORTS = ("melbourne", "adelaide", "sydney")
ROUTINE = ("suggested", "continue", "roll", "take", "drink", "decline", "accept")


def courier(game):
    """The id of the option to take now."""
    decision = game.decision
    ids = decision.ids
    if decision.kind.startswith("draft"):
        return ids[0]
    knight = game.state.knights[decision.seat]
    match decision.kind:
        case "turn":
            return _turn(game, knight, ids)
        case "ship":
            return min(decision.options, key=lambda option: _risk(game, option)).id
        case "barter":
            water = knight.water + decision.stall.resources["water"]
            spare = decision.means - decision.bill
            return "buy:water" if "buy:water" in ids and water < 3 and spare > 4 else "done"
        case "quack":
            return "heal" if "heal" in ids and not decision.bill else "done"
        case "roll" if "push" in ids and abilities.health_left(game.table, knight) > 4:
            return "push"
        case "choose":
            return _best_test(game, knight, decision.options)
    return next((option for option in ROUTINE if option in ids), ids[0])


def _turn(game, knight, ids):
    for option in ids:
        if option.startswith(("plot:", "claim:", "drink")):
            return option
    carrying = knight.tracks.get("crate")
    looted = [deed.partition("@")[2] for deed in game.state.deeds]
    overseas = knight.space in game.box.destinations
    if "city" in ids and knight.water < 4 and not (carrying and not overseas):
        return "city"
    if "camp" in ids and abilities.health_left(game.table, knight) < 4:
        return "camp"
    if overseas:
        wanted = PORTS if carrying or knight.space in looted else ()
    else:
        taken = looted + [other.space or other.bound_for for other in game.state.knights]
        wanted = () if carrying else [one for one in game.box.destinations if one not in taken]
    voyages = [
        one for one in game.decision.options if one.verb == "voyage" and one.target in wanted
    ]
    if voyages:
        return min(voyages, key=lambda option: len(option.route.symbols)).id
    if moves := [option for option in game.decision.options if option.verb == "move"]:
        goal = HOME if carrying else PORTS[knight.seat % len(PORTS)]
        if goal == knight.space:
            goal = PORTS[(knight.seat + 1) % len(PORTS)]
        hexes = game.box.land.hexes
        return min(moves, key=lambda option: hexes[option.target].distance(hexes[goal])).id
    return next((option for option in ("explore", "camp") if option in ids), "end-turn")


def _risk(game, offer):
    card = game.table.ship_card(offer.ship)
    return offer.cost + card.speed + 2 * max(0, 4 - (card.hull - offer.ship.breaches))


def _best_test(game, knight, options):
    """The option that tests the knight's best skill, if any does."""
    skills = game.box.knights[knight.sheet].skills

    def dice(option):
        skill = next((step.test for step in option.choice.do if hasattr(step, "test")), None)
        return len(skills.get(skill, ()))

    return max(reversed(options), key=dice).id
