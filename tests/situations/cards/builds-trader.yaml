content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: puddle, deck: highway-desert, event: [gain: {water: 4}]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: hound, deck: highway-desert, enemy: {type: beast, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: tile, slot: item, value: 1, repair: 1}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}

situations:
  - name: "import-export: a Cutter for 1, then Fuel and XP on reaching Australia"
    given: {knights: [{upgrades: [import-export], fuel: 1, water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{space: sydney, fuel: 1, meds: 0, xp: 1}]}

  - name: "import-export: Meds on reaching a destination"
    given: {quay: [tub], revealed: {tasmania: windfalls}, knights: [{upgrades: [import-export], water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:tasmania, ship:tub]
    expect: {knights: [{meds: 1, xp: 0}]}

  - name: "false-floor: two more slots of Cargo"
    given: {knights: [{upgrades: [false-floor], stowed: [brick, brick, brick, brick]}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 4}]}

  - name: "false-floor: a city overseas brings working gear, and there is a third slot for it"
    given: {revealed: {trash-city: the-seam}, knights: [{upgrades: [false-floor], equipped: [brick, brick], space: trash-city}]}
    chance: {gear: [tile]}
    choices: [city]
    expect: {knights: [{equipped: [brick, brick, tile], broken: []}]}

  - name: "branch-offices: each round brings 1 Fuel, and 1 for a partner"
    given: {knights: [{upgrades: [branch-offices]}, {space: perth}]}
    choices: [end-turn, end-turn]
    expect: {knights: [{fuel: 1}, {fuel: 1}]}

  - name: "branch-offices: 1 more success with six resources in hand"
    given: {knights: [{upgrades: [branch-offices], ammo: 6}]}
    chance: {highway-desert: [lock], dice: [1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "branch-offices: the city takes no action"
    given: {knights: [{upgrades: [branch-offices]}]}
    choices: [city]
    expect: {actions-left: 2}

  - name: "overheads: a resource buys 2 successes"
    given: {knights: [{upgrades: [overheads], ammo: 1}]}
    chance: {highway-desert: [lock], dice: [1, 0]}
    choices: [move:m12, use:upgrade:overheads]
    expect: {knights: [{ammo: 0, fuel: 1}]}

  - name: "overheads: a knight who lands hard up gets Fuel and Meds"
    given: {quay: [tub], knights: [{upgrades: [overheads], water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{fuel: 1, meds: 1}]}

  - name: "everyone-has-a-price: a bribe ends the fight, for XP and working gear"
    given: {knights: [{upgrades: [everyone-has-a-price], ammo: 1}]}
    chance: {highway-desert: [thug], gear: [brick]}
    choices: [move:m12, fight:none, use:upgrade:everyone-has-a-price]
    expect: {decision: turn, knights: [{ammo: 0, xp: 1, stowed: [brick], broken: []}]}

  - name: "everyone-has-a-price: running costs 1"
    given: {knights: [{upgrades: [everyone-has-a-price], fuel: 2}]}
    chance: {highway-desert: [hound]}
    choices: [move:m12, tactic:run]
    expect: {knights: [{fuel: 1}]}

  - name: "hired-help: goods worth 2 buy a third action"
    given: {knights: [{upgrades: [hired-help], fuel: 3}]}
    choices: [use:upgrade:hired-help]
    expect: {actions-left: 3, knights: [{fuel: 1}]}

  - name: "hired-help: while she can be paid she deals 2 wounds, and she robs the loser"
    given: {knights: [{upgrades: [hired-help], meds: 1}]}
    chance: {highway-desert: [thug], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, fuel: 1, ammo: 1}]}
