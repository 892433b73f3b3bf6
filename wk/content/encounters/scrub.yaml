encounter:
  - id: scrub-cake-tin
    name: {en: Dot's Cake Tin, pl: Blacha do ciasta}
    icon: cake-slice
    scene: [scrub, dusk, matriarch, campfire]
    when: {terrain: scrub}
    text:
      en: >-
        Merle Yarran is burning off the undergrowth, a patch at a time, so gently that the beetles
        have time to walk away. She hands you a green branch without asking who you are. Over the
        next hour you learn that Noongar people have done this for fifty thousand years, and that
        for nine of them her sister Dot, on the coast, has had her good scissors. Merle is holding
        Dot's cake tin until she gets them back. Only, Dot's birthday is coming, and she is not
        getting any younger, or any less wrong.
      pl: >-
        Merle Yarran wypala poszycie, łata po łacie, tak łagodnie, że żuki zdążają odejść
        piechotą. Wręcza ci zieloną gałąź, nie pytając, kim jesteś. W ciągu godziny dowiadujesz
        się, że Noongarowie robią to od pięćdziesięciu tysięcy lat i że przez ostatnie dziewięć
        jej siostra Dot, ta znad morza, trzyma jej dobre nożyczki. Póki ich nie odda, nie zobaczy
        swojej blachy do ciasta. Tyle że Dot ma niedługo urodziny, a lat jej nie ubywa. Racji też
        nie przybywa.
    do:
      - choose:
          - id: scissors
            label: {en: Hand over the scissors, pl: Oddaj jej nożyczki}
            when: {deed: coast-scissors-carried}
            do:
              - say:
                  en: '"Blunt," says Merle, and has to go and stand in the smoke for a bit. Then she opens the shed and the medicine chest.'
                  pl: „Stępiła” – mówi Merle i musi na chwilę stanąć w dymie. Potem otwiera przed tobą szopę i apteczkę.
              - {draw-gear: 1, working: true}
              - gain: {meds: 2}
              - forget: coast-scissors-carried
          - id: tin
            label: {en: Offer to take Dot the tin, pl: "Zaproponuj, że zawieziesz blachę"}
            when: {unless: {deed: coast-scissors-carried}}
            do:
              - say:
                  en: '"Tell her I needed the shelf." She bakes a cake in it first, and a smaller one so that you will leave it alone.'
                  pl: „Powiedz, że zawadzała mi na półce”. Najpierw piecze w niej placek, a drugi, mniejszy, żeby pierwszy dojechał.
              - heal: 2
              - remember: scrub-cake-tin-carried
          - id: flank
            label: {en: Mind the far edge of the fire, pl: Przypilnuj ognia z drugiej strony}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: It stops just where she said. The burn lays bare all sorts of things, and she only wants the yams.
                      pl: Ogień staje dokładnie tam, gdzie mówiła. Odsłania najróżniejsze rzeczy, a jej zależy tylko na bulwach.
                  - gain: {xp: 1}
                  - explore: 1
                failure:
                  - say:
                      en: '"Good thing your car was there to stop it," says Merle.'
                      pl: „Dobrze, że zatrzymał się na twoim aucie” – mówi Merle.
                  - damage: 2

  - id: scrub-dog-fence
    name: {en: The Dog Fence, pl: Psi płot}
    icon: barbed-wire
    scene: [scrub, dingo, dingo]
    when: {terrain: scrub}
    text:
      en: >-
        On this side of the fence the creek is dust, and sixty dingoes lie along the wire with their
        ribs going. On that side are a dam, two hundred sheep and a girl with a rifle.

        An old bitch drags a box of cartridges to your feet. She has seen what people want. She
        looks at the latch, and at your thumb.

        "Dad's dead," the girl calls. "They're all we've got. Please shut it after you."
      pl: >-
        Po tej stronie płotu z potoku został pył, a wzdłuż siatki leży sześćdziesiąt dingo i robi
        bokami. Po tamtej jest staw, dwieście owiec i dziewczynka ze strzelbą.

        Stara suka przywleka ci pod nogi pudełko naboi. Wie, czego chcą ludzie. Patrzy na skobel,
        potem na twój kciuk.

        „Tata nie żyje” – woła dziewczynka. „Nic więcej nie mamy. Zamknij za sobą, proszę”.
    do:
      - choose:
          - id: open
            label: {en: Leave the gate open, pl: Zostaw bramę otwartą}
            do:
              - say:
                  en: >-
                    They drink first. She fires until she has one round left, and uses that on you.
                  pl: >-
                    Najpierw piją. Mała strzela, aż zostaje jej jeden nabój. Ten jest dla ciebie.
              - gain: {ammo: 3}
              - wounds: 2
          - id: trough
            label: {en: Siphon the dam through the wire, pl: Przeciągnij wąż ze stawu przez siatkę}
            cost: {damage: 1}
            do:
              - say:
                  en: >-
                    You cut a hose from your own engine. The pups are let drink first. Towards dark
                    the girl puts down the rifle, and comes to see why it keeps kinking.
                  pl: >-
                    Wycinasz wąż z własnego silnika. Pierwsze piją szczenięta. Pod wieczór
                    dziewczynka odkłada strzelbę i podchodzi sprawdzić, czemu ciągle się zagina.
              - gain: {ammo: 2, xp: 1}
              - end-turn
          - id: shut
            label: {en: Shut it behind you, pl: Zamknij ją za sobą}
            do:
              - say:
                  en: She gives you water, and you drink it where they can't see.
                  pl: Dostajesz od niej wody. Pijesz tam, gdzie nie widzą.
              - gain: {water: 1}

  - id: scrub-fleece
    name: {en: The Fugitive, pl: Zbieg}
    icon: sheep
    scene: [scrub, sheep]
    when: {terrain: scrub}
    text:
      en: >-
        Fourteen years unshorn, the ram stands in the track like a haystack, with a rifle butt
        sticking out of him. He has come to surrender.
      pl: >-
        Baran, niestrzyżony od czternastu lat, stoi na drodze jak stóg, z którego sterczy kolba
        karabinu. Przyszedł się poddać.
    do:
      - choose:
          - id: shear
            label: {en: Shear him, pl: Ostrzyż go}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Somebody very small and pink walks out, and feels the wind. You keep the
                        house.
                      pl: >-
                        Wychodzi z tego ktoś bardzo mały i różowy, i czuje wiatr. Dom zostaje dla
                        ciebie.
                  - gain: {gear: 1, meds: 1}
                failure:
                  - say:
                      en: Snip. Snip. Bang.
                      pl: Ciach. Ciach. Bum.
                  - wounds: 3
          - id: power
            label: {en: Use something bigger than shears, pl: Weź coś większego niż nożyce}
            when: {carries: [chainsaw, machete, energy-cutlass]}
            do:
              - say:
                  en: Timber! The offcuts render down to a can of grease.
                  pl: Uwaga, leci! Ze ścinków wytapiasz bańkę łoju.
              - gain: {gear: 1, fuel: 2}
          - id: rummage
            label: {en: Reach in and feel about, pl: Wsadź rękę i poszukaj}
            do:
              - say:
                  en: "To the wrist: a saddlebag, and a tick."
                  pl: "Po nadgarstek: sakwa i kleszcz."
              - gain: {any: 1}
              - contamination: 1
              - story: scrub-fleece-elbow

  - id: scrub-eleventh-man
    name: {en: One Short, pl: Brakuje jednego}
    icon: cricket-bat
    scene: [oval, glare, drover]
    when: {terrain: scrub}
    text:
      en: >-
        "...and you join us at Gidgee for the last ball of the match, Upper needing four to win the
        well for the year, and their number eleven being carried off with snakebite. Dear me. Mrs
        Singh has run out to the road. She's stopped a vehicle. Is that allowed, Jim?"

        "If they've slept in the district, Alan."

        "She's asking them to shut their eyes for a moment. And that's residence! Now, the
        blacksmith has the tow-bar knob, he's gone back through the gate, he's a speck, he's
        turning..."
      pl: >-
        „…witamy państwa z Gidgee, ostatnia piłka meczu, Górnemu brakuje czterech punktów, żeby na
        rok wygrać studnię, a jego ostatniego pałkarza właśnie znoszą po ukąszeniu węża. Oj, oj.
        Pani Singh wybiega na drogę. Zatrzymuje jakiś pojazd. Czy to zgodne z przepisami, Jim?”

        „Jeśli ta osoba kiedyś spała w gminie, Alan”.

        „Prosi, żeby na chwilę zamknęła oczy. I mamy meldunek! Kowal bierze kulę od haka, wychodzi
        za bramę, jest już tylko kropką, zawraca…”
    do:
      - choose:
          - id: swing
            label: {en: Swing at it, pl: Uderz z całej siły}
            do:
              - test: blades
                difficulty: 3
                success:
                  - say:
                      en: >-
                        "Oh, that is enormous. That's left the shire. Upper Gidgee will wash this
                        year!"
                      pl: >-
                        „Ależ uderzenie! Piłka opuszcza powiat! Proszę państwa, Górne Gidgee będzie
                        się w tym roku myło!”
                  - gain: {water: 3, xp: 1}
                failure:
                  - say:
                      en: >-
                        "A lovely stroke, Jim, and only a second late. Whose windscreen is that?"
                      pl: >-
                        „Piękny zamach, Jim, spóźniony ledwie o sekundę. Czyja to była szyba?”
                  - damage: 2
          - id: own-bat
            label: {en: Walk out with your own bat, pl: Wyjdź z własnym kijem}
            when: {carries: [cricket-bat, paddle]}
            do:
              - say:
                  en: >-
                    "Is that hair on it, Jim?" "And a tooth, Alan." "And Lower Gidgee have
                    conceded."
                  pl: >-
                    „Czy to na kiju to włosy, Jim?” „I ząb, Alan”. „I Dolne Gidgee oddaje mecz”.
              - gain: {water: 3}
          - id: body
            label: {en: Let it hit you, pl: Przyjmij piłkę na siebie}
            cost: {wounds: 3}
            do:
              - say:
                  en: '"Off the forehead, and running away for four! What a thinking cricketer."'
                  pl: „Od czoła i aż za linię, cztery punkty! To się nazywa grać z głową”.
              - gain: {water: 3}
          - id: umpire
            label: {en: Plead that you do not know the rules, pl: Wykręć się nieznajomością zasad}
            do:
              - say:
                  en: '"They''ve started on leg before wicket. We''ll return you to the studio."'
                  pl: „Zaczęli tłumaczyć przepisy od początku. Oddajemy głos do studia”.
              - rumour: 1
              - end-turn

  - id: scrub-termites
    name: {en: The Copyists, pl: Kopiści}
    icon: ant
    scene: [scrub, dusk, pump]
    when: {terrain: scrub}
    text:
      en: >-
        Among the termite mounds stands one in the shape of a petrol pump. The next is a
        wheelbarrow. Then come a bicycle, a sewing machine and a seated man, all in red clay and
        correct to the last screw. The sewing machine works. A column of termites has drawn itself
        up by your front wheel, and several are pacing out the tyre. On the ground in front of
        you, in letters an inch high that keep moving, it says: MAY WE SEE INSIDE ONE. WE PUT IT
        BACK.
      pl: >-
        Wśród kopców termitów stoi jeden w kształcie dystrybutora. Następny to taczka. Dalej
        rower, maszyna do szycia i siedzący mężczyzna, wszystko z czerwonej gliny, wierne co do
        śrubki. Maszyna szyje. Przy twoim przednim kole ustawiła się już kolumna termitów, a kilka
        mierzy krokami oponę. Na ziemi przed tobą widnieje napis z drobnych, ruchliwych liter: CZY
        MOŻNA ZAJRZEĆ DO ŚRODKA. POTEM ZŁOŻYMY.
    do:
      - choose:
          - id: lend
            label: {en: Give them something to take apart, pl: Daj im coś do rozebrania}
            cost: {gear: 1}
            do:
              - say:
                  en: They put it back, as something else. They seem to feel that this is what it was trying to be.
                  pl: Składają, owszem, ale w coś innego. Wyraźnie uważają, że od początku o to chodziło.
              - {draw-gear: 1, working: true}
          - id: sit
            label: {en: Sit for them yourself, pl: Zapozuj im osobiście}
            when: {knight: [injured, irradiated]}
            cost: {wounds: 2}
            do:
              - say:
                  en: It tickles, a long way in. They correct something that they take for a mistake. The clay one waves as you leave.
                  pl: Łaskocze, i to głęboko. Po drodze poprawiają coś, co biorą za usterkę. Gliniana kopia macha ci na pożegnanie.
              - cure: 1
              - cleanse: 1
          - id: engine
            label: {en: Let them into the engine, pl: Wpuść je do silnika}
            do:
              - when: {vehicle: damaged}
                then:
                  - say:
                      en: They rebuild the broken parts in clay, and drink some of the fuel to see what it is for.
                      pl: Pęknięte części odtwarzają w glinie. Upijają też paliwa, żeby sprawdzić, do czego służy.
                  - repair: 3
                  - lose: {fuel: 1}
                otherwise:
                  - say:
                      en: They put it all back but one spring. The letters say SORRY, and bring you what they found in the pump.
                      pl: Składają wszystko oprócz jednej sprężyny. Litery układają się w PRZEPRASZAMY i przynoszą ci resztki z dystrybutora.
                  - damage: 1
                  - gain: {fuel: 2}

  - id: scrub-magpie
    name: {en: Swooping Season, pl: Sezon lęgowy}
    icon: raven
    scene: [scrub, day, child, magpie]
    when: {terrain: scrub}
    text:
      en: >-
        A child in the ditch hands you a slate.

        MY WALK TO SCHOOL, by Noor, 7. First we put on our ice cream tubs. Then we go as far as the
        ditch. Then the magpie comes out of his tree. He is as big as a door and he sings nicely. He
        got Mr Tran's eye. Then we lie down until home time. We have done this since August. Today a
        person came. The magpie looked at the person. I wonder what will happen to the person.
      pl: >-
        Dziecko z rowu podaje ci tabliczkę.

        MOJA DROGA DO SZKOŁY. Noor, lat 7. Najpierw zakładamy pudełka po lodach. Potem idziemy do
        rowu. Potem z drzewa zlatuje dzierzbowron. Jest duży jak drzwi i ładnie śpiewa. Zabrał panu
        Tranowi oko. Potem leżymy do końca lekcji. Robimy tak od sierpnia. Dzisiaj przyjechała
        osoba. Ptak popatrzył na osobę. Ciekawe, co się stanie z osobą.
    do:
      - choose:
          - id: fight
            label: {en: Walk up to the tree, pl: Podejdź do drzewa}
            do:
              - say:
                  en: The person was brave or did not understand.
                  pl: Osoba była dzielna albo nie zrozumiała.
              - fight:
                  type: beast
                  figure: magpie
                  health: 3
                  attack: melee
                  dice: [green, white]
                  ambush: true
                  rewards: {gear: 1, xp: 1}
                  survives:
                    - wounds: 1
                name: {en: The Magpie, pl: Dzierzbowron}
                icon: crow-dive
          - id: shield
            label: {en: Lead them across under cover, pl: Przeprowadź ich pod osłoną}
            when: {carries: [bin-lid, crab-helmet, tribal-shield, turtle-shield, bushranger-plate]}
            do:
              - say:
                  en: >-
                    The person had a lid. It went BONG all the way. We gave the person our lunch.
                    Then we had sums, so it was a sad ending.
                  pl: >-
                    Osoba miała pokrywę. Całą drogę robiło BAM. Daliśmy osobie kanapki. Potem były
                    rachunki, więc skończyło się smutno.
              - heal: 2
              - gain: {xp: 1}
          - id: drive
            label: {en: Drive through with your head down, pl: Przejedź ze schyloną głową}
            do:
              - say:
                  en: The person's roof has a window now. The End.
                  pl: Osoba ma teraz okno w dachu. Koniec.
              - damage: 1

deed:
  - id: scrub-cake-tin-carried
    name: {en: you are carrying Dot's cake tin, pl: wieziesz blachę Dot}
    scope: knight

story:
  - id: scrub-fleece-elbow
    scene: [scrub, sheep]
    text:
      en: >-
        Further in, your fingertips touch a tin. Next to the tin, something that was asleep has
        stopped snoring. The ram waits.
      pl: >-
        Głębiej czubki palców trafiają na puszkę. Obok puszki coś, co spało, właśnie przestało
        chrapać. Baran czeka.
    do:
      - choose:
          - id: elbow
            label: {en: Go in to the elbow, pl: Sięgnij po łokieć}
            do:
              - roll:
                  - up-to: 3
                    do:
                      - say:
                          en: Possum.
                          pl: Opos.
                      - wounds: 1
                  - up-to: 8
                    do:
                      - gain: {any: 1}
                      - story: scrub-fleece-shoulder
          - id: out
            label: {en: Take your hand back, pl: Cofnij rękę}

  - id: scrub-fleece-shoulder
    scene: [scrub, sheep]
    text:
      en: >-
        You have the tin. Beyond it, at the very limit of your arm, is a handle of some kind.
        Something dry and cool is wound round it.
      pl: >-
        Masz puszkę. Dalej, na samym końcu zasięgu ręki, jest jakaś rękojeść. Owija ją coś suchego
        i chłodnego.
    do:
      - choose:
          - id: shoulder
            label: {en: Go in to the shoulder, pl: Sięgnij po ramię}
            do:
              - roll:
                  - up-to: 4
                    do:
                      - say:
                          en: It was not a strap.
                          pl: To nie był rzemień.
                      - contamination: 3
                  - up-to: 8
                    do:
                      - say:
                          en: Only a strap.
                          pl: Tylko rzemień.
                      - draw-gear: 1
          - id: out
            label: {en: Be content with the tin, pl: Poprzestań na puszce}
