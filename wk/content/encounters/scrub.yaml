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
        The fence runs from one horizon to the other, and the track goes through a gate with a
        latch that needs a thumb. Sixty dingoes are sitting in front of it. The creek on their
        side has dried up. A grizzled female walks forward, lays a box of cartridges at your feet
        and steps back; after some thought, she adds another. On the far side are a full dam, a
        few hundred sheep, and a girl on a pony who says that it is all her family has, and please
        shut the gate.
      pl: >-
        Płot biegnie od horyzontu po horyzont, a droga prowadzi przez bramę ze skoblem, do którego
        trzeba mieć kciuk. Przed bramą siedzi sześćdziesiąt dingo. Po ich stronie wysechł potok.
        Stara suka kładzie ci u stóp pudełko naboi i się cofa. Po namyśle dokłada drugie. Za
        płotem jest pełen staw, kilkaset owiec i dziewczynka na kucu, która mówi, że jej rodzina
        nie ma nic więcej i żeby zamykać za sobą bramę.
    do:
      - choose:
          - id: open
            label: {en: Leave the gate open, pl: Zostaw bramę otwartą}
            do:
              - say:
                  en: They file past you to the water, and only then turn to the sheep. The girl is a good shot for her age.
                  pl: Idą gęsiego do wody i dopiero potem oglądają się na owce. Dziewczynka nieźle strzela jak na swój wiek.
              - gain: {ammo: 3}
              - wounds: 2
          - id: trough
            label: {en: Siphon the dam through the wire, pl: Przeciągnij wąż ze stawu przez siatkę}
            cost: {damage: 1}
            do:
              - say:
                  en: It takes all day and a length of your own fuel line. The girl calls it stealing, and holds the other end.
                  pl: Kosztuje cię to cały dzień i kawał własnego przewodu paliwowego. Dziewczynka mówi, że to kradzież, i trzyma drugi koniec.
              - gain: {ammo: 2, xp: 1}
              - end-turn
          - id: shut
            label: {en: Shut it behind you, pl: Zamknij ją za sobą}
            do:
              - say:
                  en: The girl fills your can. The old dingo picks up her cartridges, and watches closely how the latch works.
                  pl: Dziewczynka napełnia ci bańkę. Stara suka zabiera naboje i uważnie patrzy, jak działa skobel.
              - gain: {water: 1}

  - id: scrub-fleece
    name: {en: The Fugitive, pl: Zbieg}
    icon: sheep
    scene: [scrub, sheep]
    when: {terrain: scrub}
    text:
      en: >-
        What you took for a haystack coughs. It is a merino who has dodged the shearers for
        fourteen years, and he can no longer see, turn round or reach the ground with all four
        feet at once. Things have become caught in him: fencing wire, a saddlebag, a family of
        finches, what looks like the butt of a rifle. He has evidently come to give himself up. He
        stands in the middle of the track with his eyes shut, or so you assume, and waits.
      pl: >-
        Stóg siana przy drodze kaszle. To merynos, który przez czternaście lat wymykał się
        postrzygaczom, a teraz nie widzi, nie zawraca i nie sięga ziemi wszystkimi nogami naraz.
        Różne rzeczy w nim uwięzły: drut kolczasty, sakwa, rodzina zięb i coś, co wygląda na kolbę
        sztucera. Najwyraźniej przyszedł oddać się w ręce władz. Staje na środku drogi, zamyka
        oczy – tak przynajmniej zakładasz – i czeka.
    do:
      - choose:
          - id: shear
            label: {en: Shear him, pl: Ostrzyż go}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: Out steps an animal the size of a terrier, and springs over a bush. The fleece stays standing, fully furnished.
                      pl: Ze środka wychodzi zwierzątko wielkości teriera i przeskakuje krzak. Runo stoi dalej, z całym wyposażeniem.
                  - gain: {gear: 1, meds: 1}
                failure:
                  - say:
                      en: It is a rifle, and the trigger was just there.
                      pl: To rzeczywiście sztucer, a spust był akurat tutaj.
                  - wounds: 3
          - id: power
            label: {en: Use something bigger than shears, pl: Weź coś większego niż nożyce}
            when: {carries: [chainsaw, machete, energy-cutlass]}
            do:
              - say:
                  en: It is more like forestry. You leave him roughly cubic, and boil a can of grease out of the offcuts.
                  pl: Przypomina to raczej wyrąb. Baran wychodzi z grubsza sześcienny, a ze ścinków wytapiasz bańkę łoju.
              - gain: {gear: 1, fuel: 2}
          - id: rummage
            label: {en: Reach in and feel about, pl: Wsadź rękę i poszukaj}
            do:
              - say:
                  en: You get the saddlebag. Whatever has been living in it gets you.
                  pl: Trafiasz na sakwę. To, co w niej mieszka, trafia na ciebie.
              - gain: {any: 1}
              - contamination: 1

  - id: scrub-eleventh-man
    name: {en: One Short, pl: Brakuje jednego}
    icon: cricket-bat
    scene: [oval, glare, drover]
    when: {terrain: scrub}
    text:
      en: >-
        Every year Upper Gidgee plays Lower Gidgee for the use of the well. Upper Gidgee need four
        runs off the last ball, and their last batsman has just been taken by a snake. The
        captain, Mrs Singh, runs out to the track and asks if you have ever lived in the district.
        You have now, she says. At the far end a blacksmith is walking back to the start of his
        run-up, which is in another paddock. The ball is a tow-bar knob, painted red.
      pl: >-
        Co roku Gidgee Górne gra z Gidgee Dolnym w krykieta o prawo do studni. Górnemu brakuje
        czterech punktów, została jedna piłka, a ostatniego zawodnika właśnie zabrał wąż. Kapitan
        drużyny, pani Singh, wybiega na drogę i pyta, czy masz tu meldunek. Już masz, dodaje. Po
        drugiej stronie boiska kowal odchodzi na początek rozbiegu, czyli na sąsiednie pastwisko.
        Za piłkę służy kula od haka holowniczego, pomalowana na czerwono.
    do:
      - choose:
          - id: swing
            label: {en: Swing at it, pl: Uderz z całej siły}
            do:
              - test: blades
                difficulty: 3
                success:
                  - say:
                      en: It is never found. You are carried to the well, and a street is named after you; there is only the one.
                      pl: Piłki nigdy nie odnaleziono. Niosą cię do studni i nazywają twoim imieniem ulicę. Mają tylko jedną.
                  - gain: {water: 3, xp: 1}
                failure:
                  - say:
                      en: You hear it go by, and then you hear your own windscreen.
                      pl: Słyszysz, jak cię mija. Potem słyszysz własną przednią szybę.
                  - damage: 2
          - id: own-bat
            label: {en: Walk out with your own bat, pl: Wyjdź z własnym kijem}
            when: {carries: [cricket-bat, paddle]}
            do:
              - say:
                  en: Lower Gidgee count the notches and ask what they are for. When you tell them, they concede.
                  pl: Dolne liczy nacięcia na kiju i pyta, co oznaczają. Mówisz. Oddają mecz walkowerem.
              - gain: {water: 3}
          - id: body
            label: {en: Let it hit you, pl: Przyjmij piłkę na siebie}
            cost: {wounds: 3}
            do:
              - say:
                  en: It goes to the boundary off your head. They all count.
                  pl: Odbija się od twojej głowy i wypada za linię. Punkt to punkt.
              - gain: {water: 3}
          - id: umpire
            label: {en: Plead that you do not know the rules, pl: Wykręć się nieznajomością zasad}
            do:
              - say:
                  en: Both teams explain them. It is dark when you get away.
                  pl: Obie drużyny zaczynają ci je tłumaczyć. Odjeżdżasz po ciemku.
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
        Nine children are lying in a ditch with ice-cream tubs on their heads. The tubs have eyes
        drawn on the back. Their teacher, Mr Tran, has one left of his own, and explains that the
        school is just past that gum tree and that they have not reached it since August. In the
        tree is a magpie as big as a door. It is singing, gloriously. It remembers every face that
        it has ever disliked, he says, and it has just had a good look at yours.
      pl: >-
        W rowie leży dziewięcioro dzieci w pudełkach po lodach na głowach. Na pudełkach mają z
        tyłu domalowane oczy. Nauczyciel, pan Tran, któremu z własnych zostało jedno, wyjaśnia, że
        szkoła jest tuż za tamtym eukaliptusem i że nie dotarli do niej od sierpnia. Na drzewie
        siedzi dzierzbowron wielki jak drzwi i przepięknie śpiewa. Pamięta każdą twarz, która mu
        się nie spodobała, mówi pan Tran. Twojej właśnie się przyjrzał.
    do:
      - choose:
          - id: fight
            label: {en: Walk up to the tree, pl: Podejdź do drzewa}
            do:
              - say:
                  en: The singing stops. The children start counting.
                  pl: Śpiew się urywa. Dzieci zaczynają chórem odliczać.
              - fight:
                  type: beast
                  figure: magpie
                  health: 3
                  attack: melee
                  dice: [green, white]
                  ambush: true
                  rewards: {gear: 1, xp: 1}
                  survives: [wounds: 1]
                name: {en: The Magpie, pl: Dzierzbowron}
                icon: crow-dive
          - id: shield
            label: {en: Lead them across under cover, pl: Przeprowadź ich pod osłoną}
            when: {carries: [bin-lid, crab-helmet, tribal-shield, turtle-shield, bushranger-plate]}
            do:
              - say:
                  en: It is like walking under a pile-driver. The children, faced with long division, give you their lunches and a dirty look.
                  pl: Łomocze jak kafar. Dzieci, które czeka teraz dzielenie pisemne, oddają ci drugie śniadanie i patrzą z wyrzutem.
              - heal: 2
              - gain: {xp: 1}
          - id: drive
            label: {en: Drive through with your head down, pl: Przejedź ze schyloną głową}
            do:
              - say:
                  en: It goes through the metal like a tin opener, and follows you for six miles.
                  pl: Pruje blachę jak otwieracz do konserw i odprowadza cię dziesięć kilometrów.
              - damage: 1

deed:
  - id: scrub-cake-tin-carried
    name: {en: you are carrying Dot's cake tin, pl: wieziesz blachę Dot}
    scope: knight
