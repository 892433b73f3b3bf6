"""A pack's cards as they will look, and the pictures that it may use."""

from collections.abc import Iterator
from typing import Any

from wk.content import shipped_box
from wk.model.adventures import Adventure, Ending, Figure, Task
from wk.model.board import Route
from wk.model.cards import Card
from wk.model.finales import Finale
from wk.model.scene import CardRef
from wk.model.stories import DestinationCard, RandomEncounter, Story
from wk.model.terms import Text
from wk.packs.pack import Pack
from wk.packs.pictures import pictures
from wk.text.effects import effects_text
from wk.text.names import space_name, term
from wk.text.voice import Voice
from wk.web import dialogs
from wk.web.finale import reference
from wk.web.packs.views import back
from wk.web.parts import cards
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h


def preview(voice: Voice, pack: Pack) -> Html:
    """The pack's cards and changes. The voice's box must hold the pack."""
    header = pack.header
    drawn = [(kind, record, _piece(voice, kind, record)) for kind, record in pack.records()]
    faces = [
        h("div.pack-piece", face, _replaces(voice, kind, record))
        for kind, record, face in drawn
        if face and not isinstance(record, Story | Ending)
    ]
    faces += [
        h("div.pack-piece", cards.face(voice, CardRef("ship", ship.id)))
        for ship in pack.numbers.values()
        if isinstance(ship, Card)
    ]
    tales = [face for _, record, face in drawn if isinstance(record, Story | Ending)]
    spoilers = voice._("Stories and endings (they give the plot away)")
    return dialogs.frame(
        voice,
        header.name,
        back(voice),
        header.author and h("p.small-print", voice._("By {author}", author=header.author)),
        header.about and h("p", header.about),
        [h("p", line) for line in _changes(voice, pack)],
        h("div.pack-pieces", faces),
        tales and h("details.pack-tales", h("summary", spoilers), h("div.pack-pieces", tales)),
        style="wide.packs",
    )


def picture_list(voice: Voice) -> Html:
    told = voice._("To give a card one of these, write its name after “icon:”.")
    entries = [h("li", picture(name), h("code", name)) for name in sorted(pictures())]
    return dialogs.frame(
        voice,
        voice._("Pictures for your cards"),
        back(voice),
        h("p", told),
        h("ul.pack-pictures", entries, lang="en"),
        style="wide.packs",
    )


def _piece(voice: Voice, kind: str, record: Any) -> Html | None:
    match record:
        case Route():
            ends = " – ".join(space_name(voice, end) for end in record.ends)
            symbols = [h("span.stat", icon(one), term(voice, one)) for one in record.symbols]
            return _plain(ends, voice._("Route"), h("span.numbers", symbols))
        case Story():
            does = h("p", effects_text(voice, record.do)) if record.do else None
            return _plain(record.id, voice._("Story"), _passage(voice, record.text), does)
        case Ending():
            return _plain(voice.text(record.name), voice._("Ending"), _passage(voice, record.text))
        case Card() if kind in cards.KIND_NAMES:
            return cards.face(voice, CardRef(kind, record.id), _prose(voice, record))
        case Figure() | Task():
            told = _passage(voice, record.text) if record.text else None
            return _plain(voice.text(record.name), voice._("Adventure"), picture(record.icon), told)
    return None


def _prose(voice: Voice, card: Card) -> Content:
    match card:
        case Adventure(premise=text) | DestinationCard(description=text):
            return _passage(voice, text)
        case RandomEncounter():
            return _passage(voice, card.text), h("p", effects_text(voice, card.do))
        case Finale():
            return cards.text([*reference.lines(voice, card)])
    return None


def _passage(voice: Voice, text: Text) -> Html:
    return h("p.passage", voice.text(text))


def _plain(name: str, kind: str, *body: Content) -> Html:
    heading = h("header", h("div", h("h3", name), h("p", kind)))
    return h("article.card", heading, h("div.card-body", body))


def _replaces(voice: Voice, kind: str, record: Any) -> Html | None:
    said = []
    if record.id in shipped_box().shelf(kind):
        said.append(voice._("Replaces the built-in one"))
    if (copies := getattr(record, "copies", 1)) > 1:
        said.append(voice.ngettext("{n} copy", "{n} copies", copies))
    return h("p.small-print", " · ".join(said)) if said else None


def _changes(voice: Voice, pack: Pack) -> Iterator[str]:
    if pack.numbers:
        keys = voice.join(name.replace("_", "-") for name in pack.numbers)
        yield voice._("It changes these numbers: {names}.", names=keys)
    gone = [shipped_box().shelf(kind)[name] for kind, ids in pack.removed.items() for name in ids]
    if gone:
        names = voice.join(
            voice.text(one.name) if isinstance(one, Card) else one.id for one in gone
        )
        yield voice._("It leaves out: {names}.", names=names)
