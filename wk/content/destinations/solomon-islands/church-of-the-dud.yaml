destination-card:
  - id: church-of-the-dud
    destination: solomon-islands
    name: {en: The Church of the Dud, pl: Kościół Niewybuchu}
    icon: unlit-bomb
    scene: [solomon-islands, zealot]
    description:
      en: >-
        Pilgrims have come from all over the Pacific to worship the bombs that did not go off,
        reasoning that something stayed their hand. The islanders, who are Anglicans, have moved the
        school twice.
      pl: >-
        Z całego Pacyfiku ściągają pielgrzymi, by czcić bomby, które nie wybuchły, bo coś przecież
        musiało je powstrzymać. Wyspiarze, którzy są anglikanami, już dwa razy przenosili szkołę.
    flavour: {en: Blessed are the damp., pl: Błogosławieni zawilgoceni.}
    glance: church-of-the-dud-glance
    choices:
      - id: hammer
        label: {en: Attend the Sunday service, pl: Pójdź na niedzielne nabożeństwo}
        story: church-of-the-dud-hammer
      - id: garden
        label: {en: Help Rose get her garden back, pl: Pomóż Rose odzyskać ogród}
        story: church-of-the-dud-garden
      - id: crypt
        label: {en: Go under the altar by night, pl: Zejdź nocą pod ołtarz}
        story: church-of-the-dud-crypt
        when:
          either:
            - {deed: church-of-the-dud-spared}
            - {carries: [lighter, rope]}

deed:
  - id: church-of-the-dud-spared
    name:
      en: the pilgrims count you among the Spared
      pl: pielgrzymi zaliczają cię do Oszczędzonych

special:
  - id: little-mercy
    number: 32
    name: {en: Little Mercy, pl: Mała Łaska}
    icon: falling-bomb
    abilities:
      - {bonus: speed, by: -1}
      - {bonus: cargo, by: -1}
      - on: fight-start
        may: true
        do:
          - strike: 4
          - lose-special: little-mercy
          - wounds: 2
    flavour:
      en: She ticks on corners. Sooner or later you will meet someone who deserves her more.
      pl: Tyka na zakrętach. Prędzej czy później spotkasz kogoś, kto bardziej na nią zasługuje.

story:
  - id: church-of-the-dud-glance
    scene: [zealot, crowd]
    text:
      en: >-
        There are two ways into the harbour. One is marked with sticks, and a man in a canoe will
        show you through it for a small fee. The other is marked with garlands, and each garland is
        hung on the horn of a mine. Several hundred people in sandbag smocks, with no eyebrows, have
        come down to the shore to see which you will pick. They are humming. "They mostly don't go
        off," says the man in the canoe, whose name is Ezekiel. "That's the whole religion. I can
        tell you the rest for nothing."
      pl: >-
        Do portu prowadzą dwa wejścia. Jedno wytyczono tyczkami i człowiek w czółnie przeprowadzi
        cię nim za drobną opłatą. Drugie wytyczono girlandami, a każda girlanda wisi na czułku miny.
        Kilkaset osób w habitach z worków na piasek, wszystkie bez brwi, wyległo na brzeg zobaczyć,
        które wybierzesz. Nucą. „One przeważnie nie wybuchają” – mówi człowiek w czółnie, imieniem
        Ezekiel. „I to jest cała ta religia. Resztę mogę ci opowiedzieć za darmo”.
    do:
      - choose:
          - id: sticks
            label: {en: Pay Ezekiel, pl: Zapłać Ezekielowi}
            cost: {any: 1}
            do:
              - say:
                  en: >-
                    He takes you in without a scratch and tells you which streams are safe to drink
                    from. The crowd goes home, disappointed in you.
                  pl: >-
                    Wprowadza cię bez jednej rysy i pokazuje, z których strumieni można pić. Tłum
                    rozchodzi się, wyraźnie tobą zawiedziony.
              - gain: {water: 1}
          - id: garlands
            label: {en: Steer between the garlands, pl: Płyń między girlandami}
            do:
              - roll:
                  - up-to: 2
                    do:
                      - say:
                          en: >-
                            Mostly, he said. When the spray comes down the pilgrims are already
                            chalking your ship's name on a very long wall, under the heading
                            Insufficient Faith.
                          pl: >-
                            Mówił przecież: przeważnie. Gdy opada woda, pielgrzymi już dopisują
                            kredą nazwę twojego statku na bardzo długim murze, pod nagłówkiem „Małej
                            wiary”.
                      - wounds: 1
                      - breach: 1
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            Something knocks its way along the whole length of the keel, and thinks
                            better of it. You are carried ashore shoulder high and given the run of
                            the temple.
                          pl: >-
                            Coś obstukuje kil od dziobu po rufę i daje sobie spokój. Na brzeg wnoszą
                            cię na ramionach, a świątynia stoi odtąd przed tobą otworem.
                      - remember: church-of-the-dud-spared

  - id: church-of-the-dud-hammer
    scene: [hall, priest, bomb]
    text:
      en: >-
        Mother Clemency used to sell insurance in Brisbane. She has a lovely speaking voice and
        seven fingers. After the hymn she announces that there is a visitor among them, and the
        congregation moves back to the walls, smiling. On a cushion lies a naval shell. On another
        lies a hammer. Whoever strikes and is spared may take the week's collection, which has been
        rolling over for some time. "Or," she says, "if you do not feel ready, one of our little
        ones needs a home." A deacon holds up a small bomb in a knitted jacket.
      pl: >-
        Matka Klemencja sprzedawała kiedyś ubezpieczenia w Brisbane. Ma piękny głos i siedem palców.
        Po pieśni ogłasza, że jest wśród nich gość, i wierni z uśmiechem cofają się pod ściany. Na
        poduszce leży pocisk okrętowy. Na drugiej młotek. Kto uderzy i zostanie oszczędzony, zabiera
        tygodniową tacę, która od dłuższego czasu się kumuluje. „A jeśli to jeszcze nie twoja pora”
        – dodaje – „jedno z naszych maleństw szuka domu”. Diakon unosi niedużą bombę we włóczkowym
        kubraczku.
    do:
      - choose:
          - id: strike
            label: {en: Take up the hammer, pl: Weź młotek}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You swing from the heels and land it, with a terrific clang, just beside the
                        fuse. Mother Clemency, who does the same every week, gives you a colleague's
                        nod.
                      pl: >-
                        Bierzesz potężny zamach i z okropnym brzękiem trafiasz tuż obok zapalnika.
                        Matka Klemencja, która robi to samo co tydzień, kiwa ci głową jak komuś z
                        branży.
                  - gain: {any: 5, xp: 1}
                failure:
                  - say:
                      en: >-
                        Only the fuse goes, which counts as a partial mercy. You are found in the
                        vestry. The eyebrows, they assure you, are the hardest thing to give up.
                      pl: >-
                        Wybucha sam zapalnik, co liczy się jako łaska częściowa. Znajdują cię w
                        zakrystii. Zapewniają, że najtrudniej wyrzec się brwi, potem już idzie.
                  - gain: {xp: 1}
                  - wounds: 3
          - id: adopt
            label: {en: Give the little one a home, pl: Przygarnij maleństwo}
            do:
              - say:
                  en: >-
                    They weld her cradle to your chassis, so that she will feel secure, and heap you
                    with christening presents. She is called Little Mercy. She does not like bumps.
                  pl: >-
                    Przyspawują ci kołyskę do podwozia, żeby mała czuła się bezpiecznie, i obsypują
                    cię prezentami na chrzest. Na imię ma Łaska. Nie lubi wybojów.
              - take-special: little-mercy
              - draw-gear: 1
                working: true
              - gain: {fuel: 2, meds: 2}

  - id: church-of-the-dud-garden
    scene: [jungle, day, islander, zealot]
    text:
      en: >-
        Rose Maelanga turned up a mortar round while lifting her sweet potatoes, and made the
        mistake of mentioning it. Now the garden is a shrine. Pilgrims have knelt on the beans. Four
        Sappers of the Faith guard it in shifts, with sharpened spades, and she has seven people to
        feed and a daughter's school fees due. "My family has been digging those things out since my
        great-great-grandmother," she says. "You carry it to the sea and you say a bad word. It
        doesn't need candles." She has her late husband's tools, if you can make it stop being holy.
      pl: >-
        Rose Maelanga przy kopaniu batatów trafiła na pocisk moździerzowy i nieopatrznie komuś o tym
        wspomniała. Teraz ogród jest sanktuarium. Pielgrzymi wyklęczeli fasolę. Czterej Saperzy
        Wiary trzymają wartę z naostrzonymi łopatkami, a ona ma siedem osób do wykarmienia i czesne
        córki do zapłacenia. „Wykopujemy to świństwo od czasów praprababki” – mówi. „Niesie się do
        morza i mówi brzydkie słowo. Świeczki nie są potrzebne”. Odda ci narzędzia po mężu, jeśli
        sprawisz, że pocisk przestanie być święty.
    do:
      - choose:
          - id: shoot
            label:
              en: Set it off from the hill at lunchtime
              pl: Zdetonuj go ze wzgórza w porze obiadu
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The Sappers look up from their rice at the pillar of earth. It was a false
                        dud all along. They leave in silence, and it rains sweet potatoes, lightly
                        baked.
                      pl: >-
                        Saperzy podnoszą wzrok znad ryżu na słup ziemi. A więc to był fałszywy
                        niewybuch. Odchodzą w milczeniu, a z nieba sypią się lekko podpieczone
                        bataty.
                  - draw-gear: 1
                    working: true
                  - gain: {xp: 2}
                  - heal: 3
                failure:
                  - say:
                      en: >-
                        You hit it squarely and nothing happens. It is the greatest miracle in
                        years. By dusk they have knelt on the taro too, and Rose has sent you the
                        bill.
                      pl: >-
                        Trafiasz w sam środek i nic. To największy cud od lat. Do wieczora
                        pielgrzymi wyklęczeli także taro, a Rose przysłała ci rachunek.
                  - lose: {any: 1}
          - id: evict
            label: {en: Put the Sappers over the fence, pl: Wyrzuć Saperów za płot}
            do:
              - fight:
                  type: human
                  figure: zealot
                  health: 5
                  attack: melee
                  dice: [green, white, white]
                  rewards: {xp: 2, ammo: 1}
                  defeated:
                    - say:
                        en: >-
                          Everyone fights on tiptoe. When the last of them is in the ditch, Rose
                          tucks the relic under her arm and walks down to the sea. You hear the word
                          from here.
                        pl: >-
                          Wszyscy biją się na palcach. Gdy ostatni Saper ląduje w rowie, Rose bierze
                          relikwię pod pachę i schodzi nad morze. Słowo słychać aż tutaj.
                    - draw-gear: 1
                      working: true
                  survives:
                    - say:
                        en: >-
                          They chase you twice round the village. Rose uses the time to swap the
                          bomb for a painted yam, which is venerated to this day. She gives you what
                          she can spare.
                        pl: >-
                          Gonią cię dwa razy dookoła wsi. Rose podmienia w tym czasie pocisk na
                          pomalowany pochrzyn, czczony po dziś dzień. Daje ci, co może.
                    - gain: {water: 2}
                name: {en: Sappers of the Faith, pl: Saperzy Wiary}
                icon: cultist

  - id: church-of-the-dud-crypt
    scene: [cave, elder, bomb]
    text:
      en: >-
        The altar is the tail of the Great Forbearance, which fell in the last war and was meant for
        the whole archipelago. The rest of it hangs down into the crypt. Under its nose, on a beer
        crate, sits an old man with a stethoscope. Silas Oge was the government's bomb disposal
        unit. He joined the church to get near it, and has been a deacon for sixteen years. "It
        isn't a dud," he says. "It's slow." He needs three turns on one screw, and his hands have
        got too shaky. Upstairs, the choir starts stamping.
      pl: >-
        Ołtarzem jest ogon Wielkiej Powściągliwości, która spadła w ostatniej wojnie i była
        przeznaczona dla całego archipelagu. Reszta zwisa do krypty. Pod samym nosem bomby siedzi na
        skrzynce po piwie starzec ze stetoskopem. Silas Oge był całym rządowym oddziałem saperskim.
        Wstąpił do kościoła, żeby się do niej dostać, i od szesnastu lat jest diakonem. „To nie
        niewybuch” – mówi. „Ona jest tylko powolna”. Trzeba trzy razy obrócić jedną śrubę, a jemu za
        bardzo trzęsą się ręce. Na górze chór zaczyna przytupywać.
    do:
      - choose:
          - id: steady
            label: {en: Steady his hands and let him finish, pl: Uspokój mu ręce i daj dokończyć}
            do:
              - test: aid
                difficulty: 2
                success: [story: church-of-the-dud-silence]
                failure:
                  - say:
                      en: >-
                        You overdo the dose. He sleeps like a child while you hold the spring down
                        with your thumb, all night, against the warm casing. In the morning he
                        reckons you have bought a year.
                      pl: >-
                        Przesadzasz z dawką. Silas śpi jak dziecko, a ty całą noc przyciskasz
                        kciukiem sprężynę do ciepłej obudowy. Rano ocenia, że zyskaliście rok.
                  - gain: {xp: 2}
                  - radiation: 2
          - id: screw
            label: {en: Take the screwdriver, pl: Weź śrubokręt}
            do:
              - test: tech
                difficulty: 3
                success:
                  - draw-gear: 1
                  - story: church-of-the-dud-silence
                failure:
                  - say:
                      en: >-
                        It was threaded the other way. The ticking becomes a purr; Silas rams his
                        false teeth into the works, and it stops. "That'll hold," he says,
                        indistinctly. "Don't tell anyone how."
                      pl: >-
                        Gwint był lewy. Tykanie przechodzi w mruczenie; Silas wpycha w mechanizm
                        sztuczną szczękę i wszystko staje. „Wytrzyma” – mówi niewyraźnie. „Tylko
                        nikomu ani słowa”.
                  - gain: {xp: 1}
                  - radiation: 1

  - id: church-of-the-dud-silence
    scene: [cave, blue-glow, elder, bomb]
    text:
      en: >-
        A sound stops that you had taken for your own pulse. Silas listens for a full minute, then
        folds up the stethoscope. Overhead they are singing that the Great Forbearance will never,
        never go off, and as of now they are right. "That's what I can't forgive," he says. He takes
        off the smock. Underneath he is still wearing the uniform shorts. He spends the rest of the
        night teaching you everything he knows about keeping still, and at dawn he goes to see
        whether his wife has waited.
      pl: >-
        Milknie dźwięk, który zdawał się twoim własnym tętnem. Silas nasłuchuje przez pełną minutę,
        po czym zwija stetoskop. Nad wami śpiewają, że Wielka Powściągliwość nigdy, przenigdy nie
        wybuchnie, i od tej chwili mają rację. „Tego im nie daruję” – mówi. Zdejmuje habit. Pod
        spodem wciąż nosi służbowe szorty. Przez resztę nocy uczy cię wszystkiego, co wie o
        zachowaniu spokoju, a o świcie idzie sprawdzić, czy żona czekała.
    do:
      - upgrade
      - gain: {ammo: 2}
