"""The packs room, with no browser."""

import re

import pytest

from tests.packs.samples import CARD, DOCS, EXAMPLES
from tests.support.pages import Memory, open_app, shared_link
from wk.cli.main import main
from wk.packs import in_use
from wk.web import page
from wk.web.parts.markup import join

CHANGED = CARD.replace("breach: 1", "breach: 2")


def shown(app):
    return "".join(map(join, page.regions(app).values()))


def add(app, text, name="mine.yaml"):
    app.receive("games.import", name, text.encode())
    return app.library.all()[-1].digest if app.library.all() else None


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def app(storage):
    return open_app(storage)


def test_an_added_pack_is_kept_and_is_in_new_games_until_it_is_switched_off(app, storage):
    digest = add(app, CARD)
    later = open_app(storage)
    later.command("setup.quick", "")
    assert in_use(later.game.box) == (("mine", digest),)
    later.command("packs.toggle", digest)
    later.command("setup.quick", "")
    assert "swell" not in later.game.box.sea


def test_set_up_offers_a_packs_adventure_while_the_pack_is_chosen(app):
    digest = add(app, (DOCS / "packs/the-piano.yaml").read_text("utf-8"))
    app.command("setup.open", "")
    assert 'value="the-piano"' in shown(app)
    app.command("packs.toggle", digest)
    assert 'value="the-piano"' not in shown(app)
    assert 'aria-checked="false"' in shown(app)


def test_the_page_and_the_command_give_the_same_verdict(app, tmp_path, capsys):
    faulty = "sea:\n- id: a\n  nmae: A\n  event: [woundz: 1]\n"
    (tmp_path / "mine.yaml").write_text(faulty)
    assert main(["check", str(tmp_path / "mine.yaml")]) == 1
    assert add(app, faulty) is None
    told = [f"{tmp_path / ''}/{fault}" for fault in app.room("packs").reports["mine.yaml"].remarks]
    assert capsys.readouterr().err.splitlines() == told
    assert "<code>nmae: A</code>" in shown(app)


@pytest.mark.parametrize(
    ("then", "told"), [(None, "needs the pack “mine”"), (CHANGED, "another version of the pack")]
)
def test_a_game_waits_unharmed_for_a_missing_or_changed_pack(app, storage, then, told):
    digest = add(app, CARD)
    app.command("setup.quick", "")
    app.answer(app.game.decision.ids[0], 0)
    app.command("packs.remove", digest)
    if then:
        add(app, then)
    saves = {key: text for key, text in storage.items.items() if key.startswith("wk.game.")}

    later = open_app(storage)
    assert later.game is None
    assert told in later.notice.text
    assert saves.items() <= storage.items.items()
    add(later, CARD)
    assert open_app(storage).game.step == 1


def test_a_new_version_takes_the_old_ones_place_in_new_games_and_loses_none(app, storage):
    draft = add(app, CARD.replace("Swell", "Draft"))
    played = add(app, CARD)
    app.command("setup.quick", "")
    newest = add(app, CHANGED)
    kept = [(one.digest, one.chosen) for one in app.library.all()]
    assert kept == [(draft, False), (played, False), (newest, True)]
    assert "in place of your earlier version" in shown(app)
    assert open_app(storage).game.box.sea["swell"].event[0].amount == 1


def test_a_different_pack_of_the_same_name_stands_beside_the_first(app):
    mine, theirs = add(app, CARD), add(app, CARD.replace("swell", "surge"))
    app.command("setup.quick", "")
    assert in_use(app.game.box) == (("mine", mine), ("mine", theirs))


def test_another_authors_version_is_added_switched_off_and_says_so(app):
    mine = add(app, "pack: {name: Ours, author: Ada}\n" + CARD)
    add(app, "pack: {name: Ours, author: Bo}\n" + CHANGED)
    assert [one.digest for one in app.library.all() if one.chosen] == [mine]
    assert "still the one in new games" in shown(app)


def test_a_friends_link_waits_for_their_version_which_leaves_the_players_own_alone(app, storage):
    friend = open_app(Memory())
    used = add(friend, CHANGED)
    friend.command("setup.quick", "")
    add(friend, CARD.replace("breach: 1", "breach: 3"))
    mine = add(app, CARD)
    app.command("share.link", shared_link(friend))
    assert "another version of the pack" in app.notice.text

    friend.command("share.open", "")
    assert re.findall('"packs.export" data-argument="(.*?)"', shown(friend)) == [used]
    friend.command("packs.export", used)
    app = open_app(storage)
    app.receive("games.import", *friend.download[:2])
    assert (app.screen, app.game.id) == ("table", friend.game.id)
    assert app.game.box.sea["swell"].event[0].amount == 2
    assert [one.digest for one in app.library.all() if one.chosen] == [mine]
    assert open_app(storage).notice is None


@pytest.mark.parametrize("name", ["mine.yaml.txt", "MINE.YML"])
def test_a_dropped_pack_is_known_by_its_name_as_editors_write_it(app, name):
    assert add(app, CARD, name)


def test_a_removed_pack_can_be_put_back_and_saved_to_a_file(app):
    digest = add(app, CARD)
    app.command("packs.remove", digest)
    assert app.library.all() == []
    app.command("packs.restore", digest)
    app.command("packs.export", digest)
    assert app.download[:2] == ("mine.yaml", CARD.encode())


def test_with_storage_full_a_pack_still_plays_and_the_player_is_warned(app, storage):
    storage.full = True
    add(app, CARD)
    assert "only until you close the page" in shown(app)
    app.command("setup.quick", "")
    assert "swell" in app.game.box.sea


def test_a_kept_pack_that_is_damaged_is_set_aside_with_its_cause(app, storage):
    storage.items[f"wk.pack.{add(app, CARD)}"] = '"sea: ["'
    later = open_app(storage)
    later.command("setup.open", "")
    shown(later)
    assert "mine.yaml:1: a value is missing" in later.notice.text


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_starter_and_the_examples_preview_each_of_their_cards(storage, language):
    app = open_app(storage, language)
    app.command("packs.starter", "")
    texts = [app.download.data.decode(), *(path.read_text("utf-8") for path in EXAMPLES)]
    # One card; four cards and a route; an adventure, three stories and two endings.
    for text, count in zip(texts, (1, 5, 6), strict=True):
        app.command("packs.preview", add(app, text))
        assert shown(app).count("<article") == count


def test_a_packs_words_stay_text(app):
    sly = "'<img src=x onerror=f()> {0} %s'"
    add(app, f"<img src=x>: 1\n{CARD}", "<img src=x>.yaml")
    assert "<img" not in shown(app)
    header = f"pack: {{name: {sly}, author: {sly}, about: {sly}}}\n"
    app.command("packs.preview", add(app, header + CARD.replace("Swell", f"{sly}, icon: {sly}")))
    assert shown(app).count("&lt;img src=x onerror=f()&gt; {0} %s") == 4
    assert "<img" not in shown(app)
