"""Effects on an adventure's own pieces, each as one clause."""

from functools import partial
from typing import assert_never

from wk.model import plots
from wk.text.conditions import place_text
from wk.text.settings import quoted
from wk.text.voice import N_, Voice


def plot_clause(voice: Voice, effect: plots.PlotEffect) -> str:
    name = partial(quoted, voice)
    match effect:
        case plots.PutFigure(put_figure=id, on=on):
            where = place_text(voice, on, N_("on the map")) if on else voice._("on your space")
            return voice._("{figure} is placed {where}", figure=name("figure", id), where=where)
        case plots.MoveFigure(move_figure=id, steps=n):
            figure = name("figure", id)
            return voice.ngettext(
                "{figure} moves {n} step", "{figure} moves {n} steps", n, figure=figure
            )
        case plots.RemoveFigure(remove_figure=id):
            return voice._("{figure} leaves the map", figure=name("figure", id))
        case plots.GoTo(go_to=on):
            return voice._("you end up {where}", where=place_text(voice, on, N_("elsewhere")))
        case plots.BlockRoute(block_route=id):
            return voice._("{marker} blocks a route", marker=name("marker", id))
        case plots.UnblockRoute(unblock_route=id):
            return voice._("a route is cleared of {marker}", marker=name("marker", id))
        case plots.Launch(launch=id):
            return voice._("{ship} comes to the quay", ship=name("ship", id))
        case plots.Deal(offer=1):
            return voice._("you draw a task")
        case plots.Deal(offer=n):
            return voice._("you choose one of {n} new tasks", n=n)
        case plots.Complete(complete=id):
            return voice._("you complete the task {task}", task=name("task", id))
        case plots.DropTask(drop_task=id):
            return voice._("the task {task} lapses", task=name("task", id))
        case plots.RaiseGoal(raise_goal=id, by=by) if by >= 0:
            return voice._("the goal of {track} rises by {n}", track=name("track", id), n=by)
        case plots.RaiseGoal(raise_goal=id, by=by):
            return voice._("the goal of {track} falls by {n}", track=name("track", id), n=-by)
        case plots.Hear():
            return voice._("you hear a rumour")
        case plots.Enter(enter=id):
            return voice._("you join the finale {finale}", finale=name("finale", id))
        case plots.Disable(disable=id):
            return voice._("{station} is put out of action", station=name("station", id))
        case plots.Restore(restore=id):
            return voice._("{station} is back in action", station=name("station", id))
    assert_never(effect)
