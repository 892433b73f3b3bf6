content:
  wasteland:
    - id: cur
      deck: highway-desert
      enemy: {type: beast, health: 3, attack: melee, dice: [white], rewards: {xp: 1}}
  personal-upgrade:
    - {id: tactic, knight: plain, abilities: [{bonus: hits, by: 1, when: {tactic: ram}}]}
    - {id: intent, knight: plain, abilities: [{bonus: hits, by: 1, when: {intent: heavy}}]}
    - {id: spare, knight: plain, abilities: [{on: victory, when: {spare: 1}, do: [gain: {meds: 1}]}]}
    - {id: run-cost, knight: plain, abilities: [{bonus: run-cost, by: -1}]}
    - {id: no-ram, knight: plain, abilities: [{perk: no-ram}]}
    - {id: ran, knight: plain, abilities: [{on: ran, do: [gain: {meds: 1}]}]}

situations:
  - name: "`tactic` holds for that tactic"
    rules: [L35]
    given: {knights: [{upgrades: [tactic]}]}
    chance: {highway-desert: [cur], dice: [1, 1, 0]}
    choices: [move:m12, tactic:ram]
    expect: {knights: [{xp: 1}]}

  - name: "`tactic` holds for no other"
    rules: [L35]
    given: {knights: [{upgrades: [tactic]}]}
    chance: {highway-desert: [cur], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 0}]}

  - name: "`intent` holds for that intent"
    rules: [L34]
    given: {knights: [{upgrades: [intent]}]}
    chance: {highway-desert: [cur], intent: [heavy], dice: [1, 1]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "`intent` holds for no other"
    rules: [L34]
    given: {knights: [{upgrades: [intent]}]}
    chance: {highway-desert: [cur], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 0}]}

  - name: "`spare` counts the wounds beyond Health"
    rules: [L38]
    given: {knights: [{upgrades: [spare]}]}
    chance: {highway-desert: [cur], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, meds: 1}]}

  - name: "`spare` doesn't hold for just enough"
    rules: [L38]
    given: {knights: [{upgrades: [spare]}]}
    chance: {highway-desert: [cur], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, meds: 0}]}

  - name: "`run-cost`"
    rules: [L36]
    given: {knights: [{upgrades: [run-cost], fuel: 2}]}
    chance: {highway-desert: [cur]}
    choices: [move:m12, tactic:run]
    expect: {knights: [{fuel: 1}]}

  - name: "`no-ram`"
    rules: [L35]
    given: {knights: [{upgrades: [no-ram]}]}
    chance: {highway-desert: [cur]}
    choices: [move:m12]
    expect: {barred: {"tactic:ram": L35}}

  - name: "`ran` comes after the price is paid"
    rules: [L36]
    given: {knights: [{upgrades: [ran], meds: 2}]}
    chance: {highway-desert: [cur]}
    choices: [move:m12, tactic:run]
    expect: {knights: [{meds: 1}]}
