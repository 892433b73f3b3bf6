"""What an adventure asks of the knights: its objectives, plot actions and tasks (L3, M5)."""

from collections.abc import Sequence

from wk.model import decisions, events
from wk.model.adventures import Adventure, Objective, PlotAction
from wk.model.effects import Effect
from wk.model.options import PickTask, TakePlotAction
from wk.model.plots import Complete, Deal, DropTask
from wk.model.scene import CardRef, Origin
from wk.model.state import Knight
from wk.rules.adventure import finales
from wk.rules.adventure.ending import check_goals
from wk.rules.core import prospects
from wk.rules.core.conditions import holds, spaces_where
from wk.rules.core.effects import Bill, coming_from, effect, resolve
from wk.rules.core.table import Play, Table
from wk.rules.knight import purse


def objectives(table: Table, knight: Knight) -> list[Objective]:
    """The objectives to show: each plot's first main one that applies, and its side ones."""
    found: list[Objective] = []
    for plot in table.plots:
        main = (one for one in plot.objectives if not one.side and _applies(table, knight, one))
        found += filter(None, [next(main, None)])
        found += [one for one in plot.objectives if one.side and _applies(table, knight, one)]
    return found


def _applies(table: Table, knight: Knight, objective: Objective) -> bool:
    """Whether an objective is shown. One that points to places needs some to point to."""
    return holds(table, knight, objective.when) and (
        objective.places is None or bool(spaces_where(table, knight, objective.places))
    )


def actions(table: Table, knight: Knight) -> list[tuple[TakePlotAction, str]]:
    """The plot actions on offer here, each with the reason that it is barred, or ""."""
    if knight.in_finale:
        return [
            (TakePlotAction(action.id, action), closed or obstacle(table, knight, action))
            for action, closed in finales.actions(table, knight)
            if holds(table, knight, action.when)
        ]
    return [
        (TakePlotAction(action.id, action), obstacle(table, knight, action))
        for plot in table.plots
        for action in plot.actions
        if holds(table, knight, action.when)
    ]


def obstacle(table: Table, knight: Knight, action: PlotAction) -> str:
    if not holds(table, knight, action.needs):
        return "needs"
    if not prospects.helps(table, knight, action.do, Origin.PLOT):
        return "no-effect"
    return "" if purse.can_afford(table, knight, action.cost) else "cannot-pay"


def take(table: Table, knight: Knight, action: PlotAction) -> Play[None]:
    if knight.in_finale and (finale := table.finale):
        finales.go_to_work(table, knight, action)
        speaker = CardRef("finale", finale.id)
        event = events.PlotActionTaken(action.id, finale=finale.id)
    else:
        plot = next(one for one in table.plots if any(each is action for each in one.actions))
        if isinstance(plot, Adventure):
            speaker = CardRef("adventure", plot.id)
            event = events.PlotActionTaken(action.id, adventure=plot.id)
        else:
            speaker = CardRef("task", plot.id)
            event = events.PlotActionTaken(action.id, task=plot.id)
    table.display.speaker = speaker
    table.note(knight, event, "L47" if knight.in_finale else "L3")
    yield from in_full(table, knight, [Bill(action.cost), *action.do] if action.cost else action.do)


def in_full(table: Table, knight: Knight, effects: Sequence[Effect | Bill]) -> Play[None]:
    return coming_from(table, Origin.PLOT, resolve(table, knight, effects))


@effect(Deal)
def _deal(table: Table, knight: Knight, deal: Deal) -> Play[None]:
    """Offer some tasks of a pile, and open the one chosen. The rest go back."""
    state = table.state
    pile: list[str] = [
        task.id
        for task in table.box.tasks.values()
        if task.pile == deal.deal and task.id not in (*state.tasks, *state.tasks_closed)
        if table.is_in_play(task) and holds(table, knight, task.when)
    ]
    options = []
    for _ in range(min(deal.offer, len(pile))):
        drawn = yield from table.chance("task", pile)
        pile.remove(drawn)
        options.append(PickTask(drawn))
    if options:
        task = table.box.tasks[(yield from table.ask(knight, decisions.ChooseTask(options))).target]
        state.tasks.append(task.id)
        table.note(None, events.TaskOpened(task.id))
        yield from in_full(table, knight, task.setup)


@effect(Complete)
def _complete(table: Table, knight: Knight, done: Complete) -> Play[None]:
    if _close(table, done.complete):
        table.state.tasks_done.append(done.complete)
        table.note(knight, events.TaskDone(done.complete))
        yield from in_full(table, knight, table.box.tasks[done.complete].reward)
        yield from check_goals(table)


@effect(DropTask)
def _drop(table: Table, _: Knight, dropped: DropTask) -> None:
    if _close(table, dropped.drop_task):
        table.note(None, events.TaskDropped(dropped.drop_task))


def _close(table: Table, task: str) -> bool:
    is_open = task in table.state.tasks
    if is_open:
        table.state.tasks.remove(task)
        table.state.tasks_closed.append(task)
    return is_open
