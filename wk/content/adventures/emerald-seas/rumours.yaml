encounter:
  - id: emerald-siding
    sequel: true
    adventure: emerald-seas
    name: {en: The Tea and Sugar, pl: Pociąg z herbatą i cukrem}
    icon: steam-locomotive
    scene: [railway, glare, elder]
    rumour:
      en: The old supply train is still on its siding, north of the highway, with a water wagon.
      pl: Na bocznicy na północ od autostrady wciąż stoi stary pociąg z zaopatrzeniem i cysterną wody.
    when: {space: [d9, e9, f9, h9]}
    bot: {worth: 8}
    text:
      en: >-
        It used to bring the fettlers their groceries, a butcher and, once a year, Father Christmas.
        He is still aboard: the third to hold the post, in red felt, at forty-six degrees. He has a
        wagon of water and a van of parcels, and has not seen a child in nineteen years. You mention
        that you know of about sixty. He has to hold on to the door. But his handcar will take the
        water or the parcels, and not both.
      pl: >-
        Kiedyś woził torowym zakupy, rzeźnika, a raz do roku Świętego Mikołaja. Mikołaj wciąż tu
        jest: trzeci na tym stanowisku, w czerwonym filcu, przy czterdziestu sześciu stopniach. Ma
        cysternę wody i wagon paczek, a od dziewiętnastu lat nie widział dziecka. Napomykasz, że
        wiesz o jakichś sześćdziesięciorgu. Musi się złapać drzwi. Tyle że jego drezyna uwiezie wodę
        albo paczki, ale nie jedno i drugie.
    do:
      - choose:
          - id: water
            label: {en: Send him to the families with the water, pl: Poślij go do rodzin z wodą}
            do:
              - say:
                  en: The children are told that it is what they have always wanted, and it is.
                  pl: Dzieci słyszą, że właśnie o tym zawsze marzyły, i jest to prawda.
              - {advance: emerald-tanks, by: 4}
          - id: parcels
            label: {en: "Send the parcels, and fill your own cans", pl: "Poślij paczki, a wody nabierz dla siebie"}
            do:
              - say:
                  en: There is one for you. He does not ask whether you have been good.
                  pl: Jest też jedna dla ciebie. O to, czy się należy, nie pyta.
              - gain: {water: 2}
              - {draw-gear: 1, working: true}
      - gain: {xp: 1}

  - id: emerald-sales-office
    sequel: true
    adventure: emerald-seas
    name: {en: The Sales Office, pl: Biuro sprzedaży}
    icon: caravan
    scene: [stall, signpost]
    rumour:
      en: The company's sales caravan was never towed away. Every caller was promised a free gift.
      pl: Przyczepy biura sprzedaży nikt nigdy nie odholował. Każdemu gościowi obiecywano upominek.
    when: {at: australia, terrain: [highway, scrub]}
    bot: {worth: 7}
    text:
      en: >-
        Bunting, a caravan, and a model of the estate under a plastic dome. In the desk is a letter
        that was never posted. "Dear Purchaser, I am sorry. I did mean to, at first. I have put by
        what I could towards refunds, in the safe, and the combination is the number of people who
        believed me." The families would give a good deal to hear that read out. It would also make
        an excellent spill for the fuse of a safe-blower.
      pl: >-
        Chorągiewki, przyczepa i makieta osiedla pod plastikowym kloszem. W biurku leży niewysłany
        list. „Szanowny Nabywco, przepraszam. Z początku naprawdę chciałem. Co mogłem, odłożyłem w
        sejfie na zwroty, a szyfr to liczba ludzi, którzy mi uwierzyli”. Rodziny wiele by dały, żeby
        to usłyszeć. Z drugiej strony list świetnie się nada do podpalenia lontu.
    do:
      - choose:
          - id: blow
            label: {en: Blow the safe, pl: Wysadź sejf}
            cost: {ammo: 1}
            do: [{draw-gear: 1, working: true}, gain: {fuel: 2}]
          - id: read
            label: {en: Read it to Mr Lovegrove over the radio, pl: Przeczytaj list panu Lovegrove'owi przez radio}
            do:
              - say:
                  en: >-
                    He knows the number by heart. When he has given it to you, he goes and tells the
                    families everything.
                  pl: Zna tę liczbę na pamięć. Podaje ci ją, a potem idzie powiedzieć rodzinom wszystko.
              - forget: emerald-hushed
              - remember: emerald-told
              - gain: {meds: 1, xp: 1}

  - id: emerald-quarry
    sequel: true
    adventure: emerald-seas
    name: {en: Hard Labour, pl: Ciężkie roboty}
    icon: stone-pile
    scene: [mine, glare, gunman, crowd]
    rumour:
      en: The family that the Wardens took is breaking rocks, with only one guard.
      pl: Rodzina zabrana przez Strażników tłucze kamienie, a pilnuje jej tylko jeden człowiek.
    when: {at: australia, terrain: [desert, scrub, highway]}
    bot: {worth: 12}
    text:
      en: >-
        They are making big rocks into small ones. Another gang, over the hill, cements them together
        again. The grandmother sees you first, and without missing a stroke moves the smallest child
        round to the side nearest your vehicle. The overseer has a shotgun, a parasol and a ledger
        in which the numbers must come out.
      pl: >-
        Robią z dużych kamieni małe. Druga brygada, za wzgórzem, skleja je z powrotem. Pierwsza
        dostrzega cię babka i nie gubiąc rytmu, przesuwa najmłodsze dziecko bliżej twojego pojazdu.
        Nadzorca ma strzelbę, parasolkę i księgę, w której liczby muszą się zgadzać.
    do:
      - choose:
          - id: serve
            label: {en: Serve the rest of their sentence in one afternoon, pl: Odpracuj resztę ich wyroku w jedno popołudnie}
            cost: {wounds: 3}
            do: [{advance: emerald-gone, by: -1}, advance: emerald-families, gain: {xp: 1}]
          - id: overseer
            label: {en: Close the ledger, pl: Zamknij mu księgę}
            do:
              - fight:
                  type: human
                  figure: gunman
                  health: 4
                  attack: ranged
                  dice: [red, white]
                  rewards: {ammo: 1, xp: 2}
                  defeated: [{advance: emerald-gone, by: -1}, advance: emerald-families]
                name: {en: The Overseer, pl: Nadzorca}
                icon: umbrella
