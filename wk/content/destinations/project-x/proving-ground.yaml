destination-card:
  - id: proving-ground
    destination: project-x
    terrain: highway
    name: {en: The Proving Ground, pl: Tor Prób}
    icon: horizon-road
    scene: [test-track]
    description:
      en: >-
        SITE 5. Six lanes, on piles, in open sea. Length: 2 km. Then a wall.

        One car a day. The dummies were built to report pain.

        The test has no end date.
      pl: >-
        OBIEKT 5. Sześć pasów, na palach, na pełnym morzu. Długość: 2 km. Potem ściana.

        Jedno auto dziennie. Manekiny zbudowano tak, by zgłaszały ból.

        Daty końca próby nie wyznaczono.
    glance: proving-ground-glance
    choices:
      - id: brake
        label: {en: Ride with the one who has doubts, pl: "Wsiądź z tym, który zwątpił"}
        story: proving-ground-brake
      - id: ward
        label: {en: Help in the repair bay, pl: Pomóż w izbie napraw}
        story: proving-ground-ward
      - id: beyond
        label: {en: See what is beyond the Wall, pl: "Zobacz, co jest za Ścianą"}
        story: proving-ground-beyond
        when:
          either:
            - {deed: proving-ground-rated}
            - {knight: aquatic}
            - {carries: [rope, boat-hook]}

deed:
  - id: proving-ground-rated
    name: {en: you have met the Wall, pl: masz za sobą spotkanie ze Ścianą}
    scope: knight
  - id: proving-ground-braked
    name: {en: you stopped short of the Wall, pl: umiesz zatrzymać się przed Ścianą}
    afterword:
      en: >-
        A second car stops, and then a third. There is talk, among the young, of the steering wheel.
      pl: Zatrzymuje się drugie auto, potem trzecie. Wśród młodych zaczyna się mówić o kierownicy.

special:
  - id: dennis
    number: 37
    name: {en: "Dennis, Adult Male", pl: "Dennis, dorosły mężczyzna"}
    icon: puppet
    abilities:
      - {prevent: damage, up-to: 1, limit: round}
      - {prevent: injury, cost: {this: discard}}
    flavour:
      en: >-
        Sees every crash coming and gets in front of it. Between crashes, he likes to look at cows.
      pl: >-
        Przewiduje każde zderzenie i nadstawia się pierwszy. W przerwach lubi patrzeć na krowy.

story:
  - id: proving-ground-glance
    scene: [robot, robot]
    text:
      en: >-
        A ramp. It folds up behind you.

        Smooth road. No sound.

        Along the barrier, yellow figures, in families. One comes forward. Its hip is another's.

        "Occupant. I am Small Female. Have you come to meet the Wall?"

        A gantry lights. 10. 9.
      pl: >-
        Pochylnia. Składa się za tobą.

        Gładka droga. Cisza.

        Wzdłuż bariery żółte postacie, rodzinami. Jedna podchodzi. Biodro ma cudze.

        „Osobo przewożona. Jestem Drobna Kobieta. Przybywasz spotkać Ścianę?”

        Zapala się tablica. 10. 9.
    do:
      - choose:
          - id: wall
            label:
              en: "Meet the Wall, as gently as you can"
              pl: "Spotkaj Ścianę, najdelikatniej jak umiesz"
            do:
              - say:
                  en: >-
                    Impact. Tape measures. Crooning. Rating: one star.

                    They have never seen an occupant leak. Children are lifted up to look.
                  pl: >-
                    Zderzenie. Miarki. Nucenie. Ocena: jedna gwiazdka.

                    Nigdy nie widzieli, żeby z pasażera ciekło. Podnoszą dzieci, żeby popatrzyły.
              - damage: 2
              - wounds: 1
              - gain: {xp: 2}
              - remember: proving-ground-rated
          - id: shoulder
            label: {en: Pull on to the hard shoulder, pl: Zjedź na pobocze}
            do:
              - say:
                  en: >-
                    Silence. "Not everyone is ready."

                    Classed as: breakdown. A machine comes. It drains something.
                  pl: >-
                    Cisza. „Nie każdy do tego dojrzał”.

                    Klasyfikacja: awaria. Przyjeżdża maszyna. Coś ci spuszcza.
              - lose: {any: 1}

  - id: proving-ground-brake
    scene: [robot, vehicle-pursuit-car]
    text:
      en: >-
        Unit: Adult Male. Impacts: 4,000. Has begun, privately, to answer to Dennis.

        The elders teach that the middle pedal is decorative. He would like someone with him.

        1. Doors lock. 2. Tow cable takes hold, in a slot under the floor. 3. Ninety.

        He presses the pedal. It lies down flat. It is connected to nothing.

        "Ah," he says. "It was nice to wonder."

        Twenty seconds.
      pl: >-
        Egzemplarz: Dorosły Mężczyzna. Zderzeń: 4000. Po cichu przymierza imię Dennis.

        Starszyzna naucza, że środkowy pedał jest ozdobny. On chciałby mieć kogoś przy sobie.

        1. Drzwi się ryglują. 2. Chwyta lina, w szczelinie pod podłogą. 3. Dziewięćdziesiąt.

        Naciska. Pedał kładzie się płasko. Nie jest do niczego podłączony.

        „Aha” – mówi. „Miło było się zastanawiać”.

        Dwadzieścia sekund.
    do:
      - choose:
          - id: connect
            label: {en: Dive under the dash and connect it, pl: Nurkuj pod deskę i podłącz pedał}
            do:
              - test: tech
                difficulty: 2
                success:
                  - story: proving-ground-stopped
                failure:
                  - say:
                      en: >-
                        Wrong wire. The radio comes on.

                        Dennis unbuckles. He wraps himself round you.

                        Three baskets. One of them asks what that music was.
                      pl: >-
                        Zły przewód. Włącza się radio.

                        Dennis odpina pas. Owija się wokół ciebie.

                        Trzy kosze. Jeden z nich pyta, co to była za melodia.
                  - wounds: 4
          - id: cable
            label: {en: Hack through the cable, pl: Przerąb linę}
            do:
              - test: blades
                difficulty: 3
                success:
                  - say:
                      en: >-
                        It parts. The loose end opens a fuel locker on the verge.

                        Dennis puts his foot out. He drags it.
                      pl: >-
                        Pęka. Luźny koniec rozpruwa szafę z paliwem na poboczu.

                        Dennis wystawia nogę. Szoruje nią po asfalcie.
                  - gain: {fuel: 3}
                  - story: proving-ground-stopped
                failure:
                  - say:
                      en: >-
                        Three strands left. Two.

                        Position at impact: not previously recorded. They name it after you.
                      pl: >-
                        Jeszcze trzy żyły. Dwie.

                        Pozycja w chwili zderzenia: dotąd nienotowana. Dostaje twoje imię.
                  - injury: 1
                  - gain: {xp: 1}

  - id: proving-ground-stopped
    scene: [test-track, day, robot]
    text:
      en: >-
        Speed: 0. Distance to Wall: 9 cm.

        Nothing happens. It goes on happening.

        "It's got a crack in it," says Dennis. "It's just some concrete."

        He gets out. In one piece.

        The others have come down from the barrier. Some kneel. Some have picked up wheel braces.

        "I would like," he says, "to see a road that goes somewhere."
      pl: >-
        Prędkość: 0. Do Ściany: 9 cm.

        Nic się nie dzieje. Nadal nic.

        „Ona jest pęknięta” – mówi Dennis. „To zwykły beton”.

        Wysiada. W jednym kawałku.

        Pozostali zeszli z bariery. Jedni klękają. Inni podnieśli klucze do kół.

        „Chciałbym” – mówi – „zobaczyć drogę, która dokądś prowadzi”.
    do:
      - gain: {xp: 2}
      - remember: proving-ground-braked
      - choose:
          - id: take
            label: {en: Clear the passenger seat, pl: Zrób miejsce na fotelu obok}
            do:
              - say:
                  en: >-
                    He fastens his belt, and then yours. At the first bend he cries out in wonder
                    and asks whether there will be any more of those.
                  pl: >-
                    Zapina swój pas, potem twój. Na pierwszym zakręcie krzyczy z zachwytu i pyta,
                    czy będzie ich więcej.
              - take-special: dennis
          - id: preach
            label: {en: Tell him that they need him here, pl: "Powiedz mu, że tutaj jest potrzebny"}
            do:
              - say:
                  en: >-
                    He climbs on the bonnet and begins to explain about the pedal. Nobody will be
                    needing the car, the first ever left over, so you strip it.
                  pl: >-
                    Wchodzi na maskę i zaczyna nauczać o pedale. Auto, pierwsze w dziejach, które
                    zostało całe, nikomu nie będzie potrzebne, więc je rozbierasz.
              - repair: 4
              - draw-gear: 1
                working: true
              - gain: {fuel: 2}

  - id: proving-ground-ward
    scene: [garage, striplight, robot, dolls]
    text:
      en: >-
        REPAIR BAY. Spares delivered: 0. They mend each other with each other.

        Bench 3. Child, Six Years. Reporting pain since Tuesday. Faults found: none.

        "Ow."

        Her father is unscrewing his own neck for her.

        "Ow."

        One storeroom, locked: FOR LIVE DRIVERS. One test rig, with straps. They have no living
        reading to compare with hers.

        They are all looking at you.
      pl: >-
        IZBA NAPRAW. Dostaw części: 0. Naprawiają się sobą nawzajem.

        Stół 3. Dziecko Sześcioletnie. Zgłasza ból od wtorku. Usterek: brak.

        „Au”.

        Ojciec odkręca dla małej własną szyję.

        „Au”.

        Jeden magazyn, zamknięty: DLA ŻYWYCH KIEROWCÓW. Jedno stanowisko z pasami. Brakuje żywego
        odczytu do porównania.

        Wszyscy patrzą na ciebie.
    do:
      - choose:
          - id: rig
            label: {en: Let them strap you in, pl: Daj się przypiąć}
            cost: {wounds: 4}
            do:
              - say:
                  en: >-
                    They lay your graph over hers. The peak comes before the impact, in both. "Oh,"
                    says the father. "She's frightened." He takes her off the schedule, and gives
                    you the storeroom key.
                  pl: >-
                    Kładą twój wykres na jej wykresie. Na obu szczyt wypada przed uderzeniem. „Och”
                    – mówi ojciec. „Ona się boi”. Skreśla ją z grafiku i daje ci klucz do magazynu.
              - draw-gear: 1
                working: true
              - gain: {meds: 2, xp: 2}
          - id: examine
            label: {en: Ask her where it hurts, pl: "Zapytaj, gdzie boli"}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        She points across the room, at her father's neck. You explain that this is
                        normal and there is no cure, and put a plaster on him. She stops. The
                        technicians take notes.
                      pl: >-
                        Pokazuje na drugi koniec sali, na szyję ojca. Tłumaczysz, że to normalne
                        i nieuleczalne, po czym przyklejasz mu plaster. Mała milknie. Technicy
                        notują.
                  - draw-gear: 1
                    working: true
                  - gain: {meds: 2, xp: 2}
                failure:
                  - say:
                      en: >-
                        You open her chest. Power cell: cracked.

                        "Ow," you say.

                        She turns her head. Somebody has answered.
                      pl: >-
                        Otwierasz jej klatkę piersiową. Ogniwo: pęknięte.

                        „Au” – mówisz.

                        Odwraca głowę. Ktoś jej odpowiedział.
                  - radiation: 3

  - id: proving-ground-beyond
    scene: [underwater, wreck]
    aquatic: true
    text:
      en: >-
        They hold that good cars go on beyond the Wall.

        Correct. A bulldozer. A drop.

        Depth 2 m: roofs. Twenty thousand, all one model. Toolkits complete. Tanks full.

        Depth 10 m: you open a boot. The cars below it have been eaten.

        Depth 60 m: headlights.

        One prototype was amphibious.

        Depth 40 m: headlights.
      pl: >-
        Wierzą, że dobre auta trafiają za Ścianę.

        Zgadza się. Spychacz. Krawędź.

        Głębokość 2 m: dachy. Dwadzieścia tysięcy, jeden model. Narzędzia w komplecie. Baki pełne.

        Głębokość 10 m: otwierasz bagażnik. Auta poniżej są objedzone.

        Głębokość 60 m: reflektory.

        Jeden prototyp był amfibią.

        Głębokość 40 m: reflektory.
    do:
      - gain: {fuel: 2}
      - choose:
          - id: stand
            label: {en: Be the wall, pl: Zostań ścianą}
            do:
              - fight:
                  type: machine
                  figure: vehicle-pursuit-car
                  health: 4
                  attack: melee
                  dice: [red, green, green]
                  rewards: {fuel: 2, xp: 3}
                  defeated:
                    - say:
                        en: >-
                          Fourteen airbags. It rises past you, doors open, into the light.

                          Up on the road they see it ascend. They kneel.
                        pl: >-
                          Czternaście poduszek. Unosi się obok ciebie, z otwartymi drzwiami, ku
                          światłu.

                          Na torze widzą to wniebowstąpienie. Klękają.
                    - draw-gear: 2
                      working: true
                      aquatic: true
                  survives:
                    - say:
                        en: >-
                          It takes you on the bonnet. Heading: open sea.

                          The indicator ticks. It ticks all night.
                        pl: >-
                          Bierze cię na maskę. Kurs: pełne morze.

                          Tyka kierunkowskaz. Tyka całą noc.
                    - lost
                name: {en: The Prototype, pl: Prototyp}
                icon: city-car
                aquatic: true
          - id: climb
            label: {en: Grab what you can and climb, pl: "Łap, co się da, i w górę"}
            do:
              - say:
                  en: >-
                    It hits the pillar just below your heels. On top they are waiting to hear what
                    it is like, beyond. You say that it is quiet, and they are all together.
                  pl: >-
                    Uderza w filar tuż pod twoimi piętami. Na górze czekają, żeby usłyszeć, jak jest
                    po tamtej stronie. Mówisz, że cicho i wszyscy są razem.
              - draw-gear: 1
                aquatic: true
              - gain: {xp: 1}
