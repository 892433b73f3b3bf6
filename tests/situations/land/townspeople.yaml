content:
  deed:
    - {id: kindness}
  encounter:
    - {id: baker, city: melbourne, do: [gain: {meds: 1}]}
    - {id: smith, city: melbourne, do: [gain: {ammo: 1}]}
    - {id: debtor, city: melbourne, when: {deed: kindness}, do: [gain: {fuel: 2}]}
    - {id: bouncer, city: melbourne, do: [go-to: {space: m12}]}
    - {id: pearler, city: darwin, do: [gain: {fuel: 1}]}
    - {id: old-friend, when: {deed: kindness}, do: [gain: {fuel: 3}]}
  wasteland:
    - {id: letter, deck: highway-desert, encounter: H}

situations:
  - name: One of this city's people is about
    rules: [L13]
    side-trips: [baker, pearler, debtor]
    given: {}
    choices: [city]
    expect: {options: [visit:market, visit:quack, visit:garage, call:baker, done]}

  - name: Another is about in the next round
    rules: [L13]
    side-trips: [baker, smith]
    given: {round: 2}
    choices: [city]
    expect: {options: [visit:market, visit:quack, visit:garage, call:baker, done]}

  - name: And another in the round after
    rules: [L13]
    side-trips: [baker, smith]
    given: {round: 3}
    choices: [city]
    expect: {options: [visit:market, visit:quack, visit:garage, call:smith, done]}

  - name: One who has heard of the knight's deed comes first
    rules: [L13]
    side-trips: [baker, smith, debtor]
    given: {knights: [{deeds: [kindness]}]}
    choices: [city]
    expect: {options: [visit:market, visit:quack, visit:garage, call:debtor, done]}

  - name: A call takes no visit, and there is one in an action
    rules: [L13]
    side-trips: [baker, smith]
    given: {}
    choices: [city, call:smith, visit:garage]
    expect: {options: [visit:market, visit:quack, done], knights: [{ammo: 1}]}

  - name: A person's scene is told once in a game
    rules: [L13]
    side-trips: [baker]
    given: {knights: [{}, {}]}
    choices: [city, call:baker, done, end-turn, city]
    expect: {turn: 2, options: [visit:market, visit:quack, visit:garage, done]}

  - name: A call that takes the knight out of town ends the city action
    rules: [L13]
    side-trips: [bouncer]
    given: {}
    choices: [city, call:bouncer]
    expect: {decision: turn, knights: [{space: m12}]}

  - name: A random encounter that answers a deed comes before any other
    rules: [L8]
    given: {knights: [{deeds: [kindness], fuel: 1}]}
    chance: {highway-desert: [letter]}
    choices: [move:m12]
    expect: {knights: [{fuel: 4}]}
