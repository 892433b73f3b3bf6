content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: haggle, deck: highway-desert, event: [{test: negotiation, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: puddle, deck: highway-desert, event: [gain: {water: 1}]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: gunman, deck: highway-desert, enemy: {type: human, health: 4, attack: ranged, dice: [white], rewards: {xp: 1}}}
    - {id: guard, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], parley: 1}}
  exploration:
    - {id: bare, highway: {}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, copies: 3, slot: item, value: 1, repair: 1}
    - {id: charm, slot: item, value: 1, repair: 1, abilities: [{bonus: rerolls, by: 1}]}
    - {id: gun, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}

situations:
  - name: "seasickness: a voyage costs 1 more water"
    given: {quay: [tub], knights: [{injuries: [seasickness], water: 3}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{water: 1}]}

  - name: "parched-throat: one die fewer in Negotiation with 2 water"
    given: {knights: [{injuries: [parched-throat], water: 2}]}
    chance: {highway-desert: [haggle], dice: [1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 0}]}

  - name: "parched-throat: both dice with 3 water"
    given: {knights: [{injuries: [parched-throat], water: 3}]}
    chance: {highway-desert: [haggle], dice: [1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "cracked-ribs: no pushing"
    given: {knights: [{injuries: [cracked-ribs], equipped: [charm]}]}
    chance: {highway-desert: [lock], dice: [0, 0]}
    choices: [move:m12]
    expect: {decision: roll, barred: {push: L18}}

  - name: "smashed-knee: exploring turns over one card"
    given: {knights: [{injuries: [smashed-knee], space: m12}]}
    chance: {exploration: [bare]}
    choices: [explore]
    expect: {decision: explore, options: [take]}

  - name: "clouded-eye: one die fewer in Guns, and none fewer in Blades"
    given: {knights: [{injuries: [clouded-eye], equipped: [gun], ammo: 1}]}
    chance: {highway-desert: [thug], dice: [1, 1,   1, 0], enemy-dice: [0]}
    choices: [move:m12, fight:gun]
    expect: {knights: [{xp: 0, ammo: 0}]}

  - name: "wired-jaw: no parley"
    given: {knights: [{injuries: [wired-jaw]}]}
    chance: {highway-desert: [guard]}
    choices: [move:m12]
    expect: {decision: weapons}

  - name: "wired-jaw: a barter costs 1 more"
    given: {decks: {gear: []}, knights: [{injuries: [wired-jaw], fuel: 3}]}
    choices: [city, visit:market, buy:ammo, done]
    expect: {knights: [{fuel: 1, ammo: 1}]}

  - name: "bad-back: three cards fill the cargo"
    given: {knights: [{injuries: [bad-back], stowed: [brick, brick, brick]}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: make-room}

  - name: "burst-eardrum: a melee enemy has one more die"
    given: {knights: [{injuries: [burst-eardrum]}]}
    chance: {highway-desert: [thug], dice: [0, 0], enemy-dice: [1, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 3}]}

  - name: "burst-eardrum: a ranged enemy hasn't"
    given: {knights: [{injuries: [burst-eardrum]}]}
    chance: {highway-desert: [gunman], dice: [0, 0], enemy-dice: [1]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 1}]}

  - name: "night-terrors: a camp brings no rest, but Meds work in the desert"
    given: {knights: [{injuries: [night-terrors], space: l10, wounds: 5, meds: 1}]}
    chance: {dice: [0, 0]}
    choices: [camp, heal:0]
    expect: {knights: [{wounds: 3}]}

  - name: "night-terrors: in the scrub 1 Meds heals 1 wound"
    given: {knights: [{injuries: [night-terrors], space: m10, wounds: 5, meds: 1}]}
    chance: {dice: [0, 0]}
    choices: [camp, heal:0]
    expect: {knights: [{wounds: 4}]}

  - name: "missing-fingers: one die fewer in Tech"
    given: {knights: [{injuries: [missing-fingers]}]}
    chance: {highway-desert: [lock], dice: [1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 0}]}

  - name: "torn-shoulder: a melee attack deals 1 wound fewer"
    given: {knights: [{injuries: [torn-shoulder]}]}
    chance: {highway-desert: [thug], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 0}]}

  - name: "crushed-foot: a move takes only 1 Fuel"
    given: {knights: [{injuries: [crushed-foot], fuel: 2}]}
    expect: {offered: [move:o9], not-offered: [move:o8]}  # 5 and 6 points

  - name: "crushed-foot: mountains cost 4"
    given: {knights: [{injuries: [crushed-foot]}]}
    expect: {offered: [move:o10], not-offered: [move:m11]}  # 4 and 1 + 4 points
