chapter:
  - id: swallow-gang
    campaign: swallow
    adventure: emerald-seas
    name: {en: Prisoner 212, pl: Więźniarka 212}
    icon: manacles
    scene: [highway, glare, medic, flagellant]
    premise:
      en: >-
        The Swallow's doctor is on a chain gang, along the road of a convoy that needs an escort. If
        that convoy sails now, the town can never leave with it.
      pl: >-
        Lekarka z „Jaskółki” tłucze kamienie przy trasie konwoju, który szuka eskorty. Jeśli konwój
        odpłynie teraz, miasteczko już się z nim nie zabierze.
    when: {chapters: 2, unless: {chapters: 4}}
    prologue: swallow-gang-prologue
    setup:
      - {put-figure: swallow-chain-gang, on: {space: [f10, g10, h10, i10]}}
      - deal: swallow-gang
      - say:
          en: >-
            At the first halt, two more families are found under the tarpaulins, with sores on their
            ankles. Dot says that they will have to be got aboard too.
          pl: >-
            Na pierwszym postoju spod plandek wychodzą jeszcze dwie rodziny, z otarciami na kostkach.
            Dot mówi, że ich też trzeba będzie zaokrętować.
      - {advance: emerald-families, by: 2}
      - {raise-goal: emerald-landed, by: 2}
    won: swallow-gang-won
    lost: swallow-gang-lost
    next: [swallow-debt, swallow-song, swallow-wind, swallow-seventh, swallow-lamps, swallow-tow]

  - id: swallow-halfway
    campaign: swallow
    adventure: emerald-seas
    name: {en: One Hour to Pack, pl: Godzina na spakowanie}
    icon: suitcase
    scene: [highway, dawn, road-train, bus]
    premise:
      en: >-
        The last chapter. The Swallow went to find better land, and there may yet be some. Put the whole
        town on a road train, and meet her on the way there.
      pl: >-
        Ostatni rozdział. „Jaskółka” popłynęła po lepszą ziemię i może taka istnieje. Wsadźcie całe
        miasteczko na pociąg drogowy i spotkajcie się z nią po drodze.
    when: {chapters: 4, unless: {either: [{won: swallow-gang}, {lost: swallow-gang}]}}
    prologue: swallow-halfway-prologue
    setup:
      - {advance: emerald-families, by: 4}
      - {raise-goal: emerald-landed, by: 4}
      - {when: {unless: {knights: 4}}, then: [advance: emerald-families]}
      - {when: {unless: {knights: 3}}, then: [advance: emerald-families, {raise-goal: emerald-landed, by: 2}]}
      - deal: swallow-halfway
      - {when: {deed: swallow-confessed}, then: [{advance: emerald-tanks, by: -1}]}
    won: swallow-halfway-won
    lost: swallow-halfway-lost

figure:
  - id: swallow-chain-gang
    name: {en: Chain gang, pl: Kolumna więźniów}
    icon: manacles
    text: {en: Dr Anand is fourth from the end., pl: Doktor Anand idzie czwarta od końca.}

task:
  - id: swallow-prisoner
    campaign: swallow
    pile: swallow-gang
    name: {en: The Ship's Doctor, pl: Lekarka okrętowa}
    icon: manacles
    scene: [highway, glare, medic]
    text:
      en: >-
        Stop at the chain gang and get Dr Anand out. The Wardens will hurry after her, but she heals the
        party, and the port can build an infirmary.
      pl: >-
        Zatrzymaj się przy kolumnie więźniów i wyciągnij doktor Anand. Strażnicy ruszą za nią, ale ona
        opatrzy drużynę, a port będzie mógł postawić lazaret.
    reward:
      - remove-figure: swallow-chain-gang
      - story: swallow-anand
      - {move-figure: emerald-choir, steps: 2, towards: {figure: emerald-train}}
    objectives:
      - side: true
        when: {unless: {deed: emerald-at-quay}}
        text: {en: Free Dr Anand from the chain gang., pl: Uwolnij doktor Anand z kolumny więźniów.}
        places: {figure: swallow-chain-gang}
        bot: {worth: 4}
    actions:
      - id: swallow-visit-gang
        label: {en: Pull up beside the chain gang, pl: Stań przy kolumnie więźniów}
        text: {en: "Buy her, talk her out or fight for her.", pl: "Wykup ją, wyproś albo odbij."}
        icon: manacles
        when: {figure: swallow-chain-gang}
        free: true
        bot: {worth: 8}
        do: [story: swallow-overseer]

  - id: swallow-rendezvous
    campaign: swallow
    pile: swallow-halfway
    name: {en: The Rendezvous, pl: Spotkanie}
    icon: swallow
    scene: [embarkation]
    text:
      en: >-
        The town's families have joined the train, and as many more must embark. After the quay's first
        round the Swallow takes off one, or two if you have left Fuel for her on any destination.
      pl: >-
        Do pociągu dołączyły rodziny z miasteczka i o tyleż więcej trzeba zaokrętować. Po pierwszej
        rundzie na nabrzeżu „Jaskółka” zabierze jedną, a dwie, jeśli zostawicie jej Paliwo w dowolnej
        destynacji.
    reward:
      - say:
          en: >-
            A horn sounds beyond the breakwater, and some of the young people on the quay, who were once
            told that it was a cow, stand perfectly still.
          pl: >-
            Za falochronem odzywa się syrena i kilkoro młodych na nabrzeżu, którym kiedyś powiedziano,
            że to krowa, zamiera bez ruchu.
      - {when: {holds: emerald-families}, then: [{advance: emerald-families, by: -1}, advance: emerald-landed]}
      - when: {deed: swallow-fuelled, holds: emerald-families}
        then: [{advance: emerald-families, by: -1}, advance: emerald-landed]
    objectives:
      - side: true
        when: {deed: emerald-sheltered, unless: {deed: [swallow-fuelled, emerald-at-quay]}}
        text:
          en: Leave 3 Fuel for the Swallow on any destination.
          pl: Zostaw 3 Paliwa dla „Jaskółki” w dowolnej destynacji.
    actions:
      - id: swallow-leave-fuel
        label: {en: Leave Fuel on the beach for the Swallow, pl: Zostaw na plaży Paliwo dla promu}
        text:
          en: She will take two families off the quay, not one.
          pl: Zabierze z nabrzeża dwie rodziny zamiast jednej.
        icon: jerrycan
        when: {at: destination, unless: {deed: swallow-fuelled}}
        cost: {fuel: 3}
        free: true
        bot: {worth: 16}
        do:
          - remember: swallow-fuelled
          - say:
              en: You stand the drums above the tide line, and paint a bird on each.
              pl: Stawiasz beczki nad linią przypływu i na każdej malujesz ptaka.
    abilities:
      - {on: round-start, when: {deed: emerald-loading}, do: [complete: swallow-rendezvous]}

deed:
  - id: swallow-doctor
    scope: game
    name: {en: you freed Dr Anand, pl: doktor Anand jest wolna dzięki wam}
  - id: swallow-fuelled
    scope: game
    name: {en: you left Fuel for the Swallow, pl: na „Jaskółkę” czeka Paliwo}

story:
  - id: swallow-gang-prologue
    scene: [roadhouse, day, drover, matriarch]
    text:
      en: >-
        A drover brings it, in his hatband: a prescription form, worn soft as cloth. "To anyone from
        Meanwhile. Rowed ashore for medicine nine years ago. Arrested by the Wardens for having left
        Australia, and for coming back. Am building a road. M. Anand, ship's doctor." Nobody gets near
        those gangs without a reason to be on the Nullarbor, and there is a woman in Perth advertising
        for an escort. Hester reads the note last, and for longest.
      pl: >-
        Przywozi to poganiacz, za wstążką kapelusza: blankiet recepty, miękki jak szmatka. „Do
        kogokolwiek z Tymczasem. Dziewięć lat temu popłynęłam szalupą po leki. Strażnicy aresztowali
        mnie za opuszczenie Australii oraz za powrót. Buduję drogę. M. Anand, lekarka okrętowa”. Do tych
        kolumn nie zbliży się nikt, kto nie ma powodu jechać przez Nullarbor, a pewna kobieta w Perth
        szuka właśnie eskorty. Hester czyta kartkę ostatnia i najdłużej.
    do:
      - when: {won: swallow-debt}
        then:
          - say:
              en: The woman in Perth has heard how you drive. She takes you on anyway, and pays in advance.
              pl: Kobieta z Perth słyszała, jak jeździcie. Mimo to was bierze i płaci z góry.
          - everyone: [gain: {fuel: 1}]
      - when: {lost: swallow-song}
        then:
          - say:
              en: The drover is humming as he leaves. So somebody did learn it.
              pl: Poganiacz, odjeżdżając, coś nuci. A więc ktoś się jej jednak nauczył.

  - id: swallow-overseer
    scene: [highway, glare, flagellant, medic]
    text:
      en: >-
        Forty people are breaking stones. One of them has splinted her hammer. "Two-twelve?" says the
        overseer. "She's the only one who knows what to do about my back."
      pl: >-
        Czterdzieści osób tłucze kamienie. Jedna wzięła swój młot w łubki. „Dwieście dwunasta?” – pyta
        dozorca. „Ona jedna wie, co robić z moim krzyżem”.
    do:
      - choose:
          - id: meds
            label: {en: Give him something better for his back, pl: Daj mu coś lepszego na krzyż}
            cost: {meds: 2}
            bot: {worth: 7}
            do: [complete: swallow-prisoner]
          - id: talk
            label:
              en: Tell him that you have come to take her somewhere worse
              pl: Powiedz, że zabierasz ją w gorsze miejsce
            bot: {worth: 5}
            do: [{test: negotiation, difficulty: 3, success: [complete: swallow-prisoner], failure: [wounds: 1]}]
          - id: fight
            label: {en: Take his keys, pl: Zabierz mu klucze}
            bot: {worth: 5}
            do:
              - fight:
                  type: human
                  figure: flagellant
                  health: 4
                  attack: melee
                  dice: [green, white]
                  rewards: {xp: 2}
                  defeated: [complete: swallow-prisoner]
                name: {en: Overseer, pl: Dozorca}
                icon: whip
          - id: leave
            label: {en: "Drive on, for now", pl: Na razie jedź dalej}

  - id: swallow-anand
    scene: [highway, dusk, medic]
    text:
      en: >-
        She gets in, looks at you, and tells you to stick out your tongue. It is ten miles before she
        says anything else. "It was typhus. With clean beds I would have lost five. I lost forty-two."
        And ten more before: "There was a light, you know, when we first raised the coast. I have always
        wondered if I dreamt it."
      pl: >-
        Wsiada, przygląda ci się i każe pokazać język. Przez piętnaście kilometrów nie mówi nic więcej.
        „To był tyfus. W czystych łóżkach straciłabym pięcioro. Straciłam czterdzieści dwie osoby”. I po
        następnych piętnastu: „Bo wiesz, kiedy zobaczyliśmy brzeg, światło było. Ciągle się zastanawiam,
        czy mi się nie przyśniło”.
    do: [remember: swallow-doctor, everyone: [heal: 2]]

  - id: swallow-gang-won
    scene: [home-port, day, crowd, crates]
    text:
      en: >-
        A crate comes from the twelve families, with earth still on the contents. The town stands round
        it. So it can be done: people can get on a boat, and find somewhere, and send word. Nobody had
        quite meant to think that, and supper is quiet.
      pl: >-
        Od dwunastu rodzin przychodzi skrzynka, a na zawartości jest jeszcze ziemia. Miasteczko staje
        dookoła. A więc da się: można wsiąść na statek, znaleźć miejsce i dać znać. Nikt nie zamierzał
        tego pomyśleć i przy kolacji jest cicho.
    do:
      - when: {deed: swallow-doctor}
        then:
          - say:
              en: >-
                Dr Anand examines the whole town in an afternoon. She leaves Hester until last, and the
                tent flap stays down for an hour.
              pl: >-
                Doktor Anand bada całe miasteczko w jedno popołudnie. Hester zostawia na koniec i poła
                namiotu nie podnosi się przez godzinę.
        otherwise:
          - say:
              en: >-
                Somebody asks about the doctor. The gang has been moved north, and nobody knows to which
                road.
              pl: Ktoś pyta o lekarkę. Kolumnę przeniesiono na północ i nie wiadomo, na którą drogę.
      - forget: swallow-beaten
      - story: swallow-dusk

  - id: swallow-gang-lost
    scene: [perth, dust, flagellant, crowd]
    text:
      en: >-
        The Wardens give thanks by marching into Perth and burning every hull that they can reach.
        Afterwards two of them ride out to Meanwhile, to see if anyone here is thinking of leaving. They
        look at the suitcases, and the jetty, and the faces turned to the sea. They ask how long this
        has been going on. One of them takes off his hat.
      pl: >-
        Strażnicy w podzięce wkraczają do Perth i palą każdy kadłub, do którego sięgną. Potem dwóch
        przyjeżdża do Portu Tymczasem sprawdzić, czy nikt tu nie myśli o ucieczce. Oglądają walizki,
        pomost i twarze zwrócone ku morzu. Pytają, od jak dawna to trwa. Jeden zdejmuje kapelusz.
    do:
      - when: {deed: swallow-doctor}
        then:
          - say:
              en: >-
                Dr Anand spends their visit in Idris's cellar, taking stock of the bandages. So that is
                one person saved.
              pl: >-
                Doktor Anand spędza tę wizytę w piwnicy Idrisa, licząc bandaże. Jedną osobę udało się
                więc ocalić.
      - remember: swallow-beaten
      - story: swallow-dusk

  - id: swallow-halfway-prologue
    scene: [home-port, dawn, bus, crowd]
    text:
      en: >-
        "We went to find somewhere green," says Ruth on the wireless, "and I would hate to come back
        without it." There is a convoy leaving Perth that claims to have an address. So after eleven
        years somebody finally rings the bell, and the town does what it was built to do. It takes
        fifty-two minutes. Hester comes last, down the ladder, with the lamp in her arms. Dot Pereira
        makes them up into families, one grandparent to each, and says that they can ride on the roof.
      pl: >-
        „Popłynęliśmy po coś zielonego – mówi Ruth przez radio – i głupio byłoby wrócić z niczym”. Z
        Perth rusza konwój, który podobno zna adres. Po jedenastu latach ktoś wreszcie bije więc w dzwon
        i miasteczko robi to, do czego je stworzono. Trwa to pięćdziesiąt dwie minuty. Hester schodzi z
        drabiny ostatnia, z lampą w ramionach. Dot Pereira składa z nich rodziny, po jednej babci na
        każdą, i mówi, że mogą jechać na dachu.
    do:
      - when: {anyone: {deed: muttonbird-season-hand}}
        then:
          - say:
              en: >-
                Aunty Dell has heard that you are moving house, and sends a cask of salted muttonbird.
                It is wages, she says, not a present.
              pl: >-
                Ciotka Dell słyszała o przeprowadzce i przysyła beczułkę solonych burzyków. Zaznacza, że
                to wypłata, nie prezent.
          - everyone: [gain: {meds: 1, xp: 1}]
      - when: {deed: swallow-rooted}
        then:
          - say:
              en: >-
                All that you built in stone stays behind. Idris leaves the key in the door, and a loaf
                on the table.
              pl: >-
                Wszystko, co stanęło z kamienia, zostaje. Idris zostawia klucz w drzwiach i
                bochenek na stole.
        otherwise:
          - say:
              en: >-
                The boats that the town has been building go on the trailers, upside down and full of
                water casks.
              pl: Łodzie, które budowało miasteczko, jadą na przyczepach, wyładowane beczułkami wody.
          - {advance: emerald-tanks, by: 2}
      - when: {deed: swallow-bearing}
        then:
          - say:
              en: Thanks to Juno's bearing you know which way the Swallow will come, and need not go looking.
              pl: Dzięki namiarowi Juno wiecie, skąd nadejdzie „Jaskółka”, i nie trzeba jej szukać.
          - everyone: [gain: {fuel: 1}]

  - id: swallow-halfway-won
    scene: [open-sea, dawn, ship-ferry]
    text:
      en: >-
        She follows the boats all the way across, streaked with rust, pumping hard, too crowded for
        anyone to find anyone. Within sight of the trees her engine stops for good. Ruth Amory lets the
        tide put her on the sand, and rings down FINISHED.
      pl: >-
        Idzie za łodziami przez całe morze, w zaciekach rdzy, z pompami na pełnych obrotach, tak
        zatłoczona, że nikt nikogo nie może znaleźć. Gdy widać już drzewa, maszyna staje na dobre. Ruth
        Amory pozwala, by przypływ osadził prom na piasku, i przestawia telegraf na STOP.
    do: [story: swallow-gangplank]

  - id: swallow-halfway-lost
    scene: [highway, rain, bus]
    text:
      en: >-
        There is to be no green shore. The people of Meanwhile find their way back in twos and threes,
        because it is the only address that the Swallow has. The tents go up on their old pale squares.
        Hester carries the lamp up the ladder again, resting on every rung.
      pl: >-
        Zielonego brzegu nie będzie. Ludzie z Portu Tymczasem wracają po dwoje, po troje, bo to jedyny
        adres, jaki zna „Jaskółka”. Namioty stają na swoich starych, bladych prostokątach. Hester znów
        wnosi lampę po drabinie, odpoczywając na każdym szczeblu.
    do: [story: swallow-last-call]
