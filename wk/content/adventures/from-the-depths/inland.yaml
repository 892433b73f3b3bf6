# The six things that would upgrade the tug, and who has each of them now.
figure:
  - id: depths-crayfish
    name: {en: The Big Crayfish, pl: Wielki Rak}
    icon: shrimp
    text: {en: Plating for the tug., pl: Opancerzenie dla holownika.}
  - id: depths-whaler
    name: {en: Captain Mowat's Camp, pl: Obóz kapitan Mowat}
    icon: harpoon-chain
    text: {en: A harpoon for the tug., pl: Harpun dla holownika.}
  - id: depths-train
    name: {en: The 4.15, pl: Pociąg 4.15}
    icon: steam-locomotive
    text: {en: A second engine for the tug., pl: Drugi silnik dla holownika.}
  - id: depths-mine
    name: {en: Lower Prospect, pl: Dolna Nadzieja}
    icon: gold-mine
    text: {en: A steam pump for the tug., pl: Pompa parowa dla holownika.}
  - id: depths-fence
    name: {en: The Dog Fence, pl: Płot na dingo}
    icon: lightning-arc
    text: {en: A live rail for the tug., pl: Reling pod prądem dla holownika.}
  - id: depths-dugout
    name: {en: Stavros's Dugout, pl: Ziemianka Stavrosa}
    icon: dynamite
    text: {en: Powder for the tug's hold., pl: Proch do ładowni holownika.}

story:
  - id: depths-crayfish
    scene: [roadhouse, matriarch, crab]
    text:
      en: >-
        It is seventeen metres tall, made of boiler plate, and was put up to make motorists want
        lunch. Dulcie Pratt has run the gift shop in its thorax through the end of the world, and
        opens at nine. She has heard what is happening to the ports. She supposes that if anything
        is going to fight a squid it ought to be Kevin. But she will not watch, and she does not
        see how anyone is to find the shop afterwards.
      pl: >-
        Ma siedemnaście metrów, jest z blachy kotłowej i postawiono go, żeby kierowcom zachciało się
        obiadu. Dulcie Pratt przez cały koniec świata prowadziła w jego tułowiu sklep z pamiątkami i
        nadal otwiera o dziewiątej. Słyszała, co się dzieje z portami. Skoro już coś ma się bić z
        kałamarnicą, to chyba właśnie Kevin. Patrzeć na to jednak nie będzie i nie wie, jak potem
        ktokolwiek trafi do sklepu.
    do:
      - remove-figure: depths-crayfish
      - remember: depths-plating
      - choose:
          - id: prawn
            label:
              en: Weld her a Fairly Big Prawn in his place (2 scrap)
              pl: Zespawaj jej w zamian Dość Dużą Krewetkę (2 sztuki złomu)
            when: {at-least: {depths-scrap: 2}}
            bot: {worth: 4}
            do:
              - say:
                  en: She walks round it twice, and unlocks the cabinet that is not for tourists.
                  pl: Obchodzi ją dwa razy, po czym otwiera gablotę, która nie jest dla turystów.
              - {advance: depths-scrap, by: -2}
              - gain: {xp: 1, meds: 2}
          - id: fell
            label: {en: Take him down a leg at a time, pl: Rozbierz go noga po nodze}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: Kevin kneels like a camel. Forty years of lost property slide out of him.
                      pl: Kevin klęka jak wielbłąd. Wysypują się z niego zguby z czterdziestu lat.
                  - gain: {xp: 1, ammo: 2}
                failure:
                  - say:
                      en: It was the wrong leg. You had parked in his shade.
                      pl: To była nie ta noga. A twój pojazd stał w jego cieniu.
                  - damage: 2

  - id: depths-whaler
    scene: [desert, fisher, vehicle-ute]
    text:
      en: >-
        "Have you seen the white camel?" Captain Ishbel Mowat has a whaling gun bolted to a ute, a
        leg made from a tent pole, and a lookout up a stepladder. It bit her nineteen years ago, at
        a fete. She will part with the gun on the day that the brute is dead and not an hour before.
        The lookout, who signed on for a weekend, catches your eye and points. It is standing just
        behind the tent, where it has been for most of the nineteen years.
      pl: >-
        „Nie mijał cię biały wielbłąd?” Kapitan Ishbel Mowat ma działko wielorybnicze przykręcone do
        pikapa, nogę z masztu od namiotu i obserwatora na drabinie. Bydlę ugryzło ją dziewiętnaście
        lat temu, na festynie. Działko odda w dniu, w którym ono padnie, i ani godziny wcześniej.
        Obserwator, który zaciągnął się na weekend, łowi twoje spojrzenie i pokazuje palcem.
        Wielbłąd stoi tuż za namiotem, jak przez większość tych dziewiętnastu lat.
    do:
      - remove-figure: depths-whaler
      - remember: depths-harpoon
      - choose:
          - id: camel
            label: {en: Go round behind the tent, pl: Zajrzyj za namiot}
            bot: {worth: 3}
            do:
              - fight:
                  type: beast
                  figure: camel
                  health: 4
                  attack: melee
                  dice: [green, white]
                  rewards: {xp: 2, water: 2}
                  defeated:
                    - say:
                        en: She looks at it for an hour. Then she starts giving away her things.
                        pl: Patrzy na niego godzinę. Potem zaczyna rozdawać swoje rzeczy.
                    - {draw-gear: 1, working: true, aquatic: true}
                  survives:
                    - say:
                        en: >-
                          It makes off, and she after it on foot, too happy to remember the gun.
                        pl: Ucieka, a ona za nim, pieszo, zbyt szczęśliwa, by pamiętać o działku.
                name: {en: The White Camel, pl: Biały wielbłąd}
                icon: camel-head
          - id: bigger
            label: {en: Tell her of something bigger to hate, pl: Podsuń jej większy obiekt nienawiści}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: '"How many legs?" she whispers. She brings the lookout, and the ladder.'
                      pl: „Ile nóg?” – szepcze. Zabiera ze sobą obserwatora i drabinę.
                  - {advance: depths-crew, by: 2}
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: She will only lend it, and wants a deposit.
                      pl: Może najwyżej pożyczyć, i to za kaucją.
                  - lose: {any: 2}

  - id: depths-train
    scene: [railway, elder]
    text:
      en: >-
        The 4.15 has been standing at a red signal since before you were born. Its driver, Mr
        Petrie, turns the engine over every morning, oils whatever moves, and apologises to the
        passengers, who have put in vegetables. It is the finest diesel left in Australia. He would
        be glad to see it do some work, and the buffers are only two hundred metres on, where he
        could sign it over. But he has never passed a signal at danger, and he is eighty-one.
      pl: >-
        Pociąg 4.15 stoi pod czerwonym semaforem dłużej, niż żyjesz. Maszynista, pan Petrie, co rano
        zapuszcza silnik, oliwi wszystko, co się rusza, i przeprasza podróżnych, którzy zdążyli
        założyć warzywnik. To najlepszy diesel, jaki został w Australii. Chętnie zobaczyłby go przy
        pracy, a do stacji końcowej, gdzie mógłby go zdać, jest ledwie dwieście metrów. Tylko że
        nigdy nie minął sygnału „stój”, a ma osiemdziesiąt jeden lat.
    do:
      - remove-figure: depths-train
      - remember: depths-engine
      - choose:
          - id: green
            label:
              en: Climb the signal with a green bottle and a lamp
              pl: Wejdź na semafor z zieloną butelką i lampą
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        He can see you perfectly well. He sounds the horn, draws in to the platform
                        and writes down the delay. Nobody claims the luggage in the van.
                      pl: >-
                        Doskonale cię widzi. Daje sygnał, wtacza się na peron i wpisuje opóźnienie.
                        Po bagaż z ostatniego wagonu nikt się nie zgłasza.
                  - gain: {xp: 1, meds: 2}
                failure:
                  - say:
                      en: The signal comes down with you. He rules that it no longer applies.
                      pl: Semafor spada razem z tobą. Maszynista uznaje, że przestał obowiązywać.
                  - wounds: 2
          - id: bus
            label:
              en: Announce a replacement bus, and be it
              pl: Ogłoś komunikację zastępczą i podstaw własny pojazd
            cost: {fuel: 2}
            bot: {worth: 4}
            do:
              - say:
                  en: It takes eleven trips. Three commuters ask to be dropped at the kraken.
                  pl: Wychodzi jedenaście kursów. Troje podróżnych prosi o wysadzenie przy krakenie.
              - {advance: depths-crew, by: 3}
          - id: night
            label: {en: Unbolt it while he sleeps, pl: "Wykręć silnik, kiedy zaśnie"}
            bot: {worth: 0}
            do:
              - say:
                  en: In the morning, from the ridge, you hear him try the starter. And again.
                  pl: Rano, już ze wzgórza, słyszysz, jak próbuje rozrusznika. I jeszcze raz.
              - gain: {fuel: 3}

  - id: depths-mine
    scene: [cave, child, machine]
    text:
      en: >-
        The town of Lower Prospect is down a copper mine, for the cool, and one steam pump keeps the
        water out of its bottom street. The meeting is short. They have cousins on the coast; of
        course you must have it. Then they all go quietly home to Level Nine and begin taking down
        the curtains. A small girl asks you how high the water will come, so that she can put her
        things on the right shelf.
      pl: >-
        Miasteczko Dolna Nadzieja leży dla chłodu w kopalni miedzi, a jego najniższą ulicę chroni
        przed wodą jedna pompa parowa. Zebranie trwa krótko. Mają kuzynów na wybrzeżu; oczywiście,
        że trzeba ci ją dać. Potem wszyscy wracają cicho na dziewiąty poziom i zaczynają zdejmować
        firanki. Mała dziewczynka pyta cię, dokąd sięgnie woda, bo chce położyć swoje rzeczy na
        właściwej półce.
    do:
      - remove-figure: depths-mine
      - remember: depths-steam
      - choose:
          - id: windmill
            label:
              en: Build them a wind pump first (3 scrap)
              pl: Najpierw postaw im pompę wiatrową (3 sztuki złomu)
            when: {at-least: {depths-scrap: 3}}
            bot: {worth: 5}
            do:
              - say:
                  en: The curtains go back up. You are not allowed to leave empty-handed.
                  pl: Firanki wracają na miejsce. Z pustymi rękami nikt cię stąd nie wypuści.
              - {advance: depths-scrap, by: -3}
              - gain: {xp: 2, water: 2, meds: 1}
          - id: carry
            label: {en: Carry furniture until you drop, pl: "Noś meble, aż padniesz"}
            cost: {wounds: 2}
            bot: {worth: 3}
            do:
              - say:
                  en: Everything is saved but a piano. Its owners, having no ties now, come with you.
                  pl: Przepada tylko pianino. Jego właścicieli nic tu już nie trzyma, więc jadą z tobą.
              - {advance: depths-crew, by: 2}
              - gain: {xp: 1}
          - id: shelf
            label: {en: Tell her the top one, pl: "Powiedz, że na najwyższej"}

  - id: depths-fence
    scene: [scrub, dingo, machine]
    text:
      en: >-
        NOTICE. This box puts nine thousand volts through the Dog Fence. Take it if you must, as the
        sheep are all dead. Before switching off, look along the wire to your left. That is Duchess.
        She has tested the fence with her nose every ten minutes for six years. You will have about
        that long. My kit is in the hut, if you get the time. I did not. (Signed) The Boundary Rider.
      pl: >-
        UWAGA. Ta skrzynka puszcza przez płot dziewięć tysięcy woltów. Bierz, jeśli musisz, owce i
        tak padły. Przed wyłączeniem spójrz wzdłuż drutu w lewo. To Księżna. Od sześciu lat co
        dziesięć minut sprawdza płot nosem. Mniej więcej tyle masz czasu. Mój sprzęt leży w budzie,
        jeśli zdążysz. Mnie się nie udało. (–) Dozorca odcinka.
    do:
      - remove-figure: depths-fence
      - remember: depths-rail
      - choose:
          - id: hut
            label: {en: "Switch off, and search the hut", pl: Wyłącz prąd i przeszukaj budę}
            bot: {worth: 4}
            do:
              - {draw-gear: 1, working: true}
              - fight:
                  type: beast
                  figure: dingo
                  health: 3
                  attack: melee
                  dice: [green, green]
                  ambush: true
                  rewards: {xp: 1}
                name: {en: Duchess, pl: Księżna}
                icon: wolf-head
          - id: live
            label:
              en: Unbolt it live, and switch off from the cab
              pl: Odkręć ją pod napięciem i wyłącz dopiero z kabiny
            do:
              - test: tech
                difficulty: 2
                success: [gain: {xp: 1}]
                failure:
                  - say:
                      en: When you can see again, Duchess is looking at you with fellow feeling.
                      pl: Kiedy wraca ci wzrok, Księżna patrzy na ciebie ze zrozumieniem.
                  - wounds: 2

  - id: depths-dugout
    scene: [cave, prospector, crates]
    text:
      en: >-
        Stavros dug opal for fifty years and always bought more gelignite than he needed. It has
        been sweating in his back bedroom since the war, and he now lives in the front one, in
        socks. You carry out enough to fill a tug, a box at a time, breathing through your ears.
        "There's good tools behind where that was," he murmurs. "And behind those, the opal. Only
        the floor gets stickier."
      pl: >-
        Stavros pięćdziesiąt lat kopał opale i zawsze kupował dynamit na zapas. Zapas od wojny poci
        się w tylnej sypialni, a on mieszka w przedniej i chodzi w skarpetkach. Wynosisz tyle, ile
        wejdzie na holownik, po jednej skrzynce, oddychając uszami. „Za tym leżą dobre narzędzia” –
        szepcze. „A za nimi opale. Tylko podłoga coraz bardziej się lepi”.
    do:
      - remove-figure: depths-dugout
      - remember: depths-powder
      - choose:
          - id: tools
            label: {en: Go back in for the tools, pl: Wróć po narzędzia}
            do:
              - test: survival
                difficulty: 1
                success:
                  - {advance: depths-scrap, by: 1}
                  - choose:
                      - id: opal
                        label: {en: And once more for the opal, pl: "I jeszcze raz, po opale"}
                        do:
                          - test: survival
                            difficulty: 3
                            success:
                              - say:
                                  en: It buys a great deal, from the first trader that you meet.
                                  pl: U pierwszego napotkanego handlarza da się za nie kupić sporo.
                              - gain: {fuel: 3, ammo: 2, xp: 1}
                            failure:
                              - say:
                                  en: It rains opal over four square miles, and you among it.
                                  pl: Opale spadają na dziesięć kilometrów wokoło, a ty wśród nich.
                              - wounds: 4
                      - id: enough
                        label: {en: Stop while you have fingers, pl: "Przestań, póki masz palce"}
                failure:
                  - say:
                      en: One drip. Stavros has always wanted a skylight.
                      pl: Jedna kropla. Stavros zawsze chciał mieć świetlik.
                  - wounds: 3
          - id: tiptoe
            label: {en: "Drive away, very smoothly", pl: "Odjedź, bardzo płynnie"}
