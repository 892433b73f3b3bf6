# The daily crossing's wreck, scoring and twists. The highway runs east from Perth: c10, d10, e10.
content:
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
    - {id: sieve, weight: medium, hull: 1, cost: 0, speed: 0}
  exploration:
    - {id: bare, highway: {finds: {fuel: 1}}, desert: {finds: {fuel: 1}}, scrub: {finds: {fuel: 1}}, mountains: {finds: {fuel: 1}}}
  wasteland:
    - {id: rat, deck: highway-desert, enemy: {type: beast, health: 1, attack: melee, dice: [white]}}
    - {id: toll, deck: highway-desert, event: [{test: negotiation, difficulty: 3, failure: [wounds: 1]}]}

situations:
  - name: "daily-crossing: hauling up at once brings 3 crates"
    adventure: daily-crossing
    given: {figures: {daily-wreck: melbourne}}
    choices: [plot:daily-dive, choose:haul]
    expect: {knights: [{tracks: {daily-crates: 3}}]}

  - name: "daily-crossing: the pump and a lucky hook bring 9"
    adventure: daily-crossing
    given: {figures: {daily-wreck: melbourne}, knights: [{fuel: 2}]}
    chance: {sea-die: [5]}
    choices: [plot:daily-dive, choose:pump, choose:hook]
    expect: {knights: [{fuel: 0, tracks: {daily-crates: 9}}]}

  - name: "daily-crossing: pressing on and failing leaves only the crate from the deck"
    adventure: daily-crossing
    given: {figures: {daily-wreck: melbourne}}
    chance: {sea-die: [4, 4]}
    choices: [plot:daily-dive, choose:wade, choose:hook]
    expect: {knights: [{wounds: 1, tracks: {daily-crates: 1}}]}

  - name: "daily-crossing: a crate that is handed over scores 10"
    adventure: daily-crossing
    given:
      figures: {daily-client: melbourne}
      knights: [{deeds: [daily-boarded], tracks: {daily-crates: 7}}]
    choices: [plot:daily-deliver]
    expect: {ending: daily-vaccine-home, points: {1: 70}}

  - name: "daily-crossing: and one that is sold scores 5"
    adventure: daily-crossing
    given: {knights: [{deeds: [daily-boarded], tracks: {daily-crates: 7, daily-bonus: 2}}]}
    choices: [plot:daily-sell]
    expect: {outcome: won, points: {1: 55}}

  - name: "daily-crossing: crates that are late score nothing"
    adventure: daily-crossing
    given: {time-left: 1, knights: [{deeds: [daily-boarded], tracks: {daily-crates: 7, daily-bonus: 2}}]}
    choices: [end-turn]
    expect: {ending: daily-late, points: {1: 0}}

  - name: "daily-crossing: there is no cashing in without going into the wreck"
    adventure: daily-crossing
    given: {knights: [{tracks: {daily-crates: 7}}]}
    expect: {not-offered: [plot:daily-sell]}

  - name: "daily-crossing: becoming Lost costs 3 crates"
    adventure: daily-crossing
    given: {quay: [sieve], knights: [{water: 2, tracks: {daily-crates: 5}}, {}]}
    chance: {sea-die: [2]}
    choices: [voyage:sydney, ship:sieve]
    expect: {knights: [{lost: true, tracks: {daily-crates: 2}}, {}]}

  - name: "daily-claim-jumpers: they tow the wreck away after round 3"
    adventure: daily-crossing
    given: {round: 3, tasks: [daily-claim-jumpers], figures: {daily-wreck: tasmania}}
    choices: [end-turn]
    expect: {ending: daily-towed}

  - name: "daily-cyclone: the sea is calm in round 3"
    adventure: daily-crossing
    given: {round: 3, tasks: [daily-cyclone], figures: {daily-wreck: tasmania}, quay: [tub], knights: [{water: 1}, {}]}
    chance: {sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney}, {}]}

  - name: "daily-cyclone: and rolls 3 more dice in round 4"
    adventure: daily-crossing
    given: {round: 4, tasks: [daily-cyclone], figures: {daily-wreck: tasmania}, quay: [tub], knights: [{water: 1}, {}]}
    chance: {sea-die: [2, 2, 2, 6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{breaches: 3}, {}]}

  - name: "daily-two-up: the stake is lost on a low roll"
    adventure: daily-crossing
    given: {tasks: [daily-two-up], knights: [{tracks: {daily-crates: 5}}]}
    chance: {sea-die: [4]}
    choices: [plot:daily-spin]
    expect: {knights: [{tracks: {daily-crates: 1}}]}

  - name: "daily-pilot: she drinks 1 water, and rerolls a sea die"
    adventure: daily-crossing
    given: {tasks: [daily-pilot], quay: [tub], knights: [{water: 2}, {}]}
    chance: {sea-die: [1, 6], sea: [blank]}
    choices: [voyage:sydney, ship:tub, reroll:1]
    expect: {knights: [{water: 0, breaches: 0}, {}]}

  - name: "daily-hot-wreck: 2 more crates, for 2 radiation"
    adventure: daily-crossing
    given: {tasks: [daily-hot-wreck], figures: {daily-wreck: melbourne}}
    choices: [plot:daily-dive, choose:haul]
    expect: {knights: [{radiation: 2, tracks: {daily-crates: 5}}]}

  - name: "daily-customs: they take 3 crates from a knight who declares"
    adventure: daily-crossing
    given: {tasks: [daily-customs], quay: [tub], knights: [{water: 1, tracks: {daily-crates: 5}}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub, choose:declare]
    expect: {knights: [{tracks: {daily-crates: 2}}, {}]}

  - name: "daily-flotsam: 3 crates, for 2 more sea dice"
    adventure: daily-crossing
    given: {tasks: [daily-flotsam], quay: [tub], knights: [{water: 1}, {}]}
    chance: {sea-die: [6, 2, 2], sea: [blank]}
    choices: [voyage:sydney, ship:tub, use:task:daily-flotsam]
    expect: {knights: [{breaches: 2, tracks: {daily-crates: 3}}, {}]}

  - name: "daily-express: 2 damage buys a second move, and an early delivery 60 points"
    adventure: daily-crossing
    given:
      time-left: 2
      tasks: [daily-express]
      figures: {daily-client: d10}
      knights: [{space: perth, water: 2, deeds: [daily-boarded], tracks: {daily-crates: 1}}]
    chance: {highway-desert: [blank-lowlands, blank-lowlands]}
    choices: [move:c10, use:task:daily-express, move:d10, plot:daily-deliver]
    expect: {knights: [{damage: 2}], points: {1: 70}}

  - name: "daily-oath: running is free"
    adventure: daily-crossing
    given: {tasks: [daily-oath], knights: [{space: perth, water: 1, fuel: 1}]}
    chance: {highway-desert: [rat]}
    choices: [move:c10, tactic:run]
    expect: {decision: turn, knights: [{fuel: 1}]}

  - name: "daily-oath: Negotiation has a third die"
    adventure: daily-crossing
    given: {tasks: [daily-oath], knights: [{space: perth, water: 1}]}
    chance: {highway-desert: [toll], dice: [1, 1, 1]}
    choices: [move:c10]
    expect: {knights: [{wounds: 0}]}

  - name: "daily-oath: a victory breaks it"
    adventure: daily-crossing
    given: {tasks: [daily-oath], knights: [{space: perth, water: 1, tracks: {daily-bonus: 5}}]}
    chance: {highway-desert: [rat], dice: [2, 2], enemy-dice: [0]}
    choices: [move:c10, fight:none]
    expect: {tasks: [], knights: [{tracks: {daily-bonus: 0}}]}

  - name: "daily-no-wind: no sea die, and 2 more water"
    adventure: daily-crossing
    given: {tasks: [daily-no-wind], quay: [tub], knights: [{water: 3}, {}]}
    chance: {sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{water: 0}, {}]}

  - name: "daily-no-wind: unless 2 Fuel are burnt"
    adventure: daily-crossing
    given: {tasks: [daily-no-wind], quay: [tub], knights: [{water: 3, fuel: 2}, {}]}
    chance: {sea: [blank]}
    choices: [voyage:sydney, ship:tub, use:task:daily-no-wind]
    expect: {knights: [{water: 2, fuel: 0}, {}]}

  - name: "daily-collector: he takes 5 crates and goes"
    adventure: daily-crossing
    given:
      tasks: [daily-collector]
      figures: {daily-wreck: tasmania, daily-collector: c10}
      knights: [{space: perth, tracks: {daily-crates: 8}}]
    choices: [end-turn]
    expect: {tasks: [], knights: [{tracks: {daily-crates: 3}}]}

  - name: "daily-no-sleep: 2 wounds buy a second time inside"
    adventure: daily-crossing
    given: {tasks: [daily-no-sleep], figures: {daily-wreck: melbourne}}
    choices: [plot:daily-dive, choose:haul, use:task:daily-no-sleep, plot:daily-dive, choose:haul]
    expect: {actions-left: 1, knights: [{wounds: 2, tracks: {daily-crates: 6}}]}

  - name: "daily-bounty: a victory earns 2 favours"
    adventure: daily-crossing
    given: {tasks: [daily-bounty], knights: [{space: perth, water: 1}]}
    chance: {highway-desert: [rat], dice: [2, 2], enemy-dice: [0]}
    choices: [move:c10, fight:none]
    expect: {knights: [{tracks: {daily-bonus: 2}}]}

  - name: "daily-waterlogged: 9 crates take 2 off Speed"
    adventure: daily-crossing
    given: {tasks: [daily-waterlogged], knights: [{space: perth, tracks: {daily-crates: 9}}]}
    expect: {offered: [move:d10], not-offered: [move:e10]}

  - name: "daily-waterlogged: and add a sea die"
    adventure: daily-crossing
    given: {tasks: [daily-waterlogged], quay: [tub], knights: [{water: 1, tracks: {daily-crates: 9}}, {}]}
    chance: {sea-die: [2, 2], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{breaches: 2}, {}]}

  - name: "daily-spring-tide: exploring the coast finds 2 crates"
    adventure: daily-crossing
    given: {tasks: [daily-spring-tide], knights: [{space: h10}]}
    chance: {exploration: [bare]}
    choices: [explore, take]
    expect: {knights: [{tracks: {daily-crates: 2}}]}
