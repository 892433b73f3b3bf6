content:
  encounter:
    - {id: truck, rumour: {en: A truck.}, when: {terrain: highway}, do: [gain: {fuel: 2}]}
    - {id: well, rumour: {en: A well.}, when: {terrain: scrub}, do: [hear: deeper]}
    - {id: mine, rumour: {en: A mine.}, when: {terrain: desert}, do: [gain: {ammo: 1}]}
    - {id: shed, rumour: {en: A shed.}, when: {terrain: desert}, do: [gain: {ammo: 1}]}
    - {id: deeper, rumour: {en: Deeper.}, sequel: true, when: {space: c11}, do: [heal: 1]}
    - {id: rock, landmark: m12, do: [gain: {meds: 1}]}
  wasteland:
    - {id: lesson, deck: highway-desert, event: [gain: {ammo: 1}]}
  personal-upgrade:
    - {id: tourist, knight: plain, abilities: [{on: side-trip, do: [gain: {ammo: 2}]}]}

situations:
  - name: A city action ends with a pick of two rumours
    rules: [L13, L40]
    side-trips: [truck, well, mine]
    given: {}
    chance: {rumour: [truck, well], space: [n12, k11]}
    choices: [city, done]
    expect: {options: [rumour:truck, rumour:well]}

  - name: A city has only one rumour to give
    rules: [L13, L40]
    side-trips: [truck, well]
    given: {knights: [{}, {}]}
    chance: {rumour: [truck], space: [n12, k11]}
    choices: [city, done, rumour:truck, end-turn, city, done]
    expect: {decision: turn, turn: 2, rumours: {truck: n12}}

  - name: The one that is picked goes on the map
    rules: [L40]
    side-trips: [truck, well]
    given: {}
    chance: {rumour: [truck], space: [n12, k11]}
    choices: [city, done, rumour:truck]
    expect: {rumours: {truck: n12}}

  - name: A third can be passed to a partner who is elsewhere, and lies near them
    rules: [L40]
    side-trips: [truck, well, mine]
    given: {knights: [{}, {space: perth}]}
    chance: {rumour: [mine, well], space: [l10, k11, d10]}
    choices: [city, done, rumour:truck]
    expect: {rumours: {truck: d10}}

  - name: With one knight the map holds three, so a fourth puts out the oldest, but not a sequel
    rules: [L40]
    side-trips: [truck]
    given: {rumours: {deeper: c11, well: k11, mine: l10, shed: k9}}
    chance: {space: [n12]}
    choices: [city, done]
    expect: {rumours: {deeper: c11, mine: l10, shed: k9, truck: n12}}

  - name: A rumour is told after the move's card, and leaves the map
    rules: [L40]
    given: {rumours: {truck: m12}, knights: [{upgrades: [tourist]}]}
    chance: {highway-desert: [lesson]}
    choices: [move:m12]
    expect: {rumours: {}, actions-left: 1, knights: [{fuel: 2, ammo: 3}]}

  - name: Driving through tells nothing
    rules: [L40]
    given: {rumours: {truck: m12}, knights: [{water: 1}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:n12]
    expect: {rumours: {truck: m12}, knights: [{fuel: 0}]}

  - name: A scene can lead on to its sequel, however far away
    rules: [L40]
    given: {rumours: {well: melbourne}}
    expect: {rumours: {deeper: c11}}

  - name: A landmark is told to the first knight who stops there, and to nobody after
    rules: [L41]
    side-trips: [rock]
    given: {knights: [{}, {}]}
    chance: {highway-desert: [blank-lowlands, blank-lowlands]}
    choices: [move:m12, end-turn, move:m12]
    expect: {knights: [{meds: 1}, {meds: 0}]}
