content:
  wasteland:
    - id: fork
      deck: highway-desert
      event:
        - choose:
            - {id: toll, cost: {fuel: 1}, do: [everyone: [gain: {meds: 1}]]}
            - {id: ford, do: [everyone: [damage: 1]]}
          party: true

situations:
  - name: Each knight votes in turn, wherever they are
    rules: [L45]
    given: {knights: [{fuel: 1}, {space: perth}]}
    chance: {highway-desert: [fork]}
    choices: [move:m12, choose:toll]
    expect: {decision: choose, seat: 2, options: [choose:toll, choose:ford]}

  - name: The majority wins, and the knight who met the choice pays
    rules: [L45]
    given: {knights: [{fuel: 1}, {fuel: 1}, {fuel: 1}]}
    chance: {highway-desert: [fork]}
    choices: [move:m12, choose:ford, choose:toll, choose:toll]
    expect: {knights: [{fuel: 0, meds: 1, damage: 0}, {fuel: 1, meds: 1}, {fuel: 1, meds: 1}]}

  - name: The last knight isn't asked once the vote is decided
    rules: [L45]
    given: {knights: [{fuel: 1}, {}, {}]}
    chance: {highway-desert: [fork]}
    choices: [move:m12, choose:ford, choose:ford]
    expect: {decision: turn, knights: [{damage: 1}, {damage: 1}, {damage: 1}]}

  - name: A tie is settled by lot
    rules: [L45]
    given: {knights: [{fuel: 1}, {}]}
    chance: {highway-desert: [fork], choice: [choose:ford]}
    choices: [move:m12, choose:toll, choose:ford]
    expect: {knights: [{fuel: 1, damage: 1}]}

  - name: A card doesn't ask a knight with a voyage token, or one who is unconscious
    rules: [L45, V14]
    given: {knights: [{fuel: 1}, {voyage-token: true}, {unconscious: true}]}
    chance: {highway-desert: [fork]}
    choices: [move:m12, choose:toll]
    expect: {decision: turn, knights: [{fuel: 0, meds: 1}]}

  - name: Rivals don't vote
    rules: [L45]
    adventure: crown-of-australia
    given: {knights: [{fuel: 1}, {}]}
    chance: {highway-desert: [fork]}
    choices: [move:m12, choose:toll]
    expect: {knights: [{fuel: 0, meds: 1}]}
