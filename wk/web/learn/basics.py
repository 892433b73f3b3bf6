"""How to play, in the time that it takes to read one screen."""

from wk.game import Game
from wk.model.scene import Die
from wk.model.terms import Colour, Hazard
from wk.text.names import term
from wk.text.voice import N_, Voice
from wk.web.learn.keywords import linked
from wk.web.parts import dice
from wk.web.parts.controls import button
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h

# Each opens the chapter of the rules that has the same picture.
BASICS = (
    (
        "time",
        N_("Your turn"),
        N_(
            "Take up to two different actions: drive, sail, explore, camp, visit a city, or one "
            "that the adventure offers. The goal and the rounds left are at the top of the page."
        ),
    ),
    (
        "move",
        N_("Driving"),
        N_(
            "Your vehicle's Speed is your points, and each Fuel adds one. Highways and cities "
            "cost 1, desert and scrub 2, mountains 3. Two or more hexes of highway or desert cost "
            "1 water. A drive through the wasteland draws a card."
        ),
    ),
    (
        "voyage",
        N_("Sailing"),
        N_(
            "From a port, pick a route and charter a ship that can carry your vehicle. Meet the "
            "route's symbols, then a sea card. Arriving ends your turn. Breaches stay on a ship "
            "for the next knight; if they fill its hull it sinks, your vehicle is wrecked and you "
            "are Lost for a round."
        ),
    ),
    (
        "water",
        N_("Water"),
        N_(
            "There are only 12 markers, and every 2 fill a cargo slot. The Market sells 2 for a "
            "value of 1. The first water that you can't pay leaves you Dehydrated, the second "
            "makes it severe, and each after that is a wound. Drink to recover."
        ),
    ),
    (
        "claim",
        N_("Destinations"),
        N_(
            "The first knight to arrive reveals the place's card. On a later turn each knight "
            "there may claim one of its three stories, without spending an action."
        ),
    ),
    (
        "fight",
        N_("Tests and fights"),
        N_(
            "Roll a skill's dice and add up the successes. You may push: 1 wound to roll two dice "
            "again. A botch on a gear card's die breaks it. In a fight you answer the enemy's "
            "intent with a tactic, and each success is a wound."
        ),
    ),
    (
        "aquatic",
        N_("Aquatic"),
        N_(
            "In an Aquatic challenge only Aquatic gear works, and only an Aquatic knight can "
            "strike unarmed or use upgrades. Some ships lend tokens that make a knight or a card "
            "Aquatic for one challenge."
        ),
    ),
    (
        "health",
        N_("Staying alive"),
        N_(
            "When wounds and radiation fill your Health you fall unconscious and take an Injury. "
            "With more Injuries than your Resistance you are out, and Dehydration counts as one. "
            "Sink while unconscious, and you drown."
        ),
    ),
)
SYMBOLS = {
    Hazard.RADIATION: N_("Suffer 1 radiation."),
    Hazard.CONTAMINATION: N_("Suffer a wound that armour can't stop."),
    Hazard.THREAT: N_("Draw a token that makes the card worse."),
    Hazard.SEA_DIE: N_("Roll it: breaches, water, a hindrance or a threat."),
    Hazard.WATER: N_("Spend 1 water."),
    Hazard.HINDRANCE: N_("Many sea cards grow harder with each."),
}


def how_to_play(voice: Voice) -> Html:
    topics = [
        h("section", _heading(idea, voice._(name), f"#{idea}"), h("p", voice._(text)))
        for idea, name, text in BASICS
    ]
    symbols = [
        h("p", icon(one), h("b", term(voice, one), ":"), " ", voice._(text))
        for one, text in SYMBOLS.items()
    ]
    numbers = voice.box.numbers
    faces = [
        h("p.dice", [dice.die(voice, Die(colour, face=face)) for face in numbers.dice[colour]])
        for colour in Colour
    ]
    sea = h("p.dice", [dice.sea_die(voice, face + 1) for face in range(len(numbers.sea_die))])
    return h(
        "div.basics",
        topics,
        h("section", _heading("threat", voice._("Symbols"), "V9"), symbols),
        h("section", _heading("sea-die", voice._("The dice"), "L16"), faces, sea),
    )


def _heading(idea: str, name: str, page: str) -> Html:
    more = h("span", "›", aria_hidden="true")
    return h("h4", button("", (icon(idea), name, more), "learn.rules", page))


def this_adventure(voice: Voice, game: Game) -> Content:
    """The open adventure's own rules, if it has any."""
    adventure = game.table.adventure
    paragraphs = [h("p", linked(voice, voice.text(one))) for one in adventure.rules]
    if paragraphs and not game.table.uses_water:
        dry = voice._("This game is played without water: none is gained, and none is paid.")
        paragraphs.append(h("p", linked(voice, dry)))
    heading = h("h3", picture(adventure.icon), voice.text(adventure.name))
    return paragraphs and h("article.rule.chosen", h("header", heading), paragraphs)
