"""What a pack may say, however it was typed, and what it is told when it can't be played."""

import codecs
import re
from unicodedata import normalize

import pytest

from tests.packs.samples import CARD, faults, marked, read
from wk.content import shipped_box
from wk.content.faults import MAX_FAULTS, ContentError
from wk.model.plots import Launch
from wk.model.terms import SeaResult, Text
from wk.model.walk import walk
from wk.packs import MAX_BYTES, MAX_PACKS, in_use
from wk.packs.fitness import MAX_POLLS, MAX_RECORDS, MAX_STORY_CHAIN
from wk.packs.pictures import pictures
from wk.packs.reading import with_packs
from wk.packs.writing import pack_text
from wk.site.files import zipped
from wk.text.voice import Voice

SHIP = "weight: light, hull: 3, cost: 1, speed: -1"
CLEAN = """\
pack:
  name: Żółć
ship:
  - id: old-tub
    name: Łódź
    weight: light
    hull: 3
    cost: 1
    speed: -1
    needs-water: true
    abilities:
      - prevent: breach
        up-to: 2
"""
AS_TYPED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "two marks": codecs.BOM_UTF8 + CLEAN.encode("utf-8-sig"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "UTF-16 with no mark, big end first": CLEAN.encode("utf-16-be"),
    "accents apart": normalize("NFD", CLEAN),
    "quoted numbers": re.sub(r": (-?\d)", r': "\1"', CLEAN),
    "a real minus": CLEAN.replace("-1", "−1"),
    "comments and blank lines": "# mine\n---\n" + CLEAN.replace("\n", "  # so\n\n") + "---\n",
    "capital keys": re.sub(r"[a-z-]+:", lambda key: key[0].title(), CLEAN),
    "capital words": re.sub("light|breach|true|old-tub", lambda word: word[0].upper(), CLEAN),
    "other joins in keys": CLEAN.replace("up-to", "up to").replace("needs-water", "needs_water"),
    "no-break spaces": CLEAN.replace("  ", "\xa0\xa0"),
    "a no-break space after a colon": CLEAN.replace(": ", ":\xa0"),
    "a code fence": f"```yaml\n{CLEAN}```\n",
    "a default spelt out": CLEAN + "    copies: 1\n",
    "an empty heading": CLEAN + "gear:\n",
}


@pytest.mark.parametrize("typed", AS_TYPED.values(), ids=AS_TYPED)
def test_a_file_as_people_type_it_is_the_same_pack(typed):
    pack = read(typed if isinstance(typed, bytes) else typed.encode())
    ship = with_packs([pack]).ships["old-tub"]
    assert (ship.name, ship.hull, ship.speed) == (Text("Łódź"), 3, -1)
    assert (ship.needs_water, ship.abilities[0].up_to) == (True, 2)
    assert pack.ref == ("Żółć", read(CLEAN).digest)


def test_another_number_is_another_pack():
    assert read(CLEAN).digest != read(CLEAN.replace("hull: 3", "hull: 4")).digest


@pytest.mark.parametrize("name", ["Fala", "{pl: Fala}", "{en: Fala}"])
def test_one_language_serves_for_both(name):
    pack = read(CARD.replace("Swell", name))
    box = with_packs([pack])
    assert [Voice(box, one).text(box.sea["swell"].name) for one in ("en", "pl")] == ["Fala"] * 2


def test_a_pack_adds_replaces_removes_and_tunes_and_leaves_the_shipped_box_alone():
    plain = shipped_box()
    replaced, removed, *_ = plain.ships
    before = dict(plain.ships)
    pack = read(
        f"""
        ship: [{{id: tub, name: Tub, {SHIP}}}, {{id: {replaced}, name: Other, {SHIP}}}]
        remove: {{ship: {removed}}}
        numbers: {{sea-die: [{"water, " * 8}], entry-costs: {{desert: 5}}}}
        """
    )
    box = with_packs([pack])
    assert pack.summary.endswith(f"ship 2, numbers 2, removed 1; it replaces {replaced}")
    assert set(box.ships) == {*before, "tub"} - {removed}
    assert (box.ships[replaced].name.en, box.ships[replaced].icon) == (
        "Other",
        before[replaced].icon,
    )
    assert box.numbers.sea_die == (SeaResult.WATER,) * 8
    assert box.numbers.entry_costs == plain.numbers.entry_costs | {"desert": 5}
    assert (in_use(box), in_use(plain), plain.ships) == ((("mine", pack.digest),), (), before)


def test_a_picture_that_the_site_lacks_gets_a_note_and_a_stand_in():
    pack = read(
        "sea:\n- {id: a, name: A, event: lost}\n- {id: b, name: B, icon: bouy, event: lost}"
    )
    assert {record.icon for _, record in pack.records()} <= pictures()
    ((where, cause),) = pack.notes
    assert (where.line, cause.endswith("unknown icon 'bouy'; did you mean 'buoy'?")) == (3, True)


def test_a_story_that_nothing_leads_to_gets_a_note_unless_it_replaces_one():
    opening = shipped_box().adventures["first-crossing"].opening
    lone = "story:\n- {id: lone, text: Alone, do: lost}\n"
    assert list(map(str, read(lone).notes)) == [
        "mine.yaml:2: note: nothing leads to the story 'lone'"
    ]
    assert read(lone + f"- {{id: {opening}, text: So, do: [story: lone]}}").notes == []


def test_faults_of_every_sort_are_told_at_once():
    text = """\
        sea:
          - id: a
            name: A
            name: B #!
            event: [story: first]
            aquatik: true #!
          - id: b
            name: B
            event:
              - test: Teck #!
                difficulty: two #!
              - story: frist #!
          - {id: c, name: C, event: [{test: aid, difficulty: 9}]} #!
          - {id: c, name: C, event: lost} #!
          - {id: d, name: *d, event: lost} #!
          - {id: e, name: E, event: lost, copies: 99} #!
        story:
          - {id: first, text: Once, do: [woundz: 1]} #!
          - {id: second, text: Twice, do: [story: second]} #!
        gears: [] #!
        """
    found = faults(text)
    assert [line for line, _ in found] == marked(text)
    meant = re.findall(r"did you mean '(.*?)'", " ".join(cause for _, cause in found))
    assert meant == ["aquatic", "tech", "first", "wounds", "gear"]


def chain(length):
    links = [f"- {{id: s{n}, text: On, do: [story: s{n + 1}]}}" for n in range(1, length)]
    return "\n".join(
        ["story:", links[0] + " #!", *links[1:], f"- {{id: s{length}, text: End, do: lost}}"]
    )


def polled(depth):
    when = "{anyone: {unless: " * depth + "{at: sea}" + "}}" * depth
    return f"sea: [{{id: a, name: A, event: {{when: {when}, then: lost}}}}] #!"


STORE = "{id: g@, name: G, slot: item, value: 1, repair: 1, copies: 20}"
BOWSER = "name: B, weight: light, speed: 1, tank: 1, cargo: 1, durability: 1, needs-water: true"
BOWSERS = ", ".join(f"{{id: {one}, {BOWSER}}}" for one in [*shipped_box().vehicles][3:])
ONLY_WITH_WATER = f"vehicle: [{BOWSERS}] #!"
NO_ENCOUNTERS_ALONE = (
    "numbers: {encounter-option: {id: encounters, name: E,"
    " values: {id: random, name: R, fewest-knights: 2}}} #!"
)
REFUSED = [
    ("sea:\n\t- id: a #!", "indent with spaces, not tabs"),
    ("sea:\n- id: a\n  name: Warning: rocks #!", "put text with ': ' in quotes"),
    ('sea:\n- id: a\n  name: "Open #!\n  event: lost', "close the quotation mark"),
    ("sea:\n- id: a\n  event: [lost #!\n  name: A", "close the bracket"),
    ("sea:\n- id: a\n  name:A #!\n  event: lost", "a space after the colon"),
    ("sea:\n- id: a\n  name: A\n  event:\n  - heal:1 #!", "needs a space after its colon"),
    ("sea:\n- {id: a, name: Wet, wet sea, event: lost} #!", "put text with a comma in quotes"),
    ("sea:\n- id: a\n  name: A\n  Name: B #!\n  event: lost", "the key 'Name' is repeated"),
    ('sea:\n- {id: a, name: "\\ud800", event: lost} #!', "a character that can't be shown"),
    ('sea: ["\\U99999999"] #!', "a character's code is out of range"),
    ("sea:\n- {id: a, name: !!python/name:os.getcwd '', event: lost} #!", "tags"),
    ("sea: " + "[" * 5000 + " #!", "nested more than 60 deep"),
    ("pack: Nothing #!", "the pack changes nothing"),
    (CARD + "land: {} #!", "can't change the map"),
    ("destination:\n- {id: atlantis, name: Atlantis} #!", "no room for a new destination"),
    ("route:\n- {id: a, ends: [perth, l10], symbols: water} #!", "'l10' isn't on the coast"),
    (f"ship:\n- {{id: cutter, name: C, {SHIP}}} #!", "change it under 'numbers'"),
    ("remove:\n  knight: pirate #!", "'knight' can't be removed"),
    ("remove:\n  route: perth-darwn #!", "did you mean 'perth-darwin'?"),
    ("numbers:\n  sea-die: [water] #!", "the sea die has 8 faces"),
    ("numbers:\n  see-die: [water] #!", "did you mean 'sea-die'?"),
    (f"sea:\n- {{id: a, name: {'A' * 81}, event: lost}} #!", "at most 80 characters"),
    (f"sea:\n- {{id: a, name: A, event: [{'lost, ' * 41}]}} #!", "more than 40 entries"),
    (chain(MAX_STORY_CHAIN + 1), "a chain of more than 40 stories"),
    ("sea: [" + "a, " * (MAX_RECORDS + 1) + "] #!", "at most 500 records"),
    (f"gear: [{', '.join(STORE.replace('@', str(n)) for n in range(26))}] #!", "500 gear cards"),
    (polled(MAX_POLLS + 1), "'anyone' and 'everyone' are nested at most 3 deep"),
    (ONLY_WITH_WATER, "for 4 without water: this pack leaves it too few vehicles"),
    (NO_ENCOUNTERS_ALONE, "for 1: the option 'encounters' has no value for it"),
    ("{\\rtf1\\ansi sea: #!", "this is rich text"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_fault_is_told_with_its_line_and_cause(text, cause):
    ((line, told),) = faults(text.encode())
    assert [line] == marked(text)
    assert cause in told


SAVED_BY_A_WORD_PROCESSOR = {
    "TextEdit": rb"{\rtf1\ansi\ansicpg1252\cocoartf2709"
    + b"\n"
    + rb"\cocoatextscaling0{\fonttbl\f0\fswiss Helvetica;}\f0\fs24 pack: Mine\ sea:}",
    "WordPad": rb"{\rtf1\ansi\deff0{\fonttbl{\f0\fnil Calibri;}}pack: Mine\par}" + b"\r\n\0",
    "a zipped document": zipped({"word/document.xml": CLEAN.encode()}),
    "PDF": b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj\n",
}


@pytest.mark.parametrize("raw", SAVED_BY_A_WORD_PROCESSOR.values(), ids=SAVED_BY_A_WORD_PROCESSOR)
def test_a_word_processors_file_is_to_be_saved_as_plain_text(raw):
    ((_, told),) = faults(raw)
    assert "save the file as plain text" in told


def test_a_ship_that_an_adventure_names_stays():
    launched = next(walk(shipped_box(), Launch))
    cause = f"the ship '{launched.launch}' can't be removed: other cards name it"
    assert faults(f"pack: Less\nremove: {{ship: {launched.launch}}}") == [(2, cause)]


def test_limits_are_inclusive():
    assert read(polled(MAX_POLLS)).digest
    assert read(chain(MAX_STORY_CHAIN)).digest
    assert read(CARD.encode().ljust(MAX_BYTES)).digest == read(CARD).digest
    assert faults(CARD.encode().ljust(MAX_BYTES + 1)) == [
        (1, "the file is larger than 500,000 bytes")
    ]


def test_on_yes_and_no_stay_text():
    pack = read("injury: [{id: no, name: yes, flavour: on, abilities: {on: camp, do: [heal: 1]}}]")
    card = with_packs([pack]).injuries["no"]
    assert (card.name.en, card.flavour.en, card.abilities[0].on) == ("yes", "on", "camp")


def test_an_alias_that_would_expand_hugely_is_refused_at_each_use():
    levels = [f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]" for n in range(30)]
    found = faults("\n".join(["k0: &k0 lol", *levels]))
    assert [line for line, cause in found if "aliases" in cause] == list(range(2, 32))


def test_a_file_full_of_faults_lists_only_the_first_hundred():
    found = faults("sea:\n- id: a\n  name: A\n  event:\n" + "  - woundz: 1\n" * 1000)
    assert len(found) == MAX_FAULTS + 1
    assert "did you mean" in found[MAX_FAULTS - 1][1]
    assert found[-1] == (5 + MAX_FAULTS, "there are more faults from here on")


def test_packs_that_are_sound_alone_may_make_a_loop_together():
    first, second = (card.glance for card in list(shipped_box().destination_cards.values())[:2])
    there = read(f"story: [{{id: {first}, text: There, do: [story: {second}]}}]", "there.yaml")
    back = read(f"story: [{{id: {second}, text: Back, do: [story: {first}]}}]", "back.yaml")
    with pytest.raises(ContentError, match=r"there\.yaml:1: .* leads back to itself"):
        with_packs([there, back])
    assert with_packs([there]).stories[first].text.en == "There"


def test_a_game_has_only_so_many_packs():
    with pytest.raises(ContentError, match="at most 8 packs"):
        with_packs([read(CARD)] * (MAX_PACKS + 1))


def test_a_written_pack_reads_back_whatever_its_words():
    effects, name = [{"breach": 1}], '<b>"Żółć" {0}: #1, *no* 🦘'
    cards = [{"id": one, "name": name, "event": effects} for one in ("no", "on")]
    box = with_packs([read(pack_text({"sea": cards}).encode())])
    assert [box.sea[one].name.en for one in ("no", "on")] == [name, name]
