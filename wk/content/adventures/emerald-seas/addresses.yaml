task:
  - id: emerald-addresses
    pile: emerald-addresses
    adventure: emerald-seas
    name: {en: Three Addresses, pl: Trzy adresy}
    icon: folded-paper
    scene: [radio-mast]
    text:
      en: >-
        Inspect two sites, then pick one by radio from wherever you are. Each round that you spend
        on other things, the Wardens are at the bunker's doors.
      pl: >-
        Obejrzyj dwie działki, a potem wskaż jedną przez radio, skądkolwiek. Przez każdą rundę,
        którą poświęcasz na co innego, Strażnicy dobijają się do wrót bunkra.
    setup:  # a site lies wherever no friend was dealt
      - put-figure: emerald-huon
        on:
          space: tasmania
          unless: {either: [figure: [emerald-rowers, emerald-judge, emerald-launch], deed: emerald-called]}
      - put-figure: emerald-sounds
        on:
          space: new-zealand
          unless: {either: [figure: [emerald-rowers, emerald-judge, emerald-launch], deed: emerald-called]}
      - put-figure: emerald-delta
        on:
          space: new-guinea
          unless: {either: [figure: [emerald-rowers, emerald-judge, emerald-launch], deed: emerald-called]}
      - put-figure: emerald-turf
        on:
          space: trash-city
          unless: {either: [figure: [emerald-rowers, emerald-judge, emerald-launch], deed: emerald-called]}
      - put-figure: emerald-lagoon
        on:
          space: solomon-islands
          unless: {either: [figure: [emerald-rowers, emerald-judge, emerald-launch], deed: emerald-called]}
      - put-figure: emerald-show-home
        on:
          space: project-x
          unless: {either: [figure: [emerald-rowers, emerald-judge, emerald-launch], deed: emerald-called]}
    actions:
      - id: scout-huon
        label: {en: Inspect Stage One, pl: Obejrzyj Etap Pierwszy}
        icon: pine-tree
        when: {figure: emerald-huon, unless: {deed: emerald-seen-huon}}
        free: true
        do: [remember: emerald-scout, story: emerald-stage-one]
        bot: {worth: 25}
      - id: scout-sounds
        label: {en: Inspect Stage Two, pl: Obejrzyj Etap Drugi}
        icon: fern
        when: {figure: emerald-sounds, unless: {deed: emerald-seen-sounds}}
        free: true
        do: [remember: emerald-scout, story: emerald-stage-two]
        bot: {worth: 25}
      - id: scout-delta
        label: {en: Inspect Stage Three, pl: Obejrzyj Etap Trzeci}
        icon: palm-tree
        when: {figure: emerald-delta, unless: {deed: emerald-seen-delta}}
        free: true
        do: [remember: emerald-scout, story: emerald-stage-three]
        bot: {worth: 25}
      - id: scout-turf
        label: {en: Inspect Stage Four, pl: Obejrzyj Etap Czwarty}
        icon: grass
        when: {figure: emerald-turf, unless: {deed: emerald-seen-turf}}
        free: true
        do: [remember: emerald-scout, story: emerald-stage-four]
        bot: {worth: 25}
      - id: scout-lagoon
        label: {en: Inspect Stage Five, pl: Obejrzyj Etap Piąty}
        icon: island
        when: {figure: emerald-lagoon, unless: {deed: emerald-seen-lagoon}}
        free: true
        do: [remember: emerald-scout, story: emerald-stage-five]
        bot: {worth: 25}
      - id: scout-show-home
        label: {en: Inspect Stage Six, pl: Obejrzyj Etap Szósty}
        icon: house
        when: {figure: emerald-show-home, unless: {deed: emerald-seen-show-home}}
        free: true
        do: [remember: emerald-scout, story: emerald-stage-six]
        bot: {worth: 25}
      - id: radio
        label: {en: Radio the bunker and pick a site, pl: Wywołaj bunkier i wskaż działkę}
        icon: radio-tower
        when: {reached: emerald-sites}
        free: true
        do: [story: emerald-verdict]
        bot:
          worth: 25
          when:
            either:
              - {deed: [emerald-crewed, emerald-princess], unless: {deed: emerald-hoist}}
              - reached: emerald-pontoons
              - unless: {holds: emerald-doors}
              - time-left: 5
      - id: hear-corporal
        label: {en: Hear the Corporal's offer, pl: Wysłuchaj propozycji kaprala}
        icon: bunker
        when: {figure: emerald-bunker, unless: {deed: emerald-declined}}
        free: true
        do: [story: emerald-offer]
    objectives:
      - side: true
        when: {at: australia, unless: {deed: emerald-declined}}
        text:
          en: The Corporal would like a word, and has the key of an armoury.
          pl: Kapral prosi na słówko, a ma klucz do zbrojowni.
        places: {figure: emerald-bunker}
        bot: {worth: 9}
    abilities:
      - on: round-end
        when: {deed: emerald-hoist, unless: {reached: emerald-pontoons}}
        do:
          - when: {at-least: {emerald-pontoons: 3}}
            then: [story: emerald-pontoons-up]
            otherwise: [{advance: emerald-pontoons, because: emerald-hoisting}]

story:
  - id: emerald-verdict
    scene: [radio-mast]
    text:
      en: >-
        "Go ahead," says Dot, through a thousand miles of frying. "I've got the map out and the
        engine warm. Only be sure, because I'm not turning her round."
      pl: >-
        „Nadawaj” – mówi Dot przez tysiąc mil skwierczenia. „Mapa rozłożona, silnik ciepły. Tylko
        dobrze się zastanów, bo zawracać nie będę”.
    do:
      - choose:
          - id: huon
            label:
              en: "Tasmania, by Melbourne: a short road"
              pl: "Tasmania, przez Melbourne: krótka droga"
            when: {deed: emerald-seen-huon}
            secret: true
            do:
              - {put-figure: emerald-stop, on: {space: melbourne}}
              - remove-figure: emerald-sounds
              - remove-figure: emerald-delta
              - remove-figure: emerald-turf
              - remove-figure: emerald-lagoon
              - remove-figure: emerald-show-home
              - story: emerald-doors-open
            bot: {worth: 10, when: {anyone: {figure: emerald-huon}}}
          - id: sounds
            label:
              en: "New Zealand, by Sydney: +1 round, 1 family fewer needed, a worse gale"
              pl: "Nowa Zelandia, przez Sydney: +1 runda, cel niższy o 1 rodzinę, gorszy sztorm"
            when: {deed: emerald-seen-sounds}
            secret: true
            do:
              - gain-time: 1
              - {raise-goal: emerald-landed, by: -1}
              - advance: emerald-gale
              - {put-figure: emerald-stop, on: {space: sydney}}
              - remove-figure: emerald-huon
              - remove-figure: emerald-delta
              - remove-figure: emerald-turf
              - remove-figure: emerald-lagoon
              - remove-figure: emerald-show-home
              - story: emerald-doors-open
            bot: {worth: 10, when: {anyone: {figure: emerald-sounds}}}
          - id: delta
            label:
              en: "New Guinea, by Darwin: +2 rounds, +5 in the tanks"
              pl: "Nowa Gwinea, przez Darwin: +2 rundy, +5 w zbiornikach"
            when: {deed: emerald-seen-delta}
            secret: true
            do:
              - gain-time: 2
              - {advance: emerald-tanks, by: 5}
              - {put-figure: emerald-stop, on: {space: darwin}}
              - remove-figure: emerald-huon
              - remove-figure: emerald-sounds
              - remove-figure: emerald-turf
              - remove-figure: emerald-lagoon
              - remove-figure: emerald-show-home
              - story: emerald-doors-open
            bot: {worth: 10, when: {anyone: {figure: emerald-delta}}}
          - id: turf
            label:
              en: "Trash City, by Darwin: +2 rounds, and they send pontoons"
              pl: "Miasto Śmieci, przez Darwin: +2 rundy i przyślą pontony"
            when: {deed: emerald-seen-turf}
            secret: true
            do:
              - gain-time: 2
              - {advance: emerald-pontoons, by: 4}
              - {put-figure: emerald-stop, on: {space: darwin}}
              - remove-figure: emerald-huon
              - remove-figure: emerald-sounds
              - remove-figure: emerald-delta
              - remove-figure: emerald-lagoon
              - remove-figure: emerald-show-home
              - story: emerald-doors-open
            bot: {worth: 10, when: {anyone: {figure: emerald-turf}}}
          - id: lagoon
            label:
              en: "The Solomons, by Cairns: +2 rounds, a longer tide, a worse gale"
              pl: "Wyspy Salomona, przez Cairns: +2 rundy, dłuższy przypływ, gorszy sztorm"
            when: {deed: emerald-seen-lagoon}
            secret: true
            do:
              - gain-time: 2
              - {raise-goal: emerald-tide, by: 1}
              - advance: emerald-gale
              - {put-figure: emerald-stop, on: {space: cairns}}
              - remove-figure: emerald-huon
              - remove-figure: emerald-sounds
              - remove-figure: emerald-delta
              - remove-figure: emerald-turf
              - remove-figure: emerald-show-home
              - story: emerald-doors-open
            bot: {worth: 10, when: {anyone: {figure: emerald-lagoon}}}
          - id: show-home
            label:
              en: "Project X, by Adelaide: the shortest road, a worse gale"
              pl: "Projekt X, przez Adelaide: najkrótsza droga, gorszy sztorm"
            when: {deed: emerald-seen-show-home}
            secret: true
            do:
              - advance: emerald-gale
              - {put-figure: emerald-stop, on: {space: adelaide}}
              - remove-figure: emerald-huon
              - remove-figure: emerald-sounds
              - remove-figure: emerald-delta
              - remove-figure: emerald-turf
              - remove-figure: emerald-lagoon
              - story: emerald-doors-open
            bot: {worth: 10, when: {anyone: {figure: emerald-show-home}}}
          - id: wait
            label: {en: Tell them to wait a little longer, pl: Każ im jeszcze trochę poczekać}
            bot: {worth: 0}
        party: true
