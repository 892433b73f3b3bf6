"""A campaign's lines of the log, and its story so far."""

from collections.abc import Iterator
from functools import partial
from typing import assert_never

from wk.model import events
from wk.model.legacy import Legacy
from wk.text.forms import at_space
from wk.text.names import card_name
from wk.text.settings import quoted
from wk.text.voice import N_, Voice


def campaign_line(voice: Voice, knight: str, event: events.CampaignEvent) -> str:
    _, name = partial(voice._, knight=knight), partial(card_name, voice)
    match event:
        case events.ChapterBegan():
            return _("Chapter {n}: {name}.", n=event.n, name=name("chapter", event.chapter))
        case events.Scarred():
            return _("{knight} comes home with a scar: {card}.", card=name("special", event.card))
        case events.KeepsakeChosen():
            return _("{knight} picks a keepsake: {card}.", card=name("special", event.card))
        case events.UpgradesKept():
            cards = voice.join(quoted(voice, "upgrade", one) for one in event.cards)
            return _("{knight} keeps for the next chapter: {cards}.", cards=cards)
        case events.Built():
            return _("New at the home port: {card}.", card=name("building", event.card))
        case events.MarkLeft():
            where = at_space(voice, event.space, None)
            return _(
                "The map keeps a mark {at}: {card}.", at=where, card=name("marker", event.card)
            )
        case events.MarkLifted():
            where = at_space(voice, event.space, None)
            return _("A mark {at} is gone: {card}.", at=where, card=name("marker", event.card))
        case events.ChapterChosen():
            return _("The next chapter: {name}.", name=name("chapter", event.chapter))
        case events.CampaignEnded():
            return _("The campaign ends: {name}.", name=name("ending", event.ending))
    assert_never(event)


def story_so_far(voice: Voice, legacy: Legacy) -> Iterator[str]:
    """A line for each chapter in the record, followed by what it left behind."""
    _, name = voice._, partial(card_name, voice)
    for number, one in enumerate(legacy.played, 1):
        line = (
            N_("Chapter {n}, {name}, was won in round {round}: {ending}.")
            if one.won
            else N_("Chapter {n}, {name}, was lost in round {round}: {ending}.")
        )
        chapter, ending = quoted(voice, "chapter", one.chapter), name("ending", one.ending)
        yield _(line, n=number, name=chapter, round=one.rounds, ending=ending)
        for gone in (each for each in legacy.fallen if each.chapter == one.chapter):
            knight = gone.player or name("knight", gone.sheet)
            yield _("{knight} doesn't come home.", knight=knight)
        for mark in (each for each in legacy.marks if each.chapter == one.chapter):
            if mark.ship:
                where, ship = at_space(voice, mark.space, None), name("ship", mark.ship)
                yield _("A wreck lies {at}: {ship}.", at=where, ship=ship)
            else:
                yield campaign_line(voice, "", events.MarkLeft(mark.marker, mark.space))
    if legacy.buildings:
        built = voice.join(name("building", one) for one in legacy.buildings)
        yield _("At the home port: {buildings}.", buildings=built)
