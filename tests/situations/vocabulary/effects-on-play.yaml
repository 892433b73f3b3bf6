content:
  wasteland:
    - {id: threat, deck: highway-desert, event: [threat: 1]}
    - {id: explore, deck: highway-desert, event: [explore: 3]}
    - {id: draw-card, deck: mountains-scrub, event: [draw-card]}
    - {id: tin, deck: mountains-scrub, event: [gain: {ammo: 1}]}
    - {id: peek, deck: highway-desert, event: [peek: exploration]}
    - {id: shift, deck: highway-desert, event: [shift: 2]}
    - {id: stray, deck: highway-desert, event: [stray: 2]}
    - {id: again, deck: highway-desert, event: [again: move]}
    - {id: end-turn, deck: highway-desert, event: [end-turn, gain: {ammo: 1}]}
    - {id: place-marker, deck: highway-desert, event: [place-marker: cairn]}
    - {id: remove-marker, deck: highway-desert, event: [remove-marker: cairn]}
    - {id: take-special, deck: highway-desert, event: [take-special: medal]}
    - {id: lose-special, deck: highway-desert, event: [lose-special: medal]}
    - {id: remember, deck: highway-desert, event: [remember: mine, remember: ours]}
    - {id: forget, deck: highway-desert, event: [forget: mine, forget: ours]}
    - {id: advance, deck: highway-desert, event: [advance: score, {advance: load, by: -2}]}
    - {id: gain-time, deck: highway-desert, event: [gain-time: 2]}
    - {id: lose-time, deck: highway-desert, event: [lose-time: 2]}
    - {id: end, deck: highway-desert, event: [end: triumph, wounds: 1]}
    - id: boon
      deck: highway-desert
      event: [boon: {dice: blue}, {test: tech, difficulty: 2, success: [gain: {ammo: 1}]}]
    - {id: say, deck: highway-desert, event: [say: {en: It holds., pl: Trzyma.}, gain: {ammo: 1}]}
    - {id: story, deck: highway-desert, event: [story: first-part, gain: {meds: 1}]}
    - id: choose
      deck: highway-desert
      event:
        - choose:
            - {id: pay, cost: {fuel: 2}, do: [gain: {ammo: 1}]}
            - {id: limp, when: {knight: wounded}}
            - {id: run, do: [wounds: 1]}
    - id: roll
      deck: highway-desert
      event: [roll: [{up-to: 3, do: [wounds: 1]}, {up-to: 8, do: [gain: {ammo: 1}]}]]
    - id: branch
      copies: 2
      deck: highway-desert
      event: [{when: {knight: wounded}, then: [gain: {meds: 1}], otherwise: [gain: {ammo: 1}]}]
    - id: for-each
      deck: highway-desert
      event:
        - {for-each: injury, do: [gain: {fuel: 1}]}
        - {for-each: radiation, do: [gain: {ammo: 1}, cleanse: 1]}
        - {for-each: broken-gear, do: [gain: {meds: 1}]}
    - {id: everyone, deck: highway-desert, event: [everyone: [heal: 1, gain: {ammo: 1}]]}
    - id: fight
      deck: highway-desert
      event:
        - fight: {type: beast, health: 2, attack: melee, dice: [white], rewards: {xp: 1}}
        - gain: {meds: 1}
    - id: wet-fight
      deck: highway-desert
      event: [{fight: {type: beast, health: 1, attack: melee, dice: [white]}, aquatic: true}]
    - id: tank
      deck: highway-desert
      enemy:
        type: machine
        health: 2
        attack: ranged
        dice: [white]
        armoured: 2
        rewards: {xp: 1}
        survives: [damage: 1]
  personal-upgrade:
    - {id: strike, knight: plain, abilities: [{on: fight-start, do: [strike: 2]}]}
    - {id: escape, knight: plain, abilities: [{on: fight-start, do: [escape]}]}
    - {id: second-wind, knight: plain, abilities: [{on: pause, do: [again: move]}]}
    - {id: wanderer, knight: plain, abilities: [{on: turn-start, do: [shift: 2, stray: 2]}]}
  exploration:
    - {id: bare, copies: 2, highway: {}, desert: {}, scrub: {}, mountains: {}}
    - {id: can, highway: {finds: {fuel: 1}}, desert: {}, scrub: {}, mountains: {}}
  threat:
    - {id: two-faced, set: base, yellow: [damage: 1], red: [radiation: 1]}
  marker:
    - {id: cairn, abilities: [{on: turn-start, do: [gain: {ammo: 1}]}]}
  special:
    - {id: medal, number: 90}
  gear:
    - {id: brick, copies: 2, slot: item, value: 1, repair: 1}
  deed:
    - {id: mine}
    - {id: ours, scope: game}
  track:
    - {id: score}
    - {id: load, held: true}
  ending:
    - {id: triumph, won: true}
  story:
    - {id: first-part, do: [gain: {fuel: 1}, story: second-part]}
    - {id: second-part, do: [gain: {ammo: 1}]}

situations:
  - name: "`threat` on the card itself is resolved at once"
    given: {decks: {threat: [two-faced]}}
    chance: {highway-desert: [threat]}
    choices: [move:m12]
    expect: {decks: {threat: [two-faced]}, knights: [{damage: 1, radiation: 0}]}

  - name: "`strike` passes armour, and a dead enemy makes no attack"
    given: {knights: [{upgrades: [strike]}]}
    chance: {highway-desert: [tank]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, damage: 0}]}

  - name: "`escape` leaves no attack and no outcome"
    given: {knights: [{upgrades: [escape]}]}
    chance: {highway-desert: [tank]}
    choices: [move:m12, fight:none]
    expect: {discards: {highway-desert: [tank]}, knights: [{xp: 0, damage: 0}]}

  - name: "`explore` turns its own number of cards, and takes no action"
    given: {}
    chance: {highway-desert: [explore], exploration: [bare, bare, can]}
    choices: [move:m12, next, next, take]
    expect: {actions-left: 1, offered: [explore], knights: [{fuel: 1}]}

  - name: "`draw-card` on land draws from the space's deck"
    given: {}
    chance: {mountains-scrub: [draw-card, tin]}
    choices: [move:k13]
    expect: {discards: {mountains-scrub: [draw-card, tin]}, knights: [{ammo: 1}]}

  - name: "`peek` may leave the card on top"
    given: {decks: {exploration: [can, bare]}}
    chance: {highway-desert: [peek], exploration: [can]}
    choices: [move:m12, leave-on-top, explore, take]
    expect: {decks: {exploration: [bare]}, knights: [{fuel: 1}]}

  - name: "`peek` may put it at the bottom"
    given: {decks: {exploration: [can, bare]}}
    chance: {highway-desert: [peek], exploration: [can]}
    choices: [move:m12, bury, explore, take]
    expect: {decks: {exploration: [can]}, knights: [{fuel: 0}]}

  - name: "`shift` counts hexes, not points"
    given: {}
    chance: {highway-desert: [shift]}
    choices: [move:m12]
    expect: {offered: [stay, move:m11, move:n10], not-offered: [move:n9]}

  - name: "`shift` has no cost, symbols or card"
    given: {knights: [{water: 1}]}
    chance: {highway-desert: [shift]}
    choices: [move:m12, move:k12]
    expect: {decision: turn, actions-left: 1, knights: [{space: k12, water: 1}]}

  - name: "`stray` ends that far away, with no symbols or card"
    given: {knights: [{water: 1}]}
    chance: {highway-desert: [stray], space: [k12]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{space: k12, water: 1}]}

  - name: "`shift` and `stray` do nothing overseas"
    given: {knights: [{space: tasmania, upgrades: [wanderer]}]}
    expect: {decision: turn, knights: [{space: tasmania}]}

  - name: "`again` gives the action back and allows its kind"
    given: {}
    chance: {highway-desert: [again]}
    choices: [move:m12]
    expect: {actions-left: 2, offered: [move:melbourne]}

  - name: "`again` allows it only once more"
    given: {}
    chance: {highway-desert: [again]}
    choices: [move:m12, move:melbourne]
    expect: {actions-left: 1, not-offered: [move:m12]}

  - name: "`again` before the first move allows two"
    given: {knights: [{space: m12, upgrades: [second-wind]}]}
    choices: [use:upgrade:second-wind, move:melbourne]
    expect: {actions-left: 2, offered: [move:m12]}

  - name: "`end-turn` takes the actions left, and the card goes on"
    given: {knights: [{}, {space: perth}]}
    chance: {highway-desert: [end-turn]}
    choices: [move:m12]
    expect: {turn: 2, knights: [{ammo: 1}]}

  - name: "`place-marker` lends the marker's abilities on that space alone"
    given: {knights: [{}, {space: m12}, {}]}
    chance: {highway-desert: [place-marker]}
    choices: [move:m12, end-turn, end-turn]
    expect: {turn: 3, markers: {m12: [cairn]}, knights: [{}, {ammo: 1}, {ammo: 0}]}

  - name: "`place-marker` needs one to be left"
    given: {markers: {l10: [cairn]}}
    chance: {highway-desert: [place-marker]}
    choices: [move:m12]
    expect: {markers: {l10: [cairn]}}

  - name: "`remove-marker` takes it off the knight's space"
    given: {markers: {m12: [cairn]}}
    chance: {highway-desert: [remove-marker]}
    choices: [move:m12]
    expect: {markers: {}}

  - name: "`remove-marker` reaches no other space"
    given: {markers: {l10: [cairn]}}
    chance: {highway-desert: [remove-marker]}
    choices: [move:m12]
    expect: {markers: {l10: [cairn]}}

  - name: "`lose-special` gives a card back, for `take-special` to find"
    given: {knights: [{specials: [medal]}, {}]}
    chance: {highway-desert: [lose-special, take-special]}
    choices: [move:m12, end-turn, move:m12]
    expect: {knights: [{specials: []}, {specials: [medal]}]}

  - name: "`remember` records a deed in its scope, once"
    given: {deeds: [ours], knights: [{}, {}]}
    chance: {highway-desert: [remember]}
    choices: [move:m12]
    expect: {deeds: [ours], knights: [{deeds: [mine]}, {deeds: []}]}

  - name: "`forget` erases it"
    given: {deeds: [ours], knights: [{deeds: [mine]}, {deeds: [mine]}]}
    chance: {highway-desert: [forget]}
    choices: [move:m12]
    expect: {deeds: [], knights: [{deeds: []}, {deeds: [mine]}]}

  - name: "`advance` goes by 1 unless it says otherwise"
    given: {knights: [{tracks: {load: 3}}]}
    chance: {highway-desert: [advance]}
    choices: [move:m12]
    expect: {tracks: {score: 1}, knights: [{tracks: {load: 1}}]}

  - name: "`gain-time` adds rounds"
    given: {time-left: 3}
    chance: {highway-desert: [gain-time]}
    choices: [move:m12]
    expect: {time-left: 5, round: 1}

  - name: "`lose-time` takes rounds"
    given: {time-left: 3}
    chance: {highway-desert: [lose-time]}
    choices: [move:m12]
    expect: {time-left: 1, outcome: none}

  - name: "`lose-time` past the end leaves no further round"
    given: {time-left: 2}
    chance: {highway-desert: [lose-time]}
    choices: [move:m12, end-turn]
    expect: {outcome: lost, round: 1}

  - name: "`end` stops the game there"
    given: {}
    chance: {highway-desert: [end]}
    choices: [move:m12]
    expect: {outcome: won, knights: [{wounds: 0}]}

  - name: A card's `boon` helps its test and not the next action's
    given: {knights: [{wounds: 5, meds: 1}]}
    chance: {highway-desert: [boon], dice: [0, 0, 2,   1, 0]}
    choices: [move:m12, camp, heal:0]
    expect: {knights: [{ammo: 1, wounds: 1}]}

  - name: "`say` changes nothing, and the card goes on"
    given: {}
    chance: {highway-desert: [say]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{ammo: 1}]}

  - name: "`story` goes through its entries and comes back"
    given: {}
    chance: {highway-desert: [story]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1, ammo: 1, meds: 1}]}

  - name: "`choose` hides options whose cost or condition fails"
    given: {knights: [{fuel: 1, wounds: 1}]}
    chance: {highway-desert: [choose]}
    choices: [move:m12]
    expect: {options: [choose:limp, choose:run]}

  - name: "`choose` charges the cost and does the option"
    given: {knights: [{fuel: 2}]}
    chance: {highway-desert: [choose]}
    choices: [move:m12, choose:pay]
    expect: {knights: [{fuel: 0, ammo: 1, wounds: 0}]}

  - name: "`roll` includes the limit of an outcome"
    given: {}
    chance: {highway-desert: [roll], sea-die: [3]}
    choices: [move:m12]
    expect: {knights: [{wounds: 1, ammo: 0}]}

  - name: "`roll` ignores the face's symbol"
    rules: [D1]
    given: {knights: [{water: 1}]}
    chance: {highway-desert: [roll], sea-die: [4]}
    choices: [move:m12]
    expect: {knights: [{wounds: 0, ammo: 1, water: 1}]}

  - name: "`when` takes one branch or the other"
    given: {knights: [{wounds: 1}, {}]}
    chance: {highway-desert: [branch, branch]}
    choices: [move:m12, end-turn, move:m12]
    expect: {knights: [{meds: 1, ammo: 0}, {meds: 0, ammo: 1}]}

  - name: "`for-each` counts Injuries with Dehydration, radiation and broken gear"
    rules: [W11]
    given:
      knights: [{injuries: [blank], dehydration: blank, radiation: 3, stowed: [brick, brick], broken: [brick]}]
    chance: {highway-desert: [for-each]}
    choices: [move:m12]
    expect: {knights: [{fuel: 2, ammo: 3, meds: 1, radiation: 0}]}

  - name: "`everyone` reaches each knight still in the game"
    given: {knights: [{wounds: 2}, {space: tasmania, wounds: 1}, {eliminated: true}]}
    chance: {highway-desert: [everyone]}
    choices: [move:m12]
    expect: {knights: [{wounds: 1, ammo: 1}, {wounds: 0, ammo: 1}, {ammo: 0}]}

  - name: "`fight` is a whole fight, and the card goes on after it"
    given: {}
    chance: {highway-desert: [fight], dice: [1, 1], enemy-dice: [1]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1, wounds: 1, meds: 1}]}

  - name: "`fight` may be Aquatic"
    rules: [A1]
    given: {}
    chance: {highway-desert: [wet-fight], enemy-dice: [1]}
    choices: [move:m12, fight:none]
    expect: {decision: turn, knights: [{wounds: 1}]}
