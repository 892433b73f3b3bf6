"""Print a saved game's log and result."""

import argparse
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path

from wk import saves
from wk.cli import saved
from wk.cli.finder import Finder
from wk.content.faults import ContentError
from wk.game import Game, IllegalAnswer
from wk.model import events
from wk.model.events import Event
from wk.model.terms import ENGLISH
from wk.text.campaigns import story_so_far
from wk.text.languages import languages
from wk.text.log import LogEntry, entries
from wk.text.names import card_name, knight_name
from wk.text.voice import Voice
from wk.web.referee import words as referee_words

INDENTS: dict[type[Event], str] = {
    **dict.fromkeys(
        (events.RoundBegan, events.Ended, events.ChapterBegan, events.CampaignEnded), ""
    ),
    events.TurnBegan: "  ",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--lang", choices=languages(), default=ENGLISH, help="the log's language")
    saved.add_pack_argument(parser)


def run(args: argparse.Namespace) -> int:
    boxes = Finder(args.pack)
    try:
        games, failed_answer = saved.read_games(args.file, boxes)
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    saved.note_unused(boxes)
    for game in games:
        voice = Voice(game.box, args.lang)
        saved.say(saved.summary(game, voice))
        for told in story_so_far(voice, before) if (before := game.state.setup.legacy) else ():
            saved.say(told)
        for line in _log(voice, game):
            saved.say(INDENTS.get(type(line.event), "    ") + line.text)
        saved.say(voice._("Result: {result}", result=_result(voice, game)))
        if not game.replayed:
            saved.say(voice._("Note: {note}.", note=voice._(saved.NOT_REPLAYED)))
    return _try_again(games[0], failed_answer) if failed_answer else 0


def _log(voice: Voice, game: Game) -> Iterable[LogEntry]:
    journal, state = saves.whole_journal(game), game.state
    if game.mode:
        return (LogEntry(referee_words.describe(voice, state, one), [one]) for one in journal)
    return entries(voice, state, journal)


def _result(voice: Voice, game: Game) -> str:
    state = game.state
    if game.decision:
        return voice._(
            "unfinished, with {knight} to choose from: {options}",
            knight=knight_name(voice, state, game.decision.seat),
            options=", ".join(game.decision.ids),
        )
    result = voice._(
        "{outcome} in round {n}: {ending}",
        outcome=saved.outcome(game, voice),
        n=state.round,
        ending=card_name(voice, "ending", state.ending),
    )
    if 0 < len(game.winners) < len(state.knights):
        names = ", ".join(knight_name(voice, state, seat) for seat in game.winners)
        return voice._("{result} (by {winners})", result=result, winners=names)
    return result


def _try_again(game: Game, answer: str) -> int:
    """Repeat the answer that a bug report says made a rule fail."""
    saved.say(f"The answer '{answer}' failed when this file was saved. Giving it again:")
    try:
        game.choose(answer)
    except IllegalAnswer:
        saved.say("It is no longer an option.")
    except Exception:
        sys.stdout.flush()
        traceback.print_exc()
        return 1
    else:
        saved.say("It works now.")
    return 0
