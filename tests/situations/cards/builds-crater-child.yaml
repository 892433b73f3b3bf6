content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: lesson, deck: highway-desert, event: [upgrade]}
    - {id: fall, deck: highway-desert, event: [wounds: 2]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: eel, deck: highway-desert, aquatic: true, enemy: {type: mutant, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
  sea:
    - {id: fog, event: [lost]}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}

situations:
  - name: "flashover: it comes with 1 radiation"
    given: {knights: [{knight: crater-child}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12, upgrade:flashover]
    expect: {knights: [{radiation: 1}]}

  - name: "flashover: 2 wounds for each radiation, of which 2 go"
    given: {knights: [{upgrades: [flashover], radiation: 3, xp: 20}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, fight:none, use:upgrade:flashover]
    expect: {knights: [{xp: 22, radiation: 1}]}

  - name: "inner-warmth: an irradiated knight heals and mends as the turn starts"
    given: {knights: [{upgrades: [inner-warmth], radiation: 1, wounds: 2, stowed: [brick], broken: [brick]}]}
    expect: {knights: [{wounds: 1, broken: []}]}

  - name: "inner-warmth: and gains 1 Fuel by moving"
    given: {knights: [{upgrades: [inner-warmth], radiation: 1}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "critical-mass: the round's end irradiates, so the next turn has three actions"
    given: {knights: [{upgrades: [critical-mass]}]}
    choices: [end-turn]
    expect: {round: 2, actions-left: 3, knights: [{radiation: 1}]}

  - name: "critical-mass: 1 more success while irradiated"
    given: {knights: [{upgrades: [critical-mass], radiation: 1}]}
    chance: {highway-desert: [lock], dice: [1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "webbed-fingers: an unarmed strike in the water has two more dice, and closing in to win brings water and XP"
    given: {knights: [{upgrades: [webbed-fingers], xp: 20}]}
    chance: {highway-desert: [eel], dice: [0, 1, 1, 1, 1], enemy-dice: [0, x]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{xp: 22, water: 1}]}

  - name: "moulting: Health is 2 higher"
    given: {knights: [{upgrades: [moulting], wounds: 7}]}
    chance: {highway-desert: [fall]}
    choices: [move:m12]
    expect: {knights: [{wounds: 9, unconscious: false}]}

  - name: "moulting: coming round sheds an Injury for 1 radiation"
    given: {knights: [{upgrades: [moulting], unconscious: true, wounds: 10, injuries: [blank]}]}
    expect: {knights: [{wounds: 5, radiation: 1, injuries: []}]}

  - name: "moulting: a camp heals 2 more and sheds an Injury"
    given: {knights: [{upgrades: [moulting], wounds: 4, injuries: [blank]}]}
    choices: [camp]
    expect: {knights: [{wounds: 1, injuries: []}]}

  - name: "imago: a wound for each upgrade before the fight"
    given: {knights: [{upgrades: [imago, moulting]}]}
    chance: {highway-desert: [thug], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "imago: two hexes with no action"
    given: {knights: [{upgrades: [imago]}]}
    choices: [use:upgrade:imago, move:n12]
    expect: {actions-left: 2, knights: [{space: n12}]}

  - name: "imago: never Lost"
    given: {quay: [tub], knights: [{upgrades: [imago], water: 1}, {}]}
    chance: {sea-die: [6], sea: [fog]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney, lost: false}, {}]}
