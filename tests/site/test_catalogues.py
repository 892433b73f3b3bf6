import gettext
import io

import pytest

from wk.site.catalogues import compile_catalogues
from wk.site.files import read_tree, write_tree
from wk.site.messages import update_catalogues

PO = "pl.po"
SOURCE = b"""
title = f"<h1>{_('Sail')}</h1>"
count = ngettext("{n} ship", "{n} ships", n)
verb = pgettext("verb", "Board")
later = N_("Anchor")
unknown = _(name)
"""


@pytest.fixture
def po(tmp_path):
    write_tree({"page.py": SOURCE}, tmp_path)
    update_catalogues(tmp_path)
    return tmp_path / PO


def translate(po, old, new):
    po.write_bytes(po.read_bytes().replace(old.encode(), new.encode()))


def test_messages_are_extracted_in_order_even_from_f_strings(po):
    ids = [line for line in po.read_text("utf-8").splitlines() if line.startswith("msgid ")]
    assert ids == [f'msgid "{text}"' for text in ("", "Anchor", "Board", "Sail", "{n} ship")]


def test_an_update_keeps_translations_and_then_changes_nothing(po, tmp_path):
    translate(po, '"Sail"\nmsgstr ""', '"Sail"\nmsgstr "Płyń"')
    before = po.read_bytes()
    update_catalogues(tmp_path)
    assert po.read_bytes() == before


def test_a_reworded_message_leaves_no_guess_and_no_remains(po, tmp_path):
    translate(po, '"Sail"\nmsgstr ""', '"Sail"\nmsgstr "Płyń"')
    write_tree({"page.py": SOURCE.replace(b"Sail", b"Sails")}, tmp_path)
    update_catalogues(tmp_path)
    assert "Płyń" not in po.read_text("utf-8")


def test_polish_compiles_with_its_three_plural_forms(po, tmp_path):
    for index, form in enumerate(["statek", "statki", "statków"]):
        translate(po, f'msgstr[{index}] ""', f'msgstr[{index}] "{form}"')
    (compiled,) = compile_catalogues(read_tree(tmp_path, "wk/")).values()
    polish = gettext.GNUTranslations(io.BytesIO(compiled))
    forms = [polish.ngettext("{n} ship", "{n} ships", n) for n in (1, 3, 5, 12, 22)]
    assert forms == ["statek", "statki", "statków", "statków", "statki"]
