# The cards of the campaign, A Light for the Swallow. m12 is a highway hex beside Melbourne.
content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: haggle, deck: highway-desert, event: [{test: negotiation, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: dive, deck: highway-desert, aquatic: true, event: [{test: tech, difficulty: 2, success: [gain: {fuel: 1}]}]}
    - {id: puddle, deck: highway-desert, event: [gain: {water: 1}]}
    - {id: pond, deck: highway-desert, event: [gain: {water: 2}]}
    - {id: fall, deck: highway-desert, event: [wounds: 2]}
    - {id: fumes, deck: highway-desert, event: [contamination: 2, contamination: 1]}
    - {id: fallout, deck: highway-desert, event: [radiation: 2, radiation: 1]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: gunman, deck: highway-desert, enemy: {type: human, health: 4, attack: ranged, dice: [white], rewards: {xp: 1}}}
    - {id: guard, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], parley: 1}}
    - {id: ogre, deck: highway-desert, enemy: {type: mutant, health: 20, attack: melee, dice: [red], boss: true}}
    - id: lurker
      deck: highway-desert
      enemy: {type: human, health: 4, attack: melee, dice: [white], ambush: true, survives: [damage: 1]}
  sea:
    - {id: haze, event: [lost]}
    - {id: slick, event: [contamination: 2]}
    - {id: reef, event: [breach: 1]}
    - {id: tally, event: [{for-each: hindrance, do: [gain: {ammo: 1}]}]}
    - {id: boarder, enemy: {type: human, health: 4, attack: melee, dice: [white]}}
  exploration:
    - {id: bare, copies: 4, highway: {}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: tile, slot: item, value: 1, repair: 1}
    - {id: slate, slot: item, value: 1, repair: 1}
    - {id: pliers, slot: item, value: 1, repair: 1}
    - {id: snorkel, aquatic: true, slot: item, value: 1, repair: 1}
    - {id: charm, slot: item, value: 1, repair: 1, abilities: [{bonus: rerolls, by: 1}]}
    - {id: gun, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
  encounter:
    - {id: cairn, landmark: d7, do: [gain: {meds: 1}]}
    - {id: whisper, rumour: {en: North., pl: Północ.}, when: {space: o9}, do: [gain: {meds: 1}]}
    - {id: murmur, rumour: {en: East., pl: Wschód.}, when: {space: o10}, do: [gain: {meds: 1}]}

situations:
  - name: "swallow: an apprentice gives a reroll in Tech"
    chapter: swallow-paint
    given: {deeds: [swallow-apprentice]}
    chance: {highway-desert: [lock], dice: [1, 0,   1]}
    choices: [move:m12, reroll:2]
    expect: {knights: [{fuel: 1}]}

  - name: "swallow: forecasts let a sea die be rolled again"
    chapter: swallow-paint
    given: {quay: [tub], deeds: [swallow-forecasts], knights: [{water: 1}]}
    chance: {sea-die: [1, 2], sea: [blank]}
    choices: [voyage:sydney, ship:tub, reroll:1]
    expect: {breaches: {tub: 1}}

  - name: "swallow-stiff-leg: running costs 3"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-stiff-leg], fuel: 3}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, tactic:run]
    expect: {knights: [{fuel: 0}]}

  - name: "swallow-stiff-leg: exploring turns over one card"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-stiff-leg], space: m12}]}
    chance: {exploration: [bare]}
    choices: [explore]
    expect: {decision: explore, options: [take]}

  - name: "swallow-stiff-leg: an aimed shot deals 1 more"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-stiff-leg], equipped: [gun], ammo: 1}]}
    chance: {highway-desert: [ogre], dice: [0, 0, 0, 1], enemy-dice: [x, x]}
    choices: [move:m12, tactic:aim]
    expect: {bosses: {ogre: 2}}

  - name: "swallow-rope-burns: an unarmed strike has one die"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-rope-burns]}]}
    chance: {highway-desert: [thug], dice: [2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 0}]}

  - name: "swallow-rope-burns: one breach of three is stopped"
    chapter: swallow-paint
    given: {quay: [tub], knights: [{specials: [swallow-rope-burns], water: 1}]}
    chance: {sea-die: [1], sea: [reef]}
    choices: [voyage:sydney, ship:tub]
    expect: {breaches: {tub: 2}}

  - name: "swallow-bad-face: a barter costs 1 more"
    chapter: swallow-paint
    given: {decks: {gear: []}, knights: [{specials: [swallow-bad-face], fuel: 3}]}
    choices: [city, visit:market, buy:ammo, done]
    expect: {knights: [{fuel: 1, ammo: 1}]}

  - name: "swallow-bad-face: a human of Health 4 falls to 3 wounds"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-bad-face]}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "swallow-deaf-ear: a ranged enemy has one more die"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-deaf-ear]}]}
    chance: {highway-desert: [gunman], dice: [0, 0], enemy-dice: [1, 2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 3}]}

  - name: "swallow-deaf-ear: a camp heals 2"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-deaf-ear], space: m12, wounds: 3}]}
    choices: [camp]
    expect: {knights: [{wounds: 1}]}

  - name: "swallow-salt-lung: no pushing"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-salt-lung], equipped: [charm]}]}
    chance: {highway-desert: [lock], dice: [0, 0]}
    choices: [move:m12]
    expect: {decision: roll, barred: {push: L18}}

  - name: "swallow-salt-lung: 1 contamination less at sea"
    chapter: swallow-paint
    given: {quay: [tub], knights: [{specials: [swallow-salt-lung], water: 1}]}
    chance: {sea-die: [6], sea: [slick]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{wounds: 1}]}

  - name: "swallow-glow: Health is 7"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-glow], wounds: 5}, {}]}
    chance: {highway-desert: [fall], injury: [blank]}
    choices: [move:m12]
    expect: {knights: [{injuries: [blank]}]}

  - name: "swallow-glow: a third exploration card while irradiated"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-glow], space: m12, radiation: 1}]}
    chance: {exploration: [bare, bare, bare]}
    choices: [explore, next, next]
    expect: {decision: explore, options: [take]}

  - name: "swallow-shakes: one die fewer in Guns"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-shakes], equipped: [gun], ammo: 1}]}
    chance: {highway-desert: [thug], dice: [1, 1,   1, 0], enemy-dice: [0]}
    choices: [move:m12, fight:gun]
    expect: {knights: [{xp: 0, ammo: 0}]}

  - name: "swallow-shakes: a third die in Negotiation"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-shakes]}]}
    chance: {highway-desert: [haggle], dice: [1, 1, 1]}
    choices: [move:m12]
    expect: {knights: [{fuel: 1}]}

  - name: "swallow-old-thirst: three cards fill the cargo, and leave room for only 2 water"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-old-thirst], stowed: [brick, brick, brick], water: 2}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: make-room}

  - name: "swallow-old-thirst: 2 water take no room"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-old-thirst], stowed: [brick, brick, brick]}]}
    chance: {highway-desert: [pond]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 2}]}

  - name: "swallow-light-sleeper: a camp heals nothing"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-light-sleeper], space: m12, wounds: 3}]}
    choices: [camp]
    expect: {knights: [{wounds: 3}]}

  - name: "swallow-light-sleeper: an ambusher doesn't strike first"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-light-sleeper], wounds: 7}, {}]}
    chance: {highway-desert: [lurker], dice: [2, 2], enemy-dice: [1], injury: [blank]}
    choices: [move:m12, fight:none]
    expect: {knights: [{unconscious: true, damage: 0}]}

  - name: "swallow-grudge: no parley"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-grudge]}]}
    chance: {highway-desert: [guard]}
    choices: [move:m12]
    expect: {decision: weapons}

  - name: "swallow-grudge: a wounded knight deals 1 more in melee"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-grudge], wounds: 1}]}
    chance: {highway-desert: [thug], dice: [2, 1], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "swallow-lifebelt: the knight isn't Lost"
    chapter: swallow-paint
    given: {quay: [tub], knights: [{specials: [swallow-lifebelt], water: 1}, {}]}
    chance: {sea-die: [6], sea: [haze]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{lost: false, space: sydney}]}

  - name: "swallow-lifebelt: an Aquatic token"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-lifebelt], equipped: [charm, tile]}]}
    chance: {highway-desert: [dive]}
    choices: [move:m12]
    expect: {decision: aquatic, aquatic-tokens: 1}

  - name: "swallow-starter: it heals 4 wounds, once"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-starter], wounds: 5}]}
    choices: [use:special:swallow-starter]
    expect: {not-offered: [use:special:swallow-starter], knights: [{wounds: 1}]}

  - name: "swallow-crystal-set: a side trip earns 1 XP"
    chapter: swallow-paint
    side-trips: [cairn]
    given: {knights: [{specials: [swallow-crystal-set], space: d7}]}
    expect: {knights: [{meds: 1, xp: 1}]}

  - name: "swallow-crystal-set: a camp brings a rumour"
    chapter: swallow-paint
    side-trips: [whisper, murmur]
    given: {knights: [{specials: [swallow-crystal-set], space: m12}]}
    chance: {rumour: [whisper, murmur]}
    choices: [camp]
    expect: {decision: rumour}

  - name: "swallow-letters: a destination gives a resource"
    chapter: swallow-paint
    given: {quay: [tub], revealed: {tasmania: windfalls}, knights: [{specials: [swallow-letters], water: 1}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:tasmania, ship:tub, take:meds]
    expect: {knights: [{meds: 1}]}

  - name: "swallow-mug: a camp brings 1 water and removes 1 radiation"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-mug], space: m12, radiation: 2}]}
    choices: [camp]
    expect: {knights: [{water: 1, radiation: 1}]}

  - name: "swallow-receipt: two things cost 1"
    chapter: swallow-paint
    given: {decks: {gear: []}, knights: [{specials: [swallow-receipt], fuel: 3}]}
    choices: [city, visit:market, buy:ammo, buy:ammo, done]
    expect: {knights: [{fuel: 2, ammo: 2}]}

  - name: "swallow-receipt: a fourth card at the Market"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-receipt]}]}
    chance: {gear: [brick, tile, slate, pliers]}
    choices: [city, visit:market]
    expect: {offered: [swap:brick, swap:tile, swap:slate, swap:pliers]}

  - name: "swallow-string: a camp in company earns 1 XP"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-string], space: m12}, {space: m12}]}
    choices: [camp]
    expect: {knights: [{xp: 1}]}

  - name: "swallow-string: a reroll in Negotiation"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-string]}]}
    chance: {highway-desert: [haggle], dice: [2, 0,   1]}
    choices: [move:m12, reroll:2]
    expect: {knights: [{fuel: 1}]}

  - name: "swallow-apron: it stops 1 radiation of 3"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-apron]}]}
    chance: {highway-desert: [fallout]}
    choices: [move:m12]
    expect: {knights: [{radiation: 2}]}

  - name: "swallow-mirror: Speed 5"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-mirror]}]}
    expect: {offered: [move:o9], not-offered: [move:o8]}

  - name: "swallow-mirror: running costs 1"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-mirror], fuel: 3}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, tactic:run]
    expect: {knights: [{fuel: 2}]}

  - name: "swallow-sucker: a breach is patched on arrival"
    chapter: swallow-paint
    given: {quay: [tub], knights: [{specials: [swallow-sucker], water: 1}]}
    chance: {sea-die: [1], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {breaches: {tub: 1}}

  - name: "swallow-sucker: it stops 1 wound at sea"
    chapter: swallow-paint
    given: {quay: [tub], knights: [{specials: [swallow-sucker], water: 1}]}
    chance: {sea-die: [6], sea: [boarder], dice: [0, 0], enemy-dice: [2]}
    choices: [voyage:sydney, ship:tub, fight:none]
    expect: {knights: [{wounds: 1}]}

  - name: "swallow-match: three successes out of nothing"
    chapter: swallow-paint
    given: {knights: [{specials: [swallow-match]}]}
    chance: {highway-desert: [haggle], dice: [0, 0]}
    choices: [move:m12, use:special:swallow-match]
    expect: {knights: [{fuel: 1}]}

  - name: "swallow-cistern: 1 water takes no room"
    chapter: swallow-paint
    given: {built: [swallow-cistern], knights: [{stowed: [brick, brick, brick, brick]}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 1}]}

  - name: "swallow-mast: a threat token stays in the bag"
    chapter: swallow-paint
    given: {built: [swallow-mast]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:l12]
    expect: {decision: turn, knights: [{space: l12, damage: 0}]}

  - name: "swallow-pilot: one hindrance of two is left"
    chapter: swallow-paint
    given: {quay: [tub], built: [swallow-pilot], knights: [{space: adelaide, water: 2}, {}]}
    chance: {sea-die: [6], sea: [tally]}
    choices: [voyage:perth, ship:tub]
    expect: {knights: [{ammo: 1}]}

  - name: "swallow-infirmary: Health is 9"
    chapter: swallow-paint
    given: {built: [swallow-infirmary], knights: [{wounds: 6}]}
    chance: {highway-desert: [fall]}
    choices: [move:m12]
    expect: {knights: [{wounds: 8, unconscious: false}]}

  - name: "swallow-grove: it stops 1 contamination of 3"
    chapter: swallow-paint
    given: {built: [swallow-grove]}
    chance: {highway-desert: [fumes]}
    choices: [move:m12]
    expect: {knights: [{wounds: 2}]}

  - name: "swallow-grove: 1 Meds heals 3 wounds"
    chapter: swallow-paint
    given: {built: [swallow-grove], knights: [{space: m12, wounds: 6, meds: 1}]}
    chance: {dice: [0, 0]}
    choices: [camp, heal:0]
    expect: {knights: [{wounds: 2}]}

  - name: "swallow-tower: the knight isn't Lost"
    chapter: swallow-paint
    given: {quay: [tub], built: [swallow-tower], knights: [{water: 1}, {}]}
    chance: {sea-die: [6], sea: [haze]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{lost: false, space: sydney}]}

  - name: "swallow-slipway: the Cutter costs 1"
    chapter: swallow-paint
    given: {built: [swallow-slipway], knights: [{fuel: 2, water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{fuel: 1}]}

  - name: "swallow-lifeboat: two breaches of three are stopped"
    chapter: swallow-paint
    given: {quay: [tub], built: [swallow-lifeboat], knights: [{water: 1}]}
    chance: {sea-die: [1], sea: [reef]}
    choices: [voyage:sydney, ship:tub]
    expect: {breaches: {tub: 1}}

  - name: "swallow-crane: a third Repair point"
    chapter: swallow-paint
    given: {built: [swallow-crane], knights: [{damage: 4}]}
    choices: [camp, repair, repair, repair]
    expect: {decision: turn, knights: [{damage: 1}]}

  - name: "swallow-bore: a move that ends here brings 2 water"
    chapter: swallow-paint
    given: {markers: {m12: [swallow-bore]}}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:m12]
    expect: {knights: [{water: 2}]}

  - name: "swallow-ghost-town: four exploration cards"
    chapter: swallow-paint
    given: {markers: {m12: [swallow-ghost-town]}, knights: [{space: m12}]}
    chance: {exploration: [bare, bare, bare, bare]}
    choices: [explore, next, next, next]
    expect: {decision: explore, options: [take]}

  - name: "swallow-ghost-town: a camp heals nothing"
    chapter: swallow-paint
    given: {markers: {m12: [swallow-ghost-town]}, knights: [{space: m12, wounds: 3}]}
    choices: [camp]
    expect: {knights: [{wounds: 3}]}

  - name: "swallow-friends: arriving heals 1 wound and brings 1 water"
    chapter: swallow-paint
    given: {quay: [tub], markers: {sydney: [swallow-friends]}, knights: [{water: 1, wounds: 2}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{water: 1, wounds: 1}]}

  - name: "swallow-seal: a move that ends here costs a resource"
    chapter: swallow-paint
    given: {markers: {m12: [swallow-seal]}, knights: [{ammo: 2}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:m12]
    expect: {knights: [{ammo: 1}]}

  - name: "swallow-wire: a move that ends here damages the vehicle, and brings a resource"
    chapter: swallow-paint
    given: {markers: {m12: [swallow-wire]}}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:m12, take:meds]
    expect: {knights: [{damage: 1, meds: 1}]}

  - name: "swallow-stakes: a move that ends here irradiates"
    chapter: swallow-paint
    given: {markers: {m12: [swallow-stakes]}}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:m12]
    expect: {knights: [{radiation: 1}]}

  - name: "swallow-fallen: the Cutter costs 3"
    chapter: swallow-paint
    given: {markers: {melbourne: [swallow-fallen]}, knights: [{fuel: 3, water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{fuel: 0}]}

  - name: "swallow-fallen: a third exploration card"
    chapter: swallow-paint
    given: {markers: {m12: [swallow-fallen]}, knights: [{space: m12}]}
    chance: {exploration: [bare, bare, bare]}
    choices: [explore, next, next]
    expect: {decision: explore, options: [take]}

  - name: "swallow-wreck: exploring finds a broken Aquatic card"
    chapter: swallow-paint
    given: {markers: {m12: [swallow-wreck]}, knights: [{space: m12}]}
    chance: {exploration: [bare], aquatic-gear: [snorkel]}
    choices: [explore, take]
    expect: {knights: [{stowed: [snorkel], broken: [snorkel]}]}

  - name: "swallow-home-crowd: a concert at home starts with 3 Voices a knight"
    chapter: swallow-song
    given: {tasks: [swallow-home-crowd], deeds: [matilda-concert-on]}
    choices: [end-turn]
    expect: {completed: [swallow-home-crowd], tracks: {matilda-voices: 3}}

  - name: "swallow-home-crowd: a fence ends the hope of it"
    chapter: swallow-song
    given: {tasks: [swallow-home-crowd], deeds: [matilda-concert-on, matilda-fenced]}
    choices: [end-turn]
    expect: {completed: [], tracks: {}}

  - name: "swallow-jetty: it is wrecked as round 8 starts"
    chapter: swallow-seventh
    given: {round: 7, tasks: [swallow-jetty], knights: [{space: m12}]}
    choices: [end-turn]
    expect: {tasks: [], deeds: [swallow-smashed]}

  - name: "swallow-jetty: 3 scrap save it, and earn 2 crew"
    chapter: swallow-seventh
    given: {tasks: [swallow-jetty], tracks: {depths-scrap: 3}, knights: [{space: k12}]}
    choices: [plot:swallow-boom]
    expect: {deeds: [swallow-boomed], tracks: {depths-crew: 2}}

  - name: "swallow-rendezvous: the Swallow takes off one family"
    chapter: swallow-halfway
    given: {tasks: [swallow-rendezvous], deeds: [emerald-loading, emerald-at-quay], tracks: {emerald-families: 12}}
    choices: [end-turn]
    expect: {tracks: {emerald-families: 11, emerald-landed: 1, emerald-tide: 1}}

  - name: "swallow-rendezvous: the Swallow takes off two, with Fuel"
    chapter: swallow-halfway
    given: {tasks: [swallow-rendezvous], deeds: [emerald-loading, emerald-at-quay, swallow-fuelled], tracks: {emerald-families: 12}}
    choices: [end-turn]
    expect: {tracks: {emerald-families: 10, emerald-landed: 2, emerald-tide: 1}}
