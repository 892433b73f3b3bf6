"""Adds a made-up language, Quokka, to a copy of the project, as docs/languages.md says to."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.site.hosting import chromium, hosted, wait_until_ready
from wk import Game, saves
from wk.site.current import CHECKOUT, current_site
from wk.site.files import read_tree

COPIED = ("index.html", "manifest.webmanifest", "package-lock.json", "pyscript.toml")
# By folder: what stands before a translation in the new catalogue, and the translation.
TRANSLATIONS = {
    "text": {
        'msgctxt "the name of this language"\nmsgid "English"\nmsgstr': "Quokka",
        'msgid "Round {n}"\nmsgstr': "Hop {n}",
        'msgid "you are Aquatic"\nmsgstr': "yu paddle",
        'msgid_plural "{n} wounds"\nmsgstr[2]': "{n} owowow",
    },
    "content": {'msgctxt "aqualung"\nmsgid "Aqualung"\nmsgstr': "Blubblub"},
    "site": {'msgid "Try again"\nmsgstr': "Hop agen"},
    "web": {'msgid "Quick start"\nmsgstr': "Kwik hop"},
}
PLURALS = "nplurals=2; plural=(n != 1);", "nplurals=3; plural=n == 1 ? 0 : n == 2 ? 1 : 2;"
RULES = "## V1 Wen yu hop aboard\n\n> splosh\n\nHop wunce a turn, from a port.\n"


def python(root, *arguments):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.check_output(command, cwd=root, encoding="utf-8")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1, old
    path.write_text(text.replace(old, new), "utf-8")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    current_site()  # so that the copy finds the slowest parts built
    for folder in ("wk", "static", "build/cache"):
        shutil.copytree(CHECKOUT / folder, root / folder, ignore=shutil.ignore_patterns("*.draft"))
    for name in COPIED:
        shutil.copy(CHECKOUT / name, root)
    (root / "node_modules").symlink_to(CHECKOUT / "node_modules")

    assert "qq: 0 of " in python(root, "-m", "wk.site.messages", "qq")
    main = root / "wk/text/qq.po"
    edit(main, *PLURALS)
    third_form = 'msgid_plural "{n} wounds"\n'
    edit(main, third_form, f'{third_form}msgstr[2] ""\n')
    for folder, translations in TRANSLATIONS.items():
        for before, said in translations.items():
            edit(root / "wk" / folder / "qq.po", f'{before} ""', f'{before} "{said}"')
    (root / "wk/web/learn/rulebook/qq.md").write_text(RULES, "utf-8")
    return root


def test_the_command_line_tells_a_game_in_it(root):
    game = Game(seed=1, quick=True, adventure="first-crossing")
    while game.state.round < 2:
        game.choose(game.decision.ids[-1])
    (root / "game.json").write_text(saves.dumps(game), "utf-8")
    told, english = (
        python(root, "-m", "wk", "replay", "game.json", "--lang", code) for code in ("qq", "en")
    )
    assert "\nHop 1\n" in told
    assert told == english.replace("\nRound ", "\nHop ")


def test_it_has_its_own_rule_for_plurals(root):
    script = (
        "from wk.text.languages import catalogue\n"
        "for n in 1, 2, 5: print(catalogue('qq').ngettext('{n} wound', '{n} wounds', n))"
    )
    assert python(root, "-c", script).splitlines() == ["{n} wound", "{n} wounds", "{n} owowow"]


def test_the_built_site_offers_it_and_plays_in_it(root, pytestconfig):
    python(root, "-m", "wk", "build", "--out", "site")
    with (
        hosted(read_tree(root / "site")) as url,
        chromium(pytestconfig).new_context(locale="en-GB", service_workers="block") as context,
    ):
        page = context.new_page()
        page.goto(url)
        wait_until_ready(page)
        expect(page.get_by_role("button", name="Polski")).to_be_visible()
        page.get_by_role("button", name="Quokka").click()
        expect(page.locator("[data-quick-start]")).to_contain_text("Kwik hop")

        page.reload()
        wait_until_ready(page)
        expect(page.locator("html")).to_have_attribute("lang", "qq")
        expect(page.locator("#loading-retry")).to_have_text("Hop agen")
        expect(page.locator("#loading-rescue")).to_have_text("Save my games to a file")

        page.click("[data-command='learn.cards']")
        page.fill("#card-query", "blubblub")
        expect(page.locator("#dialog .leaf")).to_contain_text("Blubblub")
        expect(page.locator("#dialog .leaf")).to_contain_text("Yu paddle.")
        page.get_by_role("button", name="Close").click()

        page.click("[data-command='learn.rules']")
        page.fill("#rule-question", "splosh")
        expect(page.locator("[data-rule=V1]")).to_contain_text("Hop wunce a turn")
        page.fill("#rule-question", "S4")
        expect(page.locator("[data-rule=S4]")).to_contain_text("Starting water")
