# Fire of Doom. Melbourne to Sydney is a sea die and 1 water; the highway runs east from Perth.
content:
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 1, speed: 0}

situations:
  - name: "fire-of-doom: poured water stays out of the pool"
    adventure: fire-of-doom
    given: {figures: {doom-reactor: i9}, knights: [{space: i9, water: 5}]}
    choices: [plot:pour, choose:four]
    expect: {water-pool: 7, tracks: {doom-pond: 4}, knights: [{water: 1}]}

  - name: "fire-of-doom: Heat boils the Pond back into the pool, and what is missing is Temperature"
    adventure: fire-of-doom
    given: {figures: {doom-reactor: i9}, tracks: {doom-heat: 3}, knights: [{space: i9, water: 1}]}
    choices: [plot:pour, choose:one, end-turn]
    expect: {water-pool: 12, tracks: {doom-heat: 3, doom-pond: 0, doom-temperature: 2}}

  - name: "fire-of-doom: a temperamental reactor jumps by 2 on a low roll"
    adventure: fire-of-doom
    options: {mode: temperamental}
    given: {knights: [{}]}
    chance: {sea-die: [2]}
    choices: [end-turn]
    expect: {tracks: {doom-temperature: 3}}

  - name: "fire-of-doom: Heat rises in round 5"
    adventure: fire-of-doom
    given: {round: 4}
    choices: [end-turn, choose:spare]
    expect: {tracks: {doom-temperature: 1, doom-heat: 2}}

  - name: "fire-of-doom: rations add 1 to a barter in Australia"
    adventure: fire-of-doom
    given: {deeds: [doom-rationed], decks: {gear: []}, knights: [{fuel: 3}]}
    choices: [city, visit:market, buy:ammo, done]
    expect: {knights: [{fuel: 1, ammo: 1}]}

  - name: "fire-of-doom: coming ashore with the pump brings word of the mine"
    adventure: fire-of-doom
    side-trips: [doom-drowned-mine]
    given: {quay: [tub], knights: [{fuel: 1, water: 2, tracks: {doom-pump: 1}}, {}]}
    chance: {sea-die: [6], sea: [blank], space: [l12]}
    choices: [voyage:sydney, ship:tub]
    expect: {rumours: {doom-drowned-mine: l12}}

  - name: "fire-of-doom: and with the turbine, of the train"
    adventure: fire-of-doom
    side-trips: [doom-water-train]
    given: {quay: [tub], knights: [{fuel: 1, water: 1, tracks: {doom-turbine: 1}}, {}]}
    chance: {sea-die: [6, 6], sea: [blank], space: [l12]}
    choices: [voyage:sydney, ship:tub]
    expect: {rumours: {doom-water-train: l12}}

  - name: "fire-of-doom: the first knight to go down adds 1 Heat"
    adventure: fire-of-doom
    given: {figures: {doom-reactor: i9}, tracks: {doom-fitted: 2}, knights: [{space: i9}, {}]}
    choices: [plot:flood, choose:stay, choose:stay]
    expect: {finale: doom-descent, tracks: {doom-fitted: 2, doom-heat: 2}, knights: [{in-finale: true}, {in-finale: false}]}

  - name: "fire-of-doom: the aprons stop 1 radiation a round"
    adventure: fire-of-doom
    given: {finale: doom-descent, deeds: [doom-aprons], figures: {doom-reactor: i9}, knights: [{space: i9}, {space: i9}]}
    choices: [plot:wind-rods, plot:blow-off]
    expect: {tracks: {doom-rods: 2, doom-vents: 1}, knights: [{radiation: 2}, {}]}

  - name: "fire-of-doom: the winch lowers 3 rods, and takes the crank's place"
    adventure: fire-of-doom
    given: {finale: doom-descent, deeds: [doom-winch]}
    choices: [plot:winch-rods]
    expect: {tracks: {doom-rods: 3}, not-offered: [plot:wind-rods]}

  - name: "fire-of-doom: whoever is home first hears of the opal miners"
    adventure: fire-of-doom
    side-trips: [doom-opal-miners]
    given: {figures: {doom-reactor: i9}, knights: [{space: i9, tracks: {doom-pump: 1}}, {}]}
    chance: {dice: [1, 1], space: [k8]}
    choices: [plot:fit-pump]
    expect: {rumours: {doom-opal-miners: k8}}

  - name: "fire-of-doom: a station needs the help that was fetched for it"
    adventure: fire-of-doom
    given: {finale: doom-descent, deeds: [doom-cannon]}
    expect: {offered: [plot:hose-core], not-offered: [plot:ask-feri, plot:tip-borax, plot:call-stroke]}

  - name: "fire-of-doom: the pump drinks 1 water on a voyage"
    adventure: fire-of-doom
    given: {deeds: [doom-heard-of-mine], quay: [tub], knights: [{fuel: 1, water: 3, tracks: {doom-pump: 1}}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{water: 1}, {}]}

  - name: "fire-of-doom: the turbine adds a sea die"
    adventure: fire-of-doom
    given: {deeds: [doom-heard-of-train], quay: [tub], knights: [{fuel: 1, water: 1, tracks: {doom-turbine: 1}}, {}]}
    chance: {sea-die: [2, 3], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{breaches: 2}, {}]}

  - name: "fire-of-doom: the turbine takes 1 Speed"
    adventure: fire-of-doom
    given: {knights: [{space: perth, tracks: {doom-turbine: 1}}]}
    expect: {offered: [move:e10], not-offered: [move:f10]}

  - name: "fire-of-doom: one knight sets a part down and the next takes it on"
    adventure: fire-of-doom
    given: {deeds: [doom-pump-won], knights: [{tracks: {doom-pump: 1}}, {}]}
    choices: [plot:leave-pump, end-turn, plot:load-pump]
    expect: {knights: [{tracks: {doom-pump: 0}}, {tracks: {doom-pump: 1}}]}

  - name: "fire-of-doom: a pump whose carrier is gone turns up in a port"
    adventure: fire-of-doom
    given: {deeds: [doom-pump-won]}
    chance: {space: [adelaide]}
    choices: [end-turn]
    expect: {figures: {doom-pump: adelaide}}

  - name: "fire-of-doom: and so does the turbine"
    adventure: fire-of-doom
    given: {deeds: [doom-turbine-won]}
    chance: {space: [sydney]}
    choices: [end-turn]
    expect: {figures: {doom-turbine: sydney}}

  - name: "doom-cracked-pond: the Pond loses 1 more water a round"
    adventure: fire-of-doom
    given: {tasks: [doom-cracked-pond], figures: {doom-reactor: i9}, knights: [{space: i9, water: 3}]}
    choices: [plot:pour, choose:three, end-turn]
    expect: {tracks: {doom-pond: 1}}

  - name: "doom-exodus: a charter costs 1 more"
    adventure: fire-of-doom
    given: {tasks: [doom-exodus], quay: [tub], knights: [{fuel: 3, water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{fuel: 1}, {}]}

  - name: "doom-hot-wind: a dry move costs 2 water"
    adventure: fire-of-doom
    given: {tasks: [doom-hot-wind], knights: [{space: perth, water: 3}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:d10]
    expect: {knights: [{space: d10, water: 1}]}
