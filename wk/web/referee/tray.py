"""Dice on their own: a tray to throw them into."""

from collections import Counter
from collections.abc import Callable, Sequence

from wk.model.scene import Die
from wk.model.terms import BOTCH, Colour
from wk.rules.sea.sea_dice import FACES
from wk.text.names import term
from wk.text.voice import Voice
from wk.web.parts import dice
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, h
from wk.web.referee import widgets
from wk.web.referee.widgets import button, group, titled

SEA = "sea"
MOST_DICE = 20

Pick = Callable[[Sequence[str]], str]


class Tray:
    def __init__(self, pick: Pick) -> None:
        self._pick = pick
        self.dice: list[tuple[str, str]] = []
        """Each die's kind and face."""

    def command(self, voice: Voice, order: str) -> None:
        """Carry out an order: `add sea`, `add blue`, `reroll 2`, `again` or `clear`."""

        def thrown(kind: str) -> tuple[str, str]:
            return kind, self._pick(FACES if kind == SEA else voice.box.numbers.dice[Colour(kind)])

        match order.split():
            case "add", kind if kind in (SEA, *Colour) and len(self.dice) < MOST_DICE:
                self.dice.append(thrown(kind))
            case "reroll", place if place in map(str, range(len(self.dice))):
                self.dice[int(place)] = thrown(self.dice[int(place)][0])
            case ["again"]:
                self.dice = [thrown(kind) for kind, _ in self.dice]
            case ["clear"]:
                self.dice = []

    def draw(self, voice: Voice, *, own_sea_die: bool) -> Content:
        def order(label: Content, text: str, *, enabled: bool) -> Content:
            return button(
                "rf-button", label, "referee.dice", text, disabled=not enabled, data_repeatable=True
            )

        can_add = len(self.dice) < MOST_DICE
        sea = titled(widgets.marked(voice, voice._("Sea die"), not own_sea_die))
        swatches = {one: [h(f"i.rf-swatch.{one}"), titled(term(voice, one))] for one in Colour}
        colours = [order(label, f"add {one}", enabled=can_add) for one, label in swatches.items()]
        thrown = [
            button("rf-cast", _face(voice, *die), "referee.dice", f"reroll {place}")
            for place, die in enumerate(self.dice)
        ]
        test_dice = voice._("Test dice, with this edition's faces")
        hint = voice._("Tap a die above to throw it, and one in the tray to throw it again.")
        return (
            order([icon("sea-die"), sea], f"add {SEA}", enabled=can_add),
            group(voice, test_dice, "L16", colours, style="rf-pairs"),
            h("div.rf-tray", thrown or h("p.small-print", hint)),
            h("p.rf-order.rf-row", self._total(voice), role="status"),
            h(
                "div.rf-grid.rf-pairs",
                order(voice._("Throw all again"), "again", enabled=bool(self.dice)),
                order(voice._("Clear the tray"), "clear", enabled=bool(self.dice)),
            ),
        )

    def _total(self, voice: Voice) -> Content:
        sea = [voice.box.numbers.sea_die[int(face) - 1] for kind, face in self.dice if kind == SEA]
        told = [f"{term(voice, result)} ×{count}" for result, count in Counter(sea).items()]
        if tests := [Die(Colour(kind), face=face) for kind, face in self.dice if kind != SEA]:
            successes = sum(one.successes for one in tests)
            botches = sum(one.face == BOTCH for one in tests)
            told.append(voice._("Successes: {n}, botches: {botches}", n=successes, botches=botches))
        return [h("span", line) for line in told]


def _face(voice: Voice, kind: str, face: str) -> Content:
    if kind != SEA:
        return dice.die(voice, Die(Colour(kind), face=face))
    result = voice.box.numbers.sea_die[int(face) - 1]
    return h("b", face), widgets.face(result), h("span.unseen", term(voice, result))
