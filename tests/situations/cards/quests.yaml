content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: haggle, deck: highway-desert, event: [{test: negotiation, difficulty: 2, success: [gain: {meds: 1}]}]}
    - {id: fallout, deck: highway-desert, event: [radiation: 1, radiation: 1]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: runt, deck: highway-desert, enemy: {type: human, health: 2, attack: melee, dice: [red, red], rewards: {xp: 1}}}
  sea:
    - {id: knot, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: crew, enemy: {type: human, health: 4, attack: melee, dice: [white]}}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: junk, slot: item, value: 1, repair: 3}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}

situations:
  - name: "terminal-leave: closing in deals 1 more, and a win by it gives an action and a second move"
    given: {knights: [{specials: [terminal-leave]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 1], enemy-dice: [0, 1]}
    choices: [move:m12, tactic:close-in]
    expect: {actions-left: 2, offered: [move:n12], knights: [{xp: 1}]}

  - name: "standing-orders: two rerolls with 3 Ammo"
    given: {knights: [{specials: [standing-orders], ammo: 3}]}
    chance: {highway-desert: [lock], dice: [0, 1,   0,   2]}
    choices: [move:m12, reroll:1, reroll:1]
    expect: {knights: [{fuel: 1, wounds: 0}]}

  - name: "standing-orders: a camp heals nothing"
    given: {knights: [{specials: [standing-orders], wounds: 2}]}
    choices: [camp]
    expect: {knights: [{wounds: 2}]}

  - name: "the-long-name: three hexes with no action, for 1 radiation"
    given: {knights: [{specials: [the-long-name]}]}
    choices: [use:special:the-long-name, move:sydney]
    expect: {actions-left: 2, knights: [{space: sydney, radiation: 1}]}

  - name: "the-long-name: a barter costs 1 more"
    given: {decks: {gear: []}, knights: [{specials: [the-long-name], fuel: 3}]}
    choices: [city, visit:market, buy:ammo, done]
    expect: {knights: [{fuel: 1, ammo: 1}]}

  - name: "nans-cardigan: the round's first radiation is stopped"
    given: {knights: [{specials: [nans-cardigan]}]}
    chance: {highway-desert: [fallout]}
    choices: [move:m12]
    expect: {knights: [{radiation: 1}]}

  - name: "nans-cardigan: a blue die for Negotiation"
    given: {knights: [{specials: [nans-cardigan]}]}
    chance: {highway-desert: [haggle], dice: [0, 0, 2]}
    choices: [move:m12]
    expect: {knights: [{meds: 1}]}

  - name: "mrs-pell: for 1 Meds a camp gives its action back, and heals everyone"
    given: {knights: [{specials: [mrs-pell], meds: 1}, {space: perth, wounds: 2}]}
    choices: [camp, use:special:mrs-pell]
    expect: {actions-left: 2, knights: [{meds: 0}, {wounds: 1}]}

  - name: "the-pell-strain: 1 Meds grows to 3, and no further"
    given: {knights: [{specials: [the-pell-strain], meds: 1}]}
    choices: [end-turn, end-turn]
    expect: {round: 3, knights: [{meds: 3}]}

  - name: "the-pell-strain: nothing grows from nothing"
    given: {knights: [{specials: [the-pell-strain]}]}
    expect: {knights: [{meds: 0}]}

  - name: "half-the-tools: a camp turns a broken card into two that work"
    given: {knights: [{specials: [half-the-tools], stowed: [junk], broken: [junk]}]}
    chance: {gear: [brick, brick]}
    choices: [camp, use:special:half-the-tools]
    expect: {knights: [{broken: []}], discards: {gear: [junk]}}

  - name: "half-the-tools: a green die for Tech"
    given: {knights: [{specials: [half-the-tools]}]}
    chance: {highway-desert: [lock], dice: [1, 1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "bas-blower: a damaged vehicle has 6 points for its 4"
    given: {knights: [{specials: [bas-blower], damage: 1, space: c10}]}
    expect: {offered: [move:i10], not-offered: [move:j10]}

  - name: "bas-blower: a sound one has 4"
    given: {knights: [{specials: [bas-blower], space: c10}]}
    expect: {offered: [move:g10], not-offered: [move:h10]}

  - name: "bas-blower: a ram has a fourth die"
    given: {knights: [{specials: [bas-blower]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 1, 1]}
    choices: [move:m12, tactic:ram]
    expect: {knights: [{xp: 1}]}

  - name: "forty-hulls: 2 more wounds at sea, and a win there brings Fuel and water"
    given: {quay: [tub], knights: [{specials: [forty-hulls], water: 1}]}
    chance: {sea-die: [6], sea: [crew], dice: [1, 1], enemy-dice: [0]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {knights: [{fuel: 1, water: 1}]}

  - name: "forty-hulls: running costs 4"
    given: {knights: [{specials: [forty-hulls], fuel: 5}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, tactic:run]
    expect: {knights: [{fuel: 1}]}

  - name: "the-matinee: a sound ship is breached, for 2 Fuel and the voyage's water"
    given: {quay: [tub], knights: [{specials: [the-matinee]}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub, use:special:the-matinee]
    expect: {breaches: {tub: 1}, knights: [{fuel: 2, water: 0, dehydration: none}]}

  - name: "nikau: a hindered voyage gives water, XP and a success"
    given: {quay: [tub], knights: [{specials: [nikau], water: 1}]}
    chance: {sea-die: [6], sea: [knot], dice: [1, 1]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{fuel: 1, water: 1, xp: 1}]}

  - name: "a-fire-on-this-shore: a camp in Melbourne gives its action back, and cures an Injury"
    given: {knights: [{specials: [a-fire-on-this-shore], injuries: [blank]}]}
    choices: [camp]
    expect: {actions-left: 2, knights: [{injuries: []}]}

  - name: "small-tracks: a move that ends in scrub brings water and XP"
    given: {knights: [{specials: [small-tracks]}]}
    chance: {mountains-scrub: [blank-highlands]}
    choices: [move:k13]
    expect: {knights: [{water: 1, xp: 1}]}

  - name: "the-fence-run: a camp outside the cities brings Fuel and Ammo"
    given: {knights: [{specials: [the-fence-run], space: m12}]}
    choices: [camp]
    expect: {knights: [{fuel: 1, ammo: 1}]}

  - name: "the-fence-run: from cover, the enemy falls before it strikes"
    given: {knights: [{specials: [the-fence-run]}]}
    chance: {highway-desert: [runt], dice: [2, 1]}
    choices: [move:m12, tactic:cover]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: "the-one-who-paid: a poor knight is given Fuel and Ammo in a city, and the Cutter is free"
    given: {knights: [{specials: [the-one-who-paid], water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{space: sydney, fuel: 1, ammo: 1}, {}]}

  - name: "the-warehouse: with 5 resources, a barter costs 2 less"
    given: {decks: {gear: []}, knights: [{specials: [the-warehouse], fuel: 5}]}
    choices: [city, visit:market, buy:ammo, buy:ammo, buy:ammo, done]
    expect: {knights: [{fuel: 4, ammo: 3}]}

  - name: "the-warehouse: and a landfall brings Fuel and XP"
    given: {quay: [tub], knights: [{specials: [the-warehouse], fuel: 5, water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{fuel: 6, xp: 1}]}

  - name: "the-warehouse: with fewer, Negotiation loses a die"
    given: {knights: [{specials: [the-warehouse]}]}
    chance: {highway-desert: [haggle], dice: [2]}
    choices: [move:m12]
    expect: {knights: [{meds: 1}]}
