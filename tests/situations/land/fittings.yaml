content:
  gear:
    - {id: turbo, slot: fitting, value: 3, repair: 1, copies: 3, abilities: [{bonus: speed, by: 1}]}
    - {id: siren, slot: fitting, value: 2, repair: 1, abilities: [{prevent: wounds}]}
    - {id: rack, slot: fitting, value: 1, repair: 1, abilities: [{bonus: mounts, by: 1}]}
    - {id: brick, slot: item, value: 1, repair: 1, copies: 2}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: -1}
  sea:
    - {id: splinter, event: [wounds: 1]}
  wasteland:
    - {id: thorn, deck: highway-desert, event: [wounds: 1]}
    - {id: ford, deck: highway-desert, aquatic: true, event: [wounds: 1]}
    - {id: tip, deck: highway-desert, event: [{for-each: fitting, do: [gain: {fuel: 1}]}]}

situations:
  - name: The Garage sells two fittings, and no other gear
    rules: [L13, L39]
    given: {decks: {gear: [turbo, siren, rack, brick]}, knights: [{fuel: 2}]}
    chance: {fitting: [siren, turbo]}
    choices: [city, visit:garage]
    expect: {options: [buy-gear:siren, done], barred: {buy-gear:turbo: L13}}

  - name: One that is bought is mounted beside two items, and the other stays in the deck
    rules: [L28, L39]
    given: {decks: {gear: [turbo, siren]}, knights: [{fuel: 3, equipped: [brick, brick]}]}
    chance: {fitting: [siren]}
    choices: [city, visit:garage, buy-gear:siren, done, done]
    expect: {decks: {gear: [turbo]}, knights: [{fuel: 1, equipped: [brick, brick, siren]}]}

  - name: A vehicle has two mounts
    rules: [L39]
    given: {knights: [{equipped: [turbo, turbo], stowed: [siren]}]}
    choices: [arrange]
    expect: {decision: arrange, barred: {equip:siren: L28}}

  - name: "`mounts` adds one"
    given: {knights: [{equipped: [turbo, rack], stowed: [siren]}]}
    choices: [arrange]
    expect: {decision: arrange, offered: [equip:siren]}

  - name: A fitting works on land
    rules: [L39]
    given: {knights: [{equipped: [siren]}]}
    chance: {highway-desert: [thorn]}
    choices: [move:m12]
    expect: {knights: [{wounds: 0}]}

  - name: It is off on a wreck
    rules: [L39]
    given: {knights: [{equipped: [siren], damage: 4}]}
    chance: {highway-desert: [thorn]}
    choices: [move:m12]
    expect: {knights: [{wounds: 1}]}

  - name: It is off in an Aquatic challenge
    rules: [L39, A6]
    given: {knights: [{equipped: [siren]}]}
    chance: {highway-desert: [ford]}
    choices: [move:m12]
    expect: {knights: [{wounds: 1}]}

  - name: It is off at sea
    rules: [L39, V7]
    given: {quay: [tub], knights: [{equipped: [siren], water: 2}]}
    chance: {sea-die: [6], sea: [splinter]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney, wounds: 1}]}

  - name: "`for-each: fitting` counts those that are mounted and unbroken"
    given: {knights: [{equipped: [turbo, siren], stowed: [rack], broken: [siren]}]}
    chance: {highway-desert: [tip]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}
