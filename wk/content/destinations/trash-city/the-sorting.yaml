destination-card:
  - id: the-sorting
    destination: trash-city
    name: {en: The Sorting, pl: Segregacja}
    icon: recycle
    scene: [trash-city, barrels]
    description:
      en: >-
        Metals rule, Glass prays, Paper keeps the books and Plastics do the work. Nobody touches
        General Waste. When everything is at last in its right heap, the Truck will come and take
        them all to be made into something new.
      pl: >-
        Metale rządzą, Szkło się modli, Papier prowadzi księgi, a Plastiki pracują. Zmieszanych nikt
        nie dotyka. Kiedy wszystko trafi wreszcie na właściwą stertę, przyjedzie Śmieciarka
        i zabierze ich, by zostali przerobieni na coś nowego.
    glance: the-sorting-glance
    choices:
      - id: lovers
        label: {en: Take up the lovers' case, pl: Ujmij się za zakochanymi}
        story: the-sorting-lovers
      - id: champion
        label: {en: Stand as a widow's champion, pl: Stań do walki w imieniu wdowy}
        story: the-sorting-champion
      - id: night-shift
        label: {en: Go out with the night shift, pl: Wyjdź z nocną zmianą}
        story: the-sorting-night-shift
        when:
          either:
            - {deed: the-sorting-waste}
            - {carries: [oilskin, diving-mask, seaweed]}

deed:
  - id: the-sorting-waste
    name: {en: you are stamped General Waste, pl: masz pieczątkę Zmieszanych}
  - id: the-sorting-exposed
    name: {en: Lord Girder has lost his front, pl: lord Dźwigar stracił fasadę}
    scope: place

story:
  - id: the-sorting-glance
    scene: [official, machine]
    text:
      en: >-
        Immigration is a conveyor belt. You are rinsed, asked to remove your lid and laid on it
        between a sack of bottle tops and a Tongan dentist, who has been round twice and is
        appealing. Ahead, under the Tower, the Sorters sit along the belt in rubber gloves that go
        up to the shoulder. They tap each arrival, hold it to the light and try to fold it. Before
        them hangs the Great Magnet, which has the first word. The dentist advises you to think
        heavy thoughts.
      pl: >-
        Odprawa odbywa się na taśmociągu. Płuczą cię, każą zdjąć nakrętkę i kładą między workiem
        kapsli a dentystą z Tonga, który jedzie trzeci raz, bo się odwołał. Z przodu, pod Wieżą,
        siedzą wzdłuż taśmy Sortowniczy w gumowych rękawicach po pachy. Każdego przybysza opukują,
        oglądają pod światło i próbują złożyć na pół. Przed nimi wisi Wielki Magnes, do którego
        należy pierwsze słowo. Dentysta radzi ci myśleć o czymś ciężkim.
    do:
      - when: {has: {ammo: 2}}
        then:
          - say:
              en: >-
                Your pockets leave the belt, and you go with them. A Metal! Bowing servants prise
                you off, keep a little for the Magnet and carry away your things to be polished.
              pl: >-
                Twoje kieszenie odrywają się od taśmy, a ty razem z nimi. Metal! Służba odkleja cię
                w ukłonach, zostawia co nieco Magnesowi i zabiera twoje rzeczy do wypolerowania.
          - lose: {ammo: 1}
          - mend-gear: 1
          - repair: 1
        otherwise:
          - say:
              en: >-
                You do not ring, shine or fold. The belt ends, and you drop into something warm. A
                hand helps you up. "Never mind, love," says its owner. "We get all the interesting
                ones."
              pl: >-
                Nie dźwięczysz, nie błyszczysz i nie dajesz się złożyć. Taśma się kończy i spadasz
                w coś ciepłego. Ktoś podaje ci rękę. „Nie martw się, złotko. Do nas trafiają sami
                ciekawi”.
          - remember: the-sorting-waste
          - contamination: 1

  - id: the-sorting-lovers
    scene: [hall, judge]
    text:
      en: >-
        Clarity is a Glass, of the Greens, and Quire is a junior Paper. They were found in the same
        bin. The charge is contaminating a load, and at sunset they will be separated, for which
        there is a machine. No advocate will touch it, but a foreigner has no reputation to soil.
        You have an afternoon in the law library, a skip, where the only hopeful thing that you turn
        up is an old envelope with a little window in it. Alternatively, the lock on the holding
        cage came off a bicycle, and her mother has left a boat by the outfall, by accident, with
        sandwiches.
      pl: >-
        Klara jest Szkłem, z tych Zielonych, a Arkusz to młodszy Papier. Znaleziono ich w jednym
        pojemniku. Zarzut brzmi „zanieczyszczenie frakcji” i o zachodzie zostaną rozdzieleni, do
        czego służy specjalna maszyna. Żaden obrońca tego nie tknie, ale przybysz nie ma opinii do
        zabrudzenia. Po całym popołudniu w bibliotece prawniczej, czyli w kontenerze, masz jeden
        obiecujący dowód, starą kopertę z okienkiem. Z drugiej strony zamek w klatce aresztu
        pochodzi od roweru, a matka Klary zostawiła przy kolektorze łódkę. Przypadkiem. Z kanapkami.
    do:
      - choose:
          - id: plead
            label: {en: Enter the envelope in evidence, pl: Przedstaw sądowi kopertę}
            do:
              - test: negotiation
                difficulty: 3
                success:
                  - say:
                      en: >-
                        The ancients made it, you say, paper with a window, and it was delivered.
                        Uproar. The court is forced to found a new caste, Composites, and by dusk
                        two hundred couples have brought you presents.
                      pl: >-
                        Starożytni to zrobili, mówisz, papier z szybką, i zostało doręczone. Wrzawa.
                        Sąd musi powołać nową kastę, Wielomateriałowych, a do zmroku dwieście par
                        przynosi ci prezenty.
                  - gain: {any: 3, xp: 2}
                  - draw-gear: 1
                failure:
                  - say:
                      en: >-
                        The judge pokes the window. It is plastic. In the horrified silence the
                        lovers slip out by a side door, and the court, having warmed up the machine,
                        gives you a short go in it.
                      pl: >-
                        Sędzia dźga okienko palcem. To plastik. W pełnej zgrozy ciszy zakochani
                        wymykają się bocznymi drzwiami, a sąd, skoro maszyna już się rozgrzała,
                        przepuszcza cię przez krótki program.
                  - lose-gear: 1
          - id: lock
            label: {en: Have a look at the lock, pl: Obejrzyj zamek}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        They row away, quarrelling already about which of them is steering. Her
                        mother happens to pass, drops her entire dowry chest on your foot and walks
                        on, looking at the sea.
                      pl: >-
                        Odpływają, już kłócąc się o to, kto steruje. Matka akurat tamtędy
                        przechodzi, upuszcza ci na stopę cały kuferek z posagiem i idzie dalej,
                        zapatrzona w morze.
                  - gain: {meds: 2, water: 2, xp: 1}
                failure:
                  - say:
                      en: >-
                        In the end you hold the bars apart while they wriggle through, and are still
                        wedged there when the Glass guard arrives. They do not carry clubs. They
                        carry the necks of bottles.
                      pl: >-
                        W końcu rozginasz pręty, żeby się przecisnęli, i wciąż między nimi tkwisz,
                        kiedy nadchodzi straż Szkła. Nie noszą pałek. Noszą tulipany z butelek.
                  - wounds: 3

  - id: the-sorting-champion
    scene: [matriarch, bushranger]
    text:
      en: >-
        Mrs Polly Ethel, a Plastic, has found a bronze ship's propeller under her kitchen floor, and
        Lord Girder says that it is family. She has claimed trial by combat, to general laughter,
        being seventy. His lordship is waiting on the helipad in a suit of manhole covers and
        saucepans that takes three men to point. The widow looks you up and down and sighs. "He's
        all front," she says. "I did his laundry. It's tied on at the back with bread bags." She can
        also sell you, at cost, a bucket of something that she uses on drains.
      pl: >-
        Pani Poli Etylen, z Plastików, znalazła pod podłogą w kuchni mosiężną śrubę okrętową, a lord
        Dźwigar twierdzi, że to jego krewna. Wdowa zażądała sądu bożego, ku ogólnej uciesze, bo ma
        siedemdziesiąt lat. Jego lordowska mość czeka na lądowisku w zbroi z włazów i rondli, którą
        trzech ludzi obraca we właściwą stronę. Wdowa mierzy cię wzrokiem i wzdycha. „To sama
        fasada” – mówi. „Prałam u niego. Z tyłu wszystko wisi na reklamówkach”. Może ci też
        odstąpić, po kosztach, wiadro czegoś, czym przetyka rury.
    do:
      - choose:
          - id: bucket
            label: {en: Buy the bucket, pl: Kup wiadro}
            cost: {value: 2}
            do:
              - say:
                  en: >-
                    You offer his lordship the traditional rinse. He is still acknowledging the
                    applause when he begins to fizz, and a saucepan drops off.
                  pl: >-
                    Proponujesz jego lordowskiej mości tradycyjne opłukanie. Jeszcze dziękuje za
                    oklaski, kiedy zaczyna musować i odpada mu pierwszy rondel.
              - remember: the-sorting-exposed
          - id: behind
            label: {en: Try to get round behind him, pl: Spróbuj zajść go od tyłu}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You run round him until the three men are dizzy, and tug one bow. His front
                        falls off with the sound of a kitchen going downstairs.
                      pl: >-
                        Biegasz dookoła, aż trzem pomocnikom kręci się w głowach, i pociągasz za
                        jedną kokardkę. Fasada odpada z hukiem kuchni zlatującej ze schodów.
                  - remember: the-sorting-exposed
                failure:
                  - say:
                      en: >-
                        The three men are very well drilled. Wherever you go, there is the front of
                        him, and at last you run into it.
                      pl: >-
                        Trzej pomocnicy są świetnie wyćwiczeni. Gdziekolwiek pobiegniesz, tam jest
                        jego przód, aż w końcu na niego wpadasz.
                  - wounds: 1
      - fight:
          type: human
          figure: bushranger
          health: 3
          attack: melee
          dice: [red, white]
          armoured: 2
          abilities:
            - {bonus: enemy-armour, by: -2, when: {deed: the-sorting-exposed}}
          rewards: {ammo: 2, xp: 2}
          defeated:
            - say:
                en: >-
                  Inside is a small, damp man with a cardboard vest. Cardboard! The scandal will
                  last for years. The widow keeps her propeller, and lets you have your pick of him.
                pl: >-
                  W środku siedzi mały, spocony człowiek w tekturowym podkoszulku. W tekturowym!
                  Skandalu starczy na lata. Wdowa zatrzymuje śrubę, a tobie pozwala wybrać sobie coś
                  z lorda.
            - draw-gear: 1
          survives:
            - say:
                en: >-
                  He falls on you, which is his technique. The court awards him the propeller, but
                  the widow has spent the bout selling it. She slips you something for the bruises.
                pl: >-
                  Przewraca się na ciebie, na tym polega jego technika. Sąd przyznaje mu śrubę, ale
                  wdowa zdążyła ją sprzedać w trakcie walki. Wsuwa ci coś na siniaki.
            - gain: {meds: 1}
        name: {en: Lord Girder, pl: Lord Dźwigar}
        icon: black-knight-helm

  - id: the-sorting-night-shift
    scene: [scrapyard, night, crowd]
    text:
      en: >-
        You smell right, so nobody stops you. At midnight all of General Waste files out with
        barrows to the four holy heaps, which are very nearly finished, and starts mixing them up
        again. "Got to," says the ganger, Big Noreen, sowing bottle tops among the newspapers.
        "They'd have been done in a fortnight. Then they'd all stand by the kerb in their best
        clothes, and no Truck. My nan saw it happen in the old town. You don't want to know." She
        holds out a shovel. Whatever is too good to be rubbish, the night shift keeps.
      pl: >-
        Pachniesz, jak trzeba, więc nikt cię nie zatrzymuje. O północy wszyscy Zmieszani ruszają
        z taczkami pod cztery święte sterty, już prawie gotowe, i zaczynają je z powrotem mieszać.
        „Mus to mus” – mówi brygadzistka, Duża Noreen, rozsiewając kapsle po makulaturze.
        „Skończyliby w dwa tygodnie. Potem staną przy krawężniku, odświętnie ubrani, a Śmieciarki
        nie ma. Babka to widziała w starym mieście. Nie chcesz wiedzieć”. Podaje ci łopatę. Co jest
        za dobre na śmieć, nocna zmiana zatrzymuje dla siebie.
    do:
      - choose:
          - id: shovel
            label: {en: Put off the end of the world, pl: Odrocz koniec świata}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You undo a month of devotion and find two things worth keeping. At dawn an
                        old Glass priest sees the mess, cries "So much still to do!" and runs for
                        his gloves, radiant.
                      pl: >-
                        Niweczysz miesiąc pobożnej pracy i znajdujesz dwie rzeczy warte zachowania.
                        O świcie stary kapłan Szkła widzi bałagan, woła „Ileż jeszcze roboty!”
                        i biegnie po rękawice, rozpromieniony.
                  - gain: {gear: 1, xp: 1}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        You start an avalanche on the Glass, with yourself in it. Noreen picks out
                        the larger pieces and says that it is the best night's mixing she has seen
                        from a beginner.
                      pl: >-
                        Spuszczasz ze Szkła lawinę, ze sobą w środku. Noreen wyciąga z ciebie
                        większe odłamki i mówi, że tak dobrze nie namieszał jeszcze żaden
                        początkujący.
                  - gain: {gear: 1}
                  - wounds: 3
          - id: inform
            label: {en: Take the story to the Tower, pl: Donieś o wszystkim Wieży}
            do:
              - say:
                  en: >-
                    The High Sorter hears you out. "Who do you suppose buys the barrows?" she says,
                    and counts out your silence. Noreen hears of it, naturally. You find her answer
                    in your bedding.
                  pl: >-
                    Najwyższa Sortownicza słucha do końca. „A kto, twoim zdaniem, kupuje im taczki?”
                    – pyta i odlicza zapłatę za milczenie. Noreen oczywiście się dowiaduje. Jej
                    odpowiedź znajdujesz w śpiworze.
              - gain: {any: 4}
              - contamination: 1
