"""Whole logs and their options read as a person would say them, in each language."""

import re
from functools import cache

import pytest

from tests.support.playing import at_random
from tests.text.speaking import in_both, read, voice_of
from wk import Game
from wk.content import shipped_box
from wk.content.faults import ContentError
from wk.content.loader import extend_box
from wk.content.located import read_text
from wk.model import effects as fx
from wk.model import events as e
from wk.model.haul import Haul
from wk.model.keywords import Harm
from wk.model.terms import NameForm, Skill, Text
from wk.model.walk import walk
from wk.text import options, prompts
from wk.text.cards import card_lines
from wk.text.effects import share_text
from wk.text.forms import at_space, the_gear, to_space
from wk.text.log import entries
from wk.text.names import own_name
from wk.text.previews import choice_preview
from wk.text.voice import Voice

BOX = shipped_box()
FAULTS = {
    "a doubled stop": r"[!?.:]\.(?!\.)",
    "a gap left unfilled": r"[{}|]|None(?! of)|\(\)",
    "stray space": r"  | [,.:;]|^ | $",
    "doubled quotes": r"““|„„|””",
    "a count written as a sum": r"×|\d against \d|: [+−]\d+, ",
    "book-keeping": r"(?i)remember that|zapamiętaj, że|can't describe|nie umie opisać|No effect",
    "one thing counted twice": r"\b\d+ ([\w ]+?)s?(?:,| and| i) \d+ \1s?\b(?! \w+ \w)",
    "a quaint word": r"befall",
    "a name left undeclined": r"na pol[eu] (?!Zagubionego)[A-Z]|(płaci|zyskuje|traci) kartę „",
}


@cache
def played(adventure):
    """A game at random, and all that it offered in each language."""
    game, player = Game(adventure=adventure, players=["Ada", ""], seed=1, quick=True), at_random(1)
    offered = {Voice(game.box, language): set() for language in ("en", "pl")}
    while decision := game.decision:
        for voice, said in offered.items():
            said.add(prompts.question(voice, game, decision))
            said |= {prompts.reason(voice, one) for one in decision.barred}
            for option in decision.options[:12]:
                said |= {*options.label(voice, game, decision, option)[:2]}
        game.choose(player(game))
    return game, offered


@pytest.mark.parametrize("adventure", BOX.adventures)
def test_no_line_or_option_has_a_known_fault(adventure):
    game, offered = played(adventure)
    for voice, said in offered.items():
        lines = [one.text for one in entries(voice, game.state, game.journal)]
        assert len(lines) > 50
        faults = [
            (fault, text)
            for text in (*lines, *said)
            for fault, pattern in FAULTS.items()
            if re.search(pattern, text)
        ]
        assert faults == []


def log(*journal, water=True):
    """The lines for these events in both languages. They are Ada's unless they say otherwise."""
    state = Game(players=["Ada", "Bo"], quick=True, water=water).state
    for event in journal:
        event.seat = event.seat or 0
    return [
        " / ".join(one.text for one in entries(Voice(BOX, language), state, journal))
        for language in ("en", "pl")
    ]


LINES = {
    "thirst": (
        [e.Harmed(Harm.WOUNDS, 3, rule="W10")],
        "Ada takes 3 wounds from thirst.",
        "Ada otrzymuje 3 rany z pragnienia.",
    ),
    "an ability, and then a gain that isn't its doing": (
        [
            e.AbilityUsed("knight", "pirate"),
            e.Gained(Haul(ammo=1), by_ability=True),
            e.Gained(Haul(fuel=2)),
        ],
        "Ada (Pirate) gains 1 Ammo. / Ada gains 2 Fuel.",
        "Ada (Pirat) zyskuje 1 Amunicję. / Ada zyskuje 2 Paliwa.",
    ),
    "a raid": (
        [
            e.FigureRemoved("emerald-choir"),
            e.Because("emerald-choir-raid"),
            e.TrackMoved("emerald-gone", by=1, n=2),
            e.TrackMoved("emerald-gone", by=1, n=3),
        ],
        "The Choir raids the train: 2 families are lost (now 3).",
        "Chór napada na pociąg: przepadają 2 rodziny (teraz 3).",
    ),
    "a held track": (
        [e.TrackMoved("crown-favour", by=3, n=5, space="tasmania")],
        "Ada gains 3 Favour in Tasmania (now 5).",
        "Ada zyskuje 3 Poparcia na Tasmanii (teraz 5).",
    ),
    "a camp": (
        [e.Camped(), e.Repaired(1), e.Repaired(1), e.Mended("machete"), e.Arranged()],
        "Ada makes camp, repairs 2 vehicle damage and mends the Machete.",
        "Ada rozbija obóz, naprawia 2 uszkodzenia pojazdu i reperuje Maczetę.",
    ),
    "a fare": (
        [
            e.Chartered("raft", 1),
            e.Paid(Haul(gear=["rope"])),
            e.Sailed(["perth", "tasmania"], "raft"),
        ],
        "Ada charters the Raft and pays with the Rope. / Ada sails to Tasmania.",
        "Ada czarteruje Tratwę i oddaje jako zapłatę Linę. / Ada wypływa na Tasmanię.",
    ),
    "one gain after another": (
        [e.Gained(Haul(water=1)), e.Gained(Haul(water=1, xp=1))],
        "Ada gains 2 water and 1 XP.",
        "Ada zyskuje 2 wody i 1 PD.",
    ),
    "two knights": (
        [e.Tested(Skill.TECH, n=1, needed=3), e.Healed(Harm.WOUNDS, 1, seat=1)],
        "Ada fails the Tech test by 2 successes. / Bo heals 1 wound.",
        "Ada nie zdaje testu Techniki (brakuje 2 sukcesów). / Bo leczy 1 ranę.",
    ),
    "a name with its own stop": (
        [e.CardDrawn("sea", "pirates")],
        "Ada faces an enemy: Pirates!",
        "Ada trafia na wroga: „Piraci!”.",
    ),
}


@pytest.mark.parametrize(("journal", "english", "polish"), LINES.values(), ids=LINES)
def test_a_line_says_who_did_what_and_why(journal, english, polish):
    assert log(*journal) == [english, polish]


@pytest.mark.parametrize(
    ("event", "facts"),
    [
        (e.BecameLost(), ["the next", "1 water"]),
        (e.Dehydrated(), ["Injury", "Drinking 1 water"]),
        (e.TurnedSevere("desperation"), ["1 wound", "Drinking 1 water"]),
        (e.Wrecked(), ["Speed 2", "repair"]),
        (e.KnockedOut(), ["Injury", "coming round"]),
        (e.Broke("rope"), ["does nothing", "mended"]),
    ],
)
def test_a_state_says_what_it_does_and_how_it_ends(event, facts):
    assert [one for one in facts if one not in log(event)[0]] == []


@pytest.mark.rules("M3")
def test_being_lost_costs_no_water_in_a_game_without_it():
    assert "water" not in log(e.BecameLost(), water=False)[0]


def test_the_rules_mark_what_an_ability_did_and_nothing_after_it():
    journals = [played(adventure)[0].journal for adventure in BOX.adventures]
    marked = [(journal[nth - 1], one) for journal in journals for nth, one in enumerate(journal)]
    marked = [(before, one) for before, one in marked if one.by_ability]
    assert marked
    assert not any(isinstance(one, e.TurnBegan | e.RoundBegan) for _, one in marked)
    assert all(before.by_ability or isinstance(before, e.AbilityUsed) for before, _ in marked)


def test_a_choice_is_known_by_its_record_and_id():
    labels = {}
    for choice in walk([*vars(BOX).values()], fx.Choice):
        assert labels.setdefault((choice.label.record, choice.id), choice.label) == choice.label


def test_an_option_leaves_out_what_is_only_remembered():
    source = "{id: a, label: {en: A}, do: [remember: ferryman, gain: {fuel: 1}]}"
    assert choice_preview(voice_of("en"), read(source, fx.Choice), False) == "Gain 1 Fuel."


def test_the_shipped_names_have_their_polish_forms():
    things = [*BOX.gear.values(), *BOX.ships.values(), BOX.numbers.cutter, BOX.numbers.passage]
    needed = [(one.name, NameForm.OBJECT) for one in things]
    for adventure in BOX.adventures:
        places = (own_name(BOX, one, adventure) for one in (*BOX.land.hexes, *BOX.destinations))
        needed += [(one, form) for one in places if one for form in (NameForm.TO, NameForm.AT)]
    assert [name.en for name, form in needed if not Voice(BOX, "pl").form(name, form)] == []


def test_every_shipped_track_that_moves_in_sight_has_words_of_its_own():
    moved = [BOX.tracks[one.advance] for one in walk([*vars(BOX).values()], fx.Advance)]
    worded = [one.id for one in moved if one.hidden or one.counted or one.rises or one.falls]
    retired = set(walk([one.revisions for one in BOX.adventures.values()], str))
    assert {one.id for one in moved} - {*worded} - retired == set()


def test_a_pack_may_leave_the_forms_out():
    records = """
gear: [{id: saw, name: {en: Saw, pl: Piła}, icon: x, slot: item, value: 1, repair: 1}]
encounter:
  - {id: well, name: {en: Well, pl: Studnia}, icon: x, landmark: b7, text: {en: A}, do: []}
"""
    box = extend_box(BOX, read_text(records, "records"))
    said = [
        (the_gear(voice, "saw"), to_space(voice, "b7"), at_space(voice, "b7"))
        for voice in (Voice(box, "en"), Voice(box, "pl"))
    ]
    assert said == [
        ("the Saw", "to Well", "at Well"),
        ("„Piła”", "na pole Studnia", "na polu Studnia"),
    ]


def test_a_misspelt_form_is_refused_with_the_right_one():
    records = "deed: [{id: a, name: {en: A, pl-objekt: B}}]"
    with pytest.raises(ContentError, match="did you mean 'pl-object'"):
        extend_box(BOX, read_text(records, "records"))


@pytest.mark.parametrize(("n", "said"), [(1, "1 ryba"), (22, "22 ryby"), (5, "5 ryb")])
def test_a_phrase_takes_its_languages_plural(n, said):
    text = Text("{n} fish {0} {x.y}", {"pl": "{n} ryba | {n} ryby | {n} ryb"})
    assert voice_of("pl").phrase(text, n) == said
    assert voice_of("en").phrase(text, n) == f"{n} fish {{0}} {{x.y}}"


def test_an_option_that_picks_a_knight_says_what_happens_to_that_knight():
    effects = read("[{advance: crown-mud, by: 3}]", fx.Effects)
    assert in_both(share_text, "Bo", effects) == ("Bo gains 3 Mud.", "Bo zyskuje 3 Błota.")


@pytest.mark.parametrize("kind", ["task", "finale", "adventure", "figure"])
def test_no_goal_card_says_a_thing_twice(kind):
    for id in BOX.shelf(kind):
        lines = card_lines(voice_of("en"), BOX.shelf(kind)[id])
        said = [one for line in lines for one in line.text.split(". ")]
        assert len(said) == len(set(said)), id
