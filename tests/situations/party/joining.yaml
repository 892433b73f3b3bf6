content:
  wasteland:
    - id: boar
      deck: highway-desert
      enemy: {type: beast, health: 3, attack: melee, dice: [white, white, white], rewards: {fuel: 1}}
    - id: eel
      deck: highway-desert
      aquatic: true
      enemy: {type: beast, health: 3, attack: melee, dice: [white]}
    - id: tyrant
      deck: highway-desert
      enemy: {type: beast, boss: true, health: 9, attack: melee, dice: [white]}
  gear:
    - {id: rifle, slot: two-hands, value: 2, repair: 1, weapon: {attack: ranged, dice: [blue]}}
    - {id: vest, slot: armour, value: 1, repair: 1, armour: 1}

situations:
  - name: A partner on the space is asked before the tactic is chosen
    rules: [L43]
    given: {knights: [{}, {space: m12}]}
    chance: {highway-desert: [boar]}
    choices: [move:m12]
    expect: {decision: join, seat: 2, options: [join, decline]}

  - name: The partner's wounds count, two of three dice strike back, and a win earns 1 XP
    rules: [L43]
    given: {knights: [{}, {space: m12}]}
    chance: {highway-desert: [boar], dice: [1, 1, 1, 0], enemy-dice: [1, 1, 0, 0, 0]}
    choices: [move:m12, join, fight:none]
    expect: {knights: [{fuel: 1, wounds: 0, xp: 0}, {fuel: 0, wounds: 2, xp: 1}]}

  - name: A lost fight earns the partner nothing
    rules: [L43]
    given: {knights: [{}, {space: m12}]}
    chance: {highway-desert: [boar], dice: [1, 0, 1, 0], enemy-dice: [0, 0, 0, 0, 0]}
    choices: [move:m12, join, fight:none]
    expect: {decision: turn, knights: [{fuel: 0}, {xp: 0}]}

  - name: A partner who fells it with a shot is struck all the same, through armour
    rules: [L43, L21]
    given: {knights: [{}, {space: m12, ammo: 1, equipped: [rifle, vest]}]}
    chance: {highway-desert: [boar], dice: [1, 1, 1], enemy-dice: [1, 1]}
    choices: [move:m12, join]
    expect: {decision: turn, knights: [{fuel: 1, wounds: 0}, {ammo: 0, wounds: 1, xp: 1}]}

  - name: A boss keeps the partner's wounds
    rules: [L43, L22]
    given: {knights: [{}, {space: m12}]}
    chance: {highway-desert: [tyrant], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, join]
    expect: {decision: weapons, seat: 1, bosses: {tyrant: 4}}

  - name: In the water, a partner who can't attack isn't asked
    rules: [L43, A1]
    given: {knights: [{}, {space: m12, ammo: 1, equipped: [rifle]}]}
    chance: {highway-desert: [eel]}
    choices: [move:m12]
    expect: {decision: weapons}

  - name: A partner with a voyage token can't join
    rules: [L43, V14]
    given: {knights: [{}, {space: m12, voyage-token: true}]}
    chance: {highway-desert: [boar]}
    choices: [move:m12]
    expect: {decision: weapons}
