destination-card:
  - id: control-group
    destination: project-x
    terrain: scrub
    name: {en: The Control Group, pl: Grupa Kontrolna}
    icon: house
    scene: [suburb]
    description:
      en: >-
        SITE 1. Dwellings: 40. Residents: 163. Told: 0.

        Every trial requires a group to which nothing is done.
      pl: >-
        OBIEKT 1. Domów: 40. Mieszkańców: 163. Poinformowanych: 0.

        Każde badanie wymaga grupy, której nie robi się nic.
    glance: control-group-glance
    choices:
      - id: dinner
        label: {en: Go to dinner at number twelve, pl: Idź na kolację pod dwunastkę}
        story: control-group-dinner
      - id: girl
        label: {en: Talk to the girl at the bus stop, pl: Porozmawiaj z dziewczyną na przystanku}
        story: control-group-girl
      - id: observer
        label: {en: Go behind the mirrors, pl: Wejdź za lustra}
        story: control-group-observer
        when:
          either:
            - {deed: control-group-tagged}
            - {carries: [toolbox, tyre-iron]}

deed:
  - id: control-group-tagged
    name: {en: you wear a specimen's ear tag, pl: nosisz w uchu kolczyk okazu}
    scope: knight
  - id: control-group-told
    name: {en: you told Graham and Lorraine the truth, pl: Graham i Lorraine znają od ciebie prawdę}
    afterword:
      en: >-
        Graham and Lorraine see Sydney. They stand a long time. Then he asks somebody who is in
        charge of the gutters.
      pl: >-
        Graham i Lorraine docierają do Sydney. Długo stoją. Potem on pyta kogoś, kto tu się zajmuje
        rynnami.
  - id: control-group-escaped
    name:
      en: you got Kylie out of the Control Group
      pl: Kylie uciekła z Grupy Kontrolnej dzięki tobie
    afterword:
      en: >-
        Kylie buys a bus. It takes her six years to get it on a barge. It stops at her old stop, and
        waits with the door open.
      pl: >-
        Kylie kupuje autobus. Sześć lat zajmuje jej załadowanie go na barkę. Staje na jej dawnym
        przystanku i czeka z otwartymi drzwiami.
  - id: control-group-enrolled
    name: {en: you are enrolled in the study, pl: bierzesz udział w badaniu}
    afterword:
      en: >-
        Wherever you sleep, for the rest of your life, there is a bottle of milk outside in the
        morning.
      pl: Do końca życia, gdziekolwiek śpisz, rano stoi pod drzwiami butelka mleka.

story:
  - id: control-group-glance
    scene: [robot]
    text:
      en: >-
        Thorns. Then lawn.

        A sprinkler. A man washing a car. He does not see you. He works at it.

        A milk float stops. White coat. No face.

        YOU ARE FROM THE TREATED GROUP. DO NOT DISCUSS THE TREATMENT.

        Pliers. A yellow tag.
      pl: >-
        Ciernie. Potem trawnik.

        Zraszacz. Mężczyzna myje samochód. Nie widzi cię. Bardzo się stara.

        Staje wózek z mlekiem. Biały kitel. Twarzy brak.

        NALEŻYSZ DO GRUPY BADANEJ. NIE ROZMAWIAJ O BADANIU.

        Szczypce. Żółty kolczyk.
    do:
      - choose:
          - id: hedge
            label: {en: Go through the hedge, pl: Skacz przez żywopłot}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: Under a trampoline, 40 minutes. The bottles pass. You drink from the lawn.
                      pl: Pod trampoliną, 40 minut. Brzęk butelek mija. Pijesz z trawnika.
                  - gain: {water: 3}
                failure:
                  - say:
                      en: The hedge closes. The Milkman waits. Left ear.
                      pl: Żywopłot się zaciska. Mleczarz czeka. Lewe ucho.
                  - wounds: 3
                  - remember: control-group-tagged
          - id: still
            label: {en: Hold still, pl: Nie ruszaj się}
            do:
              - say:
                  en: Left ear. Ten digits. Across the road, a wall unlocks.
                  pl: Lewe ucho. Dziesięć cyfr. Po drugiej stronie ulicy otwiera się mur.
              - wounds: 1
              - remember: control-group-tagged

  - id: control-group-dinner
    scene: [parlour, official]
    text:
      en: >-
        NOTICE TO VISITORS

        1. The ferry is delayed by weather.

        2. Sydney is well.

        3. Your scars are from sport.

        4. Do not eat quickly.

        Number twelve. Graham, Lorraine. Peas. A white coat in the flower bed.

        "And how is everyone?" Lorraine asks. "Over there?"
      pl: >-
        POUCZENIE DLA GOŚCI

        1. Prom opóźnia się z powodu pogody.

        2. W Sydney wszystko dobrze.

        3. Blizny masz od sportu.

        4. Nie jedz szybko.

        Numer dwunasty. Graham, Lorraine. Groszek. W rabatce biały kitel.

        „I co tam u wszystkich?” – pyta Lorraine. „Po tamtej stronie?”
    do:
      - test: negotiation
        difficulty: 2
        success:
          - say:
              en: >-
                "Quiet," you say. Three courses. A bath. No breach recorded.
              pl: „Cicho” – mówisz. Trzy dania. Kąpiel. Naruszeń nie odnotowano.
          - heal: 3
          - story: control-group-garage
        failure:
          - say:
              en: At 19:42 you weep at the butter. The window opens. Sample removed from site.
              pl: O 19.42 płaczesz na widok masła. Okno się otwiera. Próbkę usunięto z obiektu.
          - lose-gear: 1
          - lost

  - id: control-group-garage
    scene: [garage, mechanic]
    text:
      en: >-
        Microphone 12-G, garage. Lathe running.

        MALE: I've had a bag packed thirty years. She doesn't know. Is there anyone left?

        Microphone 12-K, kitchen. Blender running. Empty.

        FEMALE, to no one: Don't tell him. It would kill him.
      pl: >-
        Mikrofon 12-G, garaż. Pracuje tokarka.

        MĘŻCZYZNA: Od trzydziestu lat mam spakowany plecak. Ona nie wie. Czy ktoś tam został?

        Mikrofon 12-K, kuchnia. Pracuje mikser. Pusty.

        KOBIETA, do nikogo: Nie mów mu. To by go zabiło.
    do:
      - choose:
          - id: truth
            label: {en: Tell them both, pl: Powiedz im obojgu}
            do:
              - say:
                  en: >-
                    Both machines stop. Silence, 4 minutes. Two bags are put in your hands. At the
                    gate, the float does not brake.
                  pl: >-
                    Obie maszyny stają. Cisza, 4 minuty. Dostajesz do rąk dwa plecaki. Przy furtce
                    wózek nie hamuje.
              - remember: control-group-told
              - draw-gear: 2
                working: true
              - wounds: 4
          - id: gutters
            label: {en: Say that you came about the gutters, pl: "Powiedz, że ty tylko do rynien"}
            do:
              - say:
                  en: >-
                    MALE: Yes. Of course.

                    Work on visitor's engine, 21:10 to 05:30. No further speech.
                  pl: >-
                    MĘŻCZYZNA: Tak. Oczywiście.

                    Praca przy silniku gościa, od 21.10 do 5.30. Dalszych wypowiedzi brak.
              - repair: 4
              - mend-gear: 1
              - gain: {fuel: 2}

  - id: control-group-girl
    scene: [suburb, dusk, traveller, signpost]
    text:
      en: >-
        Subject 88. Papadakis, Kylie. 19. Pharmacy assistant.

        Days at bus stop: 371. Buses: 0.

        Has opened a bird.

        Scheduled for replacement Friday.

        She looks at your boots. She has a sports bag. It rattles. "The beach," she says. One camera
        on the way. It is shaped like a magpie.
      pl: >-
        Osobnik 88. Papadakis, Kylie. Lat 19. Pomoc apteczna.

        Dni na przystanku: 371. Autobusów: 0.

        Rozkręciła ptaka.

        Do wymiany w piątek.

        Patrzy na twoje buty. Ma sportową torbę. W torbie grzechocze. „Na plażę” – mówi. Po drodze
        jedna kamera. W kształcie sroki.
    do:
      - choose:
          - id: magpie
            label: {en: Shoot the magpie and run, pl: Zestrzel srokę i w nogi}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 3
                success:
                  - say:
                      en: >-
                        Signal lost. Last frame: brown sea, wrecks, smoke. Subject 88 is smiling.
                      pl: >-
                        Utrata sygnału. Ostatnia klatka: brunatne morze, wraki, dym. Osobnik 88 się
                        uśmiecha.
                  - remember: control-group-escaped
                  - gain: {meds: 5, xp: 2}
                failure:
                  - say:
                      en: >-
                        Sprinklers on. Not water. She pushes you through the thorns and walks back.
                        It is Thursday.
                      pl: >-
                        Zraszacze ruszają. To nie woda. Wypycha cię przez ciernie i wraca. Jest
                        czwartek.
                  - contamination: 4
                  - gain: {meds: 1}
          - id: milkman
            label: {en: Walk her down the middle of the road, pl: Poprowadź ją środkiem ulicy}
            do:
              - fight:
                  type: machine
                  figure: robot
                  health: 6
                  attack: melee
                  dice: [red, red, white]
                  rewards: {meds: 5, xp: 3}
                  defeated:
                    - say:
                        en: >-
                          Milk in the gutter. Forty gates. Nobody speaks. Her mother lifts one hand:
                          go.
                        pl: >-
                          Mleko w rynsztoku. Czterdzieści furtek. Nikt nic nie mówi. Matka unosi
                          dłoń: idź.
                    - remember: control-group-escaped
                  survives:
                    - say:
                        en: >-
                          It needs both hands for you. Residents: 162.
                        pl: >-
                          Na ciebie potrzebuje obu rąk. Mieszkańców: 162.
                    - remember: control-group-escaped
                    - gain: {xp: 1}
                    - break-gear: 1
                name: {en: The Milkman, pl: Mleczarz}
                icon: milk-carton

  - id: control-group-observer
    scene: [control-room, skeleton]
    text:
      en: >-
        Behind the mirrors, a corridor. A desk. A woman, long dead, holding a pen.

        Figure 1. Two lines. One is level. The other is everyone you know.

        Conclusion: blank.

        A cabinet: ANTIDOTE. A screen: TREATED SUBJECT DETECTED. ATTEND FOR FOLLOW-UP.
      pl: >-
        Za lustrami korytarz. Biurko. Kobieta, od dawna martwa, z długopisem.

        Rycina 1. Dwie linie. Jedna pozioma. Druga to wszyscy, których znasz.

        Wnioski: puste.

        Szafka: ANTIDOTUM. Ekran: WYKRYTO OSOBNIKA Z GRUPY BADANEJ. ZGŁOŚ SIĘ NA KONTROLĘ.
    do:
      - choose:
          - id: cabinet
            label: {en: Force the cabinet and work out the dose, pl: Wyłam szafkę i oblicz dawkę}
            do:
              - test: aid
                difficulty: 3
                success:
                  - say:
                      en: >-
                        Doses manufactured: 1. It works. It would always have worked.
                      pl: >-
                        Wyprodukowano dawek: 1. Działa. Od początku by działało.
                  - remember: control-group-enrolled
                  - cleanse: 4
                  - cure: 1
                  - upgrade
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: Ampoule A. Ampoule B. You choose B. B is the treatment.
                      pl: Ampułka A. Ampułka B. Wybierasz B. B to preparat badany.
                  - remember: control-group-enrolled
                  - radiation: 4
          - id: examined
            label: {en: Attend the follow-up, pl: Zgłoś się na kontrolę}
            do:
              - say:
                  en: >-
                    Blood. Marrow. Other. A drawer opens: compensation, treated group. Claims to
                    date: 1.
                  pl: >-
                    Krew. Szpik. Inne. Wysuwa się szuflada: rekompensata dla grupy badanej. Zgłoszeń
                    do dziś: 1.
              - remember: control-group-enrolled
              - draw-gear: 1
                working: true
              - gain: {any: 5, xp: 1}
              - injury: 1
