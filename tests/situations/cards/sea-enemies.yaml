# From Melbourne to Sydney, a sea die of 4 leaves no hindrance and a 6 leaves one.
# From Adelaide to Perth, a 6 leaves two.
content:
  personal-upgrade:
    - {id: swimmer, knight: plain, aquatic: true, abilities: [perk: aquatic]}
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}
    - {id: charm, aquatic: true, slot: item, value: 1, repair: 1, abilities: [{bonus: rerolls, by: 1}]}
    - {id: plate, slot: armour, value: 2, repair: 1, armour: 2}
    - {id: gun, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
    - {id: slow-tub, weight: medium, hull: 4, cost: 0, speed: 1}
    - {id: big-tub, weight: heavy, hull: 4, cost: 0, speed: 0}

situations:
  - name: "moby-dick: a harpoon in the cargo deals 3 wounds"
    given: {quay: [tub], knights: [{water: 2, stowed: [harpoon]}]}
    chance: {sea-die: [4], sea: [moby-dick], intent: [strike, heavy], enemy-dice: [x, 0, 0]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {bosses: {moby-dick: 3}}

  - name: "sea-wives: no pushing"
    given: {quay: [tub], knights: [{water: 2, upgrades: [swimmer], equipped: [charm]}]}
    chance: {sea-die: [4], sea: [sea-wives], dice: [0, 0]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {decision: roll, barred: {push: L18}}

  - name: "shark-drone: a red die against a wounded knight"
    given: {quay: [tub], knights: [{water: 2, wounds: 1}]}
    chance: {sea-die: [4], sea: [shark-drone], enemy-dice: [0, 0, 3]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {breaches: {tub: 1}, knights: [{wounds: 4}]}

  - name: "shark-drone: none against a whole one"
    given: {quay: [tub], knights: [{water: 2}]}
    chance: {sea-die: [4], sea: [shark-drone], enemy-dice: [1, 0]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {knights: [{wounds: 1}]}

  - name: "steel-serpent: with a hindrance it is Armoured, and survives 4 successes"
    given: {quay: [tub], knights: [{water: 1, upgrades: [swimmer]}]}
    chance: {sea-die: [6], sea: [steel-serpent], dice: [2, 2], enemy-dice: [x, 0]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {knights: [{xp: 0, damage: 2}]}

  - name: "steel-serpent: with none it falls to them"
    given: {quay: [tub], knights: [{water: 2, upgrades: [swimmer]}]}
    chance: {sea-die: [4], sea: [steel-serpent], dice: [2, 2], enemy-dice: [x, 0]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {knights: [{xp: 2, damage: 0}]}

  - name: "steel-gulls: 1 damage for each hindrance, and a melee attack deals 1 wound fewer"
    given: {quay: [tub], knights: [{space: adelaide, water: 2}]}
    chance: {sea-die: [6], sea: [steel-gulls], dice: [2, 1], enemy-dice: [0, 0, 0]}
    choices: [voyage:perth, ship:tub, fight:none]
    expect: {knights: [{damage: 2, xp: 0}]}

  - name: "giant-jellyfish: a wound brings 1 contamination, and 1 more for a hindrance"
    given: {quay: [tub], knights: [{water: 1}]}
    chance: {sea-die: [6], sea: [giant-jellyfish], enemy-dice: [1, 0]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {knights: [{wounds: 3}]}

  - name: "living-seaweed: 1 Fuel deals 2 wounds"
    given: {quay: [tub], knights: [{water: 2, fuel: 1, upgrades: [swimmer]}]}
    chance: {sea-die: [4], sea: [living-seaweed], dice: [1, 0], enemy-dice: [0, 0]}
    choices: [voyage:sydney, ship:tub, fight:none, use:sea:living-seaweed]
    expect: {knights: [{fuel: 0, xp: 1}]}

  - name: "autonomous-warship: a Tech test deals 4 wounds"
    given: {quay: [tub], knights: [{water: 2}]}
    chance:
      {sea-die: [4], sea: [autonomous-warship], intent: [strike, heavy], dice: [1, 1,   0, 0],
       enemy-dice: [x, 0, 0]}
    choices: [voyage:sydney, ship:tub, fight:none, use:sea:autonomous-warship]
    expect: {bosses: {autonomous-warship: 4}, breaches: {}}

  - name: "autonomous-warship: a hindrance makes it harder, and failing is a breach"
    given: {quay: [tub], knights: [{water: 1}]}
    chance: {sea-die: [6], sea: [autonomous-warship], dice: [1, 1,   0, 0], enemy-dice: [x, 0, 0]}
    choices: [voyage:sydney, ship:tub, fight:none, use:sea:autonomous-warship, tactic:run]
    expect: {bosses: {}, breaches: {tub: 1}}

  - name: "blackbeards-crew: Armoured with two hindrances"
    given: {quay: [tub], knights: [{space: adelaide, water: 2, stowed: [brick]}]}
    chance: {sea-die: [6], sea: [blackbeards-crew], dice: [2, 2], enemy-dice: [x, 0, 0]}
    choices: [voyage:perth, ship:tub, fight:none, tactic:run, choose:tribute]
    expect: {bosses: {blackbeards-crew: 3}}

  - name: "cargo-brotherhood: a red die against a Heavy vehicle"
    given: {quay: [big-tub], knights: [{vehicle: plain-heavy, water: 2}]}
    chance: {sea-die: [4], sea: [cargo-brotherhood], dice: [0, 0], enemy-dice: [0, 0, 0, 3]}
    choices: [voyage:sydney, ship:big-tub, fight:none]
    expect: {knights: [{wounds: 3}]}

  - name: "cargo-brotherhood: a gear card buys two resources and peace"
    given: {quay: [tub], knights: [{water: 2, stowed: [brick]}]}
    chance: {sea-die: [4], sea: [cargo-brotherhood]}
    choices: [voyage:sydney, ship:tub, fight:none, use:sea:cargo-brotherhood, take:fuel, take:meds]
    expect: {knights: [{space: sydney, stowed: [], fuel: 1, meds: 1, damage: 0}]}

  - name: "junk-sailors: a value of 2 turns the fight into a barter"
    given: {quay: [tub], knights: [{water: 1, fuel: 3}]}
    chance: {sea-die: [6], sea: [junk-sailors], gear: [brick, gun]}
    choices: [voyage:sydney, ship:tub, fight:none, use:sea:junk-sailors, buy-gear:brick, done]
    expect: {breaches: {}, knights: [{space: sydney, fuel: 0, stowed: [brick], wounds: 0}]}

  - name: "storm-riders: with one hindrance they have a red die, and can be shot"
    given: {quay: [tub], knights: [{water: 1, equipped: [gun], ammo: 1}]}
    chance: {sea-die: [6], sea: [storm-riders], dice: [1, 0, 0,   1, 1], enemy-dice: [0, 0, 3]}
    choices: [voyage:sydney, ship:tub, fight:gun]
    expect: {knights: [{wounds: 3, xp: 2}]}

  - name: "storm-riders: with two they can't be shot"
    given: {quay: [tub], knights: [{space: adelaide, water: 2, equipped: [gun], ammo: 1}]}
    chance: {sea-die: [6], sea: [storm-riders]}
    choices: [voyage:perth, ship:tub]
    expect: {decision: weapons, barred: {"fight:gun": L20}}

  - name: "arrow-commando: a third die against a slow ship, and a wound spills 1 water"
    given: {quay: [slow-tub], knights: [{water: 4}]}
    chance: {sea-die: [6], sea: [arrow-commando], dice: [0, 0], enemy-dice: [0, 0, 2]}
    choices: [voyage:sydney, ship:slow-tub, fight:none]
    expect: {knights: [{wounds: 2, water: 1}]}  # 4 - 1 symbol - 1 slow - 1 spilt

  - name: "icebreakers: 1 Fuel outruns them"
    given: {quay: [tub], knights: [{water: 2, fuel: 1}]}
    chance: {sea-die: [4], sea: [icebreakers]}
    choices: [voyage:sydney, ship:tub, fight:none, use:sea:icebreakers]
    expect: {breaches: {}, knights: [{space: sydney, fuel: 0}]}

  - name: "icebreakers: not with a hindrance"
    given: {quay: [tub], knights: [{water: 1, fuel: 1}]}
    chance: {sea-die: [6], sea: [icebreakers], dice: [0, 0], enemy-dice: [1, 0]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {breaches: {tub: 2}, knights: [{fuel: 1}]}

  - name: "thors-squad: armour stops nothing"
    given: {quay: [tub], knights: [{water: 2, equipped: [plate]}]}
    chance: {sea-die: [4], sea: [thors-squad], dice: [0, 0], enemy-dice: [2, 0]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {knights: [{wounds: 2}]}

  - name: "greasers: one die fewer in melee"
    given: {quay: [tub], knights: [{water: 2}]}
    chance: {sea-die: [4], sea: [greasers], dice: [2], enemy-dice: [0, 0]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {knights: [{space: sydney, xp: 0}]}

  - name: "greasers: a lighter in the cargo ends them"
    given: {quay: [tub], knights: [{water: 2, stowed: [lighter]}]}
    chance: {sea-die: [4], sea: [greasers]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {knights: [{fuel: 3, xp: 1}]}

  - name: "corsair-skiffs: with a hindrance they survive 4 wounds"
    given: {quay: [tub], knights: [{water: 1}]}
    chance: {sea-die: [6], sea: [corsair-skiffs], dice: [2, 2], enemy-dice: [0, 0, 0]}
    choices: [voyage:sydney, ship:tub, fight:none, choose:refuse]
    expect: {breaches: {tub: 2}, knights: [{xp: 0}]}

  - name: "corsair-skiffs: with none they fall to 3"
    given: {quay: [tub], knights: [{water: 2}]}
    chance: {sea-die: [4], sea: [corsair-skiffs], dice: [2, 1], enemy-dice: [0, 0, 0]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "skeleton-crew: a shot deals 2 wounds fewer"
    given: {quay: [tub], knights: [{water: 2, equipped: [gun], ammo: 1}]}
    chance: {sea-die: [4], sea: [skeleton-crew], dice: [2, 2, 0,   0, 0], enemy-dice: [0, 0, 0]}
    choices: [voyage:sydney, ship:tub, fight:gun]
    expect: {sea-hazards: {sydney-melbourne: [radiation]}, knights: [{xp: 0}]}
