"""The menu, the short rules and the credits."""

from wk.game import Game
from wk.model.scene import Die
from wk.model.terms import Colour, Hazard
from wk.text.names import term
from wk.text.voice import N_, Voice
from wk.web import title
from wk.web.parts import dice
from wk.web.parts.controls import command
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h

LESSONS = (
    (
        "time",
        N_("Your turn"),
        N_(
            "Take up to two different actions: move, voyage, explore, camp, visit a city, or one "
            "that the adventure offers. The goal and the rounds left are at the top of the page."
        ),
    ),
    (
        "move",
        N_("Driving"),
        N_(
            "Your vehicle's Speed is your points, and each Fuel adds one. Highways and cities "
            "cost 1, desert and scrub 2, mountains 3. Two or more hexes of highway or desert cost "
            "1 water. Outside a city, a move ends with a card."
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
            "again. A botch on a gear card's die breaks it. A fight is one exchange, shooting "
            "first, and each success is a wound."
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


def frame(voice: Voice, heading: str, *body: Content, style: str = "") -> Html:
    close = h("button.close", "✕", type="button", aria_label=voice._("Close"), **command("close"))
    return h(
        f"div.frame.{style}",
        h("header", h("h2", heading, id="dialog-title"), close),
        h("div.frame-body", body, tabindex=0),
    )


def menu(voice: Voice, game: Game) -> Html:
    setup = game.state.setup
    facts = [term(voice, setup.difficulty), voice._("Seed") + f" {setup.seed}"]
    return frame(
        voice,
        voice._("Menu"),
        h("button.option", voice._("New game"), type="button", **command("title")),
        h("button.option", voice._("Save to a file"), type="button", **command("export")),
        title.import_button(voice, "option"),
        title.languages(voice, "option"),
        h("button.option", voice._("Credits"), type="button", **command("credits")),
        h("p.small-print", voice._("Each answer is saved in this browser, on this device.")),
        h("p.small-print", " · ".join(facts)),
        style="narrow",
    )


def how_to_play(voice: Voice) -> Html:
    lessons = [
        h("section", h("h3", icon(idea), voice._(name)), h("p", voice._(text)))
        for idea, name, text in LESSONS
    ]
    symbols = [
        h("p", icon(one), h("b", term(voice, one)), " ", voice._(text))
        for one, text in SYMBOLS.items()
    ]
    faces = [
        h(
            "p.dice",
            [dice.die(voice, Die(colour, face=face)) for face in voice.box.numbers.dice[colour]],
        )
        for colour in Colour
    ]
    return frame(
        voice,
        voice._("How to play"),
        h(
            "div.lessons",
            lessons,
            h("section", h("h3", voice._("Symbols")), symbols),
            h("section", h("h3", voice._("The dice")), faces),
        ),
    )


def about(voice: Voice) -> Html:
    return frame(
        voice,
        voice._("Credits"),
        h(
            "p",
            voice._(
                "This is an unofficial fan edition of Waste Knights: Beyond the Horizon, designed "
                "by Marek Mydel and Paweł Szewc and published by Galakta. They have no part in "
                "it."
            ),
        ),
        h(
            "p",
            voice._(
                "The sea rules and the names of many cards follow the printed expansion. The land "
                "rules, both maps, every number, every card's effects and every story are this "
                "edition's own. None of the printed text or art is used."
            ),
        ),
        h(
            "p",
            voice._(
                "Pictures are by Lorc, Delapouite and the other artists of game-icons.net (CC BY "
                "3.0). Coastlines are from Natural Earth. The type is Oswald, Barlow and Bitter."
            ),
        ),
        h("p", h("a", voice._("Licences"), href="licences.txt", target="_blank")),
        style="narrow",
    )
