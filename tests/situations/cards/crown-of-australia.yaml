# Crown of Australia. Melbourne to Sydney is a sea die and 1 water; face 6 is a hindrance.
content:
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
  sea:
    - {id: chop, event: [{for-each: hindrance, do: [wounds: 1]}]}
    - {id: fog, event: [lost]}
  wasteland:
    - {id: ogre, deck: highway-desert, enemy: {type: mutant, health: 20, attack: melee, dice: [white], boss: true}}
  threat:
    - {id: sting, set: base, yellow: [wounds: 2], red: [wounds: 2]}
  story:
    - {id: nap, do: [heal: 1]}
  destination-card:
    - id: quiet
      destination: tasmania
      glance: nap
      choices: [{id: a, story: nap}, {id: b, story: nap}, {id: c, story: nap}]

situations:
  - name: "crown-of-australia: apples add a hindrance"
    adventure: crown-of-australia
    given: {quay: [tub], knights: [{water: 1, tracks: {crown-apples: 1}}, {}]}
    chance: {sea-die: [6], sea: [chop]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{wounds: 2}, {}]}

  - name: "crown-of-australia: ewes drink 1 more water"
    adventure: crown-of-australia
    given: {quay: [tub], knights: [{water: 3, tracks: {crown-ewes: 2}}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{water: 1}, {}]}

  - name: "crown-of-australia: a core saves 2 water"
    adventure: crown-of-australia
    given: {quay: [tub], knights: [{water: 3, tracks: {crown-cores: 1}}, {}]}
    chance: {sea-die: [4], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{water: 3}, {}]}

  - name: "crown-of-australia: coffee draws a threat"
    adventure: crown-of-australia
    given: {quay: [tub], knights: [{water: 1, tracks: {crown-coffee: 1}}, {}]}
    chance: {sea-die: [6], sea: [blank], threat: [sting]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{wounds: 2}, {}]}

  - name: "crown-of-australia: shells add a wound to an attack"
    adventure: crown-of-australia
    given: {knights: [{tracks: {crown-shells: 1}}, {}]}
    chance: {highway-desert: [ogre], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, fight:none]
    expect: {bosses: {ogre: 5}}

  - name: "crown-of-australia: batteries carry a knight of Speed 4 six hexes"
    adventure: crown-of-australia
    given: {knights: [{space: perth, tracks: {crown-batteries: 1}}, {}]}
    expect: {offered: [move:h10], not-offered: [move:i10]}

  - name: "crown-of-australia: an overloaded ship rolls 1 more sea die, and docks with 1 breach"
    adventure: crown-of-australia
    given: {quay: [tub], knights: [{water: 1, deeds: [crown-overloaded]}, {}]}
    chance: {sea-die: [6, 6], sea: [blank]}
    choices: [voyage:sydney, ship:tub, end-turn]
    expect: {breaches: {tub: 1}, knights: [{deeds: []}, {}]}

  - name: "crown-of-australia: if that sinks it, the knight is Lost at the quayside, and a crate too"
    adventure: crown-of-australia
    given: {quay: [tub], knights: [{water: 1, deeds: [crown-overloaded], tracks: {crown-shells: 3}}, {}]}
    chance: {sea-die: [1, 2], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {sunk: [tub], knights: [{lost: true, bound-for: sydney, damage: 4, tracks: {crown-shells: 2}}, {}]}

  - name: "crown-of-australia: a Lost knight loses a crate of each kind"
    adventure: crown-of-australia
    given: {quay: [tub], knights: [{water: 1, tracks: {crown-apples: 3, crown-shells: 2}}, {}]}
    chance: {sea-die: [6], sea: [fog]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{tracks: {crown-apples: 2, crown-shells: 1}}, {}]}

  - name: "crown-of-australia: a crate is worth 3 Favour, or 5 where it is craved, once a turn"
    adventure: crown-of-australia
    given: {knights: [{tracks: {crown-apples: 2, crown-coffee: 2}}, {}]}
    choices: [plot:crown-give-apples, plot:crown-give-coffee]
    expect:
      not-offered: [plot:crown-give-apples, plot:crown-give-coffee]
      knights: [{tracks: {crown-apples: 1, crown-coffee: 1, crown-favour@melbourne: 8}}, {}]

  - name: "crown-of-australia: a city is worth 5 alone, 3 split and 1 from behind"
    adventure: crown-of-australia
    given:
      knights:
        - {tracks: {crown-favour@perth: 9, crown-favour@darwin: 2, crown-favour@sydney: 1}}
        - {tracks: {crown-favour@perth: 8, crown-favour@darwin: 2, crown-services: 2}}
    expect: {points: {1: 13, 2: 6}}

  - name: "crown-of-australia: the last lot is sold once"
    adventure: crown-of-australia
    given: {knights: [{space: tasmania}, {space: tasmania}]}
    choices: [plot:crown-load, choose:two, end-turn]
    expect:
      seat: 2
      not-offered: [plot:crown-load]
      knights: [{tracks: {crown-apples: 2, crown-landed@tasmania: 1}}, {}]

  - name: "crown-of-australia: meeting a demand closes it and posts another"
    adventure: crown-of-australia
    given: {tasks: [crown-font], knights: [{space: adelaide, water: 4}, {}]}
    chance: {task: [crown-salute]}
    choices: [plot:crown-font-met]
    expect:
      tasks: [crown-salute]
      knights: [{water: 0, tracks: {crown-favour@adelaide: 3, crown-services: 1}}, {}]

  - name: "crown-of-australia: the last season brings a poll, a lot and a demand"
    adventure: crown-of-australia
    given:
      round: 8
      turn: 2
      figures: {crown-perth: perth, crown-darwin: darwin}
      knights: [{tracks: {crown-favour@perth: 1, crown-favour@darwin: 1}}, {}]
    chance: {task: [crown-salute], ship: [raft]}
    choices: [end-turn]
    expect: {round: 9, points: {1: 12, 2: 0}, goals: {crown-lots: 2}, tasks: [crown-salute]}

  - name: "crown-of-australia: four cities acclaim a knight over a rival with more points"
    adventure: crown-of-australia
    options: {vote: acclaim}
    given:
      round: 6
      turn: 2
      figures: {crown-perth: perth, crown-darwin: darwin, crown-cairns: cairns, crown-sydney: sydney}
      knights:
        - tracks: {crown-favour@perth: 1, crown-favour@darwin: 1, crown-favour@cairns: 1, crown-favour@sydney: 1}
        - tracks: {crown-favour@melbourne: 1, crown-favour@adelaide: 1, crown-services: 11}
    choices: [end-turn]
    expect: {ending: crown-acclaimed, winners: [1]}

  - name: "crown-of-australia: where anything goes, votes are for sale and hulls get drilled"
    rules: [M5]
    adventure: crown-of-australia
    options: {mode: dirty}
    given: {quay: [barge], knights: [{space: perth, fuel: 4}, {}]}
    chance: {dice: [1, 1]}
    choices: [plot:crown-bribe, plot:crown-drill]
    expect: {breaches: {barge: 1, cutter: 1}, knights: [{fuel: 0, tracks: {crown-favour@perth: 2}}]}

  - name: "crown-of-australia: by default they are not"
    adventure: crown-of-australia
    given: {knights: [{space: perth, fuel: 4}, {}]}
    expect: {not-offered: [plot:crown-bribe, plot:crown-drill]}

  - name: "crown-of-australia: a destination story makes a Ballad"
    adventure: crown-of-australia
    given: {revealed: {tasmania: quiet}, knights: [{}, {space: tasmania}]}
    choices: [end-turn, claim:a]
    expect: {knights: [{}, {tracks: {crown-verses: 1, crown-landed@tasmania: 1}}]}

  - name: "crown-of-australia: a ruler who has been won over sees no rival"
    adventure: crown-of-australia
    given: {knights: [{space: darwin, ammo: 2}, {space: darwin}]}
    choices: [plot:crown-audience, choose:powder, end-turn]
    expect: {seat: 2, not-offered: [plot:crown-audience]}

  - name: "crown-of-australia: a meeting is won once, and the next is called elsewhere"
    adventure: crown-of-australia
    given: {figures: {crown-meeting-south: h10}, knights: [{space: h10}, {space: h10}]}
    chance: {dice: [1, 1, 0], space: [o9]}
    choices: [plot:crown-address, choose:sofa]
    expect: {figures: {crown-meeting-south: o9}, points: {1: 2, 2: 0}}

  - name: "crown-of-australia: Mud lands at the round's end, even on a rival who has sailed"
    adventure: crown-of-australia
    given:
      turn: 2
      knights:
        - {space: perth, voyage-token: true, tracks: {crown-bush: 3}}
        - {tracks: {crown-verses: 1}}
    choices: [plot:crown-lampoon, end-turn]
    expect: {points: {1: 2, 2: 0}}

  - name: "crown-of-australia: pickets take 2 Favour from a trailing knight's crate, and go home"
    adventure: crown-of-australia
    given:
      markers: {melbourne: [crown-pickets]}
      knights: [{tracks: {crown-apples: 1}}, {tracks: {crown-favour@melbourne: 2}}]
    choices: [plot:crown-give-apples]
    expect: {markers: {}, knights: [{tracks: {crown-favour@melbourne: 1}}, {}]}

  - name: "crown-pickets: a knight who trails pays 1 for a free ship"
    adventure: crown-of-australia
    given:
      quay: [tub]
      markers: {melbourne: [crown-pickets]}
      knights: [{fuel: 1, water: 1}, {tracks: {crown-favour@melbourne: 2}}]
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {knights: [{fuel: 0}, {}]}

  - name: "crown-of-australia: when the time is up, the convention fetches everyone for 3 rounds"
    adventure: crown-of-australia
    given: {time-left: 1, turn: 2, knights: [{space: tasmania}, {}]}
    chance: {blow: [perth-walks, sydney-walks]}
    choices: [end-turn]
    expect:
      finale: crown-convention
      time-left: 3
      knights: [{space: h6, in-finale: true}, {space: h6, in-finale: true}]

  - name: "crown-convention: the demands are withdrawn as it begins"
    adventure: crown-of-australia
    given: {time-left: 1, turn: 2, tasks: [crown-font, crown-salute], knights: [{}, {}]}
    chance: {blow: [perth-walks, sydney-walks]}
    choices: [end-turn]
    expect: {finale: crown-convention, tasks: []}

  - name: "crown-convention: 3 crates are raffled for 3 Bush votes"
    adventure: crown-of-australia
    given:
      finale: crown-convention
      deeds: [crown-convened]
      knights: [{space: h6, tracks: {crown-coffee: 2, crown-ewes: 1}}, {space: h6}]
    choices: [plot:crown-raffle]
    expect: {points: {1: 3, 2: 0}, not-offered: [plot:crown-treat-melbourne, plot:crown-treat-adelaide]}

  - name: "crown-convention: a knight who has poached a delegate can't poach another"
    adventure: crown-of-australia
    given:
      finale: crown-convention
      deeds: [crown-convened]
      knights:
        - {space: h6, fuel: 1, deeds: [crown-poached], tracks: {crown-apples: 1}}
        - {space: h6, tracks: {crown-bush: 2}}
    expect: {offered: [plot:crown-raffle], not-offered: [plot:crown-poach]}

  - name: "crown-convention: a table won turns a lead of 2, and keeps the rival away"
    adventure: crown-of-australia
    given:
      finale: crown-convention
      deeds: [crown-convened]
      figures: {crown-perth: perth}
      knights: [{space: h6}, {space: h6, tracks: {crown-favour@perth: 2}}]
    chance: {dice: [1, 1]}
    choices: [plot:crown-lobby-perth, end-turn]
    expect:
      points: {1: 5, 2: 1}
      seat: 2
      offered: [plot:crown-lobby-cairns]
      not-offered: [plot:crown-lobby-perth]

  - name: "crown-convention: a knight who stops a walk-out pays for it, and here draws level"
    adventure: crown-of-australia
    given:
      finale: crown-convention
      time-left: 1
      turn: 2
      deeds: [crown-convened]
      figures: {crown-perth: perth}
      blows: {perth: perth-walks}
      knights:
        - {space: h6, station: perth, fuel: 1, tracks: {crown-favour@perth: 2}}
        - {space: h6, tracks: {crown-favour@perth: 3}}
    choices: [end-turn]
    expect: {ending: crown-elected, points: {1: 3, 2: 3}, knights: [{fuel: 0}, {}]}

  - name: "crown-of-australia: the road into a city has a card"
    adventure: crown-of-australia
    given: {knights: [{water: 1}, {}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:sydney]
    expect: {discards: {highway-desert: [blank-lowlands]}, knights: [{space: sydney}, {}]}
