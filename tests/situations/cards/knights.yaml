content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - id: eel
      deck: highway-desert
      aquatic: true
      enemy: {type: beast, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}
  exploration:
    - {id: bare, highway: {}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: gun, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}

situations:
  - name: "assault-marine: a token of his own lets him strike in the water"
    given: {knights: [{knight: assault-marine}]}
    chance: {highway-desert: [eel], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, token:knight, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "assault-marine: a second Ammo adds a red die to a shot"
    given: {knights: [{knight: assault-marine, equipped: [gun], ammo: 2}]}
    chance: {highway-desert: [thug], dice: [1, 0, 0, 0,   3]}
    choices: [move:m12, fight:gun, use:knight:assault-marine]
    expect: {knights: [{xp: 1, ammo: 0}]}

  - name: "assault-marine: Ammo does nothing for a melee attack"
    given: {knights: [{knight: assault-marine, ammo: 2}]}
    chance: {highway-desert: [thug], dice: [0, 0]}
    choices: [move:m12, fight:none]
    expect: {decision: roll, options: [accept, push]}

  - name: "crater-child: a crater can be entered, for 1 radiation"
    given: {knights: [{knight: crater-child, space: d5}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:e5]
    expect: {knights: [{space: e5, radiation: 1}]}

  - name: "crater-child: one more die while irradiated"
    given: {knights: [{knight: crater-child, radiation: 1}]}
    chance: {highway-desert: [lock], dice: [1, 1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "crater-child: a red die for 1 radiation"
    given: {knights: [{knight: crater-child}]}
    chance: {highway-desert: [lock], dice: [0, 0,   3]}
    choices: [move:m12, use:knight:crater-child]
    expect: {knights: [{fuel: 1, radiation: 1}]}

  - name: "flying-doctor: 1 Meds heals 3 wounds, with no action"
    given: {knights: [{knight: flying-doctor, wounds: 4, meds: 2}]}
    choices: [use:knight:flying-doctor]
    expect: {actions-left: 2, not-offered: [use:knight:flying-doctor], knights: [{wounds: 1, meds: 1}]}

  - name: "flying-doctor: an Aid test in a city earns Meds and Fuel"
    given: {knights: [{knight: flying-doctor}]}
    chance: {dice: [1, 1, 1, 0]}
    choices: [city]
    expect: {decision: city, knights: [{meds: 1, fuel: 1}]}

  - name: "mechanic: exploring mends a card"
    given: {knights: [{knight: mechanic, space: m12, equipped: [brick], broken: [brick]}]}
    chance: {exploration: [bare]}
    choices: [explore, take]
    expect: {knights: [{equipped: [brick], broken: []}]}

  - name: "mechanic: one hex for 1 damage, with no action or card"
    given: {knights: [{knight: mechanic}]}
    choices: [use:knight:mechanic, move:m12]
    expect: {actions-left: 2, knights: [{space: m12, damage: 1}]}

  - name: "mechanic: a wreck goes no extra hex"
    given: {knights: [{knight: mechanic, damage: 4}]}
    expect: {decision: turn, not-offered: [use:knight:mechanic]}

  - name: "pirate: a win brings 1 Ammo"
    given: {knights: [{knight: pirate}]}
    chance: {highway-desert: [thug], dice: [3, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, ammo: 1}]}

  - name: "pirate: when he is hard up, Fuel and Meds for a threat token on casting off"
    given: {quay: [tub], knights: [{knight: pirate, water: 1}]}
    chance: {threat: [bad-footing], sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub, use:knight:pirate]
    expect: {knights: [{space: sydney, fuel: 1, meds: 1, wounds: 1}]}

  - name: "pirate: with four resources he isn't asked"
    given: {quay: [tub], knights: [{knight: pirate, ammo: 3, water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney, fuel: 0}]}

  - name: "rangatira: a sea die is rolled again"
    given: {quay: [tub], knights: [{knight: rangatira, water: 1}]}
    chance: {sea-die: [1, 2], sea: [blank]}
    choices: [voyage:sydney, ship:tub, reroll:1]
    expect: {breaches: {tub: 1}}

  - name: "rangatira: a camp heals every knight, near or far"
    given: {knights: [{knight: rangatira, wounds: 3}, {space: perth, wounds: 3}]}
    choices: [camp]
    expect: {knights: [{wounds: 1}, {wounds: 2}]}

  - name: "ranger: scrub costs 1"
    given: {knights: [{knight: ranger, space: m10}]}
    expect: {offered: [move:l6], not-offered: [move:k5]}  # 4 and 5 hexes

  - name: "ranger: a dry move costs no water"
    given: {knights: [{knight: ranger, water: 1}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:n12]
    expect: {knights: [{space: n12, water: 1}]}

  - name: "trader: a barter costs 1 less"
    given: {decks: {gear: []}, knights: [{knight: trader, fuel: 3}]}
    choices: [city, visit:market, buy:ammo, buy:ammo, buy:ammo, done]
    expect: {knights: [{fuel: 1, ammo: 3}]}

  - name: "trader: the Market shows a fourth card"
    given: {knights: [{knight: trader, fuel: 2}]}
    chance: {gear: [brick, brick, brick, gun]}
    choices: [city, visit:market]
    expect: {offered: [buy-gear:gun]}
