# Spending water, and Dehydration. The card `cramp` marks its one-off effect with 1 radiation.
content:
  dehydration:
    - {id: cramp, severe: [radiation: 1]}
    - {id: swoon, severe: [knock-out]}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 1, speed: 0}
  gear:
    - {id: vest, slot: armour, value: 1, repair: 1, armour: 3}
  personal-upgrade:
    - {id: lead-boots, knight: plain, abilities: [{perk: cross-craters}]}
  wasteland:
    - {id: leak-1, deck: highway-desert, event: [lose: {water: 1}]}
    - {id: leak-2, copies: 2, deck: highway-desert, event: [lose: {water: 2}]}
    - {id: leak-4, deck: highway-desert, event: [lose: {water: 4}]}
    - {id: sun, deck: highway-desert, event: [dehydrate]}
    - {id: fall, deck: highway-desert, event: [injury: 1]}
    - {id: tally, deck: highway-desert, event: [{for-each: injury, do: [wounds: 1]}]}

situations:
  - name: One highway hex costs no water, and the hex left doesn't count
    rules: [W8]
    given: {knights: [{space: m12, water: 2}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:n12]
    expect: {knights: [{water: 2}]}

  - name: Two highway hexes cost 1
    rules: [W8]
    given: {knights: [{water: 2}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:n12]
    expect: {water-pool: 11, knights: [{water: 1}]}

  - name: Four cost 1 too
    rules: [W8]
    given: {knights: [{space: darwin, water: 2}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:i4]
    expect: {knights: [{water: 1}]}

  - name: A city isn't counted
    rules: [W8]
    given: {knights: [{space: m12, water: 2}]}
    choices: [move:sydney]
    expect: {knights: [{space: sydney, water: 2}]}

  - name: Two highway hexes on the way to a city are paid for
    rules: [W8]
    given: {knights: [{water: 2}]}
    choices: [move:sydney]
    expect: {knights: [{space: sydney, water: 1}]}

  - name: Two desert hexes cost 1
    rules: [W8]
    given: {knights: [{space: d7, water: 2}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:e9]
    expect: {knights: [{water: 1}]}

  - name: A crater counts
    rules: [W8]
    given: {knights: [{space: c5, fuel: 1, water: 2, upgrades: [lead-boots]}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:e5]  # a desert hex, then the crater
    expect: {knights: [{water: 1}]}

  - name: Scrub costs none
    rules: [W8]
    given: {knights: [{space: k5, water: 2}]}
    chance: {mountains-scrub: [blank-highlands]}
    choices: [move:m6]
    expect: {knights: [{space: m6, water: 2}]}

  - name: With no water the move is made, and a card drawn with no effect yet
    rules: [W8, W9, W10]
    given: {knights: [{}]}
    chance: {dehydration: [cramp]}
    choices: [move:sydney]
    expect: {knights: [{space: sydney, dehydration: cramp, severe: false, radiation: 0, wounds: 0}]}

  - name: The last water is paid without a choice
    rules: [W9]
    given: {knights: [{water: 1}]}
    chance: {highway-desert: [leak-1]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 0, dehydration: none}]}

  - name: After a part payment each missing water is a step
    rules: [W9, W10]
    given: {knights: [{water: 2}]}
    chance: {highway-desert: [leak-4], dehydration: [cramp]}
    choices: [move:m12]
    expect: {water-pool: 12, knights: [{water: 0, dehydration: cramp, severe: true, radiation: 1, wounds: 0}]}

  - name: One payment climbs every step, and armour stops nothing
    rules: [W10]
    given: {knights: [{equipped: [vest]}]}
    chance: {highway-desert: [leak-4], dehydration: [cramp]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{severe: true, radiation: 1, wounds: 2}]}

  - name: A held card is turned, and no second one is drawn
    rules: [W10]
    given: {knights: [{dehydration: cramp}]}
    chance: {highway-desert: [leak-1]}
    choices: [move:m12]
    expect: {knights: [{dehydration: cramp, severe: true, radiation: 1, wounds: 0}]}

  - name: A severe card gives wounds, and not its effect again
    rules: [W10]
    given: {knights: [{dehydration: cramp, severe: true}]}
    chance: {highway-desert: [leak-2]}
    choices: [move:m12]
    expect: {knights: [{radiation: 0, wounds: 2}]}

  - name: Paying in full leaves a held card as it is
    rules: [W10, W12]
    given: {knights: [{dehydration: cramp, water: 2}]}
    chance: {highway-desert: [leak-2]}
    choices: [move:m12]
    expect: {knights: [{dehydration: cramp, severe: false, water: 0}]}

  - name: Thirst that knocks the knight out gives one Injury, and no card is drawn
    rules: [W10, L6, L24]
    given: {knights: [{dehydration: swoon}, {}]}
    chance: {injury: [blank]}
    choices: [move:n12]
    expect: {turn: 2, knights: [{space: n12, unconscious: true, injuries: [blank]}]}

  - name: A Dehydration card that reaches Resistance is survived
    rules: [W11]
    given: {knights: [{injuries: [blank]}]}
    chance: {dehydration: [cramp]}
    choices: [move:sydney]
    expect: {knights: [{eliminated: false, dehydration: cramp}]}

  - name: One past Resistance eliminates at sea, with no card and no arrival
    rules: [W11, L26]
    given:
      quay: [tub]
      decks: {dehydration: [cramp]}
      knights: [{fuel: 1, injuries: [blank, blank]}, {}]
    chance: {sea-die: [4]}
    choices: [voyage:tasmania, ship:tub]
    expect:
      turn: 2
      quay: []
      revealed: {}
      decks: {dehydration: [cramp]}
      discards: {sea: []}
      knights: [{eliminated: true, space: none, dehydration: none}]

  - name: That knight's ship returns at the round's end, breached
    rules: [W11, V15, L26]
    given: {quay: [tub], knights: [{fuel: 1, injuries: [blank, blank]}, {}]}
    chance: {sea-die: [2], dehydration: [cramp]}
    choices: [voyage:sydney, ship:tub, end-turn]
    expect: {round: 2, turn: 2, quay: [tub], breaches: {tub: 1}}

  - name: A held Dehydration card makes the next Injury fatal
    rules: [W11]
    given: {knights: [{injuries: [blank], dehydration: cramp}]}
    chance: {highway-desert: [fall], injury: [blank]}
    choices: [move:m12]
    expect: {outcome: lost, knights: [{eliminated: true}]}

  - name: Turning the card adds no Injury
    rules: [W11]
    given: {knights: [{injuries: [blank], dehydration: cramp}]}
    chance: {highway-desert: [leak-1]}
    choices: [move:m12]
    expect: {knights: [{eliminated: false, severe: true}]}

  - name: An effect that counts Injuries counts the card
    rules: [W11]
    given: {knights: [{injuries: [blank], dehydration: cramp}]}
    chance: {highway-desert: [tally]}
    choices: [move:m12]
    expect: {knights: [{wounds: 2}]}

  - name: An empty Injury deck doesn't give Dehydration instead
    rules: [W11, L10]
    given: {decks: {injury: []}, knights: [{}]}
    chance: {highway-desert: [fall]}
    choices: [move:m12]
    expect: {knights: [{injuries: [], dehydration: none}]}

  - name: One water turns a severe card back, for no action
    rules: [W12]
    given: {knights: [{dehydration: cramp, severe: true, water: 2}]}
    choices: [drink]
    expect: {actions-left: 2, water-pool: 11, knights: [{dehydration: cramp, severe: false, water: 1}]}

  - name: A second shuffles it into its deck
    rules: [W12]
    given: {decks: {dehydration: [swoon]}, knights: [{dehydration: cramp, severe: true, water: 3}]}
    choices: [drink, drink]
    expect:
      decks: {dehydration: [cramp, swoon]}
      discards: {dehydration: []}
      not-offered: [drink]
      knights: [{dehydration: none, water: 1}]

  - name: There is no drinking without water
    rules: [W12]
    given: {knights: [{dehydration: cramp}]}
    expect: {decision: turn, not-offered: [drink]}

  - name: Turning severe again repeats the effect
    rules: [W12]
    given: {knights: [{dehydration: cramp, severe: true, water: 1, radiation: 1}]}
    choices: [drink, move:sydney]
    expect: {knights: [{severe: true, radiation: 2, wounds: 0}]}

  - name: A knight may drink after the last action
    rules: [W12]
    given: {actions-left: 1, knights: [{dehydration: cramp, water: 2}, {}]}
    choices: [move:sydney, drink]
    expect: {knights: [{dehydration: none, water: 0}]}

  - name: The Quack's water and the knight's own make two steps, but the card can't be cured
    rules: [W5, W12, L13]
    given: {knights: [{dehydration: cramp, severe: true, water: 1, fuel: 3}]}
    choices: [city, visit:quack, drink]
    expect: {decision: quack, offered: [drink], not-offered: [cure:cramp], knights: [{severe: false, water: 1}]}

  - name: A knight drinks in another's camp
    rules: [W12]
    given: {knights: [{}, {dehydration: cramp, water: 1}]}
    choices: [camp, done, drink]
    expect: {turn: 1, knights: [{}, {dehydration: none, water: 0}]}

  - name: But not in a camp elsewhere
    rules: [W12]
    given: {knights: [{}, {space: sydney, dehydration: cramp, water: 1}]}
    choices: [camp]
    expect: {decision: turn, seat: 1, not-offered: [drink]}

  - name: Severe Dehydration is attached with its effect, whatever water is held
    rules: [W13]
    given: {knights: [{water: 3}]}
    chance: {highway-desert: [sun], dehydration: [cramp]}
    choices: [move:m12]
    expect: {knights: [{dehydration: cramp, severe: true, radiation: 1, water: 3, wounds: 0}]}

  - name: It does nothing to a knight with a mild card
    rules: [W13]
    given: {knights: [{dehydration: cramp}]}
    chance: {highway-desert: [sun]}
    choices: [move:m12]
    expect: {knights: [{severe: false, radiation: 0, wounds: 0}]}

  - name: Nor to one with a severe card
    rules: [W13]
    given: {knights: [{dehydration: cramp, severe: true}]}
    chance: {highway-desert: [sun]}
    choices: [move:m12]
    expect: {knights: [{severe: true, radiation: 0, wounds: 0}]}

  - name: It can eliminate
    rules: [W13, W11]
    given: {knights: [{injuries: [blank, blank]}, {}]}
    chance: {highway-desert: [sun], dehydration: [cramp]}
    choices: [move:m12]
    expect: {turn: 2, knights: [{eliminated: true, dehydration: none}]}
