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
        rewards: {xp: 1}
        survives: [damage: 1]
    - id: tank
      deck: highway-desert
      enemy: {type: machine, health: 3, attack: ranged, dice: [red, red], armoured: 2, rewards: {xp: 1}}
    - id: bull
      deck: highway-desert
      enemy: {type: beast, health: 3, attack: melee, dice: [red], ramming: 1}
    - id: eel
      deck: highway-desert
      aquatic: true
      enemy: {type: beast, health: 1, attack: melee, dice: [white]}
    - id: tale
      deck: highway-desert
      event:
        - fight: {type: beast, health: 9, attack: melee, dice: [red], survives: [damage: 2]}
  sea:
    - {id: gull, enemy: {type: beast, health: 1, attack: melee, dice: [white], survives: [lost]}}
  gear:
    - {id: stick, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: pistol, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
    - {id: rifle, slot: two-hands, value: 3, repair: 2, weapon: {attack: ranged, dice: [red]}}
    - {id: vest, slot: armour, value: 2, repair: 1, armour: 1}

situations:
  - name: Aiming adds a blue die to the shot, and ignores Armoured
    rules: [L35]
    given: {knights: [{ammo: 1, equipped: [pistol, stick]}]}
    chance: {highway-desert: [tank], dice: [1, 0, 0, 2], enemy-dice: [1, 1, 3]}
    choices: [move:m12, tactic:aim]
    expect: {knights: [{xp: 1, ammo: 0, wounds: 5}]}

  - name: An aimed shot that falls short has no strike after it
    rules: [L35]
    given: {knights: [{ammo: 1, equipped: [pistol, stick]}]}
    chance: {highway-desert: [thug], dice: [1, 0, 0, 1], enemy-dice: [0, 2]}
    choices: [move:m12, tactic:aim]
    expect: {decision: turn, knights: [{xp: 0, wounds: 2, damage: 1}]}

  - name: Closing in fires no shot, and gives each side a red die
    rules: [L35]
    given: {knights: [{ammo: 1, equipped: [pistol, stick]}]}
    chance: {highway-desert: [thug], dice: [0, 0, 0, 0, 3], enemy-dice: [0, 3]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{xp: 1, ammo: 1, wounds: 3}]}

  - name: A knight with a rifle closes in with bare hands
    rules: [L20, L35]
    given: {knights: [{ammo: 1, equipped: [rifle]}]}
    chance: {highway-desert: [thug], dice: [0, 0, 3], enemy-dice: [0, x]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{xp: 1, ammo: 1}]}

  - name: From cover, each attack deals 1 fewer wound
    rules: [L35]
    given: {knights: [{ammo: 1, equipped: [pistol, stick]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 0,   1, 1, 0, 0], enemy-dice: [2]}
    choices: [move:m12, tactic:cover]
    expect: {knights: [{xp: 0, ammo: 0, wounds: 0, damage: 1}]}

  - name: Cover stops 3 hits, and armour works on the rest
    rules: [L21, L35]
    given: {knights: [{equipped: [vest]}]}
    chance: {highway-desert: [tank], dice: [0, 0], enemy-dice: [3, 2]}
    choices: [move:m12, tactic:cover]
    expect: {decision: turn, knights: [{wounds: 1}]}

  - name: Cover doesn't stop Ramming
    rules: [L23, L35]
    given: {}
    chance: {highway-desert: [bull], dice: [0, 0], enemy-dice: [1]}
    choices: [move:m12, tactic:cover]
    expect: {knights: [{wounds: 0, damage: 1}]}

  - name: A ram fells a melee enemy before it strikes, for 2 damage and no Ammo
    rules: [L35]
    given: {knights: [{ammo: 1, equipped: [pistol]}]}
    chance: {highway-desert: [thug], dice: [x, 1, 2]}
    choices: [move:m12, tactic:ram]
    expect: {knights: [{xp: 1, ammo: 1, wounds: 0, damage: 2, broken: []}]}

  - name: A Heavy vehicle's third die is red
    rules: [L35]
    given: {knights: [{vehicle: plain-heavy}]}
    chance: {highway-desert: [thug], dice: [x, x, 3]}
    choices: [move:m12, tactic:ram]
    expect: {knights: [{xp: 1}]}

  - name: A ram that falls short is the only attack
    rules: [L35]
    given: {knights: [{vehicle: plain-light, equipped: [stick]}]}
    chance: {highway-desert: [thug], dice: [1, 1, x], enemy-dice: [1]}
    choices: [move:m12, tactic:ram]
    expect: {decision: turn, knights: [{xp: 0, wounds: 1, damage: 3}]}

  - name: A wreck can't ram, nor an empty gun aim
    rules: [L27, L35]
    given: {knights: [{damage: 4, equipped: [pistol]}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12]
    expect:
      options: [fight:none, tactic:close-in, tactic:cover, tactic:run]
      barred: {"tactic:ram": L27, "tactic:aim": L35}

  - name: There is no ramming in the water
    rules: [A6, L35]
    given: {}
    chance: {highway-desert: [eel]}
    choices: [move:m12]
    expect: {barred: {"tactic:ram": A6, "tactic:close-in": L35}}

  - name: Nor at sea
    rules: [V7, L35]
    given: {knights: [{fuel: 2, water: 1}]}
    chance: {sea-die: [6], sea: [gull]}
    choices: [voyage:sydney, ship:cutter]
    expect: {barred: {"tactic:ram": V7}}

  - name: Running drops 2 of what is most plentiful, and the enemy does nothing
    rules: [L36]
    given: {knights: [{fuel: 1, ammo: 4, meds: 1, water: 5}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, tactic:run]
    expect:
      discards: {highway-desert: [thug]}
      knights: [{fuel: 1, ammo: 2, meds: 1, water: 5, wounds: 0, damage: 0, xp: 0}]

  - name: Each supply that is lacking is a wound
    rules: [L36]
    given: {knights: [{meds: 1, equipped: [vest]}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, tactic:run]
    expect: {knights: [{meds: 0, wounds: 1}]}

  - name: Running never takes the last wound
    rules: [L36]
    given: {knights: [{wounds: 6}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, tactic:run]
    expect: {knights: [{wounds: 7, unconscious: false}]}

  - name: A knight who runs at sea sails on
    rules: [L36, V13]
    given: {knights: [{fuel: 4, water: 1}, {}]}
    chance: {sea-die: [6], sea: [gull]}
    choices: [voyage:sydney, ship:cutter, tactic:run]
    expect: {knights: [{space: sydney, fuel: 0, lost: false}]}

  - name: A story goes on as if its enemy had survived
    rules: [L36]
    given: {knights: [{fuel: 2}]}
    chance: {highway-desert: [tale]}
    choices: [move:m12, tactic:run]
    expect: {knights: [{fuel: 0, wounds: 0, damage: 2}]}

  - name: A shot isn't pushed while a strike is to come
    rules: [L18]
    given: {knights: [{ammo: 1, equipped: [pistol, stick]}]}
    chance: {highway-desert: [thug], dice: [1, 0, 0,   1, 0, 0, 0]}
    choices: [move:m12, "fight:pistol+stick"]
    expect: {decision: roll, options: [accept, push]}

  - name: Nor is an attack that no push could make enough
    rules: [L18]
    given: {}
    chance: {highway-desert: [tank], dice: [0, 0], enemy-dice: [x, x]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, not-offered: [push]}

  - name: Above half Health, armour isn't broken for a single wound
    rules: [L21]
    given: {knights: [{wounds: 3, equipped: [vest]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, knights: [{wounds: 4}]}

  - name: At half Health it may be
    rules: [L21]
    given: {knights: [{wounds: 4, equipped: [vest]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [2]}
    choices: [move:m12, fight:none, break:vest]
    expect: {knights: [{wounds: 4, broken: [vest]}]}
