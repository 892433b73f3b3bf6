"""Every card is played, well supplied and destitute, until each of its parts has fired."""

from random import Random

import pytest

from tests.content.staging import Fortune, Stage
from tests.content.sweep import Sweep, cards_of, traceable
from tests.content.tracing import Tracer
from tests.content.trails import trails
from wk.bots.audit import Violation
from wk.content import shipped_box
from wk.content.loader import extend_box
from wk.content.located import read_text
from wk.model.effects import Ability, Effect
from wk.model.keywords import Bare, Verb
from wk.model.walk import walk
from wk.rules import effects, sources
from wk.rules.table import Table
from wk.situations.arrange import arrange

BOX = traceable(shipped_box())
CARDS = cards_of(BOX)


@pytest.fixture
def tracer(monkeypatch):
    return Tracer(monkeypatch)


def sweep_of(kind, keys, tracer):
    content = read_text(f"{kind}: [{{id: sample, {keys}}}]", "sample.yaml")
    box = traceable(extend_box(shipped_box(), content, sketch=True))
    return Sweep(box, kind, box.shelf(kind)["sample"], tracer, patience=15)


@pytest.mark.parametrize("name", CARDS)
def test_every_part_of_the_card_fires(name, tracer):
    dead = Sweep(BOX, *CARDS[name], tracer).dead_parts()
    assert not dead, "these never happened:\n" + "\n".join(dead)


def test_the_trails_reach_every_effect_and_ability_in_the_box():
    parts = {id(trail.part): trail.part for card in CARDS.values() for trail in trails(BOX, *card)}
    assert [one for one in walk(BOX, Effect | Ability) if id(one) not in parts] == []
    words = [part.bare for part in parts.values() if hasattr(part, "bare")]
    assert sorted(words) == sorted(walk(shipped_box(), Bare))


def test_the_destitute_have_nothing_and_the_pool_is_dry():
    trail = trails(BOX, "wasteland", BOX.wasteland["mudslide"])[0]
    plan = Stage(BOX, trail, Fortune.DESTITUTE, Random(0)).lay_out()
    state = arrange(BOX, plan.situation)
    knight = state.knights[0]
    assert (sum(knight.supplies.values()), knight.gear, state.water_pool) == (0, [], 0)
    assert sources.is_wreck(Table(BOX, state), knight)


@pytest.mark.parametrize(
    ("kind", "keys", "dead"),
    [
        pytest.param(
            "sea",
            "event: [{when: {at: city}, then: [wounds: 1], otherwise: [wounds: 1]}]",
            "event[1] > then[1]: wounds: 1",
            id="a branch that can't be taken",
        ),
        pytest.param("sea", "event: [lost, lost]", "event[2]: lost", id="a word after the end"),
        pytest.param(
            "wasteland",
            "deck: highway-desert, event: [wounds: 1, breach: 1]",
            "event[2]: breach: 1",
            id="an effect with nothing to act on",
        ),
        pytest.param(
            "gear",
            "slot: item, value: 1, repair: 1,"
            " abilities: [{prevent: wounds, when: {has: {fuel: 1}, unless: {has: {fuel: 1}}}}]",
            "abilities[1]: prevent: wounds",
            id="an ability whose condition can't hold",
        ),
        pytest.param(
            "vehicle",
            "weight: light, speed: 4, tank: 1, cargo: 4, durability: 3,"
            " abilities: [{bonus: sea-rerolls, by: 1}]",
            "abilities[1]: bonus: sea-rerolls",
            id="an ability of a card that is switched off by then",
        ),
    ],
)
def test_the_sweep_names_a_dead_part(kind, keys, dead, tracer):
    assert sweep_of(kind, keys, tracer).dead_parts() == [f"{kind} sample > {dead}"]


def test_the_sweep_names_a_card_that_is_never_met(tracer):
    keys = "when: {at: sea, terrain: desert}, do: [wounds: 1]"
    assert sweep_of("encounter", keys, tracer).dead_parts()[:2] == [
        "encounter sample: not met well supplied",
        "encounter sample: not met destitute",
    ]


def test_the_sweep_grants_no_deed_that_could_not_have_been_done(tracer):
    """The envelope is remembered in Trash City, and for that place alone."""
    told = "story: crossing-opening"
    keys = (
        f"destination: tasmania, glance: crossing-opening, choices: [{{id: a, {told}}},"
        f" {{id: b, {told}}}, {{id: c, {told}, when: {{deed: the-seam-envelope}}}}]"
    )
    assert sweep_of("destination-card", keys, tracer).dead_parts() == [
        "destination-card sample > choices[3]: DestinationChoice"
    ]


def test_the_sweep_notices_a_rule_that_makes_water(monkeypatch):
    def leak(table, _knight, amount):
        table.state.water_pool += amount

    entry = effects.HANDLERS[Verb.PATCH]._replace(handler=leak)
    monkeypatch.setitem(effects.HANDLERS, Verb.PATCH, entry)
    with pytest.MonkeyPatch.context() as patch, pytest.raises(Violation, match="water: made"):
        sweep_of("sea", "event: [patch: 1]", Tracer(patch)).dead_parts()
