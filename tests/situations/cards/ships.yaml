# The ships. Melbourne to Sydney is a sea die and 1 water; faces 2 and 3 are a breach, 6 a hindrance.
content:
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}
    - {id: clock, slot: item, value: 3, repair: 1}
  sea:
    - {id: tally, event: [{for-each: hindrance, do: [gain: {ammo: 1}]}]}
    - {id: reef, event: [breach: 2]}
    - {id: pirate, enemy: {type: human, health: 3, attack: melee, dice: [white], rewards: {xp: 1}}}

situations:
  - name: "raft: loses a breach on arrival"
    given: {quay: [raft], breaches: {raft: 1}, knights: [{water: 2}, {}]}
    chance: {sea-die: [2], sea: [blank]}
    choices: [voyage:sydney, ship:raft]
    expect: {knights: [{space: sydney, water: 0, breaches: 1}]}  # 1 + 1 - 1

  - name: "speedboat: outruns an enemy for 1 Fuel"
    given: {quay: [speedboat], knights: [{vehicle: plain-light, fuel: 2}, {}]}
    chance: {sea-die: [6], sea: [pirate]}
    choices: [voyage:sydney, ship:speedboat, fight:none, use:ship:speedboat]
    expect: {turn: 2, knights: [{space: sydney, fuel: 0, wounds: 0, xp: 0, dehydration: none}]}

  - name: "catamaran: meets one hindrance fewer"
    given: {quay: [catamaran], knights: [{space: adelaide, fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [tally]}
    choices: [voyage:perth, ship:catamaran]
    expect: {knights: [{space: perth, ammo: 1, water: 0}]}  # 1 symbol + 1 rolled - 1

  - name: "luxury-yacht: heals 3 wounds on arrival"
    given: {quay: [luxury-yacht], knights: [{fuel: 3, wounds: 5}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:luxury-yacht]
    expect: {knights: [{space: sydney, fuel: 0, wounds: 2}]}

  - name: "submarine: rolls one of the route's two sea dice"
    given: {quay: [submarine], knights: [{space: new-zealand, fuel: 3, water: 2}, {}]}
    chance: {sea-die: [2], sea: [blank]}
    choices: [voyage:sydney, ship:submarine]
    expect: {knights: [{space: sydney, water: 0, breaches: 1}]}

  - name: "trawler: hauls up a broken card on arrival"
    given: {quay: [trawler], knights: [{fuel: 2, water: 2}, {}]}
    chance: {sea-die: [6], sea: [blank], gear: [brick]}
    choices: [voyage:sydney, ship:trawler]
    expect: {knights: [{space: sydney, stowed: [brick], broken: [brick]}]}

  - name: "whaler: deals 2 wounds as a fight starts"
    given: {quay: [whaler], knights: [{fuel: 3, water: 1}, {}]}
    chance: {sea-die: [6], sea: [pirate], dice: [1, 0], enemy-dice: [0]}
    choices: [voyage:sydney, ship:whaler, fight:none]
    expect: {knights: [{space: sydney, xp: 1}]}

  - name: "barge: repairs 2 damage on arrival"
    given: {quay: [barge], knights: [{fuel: 1, water: 2, damage: 3}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:barge]
    expect: {knights: [{space: sydney, damage: 1}]}

  - name: "ferry: has two cards on offer, and water in time for the route"
    given: {quay: [ferry], knights: [{fuel: 4}, {}]}
    chance: {gear: [brick, clock], sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:ferry, use:ship:ferry, buy:water, buy-gear:brick, done]
    expect: {knights: [{space: sydney, fuel: 0, water: 0, dehydration: none, stowed: [brick]}]}

  - name: "container-ship: shrugs off one breach a voyage"
    given: {quay: [container-ship], knights: [{fuel: 3, water: 2}, {}]}
    chance: {sea-die: [1], sea: [reef]}
    choices: [voyage:sydney, ship:container-ship]
    expect: {knights: [{space: sydney, breaches: 3}]}  # 2 - 1 + 2

  - name: "passage: adds a sea die"
    rules: [L33]
    given: {knights: [{space: tasmania, water: 3}, {}]}
    chance: {sea-die: [4, 5], sea: [blank]}
    choices: [voyage:melbourne, ship:passage]
    expect: {knights: [{space: melbourne, water: 0, dehydration: none}]}  # 1 symbol + 2 rolled
