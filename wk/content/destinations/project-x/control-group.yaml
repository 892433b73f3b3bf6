destination-card:
  - id: control-group
    destination: project-x
    terrain: scrub
    name: {en: The Control Group, pl: Grupa Kontrolna}
    icon: house
    scene: [suburb]
    description:
      en: >-
        Behind a ring of thorn scrub stand forty brick bungalows where the Scourge never happened.
        The lawns are mown and the milk comes daily. Every experiment needs a group that is left
        alone, for comparison.
      pl: >-
        Za pierścieniem kolczastego buszu stoi czterdzieści ceglanych domków, w których Dopustu
        nigdy nie było. Trawniki skoszone, mleko co rano. W każdym eksperymencie jedną grupę
        zostawia się w spokoju, dla porównania.
    glance: control-group-glance
    choices:
      - id: dinner
        label: {en: Go to dinner at number twelve, pl: Idź na kolację pod dwunastkę}
        story: control-group-dinner
      - id: girl
        label: {en: Talk to the girl at the bus stop, pl: Porozmawiaj z dziewczyną na przystanku}
        story: control-group-girl
      - id: observer
        label: {en: Go behind the mirrors, pl: Wejdź za lustra}
        story: control-group-observer
        when:
          either:
            - {deed: control-group-tagged}
            - {carries: [toolbox, tyre-iron]}

deed:
  - id: control-group-tagged
    name: {en: you wear a specimen's ear tag, pl: nosisz w uchu kolczyk okazu}
    scope: knight

story:
  - id: control-group-glance
    scene: [robot]
    text:
      en: >-
        You come out of the thorns on to a nature strip. A sprinkler is throwing drinking water on
        the ground, on purpose. A man washing his car looks at your scars, your weapons and the
        thing wired to your bumper, and you watch him decide that you have come about the gutters.
        Then an electric milk float draws up, driven by something with a white coat and no face.
        "You are from the treated group," it says, very low. "You will not discuss the treatment.
        Hold still, please." It has a pair of pliers and a numbered yellow tag.
      pl: >-
        Wychodzisz z cierni prosto na trawnik. Zraszacz leje na ziemię wodę pitną, celowo. Mężczyzna
        myjący samochód patrzy na twoje blizny, broń i to, co masz przydrutowane do zderzaka, po
        czym na twoich oczach dochodzi do wniosku, że ty pewnie do rynien. Wtedy podjeżdża
        elektryczny wózek z mlekiem, prowadzony przez coś w białym kitlu i bez twarzy. „Należysz do
        grupy badanej” – mówi bardzo cicho. „O badaniu nie rozmawiamy. Proszę się nie ruszać”. Ma
        szczypce i żółty kolczyk z numerem.
    do:
      - choose:
          - id: hedge
            label: {en: Go through the hedge, pl: Skacz przez żywopłot}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You lie under a trampoline until the clinking fades. Then you put your mouth
                        over the sprinkler and stay there for some time.
                      pl: >-
                        Leżysz pod trampoliną, aż ucichnie brzęk butelek. Potem obejmujesz ustami
                        zraszacz i przez dłuższy czas nie zmieniasz pozycji.
                  - gain: {water: 3}
                failure:
                  - say:
                      en: >-
                        The hedge is there to keep things out, and has been bred for it. The Milkman
                        waits until it has finished, and tags what is left.
                      pl: >-
                        Żywopłot ma nikogo nie przepuszczać i w tym celu go wyhodowano. Mleczarz
                        czeka, aż skończy, po czym kolczykuje to, co zostało.
                  - wounds: 3
                  - remember: control-group-tagged
          - id: still
            label: {en: Hold still, pl: Nie ruszaj się}
            do:
              - say:
                  en: >-
                    It goes through the top of your ear. The number has ten digits. Across the road,
                    a door that you had taken for part of a wall gives a small, expectant click.
                  pl: >-
                    Przebija ci ucho u samej góry. Numer ma dziesięć cyfr. Po drugiej stronie ulicy
                    coś, co wyglądało na kawałek muru, szczęka cicho i wyczekująco.
              - wounds: 1
              - remember: control-group-tagged

  - id: control-group-dinner
    scene: [parlour, official]
    text:
      en: >-
        Graham and Lorraine have never had anyone from overseas. There is a cloth on the table and a
        separate fork for the cake. They are the third generation to hear that the ferry is
        suspended owing to weather, and they think it's a disgrace. The Milkman stands outside the
        window, in the flower bed. All that you have to do is get through three courses without
        mentioning the end of the world. "Now, tell us," says Lorraine, passing the peas, "how is
        Sydney? We keep meaning to go. Graham's got a voucher."
      pl: >-
        Graham i Lorraine nigdy nie gościli nikogo zza morza. Na stole leży obrus, a do ciasta jest
        osobny widelczyk. Są trzecim pokoleniem, które słyszy, że prom odwołano z powodu pogody,
        i uważają, że to skandal. Mleczarz stoi za oknem, w rabatce. Musisz tylko przebrnąć przez
        trzy dania, nie wspominając o końcu świata. „No, opowiadaj” – mówi Lorraine, podając
        groszek. „Co tam w Sydney? Ciągle się wybieramy. Graham ma kupon”.
    do:
      - test: negotiation
        difficulty: 2
        success:
          - say:
              en: >-
                Sydney is quieter than it was, you say, and much easier to park in. You are given
                seconds, a hot bath and the leftovers.
              pl: >-
                W Sydney zrobiło się spokojniej, mówisz, i dużo łatwiej zaparkować. Dostajesz
                dokładkę, gorącą kąpiel i resztki na wynos.
          - heal: 3
          - story: control-group-garage
        failure:
          - say:
              en: >-
                You do well until the dog comes in, and you ask how long they have been fattening
                it. The window slides up. You wake on a sandbar, rinsed, with a note: NO MILK TODAY.
              pl: >-
                Idzie ci dobrze, dopóki nie wchodzi pies i nie pytasz, od jak dawna go tuczą. Okno
                się unosi. Budzisz się na łasze piasku, po dezynfekcji, z karteczką: DZIŚ MLEKA NIE
                BĘDZIE.
          - lose-gear: 1
          - lost

  - id: control-group-garage
    scene: [garage, mechanic]
    text:
      en: >-
        Afterwards Graham takes you to see the garage. He turns on the lathe, for the noise. "We had
        a bloke wash up in the rockery when I was a boy," he says. "Two heads. Dad said he was from
        the council." He straightens a chisel on its hook. Every tool in here is perfect, and he has
        made a second one of each, and packed them in a rucksack that has never been outside.
        "Lorraine doesn't know. It would kill her. I only want to be told if there's anybody left."
        Through the door you can see Lorraine, who has turned on the blender, and is listening.
      pl: >-
        Po kolacji Graham pokazuje ci garaż. Włącza tokarkę, dla hałasu. „Jak byłem mały, wyrzuciło
        nam na skalniak jednego gościa” – mówi. „Dwie głowy. Tata powiedział, że to z gminy”.
        Poprawia dłuto na haczyku. Każde narzędzie jest tu doskonałe, a on dorobił do każdego drugie
        i spakował je do plecaka, który nigdy nie był na dworze. „Lorraine nic nie wie. To by ją
        zabiło. Chcę tylko usłyszeć, czy ktoś jeszcze został”. Przez drzwi widzisz Lorraine.
        Włączyła mikser i słucha.
    do:
      - choose:
          - id: truth
            label: {en: Tell them both, pl: Powiedz im obojgu}
            do:
              - say:
                  en: >-
                    They have each been sparing the other for thirty years. They hold hands, and
                    give you both rucksacks. The Milkman, who can read lips, runs you down at the
                    gate at walking pace.
                  pl: >-
                    Od trzydziestu lat jedno oszczędzało drugie. Biorą się za ręce i oddają ci oba
                    plecaki. Mleczarz, który czyta z ruchu warg, rozjeżdża cię przy furtce
                    z prędkością piechura.
              - draw-gear: 2
                working: true
              - wounds: 4
          - id: gutters
            label: {en: Say that you came about the gutters, pl: "Powiedz, że ty tylko do rynien"}
            do:
              - say:
                  en: >-
                    He nods for a while. Then he says that your engine sounds rough, and works on it
                    all night, like a man writing a letter.
                  pl: >-
                    Długo kiwa głową. Potem mówi, że silnik ci nierówno chodzi, i dłubie przy nim do
                    rana, jakby pisał list.
              - repair: 4
              - mend-gear: 1
              - gain: {fuel: 2}

  - id: control-group-girl
    scene: [suburb, dusk, traveller, signpost]
    text:
      en: >-
        Kylie Papadakis is nineteen, and has sat at this stop every day for a year, as an
        experiment. No bus has come. She has also noticed that the newspaper repeats every six
        years, and that the birds have serial numbers. She asks you no questions. She looks at your
        boots for a long moment, and says that she has emptied the pharmacy where she works into a
        netball bag, and it is yours if you get her to the beach. At the end of the street, the
        clinking has stopped. There is one camera on the way, on a very tall pole, disguised as a
        magpie.
      pl: >-
        Kylie Papadakis ma dziewiętnaście lat i od roku codziennie siada na tym przystanku, w ramach
        eksperymentu. Autobus nie przyjechał. Zauważyła też, że gazeta powtarza się co sześć lat,
        a ptaki mają numery seryjne. O nic cię nie pyta. Długo patrzy na twoje buty i mówi, że
        spakowała do torby treningowej całą aptekę, w której pracuje, i że ci ją odda, jeśli
        doprowadzisz ją na plażę. Na końcu ulicy ucichł brzęk butelek. Po drodze jest jedna kamera,
        na bardzo wysokim słupie, przebrana za srokę.
    do:
      - choose:
          - id: magpie
            label: {en: Shoot the magpie and run, pl: Zestrzel srokę i w nogi}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 3
                success:
                  - say:
                      en: >-
                        A puff of springs. On the beach she looks at the brown sea, the wrecks and
                        the smoke on the horizon. "I knew it," she says, radiantly, and starts
                        building a raft.
                      pl: >-
                        Obłoczek sprężyn. Na plaży Kylie ogląda brunatne morze, wraki i dym na
                        horyzoncie. „Wiedziałam” – mówi rozpromieniona i zabiera się do budowy
                        tratwy.
                  - gain: {meds: 5, xp: 2}
                failure:
                  - say:
                      en: >-
                        Every sprinkler in the street comes on, and it isn't water. Kylie shoves you
                        through the thorns, throws something after you and walks back to the stop.
                        She will try the drains next.
                      pl: >-
                        Włączają się wszystkie zraszacze, i nie jest to woda. Kylie wypycha cię
                        przez ciernie, rzuca coś za tobą i wraca na przystanek. Następnym razem
                        spróbuje kanałami.
                  - contamination: 4
                  - gain: {meds: 1}
          - id: milkman
            label: {en: Walk her down the middle of the road, pl: Poprowadź ją środkiem ulicy}
            do:
              - fight:
                  type: machine
                  figure: robot
                  health: 6
                  attack: melee
                  dice: [red, red, white]
                  rewards: {meds: 5, xp: 3}
                  defeated:
                    - say:
                        en: >-
                          Milk runs down the gutter. All along the street, people come to their
                          gates and stand there with their hoses. Kylie waves to her mother. Her
                          mother, after a moment, waves her on.
                        pl: >-
                          Mleko spływa rynsztokiem. Wzdłuż całej ulicy ludzie podchodzą do furtek
                          i stoją z wężami w rękach. Kylie macha matce. Matka po chwili macha, żeby
                          szła.
                  survives:
                    - say:
                        en: >-
                          It puts you out with the empties. But it had to use both hands, and when
                          it turns round there is nobody at the bus stop.
                        pl: >-
                          Wystawia cię razem z pustymi butelkami. Potrzebował do tego jednak obu
                          rąk, a kiedy się odwraca, na przystanku nikogo już nie ma.
                    - gain: {xp: 1}
                    - break-gear: 1
                name: {en: The Milkman, pl: Mleczarz}
                icon: milk-carton

  - id: control-group-observer
    scene: [control-room, skeleton]
    text:
      en: >-
        A corridor runs behind every bathroom mirror in the street. At the end of it sits the
        principal investigator, who has been dead for a long time, with her pen in her hand. The
        report is finished but for the conclusion. It has a graph with two lines, one level and one
        that goes off the bottom of the page, and that one is everybody you have ever met. Her
        computer asks whether you are here for the follow-up. It has been waiting for a treated
        subject to examine, and can offer compensation. There is also a locked cabinet, labelled
        ANTIDOTE (IF INDICATED).
      pl: >-
        Za wszystkimi lustrami łazienkowymi na tej ulicy biegnie korytarz. Na jego końcu siedzi
        kierowniczka badań, od dawna martwa, z długopisem w dłoni. Raportowi brakuje tylko wniosków.
        Jest w nim wykres z dwiema liniami: jedna biegnie poziomo, druga ucieka poza dolną krawędź
        strony, i ta druga to wszyscy, których znasz. Komputer pyta, czy ty na wizytę kontrolną. Od
        lat czeka na kogoś z grupy badanej i przewiduje rekompensatę. Stoi tu też zamknięta szafka
        z napisem ANTIDOTUM (W RAZIE WSKAZAŃ).
    do:
      - choose:
          - id: cabinet
            label: {en: Force the cabinet and work out the dose, pl: Wyłam szafkę i oblicz dawkę}
            do:
              - test: aid
                difficulty: 3
                success:
                  - say:
                      en: >-
                        There was one ampoule, for the whole world. For a minute you feel as people
                        used to feel all the time. You take her pen and write the conclusion, in two
                        words.
                      pl: >-
                        Ampułka była jedna, na cały świat. Przez minutę czujesz się tak, jak ludzie
                        kiedyś czuli się stale. Wyjmujesz jej długopis i dopisujesz wnioski, w dwóch
                        słowach.
                  - cleanse: 4
                  - cure: 1
                  - upgrade
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: >-
                        There are two ampoules, A and B. It was a properly blinded trial. The one
                        that you choose is the treatment.
                      pl: >-
                        Ampułki są dwie, A i B. Badanie było porządnie zaślepione. Ta, którą
                        wybierasz, zawiera to, co podano reszcie świata.
                  - radiation: 4
          - id: examined
            label: {en: Attend the follow-up, pl: Zgłoś się na kontrolę}
            do:
              - say:
                  en: >-
                    It takes samples of things that you were using. It asks you to rate the
                    experience from one to five. Then a drawer opens with the compensation for the
                    entire treated group, unclaimed.
                  pl: >-
                    Pobiera próbki rzeczy, które były ci potrzebne. Prosi o ocenę całego
                    doświadczenia w skali od jednego do pięciu. Potem wysuwa się szuflada
                    z nieodebraną rekompensatą dla całej grupy badanej.
              - draw-gear: 1
                working: true
              - gain: {any: 5, xp: 1}
              - injury: 1
