# A story tries each condition and advances the track of every one that holds.
content:
  story:
    - id: during
      do:
        - {when: {during: move}, then: [advance: move]}
        - {when: {during: voyage}, then: [advance: voyage]}
        - {when: {during: explore}, then: [advance: explore]}
        - {when: {during: camp}, then: [advance: camp]}
        - {when: {during: city}, then: [advance: city]}
        - {when: {during: fight}, then: [advance: fight]}
        - {when: {during: aquatic-challenge}, then: [advance: aquatic]}
    - id: enemy
      do:
        - {when: {enemy: human}, then: [advance: human]}
        - {when: {enemy: mutant}, then: [advance: mutant]}
        - {when: {enemy: beast}, then: [advance: beast]}
        - {when: {enemy: machine}, then: [advance: machine]}
        - {when: {enemy: boss}, then: [advance: boss]}
        - {when: {enemy: aquatic}, then: [advance: aquatic]}
        - {when: {enemy: ranged}, then: [advance: ranged]}
        - {when: {enemy: melee}, then: [advance: melee]}
  track:
    - {id: move}
    - {id: voyage}
    - {id: explore}
    - {id: camp}
    - {id: city}
    - {id: fight}
    - {id: aquatic}
    - {id: human}
    - {id: mutant}
    - {id: beast}
    - {id: machine}
    - {id: boss}
    - {id: ranged}
    - {id: melee}
  personal-upgrade:
    - id: diarist
      knight: plain
      abilities:
        - {on: turn-start, do: [story: during]}
        - {on: camp, do: [story: during]}
        - {on: city, do: [story: during]}
        - {on: fight-start, do: [story: during]}
    - {id: spotter, knight: plain, aquatic: true, abilities: [{on: fight-start, do: [story: enemy]}]}
    - {id: opener, knight: plain, abilities: [{dice: red, when: {during: first-test}}]}
    - {id: handy, knight: plain, abilities: [{dice: red, when: {skill: [tech, guns]}}]}
    - {id: marksman, knight: plain, abilities: [{dice: red, when: {attack: ranged}}]}
    - {id: fencer, knight: plain, abilities: [{dice: red, when: {attack: melee}}]}
    - {id: boxer, knight: plain, abilities: [{dice: red, when: {attack: unarmed}}]}
    - {id: juggler, knight: plain, abilities: [{dice: red, when: {attack: two-weapons}}]}
  exploration:
    - {id: diary, highway: {risk: [story: during]}, desert: {}, scrub: {}, mountains: {}}
  sea:
    - {id: diary, aquatic: true, event: [{when: {during: aquatic-challenge}, then: [advance: aquatic]}, story: during]}
  wasteland:
    - {id: diary, deck: highway-desert, event: [story: during, story: enemy]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 3, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: king, deck: highway-desert, enemy: {type: mutant, health: 3, attack: ranged, dice: [white], boss: true}}
    - {id: eel, deck: highway-desert, aquatic: true, enemy: {type: beast, health: 3, attack: melee, dice: [white]}}
    - {id: drone, deck: highway-desert, enemy: {type: machine, health: 3, attack: ranged, dice: [white]}}
    - id: exam
      deck: highway-desert
      event:
        - {test: aid, difficulty: 3, success: [gain: {fuel: 1}]}
        - {test: tech, difficulty: 3, success: [gain: {ammo: 1}]}
    - {id: range, deck: highway-desert, event: [{test: guns, difficulty: 1, success: [gain: {fuel: 1}]}]}
  gear:
    - {id: stick, copies: 2, slot: hand, value: 2, repair: 1, weapon: {attack: melee, dice: [green]}}
    - {id: pistol, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}

situations:
  - name: A move's card is during the move, with no enemy
    given: {knights: [{upgrades: [diarist]}]}
    chance: {highway-desert: [diary]}
    choices: [move:m12]
    expect: {tracks: {move: 1}}

  - name: An Aquatic sea card is during a voyage and an Aquatic challenge
    given: {knights: [{fuel: 2, water: 1}]}
    chance: {sea-die: [6], sea: [diary]}
    choices: [voyage:sydney, ship:cutter]
    expect: {tracks: {voyage: 1, aquatic: 1}}  # the story entry isn't itself Aquatic

  - name: A risk is during exploring, and a camp during a camp
    given: {knights: [{space: m12, upgrades: [diarist]}]}
    chance: {exploration: [diary]}
    choices: [explore, take, camp]
    expect: {tracks: {explore: 1, camp: 1}}

  - name: During a city action
    given: {knights: [{upgrades: [diarist]}]}
    choices: [city]
    expect: {tracks: {city: 1}}

  - name: A move's fight is during both
    given: {knights: [{upgrades: [diarist]}]}
    chance: {highway-desert: [thug], dice: [0, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {tracks: {move: 1, fight: 1}}

  - name: "`first-test` is the card's first only"
    given: {knights: [{upgrades: [opener]}]}
    chance: {highway-desert: [exam], dice: [0, 0, 3,   0, 0]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1, ammo: 0}]}

  - name: A camp's Aid test is no card's `first-test`
    given: {knights: [{upgrades: [opener], wounds: 5, meds: 1}]}
    chance: {dice: [1, 0]}
    choices: [camp, heal:0]
    expect: {knights: [{wounds: 1}]}

  - name: "`skill` holds for the listed skills only"
    given: {knights: [{upgrades: [handy]}]}
    chance: {highway-desert: [exam], dice: [0, 0,   0, 0, 3]}
    choices: [move:m12]
    expect: {knights: [{fuel: 0, ammo: 1}]}

  - name: A shot rolls Guns and is a ranged attack
    given: {knights: [{upgrades: [handy, marksman, fencer, boxer], equipped: [pistol], ammo: 1}]}
    chance: {highway-desert: [thug], dice: [0, 0, 0, 1, 2]}
    choices: [move:m12, fight:pistol]
    expect: {knights: [{xp: 1}]}

  - name: A test of Guns is no attack
    given: {knights: [{upgrades: [marksman]}]}
    chance: {highway-desert: [range], dice: [1, 0]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: One blade is melee, but neither unarmed nor two weapons
    given: {knights: [{upgrades: [marksman, fencer, boxer, juggler], equipped: [stick]}]}
    chance: {highway-desert: [thug], dice: [0, 0, 0, 0, 3], enemy-dice: [0]}
    choices: [move:m12, fight:stick]
    expect: {knights: [{xp: 1}]}

  - name: A punch is unarmed and melee
    given: {knights: [{upgrades: [fencer, boxer]}]}
    chance: {highway-desert: [thug], dice: [0, 0, 1, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: Two blades are two weapons
    given: {knights: [{upgrades: [juggler], equipped: [stick, stick]}]}
    chance: {highway-desert: [thug], dice: [0, 0, 0, 0, 0, 3], enemy-dice: [0]}
    choices: [move:m12, "fight:stick+stick#2"]
    expect: {knights: [{xp: 1}]}

  - name: A human in melee
    given: {knights: [{upgrades: [spotter]}]}
    chance: {highway-desert: [thug], dice: [0, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {tracks: {human: 1, melee: 1}}

  - name: A mutant boss at range
    given: {knights: [{upgrades: [spotter]}]}
    chance: {highway-desert: [king], dice: [0, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {tracks: {mutant: 1, boss: 1, ranged: 1}}

  - name: An Aquatic beast
    given: {knights: [{upgrades: [spotter]}]}
    chance: {highway-desert: [eel], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {tracks: {beast: 1, aquatic: 1, melee: 1}}

  - name: A machine
    given: {knights: [{upgrades: [spotter]}]}
    chance: {highway-desert: [drone], dice: [0, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {tracks: {machine: 1, ranged: 1}}
