ship:
  - id: depths-tug
    adventure: from-the-depths
    name: {en: Reasonable Force, pl: Obrona Konieczna, pl-object: Obronę Konieczną}
    icon: paddle-steamer
    weight: heavy
    hull: 6
    cost: 0
    speed: 0
    abilities:
      - {prevent: breach, up-to: 1, limit: action, when: {deed: depths-plating}}
      - {on: fight-start, when: {deed: depths-harpoon}, do: [strike: 2]}
      - {bonus: voyage-water, by: -2, when: {deed: depths-engine}}
      - {bonus: hindrances, by: -1, when: {deed: depths-engine}}
      - {on: arrival, when: {deed: depths-steam}, do: [patch: 1]}
      - {on: voyage-start, when: {deed: depths-rail}, do: [aquatic-tokens: 2]}
    flavour:
      en: Built to push things forty times her size.
      pl: Zbudowana, by przepychać rzeczy czterdzieści razy większe od siebie.

figure:
  - id: depths-kraken
    name: {en: The Kraken, pl: Kraken}
    appears: {en: "the kraken surfaces {at}", pl: "kraken wynurza się {at}"}
    icon: giant-squid
    hostile: true
    sails: true
    text:
      en: While it makes its lap, a full Grip wrecks this port unless there is a boom.
      pl: Póki trwa okrążenie, pełny Uścisk niszczy ten port, o ile nie ma tu zapory.
  - id: depths-omen
    name: {en: Dead Fish, pl: Śnięte ryby}
    moves:
      en: "dead fish wash up {at}, where the kraken goes next"
      pl: "morze wyrzuca śnięte ryby {at}: tam kraken popłynie potem"
    icon: fishbone
    sails: true
    text: {en: The kraken comes here next., pl: Tu kraken przypłynie w następnej kolejności.}
  - id: depths-wreckers
    name: {en: Ma Gannet's Yard, pl: Skład Mamy Gannet}
    icon: boat-propeller
    text: {en: The only propeller of the right size., pl: Jedyna śruba w odpowiednim rozmiarze.}
  - id: depths-station-tasmania
    number: 12
    name: {en: Low Head Station, pl: Stacja Low Head}
    icon: open-book
    text: {en: "A page, and a stack of spare cable.", pl: Karta instrukcji i stos zapasowego kabla.}
  - id: depths-station-zealand
    number: 13
    name: {en: Cable Bay Station, pl: Stacja Cable Bay}
    icon: open-book
    text:
      en: A page, and a bonded store of steel.
      pl: Karta instrukcji i stal w składzie celnym.
  - id: depths-station-solomons
    number: 14
    name: {en: Ironbottom Station, pl: Stacja Ironbottom}
    icon: open-book
    text:
      en: A page, and more warships than anyone needs.
      pl: Karta instrukcji i więcej okrętów, niż komu trzeba.
  - id: depths-station-guinea
    number: 15
    name: {en: Madang Station, pl: Stacja Madang}
    icon: open-book
    text:
      en: A page, and the tank where it hatched.
      pl: Karta instrukcji i zbiornik, w którym się wykluł.
  - id: depths-station-trash
    number: 16
    name: {en: Head Office, pl: Centrala}
    icon: open-book
    text:
      en: A page, and a whole building adrift.
      pl: Karta instrukcji i cały dryfujący biurowiec.
  - id: depths-station-x
    number: 11
    name: {en: The Repeater, pl: Stacja przekaźnikowa}
    icon: open-book
    text:
      en: A page, and a machine that is still typing.
      pl: Karta instrukcji i maszyna, która wciąż pisze.

marker:
  - id: depths-tentacle
    adventure: from-the-depths
    name: {en: Tentacle, pl: Macka}
    icon: kraken-tentacle
    copies: 8
    flavour:
      en: It sheds them as a workman leaves cones.
      pl: Zostawia je za sobą jak drogowiec pachołki.
  - id: depths-ruin
    adventure: from-the-depths
    name: {en: Wrecked Port, pl: Zniszczony port}
    icon: ship-wreck
    copies: 6
    closes-port: true
    abilities:
      - {bonus: prices, by: 1}
    flavour:
      en: The market has moved uphill, and so have the prices.
      pl: Targ poszedł w górę zbocza, a ceny za nim.
  - id: depths-boom
    adventure: from-the-depths
    name: {en: Harbour Boom, pl: Zapora portowa}
    icon: crossed-chains
    copies: 6
    abilities:
      - {bonus: charter-cost, by: 1}
    flavour:
      en: Anchor chain, buses and hope. It will hold once.
      pl: Łańcuch kotwiczny, autobusy i nadzieja. Wytrzyma jeden raz.
  - id: depths-saved
    adventure: from-the-depths
    name: {en: Saved Port, pl: Ocalony port}
    icon: lighthouse
    copies: 6
    abilities:
      - {bonus: prices, by: -1}
    flavour:
      en: Your money is very nearly no good here.
      pl: Tutaj prawie nie chcą od ciebie zapłaty.

track:
  - id: depths-crew
    name: {en: Crew, pl: Załoga}
    counted: {en: "{n} crew", pl: "{n} załoganta | {n} załogantów | {n} załogantów"}
    icon: three-friends
  - id: depths-scrap
    name: {en: Scrap, pl: Złom}
    counted: {en: "{n} scrap", pl: "{n} sztukę złomu | {n} sztuki złomu | {n} sztuk złomu"}
    icon: i-beam
  - id: depths-pages
    name: {en: Pages of the manual, pl: Karty instrukcji}
    counted:
      en: "{n} page of the manual | {n} pages of the manual"
      pl: "{n} kartę instrukcji | {n} karty instrukcji | {n} kart instrukcji"
    full: {en: the manual is complete, pl: instrukcja jest kompletna}
    icon: open-book
    goal: [4, 5, 5, 6]
    when: {unless: {deed: depths-battle}}
  - id: depths-hunger
    name: {en: Kraken's Grip, pl: Uścisk krakena}
    rises: {en: "the kraken's Grip tightens by {n}", pl: "Uścisk krakena rośnie o {n}"}
    falls: {en: "the kraken's Grip loosens by {n}", pl: "Uścisk krakena słabnie o {n}"}
    icon: curled-tentacle
    start: [1, 1, 0]
    goal: [3, 3, 2]
    danger: true
    when: {unless: {either: [{deed: depths-battle}, {reached: depths-lap}]}}
  - id: depths-wrecked
    name: {en: Wrecked ports, pl: Zniszczone porty}
    rises: {en: another port is wrecked, pl: pada kolejny port}
    icon: ship-wreck
    goal: 6
    danger: true
    when: {unless: {deed: depths-battle}}
  - id: depths-wounds
    name: {en: Kraken's wounds, pl: Rany krakena}
    rises:
      en: "the kraken takes {n} wound | the kraken takes {n} wounds"
      pl: "kraken otrzymuje {n} ranę | kraken otrzymuje {n} rany | kraken otrzymuje {n} ran"
    falls:
      en: "the kraken heals {n} wound | the kraken heals {n} wounds"
      pl: "kraken leczy {n} ranę | kraken leczy {n} rany | kraken leczy {n} ran"
    icon: bleeding-wound
    goal: [23, 38, 56, 76]
  - id: depths-signal
    name: {en: Sign-off, pl: Sygnał odwołania}
    rises:
      en: "the sign-off gets {n} step further | the sign-off gets {n} steps further"
      pl: "sygnał odwołania posuwa się o {n} krok | sygnał odwołania posuwa się o {n} kroki | sygnał odwołania posuwa się o {n} kroków"
    falls:
      en: "the sign-off slips back {n} step | the sign-off slips back {n} steps"
      pl: "sygnał odwołania cofa się o {n} krok | sygnał odwołania cofa się o {n} kroki | sygnał odwołania cofa się o {n} kroków"
    icon: ringing-bell
    goal: [7, 10, 17, 24]
    when: {reached: depths-pages}
  - id: depths-flood
    name: {en: Flooding, pl: Zalanie}
    counted:
      en: "{n} Flooding"
      pl: "{n} punkt Zalania | {n} punkty Zalania | {n} punktów Zalania"
    rises: {en: "Flooding rises by {n}", pl: "Zalanie rośnie o {n}"}
    falls: {en: "Flooding falls by {n}", pl: "Zalanie spada o {n}"}
    icon: sinking-ship
    goal: 12
    danger: true
    when: {deed: depths-battle}
  - id: depths-refits
    name: {en: Upgrade spaces filled, pl: Zajęte pola ulepszeń}
    rises: {en: the tug gets another upgrade, pl: holownik dostaje kolejne ulepszenie}
    icon: hammer-nails
    goal: 4
  - id: depths-lap
    name: {en: Ports visited, pl: Odwiedzone porty}
    icon: giant-squid
    goal: 6
    hidden: true

deed:
  - id: depths-propeller
    name: {en: the tug has a propeller, pl: holownik ma śrubę}
    scope: game
  - id: depths-launched
    name: {en: the tug is launched, pl: holownik jest zwodowany}
    scope: game
  - id: depths-leaking
    name: {en: the tug is leaking, pl: holownik przecieka}
    scope: game
  - id: depths-raised
    name: {en: the tug has been raised once, pl: holownik już raz podnoszono z dna}
    scope: game
  - id: depths-call
    name: {en: the kraken's call is known, pl: "wiadomo, jak przywołać krakena"}
    scope: game
  - id: depths-bell
    name: {en: the bell is hung out, pl: dzwon wisi za burtą}
    scope: game
  - id: depths-battle
    name: {en: the last fight has begun, pl: trwa ostatnia walka}
    scope: game
  - id: depths-first-cut
    name: {en: a tentacle has been cut, pl: odcięto już jakąś mackę}
    scope: game
  - id: depths-promised
    name: {en: Ma Gannet is promised the carcass, pl: Mamie Gannet obiecano truchło}
    scope: game
  - id: depths-robbed
    name: {en: Ma Gannet was robbed, pl: Mamę Gannet okradziono}
    scope: game
  - id: depths-hushed
    name: {en: the Telegraph's secret was kept, pl: sekret Telegrafu został dochowany}
    scope: game
  - id: depths-told
    name: {en: the ports were told the truth, pl: porty poznały prawdę}
    scope: game
  - id: depths-admiral
    name: {en: the Admiral is aboard, pl: Admirał jest w załodze}
    scope: game
  - id: depths-calf-home
    name: {en: the calf is back in the sea, pl: młode wróciło do morza}
    scope: game
  - id: depths-calf-sold
    name: {en: the calf was sold, pl: młode zostało sprzedane}
    scope: game
  - id: depths-soft-spot
    name: {en: the kraken's old wound is known, pl: "wiadomo, gdzie kraken ma starą ranę"}
    scope: game
  - id: depths-plating
    name: {en: the tug has plating, pl: holownik ma opancerzenie}
    scope: game
  - id: depths-harpoon
    name: {en: the tug has a harpoon, pl: holownik ma harpun}
    scope: game
  - id: depths-engine
    name: {en: the tug has a second engine, pl: holownik ma drugi silnik}
    scope: game
  - id: depths-steam
    name: {en: the tug has a steam pump, pl: holownik ma pompę parową}
    scope: game
  - id: depths-rail
    name: {en: the tug has a live rail, pl: holownik ma reling pod prądem}
    scope: game
  - id: depths-powder
    name: {en: the tug has a powder hold, pl: holownik ma komorę prochową}
    scope: game
  - id: depths-rallied
    name: {en: the crew has rallied this turn, pl: załoga w tej turze już pomogła}
    scope: game
  - id: depths-risen
    name: {en: the kraken has risen, pl: kraken się wynurzył}
    scope: game
  - id: depths-stung
    name: {en: the kraken takes you seriously, pl: kraken traktuje was poważnie}
    scope: game
  - id: depths-frantic
    name: {en: the kraken is frantic, pl: kraken jest w rozpaczy}
    scope: game
  - id: depths-dodged
    name: {en: the tug has turned this round, pl: holownik zrobił już w tej rundzie zwrot}
    scope: game
  - id: depths-fuse
    name: {en: the fuse is lit, pl: lont się pali}
    scope: game
  - id: depths-mustered
    name: {en: this port's crew has signed on, pl: tutejszą załogę już zwerbowano}
    scope: place
  - id: depths-stripped
    name: {en: these ruins are stripped, pl: te ruiny już ogołocono}
    scope: place
  - id: depths-thief
    name: {en: Ma Gannet knows your face, pl: Mama Gannet zna twoją twarz}
    scope: knight
  - id: depths-calf-freed
    name: {en: the calf knows you, pl: młode cię zna}
    scope: knight
  - id: depths-reader
    name: {en: you know a page of the manual, pl: znasz kartę instrukcji}
    scope: knight
  - id: depths-chained
    name: {en: a harbour owes you its boom, pl: jakiś port zawdzięcza ci zaporę}
    scope: knight
  - id: depths-scavenger
    name: {en: you carry scrap from the ruins, pl: wozisz złom z ruin}
    scope: knight
  - id: depths-cutter
    name: {en: you bear the marks of suckers, pl: nosisz ślady przyssawek}
    scope: knight
  - id: depths-skipper
    name: {en: you command the tug, pl: dowodzisz holownikiem}
    scope: knight
  - id: depths-gunner
    name: {en: you have a hit to your name, pl: masz na koncie trafienie}
    scope: knight
  - id: depths-ringer
    name: {en: you know the bell's rope, pl: znasz sznur dzwonu}
    scope: knight
