# Waltzing Matilda. A finished goal deals two of the other kind, and one of them is picked.
content:
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
    - {id: scow, weight: medium, hull: 4, cost: 0, speed: 1}
  exploration:
    - {id: bare, highway: {}, desert: {}, scrub: {}, mountains: {}}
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
    given: {figures: {matilda-billabong: m10, matilda-squatter: m9}}
    chance: {space: [k13]}
    choices: [end-turn]
    expect: {figures: {matilda-billabong: k13, matilda-squatter: l8}}

  - name: "waltzing-matilda: 2 yarns bring out the first trooper"
    adventure: waltzing-matilda
    given: {figures: {matilda-squatter: l8}, knights: [{tracks: {matilda-swag: 2}}]}
    choices: [end-turn]
    expect: {figures: {matilda-squatter: l8, matilda-one: l8, matilda-tracks: melbourne}}

  - name: "waltzing-matilda: a trooper who catches up takes a statement"
    adventure: waltzing-matilda
    given: {figures: {matilda-one: m12}, knights: [{tracks: {matilda-swag: 3}}]}
    choices: [end-turn, choose:statement]
    expect: {figures: {matilda-tracks: melbourne}, knights: [{tracks: {matilda-swag: 1}}]}

  - name: "waltzing-matilda: troopers go home when the swags are thin"
    adventure: waltzing-matilda
    given:
      figures: {matilda-one: m12, matilda-two: sydney}
      knights: [{tracks: {matilda-swag: 1}}]
    choices: [end-turn]
    expect: {figures: {}}

  - name: "matilda-ice: it melts by 1 a round"
    adventure: waltzing-matilda
    given: {tasks: [matilda-ice], knights: [{fuel: 1}]}
    choices: [plot:buy-ice, end-turn]
    expect: {knights: [{fuel: 0, tracks: {matilda-ice-block: 1}}]}

  - name: "matilda-opal: a 4 in the desert finds it"
    adventure: waltzing-matilda
    given: {tasks: [matilda-opal], knights: [{space: l10}, {}]}
    chance: {exploration: [bare], sea-die: [4], task: [matilda-stars, matilda-meddle]}
    choices: [explore, take, task:matilda-stars]
    expect: {completed: [matilda-opal], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-snow: a camp in the mountains"
    adventure: waltzing-matilda
    given: {tasks: [matilda-snow], knights: [{space: m11}, {}]}
    chance: {task: [matilda-stars, matilda-meddle]}
    choices: [camp, task:matilda-stars]
    expect: {completed: [matilda-snow], knights: [{tracks: {matilda-swag: 1}}, {}]}

  - name: "matilda-crawl: the third city"
    adventure: waltzing-matilda
    given: {tasks: [matilda-crawl], tracks: {matilda-pubs: 2}, knights: [{}, {}]}
    chance: {task: [matilda-stars, matilda-meddle]}
    choices: [city, task:matilda-stars]
    expect: {completed: [matilda-crawl], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-drover: she walks towards Cairns"
    adventure: waltzing-matilda
    given: {tasks: [matilda-drover], figures: {matilda-mob: o10}}
    choices: [end-turn]
    expect: {figures: {matilda-mob: o9}}

  - name: "matilda-scalps: the second victory"
    adventure: waltzing-matilda
    given: {tasks: [matilda-scalps], tracks: {matilda-ears: 1}, knights: [{}, {}]}
    chance: {highway-desert: [rat], dice: [1, 0], enemy-dice: [0], task: [matilda-stars, matilda-meddle]}
    choices: [move:m12, fight:none, task:matilda-stars]
    expect: {completed: [matilda-scalps], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-perish: a dry move into the desert"
    adventure: waltzing-matilda
    given: {tasks: [matilda-perish], knights: [{space: m10}, {}]}
    chance: {highway-desert: [blank-lowlands], task: [matilda-stars, matilda-meddle]}
    choices: [move:l10, task:matilda-stars]
    expect: {completed: [matilda-perish], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-sieve: arriving with a breach"
    adventure: waltzing-matilda
    given: {tasks: [matilda-sieve], quay: [tub], breaches: {tub: 1}, knights: [{water: 2}, {}]}
    chance: {sea-die: [4], sea: [blank], task: [matilda-snow, matilda-two-up]}
    choices: [voyage:sydney, ship:tub, task:matilda-snow]
    expect: {completed: [matilda-sieve], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-weather: steering for it adds the second hindrance"
    adventure: waltzing-matilda
    given: {tasks: [matilda-weather], quay: [tub], knights: [{water: 2}, {}]}
    chance: {sea-die: [6], sea: [blank], task: [matilda-snow, matilda-two-up]}
    choices: [voyage:sydney, ship:tub, use:task:matilda-weather, task:matilda-snow]
    expect: {completed: [matilda-weather], knights: [{tracks: {matilda-swag: 3}}, {}]}

  - name: "matilda-this-big: bait brings a fish"
    adventure: waltzing-matilda
    given: {tasks: [matilda-this-big], quay: [tub], knights: [{water: 2, meds: 1}, {}]}
    chance: {sea-die: [4], sea: [blank], dice: [2, 1], enemy-dice: [0, 0], task: [matilda-snow, matilda-two-up]}
    choices: [voyage:sydney, ship:tub, use:task:matilda-this-big, fight:none, task:matilda-snow]
    expect: {completed: [matilda-this-big], knights: [{tracks: {matilda-swag: 2}, meds: 0}, {}]}

  - name: "matilda-old-tom: the crocodile swims on"
    adventure: waltzing-matilda
    given: {tasks: [matilda-old-tom], figures: {matilda-croc: cairns}}
    chance: {space: [sydney]}
    choices: [end-turn]
    expect: {figures: {matilda-croc: sydney}}

  - name: "matilda-meddle: a destination action"
    adventure: waltzing-matilda
    given: {tasks: [matilda-meddle], revealed: {tasmania: quiet}, knights: [{space: tasmania}, {}]}
    chance: {task: [matilda-snow, matilda-two-up]}
    choices: [claim:a, task:matilda-snow]
    expect: {completed: [matilda-meddle], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-stamps: the second shore"
    adventure: waltzing-matilda
    given:
      tasks: [matilda-stamps]
      turn: 2
      tracks: {matilda-shores: 1}
      knights: [{space: tasmania}, {}]
    chance: {task: [matilda-snow, matilda-two-up]}
    choices: [end-turn, task:matilda-snow]
    expect: {completed: [matilda-stamps], knights: [{tracks: {matilda-swag: 4}}, {}]}

  - name: "matilda-bride: the groom drinks 1 water a voyage"
    adventure: waltzing-matilda
    given: {tasks: [matilda-bride], quay: [tub], knights: [{water: 3}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [plot:take-groom, voyage:sydney, ship:tub]
    expect: {knights: [{water: 1}, {}]}

  - name: "matilda-stars: a camp overseas"
    adventure: waltzing-matilda
    given: {tasks: [matilda-stars], knights: [{space: tasmania}, {}]}
    chance: {task: [matilda-snow, matilda-two-up]}
    choices: [camp, task:matilda-snow]
    expect: {completed: [matilda-stars], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-duck: exploring Trash City"
    adventure: waltzing-matilda
    given: {tasks: [matilda-duck], knights: [{space: trash-city}, {}]}
    chance: {exploration: [bare], task: [matilda-snow, matilda-two-up]}
    choices: [explore, take, task:matilda-snow]
    expect: {completed: [matilda-duck], knights: [{tracks: {matilda-swag: 5}}, {}]}

  - name: "matilda-slow-boat: arriving on a slow ship"
    adventure: waltzing-matilda
    given: {tasks: [matilda-slow-boat], quay: [scow], knights: [{water: 2}, {}]}
    chance: {sea-die: [6], sea: [blank], task: [matilda-snow, matilda-two-up]}
    choices: [voyage:sydney, ship:scow, task:matilda-snow]
    expect: {completed: [matilda-slow-boat], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-bottle: it goes back in the sea"
    adventure: waltzing-matilda
    given:
      tasks: [matilda-bottle]
      quay: [tub]
      figures: {matilda-flask: melbourne}
      knights: [{water: 2}, {}]
    chance: {sea-die: [4], sea: [blank], task: [matilda-snow, matilda-two-up]}
    choices: [plot:fish-bottle, voyage:sydney, ship:tub, task:matilda-snow]
    expect: {completed: [matilda-bottle], knights: [{tracks: {matilda-swag: 2}}, {}]}

  - name: "matilda-masthead: a Survival test before the sea card"
    adventure: waltzing-matilda
    given: {tasks: [matilda-masthead], quay: [tub], knights: [{water: 2}, {}]}
    chance: {sea-die: [4], sea: [blank], dice: [1, 0], task: [matilda-snow, matilda-two-up]}
    choices: [voyage:sydney, ship:tub, use:task:matilda-masthead, task:matilda-snow]
    expect: {completed: [matilda-masthead], knights: [{tracks: {matilda-swag: 2}}, {}]}
