# From the Depths. Melbourne to Sydney is a sea die and 1 water; face 2 is a breach, 6 a hindrance.
content:
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 1, speed: 0}
  sea:
    - {id: tally, event: [{for-each: hindrance, do: [gain: {ammo: 1}]}]}
    - {id: pirate, enemy: {type: human, health: 2, attack: melee, dice: [white], rewards: {xp: 1}}}

situations:
  - name: "depths-lap: a full Grip wrecks the port, and the kraken follows the dead fish"
    adventure: from-the-depths
    given:
      tasks: [depths-lap]
      figures: {depths-kraken: darwin, depths-omen: cairns}
      tracks: {depths-hunger: 2}
    chance: {route: [cairns-sydney]}
    choices: [end-turn]
    expect:
      markers: {darwin: [depths-ruin]}
      figures: {depths-kraken: cairns, depths-omen: sydney}
      blocks: {cairns-sydney: depths-tentacle}
      tracks: {depths-hunger: 0, depths-wrecked: 1, depths-lap: 1}

  - name: "depths-lap: a boom saves the port, for 2 crew and a wound"
    adventure: from-the-depths
    given:
      tasks: [depths-lap]
      figures: {depths-kraken: darwin, depths-omen: cairns}
      markers: {darwin: [depths-boom]}
      tracks: {depths-hunger: 2}
    chance: {route: [cairns-sydney]}
    choices: [end-turn]
    expect:
      markers: {darwin: [depths-saved]}
      tracks: {depths-hunger: 0, depths-lap: 1, depths-crew: 2, depths-wounds: 1}

  - name: "from-the-depths: the first page brings the Superintendent"
    adventure: from-the-depths
    given: {deeds: [depths-launched], tracks: {depths-pages: 1}}
    choices: [end-turn, choose:hush]
    expect: {tracks: {depths-pages: 1, depths-scrap: 2}}

  - name: "from-the-depths: two pages teach the call, and a man who was exposed comes to stoke"
    adventure: from-the-depths
    given: {deeds: [depths-launched, depths-told], tracks: {depths-pages: 2}}
    choices: [end-turn]
    expect:
      deeds: [depths-launched, depths-told, depths-call]
      tracks: {depths-pages: 2, depths-crew: 1, depths-signal: 1}

  - name: "from-the-depths: a tentacle bars its route until it is cut"
    adventure: from-the-depths
    given: {blocks: {melbourne-tasmania: depths-tentacle}, knights: [{fuel: 2}]}
    expect: {offered: [plot:cut, voyage:sydney], not-offered: [voyage:tasmania]}

  - name: "from-the-depths: an island whose ports are both wrecked can be left by dinghy"
    adventure: from-the-depths
    given:
      markers: {melbourne: [depths-ruin], adelaide: [depths-ruin]}
      revealed: {tasmania: windfalls}
      knights: [{space: tasmania, water: 2}, {}]
    choices: [plot:beach]
    expect: {knights: [{space: melbourne, water: 0, damage: 1}, {}]}

  - name: "depths-ruin: prices are 1 higher"
    adventure: from-the-depths
    given: {markers: {melbourne: [depths-ruin]}, decks: {gear: []}, knights: [{fuel: 3}]}
    choices: [city, visit:market, buy:ammo, done]
    expect: {knights: [{fuel: 1, ammo: 1}]}

  - name: "depths-saved: prices are 1 lower"
    adventure: from-the-depths
    given: {markers: {melbourne: [depths-saved]}, decks: {gear: []}, knights: [{fuel: 3}]}
    choices: [city, visit:market, buy:ammo, buy:ammo, done]
    expect: {knights: [{fuel: 2, ammo: 2}]}

  - name: "depths-boom: a charter from behind it costs 1 more"
    adventure: from-the-depths
    given: {markers: {melbourne: [depths-boom]}, quay: [tub], knights: [{fuel: 3, water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{space: sydney, fuel: 1}, {}]}

  - name: "depths-tug: plating stops one breach of two"
    adventure: from-the-depths
    given: {quay: [depths-tug], deeds: [depths-plating], knights: [{water: 1}, {}]}
    chance: {sea-die: [1], sea: [blank]}
    choices: [voyage:sydney, ship:depths-tug]
    expect: {knights: [{breaches: 1}, {}]}

  - name: "depths-tug: the harpoon deals 2 wounds as a fight starts"
    adventure: from-the-depths
    given: {quay: [depths-tug], deeds: [depths-harpoon], knights: [{water: 1}, {}]}
    chance: {sea-die: [6], sea: [pirate]}
    choices: [voyage:sydney, ship:depths-tug, fight:none]
    expect: {knights: [{xp: 1, wounds: 0}, {}]}

  - name: "depths-tug: the second engine saves 2 water and a hindrance"
    adventure: from-the-depths
    given: {quay: [depths-tug], deeds: [depths-engine], knights: [{space: adelaide, water: 2}, {}]}
    chance: {sea-die: [6], sea: [tally]}
    choices: [voyage:perth, ship:depths-tug]
    expect: {knights: [{water: 2, ammo: 1}, {}]}  # 1 symbol + 1 rolled - 1

  - name: "depths-tug: the steam pump removes a breach on arrival"
    adventure: from-the-depths
    given: {quay: [depths-tug], deeds: [depths-steam], knights: [{water: 1}, {}]}
    chance: {sea-die: [1], sea: [blank]}
    choices: [voyage:sydney, ship:depths-tug]
    expect: {knights: [{breaches: 1}, {}]}

  - name: "depths-tug: the live rail gives 2 Aquatic tokens"
    adventure: from-the-depths
    given: {quay: [depths-tug], deeds: [depths-rail], knights: [{water: 1}, {}]}
    chance: {sea-die: [6]}
    choices: [voyage:sydney, ship:depths-tug]
    expect: {decision: read, aquatic-tokens: 2}

  - name: "depths-yard: a breached tug can be caulked"
    adventure: from-the-depths
    given: {tasks: [depths-yard], quay: [depths-tug], knights: [{water: 1, fuel: 1}]}
    chance: {sea-die: [1], sea: [blank]}
    choices: [voyage:sydney, ship:depths-tug, plot:caulk]
    expect: {breaches: {depths-tug: 0}, knights: [{fuel: 0}]}

  - name: "depths-yard: the bell waits for the new moon"
    adventure: from-the-depths
    given: {round: 10, tasks: [depths-yard], quay: [depths-tug], deeds: [depths-call]}
    expect: {not-offered: [plot:hang-bell]}

  - name: "depths-yard: with the bell out, her voyage ends in the fight, with everyone aboard"
    adventure: from-the-depths
    given:
      tasks: [depths-yard]
      quay: [depths-tug]
      deeds: [depths-bell]
      knights: [{water: 1}, {space: perth}]
    chance: {sea-die: [2, 3], sea: [blank]}
    choices: [voyage:sydney, ship:depths-tug]
    expect:
      tasks: [depths-last-fight]
      figures: {depths-kraken: sydney}
      tracks: {depths-flood: 6}  # 1 breach, then 2 before the second knight's turn, and 3 for the ram
      knights: [{space: sydney}, {space: sydney}]

  - name: "depths-last-fight: nobody sails away from it"
    adventure: from-the-depths
    given:
      tasks: [depths-last-fight]
      figures: {depths-kraken: melbourne}
      deeds: [depths-battle]
      knights: [{fuel: 3}]
    chance: {sea-die: [1]}
    expect: {offered: [plot:gun, plot:axes], not-offered: [voyage:sydney, plot:ring]}

  - name: "depths-last-fight: it blocks an action space, and the live rail burns it"
    adventure: from-the-depths
    given:
      tasks: [depths-last-fight]
      figures: {depths-kraken: melbourne}
      deeds: [depths-battle, depths-next-seize, depths-rail]
    chance: {sea-die: [1, 1]}
    expect:
      not-offered: [plot:gun]
      tracks: {depths-flood: 2, depths-wounds: 3, depths-held-actions: 1}

  - name: "depths-last-fight: a third blocked action space is 2 Flooding instead"
    adventure: from-the-depths
    given:
      tasks: [depths-last-fight]
      figures: {depths-kraken: melbourne}
      deeds: [depths-battle, depths-next-seize, depths-held-gun, depths-held-helm]
      tracks: {depths-held-actions: 2}
    chance: {sea-die: [1]}
    expect: {offered: [plot:pumps], tracks: {depths-flood: 4, depths-held-actions: 2}}

  - name: "depths-last-fight: a blocked harpoon adds nothing to the gun"
    adventure: from-the-depths
    given:
      tasks: [depths-last-fight]
      figures: {depths-kraken: melbourne}
      deeds: [depths-battle, depths-next-wrench, depths-harpoon]
    chance: {sea-die: [1], dice: [1, 1]}
    choices: [choose:harpoon, plot:gun]
    expect: {tracks: {depths-flood: 2, depths-wounds: 3, depths-held-upgrades: 1}}

  - name: "depths-last-fight: 1 crew buys a second shot, once a turn"
    adventure: from-the-depths
    given:
      tasks: [depths-last-fight]
      figures: {depths-kraken: melbourne}
      deeds: [depths-battle, depths-harpoon]
      tracks: {depths-crew: 2}
    chance: {sea-die: [1], dice: [1, 1, 1, 1]}
    choices: [plot:gun, plot:all-hands, plot:gun]
    expect:
      actions-left: 1
      not-offered: [plot:all-hands, plot:gun]
      tracks: {depths-flood: 2, depths-wounds: 10, depths-crew: 1}
