content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: haggle, deck: highway-desert, event: [{test: negotiation, difficulty: 4, success: [gain: {fuel: 1}]}]}
    - {id: lesson, deck: highway-desert, event: [upgrade]}
    - {id: fall, deck: highway-desert, event: [wounds: 2]}
    - {id: sprain, deck: highway-desert, event: [injury: 1]}
    - {id: fumes, deck: highway-desert, event: [contamination: 3]}
    - {id: puddle, deck: highway-desert, event: [gain: {water: 4}]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: guard, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], parley: 1}}
    - id: sniper
      deck: highway-desert
      enemy: {type: human, health: 4, attack: ranged, dice: [white], ambush: true, rewards: {xp: 1}}
    - id: eel
      deck: highway-desert
      aquatic: true
      enemy: {type: beast, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}
  sea:
    - {id: knot, event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}]}]}
  exploration:
    - {id: bare, copies: 2, highway: {}, desert: {}, scrub: {}, mountains: {}}
    - {id: can, highway: {finds: {fuel: 1}}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: tile, slot: item, value: 1, repair: 1}
    - {id: stick, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: cosh, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: gun, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}

situations:
  - name: "dumb-luck: a 1 is a wound"
    given: {knights: [{upgrades: [dumb-luck]}]}
    chance: {highway-desert: [lock], dice: [1, 1], sea-die: [1]}
    choices: [move:m12, use:upgrade:dumb-luck]
    expect: {knights: [{fuel: 0, wounds: 1}]}

  - name: "dumb-luck: a 6 is one success"
    given: {knights: [{upgrades: [dumb-luck]}]}
    chance: {highway-desert: [lock], dice: [1, 1], sea-die: [6]}
    choices: [move:m12, use:upgrade:dumb-luck]
    expect: {knights: [{fuel: 1}]}

  - name: "dumb-luck: a 7 is two"
    given: {knights: [{upgrades: [dumb-luck]}]}
    chance: {highway-desert: [lock], dice: [1, 0], sea-die: [7]}
    choices: [move:m12, use:upgrade:dumb-luck]
    expect: {knights: [{fuel: 1}]}

  - name: "something-from-nothing: a camp brings broken gear and a third Repair point"
    given: {knights: [{upgrades: [something-from-nothing], damage: 3}]}
    chance: {gear: [brick]}
    choices: [camp, repair, repair, repair]
    expect: {knights: [{damage: 0, broken: [brick]}]}

  - name: "quick-draw: even an ambusher falls before it shoots"
    given: {knights: [{upgrades: [quick-draw], equipped: [gun], ammo: 1}]}
    chance: {highway-desert: [sniper], dice: [1, 1, 2]}
    choices: [move:m12, fight:gun]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: "quick-draw: a melee enemy still strikes back"
    given: {knights: [{upgrades: [quick-draw]}]}
    chance: {highway-desert: [thug], dice: [2, 2], enemy-dice: [1]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, wounds: 1}]}

  - name: "deep-pockets: a third item"
    given: {knights: [{upgrades: [deep-pockets], equipped: [brick, brick], stowed: [tile]}]}
    choices: [arrange, equip:tile]
    expect: {knights: [{equipped: [brick, brick, tile]}]}

  - name: "deep-pockets: it comes with two resources"
    given: {decks: {general-upgrade: [deep-pockets]}}
    chance: {highway-desert: [lesson]}
    choices: [move:m12, upgrade:deep-pockets, take:ammo, take:meds]
    expect: {knights: [{ammo: 1, meds: 1}]}

  - name: "water-carrier: 4 water take no room"
    given: {knights: [{upgrades: [water-carrier], stowed: [brick, brick, brick, brick]}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 4}]}

  - name: "water-carrier: a dry move costs no water"
    given: {knights: [{upgrades: [water-carrier], water: 1}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:n12]
    expect: {knights: [{space: n12, water: 1}]}

  - name: "water-carrier: it comes with 2 water"
    given: {decks: {general-upgrade: [deep-pockets]}}
    chance: {highway-desert: [lesson]}
    choices: [move:m12, upgrade:water-carrier]
    expect: {knights: [{water: 2}]}

  - name: "firm-grip: a reroll in an attack, and a botch breaks no weapon"
    given: {knights: [{upgrades: [firm-grip], equipped: [stick]}]}
    chance: {highway-desert: [thug], dice: [0, 1, 1, x,   2], enemy-dice: [0]}
    choices: [move:m12, fight:stick, reroll:1]
    expect: {knights: [{xp: 1, broken: []}]}

  - name: "ambidextrous: two weapons deal 2 more wounds"
    given: {knights: [{upgrades: [ambidextrous], equipped: [stick, cosh]}]}
    chance: {highway-desert: [thug], dice: [0, 0, 0, 1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:stick+cosh]
    expect: {knights: [{xp: 1}]}

  - name: "ambidextrous: one weapon doesn't"
    given: {knights: [{upgrades: [ambidextrous], equipped: [stick, cosh]}]}
    chance: {highway-desert: [thug], dice: [0, 0, 1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:stick]
    expect: {knights: [{xp: 0}]}

  - name: "landlubber: one more die in Australia"
    given: {knights: [{upgrades: [landlubber]}]}
    chance: {highway-desert: [lock], dice: [1, 1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "landlubber: one die fewer at sea"
    given: {quay: [tub], knights: [{upgrades: [landlubber], water: 1}]}
    chance: {sea-die: [6], sea: [knot], dice: [1]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney, fuel: 0}]}

  - name: "waterman: the knight strikes in the water"
    given: {knights: [{upgrades: [waterman]}]}
    chance: {highway-desert: [eel], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "waterman: arriving heals 1 wound"
    given: {quay: [tub], knights: [{upgrades: [waterman], water: 1, wounds: 2}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{wounds: 1}]}

  - name: "tough-nut: Health is 1 higher"
    given: {knights: [{upgrades: [tough-nut], wounds: 6}]}
    chance: {highway-desert: [fall]}
    choices: [move:m12]
    expect: {knights: [{wounds: 8, unconscious: false}]}

  - name: "tough-nut: a third Injury is borne"
    given: {knights: [{upgrades: [tough-nut], injuries: [blank, blank]}]}
    chance: {highway-desert: [sprain], injury: [blank]}
    choices: [move:m12]
    expect: {knights: [{eliminated: false, injuries: [blank, blank, blank]}]}

  - name: "wanderlust: a third exploration card"
    given: {knights: [{upgrades: [wanderlust], space: m12}]}
    chance: {exploration: [bare, bare, can]}
    choices: [explore, next, next, take]
    expect: {knights: [{fuel: 1}]}

  - name: "wanderlust: 1 XP on reaching a destination"
    given: {quay: [tub], revealed: {tasmania: windfalls}, knights: [{upgrades: [wanderlust], water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:tasmania, ship:tub]
    expect: {knights: [{xp: 1}]}

  - name: "gritted-teeth: a push costs no wound"
    given: {knights: [{upgrades: [gritted-teeth]}]}
    chance: {highway-desert: [lock], dice: [0, 0,   2, 1]}
    choices: [move:m12, push, dice:1+2]
    expect: {knights: [{fuel: 1, wounds: 0}]}

  - name: "hard-knocks: a failed test earns 1 XP"
    given: {knights: [{upgrades: [hard-knocks]}]}
    chance: {highway-desert: [lock], dice: [0, 0]}
    choices: [move:m12]
    expect: {knights: [{fuel: 0, xp: 1}]}

  - name: "lead-foot: Speed and Tank are each 1 higher"
    given: {knights: [{upgrades: [lead-foot], fuel: 5}]}
    expect: {offered: [move:n6], not-offered: [move:m5]}  # 8 and 9 points

  - name: "angel-gear: a move that ends on a highway brings 1 Fuel"
    given: {knights: [{upgrades: [angel-gear]}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "angel-gear: one that ends in a city doesn't"
    given: {knights: [{upgrades: [angel-gear], space: m12}]}
    choices: [move:melbourne]
    expect: {knights: [{space: melbourne, fuel: 0}]}

  - name: "headhunter: no parley, and 1 more XP for the win"
    given: {knights: [{upgrades: [headhunter]}]}
    chance: {highway-desert: [guard], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "knows-your-cousin: Negotiation in Australia passes with no roll"
    given: {knights: [{upgrades: [knows-your-cousin]}]}
    chance: {highway-desert: [haggle]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "iron-stomach: it stops 2 contamination of 3"
    given: {knights: [{upgrades: [iron-stomach]}]}
    chance: {highway-desert: [fumes]}
    choices: [move:m12]
    expect: {knights: [{wounds: 1}]}

  - name: "iron-stomach: exploring heals 1 wound"
    given: {knights: [{upgrades: [iron-stomach], space: m12, wounds: 2}]}
    chance: {exploration: [bare]}
    choices: [explore, take]
    expect: {knights: [{wounds: 1}]}

  - name: "sleeps-anywhere: the round's end heals 1 wound"
    given: {knights: [{upgrades: [sleeps-anywhere], wounds: 2}]}
    choices: [end-turn]
    expect: {round: 2, knights: [{wounds: 1}]}

  - name: "sleeps-anywhere: not while Dehydrated"
    given: {knights: [{upgrades: [sleeps-anywhere], wounds: 2, dehydration: blank}]}
    choices: [end-turn]
    expect: {round: 2, knights: [{wounds: 2}]}
