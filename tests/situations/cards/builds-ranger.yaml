content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: trail, deck: highway-desert, event: [{test: survival, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: lesson, deck: highway-desert, event: [upgrade]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: hound, deck: highway-desert, enemy: {type: beast, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: lurker, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], ambush: true, survives: [damage: 1]}}
    - {id: eel, deck: highway-desert, aquatic: true, enemy: {type: mutant, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
  exploration:
    - {id: bare, copies: 3, highway: {}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: hubcap, copies: 2, slot: fitting, value: 1, repair: 1}
  encounter:
    - {id: cairn, landmark: d7, do: [gain: {meds: 1}]}
    - {id: whisper, rumour: {en: North., pl: Północ.}, when: {space: o9}, do: [gain: {meds: 1}]}
    - {id: murmur, rumour: {en: East., pl: Wschód.}, when: {space: o10}, do: [gain: {meds: 1}]}

situations:
  - name: "morning-paper: an ambusher can't fell the knight before the attack"
    given: {knights: [{upgrades: [morning-paper], wounds: 7}]}
    chance: {highway-desert: [lurker], dice: [2, 2], enemy-dice: [2], injury: [blank]}
    choices: [move:m12, fight:none]
    expect: {knights: [{injuries: [blank], damage: 0}]}

  - name: "morning-paper: it comes with a rumour"
    given: {knights: [{knight: ranger}]}
    side-trips: [whisper, murmur]
    chance: {highway-desert: [lesson], rumour: [whisper, murmur]}
    choices: [move:m12, upgrade:morning-paper]
    expect: {decision: rumour}

  - name: "morning-paper: a side trip brings Fuel, XP and the next rumour"
    given: {knights: [{upgrades: [morning-paper], space: d7}]}
    side-trips: [cairn, whisper, murmur]
    chance: {rumour: [whisper, murmur]}
    expect: {decision: rumour, knights: [{meds: 1, fuel: 1, xp: 1}]}

  - name: "back-tracks: Speed is 1 higher"
    given: {knights: [{upgrades: [back-tracks]}]}
    expect: {offered: [move:o9], not-offered: [move:o8]}

  - name: "back-tracks: a hex's threat draws no token"
    given: {knights: [{upgrades: [back-tracks]}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:l12]
    expect: {decision: turn, knights: [{space: l12, wounds: 0}]}

  - name: "back-tracks: with a fitting, desert costs 1"
    given: {knights: [{upgrades: [back-tracks], equipped: [hubcap], space: d7}]}
    expect: {offered: [move:g4]}

  - name: "short-way: a move that ends outside a city can be followed by another"
    given: {knights: [{upgrades: [short-way], space: m10}]}
    chance: {mountains-scrub: [blank-highlands]}
    choices: [move:m9]
    expect: {actions-left: 2, offered: [move:m10]}

  - name: "short-way: Survival on land passes with no roll"
    given: {knights: [{upgrades: [short-way]}]}
    chance: {highway-desert: [trail]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "field-notes: a camp off the road explores one card, and brings water and XP"
    given: {knights: [{upgrades: [field-notes], space: l10}]}
    chance: {exploration: [bare]}
    choices: [camp, take]
    expect: {actions-left: 1, knights: [{water: 1, xp: 1}]}

  - name: "crocodile-census: a token in the water"
    given: {knights: [{upgrades: [crocodile-census]}]}
    chance: {highway-desert: [eel]}
    choices: [move:m12]
    expect: {decision: aquatic, aquatic-tokens: 1}

  - name: "crocodile-census: a beast has 2 less Health"
    given: {knights: [{upgrades: [crocodile-census]}]}
    chance: {highway-desert: [hound], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "crocodile-census: with a Rope, so has any enemy"
    given: {knights: [{upgrades: [crocodile-census], stowed: [rope]}]}
    chance: {highway-desert: [thug], dice: [1, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "crocodile-census: an attack from cover deals 2 more"
    given: {knights: [{upgrades: [crocodile-census]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, tactic:cover]
    expect: {knights: [{xp: 1}]}

  - name: "home-ground: a camp takes no action, and waters everyone"
    given: {knights: [{upgrades: [home-ground]}, {space: perth}]}
    choices: [camp]
    expect: {actions-left: 2, knights: [{water: 1}, {water: 1}]}

  - name: "home-ground: one more die on land"
    given: {knights: [{upgrades: [home-ground]}]}
    chance: {highway-desert: [lock], dice: [1, 1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}
