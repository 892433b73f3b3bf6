# A story tries each condition and advances the track of every one that holds.
content:
  story:
    - id: vehicle
      do:
        - {when: {vehicle: light}, then: [advance: light-vehicle]}
        - {when: {vehicle: medium}, then: [advance: medium-vehicle]}
        - {when: {vehicle: heavy}, then: [advance: heavy-vehicle]}
        - {when: {vehicle: damaged}, then: [advance: damaged-vehicle]}
        - {when: {vehicle: wreck}, then: [advance: wreck]}
    - id: body
      do:
        - {when: {knight: aquatic}, then: [advance: aquatic]}
        - {when: {knight: wounded}, then: [advance: wounded]}
        - {when: {knight: irradiated}, then: [advance: irradiated]}
        - {when: {knight: injured}, then: [advance: injured]}
        - {when: {knight: dehydrated}, then: [advance: dehydrated]}
    - id: belongings
      do:
        - {when: {has: {fuel: 2, ammo: 1}}, then: [advance: has]}
        - {when: {carries: [brick, tile]}, then: [advance: carries]}
        - {when: {special: medal}, then: [advance: special]}
        - {when: {deed: oath}, then: [advance: deed]}
        - {when: {holds: load}, then: [advance: holds]}
        - {when: {reached: score}, then: [advance: reached]}
        - {when: {round: 3}, then: [advance: round]}
    - id: logic
      do:
        - {when: {knight: wounded, vehicle: damaged}, then: [advance: both]}
        - {when: {knight: [wounded, irradiated]}, then: [advance: listed]}
        - {when: {either: [{knight: irradiated}, {vehicle: damaged}]}, then: [advance: either]}
        - {when: {unless: {knight: wounded, vehicle: damaged}}, then: [advance: unless]}
  track:
    - {id: light-vehicle}
    - {id: medium-vehicle}
    - {id: heavy-vehicle}
    - {id: damaged-vehicle}
    - {id: wreck}
    - {id: aquatic}
    - {id: wounded}
    - {id: irradiated}
    - {id: injured}
    - {id: dehydrated}
    - {id: has}
    - {id: carries}
    - {id: special}
    - {id: deed}
    - {id: holds}
    - {id: reached}
    - {id: round}
    - {id: both}
    - {id: listed}
    - {id: either}
    - {id: unless}
    - {id: load, held: true}
    - {id: score, goal: [2, 3]}
  personal-upgrade:
    - {id: vehicle, knight: plain, abilities: [{on: turn-start, do: [story: vehicle]}]}
    - {id: body, knight: plain, abilities: [{on: turn-start, do: [story: body]}]}
    - {id: belongings, knight: plain, abilities: [{on: turn-start, do: [story: belongings]}]}
    - {id: logic, knight: plain, abilities: [{on: turn-start, do: [story: logic]}]}
    - {id: gills, knight: plain, aquatic: true, abilities: [perk: aquatic]}
  gear:
    - {id: brick, slot: item, value: 1, repair: 1}
    - {id: tile, slot: item, value: 1, repair: 1}
  special:
    - {id: medal, number: 90}
  deed:
    - {id: oath}

situations:
  - name: A sound light vehicle
    given: {knights: [{upgrades: [vehicle], vehicle: plain-light}]}
    expect: {tracks: {light-vehicle: 1}}

  - name: A damaged medium vehicle
    given: {knights: [{upgrades: [vehicle], damage: 3}]}
    expect: {tracks: {medium-vehicle: 1, damaged-vehicle: 1}}

  - name: A heavy wreck
    given: {knights: [{upgrades: [vehicle], vehicle: plain-heavy, damage: 4}]}
    expect: {tracks: {heavy-vehicle: 1, damaged-vehicle: 1, wreck: 1}}

  - name: A healthy knight
    given: {knights: [{upgrades: [body]}]}
    expect: {tracks: {}}

  - name: An Aquatic knight with a wound
    given: {knights: [{upgrades: [body, gills], wounds: 1}]}
    expect: {tracks: {aquatic: 1, wounded: 1}}

  - name: Radiation is no wound, and an Injury no Dehydration
    given: {knights: [{upgrades: [body], radiation: 1, injuries: [blank]}]}
    expect: {tracks: {irradiated: 1, injured: 1}}

  - name: Dehydration is an Injury
    given: {knights: [{upgrades: [body], dehydration: blank}]}
    expect: {tracks: {injured: 1, dehydrated: 1}}

  - name: Everything just holds
    given:
      round: 3
      tracks: {score: 2}
      knights:
        - upgrades: [belongings]
          fuel: 2
          ammo: 1
          stowed: [tile]
          specials: [medal]
          deeds: [oath]
          tracks: {load: 1}
    expect: {tracks: {score: 2, has: 1, carries: 1, special: 1, deed: 1, holds: 1, reached: 1, round: 1}}

  - name: Everything just fails, or is another knight's
    given:
      round: 2
      tracks: {score: 2}  # the goal for two knights is 3
      knights:
        - {upgrades: [belongings], fuel: 1, ammo: 5, equipped: [tile], broken: [tile]}
        - {stowed: [brick], specials: [medal], deeds: [oath], tracks: {load: 1}}
    expect: {tracks: {score: 2}}

  - name: A later round holds too
    given: {round: 4, knights: [{upgrades: [belongings]}]}
    expect: {tracks: {round: 1}}

  - name: No clause holds
    given: {knights: [{upgrades: [logic]}]}
    expect: {tracks: {unless: 1}}

  - name: One clause of two holds
    given: {knights: [{upgrades: [logic], wounds: 1}]}
    expect: {tracks: {listed: 1, unless: 1}}

  - name: Both clauses hold
    given: {knights: [{upgrades: [logic], wounds: 1, damage: 1}]}
    expect: {tracks: {both: 1, listed: 1, either: 1}}
