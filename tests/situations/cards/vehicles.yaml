content:
  wasteland:
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
  exploration:
    - {id: bare, highway: {}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}
    - {id: tile, slot: item, value: 1, repair: 1}

situations:
  - name: "trail-bike: mountains cost 2"
    given: {knights: [{vehicle: trail-bike, space: h5}]}
    expect: {offered: [move:f7], not-offered: [move:e7]}  # 1 + 2 + 2 points, and at least 6

  - name: "dune-buggy: desert costs 1"
    given: {knights: [{vehicle: dune-buggy, space: d7}]}
    expect: {offered: [move:g4], not-offered: [move:h4]}  # 4 and 5 hexes

  - name: "pursuit-car: 1 Fuel goes two hexes from a highway, with no action"
    given: {knights: [{vehicle: pursuit-car, space: m12, fuel: 1}]}
    choices: [use:vehicle:pursuit-car, move:sydney]
    expect: {actions-left: 2, knights: [{space: sydney, fuel: 0}]}

  - name: "pursuit-car: not from the desert"
    given: {knights: [{vehicle: pursuit-car, space: l10, fuel: 1}]}
    expect: {decision: turn, not-offered: [use:vehicle:pursuit-car]}

  - name: "ute: exploring brings 1 Fuel"
    given: {knights: [{vehicle: ute, space: m12}]}
    chance: {exploration: [bare]}
    choices: [explore, take]
    expect: {knights: [{fuel: 1}]}

  - name: "ambulance: a camp heals 1 more wound and 1 radiation"
    given: {knights: [{vehicle: ambulance, wounds: 3, radiation: 2}]}
    choices: [camp]
    expect: {knights: [{wounds: 1, radiation: 1}]}

  - name: "ice-cream-van: a camp opens a barter with two cards"
    given: {knights: [{vehicle: ice-cream-van, space: l10, fuel: 1}]}
    chance: {gear: [brick, tile]}
    choices: [camp, use:vehicle:ice-cream-van, buy-gear:tile, done]
    expect: {knights: [{fuel: 0, equipped: [tile]}]}

  - name: "prime-mover: a ram deals 2 more wounds"
    given: {knights: [{vehicle: prime-mover}]}
    chance: {highway-desert: [thug], dice: [1, 1, x]}
    choices: [move:m12, tactic:ram]
    expect: {knights: [{xp: 1, damage: 2}]}

  - name: "bank-van: it stops 1 wound"
    given: {knights: [{vehicle: bank-van}]}
    chance: {highway-desert: [thug], dice: [0, 0], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 1}]}
