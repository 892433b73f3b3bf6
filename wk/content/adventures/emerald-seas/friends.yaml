task:
  - id: emerald-friends
    pile: emerald-friends
    adventure: emerald-seas
    name: {en: Dot's List, pl: Lista Dot}
    icon: checklist
    scene: [fisher]
    text:
      en: >-
        The rowers, the launch and the judge are each on a destination. You need none of them, but
        the quay will be hard to hold alone.
      pl: >-
        Wioślarze, motorówka i sędzia czekają w trzech destynacjach. Można się bez nich obejść, ale
        trudno będzie wtedy utrzymać keję.
    objectives:
      - side: true
        text: {en: Find help for the quay., pl: Znajdź pomoc do obrony kei.}
        places: {figure: [emerald-rowers, emerald-launch, emerald-judge]}
        bot: {worth: 18, when: {unless: {either: [deed: emerald-at-quay, time-left: 4]}}}
    actions:
      - id: meet-rowers
        label: {en: Talk to the rowers, pl: Pogadaj z wioślarzami}
        icon: paddles
        when: {figure: emerald-rowers}
        free: true
        do: [remember: emerald-called, story: emerald-club, remove-figure: emerald-rowers]
        bot: {worth: 25}
      - id: claim-launch
        label: {en: Claim the company's launch, pl: Upomnij się o motorówkę spółki}
        icon: speed-boat
        when: {figure: emerald-launch}
        free: true
        do: [remember: emerald-called, story: emerald-bailiff, remove-figure: emerald-launch]
        bot: {worth: 25}
      - id: petition-judge
        label: {en: Petition the judge, pl: Złóż wniosek u sędzi}
        icon: gavel
        when: {figure: emerald-judge}
        free: true
        do: [remember: emerald-called, story: emerald-chambers, remove-figure: emerald-judge]
        bot: {worth: 25}

story:
  - id: emerald-club
    scene: [coast, day, crowd]
    text:
      en: >-
        The Maroubra Surf Life Saving Club has had no beach since the sea took it, and has been
        rowing from shore to shore ever since, looking for somebody to save. There are nine of
        them, in little caps. Their sweep, Sefa Tuilagi, hears you out with her arms folded. Two
        hundred people, and none can swim? A shiver goes along the oars. But there are rules. The
        club turns out only for members, and membership is by subscription, by trial or by a really
        good social evening.
      pl: >-
        Klub Ratowników z Maroubry nie ma plaży, odkąd zabrało ją morze, i od tamtej pory wiosłuje
        od brzegu do brzegu, szukając kogoś do uratowania. Jest ich dziewięcioro, w czepeczkach.
        Sterniczka, Sefa Tuilagi, słucha cię z założonymi rękami. Dwieście osób i nikt nie umie
        pływać? Po wiosłach przebiega dreszcz. Są jednak przepisy. Klub wypływa tylko do członków, a
        członkiem zostaje się za składkę, po próbie albo po naprawdę udanym wieczorku.
    do:
      - choose:
          - id: social
            label: {en: Promise them a night round the piano, pl: Obiecaj im wieczór przy pianinie}
            when: {deed: emerald-piano}
            do: [story: emerald-sworn-in]
            bot: {worth: 12}
          - id: dues
            label: {en: Pay two hundred subscriptions, pl: Opłać dwieście składek}
            cost: {value: 4}
            do: [story: emerald-sworn-in]
            bot: {worth: 7}
          - id: trial
            label: {en: Take the trial, pl: Stań do próby}
            do: [story: emerald-trial]
            bot: {worth: 5}

  - id: emerald-trial
    scene: [coast, storm, bus]
    text:
      en: >-
        The trial is out through the break, round a sunken bus and back. They give you the bow oar,
        where a new member can do the least harm, and show you how to wedge your shorts so as not to
        slide off the seat. The first wave is as tall as a house. The second is the house behind it.
        "Lovely," says Sefa, somewhere above and astern, steering with one hand. "Now we'll wait for
        a big one."
      pl: >-
        Próba polega na przebiciu się przez przybój, okrążeniu zatopionego autobusu i powrocie.
        Dostajesz wiosło dziobowe, przy którym nowicjusz najmniej szkodzi, oraz instruktaż, jak
        podciągnąć spodenki, żeby nie zjechać z ławki. Pierwsza fala jest wysoka jak dom. Druga to
        dom stojący za nim. „Ślicznie” – mówi Sefa gdzieś z góry i z tyłu, sterując jedną ręką.
        „Teraz poczekamy na dużą”.
    do:
      - remember: emerald-oar
      - test: survival
        difficulty: 2
        success: [gain: {xp: 1}]
        failure:
          - say:
              en: They get to rescue you, which puts them in such a good mood that you pass.
              pl: Muszą cię ratować, co wprawia ich w tak dobry humor, że zdajesz.
          - wounds: 3
      - story: emerald-sworn-in

  - id: emerald-sworn-in
    scene: [coast, dusk, official]
    text:
      en: >-
        The secretary enters twelve families in the book as Nippers.
        Sefa explains the service. Once the train is on a quay, the boat will take one
        household off, come back, and take another, for as long as there are households, and no,
        they will not need a rest. If you had something to float a truck on, they could probably tow
        that too. She says it lightly, but eight people behind her have stopped breathing.
      pl: >-
        Sekretarz wpisuje dwanaście rodzin do księgi jako sekcję młodzików.
        Sefa objaśnia zakres usług. Kiedy pociąg stanie w porcie, łódź zabierze jedną
        rodzinę, wróci, weźmie następną i tak dalej, póki rodzin starczy, i nie, odpoczynek nie
        będzie potrzebny. Gdyby było na czym zwodować ciężarówkę, pewnie i ją by pociągnęli. Mówi to
        od niechcenia, ale osiem osób za jej plecami przestało oddychać.
    do: [remember: emerald-crewed]

  - id: emerald-bailiff
    scene: [quay, fisher, goose]
    text:
      en: >-
        NOTICE OF SEIZURE. One courtesy launch, EMERALD PRINCESS, sixty seats, glass bottom, held
        against mooring fees. Signed, T. Faleolo, bailiff. Under that, in other inks, it is signed
        by his daughter and by her son, who is sitting beneath it shelling beans. The family has
        kept her painted for seventy years in case the owner should call. The fees now come to more
        than there is. He would settle for not having to paint her again, but the engine is seized
        as well, and the saloon has been let to geese.
      pl: >-
        OBWIESZCZENIE O ZAJĘCIU. Motorówka spacerowa EMERALD PRINCESS, sześćdziesiąt miejsc, szklane
        dno, zatrzymana za opłaty portowe. Podpisano: T. Faleolo, komornik. Niżej, innym atramentem,
        podpisała się jego córka, a potem jej syn, który siedzi pod spodem i łuska fasolę. Rodzina
        od siedemdziesięciu lat odmalowuje łódź na wypadek, gdyby zgłosił się właściciel. Zaległość
        wynosi już więcej, niż istnieje. Jemu wystarczyłoby, że nie musi więcej malować, ale silnik
        się zatarł, a salon wynajęto gęsiom.
    do:
      - choose:
          - id: hire
            label: {en: Pay him to hand her over running, pl: "Zapłać, żeby oddał ją na chodzie"}
            cost: {value: 3}
            bot: {worth: 4}
          - id: engine
            label: {en: Free the engine while he moves the geese, pl: "Rozruszaj silnik, a on niech wyprowadzi gęsi"}
            do:
              - test: tech
                difficulty: 2
                success: [gain: {fuel: 2, xp: 1}]
                failure:
                  - say:
                      en: It starts in the end, on parts out of your own.
                      pl: W końcu zapala, na częściach wyjętych z twojego.
                  - damage: 2
            bot: {worth: 4}
          - id: geese
            label: {en: Evict the geese while he sees to the engine, pl: "Eksmituj gęsi, a on niech zajmie się silnikiem"}
            do:
              - fight: {type: beast, figure: goose, health: 3, attack: melee, dice: [white, white], rewards: {meds: 1, xp: 1}}
                name: {en: The Sitting Tenants, pl: Lokatorzy}
                icon: goose
            bot: {worth: 4}
      - say:
          en: >-
            He will bring her to whichever port you name. Then he throws his paintbrush a long way
            out to sea.
          pl: >-
            Przyprowadzi ją do portu, który wskażesz. Potem ciska pędzel daleko w morze.
      - remember: emerald-princess

  - id: emerald-chambers
    scene: [village, day, judge]
    text:
      en: >-
        Justice Adeyemi was sworn in at thirty, by radio, as the last one left, and is now
        ninety-four and mending nets. "A sentence," she says. "On a continent. Who passed it?" You
        don't know. "Was anybody heard?" You think not. Something comes into her face that has not
        been used for a long time. She sends a child for her wig, which has eggs in it. She cannot
        set aside what was never handed down, but she can pardon it, if somebody will put the case
        properly.
      pl: >-
        Sędzię Adeyemi zaprzysiężono przez radio, gdy miała trzydzieści lat, bo nikt inny nie
        został. Teraz ma dziewięćdziesiąt cztery i łata sieci. „Wyrok” – mówi. „Na kontynent. Kto go
        wydał?”. Nie wiesz. „Czy kogoś wysłuchano?”. Raczej nie. Na jej twarzy pojawia się coś od
        dawna nieużywanego. Posyła dziecko po perukę, w której leżą jajka. Nie może uchylić czegoś,
        czego nie orzeczono, ale może to darować, jeśli ktoś należycie przedstawi sprawę.
    do:
      - choose:
          - id: exhibit
            label: {en: Enter your wounds as Exhibit A, pl: Zgłoś swoje rany jako dowód numer jeden}
            when: {knight: wounded}
            do:
              - say:
                  en: She examines the exhibit, and orders it to be washed and bandaged.
                  pl: Ogląda dowód, po czym zarządza jego przemycie i zabandażowanie.
              - heal: 2
            bot: {worth: 4}
          - id: argue
            label: {en: Speak for two hundred people, pl: Przemów w imieniu dwustu osób}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: You only say their names, and how old they are. She awards you costs.
                      pl: Wymieniasz tylko imiona i wiek. Zasądza ci zwrot kosztów.
                  - gain: {meds: 2, xp: 1}
                failure:
                  - say:
                      en: She fines you for the grammar, and makes the argument herself.
                      pl: Wymierza ci grzywnę za składnię i sama wygłasza mowę.
                  - lose: {ammo: 1}
            bot: {worth: 5}
      - say:
          en: The pardon is four lines long. The seal is the lid of a jam jar, and quite binding.
          pl: Ułaskawienie ma cztery linijki. Pieczęć odbito nakrętką od słoika, ale jest wiążąca.
      - remember: emerald-pardon
