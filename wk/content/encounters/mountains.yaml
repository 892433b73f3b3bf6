encounter:
  - id: mountains-snow
    name: {en: The Last Snow, pl: Ostatni śnieg}
    icon: snowflake-2
    scene: [mountains, glare, traveller]
    when: {terrain: mountains}
    text:
      en: >-
        A woman is running down the track with a wheelbarrow, and the wheelbarrow is dripping.
        Under the wet blankets is the last snow in Australia, which she has spent four days
        finding, in a crack on the south face. Her father drove the ski lift. He is dying in the
        valley, and has been telling people about snow for so long that they have started to
        humour him. There was a barrowful when she set out. There is now about enough for a hat.
      pl: >-
        Ścieżką zbiega kobieta z taczką, a z taczki kapie. Pod mokrymi kocami leży ostatni śnieg w
        Australii. Szukała go cztery dni, aż znalazła w szczelinie na południowej ścianie. Jej
        ojciec obsługiwał wyciąg narciarski. Teraz umiera w dolinie, a o śniegu opowiada od tak
        dawna, że ludzie zaczęli mu przytakiwać. Kiedy ruszała, miała pełną taczkę. Zostało mniej
        więcej tyle, ile wejdzie do czapki.
    do:
      - choose:
          - id: race
            label: {en: "Drive her down, flat out", pl: Zwieź ją pełnym gazem}
            cost: {fuel: 1, damage: 1}
            do:
              - say:
                  en: There is enough for one snowball. He weighs it in his hand, looks round the family, and gets his son-in-law in the ear.
                  pl: Starcza na jedną śnieżkę. Stary waży ją w dłoni, rozgląda się po rodzinie i trafia zięcia w ucho.
              - gain: {xp: 2}
          - id: gully
            label: {en: Take the barrow down the shady gully, pl: Sprowadź taczkę cienistym żlebem}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: He says nothing, and puts his face in it. Afterwards she gives you the melt and the medicine he no longer wants.
                      pl: Nic nie mówi, tylko zanurza w nim twarz. Potem córka oddaje ci to, co stopniało, i leki, których on już nie chce.
                  - gain: {water: 1, meds: 2}
                failure:
                  - say:
                      en: You arrive very fast, with a wet blanket. He looks at your leg and says that it takes him right back.
                      pl: Docierasz bardzo szybko, z mokrym kocem. Stary patrzy na twoją nogę i mówi, że zupełnie jak za dawnych lat.
                  - wounds: 3
          - id: truth
            label: {en: Tell her that it will not last, pl: "Powiedz jej, że nie zdąży"}
            do:
              - say:
                  en: She knows. She wrings a blanket into your can, to lighten the load, and runs on.
                  pl: Wie. Wyżyma koc do twojej bańki, żeby było lżej, i biegnie dalej.
              - gain: {water: 1}

  - id: mountains-right-of-way
    name: {en: Right of Way, pl: Pierwszeństwo}
    icon: mountain-road
    scene: [mountains, vehicle-prime-mover]
    when: {terrain: mountains}
    text:
      en: >-
        Two lorries, nose to nose, on a ledge. One has a grapevine over it.

        "Uphill has right of way, Stavros."

        "Loaded has right of way, Col."

        "You're not loaded. We ate it."

        "I was loaded at the time."

        "Six years, I've had to look at that face."

        "Then reverse. Are you coming to the christening?"

        "Of course I'm coming, he's my grandson. Move your truck."

        "Please," says one of the wives, at your window. "Anything."
      pl: >-
        Dwie ciężarówki, nos w nos, na skalnej półce. Jedną obrosła winorośl.

        „Pierwszeństwo ma ten pod górę, Stavros”.

        „Pierwszeństwo ma ten z ładunkiem, Col”.

        „Nie masz ładunku. Zjedliśmy”.

        „Ale wtedy miałem”.

        „Sześć lat patrzę na tę gębę”.

        „To cofnij. Będziesz na chrzcinach?”

        „Pewnie, że będę, to mój wnuk. Zabieraj grata”.

        „Błagam” – mówi przy twoim oknie jedna z żon. „Cokolwiek”.
    do:
      - choose:
          - id: talk
            label: {en: Get both to reverse on a count of three, pl: "Namów obu, żeby cofnęli na trzy"}
            do:
              - test: negotiation
                difficulty: 3
                success:
                  - say:
                      en: >-
                        "He moved first." "He moved first." The road is open. Neither drives off;
                        they stand about, and give you things, and ask each other what they are
                        doing on Sunday.
                      pl: >-
                        „On ruszył pierwszy”. „On ruszył pierwszy”. Droga wolna. Żaden nie odjeżdża.
                        Stoją, wciskają ci różne rzeczy i pytają jeden drugiego, co robi
                        w niedzielę.
                  - gain: {any: 4}
                failure:
                  - say:
                      en: >-
                        "Who asked you?" "Yes, who asked you?" "Back up." "You heard my friend."
                      pl: >-
                        „A ciebie kto pytał?” „Właśnie, kto pytał?” „Cofaj”. „Słyszysz, co mówi mój
                        przyjaciel”.
                  - lose: {fuel: 1}
                  - damage: 1
          - id: push
            label: {en: Introduce a third opinion, pl: Przedstaw trzecie stanowisko}
            when: {vehicle: heavy}
            do:
              - say:
                  en: >-
                    "I'm not reversing, I'm being pushed!" "Look at him go!" Each tips you, behind
                    the other's back.
                  pl: >-
                    „Ja nie cofam, mnie pchają!” „Patrzcie, jak zasuwa!” Każdy daje ci napiwek, po
                    kryjomu przed drugim.
              - gain: {fuel: 1, ammo: 2}
          - id: over
            label: {en: Go over the top on planks, pl: Przejedź górą po deskach}
            when: {vehicle: light}
            do:
              - say:
                  en: >-
                    "Mind my grapes." "Our grapes." You are handed a bunch, and the news, in
                    passing.
                  pl: >-
                    „Uważaj na moje winogrona”. „Nasze winogrona”. W przelocie dostajesz kiść
                    i najnowsze plotki.
              - heal: 2
              - rumour: 1
          - id: back
            label: {en: Look for another pass, pl: Poszukaj innej przełęczy}
            do:
              - say:
                  en: '"See that, Col? That''s how it''s done."'
                  pl: „Widzisz, Col? Tak to się robi”.
              - stray: 1

  - id: mountains-wombat
    name: {en: The Tunnel, pl: Tunel}
    icon: cave-entrance
    scene: [mountains, wombat]
    when: {terrain: mountains}
    text:
      en: >-
        TUNNEL CLOSED (WOMBAT). Reward for removal: see carters.

        Beneath, in another hand: LEAVE HIM BE. Cubic dung bricks, fresh daily: see Ottilie.
      pl: >-
        TUNEL NIECZYNNY (WOMBAT). Nagroda za usunięcie: pytać woźniców.

        Niżej, inną ręką: ZOSTAWCIE GO. Cegły z sześciennych bobków, codziennie świeże: pytać
        Ottilie.
    do:
      - choose:
          - id: shove
            label: {en: Take the carters' money, pl: Przyjmij zlecenie woźniców}
            do:
              - say:
                  en: The wall of fur starts backing towards you.
                  pl: Ściana futra zaczyna się cofać w twoją stronę.
              - fight:
                  type: beast
                  figure: wombat
                  health: 3
                  attack: melee
                  dice: [white, white]
                  armoured: 1
                  ramming: 1
                  rewards: {any: 2, xp: 1}
                  defeated:
                    - shift: 1
                name: {en: The Back of a Wombat, pl: Tył wombata}
                icon: beaver
          - id: smoke
            label: {en: Alarm it from this end, pl: Spłosz go od tej strony}
            when: {carries: [lighter, flare-gun, smoke-pot, stockwhip, gelignite]}
            do:
              - say:
                  en: >-
                    Exit wombat, through the mountain. From the carters, a purse. From Ottilie, a
                    free sample, overarm.
                  pl: >-
                    Wombat wychodzi, przez górę. Od woźniców: sakiewka. Od Ottilie: darmowa próbka,
                    z zamachu.
              - gain: {any: 3}
              - wounds: 1
              - shift: 1
          - id: bricks
            label: {en: Help with the morning batch, pl: Pomóż przy porannej partii}
            do:
              - say:
                  en: Catch, stack, catch, stack. You may keep the cracked ones, for burning.
                  pl: Łap, układaj, łap, układaj. Pęknięte możesz wziąć na opał.
              - gain: {fuel: 1}
              - contamination: 1

  - id: mountains-observatory
    name: {en: Light Pollution, pl: Zanieczyszczenie światłem}
    icon: telescope
    scene: [summit, night, scientist]
    when: {terrain: mountains}
    text:
      en: >-
        Dr Kirra Munro is going blind from the middle outwards. She can still see a faint thing by
        looking a little to one side of it, which is how astronomers have always done it.

        She is Gamilaraay. Her nan taught her the Emu, which is made of the dark between the stars,
        and a professor taught her orbits, and at twenty-four she used both to work out that a comet
        would cross its throat tonight. She is seventy-one. She has kept the dome oiled through
        everything. There is a chair set out, and a rug, and a clean page with the date on it.

        An hour ago, on the far ridge, some old solar panel shrugged off its dust, and a billboard
        came on. MATTRESS MADNESS. The whole sky is the colour of ham.

        "It's quite funny, really," she says. "It'll be round again in four thousand years." She has
        not taken the cap off her pen.
      pl: >-
        Doktor Kirra Munro ślepnie od środka ku brzegom. Słabe światło jeszcze dostrzeże, jeśli
        spojrzy trochę obok, a tak astronomowie robili zawsze.

        Jest z ludu Gamilaraay. Babcia pokazała jej Emu, utkanego z ciemności między gwiazdami,
        profesor nauczył ją orbit, a ona w wieku dwudziestu czterech lat wyliczyła z jednego
        i drugiego, że dziś w nocy jego gardło przetnie kometa. Ma siedemdziesiąt jeden. Przez cały
        ten czas oliwiła kopułę. Czeka już krzesło, pled i czysta strona z datą.

        Godzinę temu na przeciwległej grani jakiś stary panel otrząsnął się z kurzu i zapalił
        reklamę. MATERACOWE SZALEŃSTWO. Całe niebo ma kolor szynki.

        „Właściwie to dość zabawne” – mówi. „Wróci za cztery tysiące lat”. Nie zdjęła skuwki
        z pióra.
    do:
      - choose:
          - id: shoot
            label: {en: Shoot it out from here, pl: Zgaś ją stąd jednym strzałem}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Dark. She turns her face a little away from it, like someone listening.
                        "There you are," she says. Later she tells you to take what you like; she
                        has finished with it.
                      pl: >-
                        Ciemność. Odwraca twarz odrobinę w bok, jakby nasłuchiwała. „Jesteś” – mówi.
                        Później każe ci brać, co chcesz. Jej nie będzie już potrzebne.
                  - gain: {xp: 1, gear: 1, water: 1}
                failure:
                  - say:
                      en: >-
                        You miss. She asks you to look where she points and tell her what is there,
                        and you describe a comet as well as you can.
                      pl: >-
                        Pudło. Prosi, żeby spojrzeć tam, gdzie wskazuje, i powiedzieć, co widać.
                        Opisujesz kometę najlepiej, jak umiesz.
          - id: spot
            label: {en: Find the switch through your own lens, pl: Wypatrz wyłącznik przez własne szkła}
            when: {carries: [binoculars, spyglass, marksmans-rifle]}
            do:
              - say:
                  en: >-
                    Her student runs, and you talk him to the switch with a lamp. She writes for an
                    hour, off the edge of the page, and then tells you what she has seen from up
                    here by day.
                  pl: >-
                    Jej uczeń biegnie, a ty naprowadzasz go latarką na wyłącznik. Ona pisze przez
                    godzinę, wyjeżdżając poza kartkę, a potem opowiada, co widywała stąd za dnia.
              - gain: {xp: 1}
              - rumour: 1
          - id: climb
            label: {en: Cross the gorge and unplug it, pl: Przejdź przez wąwóz i wyjmij wtyczkę}
            do:
              - say:
                  en: >-
                    You pull the plug with minutes to spare, and fall most of the way back. Lying in
                    the gorge, you have it all to yourself: a small smudge, like breath on a window.
                    Far above, somebody is singing.
                  pl: >-
                    Wyrywasz wtyczkę w ostatnich minutach, a drogę powrotną pokonujesz głównie
                    w locie. Leżysz na dnie wąwozu i masz ją tylko dla siebie: małą smugę, jak
                    oddech na szybie. Wysoko w górze ktoś śpiewa.
              - wounds: 2
              - gain: {xp: 1}

  - id: mountains-picnic
    name: {en: The Picnic, pl: Piknik}
    icon: basket
    scene: [boulders, fog, child, child, child]
    when: {terrain: mountains}
    text:
      en: >-
        Three schoolgirls in white muslin come down from among the rocks, carrying their shoes.
        They are afraid that they have been rather a long time. They only went up for a look,
        after lunch, on St Valentine's Day, and Miss will be wild. Your watch has stopped. The
        tallest takes in your vehicle, your weapons and the green glow over the plain, and asks
        politely whether this is the carriage that was ordered. Behind them, a gap in the stone is
        humming.
      pl: >-
        Spomiędzy skał schodzą trzy pensjonarki w białych muślinach, z bucikami w rękach. Obawiają
        się, że trochę im zeszło. Poszły się tylko rozejrzeć, po obiedzie, w dniu świętego
        Walentego, i pani przełożona będzie wściekła. Twój zegarek stanął. Najwyższa ogląda
        pojazd, broń i zieloną łunę nad równiną, po czym pyta uprzejmie, czy to ta zamówiona
        bryczka. Szczelina w skale za ich plecami cicho buczy.
    do:
      - choose:
          - id: tell
            label: {en: Explain what year it is, pl: "Wyjaśnij im, który mamy rok"}
            do:
              - say:
                  en: '"Then there is no French on Monday," says the tallest. By dusk they have left you the hamper and taken up banditry, starting with you.'
                  pl: „Czyli w poniedziałek nie ma francuskiego” – mówi najwyższa. Do wieczora oddają ci kosz z prowiantem i biorą się za rozbój, zaczynając od ciebie.
              - gain: {water: 2, meds: 1}
              - lose: {ammo: 2}
          - id: gap
            label: {en: Have a look at the gap yourself, pl: Zajrzyj do szczeliny}
            do:
              - roll:
                  - up-to: 3
                    do:
                      - say:
                          en: You are only gone a moment. Your vehicle has a sapling growing through it.
                          pl: Nie ma cię tylko chwilę. Przez twój pojazd zdążyło przerosnąć drzewko.
                      - damage: 2
                  - up-to: 8
                    do:
                      - say:
                          en: You come out a little before you went in, and without some of the things that have happened to you.
                          pl: Wychodzisz nieco wcześniej, niż wchodzisz, i bez paru rzeczy, które cię spotkały.
                      - heal: 2
                      - again: explore
          - id: back
            label: {en: Advise them to go back up for a while, pl: "Poradź, żeby jeszcze trochę pospacerowały"}
            do:
              - say:
                  en: '"Until things are tidier," she agrees. They leave you a slice of cake, still fresh.'
                  pl: „Aż tu ktoś posprząta” – zgadza się panienka. Zostawiają ci kawałek tortu, zupełnie świeży.
              - heal: 1

  - id: mountains-nobody-move
    name: {en: Nobody Move, pl: Nikt się nie rusza}
    icon: bus
    scene: [gorge, bus]
    when: {terrain: mountains}
    text:
      en: >-
        Creak.

        Front half of the bus: road, four robbers. Back half: sky, and all the medicine in Cooma.

        Creak.

        "Don't," breathes one of them, "slam your door."
      pl: >-
        Skrzyp.

        Przednia połowa autobusu: droga, czterech rabusiów. Tylna: niebo i wszystkie leki z Coomy.

        Skrzyp.

        „Tylko” – szepcze jeden – „nie trzaskaj drzwiami”.
    do:
      - choose:
          - id: hook
            label: {en: Fish the load out from the road, pl: "Wyłów łup, stojąc na drodze"}
            when: {carries: [rope, boat-hook, fishing-rod, net, harpoon]}
            do:
              - say:
                  en: >-
                    Box by box, the front wheels come down. Most of it goes back to Cooma. The
                    robbers are in no state to vote.
                  pl: >-
                    Pudło po pudle przednie koła siadają na ziemi. Większość wraca do Coomy. Rabusie
                    nie są w stanie protestować.
              - gain: {meds: 2, xp: 1}
          - id: crawl
            label: {en: Crawl down the aisle, pl: Przeczołgaj się między fotelami}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Row nine. Creak. Row ten. You get a finger through the string, and begin the
                        long way back.
                      pl: >-
                        Rząd dziewiąty. Skrzyp. Dziesiąty. Zahaczasz palcem o sznurek i ruszasz
                        w długą drogę powrotną.
                  - gain: {meds: 3}
                failure:
                  - say:
                      en: >-
                        Row nine. Row ten. No creak. You have just time to miss it.
                      pl: >-
                        Rząd dziewiąty. Dziesiąty. Nie skrzypi. Masz akurat tyle czasu, żeby za tym
                        zatęsknić.
                  - wounds: 3
          - id: lightest
            label:
              en: Work out which robber the bus can spare
              pl: Ustal, bez którego rabusia autobus ustoi
            do:
              - story: mountains-nobody-move-weights
          - id: door
            label: {en: Open the door for them, pl: Otwórz im drzwi}
            do:
              - say:
                  en: >-
                    Four men jump. The bus thinks it over, and goes. A roll of bandage flutters back
                    up.
                  pl: >-
                    Czterech ludzi skacze. Autobus namyśla się i leci. Z dołu przyfruwa rolka
                    bandaża.
              - heal: 1

story:
  - id: mountains-nobody-move-weights
    scene: [gorge, bus]
    text:
      en: >-
        It will take two to tie her down, and only the lightest can step off. You cannot see them
        for the dust on the glass.

        "I'm heavier than Doc," whispers the Kid.

        "I'm lighter than the Kid," whispers Tiny, "but Doc's lighter than me."

        "And I could carry Mick," whispers Doc, "but he couldn't carry me. I'm the bigger man."
      pl: >-
        Żeby go uwiązać, trzeba dwojga, a wysiąść może tylko najlżejszy. Przez zakurzoną szybę nic
        nie widać.

        „Jestem cięższy od Doktora” – szepcze Młody.

        „Ja lżejszy od Młodego” – szepcze Kruszyna – „ale Doktor lżejszy ode mnie”.

        „A ja bym Micka uniósł” – szepcze Doktor – „a on mnie nie. Więcej ważę”.
    do:
      - choose:
          - id: tiny
            label: {en: Call out Tiny, pl: Wywołaj Kruszynę}
            do:
              - story: mountains-nobody-move-wrong
          - id: mick
            label: {en: Call out Mick, pl: Wywołaj Micka}
            do:
              - story: mountains-nobody-move-right
          - id: doc
            label: {en: Call out Doc, pl: Wywołaj Doktora}
            do:
              - story: mountains-nobody-move-wrong

  - id: mountains-nobody-move-right
    scene: [gorge, bus]
    text:
      en: >-
        Out steps a man like a pipe cleaner. The bus dips, and holds. You lash it to a tree
        together, and name your fee while the rest are still inside.
      pl: >-
        Wysiada człowiek jak wycior do fajki. Autobus kiwa się, ale stoi. Razem wiążecie go do
        drzewa, a ty podajesz cenę, póki reszta jest w środku.
    do:
      - gain: {meds: 2}

  - id: mountains-nobody-move-wrong
    scene: [gorge, bus]
    text:
      en: >-
        He has one foot on the road when the front bumper rises and takes you under the chin. The
        others land on you, one by one.
      pl: >-
        Ledwie stawia nogę na drodze, przedni zderzak idzie w górę i trafia cię w podbródek.
        Pozostali lądują na tobie, jeden po drugim.
    do:
      - wounds: 2
