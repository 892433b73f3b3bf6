figure:
  - id: emerald-train
    name: {en: "Gloria, the road train", pl: "Gloria, pociąg drogowy"}
    moves: {en: "the train rolls on {to}", pl: "pociąg toczy się {to}"}
    icon: truck
    terrain: [highway, city]
    text:
      en: Carries the families, 2 hexes a round, and keeps to the highways.
      pl: Wiezie rodziny, 2 pola na rundę, i trzyma się autostrad.
  - id: emerald-barefoot
    name: {en: "Flagellant Wardens: the Barefoot", pl: "Strażnicy-Biczownicy: Bosi"}
    appears: {en: "the Barefoot gather {at}", pl: "Bosi zbierają się {at}"}
    moves: {en: "the Barefoot march {to}", pl: "Bosi maszerują {to}"}
    icon: barefoot
    hostile: true
    terrain: [highway, city, desert, scrub, mountains, crater]
    text:
      en: Walk 1 hex a round, later 2, and take one family. Health 4, melee.
      pl: Idą 1 pole na rundę, później 2, i zabierają jedną rodzinę. Zdrowie 4, walka wręcz.
  - id: emerald-choir
    name: {en: "Flagellant Wardens: the Choir", pl: "Strażnicy-Biczownicy: Chór"}
    appears: {en: "the Choir gathers {at}", pl: "Chór zbiera się {at}"}
    moves: {en: "the Choir marches {to}", pl: "Chór maszeruje {to}"}
    icon: whip
    hostile: true
    terrain: [highway, city, desert, scrub, mountains, crater]
    text:
      en: As slow as the Barefoot and as greedy. Health 3, melee, Ambush.
      pl: Równie powolny jak Bosi i równie zachłanny. Zdrowie 3, wręcz, Zasadzka.
  - id: emerald-exterminators
    name: {en: Exterminator Wardens, pl: Strażnicy-Zagładnicy}
    appears:
      en: "the Exterminators start their vans {at}"
      pl: "Zagładnicy odpalają furgonetki {at}"
    moves: {en: "the Exterminators drive {to}", pl: "Zagładnicy jadą {to}"}
    icon: gas-mask
    hostile: true
    terrain: [highway, city]
    text:
      en: Drive 3 highway hexes a round, and take two families. Health 5, ranged.
      pl: Jadą autostradą 3 pola na rundę i zabierają dwie rodziny. Zdrowie 5, strzelają.
  - id: emerald-depot
    name: {en: The Exterminators' depot, pl: Baza Zagładników}
    icon: oil-drum
    text:
      en: Burn it, and the Exterminators raid no more and bring no fire to the quay.
      pl: Gdy spłonie, Zagładnicy przestaną napadać i nie przyniosą ognia na keję.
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
      en: On the quay they take a family off each round. With pontoons they can tow the train.
      pl: Na kei co rundę zabierają jedną rodzinę. Z pontonami pociągną cały skład.
  - id: emerald-launch
    name: {en: The Emerald Princess, pl: Emerald Princess}
    icon: speed-boat
    text:
      en: The company's launch. On the quay she is a second boat to load.
      pl: Motorówka spółki. Na kei będzie drugą łodzią do załadunku.
  - id: emerald-judge
    name: {en: The last judge, pl: Ostatnia sędzia}
    icon: gavel
    text:
      en: Her pardon, read out on the quay, brings back two lost families.
      pl: Jej ułaskawienie, odczytane na kei, zwraca dwie utracone rodziny.
  - id: emerald-huon
    number: 11
    name: {en: Stage One, pl: Etap Pierwszy}
    icon: pine-tree
    text:
      en: By way of Melbourne. A short road and a kind crossing.
      pl: Przez Melbourne. Krótka droga i łagodna przeprawa.
  - id: emerald-sounds
    number: 12
    name: {en: Stage Two, pl: Etap Drugi}
    icon: fern
    text:
      en: By way of Sydney. A worse gale, but 1 more round, and 1 family fewer is needed.
      pl: Przez Sydney. Gorszy sztorm, za to 1 runda więcej i wystarczy o 1 rodzinę mniej.
  - id: emerald-delta
    number: 13
    name: {en: Stage Three, pl: Etap Trzeci}
    icon: palm-tree
    text:
      en: By way of Darwin. A long road, but 2 more rounds, and rain adds 5 to the tanks.
      pl: Przez Darwin. Daleka droga, za to 2 rundy więcej, a deszcz doleje 5 do zbiorników.
  - id: emerald-turf
    name: {en: Stage Four, pl: Etap Czwarty}
    icon: grass
    text:
      en: Reached from Darwin, with 2 more rounds to get there. Pontoons will be waiting.
      pl: Płynie się z Darwin, a na dojazd są 2 dodatkowe rundy. Na kei będą czekać pontony.
  - id: emerald-lagoon
    name: {en: Stage Five, pl: Etap Piąty}
    icon: island
    text:
      en: By way of Cairns. A long road and a worse gale, but 2 more rounds and a longer tide.
      pl: Przez Cairns. Daleka droga i gorszy sztorm, za to 2 rundy więcej i dłuższy przypływ.
  - id: emerald-show-home
    name: {en: Stage Six, pl: Etap Szósty}
    icon: house
    text:
      en: By way of Adelaide. The shortest road, but a worse gale.
      pl: Przez Adelaide. Najkrótsza droga, ale gorszy sztorm.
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
    appears: {en: "the train will stop next {at}", pl: "pociąg zatrzyma się dopiero {at}"}
    icon: flying-flag
    text: {en: Where the train is heading., pl: Tu zmierza pociąg.}

track:
  - id: emerald-families
    name: {en: Families on the train, pl: Rodziny w pociągu}
    counted:
      en: "{n} family on the train | {n} families on the train"
      pl: "{n} rodzinę w pociągu | {n} rodziny w pociągu | {n} rodzin w pociągu"
    rises:
      en: "{n} family joins the train | {n} families join the train"
      pl: "{n} rodzina dosiada się do pociągu | {n} rodziny dosiadają się do pociągu | {n} rodzin dosiada się do pociągu"
    icon: three-friends
    start: 12
  - id: emerald-tanks
    name: {en: Water in the tanks, pl: Woda w zbiornikach}
    counted:
      en: "{n} water in the tanks"
      pl: "{n} wodę w zbiornikach | {n} wody w zbiornikach | {n} wody w zbiornikach"
    rises:
      en: "the tanks gain {n} water"
      pl: "zbiorniki zyskują {n} wodę | zbiorniki zyskują {n} wody | zbiorniki zyskują {n} wody"
    falls:
      en: "the tanks lose {n} water"
      pl: "zbiorniki tracą {n} wodę | zbiorniki tracą {n} wody | zbiorniki tracą {n} wody"
    icon: water-tank
    start: [8, 6, 4, 1]
    most: 12
  - id: emerald-gone
    name: {en: Families lost, pl: Utracone rodziny}
    counted:
      en: "{n} lost family to win back | {n} lost families to win back"
      pl: "{n} utraconą rodzinę do odzyskania | {n} utracone rodziny do odzyskania | {n} utraconych rodzin do odzyskania"
    rises:
      en: "{n} family is lost | {n} families are lost"
      pl: "przepada {n} rodzina | przepadają {n} rodziny | przepada {n} rodzin"
    falls:
      en: "{n} lost family is won back | {n} lost families are won back"
      pl: "wraca {n} utracona rodzina | wracają {n} utracone rodziny | wraca {n} utraconych rodzin"
    icon: tombstone
    goal: 6
    danger: true
    when: {unless: {deed: emerald-loading}}
  - id: emerald-landed
    name: {en: Embarked families, pl: Zaokrętowane rodziny}
    rises:
      en: "{n} family embarks | {n} families embark"
      pl: "{n} rodzina wchodzi na pokład | {n} rodziny wchodzą na pokład | {n} rodzin wchodzi na pokład"
    icon: meeple-group
    goal: [7, 11, 12, 10]
  - id: emerald-tide
    name: {en: Tide, pl: Przypływ}
    rises: {en: "the tide rises by {n}", pl: "przypływ rośnie o {n}"}
    falls: {en: "the tide falls by {n}", pl: "przypływ cofa się o {n}"}
    icon: high-tide
    goal: [4, 4, 3, 2]
    danger: true
    when: {deed: emerald-loading}
  - id: emerald-gale
    name: {en: At risk in the gale, pl: Zagrożone w sztormie}
    rises:
      en: "{n} more family is at risk in the gale | {n} more families are at risk in the gale"
      pl: "sztorm zagrozi jeszcze {n} rodzinie | sztorm zagrozi jeszcze {n} rodzinom | sztorm zagrozi jeszcze {n} rodzinom"
    falls:
      en: "{n} family fewer is at risk in the gale | {n} families fewer are at risk in the gale"
      pl: "liczba rodzin zagrożonych sztormem spada o {n}"
    icon: lightning-storm
    start: [2, 2, 3]
    when: {deed: emerald-bound}
  - id: emerald-sites
    name: {en: Sites scouted, pl: Zbadane działki}
    rises: {en: another site is scouted, pl: kolejna działka zostaje zbadana}
    icon: spyglass
    goal: 2
    when: {deed: emerald-sheltered, unless: {deed: emerald-bound}}
  - id: emerald-doors
    name: {en: Bunker doors, pl: Wrota bunkra}
    rises:
      en: "the bunker gains {n} door | the bunker gains {n} doors"
      pl: "przybywa {n} para wrót | przybywają {n} pary wrót | przybywa {n} par wrót"
    falls:
      en: "{n} bunker door gives way | {n} bunker doors give way"
      pl: "pada {n} para wrót bunkra | padają {n} pary wrót bunkra | pada {n} par wrót bunkra"
    icon: steel-door
    start: [8, 2, 1]
    when: {deed: emerald-sheltered, figure-at: {emerald-train: {space: i9}}}
  - id: emerald-pontoons
    name: {en: Pontoons, pl: Pontony}
    rises:
      en: "{n} pontoon is raised | {n} pontoons are raised"
      pl: "przybywa {n} ponton | przybywają {n} pontony | przybywa {n} pontonów"
    falls:
      en: "{n} pontoon is gone | {n} pontoons are gone"
      pl: "ubywa {n} ponton | ubywają {n} pontony | ubywa {n} pontonów"
    icon: raft
    goal: 4
    most: 4
    when: {deed: emerald-hoist}
  - id: emerald-raids
    name: {en: Wardens' toll, pl: Żniwo Strażników}
    icon: whip
    hidden: true

deed:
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
    name: {en: the rowers have made a trip, pl: wioślarze mają za sobą pierwszy kurs}
    scope: game
  - id: emerald-seen-huon
    name: {en: a site in Tasmania has been seen, pl: działka na Tasmanii jest obejrzana}
    scope: game
  - id: emerald-seen-sounds
    name: {en: a site in New Zealand has been seen, pl: działka w Nowej Zelandii jest obejrzana}
    scope: game
  - id: emerald-seen-delta
    name: {en: a site in New Guinea has been seen, pl: działka na Nowej Gwinei jest obejrzana}
    scope: game
  - id: emerald-seen-turf
    name: {en: a site in Trash City has been seen, pl: działka w Mieście Śmieci jest obejrzana}
    scope: game
  - id: emerald-seen-lagoon
    name: {en: a site in the Solomons has been seen, pl: działka na Wyspach Salomona jest obejrzana}
    scope: game
  - id: emerald-seen-show-home
    name: {en: a site at Project X has been seen, pl: działka w Projekcie X jest obejrzana}
    scope: game
  - id: emerald-called
    name: {en: "a friend was found here", pl: "znalazła się tu pomoc"}
    scope: place
  - id: emerald-princess
    name: {en: "the Emerald Princess is yours", pl: "Emerald Princess jest wasza"}
    scope: game
  - id: emerald-pardon
    name: {en: "you have the judge's pardon", pl: "masz ułaskawienie od sędzi"}
    scope: game
  - id: emerald-pardoned
    name: {en: "the pardon has been read", pl: "ułaskawienie zostało odczytane"}
    scope: game
  - id: emerald-depot-burnt
    name: {en: "the Exterminators' depot is burnt", pl: "baza Zagładników spłonęła"}
    scope: game
  - id: emerald-volley
    name: {en: the Corporal has fired his volley, pl: kapral oddał swoją salwę}
    scope: game
  - id: emerald-loading
    name: {en: "the quay is open", pl: "keja jest otwarta"}
    scope: game
  - id: emerald-barricade
    name: {en: the gate is barricaded, pl: brama jest zabarykadowana}
    scope: game
  - id: emerald-sallied
    name: {en: somebody has gone out this round, pl: ktoś już wyszedł do nich w tej rundzie}
    scope: game
  - id: emerald-appealed
    name: {en: the Board has heard an appeal this round, pl: Komisja rozpatrzyła już w tej rundzie odwołanie}
    scope: game
  - id: emerald-gangway-full
    name: {en: "the gangway has been used this round", pl: "trap był już używany w tej rundzie"}
    scope: game
  - id: emerald-launch-full
    name: {en: "the launch has gone out this round", pl: "motorówka wypłynęła już w tej rundzie"}
    scope: game
  - id: emerald-raft-full
    name: {en: "the raft has gone out this round", pl: "tratwa wypłynęła już w tej rundzie"}
    scope: game
  - id: emerald-oar-full
    name: {en: the rowers have made an extra trip this round, pl: wioślarze zrobili już w tej rundzie dodatkowy kurs}
    scope: game
  - id: emerald-reefed
    name: {en: "everything aboard is lashed down", pl: "wszystko na pokładzie jest zamocowane"}
    scope: game
  - id: emerald-home
    name: {en: "the families are home", pl: "rodziny są w domu"}
    scope: game
  - id: emerald-tried
    name: {en: the parole hearing is over, pl: posiedzenie w sprawie zwolnienia się odbyło}
    scope: game
  - id: emerald-sailed
    name: {en: the first families have sailed, pl: pierwsze rodziny wypłynęły}
    scope: game
    afterword:
      en: The child who was born on the first crossing is named after the ship, and will never forgive you.
      pl: Dziecko urodzone w pierwszym rejsie dostaje imię po statku i nigdy ci tego nie wybaczy.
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
    name: {en: you saw families aboard, pl: masz na koncie zaokrętowane rodziny}
