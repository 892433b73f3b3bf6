import io
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import wk
from wk.site.messages import extract_messages
from wk.text.voice import LOCALE


@pytest.fixture(scope="module")
def translations():
    """Each message in the source, with its English forms and its Polish ones."""
    polish = read_po(io.BytesIO((LOCALE / "pl/LC_MESSAGES/wk.po").read_bytes()), "pl")
    found = []
    for message in extract_messages(Path(wk.__file__).parent):
        if message.id:
            entry = polish.get(message.id, message.context)
            found.append((forms(message.id), forms(entry.string if entry else "")))
    return found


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


def test_translations_keep_their_placeholders(translations):
    changed = [
        (english, form)
        for english, polish in translations
        for form in polish
        if form and placeholders(form) != placeholders(english[-1])
    ]
    assert changed == []
