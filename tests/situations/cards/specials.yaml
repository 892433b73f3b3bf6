content:
  wasteland:
    - {id: haggle, deck: highway-desert, event: [{test: negotiation, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: puddle, deck: highway-desert, event: [gain: {water: 1}]}
    - {id: pond, deck: highway-desert, event: [gain: {water: 4}]}
    - {id: potholes, deck: highway-desert, event: [damage: 2, damage: 1]}
    - {id: sprain, deck: highway-desert, event: [injury: 1]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: robot, deck: highway-desert, enemy: {type: machine, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - id: lurker
      deck: highway-desert
      enemy: {type: human, health: 4, attack: melee, dice: [white], ambush: true, survives: [damage: 1]}
  sea:
    - {id: haze, event: [lost]}
    - {id: double-haze, event: [lost, gain: {ammo: 1}, lost]}
  exploration:
    - {id: bare, copies: 2, highway: {}, desert: {}, scrub: {}, mountains: {}}
    - {id: can, highway: {finds: {fuel: 1}}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}

situations:
  - name: "ships-cat: a sea die is rolled again"
    given: {quay: [tub], knights: [{specials: [ships-cat], water: 1}]}
    chance: {sea-die: [1, 2], sea: [blank]}
    choices: [voyage:sydney, ship:tub, reroll:1]
    expect: {breaches: {tub: 1}}

  - name: "ships-cat: the knight isn't Lost"
    given: {quay: [tub], knights: [{specials: [ships-cat], water: 1}, {}]}
    chance: {sea-die: [6], sea: [haze]}
    choices: [voyage:sydney, ship:tub, accept]
    expect: {knights: [{lost: false, space: sydney}]}

  - name: "ships-cat: only once"
    given: {quay: [tub], knights: [{specials: [ships-cat], water: 1}, {}]}
    chance: {sea-die: [6], sea: [double-haze]}
    choices: [voyage:sydney, ship:tub, accept]
    expect: {knights: [{lost: true, ammo: 1}]}

  - name: "ordinary-dog: on land it deals 1 wound"
    given: {knights: [{specials: [ordinary-dog]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "ordinary-dog: an ambusher can't fell the knight before the attack"
    given: {knights: [{specials: [ordinary-dog], wounds: 7}]}
    chance: {highway-desert: [lurker], dice: [2, 1], enemy-dice: [2], injury: [blank]}
    choices: [move:m12, fight:none]
    expect: {knights: [{injuries: [blank], damage: 0}]}

  - name: "mrs-garrity: one die fewer in Negotiation"
    given: {knights: [{specials: [mrs-garrity]}]}
    chance: {highway-desert: [haggle], dice: [2]}
    choices: [move:m12]
    expect: {knights: [{fuel: 0}]}

  - name: "mrs-garrity: 1 water at a camp in Australia plants her"
    given: {knights: [{specials: [mrs-garrity], water: 1}]}
    choices: [camp, use:special:mrs-garrity]
    expect: {knights: [{specials: [], water: 0, xp: 1}]}

  - name: "spare-headset: a hex's threat draws no token"
    given: {knights: [{specials: [spare-headset]}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:l12]
    expect: {decision: turn, knights: [{space: l12, wounds: 0}]}

  - name: "spare-headset: three resources, once a game"
    given: {knights: [{specials: [spare-headset]}]}
    choices: [use:special:spare-headset, take:fuel, take:ammo, take:water, end-turn]
    expect: {round: 2, not-offered: [use:special:spare-headset], knights: [{fuel: 1, ammo: 1, water: 1}]}

  - name: "unaccompanied-minor: a third exploration card"
    given: {knights: [{specials: [unaccompanied-minor], space: m12}]}
    chance: {exploration: [bare, bare, can]}
    choices: [explore, next, next, take]
    expect: {knights: [{fuel: 1}]}

  - name: "unaccompanied-minor: 2 XP for bringing him to Perth"
    given: {knights: [{specials: [unaccompanied-minor], space: perth}]}
    choices: [city, use:special:unaccompanied-minor]
    expect: {knights: [{specials: [], xp: 2}]}

  - name: "unaccompanied-minor: no other city will do"
    given: {knights: [{specials: [unaccompanied-minor]}]}
    choices: [city]
    expect: {decision: city, knights: [{specials: [unaccompanied-minor]}]}

  - name: "auditor: a barter costs 1 more"
    given: {decks: {gear: []}, knights: [{specials: [auditor], fuel: 3}]}
    choices: [city, decline, visit:market, buy:ammo, done]
    expect: {knights: [{fuel: 1, ammo: 1}]}

  - name: "auditor: a Cutter costs 3"
    given: {knights: [{specials: [auditor], fuel: 3, water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{fuel: 0}]}

  - name: "auditor: a Negotiation test in a city closes the audit"
    given: {knights: [{specials: [auditor]}]}
    chance: {dice: [1, 1]}
    choices: [city, use:special:auditor]
    expect: {knights: [{specials: [], xp: 1}]}

  - name: "kea: 2 wounds to a machine"
    given: {knights: [{specials: [kea]}]}
    chance: {highway-desert: [robot], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "kea: at a camp, 1 damage mends a card"
    given: {knights: [{specials: [kea], equipped: [brick], broken: [brick]}]}
    choices: [camp, use:special:kea]
    expect: {knights: [{damage: 1, broken: []}]}

  - name: "pounamu-adze: a blue die in Blades"
    given: {knights: [{specials: [pounamu-adze]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "pounamu-adze: arriving patches a breach"
    given: {quay: [tub], knights: [{specials: [pounamu-adze], water: 1}]}
    chance: {sea-die: [1], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {breaches: {tub: 1}}

  - name: "little-mercy: Speed is 1 lower"
    given: {knights: [{specials: [little-mercy]}]}
    expect: {offered: [move:sydney], not-offered: [move:o10]}

  - name: "little-mercy: three cards fill the cargo"
    given: {knights: [{specials: [little-mercy], stowed: [brick, brick, brick]}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: make-room}

  - name: "little-mercy: it goes off for 4 wounds, and 2 to the knight"
    given: {knights: [{specials: [little-mercy]}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, fight:none, use:special:little-mercy]
    expect: {knights: [{specials: [], xp: 1, wounds: 2}]}

  - name: "smol: two more slots of Cargo"
    given: {knights: [{specials: [smol], stowed: [brick, brick, brick, brick]}]}
    chance: {highway-desert: [pond]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 4}]}

  - name: "smol: a resource deals 2 wounds"
    given: {knights: [{specials: [smol], meds: 1}]}
    chance: {highway-desert: [thug], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none, use:special:smol]
    expect: {knights: [{xp: 1, meds: 0}]}

  - name: "magnificent-pig: three cards fill the cargo"
    given: {knights: [{specials: [magnificent-pig], stowed: [brick, brick, brick]}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: make-room}

  - name: "magnificent-pig: a Cutter costs 3"
    given: {knights: [{specials: [magnificent-pig], fuel: 3, water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{fuel: 0}]}

  - name: "magnificent-pig: giving her away in Australia costs 2 and earns 2 XP"
    given: {knights: [{specials: [magnificent-pig], fuel: 3}]}
    choices: [city, use:special:magnificent-pig]
    expect: {knights: [{specials: [], fuel: 1, xp: 2}]}

  - name: "koki: a green die in Negotiation"
    given: {knights: [{specials: [koki]}]}
    chance: {highway-desert: [haggle], dice: [1, 1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "koki: a fight with humans ends before it starts"
    given: {knights: [{specials: [koki]}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, fight:none, use:special:koki]
    expect: {decision: turn, knights: [{specials: [koki], xp: 0, wounds: 0}]}

  - name: "borrowed-second: the enemy falls before it strikes"
    given: {knights: [{specials: [borrowed-second]}]}
    chance: {highway-desert: [thug], dice: [2, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: "borrowed-second: a second move in one turn"
    given: {knights: [{specials: [borrowed-second]}]}
    chance: {highway-desert: [blank-lowlands, blank-lowlands]}
    choices: [move:m12, use:special:borrowed-second, move:n12]
    expect: {actions-left: 1, knights: [{space: n12}]}

  - name: "dennis: he stops 1 damage a round"
    given: {knights: [{specials: [dennis]}]}
    chance: {highway-desert: [potholes]}
    choices: [move:m12]
    expect: {knights: [{damage: 2}]}

  - name: "dennis: he takes an Injury for the knight, and is gone"
    given: {knights: [{specials: [dennis]}]}
    chance: {highway-desert: [sprain]}
    choices: [move:m12, use:special:dennis]
    expect: {knights: [{specials: [], injuries: []}]}
