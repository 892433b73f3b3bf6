# Emerald Seas. The highway runs east from Perth through c10 to j10; m12 is beside Melbourne.
situations:
  - name: "emerald-seas: the Barefoot and the Choir walk 1, Exterminators drive 3, and then the train goes 2"
    adventure: emerald-seas
    given:
      tasks: [emerald-pursuit]
      figures:
        {emerald-train: f10, emerald-stop: i9, emerald-bore: e9, emerald-barefoot: d10, emerald-choir: j10,
         emerald-exterminators: perth}
    choices: [end-turn]
    expect:
      figures:
        {emerald-train: h10, emerald-stop: i9, emerald-bore: e9, emerald-barefoot: e10, emerald-choir: i10,
         emerald-exterminators: e10}

  - name: "emerald-pursuit: a nearer false camp draws a band, which puts it out"
    adventure: emerald-seas
    given:
      tasks: [emerald-pursuit]
      figures:
        {emerald-train: j10, emerald-bore: e9, emerald-decoy: c10, emerald-barefoot: d10, emerald-choir: g10,
         emerald-exterminators: f10}
    choices: [end-turn]
    expect:
      figures:
        {emerald-train: j10, emerald-bore: e9, emerald-barefoot: c10, emerald-choir: h10,
         emerald-exterminators: c10}

  - name: "emerald-seas: dry tanks cost a family"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: m12, emerald-bore: m11,
         emerald-barefoot: c10, emerald-choir: c10, emerald-exterminators: c10}
      tracks: {emerald-tanks: 0}
    choices: [end-turn]
    expect: {tracks: {emerald-tanks: 0, emerald-families: 11, emerald-gone: 1}}

  - name: "emerald-pursuit: a knight with the train fights the Barefoot"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: m12, emerald-bore: m11, emerald-barefoot: m12,
         emerald-choir: c10, emerald-exterminators: c10}
      tasks: [emerald-pursuit]
      deeds: [emerald-past-hill, emerald-met-barefoot]
      knights: [{space: m12}]
    chance: {dice: [2, 2], enemy-dice: [0, 0]}
    choices: [end-turn, fight:none]
    expect: {knights: [{xp: 1}]}

  - name: "emerald-pursuit: and the Choir, which strikes first"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: m12, emerald-bore: m11, emerald-choir: m12,
         emerald-barefoot: c10, emerald-exterminators: c10}
      tasks: [emerald-pursuit]
      deeds: [emerald-past-hill, emerald-met-choir]
      knights: [{space: m12}]
    chance: {dice: [2, 1], enemy-dice: [1, 1]}
    choices: [end-turn, fight:none]
    expect: {knights: [{xp: 1, wounds: 2}]}

  - name: "emerald-pursuit: Exterminators who aren't beaten take two families"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: m12, emerald-bore: m11, emerald-exterminators: m12,
         emerald-barefoot: c10, emerald-choir: c10}
      tasks: [emerald-pursuit]
      deeds: [emerald-past-hill, emerald-met-exterminators, emerald-robbed]
      tracks: {emerald-tanks: 3}
      knights: [{space: m12}]
    chance: {dice: [0, 0], enemy-dice: [1, 0, 0]}
    choices: [end-turn, fight:none]
    expect:
      tracks: {emerald-tanks: 2, emerald-families: 10, emerald-gone: 2, emerald-raids: 0}
      knights: [{wounds: 1}]

  - name: "emerald-seas: in the bunker the doors take a raid, and the pumps spare the tanks"
    adventure: emerald-seas
    given:
      figures:
        {emerald-train: i9, emerald-bore: h9, emerald-choir: i9,
         emerald-barefoot: g9, emerald-exterminators: c10}
      tasks: [emerald-pursuit]
      deeds: [emerald-pumps]
      tracks: {emerald-tanks: 3, emerald-doors: 2}
    choices: [end-turn]
    expect: {tracks: {emerald-tanks: 3, emerald-doors: 1, emerald-raids: 0}}

  - name: "emerald-seas: a round ended with the train past Kalgoorlie finds the deserter"
    adventure: emerald-seas
    given: {figures: {emerald-train: e10, emerald-bore: e9}, knights: [{}, {space: e10}]}
    choices: [end-turn, end-turn, choose:decoy]
    expect: {figures: {emerald-train: e10, emerald-bore: e9, emerald-decoy: e7}}

  - name: "emerald-pursuit: with their depot burnt, the Exterminators don't set out again"
    adventure: emerald-seas
    given:
      tasks: [emerald-pursuit]
      deeds: [emerald-depot-burnt]
      figures: {emerald-train: j10, emerald-bore: e9, emerald-barefoot: c10, emerald-choir: c10}
    choices: [end-turn]
    expect: {figures: {emerald-train: j10, emerald-bore: e9, emerald-barefoot: d10, emerald-choir: d10}}

  - name: "emerald-addresses: the hoist raises a pontoon each round"
    adventure: emerald-seas
    given:
      tasks: [emerald-addresses]
      deeds: [emerald-hoist]
      figures: {emerald-train: i9, emerald-bore: h9}
      tracks: {emerald-pontoons: 1}
    choices: [end-turn]
    expect: {tracks: {emerald-pontoons: 2, emerald-tanks: 7}}

  - name: "emerald-seas: after the blows the rowers embark a family, the tide rises, and the season waits"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      time-left: 1
      deeds: [emerald-at-quay, emerald-loading, emerald-crewed, emerald-rowed, emerald-tried]
      blows: {emerald-gloria: emerald-roll-call}
    chance:
      blow: [emerald-roll-call, emerald-injunction]
      station: [emerald-gloria, emerald-gate]
    choices: [end-turn]
    expect:
      time-left: 1
      tracks: {emerald-families: 10, emerald-gone: 1, emerald-landed: 1, emerald-tide: 1}

  - name: "emerald-seas: a swamped surfboat embarks nobody"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading, emerald-crewed, emerald-tried]
      blows: {emerald-surfboat: emerald-swell}
    chance:
      blow: [emerald-roll-call, emerald-injunction]
      station: [emerald-gloria, emerald-gate]
    choices: [end-turn]
    expect: {disabled: [emerald-surfboat], tracks: {emerald-tide: 1}}

  - name: "emerald-seas: the gangway loads once a round"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading]
      knights: [{}, {}]
    choices: [plot:crowd, end-turn]
    expect:
      tracks: {emerald-families: 10, emerald-landed: 2}
      knights: [{wounds: 3}, {}]
      barred: {plot:embark: L3, plot:crowd: L3}

  - name: "emerald-seas: the Parole Board sits once the tide is running"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading]
      tracks: {emerald-tide: 1}
    choices: [choose:table]
    expect: {disabled: [emerald-table], knights: [{xp: 1}]}

  - name: "emerald-seas: the pardon brings back two families"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading, emerald-pardon, emerald-tried]
      tracks: {emerald-families: 9, emerald-gone: 3, emerald-tide: 1}
    choices: [plot:read-pardon]
    expect: {tracks: {emerald-families: 11, emerald-gone: 1, emerald-tide: 1}, not-offered: [plot:read-pardon]}

  - name: "emerald-seas: before the Wardens come, there is nobody to fight or appeal to"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading, emerald-pardon]
      tracks: {emerald-families: 9, emerald-gone: 3}
      knights: [{ammo: 2}]
    expect:
      offered: [plot:embark, plot:barricade, plot:tarpaulins]
      not-offered: [plot:sally, plot:fire-over-gate, plot:hose, plot:appeal, plot:read-pardon]

  - name: "emerald-seas: the barricade stops one blow, once"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading, emerald-tried]
    chance:
      blow: [emerald-roll-call, emerald-injunction]
      station: [emerald-gloria, emerald-gate]
    choices: [plot:barricade, end-turn, parry:emerald-gloria]
    expect: {blows: {emerald-gate: emerald-injunction}, deeds: [emerald-at-quay, emerald-loading, emerald-tried]}

  - name: "emerald-seas: an appeal brings back one family, and only one is heard a round"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading, emerald-tried]
      tracks: {emerald-families: 9, emerald-gone: 3, emerald-tide: 1}
      knights: [{}, {}]
    chance: {dice: [2, 2]}
    choices: [plot:appeal, end-turn]
    expect: {tracks: {emerald-families: 10, emerald-gone: 2, emerald-tide: 1}, barred: {plot:appeal: L3}}

  - name: "emerald-seas: the tarpaulins leave one family at risk"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading]
      knights: [{}, {}]
    chance: {dice: [2, 1]}
    choices: [plot:tarpaulins, end-turn]
    expect: {tracks: {emerald-gale: 1}, not-offered: [plot:tarpaulins]}

  - name: "emerald-seas: the train can't be floated before the tide's last round"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading, emerald-crewed, emerald-tried]
      tracks: {emerald-pontoons: 4, emerald-tide: 2}
    expect: {not-offered: [plot:float]}

  - name: "emerald-seas: the train can be floated in the tide's last round"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading, emerald-crewed, emerald-tried]
      tracks: {emerald-pontoons: 4, emerald-tide: 3}
    expect: {offered: [plot:float]}

  - name: "emerald-seas: lashing down adds two dice in the gale"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      figures: {emerald-huon: tasmania}
      deeds: [emerald-at-quay, emerald-loading]
      goals: {emerald-landed: 7}
      tracks: {emerald-families: 0, emerald-landed: 7}
    chance: {dice: [1, 1, 1, 1]}
    choices: [end-turn, choose:heave-to]
    expect: {ending: emerald-rain}

  - name: "emerald-seas: with no family to spare, the gale can lose the game"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading]
      goals: {emerald-landed: 7}
      tracks: {emerald-families: 0, emerald-landed: 7}
    chance: {dice: [0, 0, 1, 0]}
    choices: [end-turn, choose:deliver]
    expect: {ending: emerald-handful, tracks: {emerald-families: 0, emerald-landed: 5, emerald-gone: 2, emerald-tide: 1}}

  - name: "emerald-quay: the piano adds a success"
    adventure: emerald-seas
    given:
      finale: emerald-quay
      deeds: [emerald-at-quay, emerald-loading, emerald-piano]
    chance: {dice: [2, 1]}
    choices: [plot:embark]
    expect: {tracks: {emerald-families: 10, emerald-landed: 2}}

  - name: "emerald-seas: the road into a city has a card"
    adventure: emerald-seas
    given: {knights: [{water: 1}, {}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:sydney]
    expect: {discards: {highway-desert: [blank-lowlands]}, knights: [{space: sydney}, {}]}
