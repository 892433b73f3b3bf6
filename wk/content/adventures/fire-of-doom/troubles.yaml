task:
  - id: doom-stuck-rod
    pile: doom-troubles
    adventure: fire-of-doom
    name: {en: Stuck Rod, pl: Zacięty pręt}
    icon: nuclear
    scene: [reactor, alarm]
    when: {round: 8}
    text:
      en: Heat is 1 higher until somebody frees the rod.
      pl: Żar jest wyższy o 1, dopóki ktoś nie ruszy pręta.
    flavour:
      en: The approved tool is a long pole. It has been getting shorter.
      pl: Przepisowe narzędzie to długa tyczka. Z roku na rok coraz krótsza.
    setup: [advance: doom-heat]
    reward: [{advance: doom-heat, by: -1}, gain: {xp: 1}]
    objectives:
      - text: {en: Free the stuck rod at the reactor., pl: Odblokuj pręt w reaktorze.}
        places: {figure: doom-reactor}
        bot: {worth: 9}
    actions:
      - id: free-rod
        label: {en: Hit the rod with the pole, pl: Walnij pręt tyczką}
        icon: crowbar
        when: {figure: doom-reactor}
        do: [complete: doom-stuck-rod, {test: tech, difficulty: 2, failure: [radiation: 2]}]

  - id: doom-hoarders
    pile: doom-troubles
    adventure: fire-of-doom
    name: {en: The Tanker Gang, pl: Banda z cysterną}
    icon: bandit
    scene: [biker, barrels]
    text:
      en: They take up to 3 water markers out of the pool, and keep them until beaten or bought.
      pl: Zabierają z puli do 3 znaczników wody i trzymają je, aż ktoś ich pokona albo spłaci.
    flavour:
      en: They have heard that water is about to go up.
      pl: Słyszeli, że woda ma pójść w górę.
    setup:
      - {put-figure: doom-gang, on: {space: [c10, h2, h4, l4, o10, m12]}}
      - {advance: doom-hoard, by: 3}
    reward:
      - remove-figure: doom-gang
      - {advance: doom-hoard, by: -3}
      - gain: {water: 3}
    objectives:
      - text: {en: Get the water back from the Tanker Gang., pl: Odbierz wodę Bandzie z cysterną.}
        places: {figure: doom-gang}
        bot: {worth: 11}
    actions:
      - id: raid-gang
        label: {en: Take the tanker, pl: Odbij cysternę}
        icon: bandit
        when: {figure: doom-gang}
        do:
          - choose:
              - id: buy
                label: {en: Meet their price, pl: Zapłać ich cenę}
                cost: {value: 3}
                do: [complete: doom-hoarders]
                bot: {worth: 6}
              - id: fight
                label: {en: Correct the market, pl: Dokonaj korekty rynku}
                bot: {worth: 6}
                do:
                  - fight:
                      type: human
                      figure: biker
                      health: 3
                      attack: ranged
                      dice: [white, white]
                      rewards: {fuel: 1, xp: 1}
                      defeated: [complete: doom-hoarders]
                    name: {en: Speculators, pl: Spekulanci}
                    icon: bandit

  - id: doom-cracked-pond
    pile: doom-troubles
    adventure: fire-of-doom
    name: {en: Cracked Pond, pl: Pęknięty basen}
    icon: cracked-glass
    scene: [reactor]
    when: {round: 8}
    text:
      en: Until it is sealed, the Pond loses 1 water at the start of each round.
      pl: Do czasu uszczelnienia Basen traci 1 wodę na początku każdej rundy.
    flavour:
      en: Something very green has come up behind the car park.
      pl: Za parkingiem wyrosło coś bardzo zielonego.
    reward: [gain: {xp: 2}]
    objectives:
      - text: {en: Seal the crack in the Pond., pl: Uszczelnij pęknięcie w Basenie.}
        places: {figure: doom-reactor}
        bot: {worth: 6}
    actions:
      - id: seal-pond
        label: {en: Wade in with the tar, pl: Wejdź do wody ze smołą}
        icon: leak
        when: {figure: doom-reactor}
        cost: {fuel: 1}
        do: [complete: doom-cracked-pond, contamination: 1]
    abilities:
      - {on: round-start, when: {holds: doom-pond}, do: [{advance: doom-pond, by: -1, because: doom-leak}]}

  - id: doom-exodus
    pile: doom-troubles
    adventure: fire-of-doom
    name: {en: Run on the Boats, pl: Szturm na łodzie}
    icon: run
    scene: [quay, crowd]
    text:
      en: Every ship on the quay takes 1 breach, and charters cost 1 more until the panic is calmed.
      pl: >-
        Każdy statek na Kei dostaje 1 przebicie, a czarter jest droższy o 1, póki nie ucichnie
        panika.
    flavour:
      en: Somebody has explained the situation accurately.
      pl: Ktoś rzetelnie wyjaśnił ludziom sytuację.
    setup: [breach-quay: 1]
    reward: [gain: {fuel: 1, xp: 1}]
    objectives:
      - text: {en: Calm the crowd in any Australian city., pl: Uspokój tłum w dowolnym mieście Australii.}
        bot: {worth: 0}
    actions:
      - id: calm-crowd
        label: {en: Tell them that it is only steam, pl: "Powiedz im, że to tylko para"}
        icon: megaphone
        free: true
        when: {at: city, unless: {at: destination}}
        do: [{test: negotiation, difficulty: 2, success: [complete: doom-exodus], failure: [wounds: 1]}]
    abilities:
      - {bonus: charter-cost, by: 1}

  - id: doom-hot-wind
    pile: doom-troubles
    adventure: fire-of-doom
    name: {en: Hot Wind, pl: Gorący wiatr}
    icon: heat-haze
    scene: [railway, dust, well]
    text:
      en: A drive that costs water costs 1 more, until somebody opens the old railway bore.
      pl: Ruch, który kosztuje wodę, kosztuje o 1 więcej, aż ktoś otworzy starą studnię kolejową.
    flavour:
      en: It blows from Woomera, whichever way you are facing.
      pl: Wieje od Woomery, w którąkolwiek stronę patrzeć.
    setup: [{put-figure: doom-bore, on: {space: [h6, h7, f10, k10, l10]}}]
    reward: [remove-figure: doom-bore, gain: {water: 4}]
    objectives:
      - text:
          en: Open the railway bore, for 4 water.
          pl: Otwórz studnię kolejową, by zyskać 4 wody.
        places: {figure: doom-bore}
        bot: {worth: 11}
    actions:
      - id: open-bore
        label: {en: Dig out the bore, pl: Odkop studnię}
        icon: mining
        when: {figure: doom-bore}
        do: [complete: doom-hot-wind, {test: survival, difficulty: 2, failure: [wounds: 1]}]
    abilities:
      - {bonus: move-water, by: 1}

figure:
  - id: doom-gang
    name: {en: The Tanker Gang, pl: Banda z cysterną}
    icon: bandit
    hostile: true
    text:
      en: They are sitting on water that everyone needs.
      pl: Siedzą na wodzie, której wszystkim brakuje.
  - id: doom-bore
    name: {en: Railway Bore, pl: Studnia kolejowa}
    icon: mining
    text:
      en: Dig it out for 4 water and an end to the thirst on the roads.
      pl: Odkop ją, a zyskasz 4 wody i skończy się pragnienie na drogach.

track:
  - id: doom-hoard
    name: {en: Hoarded water, pl: Woda w cysternie}
    rises:
      en: "the tanker gains {n} water"
      pl: "cysterna zyskuje {n} wodę | cysterna zyskuje {n} wody | cysterna zyskuje {n} wody"
    falls:
      en: "the tanker loses {n} water"
      pl: "cysterna traci {n} wodę | cysterna traci {n} wody | cysterna traci {n} wody"
    icon: water-drop
    water: true
    when: {task: doom-hoarders}
