content:
  vehicle:
    - {id: crawler, weight: heavy, speed: 3, tank: 2, cargo: 4, durability: 4}
  gear:
    - {id: lead-mat, slot: item, value: 2, repair: 1, abilities: [perk: cross-craters]}
    - {id: mask, slot: item, value: 2, repair: 1, abilities: [prevent: contamination]}
    - {id: stick, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [white]}}
  wasteland:
    - {id: low-road, deck: highway-desert, event: [gain: {ammo: 1}]}
    - {id: high-road, deck: mountains-scrub, event: [gain: {meds: 1}]}
    - {id: puddle, deck: highway-desert, event: [gain: {water: 1}]}
    - {id: cur, deck: highway-desert, enemy: {type: beast, health: 1, attack: melee, dice: [white]}}
  threat:
    - {id: two-faced, copies: 2, set: base, yellow: [damage: 1], red: [radiation: 1]}
    - {id: leg-up, set: base, yellow: [boon: {bonus: successes, by: 1}], red: []}

situations:
  - name: Highways and cities cost 1, so Speed 4 reaches four of them
    rules: [L4, L5]
    given: {knights: [{}]}
    expect: {offered: [move:m12, move:n12, move:sydney, move:o10], not-offered: [move:o9]}

  - name: Desert costs 2
    rules: [L4, L5]
    given: {knights: [{space: d7}]}
    expect: {offered: [move:e6, move:f6], not-offered: [move:f5]}  # 2, 4 and 6 points

  - name: Desert and highway together fit Speed 3, two deserts don't
    rules: [L4, L5]
    given: {knights: [{space: e8, vehicle: crawler}]}
    expect: {offered: [move:e10, move:f10], not-offered: [move:e6, move:g10]}

  - name: Scrub costs 2
    rules: [L4, L5]
    given: {knights: [{space: cairns, vehicle: crawler}]}
    expect: {offered: [move:l2, move:k5], not-offered: [move:k1]}  # 2, 1 + 2 and 2 + 2 points

  - name: Mountains cost 3
    rules: [L4, L5]
    given: {knights: [{space: k4}]}
    expect: {offered: [move:j5, move:l5], not-offered: [move:i6]}  # 3, 1 + 3 and at least 5

  - name: Mountains behind a highway are beyond Speed 3
    rules: [L4, L5]
    given: {knights: [{vehicle: crawler}]}
    expect: {offered: [move:m12], not-offered: [move:m11]}

  - name: A crater is closed, even next door
    rules: [L4, L5]
    given: {knights: [{space: e6, fuel: 2}]}
    expect: {offered: [move:f6], not-offered: [move:e5]}

  - name: An opened crater irradiates and draws from the highway and desert deck
    rules: [L4, L7]
    given: {knights: [{space: e6, equipped: [lead-mat]}]}
    chance: {highway-desert: [low-road]}
    choices: [move:e5]
    expect: {knights: [{space: e5, radiation: 1, ammo: 1}]}

  - name: A crater costs 3
    rules: [L4, L5]
    given: {knights: [{space: d7, equipped: [lead-mat], fuel: 2, water: 1}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:e5]
    expect: {knights: [{space: e5, fuel: 1, radiation: 1, water: 0}]}  # 2 + 3 points

  - name: A move within Speed burns no Fuel
    rules: [L5, W8]
    given: {knights: [{fuel: 3, water: 2}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:o10]
    expect: {actions-left: 1, knights: [{space: o10, fuel: 3, water: 1}]}

  - name: Each point past Speed burns 1 Fuel
    rules: [L5]
    given: {knights: [{fuel: 3, water: 1}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:o9]
    expect: {knights: [{space: o9, fuel: 2}]}

  - name: The Tank caps the Fuel of one move
    rules: [L5]
    given: {knights: [{fuel: 5}]}
    expect: {offered: [move:o8], not-offered: [move:n7]}  # 6 and 7 points

  - name: So does the Fuel in hand
    rules: [L5]
    given: {knights: [{fuel: 1}]}
    expect: {offered: [move:o9], not-offered: [move:o8]}

  - name: Standing still is no move
    rules: [L5]
    given: {knights: [{fuel: 2}]}
    expect: {decision: turn, not-offered: [move:melbourne]}

  - name: A wreck still climbs the next mountain
    rules: [L5, L27]
    given: {knights: [{space: sydney, damage: 4, fuel: 2}]}
    chance: {mountains-scrub: [high-road]}
    choices: [move:n10]
    expect: {knights: [{space: n10, fuel: 2, meds: 1}]}

  - name: Radiation applies in passing
    rules: [L6]
    given: {knights: [{space: i9, water: 1}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:h7]
    expect: {knights: [{space: h7, radiation: 1, wounds: 0, water: 0}]}

  - name: Contamination applies in passing
    rules: [L6, L24]
    given: {knights: [{space: f10, water: 1}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:h10]
    expect: {knights: [{space: h10, wounds: 1, radiation: 0}]}

  - name: The hex that is left applies nothing
    rules: [L6]
    given: {knights: [{space: g10, water: 1}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:h10]
    expect: {knights: [{space: h10, wounds: 0, water: 1}]}

  - name: A knight may take the long way round a symbol
    rules: [L5, L6]
    given: {knights: [{space: f10, fuel: 1, water: 1}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:h10, path:f9-g9-h10]
    expect: {knights: [{space: h10, fuel: 0, wounds: 0, radiation: 1}]}  # 2 + 2 + 1 points

  - name: Without water, a way that burns Fuel only to save water isn't offered
    rules: [L5, M3]
    water: false
    given: {knights: [{fuel: 1}]}
    choices: [move:sydney]
    expect: {decision: turn, knights: [{space: sydney, fuel: 1}]}

  - name: Gear equipped before the move works on the way
    rules: [L3, L6]
    given: {knights: [{space: f10, stowed: [mask]}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [arrange, equip:mask, move:g10]
    expect: {knights: [{space: g10, wounds: 0}]}

  - name: A stowed weapon stays stowed for the move's fight
    rules: [L6, L20]
    given: {knights: [{stowed: [stick]}]}
    chance: {highway-desert: [cur], dice: [0, 0], enemy-dice: [1]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, knights: [{stowed: [stick], wounds: 1}]}

  - name: Water is paid before the card can give any
    rules: [L6, W8, W10]
    given: {knights: [{}]}
    chance: {dehydration: [blank], highway-desert: [puddle]}
    choices: [move:n12]
    expect: {knights: [{dehydration: blank, water: 1}]}

  - name: A knight who collapses on the way stops there, with no card
    rules: [L6, L24, W8]
    given: {knights: [{space: f10, wounds: 7, water: 1}, {}]}
    chance: {injury: [blank]}
    choices: [move:i10]
    expect:  # only one hex was entered, so no water is owed
      turn: 2
      knights: [{space: g10, unconscious: true, injuries: [blank], water: 1}]

  - name: Collapsing of thirst at the end of a move also draws no card
    rules: [L6, W10]
    given: {knights: [{wounds: 7, dehydration: blank, severe: true}, {}]}
    chance: {injury: [blank]}
    choices: [move:n12]
    expect: {turn: 2, knights: [{space: n12, unconscious: true}]}

  - name: A token drawn before a collapse goes back in the bag
    rules: [L6, L9]
    given:
      decks: {threat: [two-faced]}
      knights: [{space: d10, wounds: 7, water: 1}, {}]
    chance: {injury: [blank]}
    choices: [move:g10]
    expect: {decks: {threat: [two-faced]}, knights: [{space: g10, unconscious: true, water: 0}]}

  - name: The last hex picks the deck, here scrub after a highway
    rules: [L7]
    given: {knights: [{space: cairns}]}
    chance: {mountains-scrub: [high-road]}
    choices: [move:k5]
    expect: {discards: {mountains-scrub: [high-road], highway-desert: []}, knights: [{meds: 1}]}

  - name: Desert shares the highway's deck
    rules: [L7]
    given: {knights: [{space: l10}]}
    chance: {highway-desert: [low-road]}
    choices: [move:k9]
    expect: {discards: {highway-desert: [low-road]}, knights: [{ammo: 1}]}

  - name: A city draws no card
    rules: [L7]
    given: {decks: {highway-desert: [low-road]}, knights: [{space: m12}]}
    choices: [move:melbourne]
    expect: {decks: {highway-desert: [low-road]}, knights: [{space: melbourne, ammo: 0}]}

  - name: In a city a token shows yellow
    rules: [L7, L9]
    given: {decks: {threat: [two-faced]}, knights: [{space: i4, water: 1}]}
    choices: [move:cairns]
    expect: {decks: {threat: [two-faced]}, knights: [{space: cairns, damage: 1, radiation: 0}]}

  - name: A token's help for a card's test lapses in a city
    rules: [L7, L12]
    given: {decks: {threat: [leg-up]}, knights: [{space: i4, water: 1, wounds: 5, meds: 1}]}
    chance: {dice: [0, 0]}
    choices: [move:cairns, camp, heal:0]
    expect: {knights: [{wounds: 2}]}  # 5 - 1 for the camp - 2 for Meds; the Aid test fails
