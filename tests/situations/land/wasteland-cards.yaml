content:
  wasteland:
    - id: dunes
      deck: highway-desert
      harder-in: desert
      event: [{test: survival, difficulty: 1, success: [gain: {fuel: 1}], failure: [wounds: 1]}]
    - id: cliff
      deck: mountains-scrub
      harder-in: mountains
      event: [{test: survival, difficulty: 4, success: [gain: {fuel: 1}], failure: [wounds: 1]}]
    - id: fork
      deck: highway-desert
      event: [choose: [{id: left, do: [gain: {fuel: 1}]}, {id: right, do: [damage: 1]}]]
    - {id: meeting-a, deck: highway-desert, encounter: A}
    - {id: meeting-h, deck: mountains-scrub, encounter: H}
    - {id: cur, deck: highway-desert, enemy: {type: beast, health: 1, attack: melee, dice: [white]}}
    - {id: tin, deck: highway-desert, event: [gain: {ammo: 1}]}
    - {id: two-finds, deck: highway-desert, event: [draw-gear: 2]}
    - {id: two-hurts, deck: highway-desert, event: [injury: 2]}
    - {id: two-threats, deck: highway-desert, event: [threat: 2]}
    - {id: and-another, deck: highway-desert, event: [gain: {fuel: 1}, draw-card]}
  sea:
    - {id: meeting-i, encounter: I}
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}
    - {id: tile, slot: item, value: 1, repair: 1}
  vehicle:
    - {id: crawler, weight: heavy, speed: 3, tank: 2, cargo: 4, durability: 4}
  injury:
    - {id: limp}
  threat:
    - {id: two-faced, copies: 2, set: base, yellow: [damage: 1], red: [radiation: 1]}
    - {id: toll, set: base, yellow: [lose: {any: 1}], red: [lose: {any: 1}]}
  adventure:
    - id: tour
      minutes: 5
      rounds: 3
      start: l10
      opening: tour-opening
      objectives: [{text: {en: Drive., pl: Jedź.}}]
      goals: [{when: {round: 9}, ending: over}]
      out-of-time: over
      wiped-out: over
      encounters: {A: tour-a, H: tour-h, I: tour-i}
  story:
    - {id: tour-opening}
    - {id: tour-a, do: [gain: {fuel: 1}]}
    - {id: tour-h, do: [gain: {ammo: 1}]}
    - {id: tour-i, do: [gain: {meds: 1}]}
  ending:
    - {id: over}

situations:
  - name: An event's test keeps its difficulty outside the named terrain
    rules: [L8]
    given: {}
    chance: {highway-desert: [dunes], dice: [1, 0]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1, wounds: 0}]}

  - name: The same roll fails in the named terrain
    rules: [L8]
    given: {knights: [{space: l10}]}
    chance: {highway-desert: [dunes], dice: [1, 0]}
    choices: [move:k9]
    expect: {knights: [{fuel: 0, wounds: 1}]}

  - name: One success more passes there
    rules: [L8]
    given: {knights: [{space: l10}]}
    chance: {highway-desert: [dunes], dice: [1, 1]}
    choices: [move:k9]
    expect: {knights: [{fuel: 1, wounds: 0}]}

  - name: Terrain never raises a difficulty past 4
    rules: [L8, L15]
    given: {knights: [{space: sydney}]}
    chance: {mountains-scrub: [cliff], dice: [2, 2]}
    choices: [move:n10]
    expect: {knights: [{fuel: 1, wounds: 0}]}

  - name: An event may be a choice
    rules: [L8]
    given: {}
    chance: {highway-desert: [fork]}
    choices: [move:m12, choose:right]
    expect: {discards: {highway-desert: [fork]}, knights: [{fuel: 0, damage: 1}]}

  - name: Encounter A is the adventure's entry for A
    rules: [L8]
    adventure: tour
    given: {}
    chance: {highway-desert: [meeting-a]}
    choices: [move:m12]
    expect: {discards: {highway-desert: [meeting-a]}, knights: [{fuel: 1, ammo: 0}]}

  - name: Encounter H is its entry for H
    rules: [L8]
    adventure: tour
    given: {}
    chance: {mountains-scrub: [meeting-h]}
    choices: [move:k13]
    expect: {knights: [{fuel: 0, ammo: 1}]}

  - name: The letters go on at sea
    rules: [L8, V11]
    adventure: tour
    given: {knights: [{fuel: 2, water: 1}]}
    chance: {sea-die: [6], sea: [meeting-i]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{space: sydney, meds: 1}]}

  - name: A token shows yellow with an event and goes back
    rules: [L6, L9]
    given: {decks: {threat: [two-faced]}}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:l12]
    expect: {decks: {threat: [two-faced]}, knights: [{damage: 1, radiation: 0}]}

  - name: A token shows yellow with an encounter
    rules: [L8, L9]
    adventure: tour
    given: {decks: {threat: [two-faced]}}
    chance: {highway-desert: [meeting-a]}
    choices: [move:l12]
    expect: {knights: [{damage: 1, radiation: 0, fuel: 1}]}

  - name: A token shows red with an enemy and goes back
    rules: [L8, L9, L20]
    given: {decks: {threat: [two-faced]}}
    chance: {highway-desert: [cur], dice: [1, 0], enemy-dice: [0]}
    choices: [move:l12, fight:none]
    expect: {decks: {threat: [two-faced]}, knights: [{damage: 0, radiation: 1}]}

  - name: Two threat hexes draw two tokens
    rules: [L6, L9]
    given: {decks: {threat: [two-faced, two-faced]}, knights: [{space: k13, vehicle: crawler}]}
    chance: {mountains-scrub: [blank-highlands]}
    choices: [move:l11]
    expect: {decks: {threat: [two-faced, two-faced]}, knights: [{damage: 2}]}

  - name: A token may cost the resource of the knight's choice, water included
    rules: [L9, S8]
    given: {decks: {threat: [toll]}, knights: [{fuel: 1, ammo: 1, water: 1}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:l12, give:water]
    expect: {knights: [{fuel: 1, ammo: 1, water: 0}]}

  - name: That token takes nothing from a knight with nothing
    rules: [L9]
    given: {decks: {threat: [toll]}}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:l12]
    expect: {decision: turn, knights: [{dehydration: none, wounds: 0}]}

  - name: A deck isn't remade until a card is needed
    rules: [L10]
    given: {decks: {highway-desert: [tin]}, discards: {highway-desert: [fork]}}
    choices: [move:m12]
    expect: {decks: {highway-desert: []}, discards: {highway-desert: [fork, tin]}}

  - name: An empty deck is remade from its discards
    rules: [L10]
    given: {decks: {highway-desert: []}, discards: {highway-desert: [tin, fork]}}
    chance: {highway-desert: [tin]}
    choices: [move:m12]
    expect: {decks: {highway-desert: [fork]}, discards: {highway-desert: [tin]}, knights: [{ammo: 1}]}

  - name: With no cards at all the move simply ends
    rules: [L10]
    given: {decks: {highway-desert: []}}
    choices: [move:m12]
    expect: {decision: turn, actions-left: 1, knights: [{space: m12}]}

  - name: With no card to come a token shows yellow
    rules: [L9, L10]
    given: {decks: {highway-desert: [], threat: [two-faced]}}
    choices: [move:l12]
    expect: {decks: {threat: [two-faced]}, knights: [{damage: 1}]}

  - name: Two cards, with one in the deck and one discarded
    rules: [L10]
    given: {decks: {gear: [brick]}, discards: {gear: [tile]}}
    chance: {highway-desert: [two-finds]}
    choices: [move:m12]
    expect: {decks: {gear: []}, discards: {gear: []}, knights: [{broken: [brick, tile]}]}

  - name: Two cards, with one in the deck and none discarded
    rules: [L10]
    given: {decks: {gear: [brick]}}
    chance: {highway-desert: [two-finds]}
    choices: [move:m12]
    expect: {decision: turn, decks: {gear: []}, knights: [{broken: [brick]}]}

  - name: Two cards, with none in the deck and one discarded
    rules: [L10]
    given: {decks: {gear: []}, discards: {gear: [tile]}}
    chance: {highway-desert: [two-finds]}
    choices: [move:m12]
    expect: {decision: turn, discards: {gear: []}, knights: [{broken: [tile]}]}

  - name: Two cards, with none anywhere
    rules: [L10]
    given: {decks: {gear: []}}
    chance: {highway-desert: [two-finds]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{equipped: [], stowed: []}]}

  - name: Two Injuries, with one left
    rules: [L10]
    given: {decks: {injury: [limp]}}
    chance: {highway-desert: [two-hurts]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{injuries: [limp]}]}

  - name: Two tokens, with one in the bag
    rules: [L9, L10]
    given: {decks: {threat: [two-faced]}}
    chance: {highway-desert: [two-threats]}
    choices: [move:m12]
    expect: {decks: {threat: [two-faced]}, knights: [{damage: 1}]}

  - name: A threat hex with an empty bag does nothing
    rules: [L10]
    given: {decks: {threat: []}}
    chance: {highway-desert: [tin]}
    choices: [move:l12]
    expect: {knights: [{ammo: 1, damage: 0}]}

  - name: A card still being resolved isn't among the discards to be drawn again
    rules: [L10]
    given: {decks: {highway-desert: [and-another]}}
    choices: [move:m12]
    expect: {discards: {highway-desert: [and-another]}, knights: [{fuel: 1}]}
