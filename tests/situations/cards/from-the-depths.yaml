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
      knights: [{space: h6}]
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
      knights: [{space: h6}]
    chance: {route: [cairns-sydney]}
    choices: [end-turn]
    expect:
      markers: {darwin: [depths-saved]}
      tracks: {depths-hunger: 0, depths-lap: 1, depths-crew: 2, depths-wounds: 1}

  - name: "depths-lap: crew sign on as a knight drives in, and only once"
    adventure: from-the-depths
    given: {tasks: [depths-lap], knights: [{space: m12}]}
    choices: [move:melbourne, choose:oranges, end-turn]
    expect: {decision: turn, round: 2, tracks: {depths-crew: 2, depths-hunger: 2}}

  - name: "depths-lap: crew sign on as a turn starts in a new port"
    adventure: from-the-depths
    given:
      tasks: [depths-lap]
      knights: [{space: darwin}]
    choices: [choose:cousins]
    expect: {tracks: {depths-crew: 4}}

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
    given: {tasks: [depths-yard], quay: [depths-tug], tracks: {depths-scrap: 1}, knights: [{water: 1}]}
    chance: {sea-die: [1], sea: [blank]}
    choices: [voyage:sydney, ship:depths-tug, plot:caulk]
    expect: {breaches: {depths-tug: 0}, tracks: {depths-scrap: 0}}

  - name: "from-the-depths: a turn begun at a station opens it, and a tentacle follows"
    adventure: from-the-depths
    given:
      figures: {depths-station-guinea: new-guinea}
      knights: [{}, {space: new-guinea}]
    chance: {route: [cairns-new-guinea]}
    choices: [end-turn, choose:gently]
    expect:
      blocks: {cairns-new-guinea: depths-tentacle}
      tracks: {depths-pages: 1, depths-scrap: 3, depths-signal: 2}

  - name: "from-the-depths: the fourth upgrade takes the others off the map"
    adventure: from-the-depths
    given:
      figures: {depths-mine: g6, depths-fence: l11}
      tracks: {depths-refits: 3}
      knights: [{space: g6}]
    choices: [plot:salvage, choose:shelf]
    expect: {figures: {}, deeds: [depths-steam], tracks: {depths-refits: 4}}

  - name: "depths-yard: with the bell out, her voyage brings everyone to the deck, and rests those in her port"
    adventure: from-the-depths
    given:
      tasks: [depths-yard]
      quay: [depths-tug]
      deeds: [depths-bell]
      knights: [{water: 1, wounds: 4}, {space: h6, wounds: 4}]
    chance:
      sea-die: [2]
      sea: [blank]
      blow: [seize, ram, sweep, wrench, ram, ram]
      station: [gun, pumps, helm, powder, axes, steam]
    choices: [voyage:sydney, ship:depths-tug, end-turn]
    expect:
      finale: depths-deck
      tracks: {depths-flood: 1}
      knights: [{space: sydney, wounds: 1, in-finale: true}, {space: sydney, wounds: 4, in-finale: true}]

  - name: "depths-yard: when time runs out she sails anyway, with 4 Flooding"
    adventure: from-the-depths
    given:
      time-left: 1
      tasks: [depths-yard]
      quay: [depths-tug]
      deeds: [depths-call]
      knights: [{space: h6}]
    chance: {space: [perth], blow: [seize, ram, sweep], station: [pumps, gun, helm, powder]}
    choices: [end-turn]
    expect: {finale: depths-deck, tracks: {depths-flood: 4}, knights: [{space: perth}]}

  - name: "depths-deck: nobody drives or sails away from it"
    adventure: from-the-depths
    given:
      finale: depths-deck
      deeds: [depths-battle]
      knights: [{fuel: 3}]
    expect:
      offered: [plot:gun, plot:helm, plot:axes]
      not-offered: [move:m12, voyage:sydney, city, camp, plot:ring, plot:harpoon]

  - name: "depths-deck: a space that nobody guards is blocked, and the live rail burns the arm"
    adventure: from-the-depths
    given:
      finale: depths-deck
      deeds: [depths-battle, depths-rail]
      blows: {gun: seize}
    chance: {blow: [seize, ram, sweep], station: [pumps, gun, helm, powder]}
    choices: [end-turn]
    expect:
      disabled: [gun]
      tracks: {depths-flood: 3, depths-wounds: 2}
      offered: [restore:gun]
      not-offered: [plot:gun]

  - name: "depths-deck: the gunner takes the blow instead, and the plating stops 1 wound of it"
    adventure: from-the-depths
    given:
      finale: depths-deck
      deeds: [depths-battle, depths-plating]
      blows: {gun: seize}
    chance: {dice: [2, 1], blow: [seize, ram, sweep], station: [pumps, gun, helm, powder]}
    choices: [plot:gun, end-turn]
    expect: {disabled: [], tracks: {depths-wounds: 4}, knights: [{wounds: 2}]}

  - name: "depths-deck: 4 crew buy a second shot, and help only once a turn"
    adventure: from-the-depths
    given:
      finale: depths-deck
      deeds: [depths-battle]
      blows: {pumps: ram}
      tracks: {depths-crew: 9}
    chance: {dice: [2, 1, 2, 1]}
    choices: [plot:gun, plot:all-hands, plot:gun]
    expect:
      actions-left: 1
      not-offered: [plot:all-hands, plot:fend, plot:gun]
      tracks: {depths-wounds: 8, depths-crew: 5}

  - name: "depths-deck: the steam pump removes 1 Flooding as a turn starts"
    adventure: from-the-depths
    given:
      finale: depths-deck
      deeds: [depths-battle, depths-steam]
      tracks: {depths-flood: 3}
    expect: {tracks: {depths-flood: 2}}

  - name: "depths-last-fight: she leaks, and a third of its wounds make the kraken fiercer"
    adventure: from-the-depths
    given:
      finale: depths-deck
      tasks: [depths-last-fight]
      deeds: [depths-battle, depths-risen]
      goals: {depths-wounds: 21}
      tracks: {depths-wounds: 7}
    chance: {blow: [hammer, eye, ram, wrench], station: [gun, pumps, helm, rail]}
    choices: [end-turn]
    expect:
      deeds: [depths-battle, depths-risen, depths-stung]
      tracks: {depths-wounds: 7, depths-flood: 1}

  - name: "depths-last-fight: the leak stops at three-quarters full"
    adventure: from-the-depths
    given:
      finale: depths-deck
      tasks: [depths-last-fight]
      deeds: [depths-battle, depths-risen]
      goals: {depths-flood: 12}
      tracks: {depths-flood: 9}
    chance: {blow: [seize, ram, sweep], station: [pumps, gun, helm, powder]}
    choices: [end-turn]
    expect: {tracks: {depths-flood: 9}}

  - name: "depths-last-fight: it begins with the next round"
    adventure: from-the-depths
    given:
      tasks: [depths-last-fight]
      deeds: [depths-battle]
      figures: {depths-kraken: melbourne}
    chance: {blow: [seize, ram, sweep], station: [pumps, gun, helm, powder]}
    choices: [end-turn]
    expect: {finale: depths-deck, blows: {pumps: seize, gun: ram, helm: sweep, powder: wrench}}

  - name: "depths-last-fight: the crew can help again in the next turn"
    adventure: from-the-depths
    given:
      finale: depths-deck
      tasks: [depths-last-fight]
      deeds: [depths-battle, depths-risen, depths-rallied]
      tracks: {depths-crew: 4}
    expect: {offered: [plot:all-hands]}

  - name: "depths-last-fight: two thirds of the sign-off bring out the beak"
    adventure: from-the-depths
    given:
      finale: depths-deck
      tasks: [depths-last-fight]
      deeds: [depths-battle, depths-risen, depths-stung]
      goals: {depths-signal: 9}
      tracks: {depths-signal: 6}
    chance: {blow: [beak, mend, ram, eye], station: [gun, helm, pumps, axes]}
    choices: [end-turn]
    expect: {blows: {gun: beak, helm: mend, pumps: ram, axes: eye}}

  - name: "depths-last-fight: she turns once a round"
    adventure: from-the-depths
    given: {finale: depths-deck, tasks: [depths-last-fight], deeds: [depths-risen, depths-dodged], blows: {gun: ram}}
    expect: {not-offered: [plot:helm]}

  - name: "depths-last-fight: she can turn again in the next round"
    adventure: from-the-depths
    given: {finale: depths-deck, tasks: [depths-last-fight], deeds: [depths-risen, depths-dodged]}
    chance: {blow: [seize, ram, sweep], station: [pumps, gun, helm, powder]}
    choices: [end-turn]
    expect: {offered: [plot:helm]}
