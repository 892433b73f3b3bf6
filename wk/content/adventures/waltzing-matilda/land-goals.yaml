# A finished land goal deals a sea goal, so a hand that stays ashore soon runs dry.
task:
  - id: matilda-jumbuck
    name: {en: The Jumbuck, pl: Jarka}
    icon: sheep
    scene: [scrub, sheep]
    pile: matilda-land
    text: {en: "Run down the stray sheep, out in the scrub.", pl: Dopadnij w buszu zbłąkaną owcę.}
    flavour:
      en: Six years unshorn, and it knows every trick.
      pl: Sześć lat niestrzyżona i zna każdą sztuczkę.
    setup: [{put-figure: matilda-sheep, on: {space: [l9, m9, l10, c9, g3, k3, l6, i11]}}]
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-sea]
    objectives:
      - side: true
        text: {en: Catch the jumbuck (2 yarns)., pl: Złap jarkę (2 historie).}
        places: {figure: matilda-sheep}
        bot: {worth: 14}
    actions:
      - id: grab-jumbuck
        label: {en: Creep up on the jumbuck, pl: Podkradnij się do jarki}
        text: {en: "2 yarns, and a fleece or an animal.", pl: 2 historie oraz runo albo zwierzę.}
        icon: sheep
        when: {figure: matilda-sheep}
        bot: {worth: 20}
        do: [story: matilda-jumbuck-scene, remove-figure: matilda-sheep, complete: matilda-jumbuck]

  - id: matilda-razorback
    name: {en: His Lordship, pl: Jaśnie Pan}
    icon: boar-tusks
    scene: [mountains, boar]
    pile: matilda-land
    text:
      en: "Kill the boar in the ranges: a beast with Health 5."
      pl: "Ubij odyńca z gór: bestię o Zdrowiu 5."
    flavour:
      en: He has eaten three hunters and the better part of a ute.
      pl: Zjadł trzech myśliwych i większą część pikapa.
    reward: [{advance: matilda-swag, by: 3}, deal: matilda-sea]
    setup: [{put-figure: matilda-boar, on: {space: [m7, n8, j9, l5, i6, c6, c11]}}]
    objectives:
      - side: true
        text: {en: Hunt down the boar (3 yarns)., pl: Wytrop odyńca (3 historie).}
        places: {figure: matilda-boar}
        bot: {worth: 10, bring: {ammo: 1}}
    actions:
      - id: hunt-boar
        label: {en: Go in after the boar, pl: Wejdź w chaszcze za odyńcem}
        text:
          en: A melee against Health 5, for 3 yarns.
          pl: Walka wręcz ze Zdrowiem 5, o 3 historie.
        icon: boar-tusks
        when: {figure: matilda-boar}
        do:
          - fight:
              type: beast
              figure: boar
              health: 5
              attack: melee
              dice: [red, white]
              rewards: {xp: 2}
              defeated: [remove-figure: matilda-boar, complete: matilda-razorback]
            name: {en: His Lordship, pl: Jaśnie Pan}
            icon: boar-tusks

  - id: matilda-mail
    name: {en: The Inland Mail, pl: Poczta w głąb lądu}
    icon: envelope
    scene: [signpost]
    pile: matilda-land
    text:
      en: Collect the mailbag in any city of Australia, and take it to the cattle station.
      pl: Odbierz worek z pocztą w dowolnym mieście Australii i zawieź go na farmę.
    flavour:
      en: Some of it is addressed to people whose grandchildren will be glad of it.
      pl: Część listów ucieszy już tylko wnuki adresatów.
    setup: [{put-figure: matilda-homestead, on: {space: [k7, k6, i5, g7, d9, h9]}}]
    reward: [{advance: matilda-swag, by: 3}, deal: matilda-sea]
    objectives:
      - side: true
        text:
          en: Take the mail to the cattle station (3 yarns).
          pl: Zawieź pocztę na farmę (3 historie).
        places: {figure: matilda-homestead}
        bot: {worth: 16}
        when: {holds: matilda-mailbag}
      - side: true
        when: {unless: {anyone: {holds: matilda-mailbag}}}
        text:
          en: Sign for the mailbag in a city (3 yarns).
          pl: Odbierz w mieście worek z pocztą (3 historie).
        places: {terrain: city, at: australia}
        bot: {worth: 3}
    actions:
      - id: take-mail
        label: {en: Sign for the mailbag, pl: Pokwituj worek z pocztą}
        icon: envelope
        when: {terrain: city, at: australia, unless: {anyone: {holds: matilda-mailbag}}}
        free: true
        do: [advance: matilda-mailbag]
      - id: give-mail
        label: {en: Call out the names, pl: Wyczytaj adresatów}
        text: {en: "3 yarns, and one hard letter.", pl: 3 historie i jeden trudny list.}
        icon: envelope
        when: {figure: matilda-homestead, holds: matilda-mailbag}
        bot: {worth: 20}
        do:
          - {advance: matilda-mailbag, by: -1}
          - story: matilda-mail-scene
          - remove-figure: matilda-homestead
          - complete: matilda-mail

  - id: matilda-ice
    name: {en: Ice for the Diggings, pl: Lód dla kopalni}
    icon: ice-cube
    scene: [glare, crates]
    pile: matilda-land
    text:
      en: >-
        Buy ice in a city of Australia for 1 Fuel, and get it to the miners' pub by the end of the
        next round.
      pl: >-
        Kup lód w australijskim mieście za 1 Paliwo i dowieź go do pubu górników przed końcem
        następnej rundy.
    flavour:
      en: They have heard of it, and have a glass ready.
      pl: Słyszeli o nim i mają już przygotowaną szklankę.
    setup: [{put-figure: matilda-diggings, on: {space: [i8, d10, h5, j4, l10, h10]}}]
    reward: [{advance: matilda-swag, by: 3}, deal: matilda-sea]
    objectives:
      - side: true
        text:
          en: Race the ice to the miners' pub (3 yarns).
          pl: Pędź z lodem do pubu górników (3 historie).
        places: {figure: matilda-diggings}
        bot: {worth: 22}
        when: {holds: matilda-ice-block}
      - side: true
        when: {unless: {anyone: {holds: matilda-ice-block}}}
        text:
          en: Buy ice in the city nearest to the miners' pub (3 yarns).
          pl: Kup lód w mieście najbliższym pubu górników (3 historie).
        places:
          either:
            - {space: adelaide, figure-at: {matilda-diggings: {space: [i8, l10, h10]}}}
            - {space: perth, figure-at: {matilda-diggings: {space: d10}}}
            - {space: darwin, figure-at: {matilda-diggings: {space: h5}}}
            - {space: cairns, figure-at: {matilda-diggings: {space: j4}}}
        bot: {worth: 8}
    actions:
      - id: buy-ice
        label: {en: Buy a block of ice, pl: Kup bryłę lodu}
        text: {en: It lasts this round and the next., pl: Wytrzyma tę rundę i następną.}
        icon: ice-cube
        when: {terrain: city, at: australia, unless: {holds: matilda-ice-block}}
        free: true
        cost: {fuel: 1}
        bot:
          worth: 12
          when:
            either:
              - {space: adelaide, figure-at: {matilda-diggings: {space: [i8, l10, h10]}}}
              - {space: perth, figure-at: {matilda-diggings: {space: d10}}}
              - {space: darwin, figure-at: {matilda-diggings: {space: h5}}}
              - {space: cairns, figure-at: {matilda-diggings: {space: j4}}}
        do: [{advance: matilda-ice-block, by: 2}]
      - id: give-ice
        label: {en: Unwrap what is left, pl: "Odwiń to, co zostało"}
        text: {en: "3 yarns, and perhaps a bar.", pl: "3 historie, a może i bar."}
        icon: ice-cube
        when: {figure: matilda-diggings, holds: matilda-ice-block}
        bot: {worth: 20}
        do:
          - everyone: [{advance: matilda-ice-block, by: -2}]
          - story: matilda-ice-scene
          - remove-figure: matilda-diggings
          - complete: matilda-ice
    abilities: [{on: round-end, do: [everyone: [{advance: matilda-ice-block, by: -1, because: matilda-melting}]]}]

  - id: matilda-opal
    name: {en: Colour, pl: Błysk w skale}
    icon: cut-diamond
    scene: [mine]
    pile: matilda-land
    text:
      en: Go down the abandoned opal shaft in the desert.
      pl: Zejdź do porzuconego szybu opalowego na pustyni.
    flavour:
      en: Everyone out there is one shovelful from retiring.
      pl: Każdego tam dzieli od emerytury jedna łopata.
    setup: [{put-figure: matilda-shaft, on: {space: [h9, k9, j8, i5, g4, e9, l10]}}]
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-sea]
    objectives:
      - side: true
        text: {en: Try the opal shaft (2 yarns)., pl: Zajrzyj do szybu opalowego (2 historie).}
        places: {figure: matilda-shaft}
        bot: {worth: 15}
    actions:
      - id: go-down
        label: {en: Light a candle and go down, pl: Zapal świecę i zejdź}
        text:
          en: 2 yarns, and more the deeper you dig.
          pl: 2 historie, a im głębiej, tym więcej.
        icon: cut-diamond
        when: {figure: matilda-shaft}
        bot: {worth: 20}
        do: [story: matilda-opal-scene, remove-figure: matilda-shaft, complete: matilda-opal]

  - id: matilda-snow
    name: {en: "Snow, Allegedly", pl: Podobno śnieg}
    icon: peaks
    scene: [summit]
    pile: matilda-land
    text:
      en: Spend a night on the one summit where it might.
      pl: Spędź noc na jedynym szczycie, na którym może spaść.
    flavour:
      en: Your grandmother swore that it fell out of the sky, for nothing.
      pl: Babcia przysięgała, że spadał z nieba, i to za darmo.
    setup: [{put-figure: matilda-summit, on: {space: [m11, n10, m7, c11, j9, f2, j5]}}]
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-sea]
    objectives:
      - side: true
        text:
          en: Wait for snow on the summit (2 yarns).
          pl: Zaczekaj na śnieg na szczycie (2 historie).
        places: {figure: matilda-summit}
        bot: {worth: 14}
    actions:
      - id: wait-for-snow
        label: {en: Sit up for the snow, pl: "Czuwaj, aż spadnie śnieg"}
        text:
          en: 2 yarns, and company on the mountain.
          pl: 2 historie i towarzystwo na szczycie.
        icon: peaks
        when: {figure: matilda-summit}
        bot: {worth: 20}
        do: [story: matilda-snow-scene, remove-figure: matilda-summit, complete: matilda-snow]

  - id: matilda-tent
    name: {en: A Round or Two, pl: Runda albo dwie}
    icon: boxing-glove
    scene: [highway, tent]
    pile: matilda-land
    text:
      en: Find the boxing tent, which is pitched beside a highway.
      pl: Znajdź namiot bokserski rozbity przy autostradzie.
    flavour:
      en: The champion is sixty-one and knits between bouts.
      pl: Mistrzyni ma sześćdziesiąt jeden lat i w przerwach robi na drutach.
    setup: [{put-figure: matilda-troupe, on: {space: [h6, n7, k4, c10, i9, h3, m12]}}]
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-sea]
    objectives:
      - side: true
        text:
          en: Take on the boxing troupe (2 yarns).
          pl: Zmierz się z trupą bokserską (2 historie).
        places: {figure: matilda-troupe}
        bot: {worth: 14}
    actions:
      - id: box
        label: {en: Climb on the platform, pl: Wejdź na podest}
        text: {en: "2 yarns, and a bout or a band.", pl: 2 historie oraz walka albo kapela.}
        icon: boxing-glove
        when: {figure: matilda-troupe}
        bot: {worth: 20}
        do: [story: matilda-tent-scene, remove-figure: matilda-troupe, complete: matilda-tent]

  - id: matilda-rim
    name: {en: Tea on the Rim, pl: Herbatka na krawędzi}
    icon: radioactive
    scene: [crater]
    pile: matilda-land
    text:
      en: Sit out a night on the edge of a crater, for at least 1 radiation.
      pl: Przesiedź noc na skraju krateru, za co najmniej 1 promieniowania.
    flavour:
      en: You need no fire, and can read by the ground.
      pl: Ognisko zbędne, a czytać można przy ziemi.
    setup: [{put-figure: matilda-ledge, on: {space: [i7, j8, k6, h8, f8, d5]}}]
    reward: [{advance: matilda-swag, by: 3}, deal: matilda-sea]
    objectives:
      - side: true
        text:
          en: Spend a night at the crater's edge (3 yarns).
          pl: Spędź noc nad kraterem (3 historie).
        places: {figure: matilda-ledge}
        bot: {worth: 16}
    actions:
      - id: sit-up
        label: {en: Dangle your legs over, pl: Spuść nogi za krawędź}
        text: {en: "3 yarns, for 1 radiation or 2.", pl: 3 historie za 1 lub 2 promieniowania.}
        icon: radioactive
        when: {figure: matilda-ledge}
        bot: {worth: 20}
        do: [story: matilda-rim-scene, remove-figure: matilda-ledge, complete: matilda-rim]

  - id: matilda-drover
    name: {en: The Long Paddock, pl: Długie pastwisko}
    icon: cow
    scene: [highway, drover, cow]
    pile: matilda-land
    text:
      en: Find the drover, who is stuck on the highway with the last of her herd.
      pl: Znajdź poganiaczkę, która utknęła na autostradzie z resztką stada.
    flavour:
      en: She set out with nine hundred head. The cow's name is Denise.
      pl: Wyruszyła z dziewięciuset sztukami. Krowa ma na imię Denise.
    setup: [{put-figure: matilda-mob, on: {space: [k12, o9, h7, f10, i4, b8]}}]
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-sea]
    objectives:
      - side: true
        text:
          en: See to the drover's cow (2 yarns).
          pl: Zajmij się krową poganiaczki (2 historie).
        places: {figure: matilda-mob}
        bot: {worth: 14}
    actions:
      - id: water-cow
        label: {en: Pull up beside the drover, pl: Zatrzymaj się przy poganiaczce}
        text: {en: "2 yarns, and maybe a cow.", pl: "2 historie, a może i krowa."}
        icon: cow
        when: {figure: matilda-mob}
        bot: {worth: 20}
        do: [story: matilda-drover-scene, remove-figure: matilda-mob, complete: matilda-drover]

  - id: matilda-pianola
    name: {en: The Winton Pianola, pl: Pianola z Winton}
    icon: musical-keyboard
    scene: [bar, piano]
    pile: matilda-land
    text:
      en: Call at the pub where the Winton pianola has ended up.
      pl: Zajrzyj do pubu, do którego trafiła pianola z Winton.
    flavour:
      en: >-
        It has been stuck on one note since before the Scourge, and the regulars would like to hear
        the next.
      pl: Zacięła się na jednej nucie jeszcze przed Dopustem i bywalcy chcieliby poznać następną.
    setup: [{put-figure: matilda-saloon, on: {space: [k5, m5, h4, l8, i10, b9]}}]
    reward: [{advance: matilda-swag, by: 2}, deal: matilda-sea]
    objectives:
      - side: true
        text: {en: Hear the pianola (2 yarns)., pl: Posłuchaj pianoli (2 historie).}
        places: {figure: matilda-saloon}
        bot: {worth: 14}
    actions:
      - id: mend-pianola
        label: {en: Follow the note indoors, pl: Wejdź za dźwiękiem do środka}
        text: {en: "2 yarns, and a repair or a band.", pl: 2 historie oraz naprawa albo kapela.}
        icon: musical-keyboard
        when: {figure: matilda-saloon}
        bot: {worth: 20}
        do: [story: matilda-pianola-scene, remove-figure: matilda-saloon, complete: matilda-pianola]

figure:
  - id: matilda-sheep
    name: {en: Stray jumbuck, pl: Zbłąkana jarka}
    icon: sheep
    text: {en: A Blades test would shear it., pl: Da się ją ostrzyc testem Ostrzy.}
  - id: matilda-boar
    name: {en: The boar, pl: Odyniec}
    icon: boar-tusks
    text: {en: "Health 5, melee. Worth 3 yarns.", pl: "Zdrowie 5, walczy wręcz. Wart 3 historie."}
    hostile: true
  - id: matilda-homestead
    name: {en: Cattle station, pl: Farma na odludziu}
    icon: envelope
    text: {en: Waits for the mailbag., pl: Czeka na worek z pocztą.}
  - id: matilda-diggings
    name: {en: Miners' pub, pl: Pub górników}
    icon: ice-cube
    text: {en: Waits for ice., pl: Czeka na lód.}
  - id: matilda-shaft
    name: {en: Opal shaft, pl: Szyb opalowy}
    icon: cut-diamond
    text: {en: Survival decides how deep you get., pl: O głębokości zdecyduje Przetrwanie.}
  - id: matilda-summit
    name: {en: Cold summit, pl: Zimny szczyt}
    icon: peaks
    text: {en: "Bring Fuel, or a knowledge of Aid.", pl: Przyda się Paliwo albo Leczenie.}
  - id: matilda-troupe
    name: {en: Boxing tent, pl: Namiot bokserski}
    icon: boxing-glove
    text: {en: "Takes on all comers, at Blades.", pl: "Przyjmuje każdego chętnego, na Ostrza."}
  - id: matilda-ledge
    name: {en: Crater's edge, pl: Skraj krateru}
    icon: radioactive
    text: {en: A night here gives radiation., pl: Noc tutaj oznacza promieniowanie.}
  - id: matilda-mob
    name: {en: Drover, pl: Poganiaczka}
    icon: cow
    text: {en: "Her cow needs Aid, or 2 water.", pl: Krowie trzeba Leczenia albo 2 wody.}
  - id: matilda-saloon
    name: {en: Pub with a pianola, pl: Pub z pianolą}
    icon: musical-keyboard
    text: {en: A job for Tech., pl: Robota dla Techniki.}

track:
  - id: matilda-mailbag
    name: {en: Mailbag, pl: Worek z pocztą}
    counted: {en: the mailbag, pl: worek z pocztą}
    icon: envelope
    held: true
  - id: matilda-ice-block
    name: {en: Ice, pl: Lód}
    counted:
      en: "{n} round's worth of ice | {n} rounds' worth of ice"
      pl: "lód na {n} rundę | lód na {n} rundy | lód na {n} rund"
    icon: ice-cube
    held: true
