content:
  wasteland:
    - id: tank
      deck: highway-desert
      enemy: {type: machine, health: 2, attack: melee, dice: [white], armoured: 1, rewards: {xp: 1}}
    - id: lurker
      deck: highway-desert
      enemy: {type: beast, health: 1, attack: melee, dice: [red], ambush: true, rewards: {xp: 1}}
    - id: bull
      deck: highway-desert
      enemy: {type: beast, health: 1, attack: melee, dice: [red], ramming: 2}
    - id: glower
      deck: highway-desert
      enemy: {type: mutant, health: 1, attack: melee, dice: [red], irradiating: true}
    - id: tollman
      deck: highway-desert
      enemy:
        type: human
        health: 1
        attack: melee
        dice: [white]
        parley: 2
        rewards: {xp: 1}
        survives: [damage: 1]
    - id: eel
      deck: highway-desert
      aquatic: true
      enemy: {type: beast, health: 1, attack: melee, dice: [white], rewards: {xp: 1}}
    - id: king
      deck: highway-desert
      enemy:
        type: mutant
        health: 5
        attack: melee
        dice: [white]
        boss: true
        rewards: {xp: 2}
        survives: [damage: 1]
  sea:
    - {id: whale, enemy: {type: beast, health: 1, attack: melee, dice: [red], ramming: 2}}
    - {id: kraken, enemy: {type: beast, health: 5, attack: melee, dice: [white], boss: true, rewards: {xp: 2}}}
  gear:
    - {id: pistol, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
    - {id: stick, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: plate, slot: armour, value: 2, repair: 1, armour: 2}
  personal-upgrade:
    - {id: big-lungs, knight: plain, aquatic: true, abilities: [{on: aquatic-challenge, do: [aquatic-tokens: 1]}]}
  threat:
    - {id: two-faced, set: base, yellow: [lose: {fuel: 1}], red: [radiation: 1]}

situations:
  - name: Armoured takes its number from each attack
    rules: [L23]
    given: {knights: [{equipped: [pistol], ammo: 1}]}
    chance: {highway-desert: [tank], dice: [1, 0, 0,   1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:pistol]
    expect: {knights: [{xp: 0}]}  # 0 + 1 wounds

  - name: What is left still counts, and a miss heals nothing
    rules: [L23]
    given: {knights: [{equipped: [pistol], ammo: 1}]}
    chance: {highway-desert: [tank], dice: [0, 0, 0,   2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:pistol]
    expect: {knights: [{xp: 1}]}

  - name: An ambush that fells the knight isn't answered
    rules: [L23, L24]
    given: {knights: [{wounds: 6}, {}]}
    chance: {highway-desert: [lurker], enemy-dice: [2], injury: [blank]}
    choices: [move:m12, fight:none]
    expect: {turn: 2, knights: [{unconscious: true, xp: 0}]}

  - name: A knight still standing answers it
    rules: [L23]
    given: {}
    chance: {highway-desert: [lurker], enemy-dice: [2], dice: [1, 0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 2, xp: 1}]}

  - name: A melee ambush doesn't come before a shot
    rules: [L21, L23]
    given: {knights: [{equipped: [pistol], ammo: 1}]}
    chance: {highway-desert: [lurker], dice: [1, 0, 0]}
    choices: [move:m12, fight:pistol]
    expect: {knights: [{wounds: 0, xp: 1}]}

  - name: Ramming damages the vehicle even when armour stops the wounds
    rules: [L23]
    given: {knights: [{equipped: [plate]}]}
    chance: {highway-desert: [bull], dice: [1, 0], enemy-dice: [1]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 0, damage: 2}]}

  - name: A ram that misses does nothing
    rules: [L23]
    given: {}
    chance: {highway-desert: [bull], dice: [1, 0], enemy-dice: [x]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 0, damage: 0}]}

  - name: At sea Ramming breaches the ship instead
    rules: [L23]
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [whale], dice: [1, 0], enemy-dice: [1]}
    choices: [voyage:sydney, ship:cutter, fight:none]
    expect: {knights: [{wounds: 1, damage: 0, breaches: 2}]}

  - name: Irradiating adds 1 radiation however many wounds there are
    rules: [L23]
    given: {}
    chance: {highway-desert: [glower], dice: [1, 0], enemy-dice: [3]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 3, radiation: 1}]}

  - name: And none if armour stops them all
    rules: [L23]
    given: {knights: [{equipped: [plate]}]}
    chance: {highway-desert: [glower], dice: [1, 0], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 0, radiation: 0}]}

  - name: A parley that passes avoids the fight and its outcome
    rules: [L23]
    given: {}
    chance: {highway-desert: [tollman], dice: [1, 1]}
    choices: [move:m12, parley]
    expect: {discards: {highway-desert: [tollman]}, knights: [{xp: 0, wounds: 0, damage: 0}]}

  - name: A parley that fails leads to the fight
    rules: [L23]
    given: {}
    chance: {highway-desert: [tollman], dice: [1, 0,   1, 0], enemy-dice: [1]}
    choices: [move:m12, parley, fight:none]
    expect: {knights: [{xp: 1, wounds: 1}]}

  - name: A knight needn't parley
    rules: [L23]
    given: {}
    chance: {highway-desert: [tollman], dice: [1, 0], enemy-dice: [0]}
    choices: [move:m12, fight, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: An Aquatic enemy on land leaves a dry knight no attack
    rules: [L23, A1, A2]
    given: {knights: [{equipped: [stick, plate]}]}
    chance: {highway-desert: [eel], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, knights: [{wounds: 2, xp: 0}]}

  - name: Aquatic tokens are placed before weapons are chosen
    rules: [L20, A4]
    given: {knights: [{equipped: [stick], upgrades: [big-lungs]}]}
    chance: {highway-desert: [eel], dice: [0, 0, 0, 1], enemy-dice: [0]}
    choices: [move:m12, token:stick, fight:stick]
    expect: {knights: [{xp: 1}]}

  - name: A boss that survives keeps its wounds and stays out of the discards
    rules: [L22, L23]
    given: {decks: {highway-desert: [king]}}
    chance: {dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none, tactic:run]
    expect:
      bosses: {king: 3}
      decks: {highway-desert: []}
      discards: {highway-desert: []}
      knights: [{xp: 0, damage: 1}]

  - name: The next knight to stop there fights it instead of drawing, and finishes it
    rules: [L22]
    given: {knights: [{}, {}]}
    chance: {highway-desert: [king], dice: [2, 1,   1, 1], enemy-dice: [0, 1]}
    choices: [move:m12, fight:none, tactic:run, end-turn, move:m12, decline, fight:none]
    expect: {bosses: {}, discards: {highway-desert: [king]}, knights: [{xp: 0}, {xp: 2, wounds: 1}]}

  - name: Its wounds pile up over several fights
    rules: [L22]
    given: {knights: [{}, {}]}
    chance: {highway-desert: [king], dice: [2, 1,   1, 0], enemy-dice: [0, 0]}
    choices: [move:m12, fight:none, tactic:run, end-turn, move:m12, decline, fight:none, tactic:run]
    expect: {bosses: {king: 4}}

  - name: Driving through its space starts no fight
    rules: [L22]
    given: {knights: [{}, {water: 1}]}
    chance: {highway-desert: [king, blank-lowlands], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none, tactic:run, end-turn, move:n12]
    expect: {bosses: {king: 3}, knights: [{}, {space: n12, damage: 0}]}

  - name: Tokens show red against a waiting boss
    rules: [L9, L22]
    given: {decks: {threat: [two-faced]}, knights: [{}, {fuel: 1}]}
    chance: {highway-desert: [king], dice: [0, 0, 0, 0], enemy-dice: [0, 0]}
    choices: [move:l12, fight:none, tactic:run, end-turn, move:l12, decline, fight:none, tactic:run]
    expect: {knights: [{radiation: 1}, {radiation: 1, fuel: 1, damage: 1}]}

  - name: A boss of the sea is shuffled back with its wounds
    rules: [L22]
    given: {decks: {sea: [kraken]}, knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], dice: [2, 1], enemy-dice: [0]}
    choices: [voyage:sydney, ship:cutter, fight:none, tactic:run]
    expect: {bosses: {kraken: 3}, decks: {sea: [kraken]}, discards: {sea: []}}

  - name: And is finished off on another voyage
    rules: [L22]
    given: {decks: {sea: [kraken]}, knights: [{fuel: 2, water: 1}, {fuel: 2, water: 1}]}
    chance: {sea-die: [6, 6], dice: [2, 1,   1, 1], enemy-dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter, fight:none, tactic:run, voyage:sydney, ship:cutter, fight:none]
    expect: {bosses: {}, decks: {sea: []}, discards: {sea: [kraken]}, knights: [{xp: 0}, {xp: 2}]}
