situations:
  - name: A call takes an action, and is made once a turn
    rules: [L49, L3]
    given: {knights: [{}, {space: perth}, {space: darwin}]}
    choices: [radio:1]
    expect: {actions-left: 1, not-offered: [radio:1, radio:2]}

  - name: The partner has three actions, and can't call back
    rules: [L49]
    given: {knights: [{}, {space: perth}]}
    choices: [radio:1, end-turn]
    expect: {turn: 2, actions-left: 3, not-offered: [radio:0]}

  - name: The partner may move twice, but no more
    rules: [L49]
    given: {knights: [{space: perth}, {space: n12}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [radio:1, end-turn, move:m12, move:melbourne]
    expect: {actions-left: 1, not-offered: [move:m12], knights: [{}, {space: melbourne}]}

  - name: A call waits for the next round, and serves for one turn
    rules: [L49]
    given: {knights: [{}, {space: perth}]}
    choices: [end-turn, radio:0, end-turn, camp, end-turn, end-turn]
    expect: {round: 3, turn: 1, actions-left: 2}

  - name: A knight follows one call at a time
    rules: [L49]
    given: {knights: [{}, {space: perth}, {space: darwin}]}
    choices: [radio:2, end-turn]
    expect: {turn: 2, offered: [radio:0], not-offered: [radio:2]}

  - name: There is no call to a partner who is here, is unconscious or holds a voyage token
    rules: [L49, V14]
    given:
      knights:
        - {}
        - {}
        - {space: perth, wounds: 8, unconscious: true}
        - {space: tasmania, voyage-token: true}
    expect: {not-offered: [radio:1, radio:2, radio:3]}

  - name: A call needs an action
    rules: [L49]
    given: {actions-left: 0, knights: [{}, {space: perth}]}
    expect: {not-offered: [radio:1]}

  - name: Rivals make none
    rules: [L49]
    adventure: crown-of-australia
    given: {knights: [{}, {space: perth}]}
    expect: {not-offered: [radio:1]}
