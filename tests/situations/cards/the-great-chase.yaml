# The Great Chase. The highway runs straight east from Perth: c10, d10 and so on to j10.
content:
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 2, speed: 0}
    - {id: scow, weight: medium, hull: 4, cost: 0, speed: 0}

situations:
  - name: "the-great-chase: the slipstream adds 2 Speed for a knight who ended the round behind"
    adventure: the-great-chase
    given: {turn: 2, knights: [{space: perth}, {tracks: {chase-stamps: 1}}]}
    choices: [end-turn]
    expect: {offered: [move:h10], not-offered: [move:i10]}

  - name: "the-great-chase: and is gone once the knight draws level"
    adventure: the-great-chase
    given:
      turn: 2
      knights: [{space: perth, tracks: {chase-stamps: 1, chase-slipstream: 1}}, {tracks: {chase-stamps: 1}}]
    choices: [end-turn]
    expect: {offered: [move:f10], not-offered: [move:g10]}

  - name: "the-great-chase: the slipstream takes 1 off a charter"
    adventure: the-great-chase
    given: {quay: [tub], knights: [{fuel: 2, water: 1, tracks: {chase-slipstream: 1}}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney, fuel: 1}, {}]}

  - name: "the-great-chase: in a race, 1 Ammo breaches the ships left behind"
    adventure: the-great-chase
    options: {mode: race}
    given: {quay: [tub, scow], knights: [{ammo: 1, water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:scow, use:adventure:the-great-chase]
    expect: {breaches: {tub: 1, cutter: 1}, knights: [{ammo: 0, breaches: 0}, {}]}

  - name: "the-great-chase: a round ended alone in the lead is worth 1 point"
    adventure: the-great-chase
    options: {mode: race}
    given: {turn: 2, knights: [{tracks: {chase-stamps: 2}}, {tracks: {chase-stamps: 1}}]}
    choices: [end-turn]
    expect: {points: {1: 9, 2: 4}}

  - name: "the-great-chase: checkpoints are taken in order"
    adventure: the-great-chase
    given: {figures: {chase-13: melbourne}, knights: [{tracks: {chase-stamps: 1}}]}
    expect: {not-offered: [plot:chase-stamp-13]}

  - name: "the-great-chase: unless they are scattered"
    adventure: the-great-chase
    options: {course: scattered}
    given: {figures: {chase-13: melbourne}}
    choices: [plot:chase-stamp-13, choose:tent]
    expect: {knights: [{fuel: 2, water: 2}], points: {1: 4}}

  - name: "the-great-chase: the truck passes a straggler to chase the leader, and the launch can't follow inland"
    adventure: the-great-chase
    given:
      round: 3
      turn: 2
      figures: {chase-truck: perth, chase-launch: perth}
      knights: [{space: d10}, {space: i10, tracks: {chase-stamps: 1}}]
    choices: [end-turn]
    expect: {figures: {chase-truck: g10, chase-launch: perth, chase-hare: i10}}

  - name: "the-great-chase: the launch follows overseas, serves a writ and withdraws"
    adventure: the-great-chase
    given:
      round: 3
      figures: {chase-truck: perth, chase-launch: melbourne}
      knights: [{space: tasmania}]
    chance: {dice: [0, 0], space: [darwin]}
    choices: [end-turn, choose:talk]
    expect:
      figures: {chase-truck: perth, chase-launch: darwin, chase-hare: tasmania}
      tracks: {chase-case: 1}

  - name: "the-great-chase: a billy draws the truck onto a rival"
    adventure: the-great-chase
    options: {mode: race}
    given:
      round: 3
      figures: {chase-truck: perth}
      knights: [{space: e10, water: 3, tracks: {chase-stamps: 1}}, {space: e10}]
    chance: {highway-desert: [blank-lowlands]}
    choices: [plot:chase-boil, move:f10, end-turn, end-turn]
    expect: {seat: 2, offered: [choose:unbolt], knights: [{water: 1}, {}]}

  - name: "the-great-chase: a race runs to the round's end, so that a later seat can finish too"
    adventure: the-great-chase
    options: {mode: race}
    given:
      finale: chase-last-mile
      goals: {chase-lengths: 9}
      knights:
        - {tracks: {chase-stamps: 5, chase-lengths: 9, chase-rosettes: 1, chase-writs: 1}}
        - {tracks: {chase-stamps: 5, chase-lengths: 9}}
    choices: [plot:chase-finish, end-turn, plot:chase-finish, end-turn]
    expect: {ending: chase-won, points: {1: 25, 2: 26}, winners: [2]}

  - name: "the-great-chase: the last knight over the line is counted home before the game ends"
    adventure: the-great-chase
    given:
      finale: chase-last-mile
      goals: {chase-lengths: 9}
      knights: [{tracks: {chase-stamps: 6, chase-lengths: 9}}]
    choices: [plot:chase-finish]
    expect: {ending: chase-record, tracks: {chase-home: 1}}

  - name: "the-great-chase: a rival in a lane shuts it"
    adventure: the-great-chase
    options: {mode: race}
    given: {finale: chase-last-mile, knights: [{}, {station: tramlines}]}
    expect: {offered: [plot:chase-fences], not-offered: [plot:chase-ride-rails]}

  - name: "the-great-chase: Fuel buys 3 lengths with no governor"
    adventure: the-great-chase
    given: {finale: chase-last-mile, knights: [{fuel: 1, deeds: [chase-ungoverned]}]}
    choices: [plot:chase-floor-it]
    expect: {knights: [{fuel: 0, tracks: {chase-lengths: 3}}]}

  - name: "the-great-chase: in a race, the leader clears the way for those not yet in the Last Mile"
    adventure: the-great-chase
    options: {mode: race}
    given: {finale: chase-last-mile, deeds: [chase-bell], knights: [{tracks: {chase-lengths: 5}}, {in-finale: false}]}
    chance: {blow: [hook, envelope, band], station: [street, beach, crowd]}
    choices: [end-turn, end-turn]
    expect: {knights: [{tracks: {chase-lengths: 5}}, {tracks: {chase-lengths: 2, chase-slipstream: 1}}]}

  - name: "the-great-chase: playing second in a round isn't trailing, so Ada can't be waved through"
    adventure: the-great-chase
    options: {mode: race}
    given: {finale: chase-last-mile, knights: [{}, {}]}
    choices: [plot:chase-fences, end-turn]
    expect: {offered: [plot:chase-push], not-offered: [plot:chase-wave-on]}

  - name: "the-great-chase: of two level rivals, the sisters go for the one hunted less"
    adventure: the-great-chase
    options: {mode: race}
    given:
      round: 3
      figures: {chase-truck: perth, chase-launch: perth}
      knights: [{space: d10, tracks: {chase-hunted: 1}}, {space: i10}]
    choices: [end-turn, end-turn]
    expect: {figures: {chase-truck: g10, chase-launch: perth, chase-hare: i10}}

  - name: "the-great-chase: a call to the Dunns brings one to the leader, however far off they are"
    adventure: the-great-chase
    options: {mode: race}
    given:
      turn: 2
      knights: [{space: tasmania, tracks: {chase-stamps: 2}}, {fuel: 1, tracks: {chase-slipstream: 1}}]
    choices: [plot:chase-inform, end-turn]
    expect: {seat: 1, offered: [choose:talk], knights: [{}, {fuel: 0}]}

  - name: "the-great-chase: in round 8 a team can buy a round with 2 writs"
    adventure: the-great-chase
    given: {round: 7, time-left: 5}
    choices: [end-turn, choose:sign]
    expect: {time-left: 5, tracks: {chase-case: 2}}

  - name: "the-great-chase: coming ashore with three stamps brings the gossip"
    adventure: the-great-chase
    side-trips: [chase-stock-route, chase-mother]
    given: {quay: [scow], knights: [{water: 1, tracks: {chase-stamps: 3}}, {}]}
    chance: {sea-die: [6], sea: [blank], space: [l12, o9]}
    choices: [voyage:sydney, ship:scow]
    expect: {rumours: {chase-stock-route: l12, chase-mother: o9}}

  - name: "chase-tacks: they catch the next knight to drive in, and are gone"
    adventure: the-great-chase
    given: {markers: {melbourne: [chase-tacks]}, knights: [{space: l12, fuel: 3}]}
    choices: [move:melbourne]
    expect: {markers: {}, knights: [{damage: 2, fuel: 1}]}

  - name: "chase-tacks: or to sail in"
    adventure: the-great-chase
    given: {markers: {sydney: [chase-tacks]}, quay: [scow], knights: [{fuel: 3, water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:scow]
    expect: {markers: {}, knights: [{damage: 2, fuel: 1}, {}]}

  - name: "the-great-chase: the road into a city has a card"
    adventure: the-great-chase
    given: {knights: [{water: 1}, {}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:sydney]
    expect: {discards: {highway-desert: [blank-lowlands]}, knights: [{space: sydney}, {}]}
