"""Putting a staged position into the finale that its wishes ask for."""

from tests.content.wishes import ANY
from wk.model.conditions import Occasion


def finale_wished(stage):
    """The finale that is named, or else one that has the stations and blows that are."""
    box, stations, blows = stage.box, {*_wished(stage, "station", "disabled", "in_action")}, set()
    blows.update(stage.wished("blow"))
    if not (
        stations or blows or stage.wished("finale") or Occasion.FINALE in stage.wished("during")
    ):
        return None
    return stage.pick(
        one
        for one in box.finales.values()
        if all(one.id == name for name in stage.wished("finale"))
        and stage.adventure in (None, one.adventure)
        and stations <= {ANY, *(station.id for station in one.stations)}
        and blows <= {ANY, *(blow.id for blow in one.blows)}
    )


def _wished(stage, *clauses):
    return [value for clause in clauses for value in stage.wished(clause)]


def lay_out(stage, finale, state):
    hero, stations = state.knights[0], [one.id for one in finale.stations]
    state.finale = finale.id
    for knight in state.knights:
        knight.in_finale, knight.space = True, hero.space
    spare = [one for one in stations if one not in _wished(stage, "in_action")]
    state.disabled = [
        *{stage.pick(spare) if one == ANY else one for one in stage.wished("disabled")}
    ]
    state.disabled += [one for one in stage.wished("in_action", False) if one not in state.disabled]
    hero.station = next(iter(stage.wished("station")), "")
    for name in stage.wished("blow"):
        blow = stage.pick(finale.blows) if name == ANY else finale.blow(name)
        state.blows[stage.pick(blow.at)] = blow.id
    for name, is_guarded in stage.wished("landing"):
        targets = finale.blow(name).at
        target = stage.pick(one for one in targets if hero.station in ("", one) or not is_guarded)
        state.blows = {target: name} | {at: one for at, one in state.blows.items() if at != target}
        hero.station = target if is_guarded else hero.station
