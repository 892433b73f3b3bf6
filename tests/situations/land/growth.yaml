content:
  wasteland:
    - {id: lesson, deck: highway-desert, event: [gain: {xp: 1}]}
    - {id: schooling, deck: highway-desert, event: [gain: {xp: 4}]}
    - id: cur
      deck: highway-desert
      enemy: {type: beast, health: 1, attack: melee, dice: [white], rewards: {xp: 1}}
  personal-upgrade:
    - {id: own-a, knight: plain, abilities: [{bonus: speed, by: 1}]}
    - {id: own-b, knight: plain}
    - {id: own-c, knight: plain}
    - {id: own-d, knight: plain}
  general-upgrade:
    - {id: heads, card: coin}
    - {id: tails, card: coin}
    - {id: recto, card: leaf}
    - {id: verso, card: leaf}

situations:
  - name: 2 XP bring nothing
    rules: [L30]
    given: {knights: [{xp: 1}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{xp: 2, upgrades: []}]}

  - name: 3 XP offer the knight's own four and both sides of two cards
    rules: [L30]
    given: {knights: [{xp: 2}]}
    chance: {highway-desert: [cur], dice: [1, 0], enemy-dice: [0], general-upgrade: [coin, leaf]}
    choices: [move:m12, fight:none]
    expect:
      options:
        [upgrade:own-a, upgrade:own-b, upgrade:own-c, upgrade:own-d,
         upgrade:heads, upgrade:tails, upgrade:recto, upgrade:verso]

  - name: An upgrade works from then on, and the XP are kept
    rules: [L30]
    given: {decks: {general-upgrade: []}, knights: [{xp: 2}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12, upgrade:own-a, end-turn]
    expect: {offered: [move:o8], knights: [{xp: 3, upgrades: [own-a]}]}  # five hexes away

  - name: A side taken takes its card, and the other card can be drawn again
    rules: [L30]
    given: {decks: {general-upgrade: [coin, leaf]}, knights: [{xp: 2}]}
    chance: {highway-desert: [schooling], general-upgrade: [coin]}
    choices: [move:m12, upgrade:tails]
    expect:  # 6 XP: two upgrades
      decision: upgrade
      offered: [upgrade:recto, upgrade:verso]
      not-offered: [upgrade:heads, upgrade:tails]
      knights: [{upgrades: [tails]}]

  - name: 4 XP bring no second upgrade
    rules: [L30]
    given: {knights: [{xp: 3, upgrades: [own-a]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{xp: 4, upgrades: [own-a]}]}

  - name: 6 XP offer what is left of the knight's own, with no general card to draw
    rules: [L10, L30]
    given: {decks: {general-upgrade: []}, knights: [{xp: 5, upgrades: [own-a]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {options: [upgrade:own-b, upgrade:own-c, upgrade:own-d]}

  - name: 10 XP offer the one general card left
    rules: [L10, L30]
    given: {decks: {general-upgrade: [coin]}, knights: [{xp: 9, upgrades: [own-a, own-b]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {options: [upgrade:own-c, upgrade:own-d, upgrade:heads, upgrade:tails]}

  - name: Jumping past 15 XP brings the fourth
    rules: [L30]
    given: {decks: {general-upgrade: []}, knights: [{xp: 14, upgrades: [own-a, own-b]}]}
    chance: {highway-desert: [schooling]}
    choices: [move:m12, upgrade:own-d]
    expect: {decision: turn, knights: [{xp: 18, upgrades: [own-a, own-b, own-d]}]}

  - name: There is no fifth
    rules: [L30]
    given: {knights: [{xp: 18}]}
    chance: {highway-desert: [schooling]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{xp: 22, upgrades: []}]}

  - name: With nothing at all to take, play goes on
    rules: [L10, L30]
    given:
      decks: {general-upgrade: []}
      knights: [{xp: 2, upgrades: [own-a, own-b, own-c, own-d]}]
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{xp: 3}]}
