destination-card:
  - id: an-island-by-saturday
    destination: solomon-islands
    name: {en: An Island by Saturday, pl: Wyspa na sobotę}
    icon: primitive-necklace
    scene: [village, day, islander]
    description:
      en: >-
        "Langalanga! Where we make our own islands, thank you, and our own money, and have buried
        every bank on earth. Now, there is a wedding on Saturday, and the groom has promised an
        island. And where is it? Under his feet. And where are his feet? Under the sea."
      pl: >-
        „Langalanga! Tu wyspy robimy sobie sami, dziękujemy bardzo, pieniądze też, i pochowaliśmy
        już wszystkie banki świata. No więc w sobotę wesele, a pan młody obiecał wyspę. I gdzie ona
        jest? Pod jego stopami. A gdzie jego stopy? Pod wodą”.
    flavour:
      en: The sea rose. They added another layer.
      pl: Morze się podniosło. Dołożyli warstwę.
    glance: an-island-by-saturday-glance
    choices:
      - id: build
        label: {en: Help the groom finish the island, pl: Pomóż panu młodemu skończyć wyspę}
        story: an-island-by-saturday-build
      - id: levellers
        label: {en: Keep the Levellers from the feast, pl: Nie wpuść Zrównywaczy na wesele}
        story: an-island-by-saturday-levellers
      - id: shell
        label: {en: Dive for red shell, pl: Zanurkuj po czerwone muszle}
        story: an-island-by-saturday-shell
        when:
          either:
            - {deed: an-island-by-saturday-kin}
            - {knight: aquatic}
            - {carries: [diving-mask, aqualung, diving-kit, gills]}

deed:
  - id: an-island-by-saturday-kin
    name:
      en: the bride's family counts you as a cousin
      pl: rodzina panny młodej uważa cię za swoją krew
  - id: an-island-by-saturday-founded
    name: {en: you sank a ship to make Moses an island, pl: wyspa Mosesa stoi dzięki tobie}
    afterword:
      en: >-
        Moses and Lydia raise five children on the island that you sank for them. In the speech, you
        now carry the ship under one arm.
      pl: >-
        Moses i Lydia wychowują na twojej wyspie pięcioro dzieci. W najnowszej wersji mowy niesiesz
        okręt pod pachą.
  - id: an-island-by-saturday-feud
    name:
      en: you shamed Brother Plimsoll at the wedding
      pl: brat Plimsoll najadł się przez ciebie wstydu
    afterword:
      en: >-
        The Levellers add you to their creed, just after dry land. They never trouble Langalanga
        again.
      pl: >-
        Zrównywacze wpisują cię na listę rzeczy przeklętych, zaraz po suchym lądzie. Do Langalangi
        już nie wracają.
  - id: an-island-by-saturday-minted
    name: {en: you dived for Agnes's red shell, pl: Agnes ma czerwone muszle z twojego połowu}
    afterword:
      en: The shell that you brought up pays for eleven more weddings, and is still going round.
      pl: Muszle z twojego kosza opłacają jeszcze jedenaście wesel i wciąż są w obiegu.

story:
  - id: an-island-by-saturday-glance
    scene: [matriarch]
    text:
      en: >-
        Uncle Festus has the wedding speech to make, and he is trying it out on you before you have
        tied up.

        "So in comes this stranger, among our islands, that we laid ourselves, coral on tank and
        tank on coral, a hundred of them."

        "Two hundred," says his wife.

        "And out comes the bride's mother, Agnes Fa'alimae, who is the bank, in a canoe as long as a
        street."

        "Longer."

        "Betsy, who is telling it? And Agnes says: bride's side brings a present, groom's side
        carries rocks. And the stranger says…"

        A shadow slides over your deck. It is an umbrella. The canoe goes on arriving for some time.
      pl: >-
        Wuj Festus ma wygłosić mowę weselną i próbuje jej na tobie, zanim zdążysz zacumować.

        „No i wpływa ten ktoś między nasze wyspy, cośmy je sami kładli, koral na czołg, czołg na
        koral, a jest ich sto”.

        „Dwieście” – mówi żona.

        „A naprzeciw matka panny młodej, Agnes Fa'alimae, czyli bank, w czółnie długim jak ulica”.

        „Dłuższym”.

        „Betsy, kto tu opowiada? I Agnes mówi: strona panny młodej daje prezent, strona pana młodego
        wozi kamienie. A ten ktoś na to…”

        Na pokład nasuwa się cień. To parasol. Czółno przypływa jeszcze dobrą chwilę.
    do:
      - choose:
          - id: bride
            label: {en: Bride's side, pl: Ze strony panny młodej}
            cost: {value: 2}
            do:
              - say:
                  en: >-
                    "And Agnes weighs it with one eye, and remembers a great-aunt who was blown to
                    Australia. A cousin! And cousins eat first." Hem nao, say the aunts, which means
                    that is how it was. They bring the fish.
                  pl: >-
                    „A Agnes waży prezent jednym okiem i przypomina sobie cioteczną babkę, którą
                    zniosło do Australii. Rodzina! A rodzina je pierwsza”. Hem nao, mówią ciotki, co
                    znaczy: tak właśnie było. I niosą rybę.
              - remember: an-island-by-saturday-kin
              - heal: 2
          - id: groom
            label: {en: Groom's side, pl: Ze strony pana młodego}
            do:
              - say:
                  en: >-
                    "Forty loads, the stranger carries!" "Fifty." It is fifty. The uncles caulk your
                    hull for it, and all say hem nao, that is how it was.
                  pl: >-
                    „Czterdzieści kursów z kamieniami!” „Pięćdziesiąt”. Wychodzi pięćdziesiąt.
                    Wujowie uszczelniają ci za to kadłub i mówią chórem: hem nao, tak właśnie było.
              - patch: 1
              - wounds: 1

  - id: an-island-by-saturday-build
    scene: [solomon-islands, day, fisher]
    text:
      en: >-
        "Now, my nephew Moses. Three years he has been dropping stones in one place, and the place
        has not noticed. Lydia tells him she would live on a raft. Does he listen? He wants one big
        piece for the middle. And there on the reef sits a landing ship, full of sand, that has not
        stirred since my grandfather stole its bell. So I say to the wedding: friends, on Friday
        this stranger picked up that ship."

        "It is Friday now," says Betsy.

        They both look at you. So does Moses, from his island, with the water round his belt.
      pl: >-
        „A teraz mój bratanek Moses. Trzy lata wrzuca kamienie w jedno miejsce, a miejsce nawet nie
        zauważyło. Lydia mu mówi, że zamieszka i na tratwie. A on słucha? On chce jednego dużego
        kawałka na środek. A na rafie siedzi okręt desantowy, pełen piachu, i ani drgnął, odkąd mój
        dziadek ukradł z niego dzwon. No to ja mówię weselnikom: kochani, w piątek nasz gość ten
        okręt podniósł”.

        „Piątek jest dzisiaj” – zauważa Betsy.

        Oboje patrzą na ciebie. Moses też, ze swojej wyspy, z wodą po pasek.
    do:
      - choose:
          - id: pumps
            label: {en: Run the pumps on your own fuel, pl: Puść pompy na własnym paliwie}
            cost: {fuel: 2}
            do:
              - say:
                  en: >-
                    "All night the pumps go, and at four in the morning she gives such a belch that
                    it puts out the lamps in Auki." Hem nao.
                  pl: >-
                    „Pompy chodzą całą noc, a o czwartej okręt tak sobie beka, że w Auki gasną
                    lampy”. Hem nao.
              - story: an-island-by-saturday-adrift
          - id: drums
            label: {en: Lift her with empty drums, pl: Podnieś go pustymi beczkami}
            do:
              - test: tech
                difficulty: 2
                success: [story: an-island-by-saturday-adrift]
                failure:
                  - say:
                      en: >-
                        "And up come the drums, and up goes the stranger, as high as a palm!" Betsy,
                        for once, lets the figure stand. The wedding is held at low tide, quickly.
                      pl: >-
                        „I w górę idą beczki, i w górę idzie gość, wysoko jak palma!” Betsy
                        wyjątkowo nie poprawia. Ślub odbywa się podczas odpływu, w pośpiechu.
                  - gain: {xp: 1, water: 1}
                  - wounds: 2

  - id: an-island-by-saturday-adrift
    scene: [deck, day, fisher]
    text:
      en: >-
        "No rudder!" Festus is shouting, from a canoe. "Dynamite in the bilge! The boy has the
        matches! Here comes his island, and just behind it his mother-in-law's, and the stranger
        reads the water, and says, the stranger says, oh, say it, say NOW…"
      pl: >-
        „Steru nie ma!” – drze się Festus z czółna. „W zęzie dynamit! Chłopak trzyma zapałki! Już
        jest jego wyspa, a tuż za nią wyspa teściowej, a gość czyta wodę i mówi, gość mówi, no
        mówże, mów TERAZ…”
    do:
      - test: survival
        difficulty: 1
        success:
          - say:
              en: >-
                "And she sits down in the gap like a hen. By morning there is soil, a house and a
                palm tree." "With a cousin holding it up." Hem nao. Whatever was in the hold is
                yours.
              pl: >-
                „I siada w tej luce jak kwoka. Rano jest już ziemia, dom i palma”. „Którą trzyma
                kuzyn”. Hem nao. Co było w ładowni, jest twoje.
          - remember: an-island-by-saturday-founded
          - draw-gear: 1
            working: true
          - gain: {xp: 2, ammo: 2}
        failure:
          - say:
              en: >-
                "And so the young people will live twenty feet from Agnes." "Ten." Agnes pays you
                herself.
              pl: >-
                „I tak młodzi zamieszkają sześć metrów od Agnes”. „Trzy”. Agnes płaci ci osobiście.
          - remember: an-island-by-saturday-founded
          - gain: {any: 3}

  - id: an-island-by-saturday-levellers
    scene: [village, night, zealot]
    text:
      en: >-
        "Here I lower my voice," says Festus, lowering it. "There are people who say God sent the
        sea to cover the earth, and that an island is answering back. They come by night in a black
        dredger. My own brother went to bed on dry land, and woke up swimming, with the mat still
        under him. And their Brother Plimsoll has sent word that he will attend. Well, the bride's
        brothers are all in the choir. So who does she give her grandfather's club to? Who does she
        tell, not during the vows?"

        The first hymn starts. Round the point come thirty iron buckets on a chain, with a man
        preaching from the top one.

        "I was going to say twelve," Festus whispers.
      pl: >-
        „Tu zniżam głos” – mówi Festus i zniża. „Są tacy, co powiadają, że Bóg zesłał morze, by
        pokryło ziemię, a wyspa to pyskowanie. Przypływają nocą czarną pogłębiarką. Mój rodzony brat
        położył się na suchym, a obudził wpław, z matą pod plecami. I ten ich brat Plimsoll
        zapowiedział się na ślub. A bracia panny młodej wszyscy w chórze. To komu ona daje maczugę
        dziadka? Komu mówi: byle nie w czasie przysięgi?”

        Zaczyna się pierwsza pieśń. Zza cypla wysuwa się trzydzieści żelaznych czerpaków na
        łańcuchu, a z najwyższego ktoś głosi kazanie.

        „Chciałem powiedzieć: dwanaście” – szepcze Festus.
    do:
      - choose:
          - id: pin
            label:
              en: Shoot the pin out of the bucket chain
              pl: Wystrzel sworzeń z łańcucha czerpaków
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "One shot, on the Amen! And down comes a year of stolen islands in a heap,
                        with the prophet on top. Friends, he has made land." Hem nao. From the
                        summit, Plimsoll asks someone how your name is spelt.
                      pl: >-
                        „Jeden strzał, równo z amen! I sypie się na kupę cały rok kradzionych wysp,
                        a prorok na czubku. Kochani, on stworzył ląd”. Hem nao. Plimsoll dopytuje ze
                        szczytu, jak się pisze twoje imię.
                  - remember: an-island-by-saturday-feud
                  - gain: {xp: 2, fuel: 3, any: 1}
                failure:
                  - say:
                      en: >-
                        "This part we leave out," says Festus, while the dredger eats the cookhouse.
                        You are asked to put something towards a new one.
                      pl: >-
                        „Ten kawałek opuścimy” – mówi Festus, kiedy pogłębiarka zjada kuchnię.
                        Proszą cię o datek na nową.
                  - gain: {xp: 1}
                  - lose: {any: 2}
          - id: board
            label: {en: Ride a bucket up to the prophet, pl: Wjedź czerpakiem do proroka}
            do:
              - boon: {dice: [white], when: {attack: melee}}
              - fight:
                  type: human
                  figure: zealot
                  health: 5
                  attack: melee
                  dice: [green, green, white]
                  rewards: {xp: 2, fuel: 2}
                  defeated:
                    - say:
                        en: >-
                          "And into the sea he goes, that he thinks so much of, and what does he
                          call for?" A rope! roars the wedding. He takes it, and looks at you all
                          the way up.
                        pl: >-
                          „I leci do tego morza, które tak sobie ceni, i o co woła?” O linę! – ryczy
                          wesele. Prorok ją chwyta i przez całą drogę w górę nie spuszcza z ciebie
                          oka.
                    - remember: an-island-by-saturday-feud
                    - draw-gear: 1
                      working: true
                  survives:
                    - say:
                        en: >-
                          "Three times round they go, over the top and under the keel, until the
                          vows are done and the basses are free." "Four times." They have saved you
                          some pig.
                        pl: >-
                          „Trzy razy jadą w kółko, górą i pod kilem, aż kończy się przysięga i basy
                          mają wolne”. „Cztery razy”. Zostawili ci kawałek prosiaka.
                    - gain: {xp: 1}
                    - heal: 1
                name: {en: Brother Plimsoll, pl: Brat Plimsoll}
                icon: hooded-figure

  - id: an-island-by-saturday-shell
    scene: [underwater, plane-wreck]
    aquatic: true
    text:
      en: >-
        This one Betsy tells, quietly, in the canoe.

        "The bride price is ten strings short, and Agnes would sooner mint it than see the girl cry.
        Red shell grows twelve fathoms down, on a bomber. There will be a shark. That is Agnes's
        grandfather, a careful man. You take from the wing, and when he looks at you, you stop. You
        will see better ones in the cockpit, thick as plates. Everybody does. Festus did. Ask him to
        count to ten on his fingers."

        It is all just as she says. You have half a basket when the light goes dim.
      pl: >-
        Tę historię opowiada Betsy, po cichu, w czółnie.

        „Do ceny za pannę młodą brakuje dziesięciu sznurów, a Agnes woli je dorobić, niż patrzeć,
        jak mała płacze. Czerwona muszla rośnie na dwunastu sążniach, na bombowcu. Będzie rekin. To
        dziadek Agnes, człowiek oszczędny. Bierzesz ze skrzydła, a jak spojrzy, przestajesz. W
        kabinie zobaczysz lepsze, grube jak talerze. Każdy je widzi. Festus też widział. Poproś go,
        żeby policzył na palcach do dziesięciu”.

        Wszystko się zgadza. Masz pół kosza, kiedy robi się ciemniej.
    do:
      - choose:
          - id: cockpit
            label: {en: Just one from the cockpit, pl: Tylko jedną z kabiny}
            do:
              - when: {deed: an-island-by-saturday-kin}
                then:
                  - say:
                      en: >-
                        "If he smells family on you," Betsy has said, "he may remember some business
                        on the other side of the reef." He does.
                      pl: >-
                        „Jak wyczuje w tobie rodzinę” – mówiła Betsy – „to może sobie przypomni, że
                        ma sprawę po drugiej stronie rafy”. Przypomina sobie.
                  - boon: {bonus: successes, by: 1}
              - test: blades
                difficulty: 3
                success:
                  - say:
                      en: >-
                        "As big as a tray," Festus tells the wedding. Betsy opens her mouth, looks
                        at the shell, and shuts it. Every trader in the lagoon stands up.
                      pl: >-
                        „Wielka jak taca” – opowiada weselnikom Festus. Betsy otwiera usta, patrzy
                        na muszlę i je zamyka. Wszyscy handlarze w lagunie wstają z miejsc.
                  - remember: an-island-by-saturday-minted
                  - draw-gear: 1
                    working: true
                    aquatic: true
                  - gain: {any: 5, xp: 1}
                failure:
                  - say:
                      en: >-
                        "Everybody does," says Betsy, threading the needle. Festus shows you his,
                        and it is the same signature.
                      pl: >-
                        „Każdy je widzi” – mówi Betsy, nawlekając igłę. Festus pokazuje ci swoją
                        bliznę. Ten sam podpis.
                  - gain: {xp: 1}
                  - wounds: 3
          - id: stop
            label: {en: Stop, pl: Przestań}
            do:
              - say:
                  en: >-
                    "And the stranger stops." It is the only part of the speech that nobody
                    believes. Ten strings exactly, a short one for you, and a plate in the water for
                    Grandfather.
                  pl: >-
                    „A gość przestaje”. To jedyne miejsce w mowie, w które nikt nie wierzy. Równo
                    dziesięć sznurów, jeden krótki dla ciebie i talerz do wody dla dziadka.
              - remember: an-island-by-saturday-minted
              - gain: {any: 4}
              - barter: 3
