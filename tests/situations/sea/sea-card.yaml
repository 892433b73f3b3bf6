# The sea card, the vehicle at sea, and sailing on unconscious.
# Melbourne to Sydney is a sea die and 1 water; to Adelaide, a contamination and a sea die.
content:
  vehicle:
    - id: clever
      weight: medium
      speed: 4
      tank: 2
      cargo: 4
      durability: 4
      abilities: [{bonus: successes, by: 1}]
    - id: roomy
      weight: medium
      speed: 4
      tank: 2
      cargo: 1
      durability: 4
      abilities: [{bonus: cargo, by: 1}]
    - id: padded
      weight: medium
      speed: 4
      tank: 2
      cargo: 4
      durability: 4
      abilities: [{prevent: damage, up-to: 2}]
  personal-upgrade:
    - {id: winch, knight: plain, through-vehicle: true, abilities: [{bonus: successes, by: 1}]}
    - {id: knack, knight: plain, abilities: [{bonus: successes, by: 1}]}
  gear:
    - {id: bauble, slot: item, value: 1, repair: 1}
    - {id: charm, slot: item, value: 1, repair: 1, abilities: [{perk: sure-success}]}
    - {id: flare, slot: item, value: 1, repair: 1, abilities: [{prevent: breach, up-to: 2, cost: {this: break}}]}
  threat:
    - {id: dent, set: base, yellow: [damage: 1], red: [damage: 2]}
  story:
    - {id: islet, do: [{test: tech, difficulty: 1, success: [gain: {ammo: 1}], failure: [damage: 1]}]}
  sea:
    - {id: trial, event: [{test: tech, difficulty: 1, success: [gain: {ammo: 1}], failure: [breach: 1]}]}
    - id: swell
      event: [{test: tech, difficulty: 1, hindered: true, success: [gain: {ammo: 1}], failure: [breach: 1]}]
    - {id: reef, event: [{when: {hindrances: 2}, then: [breach: 2], otherwise: [breach: 1]}]}
    - {id: jolt, event: [damage: 2]}
    - {id: toll, event: [lose-gear: 1]}
    - {id: rain, event: [gain: {water: 4}]}
    - {id: landfall, event: [story: islet]}
    - {id: gift, event: [{gain: {ammo: 1, water: 1, xp: 1, gear: 1}}, draw-gear: 1, upgrade, breach: 1]}
    - {id: tonic, event: [heal: 3]}
    - {id: tax, event: [lose: {any: 1}]}
    - {id: boom, event: [wounds: 2, gain: {ammo: 1}, breach: 1]}
    - id: fork
      event: [choose: [{id: left, do: [gain: {ammo: 1}]}, {id: right, do: [breach: 1]}]]
    - id: spite
      event: [{choose: [{id: left, do: [damage: 1]}, {id: right, do: [breach: 1]}], rival: true}]
    - id: rammer
      enemy: {type: human, health: 1, attack: melee, dice: [red], ramming: 1, parley: 1, rewards: {xp: 1}}
    - {id: pest, enemy: {type: machine, health: 1, attack: melee, dice: [white], rewards: {xp: 1}}}

situations:
  - name: The vehicle's ability is off at sea
    rules: [V7]
    given: {knights: [{vehicle: clever, fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [trial], dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 0, breaches: 1}]}

  - name: An upgrade that works through the vehicle is off at sea
    rules: [V7]
    given: {knights: [{upgrades: [winch], fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [trial], dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 0, breaches: 1}]}

  - name: Other upgrades work at sea
    rules: [V7]
    given: {knights: [{upgrades: [knack], fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [trial], dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 1, breaches: 0}]}

  - name: A story ashore doesn't wake the vehicle
    rules: [V7]
    given: {knights: [{vehicle: clever, fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [landfall], dice: [0, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 0, damage: 1}]}

  - name: The vehicle can be damaged at sea, and can't protect itself
    rules: [V7]
    given: {knights: [{vehicle: padded, fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [jolt]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{damage: 2, breaches: 0}]}

  - name: A vehicle wrecked at sea still arrives
    rules: [V7, V13]
    given: {knights: [{damage: 3, fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [jolt]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{damage: 4, space: sydney, lost: false}]}

  - name: Stowed gear is within a card's reach
    rules: [V7]
    given: {knights: [{stowed: [bauble], fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [toll]}
    choices: [voyage:sydney, ship:cutter]
    expect: {discards: {gear: [bauble]}, knights: [{stowed: []}]}

  - name: The vehicle holds as much at sea as on land
    rules: [V7, W2]
    given: {knights: [{vehicle: roomy, fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [rain]}
    choices: [voyage:sydney, ship:cutter]
    expect: {turn: 2, knights: [{water: 4}]}

  - name: Exactly one sea card is drawn, and then discarded
    rules: [V11]
    given: {decks: {sea: [jolt, rain]}, knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [jolt]}
    choices: [voyage:sydney, ship:cutter]
    expect: {decks: {sea: [rain]}, discards: {sea: [jolt]}}

  - name: Water that a card brings is too late for the route
    rules: [V9, V11, W10]
    given: {knights: [{fuel: 2}, {}]}
    chance: {sea-die: [6], dehydration: [blank], sea: [rain]}
    choices: [voyage:sydney, ship:cutter]
    expect: {turn: 2, knights: [{water: 4, dehydration: blank, severe: false}]}

  - name: With no sea card left the voyage ends, and tokens show yellow
    rules: [V11, L9, L10]
    given: {decks: {sea: []}, knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [8], threat: [dent]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{space: sydney, damage: 1}]}

  - name: An enemy at sea is fought and pays its reward
    rules: [V11]
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [pest], dice: [1, 0], enemy-dice: [1]}
    choices: [voyage:sydney, ship:cutter, fight:none]
    expect: {knights: [{space: sydney, xp: 1, wounds: 1, breaches: 0}]}

  - name: A hindrance makes a hindered test harder
    rules: [V11]
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [swell], dice: [1, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 0, breaches: 1}]}

  - name: Without a hindrance the same roll passes
    rules: [V11]
    given: {knights: [{fuel: 2, water: 2}, {}]}
    chance: {sea-die: [4], sea: [swell], dice: [1, 0]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 1, breaches: 0}]}

  - name: One hindrance doesn't switch on an effect that needs two
    rules: [V11]
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [reef]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{breaches: 1}]}

  - name: Two hindrances do
    rules: [V11]
    given: {knights: [{space: adelaide, fuel: 2, water: 2}, {}]}
    chance: {sea-die: [6], sea: [reef]}
    choices: [voyage:perth, ship:cutter]
    expect: {knights: [{breaches: 2}]}

  - name: The previous knight makes a rival's choice
    rules: [V11]
    given: {turn: 2, knights: [{}, {fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [spite]}
    choices: [voyage:sydney, ship:cutter]
    expect: {decision: choose, seat: 1}

  - name: The last knight chooses for the first
    rules: [V11]
    given: {knights: [{fuel: 2, water: 1}, {}, {}]}
    chance: {sea-die: [6], sea: [spite]}
    choices: [voyage:sydney, ship:cutter]
    expect: {decision: choose, seat: 3}

  - name: A rival's choice befalls the sailor
    rules: [V11]
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [spite]}
    choices: [voyage:sydney, ship:cutter, choose:left]
    expect: {knights: [{damage: 1}, {damage: 0}]}

  - name: Chance is a lone knight's rival
    rules: [V11]
    given: {knights: [{fuel: 2, water: 1}]}
    chance: {sea-die: [6], sea: [spite], choice: [choose:left]}
    choices: [voyage:sydney, ship:cutter]
    expect: {round: 2, knights: [{damage: 1}]}

  - name: A rival still chooses for an unconscious sailor
    rules: [V11, V12]
    given: {knights: [{fuel: 2, wounds: 7}, {}]}
    chance: {injury: [blank], sea-die: [6], sea: [spite]}
    choices: [voyage:adelaide, ship:cutter]
    expect: {decision: choose, seat: 2}

  - name: An unconscious knight sails on, fails the test and arrives
    rules: [V12, V13]
    given: {knights: [{fuel: 2, wounds: 7, equipped: [charm]}, {}]}
    chance: {injury: [blank], sea-die: [2], sea: [trial]}
    choices: [voyage:adelaide, ship:cutter]
    expect:
      turn: 2
      knights: [{space: adelaide, unconscious: true, voyage-token: true, breaches: 2, injuries: [blank]}]

  - name: An unconscious knight still owes water
    rules: [V12, W10]
    given: {knights: [{fuel: 2, wounds: 7}, {}]}
    chance: {injury: [blank], sea-die: [4], dehydration: [blank], sea: [blank]}
    choices: [voyage:adelaide, ship:cutter]
    expect: {knights: [{space: adelaide, dehydration: blank, severe: false}]}

  - name: An unconscious knight neither parleys nor attacks, and the ship is rammed
    rules: [V12, L24]
    given: {knights: [{fuel: 2, wounds: 7}, {}]}
    chance: {injury: [blank], sea-die: [6], sea: [rammer], enemy-dice: [3]}
    choices: [voyage:adelaide, ship:cutter]
    expect: {turn: 2, knights: [{space: adelaide, wounds: 8, injuries: [blank], breaches: 1, xp: 0}]}

  - name: An unconscious knight chooses nothing
    rules: [V12]
    given: {knights: [{fuel: 2, wounds: 7}, {}]}
    chance: {injury: [blank], sea-die: [6], sea: [fork]}
    choices: [voyage:adelaide, ship:cutter]
    expect: {turn: 2, knights: [{ammo: 0, breaches: 1}]}

  - name: An unconscious knight doesn't pick what to lose
    rules: [V12]
    given: {knights: [{fuel: 3, ammo: 1, wounds: 7}, {}]}
    chance: {injury: [blank], sea-die: [6], sea: [tax], choice: [give:ammo]}
    choices: [voyage:adelaide, ship:cutter, give:fuel, give:fuel]
    expect: {turn: 2, knights: [{fuel: 1, ammo: 0}]}

  - name: An unconscious knight can't pay to stop a breach
    rules: [V12]
    given: {knights: [{fuel: 2, wounds: 7, equipped: [flare]}, {}]}
    chance: {injury: [blank], sea-die: [1], sea: [blank]}
    choices: [voyage:adelaide, ship:cutter]
    expect: {turn: 2, knights: [{breaches: 2, broken: []}]}

  - name: An unconscious knight gains nothing
    rules: [V12]
    given: {knights: [{fuel: 2, wounds: 7}, {}]}
    chance: {injury: [blank], sea-die: [6], sea: [gift]}
    choices: [voyage:adelaide, ship:cutter]
    expect: {turn: 2, knights: [{ammo: 0, water: 0, xp: 0, stowed: [], upgrades: [], breaches: 1}]}

  - name: A card's healing doesn't wake an unconscious knight
    rules: [V12, L25]
    given: {knights: [{fuel: 2, wounds: 7}, {}]}
    chance: {injury: [blank], sea-die: [6], sea: [tonic]}
    choices: [voyage:adelaide, ship:cutter]
    expect: {turn: 2, knights: [{unconscious: true, wounds: 8}]}

  - name: Knocked out by the card, a knight gets only its harm
    rules: [V12]
    given: {knights: [{fuel: 2, water: 1, wounds: 6}, {}]}
    chance: {injury: [blank], sea-die: [6], sea: [boom]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{unconscious: true, ammo: 0, breaches: 1, space: sydney}]}

  - name: An unconscious arrival comes round with the next turn's first action
    rules: [V12, V15, L25]
    given: {knights: [{fuel: 2, wounds: 7}]}
    chance: {injury: [blank], sea-die: [6], sea: [blank]}
    choices: [voyage:adelaide, ship:cutter]
    expect: {round: 2, actions-left: 1, knights: [{wounds: 4, unconscious: false, ship: none}]}
