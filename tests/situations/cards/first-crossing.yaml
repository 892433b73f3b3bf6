# First Crossing's finale. Broken Hill is l10.
situations:
  - name: "first-crossing: the last crate starts the finale for those in town, with 3 more rounds"
    given:
      time-left: 1
      tracks: {delivered: 1}
      knights: [{space: l10, tracks: {crate: 1}}, {space: perth}]
    choices: [plot:fit-filters]
    expect:
      finale: crossing-pump-house
      time-left: 4
      knights: [{in-finale: true}, {in-finale: false}]

  - name: "first-crossing: an earlier crate doesn't"
    given: {knights: [{space: l10, tracks: {crate: 1}}, {space: perth}]}
    choices: [plot:fit-filters]
    expect: {finale: none, tracks: {delivered: 1}}

  - name: "first-crossing: a leak that nobody stops loses pressure"
    given:
      finale: crossing-pump-house
      tracks: {delivered: 1, crossing-pressure: 1}
      blows: {main: leak}
    chance: {blow: [belt]}
    choices: [plot:swing-flywheel, end-turn]
    expect: {tracks: {delivered: 1, crossing-pressure: 1}, knights: [{wounds: 0}]}

  - name: "first-crossing: a knight who stands at it takes a wound instead"
    given:
      finale: crossing-pump-house
      tracks: {delivered: 1, crossing-pressure: 1}
      blows: {main: leak}
    chance: {blow: [belt]}
    choices: [plot:swing-flywheel, guard:main]
    expect: {tracks: {delivered: 1, crossing-pressure: 2}, knights: [{wounds: 1}]}

  - name: "first-crossing: full pressure wins"
    given: {finale: crossing-pump-house, tracks: {delivered: 1, crossing-pressure: 3}}
    choices: [plot:swing-flywheel]
    expect: {ending: sweet-water}
