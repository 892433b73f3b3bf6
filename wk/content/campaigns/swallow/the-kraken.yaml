chapter:
  - id: swallow-seventh
    campaign: swallow
    adventure: from-the-depths
    name: {en: The Seventh Port, pl: Siódmy port}
    icon: giant-squid
    scene: [home-port, storm, tentacle]
    premise:
      en: >-
        A kraken is wrecking the six ports, and your jetty makes seven. What falls will stay fallen. Use
        the tug now, and she won't be there to fetch the Swallow.
      pl: >-
        Kraken burzy sześć portów, a wasz pomost jest siódmy. Co padnie, już nie wstanie. Jeśli użyjecie
        holownika teraz, nie popłynie po „Jaskółkę”.
    when: {chapters: 2, unless: {chapters: 4}}
    prologue: swallow-seventh-prologue
    setup:
      - deal: swallow-seventh
      - when: {knights: 2}
        then: [{for-each: knight, do: [{raise-goal: depths-wounds, by: 6}, {raise-goal: depths-signal, by: 2}]}]
    won: swallow-seventh-won
    lost: swallow-seventh-lost
    next: [swallow-debt, swallow-song, swallow-wind, swallow-gang, swallow-lamps, swallow-halfway]

  - id: swallow-tow
    campaign: swallow
    adventure: from-the-depths
    name: {en: The Tow, pl: Na holu}
    icon: anchor
    scene: [high-seas, ship-depths-tug, ship-ferry]
    premise:
      en: >-
        The last chapter. The Swallow has broken down within reach of home, and a kraken lies between.
        Build a tug, go out to her, and clear the way.
      pl: >-
        Ostatni rozdział. „Jaskółka” stanęła niedaleko domu, a drogę zagradza jej kraken. Zbudujcie
        holownik, popłyńcie do niej i oczyśćcie szlak.
    when: {chapters: 4, unless: {either: [{won: swallow-seventh}, {lost: swallow-seventh}]}}
    prologue: swallow-tow-prologue
    setup:
      - when: {deed: swallow-bearing}
        then: [{put-figure: swallow-ferry, on: {space: tasmania}}]
        otherwise: [{put-figure: swallow-ferry, on: {space: new-zealand}}]
      - deal: swallow-tow
      - {raise-goal: depths-wounds, by: 5}
      - {raise-goal: depths-signal, by: 1}
      - when: {knights: 2}
        then:
          - {raise-goal: depths-wounds, by: 21}
          - {raise-goal: depths-signal, by: 7}
          - {raise-goal: depths-flood, by: -1}
      - when: {knights: 3}
        then: [{raise-goal: depths-wounds, by: 5}, {raise-goal: depths-signal, by: 2}]
      - when: {knights: 4}
        then: [{raise-goal: depths-wounds, by: 17}, {raise-goal: depths-signal, by: 5}]
      - {when: {deed: swallow-confessed}, then: [{raise-goal: depths-flood, by: -1}]}
    won: swallow-tow-won
    lost: swallow-tow-lost

figure:
  - id: swallow-ferry
    name: {en: The Swallow, pl: „Jaskółka”}
    icon: swallow
    text:
      en: She lies at anchor with her engine cold, hoping not to be noticed.
      pl: Stoi na kotwicy z zimną maszyną i liczy, że nikt jej nie zauważy.

task:
  - id: swallow-jetty
    campaign: swallow
    pile: swallow-seventh
    name: {en: Our Own Jetty, pl: Własny pomost}
    icon: wooden-pier
    scene: [home-port, storm, tentacle]
    text:
      en: >-
        As round 8 starts, an arm comes for Port Meanwhile. A boom there costs 3 scrap and earns 2 crew.
        Without one, the jetty is wrecked.
      pl: >-
        Na początku rundy 8 macka sięgnie po Port Tymczasem. Zapora kosztuje tam 3 sztuki złomu i daje 2
        załogantów. Bez niej pomost zostanie zburzony.
    reward:
      - remember: swallow-boomed
      - say:
          en: >-
            It is made of your scrap and fifty-eight bedsteads. Two of the Abbotts, having nowhere to
            sleep, sign on.
          pl: >-
            Powstaje z waszego złomu i pięćdziesięciu ośmiu łóżek. Dwoje Abbottów, nie mając gdzie spać,
            zaciąga się na holownik.
      - {advance: depths-crew, by: 2}
    objectives:
      - side: true
        text:
          en: Bring 3 scrap to Port Meanwhile before round 8.
          pl: Przywieź 3 sztuki złomu do Portu Tymczasem przed rundą 8.
        places: {space: k12}
        bot: {worth: 7, when: {at-least: {depths-scrap: 3}}}
    actions:
      - id: swallow-boom
        label: {en: Chain off the jetty, pl: Zagrodź pomost łańcuchem}
        text:
          en: Spend 3 scrap to save it, and gain 2 crew.
          pl: Wydaj 3 sztuki złomu, by go ocalić, i zyskaj 2 załogantów.
        icon: crossed-chains
        when: {space: k12}
        needs: {at-least: {depths-scrap: 3}}
        free: true
        bot: {worth: 12}
        do: [{advance: depths-scrap, by: -3}, complete: swallow-jetty]
    abilities:
      - on: round-start
        when: {round: 8}
        do: [drop-task: swallow-jetty, story: swallow-arm]

  - id: swallow-boarding
    campaign: swallow
    pile: swallow-tow
    name: {en: Eighty-One Aboard, pl: Osiemdziesiąt jeden dusz}
    icon: swallow
    scene: [fiord, fog, ship-ferry]
    text:
      en: >-
        The kraken is harder to stop with a ferry to get at. Go aboard her before the last fight, and
        she will give you 4 crew or 5 scrap.
      pl: >-
        Krakena trudniej zatrzymać, gdy ma na oku prom. Wejdź na jej pokład przed ostatnią walką, a da
        wam 4 załogantów albo 5 sztuk złomu.
    reward: [story: swallow-aboard]
    objectives:
      - side: true
        when: {unless: {deed: depths-bell}}
        text: {en: "Sail out to the Swallow, and go aboard.", pl: Popłyń do „Jaskółki” i wejdź na pokład.}
        places: {figure: swallow-ferry}
        bot: {worth: 14}
    actions:
      - id: swallow-board
        label: {en: Go aboard the Swallow, pl: Wejdź na pokład promu}
        text: {en: Gain 4 crew or 5 scrap., pl: Zyskaj 5 sztuk złomu albo 4 załogantów.}
        icon: swallow
        when: {figure: swallow-ferry, unless: {deed: depths-battle}}
        free: true
        bot: {worth: 20}
        do: [complete: swallow-boarding]

deed:
  - id: swallow-boomed
    scope: game
    name: {en: you chained off the jetty, pl: pomostu strzeże wasz łańcuch}
  - id: swallow-smashed
    scope: game
    name: {en: the kraken took the jetty, pl: kraken zabrał pomost}

story:
  - id: swallow-seventh-prologue
    scene: [home-port, fog, child, flotsam]
    text:
      en: >-
        The thing that the children have always used as a diving board turns out to be a telegraph
        cable. Men come and scrape it, and are pleased. A month later the beach is covered in dead fish,
        laid side by side, all facing the same way. "If there is no jetty," says Hester, "there is
        nowhere for her to come in." She has never asked you for anything. She does not now; she only
        goes on standing there.
      pl: >-
        To, z czego dzieci zawsze skakały do wody, okazuje się kablem telegraficznym. Przyjeżdżają jacyś
        ludzie, skrobią go i są zadowoleni. Miesiąc później plażę pokrywają śnięte ryby, ułożone równo,
        wszystkie głową w jedną stronę. „Jak nie będzie pomostu – mówi Hester – to nie będzie miała
        gdzie przybić”. Nigdy was o nic nie prosiła. Teraz też nie prosi, tylko dalej tak stoi.
    do:
      - when: {lost: swallow-debt}
        then:
          - say:
              en: The Dunns, as its owners, send a length of chain, and add it to the account.
              pl: Siostry Dunn, jako właścicielki, przysyłają kawał łańcucha i dopisują go do rachunku.
          - advance: depths-scrap
      - when: {won: swallow-song}
        then:
          - say:
              en: A deckhand who knows all the verses walks in from Portland, and asks where to sign.
              pl: >-
                Z Portland przychodzi pieszo majtek, który zna wszystkie zwrotki, i pyta, gdzie się
                podpisać.
          - advance: depths-crew

  - id: swallow-arm
    scene: [home-port, storm, tentacle, matriarch]
    text:
      en: >-
        Juno, on the radio, very level: "It's only one arm. It's taking the planks off in order. It's
        got to the steps. Hester's hitting it with the oil can. It has moved her. She's all right, it
        put her on the cookhouse. That's the jetty gone. Over."
      pl: >-
        Juno przez radio, bardzo spokojnie: „To tylko jedna macka. Zdejmuje deski po kolei. Doszła do
        schodków. Hester wali ją bańką po nafcie. Przestawiła Hester. Nic jej nie jest, siedzi na dachu
        kuchni. No i po pomoście. Odbiór”.
    do: [remember: swallow-smashed]

  - id: swallow-seventh-won
    scene: [home-port, dawn, crowd, fisher]
    text:
      en: >-
        The sea is open. Boats that have lost their own harbours begin putting in at Meanwhile, just
        until things are mended, and the town, which knows that tone of voice, shows them where to
        pitch. Nance Trewin says that it will be years before she has another tug fit for towing, so
        nobody had better need one.
      pl: >-
        Morze jest wolne. Łodzie, które straciły własne porty, zaczynają zawijać do Tymczasem, tylko
        dopóki tam nie naprawią, a miasteczko, które zna ten ton, pokazuje im, gdzie rozbić namiot.
        Nance Trewin mówi, że holownika zdatnego do pracy nie będzie miała przez lata, więc lepiej, żeby
        nikt go nie potrzebował.
    do:
      - when: {deed: swallow-smashed}
        then:
          - say:
              en: The jetty is found behind the dunes, stacked by length. The piles are another matter.
              pl: Pomost znajduje się za wydmami, ułożony według długości. Z palami jest gorzej.
      - forget: swallow-beaten
      - story: swallow-dusk

  - id: swallow-seventh-lost
    scene: [home-port, rain, crowd, shipwreck]
    text:
      en: >-
        It is still out there. But Idris takes an axe down to the beach one night and has a long talk
        with the telegraph cable, and after that the kraken loses interest in this bay. Along the rest
        of the coast, people learn to launch from the sand, quickly, while it is busy elsewhere. What it
        has pulled down stays down.
      pl: >-
        On wciąż tam jest. Ale którejś nocy Idris schodzi z siekierą na plażę i długo rozmawia z kablem
        telegraficznym, po czym kraken traci zainteresowanie tą zatoką. Na reszcie wybrzeża ludzie uczą
        się wodować z piasku, szybko, póki jest zajęty gdzie indziej. Co zburzył, to leży.
    do: [remember: swallow-beaten, story: swallow-dusk]

  - id: swallow-tow-prologue
    scene: [control-room, night, mechanic, matriarch]
    text:
      en: >-
        She gets nine-tenths of the way. Then Pavel comes on, at the wrong hour, to say that the
        crankshaft has broken, that they have drifted into the lee of some land and anchored, and that
        it is probably nothing, but something has been along in the night and coiled all their ropes.
        Hester puts on her hat. "Who," she says, "has a tug?"
      pl: >-
        Pokonuje dziewięć dziesiątych drogi. Potem Pavel odzywa się o niewłaściwej porze: pękł wał,
        zniosło ich pod jakiś ląd i rzucili kotwicę, i to pewnie nic takiego, ale w nocy coś tu było i
        zwinęło im wszystkie liny. Hester wkłada kapelusz. „Kto – pyta – ma holownik?”
    do:
      - when: {anyone: {deed: no-such-thing-freed}}
        then:
          - say:
              en: >-
                Two of the nine whom you let out of a slaver's hold have come down from the Solomons.
                They have views on people being kept in ships.
              pl: >-
                Z Wysp Salomona przypływa dwoje z dziewięciorga uwolnionych przez was z ładowni łowców
                niewolników. Mają swoje zdanie o trzymaniu ludzi na statkach.
          - {advance: depths-crew, by: 2}
      - when: {deed: swallow-bearing}
        then:
          - say:
              en: >-
                With Juno's old bearing to steer by, they came straight up from the south. The land is
                Tasmania.
              pl: Sterując według dawnego namiaru Juno, szli prosto z południa. Ten ląd to Tasmania.
        otherwise:
          - say:
              en: >-
                Nobody had a bearing to give them, and they have been set a long way east. The land is
                New Zealand.
              pl: Nikt nie miał dla nich namiaru i zniosło ich daleko na wschód. Ten ląd to Nowa Zelandia.
      - when: {won: swallow-wind}
        then:
          - say:
              en: Mrs Szabo sends a reactor door, as she has no more use for it.
              pl: Pani Szabo przysyła drzwi od reaktora, bo już ich nie potrzebuje.
          - {advance: depths-scrap, by: 2}
      - when: {won: swallow-gang}
        then:
          - say:
              en: >-
                The eldest Castellano boy comes back over the water to help. His mother says that it is
                owed.
              pl: Najstarszy z młodych Castellanów wraca zza morza, żeby pomóc. Matka mówi, że się należy.
          - advance: depths-crew

  - id: swallow-aboard
    scene: [deck, fog, fisher, child]
    text:
      en: >-
        She is patched with sealskin, and there are cabbages growing in the lifeboats. Along the rail
        hang nine hooks for lifebelts, all empty: every June they paint one, in seal oil that never
        dries, and put it over the side for the dead of Meanwhile. People keep touching your sleeve. Is
        Tom tall? Did Bridie's teeth come straight? A grey woman with Hester's jaw lets it go on for a
        while. "I can give you my deck crew or my anchor chain," she says. "I need one of them to keep
        her off the rocks."
      pl: >-
        Jest połatana foczą skórą, a w szalupach rośnie kapusta. Wzdłuż relingu wisi dziewięć haków na
        koła ratunkowe, wszystkie puste: co roku w czerwcu malują jedno farbą na tranie, która nigdy nie
        schnie, i rzucają za burtę za zmarłych z Tymczasem. Ludzie wciąż dotykają twojego rękawa. Czy
        Tom wyrósł? Czy Bridie ma proste zęby? Siwa kobieta ze szczęką Hester przez chwilę im na to
        pozwala. „Mogę dać ludzi z pokładu albo łańcuch kotwiczny” – mówi. „Jedno muszę zatrzymać, bo
        pójdziemy na skały”.
    do:
      - choose:
          - id: chain
            label: {en: Take the chain (5 scrap), pl: Weź łańcuch (5 sztuk złomu)}
            bot: {worth: 4}
            do: [{advance: depths-scrap, by: 5}]
          - id: hands
            label: {en: Take the hands (4 crew), pl: Weź ludzi (4 załogantów)}
            bot: {worth: 5}
            do: [{advance: depths-crew, by: 4}]

  - id: swallow-tow-won
    scene: [open-sea, dusk, ship-ferry, rowboat]
    text:
      en: >-
        In the end it is everybody who tows her: trawlers, a dredger, the Dunns' launch, anything on the
        coast that still floats, spread out ahead on forty ropes like dogs. They reach the bar after
        dark. Nobody aboard will look. Then a child who was born on a rock, and has never seen a
        lighthouse, asks what that is.
      pl: >-
        W końcu holują ją wszyscy: trawlery, pogłębiarka, motorówka sióstr Dunn, cokolwiek na wybrzeżu
        jeszcze pływa, rozciągnięte przed dziobem na czterdziestu linach jak psi zaprzęg. Do mielizny
        docierają po zmroku. Nikt na pokładzie nie chce patrzeć. Aż dziecko urodzone na skale, które
        nigdy nie widziało latarni, pyta, co to takiego.
    do: [story: swallow-gangplank]

  - id: swallow-tow-lost
    scene: [fiord, storm, ship-ferry]
    text:
      en: >-
        No tug is coming. Aboard the Swallow they bind the crankshaft with wire and wet hide, wait until
        the kraken is busy up the coast, and slip the anchor. The glass is falling. They can make three
        knots.
      pl: >-
        Holownik nie przypłynie. Na „Jaskółce” owijają wał drutem i mokrą skórą, czekają, aż kraken
        zajmie się czymś dalej, i rzucają łańcuch. Barometr leci w dół. Wyciągają trzy węzły.
    do: [story: swallow-last-call]
