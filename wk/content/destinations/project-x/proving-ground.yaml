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
                    They run up with tape measures, crooning. You are awarded one star. Nobody has
                    ever seen an occupant leak before, and children are lifted up to look.
                  pl: >-
                    Zbiegają się z miarkami, nucąc. Dostajesz jedną gwiazdkę. Nikt tu jeszcze nie
                    widział, żeby z pasażera ciekło, więc podnoszą dzieci, żeby popatrzyły.
              - damage: 2
              - wounds: 1
              - gain: {xp: 2}
              - remember: proving-ground-rated
          - id: shoulder
            label: {en: Pull on to the hard shoulder, pl: Zjedź na pobocze}
            do:
              - say:
                  en: >-
                    There is an embarrassed silence. "Not everyone is ready," says Small Female. You
                    are classed as a breakdown, and a machine comes and drains something, for
                    safety.
                  pl: >-
                    Zapada niezręczna cisza. „Nie każdy jest gotów” – mówi Drobna Kobieta. Trafiasz
                    do rejestru jako awaria, więc przyjeżdża maszyna i coś ci spuszcza, dla
                    bezpieczeństwa.
              - lose: {any: 1}

  - id: proving-ground-brake
    scene: [robot, vehicle-pursuit-car]
    text:
      en: >-
        His name is Adult Male, but he has privately been trying Dennis. He has met the Wall four
        thousand times. Lately he has been thinking about the pedal in the middle, which the elders
        say is decorative. He would like someone with him when he tries it. The car is new and
        smells wonderful. The doors lock, the cable takes hold, and at about ninety Dennis presses
        the pedal and it lies down flat, connected to nothing. "Ah," he says. "Well, it was nice to
        wonder." There are perhaps twenty seconds. The tow cable runs under a slot in the floor.
      pl: >-
        Nazywa się Dorosły Mężczyzna, ale po cichu przymierza imię Dennis. Spotkał Ścianę cztery
        tysiące razy. Ostatnio rozmyśla o środkowym pedale, który według starszyzny jest ozdobny.
        Chciałby mieć kogoś przy sobie, kiedy go wypróbuje. Auto jest nowe i cudownie pachnie. Drzwi
        się ryglują, lina chwyta, a przy dziewięćdziesiątce Dennis naciska pedał, który kładzie się
        płasko, do niczego niepodłączony. „Aha” – mówi. „Cóż, miło było się zastanawiać”. Zostało
        może dwadzieścia sekund. Lina holownicza biegnie pod szczeliną w podłodze.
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
                        You connect it to the radio. Dennis unbuckles and wraps himself round you,
                        so you live. They carry him off in three baskets, asking what that music
                        was.
                      pl: >-
                        Podłączasz go do radia. Dennis odpina pas i owija się wokół ciebie, dzięki
                        czemu żyjesz. Wynoszą go w trzech koszach, a on dopytuje, co to była za
                        melodia.
                  - wounds: 4
          - id: cable
            label: {en: Hack through the cable, pl: Przerąb linę}
            do:
              - test: blades
                difficulty: 3
                success:
                  - say:
                      en: >-
                        The loose end cracks like a whip and opens a stores locker on the verge.
                        Dennis, experimentally, puts his foot out and drags it.
                      pl: >-
                        Luźny koniec strzela jak bat i rozpruwa szafę z zapasami na poboczu. Dennis
                        na próbę wystawia nogę i szoruje nią po asfalcie.
                  - gain: {fuel: 3}
                  - story: proving-ground-stopped
                failure:
                  - say:
                      en: >-
                        You are still bent over, sawing, in a position that the elders later
                        describe as new to science. They ask if they may name it after you.
                      pl: >-
                        Piłujesz do ostatniej chwili, w pozycji, którą starszyzna uzna potem za
                        nieznaną nauce. Pytają, czy mogą ją nazwać twoim imieniem.
                  - injury: 1
                  - gain: {xp: 1}

  - id: proving-ground-stopped
    scene: [test-track, day, robot]
    text:
      en: >-
        The car stops with a hand's breadth to spare. Nothing happens, and goes on happening. Dennis
        looks at the Wall, which he has never seen for so long at a time. "It's got a crack in it,"
        he says. "It's just some concrete." He tries the door, and gets out, all in one piece, like
        somebody in a legend. The others have come down from the barrier and stand a little way off.
        Some are kneeling; some have picked up wheel braces. He says, without moving his face, that
        he has always wanted to see a road that goes somewhere.
      pl: >-
        Auto staje o dłoń od celu. Nic się nie dzieje, i to coraz dłużej. Dennis patrzy na Ścianę,
        której nigdy nie oglądał tak długo naraz. „Ona jest pęknięta” – mówi. „To zwykły beton”.
        Naciska klamkę i wysiada, w jednym kawałku, jak ktoś z legendy. Pozostali zeszli z bariery
        i stoją w pewnej odległości. Jedni klękają, inni podnieśli klucze do kół. Dennis mówi, nie
        poruszając twarzą, że zawsze chciał zobaczyć drogę, która dokądś prowadzi.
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
        The factory builds cars but not dummies, so they have been mending each other with each
        other. In the repair bay a father is unscrewing his own neck for Child, Six Years. It will
        not help. She has been saying "ow" since Tuesday, though nothing is broken, and the
        technicians are baffled; you are the only one present who is an authority on pain. They have
        a storeroom of things meant for human drivers, and no use for it. They also have a test rig
        with straps, and if you can't find the trouble by looking, they would be so grateful for
        some fresh readings.
      pl: >-
        Fabryka robi auta, ale nie manekiny, więc od lat naprawiają się sobą nawzajem. W izbie
        napraw ojciec odkręca własną szyję dla Dziecka Sześcioletniego. To nic nie da. Mała od
        wtorku mówi „au”, choć nic nie jest złamane, a technicy rozkładają ręce; w sprawach bólu
        jesteś tu jedynym autorytetem. Mają magazyn rzeczy dla żywych kierowców, z którym nie
        wiedzą, co robić. Mają też stanowisko z pasami i jeśli nie znajdziesz przyczyny na oko,
        byliby ogromnie wdzięczni za świeże odczyty.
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
                        You open her chest to look, and meet the little power cell that has kept her
                        going all these years. "Ow," you say. She is delighted to have someone to
                        talk to.
                      pl: >-
                        Otwierasz jej klatkę piersiową i trafiasz na ogniwko, które napędza ją od
                        tylu lat. „Au” – mówisz. Mała jest zachwycona, że ma z kim porozmawiać.
                  - radiation: 3

  - id: proving-ground-beyond
    scene: [underwater, wreck]
    aquatic: true
    text:
      en: >-
        The dummies hold that good cars go on beyond the Wall, and they are right: a bulldozer
        pushes them off the side. You let yourself down after them. Twenty thousand identical
        hatchbacks make a hill that comes to just below the surface, each with a full toolkit and a
        tank barely touched. You have a boot open when headlights come on, deep down, and start to
        climb. One of them was amphibious. It was only ever a prototype, and it has been keeping
        itself going on the others, and it has never been told that the test is over.
      pl: >-
        Manekiny wierzą, że dobre auta trafiają za Ścianę, i mają rację: spychacz zrzuca je tam do
        morza. Opuszczasz się ich śladem. Dwadzieścia tysięcy jednakowych hatchbacków tworzy górę
        sięgającą tuż pod powierzchnię, a każdy ma komplet narzędzi i ledwie napoczęty bak.
        Otwierasz właśnie bagażnik, kiedy głęboko w dole zapalają się reflektory i ruszają pod górę.
        Jedno z aut było amfibią. To tylko prototyp, od lat żywi się pozostałymi i nikt mu nie
        powiedział, że próba dobiegła końca.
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
                          Its airbags fire, all fourteen, and it rises past you into the sunlight
                          with its doors open. Up on the road they see it ascend. You have done
                          lasting harm to their theology.
                        pl: >-
                          Odpala wszystkie czternaście poduszek i z otwartymi drzwiami unosi się
                          obok ciebie ku słońcu. Z autostrady widzą to wniebowstąpienie. Ich
                          teologia już się po tobie nie pozbiera.
                    - draw-gear: 2
                      working: true
                      aquatic: true
                  survives:
                    - say:
                        en: >-
                          It takes you on the bonnet and carries you out to sea, indicating.
                          Somewhere beyond the horizon it finds a place to pull over.
                        pl: >-
                          Bierze cię na maskę i wywozi na pełne morze, z włączonym kierunkowskazem.
                          Miejsce, żeby się zatrzymać, znajduje dopiero za horyzontem.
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
