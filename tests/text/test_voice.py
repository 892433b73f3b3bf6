import pytest

from tests.text.speaking import in_both, voice_of
from wk.model import terms
from wk.model.box import KINDS
from wk.model.keywords import Stat
from wk.site.catalogues import compile_catalogues
from wk.site.files import read_tree, write_tree
from wk.text import languages
from wk.text.names import amount, card_name, space_name, term
from wk.text.voice import Voice

TERMS = (
    terms.Resource, terms.Skill, terms.Colour, terms.Terrain, terms.Weight, terms.Hazard,
    terms.SeaResult, terms.Difficulty, terms.Range, terms.EnemyType, terms.Slot, terms.Action,
    terms.Pile,
)  # fmt: skip


@pytest.mark.parametrize(
    ("thing", "forms"),
    [
        ("wounds", ["1 ranę", "2 rany", "5 ran", "12 ran", "22 rany"]),
        ("breach", ["1 przebicie", "2 przebicia", "5 przebić", "12 przebić", "22 przebicia"]),
        ("meds", ["1 Lek", "2 Leki", "5 Leków", "12 Leków", "22 Leki"]),
    ],
)
def test_polish_has_three_plural_forms(thing, forms):
    assert [amount(voice_of("pl"), thing, n) for n in (1, 2, 5, 12, 22)] == forms


def test_english_has_two():
    assert [amount(voice_of("en"), "wounds", n) for n in (1, 2)] == ["1 wound", "2 wounds"]


def test_values_are_never_parsed():
    name = "{0} %s {last}"
    assert in_both(Voice.join, [name, name]) == (f"{name} and {name}", f"{name} i {name}")


def test_lists():
    assert in_both(Voice.join, "abc") == ("a, b and c", "a, b i c")
    assert in_both(Voice.join_or, "ab") == ("a or b", "a lub b")
    assert in_both(Voice.join_nor, "ab") == ("a or b", "a ani b")
    assert in_both(Voice.join, "a") == ("a", "a")
    assert in_both(Voice.join, "") == ("", "")


def test_a_compiled_catalogue_needs_no_source(tmp_path, monkeypatch):
    write_tree(compile_catalogues(read_tree(languages.PACKAGE, "wk/")), tmp_path)
    monkeypatch.setattr(languages, "FOLDER", tmp_path / "wk" / "text")
    polish = languages.catalogue.__wrapped__("pl")
    assert polish.ngettext("{n} wound", "{n} wounds", 5) == "{n} ran"


@pytest.mark.parametrize("kind", TERMS)
def test_every_term_has_a_capitalised_label(kind):
    assert all(label[0].isupper() for member in kind for label in in_both(term, member))


def test_terms_with_one_value_keep_their_own_labels():
    assert in_both(term, Stat.EXPLORATION) == ("Exploration", "Eksploracja")
    assert in_both(term, terms.Pile.EXPLORATION) == ("Exploration deck", "Talia eksploracji")


@pytest.mark.parametrize(
    ("space", "names"),
    [
        ("perth", ("Perth", "Perth")),
        ("new-zealand", ("New Zealand", "Nowa Zelandia")),
        ("l10", ("Broken Hill", "Broken Hill")),
        ("g6", ("Mountains G6", "Góry G6")),
        ("g7", ("Uluru", "Uluru")),
    ],
)
def test_spaces(space, names):
    assert in_both(space_name, space) == names


def test_every_record_has_a_name():
    box = voice_of("en").box
    assert all(all(in_both(card_name, kind, id)) for kind in KINDS for id in box.shelf(kind))
    assert all(all(in_both(card_name, "upgrade", id)) for id in box.upgrades)
    assert in_both(card_name, "ship", "cutter") == ("Cutter", "Kuter")
