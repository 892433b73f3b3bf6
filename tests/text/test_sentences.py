"""The exact words, in English and in Polish."""

import pytest

from tests.text.speaking import in_both, read
from wk.model import events
from wk.model.amounts import Cost, Loot
from wk.model.conditions import When
from wk.model.effects import Ability, Choice, Effects
from wk.text.amounts import cost_order, loot_text
from wk.text.conditions import condition_text
from wk.text.effects import ability_text, effects_text
from wk.text.log import summed_up
from wk.text.previews import choice_preview

EFFECTS = {
    "[wounds: 1, radiation: 1]": (
        "Suffer 1 wound and 1 radiation.",
        "Otrzymujesz 1 ranę i 1 promieniowanie.",
    ),
    "[gain: {water: 2, xp: 1}, breach: 5]": (
        "Gain 2 water and 1 XP. Your ship takes 5 breaches.",
        "Zyskujesz 2 wody i 1 PD. Twój statek otrzymuje 5 przebić.",
    ),
    "[breach: 1, {for-each: hindrance, do: [breach: 1]}]": (
        "Your ship takes 1 breach, plus 1 for each hindrance.",
        "Twój statek otrzymuje 1 przebicie i dodatkowo 1 za każde utrudnienie.",
    ),
    "[{when: {ship: heavy}, then: [breach: 2], otherwise: [breach: 1]}]": (
        "If your ship is Heavy, it takes 2 breaches. Otherwise, it takes 1 breach.",
        "Jeśli twój statek jest Ciężki, otrzymuje 2 przebicia. "
        "W przeciwnym razie otrzymuje 1 przebicie.",
    ),
    "[{when: {at: sea}, then: [breach: 1, wounds: 1]}, heal: 2]": (
        "At sea, your ship takes 1 breach and you suffer 1 wound. Either way, heal 2 wounds.",
        "Na morzu twój statek otrzymuje 1 przebicie, a ty otrzymujesz 1 ranę. "
        "Tak czy inaczej, leczysz 2 rany.",
    ),
    "[{when: {deed: ferryman}, otherwise: [lose: {fuel: 1}]}]": (
        "Unless the ferryman is free, lose 1 Fuel.",
        "Jeśli nie jest prawdą, że przewoźnik jest wolny, tracisz 1 Paliwo.",
    ),
    "[{test: tech, difficulty: 2, hindered: true, success: [heal: 1], failure: [damage: 1]}]": (
        "Test Tech (difficulty 2, +1 per hindrance). Success: heal 1 wound. "
        "Failure: your vehicle takes 1 damage.",
        "Wykonaj test Techniki (trudność 2, +1 za każde utrudnienie). Sukces: leczysz 1 ranę. "
        "Porażka: twój pojazd otrzymuje 1 uszkodzenie.",
    ),
    "[everyone: [heal: 1, cleanse: 1]]": (
        "Each knight heals 1 wound and 1 radiation.",
        "Każdy rycerz leczy 1 ranę i 1 promieniowanie.",
    ),
    "[peek: highway-desert, peek: mountains-scrub]": (
        "Look at the top cards of the highway and desert deck and of the mountains and scrub deck "
        "(you may put each at the bottom).",
        "Podglądasz wierzchnie karty talii autostrady i pustyni oraz talii gór i buszu "
        "(każdą możesz odłożyć na spód).",
    ),
    "[again: move]": (
        "Gain an extra action (it may be another drive).",
        "Zyskujesz dodatkową akcję (może to być kolejny ruch).",
    ),
    "[boon: {bonus: armour, by: -1}]": (
        "You have −1 Armour in this scene.",
        "Masz −1 do Pancerza w tej scenie.",
    ),
    "[boon: {bonus: hits, by: 1, when: {during: first-attack}}]": (
        "You deal 1 more wound in your first attack.",
        "Zadajesz o 1 ranę więcej w pierwszym ataku.",
    ),
    "[boon: {bonus: rerolls, by: 1, when: {during: first-attack}}]": (
        "Get +1 reroll in your first attack.",
        "Otrzymujesz +1 przerzut w pierwszym ataku.",
    ),
    "[say: {en: SECRET, pl: SECRET}, story: secret]": ("", ""),
}
ABILITIES = {
    "{dice: [green], when: {skill: tech}}": (
        "+1 green die in Tech tests.",
        "+1 zielona kość w testach Techniki.",
    ),
    "{on: camp, cost: {ammo: 1}, limit: round, do: [gain: {water: 1}]}": (
        "Once a round, when you camp, you may pay 1 Ammo to gain 1 water.",
        "Raz na rundę, gdy obozujesz, możesz wydać 1 Amunicję, aby zyskać 1 wodę.",
    ),
    "{perk: no-push, when: {at: sea}}": (
        "At sea, you can't push.",
        "Na morzu nie możesz forsować rzutów.",
    ),
    "{bonus: hits, by: 2, when: {attack: melee, enemy: beast}}": (
        "You deal 2 more wounds in melee attacks against beasts.",
        "Zadajesz o 2 rany więcej w atakach wręcz przeciwko bestiom.",
    ),
    "{bonus: speed, by: -1, when: {unless: {has: {fuel: 2}}}}": (
        "−1 Speed, unless you have at least 2 Fuel.",
        "−1 do Szybkości, chyba że masz co najmniej 2 Paliwa.",
    ),
    "{prevent: breach, up-to: 2, cost: {this: break}}": (
        "You may break this card to prevent up to 2 breaches.",
        "Możesz popsuć tę kartę, aby zignorować maksymalnie 2 przebicia.",
    ),
    "{on: roll, when: {skill: aid}, cost: {meds: 1}, do: [boon: {dice: blue}]}": (
        "When your Aid test falls short, you may pay 1 Meds to add 1 blue die.",
        "Gdy brakuje ci sukcesów w teście Leczenia, możesz wydać 1 Lek, "
        "aby dodać 1 niebieską kość.",
    ),
    "{on: pause, when: {knight: wounded}, do: [heal: 1]}": (
        "Once during your turn, if you are wounded, you may heal 1 wound.",
        "Raz w swojej turze, jeśli masz rany, możesz wyleczyć 1 ranę.",
    ),
    "{on: camp, cost: {meds: 1}, do: [heal: 4, lose: {water: 1}]}": (
        "When you camp, you may pay 1 Meds to heal 4 wounds, but you also lose 1 water.",
        "Gdy obozujesz, możesz wydać 1 Lek, aby wyleczyć 4 rany, ale przy tym tracisz 1 wodę.",
    ),
    "{on: fight-start, may: true, limit: game, when: {enemy: beast, unless: {enemy: boss}}, "
    "do: [escape]}": (
        "Once a game, at the start of a fight with a beast (but not a boss), "
        "you may escape the fight.",
        "Raz na grę na początku walki z bestią (ale nie z bossem) możesz uniknąć walki.",
    ),
    "{bonus: enemy-health, by: -1, when: {enemy: [human, mutant]}}": (
        "Humans and mutants that you fight have −1 Health.",
        "Ludzie i mutanci mają w walce z tobą −1 do Zdrowia.",
    ),
    "{enemy-dice: white, when: {enemy: melee, at: sea}}": (
        "At sea, melee enemies add 1 white die to their attacks on you.",
        "Na morzu wrogowie atakujący wręcz dodają do ataków na ciebie 1 białą kość.",
    ),
    "{bonus: sea-rerolls, by: 1}": (
        "You may reroll 1 sea die in each roll (but not when rolling for its value).",
        "W każdym rzucie możesz przerzucić 1 kość morza (ale nie wtedy, gdy sprawdzasz wartość).",
    ),
    "{bonus: camp-healing, by: 1, when: {space: perth}}": (
        "In Perth, you heal 1 more wound by camping.",
        "W Perth podczas obozowania leczysz o 1 ranę więcej.",
    ),
}
CONDITIONS = {
    "{vehicle: [damaged, wreck]}": (
        "your vehicle is damaged or a wreck",
        "twój pojazd jest uszkodzony lub jest wrakiem",
    ),
    "{either: [{ship: slow}, {knight: aquatic}, {carries: [rope, net]}]}": (
        "your ship is slow, or you are Aquatic, or you have the Rope or the Net in working order",
        "twój statek jest powolny albo masz cechę Wodny, "
        "albo masz sprawny sprzęt „Lina” lub „Sieć”",
    ),
    "{either: [{deed: rumour}, {carries: [rope, net]}]}": (
        "they say that it rains, or you have the Rope or the Net in working order",
        "mówią, że pada, albo masz sprawny sprzęt „Lina” lub „Sieć”",
    ),
    "{unless: {knight: [wounded, injured]}}": (
        "you aren't wounded or injured",
        "nie masz ran ani Urazów",
    ),
    "{at: australia, terrain: desert, unless: {has: {water: 1}}}": (
        "you are in the desert in Australia and you have no water",
        "jesteś na pustyni w Australii i nie masz wody",
    ),
    "{either: [{knight: aquatic}, {carries: [rope, fins]}]}": (
        "you are Aquatic, or you have the Rope or “Fins” in working order",
        "masz cechę Wodny albo masz sprawny sprzęt „Lina” lub „Płetwy”",
    ),
    "{unless: {at: sea, hindrances: 2}}": (
        "you aren't at sea or the voyage has fewer than 2 hindrances",
        "nie jesteś na morzu lub rejs ma mniej niż 2 utrudnienia",
    ),
}


@pytest.mark.parametrize("source", EFFECTS)
def test_effects(source):
    assert in_both(effects_text, read(source, Effects)) == EFFECTS[source]


@pytest.mark.parametrize("source", ABILITIES)
def test_abilities(source):
    assert in_both(ability_text, read(source, Ability)) == ABILITIES[source]


@pytest.mark.parametrize("source", CONDITIONS)
def test_conditions(source):
    assert in_both(condition_text, read(source, When)) == CONDITIONS[source]


def test_a_cost_is_an_order():
    assert in_both(cost_order, Cost(fuel=2)) == ("pay 2 Fuel", "wydaj 2 Paliwa")


def test_polish_loot_is_in_the_nominative():
    assert in_both(loot_text, Loot(ammo=1, water=1, gear=1)) == (
        "1 Ammo, 1 water and 1 broken gear card",
        "1 Amunicja, 1 woda i 1 popsuta karta sprzętu",
    )


def previews(option, hidden):
    choice = read(f"{{id: a, label: {{en: A, pl: A}}, {option}}}", Choice)
    return in_both(choice_preview, choice, hidden)


def test_an_open_option_shows_its_cost_and_effects():
    assert previews("cost: {fuel: 1}, do: [patch: 2]", hidden=False) == (
        "Pay 1 Fuel to patch 2 breaches.",
        "Wydaj 1 Paliwo, aby załatać 2 przebicia.",
    )


def test_what_is_paid_for_is_not_called_free():
    assert previews("cost: {fuel: 1}, do: [shift: 1]", hidden=False) == (
        "Pay 1 Fuel to move 1 hex (no terrain cost, symbols or card).",
        "Wydaj 1 Paliwo, aby przemieścić się o 1 pole (bez kosztu terenu, symboli i karty).",
    )
    assert previews("cost: {water: 2}, do: [explore: 1]", hidden=False) == (
        "Pay 2 water to explore here (1 card) without using an action.",
        "Wydaj 2 wody, aby eksplorować to pole bez zużywania akcji (odkrywasz 1 kartę).",
    )


def test_a_hidden_option_shows_its_cost_and_first_test_even_in_a_later_story():
    assert previews("cost: {fuel: 1}, do: [wounds: 1, story: secret]", hidden=True) == (
        "Pay 1 Fuel. Test Aid (difficulty 3).",
        "Wydaj 1 Paliwo. Wykonaj test Leczenia (trudność 3).",
    )


def test_a_hidden_option_says_when_a_test_can_be_avoided():
    option = "do: [{when: {knight: aquatic}, then: [heal: 1], otherwise: [story: secret]}]"
    assert previews(option, hidden=True)[0] == "Test Aid (difficulty 3), unless you are Aquatic."


@pytest.mark.parametrize("do", ["gain: {xp: 1}", "roll: [{up-to: 8, do: [story: secret]}]"])
def test_a_hidden_option_keeps_rewards_and_luck_to_itself(do):
    assert previews(f"do: [{do}]", hidden=True) == ("", "")


def test_a_run_of_changes_to_tracks_is_told_as_one_change_to_each():
    def change(track, by, n):
        return events.TrackMoved(track, by, n, seat=0)

    camp = events.Camped(seat=0, rule="L12")
    run = [change("crate", -1, 1), change("delivered", 1, 1)]
    run += [change("crate", -1, 0), change("delivered", 1, 2), camp, change("crate", 1, 1)]
    told = [change("crate", -2, 0), change("delivered", 2, 2), camp, change("crate", 1, 1)]
    assert list(summed_up(run)) == told
