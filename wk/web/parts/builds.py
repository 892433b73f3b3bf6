"""A knight's builds: lines of upgrades, in which each opens the next (L30)."""

from collections.abc import Collection
from functools import lru_cache

from wk.model.box import Box
from wk.model.cards import Build, Card, KnightSheet, PersonalUpgrade
from wk.model.scene import CardRef
from wk.text.voice import Voice
from wk.web.parts.controls import inspect
from wk.web.parts.icons import picture
from wk.web.parts.markup import Content, Html, h


def _step(box: Box, upgrade: PersonalUpgrade) -> int:
    before: list[str] = []
    while upgrade.after in box.personal_upgrades and upgrade.after not in before:
        before.append(upgrade.after)
        upgrade = box.personal_upgrades[upgrade.after]
    return len(before) + 1


@lru_cache(maxsize=64)
def _upgrades(box: Box, knight: str, build: str) -> list[PersonalUpgrade]:
    own = (one for one in box.personal_upgrades.values() if one.knight == knight)
    return sorted((one for one in own if one.build == build), key=lambda one: _step(box, one))


def about(voice: Voice, card: Card) -> Content:
    """A knight's builds, or an upgrade's place in one. Other cards have nothing to say."""
    if isinstance(card, KnightSheet) and card.builds:
        named = [_named(voice, one, voice.text(one.name)) for one in card.builds]
        return h("span.builds", h("small", voice._("Grows into")), named)
    return _place(voice, card) if isinstance(card, PersonalUpgrade) else None


def _named(voice: Voice, build: Build, lead: str) -> Html:
    return h("span", h("b", lead, ". "), h("span.gist", voice.text(build.text)))


def _place(voice: Voice, upgrade: PersonalUpgrade) -> Html | None:
    box = voice.box
    build = next(
        (one for one in box.knights[upgrade.knight].builds if one.id == upgrade.build), None
    )
    if build is None:
        return None
    line, step = _upgrades(box, upgrade.knight, build.id), _step(box, upgrade)
    name, steps = voice.text(build.name), _step(box, line[-1])
    lead = voice._("{build}, step {n} of {steps}", build=name, n=step, steps=steps)
    later = " → ".join(voice.text(one.name) for one in line if _step(box, one) > step)
    onward = later and h("span", voice._("Leads to: {upgrades}", upgrades=later))
    return h("span.builds", _named(voice, build, lead), onward)


@lru_cache(maxsize=32)
def ladders(voice: Voice, knight: str, held: Collection[str], *, named: bool = False) -> Html:
    """Each build as a row of its upgrades, which open their cards. Those held are filled in."""
    rows = [
        h(
            "div.ladder",
            h(
                "span",
                voice.text(build.name),
                named and h("span.gist", ". ", voice.text(build.text)),
                title=voice.text(build.text),
            ),
            [
                _rung(voice, one, is_held=one.id in held, named=named)
                for one in _upgrades(voice.box, knight, build.id)
            ],
        )
        for build in voice.box.knights[knight].builds
    ]
    return h("div.ladders.named" if named else "div.ladders", rows)


def _rung(voice: Voice, upgrade: PersonalUpgrade, *, is_held: bool, named: bool) -> Html:
    name = voice.text(upgrade.name)
    told = name if is_held else voice._("{upgrade} (not yet)", upgrade=name)
    return h(
        f"button.chip.{'upgrade' if is_held else 'unearned'}",
        picture(upgrade.icon),
        named and name,
        type="button",
        title=told,
        aria_label=told,
        **inspect(CardRef("upgrade", upgrade.id)),
    )
