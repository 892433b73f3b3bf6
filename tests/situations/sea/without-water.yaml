# The game without water.
content:
  ship:
    - {id: slow, weight: medium, hull: 4, cost: 1, speed: 2}
  gear:
    - {id: pot, slot: item, value: 1, repair: 1}
  exploration:
    - id: cache
      copies: 2
      highway: {finds: {fuel: 1}}
      desert: {finds: {fuel: 1}}
      scrub: {finds: {fuel: 1}}
      mountains: {finds: {fuel: 1}}
  wasteland:
    - {id: spring, deck: highway-desert, event: [gain: {water: 2, ammo: 1}]}
    - {id: pick, deck: highway-desert, event: [gain: {any: 1}]}
    - {id: sun, deck: highway-desert, event: [dehydrate]}
    - id: dog
      deck: highway-desert
      enemy: {type: beast, health: 1, attack: melee, dice: [white], rewards: {ammo: 1}, defeated: [explore: 1]}
    - id: beggar
      deck: highway-desert
      event: [choose: [{id: share, cost: {water: 1}, do: [gain: {xp: 1}]}, {id: refuse, do: [wounds: 1]}]]

situations:
  - name: There are no markers and no Dehydration deck
    rules: [M3]
    water: false
    given: {knights: [{}]}
    expect: {water-pool: 0, decks: {dehydration: []}}

  - name: A slow voyage costs nothing
    rules: [M3, V10]
    water: false
    given: {quay: [slow], knights: [{fuel: 1}, {}]}
    chance: {sea-die: [4], sea: [blank]}
    choices: [voyage:sydney, ship:slow]
    expect: {knights: [{space: sydney, dehydration: none, injuries: [], wounds: 0}]}

  - name: Nor does a dry move
    rules: [M3, W8]
    water: false
    given: {knights: [{}]}
    choices: [move:sydney]
    expect: {knights: [{space: sydney, dehydration: none, injuries: [], wounds: 0}]}

  - name: Nor does coming ashore
    rules: [M3, B6]
    water: false
    given: {knights: [{lost: true, bound-for: sydney}, {}]}
    expect: {turn: 2, knights: [{space: sydney, dehydration: none, injuries: [], wounds: 0}]}

  - name: Discarding water is ignored
    rules: [M3, M2]
    water: false
    difficulty: hard
    given: {knights: [{}]}
    chance: {threat: [hard-2], highway-desert: [blank-lowlands]}
    choices: [move:l12]
    expect: {knights: [{dehydration: none, injuries: [], wounds: 0}]}

  - name: A cost in water is ignored
    rules: [M3]
    water: false
    given: {knights: [{}]}
    chance: {highway-desert: [beggar]}
    choices: [move:m12, choose:share]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: Gaining water is ignored, and the rest is gained
    rules: [M3]
    water: false
    given: {knights: [{}]}
    chance: {highway-desert: [spring]}
    choices: [move:m12]
    expect: {knights: [{water: 0, ammo: 1}]}

  - name: Any resource is one of three
    rules: [M3, W1]
    water: false
    given: {knights: [{}]}
    chance: {highway-desert: [pick]}
    choices: [move:m12]
    expect: {options: [take:fuel, take:ammo, take:meds]}

  - name: The Market sells none
    rules: [M3, W4]
    water: false
    given: {decks: {gear: [pot]}, knights: [{fuel: 2}]}
    choices: [city, visit:market]
    expect: {offered: [buy:ammo], not-offered: [buy:water]}

  - name: The Quack gives none
    rules: [M3, W5]
    water: false
    given: {knights: [{}]}
    choices: [city, visit:quack]
    expect: {knights: [{water: 0}]}

  - name: A find can't be swapped
    rules: [M3, W6]
    water: false
    given: {knights: [{space: k13}]}
    chance: {exploration: [cache]}
    choices: [explore]
    expect: {options: [take, next]}

  # A swap would be offered beside `take`, which would then be missing for the search that follows.
  - name: Nor can a reward
    rules: [M3, W7]
    water: false
    given: {knights: [{}]}
    chance: {highway-desert: [dog], dice: [1, 0], enemy-dice: [0], exploration: [cache]}
    choices: [move:m12, fight:none, take]
    expect: {decision: turn, knights: [{ammo: 1, fuel: 1}]}

  - name: An ordinary Injury stands in for attached Dehydration
    rules: [M3, W13]
    water: false
    given: {knights: [{injuries: [blank]}]}
    chance: {highway-desert: [sun], injury: [blank]}
    choices: [move:m12]
    expect: {knights: [{injuries: [blank, blank], dehydration: none}]}
