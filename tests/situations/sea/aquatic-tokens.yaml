# Aquatic tokens. Melbourne to Sydney is a sea die and 1 water.
content:
  ship:
    - {id: diver, weight: medium, hull: 4, cost: 1, speed: 0, aquatic-tokens: 1}
    - {id: bell, weight: medium, hull: 4, cost: 1, speed: 0, aquatic-tokens: 2}
  vehicle:
    - {id: clever, weight: medium, speed: 4, tank: 2, cargo: 4, durability: 4, abilities: [{bonus: successes, by: 1}]}
  personal-upgrade:
    - {id: knack, knight: plain, abilities: [{bonus: successes, by: 1}]}
    - {id: implant, knight: plain, is-gear: true, abilities: [{bonus: successes, by: 1}]}
    - {id: winch, knight: plain, through-vehicle: true, abilities: [{bonus: successes, by: 1}]}
    - {id: lungs, knight: plain, abilities: [{on: voyage-start, do: [aquatic-tokens: 1]}]}
  gear:
    - {id: club, slot: hand, value: 1, repair: 1, weapon: {attack: melee, dice: [white]}}
    - {id: vest, slot: armour, value: 1, repair: 1, armour: 2}
    - {id: lens, slot: item, value: 1, repair: 1, abilities: [{bonus: successes, by: 1}]}
    - {id: reed, slot: item, value: 1, repair: 1, aquatic: true, abilities: [{on: aquatic-challenge, do: [aquatic-tokens: 1]}]}
  sea:
    - {id: eel, aquatic: true, enemy: {type: machine, health: 2, attack: melee, dice: [red], rewards: {xp: 1}}}
    - {id: pest, enemy: {type: machine, health: 2, attack: melee, dice: [red]}}
    - {id: dive, aquatic: true, event: [{test: tech, difficulty: 1, success: [gain: {meds: 1}], failure: [wounds: 1]}]}
    - {id: twice, event: [story: plunge, story: plunge]}
    - {id: deep, aquatic: true, event: [story: plunge]}
    - {id: fog, event: [lost]}
  story:
    - {id: plunge, aquatic: true, do: [{test: tech, difficulty: 1, success: [gain: {meds: 1}], failure: [wounds: 1]}]}
  wasteland:
    - {id: ford, deck: highway-desert, aquatic: true, event: [{test: tech, difficulty: 1, failure: [damage: 1]}]}

situations:
  - name: A ship's token is placed before weapons, on the knight or on a card, or kept
    rules: [A4, V8]
    given: {quay: [diver], knights: [{fuel: 1, water: 1, equipped: [club, vest]}]}
    chance: {sea-die: [6], sea: [eel]}
    choices: [voyage:sydney, ship:diver]
    expect: {decision: aquatic, aquatic-tokens: 1, options: [token:knight, token:club, token:vest, done]}

  - name: A token on a weapon lets it attack, and leaves the armour useless
    rules: [A4]
    given: {quay: [diver], knights: [{fuel: 1, water: 1, equipped: [club, vest]}, {}]}
    chance: {sea-die: [6], sea: [eel], dice: [1, 0, 0, 1], enemy-dice: [2]}
    choices: [voyage:sydney, ship:diver, token:club, fight:club]
    expect: {knights: [{xp: 1, wounds: 2}]}

  - name: Two tokens cover a weapon and armour
    rules: [A4]
    given: {quay: [bell], knights: [{fuel: 1, water: 1, equipped: [club, vest]}, {}]}
    chance: {sea-die: [6], sea: [eel], dice: [1, 0, 0, 1], enemy-dice: [2]}
    choices: [voyage:sydney, ship:bell, token:club, token:vest, fight:club]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: A token on the knight allows an unarmed strike
    rules: [A4]
    given: {quay: [diver], knights: [{fuel: 1, water: 1}, {}]}
    chance: {sea-die: [6], sea: [eel], dice: [1, 1], enemy-dice: [1]}
    choices: [voyage:sydney, ship:diver, token:knight, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: A token on the knight wakes upgrades
    rules: [A4]
    given: {quay: [diver], knights: [{fuel: 1, water: 1, upgrades: [knack]}, {}]}
    chance: {sea-die: [6], sea: [dive], dice: [0, 0]}
    choices: [voyage:sydney, ship:diver, token:knight]
    expect: {knights: [{meds: 1}]}

  - name: An upgrade that is gear needs a token of its own
    rules: [A4, A1]
    given: {quay: [diver], knights: [{fuel: 1, water: 1, upgrades: [implant]}, {}]}
    chance: {sea-die: [6], sea: [dive], dice: [0, 0]}
    choices: [voyage:sydney, ship:diver, "token:upgrade:implant"]
    expect: {knights: [{meds: 1}]}

  - name: A token on the knight does nothing for a weapon
    rules: [A4]
    given: {quay: [diver], knights: [{fuel: 1, water: 1, equipped: [club]}]}
    chance: {sea-die: [6], sea: [eel]}
    choices: [voyage:sydney, ship:diver, token:knight]
    expect:
      decision: weapons
      aquatic-tokens: 0
      options: [fight:none, tactic:close-in, tactic:cover, tactic:run]

  - name: A token is no use in an ordinary fight
    rules: [A4]
    given: {quay: [diver], knights: [{fuel: 1, water: 1, equipped: [club]}]}
    chance: {sea-die: [6], sea: [pest]}
    choices: [voyage:sydney, ship:diver]
    expect: {decision: weapons, aquatic-tokens: 1}

  - name: A token lasts for one challenge
    rules: [A4]
    given: {quay: [diver], knights: [{fuel: 1, water: 1, equipped: [lens]}, {}]}
    chance: {sea-die: [6], sea: [twice], dice: [0, 0, 0, 0]}
    choices: [voyage:sydney, ship:diver, token:lens]
    expect: {turn: 2, knights: [{meds: 1, wounds: 1}]}

  - name: A token held back serves a later challenge of the same action
    rules: [A4, A5]
    given: {quay: [diver], knights: [{fuel: 1, water: 1, equipped: [lens], stowed: [club]}, {}]}
    chance: {sea-die: [6], sea: [twice], dice: [1, 0, 0, 0]}
    choices: [voyage:sydney, ship:diver, done, done, token:lens]  # the first `done` is for arranging gear
    expect: {turn: 2, knights: [{meds: 2, wounds: 0}]}

  - name: A token placed for an Aquatic card holds through the card's story
    rules: [A4]
    given: {quay: [diver], knights: [{fuel: 1, water: 1, equipped: [lens]}, {}]}
    chance: {sea-die: [6], sea: [deep], dice: [0, 0]}
    choices: [voyage:sydney, ship:diver, token:lens]
    expect: {turn: 2, knights: [{meds: 1}]}

  - name: A ship, an upgrade and gear each grant a token
    rules: [A4]
    given: {quay: [diver], knights: [{fuel: 1, water: 1, equipped: [reed, club], upgrades: [lungs]}]}
    chance: {sea-die: [6], sea: [eel]}
    choices: [voyage:sydney, ship:diver]
    expect: {decision: aquatic, aquatic-tokens: 3}

  - name: An unconscious knight places no token
    rules: [A4, V12]
    given: {quay: [diver], knights: [{fuel: 1, wounds: 7, equipped: [vest]}, {}]}
    chance: {injury: [blank], sea-die: [6], sea: [eel], enemy-dice: [1]}
    choices: [voyage:adelaide, ship:diver]
    expect: {turn: 2, knights: [{space: adelaide}]}

  - name: Unused tokens are gone when the voyage ends
    rules: [A5]
    given: {quay: [bell], knights: [{fuel: 1, water: 1, equipped: [lens]}]}
    chance: {sea-die: [6], sea: [blank], highway-desert: [ford], dice: [0, 0]}
    choices: [voyage:sydney, ship:bell, move:n12]
    expect: {decision: turn, aquatic-tokens: 0, knights: [{damage: 1}]}

  - name: They are gone when the knight is Lost with the ship
    rules: [A5, B4]
    given: {quay: [bell], knights: [{fuel: 1, water: 1}, {}]}
    chance: {sea-die: [6], sea: [fog]}
    choices: [voyage:sydney, ship:bell]
    expect: {turn: 2, aquatic-tokens: 0}

  - name: A token left over from a move is gone before the second action
    rules: [A5]
    given: {knights: [{equipped: [reed, lens]}]}
    chance: {highway-desert: [ford], dice: [1, 0]}
    choices: [move:m12, done]
    expect: {decision: turn, actions-left: 1, aquatic-tokens: 0}

  - name: The next charter brings the ship's tokens afresh
    rules: [A4, V8]
    given: {quay: [diver], knights: [{fuel: 2, water: 2, equipped: [lens]}]}
    chance: {sea-die: [6, 6], sea: [blank, dive]}
    choices: [voyage:sydney, ship:diver, voyage:melbourne, ship:diver]
    expect: {decision: aquatic, aquatic-tokens: 1}

  - name: No token goes on the vehicle or on what works through it
    rules: [A6]
    given: {knights: [{vehicle: clever, equipped: [reed, lens], upgrades: [winch]}]}
    chance: {highway-desert: [ford]}
    choices: [move:m12]
    expect: {decision: aquatic, options: [token:knight, token:lens, done]}
