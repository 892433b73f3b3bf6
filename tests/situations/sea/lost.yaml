# The Lost space. Melbourne to Sydney or Tasmania is a sea die and 1 water.
content:
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 1, speed: 0}
    - {id: slow, weight: medium, hull: 4, cost: 1, speed: 2}
  sea:
    - {id: fog, event: [lost, gain: {ammo: 1}]}
    - id: census
      event:
        - everyone:
            - {when: {at: australia}, then: [radiation: 1]}
            - {when: {at: [destination, coast]}, then: [wounds: 1]}
  wasteland:
    - {id: mirage, deck: highway-desert, event: [lost]}
  story:
    - {id: welcome, do: [gain: {meds: 1}]}
    - {id: riptide, do: [lost, gain: {meds: 1}]}
  destination-card:
    - id: cove
      destination: tasmania
      glance: welcome
      choices: [{id: a, story: riptide}, {id: b, story: welcome}, {id: c, story: welcome}]
    - id: rip
      destination: tasmania
      glance: riptide
      choices: [{id: a, story: welcome}, {id: b, story: welcome}, {id: c, story: welcome}]

situations:
  - name: A card makes the knight Lost with ship and vehicle whole
    rules: [B4]
    given: {quay: [tub], knights: [{fuel: 1, water: 2}, {}]}
    chance: {sea-die: [6], sea: [fog]}
    choices: [voyage:sydney, ship:tub]
    expect:
      turn: 2
      discards: {sea: [fog]}
      knights:
        - {lost: true, space: none, bound-for: sydney, ship: tub, damage: 0, ammo: 0, water: 1, voyage-token: false}

  - name: Lost while unconscious, a knight doesn't arrive and isn't eliminated
    rules: [B3, B4, V12]
    given: {knights: [{fuel: 2, wounds: 7}, {}]}
    chance: {injury: [blank], sea-die: [6], sea: [fog]}
    choices: [voyage:adelaide, ship:cutter]
    expect: {knights: [{lost: true, unconscious: true, eliminated: false, space: none}]}

  - name: A Lost knight keeps the ship over the round's end
    rules: [B5, V15]
    given: {turn: 2, quay: [tub], knights: [{}, {fuel: 1, water: 2}]}
    chance: {sea-die: [2], sea: [fog]}
    choices: [voyage:sydney, ship:tub]
    expect: {round: 2, turn: 1, quay: [], knights: [{}, {lost: true, ship: tub, breaches: 1}]}

  - name: The ship returns at the end of the round of arrival
    rules: [B5, B6, V15]
    given: {quay: [tub], knights: [{fuel: 1, water: 2}]}
    chance: {sea-die: [2], sea: [fog]}
    choices: [voyage:sydney, ship:tub]
    expect: {round: 3, quay: [tub], breaches: {tub: 1}, knights: [{space: sydney, water: 0, lost: false}]}

  - name: A Lost knight's Cutter doesn't cover the one that returns
    rules: [B5, V16]
    given: {cutters: 3, knights: [{fuel: 2, water: 1}, {fuel: 2, water: 2}]}
    chance: {sea-die: [1, 2], sea: [blank, fog]}
    choices: [voyage:sydney, ship:cutter, voyage:sydney, ship:cutter]
    expect: {round: 2, cutters: 2, breaches: {cutter: 2}, knights: [{}, {ship: cutter, breaches: 1}]}

  - name: The Lost space is not Australia, a destination or a coast
    rules: [B5, P7]
    given: {turn: 2, knights: [{lost: true, bound-for: tasmania}, {fuel: 2, water: 1}, {space: h4}]}
    chance: {sea-die: [6], sea: [census]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{radiation: 0, wounds: 0}, {radiation: 0, wounds: 0}, {radiation: 1, wounds: 0}]}

  - name: Nobody trades with a Lost knight from the target port
    rules: [B5]
    given: {knights: [{fuel: 1}, {lost: true, bound-for: melbourne, ammo: 1}]}
    expect: {decision: turn, not-offered: [trade:1]}

  - name: Coming ashore costs 1 water whatever the ship, and the whole turn
    rules: [B6, V13]
    given: {knights: [{lost: true, bound-for: sydney, ship: slow, water: 3}, {}]}
    expect:
      turn: 2
      knights: [{lost: false, space: sydney, water: 2, voyage-token: true, ship: slow, bound-for: none}]

  - name: A castaway with no ship takes a voyage token all the same
    rules: [B6, V14]
    given: {knights: [{lost: true, bound-for: sydney, water: 2}, {space: sydney, fuel: 1}]}
    expect: {turn: 2, not-offered: [trade:0], knights: [{voyage-token: true, ship: none}]}

  - name: Coming ashore with no water dehydrates
    rules: [B6, W10]
    given: {knights: [{lost: true, bound-for: sydney}, {}]}
    chance: {dehydration: [blank]}
    expect: {knights: [{space: sydney, dehydration: blank, severe: false}]}

  - name: Thirst can eliminate a castaway short of the shore
    rules: [B6, W11, L26]
    given: {knights: [{lost: true, bound-for: tasmania, ship: tub, injuries: [blank, blank]}, {}]}
    chance: {dehydration: [blank]}
    choices: [end-turn]
    expect: {revealed: {}, quay: [tub], knights: [{eliminated: true, space: none, ship: none}]}

  - name: A castaway gets the Glance
    rules: [B6, P3]
    given: {knights: [{lost: true, bound-for: tasmania, water: 1}, {}]}
    chance: {destination: [cove]}
    expect: {turn: 2, revealed: {tasmania: cove}, knights: [{space: tasmania, meds: 1}]}

  - name: A castaway who faints from thirst arrives and reveals nothing
    rules: [B6, P4, W10]
    given: {knights: [{lost: true, bound-for: tasmania, wounds: 7, dehydration: blank, severe: true}, {}]}
    chance: {injury: [blank]}
    expect: {turn: 2, revealed: {}, knights: [{space: tasmania, unconscious: true}]}

  - name: An unconscious castaway comes round for free, arrives and gets the Glance
    rules: [B7, B6, P3]
    given: {knights: [{lost: true, bound-for: tasmania, unconscious: true, wounds: 8, water: 1}, {}]}
    chance: {destination: [cove]}
    expect: {turn: 2, knights: [{space: tasmania, unconscious: false, wounds: 4, water: 0, meds: 1}]}

  - name: Coming round is before the water, so its wound counts
    rules: [B7, W10]
    given:
      knights: [{lost: true, bound-for: sydney, unconscious: true, wounds: 8, dehydration: blank, severe: true}, {}]
    expect: {knights: [{space: sydney, unconscious: false, wounds: 5}]}

  - name: Lost during a Glance, the knight keeps the ship and the card stays revealed
    rules: [B4, B5, P3, V15]
    given: {turn: 2, quay: [tub], knights: [{}, {fuel: 1, water: 2}]}
    chance: {sea-die: [6], sea: [blank], destination: [rip]}
    choices: [voyage:tasmania, ship:tub]
    expect:
      round: 2
      quay: []
      revealed: {tasmania: rip}
      knights: [{}, {lost: true, bound-for: tasmania, ship: tub, meds: 0, water: 1}]

  - name: That knight comes back to the destination with no second Glance
    rules: [B6, P3]
    given: {quay: [tub], knights: [{fuel: 1, water: 2}]}
    chance: {sea-die: [6], sea: [blank], destination: [rip]}
    choices: [voyage:tasmania, ship:tub]
    expect: {round: 3, quay: [tub], knights: [{space: tasmania, lost: false, water: 0, meds: 0}]}

  - name: Lost in a destination action, the knight loses both actions
    rules: [B4, B6, P5]
    given: {revealed: {tasmania: cove}, knights: [{space: tasmania, water: 1}, {}]}
    choices: [claim:a]
    expect: {turn: 2, knights: [{lost: true, bound-for: tasmania, meds: 0, water: 1}]}

  - name: Lost in a Glance on coming round, the knight's turn ends
    rules: [B4, P4]
    given: {knights: [{space: tasmania, unconscious: true, wounds: 8}, {}]}
    chance: {destination: [rip]}
    expect: {turn: 2, knights: [{lost: true, bound-for: tasmania}]}

  - name: Lost on land, the knight returns to the same hex
    rules: [B6]
    given: {knights: [{water: 1}]}
    chance: {highway-desert: [mirage]}
    choices: [move:m12]
    expect: {round: 3, knights: [{space: m12, water: 0, lost: false}]}
