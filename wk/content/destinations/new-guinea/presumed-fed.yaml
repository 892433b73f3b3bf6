destination-card:
  - id: presumed-fed
    destination: new-guinea
    name: {en: "Missing, Presumed Fed", pl: "Zaginieni, dobrze odżywieni"}
    icon: hot-meal
    scene: [new-guinea]
    description:
      en: >-
        Few come back from New Guinea, and now you know why. Behind a coast of smoke and skulls
        there is rain, fruit and dinner at six. The Office of Terrible News works hard to keep it
        quiet.
      pl: >-
        Mało kto wraca z Nowej Gwinei i teraz już wiesz dlaczego. Za wybrzeżem pełnym dymu i czaszek
        jest deszcz, są owoce i kolacja o szóstej. Urząd Strasznych Wieści ciężko pracuje, żeby się
        nie wydało.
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

story:
  - id: presumed-fed-glance
    scene: [grave, grave]
    text:
      en: >-
        It is everything you were told. Black smoke lies over the river mouth. Skulls grin from a
        row of stakes, drums throb in the mangroves, and every so often there is a long, bubbling
        scream. The crew want to turn back. You have heard the scream four times now, though, and it
        seems to you that it comes every quarter of an hour, and that the last one had its mouth
        full. Dead ahead, a burning wreck blocks most of the channel.
      pl: >-
        Wszystko się zgadza z opowieściami. Nad ujściem rzeki wisi czarny dym. Z rzędu pali szczerzą
        się czaszki, w namorzynach dudnią bębny, a co jakiś czas rozlega się długi, bulgoczący
        wrzask. Załoga chce zawracać. Ty jednak słyszysz ten wrzask już czwarty raz i masz wrażenie,
        że powtarza się co kwadrans, a ostatnio miał pełne usta. Prosto przed dziobem płonący wrak
        zagradza prawie cały tor wodny.
    do:
      - test: tech
        difficulty: 1
        success:
          - say:
              en: >-
                The wreck has a gas tap. You turn it off, and a woman in a cardigan rises from
                behind the skulls. "Dorcas Kila, Director," she sighs. "Well, you'd better see the
                rest. Tea?"
              pl: >-
                Wrak ma kurek od gazu. Zakręcasz go, a zza czaszek podnosi się kobieta w rozpinanym
                swetrze. „Dorcas Kila, dyrektorka” – wzdycha. „No to chodź, zobaczysz resztę.
                Herbaty?”
          - remember: presumed-fed-backstage
          - gain: {water: 1}
        failure:
          - say:
              en: >-
                You swerve on to a mudbank and are surrounded by howling figures, who ask if anyone
                is hurt. Their director, Mrs Kila, gives you a form on which to rate your terror.
              pl: >-
                Odbijasz prosto na mieliznę, gdzie otaczają cię wyjące postacie i pytają, czy nikomu
                nic się nie stało. Ich dyrektorka, pani Kila, wręcza ci ankietę na temat poziomu
                grozy.
          - breach: 1

  - id: presumed-fed-survivor
    scene: [parlour, matriarch]
    text:
      en: >-
        "A whole hungry continent, four days' sail away," says Mrs Kila. "We can take a boatful a
        month. We can't take the lot." So anyone who insists on going home must go as a warning. Her
        nephew Linus writes the material; he has a degree in it, from his aunt. He is tired of
        cannibals, which he finds lazy and a bit insulting, and has been developing something with
        leeches. You can deliver the monologue to a panel of retired sea captains, all officially
        dead. Or there is a non-speaking part, but for that you would have to do your own wounds.
      pl: >-
        „Cały głodny kontynent, cztery dni żeglugi stąd” – mówi pani Kila. „Jedną łódź na miesiąc
        przyjmiemy. Wszystkich nie damy rady”. Kto więc upiera się wracać, musi wrócić jako
        przestroga. Teksty pisze jej siostrzeniec Linus, dyplomowany przez ciotkę. Ma dość
        ludożerców, bo to pójście na łatwiznę i trochę obraźliwe, więc pracuje nad czymś
        z pijawkami. Możesz wygłosić monolog przed komisją emerytowanych kapitanów, oficjalnie
        nieżyjących. Jest też rola niema, ale do niej rany trzeba sobie zrobić we własnym zakresie.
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
                        Sago paste, betel juice and a sound knowledge of what goes where. A captain
                        faints. You are issued with the effects of a lost expedition, whose members
                        come out to wave.
                      pl: >-
                        Pasta z sago, sok z betelu i rzetelna wiedza, co gdzie człowiek ma. Jeden
                        z kapitanów mdleje. Dostajesz rzeczy po zaginionej wyprawie, której
                        uczestnicy wychodzą ci pomachać.
                  - draw-gear: 2
                    working: true
                failure:
                  - say:
                      en: >-
                        The sap that you use for blisters gives you blisters. Linus says that it is
                        the most truthful work he has seen, and lets you keep a prop.
                      pl: >-
                        Sok, którym malujesz bąble, wywołuje bąble. Linus twierdzi, że tak
                        prawdziwej kreacji jeszcze nie widział, i pozwala ci zatrzymać rekwizyt.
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
                        You break off at "and then they began to sing", and stare at the wall. Linus
                        mouths along, in tears. Mrs Kila pays the full touring rate.
                      pl: >-
                        Urywasz na słowach „i wtedy zaczęły śpiewać”, po czym wbijasz wzrok
                        w ścianę. Linus powtarza bezgłośnie, cały we łzach. Pani Kila wypłaca ci
                        pełną stawkę objazdową.
                  - gain: {any: 3, xp: 2}
                failure:
                  - say:
                      en: >-
                        The panel finds that you look too well. You are put on the Office's
                        preparation course, which is three days in a swamp with the research
                        material.
                      pl: >-
                        Komisja orzeka, że za dobrze wyglądasz. Dostajesz skierowanie na kurs
                        przygotowawczy, czyli trzy dni w bagnie z materiałem źródłowym.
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
        They open the earth oven at six: pork, taro, greens in coconut, bananas of nine kinds. You
        are seated between a pirate whose memorial you have seen in Darwin and a grandmother called
        Mama Ruta, who regards an empty plate as a cry for help. It rains, and nobody runs for a
        bucket. Afterwards she mentions that the house by the breadfruit tree is empty. It only
        wants a step mending. The pirate studies his toothpick. "I just stopped for the one night
        myself," he says. "If you're going, I'd go before the pudding."
      pl: >-
        O szóstej odkopują piec ziemny: wieprzowina, taro, zielenina w kokosie, dziewięć gatunków
        bananów. Siedzisz między piratem, którego pomnik stoi w Darwin, a babcią zwaną Mamą Rutą,
        dla której pusty talerz to wołanie o pomoc. Pada deszcz i nikt nie biegnie po wiadro. Po
        jedzeniu Mama Ruta napomyka, że dom pod chlebowcem stoi pusty. Trzeba by tylko naprawić
        schodek. Pirat ogląda wykałaczkę. „Ja też wpadłem na jedną noc” – mówi. „Jak masz iść, to
        idź przed deserem”.
    do:
      - heal: 2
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
                    It is the hardest thing that you have done this year. Mama Ruta says that she
                    quite understands, and packs you a string bag that takes two people to lift.
                  pl: >-
                    Nic trudniejszego cię w tym roku nie spotkało. Mama Ruta mówi, że doskonale
                    rozumie, i pakuje ci na drogę siatkę, którą trzeba podnosić we dwoje.
              - gain: {water: 2, meds: 1}

  - id: presumed-fed-house
    scene: [jungle, dawn, hut]
    text:
      en: >-
        You mend the step. It would be silly not to sleep there, having mended it. You sleep as you
        have not since you were carried to bed, and old aches leave one at a time, like guests. In
        the morning someone has put a bean plant by the door, and it needs a stick. A hen has laid
        in your driving seat. There was something that you were in the middle of, over the sea;
        people were waiting. You sit on the step and try to remember what it is like to be thirsty.
      pl: >-
        Naprawiasz schodek. Głupio byłoby się potem tam nie przespać. Śpisz jak w czasach, gdy
        zanoszono cię do łóżka, a stare bóle wychodzą jeden po drugim, jak goście. Rano ktoś stawia
        pod drzwiami sadzonkę fasoli, której przydałaby się tyczka. Kura zniosła jajko na fotelu
        kierowcy. Za morzem była jakaś niedokończona sprawa, chyba ktoś czekał. Siadasz na schodku
        i próbujesz sobie przypomnieć, jak to jest, kiedy chce się pić.
    do:
      - cure: 1
      - cleanse: 2
      - test: survival
        difficulty: 2
        success:
          - say:
              en: >-
                It comes back to you. You move the hen. Mama Ruta says that she will keep the house
                aired, and you drive off knowing that there is one.
              pl: >-
                Przypominasz sobie. Przesadzasz kurę. Mama Ruta obiecuje wietrzyć, a ty odjeżdżasz
                ze świadomością, że gdzieś na świecie stoi dom, który ktoś dla ciebie wietrzy.
          - gain: {water: 2, xp: 2}
        failure:
          - say:
              en: >-
                You find a stick for the bean. It has reached the gutter by the time Linus calls
                round, to ask how you would like to have died.
              pl: >-
                Znajdujesz tyczkę. Fasola sięga już rynny, kiedy zagląda Linus z pytaniem, jaki
                rodzaj śmierci wpisać ci do zawiadomienia.
          - lost

  - id: presumed-fed-crocodile
    scene: [village, day, crocodile]
    aquatic: true
    text:
      en: >-
        The Office's best piece is a nine-metre crocodile, carved by Sepik men and worked from
        inside by two brothers, with pedals. This morning it surfaced beside a Cairns trawler and
        bit off the rudder, and Mrs Kila went down to congratulate the brothers, and found them at
        breakfast. So there are two in the lagoon now. Hers has drifted from its mooring, with a
        year's takings from frightened captains in its belly. You wade out to your chin. Two long
        shapes lie side by side among the lilies. They were very good carvers.
      pl: >-
        Chlubą Urzędu jest dziewięciometrowy krokodyl, dzieło rzeźbiarzy znad Sepiku, napędzany od
        środka przez dwóch braci na pedałach. Dziś rano wynurzył się przy trawlerze z Cairns
        i odgryzł mu ster, więc pani Kila poszła pogratulować braciom i zastała ich przy śniadaniu.
        W lagunie są zatem dwa. Urzędowy zerwał się z cumy, a w brzuchu ma wszystko, co wystraszeni
        kapitanowie wyrzucili przez rok za burtę. Wchodzisz w wodę po brodę. Wśród lilii leżą obok
        siebie dwa długie kształty. To byli bardzo dobrzy rzeźbiarze.
    do:
      - test: survival
        difficulty: 2
        success:
          - say:
              en: >-
                A dragonfly will sit on only one of them. You climb in through its jaws and pedal
                home, followed closely by the other, which appears to be in love.
              pl: >-
                Ważka chce siadać tylko na jednym. Wchodzisz do niego przez paszczę i pedałujesz do
                brzegu. Drugi płynie tuż za tobą i wygląda na zakochanego.
          - draw-gear: 1
            working: true
            aquatic: true
          - gain: {any: 2, xp: 1}
        failure:
          - say:
              en: >-
                You choose the less convincing one, slap it on the snout and feel along the gums for
                the catch. The detail is extraordinary. It even has breath.
              pl: >-
                Wybierasz mniej przekonującego, klepiesz go po pysku i szukasz na dziąsłach
                zatrzasku. Dbałość o szczegóły jest niezwykła. Ma nawet oddech.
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
                      You tow them both in. Mrs Kila pays you out of the wooden one, and has Linus
                      take down your screams while they are fresh.
                    pl: >-
                      Holujesz do brzegu oba. Pani Kila płaci ci z zawartości drewnianego,
                      a Linusowi każe spisać twoje wrzaski, póki świeże.
                - draw-gear: 1
                  working: true
                  aquatic: true
              survives:
                - say:
                    en: >-
                      It rolls you, loses interest and keeps a souvenir. That month's bulletin is
                      the first in the Office's history to need no rewriting.
                    pl: >-
                      Obraca cię kilka razy, nudzi się i zatrzymuje coś na pamiątkę. Po raz pierwszy
                      w dziejach Urzędu miesięcznego biuletynu nie trzeba ubarwiać.
                - lose-gear: 1
            name: {en: The Other Crocodile, pl: Ten drugi krokodyl}
            icon: croc-jaws
            aquatic: true
