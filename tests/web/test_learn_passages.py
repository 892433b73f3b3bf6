"""The captain's log keeps the passages that were read, and hints at the rest."""

import json
import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest

from tests.support.pages import Memory, open_app, words
from tests.support.playing import ROOT, at_random
from wk import Game, clicks
from wk.content import shipped_box
from wk.model.effects import Choice, Choose, Say
from wk.model.stories import Story
from wk.model.terms import Text
from wk.model.walk import walk
from wk.text.voice import Voice
from wk.web import page
from wk.web.learn.captains_log.reading import Reading
from wk.web.learn.captains_log.tales import tales
from wk.web.learn.finds import MAX_FILE_BYTES, READ
from wk.web.learn.passages import named_by, passages

FIXTURES = ROOT / "tests/saves/fixtures"
BOX = shipped_box()

SAMPLE = Path(__file__).with_name("captains-log-passages.json")


def flat(text):
    return " ".join(text.split())


def logged(app):
    reading = Reading(app.voice, app.room("learn").finds.entries(), "")
    lines = (line for tale in reading.tales.all for line in tale.lines)
    return {line.text.en for line in lines if reading.has_read(line.text)}


def opened(app, key):
    app.command("learn.log", key)
    return words(app, "dialog")


def with_log(*entries, language="en"):
    return open_app(Memory({"wk.found": json.dumps(entries)}), language)


def entry(record):
    return f"{READ}{record}:{' '.join(one.token for one in passages(BOX, record).values())}"


def test_the_log_has_what_the_stage_showed_and_nothing_else_and_in_order():
    app, player, shown = open_app(Memory()), at_random(3), {}
    app.play(Game("from-the-depths", seed=3, quick=True))
    while True:
        if on_show := clicks.sight(app.game).display.passages:
            card = words(app, "card")
            shown |= {one.en: one for one in on_show if flat(one.en) in card}
        if app.game.step > 90:
            break
        app.answer(player(app.game), app.game.step)
    assert logged(app) == set(shown)
    own = [one for one in shown.values() if one.record.startswith("depths")]
    assert len(own) > len({one.record for one in own}) > 1
    for language in ("en", "pl"):
        app.command("language", language)
        log = opened(app, "stories:from-the-depths")
        places = [log.index(flat(one.by_language[language])) for one in own]
        assert places == sorted(places)


def test_what_a_skipping_bot_meets_stays_unread():
    app, game = open_app(Memory()), Game(seed=1, quick=True)
    game.bots = [0]
    app.play(game)
    before = logged(app)
    app.session.skip_bot()
    while not game.state.claims:
        app.session.answer(app.session.advice().button, game.step)
    [card] = game.state.revealed.values()
    assert logged(app) - before == {BOX.stories[BOX.destination_cards[card].glance].text.en}


def test_every_passage_of_the_box_has_a_place_in_the_log():
    written = {one.say.en for one in walk(BOX, Say)}
    written |= {one.text.en for one in (*BOX.stories.values(), *BOX.encounters.values())}
    assert written <= {line.text.en for tale in tales(BOX).all for line in tale.lines}


def story(**said):
    choices = tuple(
        Choice(name, Text(name), do=tuple(Say(Text(one)) for one in lines.split()))
        for name, lines in said.items()
    )
    return replace(BOX, stories={"s": Story("s", Text("Once"), (Choose(choices),))})


@pytest.mark.parametrize(
    ("edited", "found"),
    [
        ({"stay": "Rain Thunder", "go": "Dust"}, "Thunder"),
        ({"go": "Dust", "stay": "Rain Thunder!"}, "Thunder!"),
        ({"stay": "Wind Rain Thunder", "go": "Dust"}, "Thunder"),
        ({"stay": "Rain", "wait": "Thunder"}, "Thunder"),
        ({"stay": "Rain", "go": "Dust Heat"}, None),
    ],
    ids=["the same", "reworded", "one put before it", "moved", "cut"],
)
def test_a_passage_is_still_known_after_an_edit(edited, found):
    token = passages(story(stay="Rain Thunder", go="Dust"), "s")["Thunder"].token
    assert named_by(story(**edited), "s", [token]) == {found} - {None}


def test_a_full_log_fits_in_a_file_twice_over_and_opens_whole():
    records = {line.text.record for tale in tales(BOX).all for line in tale.lines}
    keys = [f"encounter:{one}" for one in BOX.encounters] + [f"deed:{one}" for one in BOX.deeds]
    for card in BOX.destination_cards.values():
        keys += [
            f"destination-card:{card.id}{one}" for one in ("", *(f":{c.id}" for c in card.choices))
        ]
    here, there = with_log(*keys, *map(entry, (*records, *BOX.deeds))), open_app(Memory())
    here.command("learn.export", "")
    assert len(here.download.data) < MAX_FILE_BYTES / 2
    there.receive("learn.import", "log.json", here.download.data)
    total = len({line.key for tale in tales(BOX).all for line in tale.lines})
    assert f"Passages read: {total} of {total}" in opened(there, "")


def test_a_released_log_keeps_its_cards_and_the_first_passage_of_each_story():
    app, data = open_app(Memory()), (FIXTURES / "3391774/captains-log.json").read_bytes()
    app.receive("learn.import", "log.json", data)
    for key in json.loads(data)["captains-log"]:
        match key.split(":"):
            case ["destination-card", name, choice]:
                [told] = (
                    one.story for one in BOX.destination_cards[name].choices if one.id == choice
                )
                text = BOX.stories[told].text
            case ["destination-card", name]:
                text = BOX.destination_cards[name].description
            case ["encounter", _]:  # an encounter card's letter, which never stood for a passage
                continue
            case ["ending", "the-piano", _]:  # a pack's, which is listed only in its games
                assert key in app.room("learn").finds.all()
                continue
            case [_, _, name]:
                text = BOX.endings[name].text
        assert flat(text.en) in opened(app, re.sub(r"(destination-card:.*):.*", r"\1", key))


def test_the_sample_of_todays_format_opens_whole():
    app, data = open_app(Memory()), SAMPLE.read_bytes()
    app.receive("learn.import", "log.json", data)
    for line in json.loads(data)["captains-log"]:
        if line.startswith(READ):
            _, record, tokens = line.split(":")
            assert len(named_by(BOX, record, tokens.split())) == len(tokens.split()), record


def test_a_blank_log_says_where_to_look_and_names_no_scene():
    app = open_app(Memory())
    log = opened(app, "")
    assert "Take a city action here" in log
    assert "Play this knight" in log
    secret = (*BOX.encounters.values(), *BOX.destination_cards.values(), *BOX.endings.values())
    drawn = unescape(page.regions(app)["dialog"])
    assert [one.id for one in secret if f">{one.name.en}<" in drawn] == []


def test_a_mark_points_to_the_city_that_answers_it_until_it_is_answered():
    person = next(one for one in BOX.encounters.values() if one.city and len(one.when.deed) == 1)
    mark, city = f"deed:{person.when.deed[0]}", BOX.land.hexes[person.city].name.en
    log = opened(with_log(mark), f"marks/{mark}")
    assert "Unanswered" in log
    assert f"in {city}" in log.partition("Somebody has yet to answer it.")[2]
    assert person.name.en not in log
    assert "Answered" in opened(with_log(mark, f"encounter:{person.id}"), "marks/")


@pytest.mark.parametrize("stored", ["read:", "read:gone:12", "read:J:zz  ", "read::"])
def test_a_damaged_entry_reads_as_nothing(stored):
    reading = Reading(Voice(BOX, "en"), [stored], "")
    assert reading.count(reading.tales.all)[0] == 0
