content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: lesson, deck: highway-desert, event: [upgrade]}
    - {id: ravine, deck: highway-desert, event: [wreck]}
    - {id: heap, deck: highway-desert, event: [draw-gear: 1]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: robot, deck: highway-desert, enemy: {type: machine, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
  exploration:
    - {id: bare, copies: 3, highway: {}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: tile, slot: item, value: 1, repair: 1}
    - {id: hubcap, copies: 2, slot: fitting, value: 1, repair: 1}
    - {id: mudflap, slot: fitting, value: 1, repair: 1}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
  finale:
    - {id: fort, pace: [1], stations: [{id: wall, at: [1, 1]}, {id: yard, at: [2, 1]}], blows: [{id: volley, at: [wall], do: [wounds: 3]}], actions: [{id: dig, do: [heal: 1]}]}

situations:
  - name: "running-repairs: Durability is 2 higher"
    given: {knights: [{upgrades: [running-repairs]}]}
    chance: {highway-desert: [ravine]}
    choices: [move:m12]
    expect: {knights: [{damage: 6}]}

  - name: "running-repairs: a move repairs 1 damage"
    given: {knights: [{upgrades: [running-repairs], damage: 2}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:m12]
    expect: {knights: [{damage: 1}]}

  - name: "running-repairs: a win by ramming repairs 1 and earns 1 more XP"
    given: {knights: [{upgrades: [running-repairs], xp: 20}]}
    chance: {highway-desert: [thug], dice: [2, 1, 1]}
    choices: [move:m12, tactic:ram]
    expect: {knights: [{damage: 1, xp: 22}]}

  - name: "bolt-ons: a third fitting"
    given: {knights: [{upgrades: [bolt-ons], equipped: [hubcap, hubcap], stowed: [mudflap]}]}
    choices: [arrange, equip:mudflap]
    expect: {knights: [{equipped: [hubcap, hubcap, mudflap]}]}

  - name: "bolt-ons: it comes with two fittings"
    given: {knights: [{knight: mechanic, upgrades: [running-repairs]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12, upgrade:bolt-ons]
    expect: {knights: [{stowed: [bull-bar, long-range-tank]}]}

  - name: "bolt-ons: a wound for each fitting before the fight"
    given: {knights: [{upgrades: [bolt-ons], equipped: [hubcap, hubcap]}]}
    chance: {highway-desert: [thug], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "red-switch: a second move for 2 damage"
    given: {knights: [{upgrades: [red-switch]}]}
    chance: {highway-desert: [blank-lowlands, blank-lowlands]}
    choices: [move:m12, use:upgrade:red-switch, move:n12]
    expect: {actions-left: 1, knights: [{space: n12, damage: 2}]}

  - name: "red-switch: Speed 6 with two fittings"
    given: {knights: [{upgrades: [red-switch], equipped: [hubcap, hubcap]}]}
    expect: {offered: [move:o8], not-offered: [move:n7]}

  - name: "one-good-thump: found gear works"
    given: {knights: [{upgrades: [one-good-thump]}]}
    chance: {highway-desert: [heap], gear: [brick]}
    choices: [move:m12]
    expect: {knights: [{stowed: [brick], broken: []}]}

  - name: "one-good-thump: Tech 3 after exploring finds working gear"
    given: {knights: [{upgrades: [one-good-thump], space: m12}]}
    chance: {exploration: [bare], dice: [2, 1], gear: [brick]}
    choices: [explore, take]
    expect: {knights: [{equipped: [brick], broken: [], xp: 1}]}

  - name: "wet-welder: it stops one breach of two"
    given: {quay: [tub], knights: [{upgrades: [wet-welder], water: 1}]}
    chance: {sea-die: [1], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {breaches: {tub: 1}}

  - name: "wet-welder: 2 more wounds to a machine"
    given: {knights: [{upgrades: [wet-welder]}]}
    chance: {highway-desert: [robot], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "wet-welder: a third item"
    given: {knights: [{upgrades: [wet-welder], equipped: [brick, brick], stowed: [tile]}]}
    choices: [arrange, equip:tile]
    expect: {knights: [{equipped: [brick, brick, tile]}]}

  - name: "tin-kelpie: it bites for 2 before the fight"
    given: {knights: [{upgrades: [tin-kelpie]}]}
    chance: {highway-desert: [thug], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "tin-kelpie: a gear card buys 3 successes"
    given: {knights: [{upgrades: [tin-kelpie], stowed: [brick]}]}
    chance: {highway-desert: [lock], dice: [0, 0]}
    choices: [move:m12, use:upgrade:tin-kelpie]
    expect: {knights: [{fuel: 1, stowed: []}]}

  - name: "tin-kelpie: it restores a station with no action"
    given: {finale: fort, disabled: [wall], knights: [{upgrades: [tin-kelpie]}]}
    choices: [use:upgrade:tin-kelpie]
    expect: {actions-left: 2, disabled: []}
