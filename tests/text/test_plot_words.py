"""The words on an adventure's buttons: what an action will do, and why it is barred."""

import pytest

from tests.text.speaking import in_both, read, voice_of
from wk.model.adventures import PlotAction
from wk.model.conditions import When
from wk.model.effects import Choice
from wk.model.walk import walk
from wk.text.previews import action_preview
from wk.text.prompts import requirement

ACTIONS = {
    "do: [remove-figure: idol, remember: ferryman, heal: 1]": ("Heal 1 wound.", "Leczysz 1 ranę."),
    "do: [gain: {water: 2}, story: secret, heal: 1], free: true": (
        "Gain 2 water. Test Aid (difficulty 3). Takes no action.",
        "Zyskujesz 2 wody. Wykonaj test Leczenia (trudność 3). Nie zużywa akcji.",
    ),
    "cost: {fuel: 1}, text: {en: Ring it., pl: Zadzwoń.}, do: [heal: 1]": (
        "Pay 1 Fuel. Ring it.",
        "Wydaj 1 Paliwo. Zadzwoń.",
    ),
    "do: [go-to: {figure: idol}]": (
        "You end up on the same space as “Idol”.",
        "Lądujesz na tym samym polu co „Bożek”.",
    ),
    "do: [{advance: tide, by: -3}, {advance: wind, by: -1}]": (
        "Tide falls by 3. Wind falls by 1.",
        "Licznik „Przypływ” spada o 3. Licznik „Wiatr” spada o 1.",
    ),
}
NEEDS = {
    "{round: 11}": ("Only from round 11", "Dopiero od rundy 11"),
    "{holds: [pearl, egg]}": (
        "Only if you have 1 Pearl token or 1 Egg token",
        "Tylko jeśli masz 1 żeton „Perła” lub 1 żeton „Jajo”",
    ),
    "{at-least: {tide: 2}, unless: {deed: ferryman}}": (
        "Only if Tide is at 2 or more, and not if the ferryman is free",
        "Tylko jeśli licznik „Przypływ” wskazuje co najmniej 2, chyba że przewoźnik jest wolny",
    ),
}


@pytest.mark.parametrize("keys", ACTIONS)
def test_an_action_tells_what_is_certain_and_skips_its_bookkeeping(keys):
    action = read(f"{{id: a, label: {{en: A, pl: A}}, icon: x, {keys}}}", PlotAction)
    assert in_both(action_preview, action) == ACTIONS[keys]


@pytest.mark.parametrize("needs", NEEDS)
def test_what_is_needed(needs):
    assert in_both(requirement, read(needs, When)) == NEEDS[needs]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_no_shipped_button_falls_back_on_logic(language):
    """These phrases can word any condition, but no writer would use them."""
    voice = voice_of(language)
    box = voice.box
    plots = [box.adventures, box.tasks]
    stories = [*plots, box.stories]
    said = [action_preview(voice, action) for action in walk(plots, PlotAction)]
    said += [requirement(voice, one.needs) for one in walk(plots, PlotAction) if one.needs]
    said += [requirement(voice, one.when) for one in walk(stories, Choice) if one.when]
    clumsy = {"en": ("true that", "” is true", "” is false"), "pl": ("prawdą, że",)}[language]
    assert [one for one in said if any(words in one for words in clumsy)] == []
