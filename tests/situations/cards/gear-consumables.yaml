# Gear that is used up. All of it works from the cargo.
content:
  wasteland:
    - {id: ogre, deck: highway-desert, enemy: {type: mutant, health: 20, attack: melee, dice: [red], boss: true}}
    - {id: robot, deck: highway-desert, enemy: {type: machine, health: 20, attack: melee, dice: [red], boss: true}}
    - {id: fallout, deck: highway-desert, event: [radiation: 4]}
    - {id: haggle, deck: highway-desert, event: [{test: negotiation, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: ford, deck: highway-desert, aquatic: true, event: [gain: {fuel: 1}]}
  exploration:
    - {id: bare, highway: {}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}
    - {id: clock, slot: item, value: 3, repair: 3}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
  sea:
    - {id: fog, event: [lost]}
    - {id: reef, event: [breach: 3]}

situations:
  - name: "carton-of-smokes: adds 2 successes to a Negotiation roll"
    given: {knights: [{stowed: [carton-of-smokes]}]}
    chance: {highway-desert: [haggle], dice: [1, 0]}
    choices: [move:m12, use:gear:carton-of-smokes]
    expect: {knights: [{fuel: 1, stowed: []}]}

  - name: "hy2ro: ends severe Dehydration and gives 2 water"
    given: {knights: [{stowed: [hy2ro], dehydration: blank, severe: true}]}
    choices: [use:gear:hy2ro]
    expect: {knights: [{dehydration: none, water: 2, stowed: []}]}

  - name: "hy2ro: gives 2 water to a knight with 1"
    given: {knights: [{stowed: [hy2ro], water: 1}]}
    choices: [use:gear:hy2ro]
    expect: {knights: [{water: 3, stowed: []}]}

  - name: "hy2ro: isn't offered to a healthy knight with 2"
    given: {knights: [{stowed: [hy2ro], water: 2}]}
    expect: {decision: turn, not-offered: [use:gear:hy2ro]}

  - name: "venom: adds 2 wounds to the attack"
    given: {knights: [{stowed: [venom]}]}
    chance: {highway-desert: [ogre], dice: [1, 0], enemy-dice: [x]}
    choices: [move:m12, fight:none, use:gear:venom]
    expect: {bosses: {ogre: 3}, knights: [{stowed: []}]}

  - name: "venom: isn't offered against a machine"
    given: {knights: [{stowed: [venom]}]}
    chance: {highway-desert: [robot], dice: [1, 0], enemy-dice: [x]}
    choices: [move:m12, fight:none]
    expect: {bosses: {robot: 1}, knights: [{stowed: [venom]}]}

  - name: "keg-of-rum: heals everyone 3, and its owner trades 1 water for 1 radiation"
    given: {knights: [{stowed: [keg-of-rum], wounds: 5, radiation: 2, water: 1}, {space: perth, wounds: 4, radiation: 1}]}
    choices: [camp, use:gear:keg-of-rum]
    expect:
      knights:
        - {wounds: 1, radiation: 1, water: 0, stowed: []}  # 5 - 1 for the camp - 3
        - {wounds: 1, radiation: 1}

  - name: "hardtack: heals 4 wounds for 1 water"
    given: {knights: [{stowed: [hardtack], wounds: 5, water: 1}]}
    choices: [use:gear:hardtack]
    expect: {knights: [{wounds: 1, water: 0, stowed: []}]}

  - name: "hardtack: or stops 2 in a fight"
    given: {knights: [{stowed: [hardtack]}]}
    chance: {highway-desert: [ogre], dice: [1, 0], enemy-dice: [3]}
    choices: [move:m12, fight:none, use:gear:hardtack]
    expect: {knights: [{wounds: 1, stowed: []}]}

  - name: "treasure-map: Survival 2 on a destination finds two working cards"
    given: {knights: [{stowed: [treasure-map], space: tasmania}]}
    chance: {exploration: [bare], dice: [1, 1], gear: [brick, clock]}
    choices: [explore, take, use:gear:treasure-map]
    expect: {knights: [{equipped: [brick, clock], stowed: [], broken: []}]}

  - name: "treasure-map: a failure still finds two resources"
    given: {knights: [{stowed: [treasure-map], space: tasmania}]}
    chance: {exploration: [bare], dice: [1, 0]}
    choices: [explore, take, use:gear:treasure-map, take:fuel, take:meds]
    expect: {knights: [{fuel: 1, meds: 1, stowed: []}]}

  - name: "treasure-map: isn't offered in Australia"
    given: {knights: [{stowed: [treasure-map], space: m12}]}
    chance: {exploration: [bare]}
    choices: [explore, take]
    expect: {decision: turn, knights: [{stowed: [treasure-map]}]}

  - name: "gelignite: deals 3 wounds as a fight starts"
    given: {knights: [{stowed: [gelignite]}]}
    chance: {highway-desert: [ogre], dice: [1, 0], enemy-dice: [x]}
    choices: [move:m12, fight:none, use:gear:gelignite]
    expect: {bosses: {ogre: 4}, knights: [{stowed: []}]}

  - name: "gelignite: or blasts a card and two resources out of the mountains"
    given: {knights: [{stowed: [gelignite], space: j5}]}
    chance: {exploration: [bare], gear: [brick]}
    choices: [explore, take, use:gear:gelignite, take:ammo, take:ammo]
    expect: {knights: [{ammo: 2, stowed: [brick], broken: [brick]}]}

  - name: "smoke-pot: ends a fight before any attack"
    given: {knights: [{stowed: [smoke-pot]}]}
    chance: {highway-desert: [ogre]}
    choices: [move:m12, fight:none, use:gear:smoke-pot]
    expect: {decision: turn, knights: [{wounds: 0, stowed: []}]}

  - name: "gaffer-tape: mends a card, 1 damage and 1 wound, with no Repair points"
    given: {knights: [{stowed: [gaffer-tape, clock], broken: [clock], damage: 3, wounds: 3}]}
    choices: [camp, use:gear:gaffer-tape, repair]
    expect: {decision: camp, offered: [repair], knights: [{broken: [], damage: 1, wounds: 1}]}

  - name: "truckies-breakfast: a wound buys a second move"
    given: {knights: [{stowed: [truckies-breakfast]}]}
    chance: {highway-desert: [blank-lowlands, blank-lowlands]}
    choices: [move:m12, use:gear:truckies-breakfast, move:n12]
    expect: {actions-left: 1, knights: [{space: n12, wounds: 1, stowed: []}]}

  - name: "truckies-breakfast: isn't offered on a destination"
    given: {knights: [{stowed: [truckies-breakfast], space: tasmania}]}
    expect: {decision: turn, not-offered: [use:gear:truckies-breakfast]}

  - name: "lugols-iodine: stops 3 radiation"
    given: {knights: [{stowed: [lugols-iodine]}]}
    chance: {highway-desert: [fallout]}
    choices: [move:m12, use:gear:lugols-iodine]
    expect: {knights: [{radiation: 1, stowed: []}]}

  - name: "life-raft: saves its knight from being Lost"
    given: {quay: [tub], knights: [{stowed: [life-raft], water: 1}, {}]}
    chance: {sea-die: [6], sea: [fog]}
    choices: [voyage:sydney, ship:tub, use:gear:life-raft]
    expect: {knights: [{lost: false, space: sydney, stowed: []}]}

  - name: "life-raft: reaches port from a Sunk ship, with the vehicle wrecked"
    given: {quay: [tub], knights: [{stowed: [life-raft], water: 1}, {}]}
    chance: {sea-die: [2], sea: [reef]}
    choices: [voyage:sydney, ship:tub, use:gear:life-raft]
    expect: {sunk: [tub], knights: [{lost: false, space: sydney, damage: 4, ship: none}]}

  - name: "life-raft: sunk by the route, its knight still meets the sea card"
    given: {quay: [tub], breaches: {tub: 2}, knights: [{stowed: [life-raft], water: 1}, {}]}
    chance: {sea-die: [1], sea: [reef]}
    choices: [voyage:sydney, ship:tub, use:gear:life-raft]
    expect: {sunk: [tub], knights: [{lost: false, space: sydney, water: 0}]}

  - name: "gills: three Aquatic tokens and 2 wounds healed, for 1 radiation"
    given: {knights: [{stowed: [gills], wounds: 3}]}
    chance: {highway-desert: [ford]}
    choices: [move:m12, use:gear:gills]
    expect: {decision: aquatic, aquatic-tokens: 3, knights: [{wounds: 1, radiation: 1, stowed: []}]}

  - name: "seaweed: removes 2 radiation and 1 wound"
    given: {knights: [{stowed: [seaweed], wounds: 2, radiation: 3}]}
    choices: [use:gear:seaweed]
    expect: {knights: [{wounds: 1, radiation: 1, stowed: []}]}

  - name: "collision-mat: stops 2 breaches"
    given: {quay: [tub], knights: [{stowed: [collision-mat], water: 1}, {}]}
    chance: {sea-die: [6], sea: [reef]}
    choices: [voyage:sydney, ship:tub, use:gear:collision-mat]
    expect: {knights: [{breaches: 1, stowed: []}]}
