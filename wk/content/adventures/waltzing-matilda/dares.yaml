# Dares are done on the way to somewhere else. Each one finished deals the next.
task:
  - id: matilda-crawl
    name: {en: The Long Shout, pl: Długa kolejka}
    icon: beer-stein
    scene: [bar]
    pile: matilda-dares
    text:
      en: Take a city action in three different cities. Any knight's visits count.
      pl: Wykonaj akcję miasta w trzech różnych miastach. Liczą się wizyty każdego rycerza.
    flavour:
      en: It is the same conversation in all three, and you are in time for the end of it.
      pl: We wszystkich trzech toczy się ta sama rozmowa i zdążysz na jej koniec.
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-dares]
    objectives:
      - side: true
        text:
          en: Take a city action somewhere new (2 yarns).
          pl: Wykonaj akcję miasta w nowym miejscu (2 historie).
        places: {at: city, unless: {deed: matilda-drank}}
        bot: {worth: 0}
    abilities:
      - on: city
        when: {unless: {deed: matilda-drank}}
        do:
          - remember: matilda-drank
          - advance: matilda-pubs
          - {when: {reached: matilda-pubs}, then: [complete: matilda-crawl]}

  - id: matilda-scalps
    name: {en: Public Nuisances, pl: Utrapienia publiczne}
    icon: crossed-swords
    scene: [dingo]
    pile: matilda-dares
    text:
      en: Defeat two enemies of any kind in Australia. Any knight's wins count.
      pl: Pokonaj w Australii dwóch dowolnych wrogów. Liczą się wygrane każdego rycerza.
    flavour:
      en: The shire pays by the ear, or the nearest equivalent.
      pl: Gmina płaci od ucha albo od najbliższego odpowiednika.
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-dares]
    objectives:
      - side: true
        text:
          en: Win fights on the mainland (2 yarns).
          pl: Wygrywaj walki na kontynencie (2 historie).
        bot: {worth: 0}
    abilities:
      - on: victory
        when: {at: australia}
        do:
          - advance: matilda-ears
          - {when: {reached: matilda-ears}, then: [complete: matilda-scalps]}

  - id: matilda-perish
    name: {en: Doing a Perish, pl: O suchym pysku}
    icon: desert-skull
    scene: [desert, glare]
    pile: matilda-dares
    text:
      en: End a drive on a desert hex with no water left.
      pl: Zakończ ruch na polu pustyni, nie mając już wody.
    flavour:
      en: You meet some very interesting people, none of whom are there.
      pl: Poznaje się bardzo ciekawych ludzi, z których żadnego tam nie ma.
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-dares]
    needs-water: true
    objectives:
      - side: true
        text:
          en: Drive into the desert dry (2 yarns).
          pl: Wjedź na pustynię bez wody (2 historie).
        places: {terrain: desert, at: australia}
        bot: {worth: 0}
    abilities:
      - on: move-end
        when: {terrain: desert, unless: {has: {water: 1}}}
        do: [complete: matilda-perish]

  - id: matilda-sieve
    name: {en: Went to Sea in a Sieve, pl: Po morzu w durszlaku}
    icon: leak
    scene: [deck, barrels]
    pile: matilda-dares
    text:
      en: Finish a voyage on a ship with a breach.
      pl: Ukończ rejs statkiem, który ma przebicie.
    flavour: {en: It is not sinking. It is arriving lower., pl: On nie tonie. On przypływa niżej.}
    reward: [advance: matilda-swag, deal: matilda-dares]
    objectives:
      - side: true
        text:
          en: Bring a breached ship into port (1 yarn).
          pl: Doprowadź przebity statek do portu (1 historia).
        bot: {worth: 0}
    abilities: [{on: arrival, when: {ship: breached}, do: [complete: matilda-sieve]}]

  - id: matilda-weather
    name: {en: A Bit of a Blow, pl: Trochę powiało}
    icon: lightning-storm
    scene: [deck, storm]
    pile: matilda-dares
    text:
      en: >-
        Finish a voyage with 2 or more hindrances. Once a voyage, you may add 1 by steering for the
        weather.
      pl: >-
        Ukończ rejs z co najmniej 2 utrudnieniami. Raz na rejs możesz dodać 1, sterując prosto w
        chmury.
    flavour:
      en: The waves get a foot higher every time that you tell it.
      pl: Przy każdym opowiadaniu fale rosną o stopę.
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-dares]
    objectives:
      - side: true
        text:
          en: Sail through 2 hindrances (2 yarns).
          pl: Przepłyń przez 2 utrudnienia (2 historie).
        bot: {worth: 0}
    abilities:
      - {on: sea-card, may: true, when: {unless: {hindrances: 2}}, do: [hindrance: 1]}
      - {on: arrival, when: {hindrances: 2}, do: [complete: matilda-weather]}

  - id: matilda-masthead
    name: {en: Hands Off, pl: Bez trzymanki}
    icon: crow-nest
    scene: [deck, gulls]
    pile: matilda-dares
    text:
      en: >-
        Before a sea card, stand on the masthead for a bet: a Survival test of 1, and 1 harder for
        each hindrance. If you fail, suffer 3 wounds.
      pl: >-
        Przed kartą morza stań dla zakładu na topie masztu: test Przetrwania 1, trudniejszy o 1 za
        każde utrudnienie. Porażka to 3 rany.
    flavour:
      en: From up there you can see the whole of how stupid it is.
      pl: Z góry widać w całej okazałości, jakie to głupie.
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-dares]
    objectives:
      - side: true
        text:
          en: Climb the mast on a voyage (2 yarns).
          pl: Wejdź na maszt w czasie rejsu (2 historie).
        bot: {worth: 0}
    abilities:
      - on: sea-card
        may: true
        do:
          - test: survival
            difficulty: 1
            hindered: true
            success: [complete: matilda-masthead]
            failure: [wounds: 3]

  - id: matilda-bottle
    name: {en: Return to Sender, pl: Zwrot do nadawcy}
    icon: square-bottle
    scene: [gulls]
    pile: matilda-dares
    text:
      en: Fish a bottle out of a mainland harbour, and throw it back on your next voyage.
      pl: Wyłów butelkę z portu na kontynencie i wrzuć ją z powrotem w najbliższym rejsie.
    flavour:
      en: The message says "Disregard previous bottle."
      pl: "W środku kartka: „Poprzednią butelkę proszę uznać za niebyłą”."
    reward: [advance: matilda-swag, deal: matilda-dares]
    setup: [{put-figure: matilda-flask, on: {terrain: city, at: australia}}]
    objectives:
      - side: true
        when: {holds: matilda-message}
        text: {en: Take the bottle out to sea (1 yarn)., pl: Wywieź butelkę na morze (1 historia).}
        bot: {worth: 0}
      - side: true
        when: {figure-at: {matilda-flask: {at: land}}}
        text:
          en: Fish the bottle out of the harbour (1 yarn).
          pl: Wyłów butelkę z basenu portowego (1 historia).
        places: {figure: matilda-flask}
        bot: {worth: 2}
    actions:
      - id: fish-bottle
        label: {en: Hook the bottle out, pl: Przyciągnij butelkę kijem}
        text:
          en: Your next voyage will earn 1 yarn.
          pl: Najbliższy rejs przyniesie ci 1 historię.
        icon: square-bottle
        when: {figure: matilda-flask}
        free: true
        do: [remove-figure: matilda-flask, advance: matilda-message]
    abilities:
      - on: sea-card
        when: {holds: matilda-message}
        do: [{advance: matilda-message, by: -1}, complete: matilda-bottle]

  - id: matilda-two-up
    name: {en: "Come In, Spinner", pl: Orzeł czy reszka}
    icon: two-coins
    scene: [bar, gang]
    pile: matilda-dares
    text:
      en: In any city, stake goods worth 1 at two-up. A sea die of 4 to 8 wins 2 resources.
      pl: >-
        W dowolnym mieście postaw wartość 1 w grze w dwie monety i wyrzuć 4 lub więcej kością morza.
        Wygrana to 2 zasoby.
    flavour:
      en: The pennies have a king on them. Nobody knows of what.
      pl: Na pensach jest jakiś król. Nikt nie wie czego.
    reward: [advance: matilda-swag, deal: matilda-dares]
    objectives:
      - side: true
        text:
          en: Win at two-up in a city (1 yarn).
          pl: Wygraj w mieście w dwie monety (1 historia).
        places: {at: city}
        bot: {worth: 0}
    actions:
      - id: spin
        label: {en: Toss the pennies, pl: Podrzuć pensy}
        text:
          en: Five chances in eight of 1 yarn and 2 resources.
          pl: Pięć szans na osiem na 1 historię i 2 zasoby.
        icon: two-coins
        when: {at: city}
        free: true
        cost: {value: 1}
        do:
          - roll:
              - up-to: 3
                do:
                  - say:
                      en: Tails. The ring is very sorry, and has already spent it.
                      pl: Dwie reszki. Krąg bardzo współczuje i już to wydał.
              - {up-to: 8, do: [gain: {any: 2}, complete: matilda-two-up]}

  - id: matilda-this-big
    name: {en: This Big, pl: "O, taka"}
    icon: fishing-hook
    scene: [open-sea, shark]
    pile: matilda-dares
    text:
      en: >-
        Defeat an enemy at sea. Before a sea card, you may trail 1 Meds as bait to fight a fish with
        Health 3.
      pl: >-
        Pokonaj wroga na morzu. Przed kartą morza możesz rzucić 1 Lek na przynętę i zmierzyć się z
        rybą o Zdrowiu 3.
    flavour:
      en: Your arms are not long enough, and you will need a friend.
      pl: Rąk ci nie starczy, trzeba będzie poprosić kolegę.
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-dares]
    objectives:
      - side: true
        text: {en: Win a fight on a voyage (2 yarns)., pl: Wygraj walkę podczas rejsu (2 historie).}
        bot: {worth: 0}
    abilities:
      - on: sea-card
        cost: {meds: 1}
        do:
          - fight: {type: beast, figure: shark, health: 3, attack: melee, dice: [green, white]}
            name: {en: Something on the line, pl: Coś na haczyku}
            icon: fishing-hook
      - {on: victory, when: {at: sea}, do: [complete: matilda-this-big]}

  - id: matilda-slow-boat
    name: {en: No Hurry, pl: Bez pośpiechu}
    icon: snail
    scene: [deck, glare]
    pile: matilda-dares
    text: {en: Finish a voyage on a slow ship., pl: Ukończ rejs wolnym statkiem.}
    flavour:
      en: A coconut overtook you on the second day, and you saw it again in port.
      pl: Drugiego dnia wyprzedził was kokos. Czekał potem w porcie.
    reward: [advance: matilda-swag, deal: matilda-dares]
    objectives:
      - side: true
        text:
          en: Take the slow boat somewhere (1 yarn).
          pl: Popłyń dokądś wolnym statkiem (1 historia).
        bot: {worth: 0}
    abilities: [{on: arrival, when: {ship: slow}, do: [complete: matilda-slow-boat]}]

figure:
  - id: matilda-flask
    name: {en: Bottle, pl: Butelka}
    icon: square-bottle
    text: {en: Worth 1 yarn once it is back at sea., pl: "Warta 1 historię, gdy wróci do morza."}

track:
  - id: matilda-pubs
    name: {en: Pubs visited, pl: Odwiedzone puby}
    rises: {en: another pub is ticked off, pl: kolejny pub zostaje zaliczony}
    icon: beer-stein
    goal: 3
    when: {task: matilda-crawl}
  - id: matilda-ears
    name: {en: Nuisances abated, pl: Usunięte utrapienia}
    rises: {en: another nuisance is abated, pl: znika kolejne utrapienie}
    icon: crossed-swords
    goal: 2
    when: {task: matilda-scalps}
  - id: matilda-message
    name: {en: Message in a bottle, pl: List w butelce}
    counted: {en: the message in a bottle, pl: list w butelce}
    icon: square-bottle
    held: true

deed:
  - id: matilda-drank
    name: {en: somebody has stood a round here, pl: ktoś już tu stawiał}
    scope: place
