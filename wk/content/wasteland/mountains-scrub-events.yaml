wasteland:
  - id: corroboree
    name: {en: Corroboree, pl: Corroboree}
    icon: celebration-fire
    scene: [camp, matriarch, crowd]
    printed: true
    deck: mountains-scrub
    event:
      - choose:
          - id: gift
            label: {en: Bring something to the fire, pl: Przynieś coś do ogniska}
            cost: {any: 2}
            do: [heal: 2, gain: {xp: 1}, rumour: 1]
          - id: ask
            label: {en: Ask leave to cross their country, pl: Poproś o zgodę na przejazd}
            do:
              - test: negotiation
                difficulty: 2
                success: [shift: 2]
                failure: [lose: {fuel: 1}, stray: 1]
          - id: wait
            label: {en: Go the long way round, pl: Objedź ich ziemię z daleka}
            do: [lose: {fuel: 1}]
    flavour:
      en: Five families have met to dance. Aunty Joyce, who sees to the parking, says this isn't their first end of the world.
      pl: Pięć rodzin zjechało się na tańce. Ciocia Joyce, która kieruje parkowaniem, mówi, że to nie pierwszy ich koniec świata.
  - id: migrating-moths
    name: {en: Migrating Moths, pl: Ćmy wędrowne}
    icon: butterfly-warning
    scene: [night, wasps]
    printed: true
    deck: mountains-scrub
    harder-in: mountains
    event:
      - choose:
          - id: roast
            label: {en: Light a fire and roast them, pl: Rozpal ogień i upiecz je}
            cost: {fuel: 1}
            do: [heal: 3]
          - id: dark
            label: {en: Creep on with the lights off, pl: Tocz się ze zgaszonymi światłami}
            do:
              - test: survival
                difficulty: 1
                success: [gain: {xp: 1}]
                failure: [damage: 1, break-gear: 1]
    flavour:
      en: Nine million of them steer by the moon, and tonight you are the moon. They taste of walnut.
      pl: Dziewięć milionów sztuk kieruje się na księżyc, a dziś księżycem jesteś ty. Smakują orzechami.
  - id: mudslide
    name: {en: Mudslide, pl: Lawina błotna}
    icon: falling-rocks
    scene: [mountains, storm]
    printed: true
    deck: mountains-scrub
    harder-in: mountains
    event:
      - choose:
          - id: tie
            label: {en: Tie on to a big tree, pl: Przywiąż wóz do drzewa}
            when: {carries: rope}
            do: [draw-gear: 1]
          - id: dig
            label: {en: Stop for the arm that is waving, pl: Zatrzymaj się przy machającej ręce}
            cost: {damage: 2}
            do: [gain: {gear: 1, xp: 1}]
          - id: ride
            label: {en: Go down with the hillside, pl: Zjedź razem ze zboczem}
            do:
              - test: survival
                difficulty: 2
                success: [shift: 1]
                failure: [damage: 2, stray: 1]
    flavour:
      en: The trees are overtaking you.
      pl: Wyprzedzają cię drzewa.
  - id: shaft
    name: {en: Shaft, pl: Szyb}
    icon: hole-ladder
    scene: [mine]
    printed: true
    deck: mountains-scrub
    harder-in: scrub
    event:
      - place-marker: shaft
      - choose:
          - id: cage
            label: {en: Wind up the cage, pl: Wyciągnij klatkę}
            cost: {fuel: 1}
            do: [gain: {ammo: 1, gear: 1}]
          - id: ladder
            label: {en: Trust the ladder, pl: Zaufaj drabinie}
            do:
              - test: survival
                difficulty: 2
                success: [gain: {fuel: 1, gear: 1, xp: 1}]
                failure: [wounds: 2]
    flavour:
      en: The warning sign has fallen down the very thing that it warned of.
      pl: Tablica ostrzegawcza wpadła do tego, przed czym ostrzegała.
  - id: spring
    name: {en: Spring, pl: Źródło}
    icon: oasis
    scene: [gorge]
    printed: true
    deck: mountains-scrub
    event:
      - choose:
          - id: blast
            label: {en: Blast the damp rock open, pl: Rozsadź wilgotną skałę}
            cost: {ammo: 1}
            do: [place-marker: spring]
          - id: finches
            label: {en: Follow the finches, pl: Idź za zeberkami}
            do:
              - test: survival
                difficulty: 2
                success: [place-marker: spring, gain: {xp: 1}]
                failure: [lose: {water: 1}, wounds: 1]
    flavour:
      en: A stripe of green on the cliff. It takes you a moment to think what the colour is called.
      pl: Na urwisku widać pasek zieleni. Chwilę trwa, zanim przypomnisz sobie nazwę tego koloru.
  - id: wreckers-lamp
    name: {en: Wreckers' Lamp, pl: Fałszywa latarnia}
    icon: old-lantern
    scene: [night, campfire]
    copies: 2
    deck: mountains-scrub
    harder-in: mountains
    event:
      - choose:
          - id: dues
            label: {en: Talk them into keeping a harbour, pl: Namów ich na prowadzenie portu}
            when: {at: coast, unless: {marker: port}}
            do:
              - test: negotiation
                difficulty: 1
                success: [place-marker: port, gain: {xp: 1}]
                failure: [wounds: 2]
          - id: toll
            label: {en: "Pay them, and pick over the wrecks", pl: Zapłać im i pogrzeb we wrakach}
            cost: {any: 1}
            do: [draw-gear: 1]
          - id: shoot
            label: {en: Shoot out the lamp, pl: Zestrzel latarnię}
            do:
              - test: guns
                difficulty: 2
                success: [gain: {gear: 1, xp: 1}]
                failure: [damage: 2]
    flavour:
      en: Inland it lures lorries into a gully. On the coast, someone might point out that harbour dues pay better.
      pl: W głębi lądu zwabia ciężarówki do wąwozu. Nad morzem ktoś mógłby podpowiedzieć, że opłaty portowe dają więcej.
  - id: bushfire
    name: {en: Bushfire, pl: Pożar buszu}
    icon: burning-forest
    scene: [forest, fire, kangaroo]
    deck: mountains-scrub
    harder-in: scrub
    event:
      - choose:
          - id: blankets
            label: {en: Lie under wet blankets, pl: Połóż się pod mokrymi kocami}
            cost: {water: 2}
            do: [explore: 1]
          - id: backburn
            label: {en: Burn a break, pl: Wypal pas ochronny}
            cost: {fuel: 1}
            do: [gain: {xp: 1}]
          - id: through
            label: {en: Drive through the front, pl: Przebij się przez ogień}
            do:
              - test: survival
                difficulty: 2
                success: [gain: {xp: 2}]
                failure: [wounds: 2, damage: 1]
    flavour:
      en: Kangaroos, dingoes and a man with a mattress all pass you, going the other way.
      pl: Z naprzeciwka mijają cię kangury, psy dingo i facet z materacem.
  - id: trestle-bridge
    name: {en: Trestle Bridge, pl: Drewniany wiadukt}
    icon: tall-bridge
    scene: [gorge, signpost]
    deck: mountains-scrub
    harder-in: mountains
    event:
      - choose:
          - id: lighten
            label: {en: Lighten the load, pl: Odciąż wóz}
            cost: {gear: 1}
            do: [shift: 3]
          - id: brace
            label: {en: Shore it up, pl: Podstempluj go}
            do:
              - test: tech
                difficulty: 2
                success: [gain: {xp: 1}, shift: 2]
                failure: [damage: 2, wounds: 1]
          - id: gorge
            label: {en: Take the gorge road, pl: Jedź dnem wąwozu}
            do: [damage: 1]
    flavour:
      en: It is mostly termites by now, holding hands.
      pl: Dziś to już głównie termity, które trzymają się za ręce.
  - id: bush-vet
    name: {en: Bush Vet, pl: Weterynarka z buszu}
    icon: stethoscope
    scene: [medic, dog]
    deck: mountains-scrub
    event:
      - choose:
          - id: surgery
            label: {en: Get up on the table, pl: Wskocz na stół}
            when: {knight: injured}
            cost: {meds: 1, wounds: 2}
            do: [cure: 1]
          - id: assist
            label: {en: Help with the calving, pl: Pomóż przy cieleniu}
            do:
              - test: aid
                difficulty: 2
                success: [gain: {meds: 2, xp: 1}]
                failure: [wounds: 2]
          - id: drench
            label: {en: Hold still for the sheep dip, pl: Daj się wykąpać z owcami}
            do: [cleanse: 2, contamination: 1]
    flavour:
      en: She does people too, if they don't talk.
      pl: Ludzi też przyjmuje, o ile się nie odzywają.
  - id: stinging-trees
    name: {en: Stinging Trees, pl: Parzące drzewa}
    icon: thorny-vine
    scene: [jungle]
    deck: mountains-scrub
    harder-in: scrub
    event:
      - choose:
          - id: wax
            label: {en: Back out and wax the hairs off, pl: Wycofaj się i wyrwij włoski plastrem}
            cost: {meds: 1}
          - id: hack
            label: {en: Hack a path, pl: Wyrąb ścieżkę}
            do:
              - test: blades
                difficulty: 2
                success: [{draw-gear: 1, working: true}]
                failure: [contamination: 3]
    flavour:
      en: Big, soft, heart-shaped leaves. The last traveller dropped his pack, and you can guess what he wanted them for.
      pl: Duże, miękkie liście w kształcie serc. Poprzednik porzucił tu plecak. Łatwo zgadnąć, do czego ich użył.
  - id: lyrebird
    name: {en: Lyrebird, pl: Lirogon}
    icon: lyre
    scene: [forest, magpie]
    deck: mountains-scrub
    harder-in: scrub
    event:
      - choose:
          - id: listen
            label: {en: Work out where it heard that, pl: "Ustal, gdzie to podsłuchał"}
            do:
              - test: tech
                difficulty: 2
                success: [gain: {ammo: 2}, rumour: 1]
                failure: [draw-card]
          - id: duck
            label: {en: Return fire, pl: Odpowiedz ogniem}
            do: [lose: {ammo: 1}]
    flavour:
      en: A safe being opened, a machine gun, a man saying "oh no". Then it does them again, for the hen.
      pl: Szczęk sejfu, seria z karabinu, czyjeś „o nie”. Potem jeszcze raz, bo samiczka nie słuchała.
  - id: fire-tower
    name: {en: Fire Tower, pl: Wieża obserwacyjna}
    icon: ladders-platform
    scene: [forest, radio-mast]
    deck: mountains-scrub
    event:
      - choose:
          - id: climb
            label: {en: Climb up for the view, pl: Wejdź popatrzeć z góry}
            cost: {wounds: 1}
            do: [rumour: 1, gain: {xp: 1}]
          - id: basket
            label: {en: Put something in her basket, pl: Włóż coś do jej koszyka}
            cost: {meds: 1}
            do: [gain: {water: 1, ammo: 1}]
          - id: wave
            label: {en: Wave, pl: Pomachaj}
    flavour:
      en: The lookout reported the Scourge at 4.12 and is waiting to be told that she can come down.
      pl: Obserwatorka zgłosiła Dopust o 16.12 i czeka, aż ktoś pozwoli jej zejść.
  - id: wild-hive
    name: {en: Wild Hive, pl: Dzika barć}
    icon: tree-beehive
    scene: [wasps]
    deck: mountains-scrub
    harder-in: mountains
    event:
      - choose:
          - id: smoke
            label: {en: Smoke them out, pl: Podkurz je}
            when: {carries: lighter}
            do: [gain: {meds: 2}]
          - id: shoot
            label: {en: Shoot the branch down, pl: Odstrzel gałąź}
            cost: {ammo: 1}
            do:
              - {test: guns, difficulty: 2, success: [gain: {meds: 3}], failure: [wounds: 1]}
          - id: drip
            label: {en: Stand under the drip, pl: "Stań tam, gdzie kapie"}
            do: [wounds: 2, gain: {meds: 1}]
    flavour:
      en: The honey will close any wound. The bees like to give you something to try it on.
      pl: Ten miód zagoi każdą ranę. Pszczoły dbają, żeby było na czym sprawdzić.
  - id: flooded-crossing
    name: {en: Flooded Crossing, pl: Zalany bród}
    icon: flood
    scene: [billabong, rain]
    deck: mountains-scrub
    aquatic: true
    harder-in: mountains
    event:
      - choose:
          - id: dive
            label: {en: Dive to the cars that tried it, pl: "Zanurkuj do tych, którym się nie udało"}
            when: {knight: aquatic}
            do: [{draw-gear: 1, aquatic: true}]
          - id: tow
            label: {en: Tow out the one who is still on his roof, pl: "Wyciągnij tego, który siedzi na dachu"}
            cost: {fuel: 1}
            do: [gain: {water: 1, xp: 1}]
          - id: ford
            label: {en: Ford it, pl: Przejedź w bród}
            do:
              - {test: tech, difficulty: 2, failure: [break-gear: 1, damage: 1]}
              - when: {unless: {at: coast}}
                then: [gain: {water: 2}]
    flavour:
      en: In the hills it is rain, and by the sea it is the tide. Either way it is over the bonnet.
      pl: W górach to deszczówka, nad morzem przypływ. Tak czy owak, sięga ponad maskę.
  - id: eucalyptus-still
    name: {en: Eucalyptus Still, pl: Bimbrownia w eukaliptusach}
    icon: cauldron
    scene: [forest, machine, barrels]
    deck: mountains-scrub
    event:
      - choose:
          - id: batch
            label: {en: Run off a batch, pl: Odpędź jedną partię}
            cost: {water: 1}
            do: [gain: {fuel: 2}]
          - id: copper
            label: {en: Make off with the copper pipe, pl: Zwędź miedzianą rurkę}
            do: [draw-gear: 1, mend-gear: 1, threat: 1]
          - id: taste
            label: {en: Have a taste, pl: Skosztuj}
            do: [cleanse: 1, heal: 1, stray: 1]
    flavour:
      en: The same bottle is sold as diesel, liniment and gin. The owner is asleep, or pickled.
      pl: Ta sama butelka idzie jako paliwo, maść i dżin. Właściciel śpi albo się zakonserwował.
