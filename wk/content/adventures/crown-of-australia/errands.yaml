# What waits at the far end of the demands that send a knight inland.
story:
  - id: crown-tenor-scene
    scene: [singer, water-tank]
    text:
      en: >-
        You hear him from six kilometres off. Aurelio Biggs is living up a water tower, for the
        acoustics, and has sworn never to sing again in a voice that is bringing down birds. The
        critic called him "adequate". He will sign with anybody who can convince him that it was a
        misprint, and with as many of them as come. Failing that, he has eaten nothing but lizard
        for a month and could probably be reached through the stomach.
      pl: >-
        Słychać go z sześciu kilometrów. Aurelio Biggs mieszka na wieży ciśnień, dla akustyki, i
        przysięga, że już nigdy nie zaśpiewa, głosem, od którego spadają ptaki. Krytyk napisał o
        nim „poprawny”. Podpisze kontrakt z każdym, kto go przekona, że to błąd w druku, i to z
        każdym po kolei. Poza tym od miesiąca je same jaszczurki, więc zapewne da się do niego
        trafić przez żołądek.
    do:
      - choose:
          - id: feed
            label: {en: Stand him dinner, pl: Postaw mu kolację}
            bot: {worth: 8}
            cost: {value: 3}
            do: [remember: crown-tenor-done]
          - id: flatter
            label: {en: Explain the misprint, pl: Wyjaśnij błąd w druku}
            bot: {worth: 8}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: '"Ah," he says. "Ade-GREAT." He signs across both pages.'
                      pl: „Ach, miało być »porywający«”. Podpisuje się przez obie strony.
                  - remember: crown-tenor-done
                failure:
                  - say:
                      en: He answers with a top C, and your windscreen goes.
                      pl: Odpowiada górnym C i jest po przedniej szybie.
                  - damage: 1

  - id: crown-tram-scene
    scene: [scrub, gunman, bus]
    text:
      en: >-
        The Kelly Street Gang have got the tram two hundred kilometres into the scrub by picking
        up the rails behind it and laying them down in front. They no longer remember why. It has
        a bell for every door, and Melbourne would accept any of them as the principle of the
        thing. The conductor stands on the step in a helmet made from a ticket machine, with a
        shotgun, and asks to see your fare.
      pl: >-
        Gang z Kelly Street wywiózł tramwaj dwieście kilometrów w pustkowie, zbierając szyny z
        tyłu i układając je z przodu. Po co, już nie pamiętają. Przy każdych drzwiach jest
        dzwonek, a Melbourne przyjmie którykolwiek, bo chodzi o zasadę. Na stopniu stoi konduktor
        w hełmie z kasownika, ze strzelbą, i prosi o bilet do kontroli.
    do:
      - choose:
          - id: fare
            label: {en: "Pay the fare, and pocket a bell", pl: Kup bilet i zwędź dzwonek}
            bot: {worth: 8}
            cost: {value: 3}
            do: [remember: crown-tram-done]
          - id: dodge
            label: {en: Travel without a ticket, pl: Jedź na gapę}
            bot: {worth: 8}
            do:
              - fight:
                  type: human
                  figure: gunman
                  health: 3
                  attack: ranged
                  dice: [white, green]
                  rewards: {ammo: 1}
                  defeated: [remember: crown-tram-done]
                name: {en: The Conductor, pl: Konduktor}
                icon: bandit

  - id: crown-hermit-scene
    scene: [mine, elder, well]
    text:
      en: >-
        Brother Clem withdrew from the world down an opal shaft, and the world ended, which he
        feels rather bad about. He is the last person living with a degree in theology. He takes
        questions by bucket, but the bucket comes back up empty unless there is water in it, and
        he is too deaf to be shouted at. The other way is thirty metres of rotten ladder.
      pl: >-
        Brat Clem wycofał się ze świata na dno szybu po opalach, po czym świat się skończył, co do
        dziś ma sobie za złe. Jest ostatnim żyjącym magistrem teologii. Pytania przyjmuje wiadrem,
        ale wiadro wraca puste, jeśli nie było w nim wody, a na wołanie jest za głuchy. Zostaje
        jeszcze trzydzieści metrów spróchniałej drabiny.
    do:
      - choose:
          - id: bucket
            label: {en: Send down water, pl: Spuść mu wodę}
            bot: {worth: 8}
            cost: {water: 2}
            do: [remember: crown-hermit-done]
          - id: ladder
            label: {en: Take the ladder, pl: Zejdź po drabinie}
            bot: {worth: 8}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: He thinks for an hour, and writes one word on your hand.
                      pl: Myśli godzinę i pisze ci na dłoni jedno słowo.
                  - remember: crown-hermit-done
                failure:
                  - say:
                      en: You arrive so suddenly that he hides.
                      pl: Zjawiasz się tak nagle, że się chowa.
                  - wounds: 2

  - id: crown-clam-scene
    scene: [bar, drover]
    text:
      en: >-
        The publican keeps them behind the bar and uses them to settle bets. They are the last
        giant clams on earth, blue-lipped and a century old, and the regulars have been tipping
        beer in. He will sell one. He will also let you have it free if you can get the house's
        lucky coin out from inside it, as many have tried to do; their names are on a board, with
        the number of fingers.
      pl: >-
        Karczmarz trzyma je za barem i rozstrzyga nimi zakłady. To ostatnie przydacznie olbrzymie
        na świecie, stuletnie i sinouste, a stali bywalcy dolewają im piwa. Jedną może sprzedać.
        Odda ją też za darmo, jeśli wyjmiesz ze środka firmową monetę na szczęście. Próbowało
        wielu; nazwiska wiszą na tablicy, razem z liczbą palców.
    do:
      - choose:
          - id: buy
            label: {en: Buy one, pl: Kup jedną}
            bot: {worth: 8}
            cost: {value: 3}
            do: [remember: crown-clam-done]
          - id: coin
            label: {en: Go for the coin, pl: Sięgnij po monetę}
            bot: {worth: 8}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: A butter knife and good timing.
                      pl: Nóż do masła i wyczucie chwili.
                  - remember: crown-clam-done
                failure:
                  - say:
                      en: It lets go at closing time.
                      pl: Puszcza dopiero przy zamykaniu lokalu.
                  - wounds: 2
