"""No card is another with different numbers, and no passage is used twice."""

from dataclasses import replace

import pytest

from tests.content.likeness import repeats, twins
from tests.support.languages import LANGUAGES
from wk.content import shipped_box
from wk.content.loader import extend_box
from wk.content.located import read_text
from wk.model.box import KINDS

TESTED = "event: [{test: aid, difficulty: 1, success: [cure: 1], failure: [stray: 1]}]"
EEL = "type: machine, attack: melee, irradiating: true, parley: 1, ambush: true"


def box_with(content):
    """These records, and no others."""
    empty = replace(shipped_box(), **{shelf: {} for shelf in KINDS.values()})
    return extend_box(empty, read_text(content, "sample.yaml"), sketch=True)


def two_cards(one, other):
    return box_with(f"sea: [{{id: one, {one}}}, {{id: other, {other}}}]")


def two_flavours(language, one, other):
    (rest,) = set(LANGUAGES) - {language}
    return two_cards(
        f"event: lost, flavour: {{{language}: '{one}', {rest}: qq}}",
        f"event: lost, flavour: {{{language}: '{other}', {rest}: zz}}",
    )


def test_no_two_cards_differ_only_in_dressing_and_numbers():
    assert twins(shipped_box()) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_passage_is_repeated(language):
    assert repeats(shipped_box(), language) == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (TESTED, TESTED.replace("1", "3") + ", icon: eel, flavour: {en: Wet., pl: Mokro.}"),
        ("event: [cure: 1, stray: 1]", "event: [say: {en: Oh., pl: Och.}, stray: 2, cure: 1]"),
        (
            f"enemy: {{{EEL}, health: 1, dice: [white], rewards: {{fuel: 1}}}}",
            f"enemy: {{{EEL}, health: 5, dice: [red, red], rewards: {{xp: 2}}}}",
        ),
    ],
    ids=["numbers and dressing", "order and prose", "dice and rewards"],
)
def test_twins_are_found(one, other):
    assert twins(two_cards(one, other)) == [["one", "other"]]


def test_twins_are_found_across_decks_and_through_their_stories():
    box = box_with("""
        sea: [{id: one, event: [story: a]}]
        wasteland: [{id: other, deck: highway-desert, event: [story: b]}]
        story: [{id: a, do: [cure: 1]}, {id: b, do: [cure: 2]}]
    """)
    assert twins(box) == [["one", "other"]]


@pytest.mark.parametrize(("word", "another"), [("aid", "tech"), ("stray", "shift")])
def test_cards_that_do_different_things_are_not_twins(word, another):
    assert twins(two_cards(TESTED, TESTED.replace(word, another))) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_same_short_passage_is_found(language):
    box = two_flavours(language, "Aa, bb!", "aa bb.")
    assert repeats(box, language) == [("aa bb", "sea one", "sea other")]


@pytest.mark.parametrize(("language", "run"), [("en", "a b c d e f g h"), ("pl", "ą b ć d ę f")])
def test_a_long_run_is_found_and_a_shorter_one_is_not(language, run):
    def found(words):
        return repeats(two_flavours(language, f"Up {words} up.", f"So, {words}, no."), language)

    assert found(run) == [(run, "sea one", "sea other")]
    assert found(run[2:]) == []
