figure:
  - id: emerald-train
    name: {en: "Gloria, the road train", pl: "Gloria, pociąg drogowy"}
    icon: truck
    terrain: [highway, city]
    text:
      en: Carries the families. Drive it 2 or 3 hexes a round; left alone it creeps 1.
      pl: Wiezie rodziny. Prowadzona pokonuje 2 lub 3 pola na rundę, zostawiona sama sobie 1.
  - id: emerald-barefoot
    name: {en: "Flagellant Wardens: the Barefoot", pl: "Strażnicy-Biczownicy: Bosi"}
    icon: barefoot
    hostile: true
    terrain: [highway, city, desert, scrub, mountains, crater]
    text:
      en: Walk 1 hex a round, later 2, and take one family. Health 4, melee.
      pl: Idą 1 pole na rundę, później 2, i zabierają jedną rodzinę. Zdrowie 4, walka wręcz.
  - id: emerald-choir
    name: {en: "Flagellant Wardens: the Choir", pl: "Strażnicy-Biczownicy: Chór"}
    icon: whip
    hostile: true
    terrain: [highway, city, desert, scrub, mountains, crater]
    text:
      en: As slow as the Barefoot and as greedy. Health 3, melee, Ambush.
      pl: Równie powolny jak Bosi i równie zachłanny. Zdrowie 3, wręcz, Zasadzka.
  - id: emerald-exterminators
    name: {en: Exterminator Wardens, pl: Strażnicy-Zagładnicy}
    icon: gas-mask
    hostile: true
    terrain: [highway, city]
    text:
      en: Drive 2 highway hexes a round, later 3, and take two families. Health 5, ranged.
      pl: >-
        Jadą autostradą 2 pola na rundę, później 3, i zabierają dwie rodziny. Zdrowie 5, strzelają.
  - id: emerald-bunker
    name: {en: The bunker, pl: Bunkier}
    icon: bunker
    text:
      en: Shelters the train. Its generator can run the pumps, the doors or the pontoon hoist.
      pl: Daje schronienie pociągowi. Generator uciągnie pompy, wrota albo wyciąg do pontonów.
  - id: emerald-rowers
    name: {en: The rowers, pl: Wioślarze}
    icon: paddles
    sails: true
    text:
      en: In Melbourne every other round. Once hired, they row a family over every second round.
      pl: Co drugą rundę są w Melbourne. Zwerbowani przewożą jedną rodzinę raz na dwie rundy.
  - id: emerald-huon
    number: 11
    name: {en: Stage One, pl: Etap Pierwszy}
    icon: pine-tree
    text:
      en: By way of Melbourne. The shortest road and the kindest crossing.
      pl: Przez Melbourne. Najkrótsza droga i najłagodniejsza przeprawa.
  - id: emerald-sounds
    number: 12
    name: {en: Stage Two, pl: Etap Drugi}
    icon: fern
    text:
      en: By way of Sydney. A hard crossing, but 3 more rounds, and 2 fewer families need land.
      pl: >-
        Przez Sydney. Ciężka przeprawa, za to 3 rundy więcej i wystarczy dowieźć o 2 rodziny mniej.
  - id: emerald-delta
    number: 13
    name: {en: Stage Three, pl: Etap Trzeci}
    icon: palm-tree
    text:
      en: By way of Darwin. A long road, but 4 more rounds, and rain adds 5 to the tanks.
      pl: Przez Darwin. Daleka droga, za to 4 rundy więcej, a deszcz doleje 5 do zbiorników.
  - id: emerald-bore
    number: 14
    name: {en: Bore, pl: Odwiert}
    icon: well
    text:
      en: Gives 4 water. Then another is found beside the train.
      pl: Daje 4 wody. Potem obok pociągu znajduje się następny.
  - id: emerald-decoy
    number: 15
    name: {en: False camp, pl: Fałszywy obóz}
    icon: campfire
    text:
      en: Draws any band that is nearer to it than to the train, until one gets there.
      pl: >-
        Ściąga bandy, które mają do niego bliżej niż do pociągu, dopóki któraś nie dotrze na
        miejsce.
  - id: emerald-stop
    number: 16
    name: {en: Next stop, pl: Następny przystanek}
    icon: flying-flag
    text: {en: Where the train is heading., pl: Tu zmierza pociąg.}

track:
  - id: emerald-families
    name: {en: Families on the train, pl: Rodziny w pociągu}
    icon: three-friends
    start: 12
  - id: emerald-tanks
    name: {en: Water in the tanks, pl: Woda w zbiornikach}
    icon: water-tank
    start: [9, 4, 8, 5]
    most: 12
  - id: emerald-gone
    name: {en: Families lost, pl: Utracone rodziny}
    icon: tombstone
    goal: [6, 3, 4, 2]
    danger: true
  - id: emerald-landed
    name: {en: Families landed, pl: Rodziny na miejscu}
    icon: village
    goal: [4, 6, 8, 10]
    when: {deed: emerald-bound}
  - id: emerald-sites
    name: {en: Sites scouted, pl: Zbadane działki}
    icon: spyglass
    goal: 2
    when: {deed: emerald-sheltered, unless: {deed: emerald-bound}}
  - id: emerald-stores
    name: {en: Scouts' packs in store, pl: Pakiety dla zwiadu w magazynie}
    icon: knapsack
    start: 2
    hidden: true
  - id: emerald-doors
    name: {en: Bunker doors, pl: Wrota bunkra}
    icon: steel-door
    start: [5, 1, 2, 1]
    when: {deed: emerald-sheltered, figure-at: {emerald-train: {space: i9}}}
  - id: emerald-pontoons
    name: {en: Pontoons, pl: Pontony}
    icon: raft
    goal: [2, 4, 7, 10]
    when: {deed: emerald-hoist}
  - id: emerald-passengers
    name: {en: Families aboard, pl: Rodziny na pokładzie}
    icon: meeple-group
    held: true
  - id: emerald-brochure
    name: {en: Brochure, pl: Folder}
    icon: folded-paper
    held: true
  - id: emerald-raids
    name: {en: Wardens' toll, pl: Żniwo Strażników}
    icon: whip
    hidden: true

deed:
  - id: emerald-driven
    name: {en: the train has been driven this round, pl: pociąg już jechał w tej rundzie}
    scope: game
  - id: emerald-sheltered
    name: {en: the train has reached the bunker, pl: pociąg dotarł do bunkra}
    scope: game
  - id: emerald-bound
    name: {en: the train has a port to make for, pl: pociąg obrał port}
    scope: game
  - id: emerald-at-quay
    name: {en: the train has reached the sea, pl: pociąg dotarł nad morze}
    scope: game
  - id: emerald-seed
    name: {en: the train carries seed potatoes, pl: pociąg wiezie sadzeniaki}
    scope: game
  - id: emerald-piano
    name: {en: the train carries a piano, pl: pociąg wiezie pianino}
    scope: game
  - id: emerald-pen
    name: {en: Pen rides with the train, pl: Pen jedzie z pociągiem}
    scope: game
  - id: emerald-told
    name: {en: the families know about the brochure, pl: rodziny znają prawdę o folderze}
    scope: game
  - id: emerald-hushed
    name: {en: Mr Lovegrove's secret is kept, pl: sekret pana Lovegrove'a jest bezpieczny}
    scope: game
  - id: emerald-past-kalgoorlie
    name: {en: Kalgoorlie is behind you, pl: Kalgoorlie zostało w tyle}
    scope: game
  - id: emerald-past-eucla
    name: {en: the border is behind you, pl: granica została w tyle}
    scope: game
  - id: emerald-past-town
    name: {en: the last big town is behind you, pl: ostatnie duże miasto zostało w tyle}
    scope: game
  - id: emerald-past-hill
    name: {en: the long hill is behind you, pl: długi zjazd został w tyle}
    scope: game
  - id: emerald-pumped
    name: {en: a bore has been pumped, pl: pierwszy odwiert jest wypompowany}
    scope: game
  - id: emerald-ran-dry
    name: {en: the tanks have run dry before, pl: zbiorniki już raz wyschły}
    scope: game
  - id: emerald-robbed
    name: {en: the Wardens have taken a family, pl: Strażnicy zabrali już rodzinę}
    scope: game
  - id: emerald-met-barefoot
    name: {en: Brother Amos has had his say, pl: brat Amos powiedział swoje}
    scope: game
  - id: emerald-met-choir
    name: {en: Sister Clemency has had her say, pl: siostra Klemencja powiedziała swoje}
    scope: game
  - id: emerald-met-exterminators
    name: {en: the Governor has had his say, pl: Naczelnik powiedział swoje}
    scope: game
  - id: emerald-choir-won
    name: {en: the Choir has given up the chase, pl: Chór porzucił pościg}
    scope: game
  - id: emerald-shod
    name: {en: Brother Amos owes you for his feet, pl: brat Amos ma u was dług za stopy}
    scope: game
  - id: emerald-pumps
    name: {en: the bunker's pumps are running, pl: pompy w bunkrze pracują}
    scope: game
  - id: emerald-hoist
    name: {en: the bunker's hoist is running, pl: wyciąg w bunkrze pracuje}
    scope: game
  - id: emerald-declined
    name: {en: the Corporal has had his answer, pl: kapral dostał odpowiedź}
    scope: game
  - id: emerald-crewed
    name: {en: the rowers have joined you, pl: wioślarze są z wami}
    scope: game
  - id: emerald-rowed
    name: {en: the rowers have made a crossing, pl: wioślarze mają za sobą pierwszy kurs}
    scope: game
  - id: emerald-seen-huon
    name: {en: Stage One has been scouted, pl: Etap Pierwszy jest zbadany}
    scope: game
  - id: emerald-seen-sounds
    name: {en: Stage Two has been scouted, pl: Etap Drugi jest zbadany}
    scope: game
  - id: emerald-seen-delta
    name: {en: Stage Three has been scouted, pl: Etap Trzeci jest zbadany}
    scope: game
  - id: emerald-tried
    name: {en: the parole hearing is over, pl: posiedzenie w sprawie zwolnienia się odbyło}
    scope: game
  - id: emerald-sailed
    name: {en: the first families have sailed, pl: pierwsze rodziny wypłynęły}
    scope: game
  - id: emerald-ashore
    name: {en: the first families are ashore, pl: pierwsze rodziny zeszły na ląd}
    scope: game
  - id: emerald-scout
    name: {en: you went scouting, pl: zwiad to twoja sprawa}
  - id: emerald-hunter
    name: {en: you hunted the Wardens, pl: Strażnicy znają cię z zasadzki}
  - id: emerald-guardian
    name: {en: you vouched for Pen, pl: ręczysz za Pena}
  - id: emerald-oar
    name: {en: you pulled an oar with the club, pl: masz za sobą wyścig z klubem}
  - id: emerald-towing
    name: {en: you have the train in tow, pl: holujesz pociąg}
  - id: emerald-midwife
    name: {en: you delivered a baby at sea, pl: masz za sobą poród odebrany na morzu}
  - id: emerald-swamped
    name: {en: you lost passengers at sea, pl: morze zabrało ci pasażerów}
  - id: emerald-ferried
    name: {en: you landed families, pl: masz na koncie dowiezione rodziny}
