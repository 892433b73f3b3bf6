# Sea goals pay more, and each one finished deals a land goal.
task:
  - id: matilda-apple
    name: {en: One Good Apple, pl: Jedno porządne jabłko}
    icon: shiny-apple
    scene: [orchard]
    pile: matilda-sea
    text:
      en: Pick an apple in Tasmania and take it to the schoolhouse.
      pl: Zerwij jabłko na Tasmanii i zawieź je do szkoły.
    flavour:
      en: A teacher there has got as far as A, and the class wants proof.
      pl: Tamtejsza nauczycielka doszła do litery J i klasa żąda dowodów.
    setup: [{put-figure: matilda-school, on: {space: [sydney, adelaide, melbourne]}}]
    reward: [{advance: matilda-swag, by: 4}, deal: matilda-land]
    objectives:
      - side: true
        text:
          en: Bring the apple to the school (4 yarns).
          pl: Dowieź jabłko do szkoły (4 historie).
        places: {figure: matilda-school}
        bot: {worth: 16}
        when: {holds: matilda-pippin}
      - side: true
        when: {unless: {anyone: {holds: matilda-pippin}}}
        text: {en: Pick an apple in Tasmania (4 yarns)., pl: Zerwij tasmańskie jabłko (4 historie).}
        places: {space: tasmania}
        bot: {worth: 15}
    actions:
      - id: pick-apple
        label: {en: Reach over a wall, pl: Sięgnij przez mur}
        icon: shiny-apple
        when: {space: tasmania, unless: {anyone: {holds: matilda-pippin}}}
        free: true
        do: [advance: matilda-pippin]
      - id: give-apple
        label: {en: Put it on the teacher's desk, pl: Połóż je na katedrze}
        text: {en: "4 yarns, and a choir or a bar.", pl: 4 historie oraz chór albo bar.}
        icon: shiny-apple
        when: {figure: matilda-school, holds: matilda-pippin}
        free: true
        do:
          - {advance: matilda-pippin, by: -1}
          - story: matilda-apple-scene
          - remove-figure: matilda-school
          - complete: matilda-apple

  - id: matilda-old-tom
    name: {en: The Harbourmaster, pl: Kapitan portu}
    icon: croc-jaws
    scene: [coast, crocodile]
    pile: matilda-sea
    text:
      en: >-
        Kill the crocodile that swims between Sydney, Cairns and the Solomons, 1 route a round: an
        Aquatic beast with Health 4.
      pl: >-
        Ubij krokodyla, który co rundę przepływa 1 szlak między Sydney, Cairns i Wyspami Salomona:
        Wodną bestię o Zdrowiu 4.
    flavour:
      en: He inspects every vessel, and keeps a percentage.
      pl: Kontroluje każdą jednostkę i pobiera procent.
    reward: [{advance: matilda-swag, by: 4}, deal: matilda-land]
    setup: [{put-figure: matilda-croc, on: {space: solomon-islands}}]
    objectives:
      - side: true
        text:
          en: Meet the crocodile in port (4 yarns).
          pl: Dopadnij krokodyla w porcie (4 historie).
        places: {figure: matilda-croc}
        bot: {worth: 11}
    actions:
      - id: hunt-croc
        label: {en: Wade in off the slipway, pl: Wejdź do wody ze slipu}
        text:
          en: An Aquatic fight against Health 4, with 1 Aquatic token, for 4 yarns.
          pl: Wodna walka ze Zdrowiem 4, z 1 żetonem Wodnym, o 4 historie.
        icon: croc-jaws
        when: {figure: matilda-croc}
        do:
          - aquatic-tokens: 1
          - fight:
              type: beast
              figure: crocodile
              health: 4
              attack: melee
              dice: [red, green]
              rewards: {xp: 2}
              defeated: [remove-figure: matilda-croc, complete: matilda-old-tom]
            name: {en: The Harbourmaster, pl: Kapitan portu}
            icon: croc-jaws
            aquatic: true
    abilities:
      - on: round-end
        do:
          - move-figure: matilda-croc
            towards: {space: [sydney, cairns, solomon-islands], unless: {figure: matilda-croc}}

  - id: matilda-pearl
    name: {en: The Moon in a Shell, pl: Księżyc w muszli}
    icon: oyster-pearl
    scene: [village, diver]
    pile: matilda-sea
    text: {en: "Sail to the pearl bed, and dive.", pl: Dopłyń do ławicy perłowej i zanurkuj.}
    flavour:
      en: The local children do it before breakfast, and will hold your hat.
      pl: Miejscowe dzieci robią to przed śniadaniem i potrzymają ci kapelusz.
    setup: [{put-figure: matilda-bed, on: {space: [new-guinea, solomon-islands, trash-city]}}]
    reward: [{advance: matilda-swag, by: 3}, deal: matilda-land]
    objectives:
      - side: true
        text: {en: Dive for the pearl (3 yarns)., pl: Zanurkuj po perłę (3 historie).}
        places: {figure: matilda-bed}
        bot: {worth: 17}
    actions:
      - id: dive
        label: {en: Take a stone and go down, pl: Weź kamień i idź na dno}
        text: {en: "3 yarns, and a pearl or salvage.", pl: 3 historie oraz perła albo łup z wraku.}
        icon: oyster-pearl
        when: {figure: matilda-bed}
        bot: {worth: 20}
        do: [story: matilda-pearl-scene, remove-figure: matilda-bed, complete: matilda-pearl]

  - id: matilda-meddle
    name: {en: None of Your Business, pl: Nie twoja sprawa}
    icon: conversation
    scene: [village, fisher]
    pile: matilda-sea
    text:
      en: Land where two brothers have fallen out, and ask the way.
      pl: Przybij tam, gdzie pokłócili się dwaj bracia, i spytaj o drogę.
    flavour: {en: You only went in to ask the way., pl: Chodziło tylko o spytanie o drogę.}
    setup: [{put-figure: matilda-feud, on: {at: destination, unless: {occupied: true}}}]
    reward: [{advance: matilda-swag, by: 3}, deal: matilda-land]
    objectives:
      - side: true
        text:
          en: Get mixed up in a quarrel overseas (3 yarns).
          pl: Wmieszaj się w waśń za morzem (3 historie).
        places: {figure: matilda-feud}
        bot: {worth: 17}
    actions:
      - id: ask-the-way
        label: {en: Ask the way, pl: Spytaj o drogę}
        text: {en: "3 yarns, and a quarrel to settle.", pl: 3 historie i spór do rozstrzygnięcia.}
        icon: conversation
        when: {figure: matilda-feud}
        bot: {worth: 20}
        do: [story: matilda-meddle-scene, remove-figure: matilda-feud, complete: matilda-meddle]

  - id: matilda-stamps
    name: {en: Foreign Parts, pl: Obce strony}
    icon: passport
    scene: [quay, official]
    pile: matilda-sea
    text:
      en: Begin a turn on two different destinations. Any knight's turns count.
      pl: Zacznij turę na dwóch różnych destynacjach. Liczą się tury każdego rycerza.
    flavour:
      en: They do everything wrong there, each in a different way.
      pl: Wszystko tam robią źle, i to wszędzie inaczej.
    reward: [{advance: matilda-swag, by: 4}, deal: matilda-land]
    objectives:
      - side: true
        text:
          en: Land on another foreign shore (4 yarns).
          pl: Przybij do kolejnego obcego brzegu (4 historie).
        places: {at: destination, unless: {deed: matilda-stamped}}
        bot: {worth: 14}
    abilities:
      - on: turn-start
        when: {at: destination, unless: {deed: matilda-stamped}}
        do:
          - remember: matilda-stamped
          - advance: matilda-shores
          - {when: {reached: matilda-shores}, then: [complete: matilda-stamps]}

  - id: matilda-bride
    name: {en: By Proxy, pl: Per procura}
    icon: diamond-ring
    scene: [quay, singer]
    pile: matilda-sea
    text:
      en: >-
        Collect a bridegroom in any city of Australia, and ship him to his bride. He drinks 1 more
        water on each voyage.
      pl: >-
        Zabierz pana młodego z dowolnego miasta Australii i dowieź go do narzeczonej. W każdym
        rejsie wypija 1 wodę więcej.
    flavour:
      en: They have been engaged by radio for eleven years. He has been using a deeper voice.
      pl: Od jedenastu lat są zaręczeni przez radio. On cały czas mówił grubszym głosem.
    setup:
      - put-figure: matilda-jetty
        on: {space: [new-zealand, new-guinea, solomon-islands, trash-city]}
    reward: [{advance: matilda-swag, by: 4}, deal: matilda-land]
    objectives:
      - side: true
        text:
          en: Get the groom to his bride (4 yarns).
          pl: Dostarcz pana młodego narzeczonej (4 historie).
        places: {figure: matilda-jetty}
        bot: {worth: 19}
        when: {holds: matilda-groom}
      - side: true
        when: {unless: {anyone: {holds: matilda-groom}}}
        text:
          en: Collect the bridegroom in a city (4 yarns).
          pl: Zabierz z miasta pana młodego (4 historie).
        places: {terrain: city, at: australia}
        bot: {worth: 4}
    actions:
      - id: take-groom
        label: {en: Load the groom and his suit, pl: Zapakuj pana młodego z garniturem}
        icon: diamond-ring
        when: {terrain: city, at: australia, unless: {anyone: {holds: matilda-groom}}}
        free: true
        do: [advance: matilda-groom]
      - id: give-groom
        label: {en: Unload the groom, pl: Wyładuj pana młodego}
        text: {en: "4 yarns, and a present or a band.", pl: 4 historie oraz prezent albo kapela.}
        icon: diamond-ring
        when: {figure: matilda-jetty, holds: matilda-groom}
        bot: {worth: 20}
        do:
          - {advance: matilda-groom, by: -1}
          - story: matilda-bride-scene
          - remove-figure: matilda-jetty
          - complete: matilda-bride
    abilities: [{bonus: voyage-water, by: 1, when: {holds: matilda-groom}}]

  - id: matilda-stars
    name: {en: The Wrong Stars, pl: Nie te gwiazdy}
    icon: night-sleep
    scene: [lighthouse, night]
    pile: matilda-sea
    text:
      en: Spend a night at the dark lighthouse, overseas.
      pl: Spędź noc za morzem, pod ciemną latarnią.
    flavour:
      en: The ground is just as hard, but it is abroad.
      pl: Ziemia jest tak samo twarda, ale zagraniczna.
    setup: [{put-figure: matilda-lighthouse, on: {at: destination, unless: {occupied: true}}}]
    reward: [{advance: matilda-swag, by: 3}, deal: matilda-land]
    objectives:
      - side: true
        text: {en: Sleep out by the lighthouse (3 yarns)., pl: Przenocuj pod latarnią (3 historie).}
        places: {figure: matilda-lighthouse}
        bot: {worth: 17}
    actions:
      - id: unroll-swag
        label: {en: Unroll your blanket, pl: Rozwiń koc}
        text: {en: "3 yarns, and a signal or a sleep.", pl: 3 historie oraz sygnał albo sen.}
        icon: night-sleep
        when: {figure: matilda-lighthouse}
        bot: {worth: 20}
        do: [story: matilda-stars-scene, remove-figure: matilda-lighthouse, complete: matilda-stars]

  - id: matilda-duck
    name: {en: The Last Duck, pl: Ostatnia kaczka}
    icon: plastic-duck
    scene: [coast, goose]
    pile: matilda-sea
    text:
      en: Comb a far western beach for a yellow plastic duck.
      pl: Przeczesz plażę na dalekim zachodzie i znajdź żółtą plastikową kaczkę.
    flavour:
      en: Twenty-eight thousand went overboard, and a man in Bourke has all the others.
      pl: >-
        Za burtę wypadło dwadzieścia osiem tysięcy, a pewien człowiek z Bourke ma wszystkie
        pozostałe.
    setup: [{put-figure: matilda-beach, on: {space: [trash-city, project-x]}}]
    reward: [{advance: matilda-swag, by: 4}, deal: matilda-land]
    objectives:
      - side: true
        text:
          en: Comb the beach for the duck (4 yarns).
          pl: Poszukaj kaczki na plaży (4 historie).
        places: {figure: matilda-beach}
        bot: {worth: 23}
    actions:
      - id: comb-beach
        label: {en: Walk the tideline, pl: Przejdź się brzegiem}
        text: {en: "4 yarns, and a fight or an animal.", pl: 4 historie oraz walka albo zwierzę.}
        icon: plastic-duck
        when: {figure: matilda-beach}
        bot: {worth: 20}
        do: [story: matilda-duck-scene, remove-figure: matilda-beach, complete: matilda-duck]

  - id: matilda-strings
    name: {en: Six Feet of Wire, pl: Dwa metry drutu}
    icon: grand-piano
    scene: [scrapyard, piano]
    pile: matilda-sea
    text:
      en: Fetch wire for Christina's zither from a piano overseas.
      pl: Przywieź zza morza struny z fortepianu do cytry Christiny.
    flavour:
      en: She has been doing the top string with her mouth.
      pl: Najwyższą strunę od dawna robi ustami.
    setup: [{put-figure: matilda-crane, on: {space: [trash-city, project-x, solomon-islands]}}]
    reward: [{advance: matilda-swag, by: 4}, deal: matilda-land]
    objectives:
      - side: true
        text:
          en: Fetch strings for the zither (4 yarns).
          pl: Zdobądź struny do cytry (4 historie).
        places: {figure: matilda-crane}
        bot: {worth: 22}
    actions:
      - id: look-up
        label: {en: Ask about the piano, pl: Zapytaj o fortepian}
        text: {en: "4 yarns, and a crash or a band.", pl: 4 historie oraz huk albo kapela.}
        icon: grand-piano
        when: {figure: matilda-crane}
        bot: {worth: 20}
        do: [story: matilda-strings-scene, remove-figure: matilda-crane, complete: matilda-strings]

  - id: matilda-eleven
    name: {en: The Last Ball, pl: Ostatnia piłka}
    icon: cricket-bat
    scene: [oval]
    pile: matilda-sea
    text:
      en: Sail to the cricket ground, and finish the match.
      pl: Dopłyń na boisko do krykieta i dokończ mecz.
    flavour:
      en: Play will resume when conditions allow.
      pl: Gra zostanie wznowiona, gdy warunki pozwolą.
    setup: [{put-figure: matilda-oval, on: {space: [new-zealand, tasmania, new-guinea]}}]
    reward: [{advance: matilda-swag, by: 3}, deal: matilda-land]
    objectives:
      - side: true
        text: {en: Face the last ball (3 yarns)., pl: Odbij ostatnią piłkę (3 historie).}
        places: {figure: matilda-oval}
        bot: {worth: 17}
    actions:
      - id: take-guard
        label: {en: Walk out to bat, pl: Wyjdź z kijem na boisko}
        text: {en: "3 yarns, and glory or a bar.", pl: 3 historie oraz chwała albo bar.}
        icon: cricket-bat
        when: {figure: matilda-oval}
        bot: {worth: 20}
        do: [story: matilda-eleven-scene, remove-figure: matilda-oval, complete: matilda-eleven]

figure:
  - id: matilda-school
    name: {en: Schoolhouse, pl: Szkoła}
    icon: shiny-apple
    text: {en: Waits for an apple from Tasmania., pl: Czeka na jabłko z Tasmanii.}
  - id: matilda-croc
    name: {en: The crocodile, pl: Krokodyl}
    moves: {en: "the crocodile swims {to}", pl: "krokodyl płynie {to}"}
    icon: croc-jaws
    text:
      en: Aquatic, Health 4. You get 1 Aquatic token for the fight. Worth 4 yarns.
      pl: Wodny, Zdrowie 4. Na tę walkę dostajesz 1 żeton Wodny. Wart 4 historie.
    hostile: true
    sails: true
  - id: matilda-bed
    name: {en: Pearl bed, pl: Ławica perłowa}
    icon: oyster-pearl
    text: {en: The pearl takes Survival., pl: Perła wymaga Przetrwania.}
  - id: matilda-feud
    name: {en: Family quarrel, pl: Rodzinna waśń}
    icon: conversation
    text: {en: Negotiation or Tech might end it., pl: Zakończyć ją mogą Negocjacje albo Technika.}
  - id: matilda-jetty
    name: {en: The bride, pl: Panna młoda}
    icon: diamond-ring
    text: {en: Waits for her groom., pl: Czeka na pana młodego.}
  - id: matilda-lighthouse
    name: {en: Dark lighthouse, pl: Ciemna latarnia}
    icon: night-sleep
    text: {en: Tech or 2 Ammo would make a light., pl: Światło da Technika albo 2 Amunicje.}
  - id: matilda-beach
    name: {en: Duck beach, pl: Kacza plaża}
    icon: plastic-duck
    text: {en: Something is guarding the duck., pl: Kaczki coś pilnuje.}
  - id: matilda-crane
    name: {en: Hanging piano, pl: Wiszący fortepian}
    icon: grand-piano
    text: {en: Guns would bring it down., pl: Ściągną go Spluwy.}
  - id: matilda-oval
    name: {en: Cricket ground, pl: Boisko do krykieta}
    icon: cricket-bat
    text: {en: A bat counts as Blades., pl: Kij liczy się jako Ostrza.}

track:
  - id: matilda-pippin
    name: {en: Apple, pl: Jabłko}
    counted: {en: the apple, pl: jabłko}
    icon: shiny-apple
    held: true
  - id: matilda-groom
    name: {en: Bridegroom, pl: Pan młody}
    counted: {en: the bridegroom, pl: pana młodego}
    icon: diamond-ring
    held: true
  - id: matilda-shores
    name: {en: Foreign shores, pl: Obce brzegi}
    rises: {en: another foreign shore is reached, pl: kolejny obcy brzeg zostaje zaliczony}
    icon: passport
    goal: 2
    when: {task: matilda-stamps}

deed:
  - id: matilda-stamped
    name: {en: somebody has landed here, pl: ktoś już tu przybił}
    scope: place
