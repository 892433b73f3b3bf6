destination-card:
  - id: the-seam
    destination: trash-city
    name: {en: The Seam, pl: Żyła}
    icon: mining-helmet
    scene: [trash-city, fire, prospector]
    description:
      en: >-
        The airfield was built on a century of landfill, and the city mines it. Each family owns a
        year. The Seventies, who dig up things that can be mended, do not speak to the Twenty-Tens,
        who get mostly cables.
      pl: >-
        Lotnisko zbudowano na stu latach wysypiska i miasto żyje z wydobycia. Każdy ród ma swój
        rocznik. Siedemdziesiąci, którzy wykopują rzeczy dające się naprawić, nie kłaniają się
        Dwutysięcznym, którym trafiają się głównie kable.
    glance: the-seam-glance
    choices:
      - id: claim
        label: {en: Dig an unclaimed year, pl: Kop w bezpańskim roczniku}
        story: the-seam-claim
      - id: fall
        label: {en: Run towards the siren, pl: "Biegnij tam, gdzie wyje syrena"}
        story: the-seam-fall
      - id: fortune
        label: {en: Find the Howletts their fortune, pl: Znajdź Howlettom ich majątek}
        story: the-seam-fortune
        when:
          either:
            - {deed: the-seam-envelope}
            - {carries: [gps-locator, treasure-map]}

deed:
  - id: the-seam-envelope
    name: {en: the Howletts' street has been found, pl: odnalazła się ulica Howlettów}
    scope: place

story:
  - id: the-seam-glance
    scene: [crowd]
    text:
      en: >-
        The Tower has a winding wheel on top and a flame beside it, thirty metres high, that has
        been burning off the mine's breath since before you were born. As you come alongside, the
        flame ducks. Everybody on the quay opens an umbrella. There is a thud that you feel in your
        knees, the shaft coughs, and a whole afternoon of the old world goes up into the sky and
        hangs there, turning over. A man offers you the edge of his umbrella. "Gas pocket," he says.
        "What lands on you is yours."
      pl: >-
        Na szczycie Wieży kręci się koło wyciągu, a obok stoi trzydziestometrowy płomień, który od
        niepamiętnych czasów wypala oddech kopalni. Kiedy dobijasz, płomień przysiada. Wszyscy na
        nabrzeżu otwierają parasole. Rozlega się łupnięcie, które czujesz w kolanach, szyb kaszle
        i całe jedno popołudnie starego świata wylatuje w niebo, gdzie zawisa, koziołkując. Jakiś
        człowiek odstępuje ci brzeg parasola. „Kieszeń gazowa” – mówi. „Co na kogo spadnie, to
        jego”.
    do:
      - choose:
          - id: catch
            label: {en: Step out with your arms wide, pl: Wyjdź i rozłóż ręce}
            do:
              - say:
                  en: >-
                    You catch something valuable, mostly with your face. Behind you a refrigerator
                    arrives on the foredeck, and continues into the hold.
                  pl: >-
                    Łapiesz coś cennego, głównie twarzą. Za twoimi plecami na pokład dziobowy
                    przybywa lodówka i, nie zatrzymując się, schodzi do ładowni.
              - draw-gear: 1
                working: true
              - wounds: 2
              - breach: 1
          - id: shelter
            label: {en: Share the umbrella and fend off, pl: Zostań pod parasolem i odepchnij statek}
            do:
              - say:
                  en: >-
                    Only an envelope settles on your boot, a final demand to a Mr Howlett. The man
                    goes pale. "Which gallery did that come from?" he says, and runs off to tell a
                    family.
                  pl: >-
                    Na twoim bucie osiada tylko koperta, ostateczne wezwanie do zapłaty dla
                    niejakiego Howletta. Człowiek blednie. „Z którego chodnika to wyleciało?” – pyta
                    i biegnie zawiadomić pewną rodzinę.
              - remember: the-seam-envelope

  - id: the-seam-claim
    scene: [cave, prospector]
    text:
      en: >-
        The last of the Ninety-Eights has died without children, and until the will is read anybody
        may dig. The cage drops you through the Age of Flat Screens and the Great Nappy Layer. At
        the face you are issued with a mattock and an ibis, a bald, filthy bird on a string, which
        can smell a battery through two metres of rubbish and will faint if there is gas. It walks
        along the wall like a customer. Then it stops, slides its beak into a crack and looks at you
        sideways.
      pl: >-
        Ostatni z Dziewięćdziesiątych Ósmych zmarł bezdzietnie i do otwarcia testamentu kopać może
        każdy. Klatka zwozi cię przez epokę płaskich ekranów i Wielki Pokład Pieluch. Na przodku
        dostajesz oskard oraz ibisa, łyse, brudne ptaszysko na sznurku, które wyczuwa baterię przez
        dwa metry śmieci, a od gazu mdleje. Ibis przechadza się wzdłuż ściany jak klient. Wreszcie
        staje, wsuwa dziób w szczelinę i zerka na ciebie z ukosa.
    do:
      - test: blades
        difficulty: 2
        success:
          - gain: {gear: 1, fuel: 1}
          - story: the-seam-boxing-day
        failure:
          - say:
              en: >-
                You hack for three hours and break into what the ibis wanted, which is a bag of
                prawn heads from a very hot New Year. It has been under pressure.
              pl: >-
                Rąbiesz trzy godziny i przebijasz się do tego, o co chodziło ibisowi, czyli do worka
                krewetkowych łbów z wyjątkowo upalnego sylwestra. Worek był pod ciśnieniem.
          - contamination: 2

  - id: the-seam-boxing-day
    scene: [cave, crates]
    text:
      en: >-
        Behind the first few finds, your lamp picks out a glint of tinsel. Then wrapping paper, a
        band of it as thick as a mattress, and dead pine needles. Miners go their whole lives
        without seeing this. You have struck the week after Christmas, where the unwanted presents
        lie in their boxes, never opened, with the batteries included. The nearest is only an arm's
        length in. You turn to share the moment with the ibis, and it is lying on its back with its
        feet in the air. It has been known to do this for attention.
      pl: >-
        Za pierwszymi znaleziskami lampa wyławia błysk lamety. Potem papier ozdobny, warstwa gruba
        jak materac, i suche igliwie. Górnicy dożywają starości, nie widząc czegoś takiego. To
        tydzień po Bożym Narodzeniu, złoże nietrafionych prezentów, w pudełkach, nierozpakowanych,
        z bateriami w zestawie. Najbliższy tkwi na długość ręki. Odwracasz się, żeby dzielić tę
        chwilę z ibisem, a on leży na grzbiecie z nogami w górze. Podobno czasem tak robi, żeby
        zwrócić na siebie uwagę.
    do:
      - choose:
          - id: dig
            label: {en: Call its bluff, pl: "Uznaj, że udaje"}
            do:
              - roll:
                  - up-to: 3
                    do:
                      - say:
                          en: >-
                            Your mattock strikes a spark from a novelty corkscrew. You leave the
                            mine by the ventilation shaft, in a shower of tinsel, and all over the
                            quay umbrellas open.
                          pl: >-
                            Oskard krzesze iskrę z zabawnego korkociągu. Opuszczasz kopalnię szybem
                            wentylacyjnym, w deszczu lamety, a na całym nabrzeżu otwierają się
                            parasole.
                      - wounds: 4
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            It opens one eye to see if you are looking. You dig out two parcels,
                            both for somebody called Graham, who evidently had no idea what was good
                            for him.
                          pl: >-
                            Otwiera jedno oko, żeby sprawdzić, czy patrzysz. Wykopujesz dwie paczki,
                            obie dla jakiegoś Grahama, który najwyraźniej nie wiedział, co dobre.
                      - draw-gear: 2
                        working: true
          - id: carry
            label: {en: Carry the bird out, pl: Wynieś ptaka}
            do:
              - say:
                  en: >-
                    It revives in the cage, a little too promptly. But word gets round that you left
                    Christmas for an ibis, and no miner will let you pay for anything all night.
                  pl: >-
                    Przytomnieje już w klatce, podejrzanie szybko. Ale rozchodzi się wieść, że ibis
                    był dla ciebie ważniejszy niż Gwiazdka, i do rana żaden górnik nie pozwala ci za
                    nic płacić.
              - gain: {water: 1, xp: 1}

  - id: the-seam-fall
    scene: [cave, alarm, rat]
    text:
      en: >-
        The Eighties have slumped, and two galleries are cut off. Down one pipe comes the voice of
        young Lord Seventy-Four, who is unhurt, bored and offering a reward; there is only a jammed
        hoist between him and his dinner. Down the other comes tapping. That is five Twenty-Nineteen
        children, who had crept below their station to steal copper, and the tapping has rats in it.
        The rescue brigade is paid by the Seventies and has formed an orderly queue at the first
        pipe. The children's mother is digging with a saucepan lid. She does not waste breath on
        asking you.
      pl: >-
        Osunęły się lata osiemdziesiąte i odcięło dwa chodniki. Z jednej rury dobiega głos młodego
        lorda Siedemdziesiątego Czwartego, który jest cały, znudzony i obiecuje nagrodę; od kolacji
        dzieli go tylko zacięty kołowrót. Z drugiej słychać stukanie. To pięcioro dzieci
        Dwutysięcznych, które zakradły się poniżej swojego stanu po miedź, a między stuknięciami
        piszczą szczury. Ratownikom płacą Siedemdziesiąci, więc ustawili się w kolejce do pierwszej
        rury. Matka dzieci kopie pokrywką od garnka. Nie traci tchu na proszenie.
    do:
      - choose:
          - id: children
            label: {en: Go in after the tapping, pl: Idź za stukaniem}
            do:
              - fight:
                  type: beast
                  figure: rat
                  health: 4
                  attack: melee
                  dice: [white, white, white]
                  irradiating: true
                  rewards: {xp: 3}
                  defeated:
                    - say:
                        en: >-
                          Nine rats, knotted together by a phone charger. Behind them are five
                          children, who have not let go of the copper. Their mother counts them
                          twice, then mends everything of yours that she can reach.
                        pl: >-
                          Dziewięć szczurów splątanych kablem od ładowarki. Za nimi pięcioro dzieci,
                          które nie wypuściły miedzi z rąk. Matka liczy je dwa razy, a potem
                          naprawia ci wszystko, co wpadnie jej w ręce.
                    - mend-gear: 2
                  survives:
                    - say:
                        en: >-
                          You cannot kill it, but you are a good deal more to eat. While it is
                          occupied the children crawl out over your back, and the last one says
                          thank you.
                        pl: >-
                          Zabić się tego nie da, ale jest na tobie znacznie więcej do jedzenia.
                          Korzystając z zamieszania, dzieci wyczołgują się po twoich plecach.
                          Ostatnie mówi „dziękuję”.
                    - gain: {xp: 1}
                name: {en: Rat King, pl: Król szczurów}
                icon: rat
          - id: lord
            label: {en: Free the hoist, pl: Odblokuj kołowrót}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        He pays as promised, in goods with screws in them. That frees the brigade,
                        who stroll over to the other pipe and get out four. You try not to have
                        heard that there were five.
                      pl: >-
                        Płaci, jak obiecał, towarem skręcanym na śrubki. Zwolnieni ratownicy
                        przechodzą spacerem do drugiej rury i wyciągają czworo. Starasz się nie
                        pamiętać, że było pięcioro.
                  - gain: {fuel: 2}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        The hoist drops him into the Sixties, and the shock opens the other gallery.
                        Five children climb out. His family sends you a bill for the trousers.
                      pl: >-
                        Kołowrót spuszcza lorda w lata sześćdziesiąte, a od wstrząsu otwiera się
                        drugi chodnik. Wyłazi z niego pięcioro dzieci. Rodzina lorda przysyła ci
                        rachunek za spodnie.
                  - lose: {any: 2}

  - id: the-seam-fortune
    scene: [cave, matriarch]
    text:
      en: >-
        In 2013 a man named Howlett threw out a small metal box with eight thousand coins in it.
        Nobody knows how they fitted. Three generations have tunnelled for it, selling everything
        else that they found to buy pit props, and now you can show them where to dig. It takes
        twenty minutes. Old Mrs Howlett wipes the thing on her apron, in front of thirty thin
        descendants, and shakes it. It does not rattle. "They're a special sort," she says. They
        have kept a computer all these years, under a cloth. They would like you to do the honours.
      pl: >-
        W 2013 roku niejaki Howlett wyrzucił metalowe pudełeczko, w którym było osiem tysięcy monet.
        Nikt nie wie, jak się zmieściły. Trzy pokolenia drążyły za nim chodniki, sprzedając wszystko
        inne na stemple, a teraz możesz im pokazać, gdzie kopać. Trwa to dwadzieścia minut. Stara
        Howlettowa wyciera znalezisko w fartuch, na oczach trzydzieściorga chudych potomków,
        i potrząsa. Nie grzechocze. „Bo to taki specjalny gatunek” – mówi. Przez wszystkie te lata
        trzymali pod serwetą komputer. Chcą, żeby zaszczyt przypadł tobie.
    do:
      - test: tech
        difficulty: 2
        success: [story: the-seam-balance]
        failure:
          - say:
              en: >-
                It clicks, smokes and bites your thumb. There is a silence. "Must have been a
                different box," says Mrs Howlett, and thirty people pick up their shovels with every
                sign of relief.
              pl: >-
                Pudełko cyka, dymi i kopie cię w kciuk. Zapada cisza. „Widać to nie było to” – mówi
                Howlettowa i trzydzieści osób z wyraźną ulgą sięga po łopaty.
          - gain: {xp: 1}
          - wounds: 1

  - id: the-seam-balance
    scene: [cave, blue-glow, matriarch]
    text:
      en: >-
        The screen lights up. There is a number on it, eight thousand, and under the number a small
        wheel that goes round and round, looking for the rest of the world. That is all. That is all
        that it is ever going to do. There is also a folder of photographs, mostly of a young woman
        on a beach, squinting, with a baby. Mrs Howlett has a very particular chin, and so has the
        baby. She cannot see the screen from where she sits. "Well?" she says. "Are we rich?"
      pl: >-
        Ekran się rozjaśnia. Jest na nim liczba, osiem tysięcy, a pod nią kółeczko, które kręci się
        i kręci, szukając reszty świata. To wszystko. Nic więcej już nigdy się nie stanie. Jest też
        folder ze zdjęciami, głównie młodej kobiety na plaży, mrużącej oczy, z niemowlęciem na ręku.
        Howlettowa ma bardzo charakterystyczny podbródek i niemowlę ma taki sam. Ze swojego miejsca
        nie widzi ekranu. „No i co?” – pyta. „Jesteśmy bogaci?”
    do:
      - choose:
          - id: rich
            label: {en: Tell her that they are, pl: "Powiedz, że tak"}
            do:
              - say:
                  en: >-
                    The news goes round, and by nightfall the whole city is lending to them, so in a
                    way it is true. You are offered your fee in coins, and modestly take it in
                    goods.
                  pl: >-
                    Wieść się rozchodzi i do wieczora całe miasto daje im na kredyt, więc poniekąd
                    to prawda. Proponują ci honorarium w monetach, a ty skromnie wybierasz towar.
              - gain: {any: 5}
          - id: photographs
            label: {en: Turn the screen and show her the beach, pl: Odwróć ekran i pokaż jej plażę}
            do:
              - say:
                  en: >-
                    She looks until the battery goes. "So that's Mum," she says. Next day the
                    Howletts come up into the sun, blinking, and give you the tools. They are
                    thinking of trying fish.
                  pl: >-
                    Patrzy, dopóki starcza baterii. „To tak wyglądała mama” – mówi. Nazajutrz
                    Howlettowie wychodzą na słońce, mrugając, i oddają ci narzędzia. Myślą, czyby
                    nie spróbować rybołówstwa.
              - gain: {gear: 1, xp: 3}
