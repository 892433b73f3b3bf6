content:
  personal-upgrade:
    - {id: aquatic, knight: plain, abilities: [perk: aquatic]}
    - {id: cross-craters, knight: plain, abilities: [perk: cross-craters]}
    - {id: any-ship, knight: plain, abilities: [perk: any-ship]}
    - {id: first-strike, knight: plain, abilities: [perk: first-strike]}
    - {id: ignore-ambush, knight: plain, abilities: [perk: ignore-ambush]}
    - {id: brawler, knight: plain, abilities: [perk: brawler]}
    - {id: free-push, knight: plain, abilities: [perk: free-push]}
    - {id: sure-success, knight: plain, abilities: [perk: sure-success]}
    - {id: working-finds, knight: plain, abilities: [perk: working-finds]}
    - {id: no-push, knight: plain, abilities: [perk: no-push, {bonus: rerolls, by: 1}]}
    - {id: no-ranged, knight: plain, abilities: [perk: no-ranged]}
    - {id: no-melee, knight: plain, abilities: [perk: no-melee]}
    - {id: no-armour, knight: plain, abilities: [perk: no-armour]}
    - {id: no-parley, knight: plain, abilities: [perk: no-parley]}
    - {id: no-voyage, knight: plain, abilities: [perk: no-voyage]}
    - {id: lawless-roads, knight: plain, abilities: [perk: lawless-roads]}
  injury:
    - {id: aquatic-enemy, abilities: [perk: aquatic-enemy]}
  ship:
    - {id: skiff, weight: light, hull: 4, cost: 0, speed: 0}
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: pothole, deck: highway-desert, event: [wounds: 1]}
    - {id: detour, deck: highway-desert, event: [go-to: {space: k12}]}
    - {id: find, deck: highway-desert, event: [draw-gear: 1, gain: {gear: 1}]}
    - {id: cur, deck: highway-desert, enemy: {type: beast, health: 1, attack: melee, dice: [white], rewards: {xp: 1}}}
    - id: eel
      deck: highway-desert
      aquatic: true
      enemy: {type: beast, health: 1, attack: melee, dice: [white], rewards: {xp: 1}}
    - id: lurker
      deck: highway-desert
      enemy: {type: beast, health: 1, attack: melee, dice: [white], ambush: true, rewards: {xp: 1}}
    - {id: tollman, deck: highway-desert, enemy: {type: human, health: 1, attack: melee, dice: [white], parley: 1}}
  gear:
    - {id: brick, copies: 2, slot: item, value: 1, repair: 1}
    - {id: pistol, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
    - {id: stick, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: plate, slot: armour, value: 2, repair: 1, armour: 2}

situations:
  - name: "`aquatic` lets a knight punch an Aquatic enemy"
    given: {knights: [{upgrades: [aquatic]}]}
    chance: {highway-desert: [eel], dice: [1, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "`cross-craters`"
    given: {knights: [{upgrades: [cross-craters], space: e6}]}
    expect: {offered: [move:e5]}

  - name: "`lawless-roads` has a card on the way into a city, and the move goes on"
    rules: [L7, W8]
    given: {knights: [{upgrades: [lawless-roads], water: 1}]}
    chance: {highway-desert: [pothole]}
    choices: [move:sydney]
    expect: {knights: [{space: sydney, wounds: 1, water: 0}]}

  - name: "`lawless-roads` has no card for a single step into a city"
    rules: [L7]
    given: {knights: [{upgrades: [lawless-roads], space: m12}]}
    choices: [move:melbourne]
    expect: {discards: {highway-desert: []}, knights: [{space: melbourne}]}

  - name: "`lawless-roads` leaves a knight who is knocked out on the hex before"
    rules: [L6, L7]
    given: {knights: [{upgrades: [lawless-roads], water: 1, wounds: 7}, {}]}
    chance: {highway-desert: [pothole], injury: [blank]}
    choices: [move:sydney]
    expect: {knights: [{space: n12, unconscious: true}]}

  - name: "`lawless-roads` ends a move whose card moves the knight"
    rules: [L7]
    given: {knights: [{upgrades: [lawless-roads], water: 1}]}
    chance: {highway-desert: [detour]}
    choices: [move:sydney]
    expect: {knights: [{space: k12}]}

  - name: "`any-ship`"
    given: {quay: [skiff], knights: [{upgrades: [any-ship], vehicle: plain-heavy, fuel: 2}]}
    choices: [voyage:sydney]
    expect: {offered: [ship:skiff, ship:cutter]}

  - name: "`first-strike` fells the enemy before it attacks"
    given: {knights: [{upgrades: [first-strike]}]}
    chance: {highway-desert: [cur], dice: [1, 0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: "`first-strike` against Ambush is simultaneous"
    given: {knights: [{upgrades: [first-strike], wounds: 6}, {}]}
    chance: {highway-desert: [lurker], dice: [1, 0], enemy-dice: [2], injury: [blank]}
    choices: [move:m12, fight:none]
    expect: {knights: [{unconscious: true, xp: 0}]}

  - name: "`ignore-ambush` makes it simultaneous too"
    given: {knights: [{upgrades: [ignore-ambush], wounds: 6}, {}]}
    chance: {highway-desert: [lurker], dice: [1, 0], enemy-dice: [2], injury: [blank]}
    choices: [move:m12, fight:none]
    expect: {knights: [{unconscious: true, xp: 0}]}

  - name: "`ignore-ambush` with `first-strike` goes first"
    given: {knights: [{upgrades: [ignore-ambush, first-strike]}]}
    chance: {highway-desert: [lurker], dice: [1, 0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: "`brawler` punches with every die"
    given: {knights: [{upgrades: [brawler]}]}
    chance: {highway-desert: [cur], dice: [0, 0, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "`free-push` works even on the last wound"
    given: {knights: [{upgrades: [free-push], wounds: 7}]}
    chance: {highway-desert: [lock], dice: [0, 0, 1, 1]}
    choices: [move:m12, push, "dice:1+2"]
    expect: {knights: [{fuel: 1, wounds: 7}]}

  - name: "`sure-success` passes with no roll"
    given: {knights: [{upgrades: [sure-success]}]}
    chance: {highway-desert: [lock]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "`sure-success` doesn't win a fight"
    given: {knights: [{upgrades: [sure-success]}]}
    chance: {highway-desert: [cur], dice: [0, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 0}]}

  - name: "`working-finds` covers draws and loot"
    given: {knights: [{upgrades: [working-finds]}]}
    chance: {highway-desert: [find], gear: [brick, brick]}
    choices: [move:m12]
    expect: {knights: [{stowed: [brick, brick], broken: []}]}

  - name: "`no-push`"
    given: {knights: [{upgrades: [no-push]}]}
    chance: {highway-desert: [lock], dice: [0, 0]}
    choices: [move:m12]
    expect: {decision: roll, not-offered: [push]}

  - name: "`no-ranged`"
    given: {knights: [{upgrades: [no-ranged], equipped: [pistol, stick], ammo: 1}]}
    chance: {highway-desert: [cur]}
    choices: [move:m12]
    expect:
      options: [fight:stick, fight:none, tactic:close-in, tactic:cover, tactic:ram, tactic:run]

  - name: "`no-melee` rules out blades"
    given: {knights: [{upgrades: [no-melee], equipped: [pistol, stick], ammo: 1}]}
    chance: {highway-desert: [cur]}
    choices: [move:m12]
    expect:
      options: [fight:pistol, fight:none, tactic:aim, tactic:cover, tactic:ram, tactic:run]

  - name: "`no-melee` rules out fists"
    given: {knights: [{upgrades: [no-melee]}]}
    chance: {highway-desert: [cur], enemy-dice: [1]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 0, wounds: 1}]}

  - name: "`no-armour` stops nothing and can't be broken"
    given: {knights: [{upgrades: [no-armour], equipped: [plate]}]}
    chance: {highway-desert: [cur], dice: [1, 0], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, knights: [{wounds: 2}]}

  - name: "`no-parley`"
    given: {knights: [{upgrades: [no-parley]}]}
    chance: {highway-desert: [tollman]}
    choices: [move:m12]
    expect: {decision: weapons}

  - name: "`no-voyage`"
    given: {knights: [{upgrades: [no-voyage], fuel: 3}]}
    expect: {decision: turn, not-offered: [voyage:sydney]}

  - name: "`aquatic-enemy`"
    given: {knights: [{injuries: [aquatic-enemy], equipped: [plate]}]}
    chance: {highway-desert: [cur], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, knights: [{xp: 0, wounds: 2}]}
