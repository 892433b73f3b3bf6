# A twist is a task that stays open, so that its rule is on screen for the whole game.
task:
  - id: daily-claim-jumpers
    pile: daily-claim-jumpers
    adventure: daily-crossing
    name: {en: Claim-jumpers, pl: Konkurencja}
    icon: pirate-flag
    scene: [hulk, dusk, gang]
    flavour:
      en: >-
        Somebody else has a radio, and three tugs.
      pl: >-
        Ktoś jeszcze ma radio. I trzy holowniki.
    text:
      en: >-
        They tow the wreck away at the end of round 3, unless you beat them there. Beating them also
        wins 4 crates.
      pl: >-
        Pod koniec 3. rundy odholują wrak, chyba że ich tam pokonasz. Zwycięstwo daje też 4
        skrzynie.
    reward: [{advance: daily-crates, by: 4}]
    actions:
      - id: daily-see-them-off
        label: {en: See off the claim-jumpers, pl: Przepędź konkurencję}
        icon: pirate-flag
        when: {figure: daily-wreck}
        do:
          - fight:
              type: human
              figure: gang
              health: 4
              attack: melee
              dice: [white, green]
              exchanges: 2
              rewards: {xp: 1}
              defeated: [complete: daily-claim-jumpers]
            name: {en: Tug Crews, pl: Załogi holowników}
            icon: pirate-flag
        bot: {worth: 14}
    abilities:
      - {on: round-end, when: {round: 3}, do: [drop-task: daily-claim-jumpers, remove-figure: daily-wreck]}

  - id: daily-cyclone
    pile: daily-cyclone
    adventure: daily-crossing
    name: {en: Cyclone, pl: Cyklon}
    icon: tornado
    scene: [high-seas, storm]
    flavour:
      en: >-
        The sea is like glass, and the birds have all gone inland.
      pl: >-
        Morze jak lustro, a wszystkie ptaki odleciały w głąb lądu.
    text:
      en: >-
        Until the end of round 3, a voyage rolls 1 sea die fewer. After that it rolls 3 more.
      pl: >-
        Do końca 3. rundy w rejsie rzucasz o 1 kość morza mniej. Potem o 3 więcej.
    abilities:
      - {bonus: sea-dice, by: -1, when: {unless: {round: 4}}}
      - {bonus: sea-dice, by: 3, when: {round: 4}}

  - id: daily-two-up
    pile: daily-two-up
    adventure: daily-crossing
    name: {en: Two-up, pl: Orzeł i reszka}
    icon: coinflip
    scene: [bar, crowd]
    flavour:
      en: >-
        Two pennies, a ring of boots, and a man who will take crates.
      pl: >-
        Dwie monety, krąg butów i człowiek, który przyjmuje skrzynie.
    text:
      en: >-
        In a city, once a turn, you can spend an action to stake 4 crates. It is even odds that you
        lose them or win 6 more.
      pl: >-
        W mieście raz na turę możesz za akcję postawić 4 skrzynie. Masz równe szanse, że je stracisz
        albo wygrasz 6 kolejnych.
    actions:
      - id: daily-spin
        label: {en: Stake 4 crates, pl: Postaw 4 skrzynie}
        icon: coinflip
        when: {at: city, at-least: {daily-crates: 4}}
        do:
          - roll:
              - {up-to: 4, do: [{advance: daily-crates, by: -4}]}
              - {up-to: 8, do: [{advance: daily-crates, by: 6}]}
        bot: {worth: 5, when: {at-least: {daily-crates: 5}}}

  - id: daily-pilot
    pile: daily-pilot
    adventure: daily-crossing
    name: {en: The Old Pilot, pl: Stara pilotka}
    icon: ship-wheel
    scene: [deck, elder]
    flavour:
      en: >-
        She wants to see the reefs once more, and takes her tea by the pint.
      pl: >-
        Chce jeszcze raz zobaczyć rafy, a herbatę pije dzbankami.
    text:
      en: >-
        With her aboard, a voyage takes 1 more water and you can reroll a sea die. Keep her to the
        end for 4 favours, worth 10 points each.
      pl: >-
        Z nią na pokładzie rejs kosztuje o 1 wodę więcej i możesz przerzucić kość morza. Dowieź ją
        do końca, a zachowasz 4 przysługi po 10 punktów.
    setup: [{advance: daily-bonus, by: 4}]
    actions:
      - id: daily-put-ashore
        label: {en: Leave the pilot here, pl: Zostaw pilotkę tutaj}
        icon: ship-wheel
        when: {at: port}
        free: true
        do: [{advance: daily-bonus, by: -4}, gain: {water: 2}, drop-task: daily-pilot]
        bot: {worth: 0}
    abilities:
      - {bonus: voyage-water, by: 1}
      - {bonus: sea-rerolls, by: 1}

  - id: daily-hot-wreck
    pile: daily-hot-wreck
    adventure: daily-crossing
    name: {en: Hot Wreck, pl: Gorący wrak}
    icon: radioactive
    scene: [hulk, fallout]
    flavour:
      en: >-
        Nobody has touched her. At night you can see why.
      pl: >-
        Nikt go nie tknął. Nocą widać dlaczego.
    text:
      en: >-
        Each time that you go into the wreck, you find 2 more crates and suffer 2 radiation.
      pl: >-
        Przy każdym zejściu do wraku znajdujesz 2 dodatkowe skrzynie i otrzymujesz 2
        promieniowania.

  - id: daily-customs
    pile: daily-customs
    adventure: daily-crossing
    name: {en: Customs, pl: Cło}
    icon: stamper
    scene: [quay, constable]
    flavour:
      en: >-
        Australia has no government, but it has found a rubber stamp.
      pl: >-
        Australia nie ma rządu, ale znalazła pieczątkę.
    text:
      en: >-
        Whenever you land in Australia with crates, pay goods worth 4, give up 3 crates, or try to
        bluff and risk 6.
      pl: >-
        Gdy przybijasz do Australii ze skrzyniami, zapłać towarami o wartości 4, oddaj 3 skrzynie
        albo blefuj, ryzykując 6.
    abilities:
      - on: arrival
        when: {at: australia, holds: daily-crates}
        do:
          - choose:
              - id: duty
                label: {en: Pay the duty, pl: Zapłać cło}
                cost: {value: 4}
              - id: bluff
                label: {en: Say that it is ballast, pl: "Powiedz, że to balast"}
                do: [{test: negotiation, difficulty: 2, failure: [{advance: daily-crates, by: -6}]}]
              - id: declare
                label: {en: Let them take their share, pl: Oddaj im ich działkę}
                do: [{advance: daily-crates, by: -3}]

  - id: daily-flotsam
    pile: daily-flotsam
    adventure: daily-crossing
    name: {en: Spilt Cargo, pl: Ładunek za burtą}
    icon: fishing-net
    scene: [reef, flotsam]
    flavour:
      en: >-
        She was shedding crates for a week before she struck.
      pl: >-
        Statek gubił skrzynie przez tydzień, zanim wszedł na rafę.
    text:
      en: >-
        On any voyage, even along the coast, you can steer among the reefs: gain 3 crates, and roll
        2 more sea dice.
      pl: >-
        W każdym rejsie, także wzdłuż wybrzeża, możesz wpłynąć między rafy: zyskujesz 3 skrzynie i
        rzucasz 2 dodatkowymi kośćmi morza.
    abilities:
      - {on: sea-card, may: true, do: [{advance: daily-crates, by: 3}, sea-dice: 2]}

  - id: daily-express
    pile: daily-express
    adventure: daily-crossing
    name: {en: Express, pl: Ekspres}
    icon: stopwatch
    scene: [highway, dawn, biker]
    flavour:
      en: >-
        Half of it tomorrow is worth more than all of it next week.
      pl: >-
        Połowa jutro jest warta więcej niż całość za tydzień.
    text:
      en: >-
        Hand over the crates before the last round for 60 more points. Once a round, 2 damage to
        your vehicle buys a second move.
      pl: >-
        Oddaj skrzynie przed ostatnią rundą, a dostaniesz 60 punktów więcej. Raz na rundę za 2
        uszkodzenia pojazdu możesz wykonać drugi ruch.
    abilities:
      - {on: pause, when: {at: australia}, cost: {damage: 2}, do: [again: move]}

  - id: daily-oath
    pile: daily-oath
    adventure: daily-crossing
    name: {en: The Oath, pl: Przysięga}
    icon: dove
    scene: [quay, dawn, priest]
    flavour:
      en: >-
        The Sisters bless the voyage, on one condition.
      pl: >-
        Siostry błogosławią wyprawie, pod jednym warunkiem.
    text:
      en: >-
        You have 5 favours, worth 10 points each, until you defeat an enemy. Meanwhile running is
        free, and Negotiation has a green die more.
      pl: >-
        Masz 5 przysług po 10 punktów, dopóki nie pokonasz wroga. Do tego czasu ucieczka nic nie
        kosztuje, a w Negocjacjach masz dodatkową zieloną kość.
    setup: [{advance: daily-bonus, by: 5}]
    abilities:
      - {bonus: run-cost, by: -2}
      - {dice: [green], when: {skill: negotiation}}
      - {on: victory, do: [{advance: daily-bonus, by: -5}, drop-task: daily-oath]}

  - id: daily-no-wind
    pile: daily-no-wind
    adventure: daily-crossing
    name: {en: No Wind, pl: Flauta}
    icon: sun
    scene: [doldrums, glare]
    flavour:
      en: >-
        The sail hangs like washing, and the tar drips off the planks.
      pl: >-
        Żagiel wisi jak pranie, a smoła kapie z burt.
    text:
      en: >-
        A voyage rolls 1 sea die fewer, and takes 2 more water unless you burn 2 Fuel as it starts.
      pl: >-
        Rejs ma o 1 kość morza mniej, ale zużywasz o 2 wody więcej, chyba że na starcie
        spalisz 2 Paliwa.
    setup: [gain: {fuel: 2}]
    abilities:
      - {bonus: sea-dice, by: -1}
      - {bonus: voyage-water, by: 2}
      - {on: voyage-start, cost: {fuel: 2}, do: [boon: {bonus: voyage-water, by: -2}]}

  - id: daily-collector
    pile: daily-collector
    adventure: daily-crossing
    name: {en: The Collector, pl: Windykator}
    icon: tow-truck
    scene: [roadhouse, tow-truck]
    flavour:
      en: >-
        The loan seemed a good idea at five in the morning.
      pl: >-
        O piątej rano pożyczka wydawała się dobrym pomysłem.
    text:
      en: >-
        You start with 3 more Fuel, on credit. He drives 3 hexes towards you each round, and takes 5
        crates if he catches you with any. In a city, goods worth 5 pay him off.
      pl: >-
        Na start dostajesz 3 Paliwa na kredyt. Windykator co rundę jedzie 3 pola w twoją stronę i
        zabiera 5 skrzyń, jeśli dopadnie cię z ładunkiem. W mieście spłacisz go towarami o wartości
        5.
    setup: [gain: {fuel: 3}, {put-figure: daily-collector, on: {figure: daily-client}}]
    reward: [remove-figure: daily-collector, gain: {xp: 1}]
    actions:
      - id: daily-pay-off
        label: {en: Pay off the loan, pl: Spłać pożyczkę}
        icon: receive-money
        when: {at: city}
        cost: {value: 5}
        free: true
        do: [complete: daily-collector]
        bot: {worth: 8, when: {at: australia, at-least: {daily-crates: 5}}}
    abilities:
      - on: round-end
        do:
          - {move-figure: daily-collector, steps: 3, towards: {occupied: true}}
          - when: {figure: daily-collector, holds: daily-crates}
            then: [{advance: daily-crates, by: -5}, remove-figure: daily-collector, drop-task: daily-collector]

  - id: daily-no-sleep
    pile: daily-no-sleep
    adventure: daily-crossing
    name: {en: No Sleep, pl: Bez snu}
    icon: coffee-pot
    scene: [hulk, night, campfire]
    flavour:
      en: >-
        The tide won't wait, so the coffee is made with coffee instead of water.
      pl: >-
        Pływ nie poczeka, więc kawę parzy się na kawie.
    text:
      en: >-
        You have 1 round fewer. At the wreck, once a round, 2 wounds buy another action, which can
        be a second time inside.
      pl: >-
        Masz o 1 rundę mniej. Przy wraku raz na rundę za 2 rany dostajesz dodatkową akcję, którą
        może być drugie zejście.
    setup: [lose-time: 1]
    abilities:
      - {on: pause, when: {figure: daily-wreck}, cost: {wounds: 2}, do: [again: plot]}

  - id: daily-bounty
    pile: daily-bounty
    adventure: daily-crossing
    name: {en: Bounty, pl: Nagroda za głowę}
    icon: wanted-reward
    scene: [quay, dusk, pirate]
    flavour:
      en: >-
        The harbour board is paying by the hat.
      pl: >-
        Kapitanat płaci od kapelusza.
    text:
      en: >-
        Each enemy that you defeat earns 2 favours, worth 10 points each. In a port, you can spend
        an action to pick a fight.
      pl: >-
        Każdy pokonany wróg daje 2 przysługi po 10 punktów. W porcie możesz za akcję poszukać zwady.
    actions:
      - id: daily-pick-a-fight
        label: {en: Look for a face from the posters, pl: Poszukaj twarzy z listu gończego}
        icon: wanted-reward
        when: {at: port}
        do:
          - fight: {type: human, figure: pirate, health: 3, attack: ranged, dice: [green, green], rewards: {ammo: 1}}
            name: {en: Wanted Wrecker, pl: Poszukiwany rabuś}
            icon: wanted-reward
        bot: {worth: 6, when: {unless: {either: [{knight: wounded}, {time-left: 3}]}}}
    abilities:
      - {on: victory, do: [{advance: daily-bonus, by: 2}]}

  - id: daily-waterlogged
    pile: daily-waterlogged
    adventure: daily-crossing
    name: {en: Waterlogged, pl: Nasiąknięte skrzynie}
    icon: weight
    scene: [quay, rain, crates]
    flavour:
      en: >-
        Each crate has brought some of the sea along.
      pl: >-
        Każda skrzynia zabrała ze sobą kawałek morza.
    text:
      en: >-
        You have 1 round more. With 9 crates or more, your Speed is 2 lower and a voyage rolls 1
        more sea die. You can dump crates at any time.
      pl: >-
        Masz o 1 rundę więcej. Gdy wieziesz co najmniej 9 skrzyń, masz Szybkość niższą o 2, a każdy rejs
        dostaje dodatkową kość morza. Skrzynie można wyrzucać.
    setup: [gain-time: 1]
    actions:
      - id: daily-dump
        label: {en: Dump 2 crates, pl: Wyrzuć 2 skrzynie}
        icon: weight
        when: {at-least: {daily-crates: 9}}
        free: true
        do: [{advance: daily-crates, by: -2}]
        bot: {worth: 0}
    abilities:
      - {bonus: speed, by: -2, when: {at-least: {daily-crates: 9}}}
      - {bonus: sea-dice, by: 1, when: {at-least: {daily-crates: 9}}}

  - id: daily-spring-tide
    pile: daily-spring-tide
    adventure: daily-crossing
    name: {en: Spring Tide, pl: Wielki odpływ}
    icon: low-tide
    scene: [coast, dawn, crates]
    flavour:
      en: >-
        The sea has gone out a mile, and left things.
      pl: >-
        Morze cofnęło się o milę i to i owo zostawiło.
    text:
      en: >-
        Exploring overseas or on the coast also finds 2 crates. You must still go into the wreck
        before you can cash any in.
      pl: >-
        Eksploracja za morzem lub na wybrzeżu daje też 2 skrzynie. Żeby cokolwiek oddać lub
        sprzedać, trzeba jednak zejść do wraku.
    abilities:
      - {on: explore, when: {at: [destination, coast]}, do: [{advance: daily-crates, by: 2}]}

figure:
  - id: daily-collector
    name: {en: The Collector, pl: Windykator}
    icon: tow-truck
    scene: [highway, tow-truck]
    hostile: true
    text:
      en: If a round ends with him on your space, he helps himself to 5 crates and goes.
      pl: Jeśli runda skończy się, gdy stoi na twoim polu, bierze sobie 5 skrzyń i odjeżdża.
    appears: {en: "the Collector starts his engine {at}", pl: "Windykator zapuszcza silnik {at}"}
    moves: {en: "the Collector drives {to}", pl: "Windykator jedzie {to}"}
    leaves: {en: the Collector closes his book, pl: Windykator zamyka zeszyt}
