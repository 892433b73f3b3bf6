from string import Formatter

import pytest

from wk.content import shipped_box
from wk.model.terms import Text
from wk.model.walk import walk
from wk.site.messages import extract_messages, folders, read_catalogue
from wk.text.languages import PACKAGE, languages
from wk.text.voice import Voice
from wk.web.labels import date
from wk.web.learn.keywords import linked
from wk.web.learn.rulebook.search import search


@pytest.fixture(scope="module")
def messages():
    """Each message in the source, with its entry in its own folder's catalogue."""
    return [
        (message, polish.get(message.id, message.context))
        for folder in folders(PACKAGE)
        for polish in [read_catalogue(folder / "pl.po")]
        for message in extract_messages(folder)
        if message.id
    ]


@pytest.fixture(scope="module")
def translations(messages):
    """English forms, and Polish ones."""
    return [(forms(one.id), forms(entry.string if entry else "")) for one, entry in messages]


def forms(strings):
    return (strings,) if isinstance(strings, str) else tuple(strings)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_message_is_translated_in_every_form(translations):
    missing = [
        english
        for english, polish in translations
        if not all(polish) or len(polish) != (3 if len(english) > 1 else 1)
    ]
    assert missing == []


def test_every_text_of_the_content_has_its_polish_beside_it():
    assert [text.en for text in walk(shipped_box(), Text) if "pl" not in text.translations] == []


def test_translations_keep_their_placeholders(translations):
    changed = [
        (english, form)
        for english, polish in translations
        for form in polish
        if form and placeholders(form) != placeholders(english[-1])
    ]
    assert changed == []


def test_a_message_has_one_translation_whichever_packages_use_it(messages):
    found = {}
    for message, entry in messages:
        found.setdefault((message.id, message.context), set()).add(entry and entry.string)
    assert {key: strings for key, strings in found.items() if len(strings) > 1} == {}


@pytest.mark.parametrize("language", languages())
def test_the_messages_that_are_settings_work_in_every_language(language):
    """A broken pattern or a short list of months would crash the page that uses it."""
    voice = Voice(shipped_box(), language)
    assert str(linked(voice, "42")) == "42"
    assert search("V1", language).rules[0].id == "V1"
    months = {date(voice, (30 * month + 15) * 86_400).split()[1] for month in range(12)}
    assert len(months) == 12
