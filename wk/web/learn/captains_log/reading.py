"""A log held against a box: which of its passages have been read."""

from collections.abc import Iterable
from functools import cached_property

from wk.model.stories import RandomEncounter
from wk.model.terms import Text
from wk.text.voice import Voice
from wk.web.learn.captains_log.tales import Tale, Telling, tales
from wk.web.learn.finds import DESTINATION_CARD, LOST, WON, key_of, tokens_in
from wk.web.learn.passages import named_by


class Reading:
    def __init__(self, voice: Voice, entries: list[str], page: str) -> None:
        self.voice, self.box, self.page = voice, voice.box, page
        self.found, self.tales = set(entries), tales(voice.box)
        self._tokens = tokens_in(entries)
        self._read = {
            (record, english)
            for record, tokens in self._tokens.items()
            for english in named_by(voice.box, record, tokens)
        } | {(text.record, text.en) for text in self._first_passages()}

    def _first_passages(self) -> Iterable[Text]:
        """A card, a claim or an encounter stands for its first passage. Older logs have no more."""
        box = self.box
        for card in box.destination_cards.values():
            stories = {key_of(DESTINATION_CARD, card.id, one.id): one.story for one in card.choices}
            stories[key_of(DESTINATION_CARD, card.id)] = card.glance
            yield from (box.stories[one].text for key, one in stories.items() if key in self.found)
        yield from (one.text for one in box.encounters.values() if scene_key(one) in self.found)

    def has_read(self, text: Text) -> bool:
        return (text.record, text.en) in self._read

    def has_found(self, key: str) -> bool:
        return not self.found.isdisjoint((key, key + WON, key + LOST))

    def has_made(self, deed: str) -> bool:
        return key_of("deed", deed) in self.found

    def has_begun(self, tale: Tale) -> bool:
        """A story that other tales lead to as well doesn't give this one away."""
        own = (one for one in tale.lines if one.text.record not in self.tales.shared)
        return any(self.has_read(one.text) for one in (*tale.lines[:1], *own))

    def has_met(self, scene: RandomEncounter) -> bool:
        return self.has_begun(self.tales.of_encounter[scene.id])

    def unread(self, tale: Tale) -> list[Telling]:
        return [one for one in tale.lines if not self.has_read(one.text)]

    def count(self, some: Iterable[Tale]) -> tuple[int, int]:
        """How many of their passages have been read, and how many there are."""
        passages = {line.key for tale in some for line in tale.lines}
        return len(passages & self._read), len(passages)

    def in_order(self, some: Iterable[Tale]) -> list[Tale]:
        """Those of which anything has been read, in the order of their first reading."""
        first = {
            tale: min(places)
            for tale in some
            if (places := [self._order[one.text.record] for one in self._read_in(tale)])
        }
        return sorted(first, key=lambda tale: self._order.get(tale.record.id, first[tale]))

    def _read_in(self, tale: Tale) -> list[Telling]:
        return [one for one in tale.lines if one.key in self._read and one.key[0] in self._order]

    @cached_property
    def _order(self) -> dict[str, int]:
        return {record: nth for nth, record in enumerate(self._tokens)}


def scene_key(scene: RandomEncounter) -> str:
    return key_of("encounter", scene.id)
