"""The chronicle as one sheet, which static/chronicle/chronicle.js turns into a PNG."""

from wk.text.names import card_name, term
from wk.web.adventure import epilogue
from wk.web.chronicle import sections
from wk.web.chronicle.gathering import Chronicle, chronicle_of
from wk.web.parts.markup import Html, h
from wk.web.scenes import casting, compose, settings
from wk.web.table.stage.sequel import sequel
from wk.web.table.view import View

MOST_AFTERWORDS = 4
"""A picture has room for this many in all. The page tells the rest."""


def poster(view: View, address: str) -> Html:
    voice, state, told = view.voice, view.state, _shortened(chronicle_of(view))
    score = epilogue.score(view)
    facts = (
        card_name(voice, "adventure", state.setup.adventure),
        term(voice, state.setup.difficulty),
        voice.ngettext("{n} round", "{n} rounds", state.round),
        sequel(view).remark,
    )
    title = h(
        "div",
        h("p", " · ".join(filter(None, facts))),
        epilogue.headline("h1", view),
        h("h2", voice.text(epilogue.ending_of(view).name)),
    )
    return h(
        "div.chronicle-sheet.chronicle",
        h("header", _scene(view), h("div.titles", title, epilogue.medal(view, score))),
        sections.journey(view, told),
        sections.fates(view, told),
        sections.reckoning(view, score),
        h(
            "footer",
            h("b", "Waste Knights: Beyond the Horizon"),
            h("span", voice._("An unofficial fan edition")),
            h("span", address.partition("://")[2].rstrip("/")),
        ),
        lang=voice.language,
    )


def _scene(view: View) -> Html:
    shown = settings.now(view.game, view.active)
    party = [
        compose.figure(casting.figure_of(view.box.knights[knight.sheet]))
        for knight in view.table.knights
    ]
    afloat = compose.figure(casting.figure_of(view.box.numbers.cutter))
    built = settings.built(view.box, view.state.legacy)
    return compose.scene(shown, party and (afloat if shown.afloat else party), built=built)


def _shortened(told: Chronicle) -> Chronicle:
    each = MOST_AFTERWORDS // len(told.fates)
    fates = [one._replace(afterwords=one.afterwords[-each:]) for one in told.fates]
    left = MOST_AFTERWORDS - sum(len(one.afterwords) for one in fates)
    return told._replace(fates=fates, afterwords=told.afterwords[:left])
