content:
  personal-upgrade:
    - {id: more-dice, knight: plain, abilities: [{bonus: dice, by: 2}]}
    - {id: fewer-dice, knight: plain, abilities: [{bonus: dice, by: -5}]}
    - {id: rerolls, knight: plain, abilities: [{bonus: rerolls, by: 2}]}
    - {id: successes, knight: plain, abilities: [{bonus: successes, by: 1}]}
    - {id: armour, knight: plain, abilities: [{bonus: armour, by: 1}]}
    - {id: hits, knight: plain, abilities: [{bonus: hits, by: 1}]}
    - {id: enemy-health, knight: plain, abilities: [{bonus: enemy-health, by: -1}, {bonus: victory-xp, by: 1}]}
    - {id: enemy-armour, knight: plain, abilities: [{bonus: enemy-armour, by: -2}]}
    - {id: enemy-dice, knight: plain, abilities: [enemy-dice: red]}
  knight:
    - id: motley
      health: 8
      resistance: 2
      repair: 2
      exploration: 2
      skills: {blades: white, guns: white, survival: white, negotiation: white, tech: [red, white, white], aid: white}
      kit: {vehicle: plain, gear: [], supplies: {}}
  injury:
    - {id: tremor, abilities: [{bonus: dice, by: -2}]}
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - id: tank
      deck: highway-desert
      enemy: {type: machine, health: 2, attack: melee, dice: [white], armoured: 1, rewards: {xp: 1}}
    - id: horror
      deck: highway-desert
      enemy: {type: mutant, health: 1, attack: melee, dice: [white], rewards: {xp: 1}, abilities: [{bonus: dice, by: -1}]}
  gear:
    - {id: pistol, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
    - {id: bow, slot: two-hands, value: 2, repair: 1, weapon: {attack: ranged, dice: [red], ammo: false}}
    - {id: plate, slot: armour, value: 2, repair: 1, armour: 1}
    - {id: anvil, slot: item, value: 2, repair: 1, sturdy: true, abilities: [dice: green]}
    - id: sabre
      slot: hand
      value: 2
      repair: 1
      weapon: {attack: melee, dice: [green]}
      abilities: [{bonus: armour, by: 2}]
  ship:
    - {id: gunboat, weight: medium, hull: 4, cost: 0, speed: 0, abilities: [dice: red]}
  sea:
    - {id: lock, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}

situations:
  - name: "`dice` adds dice"
    given: {knights: [{upgrades: [more-dice]}]}
    chance: {highway-desert: [lock], dice: [1, 0, 0, 2]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "`dice` takes the skill's last, so the red one stays"
    given: {knights: [{knight: motley, injuries: [tremor]}]}
    chance: {highway-desert: [lock], dice: [3]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "`dice` always leaves one"
    given: {knights: [{upgrades: [fewer-dice]}]}
    chance: {highway-desert: [lock], dice: [2]}
    choices: [move:m12]
    expect: {knights: [{fuel: 0}]}

  - name: "`rerolls` in a test"
    given: {knights: [{upgrades: [rerolls]}]}
    chance: {highway-desert: [lock], dice: [0, 1,   0,   2]}
    choices: [move:m12, reroll:1, reroll:1]
    expect: {knights: [{fuel: 1, wounds: 0}]}

  - name: "`successes` in a test"
    given: {knights: [{upgrades: [successes]}]}
    chance: {highway-desert: [lock], dice: [1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "`rerolls` and `successes` in an attack"
    given: {knights: [{upgrades: [rerolls, successes]}]}
    chance: {highway-desert: [thug], dice: [0, 1,   2], enemy-dice: [0]}
    choices: [move:m12, fight:none, reroll:1]
    expect: {knights: [{xp: 1}]}

  - name: "`armour` adds to what is worn"
    given: {knights: [{upgrades: [armour], equipped: [plate]}]}
    chance: {highway-desert: [thug], dice: [2, 2], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, knights: [{wounds: 0}]}

  - name: "`hits` adds to each attack"
    given: {knights: [{upgrades: [hits], equipped: [pistol], ammo: 1}]}
    chance: {highway-desert: [thug], dice: [1, 0, 0,   1, 0], enemy-dice: [0]}
    choices: [move:m12, fight:pistol]
    expect: {knights: [{xp: 1}]}

  - name: "`enemy-health` and `victory-xp`"
    given: {knights: [{upgrades: [enemy-health]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 2}]}

  - name: "`enemy-armour` strips Armoured"
    given: {knights: [{upgrades: [enemy-armour]}]}
    chance: {highway-desert: [tank], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "`enemy-armour` below 0 adds no wounds"
    given: {knights: [{upgrades: [enemy-armour]}]}
    chance: {highway-desert: [tank], dice: [1, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 0}]}

  - name: "`enemy-dice` joins the enemy's attack"
    given: {knights: [{upgrades: [enemy-dice]}]}
    chance: {highway-desert: [thug], dice: [2, 2], enemy-dice: [1, 3]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 4}]}

  - name: A `sturdy` card survives its botch
    given: {knights: [{equipped: [anvil]}]}
    chance: {highway-desert: [lock], dice: [2, 1, x]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1, broken: []}]}

  - name: "A weapon with `ammo: false` shoots for free"
    given: {knights: [{equipped: [bow]}]}
    chance: {highway-desert: [thug], dice: [1, 0, 3]}
    choices: [move:m12, fight:bow]
    expect: {knights: [{xp: 1, ammo: 0}]}

  - name: A chosen weapon's abilities work
    given: {knights: [{equipped: [sabre]}]}
    chance: {highway-desert: [thug], dice: [2, 2, 0, 0], enemy-dice: [2]}
    choices: [move:m12, fight:sabre]
    expect: {knights: [{wounds: 0}]}

  - name: Those of a weapon left out don't
    given: {knights: [{equipped: [sabre]}]}
    chance: {highway-desert: [thug], dice: [2, 2], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 2}]}

  - name: An enemy's abilities last for its fight
    given: {knights: [{wounds: 5, meds: 1}]}
    chance: {highway-desert: [horror], dice: [1,   0, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none, camp, heal:0]
    expect: {knights: [{xp: 1, wounds: 1}]}

  - name: A ship's abilities work on its voyage
    given: {quay: [gunboat], knights: [{water: 1}]}
    chance: {sea-die: [6], sea: [lock], dice: [0, 0, 3]}
    choices: [voyage:sydney, ship:gunboat]
    expect: {knights: [{fuel: 1}]}
