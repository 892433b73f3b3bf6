"""A campaign's record, as a situation gives it and expects it."""

from dataclasses import replace
from typing import Any

from wk.content.faults import unknown
from wk.model.box import Box
from wk.model.legacy import Fallen, Legacy, MapMark, Played, Veteran
from wk.model.state import Knight, Setup
from wk.rules.play.settings import InvalidSetup
from wk.situations.position import NOTHING, PLAIN, KnightPosition, Situation


def as_a_chapter(box: Box, setup: Setup, situation: Situation, name: str) -> Setup:
    """The set-up, made that chapter of its campaign with the given past."""
    given = situation.given
    for one in (name, *(given.won or ()), *(given.lost or ())):
        if one not in box.chapters:
            raise InvalidSetup(unknown("chapter", one, box.chapters))
    chapter = box.chapters[name]
    campaign = box.campaigns[chapter.campaign]
    played = [_played(box, one, won=True) for one in given.won or ()]
    played += [_played(box, one, won=False) for one in given.lost or ()]
    before = played[-1].chapter if played else name
    marks = [MapMark(one, at, before) for at, here in (given.marks or {}).items() for one in here]
    marks += [
        MapMark(campaign.wreck or "", campaign.port.space, before, s) for s in given.wrecks or ()
    ]
    knights = given.knights or (KnightPosition(),)
    veterans = {
        (sheet := one.knight or PLAIN): _veteran(sheet, one)
        for one in knights
        if played and not (one.newcomer or one.succeeds)
    }
    if len({one.knight for one in knights}) < len(knights) and played:
        raise InvalidSetup("after the first chapter, each knight needs a sheet of their own")
    fallen = [Fallen(one, before) for one in given.fallen or ()]
    sheets = [one.succeeds or one.knight or PLAIN for one in knights]
    seats = [one if one in (*veterans, *(given.fallen or ())) else "" for one in sheets]
    legacy = Legacy(
        campaign.id,
        name,
        tuple(seats),
        played=tuple(played),
        veterans=tuple(veterans.values()),
        fallen=tuple(fallen),
        buildings=given.built or (),
        marks=tuple(marks),
    )
    return replace(setup, adventure=chapter.adventure, options=chapter.options, legacy=legacy)


def _played(box: Box, name: str, *, won: bool) -> Played:
    return Played(name, box.adventures[box.chapters[name].adventure].out_of_time, won)


def _veteran(sheet: str, given: KnightPosition) -> Veteran:
    keepsake = "" if given.keepsake in (None, NOTHING) else str(given.keepsake)
    return Veteran(sheet, scars=given.scars or (), keepsake=keepsake)


def of_the_party(legacy: Legacy | None) -> dict[str, Any]:
    legacy = legacy or Legacy("", "")
    marks: dict[str, list[str]] = {}
    for mark in legacy.marks:
        marks.setdefault(mark.space, []).append(mark.marker)
    return {
        "won": [one.chapter for one in legacy.played if one.won],
        "lost": [one.chapter for one in legacy.played if not one.won],
        "built": legacy.buildings,
        "marks": marks,
        "wrecks": [one.ship for one in legacy.marks if one.ship],
        "fallen": [one.sheet for one in legacy.fallen],
        "next_chapter": legacy.next or NOTHING,
        "campaign_ending": legacy.ending or NOTHING,
    }


def of_a_knight(legacy: Legacy | None, knight: Knight) -> dict[str, Any]:
    veteran = (legacy and legacy.veteran(knight.sheet)) or Veteran("")
    return {
        "scars": veteran.scars,
        "keepsake": veteran.keepsake or NOTHING,
        "kept": veteran.upgrades,
    }
