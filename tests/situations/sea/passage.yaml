# Working a passage. Tasmania to Melbourne is a sea die and 1 water.
content:
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 1, speed: 0}
    - {id: liner, weight: heavy, hull: 4, cost: 5, speed: 0}
  gear:
    - {id: trinket, slot: item, value: 2, repair: 1}
  sea:
    - {id: fog, event: [lost]}
    - {id: swell, event: [{when: {ship: medium}, then: [radiation: 1]}, {when: {ship: heavy}, then: [wounds: 1]}]}

situations:
  - name: A passage is free and adds a sea die
    rules: [L33]
    given: {cutters: 3, knights: [{space: tasmania, fuel: 1, water: 3}, {}]}
    chance: {sea-die: [2, 4], sea: [blank]}
    choices: [voyage:melbourne, ship:passage]
    expect: {turn: 2, cutters: 3, knights: [{space: melbourne, fuel: 1, water: 1, voyage-token: true}]}

  - name: The boat leaves with its owner and its breaches
    rules: [L33, V15, V16]
    given: {cutters: 3, breaches: {cutter: 1}, knights: [{space: tasmania, water: 1}]}
    chance: {sea-die: [1, 2], sea: [blank]}
    choices: [voyage:melbourne, ship:passage]
    expect: {round: 2, quay: [], cutters: 3, breaches: {cutter: 1}, knights: [{space: melbourne, ship: none}]}

  - name: It carries a Heavy vehicle whose only ship is too dear
    rules: [L33, V4]
    given: {quay: [liner], knights: [{space: tasmania, vehicle: plain-heavy, fuel: 4}]}
    choices: [voyage:melbourne]
    expect: {options: [ship:passage]}

  - name: It has the Cutter's class, whatever it carries
    rules: [L33]
    given: {knights: [{space: tasmania, water: 1}, {}]}
    chance: {sea-die: [6, 6], sea: [swell]}
    choices: [voyage:melbourne, ship:passage]
    expect: {knights: [{radiation: 1, wounds: 0}]}

  - name: A rich knight works a passage when the last Cutter has sunk
    rules: [L33, B2]
    given:
      cutters: 1
      breaches: {cutter: 3}
      knights: [{fuel: 2, water: 1}, {space: tasmania, fuel: 9}]
    chance: {sea-die: [2]}
    choices: [voyage:sydney, ship:cutter, voyage:melbourne]
    expect: {seat: 2, options: [ship:passage]}

  - name: There is no passage for a knight who can pay
    rules: [L33]
    given: {quay: [tub], knights: [{space: tasmania, fuel: 1}]}
    choices: [voyage:melbourne]
    expect: {options: [ship:tub]}

  - name: Gear counts as being able to pay
    rules: [L33, V5]
    given: {knights: [{space: tasmania, equipped: [trinket]}]}
    choices: [voyage:melbourne]
    expect: {options: [ship:cutter]}

  - name: There is no passage from Australia
    rules: [L33]
    given: {cutters: 0, knights: [{space: melbourne}]}
    expect: {decision: turn, not-offered: [voyage:tasmania, voyage:sydney]}

  - name: A passage needs both actions
    rules: [L33]
    given: {actions-left: 1, knights: [{space: tasmania}]}
    expect: {offered: [explore], not-offered: [voyage:melbourne]}

  - name: The boat sinks at the Cutter's hull, and no ship card is lost
    rules: [L33, B2]
    given: {cutters: 3, knights: [{space: tasmania, water: 1}, {}]}
    chance: {sea-die: [1, 1]}
    choices: [voyage:melbourne, ship:passage]
    expect: {cutters: 3, sunk: [], knights: [{lost: true, damage: 4, water: 0, bound-for: melbourne}]}

  - name: Lost on a passage, the knight still brings no boat to the quay
    rules: [L33, B5, B6]
    given: {cutters: 3, knights: [{space: tasmania, water: 2}]}
    chance: {sea-die: [6, 6], sea: [fog]}
    choices: [voyage:melbourne, ship:passage]
    expect: {round: 3, quay: [], cutters: 3, knights: [{space: melbourne, ship: none}]}
