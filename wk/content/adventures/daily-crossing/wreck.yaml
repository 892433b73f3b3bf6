# One crate of a dive is safe. The rest are "in the sling" until the knight hauls it up, so each
# deck's text and labels give the count.
story:
  - id: daily-hold
    scene: [hulk, day, crates]
    text:
      en: >-
        One crate is lying on deck, and you get it ashore. Two more from the forward hold go into
        your sling. Below them a ladder runs down into water that rises and falls with the swell.
      pl: >-
        Jedna skrzynia leży na pokładzie i od razu trafia na brzeg. Dwie następne, z dziobowej
        ładowni, wkładasz do siatki. Niżej trap schodzi w wodę, która wznosi się i opada z falą.
    do:
      - remember: daily-boarded
      - advance: daily-crates
      - when: {task: daily-hot-wreck}
        then: [{advance: daily-crates, by: 2}, radiation: 2]
      - choose:
          - id: pump
            label: {en: "Run the pump, and fill the sling to 4 in safety", pl: Włącz pompę i bezpiecznie dopełnij siatkę do 4}
            cost: {fuel: 2}
            do: [story: daily-orlop]
            bot: {worth: 5, when: {has: {fuel: 4}}}
          - id: wade
            label:
              en: "Go down between swells: 5 chances in 8 of a sling of 4, or else of none"
              pl: "Zejdź między falami: 5 szans na 8, że w siatce będą 4, inaczej zostanie pusta"
            do:
              - roll:
                  - {up-to: 3, do: [story: daily-swamped]}
                  - {up-to: 8, do: [story: daily-orlop]}
            bot: {worth: 2, when: {unless: {either: [{knight: wounded}, {time-left: 3}]}}}
          - id: haul
            label: {en: Haul up the 2 crates, pl: Wyciągnij 2 skrzynie}
            do: [{advance: daily-crates, by: 2}]

  - id: daily-orlop
    scene: [warehouse, blue-glow, crates]
    text:
      en: >-
        Four in the sling, and the rope is creaking. Your lamp finds the lowest hatch, and through a
        fathom of green water, four more, stacked as neatly as the day that they sailed. The whole
        ship shifts a hand's breadth on the reef.
      pl: >-
        W siatce są cztery i lina już trzeszczy. Lampa wyławia najniższy luk, a pod sążniem zielonej
        wody jeszcze cztery, ułożone równo jak w dniu wyjścia z portu. Cały statek osuwa się po
        rafie o szerokość dłoni.
    do:
      - choose:
          - id: swim
            label: {en: "Swim a line down: a sling of 8, or none", pl: "Zanurkuj z liną: 8 skrzyń albo pusta siatka"}
            do:
              - test: survival
                difficulty: 3
                success: [story: daily-keel]
                failure: [story: daily-swamped]
            bot: {worth: 5}
          - id: hook
            label:
              en: "Fish with the hook: an even chance of a sling of 8, or none"
              pl: "Łów hakiem: równe szanse, że w siatce będzie 8 albo nic"
            do:
              - roll:
                  - {up-to: 4, do: [story: daily-swamped]}
                  - {up-to: 8, do: [story: daily-keel]}
          - id: haul
            label: {en: Haul up the 4 crates, pl: Wyciągnij 4 skrzynie}
            do: [{advance: daily-crates, by: 4}]
            bot: {worth: 2}

  - id: daily-keel
    scene: [hulk, dusk, crates]
    text:
      en: >-
        The sling comes up out of the hatch, streaming, turning slowly, with all eight in it. On the
        beach somebody who has been watching all day takes off his hat.
      pl: >-
        Siatka wynurza się z luku, ocieka, obraca się powoli, a w niej całe osiem. Na plaży ktoś, kto
        przyglądał się od rana, zdejmuje kapelusz.
    do: [{advance: daily-crates, by: 8}, gain: {xp: 1}]

  - id: daily-swamped
    scene: [underwater, deep, crates]
    text:
      en: >-
        She rolls. The sea comes through the hold like a shoulder through a door, and there is just
        time to choose between the rope and the ladder. You come up without the sling.
      pl: >-
        Statek się przechyla. Morze wdziera się do ładowni, jakby wyważało drzwi, i starcza czasu
        tylko na wybór między liną a trapem. Wypływasz bez siatki.
    do: [wounds: 1]

ending:
  - id: daily-sold
    scene: [market, dusk, trader, crates]
    won: true
    name: {en: Sold on the Quay, pl: Sprzedane na kei}
    text:
      en: >-
        The dealer counts the crates with his foot and pays without arguing, which tells you what they
        are worth. They will get where they were needed in a month or so, at four times the price.
        Still, they are out of the sea, and so are you.
      pl: >-
        Handlarz liczy skrzynie nogą i płaci bez targów, więc już wiesz, ile są warte. Tam, gdzie na
        nie czekano, dotrą za jakiś miesiąc, cztery razy droższe. Ale nie leżą na dnie. Ty też nie.
  - id: daily-late
    scene: [township, night, radio-mast]
    name: {en: Struck Off the Sked, pl: Skreślone z listy}
    text:
      en: >-
        Noeline holds the frequency open for ten minutes past the hour, which she has been told not to
        do. Then she calls the people who were waiting, and says that they had better make other
        arrangements. A man thanks her. Behind him a child is asking what other arrangements are.
      pl: >-
        Noeline trzyma częstotliwość dziesięć minut dłużej, choć jej tego zabroniono. Potem wywołuje
        czekających i mówi, że muszą poradzić sobie inaczej. Jakiś mężczyzna dziękuje. Za jego plecami
        dziecko dopytuje, co to znaczy „inaczej”.
  - id: daily-towed
    scene: [coast, dusk, gulls]
    name: {en: A Groove in the Reef, pl: Bruzda w rafie}
    text:
      en: >-
        They take her off on the top of the tide, with three tugs and a great deal of singing. What is
        left is a long groove in the coral, a rainbow of oil and one boot. Next week her cargo is for
        sale in every port, and the people who needed it are asked to form a queue.
      pl: >-
        Ściągają statek przy najwyższej wodzie, trzema holownikami i z wielkim śpiewem. Zostaje długa
        bruzda w koralu, tęcza ropy i jeden but. Tydzień później ładunek można kupić w każdym porcie,
        a tych, którzy go potrzebowali, uprasza się o ustawienie w kolejce.
  - id: daily-silence
    scene: [control-room, lamplight, matriarch]
    name: {en: Nothing Heard, pl: Brak odpowiedzi}
    text:
      en: >-
        She calls you at six, at noon and at six again. The rule is three days, and she gives you five.
        Then she rules a line in the book, sharpens the pencil, and reads out the morning's wreck a
        little more slowly than usual, with the dangers first.
      pl: >-
        Wywołuje cię o szóstej, w południe i znów o szóstej. Przepis mówi o trzech dniach, ona daje
        ci pięć. Potem odkreśla wpis w dzienniku, ostrzy ołówek i czyta poranny komunikat trochę
        wolniej niż zwykle, zaczynając od niebezpieczeństw.
