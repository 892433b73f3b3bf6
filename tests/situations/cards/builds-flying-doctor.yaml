content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: lesson, deck: highway-desert, event: [upgrade]}
    - {id: hound, deck: highway-desert, enemy: {type: beast, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
  exploration:
    - {id: bare, copies: 3, highway: {}, desert: {}, scrub: {}, mountains: {}}

situations:
  - name: "radio-clinic: a camp heals everyone 2 and earns Fuel and XP"
    given: {knights: [{upgrades: [radio-clinic], wounds: 4}, {space: perth, wounds: 4}]}
    choices: [camp]
    expect: {knights: [{wounds: 1, fuel: 1, xp: 1}, {wounds: 2}]}

  - name: "radio-clinic: helping heals everyone"
    given: {knights: [{}, {upgrades: [radio-clinic], wounds: 2, space: m12}]}
    chance: {highway-desert: [lock], dice: [1, 0,   1, 1]}
    choices: [move:m12, help]
    expect: {knights: [{fuel: 1}, {wounds: 1}]}

  - name: "mirror-surgery: 1 Meds and a wound cure an Injury, and Health is 2 higher"
    given: {knights: [{upgrades: [mirror-surgery], injuries: [blank], meds: 1, wounds: 8}]}
    choices: [use:upgrade:mirror-surgery]
    expect: {knights: [{injuries: [], meds: 0, wounds: 9, unconscious: false}]}

  - name: "mirror-surgery: with 2 Meds at hand a push costs no wound"
    given: {knights: [{upgrades: [mirror-surgery], meds: 2}]}
    chance: {highway-desert: [lock], dice: [0, 0,   2, 1]}
    choices: [move:m12, push, dice:1+2]
    expect: {knights: [{fuel: 1, wounds: 0}]}

  - name: "airworthy: it comes with 2 Fuel"
    given: {knights: [{knight: flying-doctor, upgrades: [radio-clinic, mirror-surgery]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12, upgrade:airworthy]
    expect: {knights: [{fuel: 2}]}

  - name: "airworthy: 2 Fuel fly to any city in Australia, with no action"
    given: {knights: [{upgrades: [airworthy], fuel: 2}]}
    choices: [use:upgrade:airworthy, move:darwin]
    expect: {actions-left: 2, knights: [{space: darwin, fuel: 0}]}

  - name: "airworthy: each round heals everyone"
    given: {knights: [{upgrades: [airworthy], wounds: 2}, {space: perth, wounds: 2}]}
    choices: [end-turn, end-turn]
    expect: {knights: [{wounds: 1}, {wounds: 1}]}

  - name: "comparative-anatomy: 1 more wound to a beast, and Meds and XP from it"
    given: {knights: [{upgrades: [comparative-anatomy], xp: 20}]}
    chance: {highway-desert: [hound], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 22, meds: 1}]}

  - name: "off-label: 1 Meds adds two blue dice"
    given: {knights: [{upgrades: [off-label], meds: 1}]}
    chance: {highway-desert: [lock], dice: [0, 0,   2, 1]}
    choices: [move:m12, use:upgrade:off-label]
    expect: {knights: [{fuel: 1, meds: 0}]}

  - name: "off-label: exploring brings 1 Meds"
    given: {knights: [{upgrades: [off-label], space: m12}]}
    chance: {exploration: [bare]}
    choices: [explore, take]
    expect: {knights: [{meds: 1}]}

  - name: "off-label: it comes with Venom"
    given: {knights: [{knight: flying-doctor, upgrades: [comparative-anatomy]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12, upgrade:off-label]
    expect: {knights: [{stowed: [venom]}]}

  - name: "own-formula: the round's end makes 1 Meds, which buys a third action"
    given: {knights: [{upgrades: [own-formula], wounds: 2}]}
    choices: [end-turn, use:upgrade:own-formula]
    expect: {round: 2, actions-left: 3, knights: [{meds: 0, wounds: 1}]}
