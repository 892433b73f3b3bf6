destination-card:
  - id: permanent-collection
    destination: tasmania
    name: {en: The Permanent Collection, pl: Wystawa stała}
    icon: mona-lisa
    scene: [tasmania, fog, bunker]
    description:
      en: >-
        A gambler once dug a museum into the cliffs above Hobart, and it proved the best bunker in
        the south. The visitors' grandchildren are still inside. The labels rotted long ago, so
        nobody is sure which things are art.
      pl: >-
        Pewien hazardzista wykuł kiedyś w klifie pod Hobart muzeum, które okazało się najlepszym
        schronem na południu. Wnuki zwiedzających nadal tam mieszkają. Podpisy dawno zgniły, więc
        nikt nie ma pewności, co jest sztuką.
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
        when:
          either:
            - {knight: aquatic}
            - {deed: permanent-collection-artist}

deed:
  - id: permanent-collection-artist
    name: {en: you are a recognised artist, pl: masz nazwisko w świecie sztuki}

story:
  - id: permanent-collection-glance
    scene: [official, crowd]
    text:
      en: >-
        Ninety-nine steps lead up from the jetty. By the time you have climbed them and looked back,
        there is a rope round your vehicle, and a dozen pale people in black are standing before it
        with their heads on one side. "The dents are so brave," one says. The Curator takes you by
        the elbow. It is the first new work in thirty years, she says, and they must have some of
        it. Just a corner; a man is already on his way with a saw. In return you would have the
        freedom of the building. Unless, of course, it is only a truck.
      pl: >-
        Z przystani prowadzi w górę dziewięćdziesiąt dziewięć stopni. Kiedy oglądasz się ze szczytu,
        twój pojazd jest już ogrodzony sznurem, a przed nim stoi tuzin bladych ludzi w czerni
        i przechyla głowy. „Jakie odważne te wgniecenia” – mówi ktoś. Kuratorka bierze cię pod
        łokieć. To pierwsza nowa praca od trzydziestu lat i po prostu muszą mieć kawałek. Tylko
        narożnik; człowiek z piłą już idzie. W zamian otworzą przed tobą wszystkie drzwi. Chyba że
        to jest zwykły samochód.
    do:
      - choose:
          - id: art
            label: {en: Say that it is about loss, pl: "Powiedz, że to praca o stracie"}
            do:
              - say:
                  en: >-
                    They take the piece with the headlight and hang it in a room by itself. Two
                    people weep. You are given a black jumper, and are surprised how much you mind
                    the one bad review.
                  pl: >-
                    Odcinają kawałek z reflektorem i wieszają w osobnej sali. Dwie osoby płaczą.
                    Dostajesz czarny golf i ze zdziwieniem odkrywasz, jak bardzo boli jedyna zła
                    recenzja.
              - remember: permanent-collection-artist
              - gain: {xp: 1}
              - damage: 2
          - id: truck
            label: {en: Say that it is a truck, pl: "Powiedz, że to samochód"}
            do:
              - say:
                  en: >-
                    The rope is taken away in an embarrassed silence. As a member of the public you
                    are charged admission, and told not to touch the fire extinguisher, just in
                    case.
                  pl: >-
                    Sznur znika w pełnej zażenowania ciszy. Jako publiczność płacisz za wstęp
                    i słyszysz, żeby na wszelki wypadek nie dotykać gaśnicy.
              - lose: {any: 1}

  - id: permanent-collection-stomach
    scene: [pump-house, striplight, scientist]
    text:
      en: >-
        Six glass tanks hang in a row, joined by tubes. Food goes in at one end, and every day at
        two o'clock the work makes its statement at the other. It was built as a joke about art. Its
        gas has lit the museum since the Scourge, and they call it Mother. Mother has not made a
        statement for nine days. The fourth tank is swollen and ticking, the lamps are sinking, and
        the attendants have tried reinterpreting her. One of them admits that a child's birthday
        party was held in here, and that a number of balloons are unaccounted for.
      pl: >-
        Sześć szklanych zbiorników wisi rzędem, połączonych rurkami. Z jednej strony wkłada się
        jedzenie, a z drugiej, codziennie o drugiej, dzieło się wypowiada. Powstało jako żart ze
        sztuki. Od Dopustu oświetla swoim gazem całe muzeum i mówią na nie Matka. Matka nie
        wypowiedziała się od dziewięciu dni. Czwarty zbiornik spuchł i cyka, lampy przygasają,
        a personel próbował już nowych interpretacji. Ktoś przyznaje, że urządzono tu dziecięce
        urodziny i nie doliczono się balonów.
    do:
      - choose:
          - id: dose
            label: {en: Give her something from your kit, pl: Daj jej coś z apteczki}
            cost: {meds: 1}
            do:
              - test: aid
                difficulty: 1
                success: [story: permanent-collection-statement]
                failure:
                  - say:
                      en: >-
                        It was the kind that has the opposite effect. The lamps go out altogether,
                        and you leave by feel, through an exhibition of knives.
                      pl: >-
                        To był akurat środek o działaniu odwrotnym. Lampy gasną do reszty
                        i wychodzisz po omacku, przez wystawę noży.
                  - wounds: 2
          - id: valve
            label: {en: Open the fourth tank, pl: Otwórz czwarty zbiornik}
            do:
              - test: tech
                difficulty: 2
                success: [story: permanent-collection-statement]
                failure:
                  - say:
                      en: >-
                        Nine days arrive at once. Mother is cured. Your outline on the far wall, the
                        only clean part of it, is roped off before you have got your eyes open.
                      pl: >-
                        Dziewięć dni przybywa naraz. Matka jest uleczona. Twój obrys, jedyne czyste
                        miejsce na ścianie, zostaje ogrodzony sznurem, zanim zdążysz otworzyć oczy.
                  - gain: {fuel: 1}
                  - contamination: 3

  - id: permanent-collection-statement
    scene: [pump-house, crowd]
    text:
      en: >-
        There is a long, rising note, like a tuba being told good news. Something red with HAPPY on
        it moves from the fourth tank to the fifth. The attendants link arms. At two o'clock
        exactly, before the entire population, Mother delivers what is generally agreed to be her
        major work, and all through the galleries the lamps stand up, and you see the ceiling for
        the first time. They bottle the surplus for you. The Curator asks, shyly, what you think
        that it meant, and writes down your answer, though it is only one word.
      pl: >-
        Rozlega się długi, wznoszący dźwięk, jakby tuba dostała dobrą wiadomość. Coś czerwonego
        z napisem STO LAT przepływa z czwartego zbiornika do piątego. Personel bierze się pod ręce.
        Punkt druga, w obecności całej ludności, Matka wydaje z siebie to, co zgodnie uznano za
        dzieło jej życia. We wszystkich galeriach podnoszą się płomyki i pierwszy raz widzisz sufit.
        Nadwyżkę gazu dostajesz w butlach. Kuratorka pyta nieśmiało, jak odczytujesz tę pracę,
        i notuje odpowiedź, choć to tylko jedno słowo.
    do:
      - gain: {fuel: 4, xp: 1}

  - id: permanent-collection-wager
    scene: [hall, alarm, official]
    text:
      en: >-
        The Founder is in an urn, but he left instructions that anyone may bet against him, and the
        attendants hold his cards. The table stands in the gift shop, where he keeps what he has
        won. His present game involves a wheel, a glass of wine on a plinth and the museum's last
        crossbow. You may shoot the stem from under the glass at thirty paces, which is merely
        difficult, or spin the wheel, which he designed himself. The croupier tilts the urn towards
        her ear. "He says that he has never trusted skill," she reports.
      pl: >-
        Fundator spoczywa w urnie, ale zastrzegł w testamencie, że każdy może się z nim założyć,
        a karty trzyma za niego personel. Stół stoi w sklepiku z pamiątkami, gdzie leżą
        dotychczasowe wygrane. Obecna gra wymaga koła, kieliszka na postumencie i ostatniej
        muzealnej kuszy. Możesz z trzydziestu kroków odstrzelić kieliszkowi nóżkę, co jest tylko
        trudne, albo zakręcić kołem, które zaprojektował osobiście. Krupierka przechyla urnę do
        ucha. „Mówi, że nigdy nie wierzył w umiejętności” – przekazuje.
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
                        The bowl drops on to the plinth and stands there, full. The croupier listens
                        to the urn for some time. "He says to take your winnings," she says. "I've
                        left out a few words."
                      pl: >-
                        Czarka opada na postument i staje, pełna. Krupierka dłuższą chwilę słucha
                        urny. „Mówi, żeby zabrać wygraną” – oznajmia. „Kilka słów opuściłam”.
                  - gain: {ammo: 2, xp: 1}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        The bolt goes through a doorway and into a large canvas, which everyone
                        agrees is improved. You still owe the house, but your name goes on the wall
                        beside it.
                      pl: >-
                        Bełt wylatuje przez drzwi i wbija się w wielkie płótno, które zdaniem
                        wszystkich na tym zyskuje. Przegraną trzeba zapłacić, ale obok zawisa twoje
                        nazwisko.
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
                            It stops at ACQUISITION. You are put in a glass case between a mummy and
                            a fire hose, and it is quite some time before the exhibition changes.
                          pl: >-
                            Wypada ZAKUP DO ZBIORÓW. Trafiasz do gabloty między mumią a wężem
                            strażackim, a ekspozycję zmienia się tu nieprędko.
                      - lost
                  - up-to: 5
                    do:
                      - say:
                          en: >-
                            It stops at EXCHANGE. They take something that you were using and give
                            you two things that other people were, when their turn came.
                          pl: >-
                            Wypada WYMIANA. Zabierają ci coś, co było ci potrzebne, i dają dwie
                            rzeczy, które były potrzebne poprzednim graczom.
                      - lose-gear: 1
                      - draw-gear: 2
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            It stops at a sliver marked OH, WELL. The croupier unlocks the cabinets
                            and hands you a paper bag. From the urn comes a small sound of settling.
                          pl: >-
                            Koło staje na wąziutkim polu z napisem TRUDNO. Krupierka otwiera gabloty
                            i wręcza ci papierową torbę. W urnie coś cicho się osypuje.
                      - draw-gear: 2
                        working: true

  - id: permanent-collection-basement
    scene: [underwater, table]
    aquatic: true
    text:
      en: >-
        The river got into the bottom floor years ago, and only artists and the amphibious are
        allowed down. The Curator wants one thing brought up, the Catalogue, which says what
        everything is. You swim through room after room of drowned masterpieces, or possibly
        furniture. In the last, on a lectern, lies a book sealed in plastic. A rope of pale neon is
        looped about it, spelling a word that you cannot quite read, and still flickering after all
        this time. You are admiring this when it changes its spelling and opens its mouth.
      pl: >-
        Rzeka wdarła się na najniższe piętro wiele lat temu i wpuszcza się tam tylko artystów oraz
        istoty ziemnowodne. Kuratorka prosi o jedno, o Katalog, w którym napisano, co jest czym.
        Płyniesz przez kolejne sale zatopionych arcydzieł, a może mebli. W ostatniej leży na
        pulpicie zafoliowana księga. Oplata ją blady neon, ułożony w nie całkiem czytelne słowo i po
        tylu latach wciąż migoczący. Właśnie go podziwiasz, kiedy zmienia pisownię i otwiera
        paszczę.
    do:
      - when: {deed: permanent-collection-artist}
        then:
          - say:
              en: >-
                As a colleague, you have been lent the diving helmet from a piece about loneliness.
                It leaks, deliberately, but it leaves your hands free.
              pl: >-
                Po znajomości wypożyczono ci hełm nurka z instalacji o samotności. Przecieka,
                zgodnie z zamysłem autora, ale przynajmniej masz wolne ręce.
          - aquatic-tokens: 1
      - fight:
          type: mutant
          figure: eel
          health: 2
          attack: melee
          dice: [green, green]
          ambush: true
          rewards: {xp: 1}
          defeated: [story: permanent-collection-catalogue]
          survives:
            - say:
                en: >-
                  It lights you up like a shop window. You surface with your hair on end and no
                  book, and the Curator, you notice, looks a little relieved.
                pl: >-
                  Rozświetla cię jak wystawę sklepową. Wynurzasz się z włosami dęba i bez księgi,
                  a Kuratorka, jak zauważasz, oddycha z lekką ulgą.
            - break-gear: 1
        name: {en: Untitled (Eel), pl: Bez tytułu (Węgorz)}
        icon: eel
        aquatic: true

  - id: permanent-collection-catalogue
    scene: [vault, official]
    text:
      en: >-
        You read it on the stairs, dripping. The great grey cabinet on the second floor, before
        which they hold their weddings and to which they show their newborn, is not listed. It is an
        air conditioner. Neither is the locked steel room that they call Absence and have never
        dared to open; that is the first-aid store. On the other hand, the thing that they all use
        as a lavatory was insured for eleven million dollars. Above you, the Curator is calling down
        to ask whether you found anything. She was married in front of that cabinet.
      pl: >-
        Czytasz na schodach, ociekając wodą. Wielkiej szarej szafy z drugiego piętra, przed którą
        biorą śluby i której pokazują noworodki, nie ma w spisie. To klimatyzator. Nie ma też
        zamkniętej stalowej komory, którą zwą Nieobecnością i której nigdy nie śmieli otworzyć; to
        magazyn pierwszej pomocy. Za to przedmiot służący wszystkim za ustęp był ubezpieczony na
        jedenaście milionów dolarów. Z góry Kuratorka woła, czy coś się znalazło. Brała ślub przed
        tą szafą.
    do:
      - choose:
          - id: give
            label: {en: Hand it over, pl: Oddaj jej Katalog}
            do:
              - say:
                  en: >-
                    She reads all night. In the morning she opens Absence with a crowbar and gives
                    you an armful. She looks older. Later you see her pat the air conditioner in
                    passing.
                  pl: >-
                    Czyta całą noc. Rano otwiera Nieobecność łomem i daje ci pełne naręcze.
                    Postarzała się. Później widzisz, jak w przejściu poklepuje klimatyzator.
              - gain: {meds: 4}
              - cleanse: 1
          - id: drop
            label: {en: Let it slide back into the water, pl: Pozwól mu zsunąć się do wody}
            do:
              - say:
                  en: >-
                    You tell her that it was all art, every bit. "I thought so," she says. That
                    evening there is a wedding, and the cabinet hums, and you find that you have
                    something in your eye.
                  pl: >-
                    Mówisz, że to wszystko sztuka, co do śrubki. „Tak czułam” – odpowiada. Wieczorem
                    jest ślub, szafa cicho szumi, a tobie coś wpada do oka.
              - gain: {xp: 3}
