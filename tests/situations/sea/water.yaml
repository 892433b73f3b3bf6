# Gaining and carrying water. The plain vehicle has four cargo slots.
content:
  gear:
    - {id: pot, slot: item, value: 1, repair: 1}
  exploration:
    - id: cache
      copies: 2
      highway: {finds: {fuel: 2}}
      desert: {finds: {fuel: 2}}
      scrub: {finds: {fuel: 2, ammo: 1}}
      mountains: {finds: {gear: 1}}
  sea:
    - {id: rain, event: [gain: {water: 2}]}
  wasteland:
    - {id: pick, deck: highway-desert, event: [gain: {any: 1}]}
    - {id: sip, deck: highway-desert, event: [gain: {water: 1}]}
    - {id: spring, deck: highway-desert, event: [gain: {water: 3}]}
    - {id: junk, deck: highway-desert, event: [draw-gear: 1]}
    - {id: pedlar, deck: highway-desert, event: [barter: 1]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 1, attack: melee, dice: [white], rewards: {ammo: 2}}}
    - {id: ghoul, deck: highway-desert, enemy: {type: mutant, health: 1, attack: melee, dice: [white], rewards: {ammo: 2}}}
    - {id: dog, deck: highway-desert, enemy: {type: beast, health: 1, attack: melee, dice: [white], rewards: {ammo: 2}}}
    - id: robot
      deck: highway-desert
      enemy: {type: machine, health: 1, attack: melee, dice: [white], rewards: {ammo: 2}, defeated: [explore: 1]}
    - id: chief
      deck: highway-desert
      enemy:
        {type: human, boss: true, health: 1, attack: melee, dice: [white], rewards: {ammo: 2}, defeated: [explore: 1]}

situations:
  - name: Water is one of any resource
    rules: [W1]
    given: {knights: [{}]}
    chance: {highway-desert: [pick]}
    choices: [move:m12, take:water]
    expect: {water-pool: 11, knights: [{water: 1}]}

  - name: It can't be picked when the knights hold all twelve
    rules: [W1]
    given: {knights: [{water: 4}, {water: 8}]}
    chance: {highway-desert: [pick]}
    choices: [move:m12]
    expect: {water-pool: 0, options: [take:fuel, take:ammo, take:meds]}

  - name: A gain stops when the pool is empty
    rules: [W1]
    given: {knights: [{water: 3}, {water: 8}]}
    chance: {highway-desert: [spring]}
    choices: [move:m12]
    expect: {water-pool: 0, knights: [{water: 4}]}

  - name: Water spent on the route is back in the pool for the card
    rules: [W1, V9]
    given: {knights: [{fuel: 2, water: 4}, {water: 8}]}
    chance: {sea-die: [6], sea: [rain]}
    choices: [voyage:sydney, ship:cutter]
    expect: {water-pool: 0, knights: [{water: 4}]}  # 4 - 1, then only that 1 to gain

  - name: Eight water fill four slots
    rules: [W2]
    given: {knights: [{water: 7}]}
    chance: {highway-desert: [sip]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 8}]}

  - name: A ninth is left behind
    rules: [W2]
    given: {knights: [{water: 6}]}
    chance: {highway-desert: [spring]}
    choices: [move:m12]
    expect: {decision: turn, water-pool: 4, knights: [{water: 8, dehydration: none}]}

  - name: An odd water takes a whole slot, and the knight chooses what to leave
    rules: [W2]
    given: {knights: [{water: 6, stowed: [pot]}]}
    chance: {highway-desert: [sip]}
    choices: [move:m12]
    expect: {decision: make-room, offered: [leave:pot, leave:water]}

  - name: Leaving the gear keeps the water
    rules: [W2]
    given: {knights: [{water: 6, stowed: [pot]}]}
    chance: {highway-desert: [sip]}
    choices: [move:m12, leave:pot]
    expect: {decision: turn, knights: [{water: 7, stowed: []}]}

  - name: Leaving one odd water makes room for gear
    rules: [W2]
    given: {knights: [{water: 7}]}
    chance: {highway-desert: [junk], gear: [pot]}
    choices: [move:m12, leave:water]
    expect: {decision: turn, water-pool: 6, knights: [{water: 6, stowed: [pot]}]}

  - name: Gear can't be equipped at sea to make room
    rules: [W2, V6]
    given: {knights: [{fuel: 2, water: 6, stowed: [pot]}]}
    chance: {sea-die: [6], sea: [rain]}
    choices: [voyage:sydney, ship:cutter]
    expect: {decision: make-room, options: [leave:pot, leave:water]}

  - name: Water is worth 1 in a barter on the road
    rules: [W3]
    given: {knights: [{water: 1}]}
    chance: {highway-desert: [pedlar], gear: [pot]}
    choices: [move:m12, buy:fuel, done]
    expect: {knights: [{water: 0, fuel: 1}]}

  - name: Water is worth 1 at the Garage
    rules: [W3, L13]
    given: {knights: [{water: 1, damage: 4}]}
    choices: [city, visit:garage, repair, repair, repair, repair]
    expect: {knights: [{water: 0, damage: 0}]}

  - name: Water buys nothing at the Market
    rules: [W3]
    given: {decks: {gear: [pot]}, knights: [{water: 4}]}
    choices: [city, visit:market]
    expect: {decision: barter, not-offered: [buy:fuel, buy:water, buy-gear:pot], knights: [{water: 4}]}

  - name: The Market sells 2 water for 1
    rules: [W4]
    given: {decks: {gear: [pot]}, knights: [{fuel: 2}]}
    choices: [city, visit:market, buy:water, done]
    expect: {water-pool: 10, knights: [{water: 2, fuel: 1}]}

  - name: It sells none from an empty pool
    rules: [W4, W1]
    given: {decks: {gear: [pot]}, water-pool: 0, knights: [{fuel: 2}]}
    choices: [city, visit:market]
    expect: {offered: [buy:fuel], not-offered: [buy:water]}

  - name: The last water in the pool is all that can be bought
    rules: [W4, W1]
    given: {decks: {gear: [pot]}, water-pool: 1, knights: [{fuel: 2}]}
    choices: [city, visit:market, buy:water, done]
    expect: {water-pool: 0, knights: [{water: 1, fuel: 1}]}

  - name: The Quack gives 1 water
    rules: [W5]
    given: {knights: [{}]}
    choices: [city, visit:quack]
    expect: {water-pool: 11, knights: [{water: 1}]}

  - name: But none from an empty pool
    rules: [W5, W1]
    given: {water-pool: 0, knights: [{}]}
    choices: [city, visit:quack]
    expect: {water-pool: 0, knights: [{water: 0}]}

  - name: A Dehydrated knight drinks it even from an empty pool, for one step
    rules: [W5, W12]
    given: {water-pool: 0, knights: [{dehydration: blank, severe: true}]}
    choices: [city, visit:quack, drink]
    expect: {water-pool: 0, knights: [{water: 0, dehydration: blank, severe: false}]}

  - name: A Dehydrated knight may keep it instead
    rules: [W5]
    given: {knights: [{dehydration: blank}]}
    choices: [city, visit:quack, take]
    expect: {knights: [{water: 1, dehydration: blank}]}

  - name: One find in scrub is swapped for 1 water
    rules: [W6]
    given: {knights: [{space: k13}]}
    chance: {exploration: [cache]}
    choices: [explore, swap:fuel]
    expect: {decision: turn, knights: [{fuel: 1, ammo: 1, water: 1}]}

  - name: So is gear in the mountains of a destination
    rules: [W6, P2]
    given: {knights: [{space: tasmania}]}
    chance: {exploration: [cache]}
    choices: [explore, swap:gear]
    expect: {knights: [{stowed: [], equipped: [], water: 1}]}

  - name: There is no swap in the desert
    rules: [W6]
    given: {knights: [{space: k9}]}
    chance: {exploration: [cache]}
    choices: [explore]
    expect: {options: [take, next]}

  - name: Nor on a highway
    rules: [W6]
    given: {knights: [{space: m12}]}
    chance: {exploration: [cache]}
    choices: [explore]
    expect: {options: [take, next]}

  - name: Nor with an empty pool
    rules: [W6, W1]
    given: {water-pool: 0, knights: [{space: k13}]}
    chance: {exploration: [cache]}
    choices: [explore]
    expect: {options: [take, next]}

  - name: One reward of a human is swapped for 1 water
    rules: [W7]
    given: {knights: [{}]}
    chance: {highway-desert: [thug], dice: [1, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none, swap:ammo]
    expect: {decision: turn, knights: [{ammo: 1, water: 1}]}

  - name: A mutant allows the swap
    rules: [W7]
    given: {knights: [{}]}
    chance: {highway-desert: [ghoul], dice: [1, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {decision: rewards, options: [take, swap:ammo]}

  - name: A beast allows it
    rules: [W7]
    given: {knights: [{}]}
    chance: {highway-desert: [dog], dice: [1, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {decision: rewards, options: [take, swap:ammo]}

  # A swap would be offered beside `take`, which would then be missing for the search that follows.
  - name: A machine doesn't
    rules: [W7]
    given: {knights: [{}]}
    chance: {highway-desert: [robot], dice: [1, 0], enemy-dice: [0], exploration: [cache]}
    choices: [move:m12, fight:none, take]
    expect: {decision: turn, knights: [{ammo: 2, fuel: 2}]}

  - name: Nor does a boss
    rules: [W7]
    given: {knights: [{}]}
    chance: {highway-desert: [chief], dice: [1, 0], enemy-dice: [0], exploration: [cache]}
    choices: [move:m12, fight:none, take]
    expect: {decision: turn, knights: [{ammo: 2, fuel: 2}]}
