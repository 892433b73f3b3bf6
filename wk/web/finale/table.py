"""What a finale changes at the table. It is imported only once a game reaches one."""

from wk.session import shows_landed_blows
from wk.web.finale import aftermath, board, stations
from wk.web.finale.posts import posts
from wk.web.parts.markup import Content
from wk.web.table.stage.layout import Layout
from wk.web.table.view import View


def regions(view: View, shown: Layout) -> dict[str, Content]:
    knight, decision, drawn = view.at_the_finale, view.game.decision, dict[str, Content]()
    every = posts(view, knight) if knight else []
    if knight and shown is Layout.FINALE:
        drawn["finale"] = board.board(
            view, knight, every, aftermath.since_the_round_ended(view.game)
        )
    if knight and isinstance(decision, stations.AtTheBoard):
        drawn |= stations.regions(view, decision, knight, every)
    elif action := stations.under_way(view):
        drawn["card"] = action
    if shows_landed_blows(view.game):
        drawn |= aftermath.regions(view)
    return drawn
