content:
  wasteland:
    - {id: lesson, deck: highway-desert, event: [gain: {xp: 1}]}
    - {id: schooling, deck: highway-desert, event: [gain: {xp: 5}]}
  personal-upgrade:
    - {id: own-a, knight: plain, abilities: [{bonus: speed, by: 1}]}
    - {id: own-b, knight: plain}
    - {id: own-c, knight: plain, after: own-a}
    - {id: own-d, knight: plain, after: own-c}
  general-upgrade:
    - {id: heads, card: coin}
    - {id: tails, card: coin}
    - {id: recto, card: leaf}
    - {id: verso, card: leaf}

situations:
  - name: 1 XP brings nothing
    rules: [L30]
    given: {knights: [{xp: 0}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{xp: 1, upgrades: []}]}

  - name: 2 XP offer the first step of each build, and both sides of one card
    rules: [L30]
    given: {knights: [{xp: 1}]}
    chance: {highway-desert: [lesson], general-upgrade: [coin]}
    choices: [move:m12]
    expect: {options: [upgrade:own-a, upgrade:own-b, upgrade:heads, upgrade:tails]}

  - name: An upgrade works from then on, and the XP are kept
    rules: [L30]
    given: {knights: [{xp: 1}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12, upgrade:own-a, end-turn]
    expect: {offered: [move:o8], knights: [{xp: 2, upgrades: [own-a]}]}  # five hexes away

  - name: A side taken takes its card with it
    rules: [L30]
    given: {decks: {general-upgrade: [coin, leaf]}, knights: [{xp: 1}]}
    chance: {highway-desert: [schooling], general-upgrade: [coin]}
    choices: [move:m12, upgrade:tails]
    expect:  # 6 XP: two upgrades
      decision: upgrade
      offered: [upgrade:recto, upgrade:verso]
      not-offered: [upgrade:heads, upgrade:tails]
      knights: [{upgrades: [tails]}]

  - name: 5 XP bring no second upgrade
    rules: [L30]
    given: {knights: [{xp: 4, upgrades: [own-a]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{xp: 5, upgrades: [own-a]}]}

  - name: 6 XP offer the next step of a build, but not the one after it
    rules: [L10, L30]
    given: {knights: [{xp: 5, upgrades: [own-a]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {options: [upgrade:own-b, upgrade:own-c]}

  - name: 12 XP offer the third step
    rules: [L30]
    given: {decks: {general-upgrade: [coin]}, knights: [{xp: 11, upgrades: [own-a, own-c]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {options: [upgrade:own-b, upgrade:own-d, upgrade:heads, upgrade:tails]}

  - name: Jumping past 20 XP brings the fourth
    rules: [L30]
    given: {knights: [{xp: 19, upgrades: [own-a, own-c]}]}
    chance: {highway-desert: [schooling]}
    choices: [move:m12, upgrade:own-d]
    expect: {decision: turn, knights: [{xp: 24, upgrades: [own-a, own-c, own-d]}]}

  - name: 30 XP bring the fifth
    rules: [L30]
    given: {knights: [{xp: 29}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {decision: upgrade}

  - name: There is no sixth
    rules: [L30]
    given: {knights: [{xp: 38}]}
    chance: {highway-desert: [schooling]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{xp: 43, upgrades: []}]}

  - name: With nothing at all to take, play goes on
    rules: [L10, L30]
    given: {knights: [{xp: 1, upgrades: [own-a, own-b, own-c, own-d]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{xp: 2}]}
