adventure:
  - id: emerald-seas
    name: {en: Emerald Seas, pl: Emerald Seas}
    printed: true
    icon: direction-signs
    scene: [highway, dawn, road-train]
    minutes: 75
    rounds: [16, 14, 13]
    premise:
      en: >-
        Twelve families, one road train and a brochure for somewhere green. Find out whether the
        place exists, find friends on the way, and hold a quay against the Wardens until all are aboard.
      pl: >-
        Dwanaście rodzin, jeden pociąg drogowy i folder reklamujący coś zielonego. Sprawdź, czy to
        miejsce istnieje, zdobądź po drodze przyjaciół i broń kei przed Strażnikami, aż wszyscy wejdą
        na pokład.
    start: perth
    landmarks:
      d10: {en: Kalgoorlie, pl: Kalgoorlie, pl-to: do Kalgoorlie, pl-at: w Kalgoorlie}
      f10: {en: Eucla, pl: Eucla, pl-to: do Eucli, pl-at: w Eucli}
      h10: {en: Ceduna, pl: Ceduna, pl-to: do Ceduny, pl-at: w Cedunie}
      i9: {en: Woomera, pl: Woomera, pl-to: do Woomery, pl-at: w Woomerze}
    setup:
      - when: {difficulty: very-easy}
        then:
          - gain-time: 1
          - {raise-goal: emerald-gone, by: 1}
          - {advance: emerald-doors, by: 2}
          - {advance: emerald-tanks, by: 3}
          - {raise-goal: emerald-landed, by: -2}
      - {when: {difficulty: easy}, then: [{raise-goal: emerald-landed, by: -1}]}
      - {when: {difficulty: [hard, very-hard]}, then: [{advance: emerald-doors, by: -1}]}
      - when: {difficulty: very-hard}
        then: [lose-time: 1, {raise-goal: emerald-landed, by: 1}]
      - {put-figure: emerald-train, on: {space: perth}}
      - {put-figure: emerald-bunker, on: {space: i9}}
      - {put-figure: emerald-stop, on: {space: i9}}
      - {put-figure: emerald-bore, on: {space: [d9, e9, f9]}}
      - {put-figure: emerald-barefoot, on: {space: [e5, g8]}}
      - {put-figure: emerald-choir, on: {space: j7}}
      - {put-figure: emerald-exterminators, on: {space: [b6, b7, b8]}}
      - {put-figure: emerald-depot, on: {space: [e8, f9, h9, h7, h5, i4, k9, k11, m10]}}
      # A friend each in the west, south and north. The other three destinations are the sites.
      - roll:
          - up-to: 3
            do:
              - {put-figure: emerald-judge, on: {space: [trash-city, project-x]}}
              - {put-figure: emerald-rowers, on: {space: [tasmania, new-zealand]}}
              - {put-figure: emerald-launch, on: {space: [solomon-islands, new-guinea]}}
          - up-to: 6
            do:
              - {put-figure: emerald-rowers, on: {space: [trash-city, project-x]}}
              - {put-figure: emerald-launch, on: {space: [tasmania, new-zealand]}}
              - {put-figure: emerald-judge, on: {space: [solomon-islands, new-guinea]}}
          - up-to: 8
            do:
              - {put-figure: emerald-launch, on: {space: [trash-city, project-x]}}
              - {put-figure: emerald-judge, on: {space: [tasmania, new-zealand]}}
              - {put-figure: emerald-rowers, on: {space: [solomon-islands, new-guinea]}}
      - deal: emerald-pursuit
      - deal: emerald-friends
    revisions:
      - - deal: emerald-pursuit
        - deal: emerald-friends
        - {put-figure: emerald-depot, on: {space: h7}}
        - {put-figure: emerald-judge, on: {space: trash-city}}
        - {put-figure: emerald-launch, on: {space: solomon-islands}}
        - when: {unless: {deed: emerald-sheltered}}
          then: [{put-figure: emerald-rowers, on: {space: project-x}}]
        - {when: {deed: emerald-crewed}, then: [remove-figure: emerald-rowers]}
        - {when: {deed: emerald-sheltered, unless: {deed: emerald-bound}}, then: [deal: emerald-addresses]}
        - when: {unless: {figure-at: {emerald-train: {at: land}}}}  # it was afloat
          then:
            - {put-figure: emerald-train, on: {space: melbourne, figure-at: {emerald-huon: {at: land}}}}
            - {put-figure: emerald-train, on: {space: sydney, figure-at: {emerald-sounds: {at: land}}}}
            - {put-figure: emerald-train, on: {space: darwin, figure-at: {emerald-delta: {at: land}}}}
        - everyone:
            - {advance: emerald-brochure, by: -1}
            - per: emerald-passengers
              do: [{advance: emerald-passengers, by: -1}, advance: emerald-landed]
        - forget: emerald-driven
        - forget: emerald-ashore
        - {advance: emerald-doors, by: 2}
        - {when: {knights: 2}, then: [{raise-goal: emerald-landed, by: -2}]}
        - gain-time: 2
        - say:
            en: >-
              Dot comes on the radio with a new plan. She will do the driving herself, and nobody is
              to be ferried over by ones and twos. Once the train has reached a port, meet it there
              and hold the quay, and they will all sail on one tide.
            pl: >-
              Dot zgłasza się przez radio z nowym planem. Prowadzić będzie sama i koniec z wożeniem
              ludzi po trochu. Gdy pociąg dotrze do portu, dołącz do niego i broń kei, a wszyscy
              odpłyną z jednym odpływem.
    opening: emerald-opening
    tracks:
      - emerald-families
      - emerald-tanks
      - emerald-gone
      - emerald-sites
      - emerald-doors
      - emerald-pontoons
      - emerald-landed
      - emerald-gale
      - emerald-tide
    rules:
      - en: >-
          Get the families to a port and on to the boats. You need most of them, and with two or
          more knights nearly all, so each one lost on the road counts.
        pl: >-
          Doprowadź rodziny do portu i na łodzie. Potrzebujesz większości, a w kilkoro rycerzy
          prawie wszystkich, więc liczy się każda stracona po drodze.
      - en: >-
          The train covers 2 highway hexes as each round starts. End your turn on its hex to guard
          it. The families drink 1 a round from its tanks (2 with three or more knights), and each
          dry round loses a family.
        pl: >-
          Na początku rundy pociąg pokonuje 2 pola autostrady. Zakończ turę na jego polu, żeby go
          bronić. Rodziny wypijają ze zbiorników 1 na rundę (2 przy trzech lub czterech rycerzach),
          a każda runda bez wody to stracona rodzina.
      - en: >-
          Bands of Wardens close in each round. One that reaches the train fights the knights there,
          and takes a family unless it is beaten (Exterminators take two). It sets out again a round
          later.
        pl: >-
          Bandy Strażników zbliżają się co rundę. Ta, która dopadnie pociągu, walczy z obecnymi tam
          rycerzami, a niepokonana zabiera rodzinę (Zagładnicy dwie). Po rundzie wyrusza znowu.
      - en: >-
          The train waits in the bunker, whose doors take the raids for a while, until you have seen
          two of three sites overseas and picked one by radio. The other three destinations each
          have a friend, who will help on the quay.
        pl: >-
          Pociąg czeka w bunkrze, którego wrota przez jakiś czas znoszą napady, aż obejrzysz dwie z
          trzech działek za morzem i wskażesz jedną przez radio. W każdej z trzech pozostałych
          destynacji czeka ktoś, kto pomoże na kei.
      - en: Open the quay before the rounds run out. After that, only the tide counts.
        pl: Otwórz keję, zanim skończą się rundy. Potem liczy się już tylko przypływ.
    acts:
      - name: {en: The Long Straight, pl: Długa prosta}
      - name: {en: Three Addresses, pl: Trzy adresy}
        when: {deed: emerald-sheltered}
      - name: {en: Absolute Waterfront, pl: Pierwsza linia brzegowa}
        when: {deed: emerald-at-quay}
    objectives:
      - when: {finale: emerald-quay}
        text:
          en: Get the families aboard before the tide turns.
          pl: Wprowadź rodziny na pokład, zanim zacznie się odpływ.
      - when: {deed: emerald-loading}
        text:
          en: They are fighting for the quay. Get there before the tide turns.
          pl: Trwa walka o keję. Dotrzyj tam, zanim zacznie się odpływ.
        places: {figure: emerald-train}
        bot: {worth: 30, together: true}
      - when: {deed: emerald-at-quay}
        text:
          en: Gather at the train, and open the quay when you are ready for the Wardens.
          pl: Zbiórka przy pociągu. Otwórz keję, gdy wszystko będzie gotowe na przyjęcie Strażników.
        places: {figure: emerald-train}
        bot: {worth: 30, together: true}
      - when: {deed: emerald-bound}
        text:
          en: The train is in the open again. Find it, and see it to its port.
          pl: Pociąg znów jest na otwartej drodze. Dołącz do niego i doprowadź go do portu.
        places: {figure: emerald-train}
        bot: {worth: 20, together: true}
      - when: {reached: emerald-sites}
        text:
          en: Pick a site by radio, once you have boats enough. The gangway alone is slow.
          pl: Wskaż działkę przez radio, gdy zbierzesz dość łodzi. Sam trap to za mało.
      - when: {deed: emerald-sheltered}
        text:
          en: Sail to a site and see what is really there. The families want two to choose from.
          pl: Popłyń na działkę i zobacz, co tam naprawdę jest. Rodziny chcą mieć dwie do wyboru.
        places:
          either:
            - {figure: emerald-huon, unless: {deed: emerald-seen-huon}}
            - {figure: emerald-sounds, unless: {deed: emerald-seen-sounds}}
            - {figure: emerald-delta, unless: {deed: emerald-seen-delta}}
            - {figure: emerald-turf, unless: {deed: emerald-seen-turf}}
            - {figure: emerald-lagoon, unless: {deed: emerald-seen-lagoon}}
            - {figure: emerald-show-home, unless: {deed: emerald-seen-show-home}}
        bot: {worth: 22}
      - text:
          en: Somebody must keep up with the road train as far as the bunker at Woomera.
          pl: Ktoś musi eskortować pociąg drogowy aż do bunkra w Woomerze.
        places: {figure: emerald-train}
        bot: {worth: 18}
      - side: true
        when: {water: true, unless: {either: [at-least: {emerald-tanks: 4}, deed: emerald-loading]}}
        text:
          en: The tanks are low. Bring 2 water to the train.
          pl: Zbiorniki wysychają. Przywieź do pociągu 2 wody.
        places: {figure: emerald-train}
        bot: {worth: 8, when: {at: australia, has: {water: 2}, unless: {deed: emerald-pumps}}}
      - side: true
        when: {unless: {either: [water: true, at-least: {emerald-tanks: 4}, deed: emerald-loading]}}
        text:
          en: The tanks are low. Top them up at the train.
          pl: Zbiorniki wysychają. Podjedź do pociągu i je uzupełnij.
        places: {figure: emerald-train}
        bot: {worth: 8, when: {at: australia, unless: {deed: emerald-pumps}}}
      - side: true
        when: {water: true, at: australia, unless: {has: {water: 2}}}
        text: {en: There is free water at the bore., pl: W odwiercie jest woda za darmo.}
        places: {figure: emerald-bore}
        bot: {worth: 6}
    panels:
      - name: {en: Help on the quay, pl: Pomoc na kei}
        when: {unless: {deed: emerald-loading}}
        rows:
          - name: {en: The rowers, pl: Wioślarze}
            icon: paddles
            text: {en: They take a family off each round., pl: Co rundę zabierają jedną rodzinę.}
            done: {deed: emerald-crewed}
          - name: {en: The Emerald Princess, pl: Emerald Princess}
            icon: speed-boat
            text: {en: A second boat to load., pl: Druga łódź do załadunku.}
            done: {deed: emerald-princess}
          - name: {en: The judge's pardon, pl: Ułaskawienie od sędzi}
            icon: gavel
            text: {en: It brings back two lost families., pl: Zwraca dwie utracone rodziny.}
            done: {deed: emerald-pardon}
          - name: {en: Pontoons from the bunker, pl: Pontony z bunkra}
            icon: raft
            text:
              en: A raft to load. With the rowers, they can float the whole train.
              pl: Tratwa do załadunku. Z wioślarzami pozwolą spławić cały pociąg.
            done: {reached: emerald-pontoons}
            blocked:
              deed: emerald-sheltered
              unless:
                either:
                  - reached: emerald-pontoons
                  - {deed: emerald-hoist, unless: {deed: emerald-bound}}
          - name: {en: The depot burnt, pl: Spalona baza}
            icon: oil-drum
            text:
              en: No more raids by the Exterminators, and no fire on the quay.
              pl: Koniec napadów Zagładników i żadnego ognia na kei.
            done: {deed: emerald-depot-burnt}
    actions:
      - id: fill-tanks
        label: {en: Top up the tanks, pl: Dolej do zbiorników}
        icon: water-tank
        when: {figure: emerald-train, holds: emerald-families}
        cost: {water: 2}
        free: true
        do: [{advance: emerald-tanks, by: 3}]
        bot:
          worth: 12
          when: {either: [has: {water: 4}, unless: {at-least: {emerald-tanks: 3}}]}
      - id: pump-bore
        label: {en: Pump the bore dry, pl: Wypompuj odwiert do dna}
        text: {en: Gain 4 water., pl: Zyskujesz 4 wody.}
        icon: well
        when: {figure: emerald-bore}
        free: true
        do:
          - gain: {water: 4}
          - {when: {unless: {deed: emerald-pumped}}, then: [story: emerald-windmill]}
          - remove-figure: emerald-bore
        bot: {worth: 8}
      - id: open-quay
        label: {en: Open the quay, pl: Otwórz keję}
        text:
          en: The last stand begins for every knight here. Others can join when they arrive.
          pl: Dla obecnych tu rycerzy zaczyna się ostatnie starcie. Reszta dołączy, gdy dotrze.
        icon: harbor-dock
        when: {figure: emerald-train, deed: emerald-at-quay, unless: {deed: emerald-loading}}
        free: true
        do: [story: emerald-quay]
        bot:
          worth: 30
          when:
            either:
              - everyone: {figure: emerald-train}
              - time-left: 1
              - unless: {holds: emerald-tanks}
      - id: join-quay
        label: {en: Fight your way on to the quay, pl: Przebij się na keję}
        icon: harbor-dock
        when: {figure: emerald-train, deed: emerald-loading}
        free: true
        do: [enter: emerald-quay]
        bot: {worth: 30}
    abilities:
      - perk: lawless-roads
      # Unbeaten bands take their toll in the morning, as a knock-out cuts the round's end short.
      - on: round-start
        when: {task: emerald-pursuit}
        do:
          - when: {figure-at: {emerald-barefoot: {figure: emerald-train}}}
            then: [remove-figure: emerald-barefoot, {advance: emerald-raids, because: emerald-barefoot-raid}]
          - when: {figure-at: {emerald-choir: {figure: emerald-train}}}
            then: [remove-figure: emerald-choir, {advance: emerald-raids, because: emerald-choir-raid}]
          - when: {figure-at: {emerald-exterminators: {figure: emerald-train}}}
            then: [remove-figure: emerald-exterminators, {advance: emerald-raids, by: 2, because: emerald-exterminators-raid}]
          - per: emerald-raids
            do:
              - {advance: emerald-raids, by: -1}
              - when: {holds: emerald-doors, figure-at: {emerald-train: {space: i9}}}
                then:
                  - {advance: emerald-doors, by: -1}
                  - {when: {unless: {holds: emerald-doors}}, then: [story: emerald-breach]}
                otherwise:
                  - when: {holds: emerald-families}
                    then:
                      - {when: {unless: {deed: emerald-robbed}}, then: [story: emerald-taken]}
                      - {advance: emerald-families, by: -1}
                      - advance: emerald-gone
      - on: round-start  # the train moves on
        when: {figure-at: {emerald-stop: {at: land}}}
        do:
          - {move-figure: emerald-train, steps: 2, towards: {figure: emerald-stop}}
          - when: {figure-at: {emerald-stop: {figure: emerald-train}}}
            then:
              - remove-figure: emerald-stop
              - when: {deed: emerald-bound}
                then:
                  - say:
                      en: >-
                        "I can smell it," says Dot on the radio. "I've parked behind the fish
                        market. Say when, and say it once, because the Wardens will hear."
                      pl: >-
                        „Już je czuć” – mówi Dot przez radio. „Stoję za targiem rybnym. Daj znak,
                        ale tylko raz, bo Strażnicy też usłyszą”.
                  - remember: emerald-at-quay
                  - remove-figure: emerald-bore
                otherwise: [story: emerald-woomera]
      - on: round-end  # what happens along the road, to whoever is with the train
        when: {unless: {deed: emerald-at-quay}}
        do:
          - everyone:
              - when: {figure: emerald-train, unless: {knight: unconscious}}
                then:
                  - when: {space: [d10, e10], unless: {deed: emerald-past-kalgoorlie}}
                    then: [story: emerald-deserter]
                  - when: {space: [f10, g10], unless: {deed: emerald-past-eucla}}
                    then: [story: emerald-border]
                  - when: {space: [h10, i10], unless: {deed: [emerald-told, emerald-hushed]}}
                    then: [story: emerald-small-print]
                  - when: {space: [adelaide, k12], unless: {deed: emerald-past-town}}
                    then: [story: emerald-toll]
                  - when: {space: [h7, h6, h5], unless: {deed: emerald-past-town}}
                    then: [story: emerald-alice]
                  - when: {space: [m12, n12], unless: {deed: emerald-past-hill}}
                    then: [story: emerald-hill]
          - when: {unless: {figure-at: {emerald-bore: {at: land}}}}
            then:
              - put-figure: emerald-bore
                on: {near: emerald-train, terrain: [desert, scrub, mountains]}
      - on: round-end  # the families drink
        when:
          holds: emerald-families
          unless:
            either:
              - deed: emerald-loading
              - {deed: emerald-pumps, figure-at: {emerald-train: {space: i9}}}
        do:
          - when: {holds: emerald-tanks}
            then:
              - when: {knights: 3}
                then: [{advance: emerald-tanks, by: -2, because: emerald-drinking}]
                otherwise: [{advance: emerald-tanks, by: -1, because: emerald-drinking}]
            otherwise:
              - {when: {unless: {deed: emerald-ran-dry}}, then: [story: emerald-dry]}
              - {advance: emerald-families, by: -1, because: emerald-thirst}
              - advance: emerald-gone
      - on: round-end  # the tide runs, once the blows have landed
        when: {deed: emerald-loading}
        do:
          - forget: emerald-gangway-full
          - forget: emerald-launch-full
          - forget: emerald-raft-full
          - forget: emerald-oar-full
          - forget: emerald-appealed
          - forget: emerald-sallied
          - when: {deed: emerald-crewed, holds: emerald-families, unless: {disabled: emerald-surfboat}}
            then:
              - {when: {unless: {deed: emerald-rowed}}, then: [story: emerald-first-pull]}
              - {advance: emerald-families, by: -1, because: emerald-rowing}
              - advance: emerald-landed
          - advance: emerald-tide
          - when: {either: [reached: emerald-tide, unless: {holds: emerald-families}]}
            then: [story: emerald-lines-off]
          - {when: {time-left: 1}, then: [gain-time: 1]}
      - on: turn-start
        when:
          finale: emerald-quay
          holds: emerald-tide
          unless: {either: [deed: emerald-tried, knight: unconscious]}
        do: [story: emerald-parole]
      - on: turn-start
        when: {finale: emerald-quay, holds: emerald-tide, deed: emerald-barricade, unless: {knight: unconscious}}
        do:
          - say:
              en: The first rush goes into a wardrobe, and is some time finding its way out.
              pl: Pierwsze natarcie wpada do szafy i długo nie może znaleźć wyjścia.
          - forget: emerald-barricade
          - parry: 1
      - {dice: [green, green], when: {deed: emerald-reefed}}
    encounters:
      A: emerald-billboard
      B: emerald-frequency
      C: emerald-stragglers
      D: emerald-checkpoint
      E: emerald-penitent
      F: emerald-runaway
      G: emerald-station
      H: emerald-rockhole
      I: emerald-branch
      J: emerald-returners
      K: emerald-hulk
      L: emerald-green-water
    goals:
      - {when: {deed: emerald-home, anyone: {deed: emerald-towing}}, ending: emerald-all-wheels}
      - {when: {deed: emerald-home, figure-at: {emerald-huon: {at: land}}}, ending: emerald-rain}
      - {when: {deed: emerald-home, figure-at: {emerald-sounds: {at: land}}}, ending: emerald-manuhiri}
      - {when: {deed: emerald-home, figure-at: {emerald-turf: {at: land}}}, ending: emerald-evergreen}
      - {when: {deed: emerald-home, figure-at: {emerald-lagoon: {at: land}}}, ending: emerald-bells}
      - {when: {deed: emerald-home, figure-at: {emerald-show-home: {at: land}}}, ending: emerald-as-pictured}
      - {when: {deed: emerald-home}, ending: emerald-gardens}
      - {when: {reached: emerald-gone, unless: {deed: emerald-loading}}, ending: emerald-too-few}
    former-actions:
      drive: {en: Drive the road train, pl: Poprowadź pociąg drogowy}
      floor-it: {en: Drive it flat out, pl: Wyciśnij z niego wszystko}
      take-brochure: {en: Take a brochure and go scouting, pl: Weź folder i ruszaj na zwiad}
      raise-pontoon: {en: Hoist a pontoon, pl: Wyciągnij ponton}
      call-melbourne: {en: Radio them to make for Melbourne and Tasmania, pl: "Nadaj: do Melbourne i na Tasmanię"}
      call-sydney: {en: Radio them to make for Sydney and New Zealand, pl: "Nadaj: do Sydney i na Nową Zelandię"}
      call-darwin: {en: Radio them to make for Darwin and New Guinea, pl: "Nadaj: do Darwin i na Nową Gwineę"}
    out-of-time: emerald-season
    wiped-out: emerald-unescorted
    fates:
      - when: {knight: eliminated, deed: emerald-scout, unless: {deed: emerald-bound}}
        text:
          en: >-
            Your brochure is found, soft with handling, with one word pencilled on the back. The
            families argue for years over whether it says "yes".
          pl: >-
            Znajduje się twój folder, zmięty od oglądania, z jednym słowem dopisanym ołówkiem.
            Rodziny latami się spierają, czy to na pewno „tak”.
      - when: {knight: eliminated}
        text:
          en: >-
            Dot wires your number plate to Gloria's bull bar, where it goes on meeting trouble
            first.
          pl: >-
            Dot przykręca twoją tablicę rejestracyjną do orurowania Glorii, żeby nadal pierwsza
            witała kłopoty.
      - when: {ending: emerald-all-wheels, deed: emerald-towing}
        text:
          en: >-
            You hold the only licence ever issued for a road train at sea. You wrote it yourself,
            and Dot witnessed it.
          pl: >-
            Masz jedyne w dziejach prawo jazdy na pociąg drogowy po morzu. Pismo jest twoje, a za
            świadka robiła Dot.
      - when: {ending: emerald-deposit, figure: emerald-bunker}
        text:
          en: >-
            You last eleven days underground. The Corporal lets you out by the air shaft and marks
            you down as on leave.
          pl: >-
            Wytrzymujesz pod ziemią jedenaście dni. Kapral wypuszcza cię szybem wentylacyjnym i
            wpisuje ci przepustkę.
      - when: {deed: emerald-midwife}
        text:
          en: >-
            A child born between two waves carries your name, and is sick in every boat for the rest
            of a long life.
          pl: >-
            Dziecko urodzone między dwiema falami nosi twoje imię i przez całe długie życie choruje
            na każdej łodzi.
      - when: {deed: emerald-swamped}
        text:
          en: >-
            You keep a list of names in your boot. Every port you come to, you read it out on the
            quay. Twice, somebody answers.
          pl: >-
            Nosisz w bucie listę nazwisk. W każdym porcie odczytujesz ją na kei. Dwa razy ktoś
            odpowiada.
      - when: {deed: emerald-guardian}
        text:
          en: >-
            Pen follows you about for a year, grows hair, and one morning is rude to you. You have
            seldom been so proud.
          pl: >-
            Pen łazi za tobą przez rok, zapuszcza włosy, aż pewnego ranka ci odpyskowuje. Rzadko co
            napawa cię taką dumą.
      - when: {deed: emerald-oar}
        text:
          en: >-
            The club makes you a life member. The cap ties under the chin, and you are expected at
            six on Sundays.
          pl: >-
            Klub przyznaje ci dożywotnie członkostwo. Czepek wiąże się pod brodą, a zbiórka jest w
            niedziele o szóstej.
      - when: {deed: emerald-scout, anyone: {deed: emerald-home}}
        text:
          en: >-
            You went looking for it, so they give you Lot 1. You visit now and then, to see how the
            weeds are coming on.
          pl: >-
            Za udział w zwiadzie dostajesz działkę numer 1. Zaglądasz tam czasem sprawdzić, jak
            rosną chwasty.
      - when: {deed: emerald-hunter}
        text:
          en: >-
            The Wardens add you to the litany, between drought and sand in the bearings. It has a
            good tune.
          pl: >-
            Strażnicy dopisują cię do litanii, między suszą a piaskiem w łożyskach. Melodia jest
            całkiem niezła.
      - when: {deed: emerald-ferried, anyone: {deed: emerald-home}}
        text:
          en: >-
            You go on working the crossing. There is always somebody on the quay with a bundle and a
            bit of a brochure.
          pl: Zostajesz na tej trasie. W porcie zawsze czeka ktoś z tobołkiem i strzępem folderu.
      - when: {deed: emerald-home}
        text:
          en: >-
            A jar of something green reaches you by three carriers. The label says "ours". You never
            find out what it is, and eat it all.
          pl: >-
            Przez trzech posłańców dociera do ciebie słoik czegoś zielonego z napisem „nasze”. Nie
            wiesz, co to, i zjadasz do dna.
      - when: {knight: wounded}
        text:
          en: >-
            The cuts heal in stripes. Strangers take you for a Warden, and you let them buy the
            drinks out of fear.
          pl: >-
            Rany goją się w pręgi. Obcy biorą cię za Strażnika i ze strachu stawiają kolejki, a ty
            nie prostujesz.
      - text:
          en: >-
            You drive the Nullarbor again, alone, and slow down at every place where the train once
            stopped.
          pl: >-
            Jeszcze raz przemierzasz Nullarbor, już bez nikogo, i zwalniasz wszędzie tam, gdzie
            kiedyś stawał pociąg.
