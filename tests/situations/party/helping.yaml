content:
  wasteland:
    - id: lock
      deck: highway-desert
      event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}], failure: [damage: 1]}]
    - id: vault
      deck: highway-desert
      event: [{test: tech, difficulty: 4, success: [gain: {fuel: 1}], failure: [damage: 1]}]
  knight:
    - id: handy
      health: 8
      resistance: 2
      repair: 2
      exploration: 2
      skills:
        blades: [white]
        guns: [white]
        survival: [white]
        negotiation: [white]
        tech: [white]
        aid: [white]
      kit: {vehicle: plain, gear: [], supplies: {}}
  personal-upgrade:
    - {id: coach, knight: plain, abilities: [{bonus: help, by: 1}, {on: helped, do: [gain: {meds: 1}]}]}
    - {id: stretcher, knight: plain, abilities: [{on: pause, do: [another: [heal: 2]]}]}
    - {id: hermit, knight: plain, abilities: [{on: turn-start, when: {company: false}, do: [gain: {ammo: 1}]}]}
    - {id: sociable, knight: plain, abilities: [{on: turn-start, when: {company: true}, do: [gain: {ammo: 1}]}]}

situations:
  - name: A partner on the space is asked when a test falls short
    rules: [L42]
    given: {knights: [{}, {space: m12}]}
    chance: {highway-desert: [lock], dice: [1, 0]}
    choices: [move:m12]
    expect: {decision: help, seat: 2, options: [help, decline]}

  - name: The helper's two dice count, and the one with no success wounds the helper
    rules: [L42]
    given: {knights: [{}, {space: m12}]}
    chance: {highway-desert: [lock], dice: [1, 0, 1, x]}
    choices: [move:m12, help]
    expect: {knights: [{fuel: 1, damage: 0, wounds: 0}, {fuel: 0, wounds: 1}]}

  - name: Help that fails costs both
    rules: [L42]
    given: {knights: [{}, {space: m12}]}
    chance: {highway-desert: [lock], dice: [1, 0, 0, 0]}
    choices: [move:m12, help]
    expect: {knights: [{fuel: 0, damage: 1}, {wounds: 2, damage: 0}]}

  - name: Helping can knock the helper out, and the test is passed all the same
    rules: [L42, L24]
    given: {knights: [{}, {space: m12, wounds: 7}]}
    chance: {highway-desert: [lock], dice: [1, 0, 1, 0], injury: [blank]}
    choices: [move:m12, help]
    expect: {knights: [{fuel: 1}, {unconscious: true}]}

  - name: If one partner declines the next is asked, and only one helps
    rules: [L42]
    given: {knights: [{}, {space: m12}, {space: m12}, {space: m12}]}
    chance: {highway-desert: [lock], dice: [0, 0, 1, 0]}
    choices: [move:m12, accept, decline, help]
    expect: {decision: turn, knights: [{damage: 1}, {wounds: 0}, {wounds: 1}, {wounds: 0}]}

  - name: Nobody is asked whose dice couldn't pass it
    rules: [L42]
    given: {knights: [{}, {knight: handy, space: m12}]}
    chance: {highway-desert: [vault], dice: [1, 0]}
    choices: [move:m12, accept]
    expect: {decision: turn, knights: [{damage: 1}]}

  - name: A partner with a voyage token can't help
    rules: [L42, V14]
    given: {knights: [{}, {space: m12, voyage-token: true}]}
    chance: {highway-desert: [lock], dice: [1, 0]}
    choices: [move:m12, accept]
    expect: {decision: turn, knights: [{damage: 1}]}

  - name: "`help` adds successes, and `helped` follows"
    rules: [L42]
    given: {knights: [{}, {space: m12, upgrades: [coach]}]}
    chance: {highway-desert: [lock], dice: [1, 0, 0, 0]}
    choices: [move:m12, help]
    expect: {knights: [{fuel: 1, meds: 0}, {wounds: 2, meds: 1}]}

  - name: "`another` reaches the knight who is picked, however far away"
    given: {knights: [{upgrades: [stretcher], wounds: 3}, {space: perth, wounds: 3}, {wounds: 3}]}
    choices: [use:upgrade:stretcher, seat:1]
    expect: {knights: [{wounds: 3}, {wounds: 1}, {wounds: 3}]}

  - name: "`another` doesn't reach a knight with a voyage token"
    rules: [V14]
    given: {knights: [{upgrades: [stretcher]}, {wounds: 3, voyage-token: true}]}
    expect: {not-offered: [use:upgrade:stretcher]}

  - name: "`company` needs a conscious knight on the space"
    given: {knights: [{upgrades: [sociable]}, {}]}
    expect: {knights: [{ammo: 1}]}

  - name: An unconscious knight is no `company`
    given: {knights: [{upgrades: [sociable]}, {unconscious: true}, {space: perth}]}
    expect: {knights: [{ammo: 0}]}

  - name: "`company: false` holds for a knight alone"
    given: {knights: [{upgrades: [hermit]}]}
    expect: {knights: [{ammo: 1}]}

  - name: "`company: false` doesn't hold beside a partner"
    given: {knights: [{upgrades: [hermit]}, {}]}
    expect: {knights: [{ammo: 0}]}
