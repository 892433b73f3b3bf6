"""The loader refuses faulty content with its file, line and cause.

In each sample, the line that is at fault ends in `#!`.
"""

import shutil
from functools import partial
from textwrap import dedent

import pytest

from wk.cli.main import main
from wk.content.faults import ContentError
from wk.content.loader import FOLDER, load_apart, load_box
from wk.content.located import MAX_BYTES, MAX_DEPTH
from wk.model.keywords import Moment
from wk.model.terms import Text

SAMPLE = "wk/content/sample.yaml"
TEXT = "{en: Buoy, pl: Boja}"
FACE = f"name: {TEXT}, icon: buoy"
STAGED = "stages: [{wounds: 2, name: {en: Cross, pl: Zły}}]"
ENEMY = "type: beast, attack: melee, dice: white"
GEAR = f"id: a, {FACE}, value: 1, repair: 1"
LAST = f"{{id: b, label: {TEXT}}}"
TELLER = f"sea: [{{id: a, {FACE}, event: [story: one]}}]"
ISLE = f"destination: [{{id: isle, {FACE}, terrain: scrub}}]"
STORY = f"story: [{{id: one, text: {TEXT}, do: lost}}]"
KNIGHT = (
    f"id: k, {FACE}, health: 8, resistance: 2, repair: 2, exploration: 2, skills: {{aid: white}},"
    " kit: {vehicle: v, gear: [], supplies: {}}"
)
VEHICLE = f"vehicle: [{{id: v, {FACE}, weight: light, speed: 1, tank: 1, cargo: 1, durability: 1}}]"


@pytest.fixture
def folder(tmp_path):
    """The least content that loads."""
    made = tmp_path / "wk" / "content"
    made.mkdir(parents=True)
    for name in ("numbers.yaml", "land.yaml"):
        shutil.copy(FOLDER / "board" / name, made)
    return made


def write(folder, sample):
    raw = sample if isinstance(sample, bytes) else dedent(sample).encode()
    (folder / "sample.yaml").write_bytes(raw)


def faults(folder):
    with pytest.raises(ContentError) as refusal:
        load_box(folder)
    return str(refusal.value).splitlines()


def assert_refused(folder, sample, cause):
    write(folder, sample)
    (line,) = (n for n, text in enumerate(sample.splitlines(), 1) if text.endswith("#!"))
    (fault,) = faults(folder)
    assert fault.startswith(f"{SAMPLE}:{line}: ")
    assert cause in fault


def card(*lines, name=TEXT):
    head = ["sea:", "  - id: a", f"    name: {name}", "    icon: buoy"]
    return "\n".join([*head, *(f"    {line}" for line in lines)])


def event(effect):
    return card("event:", "  - wounds: 1", f"  - {effect} #!")


def record(kind, keys, *before):
    return "\n".join([*before, f"{kind}:", f"  - {{{keys}}} #!"])


def sea(keys):
    return record("sea", f"id: a, {FACE}, {keys}")


def gear(keys):
    return record("gear", f"{GEAR}, {keys}")


def destination_card(destination, choices, isle=ISLE):
    listed = ", ".join(f"{{id: {one}, label: {TEXT}, story: one}}" for one in choices)
    keys = f"destination: {destination}, description: {TEXT}, glance: one, choices: [{listed}]"
    return record("destination-card", f"id: a, {FACE}, {keys}", isle, STORY)


def nested(depth):
    """The file, its list and the card are the first three levels."""
    return card("event: " + "{everyone: " * (depth - 3) + "lost" + "}" * (depth - 3) + " #!")


FAULTY_YAML = [
    (card("event: lost", "icon: eel #!"), "the key 'icon' is repeated"),
    (card("event: &x lost", "flavour: *x #!"), "aliases (*x) aren't allowed"),
    (card("event: !!python/name:os.getcwd lost #!"), "tags (tag:yaml.org"),
    (card("event: lost", "flavour: a: b #!"), "put text with ': ' in quotes"),
    (card("event: lost", "flavour: żó\x07ć #!"), "a character that can't be shown (U+0007)"),
    (card("event: {[a]: b} #!"), "a key must be a word"),
    (nested(MAX_DEPTH + 1), "nested more than 60 deep"),
    ("#!", "the file is empty"),
    ("sea: []\n---\nsea: [] #!", "take out the '---' above this line"),
]
FAULTY_RECORDS = [
    ("- sea #!", "expected kinds of record"),
    ("gear: []\nseas: [] #!", "unknown kind 'seas'; did you mean 'sea'?"),
    ("gear: []\nsea: {id: a} #!", "'sea' takes a list"),
    ("sea:\n  - a #!", "expected keys and values; write it as in '{id: an-id, name: "),
    (card("event: lost", "aquatik: true #!"), "unknown key 'aquatik'; did you mean 'aquatic'?"),
    (record("sea", f"id: a, name: {TEXT}, event: lost"), "missing key 'icon'"),
    (card("event: lost", name="{en: Buoy, pol: Boja} #!"), "a language is named by two letters"),
    (card("event: lost", name="{en: Wait, go} #!"), "put text with a comma in quotes"),
    (card("event: lost", name="{pl: Boja} #!"), "missing translation 'en'"),
    (card("event: lost", name="{en: Buoy, pl: ' '} #!"), "a value is missing"),
    (card("event: lost", name="{en: [Buoy], pl: Boja} #!"), "expected text"),
    (record("sea", f"id: Big_Wave, {FACE}, event: lost"), "must be lower-case words"),
    (
        card("event: lost") + f"\n  - {{id: a, {FACE}, event: wreck}} #!",
        f"the sea id 'a' is repeated from {SAMPLE}:2",
    ),
    ("sea: []\nland: {} #!", "'land' is repeated from wk/content/land.yaml:"),
    (card("event: lost", "aquatic: maybe #!"), "expected true or false, not 'maybe'"),
    *(
        (event(f"heal: {number}"), f"expected a whole number from 0 to 999, not '{number}'")
        for number in ("two", "-1", "1000", "1.5", "0x10", "٣")
    ),
    (event("{test: teck, difficulty: 1}"), "unknown word 'teck'; did you mean 'tech'?"),
    (event("woundz: 1"), "unknown effect 'woundz'; did you mean 'wounds'?"),
    (event("explode"), "unknown effect 'explode'"),
    (event("heal"), "'heal' needs a value"),
    (event("{heal: 1, cure: 1}"), "unknown key 'cure'; start a new effect with '-'"),
    (event("{difficulty: 1, test: aid}"), "'test' names the effect, so it must be the first key"),
    (event("boon: {perks: brawler}"), "unknown ability 'perks'; did you mean 'perk'?"),
]
UNKNOWN_IDS = [
    (event("take-gear: rope"), "unknown gear 'rope'"),
    (event("story: one"), "unknown story 'one'"),
    (event("take-special: cat"), "unknown special 'cat'"),
    (event("place-marker: well"), "unknown marker 'well'"),
    (event("remember: it"), "unknown deed 'it'"),
    (event("advance: crate"), "unknown track 'crate'"),
    (event("end: well"), "unknown ending 'well'"),
    (event("when: {space: pert}"), "unknown space 'pert'; did you mean 'perth'?"),
    (record("knight", KNIGHT), "unknown vehicle 'v'"),
    (record("personal-upgrade", f"id: a, {FACE}, knight: k"), "unknown knight 'k'"),
    (destination_card("perth", "abc"), "unknown destination 'perth'"),
]
UNPLAYABLE = [
    (event(f"choose: [{LAST}]"), "a choice needs two or more options"),
    (event(f"choose: [{LAST}, {LAST}]"), "each with an id of its own"),
    *(
        (event(f"choose: [{LAST}, {{id: c, label: {TEXT}, {bar}}}]"), "the last option must have")
        for bar in ("cost: {fuel: 1}", "when: {at: sea}")
    ),
    (
        event(f"choose: [{{id: c, label: {TEXT}, cost: {{this: break}}}}, {LAST}]"),
        "only an ability's cost can have 'this'",
    ),
    *(
        (event(f"roll: [{', '.join(f'up-to: {n}' for n in limits)}]"), "must rise to 'up-to: 8'")
        for limits in ((), (3, 7), (5, 3, 8), (0, 8), (8, 8))
    ),
    *((event(f"{{test: aid, difficulty: {n}}}"), "difficulty is from 1 to 4") for n in (0, 5)),
    (event("peek: gear"), "only these decks can be peeked at"),
    (event("boon: {perk: aquatic, when: {at: sea}}"), "the perk 'aquatic' takes no 'when'"),
    (event("boon: {bonus: durability, by: 1, when: {at: sea}}"), "durability takes no 'when'"),
    (event(f"{{fight: {{{ENEMY}, health: 2, boss: true}}, {FACE}}}"), "a boss needs a card"),
    (sea(f"enemy: {{{ENEMY}, health: 0}}"), "an enemy's health is at least 1"),
    (sea(f"enemy: {{{ENEMY}, health: 2, boss: true}}, copies: 2"), "one copy of a boss"),
    (sea(f"enemy: {{{ENEMY}, health: 2, boss: true, {STAGED}}}"), "the stages must rise"),
    (sea(f"enemy: {{{ENEMY}, health: 3, {STAGED}}}"), "lasts to change stage"),
    (sea("event: lost, copies: 0"), "a card has at least 1 copy"),
    (sea("event: lost, encounter: I"), "exactly one of 'enemy', 'event' and 'encounter'"),
    (sea("aquatic: true"), "exactly one of 'enemy', 'event' and 'encounter'"),
    (sea("encounter: first"), "an encounter is one capital letter, not 'first'"),
    (record("wasteland", f"id: a, {FACE}, event: lost, deck: sea"), "a wasteland card's deck"),
    (gear("slot: item, weapon: {attack: melee, dice: red}"), "a weapon's slot is 'hand'"),
    *(
        (gear(f"slot: item, abilities: [{f'{{on: {on}, do: lost}}, ' * 2}]"), "at most one 'pause'")
        for on in ("pause", "roll")
    ),
    (record("knight", KNIGHT, VEHICLE), "a knight has dice in every skill"),
    *(
        (record("route", f"id: a, ends: [{ends}], symbols: water"), "two different ends")
        for ends in ("perth", "perth, perth", "perth, darwin, cairns")
    ),
    (destination_card("isle", "ab"), "a destination card has three choices"),
    (destination_card("isle", "abb"), "a destination card has three choices"),
    (
        destination_card("isle", "abc", isle=ISLE.replace(", terrain: scrub", "")),
        "a card of 'isle' must give its terrain",
    ),
    (
        record(
            "adventure",
            f"id: a, {FACE}, premise: {TEXT}, minutes: 9, rounds: 9, start: perth, opening: one,"
            " objectives: [], goals: [], out-of-time: e, wiped-out: e, most-knights: 5",
            STORY,
            f"ending: [{{id: e, name: {TEXT}, text: {TEXT}}}]",
        ),
        "an adventure is for 1 to 4 knights",
    ),
    (
        record(
            "general-upgrade",
            f"id: a, {FACE}, card: a",
            VEHICLE,
            f"knight: [{{{KNIGHT}}}]".replace(
                "aid: white",
                "aid: red, tech: red, guns: red, blades: red, survival: red, negotiation: red",
            ),
            f"personal-upgrade: [{{id: a, {FACE}, knight: k}}]",
        ),
        "a personal upgrade has the id 'a' too",
    ),
]
DEAD_ENDS = [
    (record("story", f"id: one, text: {TEXT}, do: lost"), "nothing leads to the story 'one'"),
    (record("story", f"id: one, text: {TEXT}", TELLER), "the story 'one' leads nowhere"),
    (record("story", f"id: one, text: {TEXT}, do: [say: {TEXT}]", TELLER), "leads nowhere"),
    (record("story", f"id: one, text: {TEXT}, do: [story: one]", TELLER), "leads back to itself"),
    (record("special", f"id: cat, {FACE}, number: 24"), "nothing gives the special 'cat'"),
    (record("marker", f"id: well, {FACE}"), "nothing places the marker 'well'"),
    (record("deed", f"id: it, name: {TEXT}"), "nothing remembers the deed 'it'"),
    (
        record("deed", f"id: it, name: {TEXT}", f"sea: [{{id: s, {FACE}, event: [remember: it]}}]"),
        "nothing asks about the deed 'it'",
    ),
    (
        record("encounter", f"id: e, {FACE}, text: {TEXT}, do: [], city: m12"),
        "unknown city 'm12'",
    ),
]
ENDING = f"ending: [{{id: e, name: {TEXT}, text: {TEXT}}}]"
ACTION = f"{{id: go, label: {TEXT}, icon: buoy, do: lost}}"
VALUE = f"{{id: v, name: {TEXT}}}"
TASK = f"id: t, {FACE}, pile: p, text: {TEXT}"
TRACK = f"id: t, {FACE}, water: true"


def adventure(keys="", rounds=9):
    head = f"id: a, {FACE}, premise: {TEXT}, minutes: 9, rounds: {rounds}, start: perth"
    tail = "opening: one, objectives: [], out-of-time: e, wiped-out: e"
    return record("adventure", ", ".join(filter(None, [head, tail, keys])), STORY, ENDING)


def with_options(*values, name="o"):
    listed = ", ".join(f"{{id: {name}, name: {TEXT}, values: [{one}]}}" for one in values)
    return adventure(f"options: [{listed}]")


def dealt(keys, more=""):
    """A task, and an adventure that deals it."""
    return record("task", f"{TASK}, {keys}", adventure(f"setup: [deal: p]{more}")[:-3])


FAULTY_ADVENTURES = [
    (adventure("fewest-knights: 3, most-knights: 2"), "1 to 4 knights, the fewest first"),
    (adventure(rounds="[9, 0]"), "an adventure lasts at least 1 round"),
    (with_options(f"{{id: v, name: {TEXT}, rounds: 0}}"), "lasts at least 1 round"),
    (adventure(f"actions: [{ACTION}, {ACTION}]"), "the plot action id 'go' is repeated"),
    (dealt(f"actions: [{ACTION}, {ACTION}]"), "plot action id 'go' is repeated"),
    (dealt(f"actions: [{ACTION}]", f", actions: [{ACTION}]"), "action id 'go' is repeated"),
    (
        adventure(f"actions: [{ACTION[:-1]}, cost: {{this: break}}}}]"),
        "an action has no card to give up",
    ),
    (record("track", f"{TRACK}, held: true"), "a track of water is the party's"),
    (record("track", f"{TRACK}, local: true"), "of water is the party's"),
    (record("track", f"{TRACK}, start: 1"), "is the party's, and starts empty"),
    (with_options(VALUE, VALUE), "the option id 'o' is repeated"),
    (with_options(VALUE, name="encounters"), "the option id 'encounters' is repeated"),
    (with_options(f"{VALUE}, {VALUE}"), "the value id 'v' is repeated"),
    (with_options(f"{VALUE[:-1]}, most-knights: 3}}"), "'o' has no value for 4 knights"),
    (adventure("competitive: true"), "a competitive adventure needs 'scoring'"),
    (with_options(f"{VALUE[:-1]}, competitive: true}}"), "needs 'scoring'"),
    (
        adventure(f"scoring: [{{name: {TEXT}, when: {{unless: {{winning: true}}}}}}]"),
        "a score can't depend on 'winning'",
    ),
    (adventure("open: true, encounters: {A: one}"), "an open adventure has 'on-encounter'"),
    (adventure("on-encounter: lost"), "and any other has 'encounters'"),
    (
        adventure(f"fates: [{{text: {TEXT}, when: {{at: sea}}}}]"),
        "the last fate must have no 'when'",
    ),
    (event("deal: chores"), "unknown pile of tasks 'chores'"),
    (event("launch: cutter"), "only a ship with an 'adventure' can be launched"),
    (adventure("setup: [{when: {option: 'o:v'}, then: lost}]"), "unknown option 'o:v'"),
    (record("figure", f"id: f, {FACE}"), "nothing puts on the board the figure 'f'"),
    (record("task", TASK), "nothing deals the task 't'"),
    (f"{ENDING} #!", "nothing leads to the ending 'e'"),
]
SAMPLES = FAULTY_YAML + FAULTY_RECORDS + UNKNOWN_IDS + UNPLAYABLE + DEAD_ENDS + FAULTY_ADVENTURES


@pytest.mark.parametrize(("sample", "cause"), SAMPLES, ids=[cause for _, cause in SAMPLES])
def test_a_fault_is_refused_with_its_file_line_and_cause(folder, sample, cause):
    assert_refused(folder, sample, cause)


@pytest.mark.parametrize(
    ("name", "sound", "faulty", "cause"),
    [
        ("numbers", "white: [x,", "white: [q,", "a die's face is a digit or 'x', not 'q'"),
        ("numbers", "white: [", "#", "'dice' gives the faces of every colour"),
        ("numbers", "sea-die: [", "sea-die: [water, ", "the sea die has 8 faces"),
        ("numbers", "highway: 1, ", "", "'entry-costs' gives at least 1 for every terrain"),
        ("numbers", "repairs-per-value: ", "repairs-per-value: 0 #", "is at least 1"),
        ("land", " Me ", " Me Q ", "unknown mark 'Q' in row 13 of the map"),
        ("land", " Me ", " Me " + "H " * 20, "row 13 of the map is more than 26 hexes wide"),
        ("land", " Me ", " Me Me ", "the city 'melbourne' is on the map 2 times"),
        ("land", " Me ", " H ", "the city 'melbourne' is on the map 0 times"),
    ],
)
def test_a_fault_in_the_board_is_refused_where_its_part_begins(folder, name, sound, faulty, cause):
    path = folder / f"{name}.yaml"
    text = path.read_text("utf-8")
    path.write_text(text.replace(sound, faulty, 1), "utf-8")
    (fault,) = faults(folder)
    assert fault.startswith(f"wk/content/{name}.yaml:{text.splitlines().index(f'{name}:') + 2}: ")
    assert cause in fault


def test_each_way_of_reaching_a_piece_counts(folder):
    keys = "actions: [], reward: [put-figure: f, block-route: m, end: late]"
    pieces = [
        f"figure: [{{id: f, {FACE}}}]",
        f"marker: [{{id: m, {FACE}}}]",
        dealt(keys, ", goals: [{when: {at: sea}, ending: won}]"),
    ]
    endings = "".join(f"{{id: {one}, name: {TEXT}, text: {TEXT}}}, " for one in ("late", "won"))
    write(folder, "\n".join(pieces).replace("ending: [", f"ending: [{endings}"))
    assert list(load_box(folder).endings) == ["late", "won", "e"]


def test_a_campaigns_folder_holds_nothing_that_other_games_would_need(folder):
    (folder / "campaigns").mkdir()
    own = f"marker: [{{id: m, {FACE}}}]"
    (folder / "campaigns" / "saga.yaml").write_text(own, "utf-8")
    write(folder, card("event: [place-marker: m]"))
    assert [one.partition(": ")[2] for one in faults(folder)] == [
        "the marker 'm' needs its 'campaign'",
        "the marker 'm' is a campaign's, so only that can name it",
    ]


def test_a_box_needs_its_map(folder):
    (folder / "land.yaml").unlink()
    assert faults(folder) == [f"{folder}:1: no file gives 'land'"]


def test_each_entry_of_a_longer_loop_is_named(folder):
    write(
        folder,
        f"""\
        {TELLER}
        story:
          - {{id: one, text: {TEXT}, do: [{{test: aid, difficulty: 1, failure: [story: two]}}]}}
          - {{id: two, text: {TEXT}, do: [story: one]}}
        """,
    )
    assert faults(folder) == [
        f"{SAMPLE}:3: the story 'one' leads back to itself",
        f"{SAMPLE}:4: the story 'two' leads back to itself",
    ]


def test_a_story_that_nothing_reaches_gives_nothing(folder):
    write(
        folder,
        f"""\
        special: [{{id: cat, {FACE}, number: 24}}]
        story: [{{id: one, text: {TEXT}, do: [take-special: cat]}}]
        """,
    )
    assert faults(folder) == [
        f"{SAMPLE}:1: nothing gives the special 'cat'",
        f"{SAMPLE}:2: nothing leads to the story 'one'",
    ]


def test_the_faults_of_all_files_are_reported_together(folder):
    (folder / "other.yaml").write_text(card("event: lost", "event: lost"))
    write(folder, card("event: [heal: x]", "copies: y"))
    places = [fault.partition(": ")[0] for fault in faults(folder)]
    assert places == ["wk/content/other.yaml:6", f"{SAMPLE}:5", f"{SAMPLE}:6"]


def test_a_file_may_be_as_large_as_the_limit_and_no_larger(folder):
    write(folder, card("event: lost").ljust(MAX_BYTES).encode())
    assert list(load_box(folder).sea) == ["a"]
    write(folder, card("event: lost").ljust(MAX_BYTES + 1).encode())
    assert faults(folder) == [f"{SAMPLE}:1: the file is larger than 2,000,000 bytes"]


def test_a_file_may_be_as_deep_as_the_limit(folder):
    write(folder, nested(MAX_DEPTH))
    assert list(load_box(folder).sea) == ["a"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_with_or_without_a_mark(folder, encoding):
    write(folder, card("event: lost", name="{en: Bile, pl: Żółć}").encode(encoding))
    assert load_box(folder).sea["a"].name.translations["pl"] == "Żółć"


def test_another_encoding_is_refused(folder):
    write(folder, card("event: lost", name="{en: Bile, pl: Żółć}").encode("cp1250"))
    assert faults(folder) == [
        f"{SAMPLE}:3: this isn't plain UTF-8 text; save the file as plain text, in UTF-8"
    ]


def test_on_yes_and_no_stay_text(folder):
    write(
        folder,
        """
        gear:
          - {id: no, name: {en: yes, pl: on}, icon: off, slot: item, value: 010, repair: 1,
             sturdy: yes, aquatic: no, abilities: [{on: camp, do: [take-gear: no]}]}
        """,
    )
    read = load_box(folder).gear["no"]
    assert (read.name, read.icon, read.value) == (Text("yes", {"pl": "on"}), "off", 10)
    assert (read.sturdy, read.aquatic, read.abilities[0].on) == (True, False, Moment.CAMP)


def test_the_build_refuses_an_unknown_icon(folder, tmp_path, monkeypatch, capsys):
    write(folder, card("event: lost").replace("icon: buoy", "icon: lighthose"))
    monkeypatch.setattr("wk.site.game.load_apart", partial(load_apart, folder))
    monkeypatch.setattr("wk.content.cache.BuildCache.get", lambda self, name, inputs, make: make())
    assert main(["build", "--out", str(tmp_path / "site")]) == 1
    cause = "unknown icon 'lighthose'; did you mean 'lighthouse'?"
    assert capsys.readouterr().err == f"wk: {SAMPLE}:4: {cause}\n"
