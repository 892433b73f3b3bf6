"""The rules reference: its text in both languages, its search, and the ways into it."""

import json
import re
from pathlib import Path

import pytest
import yaml

from tests.support.languages import LANGUAGES
from tests.support.pages import Memory, open_app
from tests.support.playing import AWKWARD_NAME
from wk.content import shipped_box
from wk.text.languages import PACKAGE
from wk.text.voice import Voice
from wk.web import page
from wk.web.learn import basics, keywords, lessons
from wk.web.learn.rulebook import RULE_ID, Provenance, manual, rulebook
from wk.web.learn.rulebook.search import search
from wk.web.parts.icons import ICONS

COUNTS = {"S": 9, "V": 16, "D": 3, "B": 7, "P": 7, "A": 9, "W": 13, "M": 6, "L": 57}
IDS = {f"{group}{n}" for group, count in COUNTS.items() for n in range(1, count + 1)}
QUESTIONS = yaml.safe_load(Path(__file__).with_name("learn_questions.yaml").read_text("utf-8"))

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def shown(app):
    """The ids of the rules in the dialog, from the top."""
    return re.findall(r'data-rule="(\w+)"', page.regions(app)["dialog"])


def ask(app, question):
    app.command("learn.search", json.dumps({"question": question}))


@in_each_language
def test_every_rule_is_there_and_cites_only_rules(language):
    rules = rulebook(language).rules.values()
    assert {rule.id for rule in rules if rule.is_numbered} == IDS
    assert {cited for rule in rules for cited in rule.cites} <= IDS
    assert all(rule.title and rule.also and rule.blocks for rule in rules)


def test_no_chapter_or_rule_is_left_in_english():
    english, polish = rulebook("en"), rulebook("pl")
    assert english.chapters.items() & polish.chapters.items() == set()
    assert [one.id for one in polish.rules.values() if one.text == english.rules[one.id].text] == []


def test_the_languages_agree_on_sources_numbers_and_references():
    def rulings(rule, language):
        mark = {"en": "**Ruling:**", "pl": "**Rozstrzygnięcie:**"}[language]
        return rule.text.startswith(mark), mark in rule.text

    def facts(language):
        return [
            (rule.id, rulings(rule, language), len(rule.blocks), re.findall(r"\w*\d+", rule.text))
            for rule in rulebook(language).rules.values()
        ]

    def sort_numbers(rows):
        return [(*row[:-1], sorted(row[-1])) for row in rows]

    assert sort_numbers(facts("pl")) == sort_numbers(facts("en"))


def test_each_rule_says_where_it_comes_from():
    rules = rulebook("en").rules
    sources = [rules[name].source for name in ("V1", "V10", "A2", "L5")]
    assert sources == [Provenance.RULEBOOK, Provenance.BOTH, Provenance.RULING, Provenance.OWN]


def test_the_manual_is_written_from_the_same_text():
    assert manual.PAGE.read_text("utf-8") == manual.manual(), "run `make catalogues`"


def test_whatever_links_to_a_rule_finds_one():
    book = rulebook("en")
    engine = "".join(path.read_text("utf-8") for path in (PACKAGE / "rules").rglob("*.py"))
    cited = {
        *RULE_ID.findall(engine),
        *keywords.keywords("en"),
        *(one.rule for one in lessons.LESSONS),
    }
    assert cited <= IDS
    assert {idea for idea, _, _ in basics.BASICS} <= set(book.chapters) <= set(ICONS)


@in_each_language
def test_a_question_is_settled_by_one_of_the_first_three_and_mostly_the_first(language):
    ranks = {}
    for question, answers in QUESTIONS[language].items():
        found = [rule.id for rule in search(question, language).rules]
        ranks[question] = next((n for n, one in enumerate(found) if one in answers.split()), 99)
    assert {question: rank for question, rank in ranks.items() if rank > 2} == {}
    assert list(ranks.values()).count(0) >= 0.9 * len(ranks)


@in_each_language
def test_each_rule_is_found_by_its_title(language):
    for rule in rulebook(language).rules.values():
        assert rule in search(rule.title, language).rules[:2], rule.title


@pytest.mark.parametrize(
    ("language", "argument", "rule"),
    [
        ("en", "V10", "V10"),
        ("en", "hindrance", "V9"),
        ("en", "lost", "B4"),
        ("en", "odds", "odds"),
        ("en", "paddle", "S5"),
        ("pl", "Zasadzkę", "L23"),
        ("pl", "Aquatic", "A1"),
        ("pl", "knife", "S5"),
    ],
)
def test_the_reference_opens_at_an_id_a_keyword_or_a_word(language, argument, rule):
    app = open_app(Memory(), language)
    app.command("learn.rules", argument)
    assert shown(app)[0] == rule


def test_back_retraces_links_and_leaves_a_search_in_one_step():
    app = open_app(Memory())
    app.command("learn.rules", "V9")
    for typed in ("s", "sin", "ship sinks"):
        ask(app, typed)
    app.command("learn.rules", "B3")
    app.command("learn.back", "")
    assert shown(app)[0] == "B2"
    app.command("learn.back", "")
    assert shown(app)[0] == "V9"
    app.command("learn.back", "")
    assert "How to play" in page.regions(app)["dialog"]


@pytest.mark.parametrize(
    "typed", [AWKWARD_NAME, "???", "#nowhere", "water " * 10**5, "\0"], ids=range(5)
)
def test_whatever_is_typed_stays_text(typed):
    app = open_app(Memory())
    for open_it in (lambda: app.command("learn.rules", typed), lambda: ask(app, typed)):
        open_it()
        dialog = page.regions(app)["dialog"]
        assert '<b>"' not in dialog
        assert "rule-question" in dialog
        assert len(app.dialog[1]) <= 201


def test_a_question_that_names_a_card_offers_it():
    app = open_app(Memory())
    app.command("learn.rules", "")
    ask(app, "harpoon")
    assert 'data-command="learn.cards" data-argument="Harpoon"' in page.regions(app)["dialog"]


@pytest.mark.parametrize(
    ("language", "text", "links"),
    [
        ("en", "Gain 2 Aquatic tokens; an Aquatic enemy", ["A4", "A1"]),
        ("en", "For each hindrance, 1 breach, and a breach more", ["V9", "B1"]),
        ("en", "The lost cargo <i>", []),
        ("pl", "Za każde utrudnienie trafiasz na pole Zagubionego", ["V9", "B4"]),
        ("pl", "Zasadzka. W Wodnym wyzwaniu tracisz wodę", ["L23", "A1"]),
    ],
)
def test_keywords_link_to_their_rules(language, text, links):
    markup = keywords.linked(Voice(shipped_box(), language), text)
    assert re.findall(r'data-argument="(\w+)"', markup) == links
    assert re.sub("<.*?>", "", markup) == text.replace("<i>", "&lt;i&gt;")
