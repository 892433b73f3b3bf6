encounter:
  - id: landmark-mount-isa
    name: {en: Mount Isa, pl: Mount Isa, pl-to: do Mount Isa, pl-at: w Mount Isa}
    icon: factory
    scene: [mine, fire, mechanic]
    landmark: j4
    bot: {worth: 5}
    text:
      en: >-
        Every bullet in the north starts here. If the smelter ever cools it will never light again,
        so the town has fed it the forest, the railway and the furniture. Tonight the children are
        carrying up the library. The furnace-master doesn't waste words. "Fuel, I pay in cartridges.
        Or there's a flue wants clearing, from inside. That pays better."
      pl: >-
        Każdy nabój na północy zaczyna się tutaj. Jeśli piec raz wystygnie, już się go nie rozpali,
        więc miasto oddało mu las, tory i meble. Dziś wieczorem dzieci znoszą bibliotekę. Piecowa
        nie marnuje słów. „Za paliwo płacę amunicją. Albo jest komin do przetkania, od środka. Za to
        płacę lepiej”.
    do:
      - choose:
          - id: fuel
            label: {en: Buy the library another week, pl: Kup bibliotece jeszcze tydzień}
            cost: {fuel: 2}
            bot: {worth: 7}
            do:
              - say:
                  en: The children carry it all back. One of them has started reading hers, and walks into a post.
                  pl: Dzieci odnoszą wszystko z powrotem. Jedna dziewczynka zaczęła czytać i wchodzi na słup.
              - gain: {ammo: 5, xp: 1}
          - id: flue
            label: {en: Go up the flue, pl: Wejdź do komina}
            cost: {wounds: 2}
            bot: {worth: 6}
            do:
              - say:
                  en: The blockage is the last person who went up. You are allowed to keep his things.
                  pl: Komin zatkał ten, kto wszedł tam poprzednio. Jego rzeczy możesz zatrzymać.
              - {draw-gear: 1, working: true}
              - gain: {ammo: 1, xp: 1}
          - id: book
            label: {en: Slip a book off the pile, pl: Ściągnij jedną książkę ze stosu}
            do:
              - say:
                  en: It is the workshop manual for something very like your vehicle.
                  pl: To instrukcja napraw czegoś bardzo podobnego do twojego pojazdu.
              - repair: 1
              - gain: {xp: 1}

  - id: landmark-carnarvon
    name: {en: Carnarvon, pl: Carnarvon, pl-to: do Carnarvon, pl-at: w Carnarvon}
    icon: hand
    scene: [gorge, day, drover]
    landmark: m7
    bot: {worth: 7}
    text:
      en: >-
        White cliffs, tree ferns, a creek that has never failed. Under the overhang are hundreds of
        hands, stencilled in ochre, some of them very small. Fred Lawton's Bidjara family have
        looked after them for longer than there have been pyramids. He is loading a rifle. A bottler
        from the coast has pegged out the spring, and at noon he is going to blast a road to it,
        through the overhang. Fred has three cartridges, and cataracts.
      pl: >-
        Białe urwiska, drzewiaste paprocie i strumień, który nigdy nie wysechł. Pod okapem skalnym
        widać setki dłoni odbitych ochrą, niektóre całkiem małe. Rodzina Freda Lawtona z ludu
        Bidjara opiekuje się nimi dłużej, niż stoją piramidy. Fred ładuje karabin. Handlarz wodą z
        wybrzeża opalikował źródło i w południe zamierza przebić do niego drogę dynamitem, prosto
        przez okap. Fred ma trzy naboje i zaćmę.
    do:
      - choose:
          - id: shot
            label: {en: "Borrow the rifle, and cut the wire from here", pl: Pożycz karabin i przestrzel kabel}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The second shot cuts the wire, and the third his hatband. He leaves
                        everything. Fred says that anyone who asks may drink here.
                      pl: >-
                        Drugi strzał przecina kabel, trzeci wstążkę kapelusza. Handlarz zostawia
                        wszystko. Fred mówi, że kto poprosi, może tu pić.
                  - {draw-gear: 1, working: true}
                  - gain: {xp: 2}
                  - place-marker: spring
                failure:
                  - say:
                      en: Three misses. You finish the job on foot, with your teeth, while his men shoot back.
                      pl: Trzy pudła. Kończysz robotę pieszo i zębami, pod ostrzałem jego ludzi.
                  - wounds: 3
                  - gain: {xp: 2}
          - id: park
            label: {en: Park on the detonator, pl: Zaparkuj na zapalarce}
            do:
              - say:
                  en: >-
                    They do what they can to your vehicle, but it was their only detonator. Fred
                    carries the explosives well away, and gives them to you.
                  pl: >-
                    Wyżywają się na twoim wozie, ale drugiej zapalarki nie mają. Fred wynosi ładunki
                    jak najdalej i oddaje je tobie.
              - damage: 2
              - take-gear: gelignite
              - gain: {water: 2, xp: 2}

  - id: landmark-parkes
    name: {en: Parkes, pl: Parkes, pl-to: do Parkes, pl-at: w Parkes}
    icon: radar-dish
    scene: [dish, night, scientist]
    landmark: m10
    bot: {worth: 7}
    text:
      en: >-
        The dish that heard the Moon landing stands in a sheep paddock, and is turned by the sheep,
        on a treadmill. Dr Liang gets one hour of power a day. She can sweep the country, and hear
        every radio in it. Or she can point it straight up, where somebody on the space station has
        been saying "hello?" each evening for years. She has never had the watts to answer. She
        looks at your engine.
      pl: >-
        Czasza, która odebrała lądowanie na Księżycu, stoi na pastwisku, a obracają ją owce w
        kieracie. Doktor Liang ma godzinę prądu dziennie. Może omieść kraj i usłyszeć każde radio.
        Może też wycelować prosto w górę, gdzie ktoś na stacji kosmicznej od lat powtarza co wieczór
        „halo?”. Nigdy nie miała dość mocy, żeby odpowiedzieć. Patrzy na twój silnik.
    do:
      - choose:
          - id: answer
            label: {en: Run the transmitter off your engine, pl: Podłącz nadajnik do silnika}
            cost: {fuel: 2}
            bot: {worth: 6}
            do:
              - say:
                  en: >-
                    "Hello," says Dr Liang. There is a long silence, and then a woman asks whether
                    it still smells like that after rain. Before she sets, she drops you a parcel.
                  pl: >-
                    „Halo” – mówi doktor Liang. Długa cisza, a potem kobiecy głos pyta, czy po
                    deszczu nadal tak pachnie. Zanim zajdzie za horyzont, zrzuca ci paczkę.
              - {draw-gear: 1, working: true}
              - gain: {xp: 2}
          - id: sweep
            label: {en: Listen to the country, pl: Posłuchaj kraju}
            do:
              - say:
                  en: Threats, recipes, someone practising the trumpet. Two things are worth writing down.
                  pl: Groźby, przepisy, ktoś ćwiczy na trąbce. Dwie rzeczy warto zanotować.
              - gain: {xp: 1}
              - rumour: 2

  - id: landmark-kosciuszko
    name: {en: Kosciuszko, pl: Góra Kościuszki, pl-to: na Górę Kościuszki, pl-at: na Górze Kościuszki}
    icon: dam
    scene: [summit, day, matriarch]
    landmark: m11
    bot: {worth: 7}
    text:
      en: >-
        Under the highest mountain in Australia is a power station, and in it lives Mrs Wanda, whose
        grandfather dug it. One turbine still turns. It runs her kettle. She could light half the
        south, she says, if somebody young would swim down and clear the intake. But first, the
        thing that she asks every visitor, without much hope: what is this mountain called?
      pl: >-
        Pod najwyższą górą Australii jest elektrownia, a w niej mieszka pani Wanda, której dziadek
        ją wykuł. Jedna turbina wciąż się kręci. Zasila czajnik. Pani Wanda mogłaby oświetlić pół
        południa, gdyby ktoś młody zanurkował i przetkał wlot. Najpierw jednak pytanie, które bez
        większej nadziei zadaje każdemu gościowi: jak się nazywa ta góra?
    do:
      - choose:
          - id: dive
            label: {en: Say that you would rather swim, pl: "Powiedz, że wolisz nurkować"}
            do:
              - when: {unless: {knight: aquatic}}
                then: [wounds: 2]
              - say:
                  en: >-
                    The water is so cold that it rings. You pull something out of the grating, and
                    far down the valley a street lamp comes on.
                  pl: Woda jest tak zimna, że aż dzwoni. Wyszarpujesz coś z kraty i daleko w dolinie zapala się latarnia.
              - {draw-gear: 1, working: true, aquatic: true}
              - gain: {xp: 1}
          - id: say
            label: {en: Try to pronounce it, pl: Spróbuj to wymówić}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "Kosh-CHOOSH-ko." She has to sit down. You leave with the run of the
                        workshop behind you, and ninety dumplings.
                      pl: >-
                        „Kościuszki”, nie żadne „Koziosko”. Pani Wanda musi usiąść. Otwiera ci
                        warsztat i pakuje na drogę dziewięćdziesiąt pierogów.
                  - repair: 2
                  - heal: 3
                  - gain: {any: 2, xp: 1}
                failure:
                  - say:
                      en: '"Kozzy-osko," she repeats. You are kept in until you have it right.'
                      pl: „Koziosko” – powtarza ze zgrozą. Nie wypuści cię, dopóki się nie nauczysz.
                  - gain: {xp: 1}
                  - end-turn
