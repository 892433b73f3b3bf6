"""Watching which effects and abilities the engine carries out."""

from contextlib import contextmanager

from tests.content.trails import Word
from wk.model.effects import SkillTest, topic
from wk.model.keywords import Perk, Stat
from wk.rules.core import effects, triggers
from wk.rules.core.conditions import holds
from wk.rules.core.table import GameOver, Interrupted
from wk.rules.knight import abilities, sources


class Tracer:
    """An effect has fired once it has made a difference, and an ability once it was applied."""

    def __init__(self, monkeypatch):
        self.fired = set()
        self.originals = {}
        self.effect = self.test = None
        """The last of each to begin."""
        self.watching = True
        self._differences = 0
        self._watch_effects(monkeypatch)
        self._watch_abilities(monkeypatch)

    def mark(self, *parts):
        if self.watching:
            self.fired.update(id(self.originals.get(id(part), part)) for part in parts)

    def has_seen(self, part):
        return id(part) in self.fired

    @contextmanager
    def looking_away(self):
        self.watching = False
        try:
            yield
        finally:
            self.watching = True

    def _watch_effects(self, monkeypatch):
        unpack = effects._unpack

        def unpack_with_the_effect(one):
            key, arguments = unpack(one.bare if isinstance(one, Word) else one)
            return key, (one, *arguments)

        monkeypatch.setattr(effects, "_unpack", unpack_with_the_effect)
        for key, entry in list(effects.HANDLERS.items()):
            watched = entry._replace(handler=self._watched(entry.handler))
            monkeypatch.setitem(effects.HANDLERS, key, watched)

    def _watched(self, handler):
        def watched(table, knight, one, *arguments):
            if not self.watching:
                yield from handler(table, knight, *arguments) or ()
                return
            before = self._traces(table, knight)
            self.effect = one
            self.test = one if isinstance(one, SkillTest) else self.test
            try:
                yield from handler(table, knight, *arguments) or ()
            except (Interrupted, GameOver):
                self._judge(one, before, table, knight)
                raise
            self._judge(one, before, table, knight)

        return watched

    def _judge(self, effect, before, table, knight):
        if self._traces(table, knight) != before:
            self.fired.add(id(effect))
            self._differences += 1

    def _traces(self, table, knight):
        """An effect that does anything sets off another, or changes one of these."""
        state, scene = table.state, table.scene
        lists = table.journal, knight.deeds, state.deeds, scene.boons, table.display.passages
        counts = state.tracks, knight.tracks, state.goals
        return self._differences, state.chances, *map(len, lists), *map(dict, counts)

    def _watch_abilities(self, monkeypatch):
        def watch(module, name, applied):
            original = getattr(module, name)

            def watched(*arguments):
                result = original(*arguments)
                if result and self.watching:
                    self.mark(*applied(*arguments))
                return result

            monkeypatch.setattr(module, name, watched)

        def holding(table, knight, found):
            return [one for _, one in found if holds(table, knight, one.when)]

        def in_force(table, knight, wanted):
            return holding(table, knight, sources.working(table, knight, wanted))

        def aquatic(table, knight):
            lent = [one for boon in table.scene.boons for one in boon.abilities]
            held = holding(table, knight, sources.held(table, knight, Perk.AQUATIC))
            return [one for one in lent + held if topic(one) is Perk.AQUATIC]

        def durable(table, knight):
            return holding(table, knight, sources.held(table, knight, Stat.DURABILITY))

        watch(abilities, "_total", holding)
        watch(abilities, "in_force", in_force)
        watch(sources, "is_aquatic", aquatic)
        watch(sources, "durability", durable)
        watch(triggers, "_spend", lambda _table, _knight, _source, ability: [ability])
