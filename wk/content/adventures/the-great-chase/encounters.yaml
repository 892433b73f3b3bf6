story:
  - id: chase-spectators
    scene: [day, matriarch, child]
    text:
      en: >-
        A family has come a very long way to watch the race go by, and has picked this spot out of
        all the emptiness available. They have a banner for somebody who died two years ago, but
        they are glad to see you. The grandmother holds out a wet sponge on a pole. The children
        have been keeping a list of who passed and when, and would be thrilled to tell two nice
        old ladies that you went a completely different way.
      pl: >-
        Pewna rodzina przebyła szmat drogi, żeby zobaczyć wyścig, i z całej dostępnej pustki
        wybrała akurat to miejsce. Transparent mają dla kogoś, kto zginął dwa lata temu, ale tobie
        też się cieszą. Babcia wystawia na kiju mokrą gąbkę. Dzieci notują, kto i kiedy ich mijał,
        i z rozkoszą powiedzą dwóm miłym starszym paniom, że twoja trasa wiedzie zupełnie gdzie
        indziej.
    do:
      - choose:
          - id: lie
            label: {en: Have the sisters sent to Adelaide, pl: Niech odeślą siostry do Adelaide}
            do: [{put-figure: chase-truck, on: {space: adelaide}}, {put-figure: chase-launch, on: {space: adelaide}}]
          - id: sponge
            label: {en: Take the sponge, pl: Weź gąbkę}
            bot: {worth: 2}
            do: [gain: {water: 1}, heal: 1]

  - id: chase-committee-boat
    scene: [open-sea, day, ship-luxury-yacht]
    text:
      en: >-
        The committee boat comes alongside, to make sure that you are not driving. Three men in
        blazers look at your wheels through a telescope from a distance of four feet. They have been
        at sea since the start, with a hamper meant for one afternoon, and the treasurer has begun
        to look at the secretary. They happen to have the rosettes aboard. They would not dream of
        selling one, but they do wonder whether you have anything at all to drink.
      pl: >-
        Do burty dobija łódź komitetu, żeby sprawdzić, czy aby nie jedziesz. Trzech panów w
        marynarkach ogląda twoje koła przez lunetę z odległości metra. Są na morzu od startu, z
        koszem piknikowym na jedno popołudnie, i skarbnik zaczął się już przyglądać sekretarzowi.
        Tak się składa, że wiozą rozetki. Przez myśl by im nie przeszło, żeby którąś sprzedać, ale
        ciekawi ich, czy masz cokolwiek do picia.
    do:
      - choose:
          - id: treat
            label: {en: "Stand them a drink, for a rosette", pl: Postaw im kolejkę za rozetkę}
            cost: {water: 1}
            bot: {worth: 3, when: {has: {water: 2}}}
            do: [advance: chase-rosettes]
          - id: bearing
            label: {en: Point them towards land, pl: "Pokaż im, gdzie jest ląd"}
            bot: {worth: 2}
            do:
              - say:
                  en: They had been wondering. They leave you the can that they were saving for a signal fire.
                  pl: Właśnie się zastanawiali. Zostawiają ci kanister, który trzymali na ognisko sygnałowe.
              - gain: {fuel: 1}

encounter:
  - id: chase-old-champion
    adventure: the-great-chase
    name: {en: Last Year's Leader, pl: Zeszłoroczny lider}
    icon: city-car
    scene: [elder, windmill]
    sequel: true
    rumour:
      en: Last year's leader never got past the first bend. His car is still there, with the parts on.
      pl: Zeszłoroczny lider nie wyszedł z pierwszego zakrętu. Jego wóz wciąż tam stoi, z częściami.
    when: {at: australia, unless: {at: city}}
    bot: {worth: 8}
    text:
      en: >-
        The car is up a windmill. Gelignite Jack Moreau is living underneath it, in the shade, and
        considers himself to be still in the race, since nobody has come to tell him otherwise. He
        asks what the gap is. You could break it to him, and he might let you have what he won't be
        needing. Or you could say that it is about a minute, and help him get her down, and see how
        a master takes a bend when he has had a year to think about it.
      pl: >-
        Samochód wisi na wiatraku. Jack Moreau, zwany Dynamitem, mieszka pod nim, w cieniu, i uważa,
        że nadal jedzie w wyścigu, skoro nikt mu nie powiedział, że nie. Pyta o stratę do czołówki.
        Możesz wyznać mu prawdę, a wtedy pewnie odda to, co mu się już nie przyda. Możesz też
        powiedzieć, że około minuty, pomóc ściągnąć wóz i zobaczyć, jak bierze zakręt mistrz, który
        miał rok na przemyślenia.
    do:
      - choose:
          - id: minute
            label: {en: '"About a minute." Get her down', pl: „Około minuty”. Ściągnij wóz}
            bot: {worth: 4}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: He goes off like a lit fuse, and you sit on his tail and take notes.
                      pl: Rusza jak podpalony lont, a ty siedzisz mu na ogonie i się uczysz.
                  - gain: {xp: 2}
                  - again: move
                failure:
                  - say:
                      en: It comes down all at once, on yours.
                      pl: Spada od razu w całości, na twój.
                  - damage: 2
          - id: truth
            label: {en: Tell him what year it is, pl: "Powiedz mu, który mamy rok"}
            bot: {worth: 4}
            do:
              - say:
                  en: He takes off his goggles. The skin under them is as white as a baby's.
                  pl: Zdejmuje gogle. Skórę pod nimi ma białą jak niemowlę.
              - {draw-gear: 1, working: true}

  - id: chase-stock-route
    adventure: the-great-chase
    name: {en: The Long Paddock, pl: Szlak poganiaczy}
    icon: cow
    scene: [scrub, drover, cow]
    sequel: true
    rumour:
      en: A drover knows a short cut that isn't on the Club's map. It could be worth a day's driving.
      pl: Pewna poganiaczka zna skrót, którego nie ma na mapie Klubu. Można zyskać dzień jazdy.
    when: {at: australia, terrain: [highway, scrub], unless: {at: city}}
    bot: {worth: 9}
    text:
      en: >-
        Two thousand head of cattle are standing in the short cut. Noeline Yarran has brought them
        down from the Gulf by the way her people have always come, which goes from water to water
        and is a good deal straighter than the Colonel's. She doesn't mind your using it. If you
        can find her a can of fuel for the cook's truck, she will part the mob for you. Otherwise
        you are welcome to go through them, slowly, thinking like a cow.
      pl: >-
        Na skrócie stoją dwa tysiące sztuk bydła. Noeline Yarran pędzi je znad Zatoki drogą, którą
        jej ludzie chodzili od zawsze: od wody do wody i znacznie prościej, niż wytyczył pułkownik.
        Nie ma nic przeciwko, żeby z niej skorzystać. Za kanister do wozu kucharza rozdzieli dla
        ciebie stado. Możesz też przejechać środkiem, powolutku, myśląc jak krowa.
    do:
      - choose:
          - id: can
            label: {en: Fill the cook's tank, pl: Zatankuj wóz kucharza}
            cost: {fuel: 1}
            bot: {worth: 5}
            do: [gain: {water: 1}, again: move]
          - id: through
            label: {en: Think like a cow, pl: Myśl jak krowa}
            bot: {worth: 5}
            do:
              - test: survival
                difficulty: 2
                success: [gain: {xp: 2}, again: move]
                failure:
                  - say:
                      en: You think like a bull, and one of them notices.
                      pl: Wychodzi ci myślenie byka i jeden z nich to zauważa.
                  - damage: 1

  - id: chase-mother
    adventure: the-great-chase
    name: {en: Old Mrs Dunn, pl: Starsza pani Dunn}
    icon: rocking-chair
    scene: [parlour, matriarch]
    sequel: true
    rumour:
      en: The Dunns have a mother, and are frightened of her. She might tear up a writ.
      pl: Siostry Dunn mają matkę i się jej boją. Mogłaby podrzeć jakiś nakaz.
    when: {at: australia, terrain: [highway, desert], unless: {at: city}}
    bot: {worth: 7}
    text:
      en: >-
        She is a hundred and two, and lives in a house made of other people's furniture. The girls
        never visit. She supposes that they are busy, although in her day a person could repossess
        a combine harvester and still be home for lunch. She pours you tea from a pot with a lot
        number on it. If you will sit and hear about her hip, she may have a word with them. Or
        there is a shed, and she can't be expected to remember what is in it.
      pl: >-
        Ma sto dwa lata i dom zbudowany z cudzych mebli. Dziewczynki nigdy nie zaglądają. Pewnie są
        zajęte, choć za jej czasów człowiek potrafił zająć kombajn i zdążyć na obiad. Nalewa ci
        herbaty z imbryka z numerem licytacyjnym. Jeśli posiedzisz i posłuchasz o biodrze, może się
        z nimi rozmówi. Jest też szopa, a trudno wymagać, żeby staruszka pamiętała, co w niej trzyma.
    do:
      - choose:
          - id: hip
            label: {en: "Hear about the hip, and lose a writ", pl: Wysłuchaj o biodrze i pozbądź się nakazu}
            when: {either: [{holds: chase-writs}, {holds: chase-case}]}
            bot: {worth: 6}
            do:
              - say:
                  en: She picks up the telephone. Far away, two women stand up straight.
                  pl: Podnosi słuchawkę. Gdzieś daleko dwie kobiety stają na baczność.
              - {advance: chase-writs, by: -1}
              - {advance: chase-case, by: -1}
              - gain: {xp: 1}
          - id: shed
            label: {en: Look in the shed, pl: Zajrzyj do szopy}
            bot: {worth: 3}
            do: [{draw-gear: 1, working: true}]
