content:
  personal-upgrade:
    - {id: pause, knight: plain, abilities: [{on: pause, do: [gain: {ammo: 1}]}]}
    - {id: roll, knight: plain, abilities: [{on: roll, do: [boon: {bonus: successes, by: 1}]}]}
    - {id: gained, knight: plain, abilities: [{on: gained, do: [gain: {ammo: 1}]}]}
    - id: clock
      knight: plain
      abilities:
        - {on: round-start, do: [gain: {fuel: 1}]}
        - {on: turn-start, do: [gain: {ammo: 1}]}
        - {on: round-end, do: [gain: {meds: 1}]}
    - {id: move-end, knight: plain, abilities: [{on: move-end, do: [gain: {water: 1}]}]}
    - {id: voyage-start, knight: plain, abilities: [{on: voyage-start, do: [gain: {water: 1}]}]}
    - {id: sea-card, knight: plain, abilities: [{on: sea-card, do: [gain: {water: 1}]}]}
    - {id: explore, knight: plain, abilities: [{on: explore, when: {has: {fuel: 1}}, do: [gain: {ammo: 1}]}]}
    - {id: camp, knight: plain, abilities: [{on: camp, do: [gain: {meds: 1}]}]}
    - {id: city, knight: plain, abilities: [{on: city, do: [gain: {fuel: 1}]}]}
    - {id: aquatic-challenge, knight: plain, aquatic: true, abilities: [{on: aquatic-challenge, do: [aquatic-tokens: 1]}]}
    - {id: fight-start, knight: plain, abilities: [{on: fight-start, do: [gain: {ammo: 1}]}]}
    - {id: wounded, knight: plain, abilities: [{on: wounded, do: [gain: {meds: 1}]}]}
    - {id: victory, knight: plain, abilities: [{on: victory, when: {has: {fuel: 1}}, do: [gain: {ammo: 1}]}]}
    - id: tested
      knight: plain
      abilities:
        - {on: test-passed, do: [gain: {ammo: 1}]}
        - {on: test-failed, do: [gain: {meds: 1}]}
    - {id: come-round, knight: plain, abilities: [{on: come-round, do: [gain: {meds: 1}]}]}
  special:
    - {id: medal, number: 90, abilities: [{on: gained, do: [gain: {meds: 1}]}]}
  injury:
    - {id: gash, abilities: [{on: gained, do: [damage: 1]}]}
  gear:
    - {id: crate, slot: item, value: 1, repair: 1, works-stowed: true, abilities: [{on: gained, do: [gain: {fuel: 1}]}]}
    - {id: pistol, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
    - {id: plate, slot: armour, value: 2, repair: 1, armour: 2}
  ship:
    - {id: trader, weight: medium, hull: 4, cost: 0, speed: 0, abilities: [{on: arrival, do: [gain: {ammo: 1}]}]}
  exploration:
    - {id: can, highway: {finds: {fuel: 1}}, desert: {}, scrub: {}, mountains: {}}
  sea:
    - {id: thirst, event: [lose: {water: 1}]}
    - {id: fog, event: [lost]}
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - id: two-locks
      deck: highway-desert
      event:
        - {test: tech, difficulty: 2, success: [gain: {fuel: 1}]}
        - {test: tech, difficulty: 2, success: [gain: {fuel: 1}]}
    - {id: gifts, deck: highway-desert, event: [take-special: medal, injury: 1, take-gear: crate, upgrade]}
    - {id: thirst, deck: highway-desert, event: [lose: {water: 1}]}
    - {id: fall, deck: highway-desert, event: [wounds: 1]}
    - {id: ford, deck: highway-desert, aquatic: true, event: [heal: 1]}
    - {id: cur, deck: highway-desert, enemy: {type: beast, health: 1, attack: melee, dice: [white], rewards: {fuel: 1}}}

situations:
  - name: "`pause` is offered, takes no action and serves once a round"
    given: {knights: [{upgrades: [pause]}]}
    choices: [use:upgrade:pause, camp]
    expect: {actions-left: 1, not-offered: [use:upgrade:pause], knights: [{ammo: 1}]}

  - name: "`pause` is back in the next round"
    given: {knights: [{upgrades: [pause]}]}
    choices: [use:upgrade:pause, end-turn, use:upgrade:pause]
    expect: {knights: [{ammo: 2}]}

  - name: "`roll` can save a test, and its boon ends with that roll"
    given: {knights: [{upgrades: [roll]}]}
    chance: {highway-desert: [two-locks], dice: [1, 0,   1, 0]}
    choices: [move:m12, use:upgrade:roll]
    expect: {knights: [{fuel: 1}]}

  - name: "`roll` is offered once"
    given: {knights: [{upgrades: [roll]}]}
    chance: {highway-desert: [lock], dice: [0, 0]}
    choices: [move:m12, use:upgrade:roll]
    expect: {decision: roll, options: [accept, push]}

  - name: "`roll` isn't offered for a test that has passed"
    given: {knights: [{upgrades: [roll]}]}
    chance: {highway-desert: [lock], dice: [1, 1]}
    choices: [move:m12]
    expect: {not-offered: [use:upgrade:roll], knights: [{fuel: 1}]}

  - name: "`roll` serves an attack"
    given: {knights: [{upgrades: [roll]}]}
    chance: {highway-desert: [cur], dice: [0, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none, use:upgrade:roll]
    expect: {knights: [{fuel: 1}]}

  - name: "`gained` fires once, for the card gained"
    given: {decks: {general-upgrade: []}}
    chance: {highway-desert: [gifts], injury: [gash]}
    choices: [move:m12, upgrade:gained]
    expect: {knights: [{meds: 1, damage: 1, fuel: 1, ammo: 1}]}

  - name: "`round-end`, `round-start` and `turn-start` come in their turn"
    given: {knights: [{}, {upgrades: [clock]}]}
    choices: [end-turn, end-turn]
    expect: {round: 2, turn: 1, knights: [{ammo: 0}, {ammo: 1, meds: 1, fuel: 1}]}

  - name: "`move-end` is after the water and before the card"
    given: {knights: [{upgrades: [move-end]}]}
    chance: {dehydration: [blank], highway-desert: [thirst]}
    choices: [move:n12]
    expect: {knights: [{water: 0, dehydration: blank, severe: false}]}

  - name: "`voyage-start` is before the route's water"
    given: {knights: [{upgrades: [voyage-start], fuel: 2}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{water: 0, dehydration: none}]}

  - name: "`sea-card` is after the route's water and before the card"
    given: {knights: [{upgrades: [sea-card], fuel: 2}]}
    chance: {sea-die: [6], dehydration: [blank], sea: [thirst]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{water: 0, dehydration: blank, severe: false}]}

  - name: "`arrival` still has the ship's ability"
    given: {quay: [trader], knights: [{water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:trader]
    expect: {knights: [{ammo: 1}]}

  - name: A Lost knight has had no `arrival`
    given: {quay: [trader], knights: [{water: 1}, {}]}
    chance: {sea-die: [6], sea: [fog]}
    choices: [voyage:sydney, ship:trader]
    expect: {knights: [{lost: true, ammo: 0}]}

  - name: "`explore` is after the finds"
    given: {knights: [{upgrades: [explore], space: m12}]}
    chance: {exploration: [can]}
    choices: [explore, take]
    expect: {knights: [{fuel: 1, ammo: 1}]}

  - name: "`camp` is in time for the camp's treatments"
    given: {knights: [{upgrades: [camp], radiation: 1}]}
    choices: [camp, cleanse:0]
    expect: {knights: [{radiation: 0, meds: 0}]}

  - name: "`city` is before the first visit"
    given: {knights: [{upgrades: [city]}]}
    choices: [city]
    expect: {decision: city, knights: [{fuel: 1}]}

  - name: "`aquatic-challenge` is before tokens are placed"
    given: {knights: [{upgrades: [aquatic-challenge]}]}
    chance: {highway-desert: [ford]}
    choices: [move:m12]
    expect: {decision: aquatic, aquatic-tokens: 1}

  - name: "`fight-start` hasn't come when weapons are chosen"
    given: {knights: [{upgrades: [fight-start], equipped: [pistol]}]}
    chance: {highway-desert: [cur]}
    choices: [move:m12]
    expect: {decision: weapons, knights: [{ammo: 0}]}

  - name: "`wounded` follows an enemy's wounds, once"
    given: {knights: [{upgrades: [wounded, fight-start]}]}
    chance: {highway-desert: [cur], dice: [1, 0], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{meds: 1, ammo: 1}]}

  - name: "`wounded` ignores a blow that armour stops, and an event's wounds"
    given: {knights: [{upgrades: [wounded], equipped: [plate]}]}
    chance: {highway-desert: [cur, fall], dice: [1, 0], enemy-dice: [2]}
    choices: [move:m12, fight:none, end-turn, move:n12]
    expect: {knights: [{wounds: 1, meds: 0}]}

  - name: "`victory` is after the rewards, and an attack is no test"
    given: {knights: [{upgrades: [victory, tested]}]}
    chance: {highway-desert: [cur], dice: [1, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{fuel: 1, ammo: 1}]}

  - name: A lost fight is no `victory` and no failed test
    given: {knights: [{upgrades: [victory, tested], fuel: 1}]}
    chance: {highway-desert: [cur], dice: [0, 0], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{ammo: 0, meds: 0}]}

  - name: "`test-passed`"
    given: {knights: [{upgrades: [tested]}]}
    chance: {highway-desert: [lock], dice: [1, 1]}
    choices: [move:m12]
    expect: {knights: [{ammo: 1, meds: 0}]}

  - name: "`test-failed`"
    given: {knights: [{upgrades: [tested]}]}
    chance: {highway-desert: [lock], dice: [1, 0]}
    choices: [move:m12]
    expect: {knights: [{ammo: 0, meds: 1}]}

  - name: "`come-round`"
    given: {knights: [{upgrades: [come-round], unconscious: true, wounds: 8}]}
    expect: {knights: [{unconscious: false, meds: 1}]}
