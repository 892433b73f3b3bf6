content:
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}

situations:
  - name: Leaving a cache takes no action, and its water stays out of the pool
    rules: [L44, W1]
    given: {knights: [{water: 2, fuel: 1, stowed: [brick]}, {space: perth}]}
    choices: [cache, give:water, give:brick, done]
    expect:
      caches: {melbourne: [water, brick]}
      water-pool: 10
      actions-left: 2
      knights: [{water: 1, fuel: 1, stowed: []}]

  - name: There is nobody to leave one for when the party is together
    rules: [L44]
    given: {knights: [{fuel: 1}, {}]}
    expect: {not-offered: [cache]}

  - name: Rivals leave none
    rules: [L44]
    adventure: crown-of-australia
    given: {knights: [{fuel: 1}, {space: perth}]}
    expect: {not-offered: [cache]}

  - name: A knight who drives through takes it all
    rules: [L44]
    given: {caches: {m12: [meds, meds, brick]}, knights: [{water: 1}, {space: perth}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:n12]
    expect: {caches: {}, knights: [{space: n12, meds: 2, stowed: [brick]}]}  # L6

  - name: So does a partner who has a pause there
    rules: [L44]
    given: {caches: {melbourne: [water]}, knights: [{}, {space: perth}]}
    expect: {caches: {}, water-pool: 11, knights: [{water: 1}]}
