ending:
  - id: swallow-summer
    won: true
    scene: [home-port, dawn, matriarch, fisher]
    name: {en: One Swallow, pl: Jedna jaskółka}
    text:
      en: >-
        The captain leaves last. She walks through the whole weeping town without stopping, climbs forty
        rungs, and stands in front of her mother. "I saw it go out," she says. "I had the glass on you."
        Hester waits. "I'd have come in, you know. I'd have brought it ashore to all those children. I
        have been so glad, and I have hated you so much, and I'm very tired." There is only the one
        stool, so they share it. Some of the Swallow's people never speak to Hester, and she does not
        ask them to. That evening she gets out the oil can, and Ruth takes it from her and asks who it
        is for. They sit in the dark, and listen to the town unpack.
      pl: >-
        Kapitan schodzi ostatnia. Mija całe zapłakane miasteczko, wspina się po czterdziestu szczeblach
        i staje przed matką. „Widziałam, jak gaśnie” – mówi. „Miałam cię w lunecie”. Hester czeka. „Ja
        bym weszła, wiesz? Przywiozłabym to tym wszystkim dzieciom. Tak ci byłam wdzięczna i tak cię
        nienawidziłam, i jestem strasznie zmęczona”. Stołek jest jeden, więc siadają na nim obie.
        Niektórzy z „Jaskółki” nigdy nie odezwą się do Hester, a ona o to nie prosi. Wieczorem wyjmuje
        bańkę z naftą, ale Ruth ją odbiera i pyta, dla kogo to. Siedzą po ciemku i słuchają, jak
        miasteczko się rozpakowuje.

  - id: swallow-weather
    won: true
    scene: [home-port, dusk, crowd, matriarch]
    name: {en: The Great Storm, pl: Wielki sztorm}
    text:
      en: >-
        They are home, and it is a good town. Every ninth of June it keeps the anniversary of the Great
        Storm, which grows: by the fifth year it has carried off a church. Hester is given the seat of
        honour, as the woman who kept the light. Ruth comes to dinner on Sundays, and they talk about
        the garden. Once, drying the plates, Ruth remarks that she has never known the sea so still as
        it is some nights in June. Hester says no, nor has she. They finish the plates. It is nearly
        enough, and there are grandchildren.
      pl: >-
        Są w domu i jest to dobre miasteczko. Co roku dziewiątego czerwca obchodzi rocznicę Wielkiego
        Sztormu, który rośnie: po pięciu latach okazuje się, że porwał kościół. Hester dostaje honorowe
        miejsce, jako ta, która strzegła światła. Ruth przychodzi w niedziele na obiad i rozmawiają o
        ogródku. Raz, wycierając talerze, Ruth zauważa, że morze nigdy nie bywa tak gładkie jak w
        niektóre czerwcowe noce. Hester mówi, że owszem, nigdy. Kończą wycierać. To prawie wystarcza, a
        poza tym są wnuki.

  - id: swallow-both-ways
    won: true
    scene: [village, dawn, ship-ferry, crowd]
    name: {en: Back by Autumn, pl: Przed jesienią}
    text:
      en: >-
        It is a shore where none of them has waited for anybody, or been turned away, and that proves to
        be the best thing about it. The Swallow becomes the school. Idris plants things in rows, openly.
        Hester and her daughter build at opposite ends of the beach, and the path between is faint the
        first year, and plain the second. The lamp goes on a shelf. One day somebody notices the leaves
        turning, and works out that, if you don't say which, the Swallow did come for them by autumn.
      pl: >-
        Na tym brzegu nikt z nich na nikogo nie czekał i nikogo stąd nie odprawiono, co okazuje się jego
        największą zaletą. W „Jaskółce” powstaje szkoła. Idris sadzi w rządkach, zupełnie jawnie. Hester
        i jej córka budują się na dwóch końcach plaży, a ścieżkę między nimi w pierwszym roku ledwie
        widać, w drugim już wyraźnie. Lampa idzie na półkę. Pewnego dnia ktoś zauważa, że żółkną liście,
        i dochodzi do wniosku, że „Jaskółka” jednak zdążyła przed jesienią. Nie było mowy, przed którą.

  - id: swallow-short-commons
    scene: [camp, rain, crowd, tent]
    name: {en: Short Commons, pl: Chudy rok}
    text:
      en: >-
        For one week it is everything that anyone hoped. Then Idris counts the stores. Too much was lost
        along the way, and what would barely keep fifty-eight will not keep a hundred and thirty-nine.
        They go off by families, to wherever there is work, with promises to write. But they do go by
        families. Each cart has somebody on it who keeps turning round, not to see the place, only to
        check that the person beside them is still there.
      pl: >-
        Przez tydzień jest tak, jak wszyscy marzyli. Potem Idris przelicza zapasy. Za dużo przepadło po
        drodze i z tego, co ledwie żywiło pięćdziesiąt osiem osób, nie wyżyje sto trzydzieści dziewięć.
        Rozjeżdżają się rodzinami, za pracą, obiecując pisać. Ale jednak rodzinami. Na każdym wozie ktoś
        ciągle się ogląda, nie za siebie, tylko w bok, czy ten drugi nadal tam siedzi.

  - id: swallow-off-the-bar
    scene: [home-port, storm, shipwreck, crowd]
    name: {en: Fifty-Three, pl: Pięćdziesięcioro troje}
    text:
      en: >-
        She strikes at ten past one, and breaks her back. But this is not the town that she came to
        before. It has built something for a night like this, and its children are grown, and they go
        into the surf on ropes and keep going in until it is light. They get fifty-three, with all of
        the little ones. Pavel is brought out by the hair, by his daughter. The captain stays to see the
        last of them off, and there isn't time. Hester keeps the lamp burning until noon.
      pl: >-
        Wchodzi na mieliznę dziesięć po pierwszej i łamie się wpół. Ale to już nie to miasteczko co
        wtedy. Zbudowało coś na taką noc, a jego dzieci dorosły, wchodzą w przybój na linach i wracają
        tam aż do rana. Wyciągają pięćdziesięcioro troje, w tym wszystkie maluchy. Pavla wywleka za
        włosy własna córka. Kapitan zostaje, żeby dopilnować ostatnich, i nie starcza czasu. Hester nie
        gasi lampy do południa.

  - id: swallow-port-here
    scene: [home-port, day, crowd]
    name: {en: Port Here, pl: Port Tutaj}
    text:
      en: >-
        She does not come that night, or the next. At nine there is only hiss. The town waits out the
        winter from habit, and in spring finds that somebody has had a baby, and somebody else wants to
        put on an upstairs. They cut eighty-one names into the wall that you helped to raise, and leave
        the dates open. At the next meeting it is moved that Meanwhile is no name for a place with
        drains. The lamp is still lit, but now it is for anybody.
      pl: >-
        Nie przypływa tej nocy ani następnej. O dziewiątej słychać tylko szum. Miasteczko z nawyku czeka
        całą zimę, a wiosną odkrywa, że komuś urodziło się dziecko, a ktoś inny chce dobudować piętro. W
        murze, postawionym z waszą pomocą, kują osiemdziesiąt jeden nazwisk, bez dat. Na najbliższym
        zebraniu pada wniosek, że Tymczasem to nie nazwa dla miejscowości z kanalizacją. Lampa pali się
        dalej, ale teraz już dla każdego.

  - id: swallow-dark
    scene: [home-port, storm, matriarch]
    name: {en: Half a Pint, pl: Pół kwarty}
    text:
      en: >-
        At one in the morning her lights show beyond the bar, and the bar is white from end to end.
        Nothing could live on it. There is no boat to send, and no tower to show the channel. If she
        sees the lamp she will try. Hester looks round at you all, so that this time it will have been
        seen, and puts out her finger and thumb. The horn sounds once. The lights turn slowly away to
        the south. They may have made some other shore; people do. The stores book is in Idris's writing
        after that.
      pl: >-
        O pierwszej w nocy za mielizną widać jej światła, a mielizna jest biała od końca do końca. Nic
        by tam nie przetrwało. Nie ma łodzi, którą można by posłać, ani wieży, która wskazałaby
        przejście. Jeśli zobaczą lampę, spróbują. Hester ogląda się na was wszystkich, żeby tym razem
        byli świadkowie, i wyciąga kciuk i palec. Syrena odzywa się raz. Światła powoli skręcają na
        południe. Może dotarli do innego brzegu, to się zdarza. Księgę magazynową prowadzi odtąd Idris.

  - id: swallow-packed-up
    scene: [home-port, fog, flotsam]
    name: {en: Fifty-Two Minutes, pl: Pięćdziesiąt dwie minuty}
    text:
      en: >-
        What comes ashore is mostly cabbages. There has been too much bad luck for anyone to be
        surprised, and there is nothing left here to stay for. The town was always meant to be packed in
        an hour, and it has eight minutes to spare. Hester won't come down, so they leave her the oil.
        Drivers on the coast road report a light there for most of that winter.
      pl: >-
        Morze wyrzuca głównie kapustę. Nieszczęść było tyle, że nikt się nie dziwi, i nie ma już po co
        tu zostawać. Miasteczko zawsze miało dać się spakować w godzinę i zostaje mu osiem minut zapasu.
        Hester nie chce zejść, więc zostawiają jej naftę. Kierowcy z nadmorskiej szosy widują tam
        światło jeszcze przez większą część zimy.
