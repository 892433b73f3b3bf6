content:
  personal-upgrade:
    - {id: health, knight: plain, abilities: [{bonus: health, by: 1}]}
    - {id: resistance, knight: plain, abilities: [{bonus: resistance, by: 1}]}
    - {id: repair, knight: plain, abilities: [{bonus: repair, by: 1}]}
    - {id: exploration, knight: plain, abilities: [{bonus: exploration, by: 1}]}
    - {id: hands, knight: plain, abilities: [{bonus: hands, by: 1}, {bonus: item-slots, by: 1}]}
    - {id: cargo, knight: plain, through-vehicle: true, abilities: [{bonus: cargo, by: 1}]}
    - {id: durability, knight: plain, through-vehicle: true, abilities: [{bonus: durability, by: 1}]}
    - {id: speed, knight: plain, abilities: [{bonus: speed, by: 1}]}
    - {id: tank, knight: plain, abilities: [{bonus: tank, by: 1}]}
    - {id: free-water, knight: plain, abilities: [{bonus: free-water, by: 2}]}
    - {id: desert-cost, knight: plain, abilities: [{bonus: desert-cost, by: -5}]}
    - {id: scrub-cost, knight: plain, abilities: [{bonus: scrub-cost, by: 1}]}
    - {id: mountains-cost, knight: plain, abilities: [{bonus: mountains-cost, by: -1}]}
    - {id: less-water, knight: plain, abilities: [{bonus: move-water, by: -2}, {bonus: voyage-water, by: -2}]}
    - {id: more-water, knight: plain, abilities: [{bonus: move-water, by: 1}, {bonus: voyage-water, by: 1}]}
    - {id: sea-dice, knight: plain, abilities: [{bonus: sea-dice, by: -1}, {bonus: hindrances, by: 2}]}
    - {id: sea-rerolls, knight: plain, abilities: [{bonus: sea-rerolls, by: 1}]}
    - {id: charter-cost, knight: plain, abilities: [{bonus: charter-cost, by: -1}]}
    - {id: prices, knight: plain, abilities: [{bonus: prices, by: -1}]}
    - {id: offer, knight: plain, abilities: [{bonus: offer, by: 1}]}
    - {id: healing, knight: plain, abilities: [{bonus: camp-healing, by: 1}, {bonus: meds-healing, by: 2}]}
  wasteland:
    - {id: fall, deck: highway-desert, event: [wounds: 2]}
    - {id: sprain, deck: highway-desert, event: [injury: 1]}
    - {id: puddle, deck: highway-desert, event: [gain: {water: 2}]}
    - {id: spring, deck: highway-desert, event: [gain: {water: 3}]}
    - {id: ravine, deck: highway-desert, event: [wreck]}
    - {id: thief, deck: highway-desert, event: [break-gear: 1]}
    - {id: refit, deck: highway-desert, event: [break-gear: 1, repair: 5]}
  sea:
    - {id: tally, event: [{for-each: hindrance, do: [gain: {ammo: 1}]}]}
    - {id: undertow, aquatic: true, event: [wounds: 2, wreck, gain: {water: 2}]}
  exploration:
    - {id: bare, copies: 2, highway: {}, desert: {}, scrub: {}, mountains: {}}
    - {id: can, highway: {finds: {fuel: 1}}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, copies: 8, slot: item, value: 1, repair: 1}
    - {id: tile, slot: item, value: 1, repair: 1}
    - {id: clock, slot: item, value: 3, repair: 1}
    - {id: stick, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: rifle, slot: two-hands, value: 3, repair: 2, weapon: {attack: ranged, dice: [red]}}
    - {id: corset, slot: item, value: 1, repair: 1, abilities: [{bonus: health, by: 1}]}
    - {id: belt, slot: armour, value: 1, repair: 1, abilities: [{bonus: item-slots, by: 1}]}
    - {id: bull-bar, slot: item, value: 1, repair: 1, abilities: [{bonus: durability, by: 1}]}

situations:
  - name: "`health`"
    given: {knights: [{upgrades: [health], wounds: 6}]}
    chance: {highway-desert: [fall]}
    choices: [move:m12]
    expect: {actions-left: 1, knights: [{wounds: 8, injuries: []}]}

  - name: Losing the gear that gave `health` can fell a knight
    rules: [L24]
    given: {knights: [{equipped: [corset], wounds: 8}, {}]}
    chance: {highway-desert: [thief], injury: [blank]}
    choices: [move:m12]
    expect: {turn: 2, knights: [{unconscious: true}]}

  - name: "`resistance`"
    given: {knights: [{upgrades: [resistance], injuries: [blank, blank]}]}
    chance: {highway-desert: [sprain], injury: [blank]}
    choices: [move:m12]
    expect: {knights: [{eliminated: false, injuries: [blank, blank, blank]}]}

  - name: "`repair`"
    given: {knights: [{upgrades: [repair], damage: 4}]}
    choices: [camp, repair, repair, repair]
    expect: {decision: turn, knights: [{damage: 1}]}

  - name: "`exploration`"
    given: {knights: [{upgrades: [exploration], space: m12}]}
    chance: {exploration: [bare, bare, can]}
    choices: [explore, next, next, take]
    expect: {knights: [{fuel: 1}]}

  - name: "`hands` and `item-slots`"
    given: {knights: [{upgrades: [hands], equipped: [rifle, brick, brick], stowed: [stick, tile]}]}
    choices: [arrange, equip:stick, equip:tile]
    expect: {knights: [{equipped: [rifle, stick, brick, brick, tile]}]}

  - name: An extra slot goes with the card that gave it
    rules: [L28]
    given: {knights: [{equipped: [belt, brick, brick, brick]}]}
    choices: [arrange, stow:belt]
    expect: {knights: [{equipped: [brick, brick], stowed: [belt, brick]}]}

  - name: "`cargo`"
    given: {knights: [{upgrades: [cargo], stowed: [brick, brick, brick, brick]}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 2}]}

  - name: "`durability` keeps a vehicle going at 4 damage, and a wreck has 5"
    given: {knights: [{upgrades: [durability], damage: 4, water: 1}]}
    chance: {highway-desert: [ravine]}
    choices: [move:o10]
    expect: {knights: [{space: o10, damage: 5}]}

  - name: One repair still mends a wreck that has lost its `durability`
    rules: [L27]
    given: {knights: [{equipped: [bull-bar], damage: 5}]}
    chance: {highway-desert: [thief]}
    choices: [move:m12, camp, repair, done]
    expect: {knights: [{damage: 3}]}

  - name: Repairs stop at no damage after `durability` is lost
    given: {knights: [{equipped: [bull-bar], damage: 5}]}
    chance: {highway-desert: [refit]}
    choices: [move:m12]
    expect: {knights: [{damage: 0}]}

  - name: Trading away `health` fells the giver at once
    rules: [L24]
    given: {knights: [{}, {equipped: [corset], wounds: 8}]}
    chance: {injury: [blank]}
    choices: [trade:1, ask:corset, propose, agree]
    expect: {turn: 1, knights: [{}, {unconscious: true}]}

  - name: The numbers of the sheets stay at sea and in an Aquatic challenge
    given:
      knights:
        - {upgrades: [health, cargo, durability], wounds: 6, fuel: 2, water: 1, stowed: [brick, brick, brick, brick]}
        - {}
    chance: {sea-die: [6], sea: [undertow]}
    choices: [voyage:sydney, ship:cutter]
    expect: {turn: 2, knights: [{wounds: 8, unconscious: false, damage: 5, water: 2}]}

  - name: "`speed`"
    given: {knights: [{upgrades: [speed]}]}
    expect: {offered: [move:o9], not-offered: [move:o8]}

  - name: "`tank`"
    given: {knights: [{upgrades: [tank], fuel: 5}]}
    expect: {offered: [move:n7], not-offered: [move:n6]}  # 7 and 8 points

  - name: "`free-water` takes no room"
    given: {knights: [{upgrades: [free-water], stowed: [brick, brick, brick, brick]}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 2}]}

  - name: Water beyond `free-water` does
    given: {knights: [{upgrades: [free-water], stowed: [brick, brick, brick, brick]}]}
    chance: {highway-desert: [spring]}
    choices: [move:m12]
    expect: {decision: make-room}

  - name: "`desert-cost` stops at 1"
    given: {knights: [{upgrades: [desert-cost], space: d7}]}
    expect: {offered: [move:g4], not-offered: [move:h4]}  # 4 and 5 hexes

  - name: "`scrub-cost`"
    given: {knights: [{upgrades: [scrub-cost], space: cairns}]}
    expect: {offered: [move:k5], not-offered: [move:k1]}  # 1 + 3 and 3 + 3 points

  - name: "`mountains-cost`"
    given: {knights: [{upgrades: [mountains-cost], space: k4}]}
    expect: {offered: [move:j6], not-offered: [move:i7]}  # 2 + 2 points, and at least 5

  - name: "`move-water` and `voyage-water` add to what is owed"
    given: {knights: [{upgrades: [more-water], water: 5, fuel: 2}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [move:sydney, path:m12-n12-sydney, voyage:melbourne, ship:cutter]
    expect: {knights: [{water: 1}]}  # 1 + 1 for each

  - name: "`move-water` and `voyage-water` stop at 0"
    given: {knights: [{upgrades: [less-water], water: 1, fuel: 2}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [move:sydney, voyage:melbourne, ship:cutter]  # the dry way is now the only good one
    expect: {knights: [{space: melbourne, water: 1}]}

  - name: "`sea-dice` and `hindrances` change the route's symbols"
    given: {knights: [{upgrades: [sea-dice], water: 1, fuel: 2}]}
    chance: {sea: [tally]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 2}]}

  - name: "`sea-rerolls`"
    given: {knights: [{upgrades: [sea-rerolls], water: 1, fuel: 2}, {}]}
    chance: {sea-die: [1, 2], sea: [blank]}
    choices: [voyage:sydney, ship:cutter, reroll:1]
    expect: {turn: 2, knights: [{breaches: 1}]}

  - name: "`charter-cost`"
    given: {knights: [{upgrades: [charter-cost], water: 1, fuel: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{space: sydney, fuel: 0}]}

  - name: "`prices` changes a barter's total, not each price"
    given: {decks: {gear: [clock]}, knights: [{upgrades: [prices], fuel: 4}]}
    choices: [city, visit:market, buy-gear:clock, buy:ammo, done]
    expect: {knights: [{fuel: 1, ammo: 1}]}  # 3 + 1 - 1

  - name: "`prices` leaves at least 1 to pay"
    given: {decks: {gear: []}, knights: [{upgrades: [prices], fuel: 1}]}
    choices: [city, visit:market, buy:ammo, done]
    expect: {knights: [{fuel: 0, ammo: 1}]}

  - name: "`offer`"
    given: {knights: [{upgrades: [offer], fuel: 3}]}
    chance: {gear: [brick, tile, stick, clock]}
    choices: [city, visit:market]
    expect: {offered: [buy-gear:brick, buy-gear:tile, buy-gear:stick, buy-gear:clock]}

  - name: "`camp-healing` and `meds-healing`"
    given: {knights: [{upgrades: [healing], wounds: 7, meds: 1}]}
    chance: {dice: [0, 0]}
    choices: [camp, heal:0]
    expect: {knights: [{wounds: 1}]}  # 7 - 2 - 4
