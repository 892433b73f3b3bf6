# The Pirate meets his greatest admirer. Told as a play.
encounter:
  - id: quest-pirate-ticket
    name: {en: Table Nine, pl: Stolik dziewiąty}
    icon: ticket
    scene: [night, pirate]
    quest: pirate
    when: {unless: {deed: quest-pirate-invited}}
    text:
      en: >-
        (Enter a MESSENGER, with real scars.)

        MESSENGER: From Commodore Gallows, Terror of the Forty Hulls, to his master in the art.

        ROURKE: I think you've got the wrong— (recovering) Speak, dog!

        (A velvet cushion. On it, a child's ticket: HARBOUR BUCCANEERS DINNER SHOW, TABLE 9, NO
        PRAWNS.)

        MESSENGER: He was seven. The sirens went at the interval. He has lived by your every word,
        sir, and he would like to know how it ends.

        ROURKE (aside): Oh, no.
      pl: >-
        (Wchodzi POSŁANIEC. Blizny ma prawdziwe).

        POSŁANIEC: Od komodora Stryczka, Postrachu Czterdziestu Kadłubów, dla jego mistrza.

        ROURKE: To chyba pomył… (opanowuje się) Mów, psie!

        (Aksamitna poduszka. Na niej bilet ulgowy: KOLACJA Z KORSARZAMI, STOLIK 9, BEZ KREWETEK).

        POSŁANIEC: Miał siedem lat. Syreny zawyły w antrakcie. Żyje wedle każdego pańskiego słowa i
        chciałby wiedzieć, jak to się kończy.

        ROURKE (na stronie): O nie.
    do: [remember: quest-pirate-invited]

  - id: quest-pirate-plank
    name: {en: Audience Participation, pl: Z udziałem publiczności}
    icon: pirate-hat
    scene: [deck, dusk, brute, pirate]
    quest: pirate
    when: {at: port, deed: quest-pirate-invited, unless: {deed: quest-pirate-rehearsed}}
    rumour:
      en: The Commodore's flagship is in port, and he has kept you the best table.
      pl: Okręt komodora stoi w porcie. Czeka na ciebie najlepszy stolik.
    bot: {worth: 9}
    text:
      en: >-
        (The dinner boat, rebuilt from memory at four times the size. GALLOWS, enormous, in a
        varnished paper hat.)

        GALLOWS: "No quarter, no mercy, no refunds!" I had that carved over Port Sorrow. After I
        burned it.

        ROURKE: The whole port?

        GALLOWS: And I've done the plank two hundred times, but mine never come back for the bow.
        What am I doing wrong?

        (Three PRISONERS are led out. There is no mattress.)

        GALLOWS (shyly): Would you?
      pl: >-
        (Statek wycieczkowy, odbudowany z pamięci, cztery razy większy. STRYCZEK, olbrzym w
        polakierowanej papierowej czapce).

        STRYCZEK: „Bez pardonu, bez litości, bez zwrotów!” Kazałem to wykuć nad Portem Żalu. Jak już
        go spaliłem.

        ROURKE: Cały port?

        STRYCZEK: Deskę robiłem dwieście razy, ale moi nigdy nie wracają do ukłonów. Co robię źle?

        (Wprowadzają trzech JEŃCÓW. Materaca nie ma).

        STRYCZEK (nieśmiało): Zechce pan?
    do:
      - remember: quest-pirate-rehearsed
      - choose:
          - id: props
            label: {en: Buy them for your own production, pl: Odkup ich do własnego przedstawienia}
            cost: {value: 2}
            do:
              - say:
                  en: |-
                    ROURKE: These? They'd sink like amateurs. I'll take them away and train them.
                    (Exeunt PRISONERS, trying to look untalented.)
                  pl: |-
                    ROURKE: Ci? Utoną po amatorsku. Wezmę ich i podszkolę.
                    (JEŃCY wychodzą, starając się wyglądać na beztalencia).
              - gain: {xp: 2}
          - id: ad-lib
            label: {en: Ad-lib, pl: Improwizuj}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: |-
                        ROURKE: The plank? Before the soup? Were you raised in a barn, sir?
                        (GALLOWS, scarlet, makes a note. Exeunt PRISONERS, at speed.)
                      pl: |-
                        ROURKE: Deska? Przed zupą? W oborze się pan chował?
                        (STRYCZEK, purpurowy, notuje. JEŃCY wychodzą, biegiem).
                  - gain: {xp: 2}
                failure:
                  - say:
                      en: >-
                        (ROURKE dries. For want of a line, he demonstrates the plank himself. It is
                        a long way down. During the applause, exeunt PRISONERS.)
                      pl: >-
                        (ROURKE ma białą plamę. Z braku kwestii sam demonstruje deskę. Jest wysoko.
                        Podczas oklasków JEŃCY wychodzą).
                  - gain: {xp: 1}
                  - wounds: 2
      - say:
          en: "GALLOWS: Oh, I've missed this. Now the second half. I'll fetch the fleet."
          pl: "STRYCZEK: Ależ mi tego brakowało. To teraz druga część. Skoczę po flotę."

  - id: quest-pirate-curtain
    name: {en: How It Ends, pl: Jak to się kończy}
    icon: theater-curtains
    scene: [coast, night, brute, pirate-boat]
    quest: pirate
    when:
      at: coast
      deed: quest-pirate-rehearsed
      unless: {deed: [quest-pirate-played, quest-pirate-confessed]}
    rumour:
      en: Forty ships have anchored in a half circle. The house is full, and you are on.
      pl: Czterdzieści okrętów kotwiczy półkolem. Widownia pełna, twoje wejście.
    bot: {worth: 14}
    text:
      en: >-
        (Two thousand cut-throats, at numbered tables.)

        GALLOWS: The mutineer had just drawn on you. Then the sirens. Mum said, "Watch the captain,
        Timmy, he's not scared," and went to find the life jackets. So I watched you. It's the only
        thing I have ever been sure of. I'll be the mutineer. (Draws.) How does it end?

        (In the script, the Captain kills him and takes the fleet, which could be kept in hand. This
        is not the rubber sword. The truth would spare him, and let forty crews off the leash.)
      pl: >-
        (Dwa tysiące rzezimieszków przy numerowanych stolikach).

        STRYCZEK: Buntownik właśnie dobył szabli. I wtedy syreny. Mama powiedziała: „Patrz na
        kapitana, Timmy, on się nie boi”, i poszła po kapoki. To patrzyłem. Tylko tego jednego
        jestem w życiu pewien. Ja będę buntownikiem. (Dobywa szabli). Jak to się kończy?

        (W scenariuszu Kapitan go zabija i bierze flotę, którą dałoby się trzymać w ryzach. Ta
        szabla nie jest z gumy. Prawda ocali jego, a spuści ze smyczy czterdzieści załóg).
    do:
      - choose:
          - id: play
            label: {en: Stay in character, pl: Nie wychodź z roli}
            do:
              - story: quest-pirate-bow
              - take-special: forty-hulls
              - wounds: 3
          - id: confess
            label: {en: Tell him that it was a show, pl: "Powiedz mu, że to był teatr"}
            do:
              - story: quest-pirate-mattress
              - take-special: the-matinee
              - lose: {fuel: 2, ammo: 2}

story:
  - id: quest-pirate-bow
    scene: [deck, fire, gang]
    text:
      en: >-
        ROURKE: As all mutinies end, boy!

        (They fight. GALLOWS, who could snap him like a breadstick, leaves the opening exactly where
        it should be.)

        GALLOWS: Oh, that's good. That's a good ending. When do I get up for the bow?

        ROURKE: In a minute, Timmy. Lie still. You were marvellous.

        (The fleet rises to its admiral. He holds the pose. There is no curtain, so he goes on
        holding it.)
      pl: >-
        ROURKE: Jak każdy bunt, chłopcze!

        (Walczą. STRYCZEK, który mógłby go złamać jak zapałkę, odsłania się dokładnie tam, gdzie
        trzeba).

        STRYCZEK: O, dobre. Dobre zakończenie. Kiedy wstaję do ukłonów?

        ROURKE: Za chwilę, Timmy. Leż spokojnie. Byłeś wspaniały.

        (Flota wstaje przed swoim admirałem. Ten zastyga w pozie. Kurtyny nie ma, więc stoi tak
        dalej).
    do: [remember: quest-pirate-played]
  - id: quest-pirate-mattress
    scene: [coast, dawn, rowboat]
    text:
      en: >-
        ROURKE (in a smaller voice, from Dubbo): My name's Declan. I got ninety dollars a night and
        a meal. I was too frightened to move, mate. That's all you saw. There was a mattress.

        (Pause.)

        GALLOWS: Then all those people.

        DECLAN: Yeah.

        (GALLOWS takes off the hat. By ones and twos the ships put out their lanterns, and go to do
        as they like. Somebody robs DECLAN and throws him in the sea. He comes back up. He does not
        bow.)
      pl: >-
        ROURKE (ciszej, z prowincjonalnym akcentem): Mam na imię Declan. Brałem dziewięćdziesiąt
        dolarów za wieczór, plus posiłek. Ze strachu nie mogłem się ruszyć, stary. Tyle widziałeś.
        Tam był materac.

        (Pauza).

        STRYCZEK: Czyli ci wszyscy ludzie…

        DECLAN: No.

        (STRYCZEK zdejmuje czapkę. Okręty po kolei gaszą latarnie i odpływają robić, co zechcą. Ktoś
        okrada DECLANA i wrzuca go do morza. Ten wypływa. Nie kłania się).
    do: [remember: quest-pirate-confessed]

deed:
  - id: quest-pirate-invited
    name: {en: you have the ticket for table nine, pl: masz bilet na stolik dziewiąty}
  - id: quest-pirate-rehearsed
    name: {en: you owe Gallows the second half, pl: Stryczek czeka na drugą część}
  - id: quest-pirate-played
    name: {en: you finished the show, pl: twoje przedstawienie dobiegło końca}
    afterword:
      en: >-
        Under you the Forty Hulls burn nothing, and every plank has a mattress. Nobody living knows
        that your name is Declan. Table nine is always laid.
      pl: >-
        Pod twoją komendą Czterdzieści Kadłubów niczego nie pali, a pod każdą deską leży materac.
        Nikt z żywych nie wie, że masz na imię Declan. Stolik dziewiąty jest zawsze nakryty.
  - id: quest-pirate-confessed
    name: {en: you broke character, pl: Stryczek zna twoje prawdziwe imię}
    afterword:
      en: >-
        Forty small pirates make it a bad few years at sea. At Port Sorrow a very large man called
        Tim is rebuilding the houses, alone, and you bring him lunch.
      pl: >-
        Czterdzieści drobnych band przez kilka lat daje się żeglarzom we znaki. W Porcie Żalu pewien
        olbrzym imieniem Tim sam odbudowuje domy, a ty wozisz mu obiady.

special:
  - id: forty-hulls
    number: 68
    knight: pirate
    name: {en: Admiral of the Forty Hulls, pl: Admirał Czterdziestu Kadłubów}
    icon: pirate-skull
    abilities:
      - {bonus: hits, by: 2, when: {at: sea}}
      - on: victory
        when: {at: sea}
        do: [gain: {fuel: 1, water: 1}]
      - {bonus: run-cost, by: 2}
    flavour:
      en: There is always a sail on the horizon now, and somebody on it is watching the captain.
      pl: Na horyzoncie zawsze jest teraz jakiś żagiel, a spod niego ktoś patrzy na kapitana.
  - id: the-matinee
    number: 69
    knight: pirate
    name: {en: The Matinee, pl: Popołudniówka}
    icon: drama-masks
    abilities:
      - on: voyage-start
        when: {unless: {ship: breached}}
        may: true
        do: [gain: {fuel: 2, water: 1}, breach: 1]
    flavour:
      en: He does the show for the crew, and passes the hat. The cannon gag still needs work.
      pl: Gra dla załogi i puszcza kapelusz w obieg. Numer z armatą wymaga jeszcze prób.
