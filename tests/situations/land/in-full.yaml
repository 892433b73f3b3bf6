# What an adventure or a story has begun is finished, whatever befalls the knight on the way.
content:
  adventure:
    - id: chores
      minutes: 5
      rounds: [5]
      start: melbourne
      opening: chores-opening
      objectives: [{text: {en: Try., pl: Próbuj.}}]
      out-of-time: chores-end
      wiped-out: chores-end
      actions:
        - {id: stray, do: [lost, advance: favour, advance: coins]}
        - {id: perish, do: [injury: 1, advance: bells, gain: {water: 1}]}
      abilities:
        - {on: round-end, when: {knight: injured}, do: [injury: 1, advance: bells]}
        - {on: round-end, do: [advance: bells, everyone: [{advance: coins, by: -9}, {advance: coins, by: 2}]]}
  ending:
    - {id: chores-end}
  track:
    - {id: coins, held: true}
    - {id: favour, local: true}
    - {id: bells}
  injury:
    - {id: limp, copies: 3}
  story:
    - {id: chores-opening}
    - {id: plunge, do: [wounds: 2, gain: {ammo: 2}, {test: tech, difficulty: 1, failure: [radiation: 1, damage: 1]}]}
  destination-card:
    - id: cove
      destination: tasmania
      glance: plunge
      choices: [{id: a, story: plunge}, {id: b, story: plunge}, {id: c, story: plunge}]

situations:
  - name: The boar and the knight fall together, and the goal pays its 3 yarns
    rules: [L3, L22]
    adventure: waltzing-matilda
    given:
      tasks: [matilda-razorback]
      figures: {matilda-boar: m12}
      knights: [{space: m12, wounds: 7, equipped: [paddle]}, {}]
    chance:
      dice: [2, 2, 2, 2, 2]
      enemy-dice: [3, 2]
      injury: [blank]
      task: [matilda-stamps]
      choice: [take]
    choices: [plot:hunt-boar, fight:paddle]
    expect:
      completed: [matilda-razorback]
      tasks: [matilda-stamps]
      knights: [{unconscious: true, xp: 2, tracks: {matilda-swag: 3}}]

  - name: A goal met by arriving pays a knight who arrives unconscious
    rules: [L3, V12]
    adventure: waltzing-matilda
    given: {tasks: [matilda-sieve], knights: [{fuel: 2, wounds: 7}, {}]}
    chance:
      injury: [blank]
      sea-die: [2]
      sea: [blank]
      task: [matilda-two-up]
    choices: [voyage:adelaide, ship:cutter]
    expect: {completed: [matilda-sieve], knights: [{unconscious: true, tracks: {matilda-swag: 1}}]}

  - name: A knight is Lost only when the plot action is over
    rules: [L3, B4]
    adventure: chores
    given: {knights: [{}, {}]}
    choices: [plot:stray]
    expect: {turn: 2, tracks: {favour@melbourne: 1}, knights: [{lost: true, tracks: {coins: 1}}]}

  - name: Or eliminated, and then gives back what it brought
    rules: [L3, L26]
    adventure: chores
    given: {knights: [{injuries: [limp, limp]}, {}]}
    chance: {injury: [limp]}
    choices: [plot:perish]
    expect: {turn: 2, tracks: {bells: 1}, water-pool: 12, knights: [{eliminated: true}]}

  - name: The round's end goes on though it eliminates the first knight
    rules: [L2, L3]
    adventure: chores
    given: {turn: 2, knights: [{injuries: [limp, limp]}, {}]}
    chance: {injury: [limp]}
    choices: [end-turn]
    expect: {round: 2, tracks: {bells: 2}, knights: [{eliminated: true}, {tracks: {coins: 2}}]}

  - name: What the adventure counts afresh, it counts for the unconscious too
    rules: [L2, L3]
    adventure: chores
    given: {turn: 2, knights: [{unconscious: true, wounds: 8, tracks: {coins: 5}}, {}]}
    choices: [end-turn]
    expect: {round: 2, knights: [{tracks: {coins: 2}}, {tracks: {coins: 2}}]}

  - name: A story that knocks the knight out still pays, but asks nothing more
    rules: [L24, P5]
    given: {revealed: {tasmania: cove}, knights: [{space: tasmania, wounds: 7}, {}]}
    chance: {injury: [blank]}
    choices: [claim:a]
    expect: {turn: 2, knights: [{unconscious: true, ammo: 2, damage: 0}]}
