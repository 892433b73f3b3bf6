content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: sprain, deck: highway-desert, event: [injury: 1]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: eel, deck: highway-desert, aquatic: true, enemy: {type: mutant, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
  sea:
    - {id: knot, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: crew, enemy: {type: human, health: 4, attack: melee, dice: [red]}}
    - {id: fog, event: [lost]}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: shell, aquatic: true, slot: item, value: 1, repair: 1}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
  finale:
    - {id: fort, pace: [1], stations: [{id: wall, at: [1, 1]}, {id: yard, at: [2, 1]}], blows: [{id: volley, at: [wall], do: [wounds: 3]}], actions: [{id: dig, do: [heal: 1]}]}

situations:
  - name: "black-flag: a prize can be run down before the sea card, and has 1 less Health"
    given: {quay: [tub], knights: [{upgrades: [black-flag], water: 1}]}
    chance: {sea-die: [2], sea: [blank], intent: [strike], enemy-dice: [0, 0], dice: [2, 1]}
    choices: [voyage:sydney, ship:tub, use:upgrade:black-flag, fight:none]
    expect: {knights: [{space: sydney, fuel: 1, ammo: 1, xp: 1}]}

  - name: "black-flag: no prize is sighted on a hindered voyage"
    given: {quay: [tub], knights: [{upgrades: [black-flag], water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney, xp: 0}]}

  - name: "captains-share: beating a crew at sea brings working gear and heals 2"
    given: {quay: [tub], decks: {aquatic-gear: []}, knights: [{upgrades: [captains-share], water: 1}]}
    chance: {sea-die: [6], sea: [crew], dice: [2, 2], enemy-dice: [3], gear: [brick]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {knights: [{stowed: [brick], broken: [], wounds: 1}]}

  - name: "captains-share: with a Spyglass to show, the Cutter costs 1"
    given: {knights: [{upgrades: [captains-share], stowed: [spyglass], fuel: 1, water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{fuel: 0, stowed: [spyglass]}]}

  - name: "real-crew: they deal 2 wounds before the fight"
    given: {knights: [{upgrades: [real-crew]}]}
    chance: {highway-desert: [thug], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "real-crew: 1 more success in a test on the coast"
    given: {knights: [{upgrades: [real-crew]}]}
    chance: {highway-desert: [lock], dice: [1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "real-crew: goods worth 2 stop a finale's blow"
    given: {finale: fort, blows: {wall: volley}, knights: [{upgrades: [real-crew], fuel: 2}]}
    choices: [use:upgrade:real-crew]
    expect: {blows: {}, actions-left: 2, knights: [{fuel: 0}]}

  - name: "bilge-rat: the knight strikes in the water"
    given: {knights: [{upgrades: [bilge-rat]}]}
    chance: {highway-desert: [eel], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "bilge-rat: two more dice on a breached ship, then XP, and Fuel for each breach"
    given: {quay: [tub], knights: [{upgrades: [bilge-rat], water: 1, xp: 20}]}
    chance: {sea-die: [1], sea: [knot], dice: [0, 1, 1, 1]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{fuel: 3, xp: 21}]}

  - name: "real-hook: a blue die in melee"
    given: {knights: [{upgrades: [real-hook]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "real-hook: closing in deals 1 more wound"
    given: {knights: [{upgrades: [real-hook]}]}
    chance: {highway-desert: [thug], dice: [1, 0, 1, 1], enemy-dice: [0, 1]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{xp: 1}]}

  - name: "real-hook: a breached ship gives up Aquatic gear at a destination"
    given: {quay: [tub], revealed: {tasmania: windfalls}, knights: [{upgrades: [real-hook], water: 1}]}
    chance: {sea-die: [2], sea: [blank], aquatic-gear: [shell]}
    choices: [voyage:tasmania, ship:tub]
    expect: {knights: [{stowed: [shell], broken: []}]}

  - name: "thrown-back: never Lost, and arriving heals 3"
    given: {quay: [tub], knights: [{upgrades: [thrown-back], water: 1, wounds: 4}, {}]}
    chance: {sea-die: [6], sea: [fog]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney, wounds: 1}, {}]}

  - name: "thrown-back: no Injury on the coast"
    given: {knights: [{upgrades: [thrown-back]}]}
    chance: {highway-desert: [sprain]}
    choices: [move:m12]
    expect: {knights: [{injuries: []}]}

  - name: "thrown-back: a push on the coast costs no wound"
    given: {knights: [{upgrades: [thrown-back]}]}
    chance: {highway-desert: [lock], dice: [0, 0,   2, 1]}
    choices: [move:m12, push, dice:1+2]
    expect: {knights: [{fuel: 1, wounds: 0}]}
