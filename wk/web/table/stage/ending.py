"""The last scene: the verdict, the score and the ending's story."""

from wk import campaigns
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
    ending = epilogue.ending_of(view)
    outcome = campaigns.outcome(view.game)
    ended = (outcome and view.table.campaign) or view.table.adventure
    result = outcome or seats.result(view.game) or view.game.outcome
    rounds = "" if outcome else voice.ngettext("after {n} round", "after {n} rounds", state.round)
    story = h(
        f"article.card.kind-ending.{result}",
        cards.heading(ended.icon, voice.text(ending.name), voice.text(ended.name)),
        h("div.card-body", cards.passage(voice.text(ending.text), aloud=True)),
    )
    after = sequel(view)
    onward = (
        button("option", h("span.words", voice._("Save as a picture")), "chronicle.picture"),
        button("option", h("span.words", voice._("Watch the replay")), "replay.open"),
        after.buttons
        or button("option.main", h("span.words", voice._("Play again")), "setup.open"),
    )
    return {
        "who": h(
            f"div.who.{result}",
            epilogue.headline(
                "h2",
                view,
                " ",
                h("small", " · ".join(filter(None, (rounds, after.remark)))),
            ),
            epilogue.medal(view, epilogue.score(view)),
            who.drawer(view),
        ),
        "card": (listening.read_button(voice), story, after.told),
        "foot": h("div.closing", onward),
    }
