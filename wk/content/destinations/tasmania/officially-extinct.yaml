destination-card:
  - id: officially-extinct
    destination: tasmania
    name: {en: Officially Extinct, pl: Gatunek wymarły}
    icon: tiger
    scene: [tasmania, thylacine]
    description:
      en: >-
        It rains on Strahan three days in four, and the myrtle forest comes down to the back fences.
        The last tiger died in 1936. People here will tell you so in low voices, so as not to wake
        what is sleeping under the floor. They admitted to having some once, and there was a bounty.
      pl: >-
        W Strahan pada przez trzy dni na cztery, a bukowy las podchodzi pod same płoty. Ostatni wilk
        workowaty padł w 1936 roku. Ludzie powiedzą ci to półgłosem, żeby nie zbudzić tego, co śpi
        pod podłogą. Raz się przyznali, że jakieś mają, i wyznaczono nagrodę od łba.
    glance: officially-extinct-glance
    choices:
      - id: vet
        label: {en: Give the vet a hand, pl: Pomóż weterynarzowi}
        story: officially-extinct-vet
      - id: collector
        label: {en: Dine with the collector, pl: Zjedz kolację z kolekcjonerem}
        story: officially-extinct-collector
      - id: watch
        label: {en: Stand watch over nothing, pl: "Stań na warcie przy tym, czego nie ma"}
        story: officially-extinct-watch
        when:
          either:
            - {deed: officially-extinct-discreet}
            - {carries: [spyglass, flare-gun, woomera]}

deed:
  - id: officially-extinct-discreet
    name: {en: the town trusts outsiders to see nothing, pl: "miasteczko wierzy, że obcy nic nie widzą"}
    scope: place

  - id: officially-extinct-snare
    name: {en: you helped Dr Nguyen with a dog, pl: doktor Nguyen pamięta twoją pomoc przy psie}
    afterword:
      en: The dog from the snare has three more litters. Dr Nguyen enters them all as kelpies.
      pl: Suka z wnyków ma jeszcze trzy mioty. Doktor Nguyen wszystkie wpisuje jako owczarki.

  - id: officially-extinct-fooled
    name: {en: you led Mr Lascelles astray, pl: pan Lascelles dał ci się wywieść w pole}
    afterword:
      en: >-
        Mr Lascelles publishes, and no collector troubles Strahan again.
      pl: >-
        Pan Lascelles ogłasza swoje wyniki drukiem i żaden kolekcjoner nie zagląda już do Strahan.

  - id: officially-extinct-sold
    name: {en: you sold the den under the bandstand, pl: pan Lascelles wie od ciebie o norze pod estradą}
    afterword:
      en: >-
        In Strahan they say that no such person as you ever came there. They are very good at it.
      pl: >-
        W Strahan mówią, że nikogo takiego jak ty nigdy tam nie było. Mają w tym wprawę.

  - id: officially-extinct-sentry
    name: {en: you stood watch over Strahan's gully, pl: Strahan pamięta twoją wartę nad parowem}
    afterword:
      en: >-
        There are not sixty dens in the gully now. The schoolteacher writes every spring to tell you
        how many there aren't.
      pl: >-
        W parowie nie ma już sześćdziesięciu nor. Nauczycielka co wiosnę pisze ci, ilu dokładnie nie
        ma.

special:
  - id: ordinary-dog
    number: 25
    name: {en: Perfectly Ordinary Dog, pl: Najzwyklejszy pies}
    icon: tiger-head
    abilities:
      - {perk: ignore-ambush}
      - on: fight-start
        when: {at: land}
        do: [strike: 1]
    flavour:
      en: The stripes are mud. The pouch is a skin condition.
      pl: Te pręgi to błoto. Ta torba to taka choroba skóry.

story:
  - id: officially-extinct-glance
    scene: [quay, dawn, official, thylacine]
    text:
      en: >-
        Before you have finished mooring, a striped animal the size of a kelpie has its head in your
        stores. It looks up and yawns, and the yawn goes on until you could post a paddle in it. The
        harbour mistress steps over it without looking down. "Purpose of visit?" she says. Two more
        trot past with somebody's washing. "Only we get people from the mainland who think they've
        seen things. Then they tell other people, and those people bring cages." She licks her
        pencil. Behind her, the whole waterfront has stopped work to listen. "Seen anything, at
        all?"
      pl: >-
        Jeszcze nie kończysz cumować, a pręgowane zwierzę wielkości owczarka trzyma już łeb w twoich
        zapasach. Podnosi wzrok i ziewa, i ziewa dalej, aż zmieściłoby się w nim wiosło. Kapitanka
        portu przestępuje nad nim, nie patrząc pod nogi. „Cel wizyty?” – pyta. Obok truchtają dwa
        następne z czyimś praniem. „Bo trafiają się nam tacy z kontynentu, którym coś się
        przywiduje. Potem opowiadają innym, a ci inni przywożą klatki”. Ślini ołówek. Za jej plecami
        całe nabrzeże przerwało pracę i słucha. „Widać tu może coś ciekawego?”
    do:
      - choose:
          - id: tiger
            label: {en: Get that tiger out of your stores, pl: Wyciągnij wilka z zapasów}
            do:
              - say:
                  en: >-
                    You are the first mainlander in a century to be bitten by one, and it is oddly
                    moving. She writes down "caught hand in door". All along the street, curtains
                    close.
                  pl: >-
                    Od stu lat nie ugryzł nikogo z kontynentu, więc to na swój sposób wzruszające.
                    Kapitanka notuje „przytrzaśnięcie drzwiami”. Wzdłuż całej ulicy zaciągają się
                    zasłony.
              - gain: {xp: 1}
              - wounds: 2
          - id: nothing
            label: {en: Admire the view, pl: Podziwiaj widoki}
            do:
              - say:
                  en: >-
                    You remark on the hills while something that does not exist drags part of your
                    supplies up the jetty. "Rats," says the harbour mistress warmly, and stamps your
                    hand.
                  pl: >-
                    Chwalisz okoliczne wzgórza, a tymczasem coś, co nie istnieje, wlecze po pomoście
                    część twoich zapasów. „Szczury” – mówi ciepło kapitanka i przybija ci pieczątkę
                    na dłoni.
              - remember: officially-extinct-discreet
              - lose: {any: 1}

  - id: officially-extinct-vet
    scene: [parlour, medic, thylacine]
    text:
      en: >-
        The rain has come in with you, and stands in a pool on Dr Nguyen's kitchen floor. He has
        turned the lamp low. "It's a dog," he says softly.

        She lies on the table among the tea things, smelling of wet fern, with a wire snare sunk in
        her foreleg. Her jaws are open at an angle that you have seen only in one old photograph. He
        delivered her, and her mother, but his hands shake now. One of you must hold the head, and
        the other go in after the wire.

        On the dresser her half-grown daughter sits in the fruit bowl, and does not take her eyes
        off you. "Also a dog," he says.
      pl: >-
        Deszcz wszedł razem z tobą i stoi kałużą na podłodze w kuchni doktora Nguyena. Lampa jest
        przykręcona. „To pies” – mówi cicho doktor.

        Suka leży na stole między filiżankami, pachnie mokrą paprocią, a w łapę wrzyna jej się wnyk.
        Szczęki rozwiera pod kątem, który znasz z jednej starej fotografii. Doktor był przy jej
        narodzinach, tak jak przy narodzinach jej matki, ale dziś trzęsą mu się ręce. Jedno z was
        musi trzymać łeb, drugie wydłubać drut.

        Na kredensie, w misie na owoce, siedzi jej podrośnięta córka i nie spuszcza z ciebie oczu.
        „Też pies” – mówi doktor.
    do:
      - choose:
          - id: head
            label: {en: Take the end with the teeth, pl: Weź koniec z zębami}
            cost: {wounds: 3}
            do:
              - say:
                  en: >-
                    He is very slow. She spends the time with your forearm in her mouth, gazing at
                    you. When you leave, the daughter follows, apparently under the impression that
                    you are the family's food.
                  pl: >-
                    Doktor się nie spieszy. Pacjentka spędza ten czas z twoim przedramieniem
                    w pysku, patrząc ci w oczy. Kiedy wychodzisz, córka rusza za tobą, najwyraźniej
                    uznając cię za rodzinny prowiant.
              - remember: officially-extinct-snare
              - take-special: ordinary-dog
          - id: wire
            label: {en: Go in after the wire, pl: Wydłub drut}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It comes out in one piece, and she stands. Later you find the daughter
                        asleep in your vehicle. Dr Nguyen writes her a certificate. Under "breed" he
                        puts "brown".
                      pl: >-
                        Drut wychodzi w całości i pacjentka staje na nogach. Córkę znajdujesz
                        później w swoim pojeździe, śpiącą. Doktor wypisuje jej metrykę. W rubryce
                        „rasa” wpisuje „brązowa”.
                  - remember: officially-extinct-snare
                  - take-special: ordinary-dog
                  - gain: {meds: 1, xp: 1}
                failure:
                  - say:
                      en: >-
                        She will live, on three legs. The daughter comes off the dresser at your
                        neck. Afterwards the doctor sews you up and records, from habit, that
                        nothing has happened.
                      pl: >-
                        Przeżyje, ale na trzech łapach. Córka skacze ci z kredensu na kark. Doktor
                        cię potem zszywa i z przyzwyczajenia zapisuje w karcie, że nic się nie
                        stało.
                  - gain: {meds: 1}
                  - wounds: 2

  - id: officially-extinct-collector
    scene: [forest, day, gunman, table]
    text:
      en: >-
        Mr Lascelles of Melbourne has been five months under the myrtles, with two gunmen and an
        empty cage, and moss has begun on his tablecloth. He has yet to see a tiger. Wherever he
        walks, somebody's aunt is standing quietly in the way.

        "I only want the one," he says, carving. The rain ticks on the canvas. "The last one.
        Naturally I should have to make sure that it was the last."

        Under a tarpaulin he has a fortune in fuel, for whoever shows him a den. You passed one at
        dusk, beneath the bandstand, and heard it breathing. Under the table something small and
        warm has gone to sleep on your foot.
      pl: >-
        Pan Lascelles z Melbourne piąty miesiąc obozuje pod bukami, z dwoma strzelcami i pustą
        klatką, a obrus zaczął mu porastać mchem. Wilka jeszcze nie widział. Dokądkolwiek pójdzie,
        czyjaś ciotka stoi cicho i zasłania.

        „Chcę tylko jednego” – mówi, krojąc pieczeń. Deszcz stuka w płótno. „Ostatniego. Naturalnie
        musiałbym dopilnować, żeby był ostatni”.

        Pod plandeką trzyma fortunę w paliwie dla tego, kto wskaże mu legowisko. Jedno jest pod
        estradą; o zmierzchu słychać było, jak oddycha. Pod stołem coś małego i ciepłego zasnęło ci
        na stopie.
    do:
      - choose:
          - id: astray
            label: {en: Guide him somewhere very wet, pl: Zaprowadź go w jakieś bardzo mokre miejsce}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        After nine hours of leeches you show him a wombat, and say that this is what
                        they have come to. He sails next morning, a broken man, leaving the camp to
                        you.
                      pl: >-
                        Po dziewięciu godzinach pijawek pokazujesz mu wombata i mówisz, że tyle
                        z nich zostało. Nazajutrz odpływa jako człowiek złamany, a obóz zostawia
                        tobie.
                  - remember: officially-extinct-fooled
                  - gain: {fuel: 2, xp: 1}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        You get him thoroughly lost, by the only reliable method. Somewhere in the
                        rain you mislay him too. It is a long while before something striped turns
                        up and, sighing, walks you home.
                      pl: >-
                        Gubisz go gruntownie, jedyną niezawodną metodą, czyli razem ze sobą. Potem
                        rozdziela was deszcz. Mija sporo czasu, nim zjawia się coś pręgowanego
                        i z westchnieniem odprowadza cię do miasta.
                  - remember: officially-extinct-fooled
                  - gain: {xp: 1}
                  - lost
          - id: sell
            label: {en: Mention the bandstand, pl: Wspomnij o muszli koncertowej}
            do:
              - say:
                  en: >-
                    He pays at once. The town gets most of them out in time. Nobody says a word to
                    you, then or ever, and your vehicle is attacked in the night by nothing, with
                    crowbars.
                  pl: >-
                    Płaci od ręki. Większość udaje się wynieść na czas. Nikt nie odzywa się do
                    ciebie ani wtedy, ani nigdy więcej, a w nocy twój pojazd zostaje napadnięty
                    przez nic. Nic ma łomy.
              - remember: officially-extinct-sold
              - gain: {fuel: 4, ammo: 2}
              - damage: 2

  - id: officially-extinct-watch
    scene: [forest, night, thylacine]
    text:
      en: >-
        They give you a rifle, and a blanket that was somebody's grandmother's, and walk you up
        through the dripping sassafras to a hide above a gully where there are not forty-one dens.
        Something has been emptying them. It is descended from a house cat called Biscuit, the
        schoolteacher whispers, and each litter has been bigger than the last.

        The rain thins, and stops. At moonrise the pups come out and tumble in the ferns, more of
        them than you had thought the world had room for, and you forget to be cold.

        It is a long while before you notice that part of the hillside has lowered its shoulders.
      pl: >-
        Dostajesz karabin i koc po czyjejś babce, po czym prowadzą cię przez ociekający las do
        czatowni nad parowem, w którym wcale nie ma czterdziestu jeden nor. Coś je opróżnia.
        Pochodzi od domowego kotka imieniem Herbatnik, szepcze nauczycielka, a każdy miot był
        większy od poprzedniego.

        Deszcz rzednie i ustaje. O wschodzie księżyca szczenięta wyłażą i kotłują się w paprociach,
        tyle ich, że aż dziw, i zapominasz o zimnie.

        Mija długa chwila, zanim spostrzeżesz, że kawał zbocza przypadł do ziemi.
    do:
      - remember: officially-extinct-sentry
      - test: guns
        difficulty: 2
        success:
          - say:
              en: >-
                You take it in mid-air. The pups come over and bite it bravely on the tail. In the
                morning the town gives a dinner for no reason, with you at the head of the table.
              pl: >-
                Trafiasz go w locie. Szczenięta podchodzą i odważnie gryzą go w ogon. Nazajutrz
                miasteczko wydaje obiad bez żadnej okazji i sadza cię u szczytu stołu.
          - gain: {ammo: 2, xp: 2}
          - heal: 2
        failure:
          - say:
              en: >-
                You remove the tip of one ear. The pups vanish. It turns round, sees something
                larger to play with, and comes up the slope, purring like a generator.
              pl: >-
                Odstrzeliwujesz czubek ucha. Szczenięta znikają. Kot odwraca się, widzi większą
                zabawkę i rusza pod górę, mrucząc jak agregat.
          - fight:
              type: beast
              figure: dingo
              health: 4
              attack: melee
              dice: [red, green]
              ambush: true
              rewards: {meds: 1, xp: 2}
              defeated:
                - say:
                    en: >-
                      It dies on top of you, still kneading. The teacher rules a line under the
                      family tree, then goes down to not count the pups.
                    pl: >-
                      Zdycha na tobie, do końca ugniatając łapami. Nauczycielka podkreśla ostatnią
                      gałąź drzewa genealogicznego i schodzi do parowu nie liczyć szczeniąt.
              survives:
                - say:
                    en: >-
                      It bats you about until dawn, loses interest and leaves you on the teacher's
                      doorstep as a present. No pups were taken that night.
                    pl: >-
                      Podrzuca cię do świtu, traci zainteresowanie i zostawia cię nauczycielce na
                      wycieraczce, w prezencie. Tej nocy nie ginie ani jedno szczenię.
                - gain: {xp: 1}
            name: {en: Biscuit XXXI, pl: Herbatnik XXXI}
            icon: feline
