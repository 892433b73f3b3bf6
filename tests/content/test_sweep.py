"""Every card is played, well supplied and destitute, until each of its parts has fired."""

from random import Random

import pytest

from tests.content.chapters import CampaignSweep
from tests.content.outfits import Fortune
from tests.content.staging import Stage
from tests.content.sweep import Sweep, cards_of, sweeps_of, traceable
from tests.content.tracing import Tracer
from tests.content.trails import single_out_words, trails
from wk.bots.audit import Violation
from wk.content import shipped_box
from wk.content.loader import extend_box
from wk.content.located import read_text
from wk.model.effects import Ability, Effect
from wk.model.keywords import Bare, Verb
from wk.model.walk import walk
from wk.rules.core import effects
from wk.rules.core.table import Table
from wk.rules.knight import sources

BOX = traceable(shipped_box())
CARDS = sweeps_of(BOX)


@pytest.fixture
def tracer(monkeypatch):
    return Tracer(monkeypatch)


def sweep(box, kind, card, tracer, **more):
    return (CampaignSweep if kind == "campaign" else Sweep)(box, kind, card, tracer, **more)


def sweep_of(kind, keys, tracer, more=""):
    content = read_text(f"{kind}: [{{id: sample, {keys}}}]\n{more}", "sample.yaml")
    box = extend_box(BOX, content, sketch=True)
    single_out_words(box.shelf(kind)["sample"])
    return sweep(box, kind, box.shelf(kind)["sample"], tracer, patience=15)


@pytest.mark.parametrize("name", CARDS)
def test_every_part_of_the_card_fires(name, tracer):
    dead = sweep(BOX, *CARDS[name], tracer).dead_parts()
    assert not dead, "these never happened:\n" + "\n".join(dead)


def revisions(box):
    return [one.revisions for one in box.adventures.values()]


def test_the_trails_reach_every_effect_and_ability_in_the_box():
    swept = [sweep(BOX, *card, tracer=None) for card in CARDS.values()]
    assert len({id(card) for one in swept for _, card in one.cards}) == len(cards_of(BOX))
    parts = {part: ways[0].part for one in swept for part, ways in one.ways.items()}
    revised = {id(one) for one in walk(revisions(BOX), object)}
    unreached = [one for one in walk(BOX, Effect | Ability) if id(one) not in parts]
    assert [one for one in unreached if id(one) not in revised] == []
    words = [part.bare for part in parts.values() if hasattr(part, "bare")]
    words += walk(revisions(shipped_box()), Bare)
    assert sorted(words) == sorted(walk(shipped_box(), Bare))


def test_the_destitute_have_nothing_and_the_pool_is_dry():
    trail = trails(BOX, "wasteland", BOX.wasteland["mudslide"])[0]
    state = Stage(BOX, trail, Fortune.DESTITUTE, Random(0)).lay_out().state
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


PLOT = (
    "minutes: 9, rounds: 5, start: perth, opening: sample, objectives: [],"
    " out-of-time: sample, wiped-out: sample"
)
PIECES = """
story: [{id: sample}]
ending: [{id: sample}]
deed: [{id: sworn}]
figure: [{id: idol}]
track: [{id: tally, hidden: true, most: 2}]
task: [{id: chore, pile: chores, when: {round: 2}, actions: {id: finish, do: [complete: chore]}}]
"""


@pytest.mark.parametrize(
    ("keys", "dead"),
    [
        pytest.param(
            "setup: [{put-figure: idol, on: {space: sydney}}], actions: [{id: a, do: [deal: chores,"
            " advance: tally, {raise-goal: tally, by: 1}]}, {id: b, when: {figure: idol,"
            " completed: chore, at-least: {tally: 2}}, do: [remove-figure: idol]}]",
            [],
            id="none, though one thing waits on another",
        ),
        pytest.param(
            "actions: {id: a, when: {deed: sworn}, do: [remember: sworn]}",
            ["actions[1]: PlotAction", "actions[1] > 'a' > do[1]: remember: sworn"],
            id="a deed that waits on itself",
        ),
        pytest.param(
            "setup: [{put-figure: idol, on: {space: sydney}}],"
            " actions: {id: a, when: {figure: idol},"
            " do: [{when: {space: perth}, then: [heal: 1], otherwise: [wounds: 1]}]}",
            ["actions[1] > 'a' > do[1] > then[1]: heal: 1"],
            id="a figure where it never stands",
        ),
        pytest.param(
            "actions: [{id: a, do: [advance: tally]},"
            " {id: b, needs: {at-least: {tally: 3}}, do: []}]",
            ["actions[2]: PlotAction"],
            id="a track past its limit",
        ),
        pytest.param(
            "abilities: {on: round-end, when: {round: 6}, do: []}",
            ["abilities[1]: on: round-end"],
            id="a round after the last",
        ),
        pytest.param(
            "setup: [{move-figure: idol, towards: {at: city}}]",
            ["setup[1]: move-figure: idol"],
            id="a figure that isn't on the board yet",
        ),
    ],
)
def test_the_sweep_names_the_dead_parts_of_an_adventure(keys, dead, tracer):
    found = sweep_of("adventure", f"{PLOT}, {keys}", tracer, PIECES).dead_parts()
    assert found == [f"adventure sample > {one}" for one in dead]


def test_the_sweep_names_a_task_that_is_never_dealt_and_all_that_is_on_it(tracer):
    found = sweep_of("adventure", f"{PLOT}, setup: [deal: chores]", tracer, PIECES).dead_parts()
    assert "adventure sample > setup[1] > deal: task chore" in found
    assert "task chore > actions[1]: PlotAction" in found


SAGA = """
chapter:
  - {id: a, campaign: sample, adventure: first-crossing, prologue: s, won: s, lost: s, next: b}
  - {id: b, campaign: sample, adventure: first-crossing, prologue: s, won: s, lost: s}
story: [{id: s}]
ending: [{id: sample}]
deed: [{id: sworn, scope: game}]
special: [{id: relic, campaign: sample, number: 900}]
"""


@pytest.mark.parametrize(
    ("keys", "dead"),
    [
        pytest.param(
            "setup: [{when: {wins: 1}, then: [gain-time: 1]}], keepsakes: {card: relic}",
            [],
            id="none",
        ),
        pytest.param(
            "setup: [{when: {wins: 2}, then: [gain-time: 1], otherwise: [gain-time: 1]}]",
            ["setup[1] > then[1]: gain-time: 1"],
            id="more wins than any chapter begins with",
        ),
        pytest.param(
            "keepsakes: {card: relic, when: {chapter: b}}",
            ["keepsakes[1]: card: relic"],
            id="a keepsake of the last chapter",
        ),
    ],
)
def test_the_sweep_names_the_dead_parts_of_a_campaign(keys, dead, tracer):
    frame = "port: {space: perth}, first: a, endings: {ending: sample}"
    found = sweep_of("campaign", f"{frame}, {keys}", tracer, SAGA).dead_parts()
    assert found == [f"campaign sample > {one}" for one in dead]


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
