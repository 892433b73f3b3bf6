# General upgrades and gear that build on a tactic, a companion, a side trip or another card.
content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: lesson, deck: highway-desert, event: [upgrade]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: gunman, deck: highway-desert, enemy: {type: human, health: 4, attack: ranged, dice: [white], rewards: {xp: 1}}}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: hubcap, copies: 2, slot: fitting, value: 1, repair: 1}
    - {id: mudflap, slot: fitting, value: 1, repair: 1}
    - {id: gun, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
  encounter:
    - {id: cairn, landmark: d7, do: [gain: {meds: 1}]}
    - {id: whisper, rumour: {en: North., pl: Północ.}, when: {space: o9}, do: [gain: {meds: 1}]}
    - {id: murmur, rumour: {en: East., pl: Wschód.}, when: {space: o10}, do: [gain: {meds: 1}]}

situations:
  - name: "something-from-nothing: with a Toolbox, what the camp brings works"
    given: {knights: [{upgrades: [something-from-nothing], stowed: [toolbox]}]}
    chance: {gear: [brick]}
    choices: [camp]
    expect: {decision: turn, knights: [{broken: []}]}

  - name: "wanderlust: a side trip heals 2"
    given: {knights: [{upgrades: [wanderlust], space: d7, wounds: 3}]}
    side-trips: [cairn]
    expect: {knights: [{wounds: 1}]}

  - name: "lead-foot: a ram deals 1 more"
    given: {knights: [{upgrades: [lead-foot]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 1]}
    choices: [move:m12, tactic:ram]
    expect: {knights: [{xp: 1}]}

  - name: "water-carrier: a camp in company waters everyone"
    given: {knights: [{upgrades: [water-carrier]}, {}]}
    choices: [camp]
    expect: {knights: [{water: 1}, {water: 1}]}

  - name: "mateship: helping adds a success and heals 2"
    given: {knights: [{}, {upgrades: [mateship], wounds: 3, space: m12}]}
    chance: {highway-desert: [lock], dice: [0, 0,   1, 1]}
    choices: [move:m12, help]
    expect: {knights: [{fuel: 1}, {wounds: 1}]}

  - name: "mateship: one more die in company"
    given: {knights: [{upgrades: [mateship]}, {space: m12}]}
    chance: {highway-desert: [lock], dice: [1, 1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}, {}]}

  - name: "own-company: a reroll when alone"
    given: {knights: [{upgrades: [own-company]}]}
    chance: {highway-desert: [lock], dice: [0, 1,   2]}
    choices: [move:m12, reroll:1]
    expect: {knights: [{fuel: 1, wounds: 0}]}

  - name: "own-company: none in company"
    given: {knights: [{upgrades: [own-company]}, {space: m12}]}
    chance: {highway-desert: [lock], dice: [0, 1]}
    choices: [move:m12]
    expect: {decision: roll, not-offered: [reroll:1]}

  - name: "revhead: a third fitting"
    given: {knights: [{upgrades: [revhead], equipped: [hubcap, hubcap], stowed: [mudflap]}]}
    choices: [arrange, equip:mudflap]
    expect: {knights: [{equipped: [hubcap, hubcap, mudflap]}]}

  - name: "revhead: Speed 5 with a fitting"
    given: {knights: [{upgrades: [revhead], equipped: [hubcap]}]}
    expect: {offered: [move:o9], not-offered: [move:o8]}

  - name: "revhead: it comes with Spotlights"
    given: {decks: {general-upgrade: [revhead]}, knights: [{}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12, upgrade:revhead]
    expect: {knights: [{stowed: [spotlights]}]}

  - name: "old-hand: a win heals 1 for each upgrade"
    given: {knights: [{upgrades: [old-hand, tough-nut], wounds: 3}]}
    chance: {highway-desert: [thug], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 1}]}

  - name: "rope: helping adds a success"
    given: {knights: [{}, {equipped: [rope], space: m12}]}
    chance: {highway-desert: [lock], dice: [0, 0,   1, 1]}
    choices: [move:m12, help]
    expect: {knights: [{fuel: 1}, {}]}

  - name: "spyglass: an aimed shot deals 1 more"
    given: {knights: [{equipped: [spyglass, gun], ammo: 1}]}
    chance: {highway-desert: [thug], dice: [1, 1, 1, 0]}
    choices: [move:m12, tactic:aim]
    expect: {knights: [{xp: 1}]}

  - name: "cb-radio: a side trip brings the next rumour"
    given: {knights: [{equipped: [cb-radio], space: d7}]}
    side-trips: [cairn, whisper, murmur]
    chance: {rumour: [whisper, murmur]}
    expect: {decision: rumour}

  - name: "gun-oil: an aimed shot has a reroll"
    given: {knights: [{equipped: [gun-oil, gun], ammo: 1}]}
    chance: {highway-desert: [thug], dice: [1, 1, 1, 0,   2]}
    choices: [move:m12, tactic:aim, reroll:4]
    expect: {knights: [{xp: 1}]}

  - name: "lighter: with a Jerrycan, 1 Fuel deals 4 wounds"
    given: {knights: [{equipped: [lighter], stowed: [jerrycan], fuel: 1}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, fight:none, use:gear:lighter]
    expect: {knights: [{xp: 1, fuel: 0}]}

  - name: "solar-still: with a Water Jug, a camp brings 2 water"
    given: {knights: [{equipped: [solar-still], stowed: [water-jug]}]}
    choices: [camp]
    expect: {knights: [{water: 2}]}

  - name: "barbed-coat: closing in deals 1 more"
    given: {knights: [{equipped: [barbed-coat]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 1], enemy-dice: [0, x]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{xp: 1}]}

  - name: "tribal-shield: an attack from cover loses nothing"
    given: {knights: [{equipped: [tribal-shield]}]}
    chance: {highway-desert: [thug], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, tactic:cover]
    expect: {knights: [{xp: 1}]}

  - name: "bushranger-plate: closing in on a gunman deals 2 more"
    given: {knights: [{equipped: [bushranger-plate]}]}
    chance: {highway-desert: [gunman], dice: [1, 0, 1], enemy-dice: [0, x]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{xp: 1}]}
