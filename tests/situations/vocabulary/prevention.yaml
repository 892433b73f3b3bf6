content:
  personal-upgrade:
    - {id: wounds, knight: plain, abilities: [{prevent: wounds, up-to: 2}]}
    - {id: contamination, knight: plain, abilities: [prevent: contamination]}
    - {id: radiation, knight: plain, abilities: [prevent: radiation]}
    - {id: injury, knight: plain, abilities: [prevent: injury]}
    - {id: damage, knight: plain, abilities: [prevent: damage]}
    - {id: lost, knight: plain, abilities: [prevent: lost]}
    - {id: threat, knight: plain, abilities: [prevent: threat]}
    - {id: breaking, knight: plain, abilities: [prevent: breaking]}
    - {id: once-an-action, knight: plain, abilities: [{prevent: damage, limit: action}]}
    - {id: once-a-round, knight: plain, abilities: [{prevent: damage, limit: round}]}
    - {id: once-a-game, knight: plain, abilities: [{prevent: damage, limit: game}]}
    - {id: at-sea, knight: plain, abilities: [{prevent: damage, when: {at: sea}}]}
  gear:
    - {id: pump, slot: item, value: 2, repair: 1, abilities: [{prevent: breach, up-to: 2, cost: {this: break}}]}
    - {id: helmet, slot: item, value: 2, repair: 1, abilities: [{prevent: injury, cost: {this: break}}]}
    - {id: pliers, slot: item, value: 2, repair: 1, abilities: [dice: green]}
  wasteland:
    - {id: harm, deck: highway-desert, event: [wounds: 3, contamination: 2, radiation: 2]}
    - {id: knock-out, deck: highway-desert, event: [knock-out]}
    - {id: potholes, copies: 2, deck: highway-desert, event: [damage: 1, damage: 1]}
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 1}]}
    - {id: thief, deck: highway-desert, event: [break-gear: 1]}
    - {id: cur, deck: highway-desert, enemy: {type: beast, health: 1, attack: melee, dice: [red]}}
  exploration:
    - {id: pothole, highway: {risk: [damage: 1]}, desert: {}, scrub: {}, mountains: {}}
  sea:
    - {id: reef, event: [breach: 3]}
    - {id: fog, event: [lost, gain: {ammo: 1}]}

situations:
  - name: "`wounds` stops up to its number, and no contamination"
    given: {knights: [{upgrades: [wounds]}]}
    chance: {highway-desert: [harm]}
    choices: [move:m12]
    expect: {knights: [{wounds: 3, radiation: 2}]}  # 3 - 2 + 2

  - name: "`wounds` works on an enemy's attack"
    given: {knights: [{upgrades: [wounds]}]}
    chance: {highway-desert: [cur], dice: [1, 0], enemy-dice: [3]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 1}]}

  - name: "`contamination` and `radiation` stop 1 unless they say more"
    given: {knights: [{upgrades: [contamination, radiation]}]}
    chance: {highway-desert: [harm]}
    choices: [move:m12]
    expect: {knights: [{wounds: 4, radiation: 1}]}

  - name: "`injury` spares the card, not the fall"
    given: {knights: [{upgrades: [injury]}, {}]}
    chance: {highway-desert: [knock-out]}
    choices: [move:m12]
    expect: {knights: [{unconscious: true, injuries: []}]}

  - name: "`injury` with a cost is offered for the Injury of a fall"
    rules: [L24]
    given: {knights: [{equipped: [helmet], wounds: 7}, {}]}
    chance: {highway-desert: [cur], dice: [1, 0], enemy-dice: [1]}
    choices: [move:m12, fight:none, use:gear:helmet]
    expect: {knights: [{unconscious: true, injuries: [], broken: [helmet]}]}

  - name: "`damage` with no limit works each time"
    given: {knights: [{upgrades: [damage]}]}
    chance: {highway-desert: [potholes]}
    choices: [move:m12]
    expect: {knights: [{damage: 0}]}

  - name: A `when` that fails prevents nothing
    given: {knights: [{upgrades: [at-sea]}]}
    chance: {highway-desert: [potholes]}
    choices: [move:m12]
    expect: {knights: [{damage: 2}]}

  - name: "`breach`, for a cost"
    given: {knights: [{equipped: [pump], fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [reef]}
    choices: [voyage:sydney, ship:cutter, give:fuel, give:fuel, use:gear:pump]
    expect: {knights: [{breaches: 1, broken: [pump]}]}

  - name: Prevention with a cost may be declined
    given: {knights: [{equipped: [pump], fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [reef]}
    choices: [voyage:sydney, ship:cutter, give:fuel, give:fuel, decline]
    expect: {knights: [{breaches: 3, broken: []}]}

  - name: "`lost` keeps the voyage and the card going"
    given: {knights: [{upgrades: [lost], fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [fog]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{lost: false, space: sydney, ammo: 1}]}

  - name: "`threat` leaves the token in the bag"
    given: {knights: [{upgrades: [threat]}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:l12]
    expect: {decision: turn, knights: [{space: l12}]}

  - name: "`breaking` saves gear from a botch"
    given: {knights: [{upgrades: [breaking], equipped: [pliers]}]}
    chance: {highway-desert: [lock], dice: [1, 0, x]}
    choices: [move:m12]
    expect: {knights: [{broken: []}]}

  - name: "`breaking` is no help against an effect"
    given: {knights: [{upgrades: [breaking], equipped: [pliers]}]}
    chance: {highway-desert: [thief]}
    choices: [move:m12]
    expect: {knights: [{broken: [pliers]}]}

  - name: "`limit: action` serves once in each action"
    given: {knights: [{upgrades: [once-an-action]}]}
    chance: {highway-desert: [potholes], exploration: [pothole]}
    choices: [move:m12, explore, take]
    expect: {knights: [{damage: 1}]}

  - name: "`limit: round` serves once in two actions"
    given: {knights: [{upgrades: [once-a-round]}]}
    chance: {highway-desert: [potholes], exploration: [pothole]}
    choices: [move:m12, explore, take]
    expect: {knights: [{damage: 2}]}

  - name: "`limit: round` serves again in the next round"
    given: {knights: [{upgrades: [once-a-round]}]}
    chance: {highway-desert: [potholes, potholes]}
    choices: [move:m12, end-turn, move:n12]
    expect: {knights: [{damage: 2}]}

  - name: "`limit: game` never serves again"
    given: {knights: [{upgrades: [once-a-game]}]}
    chance: {highway-desert: [potholes, potholes]}
    choices: [move:m12, end-turn, move:n12]
    expect: {knights: [{damage: 3}]}
