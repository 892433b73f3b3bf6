# Aquatic challenges. The plain knight strikes with three dice, or two unarmed, and tests with two.
content:
  vehicle:
    - {id: clever, weight: medium, speed: 4, tank: 2, cargo: 4, durability: 4, abilities: [{bonus: successes, by: 1}]}
  personal-upgrade:
    - {id: gills, knight: plain, abilities: [{perk: aquatic}]}
    - {id: knack, knight: plain, abilities: [{bonus: successes, by: 1}]}
    - {id: sea-knack, knight: plain, aquatic: true, abilities: [{bonus: successes, by: 1}]}
    - {id: implant, knight: plain, is-gear: true, abilities: [{bonus: successes, by: 1}]}
    - {id: winch, knight: plain, through-vehicle: true, abilities: [{bonus: successes, by: 1}]}
    - {id: sea-winch, knight: plain, aquatic: true, through-vehicle: true, abilities: [{bonus: successes, by: 1}]}
    - {id: tough, knight: plain, abilities: [{bonus: health, by: 2}]}
  gear:
    - {id: club, slot: hand, value: 1, repair: 1, weapon: {attack: melee, dice: [white]}}
    - {id: gun, slot: hand, value: 1, repair: 1, weapon: {attack: ranged, dice: [white]}}
    - {id: gaff, slot: hand, value: 1, repair: 1, aquatic: true, weapon: {attack: melee, dice: [white]}}
    - {id: dart, slot: hand, value: 1, repair: 1, aquatic: true, weapon: {attack: ranged, dice: [white]}}
    - {id: vest, slot: armour, value: 1, repair: 1, armour: 2}
    - {id: scales, slot: armour, value: 1, repair: 1, armour: 2, aquatic: true}
    - {id: lens, slot: item, value: 1, repair: 1, abilities: [{bonus: successes, by: 1}]}
    - {id: sea-lens, slot: item, value: 1, repair: 1, aquatic: true, abilities: [{bonus: successes, by: 1}]}
    - {id: fins, slot: item, value: 1, repair: 1, aquatic: true, abilities: [{perk: aquatic}]}
  sea:
    - {id: eel, aquatic: true, enemy: {type: machine, health: 2, attack: melee, dice: [red], rewards: {xp: 1}}}
    - {id: pest, enemy: {type: machine, health: 2, attack: melee, dice: [red], rewards: {xp: 1}}}
    - {id: dive, aquatic: true, event: [{test: tech, difficulty: 1, success: [gain: {meds: 1}], failure: [wounds: 1]}]}
    - {id: knot, aquatic: true, event: [{test: blades, difficulty: 1, success: [gain: {meds: 1}]}]}
    - {id: splash, event: [story: plunge, {test: tech, difficulty: 1, success: [gain: {ammo: 1}]}]}
  story:
    - {id: plunge, aquatic: true, do: [{test: tech, difficulty: 1, success: [gain: {meds: 1}], failure: [wounds: 1]}]}
  wasteland:
    - id: ford
      deck: highway-desert
      aquatic: true
      event: [{test: tech, difficulty: 1, success: [gain: {meds: 1}], failure: [damage: 1]}]
    - {id: dust, deck: highway-desert, event: [{test: tech, difficulty: 1, success: [gain: {meds: 1}]}]}

situations:
  - name: With no attack at all, the knight still suffers the enemy's
    rules: [A1, A2]
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [eel], enemy-dice: [2]}
    choices: [voyage:sydney, ship:cutter, fight:none]
    expect: {turn: 2, knights: [{wounds: 2, xp: 0, space: sydney}]}

  - name: Ordinary weapons can't be chosen
    rules: [A1]
    given: {knights: [{fuel: 2, water: 1, equipped: [club, gun], ammo: 1}]}
    chance: {sea-die: [6], sea: [eel]}
    choices: [voyage:sydney, ship:cutter, give:fuel, give:fuel]
    expect:
      decision: weapons
      options: [fight:none, tactic:cover, tactic:run]

  - name: Being at sea doesn't make a fight Aquatic
    rules: [A1]
    given: {knights: [{fuel: 2, water: 1, equipped: [club, vest]}, {}]}
    chance: {sea-die: [6], sea: [pest], dice: [1, 0, 0, 1], enemy-dice: [2]}
    choices: [voyage:sydney, ship:cutter, fight:club]
    expect: {knights: [{wounds: 0, xp: 1}]}

  - name: An Aquatic weapon works for a knight who isn't Aquatic
    rules: [A2]
    given: {knights: [{fuel: 2, water: 1, equipped: [gaff]}, {}]}
    chance: {sea-die: [6], sea: [eel], dice: [1, 0, 0, 1], enemy-dice: [1]}
    choices: [voyage:sydney, ship:cutter, fight:gaff]
    expect: {knights: [{wounds: 1, xp: 1}]}

  - name: After an Aquatic shot that knight has no unarmed strike
    rules: [A1, A2]
    given: {knights: [{fuel: 2, water: 1, ammo: 1, equipped: [dart]}, {}]}
    chance: {sea-die: [6], sea: [eel], dice: [1, 0, 0], enemy-dice: [1]}
    choices: [voyage:sydney, ship:cutter, give:fuel, give:fuel, fight:dart]
    expect: {turn: 2, knights: [{wounds: 1, xp: 0, ammo: 0}]}

  - name: Ordinary armour stops nothing and can't be broken to help
    rules: [A1]
    given: {knights: [{fuel: 2, water: 1, equipped: [vest]}, {}]}
    chance: {sea-die: [6], sea: [eel], enemy-dice: [3]}
    choices: [voyage:sydney, ship:cutter, fight:none]
    expect: {turn: 2, knights: [{wounds: 3, broken: []}]}

  - name: Aquatic armour works
    rules: [A1]
    given: {knights: [{fuel: 2, water: 1, equipped: [scales]}, {}]}
    chance: {sea-die: [6], sea: [eel], enemy-dice: [2]}
    choices: [voyage:sydney, ship:cutter, fight:none]
    expect: {turn: 2, knights: [{wounds: 0}]}

  - name: Skills work in a test that isn't an attack, even Blades
    rules: [A1]
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [knot], dice: [0, 0, 1]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{meds: 1}]}

  - name: Ordinary gear and upgrades lose their abilities
    rules: [A1]
    given: {knights: [{fuel: 2, water: 1, equipped: [lens], upgrades: [knack]}, {}]}
    chance: {sea-die: [6], sea: [dive], dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{meds: 0, wounds: 1}]}

  - name: They lose them in an Aquatic story too, and have them back after it
    rules: [A1]
    given: {knights: [{fuel: 2, water: 1, equipped: [lens]}, {}]}
    chance: {sea-die: [6], sea: [splash], dice: [0, 0, 0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{meds: 0, wounds: 1, ammo: 1}]}

  - name: Aquatic gear keeps its abilities
    rules: [A1]
    given: {knights: [{fuel: 2, water: 1, equipped: [sea-lens]}, {}]}
    chance: {sea-die: [6], sea: [dive], dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{meds: 1}]}

  - name: Health from an upgrade holds
    rules: [A1]
    given: {knights: [{fuel: 2, water: 1, wounds: 7, upgrades: [tough]}, {}]}
    chance: {sea-die: [6], sea: [eel], enemy-dice: [2]}
    choices: [voyage:sydney, ship:cutter, fight:none]
    expect: {knights: [{wounds: 9, unconscious: false}]}

  - name: An Aquatic upgrade works for a knight who isn't Aquatic
    rules: [A2]
    given: {knights: [{fuel: 2, water: 1, upgrades: [sea-knack]}, {}]}
    chance: {sea-die: [6], sea: [dive], dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{meds: 1}]}

  - name: An upgrade makes its knight Aquatic, who then strikes unarmed
    rules: [A3, A1]
    given: {knights: [{fuel: 2, water: 1, upgrades: [gills]}, {}]}
    chance: {sea-die: [6], sea: [eel], dice: [1, 1], enemy-dice: [1]}
    choices: [voyage:sydney, ship:cutter, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: Equipped gear makes its knight Aquatic, whose upgrades then work
    rules: [A3, A1]
    given: {knights: [{fuel: 2, water: 1, equipped: [fins], upgrades: [knack]}, {}]}
    chance: {sea-die: [6], sea: [dive], dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{meds: 1}]}

  - name: Stowed, it doesn't
    rules: [A3]
    given: {knights: [{fuel: 2, water: 1, stowed: [fins], upgrades: [knack]}, {}]}
    chance: {sea-die: [6], sea: [dive], dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{meds: 0, wounds: 1}]}

  - name: Nor does it when broken
    rules: [A3, L29]
    given: {knights: [{fuel: 2, water: 1, equipped: [fins], broken: [fins], upgrades: [knack]}, {}]}
    chance: {sea-die: [6], sea: [dive], dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{meds: 0, wounds: 1}]}

  - name: An Aquatic knight's ordinary weapon is still useless
    rules: [A1, A3]
    given: {knights: [{fuel: 2, water: 1, equipped: [club], upgrades: [gills]}]}
    chance: {sea-die: [6], sea: [eel]}
    choices: [voyage:sydney, ship:cutter]
    expect:
      decision: weapons
      options: [fight:none, tactic:close-in, tactic:cover, tactic:run]

  - name: So are that knight's ordinary gear and upgrades that are gear
    rules: [A1, A3]
    given: {knights: [{fuel: 2, water: 1, equipped: [lens], upgrades: [gills, implant]}, {}]}
    chance: {sea-die: [6], sea: [dive], dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{meds: 0, wounds: 1}]}

  - name: On dry land the vehicle helps
    rules: [A6]
    given: {knights: [{vehicle: clever}]}
    chance: {highway-desert: [dust], dice: [0, 0]}
    choices: [move:m12]
    expect: {knights: [{meds: 1}]}

  - name: In an Aquatic challenge on land it doesn't, but carries cargo and takes damage
    rules: [A6]
    given: {knights: [{vehicle: clever, upgrades: [gills, winch], water: 8}]}
    chance: {highway-desert: [ford], dice: [0, 0]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{meds: 0, damage: 1, water: 8}]}

  - name: Even an Aquatic upgrade is off if it works through the vehicle
    rules: [A6, A2]
    given: {knights: [{upgrades: [sea-winch]}]}
    chance: {highway-desert: [ford], dice: [0, 0]}
    choices: [move:m12]
    expect: {knights: [{meds: 0, damage: 1}]}
