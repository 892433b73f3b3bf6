destination-card:
  - id: early-warning
    destination: project-x
    terrain: mountains
    name: {en: Early Warning, pl: Wczesne Ostrzeganie}
    icon: echo-ripples
    scene: [great-ear]
    description:
      en: >-
        SITE 2. A mountain, cut to the shape of an ear.

        The echo arrives first.

        Sea level: one minute. Terrace: one day. Summit: do not.
      pl: >-
        OBIEKT 2. Góra wykuta w kształt ucha.

        Najpierw przychodzi echo.

        Poziom morza: minuta. Taras: doba. Szczyt: nie wchodzić.
    glance: early-warning-glance
    choices:
      - id: duel
        label: {en: Find out about the gunshots, pl: Wyjaśnij sprawę strzałów}
        story: early-warning-duel
      - id: watch
        label: {en: Take a watch in the listening room, pl: Weź dyżur w sali nasłuchu}
        story: early-warning-watch
      - id: summit
        label: {en: Climb to the eardrum, pl: Wespnij się do bębenka}
        story: early-warning-summit
        when:
          either:
            - {deed: early-warning-punctual}
            - {carries: [rope, boat-hook, gps-locator]}

deed:
  - id: early-warning-punctual
    name: {en: you kept your word to the echo, pl: echo może na tobie polegać}
    scope: knight
  - id: early-warning-spared
    name: {en: you left Corporal Finch alive, pl: kapral Finch przeżył spotkanie z tobą}
    afterword:
      en: Finch lives another fifty years, and is surprised by every one of them.
      pl: Finch żyje jeszcze pięćdziesiąt lat i każdemu z nich się dziwi.
  - id: early-warning-courier
    name: {en: you carry next month's warnings, pl: wieziesz ostrzeżenia na przyszły miesiąc}
    afterword:
      en: Somebody puts a lid on a well. The listeners write Order 2 themselves, and buy a boat.
      pl: Ktoś zakłada pokrywę na studnię. Nasłuchowcy sami piszą rozkaz nr 2 i kupują łódź.
  - id: early-warning-foretold
    name: {en: you have heard your own last words, pl: znasz swoje ostatnie słowa}
    afterword:
      en: >-
        There is one short sentence that you take care never to say. It is surprising how often it
        would have come in useful.
      pl: Jest jedno krótkie zdanie, którego starannie unikasz. Aż dziw, jak często by się przydało.

story:
  - id: early-warning-glance
    scene: [fiord, fog, soldier]
    text:
      en: >-
        Black water. No wind.

        From the cliffs: timber breaking. Your own voice, crying out.

        Nothing has happened.

        A sergeant on the jetty holds up a board. SOUNDS MUST BE SUPPLIED. IF YOU DO NOT CHOOSE HOW,
        IT WILL.

        Fifty seconds. A rock, to port.
      pl: >-
        Czarna woda. Bez wiatru.

        Od urwisk: trzask drewna. Twój własny krzyk.

        Nic się nie stało.

        Sierżant na pomoście unosi tablicę. DŹWIĘKI NALEŻY DOSTARCZYĆ. JEŚLI NIE WYBIERZESZ JAK,
        WYBIERZE GÓRA.

        Pięćdziesiąt sekund. Z lewej burty skała.
    do:
      - choose:
          - id: rock
            label: {en: "Hit the rock, and cry out", pl: Uderz w skałę i krzyknij}
            do:
              - say:
                  en: >-
                    Match: exact. Account closed. Upper path permitted.
                  pl: >-
                    Zgodność: pełna. Rachunek zamknięty. Górna ścieżka dozwolona.
              - remember: early-warning-punctual
              - breach: 1
          - id: refuse
            label: {en: Steer with enormous care, pl: Steruj z najwyższą ostrożnością}
            do:
              - roll:
                  - up-to: 5
                    do:
                      - say:
                          en: Three. Two. You are safely ashore. One. The jetty.
                          pl: Trzy. Dwa. Stoisz bezpiecznie na lądzie. Jeden. Pomost.
                      - damage: 2
                      - wounds: 1
                  - up-to: 8
                    do:
                      - say:
                          en: A crate falls from the hoist. It misses by a hand. You supply the cry.
                          pl: Z wyciągu spada skrzynia. Mija cię o dłoń. Krzyk dostarczasz.
                      - gain: {any: 2}

  - id: early-warning-duel
    scene: [great-ear, dawn, soldier]
    text:
      en: >-
        Terrace log, for today, 15:00.

        Shot. Shot. A weight falls, about 70 kg. Visitor: "Sorry."

        On duty at 15:00: Cpl Finch, 70 kg.

        He has shaved. He has laid out two pistols.

        Overhead, on the hoist, a sack of laundry.

        14:58.
      pl: >-
        Dziennik tarasu, na dziś, 15.00.

        Strzał. Strzał. Upada ciężar, około 70 kg. Gość: „Przepraszam”.

        Służbę o 15.00 pełni: kpr. Finch, 70 kg.

        Ogolił się. Wyłożył dwa pistolety.

        W górze, na wyciągu, worek z praniem.

        14.58.
    do:
      - choose:
          - id: fake
            label: {en: Shoot down the laundry instead, pl: Zestrzel zamiast niego pranie}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Shot. Shot. The sack. "Sorry."

                        15:01. Finch is still there. He had not prepared for it.
                      pl: >-
                        Strzał. Strzał. Worek. „Przepraszam”.

                        15.01. Finch nadal jest. Na to się nie przygotował.
                  - remember: early-warning-spared
                  - draw-gear: 1
                    working: true
                  - gain: {ammo: 3, xp: 1}
                failure:
                  - say:
                      en: Shot. Ricochet. The log did not say whose weight.
                      pl: Strzał. Rykoszet. Dziennik nie podawał, czyj to ciężar.
                  - wounds: 4
          - id: duel
            label: {en: Take your ten paces, pl: Odlicz dziesięć kroków}
            do:
              - fight:
                  type: human
                  figure: soldier
                  health: 3
                  attack: ranged
                  dice: [red, red]
                  rewards: {ammo: 2, xp: 2}
                  defeated:
                    - say:
                        en: He falls. You say it. The leg only. The log did not say dead.
                        pl: Pada. Mówisz to słowo. Tylko noga. O śmierci w dzienniku nie było.
                    - remember: early-warning-spared
                    - draw-gear: 1
                      working: true
                  survives:
                    - say:
                        en: You step back. The terrace ends. You say it on the way down.
                        pl: Krok w tył. Taras się kończy. Mówisz to słowo, spadając.
                    - wounds: 1
                name: {en: Corporal Finch, pl: Kapral Finch}
                icon: duel

  - id: early-warning-watch
    scene: [control-room, lamplight, soldier]
    text:
      en: >-
        Listening room. One month ahead. Six operators.

        3rd: gale. Filed.

        9th: ferry, 212 aboard. Filed.

        17th: a child, a well. Filed.

        STANDING ORDER 1: TELEPHONE THE MINISTER. The line is dead. There is no Order 2.

        They give you a headset. A dial marked GAIN is tied with string.
      pl: >-
        Sala nasłuchu. Miesiąc wyprzedzenia. Sześcioro dyżurnych.

        Trzeciego: sztorm. Do akt.

        Dziewiątego: prom, 212 osób. Do akt.

        Siedemnastego: dziecko, studnia. Do akt.

        ROZKAZ NR 1: DZWONIĆ DO MINISTRA. Linia jest głucha. Rozkazu nr 2 nie ma.

        Dostajesz słuchawki. Pokrętło WZMOCNIENIE przywiązano sznurkiem.
    do:
      - say:
          en: >-
            21st: a crate lands. You note where.
          pl: >-
            Dwudziestego pierwszego: ląduje skrzynia. Notujesz gdzie.
      - hear: rumour-airdrop
      - peek: sea
      - choose:
          - id: gain
            label: {en: Untie the string, pl: Rozwiąż sznurek}
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: One engine. Yours. Thirty days of wrong turnings. You write them down.
                      pl: Jeden silnik. Twój. Trzydzieści dni złych zakrętów. Spisujesz je.
                  - gain-time: 1
                  - gain: {xp: 3}
                failure:
                  - say:
                      en: All of next month's thunder. One ear. The mattress was already in place.
                      pl: Wszystkie grzmoty przyszłego miesiąca. Jedno ucho. Materac już leżał.
                  - injury: 1
          - id: log
            label: {en: Offer to deliver the warnings, pl: "Zaproponuj, że rozwieziesz ostrzeżenia"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Envelopes issued: 31. As you take them, Operator 4 lifts her head. The ferry
                        has gone quiet.
                      pl: >-
                        Wydano kopert: 31. Kiedy je bierzesz, dyżurna nr 4 podnosi głowę. Prom
                        ucichł.
                  - remember: early-warning-courier
                  - gain: {any: 4, xp: 2}
                failure:
                  - say:
                      en: The refusal is dated last month. So is the fine.
                      pl: Odmowa nosi datę sprzed miesiąca. Grzywna też.
                  - lose: {any: 2}
        party: true

  - id: early-warning-summit
    scene: [summit, storm]
    text:
      en: >-
        Snow line. Lead: one year. Engines not yet built.

        2,400 m. Ten years. Bells.

        2,900 m. Thirty. Ice, fixed rope.

        A boot slips. A long cry. No way to tell whose.
      pl: >-
        Granica śniegu. Wyprzedzenie: rok. Silniki, których jeszcze nie ma.

        2400 m. Dziesięć lat. Dzwony.

        2900 m. Trzydzieści. Lód, poręczówka.

        Obsuwa się but. Długi krzyk. Nie wiadomo czyj.
    do:
      - test: survival
        difficulty: 2
        success:
          - story: early-warning-eardrum
        failure:
          - say: {en: Yours., pl: Twój.}
          - wounds: 3
          - lost

  - id: early-warning-eardrum
    scene: [cave, blue-glow]
    text:
      en: >-
        A round door.

        BEYOND THIS POINT YOU WILL HEAR YOUR LAST WORDS.

        Eleven packs, left neatly.

        Inside, someone draws breath. You know the sound.
      pl: >-
        Okrągły otwór.

        ZA TĄ LINIĄ USŁYSZYSZ SWOJE OSTATNIE SŁOWA.

        Jedenaście plecaków, równo odstawionych.

        W środku ktoś nabiera tchu. Znasz ten dźwięk.
    do:
      - choose:
          - id: listen
            label: {en: Listen, pl: Słuchaj}
            do:
              - upgrade
              - remember: early-warning-foretold
              - roll:
                  - up-to: 3
                    do:
                      - say:
                          en: >-
                            "Go on. I'll catch up." The voice is not much older.
                          pl: „Jedźcie. Dogonię was”. Głos jest niewiele starszy.
                      - injury: 1
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            "Is that rain?" A very old voice. A young one says yes.
                          pl: „Czy to deszcz?” Głos bardzo stary. Młody odpowiada, że tak.
                      - gain: {xp: 3}
                      - heal: 3
          - id: packs
            label: {en: Stop your ears and take a pack, pl: Zatkaj uszy i weź plecak}
            do:
              - say:
                  en: You feel it in your teeth. Four syllables. You take a pack.
                  pl: Czujesz to w zębach. Cztery sylaby. Bierzesz plecak.
              - draw-gear: 1
                working: true
              - gain: {any: 2, xp: 1}
