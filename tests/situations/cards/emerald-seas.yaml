# Emerald Seas. The highway runs east from Perth through c10 to j10; m12 is beside Melbourne.
content:
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}

situations:
  - name: "emerald-seas: the driver takes the train 2 hexes, and nobody drives it again that round"
    adventure: emerald-seas
    given:
      figures: {emerald-train: perth, emerald-stop: i9}
      knights: [{space: perth, fuel: 1}, {space: d10, fuel: 1}]
      deeds: [emerald-past-kalgoorlie]
    choices: [plot:drive, end-turn]
    expect:
      figures: {emerald-train: d10, emerald-stop: i9}
      not-offered: [plot:drive]
      knights: [{space: d10}, {}]

  - name: "emerald-seas: 3 Fuel make it 3 hexes"
    adventure: emerald-seas
    given: {figures: {emerald-train: perth, emerald-stop: i9}, knights: [{space: perth, fuel: 3}]}
    choices: [plot:floor-it]
    expect: {knights: [{space: e10, fuel: 0}]}

  - name: "emerald-seas: left alone the train creeps 1, the Barefoot and the Choir walk 1, and Exterminators drive 2"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: f10, emerald-stop: i9, emerald-bore: e9, emerald-barefoot: d10, emerald-choir: j10,
         emerald-exterminators: c10}
    choices: [end-turn]
    expect:
      figures:
        {emerald-train: g10, emerald-stop: i9, emerald-bore: e9, emerald-barefoot: e10, emerald-choir: i10,
         emerald-exterminators: e10}

  - name: "emerald-seas: a nearer false camp draws a band, which puts it out"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: j10, emerald-bore: e9, emerald-decoy: c10, emerald-barefoot: d10, emerald-choir: g10,
         emerald-exterminators: f10}
    choices: [end-turn]
    expect:
      figures:
        {emerald-train: j10, emerald-bore: e9, emerald-barefoot: c10, emerald-choir: h10,
         emerald-exterminators: d10}

  - name: "emerald-seas: dry tanks cost a family"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: m12, emerald-bore: m11,
         emerald-barefoot: c10, emerald-choir: c10, emerald-exterminators: c10}
      tracks: {emerald-tanks: 0}
    choices: [end-turn]
    expect: {tracks: {emerald-tanks: 0, emerald-families: 11, emerald-gone: 1}}

  - name: "emerald-seas: a knight with the train fights the Barefoot"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: m12, emerald-bore: m11, emerald-barefoot: m12,
         emerald-choir: c10, emerald-exterminators: c10}
      deeds: [emerald-past-hill, emerald-met-barefoot]
      knights: [{space: m12}]
    chance: {dice: [2, 2], enemy-dice: [0, 0]}
    choices: [end-turn, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "emerald-seas: and the Choir, which strikes first"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: m12, emerald-bore: m11, emerald-choir: m12,
         emerald-barefoot: c10, emerald-exterminators: c10}
      deeds: [emerald-past-hill, emerald-met-choir]
      knights: [{space: m12}]
    chance: {dice: [2, 1], enemy-dice: [1, 1]}
    choices: [end-turn, fight:none]
    expect: {knights: [{xp: 1, wounds: 2}]}

  - name: "emerald-seas: Exterminators who aren't beaten take two families"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: m12, emerald-bore: m11, emerald-exterminators: m12,
         emerald-barefoot: c10, emerald-choir: c10}
      deeds: [emerald-past-hill, emerald-met-exterminators]
      tracks: {emerald-tanks: 3}
      knights: [{space: m12}]
    chance: {dice: [0, 0], enemy-dice: [1, 0, 0]}
    choices: [end-turn, fight:none]
    expect:
      tracks: {emerald-tanks: 1, emerald-families: 10, emerald-gone: 2, emerald-raids: 0}
      knights: [{wounds: 1}]

  - name: "emerald-seas: in the bunker the doors take a raid, and only the raid takes water"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: i9, emerald-bore: h9, emerald-choir: i9,
         emerald-barefoot: g9, emerald-exterminators: c10}
      deeds: [emerald-pumps]
      tracks: {emerald-tanks: 3, emerald-doors: 2}
    choices: [end-turn]
    expect: {tracks: {emerald-tanks: 2, emerald-doors: 1, emerald-raids: 0}}

  - name: "emerald-seas: rowers who aren't hired go on to the next port"
    adventure: emerald-seas
    given:
      figures:
        {emerald-rowers: sydney, emerald-bore: m11,
         emerald-barefoot: c10, emerald-choir: c10, emerald-exterminators: c10}
    choices: [end-turn]
    expect:
      figures:
        {emerald-rowers: melbourne, emerald-bore: m11,
         emerald-barefoot: c10, emerald-choir: c10, emerald-exterminators: c10}

  - name: "emerald-seas: hired rowers take a family over"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: melbourne, emerald-rowers: melbourne, emerald-huon: tasmania,
         emerald-barefoot: c10, emerald-choir: c10, emerald-exterminators: c10}
      deeds: [emerald-at-quay, emerald-crewed, emerald-tried]
      tracks: {emerald-tanks: 3}
    choices: [end-turn]
    expect: {tracks: {emerald-tanks: 2, emerald-families: 11, emerald-landed: 1}}

  - name: "emerald-seas: a turn begun with the train at Kalgoorlie finds the deserter"
    adventure: emerald-seas
    given: {figures: {emerald-train: d10}, knights: [{}, {space: d10}]}
    choices: [end-turn, choose:decoy]
    expect: {figures: {emerald-train: d10, emerald-decoy: e7}}

  - name: "emerald-seas: two families add a sea die, and breach a ship that isn't Heavy"
    adventure: emerald-seas
    given:
      quay: [tub]
      deeds: [emerald-sailed]
      knights: [{water: 1, tracks: {emerald-passengers: 2}}, {}]
    chance: {sea-die: [6, 6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{breaches: 1}, {}]}

  - name: "emerald-seas: but not with pontoons"
    adventure: emerald-seas
    given:
      quay: [tub]
      deeds: [emerald-sailed]
      tracks: {emerald-pontoons: 4}
      knights: [{water: 1, tracks: {emerald-passengers: 2}}, {}]
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{breaches: 0}, {}]}

  - name: "emerald-seas: a sinking loses two of the families aboard"
    adventure: emerald-seas
    given:
      quay: [tub]
      breaches: {tub: 3}
      deeds: [emerald-sailed]
      knights: [{water: 1, tracks: {emerald-passengers: 2}}, {}]
    chance: {sea-die: [2]}
    choices: [voyage:sydney, ship:tub]
    expect: {tracks: {emerald-gone: 2}, knights: [{lost: true, deeds: [emerald-swamped]}, {}]}

  - name: "emerald-seas: passengers land on arrival"
    adventure: emerald-seas
    given:
      quay: [tub]
      figures: {emerald-huon: tasmania}
      revealed: {tasmania: windfalls}
      deeds: [emerald-sailed, emerald-ashore]
      knights: [{water: 1, tracks: {emerald-passengers: 1}}, {}]
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:tasmania, ship:tub]
    expect: {tracks: {emerald-landed: 1}}

  - name: "emerald-seas: with nobody left to fetch, the game ends"
    adventure: emerald-seas
    given: {tracks: {emerald-families: 0, emerald-landed: 3}}
    choices: [end-turn]
    expect: {ending: emerald-too-few}
