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
        On a ledge one lane wide, two lorries stand bumper to bumper. Col was coming up, and so
        had right of way. Stavros was loaded, and so had right of way. That was six years ago. Col
        has since put in a vegetable bed, and Stavros's son has married Col's daughter, climbing
        over the bonnets to do it. Each morning both men start their engines and sound the horn.
        Their wives meet you at the tailgate and ask, quietly, if you can think of anything at
        all.
      pl: >-
        Na półce skalnej szerokiej na jeden wóz stoją zderzak w zderzak dwie ciężarówki. Col
        jechał pod górę, więc miał pierwszeństwo. Stavros jechał z ładunkiem, więc miał
        pierwszeństwo. Było to sześć lat temu. Od tego czasu Col założył warzywnik, a syn Stavrosa
        ożenił się z jego córką, przełażąc w tym celu przez maski. Co rano obaj odpalają silniki i
        trąbią. Żony wychodzą ci naprzeciw i pytają cicho, czy masz jakikolwiek pomysł.
    do:
      - choose:
          - id: talk
            label: {en: Get both to reverse on a count of three, pl: "Namów obu, żeby cofnęli na trzy"}
            do:
              - test: negotiation
                difficulty: 3
                success:
                  - say:
                      en: Each moves a foot, and claims victory. The wives unload six years of undelivered freight on you.
                      pl: Każdy cofa o pół metra i ogłasza zwycięstwo. Żony obdarowują cię towarem spóźnionym o sześć lat.
                  - gain: {any: 4}
                failure:
                  - say:
                      en: "They agree on one thing: you came last, so you can back down. It is eleven hairpins."
                      pl: "W jednym są zgodni: kto przyjechał ostatni, ten cofa. Masz za sobą jedenaście serpentyn."
                  - lose: {fuel: 1}
                  - damage: 1
          - id: push
            label: {en: Introduce a third opinion, pl: Przedstaw trzecie stanowisko}
            when: {vehicle: heavy}
            do:
              - say:
                  en: You push them both to the next lay-by. Neither has given way, and each slips you something for teaching the other a lesson.
                  pl: Spychasz obu do najbliższej zatoczki. Żaden nie ustąpił i każdy odpala ci coś za to, że tamten dostał nauczkę.
              - gain: {fuel: 1, ammo: 2}
          - id: over
            label: {en: Go over the top on planks, pl: Przejedź górą po deskach}
            when: {vehicle: light}
            do:
              - say:
                  en: The grandchildren have a ramp for this. You get a bag of carrots on the way down.
                  pl: Wnuki mają do tego rampę. Na zjeździe dostajesz torbę marchewki.
              - heal: 2
              - rumour: 1
          - id: back
            label: {en: Look for another pass, pl: Poszukaj innej przełęczy}
            do:
              - say:
                  en: Behind you, both horns sound in triumph.
                  pl: Za plecami słyszysz dwa triumfalne klaksony.
              - stray: 1

  - id: mountains-wombat
    name: {en: The Tunnel, pl: Tunel}
    icon: cave-entrance
    scene: [mountains, wombat]
    when: {terrain: mountains}
    text:
      en: >-
        The road tunnel is closed by a wall of coarse brown fur. A wombat, when alarmed, goes into
        its burrow and blocks it with its backside, and this one has been alarmed since Easter. A
        brickmaker called Ottilie has set up beside it. The droppings are cubic, she explains, and
        fire very well; she has done a whole church. She would rather that you did not disturb it.
        The queue of carters behind you has taken up a collection for the opposite purpose.
      pl: >-
        Wlot tunelu zamyka ściana szorstkiego, burego futra. Spłoszony wombat wchodzi do nory i
        zatyka ją zadem, a ten jest spłoszony od Wielkanocy. Obok urządziła się ceglarka Otylia.
        Bobki są sześcienne, tłumaczy, i świetnie się wypalają. Postawiła już z nich cały kościół.
        Wolałaby, żeby zwierzęcia nie niepokoić. Woźnice, którzy stoją za tobą w kolejce, zrobili
        właśnie zrzutkę na cel dokładnie przeciwny.
    do:
      - choose:
          - id: shove
            label: {en: Take the carters' money, pl: Przyjmij zlecenie woźniców}
            do:
              - say:
                  en: It has only one move, which is reverse.
                  pl: "Zna tylko jeden manewr: wsteczny."
              - fight:
                  type: beast
                  figure: wombat
                  health: 3
                  attack: melee
                  dice: [white, white]
                  armoured: 1
                  ramming: 1
                  rewards: {any: 2, xp: 1}
                  defeated: [shift: 1]
                name: {en: The Back of a Wombat, pl: Tył wombata}
                icon: beaver
          - id: smoke
            label: {en: Alarm it from this end, pl: Spłosz go od tej strony}
            when: {carries: [lighter, flare-gun, smoke-pot, stockwhip, gelignite]}
            do:
              - say:
                  en: It leaves by the far end, making the tunnel somewhat longer. The carters cheer. Ottilie throws a brick.
                  pl: Ucieka drugą stroną, wydłużając nieco tunel. Woźnice wiwatują. Otylia rzuca cegłą.
              - gain: {any: 3}
              - wounds: 1
              - shift: 1
          - id: bricks
            label: {en: Help with the morning batch, pl: Pomóż przy porannej partii}
            do:
              - say:
                  en: They are still warm. She pays in seconds, which burn nicely, and shows you the goat track over the top.
                  pl: Są jeszcze ciepłe. Płaci wybrakowanymi, które dobrze się palą, i pokazuje ci kozią ścieżkę górą.
              - gain: {fuel: 1}
              - contamination: 1

  - id: mountains-observatory
    name: {en: Light Pollution, pl: Zanieczyszczenie światłem}
    icon: telescope
    scene: [summit, night, scientist]
    when: {terrain: mountains}
    text:
      en: >-
        The Scourge gave Dr Kirra Munro the darkest skies in history, and she tries not to look
        pleased about it. She is Gamilaraay, and runs the dome on the summit with two sets of star
        charts, her professor's and her nan's; her nan's has fewer corrections. Tonight a comet
        crosses the Emu's neck, and it won't be back for four thousand years. And on the opposite
        ridge a solar billboard has just come back to life. It is forty feet high, and says
        MATTRESS MADNESS.
      pl: >-
        Dopust dał doktor Kirze Munro najciemniejsze niebo w dziejach i uczona stara się nie
        okazywać zadowolenia. Pochodzi z ludu Gamilaraay. W kopule na szczycie trzyma dwa atlasy
        nieba, po profesorze i po babci; w babcinym jest mniej poprawek. Dziś w nocy kometa
        przetnie szyję Emu i nie wróci przez cztery tysiące lat. A na przeciwległej grani właśnie
        ożyła reklama na baterie słoneczne. Ma dwanaście metrów i głosi: SZAŁ MATERACY.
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
                      en: The sky comes on. She lets you have a whole minute at the eyepiece, and the key to the instrument store.
                      pl: Zapala się niebo. Dostajesz całą minutę przy okularze i klucz do magazynu przyrządów.
                  - gain: {xp: 1, gear: 1, water: 1}
                failure:
                  - say:
                      en: Now it flashes.
                      pl: Teraz mruga.
          - id: spot
            label: {en: Find the switch through your own lens, pl: Wypatrz wyłącznik przez własne szkła}
            when: {carries: [binoculars, spyglass, marksmans-rifle]}
            do:
              - say:
                  en: It is on the left leg. She sends a student, and spends the wait showing you what is on the road ahead.
                  pl: Jest na lewej podporze. Kirra wysyła doktoranta, a tymczasem pokazuje ci przez teleskop dalszą drogę.
              - gain: {xp: 1}
              - rumour: 1
          - id: climb
            label: {en: Cross the gorge and unplug it, pl: Przejdź przez wąwóz i wyjmij wtyczkę}
            do:
              - say:
                  en: The way there is very well lit. The way back is not. She names the comet after your left knee.
                  pl: Droga tam jest znakomicie oświetlona. Powrotna już nie. Kometa dostaje imię na cześć twojego lewego kolana.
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
        A bus is see-sawing on the edge of a precipice. At the front, over the road, four robbers
        stand pressed against the windscreen. At the back, over nothing, is everything that they
        took from the Cooma dispensary. They have been like this since yesterday. Their leader
        speaks without moving his jaw: he has had an idea, and it is that you should help. A
        cockatoo lands on the rear bumper, and all four of them begin very softly to say "shoo".
      pl: >-
        Na skraju przepaści kiwa się autobus. Z przodu, nad drogą, czterech bandytów przyciska się
        do szyby. Z tyłu, nad niczym, leży wszystko, co wynieśli z apteki w Coomie. Stoją tak od
        wczoraj. Herszt mówi, nie poruszając szczęką, że ma plan, a plan polega na tym, że im
        pomożesz. Na tylnym zderzaku siada kakadu i wszyscy czterej zaczynają cichuteńko
        powtarzać: „a sio”.
    do:
      - choose:
          - id: hook
            label: {en: Fish the load out from the road, pl: "Wyłów łup, stojąc na drodze"}
            when: {carries: [rope, boat-hook, fishing-rod, net, harpoon]}
            do:
              - say:
                  en: The bus settles. By the time their knees will bend again, you have taken a commission and sent the rest back to Cooma.
                  pl: Autobus siada na kołach. Zanim bandyci rozruszają kolana, potrącasz prowizję, a resztę odsyłasz do Coomy.
              - gain: {meds: 2, xp: 1}
          - id: crawl
            label: {en: Crawl down the aisle, pl: Przeczołgaj się między fotelami}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: You pass the boxes back one by one, breathing in turns. They are too grateful to count them.
                      pl: Podajesz pudła po jednym, oddychacie na zmianę. Z wdzięczności nawet ich nie liczą.
                  - gain: {meds: 3}
                failure:
                  - say:
                      en: A second cockatoo arrives. The robbers get out in time; you get out at the first tree.
                      pl: Przylatuje druga kakadu. Bandyci wysiadają w porę, ty na pierwszym drzewie.
                  - wounds: 3
          - id: door
            label: {en: Open the door for them, pl: Otwórz im drzwi}
            do:
              - say:
                  en: They step off together, and listen to it for some time. One finds an aspirin in his turn-up, and feels that you should have it.
                  pl: Wysiadają równocześnie i dłuższą chwilę nasłuchują. Jeden znajduje w mankiecie aspirynę i uznaje, że ci się należy.
              - heal: 1
