task:
  - id: emerald-pursuit
    pile: emerald-pursuit
    adventure: emerald-seas
    name: {en: The Wardens, pl: Strażnicy}
    icon: whip
    scene: [flagellant]
    text:
      en: >-
        Three bands hunt the train. Guard it, draw them off with a false camp, or catch them in the
        open, where they are weaker.
      pl: >-
        Na pociąg polują trzy bandy. Broń go, odciągnij je fałszywym obozem albo zaskocz w polu,
        gdzie są słabsze.
    objectives:
      - side: true
        when: {at: australia}
        text:
          en: Burn the Exterminators' depot, and their raids will stop.
          pl: Spal bazę Zagładników, a skończą się ich napady.
        places: {figure: emerald-depot}
        bot: {worth: 11, when: {unless: {either: [deed: emerald-at-quay, time-left: 3]}}}
    actions:
      - id: raid-depot
        label: {en: Get into the depot, pl: Dostań się do bazy}
        icon: oil-drum
        when: {figure: emerald-depot}
        do: [story: emerald-depot-fence]
        bot: {worth: 16}
      - id: false-camp
        label: {en: Light a false camp, pl: Rozpal fałszywy obóz}
        text:
          en: Bands nearer to it than to the train will come here.
          pl: Ściągną tu bandy, którym bliżej do niego niż do pociągu.
        icon: campfire
        when: {at: australia, unless: {either: [figure: [emerald-train, emerald-decoy], at: city]}}
        cost: {fuel: 1}
        do: [put-figure: emerald-decoy]
        bot:
          worth: 4
          when:
            near: [emerald-barefoot, emerald-choir, emerald-exterminators]
            unless: {near: emerald-train}
      - id: jump-barefoot
        label: {en: Fall on the Barefoot, pl: Uderz na Bosych}
        text:
          en: Fight them at Health 3, melee, to drive them off and take 2 water.
          pl: Walka wręcz, Zdrowie 3. Wygrana ich przepędza i daje 2 wody.
        icon: barefoot
        when: {figure: emerald-barefoot}
        do:
          - fight:
              type: human
              figure: flagellant
              health: 3
              attack: melee
              dice: [green, white]
              rewards: {water: 2, xp: 1}
              defeated: [remove-figure: emerald-barefoot, remember: emerald-hunter]
            name: {en: "The Barefoot, at prayer", pl: Bosi przy modlitwie}
            icon: barefoot
        bot: {worth: 6}
      - id: jump-choir
        label: {en: Silence the Choir, pl: Ucisz Chór}
        text:
          en: A melee against Health 2, with no Ambush. Win to scatter it and take 2 Meds.
          pl: Zdrowie 2, wręcz, bez Zasadzki. Zwycięstwo rozprasza Chór i daje 2 Leki.
        icon: whip
        when: {figure: emerald-choir}
        do:
          - fight:
              type: human
              figure: zealot
              health: 2
              attack: melee
              dice: [green, green]
              rewards: {meds: 2, xp: 1}
              defeated: [remove-figure: emerald-choir, remember: emerald-hunter]
            name: {en: "The Choir, rehearsing", pl: Chór podczas próby}
            icon: whip
        bot: {worth: 6}
      - id: jump-exterminators
        label: {en: Waylay the Exterminators, pl: Zasadź się na Zagładników}
        text:
          en: They shoot, at Health 4. Beaten, they withdraw and leave 2 Fuel.
          pl: Strzelają, mają Zdrowie 4. Pokonani wycofują się i zostawiają 2 Paliwa.
        icon: gas-mask
        when: {figure: emerald-exterminators}
        do:
          - fight:
              type: human
              figure: exterminator
              health: 4
              attack: ranged
              dice: [green, white]
              rewards: {fuel: 2, ammo: 1, xp: 1}
              defeated: [remove-figure: emerald-exterminators, remember: emerald-hunter]
            name: {en: "Exterminators, refuelling", pl: Zagładnicy przy tankowaniu}
            icon: gas-mask
        bot: {worth: 5}
    abilities:
      - on: round-end  # the Wardens set out or close in
        do:
          - when: {figure-at: {emerald-barefoot: {at: land}}}
            then:
              - {move-figure: emerald-barefoot, towards: {figure: [emerald-train, emerald-decoy]}}
              - when: {deed: emerald-bound}
                then:
                  - move-figure: emerald-barefoot
                    towards: {figure: [emerald-train, emerald-decoy]}
            otherwise: [{put-figure: emerald-barefoot, on: {space: [g8, j7]}}]
          - when: {figure-at: {emerald-choir: {at: land}}}
            then:
              - {move-figure: emerald-choir, towards: {figure: [emerald-train, emerald-decoy]}}
              - when: {deed: emerald-bound}
                then:
                  - {move-figure: emerald-choir, towards: {figure: [emerald-train, emerald-decoy]}}
            otherwise:
              - when: {unless: {deed: emerald-choir-won}}
                then: [{put-figure: emerald-choir, on: {space: j7}}]
          - when: {figure-at: {emerald-exterminators: {at: land}}}
            then:
              - move-figure: emerald-exterminators
                steps: 3
                towards: {figure: [emerald-train, emerald-decoy]}
            otherwise:
              - when: {unless: {deed: emerald-depot-burnt}}
                then: [{put-figure: emerald-exterminators, on: {space: [perth, darwin]}}]
          - when:
              figure-at:
                emerald-decoy: {figure: [emerald-barefoot, emerald-choir, emerald-exterminators]}
            then: [remove-figure: emerald-decoy]
      - on: round-end
        when: {figure-at: {emerald-barefoot: {figure: emerald-train}}}
        do:
          - everyone:
              - when: {figure: emerald-barefoot, unless: {deed: emerald-met-barefoot}}
                then: [story: emerald-amos]
              - when: {figure: emerald-barefoot, unless: {knight: unconscious}}
                then:
                  - fight:
                      type: human
                      figure: flagellant
                      health: 4
                      attack: melee
                      dice: [green, white]
                      intents: [strike, heavy, guard]
                      rewards: {xp: 1}
                      defeated: [remove-figure: emerald-barefoot]
                    name: {en: The Barefoot, pl: Bosi}
                    icon: barefoot
      - on: round-end
        when: {figure-at: {emerald-choir: {figure: emerald-train}}}
        do:
          - everyone:
              - when: {figure: emerald-choir, unless: {deed: emerald-met-choir}}
                then: [story: emerald-clemency]
              - when: {figure: emerald-choir, unless: {knight: unconscious}}
                then:
                  - fight:
                      type: human
                      figure: zealot
                      health: 3
                      attack: melee
                      dice: [green, green]
                      ambush: true
                      intents: [strike, rush, rush]
                      rewards: {xp: 1}
                      defeated: [remove-figure: emerald-choir]
                    name: {en: The Choir, pl: Chór}
                    icon: whip
      - on: round-end
        when: {figure-at: {emerald-exterminators: {figure: emerald-train}}}
        do:
          - everyone:
              - when: {figure: emerald-exterminators, unless: {deed: emerald-met-exterminators}}
                then: [story: emerald-governor]
              - when: {figure: emerald-exterminators, unless: {knight: unconscious}}
                then:
                  - fight:
                      type: human
                      figure: exterminator
                      health: 5
                      attack: ranged
                      dice: [green, white, white]
                      intents: [strike, heavy, snipe, smash]
                      rewards: {ammo: 1, xp: 2}
                      defeated: [remove-figure: emerald-exterminators]
                    name: {en: Exterminators, pl: Zagładnicy}
                    icon: gas-mask

story:
  - id: emerald-depot-fence
    scene: [roadhouse, exterminator, barrels]
    text:
      en: >-
        NO JOB TOO SMALL, says the sign. Behind the wire stand forty thousand litres of something
        that kills everything, and a row of white vans with their bonnets up. The day shift is at
        prayers. That leaves a storeman, who wants to see a docket, and a thing on a chain that was
        sprayed as a cockroach, years ago, and took it as encouragement.
      pl: >-
        ŻADNE ZLECENIE NIE JEST ZA MAŁE, głosi szyld. Za drutem stoi czterdzieści tysięcy litrów
        czegoś, co zabija wszystko, i rząd białych furgonetek z podniesionymi maskami. Dzienna
        zmiana jest na modlitwie. Został magazynier, który żąda kwitu, oraz coś na łańcuchu, co
        przed laty opryskano jako karalucha i co wzięło to za zachętę.
    do:
      - choose:
          - id: pen
            label: {en: Give the password that Pen taught you, pl: "Podaj hasło, którego nauczył cię Pen"}
            when: {deed: emerald-pen}
            do: [story: emerald-depot-fire]
            bot: {worth: 12}
          - id: docket
            label: {en: Forge a docket for one match, pl: Podrób kwit na jedną zapałkę}
            do:
              - test: negotiation
                difficulty: 3
                success: [story: emerald-depot-fire]
                failure:
                  - say:
                      en: It should have been the pink copy. He sprays you off the premises.
                      pl: Potrzebna była różowa kopia. Wyprasza cię z terenu opryskiwaczem.
                  - contamination: 2
            bot: {worth: 10}
          - id: chain
            label: {en: Go in past the thing on the chain, pl: Wejdź od strony tego na łańcuchu}
            do:
              - fight:
                  type: mutant
                  figure: cockroach
                  health: 4
                  attack: melee
                  dice: [green, white]
                  defeated: [story: emerald-depot-fire]
                name: {en: The Survivor, pl: Ocaleniec}
                icon: scarab-beetle
            bot: {worth: 10}

  - id: emerald-depot-fire
    scene: [roadhouse, fire, barrels]
    text:
      en: >-
        You help yourself from the stores first. It burns green, and they see it from the train.
        Wherever the vans are tonight, that is where they will run dry.
      pl: >-
        Najpierw częstujesz się z magazynu. Pali się na zielono i widać to aż z pociągu. Gdziekolwiek
        są dziś furgonetki, tam właśnie skończy im się paliwo.
    do:
      - remember: emerald-depot-burnt
      - remember: emerald-hunter
      - remove-figure: emerald-depot
      - remove-figure: emerald-exterminators
      - gain: {fuel: 2, xp: 2}
