finale:
  - id: emerald-quay
    adventure: emerald-seas
    name: {en: The Last Quay, pl: Ostatnia keja}
    icon: harbor-dock
    scene: [embarkation]
    timed: false
    text:
      en: >-
        Embark enough families before the tide turns, and a spare or two for the gale. Each boat
        loads once a round. The Wardens come in the second round, when the water is also high enough
        for the small boats.
      pl: >-
        Zaokrętuj dość rodzin przed odpływem, najlepiej z zapasem na sztorm. Każda łódź bierze ludzi
        raz na rundę. Strażnicy nadejdą w drugiej rundzie; dopiero wtedy starczy też wody dla małych
        łodzi.
    tracks: [emerald-families, emerald-landed, emerald-tide, emerald-gale, emerald-tanks]
    pace: [2, 6, 7, 11]
    stations:
      - id: emerald-gangway
        name: {en: The gangway, pl: Trap}
        icon: ladder
        at: [3, 2]
        actions:
          - id: embark
            label: {en: Talk them up the gangway, pl: Namów ich do wejścia na trap}
            text:
              en: One family embarks, and a second if you pass a Negotiation test of 4.
              pl: Na pokład wchodzi jedna rodzina, a po zdanym teście Negocjacji 4 także druga.
            icon: three-friends
            when: {holds: emerald-families}
            needs: {unless: {deed: emerald-gangway-full}}
            do:
              - remember: emerald-gangway-full
              - remember: emerald-ferried
              - {advance: emerald-families, by: -1}
              - advance: emerald-landed
              - when: {holds: emerald-families}
                then:
                  - test: negotiation
                    difficulty: 4
                    success: [{advance: emerald-families, by: -1}, advance: emerald-landed]
            bot: {worth: 24}
          - id: crowd
            label: {en: Carry them up it, pl: Wnieś ich po trapie}
            text: {en: Two families embark., pl: Na pokład trafiają dwie rodziny.}
            icon: meeple-group
            when: {at-least: {emerald-families: 2}}
            needs: {unless: {deed: emerald-gangway-full}}
            cost: {wounds: 3}
            do:
              - remember: emerald-gangway-full
              - remember: emerald-ferried
              - {advance: emerald-families, by: -2}
              - {advance: emerald-landed, by: 2}
            bot: {worth: 26, when: {unless: {knight: wounded}}}
      - id: emerald-princess
        name: {en: The Emerald Princess, pl: Emerald Princess}
        icon: speed-boat
        at: [4, 1]
        when: {deed: emerald-princess}
        actions:
          - id: run-launch
            label: {en: Run a load out to the ships, pl: Zawieź ludzi na redę}
            text: {en: She takes one family., pl: Motorówka zabiera jedną rodzinę.}
            icon: speed-boat
            when: {at-least: {emerald-families: 1, emerald-tide: 1}}
            needs: {unless: {deed: emerald-launch-full}}
            do:
              - remember: emerald-launch-full
              - {advance: emerald-families, by: -1}
              - advance: emerald-landed
            bot: {worth: 20}
      - id: emerald-surfboat
        name: {en: The surfboat, pl: Łódź ratowników}
        icon: paddles
        at: [4, 2]
        when: {deed: emerald-crewed}
        text:
          en: After the blows have landed, the rowers embark one family.
          pl: Gdy spadną ciosy, wioślarze zabierają jedną rodzinę.
        actions:
          - id: take-an-oar
            label: {en: Take an oar for an extra trip, pl: Siądź do wiosła na dodatkowy kurs}
            text: {en: They get one more family off., pl: Łódź zabiera jeszcze jedną rodzinę.}
            icon: paddles
            when: {at-least: {emerald-families: 1, emerald-tide: 1}}
            needs: {unless: {deed: emerald-oar-full}}
            cost: {wounds: 3}
            do:
              - remember: emerald-oar-full
              - {advance: emerald-families, by: -1}
              - advance: emerald-landed
            bot: {worth: 24, when: {unless: {knight: wounded}}}
      - id: emerald-slip
        name: {en: The slipway, pl: Slip}
        icon: raft
        at: [3, 3]
        when: {reached: emerald-pontoons}
        text:
          en: In the tide's last round, the rowers can float the whole train from here.
          pl: W ostatniej rundzie przypływu wioślarze mogą stąd spławić cały pociąg.
        actions:
          - id: pole-raft
            label: {en: Pole a pontoon out, pl: Odepchnij ponton od brzegu}
            text: {en: One family embarks., pl: Na pokład trafia jedna rodzina.}
            icon: raft
            when: {at-least: {emerald-families: 1, emerald-tide: 1}}
            needs: {unless: {deed: emerald-raft-full}}
            do:
              - remember: emerald-raft-full
              - {advance: emerald-families, by: -1}
              - advance: emerald-landed
            bot: {worth: 15}
          - id: float
            label: {en: Float the whole train, pl: Spław cały pociąg}
            text:
              en: Every family embarks and the boats sail at once, but the gale can take 2 more.
              pl: Wszyscy trafiają na wodę i łodzie od razu odbijają, ale w sztormie zagrożone są 2 rodziny więcej.
            icon: truck
            when:
              deed: emerald-crewed
              holds: emerald-families
              either: [past: {emerald-tide: 66}, {knights: 4, past: {emerald-tide: 50}}]
            do: [story: emerald-launching]
            bot: {worth: 30, when: {at-least: {emerald-families: 3}}}
      - id: emerald-gate
        name: {en: The dock gate, pl: Brama portu}
        icon: gate
        at: [1, 2]
        text:
          en: The wicket can be risked only once a round.
          pl: Furtkę można uchylić tylko raz na rundę.
        actions:
          - id: barricade
            label: {en: Pile the wardrobes against it, pl: Zastaw ją szafami}
            text:
              en: When the Wardens come, one blow of your choice misses.
              pl: Gdy nadejdą Strażnicy, jeden wybrany cios chybi.
            icon: barricade
            when: {unless: {either: [holds: emerald-tide, deed: emerald-barricade]}}
            do: [remember: emerald-barricade]
            bot: {worth: 12}
          - id: fire-over-gate
            label: {en: Fire over the gate, pl: Strzelaj znad bramy}
            icon: bullets
            when: {holds: emerald-tide}
            cost: {ammo: 2}
            do: [{test: guns, difficulty: 3, success: [parry: 2]}]
            bot: {worth: 13}
          - id: sally
            label: {en: Go out among them, pl: Wyjdź do nich}
            icon: crossed-swords
            when: {holds: emerald-tide}
            needs: {unless: {deed: emerald-sallied}}
            do:
              - remember: emerald-sallied
              - {test: blades, difficulty: 2, success: [parry: 1], failure: [wounds: 2]}
            bot: {worth: 8}
          - id: relieve-gate
            label: {en: Give the Corporal his first order to fire, pl: Wydaj kapralowi pierwszy w życiu rozkaz otwarcia ognia}
            icon: bunker
            when: {holds: emerald-tide, deed: emerald-declined, unless: {deed: emerald-volley}}
            do:
              - say:
                  en: He has brought everything that was not nailed down, and aims high. It is enough.
                  pl: Zabrał wszystko, co nie było przykręcone, i celuje nad głowami. To wystarcza.
              - remember: emerald-volley
              - parry: 2
            bot: {worth: 14}
      - id: emerald-table
        name: {en: The Parole Board, pl: Komisja do spraw Zwolnień}
        icon: gavel
        at: [1, 1]
        actions:
          - id: appeal
            label: {en: Appeal for a lost family, pl: Złóż odwołanie w sprawie utraconej rodziny}
            text:
              en: Pass Negotiation 4, and they come back to the train.
              pl: Zdaj test Negocjacji 4, a rodzina wróci do pociągu.
            icon: scroll-unfurled
            when: {at-least: {emerald-tide: 1, emerald-gone: 1}}
            needs: {unless: {deed: emerald-appealed}}
            do:
              - remember: emerald-appealed
              - test: negotiation
                difficulty: 4
                success:
                  - say:
                      en: Their name is misspelt on the list. Legally, they are somebody else.
                      pl: >-
                        Na liście przekręcono im nazwisko. W świetle prawa to zupełnie inni ludzie.
                  - {advance: emerald-gone, by: -1}
                  - advance: emerald-families
            bot: {worth: 15, when: {at-least: {emerald-gone: 2}}}
          - id: read-pardon
            label: {en: Read out the pardon, pl: Odczytaj ułaskawienie}
            text:
              en: Up to two lost families come back to the train.
              pl: Do pociągu wracają najwyżej dwie utracone rodziny.
            icon: wax-seal
            when: {holds: emerald-tide, deed: emerald-pardon, unless: {deed: emerald-pardoned}}
            needs: {holds: emerald-gone}
            do: [story: emerald-pardon-read]
            bot: {worth: 21}
      - id: emerald-gloria
        name: {en: Gloria, pl: Gloria}
        icon: truck
        at: [2, 2]
        actions:
          - id: hose
            label: {en: Turn the tanks on them, pl: Puść na nich wodę ze zbiorników}
            icon: water-tank
            text:
              en: Spend 3 water from the tanks, and a blow of your choice misses.
              pl: Zużyj 3 wody ze zbiorników, a wybrany cios chybi.
            when: {holds: emerald-tide}
            needs: {at-least: {emerald-tanks: 3}}
            do: [{advance: emerald-tanks, by: -3}, parry: 1]
            bot: {worth: 9}
          - id: tarpaulins
            label: {en: Cut up her tarpaulins to deck the boats, pl: Potnij plandeki na osłony dla łodzi}
            text:
              en: Pass Tech 3, and 1 family fewer is at risk in the gale.
              pl: Zdaj test Techniki 3, a sztorm zagrozi o 1 rodzinę mniej.
            icon: sewing-needle
            when: {at-least: {emerald-gale: 2}}
            do: [{test: tech, difficulty: 3, success: [{advance: emerald-gale, by: -1}]}]
            bot: {worth: 5}
      - id: emerald-piano
        name: {en: The piano, pl: Pianino}
        icon: grand-piano
        at: [2, 1]
        when: {deed: emerald-piano}
        text:
          en: "While the widow plays, nobody panics: 1 more success in every test."
          pl: "Póki wdowa gra, nikt nie wpada w panikę: 1 sukces więcej w każdym teście."
        abilities: [{bonus: successes, by: 1}]
      # Blows can't outnumber stations, so four knights are given a longer line to hold.
      - id: emerald-fish-market
        name: {en: The fish market, pl: Targ rybny}
        icon: fishbone
        at: [1, 3]
        when: {knights: 4}
      - id: emerald-queue
        name: {en: The queue, pl: Kolejka}
        icon: meeple-group
        at: [2, 3]
        when: {knights: 4}
      - id: emerald-sea-wall
        name: {en: The sea wall, pl: Falochron}
        icon: stone-wall
        at: [4, 3]
        when: {knights: 4}
    blows:
      - id: emerald-roll-call
        name: {en: The Barefoot call the roll, pl: Bosi odczytują listę}
        icon: barefoot
        when: {holds: emerald-families}
        at: [emerald-gloria, emerald-gate, emerald-fish-market, emerald-queue]
        do: [{advance: emerald-families, by: -1}, advance: emerald-gone]
        guarded: [wounds: 2]
        bot: {worth: 14}
      - id: emerald-scourging
        name: {en: Brother Amos leads a rush, pl: Brat Amos prowadzi natarcie}
        icon: whip
        when: {holds: emerald-families, unless: {deed: emerald-shod}}
        at: [emerald-gate, emerald-table, emerald-slip]
        do: [disable-target, {advance: emerald-families, by: -1}, advance: emerald-gone]
        guarded: [{test: blades, difficulty: 2, failure: [wounds: 2]}]
        bot: {worth: 16}
      - id: emerald-hymn
        name: {en: The Choir sings of home, pl: Chór śpiewa o domu}
        icon: musical-notes
        when: {holds: emerald-landed, unless: {deed: emerald-choir-won}}
        at: [emerald-gangway, emerald-piano, emerald-princess, emerald-table, emerald-queue, emerald-sea-wall]
        do: [{advance: emerald-landed, by: -1}, advance: emerald-gone]
        guarded: [wounds: 1]
        bot: {worth: 20}
      - id: emerald-flame
        name: {en: The Exterminators light up, pl: Zagładnicy odpalają palniki}
        icon: flamethrower
        when: {at-least: {emerald-families: 2}, unless: {deed: emerald-depot-burnt}}
        at: [emerald-gloria, emerald-piano, emerald-princess, emerald-gangway]
        do: [disable-target, {advance: emerald-families, by: -2}, {advance: emerald-gone, by: 2}]
        guarded: [wounds: 3]
        bot: {worth: 22}
      - id: emerald-injunction
        name: {en: The Board serves an injunction, pl: Komisja doręcza zakaz}
        icon: scroll-unfurled
        at: [emerald-table, emerald-gate]
        do: [disable: emerald-gangway]
        guarded: [lose: {fuel: 1}]
        bot: {worth: 14}
      - id: emerald-swell
        name: {en: A swell comes over the wall, pl: Fala przelewa się przez falochron}
        icon: big-wave
        at: [emerald-surfboat, emerald-slip, emerald-princess, emerald-gangway]
        do: [disable-target]
        guarded: [wounds: 1]
        bot: {worth: 12}
      - id: emerald-dredger
        name: {en: The prison hulk drags its chain, pl: Więzienna pogłębiarka wlecze łańcuch}
        icon: anchor
        when: {holds: emerald-landed}
        at: [emerald-surfboat, emerald-slip, emerald-princess, emerald-gangway]
        do: [disable-target, {advance: emerald-landed, by: -1}, advance: emerald-gone]
        guarded: [wounds: 2]
        bot: {worth: 18}
