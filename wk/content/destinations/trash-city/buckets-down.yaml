destination-card:
  - id: buckets-down
    destination: trash-city
    name: {en: Buckets Down, pl: Wiadra stoją}
    icon: empty-metal-bucket
    scene: [trash-city, rain, crowd]
    description:
      en: >-
        Notice to all floors! Airfield: below sea level. Rank: the floor you were born on. Bailers:
        basement, fifty years, never missed a bucket. Bailers since Tuesday: out. Water: Third Floor
        and climbing. Stairs: now one tin a step.
      pl: >-
        Komunikat dla wszystkich pięter! Lotnisko: poniżej morza. Stan: według piętra urodzenia.
        Wiadrowi: piwnica, pięćdziesiąt lat, ani wiadra spóźnienia. Wiadrowi od wtorku: strajk.
        Woda: trzecie piętro, tendencja zwyżkowa. Schody: od dziś puszka za stopień.
    glance: buckets-down-glance
    choices:
      - id: talks
        label: {en: Chair the talks, pl: Poprowadź rokowania}
        story: buckets-down-talks
      - id: birth
        label: {en: Help the woman on the stairs, pl: Pomóż kobiecie na schodach}
        story: buckets-down-birth
      - id: duty-free
        label: {en: Dive for the Duty Free, pl: Zanurkuj do sklepu wolnocłowego}
        story: buckets-down-duty-free
        when: {either: [{knight: aquatic}, {carries: [aqualung, diving-mask, diving-kit]}]}

deed:
  - id: buckets-down-pump
    name: {en: the Tower has a pump, pl: Wieża ma pompę}
    scope: place

  - id: buckets-down-glazed
    name: {en: you won the Bailers a window, pl: Wiadrowi mają dzięki tobie okno}
    afterword:
      en: The Bailers clean their window daily. There is talk, among the young ones, of a curtain.
      pl: Wiadrowi myją swoje okno codziennie. Młodzież przebąkuje o firance.

  - id: buckets-down-midwife
    name: {en: you delivered Oola's baby, pl: dziecko Ooli przyszło na świat z twoją pomocą}
    afterword:
      en: Oola's child is named after you, has shoes, and has never been seen to carry anything.
      pl: Dziecko Ooli nosi twoje imię i buty. Nikt nie widział, żeby nosiło cokolwiek innego.

story:
  - id: buckets-down-glance
    scene: [crowd, barrels]
    text:
      en: >-
        "Moor at Departures! Mind the carpets!" Sea wall: six hundred Bailers, buckets upside down,
        toes out. Tower: everyone else, going up. Down comes a basket. In it, a gent from the Ninth.

        "That a bilge pump? One tin. Two. I have a piano. Three! Three, and I never even touched the
        handle!"

        Six hundred heads turn.
      pl: >-
        „Cumować przy Odlotach! Uwaga na dywany!” Falochron: sześciuset Wiadrowych, wiadra dnem do
        góry, stopy na słońcu. Wieża: cała reszta, w drodze na górę. Zjeżdża kosz. W koszu jegomość
        z Dziewiątego.

        „To pompa zęzowa? Puszka. Dwie. Mam fortepian. Trzy! Trzy, bez oglądania!”

        Odwraca się sześćset głów.
    do:
      - choose:
          - id: sell
            label: {en: Sell him the pump, pl: Sprzedaj mu pompę}
            do:
              - say:
                  en: >-
                    It will not save the city, but it will keep his piano dry and his spirits up.
                    The ship settles a little. Along the wall they begin, softly, to drum.
                  pl: >-
                    Miasta to nie uratuje, ale fortepian będzie miał sucho, a jego właściciel
                    nabierze ducha. Statek lekko osiada. Na falochronie zaczynają cicho bębnić
                    w wiadra.
              - gain: {any: 3}
              - remember: buckets-down-pump
              - breach: 1
          - id: refuse
            label: {en: Send the basket back up, pl: Odeślij kosz na górę}
            do:
              - say:
                  en: >-
                    A Bailer wades over, glances into your bilge and empties it in nine strokes, too
                    fast to see. "That wasn't work," she tells the others. "I was stretching."
                  pl: >-
                    Jedna z Wiadrowych podchodzi w bród, zagląda do twojej zęzy i opróżnia ją
                    dziewięcioma ruchami, za szybkimi dla oka. „To nie była praca” – woła do reszty.
                    „Przeciągałam się”.
              - patch: 1

  - id: buckets-down-talks
    scene: [hall, striplight, official, elder]
    text:
      en: >-
        "Born on no floor? Neutral! You're the chair! Sit! Not that step, it's going under. Talks
        move up one an hour. On your left, for the Tower, Madam Twelve. Offer: soup, one extra
        ladle. Medal, one, to share. On your right, for the Bailers, Sump Harris. Demands: one. Too
        shy to say it. Pass the note, pass the note!"

        Wet paper. Two words. A WINDOW.

        "Refused! Grounds: they'd only look out of it. Over to you, Chair. Madam, be advised, you
        are afloat."
      pl: >-
        „Z żadnego piętra? Strona neutralna! Przewodniczysz! Siadaj! Nie na tym stopniu, ten już
        tonie. Rokowania idą w górę, stopień na godzinę. Po lewej, za Wieżę, pani Dwunasta. Oferta:
        zupa, chochla ekstra. Medal, sztuk jeden, na wszystkich. Po prawej, za Wiadrowych, stary
        Harris. Żądań: jedno. Wstydzi się powiedzieć. Podać kartkę, podać kartkę!”

        Mokry świstek. Jedno słowo. OKNO.

        „Odrzucone! Powód: tylko by przez nie wyglądali. Prezydium, odbiór. Szanowna pani, uwaga,
        pani odpływa”.
    do:
      - choose:
          - id: cut
            label: {en: Adjourn for lunch and cut a window, pl: Ogłoś przerwę i wytnij okno}
            do:
              - test: blades
                difficulty: 3
                success:
                  - story: buckets-down-window
                failure:
                  - say:
                      en: >-
                        You hack through a metre of baled plastic, on the side where the sea is.
                        Both parties are washed up two flights together, and reach their first
                        agreement, which concerns you.
                      pl: >-
                        Przerąbujesz metr sprasowanego plastiku, akurat od strony morza. Fala wnosi
                        obie delegacje dwa piętra wyżej, gdzie osiągają pierwsze porozumienie.
                        Dotyczy ciebie.
                  - wounds: 2
                  - break-gear: 1
          - id: stall
            label: {en: Keep her talking while the water rises, pl: "Zagaduj ją, a woda niech rośnie"}
            do:
              - when: {deed: buckets-down-pump}
                then:
                  - say:
                      en: >-
                        Upstairs a ship's pump is thudding away, and it has given her hope. You will
                        have to keep this up for a good deal longer.
                      pl: >-
                        Na górze dudni okrętowa pompa i pani Dwunasta czerpie z tego otuchę. Trzeba
                        będzie mówić znacznie dłużej.
                  - lose: {water: 1}
              - test: negotiation
                difficulty: 2
                success:
                  - story: buckets-down-window
                failure:
                  - say:
                      en: >-
                        She has been to a school where they taught nothing but sitting still. It is
                        you who first has to swallow some of the ground floor. The talks are
                        adjourned to the fifth.
                      pl: >-
                        Kończyła szkołę, w której uczono wyłącznie siedzieć prosto. To ty w końcu
                        łykasz trochę parteru. Rokowania zostają odroczone do piątego piętra.
                  - contamination: 2

  - id: buckets-down-window
    scene: [vault, lamplight, elder]
    text:
      en: >-
        By evening it exists. It is a porthole from a washing machine, set high in the basement
        stairwell, and it faces the tyre dump and a strip of sky about as wide as a belt. The
        Bailers go past it in single file, three seconds each, with their caps off. Sump Harris goes
        last. "What's that one?" he asks, and you tell him that it is a cloud, and he says he knows
        that, he has been outside all week; he only wanted to ask it through the window. They will
        go back to work as soon as everybody has had another turn.
      pl: >-
        Wieczorem już jest. To drzwiczki od pralki, wprawione wysoko nad schodami do piwnicy,
        z widokiem na skład opon i pasek nieba szerokości rzemienia. Wiadrowi przechodzą przed nim
        gęsiego, po trzy sekundy na osobę, z czapkami w dłoniach. Harris idzie ostatni. „A to co?” –
        pyta. Mówisz, że chmura, a on, że przecież wie, cały tydzień siedział na dworze; chciał
        tylko zapytać przez okno. Wrócą do pracy, jak tylko każdy popatrzy jeszcze raz.
    do:
      - say:
          en: >-
            Both sides pay the chair's fee, each privately and each believing that it has won. The
            Bailers' share is something that they once found in a drain.
          pl: >-
            Obie strony płacą ci za mediację, każda po cichu i każda przekonana o swoim zwycięstwie.
            Wiadrowi dają coś, co znaleźli kiedyś w odpływie.
      - remember: buckets-down-glazed
      - gain: {any: 2, gear: 1, xp: 2}

  - id: buckets-down-birth
    scene: [warehouse, lamplight, medic]
    text:
      en: >-
        "Gangway! Bailer on the stairs! Name of Oola! One passenger, arriving early! Guards? Off
        shifting sofas. Place your bets! Born here on Four: clerk, with shoes, evens. Born on
        Twelve, in the big bed, nobody home: owns the harbour, fifty to one! Pains: two minutes
        apart. Water: one floor down. Husband says take the shoes. Shoes are marvellous. What's the
        lady say?"

        The lady has you by the collar. The lady says, "Up."
      pl: >-
        „Z drogi! Wiadrowa na schodach! Imię: Oola! Jeden pasażer, przylot przed czasem! Straż? Nosi
        kanapy. Przyjmuję zakłady! Urodzi tu, na Czwartym: urzędnik, w butach, jeden do jednego.
        Urodzi na Dwunastym, w wielkim łożu, nikogo nie ma w domu: dziedzic portu, pięćdziesiąt do
        jednego! Skurcze: co dwie minuty. Woda: piętro niżej. Mąż radzi brać buty. Buty to wspaniała
        rzecz. Co na to dama?”

        Dama trzyma cię za kołnierz. Dama mówi: „W górę”.
    do:
      - choose:
          - id: climb
            label: {en: Carry her to the top, pl: Wnieś ją na samą górę}
            cost: {wounds: 1}
            do:
              - test: aid
                difficulty: 3
                success:
                  - say:
                      en: >-
                        A girl, on silk, before two horrified witnesses. The law is perfectly clear.
                        Her ladyship's first act, through her mother, is to reward you; her second
                        is on the silk.
                      pl: >-
                        Dziewczynka, na jedwabiach, przy dwóch wstrząśniętych świadkach. Prawo nie
                        zostawia wątpliwości. Jaśnie panienka najpierw, ustami matki, wyznacza ci
                        nagrodę, a następnie załatwia jedwabie.
                  - remember: buckets-down-midwife
                  - gain: {fuel: 2, xp: 2}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        He arrives in the lift, stuck between Eight and Nine, healthy and legally
                        nowhere. The lawyers may take years. Your hand, which Oola was holding, will
                        take nearly as long.
                      pl: >-
                        Chłopak rodzi się w windzie, która stanęła między Ósmym a Dziewiątym, zdrowy
                        i prawnie znikąd. Prawnikom zejdą na tym lata. Twojej dłoni, za którą
                        trzymała Oola, niewiele mniej.
                  - remember: buckets-down-midwife
                  - gain: {xp: 1}
                  - wounds: 2
          - id: here
            label: {en: Settle for shoes, pl: Niech będą buty}
            do:
              - test: aid
                difficulty: 1
                success:
                  - say:
                      en: >-
                        It goes like a bucket down a line. The father gives you the family's
                        savings, and holds up his son's feet to show the neighbours. Oola looks once
                        at the stairs, then at the boy.
                      pl: >-
                        Idzie gładko jak wiadro z rąk do rąk. Ojciec oddaje ci rodzinne oszczędności
                        i pokazuje sąsiadom stópki syna. Oola spogląda raz na schody, potem już
                        tylko na małego.
                  - remember: buckets-down-midwife
                  - gain: {water: 2, meds: 1, xp: 1}
                failure:
                  - say:
                      en: >-
                        You come to with your head in the husband's lap. Oola has managed by
                        herself, using your supplies, and wants to know if you feel well enough to
                        hold the baby.
                      pl: >-
                        Odzyskujesz przytomność z głową na kolanach męża. Oola poradziła sobie sama,
                        twoimi zapasami, i pyta, czy masz już dość siły, żeby potrzymać dziecko.
                  - lose: {any: 1}

  - id: buckets-down-duty-free
    scene: [underwater, crates]
    aquatic: true
    text:
      en: >-
        "Duty Free's open! Fifty years behind a shutter and the flood's lifted it! Everything must
        go, most of it's going! Perfume, four thousand bottles, burst, have a swim in it! Bears!
        Chocolate, triangular! Medicines: by the till, straight in, straight out. Luxuries: glass
        case, at the back, by way of every shelf in the shop, that's how they built them. Air: one
        lungful per customer, so pick. Traffic: one, long, grey, browsing in Spirits. He's had a
        few. Cleared to descend!"
      pl: >-
        „Wolnocłowy otwarty! Pięćdziesiąt lat za roletą i powódź ją podniosła! Wszystko musi zejść,
        większość już spływa! Perfumy, cztery tysiące flakonów, pęknięte, kąpiel gratis! Misie!
        Czekolada, trójkątna! Leki: przy kasie, wlot, wylot. Luksusy: gablota, w głębi, trasa wzdłuż
        wszystkich półek, tak to budowali. Powietrze: jeden wdech na klienta, więc albo, albo. Ruch
        w strefie: jeden obiekt, długi, szary, dział alkoholi. Już po paru głębszych. Zezwalam na
        zniżanie!”
    do:
      - choose:
          - id: case
            label: {en: Go through Spirits to the glass case, pl: Płyń przez alkohole do gabloty}
            do:
              - fight:
                  type: beast
                  figure: shark
                  health: 3
                  attack: melee
                  dice: [red, white]
                  rewards: {xp: 1}
                  defeated:
                    - say:
                        en: >-
                          It misses you twice, having aimed at the one in the middle, and rolls over
                          to sleep it off. You empty the case. You will smell of Midnight Orchid
                          until the autumn.
                        pl: >-
                          Chybia dwa razy, bo celuje w środkową z trzech postaci, po czym odwraca
                          się brzuchem do góry i zasypia. Opróżniasz gablotę. Do jesieni będziesz
                          pachnieć Orchideą Północy.
                    - draw-gear: 2
                      working: true
                      aquatic: true
                  survives:
                    - say:
                        en: >-
                          It is an affectionate drunk, with three rows of teeth. You get away up the
                          escalator, clutching whatever was on the nearest shelf.
                        pl: >-
                          Po pijanemu robi się wylewny, a ma trzy rzędy zębów. Uciekasz ruchomymi
                          schodami, ściskając to, co leżało na najbliższej półce.
                    - gain: {fuel: 1}
                name: {en: Drunken Shark, pl: Pijany rekin}
                icon: shark-jaws
                aquatic: true
          - id: till
            label: {en: Clear the shelf by the till, pl: Zgarnij półkę przy kasie}
            do:
              - test: survival
                difficulty: 1
                success:
                  - say:
                      en: >-
                        You fill your shirt with little sealed boxes and kick for the light. The
                        alarm at the door, faithful to the last, goes off underwater like a distant
                        frog.
                      pl: >-
                        Napychasz koszulę szczelnymi pudełeczkami i odbijasz się ku światłu. Bramka
                        przy wyjściu, wierna do końca, odzywa się pod wodą jak daleka żaba.
                  - gain: {meds: 4}
                failure:
                  - say:
                      en: >-
                        You follow the signs for the exit, and they lead you through the shop again.
                        You end up in an air pocket over Sunglasses, knocking on a pipe until
                        someone comes.
                      pl: >-
                        Płyniesz za strzałkami do wyjścia, a one prowadzą cię jeszcze raz przez cały
                        sklep. Lądujesz w bąblu powietrza nad okularami i stukasz w rurę, aż ktoś
                        usłyszy.
                  - gain: {meds: 2}
                  - lost
