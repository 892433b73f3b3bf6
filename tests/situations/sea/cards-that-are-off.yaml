# A bonus whose card is off is off. The plain vehicle has Durability 4 and Cargo 4.
content:
  gear:
    - {id: gaff, copies: 3, slot: hand, value: 1, repair: 1, aquatic: true, weapon: {attack: melee, dice: [white]}}
    - {id: spear, slot: two-hands, value: 1, repair: 1, aquatic: true, weapon: {attack: ranged, dice: [white], ammo: false}}
    - {id: shell, copies: 3, slot: hand, value: 1, repair: 1, aquatic: true, abilities: [{bonus: armour, by: 1}]}
    - {id: charm, copies: 3, slot: item, value: 1, repair: 1, aquatic: true, abilities: [{bonus: armour, by: 1}]}
    - {id: pot, copies: 6, slot: item, value: 1, repair: 1}
  general-upgrade:
    - {id: snorkel, card: snorkel, is-gear: true, abilities: [{perk: aquatic}]}
    - {id: bunk, card: bunk, through-vehicle: true, abilities: [{bonus: health, by: 2}]}
  sea:
    - {id: swell, event: [damage: 1]}
    - {id: slap, event: [wounds: 1]}
    - {id: rain, event: [gain: {water: 1}]}
  wasteland:
    - {id: ford, deck: highway-desert, aquatic: true, event: [damage: 1, wounds: 1]}
    - {id: croc, deck: highway-desert, aquatic: true, enemy: {type: beast, health: 9, attack: melee, dice: [red, red]}}
    - {id: dingo, deck: highway-desert, enemy: {type: beast, health: 9, attack: melee, dice: [red, red]}}

situations:
  - name: At sea a vehicle is wrecked at its own Durability, and stays a wreck ashore
    rules: [V7, L27]
    given: {knights: [{fuel: 2, water: 1, damage: 3, upgrades: [running-repairs]}]}
    chance: {sea-die: [6], sea: [swell]}
    choices: [voyage:sydney, ship:cutter]
    expect: {round: 2, knights: [{damage: 6}]}

  - name: Short of that it is only damaged
    rules: [V7, L27]
    given: {knights: [{fuel: 2, water: 1, damage: 2, upgrades: [running-repairs]}]}
    chance: {sea-die: [6], sea: [swell]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{damage: 3}]}

  - name: Sailing doesn't wreck it by itself
    rules: [V7, L27]
    given: {knights: [{fuel: 2, water: 1, damage: 5, upgrades: [running-repairs]}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {round: 2, knights: [{damage: 5}]}

  - name: The same holds in the water
    rules: [A6, L27]
    given: {knights: [{damage: 4, upgrades: [running-repairs]}]}  # the move repairs 1
    chance: {highway-desert: [ford]}
    choices: [move:m12]
    expect: {knights: [{damage: 6}]}

  - name: On dry land the Exo-frame's third hand holds a weapon
    rules: [L28]
    given: {knights: [{upgrades: [exo-frame], equipped: [spear, gaff]}]}
    chance: {highway-desert: [dingo]}
    choices: [move:m12]
    expect: {offered: [fight:spear+gaff]}

  - name: In the water it doesn't
    rules: [A1, L28]
    given: {knights: [{upgrades: [exo-frame], equipped: [spear, gaff]}]}
    chance: {highway-desert: [croc]}
    choices: [move:m12]
    expect:
      options: [fight:spear, fight:gaff, fight:none, tactic:aim, tactic:close-in, tactic:cover, tactic:run]

  - name: Unless a token is put on it
    rules: [A4, L28]
    given: {knights: [{knight: assault-marine, upgrades: [exo-frame], equipped: [spear, gaff]}]}
    chance: {highway-desert: [croc]}
    choices: [move:m12, token:upgrade:exo-frame]
    expect: {offered: [fight:spear+gaff]}

  - name: Nor is it free to strike, and afterwards all is still equipped
    rules: [A1, L20, L28]
    given: {knights: [{upgrades: [exo-frame, waterman], equipped: [spear, gaff]}]}
    chance: {highway-desert: [croc], dice: [x, x, 0], enemy-dice: [x, x]}
    choices: [move:m12, fight:spear]
    expect: {decision: turn, knights: [{equipped: [spear, gaff]}]}

  - name: Nor does it hold a third shield
    rules: [A1, L28]
    given: {knights: [{upgrades: [exo-frame], equipped: [shell, shell, shell]}]}
    chance: {highway-desert: [croc], enemy-dice: [2, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 2}]}

  - name: The item in Deep Pockets is off with them
    rules: [A1, L28]
    given: {knights: [{upgrades: [deep-pockets], equipped: [charm, charm, charm]}]}
    chance: {highway-desert: [croc], enemy-dice: [2, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 2, equipped: [charm, charm, charm]}]}

  - name: An item that is off anyway counts as the one in the pocket
    rules: [A1, L28]
    given: {knights: [{upgrades: [deep-pockets], equipped: [pot, charm, charm]}]}
    chance: {highway-desert: [croc], enemy-dice: [2, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 2}]}

  - name: An upgrade that is gear, and not Aquatic, doesn't make its knight so
    rules: [A1, A3]
    given: {knights: [{upgrades: [snorkel]}]}
    chance: {highway-desert: [croc], enemy-dice: [x, x]}
    choices: [move:m12, fight:none]
    expect: {decision: turn}  # with no roll for an unarmed strike

  - name: The water leaves Health as it is
    rules: [A1]
    given: {knights: [{upgrades: [tough-nut], wounds: 7}]}
    chance: {highway-desert: [ford]}
    choices: [move:m12]
    expect: {knights: [{wounds: 8, unconscious: false}]}

  - name: Health that comes from the vehicle is off at sea
    rules: [V7]
    given: {knights: [{fuel: 2, water: 1, upgrades: [bunk], wounds: 7}, {}]}
    chance: {sea-die: [6], sea: [slap], injury: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{unconscious: true}]}

  - name: Nothing is thrown overboard for a False Floor
    rules: [V7, L28]
    given: {knights: [{fuel: 2, water: 1, upgrades: [false-floor], stowed: [pot, pot, pot, pot, pot]}, {}]}
    chance: {sea-die: [6], sea: [rain]}
    choices: [voyage:sydney, ship:cutter]
    expect: {turn: 2, knights: [{water: 1, stowed: [pot, pot, pot, pot, pot]}]}
