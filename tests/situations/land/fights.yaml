content:
  wasteland:
    - id: thug
      deck: highway-desert
      enemy:
        type: human
        health: 3
        attack: melee
        dice: [red, white]
        rewards: {xp: 1, meds: 1}
        survives: [damage: 1]
    - id: sniper
      deck: highway-desert
      enemy:
        type: human
        health: 3
        attack: ranged
        dice: [red]
        rewards: {xp: 1}
        survives: [damage: 1]
    - id: hoarder
      deck: highway-desert
      enemy:
        type: machine
        health: 1
        attack: melee
        dice: [white]
        rewards: {gear: 1, fuel: 2}
        defeated: [gain: {ammo: 1}]
    - id: two-curs
      deck: highway-desert
      event:
        - fight: {type: beast, health: 1, attack: melee, dice: [red]}
        - fight: {type: beast, health: 1, attack: melee, dice: [red]}
  gear:
    - {id: stick, copies: 2, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: pistol, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
    - {id: rifle, slot: two-hands, value: 3, repair: 2, weapon: {attack: ranged, dice: [red]}}
    - {id: plate, slot: armour, value: 2, repair: 1, armour: 2}
    - {id: brick, slot: item, value: 1, repair: 1}
  knight:
    - id: clerk
      health: 8
      resistance: 2
      repair: 2
      exploration: 2
      skills: {blades: white, guns: white, survival: white, negotiation: white, tech: white, aid: white}
      kit: {vehicle: plain, gear: [], supplies: {}}
  threat:
    - {id: tough, set: base, yellow: [], red: [boon: {bonus: enemy-health, by: 1}]}
    - {id: sting, set: base, yellow: [], red: [wounds: 1]}

situations:
  - name: Wounds equal to Health defeat the enemy, which strikes back all the same
    rules: [L19, L20, L21, L22]
    given: {knights: [{equipped: [stick]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 0, 1], enemy-dice: [2, 1]}
    choices: [move:m12, fight:stick]
    expect: {discards: {highway-desert: [thug]}, knights: [{wounds: 3, xp: 1, meds: 1, damage: 0}]}

  - name: One wound short, it survives, does its harm and is discarded
    rules: [L22]
    given: {knights: [{equipped: [stick]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 0, 0], enemy-dice: [x, 0]}
    choices: [move:m12, fight:stick]
    expect:
      bosses: {}
      discards: {highway-desert: [thug]}
      knights: [{wounds: 0, xp: 0, meds: 0, damage: 1}]

  - name: Rewarded gear is broken, and the enemy's own effect follows
    rules: [L19, L22, L29]
    given: {}
    chance: {highway-desert: [hoarder], dice: [1, 0], enemy-dice: [0], gear: [brick]}
    choices: [move:m12, fight:none]
    expect: {knights: [{fuel: 2, ammo: 1, broken: [brick]}]}

  - name: Only equipped, working weapons can be chosen
    rules: [L20, L28, L29]
    given: {knights: [{ammo: 1, equipped: [pistol, stick], broken: [stick], stowed: [rifle]}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12]
    expect:
      decision: weapons
      options: [fight:pistol, fight:none, tactic:aim, tactic:close-in, tactic:cover, tactic:ram, tactic:run]

  - name: A gun with no Ammo isn't among them
    rules: [L20]
    given: {knights: [{equipped: [pistol, stick]}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12]
    expect:
      decision: weapons
      options: [fight:stick, fight:none, tactic:close-in, tactic:cover, tactic:ram, tactic:run]

  - name: A shot costs 1 Ammo, and an enemy that falls to it never strikes
    rules: [L20, L21]
    given: {knights: [{ammo: 2, equipped: [rifle]}]}
    chance: {highway-desert: [thug], dice: [0, 0, 3]}
    choices: [move:m12, fight:rifle]
    expect: {knights: [{ammo: 1, wounds: 0, xp: 1}]}

  - name: Wounds from both phases add up
    rules: [L20, L22]
    given: {knights: [{ammo: 1, equipped: [pistol, stick]}]}
    chance: {highway-desert: [thug], dice: [1, 0, 0,   0, 0, 0, 2], enemy-dice: [1, 0]}
    choices: [move:m12, fight:pistol+stick]
    expect: {knights: [{ammo: 0, wounds: 1, xp: 1}]}

  - name: A gun left out costs no Ammo
    rules: [L20]
    given: {knights: [{ammo: 1, equipped: [pistol, stick]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 1, 0], enemy-dice: [1, 0]}
    choices: [move:m12, fight:stick]
    expect: {knights: [{ammo: 1, xp: 1}]}

  - name: Two blades both add their dice to the one strike
    rules: [L20]
    given: {knights: [{equipped: [stick, stick]}]}
    chance: {highway-desert: [thug], dice: [0, 0, 0, 1, 2], enemy-dice: [1, 0]}
    choices: [move:m12, "fight:stick+stick#2"]
    expect: {knights: [{xp: 1}]}

  - name: An unarmed strike has one die fewer
    rules: [L20]
    given: {}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [1, 0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, wounds: 1}]}

  - name: But never none
    rules: [L20]
    given: {knights: [{knight: clerk}]}
    chance: {highway-desert: [hoarder], dice: [1], enemy-dice: [0], gear: [brick]}
    choices: [move:m12, fight:none]
    expect: {knights: [{fuel: 2}]}

  - name: A pistol leaves a hand free for a punch
    rules: [L20]
    given: {knights: [{ammo: 1, equipped: [pistol]}]}
    chance: {highway-desert: [thug], dice: [1, 0, 0,   1, 1], enemy-dice: [1, 0]}
    choices: [move:m12, fight:pistol]
    expect: {knights: [{xp: 1}]}

  - name: A rifle leaves none
    rules: [L20]
    given: {knights: [{ammo: 1, equipped: [rifle]}]}
    chance: {highway-desert: [thug], dice: [1, 0, 1], enemy-dice: [1, 0]}
    choices: [move:m12, fight:rifle]
    expect: {knights: [{xp: 0, wounds: 1, damage: 1}]}

  - name: A weapon that botches still lands its attack, then breaks
    rules: [L17, L20]
    given: {knights: [{equipped: [stick]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 1, x], enemy-dice: [1, 0]}
    choices: [move:m12, fight:stick]
    expect: {knights: [{xp: 1, broken: [stick]}]}

  - name: Shots are simultaneous
    rules: [L21]
    given: {knights: [{ammo: 1, equipped: [rifle]}]}
    chance: {highway-desert: [sniper], dice: [0, 0, 3], enemy-dice: [2]}
    choices: [move:m12, fight:rifle]
    expect: {knights: [{wounds: 2, xp: 1}]}

  - name: A ranged enemy attacks once, and the knight closes in
    rules: [L20]
    given: {}
    chance: {highway-desert: [sniper], dice: [2, 1], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 2, xp: 1}]}

  - name: A knight shot down never strikes
    rules: [L21, L22, L24]
    given: {knights: [{wounds: 6}, {}]}
    chance: {highway-desert: [sniper], enemy-dice: [2], injury: [blank]}
    choices: [move:m12, fight:none]
    expect: {turn: 2, discards: {highway-desert: [sniper]}, knights: [{unconscious: true, damage: 1}]}

  - name: When both fall the enemy is defeated, but nobody takes the rewards
    rules: [L21, L22]
    given: {knights: [{wounds: 6}, {}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [2, 0], injury: [blank]}
    choices: [move:m12, fight:none]
    expect: {knights: [{unconscious: true, xp: 0, meds: 0, damage: 0}]}

  - name: A red side takes effect before the attacks
    rules: [L9, L20]
    given: {decks: {threat: [tough]}}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [x, 0]}
    choices: [move:l12, fight:none]
    expect: {knights: [{xp: 0, damage: 1}]}

  - name: A knight felled by a red side makes no attack
    rules: [L20, L22, L24]
    given: {decks: {threat: [sting]}, knights: [{wounds: 7}, {}]}
    chance: {highway-desert: [thug], injury: [blank], enemy-dice: [1, 0]}
    choices: [move:l12]
    expect: {turn: 2, decks: {threat: [sting]}, knights: [{unconscious: true, xp: 0, damage: 1}]}

  - name: Armour stops its value, and stays whole
    rules: [L21]
    given: {knights: [{equipped: [plate]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [2, 0]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, knights: [{wounds: 0, broken: []}]}

  - name: The rest gets through if the knight spares the armour
    rules: [L21]
    given: {knights: [{equipped: [plate]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [3, 2]}
    choices: [move:m12, fight:none, accept]
    expect: {knights: [{wounds: 3, broken: []}]}

  - name: Breaking it stops 2 more
    rules: [L21]
    given: {knights: [{equipped: [plate]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [3, 2]}
    choices: [move:m12, fight:none, break:plate]
    expect: {knights: [{wounds: 1, broken: [plate]}]}

  - name: Broken armour stops nothing
    rules: [L21, L29]
    given: {knights: [{equipped: [plate], broken: [plate]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [2, 0]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, knights: [{wounds: 2}]}

  - name: Nor does stowed armour
    rules: [L21, L28]
    given: {knights: [{stowed: [plate]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [2, 0]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, knights: [{wounds: 2}]}

  - name: Armour counts afresh in each fight
    rules: [L21]
    given: {knights: [{equipped: [plate]}]}
    chance: {highway-desert: [two-curs], dice: [1, 0, 1, 0], enemy-dice: [2, 2]}
    choices: [move:m12, fight:none, fight:none]
    expect: {decision: turn, knights: [{wounds: 0}]}
