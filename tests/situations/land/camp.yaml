# In option ids seats count from 0: `heal:0` treats the first knight.
content:
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}
    - {id: clock, slot: item, value: 3, repair: 2}
    - {id: engine, slot: item, value: 5, repair: 3}

situations:
  - name: Camping heals 1 wound and no radiation
    rules: [L12]
    given: {knights: [{space: m12, wounds: 3, radiation: 1}]}
    choices: [camp]
    expect: {actions-left: 1, knights: [{wounds: 2, radiation: 1}]}

  - name: Repair 2 removes 2 damage and no more
    rules: [L12]
    given: {knights: [{damage: 3}]}
    choices: [camp, repair, repair]
    expect: {decision: turn, knights: [{damage: 1}]}

  - name: Points may be split between the vehicle and gear
    rules: [L12, L29]
    given: {knights: [{damage: 2, stowed: [brick], broken: [brick]}]}
    choices: [camp, mend:brick, repair]
    expect: {decision: turn, knights: [{damage: 1, broken: []}]}

  - name: A card takes its whole repair cost
    rules: [L12, L29]
    given: {knights: [{damage: 1, stowed: [clock], broken: [clock]}]}
    choices: [camp, mend:clock]
    expect: {decision: turn, knights: [{damage: 1, broken: []}]}

  - name: A card dearer than the points can't be mended
    rules: [L12]
    given: {knights: [{stowed: [clock, engine], broken: [clock, engine]}]}
    choices: [camp]
    expect: {options: [mend:clock, done]}

  - name: Unused points aren't kept for the next camp
    rules: [L12]
    given: {knights: [{damage: 1, stowed: [engine], broken: [engine]}]}
    choices: [camp, done, end-turn, camp]
    expect: {options: [repair, done]}

  - name: Meds heal 2 wounds when the Aid test fails
    rules: [L12]
    given: {knights: [{wounds: 6, meds: 1}]}
    chance: {dice: [0, 0]}
    choices: [camp, heal:0]
    expect: {knights: [{wounds: 3, meds: 0}]}  # 6 - 1 - 2

  - name: And 3 when it passes
    rules: [L12]
    given: {knights: [{wounds: 6, meds: 1}]}
    chance: {dice: [1, 0]}
    choices: [camp, heal:0]
    expect: {knights: [{wounds: 2, meds: 0}]}

  - name: More successes heal no more
    rules: [L12]
    given: {knights: [{wounds: 6, meds: 1}]}
    chance: {dice: [2, 2]}
    choices: [camp, heal:0]
    expect: {knights: [{wounds: 2}]}

  - name: Meds remove 1 radiation instead
    rules: [L12]
    given: {knights: [{radiation: 3, meds: 2}]}
    choices: [camp, cleanse:0, cleanse:0]
    expect: {knights: [{radiation: 1, meds: 0}]}

  - name: The Aid test heals its wound after radiation too
    rules: [L12]
    given: {knights: [{radiation: 1, wounds: 3, meds: 1}]}
    chance: {dice: [1, 0]}
    choices: [camp, cleanse:0]
    expect: {knights: [{radiation: 0, wounds: 1}]}

  - name: Meds go to anyone on the space, and to nobody elsewhere
    rules: [L12]
    given: {knights: [{meds: 1}, {wounds: 2, radiation: 1}, {space: m12, wounds: 2}]}
    choices: [camp]
    expect: {decision: camp, seat: 1, offered: [heal:1, cleanse:1], not-offered: [heal:0, heal:2]}

  - name: A knight who joins treats the camper, but gets no rest and no Repair points
    rules: [L12]
    given: {knights: [{wounds: 5}, {meds: 2, wounds: 1, damage: 1}]}
    chance: {dice: [0, 0]}
    choices: [camp, done, heal:0]
    expect:
      decision: camp
      seat: 2
      not-offered: [repair]
      knights: [{wounds: 2}, {meds: 1, wounds: 1}]

  - name: An unconscious knight doesn't join
    rules: [L12]
    given: {knights: [{wounds: 3}, {meds: 2, unconscious: true, wounds: 8}]}
    choices: [camp]
    expect: {decision: turn, seat: 1, knights: [{wounds: 2}, {meds: 2}]}

  - name: An unconscious knight can be treated, and still has to come round
    rules: [L12, L25]
    given: {knights: [{meds: 1}, {unconscious: true, wounds: 8}]}
    chance: {dice: [0, 0]}
    choices: [camp, heal:1]
    expect: {knights: [{meds: 0}, {wounds: 6, unconscious: true}]}

  - name: Knights trade in a camp
    rules: [L12]
    given: {knights: [{fuel: 1}, {ammo: 1}]}
    choices: [camp, trade:1, give:fuel, ask:ammo, propose, agree]
    expect: {knights: [{fuel: 0, ammo: 1}, {fuel: 1, ammo: 0}]}

  - name: A knight fresh off a ship takes no part
    rules: [L12, V14]
    given: {knights: [{meds: 1, radiation: 1}, {wounds: 2, meds: 1, voyage-token: true}]}
    choices: [camp]
    expect: {options: [cleanse:0, done]}
