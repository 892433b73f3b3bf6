# Armour and shields, ordinary and Aquatic.
content:
  wasteland:
    - {id: ogre, deck: highway-desert, enemy: {type: mutant, health: 20, attack: melee, dice: [red, red], boss: true}}
    - {id: gunman, deck: highway-desert, enemy: {type: human, health: 20, attack: ranged, dice: [red, red], boss: true}}
    - id: squid
      deck: highway-desert
      aquatic: true
      enemy: {type: mutant, health: 20, attack: melee, dice: [red, red], boss: true}
    - {id: trail, deck: highway-desert, event: [{test: survival, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: target, deck: highway-desert, event: [{test: guns, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: fallout, deck: highway-desert, event: [radiation: 2, contamination: 2, radiation: 1, contamination: 1]}
    - {id: sprain, deck: highway-desert, event: [injury: 1]}
  exploration:
    - {id: drum, highway: {risk: [radiation: 1, contamination: 1]}, desert: {}, scrub: {}, mountains: {}}
  personal-upgrade:
    - {id: knack, knight: plain, abilities: [{bonus: rerolls, by: 1}]}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
  sea:
    - {id: boom, event: [injury: 1]}
    - {id: stall, event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}]}]}

situations:
  - name: "road-sign-plate: a die fewer in Survival"
    given: {knights: [{equipped: [road-sign-plate]}]}
    chance: {highway-desert: [trail], dice: [2]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "bin-lid: stops 2 wounds from a melee enemy"
    given: {knights: [{equipped: [bin-lid]}]}
    chance: {highway-desert: [ogre], dice: [2, 2], enemy-dice: [2, 1]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 1}]}

  - name: "bin-lid: and none from a ranged one"
    given: {knights: [{equipped: [bin-lid]}]}
    chance: {highway-desert: [gunman], dice: [2, 2], enemy-dice: [2, 1]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 3}]}

  - name: "tribal-shield: stops 1 wound and gives a melee reroll"
    given: {knights: [{equipped: [tribal-shield]}]}
    chance: {highway-desert: [ogre], dice: [0, 1,   2], enemy-dice: [2, 1]}
    choices: [move:m12, fight:none, reroll:1]
    expect: {bosses: {ogre: 3}, knights: [{wounds: 2}]}

  - name: "bushranger-plate: a die fewer in Guns and in Survival"
    given: {knights: [{equipped: [bushranger-plate]}]}
    chance: {highway-desert: [target, trail], dice: [2,   2]}
    choices: [move:m12, end-turn, move:n12]
    expect: {knights: [{fuel: 2}]}

  - name: "riot-vest: stops a third wound from a human"
    given: {knights: [{equipped: [riot-vest]}]}
    chance: {highway-desert: [gunman], dice: [2, 2], enemy-dice: [2, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 1, broken: []}]}

  - name: "riot-vest: and two from anything else"
    given: {knights: [{equipped: [riot-vest]}]}
    chance: {highway-desert: [ogre], dice: [2, 2], enemy-dice: [2, 2]}
    choices: [move:m12, fight:none, accept]
    expect: {knights: [{wounds: 2}]}

  - name: "hazmat-suit: stops 1 radiation and 1 contamination in each action"
    given: {knights: [{equipped: [hazmat-suit]}]}
    chance: {highway-desert: [fallout], exploration: [drum]}
    choices: [move:m12, explore, take]
    expect: {knights: [{radiation: 2, wounds: 2}]}  # of each: 3 - 1, then 1 - 1

  - name: "barbed-coat: a melee enemy that wounds takes 2"
    given: {knights: [{equipped: [barbed-coat]}]}
    chance: {highway-desert: [ogre], dice: [2, 2], enemy-dice: [1, 1]}
    choices: [move:m12, fight:none]
    expect: {bosses: {ogre: 6}, knights: [{wounds: 1}]}

  - name: "barbed-coat: a ranged one doesn't"
    given: {knights: [{equipped: [barbed-coat]}]}
    chance: {highway-desert: [gunman], dice: [2, 2], enemy-dice: [1, 1]}
    choices: [move:m12, fight:none]
    expect: {bosses: {gunman: 4}, knights: [{wounds: 1}]}

  - name: "diving-suit: its knight can punch an Aquatic enemy"
    given: {knights: [{equipped: [diving-suit]}]}
    chance: {highway-desert: [squid], dice: [1, 1], enemy-dice: [1, x]}
    choices: [move:m12, fight:none]
    expect: {bosses: {squid: 2}, knights: [{wounds: 0}]}

  - name: "deep-sea-armour: its knight can punch an Aquatic enemy"
    given: {knights: [{equipped: [deep-sea-armour]}]}
    chance: {highway-desert: [squid], dice: [1, 1], enemy-dice: [2, 1]}
    choices: [move:m12, fight:none]
    expect: {bosses: {squid: 2}, knights: [{wounds: 0}]}

  - name: "deep-sea-armour: a failed test can be rerolled, but not pushed"
    given: {knights: [{equipped: [deep-sea-armour], upgrades: [knack]}]}
    chance: {highway-desert: [lock], dice: [0, 0]}
    choices: [move:m12]
    expect: {decision: roll, barred: {push: L18}}

  - name: "life-jacket: breaks to spare an Injury at sea"
    given: {quay: [tub], knights: [{equipped: [life-jacket], water: 1}, {}]}
    chance: {sea-die: [6], sea: [boom]}
    choices: [voyage:sydney, ship:tub, use:gear:life-jacket]
    expect: {knights: [{space: sydney, injuries: [], broken: [life-jacket]}]}

  - name: "life-jacket: is no help on land"
    given: {knights: [{equipped: [life-jacket]}]}
    chance: {highway-desert: [sprain], injury: [blank]}
    choices: [move:m12]
    expect: {knights: [{injuries: [blank], broken: []}]}

  - name: "oilskin: a reroll at sea"
    given: {quay: [tub], knights: [{equipped: [oilskin], water: 1}, {}]}
    chance: {sea-die: [6], sea: [stall], dice: [0, 1,   1]}
    choices: [voyage:sydney, ship:tub, reroll:1]
    expect: {knights: [{fuel: 1, wounds: 0}]}

  - name: "oilskin: none on land"
    given: {knights: [{equipped: [oilskin]}]}
    chance: {highway-desert: [lock], dice: [0, 1]}
    choices: [move:m12]
    expect: {decision: roll, options: [accept, push]}

  - name: "crab-helmet: stops 1 wound"
    given: {knights: [{equipped: [crab-helmet]}]}
    chance: {highway-desert: [ogre], dice: [2, 2], enemy-dice: [2, 1]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 2}]}

  - name: "crab-helmet: is discarded to spare the Injury of a fall in a fight"
    given: {knights: [{equipped: [crab-helmet], wounds: 6}, {}]}
    chance: {highway-desert: [ogre], dice: [2, 2], enemy-dice: [2, 1]}
    choices: [move:m12, fight:none, use:gear:crab-helmet]
    expect: {knights: [{unconscious: true, injuries: [], equipped: []}]}

  - name: "turtle-shield: stops 1 wound"
    given: {knights: [{equipped: [turtle-shield]}]}
    chance: {highway-desert: [ogre], dice: [2, 2], enemy-dice: [3, 2]}
    choices: [move:m12, fight:none, decline]
    expect: {bosses: {ogre: 4}, knights: [{wounds: 4}]}

  - name: "turtle-shield: or 4, for a knight who gives up the melee attack"
    given: {knights: [{equipped: [turtle-shield]}]}
    chance: {highway-desert: [ogre], enemy-dice: [3, 2]}
    choices: [move:m12, fight:none, use:gear:turtle-shield]
    expect: {bosses: {ogre: 0}, knights: [{wounds: 1}]}
