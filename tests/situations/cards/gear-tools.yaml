# Tools: starting, ordinary and Aquatic.
content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: trail, deck: highway-desert, event: [{test: survival, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: haggle, deck: highway-desert, event: [{test: negotiation, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: dive, deck: highway-desert, aquatic: true, event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: rapids, deck: highway-desert, aquatic: true, event: [wounds: 4]}
    - {id: fall, deck: highway-desert, event: [wounds: 4]}
    - {id: fumes, deck: highway-desert, event: [contamination: 2, contamination: 1]}
    - {id: pothole, deck: highway-desert, event: [damage: 4]}
    - {id: well, deck: highway-desert, event: [gain: {water: 4}]}
    - {id: cur, deck: highway-desert, enemy: {type: beast, health: 1, attack: melee, dice: [red]}}
    - {id: ogre, deck: highway-desert, enemy: {type: mutant, health: 20, attack: melee, dice: [red], boss: true}}
    - id: squid
      deck: highway-desert
      aquatic: true
      enemy: {type: mutant, health: 20, attack: melee, dice: [red], boss: true}
    - id: two-locks
      deck: highway-desert
      event: [{test: tech, difficulty: 1}, {test: tech, difficulty: 1, success: [gain: {fuel: 1}]}]
  exploration:
    - {id: bare, copies: 3, highway: {}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: tile, slot: item, value: 1, repair: 1}
    - {id: slate, slot: item, value: 1, repair: 1}
    - {id: pliers, slot: item, value: 1, repair: 1, abilities: [dice: green]}
    - {id: shell, aquatic: true, slot: item, value: 1, repair: 1}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
    - {id: skiff, weight: light, hull: 4, cost: 0, speed: 0}
  sea:
    - {id: tally, event: [{for-each: hindrance, do: [gain: {ammo: 1}]}]}
    - {id: trader, event: [{test: negotiation, difficulty: 2, success: [gain: {ammo: 1}]}]}
    - {id: boom, event: [wounds: 4]}
  threat:
    - {id: jolt, set: base, yellow: [damage: 1], red: [damage: 1]}

situations:
  - name: "toolbox: a green die in Tech"
    given: {knights: [{equipped: [toolbox]}]}
    chance: {highway-desert: [lock], dice: [0, 0, 2]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "first-aid-tin: Meds heal 1 more, and the Aid test has a reroll"
    given: {knights: [{equipped: [first-aid-tin], wounds: 7, meds: 1}]}
    chance: {dice: [0, 0,   1]}
    choices: [camp, heal:0, reroll:1]
    expect: {knights: [{wounds: 2}]}  # 7 - 1 for the camp - 3 - 1 for the test

  - name: "swag: camping heals 2"
    given: {knights: [{equipped: [swag], wounds: 3}]}
    choices: [camp]
    expect: {knights: [{wounds: 1}]}

  - name: "binoculars: a third exploration card"
    given: {knights: [{equipped: [binoculars], space: m12}]}
    chance: {exploration: [bare, bare, bare]}
    choices: [explore, next, next]
    expect: {decision: explore, options: [take]}

  - name: "armbands: break for an Aquatic token"
    given: {knights: [{equipped: [armbands]}]}
    chance: {highway-desert: [dive]}
    choices: [move:m12, use:gear:armbands]
    expect: {decision: aquatic, aquatic-tokens: 1, knights: [{broken: [armbands]}]}

  - name: "water-jug: 4 water take no room"
    given: {knights: [{stowed: [water-jug, brick, brick, brick]}]}
    chance: {highway-desert: [well]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 4}]}

  - name: "water-jug: a fifth does"
    given: {knights: [{stowed: [water-jug, brick, brick, brick], water: 1}]}
    chance: {highway-desert: [well]}
    choices: [move:m12]
    expect: {decision: make-room}

  - name: "water-jug: 1 water with a city action"
    given: {knights: [{stowed: [water-jug]}]}
    choices: [city]
    expect: {decision: city, knights: [{water: 1}]}

  - name: "water-filter: a voyage costs 1 water less"
    given: {quay: [tub], knights: [{equipped: [water-filter], water: 2}, {}]}
    chance: {sea-die: [4], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{water: 1}]}  # 1 symbol + 1 rolled - 1

  - name: "water-filter: 1 water in camp"
    given: {knights: [{equipped: [water-filter]}]}
    choices: [camp]
    expect: {knights: [{water: 1}]}

  - name: "solar-still: 1 water when a round starts in the desert"
    given: {knights: [{equipped: [solar-still], space: d7}]}
    choices: [end-turn]
    expect: {round: 2, knights: [{water: 1}]}

  - name: "solar-still: none on a highway"
    given: {knights: [{equipped: [solar-still], space: m12}]}
    choices: [end-turn]
    expect: {round: 2, knights: [{water: 0}]}

  - name: "captains-cap: the Cutter costs 1, and Negotiation at sea has a blue die"
    given: {knights: [{equipped: [captains-cap], fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [trader], dice: [0, 0, 2]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{fuel: 1, ammo: 1}]}

  - name: "captains-cap: no die on land"
    given: {knights: [{equipped: [captains-cap]}]}
    chance: {highway-desert: [haggle], dice: [1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "hammock: heals 1 wound on arrival"
    given: {quay: [tub], knights: [{stowed: [hammock], water: 1, wounds: 2}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney, wounds: 1}]}

  - name: "hammock: camping in scrub heals 3"
    given: {knights: [{stowed: [hammock], space: m10, wounds: 4}]}
    choices: [camp]
    expect: {knights: [{wounds: 1}]}

  - name: "dice: 2 or less loses the stake and earns a wound"
    given: {knights: [{stowed: [dice], fuel: 1}]}
    chance: {sea-die: [2]}
    choices: [city, use:gear:dice]
    expect: {decision: city, knights: [{fuel: 0, wounds: 1}]}

  - name: "dice: 3 to 7 wins Fuel and Ammo"
    given: {knights: [{stowed: [dice], fuel: 1}]}
    chance: {sea-die: [3]}
    choices: [city, use:gear:dice]
    expect: {decision: city, knights: [{fuel: 1, ammo: 1}]}

  - name: "dice: 8 wins a broken card too"
    given: {knights: [{stowed: [dice], fuel: 1}]}
    chance: {sea-die: [8], gear: [brick]}
    choices: [city, use:gear:dice]
    expect: {decision: city, knights: [{fuel: 2, stowed: [dice, brick], broken: [brick]}]}

  - name: "rope: mountains cost 2"
    given: {knights: [{equipped: [rope], space: k4}]}
    expect: {offered: [move:j6], not-offered: [move:i7]}  # 2 + 2 points, and at least 5

  - name: "rope: a green die in Survival"
    given: {knights: [{equipped: [rope]}]}
    chance: {highway-desert: [trail], dice: [0, 0, 2]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "gps-locator: one hindrance fewer"
    given: {quay: [tub], knights: [{equipped: [gps-locator], space: adelaide, water: 2}, {}]}
    chance: {sea-die: [6], sea: [tally]}
    choices: [voyage:perth, ship:tub]
    expect: {knights: [{ammo: 1}]}  # 1 symbol + 1 rolled - 1

  - name: "gps-locator: Speed 5"
    given: {knights: [{equipped: [gps-locator]}]}
    expect: {offered: [move:o9], not-offered: [move:o8]}  # five and six hexes of highway

  - name: "spyglass: buries the sea card that was coming"
    given: {quay: [tub], decks: {sea: [boom, tally]}, knights: [{equipped: [spyglass], water: 1}, {}]}
    chance: {sea-die: [6], sea: [boom]}
    choices: [voyage:sydney, ship:tub, bury]
    expect: {decks: {sea: [boom]}, knights: [{wounds: 0, ammo: 1}]}

  - name: "cursed-coin: one more sea die"
    given: {quay: [tub], knights: [{stowed: [cursed-coin], water: 1}, {}]}
    chance: {sea-die: [2, 3], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{breaches: 2}]}

  - name: "cursed-coin: the enemy rolls a white die more, and a win gives 1 Fuel"
    given: {knights: [{stowed: [cursed-coin]}]}
    chance: {highway-desert: [cur], dice: [1, 0], enemy-dice: [1, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 3, fuel: 1}]}

  - name: "fishing-rod: 1 is a bad catch"
    given: {knights: [{stowed: [fishing-rod], wounds: 4}]}
    chance: {sea-die: [1]}
    choices: [camp]
    expect: {knights: [{wounds: 4}]}  # 4 - 1 for the camp + 1

  - name: "fishing-rod: 2 to 5 heals 2"
    given: {knights: [{stowed: [fishing-rod], wounds: 4}]}
    chance: {sea-die: [5]}
    choices: [camp]
    expect: {knights: [{wounds: 1}]}

  - name: "fishing-rod: 6 or more hooks a broken Aquatic card"
    given: {knights: [{stowed: [fishing-rod]}]}
    chance: {sea-die: [6], aquatic-gear: [shell]}
    choices: [camp]
    expect: {knights: [{stowed: [fishing-rod, shell], broken: [shell]}]}

  - name: "fishing-rod: nothing inland"
    given: {knights: [{stowed: [fishing-rod], space: d7, wounds: 4}]}
    choices: [camp]
    expect: {knights: [{wounds: 3}]}

  - name: "lighter: camping heals 2"
    given: {knights: [{equipped: [lighter], wounds: 3}]}
    choices: [camp]
    expect: {knights: [{wounds: 1}]}

  - name: "lighter: 1 Fuel deals 2 wounds as a fight starts"
    given: {knights: [{equipped: [lighter], fuel: 1}]}
    chance: {highway-desert: [ogre], dice: [1, 0], enemy-dice: [x]}
    choices: [move:m12, fight:none, use:gear:lighter]
    expect: {bosses: {ogre: 3}, knights: [{fuel: 0}]}

  - name: "compass: rerolls one sea die"
    given: {quay: [tub], knights: [{equipped: [compass], water: 1}, {}]}
    chance: {sea-die: [1, 2], sea: [blank]}
    choices: [voyage:sydney, ship:tub, reroll:1]
    expect: {turn: 2, knights: [{breaches: 1}]}

  - name: "compass: a reroll in Survival"
    given: {knights: [{equipped: [compass]}]}
    chance: {highway-desert: [trail], dice: [0, 1,   1]}
    choices: [move:m12, reroll:1]
    expect: {knights: [{fuel: 1, wounds: 0}]}

  - name: "cb-radio: a hex's threat token stays in the bag"
    given: {knights: [{equipped: [cb-radio]}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:l12]
    expect: {decision: turn, knights: [{space: l12, damage: 0}]}

  - name: "cb-radio: a route's doesn't"
    given: {quay: [tub], knights: [{equipped: [cb-radio], water: 1}, {}]}
    chance: {sea-die: [8], threat: [jolt], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{damage: 1}]}

  - name: "cb-radio: a fourth card at the Market"
    given: {knights: [{equipped: [cb-radio]}]}
    chance: {gear: [brick, tile, slate, pliers]}
    choices: [city, visit:market]
    expect: {offered: [buy-gear:brick, buy-gear:tile, buy-gear:slate, buy-gear:pliers]}

  - name: "metal-detector: Tech 2 after exploring finds a broken card"
    given: {knights: [{equipped: [metal-detector], space: m12}]}
    chance: {exploration: [bare], dice: [1, 1], gear: [brick]}
    choices: [explore, take, use:gear:metal-detector]
    expect: {knights: [{stowed: [brick], broken: [brick], wounds: 0}]}

  - name: "metal-detector: a failure wounds"
    given: {knights: [{equipped: [metal-detector], space: m12}]}
    chance: {exploration: [bare], dice: [1, 0]}
    choices: [explore, take, use:gear:metal-detector]
    expect: {knights: [{stowed: [], wounds: 1}]}

  - name: "geiger-counter: enters a crater and finds a working card there"
    given: {knights: [{equipped: [geiger-counter], space: e6}]}
    chance: {highway-desert: [blank-lowlands], exploration: [bare], gear: [brick]}
    choices: [move:e5, explore, take]
    expect: {knights: [{space: e5, radiation: 1, equipped: [geiger-counter, brick], broken: []}]}

  - name: "outrigger-drums: a Heavy vehicle sails a Light ship, and they break to stop a breach"
    given: {quay: [skiff], knights: [{stowed: [outrigger-drums], vehicle: plain-heavy, water: 1}, {}]}
    chance: {sea-die: [1], sea: [blank]}
    choices: [voyage:sydney, ship:skiff, use:gear:outrigger-drums]
    expect: {knights: [{space: sydney, breaches: 1, broken: [outrigger-drums]}]}

  - name: "jerrycan: Tank 4"
    given: {knights: [{stowed: [jerrycan], fuel: 5}]}
    expect: {offered: [move:n6], not-offered: [move:m5, use:gear:jerrycan]}  # 8 and 9 points

  - name: "jerrycan: 3 Fuel for a knight with none"
    given: {knights: [{stowed: [jerrycan]}]}
    choices: [use:gear:jerrycan]
    expect: {knights: [{fuel: 3, stowed: []}]}

  - name: "spare-wheel: breaks to stop 3 damage"
    given: {knights: [{stowed: [spare-wheel]}]}
    chance: {highway-desert: [pothole]}
    choices: [move:m12, use:gear:spare-wheel]
    expect: {knights: [{damage: 1, broken: [spare-wheel]}]}

  - name: "jump-leads: on coming round, 1 damage heals 2 and gives an action to camp"
    given: {knights: [{stowed: [jump-leads], unconscious: true, wounds: 8}]}
    choices: [use:gear:jump-leads, camp, done]
    expect: {actions-left: 1, knights: [{wounds: 1, damage: 1}]}  # half of 8, - 2, - 1 for the camp

  - name: "gun-oil: a botch breaks nothing"
    given: {knights: [{equipped: [gun-oil, pliers]}]}
    chance: {highway-desert: [lock], dice: [1, 1, x]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1, broken: []}]}

  - name: "gun-oil: the round's second botch does"
    given: {knights: [{equipped: [gun-oil, pliers]}]}
    chance: {highway-desert: [two-locks], dice: [1, 1, x,   1, 1, x]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1, broken: [pliers]}]}

  - name: "aqualung: its knight can punch an Aquatic enemy"
    given: {knights: [{equipped: [aqualung]}]}
    chance: {highway-desert: [squid], dice: [1, 1], enemy-dice: [x]}
    choices: [move:m12, fight:none]
    expect: {bosses: {squid: 2}}

  - name: "aqualung: stops 1 contamination a round"
    given: {knights: [{equipped: [aqualung]}]}
    chance: {highway-desert: [fumes]}
    choices: [move:m12]
    expect: {knights: [{wounds: 2}]}

  - name: "diving-kit: 1 Fuel gives three Aquatic tokens"
    given: {knights: [{equipped: [diving-kit], fuel: 1}]}
    chance: {highway-desert: [dive]}
    choices: [move:m12, use:gear:diving-kit]
    expect: {decision: aquatic, aquatic-tokens: 3, knights: [{fuel: 0}]}

  - name: "diving-kit: a third exploration card on the coast"
    given: {knights: [{equipped: [diving-kit], space: n12}]}
    chance: {exploration: [bare, bare, bare]}
    choices: [explore, next, next]
    expect: {decision: explore, options: [take]}

  - name: "diving-mask: a green die in an Aquatic challenge, and none outside"
    given: {knights: [{equipped: [diving-mask]}]}
    chance: {highway-desert: [dive, lock], dice: [0, 0, 2,   1, 1]}
    choices: [move:m12, end-turn, move:n12]
    expect: {knights: [{fuel: 2}]}

  - name: "dry-cover: an Aquatic token for each challenge"
    given: {knights: [{equipped: [dry-cover]}]}
    chance: {highway-desert: [dive]}
    choices: [move:m12]
    expect: {decision: aquatic, aquatic-tokens: 1}

  - name: "lifebuoy: breaks to stop 3 wounds at sea"
    given: {quay: [tub], knights: [{stowed: [lifebuoy], water: 1}, {}]}
    chance: {sea-die: [6], sea: [boom]}
    choices: [voyage:sydney, ship:tub, use:gear:lifebuoy]
    expect: {knights: [{wounds: 1, broken: [lifebuoy]}]}

  - name: "lifebuoy: and in an Aquatic challenge on land"
    given: {knights: [{stowed: [lifebuoy]}]}
    chance: {highway-desert: [rapids]}
    choices: [move:m12, use:gear:lifebuoy]
    expect: {knights: [{wounds: 1, broken: [lifebuoy]}]}

  - name: "lifebuoy: not in a dry one"
    given: {knights: [{stowed: [lifebuoy]}]}
    chance: {highway-desert: [fall]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{wounds: 4, broken: []}]}
