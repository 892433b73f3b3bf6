destination-card:
  - id: presumed-fed
    destination: new-guinea
    name: {en: "Missing, Presumed Fed", pl: "Zaginieni, dobrze odżywieni"}
    icon: hot-meal
    scene: [new-guinea]
    description:
      en: >-
        Log, first day. Eleven expeditions have gone up this river and none has come down. Smoke,
        skulls, drums. But on the wind, just now, unmistakably, roast pork. Resolved to keep this
        log daily and to stay one night at most.
      pl: >-
        Dziennik, dzień pierwszy. Jedenaście wypraw poszło w górę tej rzeki i żadna nie wróciła.
        Dym, czaszki, bębny. Ale w powietrzu, przed chwilą, bez wątpienia pieczona wieprzowina.
        Postanowienie: pisać codziennie i zostać najwyżej na jedną noc.
    glance: presumed-fed-glance
    choices:
      - id: survivor
        label: {en: Audition as a sole survivor, pl: Zgłoś się do roli niedobitka}
        story: presumed-fed-survivor
      - id: feast
        label: {en: Stay for dinner, pl: Zostań na kolacji}
        story: presumed-fed-feast
      - id: crocodile
        label: {en: Help with the crocodile, pl: Pomóż przy krokodylu}
        story: presumed-fed-crocodile
        when:
          either:
            - {deed: presumed-fed-backstage}
            - {knight: aquatic}
            - {carries: [net, boat-hook, harpoon]}

deed:
  - id: presumed-fed-backstage
    name: {en: the Office has shown its workshop, pl: Urząd pokazał swoją pracownię}
    scope: place
  - id: presumed-fed-herald
    name: {en: you serve the Office of Terrible News, pl: pracujesz dla Urzędu Strasznych Wieści}
    afterword:
      en: >-
        You tell it so well that no ship tries that river for a generation. The gardens are safe.
        Some nights you check your legs.
      pl: >-
        Opowiadasz tak dobrze, że przez całe pokolenie żaden statek nie zapuszcza się na tę rzekę.
        Ogrody są bezpieczne. Czasem w nocy oglądasz sobie nogi.
  - id: presumed-fed-guest
    name: {en: you dined beside Black Jack Tully, pl: znasz Czarnego Jacka Tully'ego z kolacji}
    afterword:
      en: >-
        The house by the breadfruit tree is still kept aired. You think of it about six o'clock,
        every day.
      pl: Dom pod chlebowcem wciąż jest wietrzony. Myślisz o nim codziennie koło szóstej.
  - id: presumed-fed-rudder
    name:
      en: you got a trawler's rudder back from the crocodiles
      pl: masz ster odebrany krokodylom
    afterword:
      en: The carvers study the real crocodile, and find several things wrong with it.
      pl: Rzeźbiarze oglądają prawdziwego krokodyla i znajdują w nim kilka usterek.

story:
  - id: presumed-fed-glance
    scene: [grave, grave]
    text:
      en: >-
        Your log, with the pencil slipping in your fingers.

        Noon. Air like the inside of a mouth. Skulls on stakes, both banks. A scream.

        12.15. A scream.

        12.30. A scream. Same one?

        12.45. It had its mouth full.

        12.50. Burning wreck across the channel. Has been burning since we sighted it and is no
        smaller. Who would go to so much trouble to be left alone? What have they got in there?
      pl: >-
        Twój dziennik; ołówek ślizga się w palcach.

        Południe. Powietrze jak w czyichś ustach. Czaszki na palach, po obu brzegach. Wrzask.

        12.15. Wrzask.

        12.30. Wrzask. Ten sam?

        12.45. Miał pełne usta.

        12.50. W poprzek toru płonący wrak. Pali się, odkąd go widać, i wcale go nie ubywa. Kto
        zadaje sobie tyle trudu, żeby mieć spokój? Co oni tam mają?
    do:
      - test: tech
        difficulty: 1
        success:
          - say:
              en: >-
                1.00. Found the gas tap. A Mrs Kila rose from behind the skulls, Director, Office of
                Terrible News. Shown the workshop. Given tea. She says nobody is ever made to stay.
              pl: >-
                13.00. Wrak ma kurek od gazu. Zza czaszek wstała pani Kila, dyrektorka Urzędu
                Strasznych Wieści. Pokazała pracownię. Herbata. Mówi, że nikogo się tu nie
                zatrzymuje siłą.
          - remember: presumed-fed-backstage
          - gain: {water: 1}
        failure:
          - say:
              en: >-
                1.00. Aground. Surrounded by howling figures, who asked if anyone was hurt. They are
                the Office of Terrible News. They are so kind. Why does that make it worse?
              pl: >-
                13.00. Mielizna. Dokoła wyjące postacie, pytają, czy nikomu nic się nie stało. To
                Urząd Strasznych Wieści. Są tacy mili. Czemu od tego jeszcze straszniej?
          - breach: 1

  - id: presumed-fed-survivor
    scene: [parlour, matriarch]
    text:
      en: >-
        Second day. Asked to leave. Mrs Kila says of course. But there is a starving continent four
        days off, and they can feed one boatful a month, and if the truth got out there would be ten
        thousand boats and then no gardens. So whoever goes must go as a warning. That is the price
        of the dinners, and I have had three.

        Her nephew Linus has written me something with leeches. Or there is a silent part, with
        wounds. To be judged by the captains of all eleven expeditions. They are very plump. None of
        them will meet my eye.
      pl: >-
        Dzień drugi. Proszę o zgodę na wyjazd. Pani Kila: ależ oczywiście. Tylko że o cztery dni
        stąd głoduje kontynent, a oni wyżywią jedną łódź na miesiąc, i gdyby prawda wyszła na jaw,
        łodzi byłoby dziesięć tysięcy, a potem ani jednego ogrodu. Kto więc wraca, wraca jako
        przestroga. Taka jest cena obiadów, a za mną już trzy.

        Jej siostrzeniec Linus napisał mi coś z pijawkami. Jest też rola niema, z ranami. Oceniać
        będą kapitanowie wszystkich jedenastu wypraw. Bardzo pulchni. Żaden nie patrzy mi w oczy.
    do:
      - choose:
          - id: wounds
            label: {en: Do your own wounds, pl: Zrób sobie rany}
            cost: {meds: 1}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Third day. Sago, betel juice, fish skin. Saw myself in a bucket and cried
                        out. Passed. Issued with a dead expedition's kit by its owners.
                      pl: >-
                        Dzień trzeci. Sago, sok z betelu, rybia skóra. Na widok własnego odbicia w
                        wiadrze krzyczę. Zaliczone. Sprzęt po zaginionej wyprawie wydają mi jego
                        właściciele.
                  - remember: presumed-fed-herald
                  - draw-gear: 2
                    working: true
                failure:
                  - say:
                      en: >-
                        Third day. Wrong sap. The blisters are real. They are spreading. Linus very
                        moved.
                      pl: >-
                        Dzień trzeci. Nie ten sok. Bąble są prawdziwe. Przybywa ich. Linus bardzo
                        wzruszony.
                  - remember: presumed-fed-herald
                  - contamination: 2
                  - draw-gear: 1
          - id: monologue
            label: {en: Give them the leeches, pl: Zagraj im pijawki}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Third day. Got as far as "and then they began to sing" and could not go on.
                        Paid in full. Woke in the night, feeling my legs. I remember it now. I
                        remember the tune.
                      pl: >-
                        Dzień trzeci. Przy słowach „i wtedy zaczęły śpiewać” głos odmawia. Pełna
                        stawka. W nocy budzę się i obmacuję nogi. Teraz to pamiętam. Pamiętam
                        melodię.
                  - remember: presumed-fed-herald
                  - gain: {any: 3, xp: 2}
                failure:
                  - say:
                      en: >-
                        Sixth day. Panel found me unconvincing. Sent to the swamp to study leeches.
                        Forty-one so far. They do not sing. Forty-two.
                      pl: >-
                        Dzień szósty. Komisja mi nie uwierzyła. Skierowanie na bagna, poznawać
                        pijawki. Na razie czterdzieści jeden. Nie śpiewają. Czterdzieści dwie.
                  - wounds: 2
                  - gain: {xp: 1}
      - say:
          en: >-
            Linus admits that his best piece, the cave that calls for help, is not his own. He had
            it from an Australian, who wasn't acting.
          pl: >-
            Linus przyznaje, że swojego najlepszego numeru, o jaskini wołającej o pomoc, nie
            wymyślił. Ma go od Australijczyka, który wcale nie grał.
      - hear: rumour-cave

  - id: presumed-fed-feast
    scene: [village, rain, matriarch, table]
    text:
      en: >-
        Evening. They opened the ground and it was full of food. Pork falling off the bone, taro in
        coconut cream, nine bananas, all different. It rained and nobody ran for a bucket. Mama Ruta
        fills my plate whenever I look away.

        Man on my left is Black Jack Tully, who has a monument in Darwin, and a wife. Says he only
        stopped for the night. Asked him which night. He had to think, and then he looked
        frightened, and then the crackling came round.

        There is an empty house by the breadfruit tree. Nobody has said anything.

        Tully, just now, not moving his lips: go before the pudding.
      pl: >-
        Wieczór. Otworzyli ziemię, a ona była pełna jedzenia. Mięso odchodzi od kości, taro w
        śmietance kokosowej, dziewięć bananów, każdy inny. Padało i nikt nie pobiegł po wiadro. Mama
        Ruta dokłada, ilekroć odwrócę wzrok.

        Po lewej siedzi Czarny Jack Tully, który ma w Darwin pomnik i żonę. Mówi, że wpadł na jedną
        noc. Pytam, na którą. Musiał pomyśleć, potem się przestraszył, potem podano skwarki.

        Pod chlebowcem stoi pusty dom. Nikt nic nie mówi.

        Tully, przed chwilą, nie ruszając ustami: idź przed deserem.
    do:
      - heal: 2
      - remember: presumed-fed-guest
      - choose:
          - id: pudding
            label: {en: Have the pudding, pl: Zjedz deser}
            do:
              - story: presumed-fed-house
          - id: go
            label: {en: Get up from the table, pl: Wstań od stołu}
            do:
              - say:
                  en: >-
                    Later. Stood up. Took three tries. Mama Ruta packed a bag for the road and said
                    that my place would be kept. Not a threat. Keep telling myself, not a threat.
                  pl: >-
                    Później. Udało się wstać, za trzecim razem. Mama Ruta spakowała mi siatkę na
                    drogę i powiedziała, że miejsce będzie czekać. To nie groźba. Powtarzam sobie:
                    to nie groźba.
              - gain: {water: 2, meds: 1}

  - id: presumed-fed-house
    scene: [jungle, dawn, hut]
    text:
      en: >-
        Second day. Mended the step. Leaving tomorrow.

        Fourth day. Old wound has closed. Hen in the driving seat, don't like to move her.

        Ninth? Beans need a stick.

        Rain.

        Found this book. Somebody was in a great hurry about something.

        Rain. Pudding.
      pl: >-
        Dzień drugi. Schodek naprawiony. Jutro wyjazd.

        Dzień czwarty. Stara rana się zamknęła. Na fotelu kierowcy kura, żal ruszać.

        Dziewiąty? Fasoli trzeba tyczki.

        Deszcz.

        Jakiś zeszyt. Komuś się dokądś bardzo spieszyło.

        Deszcz. Deser.
    do:
      - cure: 1
      - cleanse: 2
      - test: survival
        difficulty: 2
        success:
          - say:
              en: >-
                MY NAME IS, it says, pressed right through the page, and then your name, forty
                times. You move the hen. It has only been two days.
              pl: >-
                NAZYWAM SIĘ, stoi na następnej stronie, wydrapane na wylot, a dalej twoje imię,
                czterdzieści razy. Przesadzasz kurę. Minęły tylko dwa dni.
          - gain: {water: 2, xp: 2}
        failure:
          - say:
              en: The rest of the pages have been used to wrap seeds.
              pl: W pozostałe kartki ktoś pozawijał nasiona.
          - lost

  - id: presumed-fed-crocodile
    scene: [village, day, crocodile]
    aquatic: true
    text:
      en: >-
        Second day. The Office keeps a wooden crocodile, nine metres, Sepik work, pedalled from
        inside by two brothers. At dawn it bit the rudder off a Cairns trawler. Mrs Kila went to
        congratulate the brothers. They were at breakfast.

        So there are two. Hers has drifted off with a year's takings inside, and I have eaten her
        food, so.

        Writing this on my hat. Water to the chin, warm as soup. Lilies. Both of them here, side by
        side, an arm away. Same scars. Same yellow eye. Such good carvers. Neither is breathing, or
        both.
      pl: >-
        Dzień drugi. Urząd ma drewnianego krokodyla, dziewięć metrów, robota znad Sepiku, w środku
        pedałuje dwóch braci. O świcie odgryzł ster trawlerowi z Cairns. Pani Kila poszła braciom
        pogratulować. Jedli śniadanie.

        Czyli są dwa. Urzędowy zdryfował z rocznym utargiem w brzuchu, a ja jem jej chleb, więc cóż.

        Piszę na kapeluszu. Woda po brodę, ciepła jak zupa. Lilie. Oba tutaj, obok siebie, na
        wyciągnięcie ręki. Te same blizny. To samo żółte oko. Co za rzeźbiarze. Żaden nie oddycha
        albo oba.
    do:
      - test: survival
        difficulty: 2
        success:
          - say:
              en: >-
                Dragonfly will settle on only one. Went in head first between its teeth. Pedals!
                Found the trawler's rudder on the way home. The other followed, close enough to
                hear.
              pl: >-
                Ważka siada tylko na jednym. Wchodzę głową naprzód między zęby. Pedały! Po drodze
                znajduję ster trawlera. Drugi płynie za mną, tak blisko, że go słychać.
          - remember: presumed-fed-rudder
          - draw-gear: 1
            working: true
            aquatic: true
          - gain: {any: 2, xp: 1}
        failure:
          - say:
              en: >-
                Have picked the less lifelike. Am feeling along the gum for the catch. It is wet. It
                is warm. It
              pl: Wybieram mniej podobnego. Szukam na dziąśle zatrzasku. Mokre. Ciepłe. To się
          - fight:
              type: beast
              figure: crocodile
              health: 3
              attack: melee
              dice: [red, green, white]
              rewards: {xp: 2}
              defeated:
                - say:
                    en: >-
                      Left hand. Excuse writing. Towed both in. Trawler's rudder was inside the real
                      one, with some other things.
                    pl: >-
                      Lewą ręką, stąd pismo. Oba przyholowane. Ster trawlera był w prawdziwym, razem
                      z paroma innymi rzeczami.
                - remember: presumed-fed-rudder
                - draw-gear: 1
                  working: true
                  aquatic: true
              survives:
                - say:
                    en: Page missing. Corner of the next one also, in a curve.
                    pl: Brak kartki. Następnej brakuje rogu, półkoliście.
                - lose-gear: 1
            name: {en: The Other Crocodile, pl: Ten drugi krokodyl}
            icon: croc-jaws
            aquatic: true
