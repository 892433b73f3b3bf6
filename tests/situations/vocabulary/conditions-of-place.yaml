# A story tries each condition and advances the track of every one that holds.
content:
  story:
    - id: where
      do:
        - {when: {at: sea}, then: [advance: sea]}
        - {when: {at: land}, then: [advance: land]}
        - {when: {at: australia}, then: [advance: australia]}
        - {when: {at: coast}, then: [advance: coast]}
        - {when: {at: city}, then: [advance: city]}
        - {when: {at: destination}, then: [advance: destination]}
    - id: ground
      do:
        - {when: {terrain: highway}, then: [advance: highway]}
        - {when: {terrain: desert}, then: [advance: desert]}
        - {when: {terrain: scrub}, then: [advance: scrub]}
        - {when: {terrain: mountains}, then: [advance: mountains]}
        - {when: {terrain: crater}, then: [advance: crater]}
        - {when: {space: perth}, then: [advance: in-perth]}
        - {when: {marker: cairn}, then: [advance: by-cairn]}
    - id: ship
      do:
        - {when: {ship: light}, then: [advance: light-ship]}
        - {when: {ship: medium}, then: [advance: medium-ship]}
        - {when: {ship: heavy}, then: [advance: heavy-ship]}
        - {when: {ship: slow}, then: [advance: slow-ship]}
        - {when: {ship: fast}, then: [advance: fast-ship]}
        - {when: {ship: breached}, then: [advance: breached-ship]}
        - {when: {hindrances: 2}, then: [advance: hindered]}
  track:
    - {id: sea}
    - {id: land}
    - {id: australia}
    - {id: coast}
    - {id: city}
    - {id: destination}
    - {id: highway}
    - {id: desert}
    - {id: scrub}
    - {id: mountains}
    - {id: crater}
    - {id: in-perth}
    - {id: by-cairn}
    - {id: light-ship}
    - {id: medium-ship}
    - {id: heavy-ship}
    - {id: slow-ship}
    - {id: fast-ship}
    - {id: breached-ship}
    - {id: hindered}
  personal-upgrade:
    - {id: where, knight: plain, abilities: [{on: turn-start, do: [story: where]}]}
    - {id: ground, knight: plain, abilities: [{on: turn-start, do: [story: ground]}]}
    - {id: ship, knight: plain, abilities: [{on: turn-start, do: [story: ship]}]}
  sea:
    - {id: where, event: [story: where, story: ground]}
    - {id: ship, event: [story: ship]}
  marker:
    - {id: cairn, copies: 2}
  ship:
    - {id: dart, weight: light, hull: 4, cost: 0, speed: -1}
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
    - {id: barge, weight: heavy, hull: 4, cost: 0, speed: 1}

situations:
  - name: An inland hex
    given: {knights: [{upgrades: [where], space: l10}]}
    expect: {tracks: {land: 1, australia: 1}}

  - name: A hex on the edge
    given: {knights: [{upgrades: [where], space: m12}]}
    expect: {tracks: {land: 1, australia: 1, coast: 1}}

  - name: A city of Australia
    given: {knights: [{upgrades: [where]}]}
    expect: {tracks: {land: 1, australia: 1, coast: 1, city: 1}}

  - name: A destination
    given: {knights: [{upgrades: [where], space: tasmania}]}
    expect: {tracks: {land: 1, coast: 1, destination: 1}}

  - name: A destination that is a city
    given: {knights: [{upgrades: [where], space: new-zealand}]}
    expect: {tracks: {land: 1, coast: 1, city: 1, destination: 1}}

  - name: At sea the port left behind counts for nothing
    given: {quay: [tub], markers: {perth: [cairn]}, knights: [{space: perth, water: 2}]}
    chance: {sea-die: [6], sea: [where]}
    choices: [voyage:adelaide, ship:tub]
    expect: {tracks: {sea: 1}}

  - name: A highway
    given: {knights: [{upgrades: [ground], space: m12}]}
    expect: {tracks: {highway: 1}}

  - name: A desert
    given: {knights: [{upgrades: [ground], space: l10}]}
    expect: {tracks: {desert: 1}}

  - name: Scrub
    given: {knights: [{upgrades: [ground], space: k13}]}
    expect: {tracks: {scrub: 1}}

  - name: Mountains
    given: {knights: [{upgrades: [ground], space: m11}]}
    expect: {tracks: {mountains: 1}}

  - name: A crater is no desert
    given: {knights: [{upgrades: [ground], space: e5}]}
    expect: {tracks: {crater: 1}}

  - name: A destination has its terrain
    given: {knights: [{upgrades: [ground], space: tasmania}]}
    expect: {tracks: {mountains: 1}}

  - name: A named space with a marker
    given: {markers: {perth: [cairn]}, knights: [{upgrades: [ground], space: perth}]}
    expect: {tracks: {in-perth: 1, by-cairn: 1}}

  - name: A marker next door
    given: {markers: {melbourne: [cairn]}, knights: [{upgrades: [ground], space: m12}]}
    expect: {tracks: {highway: 1}}

  - name: No ship and no voyage
    given: {knights: [{upgrades: [ship]}]}
    expect: {tracks: {}}

  - name: A light, fast ship with a breach
    given: {quay: [dart], knights: [{vehicle: plain-light}]}
    chance: {sea-die: [2], sea: [ship]}
    choices: [voyage:sydney, ship:dart]
    expect: {tracks: {light-ship: 1, fast-ship: 1, breached-ship: 1}}

  - name: A medium ship, neither slow nor fast, with one hindrance
    given: {quay: [tub], knights: [{water: 1}]}
    chance: {sea-die: [6], sea: [ship]}
    choices: [voyage:sydney, ship:tub]
    expect: {tracks: {medium-ship: 1}}

  - name: A heavy, slow ship with two hindrances
    given: {quay: [barge], knights: [{space: perth, water: 3}]}
    chance: {sea-die: [6], sea: [ship]}
    choices: [voyage:adelaide, ship:barge]
    expect: {tracks: {heavy-ship: 1, slow-ship: 1, hindered: 1}}
