"""What a game costs to keep, at its usual length and at ten times that.

    python -m benchmarks.saves

Times are of the page's own code under CPython, with a dict for storage and no drawing.
"""

from collections import defaultdict
from statistics import median, quantiles
from time import process_time

from tests.support.courier import courier
from tests.support.long_games import endless_box, long_game
from tests.support.pages import Memory, open_app
from wk import saves
from wk.saves import links

ROUNDS = (24, 240)
SEED = 3
ANSWERS = 600


class Trial:
    def __init__(self, rounds: int) -> None:
        self.storage = Memory()
        self.app = open_app(self.storage, box=endless_box())
        self.app.play(game := long_game(SEED, rounds))
        self.app.session.save()
        self.figures = {
            "answers": game.step,
            "events": len(game.journal),
            "file, characters": len(saves.dumps(game)),
            "stored, characters": sum(map(len, self.storage.items.values())),
            "longest link, characters": 0,
        }
        self.app = open_app(self.storage, box=endless_box())
        self.times: dict[str, list[float]] = defaultdict(list)

    def timed(self, name: str, action) -> None:
        start = process_time()
        action()
        self.times[name].append(1000 * (process_time() - start))

    def take_a_step(self) -> None:
        app, game = self.app, self.app.game
        answer = courier(game)
        self.timed("answer and autosave", lambda: app.answer(answer, game.step))
        if game.can_undo:
            self.timed("undo and autosave", lambda: app.command("undo", ""))
            app.answer(answer, game.step)
        if game.step % 5 == 0:
            self.timed("resume", lambda: open_app(self.storage, box=endless_box()))
            longest = max(self.figures["longest link, characters"], len(links.game_link(game)))
            self.figures["longest link, characters"] = longest


def main() -> None:
    usual, long = trials = [Trial(rounds) for rounds in ROUNDS]
    for _ in range(ANSWERS):
        for trial in trials:  # in turn, so that a busy machine slows both alike
            trial.take_a_step()
    print(f"{'four knights':32}{ROUNDS[0]:>6} rounds{ROUNDS[1]:>6} rounds")
    for name, figure in usual.figures.items():
        print(f"{name:32}{figure:13,}{long.figures[name]:13,}")
    for name in usual.times:
        for kind, measure in (("median", median), ("p95", lambda all_: quantiles(all_, n=20)[-1])):
            first, second = (measure(trial.times[name]) for trial in trials)
            print(f"{f'{name}, {kind} ms':32}{first:13.2f}{second:13.2f}{second / first:8.2f}×")


if __name__ == "__main__":
    main()
