# A finale to try the page on. The first knight begins it, and the others may follow.
pack:
  name: The Siege

adventure:
  - id: siege
    name: The Siege
    minutes: 5
    rounds: [6, 5]
    start: h6
    premise: Hold the fort.
    opening: siege-opens
    tracks: [siege-rout, siege-fire]
    setup:
      - {when: {difficulty: very-hard}, then: [lose-time: 1, {raise-goal: siege-fire, by: -2}]}
    objectives:
      - {text: Man the walls., places: {space: [h6, perth]}}
      - {text: Send word to Darwin., places: {space: darwin}, side: true}
      - {text: Look everywhere., places: {space: [h6, h7, h8, h9, h10]}, side: true}
    options:
      - id: weather
        name: Weather
        values:
          - {id: fair, name: Fair}
          - {id: foul, name: Foul, feels: harder, do: [{raise-goal: siege-rout, by: 2}]}
          - {id: kind, name: Kind, feels: easier, do: [gain-time: 1]}
          - id: fickle
            name: Fickle
            do:
              - roll:
                  - {up-to: 7, do: []}
                  - {up-to: 8, do: [gain-time: 2, {raise-goal: siege-rout, by: 3}]}
    actions:
      - {id: man, label: Man the walls, icon: shield, free: true, do: [enter: fort]}
      - id: moot
        label: Hold a moot
        icon: talk
        do:
          - choose:
              - {id: dig, label: Dig in, do: [gain: {ammo: 1}]}
              - {id: sally, label: Sally out, do: [gain: {fuel: 1}]}
            party: true
      - {id: send, label: Send a parcel, icon: talk, do: [another: [gain: {meds: 1}]]}
      - {id: listen, label: Listen, icon: talk, do: [rumour: 1]}
      - {id: drill, label: Drill, icon: talk, do: [upgrade]}
    abilities:
      - {on: round-end, when: {reached: siege-rout}, do: [end: siege-held]}
    out-of-time: siege-fell
    wiped-out: siege-fell

finale:
  - id: fort
    adventure: siege
    name: The Fort
    icon: shield
    text: Rout them before the time is up.
    tracks: [siege-rout, siege-fire]
    pace: [2]
    actions:
      - {id: flee, label: Slip away, icon: road, do: [withdraw]}
    stations:
      - id: gate
        name: Gate
        icon: shield
        at: [1, 2]
        actions:
          - {id: charge, label: Charge, icon: road, do: [advance: siege-rout]}
      - id: tower
        name: Tower
        icon: binoculars
        at: [2, 1]
        actions:
          - id: shoot
            label: Shoot
            icon: revolver
            do: [{test: guns, difficulty: 2, success: [{advance: siege-rout, by: 2}]}]
      - id: well
        name: Well
        icon: drop
        at: [3, 2]
        actions:
          - {id: douse, label: Douse, icon: drop, do: [parry: 1]}
      - {id: cellar, name: Cellar, icon: cog, at: [2, 3], when: {reached: siege-fire}}
    blows:
      - {id: ram, name: Ram, icon: cog, at: [gate], do: [disable-target], guarded: [wounds: 2]}
      - id: torch
        name: Torch
        icon: campfire
        at: [tower]
        do:
          - when: {holds: siege-fire}
            then: [{advance: siege-fire, by: 3}]
            otherwise: [advance: siege-fire]
        guarded: [wounds: 1]

track:
  - {id: siege-rout, name: Rout, icon: road, goal: [6, 6, 8]}
  - {id: siege-fire, name: Fire, icon: campfire, goal: 9, danger: true}

encounter:
  - id: siege-mine
    name: The Old Mine
    rumour: They say that it glitters.
    when: {terrain: [desert]}
    text: >-
      The shaft goes down a long way, and at the bottom of it somebody has left a lamp burning
      beside a can of petrol.
    do: [gain: {fuel: 1}]
  - id: siege-cairn
    name: The Cairn
    landmark: h7
    text: >-
      Every traveller adds a stone to the cairn, and one of them has added a box of cartridges,
      which you take away with you.
    do: [gain: {ammo: 1}]

story:
  - {id: siege-opens, text: They are coming over the hill., do: [heal: 1]}

ending:
  - {id: siege-held, name: Held, won: true, text: The fort holds.}
  - {id: siege-fell, name: Fallen, won: false, text: The fort falls.}
