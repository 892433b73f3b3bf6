# Perth has seceded. It has a wall, a flag, more gold than it can lift, and scurvy. It is proud and
# lonely. Boats from Project X and Trash City tie up here.
encounter:
  - id: perth-lemon
    city: perth
    name: {en: "Nonna Pina, who owns the lemon tree", pl: "Nonna Pina, która ma drzewko cytrynowe"}
    icon: cut-lemon
    scene: [perth, day, matriarch, soldier]
    when: {either: [{at: city}, {deed: windfalls-smuggler}]}  # the deed only brings her first
    flavour:
      en: The richest woman in the West needs someone who isn't from here.
      pl: Najbogatsza kobieta Zachodu szuka kogoś nietutejszego.
    text:
      en: >-
        There is one lemon tree in Perth, and it has its own regiment. The crop is eleven, and goes
        to the Cabinet. Nonna Pina takes you behind the sandbags and shows you a twelfth, in her
        apron. It is for the children's ward, but every local who has tried to carry it there has
        arrived with wet eyes and no lemon. "It's nine hundred metres," she says. "You'll smell it
        the whole way."
      pl: >-
        W Perth rośnie jedno drzewko cytrynowe i ma własny pułk. Zbiory wynoszą jedenaście sztuk i w
        całości idą dla rządu. Nonna Pina prowadzi cię za worki z piaskiem i pokazuje dwunastą, w
        fartuchu. Ma trafić na oddział dziecięcy, ale każdy miejscowy, który ją tam niósł, dochodził
        z mokrymi oczami i bez cytryny. „To dziewięćset metrów” – mówi. „Będzie pachnieć całą
        drogę”.
    do:
      - choose:
          - id: deliver
            label: {en: Carry it to the ward, pl: Zanieś ją dzieciom}
            do:
              - say:
                  en: >-
                    It is cut into thirty. Thirty faces screw up, one after another, down the row.
                    The sister slips you something for your trouble.
                  pl: >-
                    Kroją ją na trzydzieści części. Trzydzieści buzi krzywi się po kolei, łóżko za
                    łóżkiem. Siostra wsuwa ci coś za fatygę.
              - gain: {meds: 1}
          - id: knock
            label: {en: Go by the smuggler's cellars, pl: Idź piwnicami przemytnika}
            when: {deed: windfalls-smuggler}
            secret: true
            do:
              - say:
                  en: >-
                    You have never been here, but your knuckles know the door. It comes out under
                    the ward. On the way you pass a dead man's stock: brandy, and twelve jars of
                    marmalade. The ward gets the marmalade.
                  pl: >-
                    Jesteś tu pierwszy raz, ale palce same wiedzą, jak zastukać w te drzwi. Korytarz
                    wychodzi pod samym oddziałem. Po drodze mijasz towar nieboszczyka: koniak i
                    dwanaście słoików marmolady. Marmoladę dostają dzieci.
              - gain: {meds: 1, any: 2}
          - id: sell
            label: {en: Take it to the Stock Exchange, pl: Zanieś ją na giełdę}
            do:
              - say:
                  en: >-
                    Trading is suspended. You leave rich, by a back street, where the regiment is
                    waiting.
                  pl: >-
                    Notowania zostają wstrzymane. Wychodzisz z majątkiem, tylną uliczką, w której
                    czeka pułk.
              - gain: {any: 3}
              - wounds: 3

  - id: perth-ambassador
    city: perth
    name: {en: "Mr Fewings, the Australian ambassador", pl: "Pan Fewings, ambasador Australii"}
    icon: top-hat
    scene: [perth, dusk, official, table]
    flavour:
      en: He would dearly love a letter from home.
      pl: Bardzo by chciał dostać list z kraju.
    text:
      en: >-
        A country needs somebody to recognise it, so Perth arrested a passing tyre salesman and made
        him ambassador. That was twenty-two years ago. He has a residence, a sash, and no
        instructions. Each Monday he is summoned and shouted at about the East. "I don't ask to be
        recalled," he says. "I'd only like to know if I've been taking the right line."
      pl: >-
        Państwo potrzebuje kogoś, kto by je uznał, więc Perth aresztowało przejezdnego handlarza
        opon i zrobiło z niego ambasadora. Było to dwadzieścia dwa lata temu. Ma rezydencję i
        szarfę, nie ma tylko instrukcji. Co poniedziałek jest wzywany i wysłuchuje krzyków na
        Wschód. „Nie proszę o odwołanie” – mówi. „Chciałbym tylko wiedzieć, czy trzymam właściwą
        linię”.
    do:
      - choose:
          - id: dispatch
            label: {en: Improvise a dispatch from Canberra, pl: Zaimprowizuj depeszę z Canberry}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The nation has noted his firmness. He stands for that. You are paid out of
                        the entertainment allowance.
                      pl: >-
                        Naród dostrzega jego stanowczość. Tych słów słucha na stojąco. Płaci ci z
                        funduszu reprezentacyjnego.
                  - gain: {any: 2}
                failure:
                  - say:
                      en: >-
                        He takes it for an ultimatum, and delivers it. You are fined as a hostile
                        power.
                      pl: Bierze to za ultimatum i doręcza. Płacisz grzywnę jako wrogie mocarstwo.
                  - lose: {any: 1}
          - id: tyres
            label: {en: Ask his opinion of your tyres, pl: "Zapytaj, co sądzi o twoich oponach"}
            do:
              - say:
                  en: He takes off the sash. It is the happiest afternoon of his posting.
                  pl: Zdejmuje szarfę. To najszczęśliwsze popołudnie całej jego misji.
              - repair: 2

  - id: perth-paver
    city: perth
    name: {en: "Big Shirl, who mends the roads", pl: "Duża Shirl, która łata drogi"}
    icon: gold-bar
    scene: [perth, glare, prospector]
    when: {either: [{at: city}, {deed: the-sorting-feud}]}  # the deed only brings her first
    flavour:
      en: She will swap a barrow of gold for almost anything.
      pl: Odda taczkę złota prawie za cokolwiek.
    text:
      en: >-
        She is filling a pothole with ingots. Terrible stuff, she says: soft, slippery, and it
        blinds the horses. What she needs is iron.
      pl: >-
        Zasypuje dziurę w jezdni sztabkami. Podły materiał, mówi: miękki, śliski i konie od niego
        ślepną. Jej potrzeba żelaza.
    do:
      - choose:
          - id: girder
            label:
              en: Warn her off Lord Girder's iron
              pl: Odradź jej żelazo lorda Dźwigara
            when: {deed: the-sorting-feud}
            secret: true
            do:
              - say:
                  en: >-
                    She has ten tons of it on order from Trash City, and shows you the sample. You
                    lick your thumb and push it through. She cancels by the next boat, and gives you
                    a share of the deposit.
                  pl: >-
                    Zamówiła w Mieście Śmieci dziesięć ton i pokazuje ci próbkę. Ślinisz kciuk i
                    przebijasz ją na wylot. Shirl najbliższym statkiem cofa zamówienie, a tobie
                    odpala część zaliczki.
              - gain: {any: 2}
          - id: iron
            label: {en: Let her have your bumper, pl: Oddaj jej zderzak}
            cost: {damage: 2}
            do:
              - say:
                  en: >-
                    You decline the gold. She thinks the better of you, and pays in something
                    useful.
                  pl: Złota nie chcesz. Zyskujesz w jej oczach i dostajesz coś pożytecznego.
              - gain: {any: 3}
          - id: cast
            label:
              en: Borrow her ladle and cast some bullets
              pl: Pożycz chochlę i odlej sobie kule
            do:
              - say:
                  en: They are the most beautiful things that you will ever miss with.
                  pl: Niczym piękniejszym nie zdarzy ci się już chybić.
              - gain: {ammo: 1}

  - id: perth-arrivals
    city: perth
    name: {en: "Officer Dunn, of Immigration", pl: Aspirant Dunn z urzędu imigracyjnego}
    icon: passport
    scene: [perth, day, constable, traveller]
    when:
      deed: [control-group-escaped, control-group-told, early-warning-spared, lost-property-kevin]
    flavour:
      en: Somebody in his holding pen has given your name as a reference.
      pl: Ktoś z jego aresztu powołuje się na ciebie.
    text:
      en: >-
        People have been washing up from an island that is not on his list of countries. They have
        no papers, or else papers that are sixty years old and still crisp. He can admit them only
        if someone will say that they are of use to the Republic. He opens the hatch. "Do you know
        this person?"
      pl: >-
        Morze wyrzuca ludzi z wyspy, której nie ma w jego spisie państw. Papierów nie mają wcale
        albo mają sprzed sześćdziesięciu lat, jak spod prasy. Może ich wpuścić tylko wtedy, gdy ktoś
        poświadczy, że przydadzą się Republice. Otwiera okienko. „Znasz tę osobę?”
    do:
      - choose:
          - id: kylie
            label: {en: Vouch for Kylie, pl: Poręcz za Kylie}
            when: {deed: control-group-escaped}
            secret: true
            do:
              - say:
                  en: >-
                    She has already told the guards what scurvy is, and sprouted them some beans. By
                    evening she has a shop. You are its first customer, and are not allowed to pay.
                  pl: >-
                    Zdążyła już wyjaśnić strażnikom, czym jest szkorbut, i wyhodować im kiełki.
                    Wieczorem ma własną aptekę. Obsługuje cię przed wszystkimi i nie pozwala
                    zapłacić.
              - cleanse: 1
              - gain: {meds: 2}
          - id: couple
            label: {en: Vouch for Graham and Lorraine, pl: Poręcz za Grahama i Lorraine}
            when: {deed: control-group-told}
            secret: true
            do:
              - say:
                  en: >-
                    They came on the garage door, with the dog. Lorraine says that it is all much
                    nicer than they had feared. Graham is already under your vehicle.
                  pl: >-
                    Przypłynęli na drzwiach od garażu, z psem. Lorraine mówi, że jest tu o wiele
                    ładniej, niż się spodziewali. Graham leży już pod twoim wozem.
              - repair: 3
              - heal: 2
          - id: finch
            label: {en: Vouch for Corporal Finch, pl: Poręcz za kaprala Fincha}
            when: {deed: early-warning-spared}
            secret: true
            do:
              - say:
                  en: >-
                    He deserted to find out what it is like not to know what happens next. He jumps
                    at every noise, with delight, and gives you his cartridges.
                  pl: >-
                    Zdezerterował, żeby sprawdzić, jak to jest nie wiedzieć, co będzie dalej. Na
                    każdy hałas podskakuje z zachwytu, a tobie oddaje naboje.
              - gain: {ammo: 3}
          - id: kevin
            label:
              en: Vouch for Kevin
              pl: Poręcz za Kevina
            when: {deed: lost-property-kevin}
            secret: true
            do:
              - say:
                  en: >-
                    His boarding pass says Perth. It is the first valid document that Dunn has ever
                    been shown, and he has to look up how to say "Welcome". The airline owes
                    fifty-four years of compensation for the delay. Kevin was taught to share.
                  pl: >-
                    Na karcie pokładowej ma napisane: Perth. To pierwszy ważny dokument, jaki Dunn
                    widzi na oczy, więc musi sprawdzić w regulaminie, jak się mówi „witamy”. Za
                    pięćdziesiąt cztery lata opóźnienia należy się odszkodowanie. Kevina uczono, że
                    trzeba się dzielić.
              - gain: {any: 3}
          - id: stranger
            label: {en: Say that you have never seen them, pl: "Powiedz, że nikogo tu nie znasz"}
            do:
              - say:
                  en: The hatch shuts. There is a small reward for keeping the numbers down.
                  pl: Okienko się zamyka. Za poprawę statystyk jest niewielka nagroda.
              - gain: {any: 1}

  - id: perth-bell-ringer
    city: perth
    name: {en: "Miss Oduya, of the Bell Tower", pl: Panna Oduya z dzwonnicy}
    icon: ringing-bell
    scene: [perth, dawn, elder, bell]
    when: {deed: [long-second-reached, early-warning-courier, early-warning-foretold]}
    flavour:
      en: She tolls for those lost at sea, and likes to keep her list correct.
      pl: Dzwoni za zaginionych na morzu i lubi mieć porządek w spisie.
    text:
      en: >-
        Every dawn she rings once for each person whom the western sea has taken. It lasts until
        nine. The list begins with the staff of a government laboratory, and she has left room at
        the end. She has heard where you have been, and has her pen ready. "Any corrections?"
      pl: >-
        Co świt uderza w dzwon raz za każdego, kogo zabrało zachodnie morze. Schodzi jej do
        dziewiątej. Spis zaczyna się od personelu rządowego laboratorium, a na końcu zostawiła
        miejsce. Wie, skąd wracasz, i trzyma pióro w pogotowiu. „Jakieś poprawki?”
    do:
      - choose:
          - id: running
            label:
              en: Say that the first name is still running
              pl: Powiedz, że pierwsza ze spisu wciąż biegnie
            when: {deed: long-second-reached}
            secret: true
            do:
              - say:
                  en: >-
                    She has never had to cross one out. She writes "delayed". The bereavement
                    payment has been waiting sixty years, and somebody must sign for it.
                  pl: >-
                    Jeszcze nigdy nikogo nie skreślała. Wpisuje: „spóźni się”. Zasiłek dla rodziny
                    czeka od sześćdziesięciu lat i ktoś musi go pokwitować.
              - gain: {any: 3}
          - id: envelope
            label: {en: Give her the envelope about the ferry, pl: Daj jej kopertę w sprawie promu}
            when: {deed: early-warning-courier}
            secret: true
            do:
              - say:
                  en: >-
                    She reads it, and rings until the Rottnest boat puts back. A plank comes off it
                    at the wharf. Two hundred and twelve people pass round a hat.
                  pl: >-
                    Czyta i dzwoni tak długo, aż prom na Rottnest zawraca. Przy nabrzeżu odpada mu
                    deska od dna. Dwieście dwanaście osób puszcza w obieg kapelusz.
              - gain: {fuel: 2, xp: 1}
          - id: not-yet
            label:
              en: Say that she won't be needing yours
              pl: Powiedz, że ciebie wpisywać nie będzie
            when: {deed: early-warning-foretold}
            secret: true
            do:
              - say:
                  en: >-
                    There was no water in it, you explain. Then you are just the person to go out on
                    the roof and free the big bell. You stroll along the gutter.
                  pl: >-
                    W tamtych słowach nie było słychać morza, tłumaczysz. W takim razie możesz wyjść
                    na dach i odblokować wielki dzwon. Idziesz po rynnie spacerkiem.
              - gain: {any: 1, xp: 1}
          - id: rope
            label: {en: Take a rope, pl: Chwyć za sznur}
            do:
              - say:
                  en: With two, it is over by eight. She shares her tea.
                  pl: Na dwa sznury kończycie o ósmej. Dzieli się z tobą herbatą.
              - gain: {water: 1}

  - id: perth-commissioner
    city: perth
    name: {en: "Commissioner Vane, of the Water Board", pl: Komisarz Vane z urzędu wodnego}
    icon: water-tank
    scene: [perth, rain, official]
    when: {deed: [rain-store-receipted, rain-store-released]}
    flavour:
      en: She has always said that somebody stole the rain.
      pl: Zawsze twierdziła, że deszcz ktoś ukradł.
    text:
      en: >-
        For thirty years she has maintained that the West's rain was taken by the federal
        government. Even in Perth this is thought a bit much, and her office has been moved to the
        bottom of the empty reservoir. She does not look up. "If you've come to laugh, there's a
        queue."
      pl: >-
        Od trzydziestu lat utrzymuje, że deszcz zabrał Zachodowi rząd federalny. Nawet w Perth
        uchodzi to za przesadę, więc jej biuro przeniesiono na dno pustego zbiornika. Nie podnosi
        głowy. „Jeśli chcesz się pośmiać, to jest kolejka”.
    do:
      - choose:
          - id: receipt
            label: {en: Lay the receipt on her desk, pl: Połóż jej na biurku kwit}
            when: {deed: rain-store-receipted}
            secret: true
            do:
              - say:
                  en: >-
                    It has the Commonwealth crest on it. She reads it four times, and asks in a
                    small voice what you want for it.
                  pl: >-
                    Jest na nim godło Związku. Czyta cztery razy i pyta cichutko, ile za niego
                    chcesz.
              - gain: {any: 3}
          - id: upstairs
            label: {en: Advise her to move her desk, pl: "Poradź jej, żeby przeniosła biurko"}
            when: {deed: rain-store-released}
            secret: true
            do:
              - say:
                  en: >-
                    The first drop hits the blotter. You float out together on the filing cabinet,
                    and she grants you the freedom of the tap.
                  pl: >-
                    Pierwsza kropla pada na bibułę. Wypływacie razem na szafie z aktami, a ona
                    nadaje ci honorowe prawo do kranu.
              - gain: {water: 3, xp: 1}
          - id: believe
            label: {en: Say only that you believe her, pl: "Powiedz tylko, że jej wierzysz"}
            do:
              - say:
                  en: She pours you half of her own glass.
                  pl: Odlewa ci połowę z własnej szklanki.
              - gain: {water: 1}

  - id: perth-examiner
    city: perth
    name: {en: "Mr Crake, the driving examiner", pl: "Pan Crake, egzaminator prawa jazdy"}
    icon: steering-wheel
    scene: [perth, day, official, roadblock]
    when: {deed: proving-ground-braked}
    flavour:
      en: There is a purse for passing his emergency stop. Nobody has.
      pl: Za zaliczenie u niego hamowania jest nagroda. Nikt jej jeszcze nie wziął.
    text:
      en: >-
        Foreign licences are not recognised, and the Republic does not want to issue any. So the
        test is one question long. You drive at the border wall, flat out, and stop when he slaps
        the dashboard. He has a neck brace, and he slaps very late.
      pl: >-
        Obcych praw jazdy Republika nie uznaje, a własnych wydawać nie chce. Egzamin ma więc jedno
        zadanie. Jedziesz pełnym gazem na mur graniczny i stajesz, kiedy pan Crake klepnie w deskę.
        Nosi kołnierz ortopedyczny i klepie bardzo późno.
    do:
      - choose:
          - id: stop
            label: {en: Do it as Dennis did, pl: Zrób to tak jak Dennis}
            do:
              - test: tech
                difficulty: 1
                success:
                  - say:
                      en: >-
                        A hand's breadth. It is only some containers, you tell him. Licence number 1
                        comes with a year's fuel ration.
                      pl: >-
                        Na szerokość dłoni. To tylko parę kontenerów, mówisz. Do prawa jazdy numer 1
                        należy się roczny przydział paliwa.
                  - gain: {fuel: 3}
                failure:
                  - say: {en: "You have now left Perth, in part.", pl: Częściowo opuszczasz Perth.}
                  - damage: 1
          - id: lecture
            label:
              en: Tell him what the dummies say it feels like
              pl: Opowiedz mu, co czują manekiny
            do:
              - say:
                  en: >-
                    Nobody has ever understood before. He takes the rest of the day off, and gives
                    you his tablets.
                  pl: >-
                    Nikt go dotąd nie rozumiał. Bierze wolne do końca dnia i oddaje ci swoje
                    tabletki.
              - gain: {meds: 1}
