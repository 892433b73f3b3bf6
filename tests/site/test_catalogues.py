import pytest

from wk.content import shipped_box
from wk.site.catalogues import load_catalogues
from wk.site.errors import SiteError
from wk.site.files import read_tree, write_tree
from wk.site.messages import update_catalogues

SOURCE = b"""
title = f"<h1>{_('Sail')}</h1>"
count = ngettext("{n} ship", "{n} ships", n)
verb = pgettext("verb", "Board")
later = N_("Anchor")
unknown = _(name)
"""


def update(package):
    update_catalogues(package, "pl", shipped_box())


def compiled(package):
    return load_catalogues(read_tree(package, "wk/"))["pl"]


@pytest.fixture
def po(tmp_path):
    write_tree({"text/page.py": SOURCE}, tmp_path)
    update(tmp_path)
    return tmp_path / "text" / "pl.po"


def translate(po, old, new):
    po.write_bytes(po.read_bytes().replace(old.encode(), new.encode()))


def test_messages_are_extracted_in_order_even_from_f_strings(po):
    ids = [line for line in po.read_text("utf-8").splitlines() if line.startswith("msgid ")]
    assert ids == [f'msgid "{text}"' for text in ("", "Anchor", "Board", "Sail", "{n} ship")]


def test_an_update_keeps_translations_and_then_changes_nothing(po, tmp_path):
    translate(po, '"Sail"\nmsgstr ""', '"Sail"\nmsgstr "Płyń"')
    before = po.read_bytes()
    update(tmp_path)
    assert po.read_bytes() == before


def test_a_reworded_message_leaves_no_guess_and_no_remains(po, tmp_path):
    translate(po, '"Sail"\nmsgstr ""', '"Sail"\nmsgstr "Płyń"')
    write_tree({"text/page.py": SOURCE.replace(b"Sail", b"Sails")}, tmp_path)
    update(tmp_path)
    assert "Płyń" not in po.read_text("utf-8")


def test_polish_compiles_with_its_three_plural_forms(po, tmp_path):
    for index, form in enumerate(["statek", "statki", "statków"]):
        translate(po, f'msgstr[{index}] ""', f'msgstr[{index}] "{form}"')
    polish = compiled(tmp_path)
    forms = [polish.ngettext("{n} ship", "{n} ships", n) for n in (1, 3, 5, 12, 22)]
    assert forms == ["statek", "statki", "statków", "statków", "statki"]


def test_an_update_keeps_a_translators_note_and_doubt_and_the_game_uses_english(po, tmp_path):
    doubted = '# Or "Żegluj"?\n#, fuzzy\nmsgid "Sail"\nmsgstr "Płyń"'
    translate(po, 'msgid "Sail"\nmsgstr ""', doubted)
    update(tmp_path)
    assert doubted in po.read_text("utf-8")
    assert compiled(tmp_path).gettext("Sail") == "Sail"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('"{ile} statek"', "'{n} ship' has no '{ile}'"),
        ('"{n statek"', "'{n} ship' has no '{'"),
        ('"statek"\nmsgwhat "?"', "Unknown or misformatted keyword"),
    ],
)
def test_a_translation_that_would_break_the_page_stops_the_build(po, tmp_path, typed, cause):
    translate(po, 'msgstr[0] ""', f"msgstr[0] {typed}")
    with pytest.raises(SiteError) as refusal:
        compiled(tmp_path)
    assert str(refusal.value).startswith("wk/text/pl.po: ")
    assert cause in str(refusal.value)


def test_a_file_as_notepad_saves_it_is_the_same_catalogue(po, tmp_path):
    translate(po, '"Sail"\nmsgstr ""', '"Sail"\nmsgstr "Płyń"')
    po.write_text(po.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert compiled(tmp_path).gettext("Sail") == "Płyń"
