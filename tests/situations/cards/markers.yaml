# The markers that stay on spaces. m12 and n12 are highway hexes beside Melbourne.
content:
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}
  exploration:
    - {id: bare, copies: 4, highway: {}, desert: {}, scrub: {}, mountains: {}}

situations:
  - name: "ruins: four exploration cards"
    given: {markers: {m12: [ruins]}, knights: [{space: m12}]}
    chance: {exploration: [bare, bare, bare, bare]}
    choices: [explore, next, next, next]
    expect: {decision: explore, options: [take]}

  - name: "ruins: 2 wounds pull out a working card and bring them down"
    given: {markers: {m12: [ruins]}, knights: [{space: m12}]}
    chance: {gear: [brick]}
    choices: [use:marker:ruins]
    expect: {markers: {}, actions-left: 2, knights: [{wounds: 2, equipped: [brick], broken: []}]}

  - name: "shaft: 2 or less brings up radiation, and it serves once a round"
    given: {markers: {m12: [shaft]}, knights: [{space: m12, fuel: 2}]}
    chance: {sea-die: [2]}
    choices: [use:marker:shaft]
    expect: {not-offered: [use:marker:shaft], knights: [{fuel: 1, radiation: 1}]}

  - name: "shaft: 3 to 6 brings up 3 Ammo"
    given: {markers: {m12: [shaft]}, knights: [{space: m12, fuel: 1}]}
    chance: {sea-die: [6]}
    choices: [use:marker:shaft]
    expect: {knights: [{fuel: 0, ammo: 3}]}

  - name: "shaft: 7 or more brings up a working card"
    given: {markers: {m12: [shaft]}, knights: [{space: m12, fuel: 1}]}
    chance: {sea-die: [7], gear: [brick]}
    choices: [use:marker:shaft]
    expect: {knights: [{fuel: 0, equipped: [brick], broken: []}]}

  - name: "spring: 2 water, once a round"
    given: {markers: {m12: [spring]}, knights: [{space: m12}]}
    choices: [use:marker:spring]
    expect: {actions-left: 2, not-offered: [use:marker:spring], knights: [{water: 2}]}

  - name: "spring: a camp heals 1 more wound and 1 radiation"
    given: {markers: {m12: [spring]}, knights: [{space: m12, wounds: 3, radiation: 2}]}
    choices: [camp]
    expect: {knights: [{wounds: 1, radiation: 1}]}

  - name: "forgotten-outpost: a camp has four Repair points and heals 2"
    given: {markers: {m12: [forgotten-outpost]}, knights: [{space: m12, wounds: 3, damage: 4}]}
    choices: [camp, repair, repair, repair, repair]
    expect: {knights: [{wounds: 1, damage: 0}]}

  - name: "forgotten-outpost: is stripped for 1 Fuel and 1 Ammo"
    given: {markers: {m12: [forgotten-outpost]}, knights: [{space: m12}]}
    choices: [use:marker:forgotten-outpost]
    expect: {markers: {}, knights: [{fuel: 1, ammo: 1}]}

  - name: "pruning: a move that ends there takes 1 damage"
    given: {markers: {m12: [pruning]}}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:m12]
    expect: {knights: [{damage: 1}]}

  - name: "pruning: exploring gives 2 Meds"
    given: {markers: {m12: [pruning]}, knights: [{space: m12}]}
    chance: {exploration: [bare]}
    choices: [explore, take]
    expect: {knights: [{meds: 2}]}

  - name: "port: a barter with one card on offer, for no action"
    given: {markers: {n12: [port]}, knights: [{space: n12, fuel: 2}]}
    chance: {gear: [brick]}
    choices: [use:marker:port, buy-gear:brick, buy:water, done]
    expect: {actions-left: 2, not-offered: [use:marker:port], knights: [{fuel: 0, water: 1, equipped: [brick]}]}
