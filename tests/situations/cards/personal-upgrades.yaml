content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: haggle, deck: highway-desert, event: [{test: negotiation, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: fall, deck: highway-desert, event: [wounds: 2]}
    - {id: puddle, deck: highway-desert, event: [gain: {water: 4}]}
    - {id: ravine, deck: highway-desert, event: [wreck]}
    - {id: heap, deck: highway-desert, event: [draw-gear: 1]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: hound, deck: highway-desert, enemy: {type: beast, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: robot, deck: highway-desert, enemy: {type: machine, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - id: tank
      deck: highway-desert
      enemy: {type: machine, health: 4, attack: melee, dice: [white], armoured: 1, rewards: {xp: 1}}
    - id: lurker
      deck: highway-desert
      enemy: {type: human, health: 4, attack: melee, dice: [white], ambush: true, survives: [damage: 1]}
    - id: eel
      deck: highway-desert
      aquatic: true
      enemy: {type: mutant, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}
  sea:
    - {id: knot, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: boom, event: [wounds: 2, wounds: 2]}
  exploration:
    - {id: can, highway: {finds: {fuel: 1}}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: stick, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: pole, slot: two-hands, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}

situations:
  - name: "combat-diver: the knight strikes in the water, for 1 more wound"
    given: {knights: [{upgrades: [combat-diver]}]}
    chance: {highway-desert: [eel], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "exo-frame: a third hand"
    given: {knights: [{upgrades: [exo-frame], equipped: [pole], stowed: [stick]}]}
    choices: [arrange, equip:stick]
    expect: {knights: [{equipped: [pole, stick]}]}

  - name: "exo-frame: it stops 1 wound"
    given: {knights: [{upgrades: [exo-frame]}]}
    chance: {highway-desert: [thug], dice: [0, 0], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 1}]}

  - name: "beachhead: 1 Ammo on arrival"
    given: {quay: [tub], knights: [{upgrades: [beachhead], water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{ammo: 1}]}

  - name: "beachhead: on the coast the enemy falls before it strikes"
    given: {knights: [{upgrades: [beachhead]}]}
    chance: {highway-desert: [thug], dice: [2, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: "fire-discipline: it pierces Armoured 1, and a win tops up Ammo"
    given: {knights: [{upgrades: [fire-discipline], ammo: 2}]}
    chance: {highway-desert: [tank], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, ammo: 3}]}

  - name: "flashover: a wound for each radiation, of which 2 go"
    given: {knights: [{upgrades: [flashover], radiation: 4}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, fight:none, use:upgrade:flashover]
    expect: {knights: [{xp: 1, radiation: 2}]}

  - name: "webbed-fingers: an unarmed strike in the water, with every die"
    given: {knights: [{upgrades: [webbed-fingers]}]}
    chance: {highway-desert: [eel], dice: [1, 1, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "inner-warmth: an irradiated knight heals as the turn starts"
    given: {knights: [{upgrades: [inner-warmth], radiation: 1, wounds: 2}]}
    expect: {knights: [{wounds: 1, radiation: 1}]}

  - name: "moulting: Health is 2 higher"
    given: {knights: [{upgrades: [moulting], wounds: 7}]}
    chance: {highway-desert: [fall]}
    choices: [move:m12]
    expect: {knights: [{wounds: 9, unconscious: false}]}

  - name: "moulting: coming round sheds an Injury for 1 radiation"
    given: {knights: [{upgrades: [moulting], unconscious: true, wounds: 10, injuries: [blank]}]}
    expect: {knights: [{wounds: 5, radiation: 1, injuries: []}]}

  - name: "mirror-surgery: 1 Meds and a wound cure an Injury, and Health is 1 higher"
    given: {knights: [{upgrades: [mirror-surgery], injuries: [blank], meds: 1, wounds: 7}]}
    choices: [use:upgrade:mirror-surgery]
    expect: {knights: [{injuries: [], meds: 0, wounds: 8, unconscious: false}]}

  - name: "comparative-anatomy: 1 more wound to a beast, and Meds from it"
    given: {knights: [{upgrades: [comparative-anatomy]}]}
    chance: {highway-desert: [hound], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, meds: 1}]}

  - name: "radio-clinic: 1 Meds at a camp heals everyone and earns XP"
    given: {knights: [{upgrades: [radio-clinic], meds: 1, wounds: 4}, {space: perth, wounds: 4}]}
    choices: [camp, use:upgrade:radio-clinic]
    expect: {knights: [{wounds: 1, meds: 0, xp: 1}, {wounds: 2}]}

  - name: "off-label: 1 Meds adds two blue dice"
    given: {knights: [{upgrades: [off-label], meds: 1}]}
    chance: {highway-desert: [lock], dice: [0, 0,   2, 1]}
    choices: [move:m12, use:upgrade:off-label]
    expect: {knights: [{fuel: 1, meds: 0}]}

  - name: "red-switch: a second move for 1 Fuel and 2 damage"
    given: {knights: [{upgrades: [red-switch], fuel: 1}]}
    chance: {highway-desert: [blank-lowlands, blank-lowlands]}
    choices: [move:m12, use:upgrade:red-switch, move:n12]
    expect: {actions-left: 1, knights: [{space: n12, fuel: 0, damage: 2}]}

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

  - name: "one-good-thump: found gear works"
    given: {knights: [{upgrades: [one-good-thump]}]}
    chance: {highway-desert: [heap], gear: [brick]}
    choices: [move:m12]
    expect: {knights: [{stowed: [brick], broken: []}]}

  - name: "wet-welder: 1 Fuel stops one breach of two"
    given: {quay: [tub], knights: [{upgrades: [wet-welder], water: 1, fuel: 1}]}
    chance: {sea-die: [1], sea: [blank]}
    choices: [voyage:sydney, ship:tub, use:upgrade:wet-welder]
    expect: {breaches: {tub: 1}, knights: [{fuel: 0}]}

  - name: "wet-welder: 1 more wound to a machine"
    given: {knights: [{upgrades: [wet-welder]}]}
    chance: {highway-desert: [robot], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "bilge-rat: the knight strikes in the water"
    given: {knights: [{upgrades: [bilge-rat]}]}
    chance: {highway-desert: [eel], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "bilge-rat: on a breached ship it stops 1 wound a voyage"
    given: {quay: [tub], knights: [{upgrades: [bilge-rat], water: 1}]}
    chance: {sea-die: [2], sea: [boom]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{wounds: 3}]}

  - name: "real-hook: a blue die in melee"
    given: {knights: [{upgrades: [real-hook]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "real-hook: a third Repair point"
    given: {knights: [{upgrades: [real-hook], damage: 4}]}
    choices: [camp, repair, repair, repair]
    expect: {decision: turn, knights: [{damage: 1}]}

  - name: "black-flag: a human has 1 less Health, and on the coast is worth 1 more XP"
    given: {knights: [{upgrades: [black-flag]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 2}]}

  - name: "captains-share: a win on the coast brings gear and heals"
    given: {knights: [{upgrades: [captains-share]}]}
    chance: {highway-desert: [thug], dice: [2, 2], enemy-dice: [2], gear: [brick]}
    choices: [move:m12, fight:none]
    expect: {knights: [{broken: [brick], wounds: 1}]}

  - name: "taiaha: two rerolls in melee, and the enemy falls before it strikes"
    given: {knights: [{upgrades: [taiaha]}]}
    chance: {highway-desert: [thug], dice: [0, 0,   2,   2]}
    choices: [move:m12, fight:none, reroll:1, reroll:2]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: "star-compass: a route has one sea die and 1 water fewer"
    given: {quay: [tub], knights: [{upgrades: [star-compass], water: 1}]}
    chance: {sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney, water: 1}]}

  - name: "food-of-chiefs: a green die in Negotiation, and a pass feeds everyone"
    given: {knights: [{upgrades: [food-of-chiefs]}, {space: perth}]}
    chance: {highway-desert: [haggle], dice: [1, 1, 1]}
    choices: [move:m12, take:meds, take:ammo]  # the others pick first
    expect: {knights: [{fuel: 1, xp: 1, ammo: 1}, {meds: 1}]}

  - name: "waka-ama: the knight strikes in the water"
    given: {knights: [{upgrades: [waka-ama]}]}
    chance: {highway-desert: [eel], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "waka-ama: a blue die on a hindered voyage"
    given: {quay: [tub], knights: [{upgrades: [waka-ama], water: 1}]}
    chance: {sea-die: [6], sea: [knot], dice: [1, 0, 2]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{fuel: 1}]}

  - name: "morning-paper: an ambusher can't fell the knight before the attack"
    given: {knights: [{upgrades: [morning-paper], wounds: 7}]}
    chance: {highway-desert: [lurker], dice: [2, 2], enemy-dice: [2], injury: [blank]}
    choices: [move:m12, fight:none]
    expect: {knights: [{injuries: [blank], damage: 0}]}

  - name: "morning-paper: the card seen is the next one met"
    given: {knights: [{upgrades: [morning-paper]}]}
    chance: {highway-desert: [fall]}
    choices: [use:upgrade:morning-paper, leave-on-top, move:m12]
    expect: {actions-left: 1, knights: [{wounds: 2}]}

  - name: "field-notes: a camp explores one card and finds water"
    given: {knights: [{upgrades: [field-notes], space: m12}]}
    chance: {exploration: [can]}
    choices: [camp, take]
    expect: {actions-left: 1, knights: [{fuel: 1, water: 1}]}

  - name: "back-tracks: Speed is 1 higher"
    given: {knights: [{upgrades: [back-tracks]}]}
    expect: {offered: [move:o9], not-offered: [move:o8]}

  - name: "back-tracks: a hex's threat draws no token"
    given: {knights: [{upgrades: [back-tracks]}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:l12]
    expect: {decision: turn, knights: [{space: l12, wounds: 0}]}

  - name: "crocodile-census: a token in the water"
    given: {knights: [{upgrades: [crocodile-census]}]}
    chance: {highway-desert: [eel]}
    choices: [move:m12]
    expect: {decision: aquatic, aquatic-tokens: 1}

  - name: "crocodile-census: a beast has 2 less Health"
    given: {knights: [{upgrades: [crocodile-census]}]}
    chance: {highway-desert: [hound], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "false-floor: two more slots of Cargo"
    given: {knights: [{upgrades: [false-floor], stowed: [brick, brick, brick, brick]}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 4}]}

  - name: "false-floor: a city action brings broken gear"
    given: {knights: [{upgrades: [false-floor]}]}
    chance: {gear: [brick]}
    choices: [city]
    expect: {knights: [{broken: [brick]}]}

  - name: "import-export: a Cutter for 1, then a resource and a barter on arrival"
    given: {knights: [{upgrades: [import-export], fuel: 1, water: 1}]}
    chance: {sea-die: [6], sea: [blank], gear: [stick, brick]}
    choices: [voyage:sydney, ship:cutter, use:upgrade:import-export, take:ammo, buy-gear:brick, done]
    expect: {knights: [{space: sydney, fuel: 0, ammo: 0, stowed: [brick]}]}

  - name: "everyone-has-a-price: a bribe ends the fight and earns XP"
    given: {knights: [{upgrades: [everyone-has-a-price], ammo: 1}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, fight:none, use:upgrade:everyone-has-a-price]
    expect: {decision: turn, knights: [{ammo: 0, xp: 1}]}

  - name: "overheads: a resource buys a success"
    given: {knights: [{upgrades: [overheads], ammo: 1}]}
    chance: {highway-desert: [lock], dice: [1, 1]}
    choices: [move:m12, use:upgrade:overheads]
    expect: {knights: [{ammo: 0, fuel: 1}]}
