"""The last scene: the verdict, the ending's story and what became of each knight."""

from wk.text.names import card_name
from wk.web.adventure import epilogue
from wk.web.bot import seats
from wk.web.parts import cards, listening
from wk.web.parts.controls import button
from wk.web.parts.markup import Content, h
from wk.web.table.stage import who
from wk.web.table.stage.sequel import sequel
from wk.web.table.view import View


def regions(view: View) -> dict[str, Content]:
    voice, state = view.voice, view.state
    ending = view.box.endings[state.ending]
    rounds = voice.ngettext("after {n} round", "after {n} rounds", state.round)
    title = card_name(voice, "adventure", state.setup.adventure)
    result = seats.result(view.game) or view.game.outcome
    story = h(
        f"article.card.kind-ending.{result}",
        cards.heading(view.table.adventure.icon, voice.text(ending.name), title),
        h("div.card-body", cards.passage(voice.text(ending.text), aloud=True)),
    )
    after = sequel(view)
    onward = (
        button("option", h("span.words", voice._("Watch the replay")), "replay.open"),
        after.buttons
        or button("option.main", h("span.words", voice._("Play again")), "setup.open"),
    )
    return {
        "who": h(
            f"div.who.{result}",
            h("h2", epilogue.verdict(view), " ", h("small", rounds)),
            who.drawer(view),
        ),
        "card": (listening.read_button(voice), story, after.told),
        "choices": epilogue.epilogue(view),
        "foot": h("div.closing", onward),
    }
