encounter:
  - id: coast-scissors
    name: {en: The Good Scissors, pl: Dobre nożyczki}
    icon: scissors
    scene: [coast, day, fisher]
    when: {at: coast}
    text:
      en: >-
        At the river mouth a Noongar woman in a football jumper is rebuilding a stone fish trap,
        and throwing back anything with more than two eyes. This is Dot Yarran. She trims a net
        while she talks, with a very good pair of scissors. They belong to her sister Merle, out
        in the scrub, who can have them the minute she returns a certain cake tin. Nine years,
        it's been. "You haven't come past there, have you? Is she eating? Not that I'm asking."
        The tide is turning, and the wall still has a gap in it.
      pl: >-
        U ujścia rzeki kobieta z ludu Noongar, w koszulce klubowej, naprawia kamienną pułapkę na
        ryby i wyrzuca z niej wszystko, co ma więcej niż dwoje oczu. To Dot Yarran. Gadając,
        przycina sieć bardzo dobrymi nożyczkami. Należą do jej siostry Merle, tej z buszu, która
        dostanie je, gdy tylko odda pewną blachę do ciasta. Dziewięć lat to już trwa. „Nie
        jedziesz czasem stamtąd? Je coś? Nie żebym pytała”. Zaczyna się przypływ, a w murku wciąż
        jest wyrwa.
    do:
      - choose:
          - id: tin
            label: {en: Hand over the cake tin, pl: Oddaj jej blachę}
            when: {deed: scrub-cake-tin-carried}
            do:
              - say:
                  en: '"Dry," says Dot, and eats a second slice facing the sea. She finds you something in the boat shed, and starts packing a bag.'
                  pl: „Zakalec” – mówi Dot i zjada drugi kawałek, odwrócona do morza. Wynosi ci coś z szopy i zaczyna się pakować.
              - {draw-gear: 1, working: true, aquatic: true}
              - gain: {xp: 1}
              - forget: scrub-cake-tin-carried
          - id: scissors
            label: {en: Offer to take Merle the scissors, pl: "Zaproponuj, że zawieziesz nożyczki"}
            when: {unless: {deed: scrub-cake-tin-carried}}
            do:
              - say:
                  en: '"Tell her I''ve got better ones." She has not. She fills your bottle, and starts on the net with her teeth.'
                  pl: „Powiedz, że mam lepsze”. Nie ma. Napełnia ci butelkę i bierze się do sieci zębami.
              - gain: {water: 1}
              - remember: coast-scissors-carried
          - id: gap
            label: {en: Stand in the gap, pl: Zatkaj sobą wyrwę}
            do:
              - say:
                  en: You are butted by mullet for an hour. Dot says that you are the best rock she has had, and pays in fish oil.
                  pl: Przez godzinę bodą cię cefale. Dot mówi, że lepszego kamienia jeszcze nie miała, i płaci tranem.
              - wounds: 1
              - gain: {meds: 1, fuel: 1}

  - id: coast-clam
    name: {en: In No Hurry, pl: Bez pośpiechu}
    icon: oyster-pearl
    scene: [coast, day, diver]
    aquatic: true
    when: {at: coast}
    text:
      en: >-
        A pearl diver stands in the sea with his chin tipped up. "Clam," he says. "Left foot. Tide's
        making." The next wave goes over his mouth.
      pl: >-
        W morzu stoi z zadartą brodą poławiacz pereł. „Małż” – mówi. „Lewa stopa. Przybiera”.
        Następna fala zakrywa mu usta.
    do:
      - choose:
          - id: cut
            label: {en: Duck under and cut the muscle, pl: Zanurkuj i przetnij mięsień}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Three breaths, and it gives. On the sand he says that his name is Eddie
                        Nona, of Badu, and opens his fist. He had hold of the pearl the whole time.
                      pl: >-
                        Trzy oddechy i puszcza. Na piasku mówi, że nazywa się Eddie Nona, z wyspy
                        Badu, i otwiera pięść. Przez cały czas trzymał w niej perłę.
                  - story: coast-clam-pearl
                failure:
                  - say:
                      en: It opens, and shuts on your arm. Now he is the one who dives.
                      pl: Otwiera się i zamyka na twojej ręce. Teraz to on nurkuje.
                  - wounds: 2
                  - break-gear: 1
          - id: air
            label: {en: Stay under with him until it yawns, pl: "Przeczekaj z nim pod wodą, aż małż ziewnie"}
            when: {either: [{knight: aquatic}, {carries: [aqualung, diving-kit, gills]}]}
            do:
              - say:
                  en: >-
                    An hour on the bottom, breath for breath, holding hands. When it lets go he
                    walks up the beach and leaves his kit where it falls. He is done with the sea.
                  pl: >-
                    Godzina na dnie, oddech za oddech, ręka w rękę. Kiedy małż puszcza, on wychodzi
                    na plażę i zostawia sprzęt tam, gdzie upadł. Z morzem skończył.
              - {draw-gear: 1, working: true, aquatic: true}
          - id: hose
            label: {en: Throw him your radiator hose, pl: Rzuć mu wąż od chłodnicy}
            do:
              - say:
                  en: >-
                    For six hours you watch the end of a hose. At low water he limps up and gives
                    you all he has on him.
                  pl: >-
                    Przez sześć godzin patrzysz na koniec węża. Przy odpływie poławiacz kuśtyka do
                    ciebie i oddaje wszystko, co ma przy sobie.
              - damage: 1
              - gain: {meds: 1}

  - id: coast-baths
    name: {en: Lane Four, pl: Tor czwarty}
    icon: swimfins
    scene: [coast, dawn, matriarch]
    aquatic: true
    when: {at: coast}
    text:
      en: >-
        Pinned to the gate of an ocean pool:

        FROZEN CHOOKS LADIES' SWIMMING CLUB. Dawn daily.

        Members are reminded that the pool cleaner has been adding to itself from wrecks. Please
        keep to lanes 1 to 3.

        Please keep to lanes 1 and 2.

        It can do the steps now.

        Will whoever has seen Maureen (Treasurer) tell the Committee.

        Knocking has been heard from the bag. Sunday's carnival WILL go ahead.

        Behind you, eleven very old women in rubber caps have closed the gate.
      pl: >-
        Na furtce skalnego basenu wiszą kartki:

        KLUB PŁYWACKI MROŻONE KWOKI. Codziennie o świcie.

        Przypominamy, że odkurzacz basenowy rozbudowuje się o części z wraków. Prosimy trzymać się
        torów 1–3.

        Prosimy trzymać się torów 1 i 2.

        Umie już po schodkach.

        Ktokolwiek widział Maureen (skarbniczkę), niech zgłosi to zarządowi.

        Z worka słychać pukanie. Niedzielne zawody ODBĘDĄ SIĘ.

        Za twoimi plecami jedenaście bardzo starych kobiet w gumowych czepkach zamyka furtkę.
    do:
      - choose:
          - id: fight
            label: {en: Go in at the deep end, pl: Wskocz na głęboką}
            do:
              - say:
                  en: Lane four is very clean. Something ribbed slides round your ankle.
                  pl: Tor czwarty jest bardzo czysty. Coś karbowanego owija ci się wokół kostki.
              - fight:
                  type: machine
                  figure: spider-bot
                  health: 3
                  attack: melee
                  dice: [green, white, white]
                  rewards: {gear: 1, xp: 1}
                  defeated:
                    - say:
                        en: >-
                          A new notice goes up: MAUREEN IS BACK. Subs are overdue.
                        pl: >-
                          Na furtce nowa kartka: MAUREEN WRÓCIŁA. Prosimy uregulować składki.
                    - gain: {meds: 1}
                name: {en: The Pool Cleaner, pl: Odkurzacz basenowy}
                icon: vacuum-cleaner
                aquatic: true
          - id: choke
            label: {en: Give it something that it cannot swallow, pl: "Podsuń mu coś, czego nie przełknie"}
            cost: {gear: 1}
            do:
              - say:
                  en: >-
                    A new notice goes up: The Committee thanks our visitor. Maureen came out
                    backwards and is resting. Help yourself from the urn.
                  pl: >-
                    Na furtce nowa kartka: Zarząd dziękuje gościowi. Maureen wyszła tyłem i
                    odpoczywa. Herbata w samowarze.
              - gain: {water: 2, xp: 1}
          - id: dip
            label: {en: Join them in lane three, pl: Popływaj z nimi na trzecim}
            do:
              - say:
                  en: >-
                    They talk the whole way, up and down. It passes under you once, and takes the
                    dirt off, and a little more.
                  pl: >-
                    Gadają przez cały czas, tam i z powrotem. Odkurzacz raz przepływa pod tobą i
                    zdejmuje brud, a także trochę więcej.
              - cleanse: 1
              - wounds: 1
              - rumour: 1

  - id: coast-penguins
    name: {en: The Parade, pl: Parada}
    icon: penguin
    scene: [coast, dusk, biker]
    when: {at: coast}
    text:
      en: >-
        Cast on thirty-six. Rib four rows. Leave holes for the flippers.

        The pattern is tattooed on his forearm, over something worse. He was called Tiny when he
        rode with the gang, and he did things on this coast that he does not ask to have forgotten.
        Then one night a penguin walked into his headlight, black with oil, trying to clean itself
        and swallowing, and he had nothing to put on it but a sock.

        That was nine thousand jumpers ago. The wool soaks up the oil; he wrings it into a drum and
        sells it for more wool. They come up the beach at dusk by themselves now, and wait outside
        the caravan in a line.

        Tonight there are three hundred. He is sitting on the step with the needles in his lap,
        looking at his hands, which have closed and will not open.

        "Give us a minute," he tells the first one. "Just give us a minute, mate."
      pl: >-
        Nabrać trzydzieści sześć oczek. Cztery rzędy ściągaczem. Zostawić otwory na skrzydła.

        Wzór ma wytatuowany na przedramieniu, na czymś gorszym. W gangu wołali na niego Mały i robił
        na tym wybrzeżu różne rzeczy; nie prosi, żeby mu je zapomniano. Aż którejś nocy wszedł mu w
        światła pingwin, czarny od ropy, który próbował się czyścić i łykał, a on nie miał go w co
        ubrać, tylko w skarpetę.

        To było dziewięć tysięcy sweterków temu. Wełna pije ropę; Mały wyżyma ją do beczki i
        sprzedaje, żeby mieć na wełnę. Teraz same wychodzą o zmierzchu na plażę i czekają w ogonku
        pod przyczepą.

        Dziś jest ich trzysta. On siedzi na stopniu z drutami na kolanach i patrzy na swoje dłonie,
        które się zacisnęły i nie chcą otworzyć.

        „Chwileczkę” – mówi do pierwszego. „Daj mi chwileczkę, stary”.
    do:
      - choose:
          - id: shift
            label: {en: Take over the evening shift, pl: Weź wieczorną zmianę}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Each has a heart like a watch. You finish at two. He cannot shake hands, so
                        he pushes the drum towards you with his foot.
                      pl: >-
                        Każdy ma serce jak zegarek. Kończysz o drugiej. Ręki podać nie może, więc
                        popycha ku tobie beczkę nogą.
                  - gain: {fuel: 3}
                failure:
                  - say:
                      en: >-
                        You are too slow, and they fight you. He tells you not to count the ones at
                        the back.
                      pl: >-
                        Idzie ci za wolno, a one się bronią. Mówi, żeby nie liczyć tych z końca
                        kolejki.
                  - wounds: 2
                  - contamination: 1
          - id: hands
            label: {en: Give Tiny something for his hands, pl: Daj Małemu coś na te palce}
            cost: {meds: 1}
            do:
              - say:
                  en: >-
                    One finger, then the next. When the beach is empty he darns something of yours,
                    without looking up.
                  pl: >-
                    Jeden palec, potem drugi. Kiedy plaża pustoszeje, ceruje coś z twoich rzeczy,
                    nie podnosząc wzroku.
              - mend-gear: 1
              - gain: {fuel: 2}
          - id: burrows
            label: {en: Handle them like muttonbirds, pl: Chwytaj je jak burzyki}
            when: {deed: muttonbird-season-hand}
            secret: true
            do:
              - say:
                  en: >-
                    Behind the head, and under the wings. Your hands have done a season of this, and
                    it is good to be letting them go afterwards.
                  pl: >-
                    Za głowę i pod skrzydła. Twoje ręce mają za sobą cały taki sezon i dobrze im z
                    tym, że tym razem wypuszczają.
              - gain: {fuel: 3}
          - id: wait
            label: {en: Wait for them to cross, pl: "Poczekaj, aż przejdą"}
            do:
              - say:
                  en: It takes a long time. In the mirror, he is trying it with his teeth.
                  pl: Długo to trwa. W lusterku widzisz, że próbuje zębami.

  - id: coast-nippers
    name: {en: The Bronze Medallion, pl: Karta ratownika}
    icon: whistle
    scene: [coast, day, child, child]
    aquatic: true
    when: {at: coast}
    text:
      en: >-
        A boy in glasses and a red and yellow cap hands you a note, and stands looking at the sand.

        "Dear Sir or Madam, please will you drown. It is for my Bronze. Nobody goes in the sea any
        more so I have only done it on a bag. I have failed twice. It is more marks the further out
        you are. Dad was a lifesaver and it is his cap. There are some stingers but not many. Yours
        faithfully, Owen."
      pl: >-
        Chłopiec w okularach i czerwono-żółtym czepku podaje ci liścik i wbija wzrok w piasek.

        „Szanowny Panie lub Pani, proszę uprzejmie utonąć. To na kartę ratownika. Nikt już nie
        wchodzi do morza, więc ćwiczyłem tylko na worku. Dwa razy oblałem. Im dalej od brzegu, tym
        więcej punktów. Tata był ratownikiem i to jego czepek. Meduzy są, ale mało. Z poważaniem,
        Owen”.
    do:
      - choose:
          - id: drown
            label: {en: Go out and drown convincingly, pl: Wypłyń i toń przekonująco}
            do:
              - story: coast-nippers-breaker
          - id: float
            label: {en: Bob about and call for help, pl: Unoś się na wodzie i wołaj o pomoc}
            when: {carries: [armbands, life-jacket, lifebuoy]}
            do:
              - say:
                  en: >-
                    You could not sink if you tried, and he could not fail. "Thank you for
                    drowning," says the second note. It is wrapped round something from the club's
                    chest.
                  pl: >-
                    Ty nie możesz utonąć, a on nie może oblać. „Dziękuję za utonięcie” – głosi drugi
                    liścik. Jest w niego zawinięte coś z klubowej apteczki.
              - gain: {meds: 2}
          - id: sand
            label: {en: Offer to drown on the sand, pl: "Zaproponuj, że utoniesz na piasku"}
            do:
              - say:
                  en: >-
                    It is worth half marks. He presses so hard, and counts so carefully, that you do
                    not mention the rib.
                  pl: >-
                    Za to jest połowa punktów. Uciska tak mocno i liczy tak starannie, że nie
                    wspominasz o żebrze.
              - wounds: 1

  - id: coast-tide-line
    name: {en: The Tide Line, pl: Linia przypływu}
    icon: mermaid
    scene: [coast, dusk, matriarch, table]
    when: {at: coast}
    text:
      en: >-
        A kitchen table stands in the shallows, laid for two. Gwen sits at the dry end. Her
        husband, Ray, got his gills six years ago, off a bad prawn, and sits at the end that is
        under water. Twice a day the tide is right, and they have about twenty minutes. Lately he
        has been forgetting words, and coming less often. She has built a tank on the back of the
        ute, and wants help getting him into it. Ray waits until she has gone for the teapot, and
        asks you please not to.
      pl: >-
        Na płyciźnie stoi kuchenny stół nakryty dla dwojga. Gwen siedzi przy suchym końcu. Jej mąż
        Ray, któremu sześć lat temu po nieświeżej krewetce wyrosły skrzela, przy tym zalanym. Dwa
        razy na dobę woda stoi jak trzeba i mają wtedy ze dwadzieścia minut. Ostatnio Ray zapomina
        słów i przypływa coraz rzadziej. Gwen zbudowała na pikapie akwarium i prosi, żeby pomóc go
        tam zapakować. Ray czeka, aż żona pójdzie po imbryk, i prosi, żeby tego nie robić.
    do:
      - choose:
          - id: tank
            label: {en: Help her with the tank, pl: Pomóż jej z akwarium}
            do:
              - say:
                  en: He struggles less than he could have. She pays what she promised. As they drive off he is facing backwards.
                  pl: Szarpie się słabiej, niż by mógł. Gwen płaci, ile obiecała. Kiedy odjeżdżają, on patrzy do tyłu.
              - wounds: 1
              - gain: {fuel: 2}
          - id: talk
            label: {en: Tell her what he cannot, pl: "Powiedz jej to, czego on nie umie"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: She is quiet for a while, and then asks where exactly he got the prawn. They leave you what is in the house.
                      pl: Długo milczy, a potem pyta, gdzie dokładnie złowił tę krewetkę. Zostawiają ci wszystko, co w domu.
                  - gain: {gear: 1, water: 2}
                failure:
                  - say:
                      en: She says that you have known them for ten minutes. The teapot is cast iron, and full.
                      pl: Mówi, że znasz ich od dziesięciu minut. Imbryk jest żeliwny i pełny.
                  - wounds: 3
          - id: table
            label: {en: Move the table a little further out, pl: Przesuń stół trochę głębiej}
            do:
              - say:
                  en: It gives them another five minutes. They spend it on whether he is warm enough.
                  pl: Zyskują pięć minut. Schodzi im na tym, czy on tam nie marznie.

deed:
  - id: coast-scissors-carried
    name: {en: you are carrying Merle's scissors, pl: wieziesz nożyczki Merle}
    scope: knight

story:
  - id: coast-clam-pearl
    scene: [coast, day, diver]
    text:
      en: >-
        It is as big as an egg. "I'll pay you fair," says Eddie. "Or there's its sister, ten yards
        further out. I'd hold your legs."
      pl: >-
        Jest wielka jak jajko. „Zapłacę ci uczciwie” – mówi Eddie. „Albo dziesięć kroków dalej leży
        jej siostra. Potrzymałbym cię za nogi”.
    do:
      - choose:
          - id: sister
            label: {en: Go back in for the sister, pl: Wróć po siostrę}
            do:
              - roll:
                  - up-to: 4
                    do:
                      - say:
                          en: He pulls you out. It keeps the pearl, and a good deal of your sleeve.
                          pl: Wyciąga cię. Małż zatrzymuje perłę i spory kawał rękawa.
                      - wounds: 2
                      - gain: {any: 1}
                  - up-to: 8
                    do:
                      - say:
                          en: In and out, between two heartbeats. He buys it from you on the spot.
                          pl: >-
                            Do środka i z powrotem, między dwoma uderzeniami serca. Odkupuje ją od
                            ręki.
                      - gain: {any: 5}
          - id: paid
            label: {en: Take the fair price, pl: Weź uczciwą zapłatę}
            do: [gain: {any: 3}]

  - id: coast-nippers-breaker
    scene: [coast, day, child]
    aquatic: true
    text:
      en: >-
        The first breaker. Here is a pass, just. On the beach he is taking off his glasses and
        folding them. Further out, the water is blue with threads.
      pl: >-
        Pierwsza fala. Tutaj wystarczy, ledwo, na zaliczenie. Na plaży Owen zdejmuje okulary i je
        składa. Dalej woda jest niebieska od parzących nitek.
    do:
      - choose:
          - id: further
            label: {en: "Swim on, for a distinction", pl: "Płyń dalej, po wyróżnienie"}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You tow him in while seeming to be towed. The cap has stayed on. His mother
                        runs the canteen, and cannot speak.
                      pl: >-
                        Holujesz go tak, żeby wyglądało odwrotnie. Czepek się utrzymał. Jego mama
                        prowadzi bufet i nie może wydobyć głosu.
                  - gain: {water: 2, xp: 1}
                failure:
                  - say:
                      en: >-
                        The threads find you, and you stop pretending. A long time afterwards, a
                        small arm comes round your chin, exactly as in the book.
                      pl: >-
                        Nitki cię znajdują i przestajesz udawać. Dużo później drobna ręka chwyta cię
                        pod brodę, dokładnie tak jak w podręczniku.
                  - contamination: 3
          - id: here
            label: {en: Drown here, pl: Utoń tutaj}
            do:
              - say:
                  en: >-
                    You are saved in a metre of water. Fifty-one per cent. He gives you his orange
                    drink.
                  pl: >-
                    Ratunek nadchodzi na głębokości metra. Pięćdziesiąt jeden procent. Owen oddaje
                    ci swoją oranżadę.
              - gain: {water: 1}
