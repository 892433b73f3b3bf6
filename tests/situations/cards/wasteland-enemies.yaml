# m12 is a highway and k13 is scrub, both on the coast. l10 (desert), m10 (scrub) and m11 (mountains) are inland.
content:
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}
    - {id: plate, slot: armour, value: 2, repair: 1, armour: 2}
    - {id: gun, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}

situations:
  - name: "attack-from-the-water: a third die on the coast"
    given: {}
    chance: {highway-desert: [attack-from-the-water], enemy-dice: [0, 0, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 2}]}

  - name: "heralds-of-the-abyss: on the coast they are Aquatic"
    given: {knights: [{equipped: [gun], ammo: 1}]}
    chance: {highway-desert: [heralds-of-the-abyss]}
    choices: [move:m12]
    expect: {decision: weapons, barred: {"fight:gun": A1}}

  - name: "heralds-of-the-abyss: inland they aren't"
    given: {knights: [{space: m10, equipped: [gun], ammo: 1}]}
    chance: {highway-desert: [heralds-of-the-abyss]}
    choices: [move:l10]
    expect: {offered: [fight:gun]}

  - name: "highway-patrol: a red die against a damaged vehicle"
    given: {knights: [{damage: 1}]}
    chance: {highway-desert: [highway-patrol], dice: [0, 0], enemy-dice: [0, 0, 3]}
    choices: [move:m12, fight, fight:none]
    expect: {knights: [{wounds: 3}]}

  - name: "emu-veterans: a shot deals 2 wounds fewer"
    given: {knights: [{equipped: [gun], ammo: 1}]}
    chance: {highway-desert: [emu-veterans], dice: [2, 2, 0,   0, 0], enemy-dice: [1, 0]}
    choices: [move:m12, fight:gun]
    expect: {knights: [{xp: 0, wounds: 1}]}

  - name: "siphoners: 1 Fuel is gone even if they lose"
    given: {knights: [{fuel: 2}]}
    chance: {highway-desert: [siphoners], dice: [2, 1], enemy-dice: [0, 0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{fuel: 3, xp: 1}]}  # 2 - 1 + 2

  - name: "speed-camera: a third die on a highway"
    given: {}
    chance: {highway-desert: [speed-camera], dice: [0, 0], enemy-dice: [0, 0, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 2}]}

  - name: "wedge-tail: one die fewer in melee"
    given: {}
    chance: {highway-desert: [wedge-tail], dice: [2], enemy-dice: [1]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 0, wounds: 1}]}

  - name: "the-silent: a shot keeps one Guns die and the weapon's"
    given: {knights: [{equipped: [gun], ammo: 1}]}
    chance: {mountains-scrub: [the-silent], dice: [1, 2]}
    choices: [move:k13, fight:gun]
    expect: {knights: [{xp: 1}]}

  - name: "giant-centipedes: a wound brings 1 contamination"
    given: {}
    chance: {mountains-scrub: [giant-centipedes], dice: [0, 0], enemy-dice: [1, 1, 0]}
    choices: [move:k13, fight:none]
    expect: {knights: [{wounds: 3}]}

  - name: "the-blind: a red die against a Heavy vehicle"
    given: {knights: [{vehicle: plain-heavy}]}
    chance: {mountains-scrub: [the-blind], dice: [0, 0], enemy-dice: [0, 0, 3]}
    choices: [move:k13, fight:none]
    expect: {knights: [{wounds: 3}]}

  - name: "eternal-gardener: it marks its space"
    given: {}
    chance: {mountains-scrub: [eternal-gardener], dice: [0, 0], enemy-dice: [0, 0, 0]}
    choices: [move:k13, fight:none]
    expect: {markers: {k13: [pruning]}}

  - name: "drop-bear: it can't be shot"
    given: {knights: [{equipped: [gun], ammo: 1}]}
    chance: {mountains-scrub: [drop-bear]}
    choices: [move:k13]
    expect: {decision: weapons, barred: {"fight:gun": L20}}

  - name: "cassowary: in the scrub armour stops nothing"
    given: {knights: [{equipped: [plate]}]}
    chance: {mountains-scrub: [cassowary], dice: [0, 0], enemy-dice: [2, 0]}
    choices: [move:k13, fight:none]
    expect: {knights: [{wounds: 2}]}

  - name: "cassowary: in the mountains it works"
    given: {knights: [{space: m10, equipped: [plate]}]}
    chance: {mountains-scrub: [cassowary], dice: [0, 0], enemy-dice: [2, 0]}
    choices: [move:m11, fight:none]
    expect: {knights: [{wounds: 0}]}

  - name: "cane-toads: on the coast they survive 3 wounds"
    given: {}
    chance: {mountains-scrub: [cane-toads], dice: [2, 1], enemy-dice: [0, 0]}
    choices: [move:k13, fight:none]
    expect: {knights: [{xp: 0}]}

  - name: "cane-toads: inland they fall to 2"
    given: {knights: [{space: l10}]}
    chance: {mountains-scrub: [cane-toads], dice: [1, 1], enemy-dice: [0, 0]}
    choices: [move:m10, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "ore-sampler: Armoured in the mountains"
    given: {knights: [{space: m10}]}
    chance: {mountains-scrub: [ore-sampler], dice: [2, 1], enemy-dice: [0, 0]}
    choices: [move:m11, fight:none]
    expect: {knights: [{xp: 0}]}

  - name: "ore-sampler: a wound breaks a card"
    given: {knights: [{equipped: [brick]}]}
    chance: {mountains-scrub: [ore-sampler], dice: [2, 1], enemy-dice: [1, 0]}
    choices: [move:k13, fight:none]
    expect: {knights: [{xp: 1, wounds: 1, broken: [brick]}]}

  - name: "wedge-tail: it can't be rammed"
    given: {}
    chance: {highway-desert: [wedge-tail]}
    choices: [move:m12]
    expect: {barred: {"tactic:ram": L35}}

  - name: "highway-patrol: running costs 1 more"
    given: {knights: [{fuel: 3}]}
    chance: {highway-desert: [highway-patrol]}
    choices: [move:m12, fight, tactic:run]
    expect: {knights: [{fuel: 0, wounds: 0}]}
