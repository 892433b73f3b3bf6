destination-card:
  - id: the-relief-of-australia
    destination: new-zealand
    name: {en: The Relief of Australia, pl: Odsiecz dla Australii}
    icon: crowned-explosion
    scene: [new-zealand, soldier]
    description:
      en: >-
        CABINET MINUTE 114. Resolved: (1) that Australia is in a bad way; (2) that it be saved; (3)
        that sixty ironclads be fitted out at Auckland, in case it does not wish to be; (4) that it
        be known thereafter as the West Island. The Member for Taranaki asked whether anybody had
        been there. The Prime Minister said that a Governor had been chosen and the flags were back
        from the printer, and that it was late in the day for research. Carried. Tea was taken.
      pl: >-
        PROTOKÓŁ RADY MINISTRÓW NR 114. Uchwalono: 1) że z Australią jest źle; 2) że zostanie
        ocalona; 3) że na wypadek, gdyby sobie tego nie życzyła, uzbroi się w Auckland sześćdziesiąt
        pancerników; 4) że będzie odtąd nosić nazwę Wyspy Zachodniej. Poseł z Taranaki zapytał, czy
        ktoś tam był. Premier odparł, że gubernator jest wybrany, flagi wróciły z drukarni i trochę
        późno na badania. Przyjęto. Podano herbatę.
    flavour:
      en: You will be known as the West Island.
      pl: Będziecie się nazywać Wyspą Zachodnią.
    glance: the-relief-of-australia-glance
    choices:
      - id: maps
        label: {en: Advise the Admiral, pl: Doradź pani admirał}
        story: the-relief-of-australia-maps
      - id: match
        label: {en: Turn out for Australia on Saturday, pl: Zagraj w sobotę w barwach Australii}
        story: the-relief-of-australia-match
      - id: stores
        label: {en: Draw stores from the fleet, pl: Pobierz zaopatrzenie z magazynów floty}
        story: the-relief-of-australia-stores
        when:
          either:
            - {deed: the-relief-of-australia-poster}
            - {carries: [captains-cap, keg-of-rum, dice]}

deed:
  - id: the-relief-of-australia-poster
    name: {en: your face is on the posters, pl: twoja twarz jest na plakatach}

  - id: the-relief-of-australia-bears
    name: {en: you told Cabinet about the drop bear, pl: rząd Wspólnoty wie od ciebie o koali spadowym}
    afterword:
      en: The Helmet Committee is still sitting. The Admiral's son becomes a dentist.
      pl: Komisja do spraw Hełmu nadal obraduje. Syn pani admirał zostaje dentystą.

  - id: the-relief-of-australia-wells
    name: {en: you gave the Admiral the wells, pl: admirał ma od ciebie mapę studni}
    afterword:
      en: >-
        Thirty-one wells get a Commonwealth padlock, and a Commonwealth pump that never fails.
        People cannot agree about you.
      pl: >-
        Trzydzieści jeden studni dostaje od Wspólnoty kłódkę oraz pompę, która nigdy się nie psuje.
        Ludzie nie mogą się zgodzić, co o tobie myśleć.

  - id: the-relief-of-australia-capped
    name: {en: you played for Australia, pl: masz za sobą występ w barwach Australii}
    afterword:
      en: The match improves with the years. By the time that you are old, Australia won it.
      pl: Mecz z roku na rok wypada lepiej. Kiedy się starzejesz, okazuje się, że Australia wygrała.

  - id: the-relief-of-australia-saboteur
    name: {en: you opened the valves on the leg irons, pl: statek z kajdanami nabrał przez ciebie wody}
    afterword:
      en: >-
        The leg irons are never reordered. Each year Hōne Baptiste fills in the form, and each year
        he gets the code wrong.
      pl: >-
        Kajdan nikt już nie dokupuje. Hōne Baptiste co roku wypełnia zamówienie i co roku myli
        symbol towaru.

story:
  - id: the-relief-of-australia-glance
    scene: [official, soldier]
    text:
      en: >-
        FOR IMMEDIATE RELEASE. A destroyer today rescued a grateful Australian, who fell to both
        knees.

        "I wrote it this morning," says Priya Nand, of the Ministry of Goodwill, behind her camera.
        "Would you mind? There's a hamper."
      pl: >-
        KOMUNIKAT PRASOWY. Niszczyciel ocalił dziś wdzięczną osobę z Australii, która padła na
        kolana.

        „Napisałam to rano” – mówi zza aparatu Priya Nand z Ministerstwa Życzliwości. „Można prosić?
        Przysługuje paczka”.
    do:
      - choose:
          - id: refuse
            label: {en: Say that you are not in need of rescue, pl: "Oświadcz, że nie potrzebujesz ratunku"}
            do:
              - say:
                  en: >-
                    CORRECTION. The Australian was too moved to kneel, and was towed in by a part of
                    the boat that has since come off.

                    "Good on you," says a docker.
                  pl: >-
                    SPROSTOWANIE. Wzruszenie nie pozwoliło ocalonej osobie uklęknąć. Odholowano ją
                    za część łodzi, która następnie odpadła.

                    „I tak trzymać” – mówi doker.
              - gain: {xp: 1}
              - breach: 1
          - id: kneel
            label: {en: Kneel and reach, pl: Uklęknij i wyciągnij ręce}
            do:
              - say:
                  en: >-
                    PRINT ORDER. Poster, THEY ARE WAITING, 20,000 copies. Sundries: one hamper
                    (straw); one hammer, to make vehicle sadder.
                  pl: >-
                    ZLECENIE DRUKU. Plakat ONI CZEKAJĄ, 20 000 sztuk. Koszty inne: jedna paczka
                    (słoma), jeden młotek do zasmucenia pojazdu.
              - remember: the-relief-of-australia-poster
              - gain: {water: 1}
              - damage: 1

  - id: the-relief-of-australia-maps
    scene: [hall, soldier, table]
    text:
      en: >-
        OPERATION ORDER No. 1. Monday: land at Bondi. Tuesday to Friday: march to Perth. Troops will
        drink at the lakes shown in blue (see Motorist's Atlas, p. 40).

        Admiral Ana Kereama waits until her staff have gone, and shuts the door.

        "They're not blue, are they?"

        You tell her what colour they are.

        "My boy's in the first boat. He's nineteen. He's packed his togs." She takes her glasses
        off. "I've told Cabinet it can't be done, and they minuted it. So either you frighten them
        worse than I could, or you show me where the water is. I don't care which. Here's a pencil."
      pl: >-
        ROZKAZ OPERACYJNY NR 1. Poniedziałek: desant w Bondi. Od wtorku do piątku: marsz do Perth.
        Wojsko poi się w jeziorach oznaczonych na niebiesko (zob. Atlas samochodowy, s. 40).

        Admirał Ana Kereama czeka, aż sztab wyjdzie, i zamyka drzwi.

        „One nie są niebieskie, prawda?”

        Mówisz jej, jakiego są koloru.

        „Mój chłopak płynie w pierwszej łodzi. Ma dziewiętnaście lat. Spakował kąpielówki”. Zdejmuje
        okulary. „Mówiłam rządowi, że się nie da. Zaprotokołowali. Więc albo nastraszysz ich lepiej
        ode mnie, albo pokażesz mi, gdzie jest woda. Wszystko mi jedno. Masz ołówek”.
    do:
      - say:
          en: >-
            ANNEX B. Scouts report a foreign submarine on the Australian coast, some way from the
            water.
          pl: >-
            ZAŁĄCZNIK B. Zwiad melduje o obcym okręcie podwodnym na wybrzeżu Australii, kawałek od
            wody.
      - hear: rumour-submarine
      - choose:
          - id: lie
            label: {en: Invent something worse, pl: Wymyśl coś gorszego}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        MINUTE 131. The witness described the drop bear. The Minister of Works was
                        helped from the room. Resolved: that the Relief await a suitable helmet.

                        "Thank you," says the Admiral. "Back your truck up."
                      pl: >-
                        PROTOKÓŁ NR 131. Świadek opisał koalę spadowego. Ministra robót wyprowadzono
                        z sali. Uchwalono: wstrzymać Odsiecz do czasu opracowania hełmu.

                        „Dziękuję” – mówi admirał. „Podjedź tyłem pod magazyn”.
                  - remember: the-relief-of-australia-bears
                  - gain: {xp: 2, any: 4}
                failure:
                  - say:
                      en: >-
                        MINUTE 131. Cabinet accepted the drop bear, but found the account of the
                        summer offensive and absurd. Resolved: that the witness be kept somewhere
                        quiet.
                      pl: >-
                        PROTOKÓŁ NR 131. Rada dała wiarę koali spadowemu, lecz opis lata uznała za
                        obraźliwy i niedorzeczny. Uchwalono: umieścić świadka w spokojnym miejscu.
                  - remember: the-relief-of-australia-bears
                  - gain: {xp: 1}
                  - lost
          - id: wells
            label: {en: Mark the real wells, pl: Zaznacz prawdziwe studnie}
            do:
              - test: survival
                difficulty: 1
                success:
                  - say:
                      en: >-
                        ANNEX C. Wells, 31, with the names of their keepers. To be secured on the
                        first day. Informant rewarded.

                        You had not thought about the word "secured".
                      pl: >-
                        ZAŁĄCZNIK C. Studnie, 31, wraz z nazwiskami opiekunów. Zabezpieczyć
                        pierwszego dnia. Informatora wynagrodzono.

                        Słowo „zabezpieczyć” jakoś nie przyszło ci wcześniej do głowy.
                  - remember: the-relief-of-australia-wells
                  - draw-gear: 1
                    working: true
                  - gain: {ammo: 2}
                failure:
                  - say:
                      en: >-
                        ANNEX C. Wells, 31; less those since dry, 2.

                        "And you live there," she says. She fills your can from her own jug.
                      pl: >-
                        ZAŁĄCZNIK C. Studnie, 31; po odjęciu wyschniętych, 2.

                        „I wy tam mieszkacie” – mówi admirał. Napełnia ci kanister z własnego
                        dzbanka.
                  - gain: {water: 2}

  - id: the-relief-of-australia-match
    scene: [oval, day, soldier]
    text:
      en: >-
        OFFICIAL PROGRAMME. The Marines v. Australia (a cook, thirteen defaulters, A. N. Other).
        Patrons are asked to applaud the visitors' efforts.

        You are A. N. Other. Nothing in the programme prepares you for the haka, in which Corporal
        Fonua's men tell you who they are, who stands behind them, and on whose ground you have the
        honour to be.

        "Go well, eh," he says afterwards. The ball is already falling.
      pl: >-
        PROGRAM OFICJALNY. Piechota Morska – Australia (kucharz, trzynastu aresztantów, N.N.).
        Publiczność uprasza się o nagradzanie starań gości.

        N.N. to ty. Nic w programie nie przygotowuje cię na hakę, w której ludzie kaprala Fonuy
        mówią ci, kim są, kto za nimi stoi i na czyjej ziemi masz zaszczyt się znajdować.

        „No, powodzenia” – dodaje potem kapral. Piłka już spada.
    do:
      - remember: the-relief-of-australia-capped
      - choose:
          - id: kick
            label: {en: Go for a drop goal, pl: Kop na bramkę}
            do:
              - test: guns
                difficulty: 3
                success:
                  - say:
                      en: >-
                        RESULT. Marines 109, Australia 3. Messrs Doyle, who laid a thousand to one
                        against any score, have paid the kicker and ceased trading.
                      pl: >-
                        WYNIK. Piechota Morska 109, Australia 3. Firma Doyle, która płaciła tysiąc
                        do jednego za jakikolwiek punkt gości, rozliczyła się ze strzelcem
                        i zakończyła działalność.
                  - gain: {any: 5, xp: 2}
                failure:
                  - say:
                      en: >-
                        BULLETIN. The Governor-designate is comfortable, and his nose is expected to
                        resume its duties. The kicker was tackled by all fifteen. Liniment has been
                        received from a well-wisher.
                      pl: >-
                        BIULETYN. Gubernator nominat czuje się dobrze, a jego nos wkrótce wróci do
                        obowiązków. Strzelca powaliła cała piętnastka. Od życzliwego wpłynęła maść.
                  - gain: {meds: 1}
                  - wounds: 2
          - id: run
            label: {en: Run straight at the corporal, pl: Biegnij prosto na kaprala}
            do:
              - boon: {perk: no-ranged}
              - fight:
                  type: human
                  figure: soldier
                  health: 3
                  attack: melee
                  dice: [red, green]
                  rewards: {xp: 2}
                  defeated:
                    - story: the-relief-of-australia-try
                  survives:
                    - say:
                        en: >-
                          Dear A. N. Other, Sorry about that. You ran really straight. Here are some
                          grapes and some pills. I keep budgies if you ever want to see them. T.
                          Fonua (Cpl).
                        pl: >-
                          Cześć, N.N.! Przepraszam za tamto. Bardzo ładny bieg, prościutki.
                          Przesyłam winogrona i tabletki. Hoduję papużki, można wpaść zobaczyć. T.
                          Fonua (kpr.)
                    - gain: {xp: 1, meds: 1}
                name: {en: Corporal Fonua, pl: Kapral Fonua}
                icon: rugby-conversion

  - id: the-relief-of-australia-try
    scene: [oval, dusk, crowd]
    text:
      en: >-
        Sir, I was told they were helpless. One has just carried me eleven metres. I do not think
        they need saving and I would sooner not try. Please accept my resignation. I have given away
        the kit. T. Fonua.
      pl: >-
        Panie Pułkowniku! Mówiono mi, że oni są bezradni. Jedno z nich właśnie przeniosło mnie
        jedenaście metrów. Nie sądzę, żeby trzeba ich było ratować, i wolałbym nie próbować. Proszę
        o zwolnienie. Sprzęt oddałem. T. Fonua
    do:
      - draw-gear: 1
        working: true
      - gain: {ammo: 2}

  - id: the-relief-of-australia-stores
    scene: [warehouse, soldier]
    text:
      en: >-
        MANIFEST. For the grateful: pumps, 400; seed, 90 tons; penicillin. For the remainder: irons,
        leg, 30,000 pair, in adult and junior sizes.

        "Junior," says Quartermaster Hōne Baptiste. "I counted those myself. My own people were
        relieved once, you know. There was a form for that too." He squares the paper on the desk.
        "I'm allowed one loss a quarter. It can be a truckload of the top line. Or the bottom line's
        all in one ship."
      pl: >-
        MANIFEST. Dla wdzięcznych: pompy, 400; ziarno, 90 ton; penicylina. Dla pozostałych: kajdany
        nożne, 30 000 par, w rozmiarach dla dorosłych i młodzieżowych.

        „Młodzieżowych” – mówi kwatermistrz Hōne Baptiste. „Sam liczyłem. Moim też kiedyś przyszli
        z odsieczą, wiesz? Też był na to formularz”. Wyrównuje kartkę na biurku. „Wolno mi mieć
        jedną stratę na kwartał. Może to być ciężarówka z górnej rubryki. A dolna rubryka leży cała
        na jednym statku”.
    do:
      - choose:
          - id: scuttle
            label: {en: Sink the leg irons, pl: Zatop kajdany}
            do:
              - remember: the-relief-of-australia-saboteur
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        REPORT OF LOSS. One transport, with irons. Cause: the sea. Also lost, though
                        in a different building: some fuel and medicine. Could it have been
                        prevented? Yes. H.B.
                      pl: >-
                        PROTOKÓŁ STRATY. Jeden transportowiec z kajdanami. Przyczyna: morze.
                        Utracono także, choć w innym budynku, nieco paliwa i leków. Czy można było
                        zapobiec? Tak. H.B.
                  - gain: {xp: 3, meds: 2, fuel: 2}
                failure:
                  - say:
                      en: >-
                        REPORT OF LOSS. One compartment, flooded. One porthole, widened. One pair of
                        irons, last seen hopping. No description is available. H.B.
                      pl: >-
                        PROTOKÓŁ STRATY. Jeden przedział, zalany. Jeden bulaj, poszerzony. Jedna
                        para kajdan, ostatnio widziana w podskokach. Rysopisu brak. H.B.
                  - gain: {xp: 1}
                  - wounds: 2
                  - break-gear: 1
          - id: load
            label: {en: Take a load of the good half, pl: Weź ładunek z lepszej połowy}
            do:
              - say:
                  en: >-
                    REPORT OF LOSS. One truckload, delivered to Australians by mistake.

                    "That's the quarter gone," he says, and starts again on the juniors.
                  pl: >-
                    PROTOKÓŁ STRATY. Jedna ciężarówka, omyłkowo doręczona Australijczykom.

                    „No i po kwartale” – mówi i wraca do liczenia młodzieżowych.
              - gain: {meds: 3, water: 2}
