destination-card:
  - id: rain-store
    destination: project-x
    terrain: desert
    name: {en: The Rain Store, pl: Skład Deszczu}
    icon: raining
    scene: [rain-store]
    description:
      en: >-
        Somebody found out how to take rain down and keep it. It is all here, in steel cylinders, in
        sheds that run to the horizon, on the driest island in the world. They meant to give it
        back.
      pl: >-
        Ktoś odkrył, jak zdejmować deszcz z nieba i odkładać na później. Cały jest tutaj,
        w stalowych butlach, w halach po horyzont, na najsuchszej wyspie świata. Mieli go potem
        oddać.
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

story:
  - id: rain-store-glance
    scene: [official]
    text:
      en: >-
        A mile out, your lips split. The deck planks shrink and the spray falls aboard as salt. The
        whole sky leans towards a tower in the middle of the island, and you can see small clouds
        being dragged in from the horizon, like calves. On the quay a man as creased as a raisin, in
        a waistcoat, is making urgent screwing motions with both hands. You understand a little late
        that he means your water cans. They have begun to whistle.
      pl: >-
        Milę od brzegu pękają ci wargi. Deski pokładu się kurczą, a bryzgi spadają na nie jako sól.
        Całe niebo chyli się ku wieży pośrodku wyspy i widać, jak od horyzontu wlecze ona ku sobie
        małe chmurki, niczym cielęta. Na nabrzeżu człowiek pomarszczony jak rodzynek, w kamizelce,
        gorączkowo wykonuje obiema rękami ruch zakręcania. Trochę za późno dociera do ciebie, że
        chodzi mu o twoje kanistry z wodą. Właśnie zaczęły gwizdać.
    do:
      - test: survival
        difficulty: 2
        success:
          - say:
              en: >-
                You seal them with axle grease and breathe through a sock. The man bows. He is Mr
                Anand, the cellarman, and he offers you a thimble of light drizzle, Hobart, an
                unpretentious Tuesday.
              pl: >-
                Uszczelniasz je towotem i oddychasz przez skarpetę. Człowiek w kamizelce kłania się.
                To pan Anand, piwniczy; częstuje cię naparstkiem mżawki, Hobart, bezpretensjonalny
                wtorek.
          - gain: {water: 1, xp: 1}
        failure:
          - say:
              en: >-
                Your water leaves in a small, neat cloud. Mr Anand, the cellarman, watches it go and
                writes you a receipt. It will be kept in excellent conditions.
              pl: >-
                Twoja woda odlatuje w postaci zgrabnego obłoczka. Piwniczy, pan Anand, odprowadza go
                wzrokiem i wypisuje ci kwit. Będzie przechowywana w znakomitych warunkach.
          - lose: {water: 2}

  - id: rain-store-tasting
    scene: [warehouse, official, barrels]
    text:
      en: >-
        Mr Anand may release stock only to its owners, and no owner has ever come. He walks you down
        the racks, touching labels. Dubbo, the spring that the sheep died. Broken Hill, eleven years
        complete. He is not a wicked man, and he has not slept well for some time. It occurs to him
        that anyone who could recognise a rain must be from under it, and would count as a claimant.
        He sets out three glasses and turns his back. He mentions, to the wall, that a false claim
        is dealt with automatically, by the drying room.
      pl: >-
        Pan Anand może wydawać towar wyłącznie właścicielom, a żaden nigdy się nie zgłosił. Prowadzi
        cię wzdłuż regałów, muskając etykiety. Dubbo, ta wiosna, kiedy padły owce. Broken Hill,
        komplet z jedenastu lat. Nie jest złym człowiekiem i od dawna źle sypia. Przychodzi mu do
        głowy, że kto rozpozna deszcz, ten musi spod niego pochodzić, a więc ma do niego prawo.
        Ustawia trzy kieliszki i odwraca się plecami. Informuje ścianę, że fałszywe roszczenia
        rozpatruje automatycznie suszarnia.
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
                        Hot tin, red dust, a dog. It is the rain that should have fallen on the day
                        you were born. Mr Anand stamps everything in reach, and you drink until the
                        old poisons wash out.
                      pl: >-
                        Gorąca blacha, rudy pył, pies. To deszcz, który miał spaść w dniu twoich
                        narodzin. Pan Anand stempluje wszystko, co ma pod ręką, a ty pijesz, aż
                        wypłucze z ciebie stare trucizny.
                  - gain: {water: 4, xp: 2}
                  - cleanse: 2
                  - heal: 2
                failure:
                  - say:
                      en: >-
                        You declare, with feeling, that it is the rain of your childhood. It is the
                        water for rinsing the glasses. The floor tilts, and a warm wind begins to
                        blow.
                      pl: >-
                        Oświadczasz ze wzruszeniem, że to deszcz twojego dzieciństwa. To woda do
                        płukania kieliszków. Podłoga się przechyla i zaczyna wiać ciepły wiatr.
                  - dehydrate
                  - wounds: 1
          - id: breakage
            label:
              en: Ask whether there are ever breakages
              pl: "Zapytaj, czy zdarzają się stłuczki"
            do:
              - say:
                  en: >-
                    He thinks about it. Then, looking you in the eye, he pushes a small April shower
                    off the shelf. You both stand in it. He has taken off his glasses.
                  pl: >-
                    Zastanawia się. Potem, patrząc ci w oczy, spycha z półki niewielki kwietniowy
                    kapuśniaczek. Stoicie w nim razem. Pan Anand zdjął okulary.
              - gain: {water: 3, xp: 1}

  - id: rain-store-intake
    scene: [rain-store, dust, skeleton]
    text:
      en: >-
        The tower is still collecting. There is a switch at the top, but Mr Anand has no head for
        heights and the two engineers who had are up there yet, light as paper lanterns. You climb
        with a wet rag in your teeth. Clouds go by you into the funnel, squeaking. On the last
        platform you find the engineers, their excellent equipment, and a panel with its cover off.
        They had nearly finished. You can feel your eyes drying, and reckon that you have time
        either to complete their work or to go through their pockets.
      pl: >-
        Wieża wciąż zbiera. Wyłącznik jest na szczycie, ale pan Anand ma lęk wysokości, a dwaj
        inżynierowie, którzy go nie mieli, nadal są na górze, lekcy jak lampiony. Wspinasz się
        z mokrą szmatą w zębach. Obok ciebie chmury z piskiem wjeżdżają do leja. Na ostatnim
        pomoście znajdujesz inżynierów, ich znakomity sprzęt i tablicę ze zdjętą pokrywą. Prawie
        skończyli. Czujesz, jak schną ci oczy, i oceniasz, że zdążysz albo dokończyć ich robotę,
        albo przeszukać im kieszenie.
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
                        The tower coughs, and lets go of this week's catch. It sails off towards
                        Australia, grumbling, the size of a mountain range. Wherever the other
                        knights are, they look up.
                      pl: >-
                        Wieża kaszle i wypuszcza połów z całego tygodnia. Chmura wielkości łańcucha
                        górskiego odpływa z pomrukiem w stronę Australii. Gdziekolwiek są teraz inni
                        rycerze, zadzierają głowy.
                  - upgrade
                  - everyone:
                      - gain: {water: 2}
                      - heal: 1
                failure:
                  - say:
                      en: >-
                        You find out what the engineers found out, which is where it keeps the
                        lightning. You come down by a series of platforms.
                      pl: >-
                        Odkrywasz to samo, co inżynierowie, czyli gdzie trzyma się tu pioruny. Na
                        dół wracasz, zaliczając po kolei wszystkie pomosty.
                  - wounds: 4
                  - break-gear: 1
          - id: pockets
            label: {en: Go through their pockets, pl: Przeszukaj im kieszenie}
            do:
              - say:
                  en: >-
                    Without their tool belts, the engineers lift gently off the platform and blow
                    away to the east. You climb down rich, with a tongue like a boot.
                  pl: >-
                    Pozbawieni pasów z narzędziami inżynierowie łagodnie odrywają się od pomostu
                    i odlatują na wschód. Schodzisz z bogatym łupem i językiem jak podeszwa.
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
        Shed Ninety holds the cyclones, and one has got her valve open. You go in by the roof. It is
        night inside, with a two-metre swell; forklifts circle past, and lightning walks about among
        the racks, trying the other taps. Her label is still wired to the cylinder: NOREEN, DARWIN,
        WITHHELD. She was taken the evening before she would have come ashore, and has been thinking
        about it ever since. Everything of value in the building has collected in the calm at the
        centre. So has the valve. She turns her eye on you.
      pl: >-
        W hali dziewięćdziesiątej trzyma się cyklony i jeden odkręcił sobie zawór. Wchodzisz przez
        dach. W środku jest noc i dwumetrowa fala; w kółko płyną wózki widłowe, a między regałami
        chodzi piorun i próbuje pozostałych kurków. Na butli wciąż wisi etykieta: NOREEN, DARWIN,
        WSTRZYMANO. Zdjęto ją wieczorem, tuż przed wejściem na ląd, i od tamtej pory o niczym innym
        nie myśli. Wszystko, co w budynku cenne, zebrało się w ciszy pośrodku. Zawór też. Noreen
        zwraca ku tobie oko.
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
                      en: >-
                        She goes out to sea like a bull leaving a truck, and sinks nothing that was
                        not tied up. You are left sitting in a puddle, among her things.
                      pl: >-
                        Wypada na morze jak byk z przyczepy i obija tylko to, co stało na cumach.
                        Zostajesz w kałuży, pośród jej rzeczy.
                  - draw-gear: 2
                    working: true
                    aquatic: true
                  - gain: {water: 2, xp: 1}
                  - breach-quay: 1
                failure:
                  - say:
                      en: >-
                        The chain parts while you are still holding it. You see the island from
                        above, then a good deal of ocean, and a forklift.
                      pl: >-
                        Łańcuch puszcza, kiedy jeszcze go trzymasz. Oglądasz wyspę z góry, potem
                        spory kawał oceanu, a po drodze wózek widłowy.
                  - wounds: 2
                  - lost
          - id: valve
            label: {en: Swim for the valve, pl: Płyń do zaworu}
            do:
              - test: survival
                difficulty: 3
                success:
                  - say:
                      en: >-
                        Nine turns, underwater, with your feet flying. She goes back in with a long,
                        disappointed whistle. Darwin will never know what it owes you, and would
                        only argue.
                      pl: >-
                        Dziewięć obrotów, pod wodą, z nogami łopoczącymi jak flaga. Wraca do butli
                        z długim, zawiedzionym gwizdem. Darwin nigdy się nie dowie, ile ci
                        zawdzięcza, a i tak by się targował.
                  - draw-gear: 1
                    working: true
                    aquatic: true
                  - gain: {water: 3, xp: 3}
                failure:
                  - say:
                      en: >-
                        You go round forty times with the furniture. She puts you out through a
                        skylight, wetter than any Australian has been for years, and you wring your
                        clothes into a can.
                      pl: >-
                        Robisz czterdzieści okrążeń razem z meblami. Noreen wyrzuca cię przez
                        świetlik, a ty wyżymasz ubranie do kanistra. Tak mokro nie było żadnemu
                        Australijczykowi od lat.
                  - wounds: 4
                  - gain: {water: 2}
        party: true
