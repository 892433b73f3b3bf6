encounter:
  - id: rumour-consul
    name: {en: The Consul, pl: Konsul}
    icon: stamper
    scene: [village, official]
    when: {at: destination, unless: {space: tasmania}}
    rumour:
      en: Australia still has a consul overseas, with a fund for travellers that has never been claimed.
      pl: Australia ma jeszcze za morzem konsula, a on fundusz dla podróżnych, po który nikt się nie zgłosił.
    bot: {worth: 8}
    text:
      en: >-
        The consulate is an upturned boat with a flag on it. Mr Pillai inherited the post from his
        mother, and has never seen Australia or an Australian. He puts on a tie. He is empowered to
        assist one distressed national, he says, and unlocks a trunk. But first, if it would be no
        trouble: he has been sending reports for thirty years. Are they found useful?
      pl: >-
        Konsulat to odwrócona łódź z flagą. Pan Pillai odziedziczył urząd po matce i nigdy nie
        widział Australii ani nikogo stamtąd. Zakłada krawat. Ma prawo wesprzeć jedną osobę w
        potrzebie, mówi, otwierając kufer. Ale najpierw, jeśli to nie kłopot: od trzydziestu lat
        wysyła raporty. Czy się przydają?
    do:
      - choose:
          - id: lie
            label: {en: Say that the Minister reads every one, pl: "Powiedz, że minister czyta każdy"}
            do:
              - say:
                  en: He has to look out to sea for a moment. Then he gives you the whole trunk.
                  pl: Musi przez chwilę popatrzeć na morze. Potem oddaje ci cały kufer.
              - {draw-gear: 1, working: true}
              - gain: {any: 3, xp: 1}
          - id: truth
            label: {en: "Tell him, and ask to read them yourself", pl: Powiedz prawdę i poproś o kopie}
            do:
              - say:
                  en: >-
                    He takes off the tie. They are superb: every reef, every rogue, every well. He
                    watches you turn each page.
                  pl: >-
                    Zdejmuje krawat. Raporty są znakomite: każda rafa, każdy łotr, każda studnia.
                    Patrzy, jak przewracasz kartki.
              - gain: {water: 2, xp: 3}
              - rumour: 1

  - id: rumour-ferry
    name: {en: "Roll On, Roll Off", pl: Prom}
    icon: cargo-ship
    scene: [hulk, islander]
    when: {at: destination}
    rumour:
      en: A car ferry lies on an island reef, with a deck full of parts. The best are under water.
      pl: Na rafie przy wyspie leży prom z pokładem pełnym części. Najlepsze są pod wodą.
    bot: {worth: 7}
    text:
      en: >-
        Two hundred cars are still queuing to get off. The islanders have no roads, and use the top
        deck for drying fish; take what you like, says the headwoman, so long as you stop that
        noise. One car alarm has been going since before she was born. It is on the lowest deck,
        under four metres of water, in something very expensive.
      pl: >-
        Dwieście aut wciąż czeka w kolejce do zjazdu. Wyspiarze nie mają dróg i na górnym pokładzie
        suszą ryby. Bierz, co chcesz, mówi naczelniczka, tylko ucisz to wycie. Jeden alarm wyje
        dłużej, niż ona żyje. Jest na najniższym pokładzie, cztery metry pod wodą, w czymś bardzo
        drogim.
    do:
      - choose:
          - id: shoot
            label: {en: Shoot at the noise until it stops, pl: "Strzelaj w stronę wycia, aż ucichnie"}
            cost: {ammo: 1}
            do:
              - say:
                  en: All over the village, babies wake up. You are given the pick of the dry deck.
                  pl: W całej wsi budzą się niemowlęta. Możesz wybierać na suchym pokładzie.
              - take-gear: long-range-tank
              - gain: {fuel: 3, xp: 1}
          - id: dive
            label: {en: Dive for it, pl: Zanurkuj}
            do:
              - when: {unless: {knight: aquatic}}
                then: [contamination: 2]
              - say:
                  en: >-
                    You find the wire by feel, and bring up what it was guarding. Everyone goes on
                    shouting for a week, from habit.
                  pl: >-
                    Po omacku znajdujesz kabel i wyławiasz to, czego pilnował. Wszyscy jeszcze przez
                    tydzień krzyczą z przyzwyczajenia.
              - take-gear: spotlights
              - gain: {fuel: 2, xp: 2}

  - id: rumour-cable
    name: {en: The Cable Station, pl: Stacja kablowa}
    icon: rotary-phone
    scene: [parlour, islander]
    when: {at: destination}
    rumour:
      en: An island telegraph office still has a line to the mainland. News, and parcels by wire. No danger.
      pl: Na jednej z wysp działa telegraf z linią na kontynent. Nowiny i przekazy, żadnego ryzyka.
    bot: {worth: 6}
    text:
      en: >-
        ARRIVED SAFE STOP, you dictate. Miss Tuilagi sends it with one finger, and the answer comes
        before she has picked up her fan. There are nine operators left in the world, who have never
        met, and they know everything. Each keeps a cupboard, so that goods handed in here can be
        handed out there. As the first customer this year, you have a credit.
      pl: >-
        PODRÓŻ UDANA STOP – dyktujesz. Panna Tuilagi nadaje to jednym palcem, a odpowiedź
        przychodzi, zanim sięgnie po wachlarz. Na świecie zostało dziewięcioro telegrafistów. Nigdy
        się nie widzieli i wiedzą wszystko. Każde ma szafę, więc co nadasz tutaj, to wydadzą tam. To
        pierwsza depesza w tym roku, należy ci się premia.
    do:
      - gain: {xp: 2}
      - rumour: 1
      - choose:
          - id: wire
            label: {en: Wire it to a friend, pl: Prześlij ją komuś ze swoich}
            when: {knights: 2, rivals: false}
            do:
              - say:
                  en: Far away, a boy on a bicycle sets off with a parcel.
                  pl: Gdzieś daleko chłopak na rowerze rusza z paczką.
              - another: [{draw-gear: 1, working: true}, gain: {any: 2}]
          - id: bill
            label: {en: "Send a rival a long poem, collect", pl: Wyślij rywalowi poemat na koszt odbiorcy}
            when: {rivals: true}
            do:
              - say:
                  en: It has ninety verses. You are paid a commission.
                  pl: Ma dziewięćdziesiąt zwrotek. Dostajesz prowizję.
              - another: [lose: {any: 2}]
              - gain: {any: 2}
          - id: cupboard
            label: {en: Take it from her cupboard, pl: Odbierz ją z tutejszej szafy}
            do:
              - say:
                  en: It was sent to someone long ago, with love.
                  pl: Ktoś to komuś nadał dawno temu, z ucałowaniami.
              - {draw-gear: 1, working: true}

  - id: rumour-castaway
    name: {en: Do Not Rescue, pl: Nie ratować}
    icon: island
    scene: [village, day, elder, hut]
    when: {at: destination}
    rumour:
      en: A castaway overseas has made wonderful things out of wreckage. He throws coconuts.
      pl: Rozbitek zza morza robi cuda z tego, co wyrzuci woda. Rzuca kokosami.
    bot: {worth: 7}
    text:
      en: >-
        On the beach, in white stones: NO THANK YOU. He has a water mill, a lift and a machine for
        turning the page. He has been rescued three times, he shouts from the tree, and it took him
        years to get back. Now his sister has hired a ship. If you would tell her that you found him
        dead, he could make it worth your while. She has been looking for eleven years.
      pl: >-
        Na plaży, z białych kamieni: NIE, DZIĘKUJĘ. Ma młyn wodny, windę i maszynę do przewracania
        kartek. Ratowano go już trzy razy, krzyczy z drzewa, i za każdym razem wracał tu latami.
        Teraz siostra wynajęła statek. Gdyby usłyszała od ciebie, że brat nie żyje, umiałby się
        odwdzięczyć. Szuka go od jedenastu lat.
    do:
      - choose:
          - id: dead
            label: {en: Agree that he is dead, pl: "Zgódź się, że nie żyje"}
            do:
              - say:
                  en: He lowers your fee in a basket, with a hat for her to bury.
                  pl: Spuszcza ci zapłatę w koszyku, razem z kapeluszem do pochowania.
              - {draw-gear: 1, working: true}
              - mend-gear: 2
              - gain: {xp: 1}
          - id: letter
            label: {en: Stand there until he writes to her, pl: "Stój, dopóki do niej nie napisze"}
            do:
              - say:
                  en: >-
                    He runs out of coconuts at dusk. The letter takes all night, and is four pages
                    long. He asks if she still has the limp.
                  pl: >-
                    Kokosy kończą mu się o zmierzchu. List pisze całą noc, wychodzą cztery strony.
                    Pyta, czy ona nadal utyka.
              - wounds: 2
              - gain: {gear: 1, water: 2, xp: 3}
