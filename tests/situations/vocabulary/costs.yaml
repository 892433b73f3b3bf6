content:
  personal-upgrade:
    - {id: supplies, knight: plain, abilities: [{on: pause, cost: {fuel: 1, water: 1}, do: [gain: {xp: 1}]}]}
    - {id: any, knight: plain, abilities: [{on: pause, cost: {fuel: 1, any: 1}, do: [gain: {xp: 1}]}]}
    - {id: value, knight: plain, abilities: [{on: pause, cost: {value: 2}, do: [gain: {xp: 1}]}]}
    - {id: mixed, knight: plain, abilities: [{on: pause, cost: {fuel: 1, value: 1}, do: [gain: {xp: 1}]}]}
    - {id: gear, knight: plain, abilities: [{on: pause, cost: {gear: 1}, do: [gain: {xp: 1}]}]}
    - {id: gear-and-value, knight: plain, abilities: [{on: pause, cost: {gear: 1, value: 1}, do: [gain: {xp: 1}]}]}
    - {id: wounds, knight: plain, abilities: [{on: pause, cost: {wounds: 2}, do: [gain: {xp: 1}]}]}
    - {id: damage, knight: plain, abilities: [{on: pause, cost: {damage: 2}, do: [gain: {xp: 1}]}]}
    - {id: once, knight: plain, abilities: [{on: pause, limit: game, do: [gain: {xp: 1}]}]}
    - {id: dear, knight: plain, abilities: [{on: camp, cost: {ammo: 1}, do: [gain: {xp: 1}]}]}
    - {id: may, knight: plain, abilities: [{on: camp, may: true, limit: game, do: [gain: {xp: 1}]}]}
    - {id: thick-skin, knight: plain, abilities: [{prevent: wounds, up-to: 2}, {prevent: damage, up-to: 2}]}
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}
    - {id: clock, slot: item, value: 3, repair: 1}
    - {id: flare, slot: item, value: 1, repair: 1, abilities: [{on: pause, cost: {this: break}, do: [gain: {xp: 1}]}]}
    - {id: pill, copies: 2, slot: item, value: 1, repair: 1, abilities: [{on: pause, cost: {this: discard}, do: [gain: {xp: 1}]}]}
  special:
    - {id: coupon, number: 90, abilities: [{on: pause, cost: {this: discard}, do: [gain: {xp: 1}]}]}

situations:
  - name: Supplies are paid
    given: {knights: [{upgrades: [supplies], fuel: 2, water: 1}]}
    choices: [use:upgrade:supplies]
    expect: {water-pool: 12, knights: [{fuel: 1, water: 0, xp: 1}]}

  - name: A cost in water can't be met by dehydrating
    given: {knights: [{upgrades: [supplies], fuel: 2}]}
    expect: {decision: turn, not-offered: [use:upgrade:supplies]}

  - name: "`any` is the knight's choice"
    given: {knights: [{upgrades: [any], fuel: 1, ammo: 1, meds: 1}]}
    choices: [use:upgrade:any, give:meds]
    expect: {knights: [{fuel: 0, ammo: 1, meds: 0, xp: 1}]}

  - name: One Fuel can't count twice
    given: {knights: [{upgrades: [any, mixed], fuel: 1}]}
    expect: {decision: turn, not-offered: [use:upgrade:any, use:upgrade:mixed]}

  - name: "`value` is paid as in a barter, with no change"
    given: {knights: [{upgrades: [value], stowed: [clock]}]}
    choices: [use:upgrade:value]
    expect: {discards: {gear: [clock]}, knights: [{stowed: [], fuel: 0, xp: 1}]}

  - name: Water counts towards `value`
    rules: [W3]
    given: {knights: [{upgrades: [value], water: 2}]}
    choices: [use:upgrade:value]
    expect: {knights: [{water: 0, xp: 1}]}

  - name: Broken gear counts half towards `value`
    given: {knights: [{upgrades: [value], stowed: [clock], broken: [clock]}]}
    expect: {decision: turn, not-offered: [use:upgrade:value]}

  - name: "`gear` is a card of the knight's choice"
    given: {knights: [{upgrades: [gear], stowed: [brick, clock]}]}
    choices: [use:upgrade:gear, give:brick]
    expect: {knights: [{stowed: [clock], xp: 1}]}

  - name: "`gear` can't be paid with no cards"
    given: {knights: [{upgrades: [gear], fuel: 5}]}
    expect: {decision: turn, not-offered: [use:upgrade:gear]}

  - name: One card can't count twice
    given: {knights: [{upgrades: [gear-and-value], stowed: [clock]}]}
    expect: {decision: turn, not-offered: [use:upgrade:gear-and-value]}

  - name: "`wounds` may leave one to spare"
    given: {knights: [{upgrades: [wounds], wounds: 3, radiation: 2}]}
    choices: [use:upgrade:wounds]
    expect: {knights: [{wounds: 5, xp: 1}]}

  - name: "`wounds` is never the last"
    given: {knights: [{upgrades: [wounds], wounds: 4, radiation: 2}]}
    expect: {decision: turn, not-offered: [use:upgrade:wounds]}

  - name: "`damage` may wreck the vehicle"
    given: {knights: [{upgrades: [damage], damage: 2}]}
    choices: [use:upgrade:damage]
    expect: {knights: [{damage: 4, xp: 1}]}

  - name: "`damage` must fit in full"
    given: {knights: [{upgrades: [damage], damage: 3}]}
    expect: {decision: turn, not-offered: [use:upgrade:damage]}

  - name: A cost can't be prevented
    given: {knights: [{upgrades: [wounds, damage, thick-skin]}]}
    choices: [use:upgrade:wounds, use:upgrade:damage]
    expect: {knights: [{wounds: 2, damage: 2, xp: 2}]}

  - name: "`this: break`"
    given: {knights: [{equipped: [flare]}]}
    choices: [use:gear:flare]
    expect: {knights: [{broken: [flare], xp: 1}]}

  - name: "`this: discard`, for gear and for a special card"
    given: {knights: [{equipped: [pill], specials: [coupon]}]}
    choices: [use:gear:pill, use:special:coupon]
    expect: {discards: {gear: [pill]}, knights: [{equipped: [], specials: [], xp: 2}]}

  - name: Each copy of a card has its own use
    given: {knights: [{equipped: [pill, pill]}]}
    choices: [use:gear:pill, use:gear:pill]
    expect: {knights: [{equipped: [], xp: 2}]}

  - name: A `pause` limited to once a game doesn't come back
    given: {knights: [{upgrades: [once]}]}
    choices: [use:upgrade:once, end-turn]
    expect: {round: 2, not-offered: [use:upgrade:once], knights: [{xp: 1}]}

  - name: A cost makes an ability optional
    given: {knights: [{upgrades: [dear], ammo: 1}]}
    choices: [camp]
    expect: {decision: ability, options: [use:upgrade:dear, decline]}

  - name: An ability that can't be paid for isn't asked about
    given: {knights: [{upgrades: [dear]}]}
    choices: [camp]
    expect: {decision: turn, knights: [{xp: 0}]}

  - name: Declining a `may` doesn't use up its limit
    given: {knights: [{upgrades: [may]}]}
    choices: [camp, decline, end-turn, camp, use:upgrade:may, end-turn, camp]
    expect: {decision: turn, round: 3, knights: [{xp: 1}]}
