# Route symbols and the sea die: 1 is two breaches, 2-3 a breach, 4-5 water, 6-7 a hindrance, 8 a threat.
content:
  ship:
    - {id: slow, weight: medium, hull: 4, cost: 1, speed: 1}
    - {id: fast, weight: medium, hull: 4, cost: 1, speed: -1}
    - {id: racer, weight: medium, hull: 4, cost: 1, speed: -3}
    - {id: stout, weight: medium, hull: 9, cost: 1, speed: 0}
  route:
    - {id: gale, ends: [melbourne, perth], symbols: [sea-die, sea-die, sea-die, sea-die, sea-die]}
    - {id: backwards, ends: [melbourne, darwin], symbols: [water, sea-die, contamination, radiation]}
  gear:
    - {id: vest, slot: armour, value: 1, repair: 1, armour: 3, aquatic: true}
  threat:
    - {id: nip, set: base, yellow: [lose: {ammo: 1}], red: [lose: {meds: 1}]}
    - {id: dent, set: base, yellow: [damage: 1], red: [damage: 2]}
  sea:
    - {id: tally, event: [{for-each: hindrance, do: [gain: {ammo: 1}]}]}
    - {id: storm, event: [sea-dice: 3]}
    - id: lottery
      event:
        - roll: [{up-to: 1, do: [gain: {ammo: 1}]}, {up-to: 7, do: [gain: {ammo: 2}]}, {up-to: 8, do: [gain: {ammo: 3}]}]
    - {id: pest, enemy: {type: machine, health: 1, attack: melee, dice: [white]}}

situations:
  - name: Face 1 is two breaches
    rules: [D2, V9]
    given: {knights: [{fuel: 2, water: 3}, {}]}
    chance: {sea-die: [1], sea: [tally]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{breaches: 2, water: 2, ammo: 0}]}

  - name: Faces 2 and 3 are a breach each
    rules: [D2, V9]
    given: {knights: [{fuel: 2, water: 3}, {}]}
    chance: {sea-die: [2, 3, 6, 6, 6], sea: [blank]}
    choices: [voyage:perth, ship:cutter]
    expect: {knights: [{breaches: 2, water: 3}]}

  - name: Faces 4 and 5 are water, and 6 and 7 hindrances
    rules: [D2, D3, V9, V10]
    given: {knights: [{fuel: 2, water: 3}, {}]}
    chance: {sea-die: [4, 5, 6, 7, 3], sea: [tally]}
    choices: [voyage:perth, ship:cutter]
    expect: {water-pool: 11, knights: [{breaches: 1, water: 1, ammo: 2, space: perth}]}

  - name: Five dice on one route all count
    rules: [D3, V9]
    given: {quay: [stout], knights: [{fuel: 1}, {}]}
    chance: {sea-die: [1, 1, 1, 2, 3], sea: [blank]}
    choices: [voyage:perth, ship:stout]
    expect: {knights: [{breaches: 8, space: perth, dehydration: none}]}

  - name: Face 8 draws a token that waits for the sea card
    rules: [D2, V9, V11]
    given: {knights: [{fuel: 2, water: 1, ammo: 1, meds: 1}, {}]}
    chance: {sea-die: [8], threat: [nip], sea: [pest]}
    choices: [voyage:sydney, ship:cutter, give:fuel, give:fuel]
    expect: {decision: weapons, knights: [{ammo: 1, meds: 0}]}  # the red side only

  - name: A printed threat and a rolled one both show yellow with an event
    rules: [D2, V9, V11]
    given: {knights: [{space: darwin, fuel: 2, water: 1, ammo: 1}, {}]}
    chance: {sea-die: [8], threat: [nip, dent], sea: [blank]}
    choices: [voyage:cairns, ship:cutter, give:fuel, give:fuel]
    expect: {knights: [{ammo: 0, damage: 1, space: cairns}]}

  - name: Tokens go back in the bag after the card
    rules: [V11, L9]
    given: {decks: {threat: [nip, dent]}, knights: [{space: darwin, fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], threat: [dent], sea: [blank]}
    choices: [voyage:cairns, ship:cutter]
    expect: {decks: {threat: [nip, dent]}, knights: [{damage: 1}]}

  - name: Rolled for its value, face 1 breaches nothing
    rules: [D1]
    given: {knights: [{fuel: 2, water: 2}, {}]}
    chance: {sea-die: [6, 1], sea: [lottery]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 1, breaches: 0}]}

  - name: Rolled for its value, face 4 costs no water
    rules: [D1]
    given: {knights: [{fuel: 2, water: 2}, {}]}
    chance: {sea-die: [6, 4], sea: [lottery]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 2, water: 1}]}

  - name: Rolled for its value, face 8 draws no token
    rules: [D1]
    given: {knights: [{fuel: 2, water: 2}, {}]}
    chance: {sea-die: [6, 8], sea: [lottery]}
    choices: [voyage:sydney, ship:cutter]
    expect: {turn: 2, knights: [{ammo: 3}]}

  - name: A card's dice give their results at once, and speed isn't paid again
    rules: [D2, D3, V10]
    given: {quay: [slow], knights: [{fuel: 1, water: 4}, {}]}
    chance: {sea-die: [6, 3, 4, 8], sea: [storm], threat: [dent]}
    choices: [voyage:sydney, ship:slow]
    expect: {knights: [{water: 1, breaches: 1, damage: 1}]}  # 1 symbol + 1 slow, then 1 rolled

  - name: A fast ship doesn't save the water of a card's dice
    rules: [D2, V10]
    given: {quay: [racer], knights: [{fuel: 1, water: 4}, {}]}
    chance: {sea-die: [6, 4, 5, 6], sea: [storm]}
    choices: [voyage:sydney, ship:racer]
    expect: {knights: [{water: 2}]}

  - name: Radiation on the route
    rules: [V9]
    given: {knights: [{space: perth, fuel: 2, water: 2}, {}]}
    chance: {sea-die: [6], threat: [dent], sea: [blank]}
    choices: [voyage:darwin, ship:cutter]
    expect: {knights: [{radiation: 1, wounds: 0, water: 0, damage: 1}]}

  - name: Contamination passes armour, and a dry route costs no water
    rules: [V9, L24]
    given: {knights: [{fuel: 2, equipped: [vest]}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:adelaide, ship:cutter]
    expect: {knights: [{wounds: 1, dehydration: none, broken: []}]}

  - name: Radiation comes before contamination however the route is printed
    rules: [V9, V12, L24]
    given: {knights: [{fuel: 2, water: 1, wounds: 7}, {}]}
    chance: {injury: [blank], sea-die: [6], sea: [blank]}
    choices: [voyage:darwin, ship:cutter]
    expect: {knights: [{radiation: 1, wounds: 7, unconscious: true, water: 0, space: darwin}]}

  - name: Printed and rolled hindrances add up
    rules: [V9, V11]
    given: {knights: [{space: adelaide, fuel: 2, water: 2}, {}]}
    chance: {sea-die: [7], sea: [tally]}
    choices: [voyage:perth, ship:cutter]
    expect: {knights: [{ammo: 2, water: 0}]}

  - name: Hindrances don't carry over to the next voyage
    rules: [V9]
    given: {knights: [{space: adelaide, fuel: 2, water: 2}, {fuel: 2, water: 2}, {}]}
    chance: {sea-die: [7, 4], sea: [blank, tally]}
    choices: [voyage:perth, ship:cutter, voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 0}, {ammo: 0, space: sydney}]}

  - name: Symbols, dice and a slow ship make one total
    rules: [V10]
    given: {quay: [slow], knights: [{space: adelaide, fuel: 1, water: 5}, {}]}
    chance: {sea-die: [5], sea: [blank]}
    choices: [voyage:perth, ship:slow]
    expect: {water-pool: 11, knights: [{water: 1}]}  # 2 + 1 + 1

  - name: A slow ship costs water on a dry route
    rules: [V10]
    given: {quay: [slow], knights: [{fuel: 1, water: 2}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:adelaide, ship:slow]
    expect: {knights: [{water: 1}]}

  - name: A fast ship saves rolled water too
    rules: [V10]
    given: {quay: [fast], knights: [{fuel: 1}, {}]}
    chance: {sea-die: [4], sea: [blank]}
    choices: [voyage:adelaide, ship:fast]
    expect: {knights: [{water: 0, dehydration: none, space: adelaide}]}  # 0 + 1 - 1

  - name: A very fast ship earns no water
    rules: [V10]
    given: {quay: [racer], knights: [{fuel: 1, water: 1}, {}]}
    chance: {sea-die: [4], sea: [blank]}
    choices: [voyage:sydney, ship:racer]
    expect: {water-pool: 11, knights: [{water: 1}]}  # 1 + 1 - 3 stops at 0

  - name: A slow ship with no water
    rules: [V10, W9, W10]
    given: {quay: [slow], knights: [{fuel: 1}, {}]}
    chance: {sea-die: [4], dehydration: [blank], sea: [blank]}
    choices: [voyage:sydney, ship:slow]
    expect:  # 3 missing: a card, its severe side, a wound
      knights: [{space: sydney, dehydration: blank, severe: true, wounds: 1}]
