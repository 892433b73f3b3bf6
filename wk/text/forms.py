"""Names in the form that a sentence needs. docs/languages.md says how content gives them."""

from wk.model.haul import Haul
from wk.model.terms import NameForm, Terrain, Text
from wk.text.names import amount, card_name, own_name, ship_name
from wk.text.voice import N_, Voice

QUOTES = "“”„«»"

_TO_A_HEX = {
    Terrain.HIGHWAY: N_("to Highway {hex}"),
    Terrain.DESERT: N_("to Desert {hex}"),
    Terrain.SCRUB: N_("to Scrub {hex}"),
    Terrain.MOUNTAINS: N_("to Mountains {hex}"),
    Terrain.CRATER: N_("to Crater {hex}"),
}
_AT_A_HEX = {
    Terrain.HIGHWAY: N_("on Highway {hex}"),
    Terrain.DESERT: N_("in Desert {hex}"),
    Terrain.SCRUB: N_("in Scrub {hex}"),
    Terrain.MOUNTAINS: N_("in Mountains {hex}"),
    Terrain.CRATER: N_("in Crater {hex}"),
}


def to_space(voice: Voice, space: str, adventure: str | None = None) -> str:
    """The space as where somebody goes: "to Perth"."""
    if name := own_name(voice.box, space, adventure):
        return voice.form(name, NameForm.TO) or voice._("to {space}", space=voice.text(name))
    return voice._(_TO_A_HEX[voice.box.land.hexes[space].terrain], hex=space.upper())


def at_space(voice: Voice, space: str, adventure: str | None = None) -> str:
    """The space as where something is: "in Perth"."""
    if name := own_name(voice.box, space, adventure):
        plain = N_("in {space}") if space in voice.box.towns else N_("at {space}")
        return voice.form(name, NameForm.AT) or voice._(plain, space=voice.text(name))
    return voice._(_AT_A_HEX[voice.box.land.hexes[space].terrain], hex=space.upper())


def the_gear(voice: Voice, id: str) -> str:
    """A piece of gear as a verb's object: "the Knife"."""
    return _as_object(voice, voice.box.gear[id].name)


def the_ship(voice: Voice, id: str) -> str:
    return _as_object(voice, ship_name(voice.box, id))


def _as_object(voice: Voice, name: Text) -> str:
    plain = voice.text(name)
    if form := voice.form(name, NameForm.OBJECT):
        return form
    if plain.startswith(("The ", "A ", *QUOTES)):
        return voice._("“{name}”", name=plain.strip(QUOTES))
    return voice.pgettext("an object whose form the content lacks", "the {name}", name=plain)


def in_a_sentence(voice: Voice, kind: str, id: str) -> str:
    """A record's name as it stands. Polish quotes it, so that it needn't be declined."""
    name = card_name(voice, kind, id)
    if name.startswith(tuple(QUOTES)):
        return name
    return voice.pgettext("a card's name in a sentence", "{name}", name=name)


def goods_list(voice: Voice, goods: Haul) -> list[str]:
    """Each part of the goods as a verb's object."""
    counts = {thing: n for thing, n in vars(goods).items() if n and thing != "gear"}
    cards = [the_gear(voice, card) for card in goods.gear]
    return [amount(voice, thing, n) for thing, n in counts.items()] + cards


def goods_text(voice: Voice, goods: Haul) -> str:
    return voice.join(goods_list(voice, goods))
