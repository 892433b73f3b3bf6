content:
  wasteland:
    - id: lock
      deck: highway-desert
      event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}], failure: [damage: 1]}]
    - id: vault
      deck: highway-desert
      event: [{test: tech, difficulty: 4, success: [gain: {fuel: 1}], failure: [damage: 1]}]
    - id: two-locks
      deck: highway-desert
      event:
        - {test: tech, difficulty: 1, success: [gain: {fuel: 1}]}
        - {test: tech, difficulty: 1, success: [gain: {ammo: 1}]}
    - id: exam
      deck: highway-desert
      event:
        - {test: blades, difficulty: 2, success: [gain: {fuel: 1}]}
        - {test: guns, difficulty: 3, success: [gain: {fuel: 1}]}
        - {test: survival, difficulty: 4, success: [gain: {fuel: 1}]}
        - {test: negotiation, difficulty: 2, success: [gain: {fuel: 1}]}
        - {test: tech, difficulty: 3, success: [gain: {fuel: 1}]}
        - {test: aid, difficulty: 4, success: [gain: {fuel: 1}]}
    - id: cur
      deck: highway-desert
      enemy: {type: beast, health: 2, attack: melee, dice: [white], rewards: {xp: 1}}
  knight:
    - id: motley
      health: 8
      resistance: 2
      repair: 2
      exploration: 2
      skills:
        blades: [white, green]
        guns: [white, white, blue]
        survival: [white, white, white, red]
        negotiation: [blue, blue]
        tech: [red, white]
        aid: [red, red]
      kit: {vehicle: plain, gear: [], supplies: {}}
  gear:
    - {id: pliers, slot: item, value: 2, repair: 1, abilities: [{dice: green, when: {skill: tech}}]}
    - {id: probe, slot: item, value: 2, repair: 1, abilities: [{dice: red, when: {skill: tech}}]}
    - {id: splint, slot: item, value: 2, repair: 1, abilities: [{dice: green, when: {skill: aid}}]}
    - {id: charm, slot: item, value: 2, repair: 1, abilities: [{bonus: rerolls, by: 1}]}
    - {id: rifle, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
    - {id: plate, slot: armour, value: 2, repair: 1, armour: 2}
  personal-upgrade:
    - {id: knack, knight: plain, abilities: [{dice: green, when: {skill: tech}}]}

situations:
  - name: Successes equal to the difficulty pass
    rules: [L15]
    given: {}
    chance: {highway-desert: [lock], dice: [1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1, damage: 0}]}

  - name: One short fails
    rules: [L15]
    given: {}
    chance: {highway-desert: [lock], dice: [1, 0]}
    choices: [move:m12]
    expect: {knights: [{fuel: 0, damage: 1}]}

  - name: Each of the six skills rolls its own dice, and only red shows 3
    rules: [L15, L16]
    given: {knights: [{knight: motley}]}
    chance:
      highway-desert: [exam]
      dice: [1, 1,   1, 0, 2,   0, 0, 1, 3,   2, 0,   3, 0,   1, 3]
    choices: [move:m12]
    expect: {knights: [{fuel: 6}]}

  - name: A botch is no success and cancels none
    rules: [L16, L17]
    given: {knights: [{equipped: [pliers]}]}
    chance: {highway-desert: [lock], dice: [x, 2, 0]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1, broken: []}]}

  - name: Gear and upgrades add their dice
    rules: [L15]
    given: {knights: [{equipped: [pliers], upgrades: [knack]}]}
    chance: {highway-desert: [vault], dice: [1, 1, 1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: Gear that is stowed, broken or for another skill adds none
    rules: [L15, L28, L29]
    given: {knights: [{equipped: [probe, splint], stowed: [pliers], broken: [probe]}]}
    chance: {highway-desert: [lock], dice: [1, 0]}
    choices: [move:m12]
    expect: {knights: [{damage: 1}]}

  - name: A reroll replaces a die
    rules: [L15]
    given: {knights: [{equipped: [charm]}]}
    chance: {highway-desert: [lock], dice: [1, 0, 1]}
    choices: [move:m12, reroll:2]
    expect: {knights: [{fuel: 1, wounds: 0}]}

  - name: A reroll is spent once
    rules: [L15]
    given: {knights: [{equipped: [charm]}]}
    chance: {highway-desert: [lock], dice: [1, 0, 0]}
    choices: [move:m12, reroll:2]
    expect: {decision: roll, options: [accept, push]}

  - name: A botch breaks only the card that gave the die, and the test still passes
    rules: [L17]
    given: {knights: [{equipped: [pliers, probe]}]}
    chance: {highway-desert: [vault], dice: [1, 0, x, 3]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1, broken: [pliers]}]}

  - name: The card is whole until the test is over
    rules: [L17]
    given: {knights: [{equipped: [pliers]}]}
    chance: {highway-desert: [lock], dice: [0, 0, x]}
    choices: [move:m12]
    expect: {decision: roll, knights: [{broken: []}]}

  - name: Gear broken in one test is no help in the next
    rules: [L17, L29]
    given: {knights: [{equipped: [pliers]}]}
    chance: {highway-desert: [two-locks], dice: [1, 0, x, 1, 0]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1, ammo: 1, broken: [pliers]}]}

  - name: A botch on an upgrade's die breaks nothing
    rules: [L17]
    given: {knights: [{equipped: [splint], upgrades: [knack]}]}
    chance: {highway-desert: [lock], dice: [1, 1, x]}
    choices: [move:m12]
    expect: {knights: [{broken: [], upgrades: [knack]}]}

  - name: A push costs a wound, past armour, and rerolls two dice
    rules: [L18]
    given: {knights: [{equipped: [plate]}]}
    chance: {highway-desert: [lock], dice: [0, 0, 1, 1]}
    choices: [move:m12, push, "dice:1+2"]
    expect: {knights: [{fuel: 1, wounds: 1}]}

  - name: A push may reroll one die, and is made once
    rules: [L18]
    given: {}
    chance: {highway-desert: [lock], dice: [1, 0, 0]}
    choices: [move:m12, push, "dice:2"]
    expect: {decision: turn, knights: [{damage: 1, wounds: 1}]}

  - name: A push leaves botches alone
    rules: [L18]
    given: {knights: [{equipped: [pliers]}]}
    chance: {highway-desert: [vault], dice: [x, 0, 1]}
    choices: [move:m12, push]
    expect: {decision: push, options: ["dice:2", "dice:3", "dice:2+3"]}

  - name: Nothing but botches leaves nothing to push
    rules: [L18]
    given: {knights: [{equipped: [charm]}]}
    chance: {highway-desert: [lock], dice: [x, x]}
    choices: [move:m12]
    expect: {decision: roll, not-offered: [push]}

  - name: A push can botch the gear's die
    rules: [L17, L18]
    given: {knights: [{equipped: [pliers]}]}
    chance: {highway-desert: [lock], dice: [1, 0, 0, 1, x]}
    choices: [move:m12, push, "dice:2+3"]
    expect: {knights: [{fuel: 1, broken: [pliers]}]}

  - name: Two short of Health a knight may push
    rules: [L18]
    given: {knights: [{wounds: 3, radiation: 3}]}
    chance: {highway-desert: [lock], dice: [0, 0]}
    choices: [move:m12]
    expect: {decision: roll, offered: [push]}

  - name: One short of Health, radiation counted, they may not
    rules: [L18, L24]
    given: {knights: [{wounds: 4, radiation: 3, equipped: [charm]}]}
    chance: {highway-desert: [lock], dice: [0, 0]}
    choices: [move:m12]
    expect: {decision: roll, not-offered: [push]}

  - name: Each test has its own push
    rules: [L18]
    given: {}
    chance: {highway-desert: [two-locks], dice: [0, 0, 1, 0, 0, 1]}
    choices: [move:m12, push, "dice:1", push, "dice:1"]
    expect: {knights: [{fuel: 1, ammo: 1, wounds: 2}]}

  - name: So has a fight's last attack, which takes the likeliest dice
    rules: [L18, L20]
    given: {knights: [{equipped: [rifle], ammo: 1}]}
    chance: {highway-desert: [cur], dice: [0, 0, 0,   0, 0,   1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:rifle, push]
    expect: {knights: [{xp: 1, wounds: 1, ammo: 0}]}
