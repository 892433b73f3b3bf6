# Waltzing Matilda. With no land or sea goal open, a new round would deal some.
content:
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
    - {id: scow, weight: medium, hull: 4, cost: 0, speed: 1}
  wasteland:
    - {id: rat, deck: highway-desert, enemy: {type: beast, health: 1, attack: melee, dice: [white]}}
  story:
    - {id: nap, do: [heal: 1]}
  destination-card:
    - id: quiet
      destination: tasmania
      glance: nap
      choices: [{id: a, story: nap}, {id: b, story: nap}, {id: c, story: nap}]

situations:
  - name: "waltzing-matilda: a swag of 4 boils down to 5 verses"
    adventure: waltzing-matilda
    given: {figures: {matilda-billabong: k13}, knights: [{space: k13, tracks: {matilda-swag: 4}}]}
    choices: [plot:boil]
    expect: {tracks: {matilda-verses: 5}}

  - name: "waltzing-matilda: a swag of 7 to 10"
    adventure: waltzing-matilda
    given:
      figures: {matilda-billabong: k13}
      goals: {matilda-verses: 20}
      knights: [{space: k13, tracks: {matilda-swag: 7}}]
    choices: [plot:boil]
    expect: {tracks: {matilda-verses: 10}}

  - name: "waltzing-matilda: a sundowner gets no extra verses"
    adventure: waltzing-matilda
    options: {law: sundowner}
    given: {figures: {matilda-billabong: k13}, knights: [{space: k13, tracks: {matilda-swag: 4}}]}
    choices: [plot:boil]
    expect: {tracks: {matilda-verses: 4}}

  - name: "waltzing-matilda: the squatter fences the billabong and goes home"
    adventure: waltzing-matilda
    given: {tasks: [matilda-mail], figures: {matilda-billabong: m10, matilda-squatter: m9}}
    chance: {space: [k13]}
    choices: [end-turn]
    expect: {figures: {matilda-billabong: k13, matilda-squatter: l8}}

  - name: "waltzing-matilda: 4 yarns bring out the first trooper"
    adventure: waltzing-matilda
    given: {tasks: [matilda-mail], figures: {matilda-squatter: l8}, knights: [{tracks: {matilda-swag: 4}}]}
    choices: [end-turn]
    expect: {figures: {matilda-squatter: l8, matilda-one: l8, matilda-tracks: melbourne}}

  - name: "waltzing-matilda: a trooper who catches up takes a statement"
    adventure: waltzing-matilda
    given: {tasks: [matilda-mail], figures: {matilda-one: m12}, knights: [{tracks: {matilda-swag: 5}}]}
    choices: [end-turn, choose:statement]
    expect: {figures: {matilda-tracks: melbourne}, knights: [{tracks: {matilda-swag: 3}}]}

  - name: "waltzing-matilda: troopers go home when the swags are thin"
    adventure: waltzing-matilda
    given:
      tasks: [matilda-mail]
      figures: {matilda-one: m12, matilda-two: sydney}
      knights: [{tracks: {matilda-swag: 3}}]
    choices: [end-turn]
    expect: {figures: {}}

  - name: "waltzing-matilda: a partner who is there to contradict adds a verse"
    adventure: waltzing-matilda
    given:
      figures: {matilda-billabong: k13}
      knights: [{space: k13, tracks: {matilda-swag: 2}}, {space: k13}]
    choices: [plot:boil]
    expect: {tracks: {matilda-verses: 3}}

  - name: "waltzing-matilda: a destination story is 2 yarns"
    adventure: waltzing-matilda
    given:
      tasks: [matilda-mail]
      turn: 2
      revealed: {tasmania: quiet}
      knights: [{space: tasmania}, {}]
    choices: [end-turn, claim:a]
    expect: {knights: [{tracks: {matilda-swag: 2, matilda-landed@tasmania: 1}}, {}]}

  - name: "waltzing-matilda: 3 yarns go by post"
    adventure: waltzing-matilda
    given: {knights: [{fuel: 1, tracks: {matilda-swag: 4}}, {space: perth}]}
    choices: [plot:post-yarns]
    expect: {knights: [{fuel: 0, tracks: {matilda-swag: 1}}, {tracks: {matilda-swag: 3}}]}

  - name: "waltzing-matilda: but not to a knight who has just sailed"
    rules: [V14]
    adventure: waltzing-matilda
    given:
      turn: 2
      knights: [{space: perth, voyage-token: true}, {fuel: 1, tracks: {matilda-swag: 4}}]
    expect: {not-offered: [plot:post-yarns]}

  - name: "waltzing-matilda: a table with only dares on it is dealt a goal of each kind"
    adventure: waltzing-matilda
    given: {tasks: [matilda-sieve]}
    chance: {task: [matilda-mail, matilda-duck], space: [k7, trash-city]}
    choices: [end-turn]
    expect:
      tasks: [matilda-sieve, matilda-mail, matilda-duck]
      figures: {matilda-homestead: k7, matilda-beach: trash-city}

  - name: "waltzing-matilda: a goal is met even when its scene goes badly"
    adventure: waltzing-matilda
    given: {tasks: [matilda-jumbuck], figures: {matilda-sheep: l10}, knights: [{space: l10}]}
    chance: {dice: [x, x, x], task: [matilda-stamps]}
    choices: [plot:grab-jumbuck, choose:shear]
    expect: {completed: [matilda-jumbuck], knights: [{wounds: 2, tracks: {matilda-swag: 2}}]}

  - name: "waltzing-matilda: when the time is up, the concert fetches everyone for 3 rounds"
    adventure: waltzing-matilda
    given:
      time-left: 1
      turn: 2
      figures: {matilda-billabong: k13, matilda-one: m12}
      knights: [{space: tasmania}, {space: perth}]
    chance: {blow: [notebook, motorbike, launch], station: [stump, gate, water]}
    choices: [end-turn, choose:beginning, choose:beginning]
    expect:
      finale: matilda-concert
      time-left: 3
      figures: {matilda-billabong: k13}
      knights: [{space: k13, in-finale: true}, {space: k13, in-finale: true}]

  - name: "matilda-concert: the zither wins the last Voice of a whole song"
    adventure: waltzing-matilda
    given:
      finale: matilda-concert
      deeds: [matilda-concert-on]
      goals: {matilda-verses: 9, matilda-voices: 5}
      tracks: {matilda-verses: 9, matilda-voices: 4}
    choices: [end-turn]
    expect: {ending: matilda-sung}

  - name: "matilda-concert: the zither wins a Voice for each knight"
    adventure: waltzing-matilda
    given:
      finale: matilda-concert
      time-left: 1
      turn: 2
      deeds: [matilda-concert-on]
      knights: [{}, {}]
    choices: [end-turn]
    expect: {tracks: {matilda-voices: 2}}

  - name: "matilda-concert: a chorus wins 4 Voices once, and 2 after that"
    adventure: waltzing-matilda
    given: {finale: matilda-concert, deeds: [matilda-concert-on], knights: [{}, {}]}
    chance: {dice: [1, 1]}
    choices: [plot:lead-chorus, plot:encore]
    expect: {tracks: {matilda-voices: 6}, knights: [{deeds: [matilda-chorused]}, {}]}

  - name: "matilda-concert: a stunt that a knight has brought off is not offered again"
    adventure: waltzing-matilda
    given:
      finale: matilda-concert
      deeds: [matilda-concert-on]
      knights: [{deeds: [matilda-chorused, matilda-wired]}]
    expect: {offered: [plot:encore, plot:fish-out], not-offered: [plot:lead-chorus, plot:rig-horn]}

  - name: "matilda-concert: the crowd's own yarns are 3 Verses, for 3 more Voices to win"
    adventure: waltzing-matilda
    given: {time-left: 1, goals: {matilda-voices: 10}, figures: {matilda-billabong: k13}}
    chance: {blow: [notebook, motorbike], station: [stump, gate]}
    choices: [end-turn, choose:requests]
    expect: {tracks: {matilda-verses: 3}, goals: {matilda-voices: 13}}

  - name: "matilda-concert: with the zither fenced off, dawn finds the crowd silent"
    adventure: waltzing-matilda
    given:
      finale: matilda-concert
      time-left: 1
      deeds: [matilda-concert-on]
      blows: {zither: wire}
      goals: {matilda-verses: 9, matilda-voices: 5}
      tracks: {matilda-verses: 9, matilda-voices: 4}
    choices: [end-turn]
    expect: {ending: matilda-moved-on}

  - name: "matilda-concert: a song that loses 2 Verses to the notebook is only hummed"
    adventure: waltzing-matilda
    given:
      finale: matilda-concert
      time-left: 1
      deeds: [matilda-concert-on]
      blows: {stump: notebook}
      goals: {matilda-verses: 9, matilda-voices: 5}
      tracks: {matilda-verses: 9, matilda-voices: 4}
    choices: [end-turn]
    expect: {ending: matilda-hummed, tracks: {matilda-verses: 7, matilda-voices: 5}}

  - name: "matilda-concert: an animal that was brought along has a station, and a missing bar none"
    adventure: waltzing-matilda
    given: {finale: matilda-concert, deeds: [matilda-concert-on, matilda-beast]}
    expect: {offered: [plot:loose-beast], not-offered: [plot:shout, plot:sword-dance]}

  - name: "matilda-ice: it melts by 1 a round"
    adventure: waltzing-matilda
    given: {tasks: [matilda-ice], knights: [{fuel: 1}]}
    choices: [plot:buy-ice, end-turn]
    expect: {knights: [{fuel: 0, tracks: {matilda-ice-block: 1}}]}

  - name: "matilda-crawl: the third city"
    adventure: waltzing-matilda
    given: {tasks: [matilda-crawl], tracks: {matilda-pubs: 2}, knights: [{}, {}]}
    chance: {task: [matilda-two-up]}
    choices: [city]
    expect: {completed: [matilda-crawl], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-scalps: the second victory"
    adventure: waltzing-matilda
    given: {tasks: [matilda-scalps], tracks: {matilda-ears: 1}, knights: [{}, {}]}
    chance: {highway-desert: [rat], dice: [1, 0], enemy-dice: [0], task: [matilda-two-up]}
    choices: [move:m12, fight:none]
    expect: {completed: [matilda-scalps], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-perish: a dry move into the desert"
    adventure: waltzing-matilda
    given: {tasks: [matilda-perish], knights: [{space: m10}, {}]}
    chance: {highway-desert: [blank-lowlands], task: [matilda-two-up]}
    choices: [move:l10]
    expect: {completed: [matilda-perish], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-sieve: arriving with a breach"
    adventure: waltzing-matilda
    given: {tasks: [matilda-sieve], quay: [tub], breaches: {tub: 1}, knights: [{water: 2}, {}]}
    chance: {sea-die: [4], sea: [blank], task: [matilda-two-up]}
    choices: [voyage:sydney, ship:tub]
    expect: {completed: [matilda-sieve], knights: [{tracks: {matilda-swag: 1}}, {}]}

  - name: "matilda-weather: steering for it adds the second hindrance"
    adventure: waltzing-matilda
    given: {tasks: [matilda-weather], quay: [tub], knights: [{water: 2}, {}]}
    chance: {sea-die: [6], sea: [blank], task: [matilda-two-up]}
    choices: [voyage:sydney, ship:tub, use:task:matilda-weather]
    expect: {completed: [matilda-weather], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-this-big: bait brings a fish"
    adventure: waltzing-matilda
    given: {tasks: [matilda-this-big], quay: [tub], knights: [{water: 2, meds: 1}, {}]}
    chance: {sea-die: [4], sea: [blank], dice: [2, 1], enemy-dice: [0, 0], task: [matilda-two-up]}
    choices: [voyage:sydney, ship:tub, use:task:matilda-this-big, fight:none]
    expect: {completed: [matilda-this-big], knights: [{tracks: {matilda-swag: 2}, meds: 0}, {}]}

  - name: "matilda-old-tom: the crocodile swims on"
    adventure: waltzing-matilda
    given: {tasks: [matilda-old-tom], figures: {matilda-croc: cairns}}
    chance: {space: [sydney]}
    choices: [end-turn]
    expect: {figures: {matilda-croc: sydney}}

  - name: "matilda-stamps: the second shore"
    adventure: waltzing-matilda
    given:
      tasks: [matilda-stamps]
      turn: 2
      tracks: {matilda-shores: 1}
      knights: [{space: tasmania}, {}]
    chance: {task: [matilda-mail], space: [k7]}
    choices: [end-turn]
    expect: {completed: [matilda-stamps], knights: [{tracks: {matilda-swag: 4, matilda-landed@tasmania: 1}}, {}]}

  - name: "matilda-bride: the groom drinks 1 water a voyage"
    adventure: waltzing-matilda
    given: {tasks: [matilda-bride], quay: [tub], knights: [{water: 3}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [plot:take-groom, voyage:sydney, ship:tub]
    expect: {knights: [{water: 1}, {}]}

  - name: "matilda-slow-boat: arriving on a slow ship"
    adventure: waltzing-matilda
    given: {tasks: [matilda-slow-boat], quay: [scow], knights: [{water: 2}, {}]}
    chance: {sea-die: [6], sea: [blank], task: [matilda-two-up]}
    choices: [voyage:sydney, ship:scow]
    expect: {completed: [matilda-slow-boat], knights: [{tracks: {matilda-swag: 1}}, {}]}

  - name: "matilda-bottle: it goes back in the sea"
    adventure: waltzing-matilda
    given:
      tasks: [matilda-bottle]
      quay: [tub]
      figures: {matilda-flask: melbourne}
      knights: [{water: 2}, {}]
    chance: {sea-die: [4], sea: [blank], task: [matilda-two-up]}
    choices: [plot:fish-bottle, voyage:sydney, ship:tub]
    expect: {completed: [matilda-bottle], knights: [{tracks: {matilda-swag: 1}}, {}]}

  - name: "matilda-masthead: a Survival test before the sea card"
    adventure: waltzing-matilda
    given: {tasks: [matilda-masthead], quay: [tub], knights: [{water: 2}, {}]}
    chance: {sea-die: [4], sea: [blank], dice: [1, 0], task: [matilda-two-up]}
    choices: [voyage:sydney, ship:tub, use:task:matilda-masthead]
    expect: {completed: [matilda-masthead], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "waltzing-matilda: the road into a city has a card"
    adventure: waltzing-matilda
    given: {knights: [{water: 1}, {}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:sydney]
    expect: {discards: {highway-desert: [blank-lowlands]}, knights: [{space: sydney}, {}]}
