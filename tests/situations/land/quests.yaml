content:
  adventure:
    - id: errand
      minutes: 5
      rounds: [20]
      start: melbourne
      opening: crossing-opening
      objectives: [{places: {space: cairns}}]
      out-of-time: over
      wiped-out: over
  ending:
    - {id: over}
  encounter:
    - {id: letter, quest: plain, when: {unless: {deed: read}}, do: [remember: read, gain: {ammo: 1}]}
    - id: meeting
      quest: plain
      rumour: {en: In town.}
      when: {at: city, deed: read, unless: {deed: met}}
      do: [remember: met, gain: {meds: 1}]
    - id: parting
      quest: plain
      rumour: {en: On the road.}
      when: {space: [k12, n12], deed: met, unless: {deed: parted}}
      do: [remember: parted, take-special: locket]
    - {id: gossip, rumour: {en: Gossip.}, when: {space: k11}, do: [heal: 1]}
    - {id: shed, rumour: {en: A shed.}, do: [heal: 1]}
    - {id: well, rumour: {en: A well.}, do: [heal: 1]}
  deed: [{id: read}, {id: met}, {id: parted}]
  special:
    - {id: locket, number: 90, knight: plain}
  wasteland:
    - {id: pawnshop, deck: highway-desert, event: [take-special: locket]}
  finale:
    - {id: fort, pace: [1], stations: [{id: wall, at: [1, 1]}], blows: [{id: volley, at: [wall], do: [wounds: 1]}], actions: [{id: dig, do: [heal: 1]}]}

situations:
  - name: No quest begins in round 2
    rules: [L51]
    adventure: errand
    side-trips: [letter, meeting]
    given: {round: 2}
    expect: {decision: turn, rumours: {}, knights: [{deeds: []}]}

  - name: In round 3 the first scene comes by itself, and the next goes in the city on the way
    rules: [L51]
    adventure: errand
    side-trips: [letter, meeting, parting]
    given: {round: 3}
    expect: {actions-left: 2, rumours: {meeting: sydney}, knights: [{ammo: 1, deeds: [read]}]}

  - name: "`quests-from`: First Crossing has none in round 5"
    rules: [L51]
    side-trips: [letter]
    given: {round: 5}
    expect: {decision: turn, knights: [{deeds: []}]}

  - name: "`quests-from`: First Crossing has one in round 6"
    rules: [L51]
    side-trips: [letter]
    given: {round: 6}
    expect: {knights: [{deeds: [read]}]}

  - name: The first scene doesn't come to another knight
    rules: [L51]
    adventure: errand
    side-trips: [letter]
    given: {round: 3, knights: [{knight: ranger}]}
    expect: {decision: turn, knights: [{deeds: []}]}

  - name: Nor does it come in a finale
    rules: [L51]
    adventure: errand
    side-trips: [letter]
    given: {round: 3, finale: fort}
    expect: {decision: turn, knights: [{deeds: []}]}

  - name: A scene takes no action, and puts the next on the road towards the goal
    rules: [L51]
    adventure: errand
    side-trips: [parting]
    given: {rumours: {meeting: melbourne}, knights: [{deeds: [read]}]}
    expect: {actions-left: 2, rumours: {parting: n12}, knights: [{meds: 1}]}

  - name: Another knight who stops there finds nothing
    rules: [L51]
    adventure: errand
    given: {rumours: {meeting: melbourne}, knights: [{knight: ranger}, {space: sydney, deeds: [read]}]}
    expect: {decision: turn, rumours: {meeting: melbourne}, knights: [{meds: 0}, {meds: 0}]}

  - name: A scene that is left far behind moves ahead
    rules: [L51]
    adventure: errand
    given: {rumours: {meeting: perth}, knights: [{deeds: [read]}]}
    expect: {rumours: {meeting: sydney}}

  - name: One that is a short drive back stays
    rules: [L51]
    adventure: errand
    given: {rumours: {meeting: melbourne}, knights: [{space: sydney, deeds: [read]}]}
    expect: {rumours: {meeting: melbourne}}

  - name: So does one that is far off, but on the way
    rules: [L51]
    adventure: errand
    given: {rumours: {meeting: cairns}, knights: [{deeds: [read]}]}
    expect: {rumours: {meeting: cairns}}

  - name: Deeds from an earlier game take a quest up where it was left, from the first turn
    rules: [L51]
    adventure: errand
    side-trips: [letter, meeting, parting]
    given: {knights: [{deeds: [read, met]}]}
    expect: {rumours: {parting: n12}, knights: [{ammo: 0}]}

  - name: A finished quest isn't offered again
    rules: [L51]
    adventure: errand
    side-trips: [letter, meeting, parting]
    given: {round: 3, knights: [{deeds: [read, met, parted]}]}
    expect: {decision: turn, rumours: {}, knights: [{ammo: 0}]}

  - name: A quest's scene is no gossip, and isn't among the three rumours that the map holds
    rules: [L40, L51]
    adventure: errand
    side-trips: [gossip, parting]
    given: {rumours: {meeting: sydney, shed: l10, well: k9}, knights: [{deeds: [read, met]}]}
    choices: [city, done]
    expect: {rumours: {meeting: sydney, shed: l10, well: k9, gossip: k11}}

  - name: The last scene gives the knight's own card
    rules: [L51]
    adventure: errand
    given: {rumours: {parting: n12}, knights: [{space: n12, deeds: [read, met]}]}
    expect: {rumours: {}, knights: [{specials: [locket]}]}

  - name: No other knight can have it
    rules: [L51]
    given: {knights: [{knight: ranger}]}
    chance: {highway-desert: [pawnshop]}
    choices: [move:m12]
    expect: {knights: [{specials: []}]}
