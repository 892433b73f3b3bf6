encounter:
  - id: sydney-agent
    city: sydney
    name: {en: "Tiffany Rizk, estate agent", pl: "Tiffany Rizk, pośredniczka nieruchomości"}
    icon: house-keys
    scene: [sydney, trader, rowboat]
    flavour:
      en: Harbour views from every room, and at high tide the harbour.
      pl: Z każdego pokoju widok na zatokę, a podczas przypływu sama zatoka.
    text:
      en: >-
        "Fourteenth floor, so ground level. Original features, original owners. Open for inspection
        until the tide turns." She ships her oars. "Now, I don't need you to buy it. Nobody buys
        them. I need you to stand at the back of the auction, looking as though you might. Or pop in
        and clear the cupboards, and we'll go halves."
      pl: >-
        „Czternaste piętro, czyli parter. Oryginalne wyposażenie, oryginalni właściciele. Oglądanie
        do zmiany pływu”. Składa wiosła. „Nie musisz tego kupować. Nikt tego nie kupuje. Masz tylko
        stać na licytacji z tyłu, z taką miną, jakby cię kusiło. Albo wskocz opróżnić szafki
        i dzielimy się po połowie”.
    do:
      - choose:
          - id: bid
            label: {en: Run up the bidding, pl: Podbijaj cenę}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        A young couple get it, for everything that they will ever have. They are
                        thrilled. So is your commission.
                      pl: >-
                        Bierze je młode małżeństwo, za wszystko, co kiedykolwiek będzie miało. Są
                        wniebowzięci. Twoja prowizja też jest niczego sobie.
                  - gain: {any: 2}
                failure:
                  - say:
                      en: >-
                        "Sold!" You forfeit the deposit. It has gone up since, she tells you, and
                        under.
                      pl: >-
                        „Sprzedane!” Zaliczka przepada. Od tamtej pory, mówi Tiffany, lokal poszedł
                        w górę. I pod wodę.
                  - lose: {any: 1}
          - id: clear
            label: {en: Clear the cupboards, pl: Opróżnij szafki}
            do:
              - say:
                  en: The bathroom cabinet is dry, and you are not.
                  pl: Szafka w łazience jest sucha, w przeciwieństwie do ciebie.
              - gain: {meds: 1}

  - id: sydney-prompter
    city: sydney
    name: {en: "Old Fingal, prompter at the Opera", pl: "Stary Fingal, sufler w Operze"}
    icon: drama-masks
    scene: [sydney, night, singer, elder]
    flavour:
      en: He needs somebody to be stabbed in the second act.
      pl: Potrzebuje kogoś do zasztyletowania w drugim akcie.
    text:
      en: >-
        The scores were burned for warmth in the second winter, and Fingal is the only copy. He has
        forty operas, though they have begun to leak into each other. He whispers everything.

        "You come on, you're the brother, you're stabbed. Our last brother's still in bed; she
        doesn't see well, and it's a real knife. Or sit in the box with me, and take some of it
        down. I shan't last, you know."
      pl: >-
        Partytury poszły drugiej zimy na opał i Fingal jest jedynym egzemplarzem. Mieści
        czterdzieści oper, choć zaczęły już przeciekać jedna w drugą. Wszystko mówi szeptem.

        „Wchodzisz, jesteś bratem, dostajesz nożem. Poprzedni brat jeszcze leży. Primadonna słabo
        widzi, a nóż jest prawdziwy. Albo siądź ze mną w budce i trochę spisz. Ja nie jestem
        wieczny, wiesz?”
    do:
      - choose:
          - id: brother
            label: {en: Be the brother, pl: Zagraj brata}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You take it under the arm and die for six minutes. They throw cartridges.
                      pl: >-
                        Przyjmujesz cios pod pachę i konasz sześć minut. Publiczność rzuca naboje.
                  - gain: {ammo: 2}
                failure:
                  - say:
                      en: The critics call it the most convincing thing all season.
                      pl: Krytycy piszą, że to najbardziej przekonująca rola sezonu.
                  - wounds: 2
                  - gain: {ammo: 1}
          - id: write
            label: {en: Take down what he whispers, pl: "Spisuj to, co szepcze"}
            do:
              - say:
                  en: >-
                    By morning there are two copies of the part where she waits for the ship. He
                    shares his lozenges, and sleeps.
                  pl: >-
                    Nad ranem istnieją już dwa egzemplarze tej sceny, w której ona czeka na statek.
                    Fingal dzieli się pastylkami i zasypia.
              - gain: {meds: 1}

  - id: sydney-painter
    city: sydney
    name: {en: "Jo Tuala, who paints the Bridge", pl: "Jo Tuala, która maluje Most"}
    icon: paint-bucket
    scene: [sydney, day, mechanic]
    flavour:
      en: The middle fell in long ago. She does both ends.
      pl: Środek dawno runął. Ona maluje oba końce.
    text:
      en: >-
        "Grey," says Jo, at the top of the arch, where it stops. "Always been grey. Hold this, or
        look at the view. Don't do both."
      pl: >-
        „Na szaro” – mówi Jo na szczycie łuku, tam gdzie się urywa. „Zawsze był szary. Potrzymaj to
        albo podziwiaj widoki. Byle nie naraz”.
    do:
      - choose:
          - id: hold
            label: {en: Hold the pot, pl: Potrzymaj puszkę}
            do:
              - say:
                  en: >-
                    There is some left over. It is all that holds the Bridge up, and it does as much
                    for you.
                  pl: >-
                    Trochę zostaje. Most trzyma się wyłącznie na tej farbie, więc i twoim rzeczom
                    posłuży.
              - repair: 1
              - mend-gear: 1
          - id: view
            label: {en: Look at the view, pl: Rozejrzyj się z góry}
            do:
              - say:
                  en: >-
                    Forty miles of sea, and what is coming over it. Behind you, smoke where there
                    was none yesterday.
                  pl: >-
                    Czterdzieści mil morza i to, co nim nadciąga. A za plecami dym, którego wczoraj
                    nie było.
              - peek: sea
              - rumour: 1

  - id: sydney-commissioner
    city: sydney
    name: {en: "Sir Peter Waaka, High Commissioner", pl: "Sir Peter Waaka, wysoki komisarz"}
    icon: wax-seal
    scene: [sydney, official, soldier]
    when:
      deed:
        - anything-to-declare-client
        - the-relief-of-australia-bears
        - the-relief-of-australia-saboteur
        - predator-free-fee
        - the-lease-is-up-thawed
    flavour:
      en: The New Commonwealth presents its compliments, and has a file on you.
      pl: Nowa Wspólnota przesyła wyrazy szacunku i ma twoją teczkę.
    text:
      en: >-
        The High Commission is a moored ferry with a lawn on it. Sir Peter has been six years in the
        post, and has gone so far native as to loosen his tie.

        "Something's come in the bag about you," he says. "I haven't read it. I find that if I let
        people tell me what it says, we both have a nicer afternoon."
      pl: >-
        Wysoki Komisariat to zacumowany prom z trawnikiem. Sir Peter urzęduje tu szósty rok i tak
        zdziczał, że poluzował krawat.

        „Przyszło coś w twojej sprawie pocztą dyplomatyczną” – mówi. „Nie czytałem. Zauważyłem, że
        kiedy ludzie sami mi mówią, co tam jest, obie strony mają milsze popołudnie”.
    do:
      - choose:
          - id: client
            label: {en: Quote reference number 1, pl: Powołaj się na sprawę numer 1}
            when: {deed: anything-to-declare-client}
            secret: true
            do:
              - say:
                  en: >-
                    Dear Client, How did we do? Please accept the enclosed for completing our
                    survey. P.S. I knitted it myself. W.K.
                  pl: >-
                    Szanowni Państwo! Jak oceniają Państwo naszą obsługę? Za wypełnienie ankiety
                    przysługuje załączony upominek. PS Sam robiłem na drutach. W.K.
              - gain: {meds: 1, water: 1}
          - id: helmet
            label: {en: Agree to test the helmet, pl: Zgódź się wypróbować hełm}
            when: {deed: the-relief-of-australia-bears}
            secret: true
            do:
              - say:
                  en: >-
                    A marine drops a sandbag on you from the funnel. You report, when you can, that
                    a real one would be heavier. That should be good for another year.
                  pl: >-
                    Żołnierz zrzuca na ciebie z komina worek piasku. Kiedy odzyskujesz mowę,
                    meldujesz, że prawdziwy byłby cięższy. Powinno wystarczyć na kolejny rok.
              - wounds: 1
              - gain: {any: 3}
          - id: valves
            label: {en: Say that you know nothing about valves, pl: "Powiedz, że nie znasz się na zaworach"}
            when: {deed: the-relief-of-australia-saboteur}
            secret: true
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "No. And I have a grandson who takes a junior size." He drops the warrant
                        over the side, and has your tank filled.
                      pl: >-
                        „Oczywiście. A ja mam wnuka, który nosi rozmiar młodzieżowy”. Upuszcza nakaz
                        za burtę i każe napełnić ci bak.
                  - gain: {fuel: 2}
                failure:
                  - say:
                      en: >-
                        "I hadn't mentioned valves," he says sadly. He makes it as small a fine as
                        he can.
                      pl: >-
                        „Nic nie mówiłem o zaworach” – zauważa ze smutkiem. Wymierza najniższą
                        grzywnę, jaką może.
                  - lose: {any: 2}
          - id: royalty
            label: {en: Collect your share of the fees, pl: Odbierz swój udział w składkach}
            when: {deed: predator-free-fee}
            secret: true
            do:
              - say:
                  en: >-
                    It comes with a list of those who fell behind with their payments. You read it,
                    and cannot keep your dinner down.
                  pl: >-
                    Dołączono listę osób, które zalegały z wpłatami. Czytasz ją i obiad podchodzi ci
                    do gardła.
              - gain: {ammo: 3}
              - contamination: 2
          - id: vance
            label: {en: Ask after Mr Vance, pl: Zapytaj o pana Vance'a}
            when: {deed: the-lease-is-up-thawed}
            secret: true
            do:
              - say:
                  en: >-
                    He has sent you his first week's wages, and the number of a locker in what used
                    to be his bank.
                  pl: >-
                    Przysłał ci swoją pierwszą tygodniówkę i numer skrytki w banku, który kiedyś był
                    jego.
              - draw-gear: 1
                working: true
          - id: tea
            label: {en: Say that it is an invitation to tea, pl: "Powiedz, że to zaproszenie na herbatę"}
            do:
              - say:
                  en: >-
                    "So it is," says Sir Peter. There are lamingtons, which he claims for his
                    country.
                  pl: >-
                    „Istotnie” – mówi sir Peter. Podają ciastka kokosowe, do których zgłasza
                    roszczenia w imieniu swojego kraju.
              - heal: 2

  - id: sydney-tuckey
    city: sydney
    name: {en: "Ma Tuckey, publican in the Rocks", pl: "Mama Tuckey, szynkarka z The Rocks"}
    icon: beer-stein
    scene: [sydney, night, matriarch, crowd]
    when:
      deed:
        - windfalls-smuggler
        - anything-to-declare-cured
        - the-relief-of-australia-capped
        - no-such-thing-freed
        - an-island-by-saturday-minted
    flavour:
      en: Every sailor's story ends up in her bar, and yours has got there first.
      pl: Każda marynarska opowieść trafia w końcu do jej szynku. Twoja dotarła przed tobą.
    text:
      en: >-
        It is the oldest pub still above water, and the cellar has a tide table. Ma Tuckey keeps two
        slates behind the bar: what people owe, and what they are owed. The second is much smaller.
        She looks at you, and then, to general surprise, at the second.
      pl: >-
        To najstarszy szynk, jaki został nad wodą, a w piwnicy wisi tabela pływów. Mama Tuckey
        trzyma za barem dwie tabliczki: ile kto jest winien i ile się komu należy. Druga jest dużo
        mniejsza. Szynkarka patrzy na ciebie, a potem, ku ogólnemu zdumieniu, na tę drugą.
    do:
      - choose:
          - id: knock
            label: {en: Let your knuckles do what they want, pl: Pozwól palcom zastukać po swojemu}
            when: {deed: windfalls-smuggler}
            secret: true
            do:
              - say:
                  en: >-
                    Two, one, two, on the bar. She goes white. "Twelve years, Harry Tuckey, and you
                    come home as THAT?" She slaps you. Then she fetches his share, and asks if he
                    was cold, at the end.
                  pl: >-
                    Dwa, raz, dwa, w kontuar. Szynkarka blednie. „Dwanaście lat, Harry Tuckey,
                    i wracasz jako TO?” Daje ci w twarz. Potem przynosi jego dolę i pyta, czy na
                    koniec było mu zimno.
              - wounds: 1
              - gain: {ammo: 2, fuel: 1}
          - id: hut
            label:
              en: Meet the family from the west-facing table
              pl: Przysiądź się do rodziny przy zachodnim oknie
            when: {deed: anything-to-declare-cured}
            secret: true
            do:
              - say:
                  en: >-
                    Their sister was in Hut Nine. They have had a letter, with a stamp on it. They
                    have been leaving a little behind the bar each week, against your coming in.
                  pl: >-
                    Ich siostra leżała w baraku dziewiątym. Dostali list, ze znaczkiem. Co tydzień
                    zostawiali coś za barem, na wypadek twojej wizyty.
              - gain: {water: 2}
              - heal: 1
          - id: cap
            label: {en: Take them through the match, pl: Opowiedz im cały mecz}
            when: {deed: the-relief-of-australia-capped}
            secret: true
            do:
              - say:
                  en: >-
                    You do it with the salt cellars. Grown men weep. Nobody asks the score, and a
                    hat goes round for the national side.
                  pl: >-
                    Ustawiasz solniczki. Dorośli mężczyźni płaczą. O wynik nikt nie pyta, a po sali
                    krąży kapelusz na reprezentację.
              - gain: {any: 2}
          - id: nine
            label: {en: Ask who the nine chalk marks are from, pl: "Spytaj, od kogo te dziewięć kresek"}
            when: {deed: no-such-thing-freed}
            secret: true
            do:
              - say:
                  en: >-
                    Nine people who came through last week with sore ankles. They work on the slips
                    now, and have been waiting to get at anything of yours.
                  pl: >-
                    Od dziewięciu osób, które przyszły w zeszłym tygodniu z otartymi kostkami.
                    Pracują teraz na pochylni i tylko czekają, żeby dorwać coś twojego.
              - patch: 1
              - repair: 2
              - mend-gear: 1
          - id: shell
            label: {en: Put a red shell on the bar, pl: Połóż na barze czerwoną muszelkę}
            when: {deed: an-island-by-saturday-minted}
            secret: true
            do:
              - say:
                  en: >-
                    She bites it. "That's Agnes's," she says. It is the only hard currency that she
                    has seen this year, and she opens the back room.
                  pl: >-
                    Nadgryza ją. „To od Agnes” – mówi. Pierwsza twarda waluta, jaką widzi w tym
                    roku, więc otwiera zaplecze.
              - draw-gear: 1
              - gain: {any: 1}
          - id: house
            label: {en: Tell her to put it towards the house, pl: Każ postawić za to kolejkę dla sali}
            do:
              - say:
                  en: For one evening you have sixty friends, and they all know something.
                  pl: Przez jeden wieczór masz sześćdziesięciu przyjaciół i każdy coś wie.
              - rumour: 1
              - heal: 1

  - id: sydney-ham
    city: sydney
    name: {en: "Perce Ng, who listens to the world", pl: "Perce Ng, który słucha świata"}
    icon: radio-tower
    scene: [sydney, night, radio-mast, scientist]
    when: {deed: holding-pattern-card}
    flavour:
      en: Once a night, for four minutes, he can get Denmark.
      pl: Raz na noc, przez cztery minuty, łapie Danię.
    text:
      en: >-
        He has strung his aerial from the top of the tower, and in thirty years has raised one
        station. It is an old woman on an island, who reads out the weather. They have no language
        in common.

        He turns your card over, and compares the name of the school with something pencilled in his
        log. Then he gets up, and gives you the chair.
      pl: >-
        Rozpiął antenę ze szczytu wieży i przez trzydzieści lat złapał jedną stację. To starsza
        kobieta na jakiejś wyspie, która czyta prognozę pogody. Nie mają wspólnego języka.

        Obraca twoją kartkę i porównuje nazwę szkoły z czymś, co zapisał ołówkiem w dzienniku. Potem
        wstaje i ustępuje ci krzesła.
    do:
      - choose:
          - id: read
            label: {en: Read her the card, pl: Przeczytaj jej kartkę}
            do:
              - say:
                  en: >-
                    The weather stops. After a time a voice says, in a schoolgirl's English, "Did it
                    help?" You say yes.
                  pl: >-
                    Prognoza się urywa. Po chwili głos pyta szkolną angielszczyzną: „Pomogło?”
                    Mówisz, że tak.
              - gain: {xp: 1}
              - heal: 1
          - id: leave
            label: {en: Let Perce be the one, pl: Niech przeczyta Perce}
            do:
              - say:
                  en: >-
                    You wait on the stairs. When he comes out he cannot speak, and gives you his
                    spare batteries, and then the others.
                  pl: >-
                    Czekasz na schodach. Kiedy wychodzi, nie może mówić. Oddaje ci zapasowe baterie,
                    a potem także te niezapasowe.
              - gain: {any: 2}
