# Reaching port, the voyage token, and the return of ships. Melbourne to Sydney is a sea die and 1 water.
content:
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 1, speed: 0}
    - {id: hulk, weight: heavy, hull: 4, cost: 1, speed: 0}
    - {id: punt, weight: medium, hull: 4, cost: 1, speed: 0}
  sea:
    - {id: tailwind, event: [again: voyage]}

situations:
  - name: Arriving ends the turn with an action unused
    rules: [V8, V13]
    given: {quay: [tub], knights: [{fuel: 2, water: 2}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {turn: 2, round: 1, quay: [], knights: [{space: sydney, voyage-token: true, ship: tub}]}

  - name: Not even a granted action follows an arrival
    rules: [V1, V13]
    given: {knights: [{fuel: 4, water: 2}, {}]}
    chance: {sea-die: [6], sea: [tailwind]}
    choices: [voyage:sydney, ship:cutter]
    expect: {turn: 2, knights: [{space: sydney}]}

  - name: There is no pause to drink in after arriving
    rules: [V13, W12]
    given: {knights: [{fuel: 2, water: 3, dehydration: blank}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {turn: 2, seat: 2, knights: [{water: 2, dehydration: blank}]}

  # In an option's id, seats count from 0.
  - name: Nobody trades with a knight who has a voyage token
    rules: [V14]
    given: {knights: [{fuel: 3, water: 1}, {space: sydney, ammo: 1}, {space: sydney, meds: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {turn: 2, offered: [trade:2], not-offered: [trade:0]}

  - name: A knight with a voyage token is left out of a camp
    rules: [V14]
    given:
      knights:
        - {fuel: 3, water: 2, wounds: 3, dehydration: blank}
        - {space: sydney, meds: 1, wounds: 3}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter, camp]
    expect: {decision: camp, seat: 2, offered: [heal:1], not-offered: [heal:0, trade:0]}

  - name: Nor is that knight given a part in the camp
    rules: [V14, W12]
    given:
      knights:
        - {fuel: 3, water: 2, dehydration: blank}
        - {space: sydney, meds: 1, wounds: 3}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter, camp, done]
    expect: {decision: turn, seat: 2, knights: [{dehydration: blank}]}

  - name: In the next round the knight can trade again
    rules: [V14, V15]
    given: {knights: [{fuel: 3, water: 1}, {space: sydney, ammo: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter, end-turn]
    expect: {round: 2, offered: [trade:1], knights: [{voyage-token: false, ship: none}]}

  - name: A ship returns to the leftmost free place with its breaches
    rules: [V15, B1]
    given: {quay: [hulk, none, punt, tub], knights: [{fuel: 1, water: 1}]}
    chance: {sea-die: [1], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {quay: [hulk, tub, punt], breaches: {tub: 2}, knights: [{ship: none, voyage-token: false}]}

  - name: Ships return in turn order, and the others don't slide
    rules: [V15]
    given: {quay: [tub, none, hulk, punt], knights: [{fuel: 1, water: 1}, {fuel: 1, water: 1}]}
    chance: {sea-die: [6, 6], sea: [blank, blank]}
    choices: [voyage:sydney, ship:hulk, voyage:sydney, ship:tub]
    expect: {round: 2, quay: [hulk, tub, none, punt]}

  - name: A Cutter returns to the deck with its breaches, not to the quay
    rules: [V16, B1]
    given: {cutters: 3, knights: [{fuel: 2, water: 1}]}
    chance: {sea-die: [2], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {quay: [], cutters: 3, breaches: {cutter: 1}}

  - name: The top Cutter is chartered with its breaches, and the one beneath is sound
    rules: [V16, B1]
    given: {cutters: 3, breaches: {cutter: 2}, knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [2], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {cutters: 2, breaches: {cutter: 0}, knights: [{breaches: 3}]}

  - name: Of two Cutters returned, only the last keeps its breaches
    rules: [V16]
    given: {cutters: 3, knights: [{fuel: 2, water: 1}, {fuel: 2, water: 1}]}
    chance: {sea-die: [1, 2], sea: [blank, blank]}
    choices: [voyage:sydney, ship:cutter, voyage:sydney, ship:cutter]
    expect: {round: 2, cutters: 3, breaches: {cutter: 1}}

  - name: A sound Cutter covers a breached one, which is then sound too
    rules: [V16]
    given: {cutters: 2, knights: [{fuel: 4, water: 2}, {fuel: 4, water: 2}, {}]}
    chance: {sea-die: [1, 6, 6, 6], sea: [blank, blank, blank, blank]}
    choices:
      [voyage:sydney, ship:cutter, voyage:sydney, ship:cutter, end-turn,
       voyage:melbourne, ship:cutter, voyage:melbourne, ship:cutter]
    expect: {round: 2, turn: 3, cutters: 0, knights: [{breaches: 0}, {breaches: 0}]}

  - name: A returning Cutter covers the breaches on the deck
    rules: [V16]
    given:
      turn: 2
      breaches: {cutter: 3}
      knights: [{ship: cutter, breaches: 1, voyage-token: true}, {}]
    choices: [end-turn]
    expect: {round: 2, breaches: {cutter: 1}}

  - name: A named ship's return leaves the top Cutter's breaches alone
    rules: [V15, V16, B1]
    given: {quay: [tub], breaches: {cutter: 3}, knights: [{fuel: 1, water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {quay: [tub], breaches: {cutter: 3}}
