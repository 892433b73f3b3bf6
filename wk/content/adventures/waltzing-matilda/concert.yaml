# The last night: the song is sung at the billabong, and the squatter comes to stop it.
finale:
  - id: matilda-concert
    name: {en: The Concert, pl: Koncert}
    icon: banjo
    scene: [concert]
    adventure: waltzing-matilda
    text:
      en: >-
        You win as soon as the song has all its Verses and enough Voices are singing it, and at dawn
        everyone goes home. The crowd wants novelty: each knight can bring off each stunt only once.
      pl: >-
        Wygrywacie, gdy tylko pieśń ma komplet Zwrotek i śpiewa ją dość Głosów. O świcie wszyscy się
        rozjadą. Tłum chce nowości: każdy popis może się udać każdemu rycerzowi tylko raz.
    tracks: [matilda-verses, matilda-voices]
    pace: [2, 3, 4, 5]
    stations:
      - id: stump
        name: {en: The stump, pl: Pniak}
        icon: tree-roots
        at: [2, 2]
        actions:
          - id: lead-chorus
            label: {en: Lead the chorus, pl: Poprowadź refren}
            text:
              en: "A stunt. Test Negotiation 2: win 4 Voices, or 1 if you fail."
              pl: "Popis. Test Negocjacji 2: zyskujesz 4 Głosy, a przy porażce 1."
            icon: sing
            when: {unless: {deed: matilda-chorused}}
            bot: {worth: 22, when: {unless: {reached: matilda-voices}}}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: A shearer's lips move. His mate sees, and decides to be louder.
                      pl: Jeden postrzygacz porusza ustami. Kolega to widzi i nie chce być gorszy.
                  - {advance: matilda-voices, by: 4}
                  - remember: matilda-chorused
                failure: [advance: matilda-voices]
          - id: encore
            label: {en: Take the chorus round again, pl: Powtórz refren}
            text: {en: Win 2 Voices., pl: Zyskujesz 2 Głosy.}
            icon: sing
            when: {deed: matilda-chorused}
            bot: {worth: 13, when: {unless: {reached: matilda-voices}}}
            do: [{advance: matilda-voices, by: 2}]
      - id: zither
        name: {en: Christina's zither, pl: Cytra Christiny}
        icon: harp
        at: [2, 1]
        text:
          en: While she plays, each knight wins 1 Voice at the round's end.
          pl: Dopóki gra, każdy rycerz zjednuje na koniec rundy 1 Głos.
        abilities: [{on: round-end, do: [{for-each: knight, do: [{advance: matilda-voices, because: matilda-playing}]}]}]
        actions:
          - id: rig-horn
            label: {en: Wire the zither to a truck horn, pl: Podłącz cytrę do klaksonu}
            text:
              en: "A stunt. Test Tech 2: win 4 Voices, or 1 and a wound if you fail."
              pl: "Popis. Test Techniki 2, za 4 Głosy. Porażka to 1 Głos i rana."
            icon: megaphone
            when: {unless: {deed: matilda-wired}}
            bot: {worth: 21, when: {unless: {reached: matilda-voices}}}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: It carries nine miles. People sing in self-defence.
                      pl: Słychać na piętnaście kilometrów. Ludzie śpiewają w obronie własnej.
                  - {advance: matilda-voices, by: 4}
                  - remember: matilda-wired
                failure: [advance: matilda-voices, wounds: 1]
      - id: billy
        name: {en: The billy, pl: Kociołek}
        icon: cooking-pot
        at: [3, 2]
        actions:
          - id: late-yarns
            label: {en: Boil your last yarns, pl: Zaparz ostatnie historie}
            text:
              en: Up to 4 of your yarns become Verses.
              pl: Do 4 twoich historii staje się Zwrotkami.
            icon: knapsack
            when: {holds: matilda-swag}
            bot: {worth: 28, when: {at-least: {matilda-swag: 2}, unless: {reached: matilda-verses}}}
            do:
              - when: {at-least: {matilda-swag: 4}}
                then: [{advance: matilda-verses, by: 4}]
                otherwise: [{per: matilda-swag, do: [advance: matilda-verses]}]
              - {advance: matilda-swag, by: -4}
          - id: make-up
            label: {en: Make up a verse, pl: Zmyśl zwrotkę}
            icon: quill-ink
            bot: {worth: 24, when: {unless: {reached: matilda-verses}}}
            do:
              - test: survival
                difficulty: 2
                success: [{advance: matilda-verses, by: 2}]
                failure: [advance: matilda-verses]
      - id: gate
        name: {en: The gate, pl: Brama}
        icon: wooden-fence
        at: [1, 2]
        actions:
          - id: shoot-hat
            label: {en: Shoot a trooper's hat off, pl: Zestrzel konnemu kapelusz}
            icon: western-hat
            cost: {ammo: 1}
            bot: {worth: 19}
            do:
              - test: guns
                difficulty: 2
                success: [parry: 1, {advance: matilda-voices, by: 2}]
                failure: [parry: 1, wounds: 1]
      - id: water
        name: {en: The billabong, pl: Starorzecze}
        icon: oasis
        at: [4, 3]
        actions:
          - id: drown
            label:
              en: Leap in, crying that they'll never take you alive
              pl: Skocz z okrzykiem, że żywcem cię nie wezmą
            text:
              en: It makes 2 Verses and wins 2 Voices. It works only once.
              pl: Daje 2 Zwrotki i 2 Głosy. Działa tylko raz.
            icon: drowning
            when: {unless: {either: [deed: matilda-ghost, deed: matilda-sensation]}}
            cost: {wounds: 3}
            bot: {worth: 25, when: {unless: {reached: matilda-verses}}}
            do:
              - {advance: matilda-verses, by: 2}
              - {advance: matilda-voices, by: 2}
              - remember: matilda-ghost
              - remember: matilda-sensation
          - id: haunt
            label: {en: Rise from the water as your own ghost, pl: Wynurz się jako własny duch}
            text:
              en: Stop 2 blows and win 3 Voices. It works only once.
              pl: Powstrzymujesz 2 ciosy i zyskujesz 3 Głosy. Działa tylko raz.
            icon: ghost
            when: {deed: matilda-ghost, unless: {deed: matilda-sensation}}
            bot: {worth: 26}
            do: [parry: 2, {advance: matilda-voices, by: 3}, remember: matilda-sensation]
          - id: fish-out
            label:
              en: Fish out a shearer who has fallen in
              pl: Wyłów postrzygacza, który wpadł do wody
            text:
              en: "A stunt. Test Aid 2: win 4 Voices, or suffer a wound if you fail."
              pl: "Popis. Test Leczenia 2: sukces daje 4 Głosy, porażka ranę."
            icon: life-buoy
            when: {unless: {deed: matilda-fished}}
            bot: {worth: 19, when: {unless: {reached: matilda-voices}}}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: You press on his chest, and out come a pint of water and the second line.
                      pl: Naciskasz mu na pierś. Wychodzi pół litra wody i druga linijka refrenu.
                  - {advance: matilda-voices, by: 4}
                  - remember: matilda-fished
                failure: [wounds: 1]
      - id: pen
        name: {en: The pen, pl: Zagroda}
        icon: sheep
        at: [1, 3]
        when: {deed: matilda-beast}
        actions:
          - id: loose-beast
            label: {en: Set your animal on the police, pl: Poszczuj policję swoim zwierzęciem}
            icon: charging-bull
            bot: {worth: 25}
            do: [parry: 2, {advance: matilda-voices, by: 3}, disable: pen]
      - id: band
        name: {en: The band, pl: Kapela}
        icon: drum
        at: [3, 1]
        when: {deed: matilda-band}
        actions:
          - id: sword-dance
            label: {en: Do a sword dance with the shears, pl: Odtańcz taniec z nożycami}
            text:
              en: "A stunt. Test Blades 2 for 5 Voices. A slip wins only 1, and wounds you."
              pl: "Popis. Test Ostrzy 2, za 5 Głosów. Potknięcie daje tylko 1 i kosztuje ranę."
            icon: shears
            when: {unless: {deed: matilda-danced}}
            bot: {worth: 24, when: {unless: {reached: matilda-voices}}}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: You finish with ten toes, and the front row with a haircut.
                      pl: Kończysz z kompletem palców, a pierwszy rząd z nową fryzurą.
                  - {advance: matilda-voices, by: 5}
                  - remember: matilda-danced
                failure: [advance: matilda-voices, wounds: 1]
      - id: bar
        name: {en: The bar, pl: Bar}
        icon: beer-stein
        at: [4, 1]
        when: {deed: matilda-bar}
        actions:
          - id: shout
            label: {en: Drink to every table in turn, pl: Wypij z każdym stołem po kolei}
            icon: beer-stein
            bot: {worth: 21, when: {unless: {either: [reached: matilda-voices, knight: wounded]}}}
            do: [{advance: matilda-voices, by: 4}, wounds: 2]
    blows:
      - id: notebook
        name: {en: Trooper One takes down the words, pl: Konny Pierwszy spisuje słowa}
        icon: horse-head
        at: [billy, stump, gate]
        bot: {worth: 14}
        do: [{advance: matilda-verses, by: -2}]
        guarded: [wounds: 1]
      - id: motorbike
        name: {en: Trooper Two rides through the crowd, pl: Konny Drugi wjeżdża w tłum}
        icon: full-motorcycle-helmet
        at: [gate, bar, pen, stump]
        bot: {worth: 12}
        do: [{advance: matilda-voices, by: -3}]
        guarded: [wounds: 2]
      - id: launch
        name: {en: Trooper Three lands with a hose, pl: Konny Trzeci przybija z sikawką}
        icon: speed-boat
        at: [water, billy, band]
        bot: {worth: 12}
        do: [{advance: matilda-voices, by: -1}, disable-target]
        guarded: [wounds: 1]
      - id: wire
        name: {en: Sir Desmond fences it off, pl: Sir Desmond grodzi drutem}
        icon: barbed-wire
        at: [zither, band, bar]
        bot: {worth: 12}
        do: [disable-target]
        guarded: [wounds: 1]
      - id: riot-act
        name: {en: Sir Desmond reads the Riot Act, pl: Sir Desmond odczytuje zakaz zgromadzeń}
        icon: top-hat
        when: {unless: {anyone: {deed: matilda-guest}}}
        at: [stump, gate, water]
        bot: {worth: 14}
        do: [{advance: matilda-voices, by: -4}]
        guarded:
          - test: negotiation
            difficulty: 2
            success: [advance: matilda-voices]
            failure: [{advance: matilda-voices, by: -1}]
      - id: mumbled-act
        name:
          en: Sir Desmond, who knows you, mumbles the Riot Act
          pl: Sir Desmond po znajomości tylko mamrocze zakaz
        icon: top-hat
        when: {anyone: {deed: matilda-guest}}
        at: [stump, gate, water]
        bot: {worth: 8}
        do: [{advance: matilda-voices, by: -2}]
        guarded: [advance: matilda-voices]
      - id: warrant
        name: {en: A warrant for Christina, pl: Nakaz aresztowania Christiny}
        icon: handcuffs
        when: {time-left: 2}
        at: [zither, billy]
        bot: {worth: 20}
        do: [{advance: matilda-verses, by: -1}, {advance: matilda-voices, by: -2}, disable-target]
        guarded: [wounds: 2]

story:
  - id: matilda-whole-song
    scene: [billabong, day, singer]
    text:
      en: >-
        Christina counts on her fingers, goes round again, and says that that is a song. She could
        sing it tomorrow, before Sir Desmond hears of it and while people still feel that they are
        getting away with something. Or it can wait for the day on the posters, and you can go and
        find her a band, and some spare verses in case of accidents.
      pl: >-
        Christina liczy na palcach, zaczyna od nowa i oznajmia, że to już jest pieśń. Może ją
        zaśpiewać choćby jutro, zanim dowie się sir Desmond i póki ludzie czują, że robią coś
        zakazanego. Może też poczekać do dnia z afiszów, a wy poszukacie jej kapeli i paru zwrotek
        na zapas, od wypadku.
    do:
      - remember: matilda-whole
      - choose:
          - id: tomorrow
            label:
              en: Hold the concert after this round (+2 Voices a knight)
              pl: Urządźcie koncert po tej rundzie (+2 Głosy na rycerza)
            bot: {worth: 5, when: {time-left: 2}}
            do: [{for-each: knight, do: [{advance: matilda-voices, by: 2}]}, lose-time: 20]
          - id: posters
            label:
              en: Keep to the date, and go on gathering
              pl: Trzymajcie się terminu i zbierajcie dalej
            bot: {worth: 3}
        party: true

  - id: matilda-concert-night
    scene: [concert, dusk, singer]
    text:
      en: >-
        Word goes round, and wherever you have got to, it fetches you. They come all afternoon:
        shearers, well-sinkers, a school, people you last saw holding an oar. They sit down round
        the water with their arms folded. Nobody here has sung in company since the Scourge, and
        nobody means to be first. At sunset four hats come over the ridge, one of them tall.
        Christina tunes the string that she has. "Well," she says. "What do I open with?"
      pl: >-
        Wieść idzie w świat i ściąga was, gdziekolwiek was zaniosło. Ludzie schodzą się całe
        popołudnie: postrzygacze, studniarze, jakaś szkoła, znajomi z drogi. Siadają wokół wody z
        założonymi rękami. Od Dopustu nikt tu nie śpiewał przy ludziach i nikt nie zamierza
        zaczynać. O zachodzie zza grzbietu wyłaniają się cztery kapelusze, w tym jeden wysoki.
        Christina stroi, co ma. „No” – mówi. „To od czego zaczynam?”
    do:
      - choose:
          - id: rude
            label:
              en: The one about Sir Desmond's trousers (+3 Voices, −2 Verses)
              pl: Od tej o spodniach sir Desmonda (+3 Głosy, −2 Zwrotki)
            bot: {worth: 4, when: {past: {matilda-verses: 105}}}
            do:
              - say:
                  en: Somebody snorts. The two verses are seized as evidence.
                  pl: Ktoś parska. Obie zwrotki zostają zajęte jako dowód rzeczowy.
              - {advance: matilda-voices, by: 3}
              - {advance: matilda-verses, by: -2}
          - id: requests
            label:
              en: Ask the crowd for its own yarns (+3 Verses, but you need 3 more Voices)
              pl: Niech ludzie opowiedzą coś swojego (+3 Zwrotki, ale trzeba o 3 Głosy więcej)
            bot: {worth: 4, when: {unless: {past: {matilda-verses: 85}}}}
            do:
              - say:
                  en: >-
                    A well-sinker has three beauties, and takes an hour over them. People nod off.
                  pl: Pewien studniarz ma trzy perełki i opowiada je godzinę. Ludzie przysypiają.
              - {advance: matilda-verses, by: 3}
              - {raise-goal: matilda-voices, by: 3}
          - {id: beginning, label: {en: Begin at the beginning, pl: Od początku}, bot: {worth: 3}}
        party: true

deed:
  - id: matilda-chorused
    name: {en: the crowd has heard you lead the chorus, pl: tłum słyszał już twój refren}
  - id: matilda-wired
    name: {en: the crowd has heard your truck horn, pl: tłum słyszał już twój klakson}
  - id: matilda-fished
    name: {en: the crowd has seen you save a shearer, pl: tłum widział już twój połów postrzygacza}
  - id: matilda-danced
    name: {en: the crowd has seen your sword dance, pl: tłum widział już twój taniec z nożycami}
