content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: lesson, deck: highway-desert, event: [upgrade]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: eel, deck: highway-desert, aquatic: true, enemy: {type: mutant, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
  gear:
    - {id: stick, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: cosh, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: pole, slot: two-hands, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: gun, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
  finale:
    - {id: fort, pace: [1], stations: [{id: wall, at: [1, 1]}, {id: yard, at: [2, 1]}], blows: [{id: volley, at: [wall], do: [wounds: 3]}], actions: [{id: dig, do: [heal: 1]}]}

situations:
  - name: "fire-discipline: an aimed shot deals 2 more, and a win pays back its Ammo with 1 more XP"
    given: {knights: [{upgrades: [fire-discipline], equipped: [gun], ammo: 1, xp: 20}]}
    chance: {highway-desert: [thug], dice: [1, 1, 0, 0]}
    choices: [move:m12, tactic:aim]
    expect: {knights: [{ammo: 1, xp: 22}]}

  - name: "fire-discipline: a plain shot gains nothing"
    given: {knights: [{upgrades: [fire-discipline], equipped: [gun], ammo: 1, xp: 20}]}
    chance: {highway-desert: [thug], dice: [2, 1, 1]}
    choices: [move:m12, fight:gun]
    expect: {knights: [{ammo: 0, xp: 21}]}

  - name: "overwatch: a rifle in the cargo deals 2 wounds before the fight"
    given: {knights: [{upgrades: [overwatch], stowed: [roo-rifle]}]}
    chance: {highway-desert: [thug], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "overwatch: a camp brings 1 Ammo"
    given: {knights: [{upgrades: [overwatch]}]}
    choices: [camp]
    expect: {knights: [{ammo: 1}]}

  - name: "overwatch: helping brings 1 Ammo and 1 XP"
    given: {knights: [{}, {upgrades: [overwatch], space: m12}]}
    chance: {highway-desert: [lock], dice: [1, 0,   1, 1]}
    choices: [move:m12, help]
    expect: {knights: [{fuel: 1}, {ammo: 1, xp: 1}]}

  - name: "fire-mission: 2 Ammo deal 5 wounds"
    given: {knights: [{upgrades: [fire-mission], ammo: 2}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, fight:none, use:upgrade:fire-mission]
    expect: {knights: [{ammo: 0, xp: 1}]}

  - name: "fire-mission: each round brings 1 Ammo, up to 4"
    given: {knights: [{upgrades: [fire-mission], ammo: 3}]}
    choices: [end-turn, end-turn]
    expect: {round: 3, knights: [{ammo: 4}]}

  - name: "fire-mission: 2 Ammo stop a finale's blow"
    given: {finale: fort, blows: {wall: volley}, knights: [{upgrades: [fire-mission], ammo: 2}]}
    choices: [use:upgrade:fire-mission]
    expect: {blows: {}, actions-left: 2, knights: [{ammo: 0}]}

  - name: "combat-diver: closing in under water, with a blue die and 2 armour"
    given: {knights: [{upgrades: [combat-diver]}]}
    chance: {highway-desert: [eel], dice: [0, 0, 1, 2], enemy-dice: [1, 2]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{xp: 0, wounds: 1}]}

  - name: "combat-diver: a win by closing in heals 1 and earns 1 more XP"
    given: {knights: [{upgrades: [combat-diver], wounds: 2, xp: 20}]}
    chance: {highway-desert: [thug], dice: [1, 1, 1, 1], enemy-dice: [0, x]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{xp: 22, wounds: 1}]}

  - name: "exo-frame: a third hand"
    given: {knights: [{upgrades: [exo-frame], equipped: [pole], stowed: [stick]}]}
    choices: [arrange, equip:stick]
    expect: {knights: [{equipped: [pole, stick]}]}

  - name: "exo-frame: it stops 1 wound"
    given: {knights: [{upgrades: [exo-frame]}]}
    chance: {highway-desert: [thug], dice: [0, 0], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 1}]}

  - name: "exo-frame: two weapons deal 1 more wound"
    given: {knights: [{upgrades: [exo-frame], equipped: [stick, cosh]}]}
    chance: {highway-desert: [thug], dice: [0, 0, 1, 1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:stick+cosh]
    expect: {knights: [{xp: 1}]}

  - name: "exo-frame: it comes with a Machete"
    given: {knights: [{knight: assault-marine, upgrades: [combat-diver]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12, upgrade:exo-frame]
    expect: {knights: [{stowed: [machete]}]}

  - name: "beachhead: arriving brings 1 Ammo and heals 2"
    given: {quay: [tub], knights: [{upgrades: [beachhead], water: 1, wounds: 3}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{ammo: 1, wounds: 1}]}

  - name: "beachhead: on the coast the enemy falls before it strikes"
    given: {knights: [{upgrades: [beachhead]}]}
    chance: {highway-desert: [thug], dice: [2, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: "beachhead: a turn on a destination has three actions"
    given: {revealed: {tasmania: windfalls}, knights: [{upgrades: [beachhead], space: tasmania}]}
    expect: {actions-left: 3}
