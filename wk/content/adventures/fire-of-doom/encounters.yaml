story:
  - id: doom-squall
    scene: [doldrums, rain]
    text:
      en: >-
        A single cloud is crossing the sea about a mile off, with a grey column of rain standing
        under it, tons of sweet water falling where it is no use to anybody. The skipper sees you
        looking. She says that there is wind in those things, and lightning, and that she has known
        a man be washed off a deck by what he had meant to drink. Then she sighs, and asks how big
        your tarpaulin is.
      pl: >-
        O milę od was sunie nad morzem samotna chmura, a pod nią stoi szary słup deszczu: tony
        słodkiej wody lecą tam, gdzie nikomu się nie przydadzą. Szyperka widzi, że patrzysz. Mówi,
        że w takich siedzi wiatr i pioruny i że znała człowieka, którego zmyło z pokładu to, co
        zamierzał wypić. Potem wzdycha i pyta, jak dużą masz plandekę.
    do:
      - choose:
          - id: chase
            label: {en: Steer into the rain, pl: Steruj prosto w ulewę}
            do: [gain: {water: 3}, sea-dice: 1]
          - id: edge
            label: {en: Hold a hat out as it passes, pl: "Wystaw kapelusz, gdy będzie was mijać"}
            do: [gain: {water: 1}]

  - id: doom-iceberg
    scene: [open-sea, day, iceberg]
    text:
      en: >-
        Two old men in a trawler are towing an iceberg. It was the size of a suburb when they
        started, three years ago, and it is now the size of a shed. They have heard about Woomera,
        and it has given them a purpose again, but they are out of fuel and melting. With a little
        help they could have it on a truck by the end of the week. Or you could knock a piece off
        for yourself; they would hardly notice, they say bitterly.
      pl: >-
        Dwóch staruszków holuje trawlerem górę lodową. Trzy lata temu, gdy ruszali, była wielkości
        dzielnicy, teraz jest wielkości szopy. Słyszeli o Woomerze i odzyskali cel w życiu, ale
        skończyło im się paliwo, a ładunek cieknie. Przy odrobinie pomocy do końca tygodnia mieliby
        go na ciężarówce. Możesz też odłupać kawałek dla siebie; i tak nie zauważą różnicy, mówią z
        goryczą.
    do:
      - choose:
          - id: fuel
            label: {en: Fuel them for the last leg, pl: Zatankuj ich na ostatni odcinek}
            cost: {fuel: 1}
            do: [{advance: doom-temperature, by: -2}]
            bot: {worth: 6}
          - id: chip
            label: {en: Knock a corner off, pl: Odłup narożnik}
            do: [gain: {water: 2}]

  - id: doom-camels
    scene: [desert, trader, camel]
    text:
      en: >-
        Nasreen Khan's family has run camels through this country since before there were roads, and
        she has been waiting for the roads to blow over. She is going past Woomera anyway. She will
        carry whatever water you can spare and tip it in the pool herself, with a bit of her own on
        top, since she has grazing downwind. Or, if it is you who are short, she can sell you some.
        The camels look at your vehicle as one looks at a fad.
      pl: >-
        Rodzina Nasreen Khan prowadzała tędy wielbłądy, zanim powstały drogi, a ona spokojnie
        czekała, aż drogi przeminą. I tak będzie mijać Woomerę. Zabierze tyle wody, ile możesz
        oddać, i sama wleje ją do basenu, z dokładką od siebie, bo ma pastwiska po zawietrznej.
        Jeśli zaś to tobie brakuje, może trochę odsprzedać. Wielbłądy patrzą na twój pojazd jak na
        przelotną modę.
    do:
      - choose:
          - id: send
            label: {en: Send water on by camel, pl: Poślij wodę wielbłądem}
            cost: {water: 2}
            do: [{advance: doom-pond, by: 3}, {advance: doom-poured, by: 2}]
            bot: {worth: 6}
          - id: buy
            label: {en: Buy a couple of skins, pl: Kup parę bukłaków}
            cost: {value: 1}
            do: [gain: {water: 3}]
          - id: pass
            label: {en: Give way to the camels, pl: Ustąp wielbłądom pierwszeństwa}

  - id: doom-bath
    scene: [glare, elder, water-tank]
    text:
      en: >-
        On a rise beside the road, in the open air, a man is having a bath. It is full to the
        overflow. He says that he has saved for it for nineteen years, a spoonful at a time, and
        that with the world ending he could not see what he was waiting for. He has been in since
        Sunday. He knows what you are going to ask, and he slides down until only his nose and his
        shotgun are showing.
      pl: >-
        Na pagórku przy drodze, pod gołym niebem, jakiś człowiek bierze kąpiel. Wanna jest pełna po
        przelew. Mówi, że odkładał na to dziewiętnaście lat, po łyżce, a skoro świat się kończy, to
        nie wie, na co miałby czekać. Siedzi tak od niedzieli. Domyśla się, o co chcesz prosić, i
        zsuwa się niżej, aż wystają mu tylko nos i dubeltówka.
    do:
      - choose:
          - id: ask
            label: {en: Ask if he has finished with it, pl: "Zapytaj, czy już skończył"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: It had gone cold anyway. The reactor will not mind the soap.
                      pl: I tak już wystygła. Reaktorowi mydło nie zaszkodzi.
                  - gain: {water: 4}
                failure:
                  - say:
                      en: It is loaded with bath salts, and they sting.
                      pl: Nabita jest solą do kąpieli i piecze jak diabli.
                  - wounds: 1
          - id: back
            label: {en: Do his back for him, pl: Umyj mu plecy}
            do:
              - say:
                  en: He lets you keep what is in the sponge.
                  pl: Pozwala ci zatrzymać to, co zostało w gąbce.
              - gain: {water: 1}

encounter:
  - id: doom-drowned-mine
    adventure: fire-of-doom
    name: {en: The Drowned Mine, pl: Zalana kopalnia}
    icon: gold-mine
    scene: [mine, elder]
    sequel: true
    rumour:
      en: A flooded mine still has its pipeline to Woomera. Opened, it would cool the reactor.
      pl: Z zalanej kopalni wciąż biegnie rurociąg do Woomery. Otwarty, schłodziłby reaktor.
    when: {at: australia, terrain: [highway, desert], unless: {at: city}}
    bot: {worth: 18}
    text:
      en: >-
        The shaft is full to the collar with water as green as a bottle. A pipe as fat as a cow
        leaves it for the horizon, stencilled WOOMERA, and the wheel that opens it can be seen quite
        clearly, five metres down. So can the last shift's lockers. The caretaker, who has had
        nobody to warn for years, tells you that there is air in a person for the one or the other,
        and that the gate has also been known to answer to explosives.
      pl: >-
        Szyb jest pełen po brzegi wody zielonej jak butelka. Ku horyzontowi odchodzi od niego rura
        gruba jak krowa, z napisem WOOMERA, a koło zaworu widać całkiem wyraźnie, pięć metrów niżej.
        Podobnie jak szafki ostatniej zmiany. Dozorca, który od lat nie miał kogo ostrzegać, mówi,
        że powietrza starcza człowiekowi na jedno albo drugie i że zasuwa reaguje czasem także na
        materiały wybuchowe.
    do:
      - choose:
          - id: blast
            label: {en: Drop a charge on the gate, pl: Spuść ładunek na zasuwę}
            cost: {ammo: 2}
            bot: {worth: 6}
            do: [{advance: doom-temperature, by: -3}, gain: {xp: 1}]
          - id: wheel
            label: {en: Dive for the wheel, pl: Zanurkuj do zaworu}
            bot: {worth: 6}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: The pipe gulps, and you hear it go on gulping all the way to the skyline.
                      pl: Rura przełyka i słychać, jak przełyka dalej, aż po widnokrąg.
                  - {advance: doom-temperature, by: -3}
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: You get a quarter turn, and a lungful of whatever makes it green.
                      pl: Wychodzi ćwierć obrotu i haust tego, od czego woda jest zielona.
                  - {advance: doom-temperature, by: -1}
                  - contamination: 1
          - id: lockers
            label: {en: Dive for the lockers, pl: Zanurkuj do szafek}
            bot: {worth: 3}
            do: [{draw-gear: 1, working: true}, gain: {water: 2}]

  - id: doom-water-train
    adventure: fire-of-doom
    name: {en: The Tea and Sugar, pl: Pociąg z herbatą}
    icon: steam-locomotive
    scene: [matriarch, locomotive]
    sequel: true
    rumour:
      en: A supply train has stalled with a full water tank. It could be in Woomera in two days.
      pl: Pociąg z zaopatrzeniem utknął z pełną cysterną. W dwa dni mógłby być w Woomerze.
    when: {at: australia, terrain: highway, unless: {at: city}}
    bot: {worth: 18}
    text:
      en: >-
        The Tea and Sugar has been held at a red signal for eleven years. The driver, Mrs Kowalczyk,
        has raised two children in the guard's van and a fine crop of beans up the signal itself,
        and she has kept forty tonnes of water sweet for whoever ordered it. She would love to take
        it to Woomera. But red is red, and she is not going to start bending the rules
        because of an emergency.
      pl: >-
        Pociąg z herbatą i cukrem od jedenastu lat stoi pod czerwonym semaforem. Maszynistka, pani
        Kowalczyk, wychowała w brankardzie dwoje dzieci, a na samym semaforze piękną fasolę, i przez
        cały ten czas dbała o czterdzieści ton wody dla tego, kto je zamówił. Chętnie zawiozłaby je
        do Woomery. Ale nigdy w życiu nie minęła sygnału „stój” i nie zacznie tylko dlatego, że jest
        katastrofa.
    do:
      - choose:
          - id: signal
            label: {en: Mend the signal, pl: Napraw semafor}
            bot: {worth: 6}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: The arm drops, beans and all. She hands you down the lost property, and whistles.
                      pl: Ramię rusza razem z fasolą. Maszynistka podaje ci rzeczy znalezione i gwiżdże.
                  - {advance: doom-temperature, by: -3}
                  - gain: {meds: 1, xp: 1}
                failure:
                  - say:
                      en: Now it shows two reds. She lets you fill a can for your trouble.
                      pl: Teraz świecą dwa czerwone. Za fatygę możesz napełnić kanister.
                  - gain: {water: 2}
          - id: shunt
            label: {en: Shove her past it with your bumper, pl: Przepchnij ją zderzakiem za semafor}
            bot: {worth: 3}
            do:
              - say:
                  en: She looks hard at her knitting until the signal is behind her.
                  pl: Pilnie patrzy w robótkę, dopóki semafor nie zostanie z tyłu.
              - damage: 2
              - {advance: doom-temperature, by: -3}

  # A journey for whoever is home first, and would otherwise sit by the Pond.
  - id: doom-opal-miners
    adventure: fire-of-doom
    name: {en: The Opal Miners, pl: Poszukiwacze opali}
    icon: mine-wagon
    scene: [cave, prospector, prospector]
    sequel: true
    rumour:
      en: Two opal miners have a winch and pit props. Either would help down at the core.
      pl: Dwaj poszukiwacze opali mają kołowrót i stemple. Jedno i drugie przyda się przy rdzeniu.
    when: {space: [h6, i7, g9, k7, k8]}
    bot: {worth: 30}
    text:
      en: >-
        The Petrakis brothers have lived down the same hole for thirty years, and for the last
        twelve have spoken only through the canary. Con owns the winch. Spiro owns the props. Each
        will gladly give his to save the south, provided that the other's is not wanted. "Tell him
        that a roof is no use if you can't shift anything," says Con. The canary looks at you. It
        has not had a day off since the quarrel, and there is room on your truck for both loads.
      pl: >-
        Bracia Petrakisowie od trzydziestu lat mieszkają w jednej dziurze, a od dwunastu rozmawiają
        wyłącznie przez kanarka. Kołowrót należy do Cona, stemple do Spira. Każdy chętnie odda swoje
        dla ratowania południa, byle tamto drugie okazało się zbędne. „Powiedz mu, że na nic strop,
        jak nie ma czym dźwigać” – mówi Con. Kanarek patrzy na ciebie. Od tamtej kłótni nie miał dnia
        wolnego, a na pace zmieściłyby się oba ładunki.
    do:
      - choose:
          - id: winch
            label:
              en: "Take Con's winch: the rod gallery lowers 3 rods, not 2"
              pl: "Weź kołowrót Cona: z pomostu opuścisz 3 pręty zamiast 2"
            bot: {worth: 5}
            do: [remember: doom-winch]
          - id: props
            label:
              en: "Take Spiro's props: no ceiling will come down"
              pl: "Weź stemple Spira: żaden strop się nie zawali"
            bot: {worth: 3}
            do: [remember: doom-props]
          - id: peace
            label: {en: "Make peace, and get both or neither", pl: "Pogódź ich: dostaniesz wszystko albo nic"}
            bot: {worth: 3}
            do:
              - test: negotiation
                difficulty: 3
                success:
                  - say:
                      en: It was about a spoon. They load the truck together, and the canary sleeps.
                      pl: Poszło o łyżkę. Ładują wszystko we dwóch, a kanarek zasypia.
                  - remember: doom-winch
                  - remember: doom-props
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: They speak at last, with one voice, and it is to tell you to get out.
                      pl: Wreszcie się odzywają, jednym głosem, i każą ci się wynosić.
