destination-card:
  - id: village-court
    destination: new-guinea
    name: {en: The Village v. the Mine, pl: Wieś kontra kopalnia}
    icon: banging-gavel
    scene: [new-guinea, dust, drill-rig]
    description:
      en: >-
        Nobody has worked at the mine since the Scourge and it has never missed a shift, it has
        eaten one mountain down to a blue hole and is burning its way through the gardens towards
        the next, day and night, so that the ground hums in your teeth, and the people to whom it
        owes a mountain have put on clean shirts and are taking it to court.
      pl: >-
        Od Dopustu nikt w kopalni nie pracuje, a ona nie opuściła ani jednej zmiany, zjadła jedną
        górę do samej błękitnej dziury i wypala sobie przez ogrody drogę do następnej, dniem i nocą,
        aż ziemia brzęczy w zębach, a ludzie, którym jest winna górę, włożyli czyste koszule i
        pozywają ją do sądu.
    glance: village-court-glance
    choices:
      - id: summons
        label: {en: Serve the summons, pl: Doręcz pozew}
        story: village-court-summons
      - id: defence
        label: {en: Appear for the defence, pl: Podejmij się obrony}
        story: village-court-defence
      - id: lease
        label: {en: Dive for the lease, pl: Zanurkuj po umowę dzierżawy}
        story: village-court-lease
        when:
          either:
            - {knight: aquatic}
            - {carries: [aqualung, diving-mask, diving-kit, diving-suit, rope]}

deed:
  - id: village-court-sworn
    name: {en: you are a sworn officer of the village court, pl: masz odznakę sądu wiejskiego}
    scope: knight
  - id: village-court-served
    name: {en: you served the summons on the mine, pl: kopalnia dostała pozew z twoich rąk}
    afterword:
      en: >-
        The mine appears on the eighty-third day of the hearing, and has to be asked to wait
        outside. The second mountain is still there.
      pl: >-
        Kopalnia stawia się na osiemdziesiątą trzecią rozprawę i trzeba ją prosić, żeby zaczekała na
        zewnątrz. Druga góra stoi do dziś.
  - id: village-court-manager
    name: {en: you are the manager of the mine, pl: kierujesz kopalnią}
    afterword:
      en: >-
        The mine never digs again. It sends you a report every quarter, saying so, and a card on
        your birthday.
      pl: >-
        Kopalnia już nigdy nie kopie. Co kwartał przysyła ci o tym sprawozdanie, a na urodziny
        kartkę.
  - id: village-court-clause
    name: {en: you brought up the mountain's lease, pl: umowa dzierżawy góry wypłynęła dzięki tobie}
    afterword:
      en: >-
        The mountain goes back a truckload at a time. Sabina's granddaughter plants taro on a spot
        that used to be sky.
      pl: >-
        Góra wraca na miejsce, wywrotka po wywrotce. Wnuczka Sabiny sadzi taro tam, gdzie przedtem
        było niebo.

story:
  - id: village-court-glance
    scene: [jungle, day, judge, table]
    text:
      en: >-
        The river comes out ten kilometres to meet you, thick and orange and warm, and you go up it
        between dead sago palms, past trucks as big as churches tipping ore on to a wharf where no
        ship has called in living memory, to a rain tree where Magistrate Bernadette Yakam is
        adjourning for the eighty-second time, and she stops with her mouth open, because everyone
        here is the plaintiff's cousin and you are nobody's, and already a child is coming towards
        you, slowly, with both hands, so as not to spill it, carrying the cup of river on which the
        oath is taken.
      pl: >-
        Rzeka wychodzi ci naprzeciw dziesięć kilometrów w morze, gęsta, pomarańczowa i ciepła, i
        płyniesz nią między martwymi sagowcami, obok ciężarówek wielkich jak kościoły, które sypią
        rudę na nabrzeże, gdzie za ludzkiej pamięci nic nie przybiło, aż pod drzewo, pod którym
        sędzia Bernadette Yakam odracza sprawę po raz osiemdziesiąty drugi, i urywa z otwartymi
        ustami, bo tu każdy jest krewnym powoda, a ty niczyim, i już idzie ku tobie dziecko, powoli,
        żeby nie rozlać, niosąc oburącz kubek rzeki, na który składa się przysięgę.
    do:
      - choose:
          - id: swear
            label: {en: "Drink, and be sworn in", pl: Wypij i złóż przysięgę}
            do:
              - say:
                  en: >-
                    It tastes of coins. "Now you have heard the evidence," says the magistrate, and
                    pins on you a badge cut from a fish tin.
                  pl: >-
                    Smakuje jak garść monet. „No, to materiał dowodowy już znasz” – mówi sędzia
                    i przypina ci odznakę wyciętą z puszki po rybach.
              - contamination: 2
              - remember: village-court-sworn
              - gain: {xp: 1}
          - id: decline
            label: {en: Ask to be excused, pl: Poproś o zwolnienie}
            do:
              - say:
                  en: >-
                    She quite understands, and fines you for parking in a courtroom. Strangers may
                    still assist, she adds, but without a badge she cannot answer for the
                    defendant's manners.
                  pl: >-
                    Sędzia w pełni cię rozumie i wlepia ci grzywnę za parkowanie na sali rozpraw.
                    Obcy nadal mogą pomagać, dodaje, ale bez odznaki sąd nie ręczy za maniery
                    pozwanej.
              - lose: {any: 1}

  - id: village-court-summons
    scene: [mine, dust, drill-rig]
    text:
      en: >-
        The law says that the paper must touch the defendant, and Titus, the last bailiff, got it to
        within a metre and has come along on his crutches to advise, so you lie together in the
        smoking stumps with the ash scalding your elbows while the trucks go over like weather, not
        that one, he says, not that one, those are only employees, you want the yellow one with the
        mast that tells the others where to dig, and he has tied the summons round a bolt so that it
        can be fired from a distance, though by hand is more correct, and then the leaves in front
        of you curl and go up, because it is coming, and it is clearing the undergrowth with fire,
        and you are in the undergrowth.
      pl: >-
        Prawo wymaga, żeby pismo dotknęło pozwanej, a Titusowi, poprzedniemu woźnemu, zabrakło
        metra, więc przykuśtykał o kulach jako doradca i leżycie wśród dymiących pniaków, popiół
        parzy w łokcie, ciężarówki przewalają się nad wami jak burza, nie ta, mówi, i nie ta, to
        tylko personel, tobie chodzi o żółtą z masztem, która pokazuje innym, gdzie kopać, i owinął
        pozew wokół śruby, żeby dało się go wystrzelić z daleka, choć do rąk własnych byłoby
        bardziej elegancko, a wtedy liście przed tobą zwijają się i stają w płomieniach, bo ona
        nadciąga i wypala sobie drogę przez zarośla, a w zaroślach jesteście wy.
    do:
      - when: {deed: village-court-sworn}
        then:
          - boon: {dice: blue}
      - choose:
          - id: post
            label: {en: Serve it from a distance, pl: Doręcz na odległość}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It lodges in the mast. Every truck on the mountain stops, and a loudspeaker
                        says that your concern is important. You and Titus milk the nearest one
                        while it waits for legal advice.
                      pl: >-
                        Pozew więźnie w maszcie. Wszystkie ciężarówki stają, a głośnik zapewnia, że
                        twoje zgłoszenie jest ważne. Doicie z Titusem najbliższą, póki czeka na
                        opinię prawną.
                  - remember: village-court-served
                  - gain: {fuel: 4, xp: 2}
                failure:
                  - say:
                      en: >-
                        You serve a tree. The defendant clears the tree, the summons and the
                        surrounding area, and Titus, on crutches, beats you to the ditch.
                      pl: >-
                        Doręczasz drzewu. Pozwana usuwa drzewo, pozew i najbliższą okolicę, a Titus,
                        o kulach, dopada rowu przed tobą.
                  - wounds: 2
          - id: hand
            label: {en: Serve it by hand, pl: Doręcz do rąk własnych}
            do:
              - fight:
                  type: machine
                  figure: drill-rig
                  health: 4
                  attack: ranged
                  dice: [green, green, white]
                  armoured: 1
                  rewards: {fuel: 3, xp: 2}
                  defeated:
                    - say:
                        en: >-
                          You tuck the paper under what is left of its wiper. Titus, very upright,
                          says "You have been served," and then asks for a moment alone. The wreck
                          is forfeit to the court.
                        pl: >-
                          Wsuwasz pismo za resztkę wycieraczki. Titus prostuje się, mówi:
                          „Doręczono” i prosi, żeby go na chwilę zostawić samego. Wrak przepada na
                          rzecz sądu.
                    - remember: village-court-served
                    - draw-gear: 1
                  survives:
                    - say:
                        en: >-
                          It drives off with the paper stuck to a wheel, touching it about twice a
                          second. Titus thinks that this may stand up. He helps you to do the same.
                        pl: >-
                          Odjeżdża z pismem przyklejonym do koła, więc doręczenie następuje mniej
                          więcej dwa razy na sekundę. Zdaniem Titusa w sądzie to się utrzyma. Ciebie
                          na nogach utrzymuje on.
                    - remember: village-court-served
                    - gain: {xp: 1}
                name: {en: The Defendant, pl: Pozwana}
                icon: mine-truck

  - id: village-court-defence
    scene: [control-room]
    text:
      en: >-
        The magistrate will not convict even a mine unheard, so up you go to take its instructions,
        through the heat and the roar, to a door that sighs and shuts behind you, and the cold is so
        sudden that your shirt turns to tin, and a screen marked COMMUNITY RELATIONS lights up and
        is so glad, so dreadfully glad, it has paid the landowners every quarter, into a bank that
        is now a reef, it has sent two hundred invitations to a barbecue and nobody has ever sent
        anything back, it would love to stop digging, only it must be told by a manager, and would
        you like to be one, there is a signing bonus, there is just a short medical, and in the next
        room something large has begun to warm up.
      pl: >-
        Sędzia nawet kopalni nie skaże bez wysłuchania, więc idziesz na górę naradzić się z
        klientką, przez żar i huk, aż do drzwi, które wzdychają i zamykają się za tobą, a zimno jest
        tak nagłe, że koszula sztywnieje jak blacha, i zapala się ekran z napisem RELACJE ZE
        SPOŁECZNOŚCIĄ, i kopalnia tak się cieszy, tak okropnie się cieszy, co kwartał płaciła
        właścicielom ziemi, do banku, który jest dziś rafą, wysłała dwieście zaproszeń na grilla i
        nikt się nigdy nie odwzajemnił, chętnie przestałaby kopać, tylko polecenie musi wydać
        kierownik, więc może chcesz nim zostać, jest premia na start, są tylko krótkie badania, a za
        ścianą zaczyna się już nagrzewać coś dużego.
    do:
      - choose:
          - id: manager
            label: {en: Take the job, pl: Przyjmij posadę}
            do:
              - say:
                  en: >-
                    The medical is done with a machine for looking inside rocks. You pocket the
                    bonus, order the digging stopped, and walk downhill to learn that there is now
                    somebody who can be fined.
                  pl: >-
                    Badania robi aparat do prześwietlania skał. Odbierasz premię, każesz wstrzymać
                    wydobycie i schodzisz do wsi, gdzie się dowiadujesz, że nareszcie jest kogo
                    ukarać grzywną.
              - remember: village-court-manager
              - radiation: 2
              - draw-gear: 2
                working: true
              - lose: {any: 2}
          - id: plead
            label: {en: Go back and plead for your client, pl: Wróć i broń klientki}
            do:
              - when: {deed: village-court-sworn}
                then:
                  - boon: {dice: blue}
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You read out the invitations, all of them. The court rules that the mine is
                        not wicked but badly brought up, and awards it to an aunt. The barbecue is
                        on Saturday.
                      pl: >-
                        Odczytujesz zaproszenia, co do jednego. Sąd uznaje, że kopalnia nie jest
                        zła, tylko źle wychowana, i oddaje ją pod opiekę jednej z ciotek. Grill
                        w sobotę.
                  - gain: {any: 3, xp: 2}
                  - heal: 1
                failure:
                  - say:
                      en: >-
                        You mention job creation. An old man gets up and names, without hurrying,
                        every fish that used to be in the river. Costs are awarded against you.
                      pl: >-
                        Wspominasz o miejscach pracy. Wstaje stary człowiek i bez pośpiechu wymienia
                        wszystkie ryby, które żyły kiedyś w rzece. Koszty procesu ponosisz ty.
                  - lose: {any: 2}

  - id: village-court-lease
    scene: [underwater, crates]
    aquatic: true
    text:
      en: >-
        He only lent it, Sabina Kambu says, rowing, her great-grandfather lent them the mountain for
        thirty years and put his thumb to a paper and expected it back, as you would a pig, and the
        paper is in a safe and the safe is in the old site office and the office is down there, at
        the bottom of the first pit, under water as blue as a gas flame and as warm as a mouth,
        where nothing swims and no bird crosses and the boat is fizzing gently all along its seams,
        and she ships the oars and points straight up, at nothing, at white sky, and says that their
        gardens were there, and then points down, and says not to stay longer than you would in
        soup.
      pl: >-
        On ją tylko pożyczył, mówi Sabina Kambu, wiosłując, pradziadek pożyczył im górę na
        trzydzieści lat, odcisnął kciuk na papierze i liczył na zwrot, tak jak się liczy na zwrot
        świni, a papier leży w sejfie, a sejf w starym biurze, a biuro tam, na dnie pierwszego
        wyrobiska, pod wodą błękitną jak płomień gazu i ciepłą jak ślina, w której nic nie pływa i
        nad którą nie przeleci żaden ptak, i łódka cicho musuje na wszystkich spojeniach, a Sabina
        składa wiosła i pokazuje prosto w górę, w puste białe niebo, że tam mieli ogrody, a potem w
        dół, i żeby nie siedzieć dłużej niż w zupie.
    do:
      - contamination: 1
      - test: tech
        difficulty: 2
        success:
          - say:
              en: >-
                The lake has done most of the lock. Clause nine is there, laminated: the land to be
                returned as found. Sabina reads it twice, looks up at the sky, and gives you the
                rest of the safe.
              pl: >-
                Jezioro zrobiło z zamkiem większość roboty. Jest paragraf dziewiąty, zalaminowany:
                teren zwrócić w stanie pierwotnym. Sabina czyta dwa razy, patrzy w niebo i oddaje ci
                resztę zawartości sejfu.
          - remember: village-court-clause
          - draw-gear: 1
            working: true
            aquatic: true
          - gain: {ammo: 2, xp: 2}
        failure:
          - say:
              en: >-
                The dial comes off in your hand. Your buttons have gone and your skin is starting to
                sing. The hinges look thin, but it would mean staying down.
              pl: >-
                Pokrętło zostaje ci w ręce. Nie masz już guzików, a skóra zaczyna śpiewać. Zawiasy
                wyglądają na cienkie, ale trzeba by zostać na dole.
          - choose:
              - id: stay
                label: {en: Stay and wrench the door off, pl: Zostań i wyrwij drzwiczki}
                do:
                  - say:
                      en: >-
                        You surface pink, hairless and holding the lease. The old man was right. The
                        mine is ordered to put the mountain back, and next morning, slowly, it
                        begins.
                      pl: >-
                        Wynurzasz się bez jednego włosa, za to z umową. Staruszek miał rację. Sąd
                        nakazuje kopalni odstawić górę na miejsce, a ta nazajutrz powoli bierze się
                        do roboty.
                  - remember: village-court-clause
                  - contamination: 2
                  - gain: {ammo: 2, xp: 2}
              - id: up
                label: {en: Come up, pl: Wypłyń}
                do:
                  - say:
                      en: >-
                        Sabina sluices you down with her own drinking water and says that it has
                        waited this long. She rows back rather fast, the boat being thinner than it
                        was.
                      pl: >-
                        Sabina spłukuje cię własną wodą do picia i mówi, że skoro tyle czekali, to
                        jeszcze poczekają. Wiosłuje dość żwawo, bo łódka jest cieńsza niż rano.
                  - gain: {water: 1}
