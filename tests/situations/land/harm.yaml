content:
  wasteland:
    - {id: fall, deck: highway-desert, event: [wounds: 2]}
    - {id: glow, deck: highway-desert, event: [radiation: 2]}
    - {id: pile-up, deck: highway-desert, event: [wounds: 2, wounds: 3, radiation: 1, contamination: 1]}
    - {id: sprain, deck: highway-desert, event: [injury: 1]}
    - {id: pothole, deck: highway-desert, event: [damage: 2]}
    - {id: ravine, deck: highway-desert, event: [wreck]}
  sea:
    - {id: boom, event: [injury: 1]}
    - {id: swell, event: [breach: 1]}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 1, speed: 0}
    - {id: skiff, weight: light, hull: 4, cost: 1, speed: 0}
  gear:
    - {id: plate, slot: armour, value: 2, repair: 1, armour: 2}
    - {id: brick, copies: 6, slot: item, value: 1, repair: 1}
  injury:
    - {id: limp, abilities: [{bonus: speed, by: -1}]}
    - {id: frail, abilities: [{bonus: health, by: -1}]}
  special:
    - {id: medal, number: 90}
  vehicle:
    - id: camper
      weight: medium
      speed: 4
      tank: 2
      cargo: 4
      durability: 4
      abilities: [{on: turn-start, do: [gain: {ammo: 1}]}]
  knight:
    - id: ox
      health: 9
      resistance: 3
      repair: 2
      exploration: 2
      skills: {blades: white, guns: white, survival: white, negotiation: white, tech: white, aid: white}
      kit: {vehicle: plain, gear: [], supplies: {}}

situations:
  - name: Armour is no help against contamination
    rules: [L24]
    given: {knights: [{space: f10, equipped: [plate]}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:g10]
    expect: {knights: [{wounds: 1, broken: []}]}

  - name: One short of Health a knight stays up
    rules: [L24]
    given: {knights: [{wounds: 2, radiation: 3}]}
    chance: {highway-desert: [fall]}
    choices: [move:m12]
    expect: {actions-left: 1, knights: [{wounds: 4, unconscious: false, injuries: []}]}

  - name: Wounds and radiation together fell a knight, who draws an Injury and loses the turn
    rules: [L24]
    given: {knights: [{wounds: 3, radiation: 3}, {}]}
    chance: {highway-desert: [fall], injury: [blank]}
    choices: [move:m12]
    expect: {turn: 2, knights: [{wounds: 5, radiation: 3, unconscious: true, injuries: [blank]}]}

  - name: Radiation alone does the same
    rules: [L24]
    given: {knights: [{radiation: 6}, {}]}
    chance: {highway-desert: [glow], injury: [blank]}
    choices: [move:m12]
    expect: {turn: 2, knights: [{radiation: 8, unconscious: true}]}

  - name: Further harm is ignored, and brings no second Injury
    rules: [L24]
    given: {knights: [{wounds: 6}, {}]}
    chance: {highway-desert: [pile-up], injury: [blank]}
    choices: [move:m12]
    expect: {knights: [{wounds: 8, radiation: 0, injuries: [blank]}]}

  - name: A voyage runs to its end first
    rules: [L24, V12]
    given: {knights: [{wounds: 7, fuel: 2}, {}]}
    chance: {injury: [blank], sea-die: [6], sea: [swell]}
    choices: [voyage:adelaide, ship:cutter]
    expect: {turn: 2, knights: [{space: adelaide, unconscious: true, breaches: 1}]}

  - name: With no Injury left to draw a knight just falls
    rules: [L10, L24]
    given: {decks: {injury: []}, knights: [{wounds: 6}, {}]}
    chance: {highway-desert: [fall]}
    choices: [move:m12]
    expect: {turn: 2, knights: [{unconscious: true, injuries: []}]}

  - name: Coming round takes the first action and leaves half of Health
    rules: [L25]
    given: {knights: [{unconscious: true, wounds: 8}]}
    expect: {decision: turn, actions-left: 1, knights: [{unconscious: false, wounds: 4}]}

  - name: Wounds go before radiation
    rules: [L25]
    given: {knights: [{unconscious: true, wounds: 5, radiation: 3}]}
    expect: {knights: [{wounds: 1, radiation: 3}]}

  - name: Radiation goes when the wounds are gone
    rules: [L25]
    given: {knights: [{unconscious: true, wounds: 2, radiation: 6}]}
    expect: {knights: [{wounds: 0, radiation: 4}]}

  - name: Half of Health 9 is 4
    rules: [L25]
    given: {knights: [{knight: ox, unconscious: true, wounds: 9}]}
    expect: {knights: [{wounds: 4}]}

  - name: A knight already below half gains no wounds by coming round
    rules: [L25]
    given: {knights: [{unconscious: true, wounds: 2}]}
    expect: {actions-left: 1, knights: [{unconscious: false, wounds: 2}]}

  - name: The Injury drawn in the fall counts for coming round
    rules: [L24, L25, L26]
    given: {knights: [{wounds: 6}]}
    chance: {highway-desert: [fall], injury: [frail]}
    choices: [move:m12]
    expect: {round: 2, knights: [{unconscious: false, wounds: 3, injuries: [frail]}]}  # Health 7

  - name: An Injury that lowers Health to the wounds fells the knight
    rules: [L24, L26]
    given: {knights: [{wounds: 7}, {}]}
    chance: {highway-desert: [sprain], injury: [frail, blank]}
    choices: [move:m12]
    expect: {turn: 2, knights: [{unconscious: true, injuries: [frail, blank]}]}

  - name: An Injury outlasts a camp and the round
    rules: [L26]
    given: {knights: [{injuries: [limp], wounds: 1}]}
    choices: [camp, end-turn]
    expect: {round: 2, offered: [move:sydney], not-offered: [move:o10]}

  - name: Injuries equal to Resistance are borne
    rules: [L26]
    given: {knights: [{injuries: [blank]}]}
    chance: {highway-desert: [sprain], injury: [blank]}
    choices: [move:m12]
    expect: {outcome: none, knights: [{eliminated: false, injuries: [blank, blank]}]}

  - name: Resistance 3 bears a third
    rules: [L26]
    given: {knights: [{knight: ox, injuries: [blank, blank]}]}
    chance: {highway-desert: [sprain], injury: [blank]}
    choices: [move:m12]
    expect: {outcome: none, knights: [{eliminated: false}]}

  - name: One more eliminates, and everything goes back
    rules: [L26, W11]
    given:
      decks: {dehydration: []}
      knights:
        - {injuries: [blank], dehydration: blank, water: 3, fuel: 2, stowed: [brick], equipped: [plate], specials: [medal]}
        - {}
    chance: {highway-desert: [sprain], injury: [blank]}
    choices: [move:m12]
    expect:
      outcome: none
      turn: 2
      water-pool: 12
      decks: {dehydration: [blank]}
      discards: {gear: [brick, plate], highway-desert: [sprain]}
      knights:
        - {eliminated: true, space: none, water: 0, fuel: 0, stowed: [], equipped: [], injuries: [], specials: []}

  - name: The ship of an eliminated knight is away for the rest of the round
    rules: [L26]
    given: {quay: [tub], knights: [{injuries: [blank, blank], fuel: 1, water: 1}, {}]}
    chance: {sea-die: [2], sea: [boom], injury: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {turn: 2, quay: [], knights: [{eliminated: true, space: none}]}

  - name: And then returns with its breaches
    rules: [L26, V15]
    given: {quay: [tub], knights: [{injuries: [blank, blank], fuel: 1, water: 1}, {}]}
    chance: {sea-die: [2], sea: [boom], injury: [blank]}
    choices: [voyage:sydney, ship:tub, end-turn]
    expect: {round: 2, quay: [tub], breaches: {tub: 1}}

  - name: The game is lost with the last knight
    rules: [L2, L24, L26]
    given: {knights: [{injuries: [blank, blank], wounds: 6}, {eliminated: true}]}
    chance: {highway-desert: [fall], injury: [blank]}
    choices: [move:m12]
    expect: {outcome: lost, round: 1}

  - name: One short of Durability a vehicle is as good as new
    rules: [L27]
    given: {knights: [{vehicle: camper, damage: 3, fuel: 2}]}
    expect: {offered: [move:o8], knights: [{ammo: 1}]}

  - name: A wreck has Speed 2, burns no Fuel and has no ability
    rules: [L27]
    given: {knights: [{vehicle: camper, damage: 4, fuel: 2}]}
    expect: {offered: [move:n12], not-offered: [move:sydney], knights: [{ammo: 0}]}

  - name: Damage stops at Durability, and the cargo stays
    rules: [L27]
    given: {knights: [{damage: 3, water: 2, stowed: [brick, brick, brick]}]}
    chance: {highway-desert: [pothole]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{damage: 4, water: 2, stowed: [brick, brick, brick]}]}

  - name: Wrecking sets the damage to Durability
    rules: [L27]
    given: {knights: [{damage: 1}]}
    chance: {highway-desert: [ravine]}
    choices: [move:m12]
    expect: {knights: [{damage: 4}]}

  - name: One point of repair puts it back on the road
    rules: [L12, L27]
    given: {knights: [{damage: 4, fuel: 2}]}
    choices: [camp, repair, done]
    expect: {offered: [move:o8], knights: [{damage: 3}]}

  - name: A wreck keeps its class
    rules: [L27, V3]
    given: {quay: [skiff, tub], knights: [{damage: 4, fuel: 2}]}
    choices: [voyage:sydney]
    expect: {offered: [ship:tub], not-offered: [ship:skiff]}
