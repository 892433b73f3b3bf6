import jsonschema
import pytest
import yaml

from wk.content import shipped_box
from wk.content.faults import ContentError
from wk.packs.reading import read_pack, with_packs
from wk.site.schema import pack_schema
from wk.text.voice import Voice


def card(name):
    return f"sea: [{{id: swell, name: {name}, event: [lost]}}]"


def read(name):
    return read_pack(card(name).encode(), "swell.yaml")


@pytest.mark.parametrize(
    ("name", "english_polish_german"),
    [
        ("{en: Swell, de: Dünung}", ["Swell", "Swell", "Dünung"]),
        ("{de: Dünung, pl: Fala}", ["Dünung", "Fala", "Dünung"]),
        ("{pl: Fala, en: Swell}", ["Swell", "Fala", "Swell"]),
        ("Water", ["Water", "Water", "Water"]),  # which the Polish catalogue has too
    ],
)
def test_a_pack_gives_any_languages_and_falls_back_on_english_or_its_first(
    name, english_polish_german
):
    box = with_packs([read(name)])
    said = [Voice(box, code).text(box.sea["swell"].name) for code in ("en", "pl", "de")]
    assert said == english_polish_german


@pytest.mark.parametrize(
    ("name", "released"),
    [
        ("Fala", "a86670358c410352"),
        ("{en: Fala}", "a86670358c410352"),
        ("{pl: Fala}", "a86670358c410352"),
        ("{en: Swell, pl: Fala}", "c6a014495ba294d7"),
    ],
)
def test_a_pack_keeps_the_digest_that_the_release_gave_it(name, released):
    assert read(name).digest == released


def test_another_translation_is_another_pack():
    assert read("{en: Swell, de: Dünung}").digest != read("{en: Swell, de: Welle}").digest


def test_the_limit_on_a_name_holds_in_every_language():
    with pytest.raises(ContentError, match="a card's name has at most"):
        read(f"{{en: Swell, de: {'ü' * 200}}}")


def test_the_schema_takes_any_two_letter_language():
    schema = jsonschema.Draft7Validator(pack_schema(shipped_box()))
    assert schema.is_valid(yaml.safe_load(card("{en: Swell, de: Dünung}")))
    assert not schema.is_valid(yaml.safe_load(card("{en: Swell, german: Dünung}")))
