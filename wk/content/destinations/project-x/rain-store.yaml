destination-card:
  - id: rain-store
    destination: project-x
    terrain: desert
    name: {en: The Rain Store, pl: Skład Deszczu}
    icon: raining
    scene: [rain-store]
    description:
      en: >-
        SITE 4. Rain, withdrawn for safe keeping.

        Sheds: 900. Humidity: 0.

        To be returned after the emergency.
      pl: >-
        OBIEKT 4. Deszcz, zdjęty na przechowanie.

        Hal: 900. Wilgotność: 0.

        Do zwrotu po ustaniu zagrożenia.
    glance: rain-store-glance
    choices:
      - id: tasting
        label: {en: Taste with the cellarman, pl: Idź na degustację z piwniczym}
        story: rain-store-tasting
      - id: intake
        label: {en: Climb the intake tower, pl: Wejdź na wieżę czerpni}
        story: rain-store-intake
      - id: flood
        label: {en: Go into the shed that is leaking, pl: "Wejdź do hali, która przecieka"}
        story: rain-store-flood
        when:
          either:
            - {knight: aquatic}
            - {carries: [oilskin, life-jacket, lifebuoy, armbands]}

deed:
  - id: rain-store-receipted
    name: {en: you hold a receipt from the Rain Store, pl: masz kwit ze Składu Deszczu}
    afterword:
      en: Breakages at the Rain Store rise to four hundred a week. Mr Anand sleeps well.
      pl: Liczba stłuczek w Składzie Deszczu rośnie do czterystu tygodniowo. Pan Anand śpi dobrze.
  - id: rain-store-released
    name: {en: you sent the rain back to Australia, pl: deszcz wrócił do Australii dzięki tobie}
    afterword:
      en: >-
        It rains for three days at Broken Hill. Children of ten run indoors, screaming, and then
        come out again.
      pl: >-
        W Broken Hill pada przez trzy dni. Dziesięciolatki uciekają z krzykiem pod dach, a potem
        wychodzą z powrotem.
  - id: rain-store-loosed
    name: {en: you let the cyclone out, pl: cyklon jest przez ciebie na wolności}
    afterword:
      en: Darwin is built for the sixth time. They name the new rubbish tip after you.
      pl: Darwin zostaje zbudowane po raz szósty. Twoim imieniem nazywają nowe wysypisko.
  - id: rain-store-withheld
    name: {en: you shut the cyclone in, pl: cyklon siedzi dzięki tobie w butli}
    afterword:
      en: Darwin stands so long that somebody plants a tree.
      pl: Darwin stoi tak długo, że ktoś sadzi drzewo.

story:
  - id: rain-store-glance
    scene: [official]
    text:
      en: >-
        One mile: lips split.

        Half a mile: spray lands as salt.

        A tower. Clouds go into it.

        On the quay, a sign: SEAL ALL LIQUIDS. COVER MOUTH. DO NOT WEEP.

        Your cans have begun to whistle.
      pl: >-
        Mila od brzegu: pękają wargi.

        Pół mili: bryzgi spadają jako sól.

        Wieża. Wchodzą w nią chmury.

        Na nabrzeżu tablica: ZAMKNĄĆ PŁYNY. ZAKRYĆ USTA. NIE PŁAKAĆ.

        Twoje kanistry zaczęły gwizdać.
    do:
      - test: survival
        difficulty: 2
        success:
          - say:
              en: >-
                Sealed. The cellarman, Anand, issues the visitor's ration. Drizzle, Hobart, a
                Tuesday.
              pl: Zamknięte. Piwniczy Anand wydaje rację dla gościa. Mżawka, Hobart, wtorek.
          - gain: {water: 1, xp: 1}
        failure:
          - say:
              en: It leaves as a small cloud. The cellarman, Anand, writes a receipt.
              pl: Woda odchodzi obłoczkiem. Piwniczy Anand wypisuje kwit.
          - lose: {water: 2}

  - id: rain-store-tasting
    scene: [warehouse, official, barrels]
    text:
      en: >-
        Rack 114. Dubbo, spring. Stock lost: 2 million.

        Rack 115. Broken Hill, eleven years. Town lost.

        CLAIMS. 1. Release is to owners only. 2. An owner knows the taste. 3. False claimants are
        dried.

        Anand sets out three glasses. He has not slept.
      pl: >-
        Regał 114. Dubbo, wiosna. Padło sztuk: 2 miliony.

        Regał 115. Broken Hill, jedenaście lat. Padło miasto.

        ROSZCZENIA. 1. Wydaje się tylko właścicielom. 2. Właściciel pozna smak. 3. Oszustów się
        suszy.

        Anand stawia trzy kieliszki. Od dawna nie śpi.
    do:
      - choose:
          - id: claim
            label: {en: "Taste, and make a claim", pl: Skosztuj i zgłoś roszczenie}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Second glass. Hot tin. Dust. A dog. Due on the day you were born.

                        Claim 1: allowed.
                      pl: >-
                        Drugi kieliszek. Gorąca blacha. Pył. Pies. Miał spaść w dniu twoich
                        narodzin.

                        Roszczenie nr 1: uznane.
                  - remember: rain-store-receipted
                  - gain: {water: 4, xp: 2}
                  - cleanse: 2
                  - heal: 2
                failure:
                  - say:
                      en: Incorrect. The floor tilts. A warm wind.
                      pl: Błąd. Podłoga się przechyla. Ciepły wiatr.
                  - dehydrate
                  - wounds: 1
          - id: breakage
            label:
              en: Ask whether there are ever breakages
              pl: "Zapytaj, czy zdarzają się stłuczki"
            do:
              - say:
                  en: >-
                    He moves one finger. April shower, 1, dropped. He stands in it with his eyes
                    shut. You sign as witness.
                  pl: >-
                    Porusza jednym palcem. Deszcz kwietniowy, sztuk 1, upuszczony. Stoi w nim z
                    zamkniętymi oczami. Podpisujesz jako świadek.
              - remember: rain-store-receipted
              - gain: {water: 3, xp: 1}

  - id: rain-store-intake
    scene: [rain-store, dust, skeleton]
    text:
      en: >-
        SHUTDOWN PROCEDURE

        1. Climb tower. Ticked.

        2. Remove cover. Ticked.

        3. Isolate lightning. Half a tick.

        4. Reverse flow.

        Two engineers. Combined weight: 9 kg. Good tools.

        Your eyes are drying. There is time for one thing.
      pl: >-
        PROCEDURA WYŁĄCZENIA

        1. Wejść na wieżę. Odhaczone.

        2. Zdjąć pokrywę. Odhaczone.

        3. Odciąć pioruny. Pół haczyka.

        4. Odwrócić przepływ.

        Dwaj inżynierowie. Łączna waga: 9 kg. Dobre narzędzia.

        Schną ci oczy. Czasu starczy na jedno.
    do:
      - choose:
          - id: reverse
            label: {en: Finish the job, pl: Dokończ robotę}
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: >-
                        Step 4. One week's intake released. Heading: east. Across a continent,
                        people look up.
                      pl: >-
                        Punkt 4. Uwolniono zbiór z tygodnia. Kierunek: wschód. Na całym kontynencie
                        ludzie podnoszą głowy.
                  - remember: rain-store-released
                  - upgrade
                  - everyone:
                      - gain: {water: 2}
                      - heal: 1
                failure:
                  - say: {en: Step 3., pl: Punkt 3.}
                  - wounds: 4
                  - break-gear: 1
          - id: pockets
            label: {en: Go through their pockets, pl: Przeszukaj im kieszenie}
            do:
              - say:
                  en: Belts removed. The engineers lift, and blow away. Intake continues.
                  pl: Pasy zdjęte. Inżynierowie unoszą się i odlatują. Pobór trwa.
              - draw-gear: 2
                working: true
              - lose: {water: 2}
              - wounds: 1
        party: true

  - id: rain-store-flood
    scene: [warehouse, storm, barrels]
    aquatic: true
    text:
      en: >-
        SHED 90. CYCLONES.

        Pressure: 920, falling. Swell, indoors: 2 m.

        Cylinder 6, valve open. Label: NOREEN. DARWIN. WITHHELD SIX HOURS BEFORE LANDFALL.

        Doors: chained. Valve: at the centre.

        The eye moves. It stops on you.
      pl: >-
        HALA 90. CYKLONY.

        Ciśnienie: 920, spada. Fala, w budynku: 2 m.

        Butla 6, zawór otwarty. Etykieta: NOREEN. DARWIN. WSTRZYMANO SZEŚĆ GODZIN PRZED LĄDEM.

        Wrota: na łańcuchu. Zawór: pośrodku.

        Oko się przesuwa. Staje na tobie.
    do:
      - choose:
          - id: door
            label:
              en: Cut the door chains and let her go
              pl: Przetnij łańcuchy na wrotach i wypuść ją
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: Doors open. Shed empty. She has resumed her course.
                      pl: Wrota otwarte. Hala pusta. Wróciła na dawny kurs.
                  - remember: rain-store-loosed
                  - draw-gear: 2
                    working: true
                    aquatic: true
                  - gain: {water: 2, xp: 1}
                  - breach-quay: 1
                failure:
                  - say:
                      en: >-
                        The chain parts. You are holding it. Altitude: unknown.
                      pl: >-
                        Łańcuch pęka. Trzymasz go. Wysokość: nieznana.
                  - remember: rain-store-loosed
                  - wounds: 2
                  - lost
          - id: valve
            label: {en: Swim for the valve, pl: Płyń do zaworu}
            do:
              - test: survival
                difficulty: 3
                success:
                  - say:
                      en: Nine turns. Pressure rising. Calm. Darwin is not informed.
                      pl: >-
                        Dziewięć obrotów. Ciśnienie rośnie. Cisza. Darwin nie zostaje powiadomione.
                  - remember: rain-store-withheld
                  - draw-gear: 1
                    working: true
                    aquatic: true
                  - gain: {water: 3, xp: 3}
                failure:
                  - say:
                      en: Forty circuits. Exit by skylight. You wring your clothes into a can.
                      pl: Czterdzieści okrążeń. Wyjście świetlikiem. Wyżymasz ubranie do kanistra.
                  - wounds: 4
                  - gain: {water: 2}
        party: true
