# Destinations and their cards. Melbourne to Tasmania is a sea die and 1 water.
content:
  ship:
    - {id: diver, weight: medium, hull: 4, cost: 1, speed: 0, aquatic-tokens: 1, abilities: [{bonus: successes, by: 1}]}
  vehicle:
    - {id: clever, weight: medium, speed: 4, tank: 2, cargo: 4, durability: 4, abilities: [{bonus: successes, by: 1}]}
  gear:
    - {id: lens, slot: item, value: 1, repair: 1, abilities: [{bonus: successes, by: 1}]}
  exploration:
    - id: cache
      copies: 2
      highway: {finds: {fuel: 1}}
      desert: {finds: {fuel: 2}}
      scrub: {finds: {fuel: 3}}
      mountains: {finds: {fuel: 4}}
  sea:
    - {id: boom, event: [knock-out]}
    - id: census
      event:
        - everyone:
            - {when: {at: australia}, then: [radiation: 1]}
            - {when: {at: coast}, then: [wounds: 1]}
  story:
    - {id: welcome, do: [gain: {meds: 1}]}
    - {id: prize, do: [gain: {ammo: 1}]}
    - {id: trial, do: [{test: tech, difficulty: 1, success: [gain: {ammo: 1}], failure: [wounds: 1]}]}
    - {id: dive, aquatic: true, do: [{test: tech, difficulty: 1, success: [gain: {ammo: 1}], failure: [wounds: 1]}]}
    - {id: ambush, do: [knock-out]}
  destination-card:
    - id: cove
      destination: tasmania
      glance: welcome
      choices: [{id: a, story: prize}, {id: b, story: trial}, {id: c, story: prize}]
    - id: cliff
      destination: tasmania
      glance: trial
      choices: [{id: a, story: prize}, {id: b, story: prize}, {id: c, story: prize}]
    - id: pool
      destination: tasmania
      glance: dive
      choices: [{id: a, story: prize}, {id: b, story: prize}, {id: c, story: prize}]
    - id: trap
      destination: tasmania
      glance: ambush
      choices: [{id: a, story: prize}, {id: b, story: prize}, {id: c, story: prize}]
    - id: lab
      destination: project-x
      terrain: desert
      glance: welcome
      choices: [{id: a, story: prize}, {id: b, story: prize}, {id: c, story: prize}]
    - id: fjord
      destination: new-zealand
      glance: welcome
      choices: [{id: a, story: prize}, {id: b, story: prize}, {id: c, story: prize}]

situations:
  - name: New Guinea is a city and a port
    rules: [P1]
    given: {knights: [{space: new-guinea, fuel: 2}]}
    expect: {offered: [city, voyage:cairns, voyage:darwin]}

  - name: New Zealand is a city and a port, and can be explored
    rules: [P1, P2, L11]
    given: {knights: [{space: new-zealand, fuel: 2}]}
    expect: {offered: [city, explore, voyage:sydney, voyage:melbourne]}

  - name: Trash City is a city and a port
    rules: [P1]
    given: {knights: [{space: trash-city, fuel: 2}]}
    expect: {offered: [city, voyage:perth, voyage:darwin]}

  - name: The Solomon Islands are only a port
    rules: [P1]
    given: {knights: [{space: solomon-islands, fuel: 2}]}
    expect: {offered: [voyage:cairns, voyage:sydney], not-offered: [city]}

  - name: Project X is no city
    rules: [P1]
    given: {revealed: {project-x: lab}, knights: [{space: project-x}]}
    expect: {decision: turn, not-offered: [city]}

  - name: Tasmania has no city, no move, and no claim before its card is revealed
    rules: [P1, P2, P5]
    given: {knights: [{space: tasmania, fuel: 2}]}
    expect: {options: [explore, camp, plot:find-filters, voyage:melbourne, voyage:adelaide, end-turn]}

  - name: Exploring uses the destination's terrain
    rules: [P2]
    given: {revealed: {tasmania: cove}, knights: [{space: tasmania}]}
    chance: {exploration: [cache]}
    choices: [explore, take]
    expect: {actions-left: 1, knights: [{fuel: 4}]}

  - name: Project X has the terrain of its card
    rules: [P2]
    given: {revealed: {project-x: lab}, knights: [{space: project-x}]}
    chance: {exploration: [cache]}
    choices: [explore, take]
    expect: {knights: [{fuel: 2}]}

  - name: Camping works on a destination
    rules: [P2]
    given: {revealed: {tasmania: cove}, knights: [{space: tasmania, wounds: 2}]}
    choices: [camp]
    expect: {knights: [{wounds: 1}]}

  - name: The vehicle's ability works on a destination
    rules: [P2]
    given: {revealed: {tasmania: cove}, knights: [{space: tasmania, vehicle: clever}]}
    chance: {dice: [0, 0]}
    choices: [claim:b]
    expect: {knights: [{ammo: 1, wounds: 0}]}

  - name: The first arrival gets the Glance with no action left, and the turn ends unclaimed
    rules: [P3, P5, V13]
    given: {actions-left: 1, knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank], destination: [cove]}
    choices: [voyage:tasmania, ship:cutter]
    expect: {turn: 2, revealed: {tasmania: cove}, knights: [{meds: 1, ammo: 0, voyage-token: true}]}

  - name: The second arrival gets no Glance, no new card and no claim
    rules: [P3, P5]
    given: {knights: [{fuel: 2, water: 1}, {fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6, 6], sea: [blank, blank], destination: [cove]}
    choices: [voyage:tasmania, ship:cutter, voyage:tasmania, ship:cutter]
    expect: {turn: 3, revealed: {tasmania: cove}, knights: [{meds: 1}, {meds: 0, space: tasmania}]}

  - name: The card stays when everyone has left
    rules: [P3]
    given: {revealed: {tasmania: cove}, knights: [{space: tasmania, fuel: 4, water: 2}]}
    chance: {sea-die: [6, 6], sea: [blank, blank]}
    choices: [voyage:melbourne, ship:cutter, voyage:tasmania, ship:cutter]
    expect: {revealed: {tasmania: cove}, offered: [claim:a], knights: [{meds: 0}]}

  - name: The vehicle works again in the Glance
    rules: [V13, V7]
    given: {knights: [{vehicle: clever, fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank], destination: [cliff], dice: [0, 0]}
    choices: [voyage:tasmania, ship:cutter]
    expect: {knights: [{ammo: 1, wounds: 0}]}

  - name: The ship's Aquatic token and ability are gone by the Glance
    rules: [V13, A5]
    given: {quay: [diver], knights: [{fuel: 1, water: 1, equipped: [lens]}, {}]}
    chance: {sea-die: [6], sea: [blank], destination: [pool], dice: [0, 0]}
    choices: [voyage:tasmania, ship:diver]
    expect: {turn: 2, knights: [{ammo: 0, wounds: 1}]}

  - name: An unconscious arrival reveals nothing
    rules: [P4, V12]
    given: {knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [boom], injury: [blank]}
    choices: [voyage:tasmania, ship:cutter]
    expect: {turn: 2, revealed: {}, knights: [{space: tasmania, unconscious: true}]}

  - name: A conscious arrival in that round takes the Glance from the sleeper
    rules: [P4]
    given: {knights: [{fuel: 2, water: 1}, {fuel: 2, water: 1}]}
    chance: {sea-die: [6, 6], sea: [boom, blank], injury: [blank], destination: [cove]}
    choices: [voyage:tasmania, ship:cutter, voyage:tasmania, ship:cutter]
    expect: {round: 2, turn: 1, knights: [{meds: 0, unconscious: false}, {meds: 1}]}

  - name: Otherwise the Glance comes on waking, and the turn goes on
    rules: [P4, P5]
    given: {knights: [{fuel: 2, water: 1}]}
    chance: {sea-die: [6], sea: [boom], injury: [blank], destination: [cove]}
    choices: [voyage:tasmania, ship:cutter]
    expect: {round: 2, actions-left: 1, offered: [explore, claim:a], knights: [{meds: 1}]}

  - name: Of two sleepers only the first to wake gets it
    rules: [P4]
    given:
      knights:
        - {space: tasmania, unconscious: true, wounds: 8}
        - {space: tasmania, unconscious: true, wounds: 8}
    chance: {destination: [cove]}
    choices: [end-turn]
    expect: {turn: 2, knights: [{meds: 1}, {meds: 0, unconscious: false}]}

  - name: An arrival in the next round, before the sleeper wakes, gets it
    rules: [P4]
    given: {round: 2, knights: [{fuel: 2, water: 1}, {space: tasmania, unconscious: true, wounds: 8}]}
    chance: {sea-die: [6], sea: [blank], destination: [cove]}
    choices: [voyage:tasmania, ship:cutter]
    expect: {turn: 2, knights: [{meds: 1}, {meds: 0, unconscious: false}]}

  - name: Knocked out by the Glance, a knight doesn't get it again on waking
    rules: [P3, P4]
    given: {knights: [{fuel: 2, water: 1}]}
    chance: {sea-die: [6], sea: [blank], destination: [trap], injury: [blank]}
    choices: [voyage:tasmania, ship:cutter]
    expect: {round: 2, actions-left: 1, knights: [{unconscious: false, injuries: [blank]}]}

  - name: Knocked out by the Glance on waking, a knight's turn ends
    rules: [P4, L24]
    given: {knights: [{space: tasmania, unconscious: true, wounds: 8}, {}]}
    chance: {destination: [trap], injury: [blank]}
    expect: {turn: 2, knights: [{unconscious: true}]}

  - name: A claim is free, and a knight gets one
    rules: [P5, P6]
    given: {revealed: {tasmania: cove}, knights: [{space: tasmania}]}
    choices: [claim:a]
    expect: {actions-left: 2, not-offered: [claim:a, claim:b, claim:c], knights: [{ammo: 1}]}

  - name: A claim can follow the last action
    rules: [P5]
    given: {actions-left: 1, revealed: {tasmania: cove}, knights: [{space: tasmania}, {}]}
    chance: {exploration: [cache]}
    choices: [explore, take]
    expect: {turn: 1, actions-left: 0, offered: [claim:a, claim:b, claim:c]}

  - name: A claimed choice is closed to others, even after a failed test
    rules: [P5]
    given: {revealed: {tasmania: cove}, knights: [{space: tasmania}, {space: tasmania}]}
    chance: {dice: [0, 0]}
    choices: [claim:b, decline, end-turn]
    expect: {turn: 2, offered: [claim:a, claim:c], not-offered: [claim:b]}

  - name: A card can't be claimed from elsewhere
    rules: [P5]
    given: {revealed: {tasmania: cove}, knights: [{space: melbourne}]}
    expect: {decision: turn, not-offered: [claim:a]}

  - name: Sailing away and back earns no second claim
    rules: [P6]
    given: {revealed: {tasmania: cove}, knights: [{space: tasmania, fuel: 4, water: 2}]}
    chance: {sea-die: [6, 6], sea: [blank, blank]}
    choices: [claim:a, voyage:melbourne, ship:cutter, voyage:tasmania, ship:cutter]
    expect: {round: 3, not-offered: [claim:a, claim:b, claim:c], knights: [{space: tasmania}]}

  - name: Another destination offers another claim
    rules: [P6]
    given: {revealed: {tasmania: cove, new-zealand: fjord}, knights: [{space: tasmania, fuel: 6, water: 4}]}
    chance: {sea-die: [6, 6, 6, 6], sea: [blank, blank, blank]}
    choices:
      [claim:a, voyage:melbourne, ship:cutter, voyage:sydney, ship:cutter, voyage:new-zealand, ship:cutter]
    expect: {offered: [claim:a, claim:b, claim:c], knights: [{space: new-zealand}]}

  - name: With all three claimed the card stays, and other actions go on
    rules: [P6]
    given:
      revealed: {new-zealand: fjord}
      knights: [{space: new-zealand}, {space: new-zealand}, {space: new-zealand}, {space: new-zealand}]
    choices: [claim:a, end-turn, claim:b, end-turn, claim:c, end-turn]
    expect:
      turn: 4
      revealed: {new-zealand: fjord}
      offered: [explore, camp, city]
      not-offered: [claim:a, claim:b, claim:c]

  - name: Edge hexes and destinations are coast; only hexes are Australia
    rules: [P1, P7]
    given: {knights: [{fuel: 2, water: 1}, {space: n12}, {space: h4}, {space: new-zealand}]}
    chance: {sea-die: [6], sea: [census]}
    choices: [voyage:sydney, ship:cutter]
    expect:  # radiation marks Australia, a wound marks the coast; the sailor is on neither
      knights:
        - {radiation: 0, wounds: 0}
        - {radiation: 1, wounds: 1}
        - {radiation: 1, wounds: 0}
        - {radiation: 0, wounds: 1}
