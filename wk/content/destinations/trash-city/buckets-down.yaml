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
    name: {en: you delivered Oola's baby, pl: dziecko Ooli przyszło na świat na twoje ręce}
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
        You were born on no floor at all, so both sides will sit with you. The talks are held on the
        stairs and move up a step every hour. For the Tower, Madam Twelve offers a second ladle of
        soup and a medal, to be shared. For the Bailers, old Sump Harris has one demand and will not
        say it aloud; he passes you a scrap of wet paper. It says A WINDOW. Madam Twelve says that
        it is out of the question, since they would only look out of it. Her chair begins to float.
      pl: >-
        Nie pochodzisz z żadnego piętra, więc obie strony zgadzają się z tobą usiąść. Rokowania
        toczą się na schodach i co godzinę przenoszą o stopień wyżej. W imieniu Wieży pani Dwunasta
        proponuje drugą chochlę zupy i medal, jeden na wszystkich. Stary Harris, od Wiadrowych, ma
        jedno żądanie i wstydzi się je wymówić; podsuwa ci mokry świstek. Napisano na nim OKNO. Pani
        Dwunasta oświadcza, że to wykluczone, bo tylko by przez nie wyglądali. Jej krzesło zaczyna
        się unosić.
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
        A Bailer named Oola is on the fourth-floor landing, between contractions, with her eyes
        fixed on the next flight. With the guards all off moving furniture, nobody has stopped her.
        A child born here will be a Fourth, and could be a clerk, with shoes. "But Twelve's empty,"
        she says. "They're all on the roof. There's a bed up there, and whoever's born in it owns
        the harbour." Her husband thinks that shoes would be marvellous. The water is one floor
        below, and the pains are two minutes apart. She takes hold of your collar.
      pl: >-
        Na półpiętrze czwartego siedzi między skurczami Wiadrowa imieniem Oola i nie odrywa oczu od
        następnych schodów. Straż nosi meble, więc nikt jej nie zatrzymał. Dziecko urodzone tutaj
        będzie Czwartakiem i może zostać urzędnikiem, w butach. „Ale Dwunaste stoi puste” – mówi
        Oola. „Wszyscy są na dachu. Jest tam łóżko i kto się w nim urodzi, ten dziedziczy port”. Jej
        mąż uważa, że buty to i tak wspaniała rzecz. Woda jest piętro niżej, skurcze co dwie minuty.
        Oola łapie cię za kołnierz.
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
        For fifty years the Tower has kept the Duty Free behind a steel shutter, for an emergency.
        The flood has lifted the shutter. You swim in through a warm, golden cloud of four thousand
        burst perfumes, among drifting bears and triangular chocolate. The medicines are by the
        till, in plain view. The good things are at the back, in a glass case, and the way there
        winds past every single shelf, as it was designed to. Your air will not do for both.
        Something long and grey is browsing in Spirits, bumping gently into the displays.
      pl: >-
        Przez pięćdziesiąt lat Wieża trzymała sklep wolnocłowy za stalową roletą, na czarną godzinę.
        Powódź podniosła roletę. Wpływasz w ciepły, złoty obłok z czterech tysięcy pękniętych
        flakonów, między dryfujące misie i trójkątne czekolady. Leki leżą przy kasie, na widoku.
        Najlepszy towar jest w głębi, w gablocie, a droga do niej wije się wzdłuż wszystkich półek,
        bo tak ją zaprojektowano. Powietrza nie starczy na jedno i drugie. W dziale alkoholi buszuje
        coś długiego i szarego, łagodnie obijając się o regały.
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
