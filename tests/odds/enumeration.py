"""Every way that a position can play out, through the real engine."""

from dataclasses import replace
from fractions import Fraction

from wk.game import Checkpoint, Game
from wk.packs.writing import pack_text
from wk.situations import read_cases
from wk.situations.arrange import arrange
from wk.situations.runner import UNREMARKABLE, Script

DICE = ("dice", "enemy-dice", "sea-die")
PLAIN = ("decline", "accept", "suggested", "done", "roll", "continue", "take")


def position(folder, kind, content=None, **situation):
    """A game at its first decision of this kind, laid out as docs/situations.md describes."""
    path = folder / "position.yaml"
    situation = {"name": "odds", "expect": {"decision": kind}, **situation}
    path.write_text(pack_text({"content": content or {}, "situations": [situation]}))
    [case] = read_cases(path)
    start = Checkpoint(arrange(case.box, case.situation), 0, 0, [])
    game = Game.resume(start, box=case.box, fate=Script(case.situation))
    choices = list(case.situation.choices)
    while choices or game.decision.kind != kind:
        offered = choices and choices[0] in game.decision.ids
        game.choose(choices.pop(0) if offered else UNREMARKABLE[type(game.decision)])
    return game


def with_dice(game, **faces):
    """The same position with other dice, each given as a string of its faces."""
    dice = game.box.numbers.dice | {colour: tuple(sides) for colour, sides in faces.items()}
    box = replace(game.box, numbers=replace(game.box.numbers, dice=dice))
    return Game.resume(game.checkpoint._replace(events=0), box=box)


def average(game, answer, result, weigh=(), best=max):
    """The exact mean of `result`, over every face of every die after this answer.

    `result(events, game)` is None until it is known. A decision whose kind is in `weigh` gets
    the `best` of the answers that it allows; any other gets the plain one. Draws give their first
    card, or a blank one.
    """
    start = game.checkpoint._replace(events=0)
    seen = len(game.fork().journal)

    def explore(script):
        steps, pending, known = iter(script), [], []

        def fate(chance):
            if known or (value := result(trial.journal[seen:], trial)) is not None:
                known.append(known[0] if known else value)
                return None
            if chance.source not in DICE:
                return "blank" if "blank" in chance.outcomes else chance.outcomes[0]
            if (face := next(steps, None)) is None:
                pending.extend(chance.outcomes)
                known.append(None)
            return face

        trial = Game.resume(start, box=game.box, fate=fate)
        trial.choose(answer)
        while not known and (value := result(trial.journal[seen:], trial)) is None:
            decision = trial.decision
            if decision.kind not in weigh:
                trial.choose(next((one for one in PLAIN if one in decision.ids), decision.ids[0]))
            elif chosen := next(steps, None):
                trial.choose(chosen)
            else:
                allowed = [one for one in decision.ids if one.startswith(weigh[decision.kind])]
                return best(explore([*script, one]) for one in allowed)
        if pending:
            shares = {face: Fraction(pending.count(face), len(pending)) for face in pending}
            return sum(share * explore([*script, face]) for face, share in shares.items())
        return known[0] if known else value

    return explore([])


def first(events, *kinds):
    return next((event for event in events if event.kind in kinds), None)


class Several(tuple):
    """Results that are averaged side by side."""

    def __rmul__(self, share):
        return Several(share * one for one in self)

    def __add__(self, other):
        return Several(one + another for one, another in zip(self, other, strict=True))

    def __radd__(self, zero):
        return self
