# Beginning a voyage. The Cutter is Medium and costs 2. Melbourne to Sydney is one sea die and 1 water.
content:
  ship:
    - {id: skiff, weight: light, hull: 4, cost: 1, speed: 0}
    - {id: tub, weight: medium, hull: 4, cost: 1, speed: 0}
    - {id: hulk, weight: heavy, hull: 4, cost: 1, speed: 0}
    - {id: liner, weight: heavy, hull: 4, cost: 5, speed: 0}
  gear:
    - {id: trinket, slot: item, value: 3, repair: 1}
    - {id: bauble, slot: item, value: 1, repair: 1}
    - {id: club, slot: hand, value: 1, repair: 1, weapon: {attack: melee, dice: [white]}}
  sea:
    - {id: pest, enemy: {type: machine, health: 1, attack: melee, dice: [white]}}

situations:
  - name: A city offers its own routes and no others
    rules: [V1, V2]
    given: {knights: [{space: melbourne, fuel: 2}]}
    expect:
      offered: [voyage:sydney, voyage:adelaide, voyage:tasmania, voyage:new-zealand]
      not-offered: [voyage:perth, voyage:darwin, voyage:cairns, voyage:melbourne, voyage:project-x]

  - name: A destination is a port, and routes run both ways
    rules: [V1, V2, P1]
    given: {knights: [{space: project-x, fuel: 2}]}
    expect: {offered: [voyage:perth, voyage:adelaide], not-offered: [voyage:melbourne]}

  - name: A coast hex is no port
    rules: [V1]
    given: {knights: [{space: n12, fuel: 2}]}
    expect: {decision: turn, not-offered: [voyage:sydney, voyage:melbourne]}

  - name: A voyage can be the second action
    rules: [V1, V13]
    given: {knights: [{space: m12, fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [move:melbourne, voyage:sydney, ship:cutter]
    expect: {turn: 2, knights: [{space: sydney, fuel: 0, water: 0}]}

  - name: A voyage can't be a third action
    rules: [V1]
    given: {actions-left: 0, knights: [{fuel: 2, water: 1, dehydration: blank}]}
    expect: {turn: 1, offered: [drink], not-offered: [voyage:sydney]}

  - name: A Light vehicle fits every class
    rules: [V3]
    given: {quay: [skiff, tub, hulk], knights: [{vehicle: plain-light, fuel: 2}]}
    choices: [voyage:sydney]
    expect: {options: [ship:skiff, ship:tub, ship:hulk, ship:cutter]}

  - name: A Medium vehicle doesn't fit a Light ship
    rules: [V3]
    given: {quay: [skiff, tub, hulk], knights: [{fuel: 3}]}
    choices: [voyage:sydney]
    expect: {options: [ship:tub, ship:hulk, ship:cutter], barred: {"ship:skiff": V3}}

  - name: A Heavy vehicle with a Heavy ship on the quay can't take the Cutter
    rules: [V3, V4]
    given: {quay: [skiff, tub, hulk], knights: [{vehicle: plain-heavy, fuel: 5}]}
    choices: [voyage:sydney]
    expect: {options: [ship:hulk]}

  - name: A wreck keeps its class
    rules: [V3, L27]
    given: {quay: [tub, hulk], knights: [{vehicle: plain-heavy, damage: 4, fuel: 5}]}
    choices: [voyage:sydney]
    expect: {options: [ship:hulk]}

  - name: A vehicle that fits nothing takes the Cutter for 1 more
    rules: [V4]
    given: {quay: [tub], knights: [{vehicle: plain-heavy, fuel: 4, water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{fuel: 1, ship: cutter, space: sydney}]}

  - name: The Cutter's usual price isn't enough for a vehicle that doesn't fit
    rules: [V4, V5]
    given: {quay: [tub], knights: [{vehicle: plain-heavy, fuel: 2}]}
    expect: {decision: turn, not-offered: [voyage:sydney]}

  - name: A ship that fits but is too dear doesn't open the Cutter
    rules: [V4, V5]
    given: {quay: [liner], knights: [{vehicle: plain-heavy, fuel: 4}]}
    expect: {decision: turn, not-offered: [voyage:sydney]}

  - name: The only Heavy ship is taken, so the next Heavy vehicle may have the Cutter
    rules: [V4, V8]
    given:
      quay: [hulk]
      knights: [{vehicle: plain-heavy, fuel: 1, water: 1}, {vehicle: plain-heavy, fuel: 3}]
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:hulk, voyage:sydney]
    expect: {seat: 2, options: [ship:cutter]}

  - name: A Medium vehicle fits the Cutter, so pays no surcharge beside a Light ship
    rules: [V3, V4]
    given: {quay: [skiff], knights: [{fuel: 3, water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{fuel: 1}]}

  - name: An empty ship deck has no Cutter for an oversize vehicle
    rules: [V3, V4]
    given: {quay: [tub], cutters: 0, knights: [{vehicle: plain-heavy, fuel: 5}]}
    expect: {decision: turn, not-offered: [voyage:sydney]}

  - name: Resources of different kinds pay together
    rules: [V5]
    given: {knights: [{ammo: 1, meds: 1, water: 3}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 0, meds: 0, water: 2}]}

  - name: Water doesn't make up a fare
    rules: [V5, W3]
    given: {knights: [{fuel: 1, water: 6}]}
    expect: {barred: {voyage: V5}}

  - name: Water isn't among the things to pay with
    rules: [V5, W3]
    given: {knights: [{fuel: 2, ammo: 2, water: 2, stowed: [trinket]}]}
    choices: [voyage:sydney, ship:cutter]
    expect: {decision: pay, offered: [give:fuel, give:ammo, give:trinket], not-offered: [give:water]}

  - name: Gear worth more than the fare brings no change
    rules: [V5, A7]
    given: {quay: [tub], knights: [{fuel: 1, water: 1, equipped: [trinket]}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub, give:trinket]
    expect:
      discards: {gear: [trinket]}
      knights: [{equipped: [], fuel: 1, ammo: 0, meds: 0, water: 0, space: sydney}]

  - name: Broken gear and a resource pay together
    rules: [V5, L14]
    given: {knights: [{fuel: 1, water: 1, stowed: [trinket], broken: [trinket]}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{fuel: 0, stowed: [], equipped: [], space: sydney}]}  # 3 halved is 1

  - name: Broken gear alone falls short
    rules: [V5, L14]
    given: {knights: [{stowed: [trinket, bauble], broken: [trinket, bauble]}]}
    expect: {barred: {voyage: V5}}  # 1 + 0 against 2

  - name: Only the ships within the knight's means are offered
    rules: [V5]
    given: {quay: [tub, liner], knights: [{fuel: 1}]}
    choices: [voyage:sydney]
    expect: {options: [ship:tub], barred: {"ship:liner": V5, "ship:cutter": V5}}

  - name: Gear is arranged after the fare is paid
    rules: [V6]
    given: {knights: [{fuel: 2, water: 1, stowed: [club]}]}
    choices: [voyage:sydney, ship:cutter]
    expect: {decision: arrange, offered: [equip:club], knights: [{fuel: 0, water: 1}]}

  - name: A weapon equipped on the quay can be used at sea
    rules: [V6]
    given: {knights: [{fuel: 2, water: 1, stowed: [club]}]}
    chance: {sea-die: [6], sea: [pest]}
    choices: [voyage:sydney, ship:cutter, equip:club]
    expect: {decision: weapons, offered: [fight:club]}

  - name: A weapon left stowed stays stowed
    rules: [V6]
    given: {knights: [{fuel: 2, water: 1, stowed: [club]}]}
    chance: {sea-die: [6], sea: [pest]}
    choices: [voyage:sydney, ship:cutter, done]
    expect:
      decision: weapons
      options: [fight:none, tactic:close-in, tactic:cover, tactic:run]

  - name: A chartered ship is nobody else's for the round
    rules: [V8]
    given: {quay: [tub, hulk], knights: [{fuel: 1, water: 1}, {fuel: 2}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub, voyage:sydney]
    expect: {quay: [none, hulk], options: [ship:hulk, ship:cutter], knights: [{ship: tub}]}

  - name: The last Cutter, once chartered, leaves none
    rules: [V3, V8]
    given: {cutters: 1, knights: [{fuel: 2, water: 1}, {fuel: 2}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {turn: 2, cutters: 0, not-offered: [voyage:sydney]}

  - name: Gear can be stowed in the room that the fare has freed
    rules: [V6]
    given: {knights: [{water: 6, equipped: [club], stowed: [trinket]}]}
    choices: [voyage:sydney, ship:cutter, give:trinket]
    expect: {decision: arrange, offered: [stow:club]}
