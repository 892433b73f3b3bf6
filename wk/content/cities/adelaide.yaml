encounter:
  - id: adelaide-thring
    city: adelaide
    name: {en: "Miss Thring, genealogist", pl: "Panna Thring, genealożka"}
    icon: family-tree
    scene: [adelaide, official]
    flavour:
      en: Everyone in Adelaide is descended from free settlers. It takes her about an hour.
      pl: W Adelaide każdy pochodzi od wolnych osadników. Zajmuje jej to około godziny.
    text:
      en: >-
        "One doesn't ask what a person has done," says Miss Thring, moving your gun off the doily.
        "One asks who they were." With the right great-grandmother, she explains, you would be shown
        the goods that the shops keep under the counter. She has a Colonel's widow just in.

        "Or I can look up your real people. I'm afraid that I am rather good."
      pl: >-
        „Nie pyta się, co kto zrobił” – mówi panna Thring, zdejmując twoją broń z serwetki. „Pyta
        się, z jakiego jest domu”. Z odpowiednią prababką, wyjaśnia, pokazano by ci w sklepach to,
        co leży pod ladą. Właśnie dostała wdowę po pułkowniku.

        „Mogę też odszukać twoją prawdziwą rodzinę. Obawiam się, że jestem w tym dość dobra”.
    do:
      - choose:
          - id: widow
            label: {en: Take the Colonel's widow, pl: Weź wdowę po pułkowniku}
            cost: {value: 1}
            do:
              - say:
                  en: >-
                    The ironmonger reads it, says that he thought he knew the nose, and will not
                    hear of payment.
                  pl: >-
                    Właściciel sklepu żelaznego czyta, mówi, że ten nos od razu wydał mu się
                    znajomy, i nie chce słyszeć o zapłacie.
              - draw-gear: 1
          - id: real
            label: {en: Ask for the real ones, pl: Poproś o prawdziwych}
            do:
              - roll:
                  - up-to: 3
                    do:
                      - say:
                          en: >-
                            Seven years, for a cheese. She opens a window. The fee is for her
                            silence.
                          pl: >-
                            Siedem lat zesłania, za ser. Otwiera okno. Opłata jest za dyskrecję.
                      - lose: {any: 1}
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            A laundress, who walked here from Broken Hill with four children and a
                            mangle. There is a photograph. She stands the way you do.
                          pl: >-
                            Praczka, która przyszła tu pieszo z Broken Hill z czwórką dzieci
                            i maglem. Jest zdjęcie. Stoi tak samo jak ty.
                      - gain: {xp: 1}

  - id: adelaide-hester
    city: adelaide
    name: {en: "Deaf Hester, who sets the changes", pl: "Głucha Hester, mistrzyni dzwonów"}
    icon: ringing-bell
    scene: [adelaide, elder, bell]
    flavour:
      en: A mouse has eaten the next line of Sunday's peal.
      pl: Mysz zjadła następną linijkę niedzielnego dzwonienia.
    text:
      en: >-
        Ninety towers ring from her slates, and she has never heard one of them. She pushes the
        damaged page across, and taps it. Four bells, in a new order each time:

        1234, 2143, 2413, 4231, and then a hole.

        She holds up a tin of liniment in one hand and, in the other, a clapper.
      pl: >-
        Według jej tabliczek dzwoni dziewięćdziesiąt wież, a ona nie słyszała żadnej. Podsuwa ci
        nadgryzioną stronę i stuka w nią palcem. Cztery dzwony, za każdym razem w innym porządku:

        1234, 2143, 2413, 4231, a dalej dziura.

        W jednej ręce unosi puszkę maści, w drugiej serce dzwonu.
    do:
      - choose:
          - id: a
            label: {en: Write 2431, pl: Wpisz 2431}
            do:
              - story: adelaide-hester-clash
          - id: b
            label: {en: Write 4321, pl: Wpisz 4321}
            do:
              - story: adelaide-hester-true
          - id: c
            label: {en: Write 3142, pl: Wpisz 3142}
            do:
              - story: adelaide-hester-clash
          - id: ropes
            label: {en: Offer to grease the ropes instead, pl: "Zaproponuj, że raczej natłuścisz liny"}
            do:
              - say:
                  en: It is mutton fat, and does wonders for your hands.
                  pl: To barani łój. Na ręce działa cuda.
              - heal: 1

  - id: adelaide-floros
    city: adelaide
    name: {en: "Dimi Floros, of the pie cart", pl: "Dimi Floros, od budki z pasztecikami"}
    icon: pie-slice
    scene: [adelaide, night, stall, trader]
    flavour:
      en: The only place in town where a bishop stands next to a burglar.
      pl: Jedyne miejsce w mieście, gdzie biskup stoi obok włamywacza.
    text:
      en: >-
        A pie, upside down, in pea soup. "Eat and listen," says Dimi, "or wash up and get paid.
        Nobody ever managed both."
      pl: >-
        Pasztecik, do góry dnem, w grochówce. „Albo jesz i słuchasz” – mówi Dimi – „albo zmywasz i
        zarabiasz. Jedno i drugie naraz nikomu się nie udało”.
    do:
      - choose:
          - id: eat
            label: {en: Eat and listen, pl: Jedz i słuchaj}
            do:
              - say:
                  en: Nobody is introduced, so everybody talks.
                  pl: Nikt nikomu nie został przedstawiony, więc wszyscy mówią.
              - heal: 1
              - rumour: 1
          - id: wash
            label: {en: Wash up, pl: Zmywaj}
            do:
              - say:
                  en: He pays in old dripping. It will run an engine, and dogs will follow you.
                  pl: Płaci starym smalcem. Silnik na tym pojedzie, a za tobą pobiegną psy.
              - gain: {fuel: 1}

  - id: adelaide-loy
    city: adelaide
    name: {en: "Mr Loy, Registrar of the Missing", pl: "Pan Loy, rejestrator zaginionych"}
    icon: archive-register
    scene: [adelaide, dusk, elder, table]
    when:
      deed:
        - the-horizontal-alcott
        - the-horizontal-watch
        - lost-property-kevin
        - lost-property-wept
        - control-group-escaped
    flavour:
      en: He has nineteen million names, and hears that you can help with one.
      pl: Ma dziewiętnaście milionów nazwisk i słyszał, że z jednym możesz pomóc.
    text:
      en: >-
        The ledgers fill a cathedral, pews and all. In forty years Mr Loy has been able to rule a
        line through two hundred and six entries. He keeps a special pen for it.

        People sit along the wall with photographs. They have learned not to look up when the door
        opens, but you can see them not doing it.
      pl: >-
        Księgi wypełniają katedrę, razem z ławkami. Przez czterdzieści lat pan Loy zdołał wykreślić
        dwieście sześć pozycji. Ma do tego osobne pióro.

        Pod ścianą siedzą ludzie z fotografiami. Nauczyli się nie podnosić głów, kiedy otwierają się
        drzwi, ale widać, jak ich nie podnoszą.
    do:
      - choose:
          - id: alcott
            label:
              en: Report Miss Alcott, of the parcels counter
              pl: Zgłoś pannę Alcott z okienka z paczkami
            when: {deed: the-horizontal-alcott}
            secret: true
            do:
              - say:
                  en: >-
                    He is also, it turns out, what is left of the government. He writes FURTHER
                    NOTICE on crested paper, to go by the next boat, and pays you the finder's rate.
                  pl: >-
                    Okazuje się, że jest też tym, co zostało z rządu. Na papierze z godłem pisze
                    ODWOŁANIE, do wysłania najbliższym statkiem, i wypłaca ci znaleźne.
              - gain: {any: 2}
          - id: watch
            label: {en: Lay the watch on his desk, pl: Połóż zegarek na biurku}
            when: {deed: the-horizontal-watch}
            secret: true
            do:
              - say:
                  en: >-
                    Before he can open a ledger, a woman by the wall has stood up. She knew the
                    tick. She gives you the tools that she has kept oiled for him.
                  pl: >-
                    Zanim zdąży otworzyć księgę, spod ściany wstaje kobieta. Poznała tykanie. Oddaje
                    ci narzędzia, które przez cały ten czas dla niego oliwiła.
              - draw-gear: 1
              - mend-gear: 1
          - id: kevin
            label: {en: "Report Kevin, aged seven", pl: "Zgłoś Kevina, lat siedem"}
            when: {deed: lost-property-kevin}
            secret: true
            do:
              - say:
                  en: >-
                    His gran wrote every week until she died, and put in something for the journey
                    each time. Mr Loy brings it out on a trolley.
                  pl: >-
                    Jego babcia pisała co tydzień aż do śmierci i za każdym razem dokładała coś na
                    drogę. Pan Loy przywozi to na wózku.
              - gain: {water: 1, meds: 1}
          - id: weep
            label: {en: Sit down with the people along the wall, pl: Usiądź przy ludziach pod ścianą}
            when: {deed: lost-property-wept}
            secret: true
            do:
              - say:
                  en: >-
                    You give each photograph its minute. It takes until the lamps are lit. Three
                    people go home.
                  pl: >-
                    Każdej fotografii poświęcasz jej minutę. Schodzi do zapalenia lamp. Trzy osoby
                    wracają do domu.
              - gain: {xp: 1}
              - heal: 1
          - id: kylie
            label: {en: "Report Kylie, who was never missed", pl: "Zgłoś Kylie, której nikt nie szukał"}
            when: {deed: control-group-escaped}
            secret: true
            do:
              - say:
                  en: >-
                    She is in none of the books. He has to start a new one, headed Found, and is so
                    shaken that he gives you his heart pills.
                  pl: >-
                    Nie ma jej w żadnej księdze. Musi założyć nową, z nagłówkiem „Znalezieni”,
                    i z wrażenia oddaje ci swoje krople nasercowe.
              - gain: {meds: 2}
          - id: own
            label: {en: Ask after somebody of your own, pl: Zapytaj o kogoś swojego}
            do:
              - say:
                  en: >-
                    No line through it. "That means that we don't know," he says. "I have always
                    thought it the better column."
                  pl: >-
                    Nie wykreślono. „To znaczy, że nie wiemy” – mówi. „Zawsze uważałem, że to lepsza
                    rubryka”.
              - heal: 2

  - id: adelaide-geeves
    city: adelaide
    name: {en: "Ida Geeves, landlady to the Tasmanians", pl: "Ida Geeves, gospodyni Tasmańczyków"}
    icon: fern
    scene: [adelaide, matriarch, hut]
    when:
      deed:
        - windfalls-tasted
        - windfalls-shielded
        - windfalls-exiled
        - the-horizontal-cutter
        - officially-extinct-sentry
    flavour:
      en: She has smelt the island on your coat from across the street.
      pl: Wyczuła wyspę na twoim płaszczu z drugiej strony ulicy.
    text:
      en: >-
        She waters the roof of her boarding house every evening, so that the lodgers can get to
        sleep. There is a fern in the bath. Whatever happens on the island is known in this kitchen
        within the week, and she has already put out a cup for you, and decided which one.
      pl: >-
        Co wieczór polewa dach pensjonatu, żeby lokatorzy mogli zasnąć. W wannie rośnie paproć.
        Cokolwiek zdarzy się na wyspie, w tej kuchni wiadomo o tym przed upływem tygodnia. Gospodyni
        wystawiła już dla ciebie filiżankę i dobrze przemyślała którą.
    do:
      - choose:
          - id: rows
            label: {en: Let her ask about the old rows, pl: Pozwól jej spytać o stare kwatery}
            when: {deed: windfalls-tasted}
            secret: true
            do:
              - say:
                  en: >-
                    Her mother grows next to the one you ate, and they share bees. You hear yourself
                    say, "Ida, stand up straight." She has to go out to the fern. You get the best
                    bed.
                  pl: >-
                    Jej matka rośnie obok twojego drzewa i mają wspólne pszczoły. Słyszysz własny
                    głos: „Ida, nie garb się”. Musi wyjść do paproci. Dostajesz najlepsze łóżko.
              - heal: 3
              - gain: {water: 1}
          - id: parcel
            label: {en: Open the parcel from the Petries, pl: Otwórz paczkę od rodziny Petrie}
            when: {deed: windfalls-shielded}
            secret: true
            do:
              - say:
                  en: >-
                    No letter. Applejack, strong enough to drive on, tied up by someone who can only
                    use one hand properly.
                  pl: >-
                    Bez listu. Jabłkówka, tak mocna, że da się na niej jechać. Sznurek wiązał ktoś,
                    kto ma tylko jedną sprawną rękę.
              - gain: {fuel: 2}
          - id: josie
            label: {en: Go out to the girl in the yard, pl: Wyjdź do dziewczyny na podwórzu}
            when: {deed: windfalls-exiled}
            secret: true
            do:
              - say:
                  en: >-
                    Josie Petrie is hooping a barrel. She hits you once, with the mallet, for her
                    mother, who is alone now. Then she gives you the barrel, full, for having said
                    the part about the wrist.
                  pl: >-
                    Josie Petrie nabija obręcz na beczkę. Uderza cię raz, pobijakiem, za matkę,
                    która została sama. Potem daje ci tę beczkę, pełną, za to, że padło słowo
                    o nadgarstku.
              - wounds: 1
              - gain: {water: 3}
          - id: bev
            label: {en: Mention Bev, pl: Wspomnij o Bev}
            when: {deed: the-horizontal-cutter}
            secret: true
            do:
              - say:
                  en: >-
                    Four large cousins get up from the table without a word, and you hear them start
                    on your vehicle.
                  pl: >-
                    Czterech rosłych kuzynów bez słowa wstaje od stołu. Po chwili słychać, jak biorą
                    się do twojego pojazdu.
              - repair: 2
              - mend-gear: 1
          - id: strahan
            label: {en: "Collect nothing, from Strahan", pl: Odbierz nic ze Strahan}
            when: {deed: officially-extinct-sentry}
            secret: true
            do:
              - say:
                  en: >-
                    "This didn't come for you," she says. It is heavy, and has been chewed at one
                    corner by something with a very wide mouth.
                  pl: >-
                    „To do ciebie nie przyszło” – mówi. Jest ciężkie, a jeden róg obgryzło coś
                    o bardzo szerokiej paszczy.
              - gain: {ammo: 2}
          - id: listen
            label: {en: "Just sit, and listen to the roof", pl: Po prostu posiedź i posłuchaj dachu}
            do:
              - say:
                  en: It is very like. She lets you keep what comes down the spout.
                  pl: Zupełnie jak prawdziwy deszcz. To, co spłynie rynną, możesz zabrać.
              - gain: {water: 1}

  - id: adelaide-coral
    city: adelaide
    name: {en: "Aunty Coral, of the river mouth", pl: Ciotka Coral znad ujścia}
    icon: river
    scene: [adelaide, glare, matriarch]
    when:
      deed:
        - the-river-sues-spoke
        - the-river-sues-bought
        - the-river-sues-loosed
        - rain-store-released
    flavour:
      en: She has read a report of what you did, and has come up on the bus.
      pl: Przeczytała o twoich dokonaniach i przyjechała autobusem.
    text:
      en: >-
        She is Ngarrindjeri, and a hydrologist, and every week she walks out to where the Murray
        used to meet the sea and reads the gauge. She has written "nil" two thousand times. Somebody
        has to be there when it isn't.

        "Sit down," she says. "I've got the cutting here. I want it from you."
      pl: >-
        Jest z ludu Ngarrindjeri, z zawodu hydrolożka. Co tydzień idzie tam, gdzie Murray wpadała do
        morza, i odczytuje wodowskaz. Dwa tysiące razy wpisała „zero”. Ktoś musi tam być, kiedy
        wyjdzie co innego.

        „Siadaj” – mówi. „Mam tu wycinek. Chcę to usłyszeć od ciebie”.
    do:
      - choose:
          - id: spoke
            label: {en: Repeat your evidence, pl: Powtórz swoje zeznanie}
            when: {deed: the-river-sues-spoke}
            secret: true
            do:
              - say:
                  en: >-
                    "So it can be got into a court," she says, and starts a list. Then she tells you
                    of a soak that is not on any map, and is not to be.
                  pl: >-
                    „Czyli da się z tym iść do sądu” – mówi i zaczyna spisywać punkty. Potem zdradza
                    ci źródełko, o którym mapy milczą. I mają milczeć.
              - gain: {water: 3}
          - id: bought
            label: {en: Own up to the allowance, pl: Przyznaj się do wzięcia diety}
            when: {deed: the-river-sues-bought}
            secret: true
            do:
              - say:
                  en: >-
                    "I haven't," she says. "Got used to it." She has you write that out and sign it,
                    for the appeal, and pay the postage.
                  pl: >-
                    „Ja jakoś nie przywykłam” – mówi. Każe ci spisać sprostowanie, podpisać je do
                    apelacji i opłacić znaczek.
              - lose: {any: 1}
              - gain: {xp: 1}
              - forget: the-river-sues-bought
          - id: loosed
            label: {en: Draw her the scour gate, pl: Narysuj jej upust}
            when: {deed: the-river-sues-loosed}
            secret: true
            do:
              - say:
                  en: >-
                    "There's a gentleman upstream with one just like that," she says. "Forty feet,
                    was it?" She swaps you something for the loan of a hacksaw.
                  pl: >-
                    „Jeden pan w górze rzeki ma zupełnie taki sam” – mówi. „Dwanaście metrów, tak?”
                    Daje ci coś w zamian za pożyczenie piłki do metalu.
              - draw-gear: 1
                working: true
          - id: rain
            label: {en: Ask to see this week's reading, pl: Poproś o odczyt z tego tygodnia}
            when: {deed: rain-store-released}
            secret: true
            do:
              - say:
                  en: >-
                    Four millimetres. She has brought you some of it, in a jam jar, and watches you
                    drink.
                  pl: >-
                    Cztery milimetry. Przywiozła ci trochę w słoiku i patrzy, jak pijesz.
              - gain: {water: 2}
              - cleanse: 1
          - id: other
            label: {en: Say that it was somebody else, pl: "Powiedz, że to ktoś inny"}
            do:
              - say:
                  en: '"It generally is," she says, and looks up the time of her bus.'
                  pl: „Zwykle tak bywa” – mówi i sprawdza, o której ma autobus.

  - id: adelaide-clarity
    city: adelaide
    name: {en: "Clarity and Quire, windows and stationery", pl: "Clarity i Quire, szyby i papeteria"}
    icon: window
    scene: [adelaide, day, stall, trader]
    when: {deed: the-sorting-eloped}
    flavour:
      en: They have one bin, and put everything in it.
      pl: Mają jeden kubeł i wrzucają do niego wszystko.
    text:
      en: >-
        "It's YOU! Quire, it's them! Sit! Not there, that's stock. Ninety churches, all with holes
        in, we're run off our feet. Nobody here's even asked what we're made of. They ask what
        school. Now, what'll you have? It's free. He says cost. It's free."
      pl: >-
        „To TY! Quire, zobacz, kto przyszedł! Siadaj! Nie tu, to towar. Dziewięćdziesiąt kościołów,
        wszystkie dziurawe, nie wyrabiamy. Nikt nas tu nawet nie spytał, z czego jesteśmy. Pytają,
        po jakiej szkole. No, co podać? Za darmo. On mówi, że po kosztach. Za darmo”.
    do:
      - choose:
          - id: glass
            label: {en: Have her see to your windscreen, pl: Niech ona zajmie się twoją szybą}
            do:
              - say:
                  en: It is mostly Saint Barnabas, but you can see through his hat.
                  pl: To głównie święty Barnaba, ale przez kapelusz dobrze widać.
              - repair: 3
          - id: paper
            label: {en: Have him draw you up some coupons, pl: Niech on wypisze ci parę talonów}
            do:
              - say:
                  en: >-
                    They are better than the real ones. The depot asks if it may keep one to copy.
                  pl: >-
                    Są lepsze od prawdziwych. W składzie pytają, czy mogą zatrzymać jeden na wzór.
              - gain: {any: 2}

story:
  - id: adelaide-hester-true
    scene: [adelaide, elder, bell]
    text:
      en: >-
        Both pairs swap, then the middle two, turn and turn about. She lays your palm on the tower
        wall while they ring it, so that you can hear it the way she does.
      pl: >-
        Na przemian zamieniają się obie pary, a potem dwa środkowe. Kiedy dzwonią, przykłada twoją
        dłoń do muru wieży. Ona tak właśnie ich słucha.
    do:
      - gain: {meds: 2}

  - id: adelaide-hester-clash
    scene: [adelaide, elder, bell]
    text:
      en: >-
        They try it. All over Adelaide, people put down their cups. Hester, who felt it through the
        floor, raps you once on the knuckles.
      pl: >-
        Próbują. W całej Adelaide ludzie odstawiają filiżanki. Hester, która poczuła to przez
        podłogę, daje ci raz po łapach.
    do:
      - wounds: 1
