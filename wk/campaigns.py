"""Beginning a campaign, and going from one chapter to the next. See docs/campaigns.md."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from wk.content import add_campaigns, shipped_box
from wk.game import Game, setup_for
from wk.model.adventures import MOST_KNIGHTS
from wk.model.box import Box
from wk.model.campaigns import Chapter
from wk.model.legacy import Legacy
from wk.model.state import Setup
from wk.rules.core import luck
from wk.rules.play.settings import MAX_SEED, InvalidSetup, check_setup, variant

_SEED_STREAM = 1 << 42
"""Far from the part of the seed's numbers that the game's own rolls use."""


class Member(NamedTuple):
    name: str = ""
    knight: str = ""
    """The sheet of the veteran to play, or of the fallen knight to succeed; "" for a newcomer."""


def begin(
    campaign: str | None = None,
    players: int | Sequence[str] = 1,
    *,
    seed: int = 0,
    difficulty: str = "normal",
    water: bool = True,
    quick: bool = False,
    relaxed_undo: bool = False,
    seen: Iterable[str] = (),
    box: Box | None = None,
) -> Game:
    """The first chapter of a campaign, which by default is the built-in one."""
    box = box or shipped_box()
    name = named(box, campaign)
    like = setup_for(box, box.chapters[box.campaigns[name].first].adventure, players, difficulty)
    like = replace(like, seed=seed, water=water, quick=quick, relaxed_undo=relaxed_undo)
    setup = first_setup(box, name, replace(like, seen=tuple(sorted(seen))))
    return Game.from_setup(setup, box=box)


def named(box: Box, campaign: str | None) -> str:
    """The campaign's id, checked. Without one, it is the built-in campaign's."""
    add_campaigns(box)
    name = campaign or next(iter(box.campaigns), "")
    if name not in box.campaigns:
        known = ", ".join(box.campaigns) or "none"
        raise InvalidSetup(f"unknown campaign '{name[:40]}'; expected one of: {known}")
    return name


def needs_water(box: Box, campaign: str) -> bool:
    chapters = [one for one in box.chapters.values() if one.campaign == campaign]
    cards = [
        box.campaigns[campaign],
        *chapters,
        *(box.adventures[one.adventure] for one in chapters),
    ]
    return any(one.needs_water for one in cards)


def first_setup(box: Box, campaign: str, like: Setup) -> Setup:
    """The first chapter's set-up, with the players and settings of another."""
    first = box.campaigns[named(box, campaign)].first
    if needs_water(box, campaign) and not like.water:
        raise InvalidSetup(f"'{campaign}' can't be played without water")
    for chapter in (one for one in box.chapters.values() if one.campaign == campaign):
        if cause := _why_unplayable(box, chapter):
            raise InvalidSetup(
                f"a pack has changed '{chapter.adventure}', and '{campaign}' can't be played "
                f"with it ({cause})"
            )
    seats = ("",) * len(like.players)
    run = f"{luck.number(like.seed, _SEED_STREAM + 1) >> 16:012x}"
    return _of_a_chapter(box, like, Legacy(campaign, first, seats, run))


def next_setup(game: Game, seats: Sequence[Member] | None = None) -> Setup:
    """The next chapter's set-up, for these players, or else for the same ones."""
    legacy, setup = _legacy(game), game.state.setup
    if legacy.ending:
        raise InvalidSetup("the campaign has ended")
    if game.decision:
        raise InvalidSetup("this chapter isn't over yet")
    seats = roster(game) if seats is None else seats
    following = replace(legacy, chapter=legacy.next, next="")
    following = replace(following, seats=tuple(one.knight for one in seats))
    known = [one.knight for one in (*roster(game), *resting(game))]
    for seat in seats:
        if seat.knight and seat.knight not in known:
            cause = f"'{seat.knight[:40]}' isn't one of the party; these are: {', '.join(known)}"
            raise InvalidSetup(cause)
    seed = luck.number(setup.seed, _SEED_STREAM) & MAX_SEED
    like = replace(setup, players=tuple(one.name for one in seats), seed=seed)
    return _of_a_chapter(game.box, like, following)


def roster(game: Game) -> list[Member]:
    """This chapter's players, each with their knight, living or fallen."""
    players = game.state.setup.players
    return [Member(players[knight.seat], knight.sheet) for knight in game.state.knights]


def resting(game: Game) -> list[Member]:
    """The living knights who sat this chapter out, each with their last player."""
    playing = {knight.sheet for knight in game.state.knights}
    away = (one for one in _legacy(game).veterans if one.sheet not in playing)
    return [Member(one.player, one.sheet) for one in away]


def outcome(game: Game) -> str | None:
    """ "won" or "lost", once the game's campaign has ended."""
    legacy = game.state.legacy
    if not (legacy and legacy.ending):
        return None
    return "won" if game.box.endings[legacy.ending].won else "lost"


def _legacy(game: Game) -> Legacy:
    if not game.state.legacy:
        raise InvalidSetup("this game is no chapter of a campaign")
    return game.state.legacy


def _why_unplayable(box: Box, chapter: Chapter) -> str:
    """Players come and go, so a chapter must suit any party. That is best found at the start."""
    for count in range(1, MOST_KNIGHTS + 1):
        setup = Setup(chapter.adventure, ("",) * count, options=chapter.options)
        try:
            check_setup(box, setup)
        except InvalidSetup as error:
            return str(error)
        if variant(box, setup).competitive:
            return "a chapter is co-operative"
    return ""


def _of_a_chapter(box: Box, like: Setup, legacy: Legacy) -> Setup:
    chapter = box.chapters[legacy.chapter]
    options = tuple(sorted(chapter.options))
    setup = replace(like, adventure=chapter.adventure, options=options, legacy=legacy)
    check_setup(box, setup)
    return setup
