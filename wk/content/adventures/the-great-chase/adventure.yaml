adventure:
  - id: the-great-chase
    name: {en: The Great Chase, pl: Wielki pościg}
    printed: true
    icon: checkered-flag
    scene: [last-mile, tow-truck]
    open: true
    minutes: 75
    rounds: [14, 14, 15, 14]
    premise:
      en: >-
        A race round the continent and off its edges, by road or by sea, in vehicles that are not
        quite paid for. The bailiffs start two rounds later, and they go for whoever is in front.
      pl: >-
        Wyścig dookoła kontynentu i poza jego brzegi, szosą albo morzem, w nie całkiem spłaconych
        pojazdach. Komorniczki ruszają dwie rundy później i biorą na cel tego, kto prowadzi.
    start: adelaide
    setup:
      - {when: {difficulty: very-easy, option: "mode:clock"}, then: [gain-time: 1]}
      - {when: {difficulty: easy, option: "mode:clock"}, then: [{raise-goal: chase-lengths, by: -2}]}
      - {when: {difficulty: hard, option: "mode:clock"}, then: [{raise-goal: chase-lengths, by: 2}]}
      - {when: {difficulty: very-hard, option: "mode:clock"}, then: [lose-time: 1]}
      - when: {option: "course:scattered"}
        then:
          - {put-figure: chase-16, on: {space: adelaide}}
          - {put-figure: chase-11, on: {space: [h5, h6, h7, i8, k10, l10]}}
          # The three overseas checkpoints lie on one side of the continent.
          - roll:
              - up-to: 4
                do:
                  - {put-figure: chase-12, on: {space: [tasmania, solomon-islands]}}
                  - {put-figure: chase-13, on: {space: new-zealand}}
                  - {put-figure: chase-14, on: {space: [k4, m5, n7, o8]}}
                  - {put-figure: chase-15, on: {space: [solomon-islands, new-guinea], unless: {figure: chase-12}}}
              - up-to: 8
                do:
                  - {put-figure: chase-12, on: {space: [project-x, new-guinea]}}
                  - {put-figure: chase-13, on: {space: trash-city}}
                  - {put-figure: chase-14, on: {space: [h3, i4, b8, d10]}}
                  - {put-figure: chase-15, on: {space: [new-guinea, project-x], unless: {figure: chase-12}}}
        otherwise: [deal: chase-courses]
      - when: {option: "length:sprint"}
        then:
          - {when: {option: "course:numbered"}, then: [{put-figure: chase-16, on: {figure: chase-14}}]}
          - remove-figure: chase-14
          - remove-figure: chase-15
      - {put-figure: chase-truck, on: {space: adelaide}}
      - {put-figure: chase-launch, on: {space: adelaide}}
    revisions:
      # From before the Last Mile, when reaching 16 was the finish.
      - - say:
            en: >-
              The stewards have moved the tape. Checkpoint 16 is now the start of the Last Mile,
              which has to be raced to the line, and the clock has been put back to allow for it.
            pl: >-
              Sędziowie przenieśli taśmę. W punkcie 16 zaczyna się teraz Ostatnia Mila, którą trzeba
              przejechać aż do mety. Zegar stosownie cofnięto.
        - gain-time: 5
    opening: chase-opening
    acts:
      - name: {en: The course, pl: Trasa}
      - name: {en: The Last Mile, pl: Ostatnia Mila}
        when: {deed: chase-bell}
    on-encounter:
      - when: {at: sea}
        then: [story: chase-committee-boat]
        otherwise: [story: chase-spectators]
    tracks: [chase-stamps, chase-lengths, chase-home, chase-case, chase-writs, chase-rosettes, chase-slipstream]
    rules:
      - en: >-
          Get your card stamped at each checkpoint. A stamp takes an action and pays 2 Fuel and 2 water, and each marshal
          offers a try for a rosette or something safer. At 16 begins the Last Mile, a dash through
          the town with both sisters on your tail, where rosettes, keepsakes and spare Fuel all tell.
        pl: >-
          Zbierz pieczątki ze wszystkich punktów kontrolnych. Każda kosztuje akcję i daje 2 Paliwa i 2 wody, a sędzia
          proponuje walkę o rozetkę albo coś pewniejszego. W punkcie 16 zaczyna się Ostatnia Mila:
          gonitwa przez miasto z siostrami na karku, w której liczą się rozetki, pamiątki i zapas Paliwa.
      - en: >-
          From round 2, as each round ends, the Dunn sisters head for the knight with the most
          stamps: Ada's truck by 5 hexes, Bea's launch by 1 route. Ada can't sail and Bea can't
          drive, so only cities are open to both. Anyone conscious on a sister's space faces a writ; she then
          withdraws to an empty city.
        pl: >-
          Od rundy 2 na koniec każdej rundy siostry Dunn ruszają ku rycerzowi z największą liczbą
          pieczątek: laweta Ady o 5 pól, motorówka Bei o 1 szlak. Ada nie pływa, a Bea nie jeździ,
          więc obie naraz grożą ci tylko w mieście. Przytomnemu rycerzowi na polu siostry grozi nakaz; ona
          zaś wycofuje się do pustego miasta.
      - en: >-
          Once in the game, each knight can leave a billy boiling for 2 water. That round the sisters
          head there instead, whoever may be standing by it.
        pl: >-
          Raz na grę każdy rycerz może za 2 wody nastawić kociołek z herbatą. W tej rundzie siostry
          ruszą do niego, ktokolwiek by przy nim stał.
      - en: >-
          End a round with fewer stamps than another knight (or, in a race, fewer lengths), and you
          spend the next in the slipstream: +2 Speed, and ships cost 1 less.
        pl: >-
          Jeśli na koniec rundy ktoś ma więcej pieczątek (a w wyścigu także długości), w następnej
          jedziesz w jego cieniu: masz +2 do Szybkości, a statki kosztują cię o 1 mniej.
      - en: >-
          Against the clock you are one team: get every survivor (or any three) home in time,
          before the writs add up to a court order. Whoever is home is safe, and can send help
          down the course.
        pl: >-
          W jeździe na czas tworzycie drużynę: wszyscy ocalali (albo dowolna trójka) muszą zdążyć na
          metę, zanim z nakazów uzbiera się wyrok. Kto dojechał, jest bezpieczny i może wspierać
          resztę.
      - en: >-
          A race ends with the round in which somebody finishes. A stamp is 4 points, finishing 6,
          a rosette 1, a round ended alone in the lead 1, and a writ −2. The Last Mile is 5 lengths
          longer, and the leader clears the way: anyone behind who has yet to start it gains 2
          lengths a round. When leaders are level, the sisters go for them in turn.
        pl: >-
          Wyścig kończy się wraz z rundą, w której ktoś dotrze na metę. Pieczątka to 4 punkty, meta
          6, rozetka 1, runda zakończona na samodzielnym prowadzeniu 1, a nakaz −2. Ostatnia Mila jest
          dłuższa o 5 długości, a lider przeciera szlak: kto jest z tyłu i jeszcze jej nie zaczął,
          zyskuje 2 długości na rundę. Przy remisie w czołówce siostry ścigają liderów na zmianę.
      - en: >-
          A race is not clean. You can buy tacks to strew at a checkpoint or, once and for 1 Ammo,
          breach the ships that you leave on the quay. From the slipstream, you can ring the Dunns from a city and
          tell them where the leaders are. In the Last Mile, nobody can use a lane that you are in.
        pl: >-
          Wyścig nie jest czysty. Możesz kupić pinezki i rozsypać je w punkcie kontrolnym, a raz na
          grę za 1 Amunicję przebić statki zostawiane na Kei. Jadąc w cieniu, możesz zadzwonić z miasta do sióstr
          Dunn i donieść na czołówkę. Na Ostatniej Mili nikt nie skorzysta z pasa, który zajmujesz.

    panels:
      - name: {en: Keepsakes for the Last Mile, pl: Pamiątki na Ostatnią Milę}
        rows:
          - name: {en: No governor, pl: Bez ogranicznika}
            icon: speedometer
            text: {en: "From 11. A Fuel buys 3 lengths, not 2.", pl: Z punktu 11. Paliwo daje 3 długości zamiast 2.}
            done: {deed: chase-ungoverned}
          - name: {en: Tide table, pl: Tablica pływów}
            icon: wave-crest
            text: {en: From 12. The beach gives 3 lengths a turn., pl: Z punktu 12. Plaża daje 3 długości na turę.}
            done: {deed: chase-tides}
          - name: {en: Shirl's pie, pl: Pasztecik od Shirl}
            icon: pie-slice
            text:
              en: From 14. Once, it gives 3 lengths and stops 2 blows.
              pl: Z punktu 14. Raz daje 3 długości i udaremnia 2 ciosy.
            done: {deed: chase-pie}
            blocked: {option: "length:sprint"}

    options:
      - id: mode
        name: {en: Contest, pl: Rywalizacja}
        values:
          - id: clock
            name: {en: Against the clock, pl: Jazda na czas}
            text:
              en: >-
                Alone or as a team, get home before time runs out or the writs make a court order.
                Of four knights, only three need finish.
              pl: >-
                W pojedynkę albo drużyną dotrzyj na metę, zanim minie czas lub z nakazów uzbiera się
                wyrok. Z czworga rycerzy wystarczy, że dojedzie troje.
          - id: race
            name: {en: Race, pl: Wyścig}
            text:
              en: >-
                One winner, on points, with 3 more rounds and 5 more lengths to the line. The round in which somebody
                finishes is the last. Writs only cost points, and dirty tricks are
                allowed. Difficulty changes only the threat bag.
              pl: >-
                Jeden zwycięzca, na punkty, o 3 rundy więcej i o 5 długości dalej do mety. Runda, w której ktoś dojedzie, jest
                ostatnia. Nakazy tylko odbierają punkty, a brudne sztuczki są
                dozwolone. Poziom trudności zmienia jedynie worek zagrożeń.
            competitive: true
            fewest-knights: 2
            do: [gain-time: 3, {raise-goal: chase-lengths, by: 5}]
      - id: length
        name: {en: Distance, pl: Dystans}
        values:
          - {id: classic, name: {en: Six checkpoints, pl: Sześć punktów}, rounds: [14, 14, 15, 14], minutes: 75}
          - id: sprint
            feels: easier
            name: {en: Four checkpoints, pl: Cztery punkty}
            text: {en: Checkpoints 14 and 15 are left out., pl: Bez punktów 14 i 15.}
            rounds: [11, 11, 12, 11]
            minutes: 50
      - id: course
        name: {en: Course, pl: Trasa}
        values:
          - id: numbered
            name: {en: By the numbers, pl: Po kolei}
            text: {en: "One of six courses, taken in order.", pl: "Jedna z sześciu tras, punkt po punkcie."}
          - id: scattered
            feels: easier
            name: {en: Scattered, pl: W rozsypce}
            text:
              en: Checkpoints anywhere, in any order, then back to Adelaide.
              pl: Punkty gdziekolwiek i w dowolnej kolejności, potem powrót do Adelaide.

    objectives:
      - when: {deed: chase-finished, option: "mode:race"}
        text:
          en: You are home. The points are counted when this round ends.
          pl: Jesteś na mecie. Punkty zostaną podliczone na koniec tej rundy.
      - when: {deed: chase-finished}
        text:
          en: You are home. Send help to those still on the course.
          pl: Jesteś na mecie. Wspieraj tych, którzy jeszcze jadą.
      - when: {finale: chase-last-mile}
        text: {en: "Gain enough lengths to reach the line.", pl: "Zdobądź dość długości, by dotrzeć do mety."}
      - when: {either: [{at-least: {chase-stamps: 5}}, {option: "length:sprint", at-least: {chase-stamps: 3}}]}
        text: {en: Start the Last Mile at checkpoint 16., pl: Rozpocznij Ostatnią Milę w punkcie 16.}
        places: {figure: chase-16}
        bot: {worth: 30, together: true}
      - when: {option: "course:scattered"}
        text:
          en: Get a stamp at each checkpoint but 16, in any order.
          pl: Zbierz pieczątki ze wszystkich punktów poza 16, w dowolnej kolejności.
        places: {figure: [chase-11, chase-12, chase-13, chase-14, chase-15], unless: {holds: chase-stamped}}
        bot: {worth: 25, together: true}
      - when: {at-least: {chase-stamps: 4}}
        text: {en: "Sail to checkpoint 15, the Buoy.", pl: "Dopłyń do punktu 15 (Boja)."}
        places: {figure: chase-15}
        bot: {worth: 25, together: true}
      - when: {at-least: {chase-stamps: 3}}
        text: {en: "Drive to checkpoint 14, the Roadhouse.", pl: "Dojedź do punktu 14 (Zajazd)."}
        places: {figure: chase-14}
        bot: {worth: 25, together: true}
      - when: {at-least: {chase-stamps: 2}}
        text: {en: "Get to checkpoint 13, the Grandstand.", pl: "Dotrzyj do punktu 13 (Trybuna)."}
        places: {figure: chase-13}
        bot: {worth: 25, together: true}
      - when: {at-least: {chase-stamps: 1}}
        text: {en: "Sail to checkpoint 12, the Lighthouse.", pl: "Dopłyń do punktu 12 (Latarnia)."}
        places: {figure: chase-12}
        bot: {worth: 25, together: true}
      - text: {en: "Drive to checkpoint 11, the Weighbridge.", pl: "Dojedź do punktu 11 (Waga)."}
        places: {figure: chase-11}
        bot: {worth: 25, together: true}
      - side: true
        when: {option: "mode:race", holds: chase-home, unless: {deed: chase-finished}}
        text:
          en: A rival is home, so this round is the last.
          pl: Ktoś jest już na mecie, więc ta runda jest ostatnia.

    actions:
      - id: chase-stamp-11
        label: {en: Get stamp 11, pl: Weź pieczątkę 11}
        text:
          en: Gain 2 Fuel, 2 water; Tech may win a rosette.
          pl: +2 Paliwa, +2 wody. Technika może dać rozetkę.
        icon: stamper
        when:
          figure: chase-11
          unless: {holds: chase-stamped}
        bot: {worth: 30}
        do: [advance: chase-stamped, advance: chase-stamps, gain: {fuel: 2, water: 2}, story: chase-at-11]
      - id: chase-stamp-12
        label: {en: Get stamp 12, pl: Weź pieczątkę 12}
        text:
          en: Gain 2 Fuel, 2 water; Survival may win a rosette.
          pl: +2 Paliwa, +2 wody. Przetrwanie może dać rozetkę.
        icon: stamper
        when:
          figure: chase-12
          unless: {holds: chase-stamped}
          either: [{option: "course:scattered"}, {at-least: {chase-stamps: 1}}]
        bot: {worth: 30}
        do: [advance: chase-stamped, advance: chase-stamps, gain: {fuel: 2, water: 2}, story: chase-at-12]
      - id: chase-stamp-13
        label: {en: Get stamp 13, pl: Weź pieczątkę 13}
        text:
          en: Gain 2 Fuel, 2 water; Negotiation may win a rosette.
          pl: +2 Paliwa, +2 wody. Test Negocjacji może dać rozetkę.
        icon: stamper
        when:
          figure: chase-13
          unless: {holds: chase-stamped}
          either: [{option: "course:scattered"}, {at-least: {chase-stamps: 2}}]
        bot: {worth: 30}
        do: [advance: chase-stamped, advance: chase-stamps, gain: {fuel: 2, water: 2}, story: chase-at-13]
      - id: chase-stamp-14
        label: {en: Get stamp 14, pl: Weź pieczątkę 14}
        text:
          en: Gain 2 Fuel, 2 water; Guns may win a rosette.
          pl: +2 Paliwa, +2 wody. Celny strzał może dać rozetkę.
        icon: stamper
        when:
          figure: chase-14
          unless: {holds: chase-stamped}
          either: [{option: "course:scattered"}, {at-least: {chase-stamps: 3}}]
        bot: {worth: 30}
        do: [advance: chase-stamped, advance: chase-stamps, gain: {fuel: 2, water: 2}, story: chase-at-14]
      - id: chase-stamp-15
        label: {en: Get stamp 15, pl: Weź pieczątkę 15}
        text:
          en: Gain 2 Fuel, 2 water; Blades may win a rosette.
          pl: +2 Paliwa, +2 wody. Zręczne cięcie może dać rozetkę.
        icon: stamper
        when:
          figure: chase-15
          unless: {holds: chase-stamped}
          either: [{option: "course:scattered"}, {at-least: {chase-stamps: 4}}]
        bot: {worth: 30}
        do: [advance: chase-stamped, advance: chase-stamps, gain: {fuel: 2, water: 2}, story: chase-at-15]
      - id: chase-take-bell
        label: {en: Start the Last Mile, pl: Rozpocznij Ostatnią Milę}
        text:
          en: There is no stopping after this. Fuel and water will both buy speed.
          pl: Potem nie ma już postojów. Paliwo i wodę zamienisz na prędkość.
        icon: ringing-bell
        when:
          figure: chase-16
          unless: {deed: chase-finished}
          either: [{at-least: {chase-stamps: 5}}, {option: "length:sprint", at-least: {chase-stamps: 3}}]
        free: true
        bot: {worth: 30}
        do:
          - {when: {unless: {deed: chase-bell}}, then: [story: chase-bell]}
          - enter: chase-last-mile
      - id: chase-boil
        label: {en: Leave a billy boiling, pl: Nastaw kociołek}
        text:
          en: Once a game. This round the sisters head here, not for the leader.
          pl: Raz na grę. W tej rundzie siostry ruszą tutaj, a nie za liderem.
        icon: camp-cooking-pot
        when: {round: 2, unless: {either: [{figure-at: {chase-billy: {at: land}}}, {deed: [chase-finished, chase-brewed]}]}}
        cost: {water: 2}
        free: true
        bot:
          worth: 4
          when: {near: chase-launch, holds: chase-writs, has: {water: 3}, unless: {trails: chase-stamps}}
        do: [remember: chase-brewed, put-figure: chase-billy]
      - id: chase-strew
        label: {en: Strew tacks behind you, pl: Rozsyp za sobą pinezki}
        text:
          en: The next knight to stop here takes 2 damage and loses 2 Fuel.
          pl: Następny rycerz, który tu stanie, otrzyma 2 uszkodzenia i straci 2 Paliwa.
        icon: caltrops
        when:
          option: "mode:race"
          holds: chase-stamped
          anyone: {holds: chase-slipstream}
          unless: {marker: chase-tacks}
        cost: {value: 1}
        free: true
        bot: {worth: 4, when: {has: {fuel: 2}, unless: {holds: chase-slipstream}}}
        do: [place-marker: chase-tacks]
      - id: chase-inform
        label: {en: Ring the Dunns, pl: Zadzwoń do sióstr Dunn}
        text:
          en: Once a game. As the round ends, a sister calls on each rival who isn't in the slipstream.
          pl: Raz na grę. Na koniec rundy jedna z sióstr odwiedzi każdego rywala, który nie jedzie w cieniu.
        icon: rotary-phone
        when: {option: "mode:race", at: city, holds: chase-slipstream, unless: {deed: chase-informer}}
        cost: {value: 1}
        free: true
        bot: {worth: 5}
        do:
          - remember: chase-informer
          - everyone: [{when: {unless: {holds: chase-slipstream}}, then: [remember: chase-shopped]}]
      - id: chase-send-help
        label: {en: Send help down the course, pl: Wyślij pomoc na trasę}
        text:
          en: Everyone still running gains 1 Fuel and heals 1 wound. Your turn ends.
          pl: Każdy, kto jeszcze jedzie, zyskuje 1 Paliwo i leczy 1 ranę. Twoja tura się kończy.
        icon: radio-tower
        when: {option: "mode:clock", deed: chase-finished}
        do:
          - everyone: [{when: {unless: {deed: chase-finished}}, then: [gain: {fuel: 1}, heal: 1]}]
          - end-turn

    abilities:
      - perk: lawless-roads
      - {bonus: speed, by: 2, when: {holds: chase-slipstream}}
      - {bonus: charter-cost, by: -1, when: {holds: chase-slipstream}}
      - on: round-start
        when: {option: "mode:clock", round: 8, unless: {round: 9}}
        do: [story: chase-terms]
      # Coming ashore from checkpoint 13, the field hears what lies along the next road.
      - on: arrival
        when: {at: australia, at-least: {chase-stamps: 3}, unless: {deed: chase-gossip}}
        do: [remember: chase-gossip, hear: chase-stock-route, hear: chase-mother]
      - on: voyage-start
        when: {option: "mode:race"}
        cost: {ammo: 1}
        limit: game
        do: [breach-quay: 1]
      - on: round-end
        do:
          - when: {option: "mode:race", holds: chase-home}
            then: [end: chase-won]
          - when: {option: "mode:race", time-left: 1}
            then: [end: chase-flagged]
          - everyone:
              - when: {option: "mode:race", trails: chase-lengths, unless: {finale: chase-last-mile}}
                then: [{advance: chase-lengths, by: 2, because: chase-catching-up}]
          # Judged between rounds, so that playing early in one isn't mistaken for leading.
          - everyone:
              - when: {either: [{trails: chase-stamps}, {option: "mode:race", trails: chase-lengths}]}
                then: [{advance: chase-slipstream, because: chase-trailing}]
                otherwise: [{advance: chase-slipstream, by: -1, because: chase-level}]
              - {when: {option: "mode:race", leads: chase-stamps}, then: [advance: chase-led]}
          - when: {round: 2, unless: {round: 3}}
            then: [story: chase-release]
          - everyone:
              - when: {deed: chase-shopped}
                then:
                  - forget: chase-shopped
                  - when: {at: land, unless: {either: [{finale: chase-last-mile}, {knight: unconscious}]}}
                    then:
                      - when: {at: destination}
                        then: [{when: {deed: chase-met-bea}, then: [story: chase-bea-again], otherwise: [story: chase-bea]}]
                        otherwise: [{when: {deed: chase-met-ada}, then: [story: chase-ada-again], otherwise: [story: chase-ada]}]
          # Once the bell has rung, the sisters are busy in the Last Mile.
          - when: {round: 2, unless: {deed: chase-bell}}
            then:
              # The hare marks the sisters' target: the billy, or the first of the leaders.
              - when: {figure-at: {chase-billy: {at: land}}}
                then:
                  - {put-figure: chase-hare, on: {figure: chase-billy}}
                  - remove-figure: chase-billy
                  - advance: chase-sighted
              # Rivals who are level take it in turns, or the first seat would bear it all.
              - everyone:
                  - when:
                      option: "mode:race"
                      at: land
                      trails: chase-hunted
                      unless: {either: [{trails: chase-stamps}, {holds: chase-sighted}]}
                    then: [put-figure: chase-hare, advance: chase-sighted, advance: chase-hunted]
              - everyone:
                  - when:
                      at: land
                      unless:
                        either: [{trails: chase-stamps}, {deed: chase-finished}, {holds: chase-sighted}]
                    then: [put-figure: chase-hare, advance: chase-sighted, advance: chase-hunted]
              # With the leaders home or Lost, anyone still running will do.
              - everyone:
                  - when: {at: land, unless: {either: [{deed: chase-finished}, {holds: chase-sighted}]}}
                    then: [put-figure: chase-hare, advance: chase-sighted]
              - {advance: chase-sighted, by: -1}
              - {move-figure: chase-truck, steps: 5, towards: {figure: chase-hare}}
              - {move-figure: chase-launch, towards: {figure: chase-hare}}
              - everyone:
                  - when: {figure: chase-truck, unless: {either: [{deed: chase-finished}, {knight: unconscious}]}}
                    then: [{when: {deed: chase-met-ada}, then: [story: chase-ada-again], otherwise: [story: chase-ada]}]
                  - when:
                      figure: chase-launch
                      unless: {either: [{deed: chase-finished}, {knight: unconscious}, {figure: chase-truck}]}
                    then: [{when: {deed: chase-met-bea}, then: [story: chase-bea-again], otherwise: [story: chase-bea]}]
              - when: {anyone: {figure: chase-truck}}
                then: [{put-figure: chase-truck, on: {at: city, unless: {either: [{at: destination}, {occupied: true}]}}}]
              - when: {anyone: {figure: chase-launch}}
                then: [{put-figure: chase-launch, on: {at: city, unless: {either: [{at: destination}, {occupied: true}]}}}]

    scoring:
      - {name: {en: Stamps, pl: Pieczątki}, points: 4, per: chase-stamps}
      - {name: {en: Finished, pl: Meta}, points: 6, when: {deed: chase-finished}}
      - {name: {en: Rosettes, pl: Rozetki}, points: 1, per: chase-rosettes}
      - {name: {en: Rounds in the lead, pl: Rundy na prowadzeniu}, points: 1, per: chase-led}
      - {name: {en: Writs, pl: Nakazy}, points: -2, per: chase-writs}
    tie-breaks:
      - {name: {en: Finished, pl: Meta}, points: 1, when: {deed: chase-finished}}
      - {name: {en: Lengths, pl: Długości}, points: 1, per: chase-lengths}
      - {name: {en: Fewest writs, pl: Najmniej nakazów}, points: -1, per: chase-writs}
      - {name: {en: Most rosettes, pl: Najwięcej rozetek}, points: 1, per: chase-rosettes}
      - {name: {en: Vehicle undamaged, pl: Pojazd bez uszkodzeń}, points: 1, when: {unless: {vehicle: damaged}}}
      - {name: {en: Unwounded, pl: Bez ran}, points: 1, when: {unless: {knight: wounded}}}

    goals:
      - {when: {option: "mode:clock", reached: chase-home}, ending: chase-record}
      - {when: {option: "mode:clock", everyone: {deed: chase-finished}, unless: {deed: chase-timing}}, ending: chase-record}
      - {when: {option: "mode:clock", reached: chase-case}, ending: chase-repossessed}
    out-of-time: chase-too-late
    wiped-out: chase-no-finishers
    fates:
      - when: {knight: eliminated}
        text:
          en: >-
            The worst bend on the course is named after you on next year's map, with a note advising
            third gear. Ada Dunn sends a wreath, and invoices your estate for it.
          pl: >-
            Najgorszy zakręt trasy nosi na przyszłorocznej mapie twoje imię, z dopiskiem, że zaleca
            się trójkę. Ada Dunn przysyła wieniec, a spadkobiercom rachunek.
      - when: {ending: [chase-won, chase-flagged], winning: true}
        text:
          en: >-
            You own your vehicle outright, the only person in Australia who does. You drive it
            everywhere at twenty kilometres an hour, and will not let anybody eat in it.
          pl: >-
            Masz pojazd na własność, jako jedyna osoba w Australii. Jeździsz nim wszędzie
            dwadzieścia na godzinę i nikomu nie pozwalasz w nim jeść.
      - when: {at-least: {chase-writs: 2}}
        text:
          en: >-
            You have seen so much of the Dunns that you are asked to Christmas. A year later you
            are driving the second truck, and you know every place where a person might hide.
          pl: >-
            Widujesz siostry Dunn tak często, że zapraszają cię na święta. Rok później prowadzisz
            drugą lawetę i znasz każde miejsce, w którym można się schować.
      - when: {at-least: {chase-rosettes: 3}}
        text:
          en: >-
            It is you that the crowds remember. A brand of axle grease pays for the use of your
            face, and children fall off sheds pretending to be you.
          pl: >-
            To ciebie pamiętają kibice. Wytwórnia smaru płaci za twoją twarz na puszkach, a dzieci
            spadają z szop, bawiąc się w ciebie.
      - when: {deed: chase-finished, unless: {holds: chase-writs}}
        text:
          en: >-
            They never laid a paper on you. Bea Dunn keeps your photograph over the wheel of the
            launch, and when asked if it is a sweetheart says, "In a way."
          pl: >-
            Nie doręczono ci ani jednego papierka. Bea Dunn wozi twoje zdjęcie nad sterem, a
            pytana, czy to ktoś bliski, odpowiada: „W pewnym sensie”.
      - when: {deed: chase-finished}
        text:
          en: >-
            You have the card framed, salt stains and all. For the rest of your life you wake at
            first light with your right foot pressed against the end of the bed.
          pl: >-
            Kartę oprawiasz w ramki, razem z plamami od soli. Do końca życia budzisz się o świcie
            z prawą stopą wciśniętą w poręcz łóżka.
      - when: {ending: [chase-too-late, chase-repossessed]}
        text:
          en: >-
            You see your vehicle again at the Dunns' spring auction, washed, and looking happier
            than it ever did with you. You bid for the hubcaps.
          pl: >-
            Swój pojazd widzisz znowu na wiosennej licytacji u sióstr Dunn. Jest umyty i wygląda na
            szczęśliwszego niż z tobą. Licytujesz kołpaki.
      - when: {at: destination, ending: [chase-won, chase-flagged]}
        text:
          en: >-
            It occurs to you that an Australian debt is hard to collect from this far out. You put
            the vehicle up on blocks, facing the sea, and keep hens in it.
          pl: >-
            Przychodzi ci do głowy, że z tej odległości trudno ściągnąć australijski dług.
            Stawiasz pojazd na cegłach, przodem do morza, i trzymasz w nim kury.
      - when:
          vehicle: damaged
          unless: {either: [{deed: chase-finished}, {ending: [chase-too-late, chase-repossessed]}]}
        text:
          en: >-
            You push it the last of the way, some weeks after the bunting has come down. One old
            man is still sitting in the stand. He claps until you have gone past.
          pl: >-
            Ostatni odcinek pokonujesz, pchając, kilka tygodni po zdjęciu chorągiewek. Na trybunie
            siedzi jeszcze jeden staruszek. Klaszcze, dopóki go nie miniesz.
      - when: {ending: [chase-record, chase-won], unless: {deed: chase-finished}}
        text:
          en: >-
            Nobody gets word to you that it is over. Travellers still meet you now and then, going
            very fast, and you ask them how far ahead the others are.
          pl: >-
            Nikt ci nie przekazuje, że już po wszystkim. Podróżni spotykają cię czasem, w wielkim
            pędzie, a ty pytasz ich, jaką przewagę ma czołówka.
      - text:
          en: >-
            You have put your name down for next year. You have been over the map, and are almost
            sure that you see where you could save a day.
          pl: >-
            Zapisujesz się na przyszły rok. Po nocach nad mapą masz niemal pewność, gdzie dałoby się
            urwać jeden dzień.
