destination-card:
  - id: permanent-collection
    destination: tasmania
    name: {en: The Permanent Collection, pl: Wystawa stała}
    icon: mona-lisa
    scene: [tasmania, fog, bunker]
    description:
      en: >-
        On a wet Sunday fifty years ago, four hundred people went down into a museum cut in the
        sandstone above Hobart, and were there when the sky changed. Their grandchildren have never
        seen a reason to come up. Damp has had the labels. Since nobody can be sure any longer which
        things are the art, they are gentle with everything: the doors, the spoons, the ferns that
        have come in along the cracks, each other.
      pl: >-
        Pewnej deszczowej niedzieli przed pół wiekiem czterysta osób zeszło do muzeum wykutego
        w piaskowcu pod Hobart i tam zastała je zmiana nieba. Ich wnuki nie widzą powodu, żeby
        wychodzić. Podpisy zjadła wilgoć. Nikt już nie ma pewności, co jest sztuką, więc ze
        wszystkim obchodzą się delikatnie: z drzwiami, z łyżkami, z paprociami, które weszły
        szczelinami, ze sobą nawzajem.
    glance: permanent-collection-glance
    choices:
      - id: stomach
        label: {en: Attend the sick exhibit, pl: Zajrzyj do chorego eksponatu}
        story: permanent-collection-stomach
      - id: wager
        label: {en: Bet against the Founder, pl: Załóż się z Fundatorem}
        story: permanent-collection-wager
      - id: basement
        label: {en: Dive to the lowest gallery, pl: Zanurkuj do najniższej galerii}
        story: permanent-collection-basement
        when: {either: [{knight: aquatic}, {deed: permanent-collection-artist}]}

deed:
  - id: permanent-collection-artist
    name: {en: you are a recognised artist, pl: masz nazwisko w świecie sztuki}

  - id: permanent-collection-jar
    name: {en: you are keeping a jar of Mother warm, pl: trzymasz w cieple słoik zaczynu Matki}
    afterword:
      en: >-
        Spoonful by spoonful, Mother gets about. In twenty years there is hardly a lit kitchen in
        the south that is not some relation.
      pl: >-
        Łyżka po łyżce Matka idzie w świat. Po dwudziestu latach trudno na południu o oświetloną
        kuchnię, która nie byłaby z nią spokrewniona.

  - id: permanent-collection-rematch
    name: {en: you owe the Founder a game, pl: Fundatorowi należy się od ciebie rewanż}
    afterword:
      en: >-
        Now and then a coin that you have tossed stands a moment on its edge, and you say good
        evening to the Founder.
      pl: >-
        Czasem rzucona przez ciebie moneta staje na chwilę na sztorc, a ty mówisz Fundatorowi dobry
        wieczór.

story:
  - id: permanent-collection-glance
    scene: [official, crowd]
    text:
      en: >-
        They come out into the fog in their socks, and stand round your vehicle. The Curator lays a
        finger in one of the dents. "Who was this?" she whispers. They would like to keep a piece,
        if it is what they think it is.
      pl: >-
        Wychodzą we mgłę w samych skarpetkach i stają wokół twojego pojazdu. Kustoszka kładzie palec
        w jednym z wgnieceń. „Kto to był?” – szepcze. Chcieliby zachować kawałek, jeśli to jest to,
        co myślą.
    do:
      - choose:
          - id: art
            label: {en: Say that it is about loss, pl: "Powiedz, że to praca o stracie"}
            do:
              - say:
                  en: >-
                    You meant it as a joke, but you go on, dent by dent, and it is dark when you
                    finish. They saw off the corner with the headlight and carry it down like a
                    sleeping child.
                  pl: >-
                    To miał być żart, ale mówisz dalej, wgniecenie po wgnieceniu, i kończysz po
                    ciemku. Odpiłowują róg z reflektorem i znoszą go na dół jak śpiące dziecko.
              - remember: permanent-collection-artist
              - gain: {xp: 1}
              - damage: 2
          - id: truck
            label: {en: Say that it is a truck, pl: "Powiedz, że to samochód"}
            do:
              - say:
                  en: >-
                    "Of course," she says. "I'm so sorry." Somebody fetches the tin for admissions.
                    A small boy stays behind in the wet, still looking.
                  pl: >-
                    „Oczywiście” – mówi. „Najmocniej przepraszam”. Ktoś przynosi puszkę na opłaty za
                    wstęp. Mały chłopiec zostaje na deszczu i patrzy dalej.
              - lose: {any: 1}

  - id: permanent-collection-stomach
    scene: [pump-house, striplight, scientist]
    text:
      en: >-
        They call her Mother. She is six glass stomachs in a row, made by some artist to eat and
        digest and do nothing else, and her slow breath has fed the lamps since the first winter.
        Children who cannot sleep are brought to lean on the third tank, which is the warmest.

        Nine days ago she stopped. The fourth tank is tight and clouded, with something red turning
        in it. The lamps have sunk to beads, and all down the long room people are sitting on the
        floor with their blankets, so that she will not be by herself.
      pl: >-
        Nazywają ją Matką. To sześć szklanych żołądków w rzędzie. Jakiś artysta zbudował ją, żeby
        jadła, trawiła i nic poza tym, a jej powolny oddech od pierwszej zimy zasila lampy. Dzieci,
        które nie mogą zasnąć, przytula się do trzeciego zbiornika, bo jest najcieplejszy.

        Dziewięć dni temu stanęła. Czwarty zbiornik jest wzdęty i mętny, obraca się w nim coś
        czerwonego. Płomyki skurczyły się do paciorków, a w całej długiej sali ludzie siedzą
        w kocach na podłodze, żeby nie była sama.
    do:
      - choose:
          - id: dose
            label: {en: Give her something from your kit, pl: Daj jej coś z apteczki}
            cost: {meds: 1}
            do:
              - test: aid
                difficulty: 1
                success:
                  - story: permanent-collection-statement
                failure:
                  - say:
                      en: >-
                        The last bead of light goes in. Nobody blames you. A hand leads you towards
                        the stairs, and loses you, among sculptures with a great many edges.
                      pl: >-
                        Gaśnie ostatni paciorek. Nikt nie ma do ciebie żalu. Czyjaś dłoń prowadzi
                        cię ku schodom i gubi wśród rzeźb o bardzo wielu krawędziach.
                  - wounds: 2
          - id: valve
            label: {en: Open the fourth tank, pl: Otwórz czwarty zbiornik}
            do:
              - test: tech
                difficulty: 2
                success:
                  - story: permanent-collection-statement
                failure:
                  - say:
                      en: >-
                        The seal lets go, and you have all nine days of it. She will live. They wash
                        you in the dark, in a stone trough, and tell you that you are her child now,
                        and give you a jar of her to keep warm.
                      pl: >-
                        Uszczelka puszcza i dostaje ci się całe dziewięć dni. Matka przeżyje. Myją
                        cię po ciemku w kamiennym korycie, mówią, że jesteś teraz jej dzieckiem,
                        i dają ci słoik jej zaczynu. Trzeba go trzymać w cieple.
                  - remember: permanent-collection-jar
                  - gain: {fuel: 1}
                  - contamination: 3

  - id: permanent-collection-statement
    scene: [pump-house, crowd]
    text:
      en: >-
        It was a birthday balloon. It slips through; she sighs; and one after another, away down the
        galleries, the lamps stand up.

        They bottle her first breath for you, and a jar of her to keep warm.
      pl: >-
        To był urodzinowy balonik. Przechodzi, Matka wzdycha i w głębi galerii, jeden po drugim,
        podnoszą się płomyki.

        Dostajesz w butlach jej pierwszy oddech, a do tego słoik zaczynu, który trzeba trzymać
        w cieple.
    do:
      - remember: permanent-collection-jar
      - gain: {fuel: 4, xp: 1}

  - id: permanent-collection-wager
    scene: [hall, alarm, official]
    text:
      en: >-
        The man who dug this place was a gambler, and they think that he must be lonely. So his urn
        has a chair at the green table, and his great-niece sits by it in the evenings and plays his
        hand. Water ticks somewhere in the rock.

        There is a wineglass at the far end of the hall, and a crossbow, for those who believe in
        themselves. For the others there is his wheel. She bends her head to the urn. "He says it's
        nice to hear rain on somebody's coat."
      pl: >-
        Człowiek, który wydrążył to miejsce, był hazardzistą, a oni sądzą, że musi mu być samotnie.
        Dlatego urna ma swoje krzesło przy zielonym stoliku, a wnuczka jego brata siada obok
        wieczorami i gra za niego. Gdzieś w skale cyka woda.

        Na końcu sali stoi kieliszek, a tu leży kusza, dla tych, którzy w siebie wierzą. Dla
        pozostałych jest jego koło. Dziewczyna nachyla się do urny. „Mówi, że miło poczuć deszcz na
        czyimś płaszczu”.
    do:
      - choose:
          - id: shoot
            label: {en: Take the crossbow, pl: Weź kuszę}
            do:
              - test: guns
                difficulty: 3
                success:
                  - say:
                      en: >-
                        The stem parts with one small note, which goes a long way into the hill. She
                        counts out your winnings. "He hasn't lost since he died," she says. "He'll
                        want to see you again."
                      pl: >-
                        Nóżka pęka z jednym cichym dźwiękiem, który niesie się daleko w głąb góry.
                        Dziewczyna odlicza wygraną. „Nie przegrał, odkąd umarł” – mówi. „Będzie
                        chciał cię jeszcze zobaczyć”.
                  - remember: permanent-collection-rematch
                  - gain: {ammo: 2, xp: 1}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        The bolt goes off into the dark, and you never hear it land. She puts your
                        stake on the shelf behind him, with the dust of everybody else's.
                      pl: >-
                        Bełt odlatuje w ciemność i nie słychać, żeby gdzieś upadł. Twoja stawka
                        trafia na półkę za urną, między zakurzone stawki innych.
                  - lose: {any: 2}
                  - gain: {xp: 1}
          - id: wheel
            label: {en: Spin the wheel, pl: Zakręć kołem}
            do:
              - roll:
                  - up-to: 2
                    do:
                      - say:
                          en: >-
                            He has won you. They are very kind about it. Your case is lined with
                            moss, and people come and sit in front of it, and you lose count of the
                            days.
                          pl: >-
                            Wygrał ciebie. Wszyscy są bardzo mili. Gablotę wyściełają ci mchem,
                            ludzie przychodzą przed nią posiedzieć, a ty tracisz rachubę dni.
                      - lost
                  - up-to: 5
                    do:
                      - say:
                          en: >-
                            A draw. He keeps something of yours, for company, and you are given two
                            things whose owners never came back for them. The game, she says, is
                            only adjourned.
                          pl: >-
                            Remis. On zatrzymuje coś twojego, dla towarzystwa, a ty dostajesz dwie
                            rzeczy, po które nikt nie wrócił. Partia, mówi dziewczyna, jest tylko
                            odłożona.
                      - remember: permanent-collection-rematch
                      - lose-gear: 1
                      - draw-gear: 2
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            The wheel has stopped, and then, with no draught in the room, it goes
                            one notch further, your way. She looks at the urn. "He only does that
                            when he wants someone to owe him a game."
                          pl: >-
                            Koło już stoi, a potem, choć nie ma przeciągu, przeskakuje o jeden ząbek
                            na twoją korzyść. Dziewczyna spogląda na urnę. „Robi tak tylko wtedy,
                            kiedy chce mieć u kogoś rewanż”.
                      - remember: permanent-collection-rematch
                      - draw-gear: 2
                        working: true

  - id: permanent-collection-basement
    scene: [underwater, table]
    aquatic: true
    text:
      en: >-
        The Derwent has the lowest floor. You go down the stairs into it, through rooms where weed
        lifts from the frames, to fetch the Catalogue, which says what everything is. It lies sealed
        on a lectern, inside a loop of pale neon. The neon is breathing.
      pl: >-
        Najniższe piętro zabrała rzeka Derwent. Schodzisz w nią po schodach, przez sale, gdzie z ram
        unoszą się wodorosty, po Katalog, który mówi, co jest czym. Leży zafoliowany na pulpicie,
        w pętli bladego neonu. Neon oddycha.
    do:
      - when: {deed: permanent-collection-artist}
        then:
          - say:
              en: >-
                They have lent you an old brass helmet, as one of the family. Somebody's grandfather
                has left his smell of peppermints in it.
              pl: >-
                Jak komuś z rodziny, pożyczyli ci stary mosiężny hełm. Został w nim zapach miętówek
                czyjegoś dziadka.
          - aquatic-tokens: 1
      - fight:
          type: mutant
          figure: eel
          health: 2
          attack: melee
          dice: [green, green]
          ambush: true
          rewards: {xp: 1}
          defeated:
            - story: permanent-collection-catalogue
          survives:
            - say:
                en: >-
                  Everything goes white, and you see the whole room for an instant, as it was. You
                  are found on the stairs with empty hands. "Never mind," says the Curator, quite
                  quickly.
                pl: >-
                  Wszystko bieleje i przez mgnienie widzisz salę taką, jaka była. Znajdują cię na
                  schodach z pustymi rękami. „Nic nie szkodzi” – mówi kustoszka, trochę za prędko.
            - break-gear: 1
        name: {en: Untitled (Eel), pl: Bez tytułu (Węgorz)}
        icon: eel
        aquatic: true

  - id: permanent-collection-catalogue
    scene: [vault, official]
    text:
      en: >-
        You sit on the stairs with the river round your ankles, and read.

        The tall grey piece on the second floor is not in it. That is the one that hums; they are
        married in front of it, and hold up their babies to feel its breath. You find it at last on
        a plan at the back, marked Air Conditioning. The shut steel door that they call Absence,
        where they go to think about their dead, is marked First Aid.

        Above you a lamp is coming down, a step at a time. The Curator lost a daughter last winter,
        of something quite small.
      pl: >-
        Siadasz na schodach, z rzeką po kostki, i czytasz.

        Wysokiej szarej pracy z drugiego piętra nie ma w spisie. To ta, która mruczy. Biorą przed
        nią śluby i podnoszą do niej niemowlęta, żeby poczuły jej oddech. Znajdujesz ją w końcu na
        planie z tyłu, z podpisem „Klimatyzacja”. Zamknięte stalowe drzwi, które nazywają
        Nieobecnością i pod którymi myślą o swoich zmarłych, podpisano „Pierwsza pomoc”.

        Z góry, stopień po stopniu, schodzi lampa. Kustoszka straciła zeszłej zimy córkę. Przez
        jakąś drobnostkę.
    do:
      - choose:
          - id: give
            label: {en: Hand it over, pl: Oddaj jej Katalog}
            do:
              - say:
                  en: >-
                    She reads as far as the plan. Then she has the door opened, and stands looking
                    at the shelves, at how near they were. She fills your arms herself. There will
                    be enough for everybody else's.
                  pl: >-
                    Doczytuje do planu. Potem każe otworzyć drzwi i długo patrzy na półki, na to,
                    jak były blisko. Sama nakłada ci pełne naręcze. Dla cudzych dzieci wystarczy.
              - gain: {meds: 4}
              - cleanse: 1
          - id: drop
            label: {en: Let it slide back into the water, pl: Pozwól mu zsunąć się do wody}
            do:
              - say:
                  en: >-
                    It goes down without a sound. You tell her that the pages had run. She nods, and
                    sits by you, and far above the grey thing hums for somebody's wedding.
                  pl: >-
                    Tonie bez dźwięku. Mówisz, że druk się rozpłynął. Kustoszka kiwa głową i siada
                    obok, a wysoko w górze szara rzecz mruczy komuś do ślubu.
              - gain: {xp: 3}
