destination-card:
  - id: long-second
    destination: project-x
    terrain: crater
    name: {en: The Long Second, pl: Długa Sekunda}
    icon: mushroom-cloud
    scene: [frozen-blast]
    description:
      en: >-
        SITE 3. Containment failed at 11:04:07. Time was slowed at 11:04:08.

        It is 11:04:08.
      pl: >-
        OBIEKT 3. Osłona puściła o 11.04.07. Czas spowolniono o 11.04.08.

        Jest 11.04.08.
    glance: long-second-glance
    choices:
      - id: runner
        label: {en: Help the woman who is running, pl: "Pomóż kobiecie, która biegnie"}
        story: long-second-runner
      - id: orchard
        label: {en: Pick something out of the air, pl: Zerwij coś z powietrza}
        story: long-second-orchard
      - id: clock
        label: {en: Go down to the machine, pl: Zejdź do maszyny}
        story: long-second-clock
        when:
          either:
            - {deed: long-second-lanes}
            - {carries: [rope, gps-locator, dice]}

deed:
  - id: long-second-lanes
    name:
      en: the quick paths through the crater are marked
      pl: szybkie ścieżki w kraterze są oznaczone
    scope: place
  - id: long-second-reached
    name:
      en: you helped Teodor's mother over the cable
      pl: dzięki tobie matka Teodora się nie potknie
    afterword:
      en: >-
        Three hundred years from now, a woman in one shoe runs out of a crater. A whole town is
        waiting for her, in red jumpers.
      pl: >-
        Za trzysta lat z krateru wybiegnie kobieta w jednym bucie. Będzie na nią czekać całe miasto,
        w czerwonych swetrach.

special:
  - id: borrowed-second
    number: 36
    name: {en: Borrowed Second, pl: Pożyczona sekunda}
    icon: stopwatch
    abilities:
      - perk: first-strike
      - on: pause
        limit: game
        do: [again: move]
    flavour:
      en: >-
        It has never been used. Things near it arrive slightly before they are expected.
      pl: >-
        Nieużywana. Wszystko w jej pobliżu zdarza się odrobinę wcześniej, niż powinno.

story:
  - id: long-second-glance
    scene: [elder]
    text:
      en: >-
        A sunrise that does not rise. Green glass underfoot.

        The fireball: 90 m, white, silent. Growth: one hand a year.

        On the rim, an old man. Teodor. Here since he was six.

        He throws gravel. Where it falls, one may walk. Where it hangs, not.

        He holds out the bucket.
      pl: >-
        Świt, który nie wstaje. Pod nogami zielone szkło.

        Kula ognia: 90 m, biała, cicha. Przyrost: dłoń rocznie.

        Na krawędzi starzec. Teodor. Jest tu, odkąd miał sześć lat.

        Rzuca żwir. Gdzie spada, można iść. Gdzie zawisa, nie.

        Podaje ci wiadro.
    do:
      - choose:
          - id: bucket
            label: {en: Carry the bucket, pl: Ponieś wiadro}
            do:
              - say:
                  en: Path marked. Left hand now eleven minutes younger than right.
                  pl: Ścieżka wytyczona. Lewa ręka młodsza od prawej o jedenaście minut.
              - remember: long-second-lanes
              - radiation: 1
          - id: shade
            label: {en: Stay in the shade of your vehicle, pl: Zostań w cieniu pojazdu}
            do:
              - say:
                  en: No night. By morning, one side of the vehicle has run.
                  pl: Nocy nie ma. Do rana jeden bok wozu spływa.
              - damage: 1

  - id: long-second-runner
    scene: [scientist]
    text:
      en: >-
        Teodor's notebook.

        Age 6. Mum is running. She is looking for my red jumper.

        Age 19. Left foot down.

        Age 37. Right. I am older than her. Knitted a bigger jumper.

        Age 54. Left. There is a cable across the floor.

        Age 70. Right. She has not seen it.

        He has a billboard, and paint for three words. Or someone could go in.
      pl: >-
        Zeszyt Teodora.

        6 lat. Mama biegnie. Szuka mojego czerwonego swetra.

        19 lat. Lewa noga na ziemi.

        37 lat. Prawa. Jestem od niej starszy. Zrobiłem większy sweter.

        54 lata. Lewa. W poprzek podłogi leży kabel.

        70 lat. Prawa. Nie widzi go.

        Ma tablicę i farbę na trzy słowa. Albo ktoś mógłby tam wejść.
    do:
      - choose:
          - id: cable
            label: {en: Go in and move the cable, pl: Wejdź i odsuń kabel}
            do:
              - test: survival
                difficulty: 3
                success:
                  - say:
                      en: >-
                        In. One kick. For one heartbeat, the roar, and a woman's voice: "Teo". Out.

                        He asks you to say it again. The way she did.
                      pl: >-
                        Do środka. Jedno kopnięcie. Przez uderzenie serca ryk i kobiecy głos: „Teo”.
                        Z powrotem.

                        Prosi, żeby powtórzyć. Tak jak ona.
                  - remember: long-second-reached
                  - upgrade
                  - gain: {xp: 2}
                  - radiation: 1
                failure:
                  - say:
                      en: Cable moved. You stumble. The sun goes over, over, over.
                      pl: Kabel odsunięty. Potykasz się. Słońce przelatuje, przelatuje, przelatuje.
                  - remember: long-second-reached
                  - gain: {xp: 1}
                  - radiation: 3
                  - lost
          - id: words
            label: {en: Help him choose the three words, pl: Pomóż mu wybrać trzy słowa}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        I'M SAFE. JUMP.

                        She will have read it in nine years. He gives you the food he was keeping
                        for her.
                      pl: >-
                        JESTEM BEZPIECZNY. SKACZ.

                        Przeczyta to za dziewięć lat. Teodor oddaje ci jedzenie, które dla niej
                        trzymał.
                  - remember: long-second-reached
                  - gain: {any: 3, xp: 2}
                failure:
                  - say:
                      en: >-
                        MUM, IT'S ME.

                        No paint left for the cable.
                      pl: >-
                        MAMO, TO JA.

                        Na kabel zabrakło farby.
                  - radiation: 2

  - id: long-second-orchard
    scene: [elder, crates]
    text:
      en: >-
        Contents of Store B, in the air: rifles, 40. Morphine, 1 case. Lockers. Tins.

        Apparent speed: nil.

        Actual speed: 340 m/s, resumed on leaving the field.

        Method 1. Shoot one loose, towards the dune.

        Method 2. Stand at the dune. A mattress is provided.
      pl: >-
        Zawartość magazynu B, w powietrzu: karabiny, 40. Morfina, 1 skrzynka. Szafki. Puszki.

        Prędkość pozorna: zero.

        Prędkość rzeczywista: 340 m/s, wraca po opuszczeniu pola.

        Sposób 1. Zestrzelić coś w stronę wydmy.

        Sposób 2. Stanąć pod wydmą. Materac na miejscu.
    do:
      - choose:
          - id: shoot
            label: {en: Shoot one loose, pl: Zestrzel coś}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: Fired 08:00. Struck 16:10. Two lockers. Still warm.
                      pl: Strzał o 8.00. Trafienie o 16.10. Dwie szafki. Jeszcze ciepłe.
                  - draw-gear: 2
                    working: true
                  - gain: {meds: 1}
                failure:
                  - say:
                      en: >-
                        Eight hours to watch it miss. It touches a safe. The safe finds your
                        vehicle.
                      pl: Osiem godzin patrzenia, jak chybia. Muska sejf. Sejf znajduje twój wóz.
                  - wreck
                  - gain: {any: 2}
          - id: windfall
            label: {en: Take the mattress, pl: Weź materac}
            do:
              - roll:
                  - up-to: 2
                    do:
                      - say:
                          en: Extinguisher, 9 kg. You do not hear it.
                          pl: Gaśnica, 9 kg. Nie słyszysz jej.
                      - injury: 1
                  - up-to: 5
                    do:
                      - say:
                          en: >-
                            Tins, 31. Stopped by mattress: 26.
                          pl: >-
                            Puszki, 31. Zatrzymane przez materac: 26.
                      - gain: {any: 4}
                      - wounds: 2
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            One padded case, by way of the sea. Inside the lid, a child's drawing.
                            Teodor keeps that.
                          pl: >-
                            Jedna wyściełana walizka, drogą morską. Pod wiekiem dziecięcy rysunek.
                            Ten Teodor zatrzymuje.
                      - draw-gear: 1
                        working: true
                      - gain: {meds: 2}

  - id: long-second-clock
    scene: [reactor, alarm]
    text:
      en: >-
        Sublevel 4. One low note.

        Twelve capsules. Eleven hold the second. One is spare. Labels: bleached.

        DO NOT REMOVE A WORKING CAPSULE.

        A guard unit stands in mid-stride. Time is almost normal here.

        The foot is coming down.
      pl: >-
        Poziom minus 4. Jeden niski ton.

        Dwanaście kapsuł. Jedenaście trzyma sekundę. Jedna jest zapasowa. Etykiety: wyblakłe.

        NIE WYJMOWAĆ PRACUJĄCEJ KAPSUŁY.

        Strażnik stoi w pół kroku. Czas płynie tu prawie zwyczajnie.

        Stopa opada.
    do:
      - choose:
          - id: quick
            label:
              en: Find the spare before that foot lands
              pl: "Znajdź zapasową, zanim stopa opadnie"
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: >-
                        A quarter turn. The note holds. You are on the rim before you decide to
                        leave.
                      pl: Ćwierć obrotu. Ton trwa. Jesteś na krawędzi, zanim postanowisz wracać.
                  - take-special: borrowed-second
                  - gain: {xp: 2}
                failure:
                  - say:
                      en: 11:04:09. You see the bones of your hands. You put it back.
                      pl: 11.04.09. Widzisz kości własnych dłoni. Wkładasz ją z powrotem.
                  - radiation: 4
          - id: robot
            label: {en: Deal with the robot first, pl: Najpierw zajmij się robotem}
            do:
              - fight:
                  type: machine
                  figure: robot
                  health: 5
                  attack: melee
                  dice: [red, green, white]
                  irradiating: true
                  rewards: {xp: 2}
                  defeated:
                    - say:
                        en: >-
                          It falls into slow air. It is still falling. You trace the wires. One goes
                          nowhere.
                        pl: >-
                          Pada w wolne powietrze. Pada do dziś. Sprawdzasz przewody. Jeden prowadzi
                          donikąd.
                    - take-special: borrowed-second
                  survives:
                    - say:
                        en: >-
                          Ejected through slow air. Duration of fall: six days.
                        pl: >-
                          Wyrzut przez wolne powietrze. Czas spadania: sześć dni.
                    - lost
                name: {en: Night Watchman, pl: Nocny stróż}
                icon: robot-golem
          - id: behind
            label: {en: "Get behind the ring, where it leaks", pl: "Wejdź za pierścień, tam gdzie promieniuje"}
            do:
              - radiation: 2
              - story: long-second-capsules

  - id: long-second-capsules
    scene: [reactor, blue-glow]
    text:
      en: >-
        Out of its sight. Dose rising.

        A plate: EACH WORKING CAPSULE IS INSIDE ITS OWN FIELD.

        Installed: 64 years ago.

        Three are within reach. One bright. One with a wet thumbprint. One rusted.
      pl: >-
        Tu cię nie widzi. Dawka rośnie.

        Tabliczka: KAŻDA PRACUJĄCA KAPSUŁA ZNAJDUJE SIĘ WE WŁASNYM POLU.

        Montaż: 64 lata temu.

        Sięgasz do trzech. Jedna lśni. Na drugiej mokry odcisk kciuka. Trzecia zardzewiała.
    do:
      - choose:
          - id: bright
            label: {en: The bright one, pl: Lśniąca}
            do:
              - say:
                  en: Bright, because it is one second old. The light jumps. You put it back.
                  pl: Lśni, bo ma jedną sekundę. Światło skacze. Wciskasz ją na miejsce.
              - radiation: 2
          - id: rusted
            label: {en: The rusted one, pl: Zardzewiała}
            do:
              - say:
                  en: The only one for which time has passed. Never used.
                  pl: Jedyna, dla której czas płynął. Nigdy nieużyta.
              - take-special: borrowed-second
          - id: marked
            label: {en: The one with the thumbprint, pl: Ta z odciskiem}
            do:
              - say:
                  en: Still wet. Hers. The note drops, and you let go.
                  pl: Wciąż mokry. Jej. Ton opada, więc puszczasz.
              - radiation: 1
