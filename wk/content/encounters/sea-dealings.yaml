encounter:
  - id: sea-bailiff
    name: {en: The Bailiff, pl: Komornik}
    icon: stamper
    scene: [deck, rain, official, brute]
    when: {at: sea}
    text:
      en: >-
        "To the occupier. Whereas this vessel was staked at cards by its owner and lost to Mrs Ng;
        and whereas it was staked again the same evening and lost to a Mr Doyle; and whereas the
        undersigned acts for both; take notice that one plank is now due to each, from below the
        waterline, and will be removed by Moss."

        The small wet man folds it up. Moss is the one with the saw. He is holding on to the mast,
        and is rather green.
      pl: >-
        „Do użytkownika jednostki. Zważywszy, że właściciel postawił ją w karty i przegrał na rzecz
        pani Ng; zważywszy, że tegoż wieczoru postawił ją ponownie i przegrał na rzecz pana Doyle'a;
        zważywszy, że niżej podpisany reprezentuje oboje; zawiadamia się, że każdemu należy się po
        jednej desce spod linii wodnej, które wytnie Moss”.

        Mały, mokry człowiek składa pismo. Moss to ten z piłą. Trzyma się masztu i jest dość
        zielony.
    do:
      - choose:
          - id: pay
            label: {en: Pay the instalment, pl: Spłać ratę}
            cost: {value: 2}
            do:
              - say:
                  en: >-
                    "Received with thanks." Moss is so relieved that he nails down a loose one.
                  pl: „Kwituję odbiór”. Mossowi tak ulżyło, że przybija jedną obluzowaną.
              - patch: 1
          - id: argue
            label: {en: Point out his conflict of interest, pl: Wytknij mu konflikt interesów}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "The undersigned," he says slowly, "appears to be suing himself." He asks to
                        be rowed home.
                      pl: >-
                        „Niżej podpisany” – mówi powoli – „zdaje się pozywać sam siebie”. Prosi,
                        żeby go odwieźć do domu.
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: >-
                        "Noted. Overruled. Moss."
                      pl: „Przyjęto. Oddalono. Moss”.
                  - breach: 1
          - id: resist
            label: {en: Stand between Moss and the planks, pl: Zasłoń sobą poszycie}
            do:
              - story: sea-bailiff-moss

  - id: sea-swimmer
    name: {en: The Record, pl: Rekord}
    icon: swimfins
    scene: [open-sea, day, buoy]
    when: {at: sea}
    text:
      en: >-
        She speaks once a stroke, when her mouth is out.

        "Dawn." Splash. "Swimming." Splash. "Round Australia. Year six. Don't touch. Won't count.
        Sign the log? On my cap."

        Three strokes go by.

        "Also. Behind me. Since Thursday. Haven't looked." Splash. "Is it big?"
      pl: >-
        Mówi raz na ruch ramion, kiedy ma usta nad wodą.

        „Dawn”. Plusk. „Płynę”. Plusk. „Dookoła Australii. Szósty rok. Nie dotykaj. Bo nie zaliczą.
        Podpiszesz dziennik? Na czepku”.

        Mijają trzy ruchy.

        „I jeszcze. Za mną. Od czwartku. Nie patrzę”. Plusk. „Duże?”
    do:
      - choose:
          - id: fin
            label: {en: See to the fin, pl: Zajmij się płetwą}
            do:
              - say:
                  en: >-
                    "No," you tell her, and go over the side.
                  pl: „Nie” – odpowiadasz i wyskakujesz za burtę.
              - fight:
                  type: beast
                  figure: shark
                  health: 3
                  attack: melee
                  dice: [red, white]
                  rewards: {meds: 1, xp: 2}
                name: {en: Three-Fin, pl: Trójpłetwiec}
                icon: shark-jaws
                aquatic: true
          - id: drink
            label: {en: Pass her a drink on a pole, pl: Podaj jej wodę na kiju}
            cost: {water: 1}
            do:
              - say:
                  en: >-
                    "Oh. That's. Better." She draws away from it, and from you.
                  pl: „O. Od razu. Lepiej”. Zostawia w tyle i płetwę, i ciebie.
              - gain: {xp: 1}
          - id: grandfather
            label:
              en: Give the fin Grandfather's regards
              pl: Przekaż płetwie ukłony od dziadka Agnes
            when: {deed: an-island-by-saturday-minted}
            secret: true
            do:
              - say:
                  en: >-
                    You trail your string of red shell in the water. The fin stops dead, and then
                    goes ahead of you both, like an usher, picking the way.
                  pl: >-
                    Zanurzasz w wodzie swój sznur czerwonych muszli. Płetwa staje jak wryta, a potem
                    rusza przodem jak odźwierny i wybiera wam drogę.
              - gain: {xp: 1}
              - peek: sea
          - id: sign
            label: {en: Sign and sail on, pl: Podpisz i płyń dalej}
            do:
              - say:
                  en: >-
                    "Ta." It comes to have a look at you before it goes back to her.
                  pl: „Dzięki”. Płetwa podpływa cię obejrzeć, zanim wróci do niej.
              - sea-dice: 1

  - id: sea-plumbers
    name: {en: Emergency Call-Out, pl: Pogotowie hydrauliczne}
    icon: monkey-wrench
    scene: [deck, mechanic, mechanic]
    when: {at: sea, ship: breached}
    text:
      en: >-
        A tug stops just out of reach. Kostas looks at your waterline, writes a figure on cardboard
        and holds it up. You settle an inch. He crosses it out and writes another.
      pl: >-
        Holownik staje tuż poza zasięgiem. Kostas patrzy na twoją linię wodną, pisze na kartonie
        kwotę i ją unosi. Zanurzasz się o cal. Przekreśla ją i pisze nową.
    do:
      - choose:
          - id: pay
            label: {en: Accept the quote, pl: Przyjmij wycenę}
            cost: {value: 3}
            do:
              - say:
                  en: Three daughters, ten minutes, not a word. It will outlast the boat.
                  pl: Trzy córki, dziesięć minut, ani słowa. Łata przeżyje łódź.
              - patch: 3
          - id: diy
            label: {en: Do it yourself while they watch, pl: Napraw samodzielnie na ich oczach}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: It holds. He turns the cardboard over. It says GOOD.
                      pl: >-
                        Trzyma. Kostas odwraca karton. Napisane jest: DOBRZE.
                  - patch: 1
                failure:
                  - say:
                      en: The hammer goes through. He doesn't even write it down.
                      pl: Młotek przechodzi na wylot. Tego Kostas już nawet nie wycenia.
                  - breach: 1
          - id: bail
            label: {en: Go on bailing, pl: Wybieraj wodę dalej}
            do:
              - say:
                  en: He follows, picking up what you throw overboard.
                  pl: Płynie za tobą i zbiera, co wyrzucasz za burtę.
              - lose: {any: 1}

  - id: sea-pilot
    name: {en: The Pilot, pl: Pilot}
    icon: compass
    scene: [drowned-towers, fog, raft]
    when: {at: sea, hindrances: 1}
    text:
      en: >-
        Balconies go by in the fog. You are over a drowned town, with ten metres of water in the
        streets and who knows what just under it.

        A man paddles out of a window. He drove a taxi here, and will take you through for a fare.
        "Or go by the signs, I don't care. They're all still up. People never think what a name
        means."

        Three arms stick out of the sea: HILL STREET. CATHEDRAL SQUARE. RACECOURSE.
      pl: >-
        We mgle przesuwają się balkony. Płyniesz nad zatopionym miastem: na ulicach dziesięć metrów
        wody, a tuż pod nią nie wiadomo co.

        Z okna wypływa człowiek. Jeździł tu taksówką i przeprowadzi cię za opłatą. „Albo jedź na
        znaki, mnie tam wszystko jedno. Wszystkie stoją. Ludzie nigdy nie myślą, co nazwa znaczy”.

        Z morza sterczą trzy strzałki: ULICA GÓRNA. PLAC KATEDRALNY. TOR WYŚCIGOWY.
    do:
      - choose:
          - id: hire
            label: {en: Pay the fare, pl: Zapłać za kurs}
            cost: {value: 2}
            do:
              - say:
                  en: >-
                    He names each street as you cross it, and who lived there. Over one roof he
                    stops talking and ships his paddle. Then he takes you to his cousin's shop.
                  pl: >-
                    Wymienia każdą mijaną ulicę i kto przy niej mieszkał. Nad jednym dachem milknie
                    i podnosi wiosło. Potem wiezie cię do sklepu kuzyna.
              - barter: 3
              - rumour: 1
          - id: alone
            label: {en: Find your own way, pl: Płyń na własną rękę}
            do:
              - test: survival
                difficulty: 1
                hindered: true
                success:
                  - say:
                      en: >-
                        You feel your way along a hotel, and reach in at a window for what is on the
                        bedside table.
                      pl: >-
                        Suniesz po omacku wzdłuż hotelu i sięgasz przez okno po to, co leży na
                        nocnej szafce.
                  - gain: {water: 1, meds: 1}
                failure:
                  - say:
                      en: There was a crane on this corner. There still is.
                      pl: Na tym rogu stał dźwig. Nadal stoi.
                  - breach: 1
                  - damage: 1
          - id: signs
            label: {en: Go by the signs, pl: Płyń według znaków}
            do: [story: sea-pilot-signs]

  - id: sea-rain-seller
    name: {en: The Cloud Drovers, pl: Poganiacze chmur}
    icon: raining
    scene: [doldrums, rowboat]
    needs-water: true
    when: {at: sea, unless: {has: {water: 2}}}
    text:
      en: >-
        One small black cloud is crossing the sky, and underneath it, rowing hard, are two
        brothers in a boat full of saucepans. They have followed it for six weeks and consider
        it theirs. Her name is Beryl. She has not let down a drop since Sunday, and they think
        that a bang might start her, but their powder is damp. You may have a share if you
        can manage it. Anyone caught under her with an open mouth is a rustler.
      pl: >-
        Po niebie sunie jedna czarna chmurka, a pod nią, ile sił w wiosłach, dwaj bracia w łodzi
        pełnej garnków. Pędzą ją od sześciu tygodni i uważają za swoją. Wołają na nią Krasula.
        Od niedzieli nie dała ani kropli. Bracia sądzą, że pomógłby huk, ale proch im zamókł.
        Jeśli ją ruszysz, dostaniesz część udoju. Kogo złapią pod nią z otwartymi ustami, ten
        jest złodziejem bydła.
    do:
      - choose:
          - id: bang
            label: {en: Fire into the cloud, pl: Strzel w chmurę}
            cost: {ammo: 1}
            do:
              - say:
                  en: Beryl lets go all at once. The saucepans play for a quarter of an hour.
                  pl: Krasula puszcza wszystko naraz. Garnki grają przez kwadrans.
              - gain: {water: 3}
          - id: rustle
            label: {en: Get under her after dark, pl: Podkradnij się pod nią po zmroku}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: She drizzles in her sleep. You wring out the tarpaulin and are gone by dawn.
                      pl: Mży przez sen. Wyżymasz plandekę i znikasz przed świtem.
                  - gain: {water: 2}
                failure:
                  - say:
                      en: The elder brother can throw a saucepan forty yards, by ear.
                      pl: Starszy brat trafia rondlem z czterdziestu kroków, na słuch.
                  - wounds: 2
          - id: pass
            label: {en: Wish them rain, pl: Życz im deszczu}
            do:
              - say:
                  en: An hour later, far astern, you hear cheering.
                  pl: Godzinę później daleko za rufą słychać wiwaty.

  - id: sea-hermit-crab
    name: {en: Vacant Possession, pl: Zamiana mieszkań}
    icon: crab
    scene: [deck, crab]
    aquatic: true
    when: {at: sea}
    text:
      en: >-
        A minibus climbs over the stern. It has legs. The hermit crab inside has plainly
        outgrown it, and bulges from the sliding door as it walks once round your vehicle,
        tapping the panels and trying the boot. Behind it, in the water, a queue has formed in
        order of size: a crab in a hatchback, a crab in a washing machine, a crab in a kettle.
        All of them are waiting to move up one, and all of them are looking at you.
      pl: >-
        Przez rufę gramoli się mikrobus. Ma odnóża. Mieszkający w nim krab pustelnik wyraźnie
        z niego wyrósł i wylewa się przez przesuwne drzwi. Obchodzi twój pojazd, opukuje blachę,
        zagląda do bagażnika. W wodzie ustawiła się już kolejka według wzrostu: krab w maluchu,
        krab w pralce, krab w czajniku. Każdy czeka, żeby przeprowadzić się o oczko wyżej,
        i każdy patrzy na ciebie.
    do:
      - choose:
          - id: extend
            label: {en: Build an extension on the minibus, pl: Dobuduj mu coś do mikrobusu}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: You knock through into the luggage space. The crab lets you keep what was in it.
                      pl: Łączysz salon z bagażnikiem. To, co w nim leżało, możesz zatrzymać.
                  - gain: {gear: 1, fuel: 1}
                failure:
                  - say:
                      en: That wall was part of the crab.
                      pl: Ta ścianka była częścią kraba.
                  - wounds: 3
          - id: evict
            label: {en: End the viewing, pl: Wyproś go}
            do:
              - say:
                  en: It winds up the windows.
                  pl: Krab zakręca szyby.
              - fight:
                  type: beast
                  figure: crab
                  health: 2
                  attack: melee
                  dice: [green, white]
                  armoured: 1
                  rewards: {xp: 1}
                  defeated: [repair: 2]
                  survives: [damage: 1]
                name: {en: Crab in a Minibus, pl: Krab w mikrobusie}
                icon: crab-claw
                aquatic: true
          - id: wait
            label: {en: Let it try the vehicle on, pl: Pozwól mu przymierzyć}
            do:
              - say:
                  en: Too tight across the shoulders. It keeps a door.
                  pl: Ciśnie w ramionach. Drzwi jednak zatrzymuje.
              - damage: 2

story:
  - id: sea-bailiff-moss
    scene: [deck, rain, brute]
    text:
      en: >-
        Moss lifts you by the collar and draws back the saw. The boat rolls. He shuts his eyes. "How
        deep is it here?" he asks, so that only you can hear.
      pl: >-
        Moss podnosi cię za kołnierz i bierze zamach piłą. Łódź się kołysze. Zamyka oczy. „Głęboko
        tu?” – pyta tak, żeby nikt inny nie słyszał.
    do:
      - choose:
          - id: swim
            label: {en: Ask whether he can swim, pl: "Zapytaj, czy umie pływać"}
            do:
              - test: negotiation
                difficulty: 1
                success:
                  - say:
                      en: >-
                        He thinks about planks, and about where he is standing. He puts you down,
                        and reports that the goods could not be found.
                      pl: >-
                        Myśli o deskach i o tym, na czym stoi. Odstawia cię i melduje, że ruchomości
                        nie odnaleziono.
                failure:
                  - say:
                      en: He panics, and takes the plank to hold on to.
                      pl: Wpada w panikę i wyrywa deskę, żeby mieć się czego trzymać.
                  - breach: 1
          - id: hit
            label: {en: Hit him while his eyes are shut, pl: "Uderz, póki ma zamknięte oczy"}
            do:
              - fight:
                  type: human
                  figure: brute
                  health: 4
                  attack: melee
                  dice: [red, white]
                  rewards: {gear: 1, xp: 1}
                  survives: [breach: 1]
                name: {en: Moss, pl: Moss}
                icon: hand-saw

  - id: sea-pilot-signs
    scene: [drowned-towers, fog]
    text:
      en: >-
        The taxi driver folds his arms. The water is the same flat grey in all three directions, and
        your keel goes down two metres.
      pl: >-
        Taksówkarz zakłada ręce. Woda we wszystkich trzech kierunkach jest tak samo płaska i szara,
        a twój kil sięga dwa metry w głąb.
    do:
      - choose:
          - id: hill
            label: {en: Hill Street, pl: Ulica Górna}
            do:
              - say:
                  en: It goes uphill. So, briefly, do you.
                  pl: Prowadzi pod górę. Przez chwilę ciebie też.
              - breach: 1
          - id: racecourse
            label: {en: The racecourse, pl: Tor wyścigowy}
            do:
              - say:
                  en: >-
                    Two kilometres of the flattest, emptiest ground in town. Far down, you can see
                    the white rails curving away.
                  pl: >-
                    Dwa kilometry najrówniejszego, najbardziej pustego gruntu w mieście. Głęboko w
                    dole widać łuk białych barierek.
          - id: cathedral
            label: {en: Cathedral Square, pl: Plac Katedralny}
            do:
              - say:
                  en: The square is wide and deep. The spire is nine metres high.
                  pl: Plac jest szeroki i głęboki. Iglica ma dziewięć metrów.
              - breach: 1
