story:
  - id: emerald-woomera
    scene: [vault, soldier]
    text:
      en: >-
        A hill at Woomera opens and swallows Gloria whole. The garrison is Corporal Baptiste, who
        inherited the rank from his mother and has been expecting relief since before he was born.
        He has laid out two hundred mugs. Yes, he says, they hold the nation's land titles, under
        the chemical weapons. But first there is the matter of the generator, which can run one
        thing at a time: the water pumps, the motors that brace the doors, or the hoist to the deep
        store, where the engineers left a floating bridge.
      pl: >-
        Wzgórze w Woomerze otwiera się i połyka Glorię w całości. Garnizon to kapral Baptiste, który
        stopień odziedziczył po matce, a na zmianę warty czeka dłużej, niż żyje. Rozstawił dwieście
        kubków. Owszem, mówi, mają tu księgi wieczyste całego kraju, pod bronią chemiczną. Najpierw
        jednak sprawa generatora, który uciągnie tylko jedno: pompy wody, silniki ryglujące wrota
        albo wyciąg do głębokiego magazynu, gdzie saperzy zostawili most pontonowy.
    do:
      - remember: emerald-sheltered
      - choose:
          - id: pumps
            label:
              en: >-
                The pumps: the tanks won't drain in here
              pl: >-
                Pompy: w bunkrze wody nie ubywa
            do: [story: emerald-pump-room]
            bot: {worth: 10, when: {unless: {knights: 2, at-least: {emerald-tanks: 7}}}}
          - id: hoist
            label: {en: "The hoist: pontoons, after 4 rounds here", pl: "Wyciąg: pontony, po 4 rundach postoju"}
            do: [story: emerald-deep-store]
            bot: {worth: 10, when: {knights: 2, at-least: {emerald-tanks: 7}}}
          - id: doors
            label:
              en: >-
                The doors: 4 more raids kept out
              pl: >-
                Wrota: wytrzymają o 4 napady więcej
            do: [story: emerald-blast-doors]
        party: true
      - story: emerald-titles

  - id: emerald-pump-room
    scene: [pump-house, striplight, child]
    text:
      en: >-
        The pumps were built to keep a government alive for ninety years, and have been waiting for
        one. They start with a noise like a throat being cleared. In the decontamination hall, forty
        showers come on together, and the families stand round the edge with their hats off until a
        very small girl walks in with all her clothes on. None of it can be carried away, the
        Corporal warns; the hose is army property. But while Gloria stays, nobody need touch her
        tanks.
      pl: >-
        Pompy zbudowano, by przez dziewięćdziesiąt lat utrzymywały przy życiu rząd, i wciąż na jakiś
        czekają. Ruszają z dźwiękiem odchrząknięcia. W hali odkażania włącza się naraz czterdzieści
        pryszniców, a rodziny stoją dookoła z kapeluszami w rękach, aż jakaś bardzo mała dziewczynka
        wchodzi pod wodę w ubraniu. Na wynos nie wolno, uprzedza kapral; wąż jest mieniem wojska.
        Ale dopóki Gloria tu stoi, jej zbiorników nikt nie musi ruszać.
    do: [remember: emerald-pumps]

  - id: emerald-deep-store
    scene: [warehouse, soldier]
    text:
      en: >-
        The cage goes down for a long time. At the bottom, in rows, lie aluminium pontoons the size
        of cattle trucks, delivered to the driest place in the country by somebody who had misread a
        form. The Corporal has polished them every spring without knowing what they are for. When
        you explain, he has to sit down. They will have to come up one by one, on a cable as old as
        the hill, and be lashed on before the train leaves.
      pl: >-
        Klatka zjeżdża długo. Na dole leżą rzędami aluminiowe pontony wielkości bydlęcych wagonów,
        dostarczone w najsuchsze miejsce kraju przez kogoś, kto źle odczytał formularz. Kapral
        poleruje je każdej wiosny, nie wiedząc, do czego służą. Kiedy mu tłumaczysz, musi usiąść.
        Trzeba je będzie wyciągać po jednym, na linie starej jak to wzgórze, i przytroczyć, zanim
        pociąg odjedzie.
    do: [remember: emerald-hoist]

  - id: emerald-blast-doors
    scene: [vault, alarm, soldier]
    text:
      en: >-
        Six bolts, each as thick as a pony, slide home behind you. The Corporal pats the steel and
        says that it is rated for a direct hit by anything except enthusiasm. That night the
        families sleep without a lookout for the first time since Perth, and several are kept awake
        by it. Towards morning there is a tiny, patient sound from the far side, like a moth at a
        lampshade. Somebody out there is whipping the door.
      pl: >-
        Sześć rygli, każdy gruby jak kucyk, wsuwa się za wami na miejsce. Kapral klepie stal i mówi,
        że ma atest na bezpośrednie trafienie wszystkim prócz zapału. Tej nocy rodziny pierwszy raz
        od wyjazdu śpią bez warty i kilka osób nie może przez to zasnąć. Nad ranem z drugiej strony
        dobiega cichutki, cierpliwy odgłos, jak ćma o abażur. Ktoś tam biczuje wrota.
    do: [{advance: emerald-doors, by: 4}]

  - id: emerald-titles
    scene: [control-room, matriarch]
    text:
      en: >-
        The file on Emerald Seas Pty Ltd is mostly letters from lawyers. Under them are three deeds,
        for the old man sold the same picture six times, and the silverfish have had only half. Dot
        reads the addresses out over the radio, twice, spelling the hard ones. Any of them may be a
        swamp, a cliff or somebody's home. The families have bought unseen once, and want two of
        them looked at. Somebody must take a brochure there and hold it up against the view, and be
        quick, for the doors will not keep the Wardens out for ever.
      pl: >-
        Teczka spółki Emerald Seas to głównie pisma od adwokatów. Pod nimi leżą trzy akty własności,
        bo stary sprzedał ten sam obrazek sześć razy, a rybiki zjadły dopiero połowę. Dot odczytuje
        adresy przez radio, dwukrotnie, literując trudniejsze. Każdy może się okazać bagnem,
        urwiskiem albo czyimś domem. Rodziny raz już kupiły w ciemno i żądają obejrzenia dwóch. Ktoś
        musi zawieźć tam folder i przyłożyć go do widoku, i to szybko, bo wrota nie będą wiecznie
        trzymać Strażników na zewnątrz.
    do: [deal: emerald-addresses, hear: emerald-sales-office]

  - id: emerald-offer
    scene: [warehouse, lamplight, soldier, crates]
    text:
      en: >-
        The Corporal has been doing sums on a ration box. With the lower levels opened, he says, he
        could keep them all. For good. No sea, no Wardens, no finding out. He would have to swear
        them in, and the doors would be welded, but there are peaches until the year after anyone
        could care. He squares the box with the edge of the table. "It's only that it has been
        nice," he says, "hearing the mugs used."
      pl: >-
        Kapral robił rachunki na kartonie po racjach. Gdyby otworzyć dolne poziomy, mówi,
        pomieściłby wszystkich. Na zawsze. Bez morza, bez Strażników, bez sprawdzania. Musiałby ich
        zaprzysiąc, a wrota zaspawać, ale brzoskwiń wystarczy dłużej, niż kogokolwiek to będzie
        obchodzić. Wyrównuje karton do krawędzi stołu. „Po prostu miło było słyszeć” – mówi – „że
        ktoś używa kubków”.
    do:
      - choose:
          - id: stay
            label:
              en: Give up the journey here (ends the game)
              pl: Zakończ podróż tutaj (koniec gry)
            do: [end: emerald-deposit]
            bot: {worth: 0}
          - id: relieve
            label:
              en: Tell him that he is relieved, and can come
              pl: Zdejmij go z warty i zaproś w drogę
            do:
              - say:
                  en: He salutes for a long time. Then he signs out the key of the armoury.
                  pl: Długo salutuje. Potem wydaje ci za pokwitowaniem klucz do zbrojowni.
              - remember: emerald-declined
              - gain: {ammo: 2}
              - {draw-gear: 1, working: true}
        party: true

  - id: emerald-pontoons-up
    scene: [desert, road-train]
    text:
      en: >-
        The last pontoon comes out of the shaft with the cable parting strand by strand, and is
        lashed on top of the third trailer. Gloria now looks like something that has eaten a marina.
        Towed behind a ship, the Corporal's manual says, they will carry any crowd in comfort. There
        is also an Appendix F, on floating the vehicle itself. It calls for calm water and nine
        trained oarsmen, and someone has written "no" in the margin.
      pl: >-
        Ostatni ponton wyjeżdża z szybu na linie pękającej żyłka po żyłce i trafia na dach trzeciej
        naczepy. Gloria wygląda teraz jak coś, co zjadło przystań. Według instrukcji kaprala pontony
        na holu wygodnie uniosą każdy tłum. Jest też Załącznik F, o spławianiu samego pojazdu.
        Wymaga spokojnej wody i dziewięciu wyszkolonych wioślarzy, a na marginesie ktoś dopisał
        „nie”.
    do: [advance: emerald-pontoons]

  - id: emerald-breach
    scene: [vault, alarm, flagellant]
    text:
      en: >-
        It is not force that does it, in the end, but persistence and a teaspoon. The Wardens have
        dug out the hinge. The left-hand door leans, thinks about it and lies down in the desert
        with a boom that is heard in Adelaide. Daylight goes all the way in, to the bunks and the
        washing. The Corporal enters it in the log, under Draughts, and issues everyone with a
        helmet. From now on the bunker is only a place where the train is parked.
      pl: >-
        Ostatecznie rozstrzyga nie siła, lecz upór i łyżeczka. Strażnicy wydłubali zawias. Lewe
        skrzydło przechyla się, namyśla i kładzie na pustyni z hukiem słyszalnym w Adelaide. Światło
        dnia sięga aż do prycz i prania. Kapral odnotowuje to w dzienniku, w rubryce „Przeciągi”, i
        wydaje wszystkim hełmy. Od tej chwili bunkier to już tylko miejsce, w którym parkuje pociąg.
    do: [{advance: emerald-tanks, by: -1}]

  - id: emerald-doors-open
    scene: [control-room, crowd]
    text:
      en: >-
        The Corporal's radio fills a room, and everyone who can fit is in it. They make you say
        "green" three times. Somebody asks what sort of green, and you can only think of the things
        that it is not. Then Dot is shouting about ropes, and Gloria backs out into the glare. But
        the Wardens have a radio too. On every ridge the whips fall silent, and there comes the
        sound of men who have just been given a dispensation to run.
      pl: >-
        Radiostacja kaprala zajmuje cały pokój i są w nim wszyscy, którzy się zmieścili. Każą ci
        trzy razy powtórzyć „zielono”. Ktoś pyta, jak zielono, a tobie przychodzi do głowy tylko to,
        czego ta zieleń nie przypomina. Potem Dot wrzeszczy coś o linach i Gloria wytacza się tyłem
        w blask. Ale Strażnicy też mają radio. Na wszystkich grzbietach milkną bicze i słychać
        ludzi, którzy właśnie dostali dyspensę na bieganie.
    do:
      - remember: emerald-bound
      - complete: emerald-addresses
      - when: {deed: emerald-seed}
        then:
          - say:
              en: With seed to plant, fewer hands will see the first winter through.
              pl: Skoro jest co sadzić, do przetrwania pierwszej zimy wystarczy mniej rąk.
          - {raise-goal: emerald-landed, by: -1}

  - id: emerald-toll
    scene: [adelaide, official, roadblock]
    text:
      en: >-
        Adelaide has heard that you are coming, and has sent a deputation to the bypass to make sure
        that you keep going. Alderman Pryce is all sympathy. The city would love to help, but it was
        never a penal colony and does not wish to start. However, it is short of a dentist, a welder
        and anyone under thirty, and he has noticed that the Kowalskis are all three. For them he
        could open the standpipe. The Kowalskis are looking at the street trees.
      pl: >-
        Adelaide już o was słyszało i wysłało na obwodnicę delegację, która ma dopilnować, żebyście
        się nie zatrzymali. Radny Pryce jest samym współczuciem. Miasto chętnie by pomogło, ale
        nigdy nie było kolonią karną i nie zamierza zaczynać. Brakuje mu jednak dentysty, spawacza i
        kogokolwiek przed trzydziestką, a radny zauważył, że Kowalscy to wszystko naraz. Za nich
        mógłby odkręcić hydrant. Kowalscy patrzą na drzewa przy ulicy.
    do:
      - remember: emerald-past-town
      - choose:
          - id: let-stay
            label: {en: Let the Kowalskis stay, pl: Pozwól Kowalskim zostać}
            do:
              - {advance: emerald-families, by: -1}
              - advance: emerald-gone
              - {advance: emerald-tanks, by: 6}
            bot: {worth: 0}
          - id: park
            label:
              en: Park across his bypass until he pays
              pl: Zaparkuj w poprzek obwodnicy, aż zapłaci
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: It takes one hour, and the hanging out of some washing.
                      pl: Wystarcza godzina i rozwieszenie prania.
                  - {advance: emerald-tanks, by: 3}
                failure:
                  - say:
                      en: He sends a boy on a bicycle to tell the Wardens where you are.
                      pl: Wysyła chłopca na rowerze, żeby powiedział Strażnikom, gdzie stoicie.
                  - {move-figure: emerald-exterminators, steps: 2, towards: {figure: emerald-train}}
        party: true

  - id: emerald-alice
    scene: [billabong, day, drover]
    text:
      en: >-
        Near Alice Springs the road is under water. It is the Todd River, which has flowed twice in
        living memory, and the whole district has come to stand in it. An Arrernte road foreman
        called Warren Perkins walks over, looks at Gloria's axles and says that he can take her
        across by the old causeway, now, or you can wait for the pleasure of doing it wrong. He
        could also move the marker posts afterwards, if there is anyone behind you that you don't
        care for.
      pl: >-
        Pod Alice Springs droga jest pod wodą. To rzeka Todd, która za ludzkiej pamięci płynęła dwa
        razy, więc cała okolica zeszła się, żeby w niej postać. Warren Perkins, brygadzista drogowy
        z ludu Arrernte, ogląda osie Glorii i mówi, że może ją zaraz przeprowadzić starą groblą,
        chyba że wolicie poczekać i zrobić to źle. Mógłby też potem poprzestawiać słupki, jeśli
        jedzie za wami ktoś, za kim nie przepadacie.
    do:
      - remember: emerald-past-town
      - choose:
          - id: posts
            label:
              en: Pay his gang to move the posts
              pl: Zapłać brygadzie za przestawienie słupków
            cost: {value: 2}
            do: [remove-figure: emerald-exterminators, remove-figure: emerald-barefoot]
          - id: buckets
            label: {en: Form a bucket chain on the way over, pl: Po drodze ustaw łańcuch z wiadrami}
            do: [{advance: emerald-tanks, by: 2}]

  - id: emerald-hill
    scene: [mountains, road-train]
    text:
      en: >-
        The Hume Highway comes down off the range in one long swoop, and at the top of it Dot
        mentions that the brakes have been more of a custom than a mechanism since Ceduna. She can
        walk Gloria down in low gear, with the children going behind carrying rocks. Or somebody can
        lie on the drawbar with a spanner, bleeding the air lines by hand, and she can let a hundred
        and twenty tonnes find its own way to Sydney.
      pl: >-
        Autostrada Hume'a spada z gór jednym długim łukiem, a na jego szczycie Dot napomyka, że od
        Ceduny hamulce są raczej zwyczajem niż mechanizmem. Może sprowadzić Glorię na jedynce, z
        dziećmi niosącymi z tyłu kamienie. Albo ktoś położy się z kluczem na dyszlu i będzie ręcznie
        upuszczał powietrze z przewodów, a ona pozwoli stu dwudziestu tonom samodzielnie trafić do
        Sydney.
    do:
      - remember: emerald-past-hill
      - choose:
          - id: coast
            label: {en: Lie on the drawbar, pl: Połóż się na dyszlu}
            do:
              - {test: tech, difficulty: 2, success: [gain: {xp: 1}], failure: [wounds: 2]}
              - say:
                  en: Nothing that is following you cares to take the bends at that speed.
                  pl: Nikt z pościgu nie ma ochoty brać zakrętów z taką prędkością.
              - remove-figure: emerald-exterminators
              - remove-figure: emerald-barefoot
          - id: crawl
            label: {en: Hand out the rocks, pl: Rozdaj kamienie}
