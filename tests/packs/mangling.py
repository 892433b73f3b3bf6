"""Seeded damage to packs. `python -m tests.packs.mangling FIRST LAST` tries a range of seeds."""

import re
import sys
import traceback
from functools import cache
from random import Random

from tests.packs.samples import EXAMPLES
from wk import Game
from wk.bots import RandomBot
from wk.content.faults import ContentError
from wk.content.loader import FOLDER
from wk.packs.reading import read_pack, with_packs
from wk.text.voice import Voice
from wk.web.packs.previews import preview

BUILT_IN = (
    "knights/pirate",
    "threats/threats",
    "board/numbers",
    "markers/markers",
    "vehicles/vehicles",
)
JUNK = (
    *"[]{}:,-#&*!|>'\"%@`?\t\n\0\x85\u2028",
    "",
    "[]",
    "{}",
    "~",
    "---\n",
    "<<",
    "- ",
    "&a",
    "*a",
)
NUMBERS = ("0", "1", "9", "40", "999", "-1", "[]")
TOKEN = re.compile(r"[\w-]+|\s+|.")
ANSWERS = 60


@cache
def originals():
    paths = [*EXAMPLES, *EXAMPLES, *(FOLDER / f"{name}.yaml" for name in BUILT_IN)]
    return [path.read_text("utf-8") for path in paths]


def mangled(seed):
    luck = Random(seed)
    text = luck.choice(originals())
    for _ in range(luck.choice((1, 1, 2, 4))):
        text = luck.choice((_in_tokens, _in_lines, _in_numbers, _in_numbers))(luck, text)
    raw = text.encode(luck.choice(("utf-8", "utf-8", "utf-16")))
    return raw[: luck.randrange(len(raw))] if luck.random() < 0.05 else raw


def _in_tokens(luck, text):
    tokens = TOKEN.findall(text)
    tokens[luck.randrange(len(tokens))] = luck.choice(luck.choice((JUNK, tokens)))
    return "".join(tokens)


def _in_lines(luck, text):
    lines = text.split("\n")
    at = luck.randrange(len(lines))
    key = lines[at].partition(":")[0]
    lines[at] = luck.choice(("", luck.choice(lines), f"{key}: []", f"{key}: {{}}", f"{key}: a"))
    return "\n".join(lines)


def _in_numbers(luck, text):
    start, end = luck.choice([found.span() for found in re.finditer(r"\b\d+\b", text)])
    return text[:start] + luck.choice(NUMBERS) + text[end:]


def is_played(seed):
    """False if the pack is refused, each fault by its line; True if it is drawn and played."""
    raw = mangled(seed)
    try:
        pack = read_pack(raw, "mangled.yaml")
    except ContentError as error:
        if {(file, line > 0) for (file, line), _ in error.faults} != {("mangled.yaml", True)}:
            raise
        return False
    box = with_packs([pack])
    preview(Voice(box, "pl"), pack)
    adventure = box.adventures.get("the-piano", box.adventures["first-crossing"])
    game = Game(adventure.id, adventure.most_knights, seed=seed, quick=seed % 2 == 0, box=box)
    bot = RandomBot(seed)
    while game.decision and game.step < ANSWERS:
        game.choose(bot.decide(game.decision))
    return True


if __name__ == "__main__":
    for number in range(*map(int, sys.argv[1:3])):
        try:
            is_played(number)
        except Exception:
            print(f"Seed {number}: {traceback.format_exc(limit=-2)}", flush=True)
