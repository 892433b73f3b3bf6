# The easy and hard tokens. The hex l12 has a threat symbol.
content:
  gear:
    - {id: club, slot: hand, value: 1, repair: 1, weapon: {attack: melee, dice: [white]}}
    - {id: vest, slot: armour, value: 1, repair: 1, armour: 2}
  ship:
    - {id: diver, weight: medium, hull: 4, cost: 1, speed: 0, aquatic-tokens: 1}
  sea:
    - id: trials
      event:
        - {test: tech, difficulty: 2, success: [gain: {ammo: 1}]}
        - {test: tech, difficulty: 2, success: [gain: {meds: 1}]}
    - {id: omen, event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}]}, draw-card]}
    - {id: pest, enemy: {type: machine, health: 2, attack: melee, dice: [white], rewards: {xp: 1}}}
  wasteland:
    - id: trials
      deck: highway-desert
      event:
        - {test: tech, difficulty: 2, success: [gain: {ammo: 1}]}
        - {test: tech, difficulty: 2, success: [gain: {meds: 1}]}
    - {id: robot, deck: highway-desert, enemy: {type: machine, health: 2, attack: melee, dice: [white], rewards: {xp: 1}}}
  story:
    - {id: trial, do: [{test: tech, difficulty: 1, success: [gain: {ammo: 1}]}]}
  destination-card:
    - id: cliff
      destination: tasmania
      glance: trial
      choices: [{id: a, story: trial}, {id: b, story: trial}, {id: c, story: trial}]

situations:
  - name: Easy 1, yellow, passes a wasteland card's first test only
    rules: [M2]
    difficulty: easy
    given: {knights: [{}]}
    chance: {threat: [easy-1], highway-desert: [trials], dice: [0, 0]}
    choices: [move:l12]
    expect: {knights: [{ammo: 1, meds: 0}]}

  - name: Easy 1, yellow, does nothing at sea
    rules: [M2]
    difficulty: easy
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [8], threat: [easy-1], sea: [trials], dice: [0, 0, 0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 0, meds: 0}]}

  - name: Easy 1, yellow, isn't saved for the Glance
    rules: [M2, V13]
    difficulty: easy
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [8], threat: [easy-1], sea: [blank], destination: [cliff], dice: [0, 0]}
    choices: [voyage:tasmania, ship:cutter]
    expect: {knights: [{ammo: 0, space: tasmania}]}

  - name: Easy 1, red, adds 1 XP to a win
    rules: [M2]
    difficulty: easy
    given: {knights: [{}]}
    chance: {threat: [easy-1], highway-desert: [robot], dice: [1, 1], enemy-dice: [0]}
    choices: [move:l12, fight:none]
    expect: {knights: [{xp: 2}]}

  - name: Easy 1, red, gives nothing without a win
    rules: [M2]
    difficulty: easy
    given: {knights: [{}]}
    chance: {threat: [easy-1], highway-desert: [robot], dice: [1, 0], enemy-dice: [0]}
    choices: [move:l12, fight:none]
    expect: {decision: turn, knights: [{xp: 0}]}

  - name: Easy 2, yellow, adds a success to the first test only, at sea too
    rules: [M2]
    difficulty: easy
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [8], threat: [easy-2], sea: [trials], dice: [1, 0, 1, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 1, meds: 0}]}

  - name: Easy 2, yellow, doesn't serve again for a card that the first one draws
    rules: [M2, V11]
    difficulty: easy
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [8], threat: [easy-2], sea: [omen, trials], dice: [1, 0, 1, 0, 0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{fuel: 1, ammo: 0}]}

  - name: Easy 2, red, adds a wound to the attack
    rules: [M2]
    difficulty: easy
    given: {knights: [{}]}
    chance: {threat: [easy-2], highway-desert: [robot], dice: [1, 0], enemy-dice: [0]}
    choices: [move:l12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: Easy 3, yellow, gives one reroll in the first test
    rules: [M2]
    difficulty: easy
    given: {knights: [{}]}
    chance: {threat: [easy-3], highway-desert: [trials], dice: [1, 0, 1, 0, 0]}
    choices: [move:l12, reroll:2]
    expect: {decision: roll, not-offered: [reroll:1, reroll:2], knights: [{ammo: 1, wounds: 0}]}

  - name: Easy 3, red, gives one reroll in the attack
    rules: [M2]
    difficulty: easy
    given: {knights: [{}]}
    chance: {threat: [easy-3], highway-desert: [robot], dice: [1, 0, 1], enemy-dice: [0]}
    choices: [move:l12, fight:none, reroll:2]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: Easy 3, red, gives no second reroll
    rules: [M2]
    difficulty: easy
    given: {knights: [{}]}
    chance: {threat: [easy-3], highway-desert: [robot], dice: [0, 0, 0]}
    choices: [move:l12, fight:none, reroll:1]
    expect: {decision: roll, not-offered: [reroll:1, reroll:2]}

  - name: Hard 1, yellow, is 2 wounds
    rules: [M2]
    difficulty: hard
    given: {knights: [{}]}
    chance: {threat: [hard-1], highway-desert: [blank-lowlands]}
    choices: [move:l12]
    expect: {knights: [{wounds: 2}]}

  - name: Hard 1, red, adds a red die to the enemy's attack
    rules: [M2]
    difficulty: hard
    given: {knights: [{}]}
    chance: {threat: [hard-1], highway-desert: [robot], dice: [0, 0], enemy-dice: [1, 3]}
    choices: [move:l12, fight:none]
    expect: {knights: [{wounds: 4}]}  # only a red die has a 3

  - name: Hard 2, yellow, discards 2 water
    rules: [M2]
    difficulty: hard
    given: {knights: [{water: 3}]}
    chance: {threat: [hard-2], highway-desert: [blank-lowlands]}
    choices: [move:l12]
    expect: {water-pool: 11, knights: [{water: 1}]}

  - name: Hard 2, yellow, dehydrates a sailor before the card's test
    rules: [M2, W10]
    difficulty: hard
    given: {knights: [{fuel: 2, water: 1}]}
    chance: {sea-die: [8], threat: [hard-2], sea: [trials], dehydration: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {decision: test, knights: [{water: 0, severe: true, wounds: 0}]}

  - name: Hard 2, red, makes the enemy Aquatic
    rules: [M2, A1]
    difficulty: hard
    given: {knights: [{equipped: [club, vest], water: 2}]}
    chance: {threat: [hard-2], highway-desert: [robot], enemy-dice: [2]}
    choices: [move:l12, fight:none]
    expect: {decision: turn, knights: [{wounds: 2, water: 2}]}

  - name: Hard 2, red, comes in time for Aquatic tokens
    rules: [M2, A4]
    difficulty: hard
    given: {quay: [diver], knights: [{fuel: 1, water: 1, equipped: [club]}]}
    chance: {sea-die: [8], threat: [hard-2], sea: [pest]}
    choices: [voyage:sydney, ship:diver, token:club]
    expect: {decision: weapons, offered: [fight:club]}

  - name: Hard 3, yellow, damages the vehicle and not the ship
    rules: [M2, V7]
    difficulty: hard
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [8], threat: [hard-3], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{damage: 2, breaches: 0}]}

  - name: Hard 3, red, lets the enemy survive 3 wounds
    rules: [M2]
    difficulty: hard
    given: {knights: [{}]}
    chance: {threat: [hard-3], highway-desert: [robot], dice: [2, 1], enemy-dice: [0]}
    choices: [move:l12, fight:none]
    expect: {decision: turn, knights: [{xp: 0, damage: 0}]}

  - name: Hard 3, red, doesn't let it survive 4
    rules: [M2]
    difficulty: hard
    given: {knights: [{}]}
    chance: {threat: [hard-3], highway-desert: [robot], dice: [2, 2], enemy-dice: [0]}
    choices: [move:l12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: Two red sides work in one fight
    rules: [M2, V11]
    difficulty: hard
    given: {knights: [{space: darwin, fuel: 2, water: 1}, {}]}
    chance: {sea-die: [8], threat: [hard-1, hard-3], sea: [pest], dice: [2, 1], enemy-dice: [0, 3]}
    choices: [voyage:cairns, ship:cutter, fight:none]
    expect: {knights: [{xp: 0, wounds: 3, damage: 0}]}
