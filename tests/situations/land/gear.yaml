content:
  gear:
    - {id: stick, copies: 3, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: rifle, slot: two-hands, value: 3, repair: 2, weapon: {attack: ranged, dice: [red]}}
    - {id: plate, slot: armour, value: 2, repair: 1, armour: 2}
    - {id: vest, slot: armour, value: 1, repair: 1, armour: 1}
    - {id: brick, copies: 8, slot: item, value: 1, repair: 1}
    - {id: tile, slot: item, value: 1, repair: 1}
    - {id: press, slot: item, value: 2, repair: 1, abilities: [{on: turn-start, do: [gain: {ammo: 1}]}]}
    - id: still
      slot: item
      value: 2
      repair: 1
      works-stowed: true
      abilities: [{on: turn-start, do: [gain: {fuel: 1}]}]
  wasteland:
    - {id: find, deck: highway-desert, event: [draw-gear: 1]}
    - {id: gift, deck: highway-desert, event: [{draw-gear: 1, working: true}]}
    - {id: depot, deck: highway-desert, event: [gain: {fuel: 20, ammo: 20, meds: 20}]}
    - {id: puddle, deck: highway-desert, event: [gain: {water: 1}]}
    - {id: award, copies: 2, deck: highway-desert, event: [take-special: medal]}
  special:
    - {id: medal, number: 90, abilities: [{on: turn-start, do: [gain: {meds: 1}]}]}

situations:
  - name: Two hands, an armour and two items are worn at once, beside a full cargo
    rules: [L28]
    given:
      knights: [{equipped: [stick, plate, brick, brick], stowed: [stick, tile, vest, rifle]}]
    choices: [arrange, "equip:stick#2"]
    expect: {knights: [{equipped: [stick, stick, plate, brick, brick], stowed: [tile, vest, rifle]}]}

  - name: With every slot taken nothing more can be equipped
    rules: [L28]
    given:
      knights: [{equipped: [rifle, plate, brick, brick], stowed: [stick, vest, tile]}]
    choices: [arrange]
    expect: {decision: arrange, offered: [stow:rifle], not-offered: [equip:stick, equip:vest, equip:tile]}

  - name: A two-handed weapon needs both hands
    rules: [L28]
    given: {knights: [{equipped: [stick], stowed: [rifle]}]}
    choices: [arrange]
    expect: {decision: arrange, offered: [stow:stick], not-offered: [equip:rifle]}

  - name: Cards can change places with the cargo full
    rules: [L28]
    given: {knights: [{equipped: [plate], stowed: [vest, brick, brick, brick]}]}
    choices: [arrange, stow:plate, equip:vest]
    expect: {decision: turn, knights: [{equipped: [vest], stowed: [plate, brick, brick, brick]}]}

  - name: The last slot takes a card
    rules: [L28, W2]
    given: {knights: [{equipped: [brick, brick], stowed: [brick, brick], water: 2}]}
    chance: {highway-desert: [find], gear: [tile]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{stowed: [brick, brick, tile], water: 2}]}

  - name: With none left the knight leaves something behind
    rules: [L28, W2]
    given: {knights: [{equipped: [brick, brick], stowed: [vest, brick], water: 3}]}
    chance: {highway-desert: [find], gear: [tile]}
    choices: [move:m12, leave:vest]
    expect: {discards: {gear: [vest]}, knights: [{stowed: [brick, tile], water: 3}]}

  - name: Leaving the odd water frees its slot
    rules: [L28, W2]
    given: {knights: [{equipped: [brick, brick], stowed: [brick, brick], water: 3}]}
    chance: {highway-desert: [find], gear: [tile]}
    choices: [move:m12, leave:water]
    expect: {water-pool: 10, knights: [{stowed: [brick, brick, tile], water: 2}]}

  - name: Water needs a slot as gear does
    rules: [L28, W2]
    given: {knights: [{equipped: [brick, brick], stowed: [brick, brick, brick, tile]}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: make-room, offered: [leave:water, leave:tile]}

  - name: Fuel, Ammo and Meds need no room and never run out
    rules: [L28]
    given: {knights: [{stowed: [brick, brick, brick, brick]}]}
    chance: {highway-desert: [depot]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{fuel: 20, ammo: 20, meds: 20}]}

  - name: Equipped gear works
    rules: [L28]
    given: {knights: [{equipped: [press]}]}
    expect: {knights: [{ammo: 1}]}

  - name: Stowed gear works only if it says so
    rules: [L28]
    given: {knights: [{stowed: [press, still]}]}
    expect: {knights: [{ammo: 0, fuel: 1}]}

  - name: Broken gear does nothing, wherever it is
    rules: [L29]
    given: {knights: [{equipped: [press], stowed: [still], broken: [press, still]}]}
    expect: {knights: [{ammo: 0, fuel: 0}]}

  - name: Mended gear works again
    rules: [L12, L29]
    given: {knights: [{equipped: [press], broken: [press]}]}
    choices: [camp, mend:press, end-turn]
    expect: {round: 2, knights: [{ammo: 1}]}

  - name: Found gear is broken
    rules: [L29]
    given: {}
    chance: {highway-desert: [find], gear: [tile]}
    choices: [move:m12]
    expect: {knights: [{broken: [tile]}]}

  - name: Unless the effect says that it works
    rules: [L29]
    given: {}
    chance: {highway-desert: [gift], gear: [press]}
    choices: [move:m12, arrange, equip:press, end-turn]
    expect: {knights: [{broken: [], ammo: 1}]}

  - name: A special card comes when a card names it, and takes no room
    rules: [L31]
    given: {knights: [{stowed: [brick, brick, brick, brick]}]}
    chance: {highway-desert: [award]}
    choices: [move:m12, end-turn]
    expect: {round: 2, knights: [{specials: [medal], meds: 1}]}

  - name: There is only one of it
    rules: [L31]
    given: {knights: [{}, {specials: [medal]}]}
    chance: {highway-desert: [award]}
    choices: [move:m12]
    expect: {knights: [{specials: []}, {specials: [medal]}]}
