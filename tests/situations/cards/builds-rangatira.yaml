content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: eel, deck: highway-desert, aquatic: true, enemy: {type: mutant, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
  sea:
    - {id: knot, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: boom, event: [wounds: 2, wounds: 2]}
    - {id: tally, event: [{for-each: hindrance, do: [gain: {ammo: 1}]}]}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
    - {id: liner, weight: medium, hull: 4, cost: 2, speed: 0}
  finale:
    - {id: fort, pace: [1], stations: [{id: wall, at: [1, 1]}, {id: yard, at: [2, 1]}], blows: [{id: volley, at: [wall], do: [wounds: 3]}], actions: [{id: dig, do: [heal: 1]}]}

situations:
  - name: "waka-ama: the knight strikes in the water"
    given: {knights: [{upgrades: [waka-ama]}]}
    chance: {highway-desert: [eel], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "waka-ama: a blue die at sea, and water and XP at a destination"
    given: {quay: [tub], revealed: {tasmania: windfalls}, knights: [{upgrades: [waka-ama], water: 1}]}
    chance: {sea-die: [6], sea: [knot], dice: [1, 0, 2]}
    choices: [voyage:tasmania, ship:tub]
    expect: {knights: [{fuel: 1, water: 1, xp: 1}]}

  - name: "star-compass: a route has one sea die and 1 water fewer"
    given: {quay: [tub], knights: [{upgrades: [star-compass], water: 1}]}
    chance: {sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney, water: 1}]}

  - name: "star-compass: with a Paddle, one hindrance fewer"
    given: {quay: [tub], knights: [{upgrades: [star-compass], stowed: [paddle], space: adelaide, water: 1}]}
    chance: {sea: [tally]}
    choices: [voyage:perth, ship:tub]
    expect: {knights: [{space: perth, ammo: 0}]}

  - name: "master-navigator: a ship that costs 2 is free, and the sea card can be buried"
    given: {quay: [liner], decks: {sea: [boom, tally]}, knights: [{upgrades: [master-navigator], water: 1}]}
    chance: {sea-die: [6], sea: [boom]}
    choices: [voyage:sydney, ship:liner, bury]
    expect: {knights: [{wounds: 0, ammo: 1}]}

  - name: "master-navigator: a turn in port has three actions"
    given: {knights: [{upgrades: [master-navigator]}]}
    expect: {actions-left: 3}

  - name: "food-of-chiefs: a speech in a city earns XP, and Fuel for everyone"
    given: {knights: [{upgrades: [food-of-chiefs]}, {space: perth}]}
    chance: {dice: [2, 1]}
    choices: [city]
    expect: {knights: [{fuel: 1, xp: 1}, {fuel: 1}]}

  - name: "taiaha: two blue dice from cover, and the enemy falls before it strikes"
    given: {knights: [{upgrades: [taiaha]}]}
    chance: {highway-desert: [thug], dice: [1, 0, 2, 2]}
    choices: [move:m12, tactic:cover]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: "taiaha: helping adds a success and earns XP"
    given: {knights: [{}, {upgrades: [taiaha], space: m12}]}
    chance: {highway-desert: [lock], dice: [0, 0,   1, 1]}
    choices: [move:m12, help]
    expect: {knights: [{fuel: 1}, {xp: 1}]}

  - name: "sixty-names: 1 more success"
    given: {knights: [{upgrades: [sixty-names]}]}
    chance: {highway-desert: [lock], dice: [1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "sixty-names: a city action heals everyone"
    given: {knights: [{upgrades: [sixty-names], wounds: 3}, {space: perth, wounds: 3}]}
    choices: [city]
    expect: {knights: [{wounds: 1}, {wounds: 1}]}

  - name: "sixty-names: 2 resources stop a finale's blow"
    given: {finale: fort, blows: {wall: volley}, knights: [{upgrades: [sixty-names], fuel: 2}]}
    choices: [use:upgrade:sixty-names]
    expect: {blows: {}, actions-left: 2, knights: [{fuel: 0}]}
