content:
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: clock, slot: item, value: 3, repair: 2}
    - {id: engine, slot: item, value: 5, repair: 3}
    - {id: lamp, slot: item, value: 2, repair: 1}
  injury:
    - {id: limp}

situations:
  - name: A city has three places
    rules: [L13]
    given: {knights: [{fuel: 1, wounds: 1, damage: 1}]}
    choices: [city]
    expect: {offered: [visit:market, visit:quack, visit:garage]}

  - name: The second place must differ from the first
    rules: [L13]
    given: {knights: [{fuel: 1, wounds: 1, damage: 3}]}
    choices: [city, visit:garage, repair, done]
    expect: {decision: city, options: [visit:market, visit:quack, done]}

  - name: There is no third place
    rules: [L13]
    given: {knights: [{wounds: 1, damage: 1}]}
    choices: [city, visit:garage, repair, visit:quack, heal]
    expect: {decision: turn, actions-left: 1, knights: [{wounds: 0, damage: 0, water: 1}]}

  - name: A city overseas has the city action
    rules: [L13, P1]
    given: {knights: [{space: new-zealand}]}
    expect: {offered: [city]}

  - name: A destination that is no city has none
    rules: [L13, P1]
    given: {knights: [{space: tasmania}]}
    expect: {decision: turn, not-offered: [city]}

  - name: The Market swaps resources one for one
    rules: [L13, L14]
    given: {decks: {gear: []}, knights: [{fuel: 2}]}
    choices: [city, visit:market, buy:ammo, buy:meds, done]
    expect: {knights: [{fuel: 0, ammo: 1, meds: 1}]}

  - name: The Market sells 2 water for 1
    rules: [L13, W4]
    given: {decks: {gear: []}, knights: [{fuel: 1}]}
    choices: [city, visit:market, buy:water, done]
    expect: {knights: [{fuel: 0, water: 2}]}

  - name: Three cards are on offer, and what is bought works
    rules: [L13, L29]
    given: {knights: [{fuel: 3}]}
    chance: {gear: [brick, clock, engine]}
    choices: [city, visit:market, buy-gear:clock, done]
    expect: {discards: {gear: [brick, engine]}, knights: [{fuel: 0, equipped: [clock], broken: []}]}

  - name: What the knight can't pay for isn't on offer
    rules: [L14]
    given: {knights: [{fuel: 2, water: 2}]}
    chance: {gear: [lamp, clock, engine]}
    choices: [city, visit:market]
    expect: {offered: [buy-gear:lamp], not-offered: [buy-gear:clock, buy-gear:engine]}

  - name: The offer is short when the cards are
    rules: [L10, L13]
    given: {decks: {gear: [brick]}, discards: {gear: [lamp]}, knights: [{fuel: 2}]}
    choices: [city, visit:market]
    expect: {offered: [buy-gear:brick, buy-gear:lamp], decks: {gear: []}, discards: {gear: []}}

  - name: Overpaying brings no change
    rules: [L14]
    given: {decks: {gear: []}, knights: [{stowed: [engine]}]}
    choices: [city, visit:market, buy:fuel, done]
    expect: {discards: {gear: [engine]}, knights: [{fuel: 1, ammo: 0, meds: 0, stowed: []}]}

  - name: One card pays for several things
    rules: [L14]
    given: {decks: {gear: []}, knights: [{stowed: [clock]}]}
    choices: [city, visit:market, buy:fuel, buy:fuel, buy:ammo, done]
    expect: {knights: [{fuel: 2, ammo: 1, stowed: []}]}

  - name: Broken gear of value 5 is worth 2
    rules: [L14]
    given: {knights: [{stowed: [engine], broken: [engine]}]}
    chance: {gear: [brick, lamp, clock]}
    choices: [city, visit:market]
    expect: {offered: [buy-gear:lamp], not-offered: [buy-gear:clock]}

  - name: Broken gear of value 1 adds nothing
    rules: [L14]
    given: {knights: [{fuel: 1, stowed: [brick], broken: [brick]}]}
    chance: {gear: [brick, lamp, clock]}
    choices: [city, visit:market]
    expect: {offered: [buy-gear:brick], not-offered: [buy-gear:lamp]}

  - name: The Quack heals 2 wounds and gives 1 water for nothing
    rules: [L13, W5]
    given: {knights: [{wounds: 5, fuel: 1}]}
    choices: [city, visit:quack, heal, done]
    expect: {knights: [{wounds: 3, water: 1, fuel: 1}]}

  - name: Or removes 1 radiation, but not both for nothing
    rules: [L13]
    given: {knights: [{wounds: 2, radiation: 2}]}
    choices: [city, visit:quack, cleanse, heal]
    expect: {decision: city, knights: [{wounds: 0, radiation: 1, water: 0}]}  # the free water paid

  - name: The second treatment costs 1, and the third 2
    rules: [L13]
    given: {knights: [{wounds: 5, radiation: 2, fuel: 3}]}
    choices: [city, visit:quack, heal, heal, cleanse, done]
    expect: {knights: [{wounds: 1, radiation: 1, fuel: 0, water: 1}]}

  - name: One card pays for several treatments
    rules: [L13, L14]
    given: {knights: [{wounds: 7, stowed: [clock]}]}
    choices: [city, visit:quack, heal, heal, heal, give:clock]
    expect: {knights: [{wounds: 1, stowed: [], water: 1}]}

  - name: An Injury is removed for 5
    rules: [L13]
    given: {knights: [{injuries: [limp], fuel: 6}]}
    choices: [city, visit:quack, cure:limp, done]
    expect: {knights: [{injuries: [], fuel: 1}]}

  - name: Not for 3 and the Quack's own water
    rules: [L13]
    given: {knights: [{injuries: [limp], fuel: 3, wounds: 1}]}
    choices: [city, visit:quack]
    expect: {options: [heal, done]}

  - name: Dehydration can't be bought off
    rules: [L13, W12]
    given: {knights: [{dehydration: blank, fuel: 3}]}
    choices: [city, visit:quack, take]
    expect: {options: [drink, done]}

  - name: The Quack takes any amount of water, at 1 each
    rules: [L13, W3]
    given: {knights: [{wounds: 7, water: 3}]}
    choices: [city, visit:quack, heal, heal, heal]
    expect: {decision: city, knights: [{wounds: 1, water: 1}]}  # 3 + 1 free - 3 paid

  - name: Water alone pays for a cure
    rules: [L13, W3]
    given: {knights: [{injuries: [limp], water: 4}]}
    choices: [city, visit:quack, cure:limp]
    expect: {knights: [{injuries: [], water: 0}]}

  - name: The Garage gives 2 Repair points for nothing
    rules: [L13]
    given: {knights: [{damage: 3}]}
    choices: [city, visit:garage, repair, repair]
    expect: {decision: city, knights: [{damage: 1}]}

  - name: One value buys 2 more points
    rules: [L13]
    given: {knights: [{damage: 4, fuel: 2}]}
    choices: [city, visit:garage, repair, repair, repair, repair]
    expect: {knights: [{damage: 0, fuel: 1}]}

  - name: Free and bought points add up for one card
    rules: [L13]
    given: {knights: [{fuel: 2, damage: 1, stowed: [engine], broken: [engine]}]}
    choices: [city, visit:garage, mend:engine, repair, done]
    expect: {knights: [{broken: [], damage: 0, fuel: 1}]}

  - name: The Garage takes any amount of water, and its third lot costs 2
    rules: [L13, W3]
    given: {knights: [{damage: 4, water: 4, stowed: [brick], broken: [brick]}]}
    choices: [city, visit:garage, repair, repair, repair, repair, mend:brick]
    expect: {decision: city, knights: [{damage: 0, water: 1, broken: []}]}

  - name: The Quack's water is worth 1 like any other
    rules: [L13, W3, W5]
    given: {knights: [{damage: 3}]}
    choices: [city, visit:quack, visit:garage, repair, repair, repair]
    expect: {decision: turn, knights: [{damage: 0, water: 0}]}

  - name: 1 Fuel turned into the Market's water buys no more repairs than 1 Fuel
    rules: [L13, W4]
    given: {decks: {gear: []}, knights: [{damage: 4, fuel: 1, stowed: [brick], broken: [brick]}]}
    choices: [city, visit:market, buy:water, done, visit:garage, repair, repair, repair, repair]
    expect: {decision: turn, knights: [{damage: 0, water: 1, broken: [brick]}]}

  - name: Nor does it buy a cure, even with the Quack's
    rules: [L13, W4, W5]
    given: {decks: {gear: []}, knights: [{injuries: [limp], wounds: 1, fuel: 1}]}
    choices: [city, visit:market, buy:water, done, visit:quack]
    expect: {options: [heal, done]}

  - name: Water brought along pays at both places
    rules: [L13]
    given: {knights: [{damage: 4, wounds: 4, water: 2}]}
    choices: [city, visit:garage, repair, repair, repair, repair, visit:quack, heal, heal]
    expect: {knights: [{damage: 0, wounds: 0, water: 1}]}

  - name: With the pool empty, the Quack's water can be drunk but not kept
    rules: [W1, W5]
    given: {water-pool: 0, knights: [{dehydration: blank}]}
    choices: [city, visit:quack]
    expect: {options: [drink], barred: {take: W1}}
