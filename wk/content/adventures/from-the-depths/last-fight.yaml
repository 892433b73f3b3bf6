finale:
  - id: depths-deck
    adventure: from-the-depths
    name: {en: The Deck of the Reasonable Force, pl: Pokład „Obrony Koniecznej”}
    icon: paddle-steamer
    scene: [kraken-deck]
    afloat: true
    text:
      en: >-
        Kill the kraken, or ring the sign-off if you have the whole manual, before Flooding sinks
        the tug. She leaks 1 a round for each knight, until she is three-quarters full. The crew can
        help once a turn.
      pl: >-
        Zabij krakena albo, mając całą instrukcję, wydzwoń sygnał odwołania, zanim Zalanie pośle
        holownik na dno. Co rundę przybywa 1 punkt na rycerza, aż do trzech czwartych toru. Załoga
        może pomóc raz na turę.
    tracks: [depths-wounds, depths-signal, depths-flood, depths-crew, depths-scrap]
    pace: [4, 6, 8, 9]
    actions:
      - id: all-hands
        label: {en: Call all hands, pl: Zwołaj wszystkich na pokład}
        icon: shouting
        text:
          en: Spend 4 crew for another action. Stations that you have used reopen.
          pl: Wydaj 4 załogantów na dodatkową akcję. Użyte stanowiska znów są dostępne.
        free: true
        when: {at-least: {depths-crew: 4}, unless: {deed: depths-rallied}}
        do: [{advance: depths-crew, by: -4}, remember: depths-rallied, again: plot]
        bot: {worth: 12, when: {unless: {past: {depths-flood: 40}}}}
      - id: fend
        label: {en: Send the crew with boathooks, pl: Poślij załogę z bosakami}
        icon: three-friends
        text:
          en: Spend 4 crew, and a blow of your choice misses.
          pl: Wydaj 4 załogantów, a wybrany cios chybi.
        free: true
        when: {at-least: {depths-crew: 4}, unless: {deed: depths-rallied}}
        do: [{advance: depths-crew, by: -4}, remember: depths-rallied, parry: 1]
        bot: {worth: 12, when: {either: [{past: {depths-flood: 40}}, {blow: [beak]}]}}
    stations:
      - id: gun
        name: {en: Deck gun, pl: Działo pokładowe}
        icon: cannon
        at: [4, 2]
        actions:
          - id: gun
            label: {en: Fire the deck gun, pl: Strzel z działa pokładowego}
            icon: cannon
            text:
              en: Deal 2 wounds, or 4 if you pass Guns 3.
              pl: Zadaj 2 rany, a po zdanym teście Spluw 3 aż 4.
            do:
              - test: guns
                difficulty: 3
                success: [remember: depths-gunner, {advance: depths-wounds, by: 4}]
                failure: [{advance: depths-wounds, by: 2}]
            bot: {worth: 14, when: {unless: {reached: depths-pages}}}
          - id: grapeshot
            label: {en: Load it with scrap, pl: Nabij działo złomem}
            icon: cannon-shot
            text:
              en: Spend 3 scrap to deal 5 wounds.
              pl: Wydaj 3 sztuki złomu, by zadać 5 ran.
            when: {at-least: {depths-scrap: 3}}
            do:
              - {advance: depths-scrap, by: -3}
              - {advance: depths-wounds, by: 5}
            bot: {worth: 13, when: {unless: {reached: depths-pages}}}
      - id: pumps
        name: {en: Pumps, pl: Pompy}
        icon: valve
        at: [2, 2]
        actions:
          - id: pumps
            label: {en: Work the pumps, pl: Stań do pomp}
            icon: valve
            text:
              en: Remove 1 Flooding, or 3 if you pass Tech 3.
              pl: Usuń 1 punkt Zalania, a po zdanym teście Techniki 3 aż 3.
            needs: {holds: depths-flood}
            do:
              - test: tech
                difficulty: 3
                success: [{advance: depths-flood, by: -3}]
                failure: [{advance: depths-flood, by: -1}]
            bot: {worth: 16, when: {past: {depths-flood: 40}}}
          - id: patch
            label: {en: Bolt scrap over the holes, pl: Załataj dziury złomem}
            icon: hammer-nails
            text:
              en: Spend 3 scrap to remove 4 Flooding.
              pl: Wydaj 3 sztuki złomu, by usunąć 4 punkty Zalania.
            when: {at-least: {depths-scrap: 3}}
            needs: {holds: depths-flood}
            do:
              - {advance: depths-scrap, by: -3}
              - {advance: depths-flood, by: -4}
            bot: {worth: 18, when: {past: {depths-flood: 40}}}
      - id: helm
        name: {en: Helm, pl: Ster}
        icon: ship-wheel
        at: [3, 2]
        text: {en: She can turn only once a round., pl: Zwrot można zrobić tylko raz na rundę.}
        actions:
          - id: helm
            label: {en: Put the helm over, pl: Przełóż ster na burtę}
            icon: ship-wheel
            text:
              en: Pass Survival 3, and a blow of your choice misses.
              pl: Zdaj test Przetrwania 3, a wybrany cios chybi.
            needs: {unless: {deed: depths-dodged}}
            do:
              - remember: depths-dodged
              - test: survival
                difficulty: 3
                success: [{when: {deed: depths-admiral}, then: [parry: 2], otherwise: [parry: 1]}]
            bot: {worth: 10}
      - id: bell
        name: {en: Bell, pl: Dzwon}
        icon: ringing-bell
        at: [1, 2]
        when: {reached: depths-pages}
        actions:
          - id: ring
            label: {en: Ring the sign-off, pl: Wydzwoń sygnał odwołania}
            icon: ringing-bell
            text:
              en: The sign-off gets 1 step further, or 2 if you pass Negotiation 3.
              pl: Nadaj 1 znak, a po zdanym teście Negocjacji 3 od razu 2.
            do:
              - remember: depths-ringer
              - test: negotiation
                difficulty: 3
                success: [{advance: depths-signal, by: 2}]
                failure: [advance: depths-signal]
            bot: {worth: 20}
      - id: axes
        name: {en: Axes, pl: Topory}
        icon: fire-axe
        at: [4, 3]
        text: {en: It can't be blocked., pl: Tego stanowiska nie da się zablokować.}
        actions:
          - id: axes
            label: {en: Take an axe to the nearest arm, pl: Rąb najbliższe ramię}
            icon: fire-axe
            text:
              en: Deal 1 wound. If you pass Blades 3, deal 2 and free a blocked station.
              pl: >-
                Zadaj 1 ranę. Po zdanym teście Ostrzy 3 zadaj 2 i uwolnij zablokowane stanowisko.
            do:
              - test: blades
                difficulty: 3
                success: [{advance: depths-wounds, by: 2}, restore: any]
                failure: [advance: depths-wounds]
            bot: {worth: 9}
      # The upgrade spaces are there even when empty, or a bare tug would draw fewer blows.
      - id: plating
        name: {en: Side, pl: Burta}
        icon: metal-plate
        at: [3, 3]
        text:
          en: If she has the plating, each blow deals a knight 1 wound less.
          pl: Z opancerzeniem każdy cios zadaje rycerzowi o 1 ranę mniej.
        abilities: [{prevent: wounds, up-to: 1, when: {deed: depths-plating}}]
      - id: harpoon
        name: {en: Bow, pl: Dziób statku}
        icon: harpoon-chain
        at: [4, 1]
        actions:
          - id: harpoon
            label: {en: Pin an arm with the harpoon, pl: Przyszpil ramię harpunem}
            icon: harpoon-chain
            text:
              en: Deal 2 wounds. If you pass Guns 3, a blow of your choice also misses.
              pl: Zadaj 2 rany. Po zdanym teście Spluw 3 wybrany cios ponadto chybi.
            when: {deed: depths-harpoon}
            do:
              - {advance: depths-wounds, by: 2}
              - {test: guns, difficulty: 3, success: [parry: 1]}
            bot: {worth: 13}
      - id: engine
        name: {en: Engine room, pl: Maszynownia}
        icon: boat-engine
        at: [1, 1]
        actions:
          - id: full-ahead
            label: {en: Ram it at full ahead, pl: Taranuj całą naprzód}
            icon: boat-engine
            text:
              en: Deal 6 wounds, and take on 2 Flooding.
              pl: Zadaj 6 ran kosztem 2 punktów Zalania.
            when: {deed: depths-engine}
            do: [{advance: depths-wounds, by: 6}, {advance: depths-flood, by: 2}]
            bot:
              worth: 15
              when:
                unless: {reached: depths-pages}
                either: [{unless: {past: {depths-flood: 30}}}, {past: {depths-wounds: 88}}]
      - id: steam
        name: {en: Bilge, pl: Zęza}
        icon: steam-blast
        at: [2, 1]
        text:
          en: If she has the steam pump, it removes 1 Flooding as each turn starts.
          pl: Pompa parowa, jeśli jest, na początku tury każdego rycerza usuwa 1 punkt Zalania.
        abilities: [{on: turn-start, when: {deed: depths-steam}, do: [{advance: depths-flood, by: -1, because: depths-steam-pump}]}]
      - id: rail
        name: {en: Rail, pl: Reling}
        icon: lightning-arc
        at: [3, 1]
        text:
          en: If the rail is live, the kraken takes 2 wounds a turn while it blocks a station.
          pl: Reling pod prądem co turę zadaje krakenowi 2 rany, póki ten blokuje stanowisko.
        abilities:
          - on: turn-start
            when:
              deed: depths-rail
              disabled: [gun, pumps, helm, bell, plating, harpoon, engine, steam, powder]
            do: [{advance: depths-wounds, by: 2, because: depths-live-rail}]
      - id: powder
        name: {en: Hold, pl: Ładownia}
        icon: dynamite
        at: [2, 3]
        actions:
          - id: powder
            label: {en: Light the powder and jump, pl: Podpal proch i skacz}
            icon: dynamite
            when: {deed: depths-powder}
            text:
              en: Deal 9 wounds and end the game. If the kraken lives, you lose.
              pl: Zadaj 9 ran i zakończ grę. Jeśli kraken przeżyje, przegrywasz.
            do: [remember: depths-fuse, {advance: depths-wounds, by: 9}, end: depths-singed]
            bot: {worth: 40, when: {past: {depths-flood: 60}}}
    blows:
      # The box has two tokens for blocked action spaces, and two for blocked upgrades.
      - id: seize
        name: {en: Seize, pl: Chwyt}
        icon: suckered-tentacle
        most: 2
        at: [gun, pumps, helm, bell]
        do: [disable-target, {advance: depths-flood, by: 3}]
        guarded: [wounds: 3]
      - id: wrench
        name: {en: Wrench, pl: Szarpnięcie}
        icon: curled-tentacle
        most: 2
        at: [plating, harpoon, engine, steam, rail, powder]
        do: [disable-target, {advance: depths-flood, by: 3}]
        guarded: [wounds: 3]
      - id: ram
        name: {en: Ram, pl: Taranowanie}
        icon: leak
        at: [gun, pumps, helm, axes, plating, engine, steam, powder]
        do: [{advance: depths-flood, by: 4}]
        guarded: [wounds: 3]
      - id: sweep
        name: {en: Sweep the deck, pl: Zamiatanie pokładu}
        icon: tentacle-strike
        when: {unless: {deed: depths-frantic}}
        at: [gun, helm, bell, axes, harpoon, rail]
        do: [{advance: depths-crew, by: -3}, advance: depths-flood]
        guarded: [wounds: 2]
      - id: eye
        name: {en: The eye comes close, pl: Oko tuż przy burcie}
        icon: eyeball
        when: {deed: [depths-stung, depths-soft-spot]}
        at: [pumps, helm, axes, plating, steam, rail, powder]
        do: [advance: depths-flood]
        guarded:
          - when: {reached: depths-pages}
            then: [advance: depths-signal]
            otherwise: [{advance: depths-wounds, by: 4}]
      - id: hammer
        name: {en: Hammer blow, pl: Cios z góry}
        icon: hammer-drop
        when: {deed: depths-stung}
        at: [gun, bell, axes, harpoon]
        do: [{advance: depths-flood, by: 3}]
        guarded: [wounds: 5]
      - id: beak
        name: {en: The beak, pl: Dziób krakena}
        icon: fangs
        when: {deed: depths-frantic}
        at: [gun, pumps, helm, axes, plating, engine, steam]
        do: [{advance: depths-flood, by: 6}]
        guarded: [wounds: 4]
      - id: mend
        name: {en: It stops to mend itself, pl: Przerwa na samonaprawę}
        icon: sewing-needle
        when: {deed: depths-frantic}
        at: [helm, axes, harpoon, rail]
        do: [{advance: depths-wounds, by: -4}, {advance: depths-signal, by: -1}]
        guarded: [wounds: 1]

task:
  - id: depths-last-fight
    pile: depths-finale
    adventure: from-the-depths
    name: {en: The Last Fight, pl: Ostatnia walka}
    icon: tentacle-strike
    scene: [kraken-deck]
    text:
      en: The kraken grows fiercer a third of the way to either end, and again at two thirds.
      pl: Po jednej trzeciej drogi do zwycięstwa kraken staje się groźniejszy, a po dwóch znowu.
    abilities:
      # It begins with a round, so that everyone has a turn before the first blows land.
      - on: round-start
        when: {unless: {deed: depths-risen}}
        do:
          - remember: depths-risen
          - everyone:
              - when: {figure: depths-kraken}
                then: [heal: 3]
                otherwise: [go-to: {figure: depths-kraken}]
          - story: depths-rises
          - everyone: [enter: depths-deck]
      - {on: turn-start, when: {deed: depths-rallied}, do: [forget: depths-rallied]}
      - {on: round-end, when: {deed: depths-dodged}, do: [forget: depths-dodged]}
      # Only a blow that was on show can sink her.
      - on: round-end
        when: {deed: depths-risen}
        do: [{for-each: knight, do: [{when: {unless: {past: {depths-flood: 75}}}, then: [{advance: depths-flood, because: depths-seams}]}]}]
      - on: round-end
        when:
          deed: depths-risen
          either: [{past: {depths-wounds: 33}}, {past: {depths-signal: 33}}]
          unless: {deed: depths-stung}
        do: [story: depths-stung]
      - on: round-end
        when:
          deed: depths-risen
          either: [{past: {depths-wounds: 66}}, {past: {depths-signal: 66}}]
          unless: {deed: depths-frantic}
        do: [story: depths-frantic]
