# The plain knight has three white dice in Blades and two in Guns.
content:
  wasteland:
    - id: thug
      deck: highway-desert
      enemy:
        type: human
        health: 3
        attack: melee
        dice: [green]
        intents: [strike, heavy, rush, snipe, guard, snatch, smash, flee]
        rewards: {xp: 1}
        survives: [lose: {water: 1}]
    - id: king
      deck: highway-desert
      enemy:
        type: mutant
        health: 9
        attack: melee
        dice: [white]
        boss: true
        intents: [strike, flee]
        abilities: [{on: fight-start, do: [radiation: 1]}]
        stages:
          - {wounds: 3, intents: [guard], abilities: [{enemy-dice: [red]}]}
          - {wounds: 6, intents: [snatch]}
        rewards: {xp: 2}
        survives: [damage: 1]
    - id: duel
      deck: highway-desert
      event:
        - fight: {type: human, health: 5, attack: melee, dice: [white], exchanges: 2, rewards: {xp: 1}}
  sea:
    - {id: whale, enemy: {type: beast, health: 1, attack: melee, dice: [red], intents: [smash]}}
  gear:
    - {id: pistol, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
    - {id: vest, slot: armour, value: 2, repair: 1, armour: 1}

situations:
  - name: A Heavy blow adds two red dice
    rules: [L34]
    given: {knights: [{water: 1}]}
    chance: {highway-desert: [thug], intent: [heavy], dice: [1, 1], enemy-dice: [1, 3, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 6}]}

  - name: It never lands if the enemy falls first
    rules: [L34]
    given: {}
    chance: {highway-desert: [thug], intent: [heavy], dice: [2, 1]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 0, xp: 1}]}

  - name: A Rush adds a green die, and lands before the shot that fells it
    rules: [L34]
    given: {knights: [{ammo: 1, equipped: [pistol]}]}
    chance: {highway-desert: [thug], intent: [rush], dice: [1, 1, 1], enemy-dice: [1, 2]}
    choices: [move:m12, fight:pistol]
    expect: {knights: [{wounds: 3, xp: 1}]}

  - name: A knight who closes in meets a Rush first
    rules: [L34, L35]
    given: {}
    chance: {highway-desert: [thug], intent: [rush], dice: [0, 0, 3]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{wounds: 0, xp: 1}]}

  - name: So does one who rams
    rules: [L34, L35]
    given: {}
    chance: {highway-desert: [thug], intent: [rush], dice: [1, 1, 1]}
    choices: [move:m12, tactic:ram]
    expect: {knights: [{wounds: 0, xp: 1}]}

  - name: A Snipe adds a blue die, passes armour, and comes before the melee
    rules: [L34]
    given: {knights: [{equipped: [vest]}]}
    chance: {highway-desert: [thug], intent: [snipe], dice: [2, 1], enemy-dice: [1, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 3, xp: 1}]}

  - name: A shot forestalls it
    rules: [L34]
    given: {knights: [{ammo: 1, equipped: [pistol]}]}
    chance: {highway-desert: [thug], intent: [snipe], dice: [1, 1, 1]}
    choices: [move:m12, fight:pistol]
    expect: {knights: [{wounds: 0, xp: 1}]}

  - name: A Guard takes 1 from each attack
    rules: [L34]
    given: {knights: [{ammo: 1, water: 1, equipped: [pistol]}]}
    chance: {highway-desert: [thug], intent: [guard], dice: [1, 1, 0,   1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:pistol]
    expect: {knights: [{xp: 0}]}

  - name: But not from an aimed one
    rules: [L34, L35]
    given: {knights: [{ammo: 1, equipped: [pistol]}]}
    chance: {highway-desert: [thug], intent: [guard], dice: [1, 1, 0, 1]}
    choices: [move:m12, tactic:aim]
    expect: {knights: [{xp: 1}]}

  - name: A Snatch takes what is most plentiful, past armour, and deals no wound
    rules: [L34]
    given: {knights: [{fuel: 1, meds: 3, equipped: [vest]}]}
    chance: {highway-desert: [thug], intent: [snatch], dice: [2, 1], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{fuel: 1, meds: 1, wounds: 0}]}

  - name: Cover stops it
    rules: [L34, L35]
    given: {knights: [{meds: 3}]}
    chance: {highway-desert: [thug], intent: [snatch], dice: [2, 2], enemy-dice: [2]}
    choices: [move:m12, tactic:cover]
    expect: {knights: [{meds: 3}]}

  - name: A Smash damages the vehicle, whatever the cover
    rules: [L34, L35]
    given: {}
    chance: {highway-desert: [thug], intent: [smash], dice: [2, 2], enemy-dice: [2]}
    choices: [move:m12, tactic:cover]
    expect: {knights: [{wounds: 0, damage: 2}]}

  - name: A knight who closes in takes it instead
    rules: [L34, L35]
    given: {}
    chance: {highway-desert: [thug], intent: [smash], dice: [2, 2, 1], enemy-dice: [2, 1]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{wounds: 3, damage: 0}]}

  - name: At sea, 3 hits of a Smash are 2 breaches
    rules: [L34]
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [whale], dice: [1, 0], enemy-dice: [3]}
    choices: [voyage:sydney, ship:cutter, fight:none]
    expect: {knights: [{wounds: 0, damage: 0, breaches: 2}]}

  - name: An enemy in Flight neither strikes nor can be struck
    rules: [L34]
    given: {knights: [{water: 1}]}
    chance: {highway-desert: [thug], intent: [flee]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, knights: [{wounds: 0, xp: 0, water: 0}]}

  - name: Closing in catches it, for 1 more XP
    rules: [L34, L35]
    given: {}
    chance: {highway-desert: [thug], intent: [flee], dice: [1, 1, 1]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{wounds: 0, xp: 2}]}

  - name: Letting it go is free, and it survives
    rules: [L34, L36]
    given: {knights: [{fuel: 2, water: 1}]}
    chance: {highway-desert: [thug], intent: [flee]}
    choices: [move:m12, tactic:run]
    expect: {knights: [{fuel: 2, water: 0}]}

  - name: A boss fights three exchanges, and the fight starts only once
    rules: [L37]
    given: {}
    chance: {highway-desert: [king], dice: [1, 0,   0, 0,   1, 0], enemy-dice: [1, 1, 1]}
    choices: [move:m12, fight:none, fight:none, fight:none]
    expect: {decision: turn, bosses: {king: 2}, knights: [{wounds: 3, radiation: 1, damage: 1}]}

  - name: Breaking off is free, and the boss survives
    rules: [L36, L37]
    given: {knights: [{fuel: 2}]}
    chance: {highway-desert: [king], dice: [1, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none, tactic:run]
    expect: {decision: turn, bosses: {king: 1}, knights: [{fuel: 2, damage: 1}]}

  - name: A boss's Flight ends the fight
    rules: [L34, L37]
    given: {}
    chance: {highway-desert: [king], intent: [flee], dice: [0, 0, 1]}
    choices: [move:m12, tactic:close-in]
    expect: {decision: turn, bosses: {king: 1}}

  - name: So does a knock-out
    rules: [L24, L37]
    given: {knights: [{wounds: 6}, {}]}
    chance: {highway-desert: [king], dice: [0, 0], enemy-dice: [1], injury: [blank]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, seat: 2, knights: [{unconscious: true, damage: 1}]}

  - name: Each stage brings its own intents and abilities, in place of the last one's
    rules: [L37]
    given: {knights: [{meds: 3}]}
    chance: {highway-desert: [king], dice: [2, 1,   2, 2,   2, 1], enemy-dice: [0,   0, 3,   2]}
    choices: [move:m12, fight:none, fight:none, fight:none]
    expect: {bosses: {}, knights: [{wounds: 3, meds: 1, xp: 2}]}

  - name: A boss that is met again begins at the stage of its wounds
    rules: [L22, L37]
    given: {knights: [{}, {}]}
    chance: {highway-desert: [king], dice: [2, 1,   1, 1], enemy-dice: [0,   0, 3]}
    choices: [move:m12, fight:none, tactic:run, end-turn, move:m12, decline, fight:none]
    expect: {bosses: {king: 4}, knights: [{}, {wounds: 3}]}

  - name: A story's enemy may last two exchanges
    rules: [L37]
    given: {}
    chance: {highway-desert: [duel], dice: [2, 1,   1, 1], enemy-dice: [1, 0]}
    choices: [move:m12, fight:none, fight:none]
    expect: {knights: [{wounds: 1, xp: 1}]}
