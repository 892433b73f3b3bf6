content:
  wasteland:
    - {id: gain, deck: highway-desert, event: [gain: {water: 2, xp: 1, any: 1, gear: 1}]}
    - {id: lose, deck: highway-desert, event: [lose: {water: 2, fuel: 3}]}
    - {id: lose-any, deck: highway-desert, event: [lose: {water: 1, any: 1}]}
    - {id: draw-gear, deck: highway-desert, event: [draw-gear: 1, {draw-gear: 1, working: true, aquatic: true}]}
    - {id: take-gear, deck: highway-desert, event: [take-gear: brick]}
    - {id: lose-gear, deck: highway-desert, event: [lose-gear: 1]}
    - {id: break-gear, deck: highway-desert, event: [break-gear: 1]}
    - {id: mend-gear, deck: highway-desert, event: [mend-gear: 1]}
    - {id: barter, deck: highway-desert, event: [barter: 2]}
    - {id: harm, deck: highway-desert, event: [wounds: 2, contamination: 1, radiation: 1]}
    - {id: relief, deck: highway-desert, event: [heal: 2, cleanse: 1]}
    - {id: injury, deck: highway-desert, event: [injury: 1]}
    - {id: cure, deck: highway-desert, event: [cure: 2]}
    - {id: knock-out, deck: highway-desert, event: [knock-out]}
    - {id: dehydrate, deck: highway-desert, event: [dehydrate]}
    - {id: rehydrate, deck: highway-desert, event: [rehydrate: 1]}
    - {id: upgrade, deck: highway-desert, event: [upgrade]}
    - {id: damage, deck: highway-desert, event: [damage: 1]}
    - {id: repair, deck: highway-desert, event: [repair: 2]}
    - {id: wreck, deck: highway-desert, event: [wreck]}
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}
    - {id: clock, slot: item, value: 3, repair: 3}
    - {id: fins, slot: item, value: 2, repair: 1, aquatic: true}
    - {id: plate, slot: armour, value: 2, repair: 1, armour: 2}
  dehydration:
    - {id: cramp, severe: [damage: 1]}
  personal-upgrade:
    - {id: own-a, knight: plain}
    - {id: own-b, knight: plain}

situations:
  - name: "`gain` gives supplies, a choice, broken gear and XP"
    given: {}
    chance: {highway-desert: [gain], gear: [brick]}
    choices: [move:m12, take:meds]
    expect: {water-pool: 10, knights: [{water: 2, xp: 1, meds: 1, broken: [brick]}]}

  - name: "`lose` takes what there is, and missing water dehydrates"
    given: {knights: [{water: 1, fuel: 2, ammo: 1}]}
    chance: {highway-desert: [lose], dehydration: [blank]}
    choices: [move:m12]
    expect: {knights: [{water: 0, fuel: 0, ammo: 1, dehydration: blank, severe: false}]}

  - name: "`lose` leaves `any` to the knight"
    given: {knights: [{water: 1, fuel: 1, ammo: 1}]}
    chance: {highway-desert: [lose-any]}
    choices: [move:m12, give:ammo]
    expect: {knights: [{water: 0, fuel: 1, ammo: 0, dehydration: none}]}

  - name: "`draw-gear` is broken and ordinary unless it says otherwise"
    given: {}
    chance: {highway-desert: [draw-gear], gear: [brick], aquatic-gear: [fins]}
    choices: [move:m12]
    expect: {knights: [{stowed: [brick, fins], broken: [brick]}]}

  - name: "`take-gear` takes the card from its deck, working"
    given: {decks: {gear: [brick, clock]}}
    chance: {highway-desert: [take-gear]}
    choices: [move:m12]
    expect: {decks: {gear: [clock]}, knights: [{stowed: [brick], broken: []}]}

  - name: "`take-gear` finds it in the discards too"
    given: {decks: {gear: []}, discards: {gear: [brick]}}
    chance: {highway-desert: [take-gear]}
    choices: [move:m12]
    expect: {discards: {gear: []}, knights: [{stowed: [brick]}]}

  - name: "`take-gear` robs nobody"
    given: {knights: [{}, {stowed: [brick]}]}
    chance: {highway-desert: [take-gear]}
    choices: [move:m12]
    expect: {knights: [{stowed: [], equipped: []}, {stowed: [brick]}]}

  - name: "`lose-gear` discards the knight's pick"
    given: {knights: [{stowed: [brick], equipped: [clock]}]}
    chance: {highway-desert: [lose-gear]}
    choices: [move:m12, give:clock]
    expect: {discards: {gear: [clock]}, knights: [{stowed: [brick], equipped: []}]}

  - name: "`break-gear` offers only working cards"
    given: {knights: [{stowed: [brick, plate], equipped: [clock], broken: [plate]}]}
    chance: {highway-desert: [break-gear]}
    choices: [move:m12]
    expect: {options: [break:brick, break:clock]}

  - name: "`break-gear` breaks the pick"
    given: {knights: [{stowed: [brick], equipped: [clock]}]}
    chance: {highway-desert: [break-gear]}
    choices: [move:m12, break:brick]
    expect: {knights: [{broken: [brick]}]}

  - name: "`mend-gear` mends one card, whatever its repair cost"
    given: {knights: [{stowed: [brick, clock], broken: [brick, clock]}]}
    chance: {highway-desert: [mend-gear]}
    choices: [move:m12, mend:clock]
    expect: {knights: [{broken: [brick]}]}

  - name: "`barter` offers resources and that many working cards"
    given: {knights: [{fuel: 2}]}
    chance: {highway-desert: [barter], gear: [brick, clock]}
    choices: [move:m12, buy-gear:brick, buy:ammo, done]
    expect: {discards: {gear: [clock]}, knights: [{fuel: 0, ammo: 1, stowed: [brick], broken: []}]}

  - name: Water is worth 1 in a `barter` away from the Market
    rules: [W3]
    given: {decks: {gear: []}, knights: [{water: 1}]}
    chance: {highway-desert: [barter]}
    choices: [move:m12, buy:ammo, done]
    expect: {knights: [{water: 0, ammo: 1}]}

  - name: "`wounds`, `contamination` and `radiation` all pass armour"
    given: {knights: [{equipped: [plate]}]}
    chance: {highway-desert: [harm]}
    choices: [move:m12]
    expect: {knights: [{wounds: 3, radiation: 1}]}

  - name: "`heal` and `cleanse` remove that much"
    given: {knights: [{wounds: 3, radiation: 2}]}
    chance: {highway-desert: [relief]}
    choices: [move:m12]
    expect: {knights: [{wounds: 1, radiation: 1}]}

  - name: "`heal` and `cleanse` stop at 0"
    given: {knights: [{wounds: 1}]}
    chance: {highway-desert: [relief]}
    choices: [move:m12]
    expect: {knights: [{wounds: 0, radiation: 0}]}

  - name: "`injury` draws one without felling the knight"
    given: {}
    chance: {highway-desert: [injury], injury: [blank]}
    choices: [move:m12]
    expect: {actions-left: 1, knights: [{injuries: [blank], unconscious: false}]}

  - name: "`cure` leaves Dehydration"
    given: {knights: [{injuries: [blank], dehydration: blank}]}
    chance: {highway-desert: [cure]}
    choices: [move:m12]
    expect: {knights: [{injuries: [], dehydration: blank}]}

  - name: "`knock-out` is a fall like any other"
    rules: [L24]
    given: {knights: [{}, {}]}
    chance: {highway-desert: [knock-out], injury: [blank]}
    choices: [move:m12]
    expect: {turn: 2, knights: [{unconscious: true, injuries: [blank]}]}

  - name: "`dehydrate` attaches a severe card and resolves it"
    rules: [W13]
    given: {knights: [{water: 2}]}
    chance: {highway-desert: [dehydrate], dehydration: [cramp]}
    choices: [move:m12]
    expect: {knights: [{dehydration: cramp, severe: true, damage: 1, water: 2}]}

  - name: "`rehydrate` takes a step back for free"
    given: {knights: [{dehydration: blank, severe: true, water: 1}]}
    chance: {highway-desert: [rehydrate]}
    choices: [move:m12]
    expect: {knights: [{dehydration: blank, severe: false, water: 1}]}

  - name: "`upgrade` needs no XP"
    given: {decks: {general-upgrade: []}}
    chance: {highway-desert: [upgrade]}
    choices: [move:m12, upgrade:own-b]
    expect: {knights: [{upgrades: [own-b], xp: 0}]}

  - name: "`damage` adds to the vehicle's"
    given: {knights: [{damage: 1}]}
    chance: {highway-desert: [damage]}
    choices: [move:m12]
    expect: {knights: [{damage: 2}]}

  - name: "`repair` removes damage"
    given: {knights: [{damage: 3}]}
    chance: {highway-desert: [repair]}
    choices: [move:m12]
    expect: {knights: [{damage: 1}]}

  - name: "`wreck` fills the Durability"
    rules: [L27]
    given: {}
    chance: {highway-desert: [wreck]}
    choices: [move:m12]
    expect: {knights: [{damage: 4}]}
