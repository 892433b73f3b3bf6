# Each plot action of `lab` does one thing. `probe` advances the track of every condition that holds.
# Row 10 of the map is a highway from Perth east to j10, so the shortest way along it is plain.
content:
  adventure:
    - id: lab
      minutes: 5
      rounds: [5, 4]
      start: melbourne
      opening: lab-opening
      objectives: [{text: {en: Try., pl: Próbuj.}}]
      out-of-time: lab-end
      wiped-out: lab-end
      open: true
      on-encounter: [gain: {fuel: 3}]
      options:
        - id: mode
          values: [{id: friends}, {id: rivals, competitive: true, fewest-knights: 2}]
      scoring:
        - {points: 2, per: coins}
        - {points: 3, per-place: {leads: favour}}
        - {points: -1, when: {knight: wounded}}
      tie-breaks: [{when: {has: {fuel: 1}}}]
      abilities:
        - {on: lost, do: [advance: coins]}
        - {on: claim, do: [{advance: coins, by: 2}]}
        - {on: camp, limit: game, do: [advance: coins]}
        - {on: camp, limit: game, do: [{advance: coins, by: 4}]}
      actions:
        - {id: put-here, do: [put-figure: dog]}
        - {id: put, do: [{put-figure: dog, on: {at: city, unless: {occupied: true}}}]}
        - {id: chase, do: [{move-figure: dog, steps: 2, towards: {occupied: true}}]}
        - {id: drive, do: [{move-figure: bus, steps: 9, towards: {space: k10}}]}
        - {id: swim, do: [{move-figure: eel, towards: {space: tasmania}}]}
        - {id: remove, do: [remove-figure: dog]}
        - {id: join, do: [go-to: {figure: [dog, bus]}]}
        - {id: block, do: [{block-route: boom, at: eel}]}
        - {id: unblock, do: [unblock-route: boom]}
        - {id: close, do: [{place-marker: boom, at: eel}]}
        - {id: reopen, do: [{remove-marker: boom, at: eel}]}
        - {id: launch, do: [launch: ark]}
        - {id: deal, do: [{deal: chores, offer: 2}]}
        - {id: drop, do: [drop-task: sweep]}
        - {id: harder, do: [{raise-goal: heat, by: 2}]}
        - {id: cash, do: [{per: coins, do: [gain: {ammo: 1}]}, {for-each: knight, do: [gain: {meds: 1}]}]}
        - {id: stoke, do: [{advance: heat, by: 2}]}
        - {id: pour, do: [{advance: pond, by: 3}]}
        - {id: drain, do: [{advance: pond, by: -1}]}
        - {id: flatter, do: [advance: favour]}
        - {id: tip, free: true, cost: {fuel: 1}, needs: {at: city}, do: [advance: coins]}
        - {id: finish, do: [end: lab-end]}
        - {id: hoard, do: [{per: coins, do: [{per: coins, do: [advance: tally]}]}]}
        - {id: probe, do: [story: probe]}
  story:
    - {id: lab-opening}
    - id: probe
      do:
        - {when: {at-least: {coins: 2, heat: 3}}, then: [advance: at-least]}
        - {when: {leads: coins}, then: [advance: leads]}
        - {when: {trails: coins}, then: [advance: trails]}
        - {when: {figure: dog}, then: [advance: figure]}
        - {when: {near: [dog, eel]}, then: [advance: near]}
        - {when: {figure-at: {eel: {at: destination}}}, then: [advance: figure-at]}
        - {when: {blocked-by: boom}, then: [advance: blocked-by]}
        - {when: {at: port}, then: [advance: port]}
        - {when: {task: sweep}, then: [advance: task]}
        - {when: {completed: dust}, then: [advance: completed]}
        - {when: {option: mode:rivals}, then: [advance: option]}
        - {when: {knights: 2}, then: [advance: knights]}
        - {when: {difficulty: hard}, then: [advance: difficulty]}
        - {when: {time-left: 2}, then: [advance: time-left]}
        - {when: {anyone: {knight: unconscious}}, then: [advance: anyone]}
        - {when: {everyone: {has: {ammo: 1}}}, then: [advance: everyone]}
        - {when: {sheet: pirate}, then: [advance: sheet]}
        - {when: {afloat: ark}, then: [advance: afloat]}
        - {when: {aboard: ark}, then: [advance: aboard]}
        - {when: {winning: true}, then: [advance: winning]}
  ending: [{id: lab-end, won: true}]
  figure:
    - {id: dog}
    - {id: bus, terrain: highway}
    - {id: eel, sails: true}
  marker: [{id: boom, copies: 2, closes-port: true}]
  ship: [{id: ark, adventure: lab, weight: heavy, hull: 2, cost: 0, speed: 0}]
  sea: [{id: letter, encounter: I}, {id: fog, event: [lost]}]
  task:
    - id: sweep
      pile: chores
      setup: [gain: {meds: 1}]
      reward: [gain: {ammo: 2}]
      actions: [{id: sweep-up, do: [complete: sweep]}]
      abilities: [{bonus: camp-healing, by: 2}]
    - {id: dust, pile: chores}
    - {id: mop, pile: chores, when: {knight: wounded}}
  track:
    - {id: coins, held: true}
    - {id: favour, held: true, local: true}
    - {id: heat, start: [2, 3], goal: [5, 6], most: 6}
    - {id: pond, water: true}
    - {id: tally, most: 999}
    - {id: at-least}
    - {id: leads}
    - {id: trails}
    - {id: figure}
    - {id: near}
    - {id: figure-at}
    - {id: blocked-by}
    - {id: port}
    - {id: task}
    - {id: completed}
    - {id: option}
    - {id: knights}
    - {id: difficulty}
    - {id: time-left}
    - {id: anyone}
    - {id: everyone}
    - {id: sheet}
    - {id: afloat}
    - {id: aboard}
    - {id: winning}

situations:
  - name: A figure is put on the knight's space, or on one that a condition names
    adventure: lab
    given: {figures: {bus: c10}}
    chance: {space: [darwin]}
    choices: [plot:put-here, plot:put]
    expect: {figures: {dog: darwin, bus: c10}}

  - name: A figure moves its steps along the shortest way to the nearest knight
    adventure: lab
    given: {figures: {dog: d10}, knights: [{space: darwin}, {space: h10}]}
    choices: [plot:chase]
    expect: {figures: {dog: f10}}

  - name: A figure stops on its goal, and one that is off the board stays off
    adventure: lab
    given: {figures: {dog: g10}, knights: [{space: h10}]}
    choices: [plot:chase, plot:swim]
    expect: {figures: {dog: h10}}

  - name: A figure keeps to its terrain, and stops beside a goal that it can't enter
    adventure: lab
    given: {figures: {bus: g10}}
    choices: [plot:drive]
    expect: {figures: {bus: j10}}

  - name: A figure that sails moves a route at a time, blocked or not
    adventure: lab
    given: {figures: {eel: perth, dog: c10}, blocks: {adelaide-perth: boom}}
    choices: [plot:swim, plot:remove]
    expect: {figures: {eel: adelaide}}

  - name: A knight goes to the space of their choice, for nothing
    adventure: lab
    given: {figures: {dog: g10, bus: c10}}
    choices: [plot:join, move:g10]
    expect: {knights: [{space: g10, wounds: 0}]}

  - name: A blocked route can't be sailed from either end, and the others can
    rules: [V1]
    adventure: lab
    given: {figures: {eel: tasmania}, knights: [{fuel: 2}]}
    chance: {route: [melbourne-tasmania]}
    choices: [plot:block]
    expect: {blocks: {melbourne-tasmania: boom}, barred: {voyage:tasmania: V1}, offered: voyage:sydney}

  - name: There are only so many markers, on routes and spaces together
    adventure: lab
    given: {figures: {eel: tasmania}, blocks: {melbourne-tasmania: boom}, markers: {perth: [boom]}}
    choices: [plot:block, plot:close]
    expect: {blocks: {melbourne-tasmania: boom}, markers: {perth: [boom]}}

  - name: The knight chooses which route to clear
    adventure: lab
    given: {blocks: {melbourne-tasmania: boom, sydney-melbourne: boom}}
    choices: [plot:unblock, unblock:sydney-melbourne]
    expect: {blocks: {melbourne-tasmania: boom}}

  - name: Nobody sails to a closed port
    rules: [V1]
    adventure: lab
    given: {figures: {eel: sydney}, knights: [{fuel: 2}]}
    choices: [plot:close]
    expect: {markers: {sydney: [boom]}, barred: {voyage:sydney: V1}, offered: voyage:tasmania}

  - name: Nobody sails from a closed port
    rules: [V1]
    adventure: lab
    given: {markers: {melbourne: [boom]}, knights: [{fuel: 2}]}
    expect: {barred: {voyage:sydney: V1, voyage:tasmania: V1, voyage:adelaide: V1}}

  - name: A port reopens when its marker goes
    adventure: lab
    given: {figures: {eel: melbourne}, markers: {melbourne: [boom]}, knights: [{fuel: 2}]}
    choices: [plot:reopen]
    expect: {offered: voyage:sydney}

  - name: An adventure's ship is in no deck, and a full quay makes room for it
    rules: [S9, V15]
    adventure: lab
    given: {quay: [raft, barge, ferry, whaler]}
    choices: [plot:launch]
    expect: {quay: [raft, barge, ferry, whaler, ark], cutters: 6}

  - name: A ship that is afloat isn't launched again
    adventure: lab
    given: {quay: [ark], breaches: {ark: 1}}
    choices: [plot:launch]
    expect: {quay: [ark], breaches: {ark: 1}}

  - name: The knight opens one of the tasks drawn, and a task whose condition fails isn't drawn
    rules: [M5]
    adventure: lab
    given: {}
    chance: {task: [dust]}
    choices: [plot:deal, task:sweep]
    expect: {tasks: [sweep], offered: plot:sweep-up, knights: [{meds: 1}]}

  - name: An open task lends its abilities, and completing it gives its reward
    adventure: lab
    given: {tasks: [sweep], knights: [{wounds: 5}]}
    choices: [camp, plot:sweep-up]
    expect: {tasks: [], completed: [sweep], knights: [{wounds: 2, ammo: 2}]}

  - name: A dropped task gives nothing and isn't dealt again
    adventure: lab
    given: {tasks: [sweep]}
    choices: [plot:drop, plot:deal]
    expect: {tasks: [dust], completed: [], knights: [{ammo: 0}]}

  - name: The length, and a track's start and goal, go by the number of knights
    adventure: lab
    given: {knights: [{}, {}, {}]}
    choices: [plot:stoke, plot:harder]
    expect: {time-left: 4, tracks: {heat: 5}, goals: {heat: 8}}

  - name: A track stops at its most
    adventure: lab
    given: {tracks: {heat: 5}}
    choices: [plot:stoke]
    expect: {tracks: {heat: 6}}

  - name: Effects repeat for each step of a track, and for each knight
    adventure: lab
    given: {knights: [{tracks: {coins: 3}}, {}]}
    choices: [plot:cash]
    expect: {knights: [{ammo: 3, meds: 2}]}

  - name: A track of water takes its markers from the pool, as far as they go, and gives them back
    rules: [W1]
    adventure: lab
    given: {knights: [{water: 6}, {water: 4}]}
    choices: [plot:pour, plot:drain]
    expect: {tracks: {pond: 1}, water-pool: 1}

  - name: A local track is kept for each space
    adventure: lab
    given: {knights: [{tracks: {favour@perth: 2}}]}
    choices: [plot:flatter]
    expect: {knights: [{tracks: {favour@perth: 2, favour@melbourne: 1}}]}

  - name: A free plot action has its cost, takes no action, and is taken once a turn
    rules: [L3]
    adventure: lab
    given: {knights: [{fuel: 2}]}
    choices: [plot:tip]
    expect: {actions-left: 2, not-offered: plot:tip, knights: [{fuel: 1, tracks: {coins: 1}}]}

  - name: A plot action that can't be paid for is shown as barred
    adventure: lab
    given: {}
    expect: {barred: {plot:tip: L3}}

  - name: So is one whose needs aren't met
    adventure: lab
    given: {knights: [{fuel: 1, space: c10}]}
    expect: {barred: {plot:tip: L3}}

  - name: Each of an adventure's triggers has a limit of its own
    adventure: lab
    given: {}
    choices: [camp, end-turn, camp]
    expect: {knights: [{tracks: {coins: 5}}]}

  - name: A trigger fires on becoming Lost
    adventure: lab
    given: {knights: [{fuel: 2, water: 2}, {}]}
    chance: {sea-die: [6], sea: [fog]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{lost: true, tracks: {coins: 1}}]}

  - name: By default an open adventure's encounter card has the adventure's own use
    rules: [M6]
    adventure: lab
    given: {knights: [{fuel: 2, water: 2}, {}]}
    chance: {sea-die: [6], sea: [letter]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{space: sydney, fuel: 3}]}

  - name: The players may have encounter cards ignored
    rules: [M5, M6]
    adventure: lab
    options: {encounters: ignored}
    given: {knights: [{fuel: 2, water: 2}, {}]}
    chance: {sea-die: [6], sea: [letter]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{space: sydney, fuel: 0}]}

  - name: In a co-operative game everybody wins
    rules: [M4]
    adventure: lab
    given: {knights: [{tracks: {coins: 3}}, {}]}
    choices: [plot:finish]
    expect: {outcome: won, winners: [1, 2]}

  - name: In a competitive game the most points win, and a shared place scores for nobody
    rules: [M4, L32]
    adventure: lab
    options: {mode: rivals}
    given:
      knights:
        - {wounds: 1, tracks: {coins: 2, favour@perth: 1, favour@sydney: 1}}
        - {tracks: {coins: 1, favour@perth: 2, favour@sydney: 1}}
    choices: [plot:finish]
    expect: {points: {1: 3, 2: 5}, winners: [2]}

  - name: A tie goes to the tie-break
    rules: [L32]
    adventure: lab
    options: {mode: rivals}
    given: {knights: [{fuel: 1}, {}]}
    choices: [plot:finish]
    expect: {winners: [1]}

  - name: A tie after that goes to the later seat, but never to an eliminated knight
    rules: [L32]
    adventure: lab
    options: {mode: rivals}
    given: {knights: [{}, {}, {eliminated: true, tracks: {coins: 9}}]}
    choices: [plot:finish]
    expect: {winners: [2]}

  - name: A rival's trade needs consent
    rules: [L32]
    adventure: lab
    options: {mode: rivals}
    given: {knights: [{}, {fuel: 1}]}
    choices: [trade:1, ask:fuel, propose, refuse]
    expect: {knights: [{fuel: 0}, {fuel: 1}]}

  - name: A chain of a million effects is cut, and play goes on
    adventure: lab
    given: {knights: [{tracks: {coins: 999}}]}
    choices: [plot:hoard, plot:stoke]
    expect: {tracks: {tally: 999, heat: 4}, decision: turn}

  - name: Conditions that hold for a lone knight with nothing, in Melbourne
    adventure: lab
    given: {figures: {dog: c10, eel: perth}}
    choices: [plot:probe]
    expect: {tracks: {port: 1, winning: 1}}

  - name: Conditions on figures and routes
    adventure: lab
    given:
      figures: {dog: tasmania, eel: tasmania}
      blocks: {melbourne-tasmania: boom}
      markers: {adelaide: [boom]}
      knights: [{space: tasmania}]
    choices: [plot:probe]
    expect: {tracks: {figure: 1, near: 1, figure-at: 1, blocked-by: 1, winning: 1}}

  - name: A figure that sails is near at the other end of a route
    adventure: lab
    given: {figures: {eel: sydney}}
    choices: [plot:probe]
    expect: {tracks: {near: 1, port: 1, winning: 1}}

  - name: Conditions on the game
    adventure: lab
    difficulty: hard
    options: {mode: rivals}
    given:
      time-left: 2
      tasks: [sweep]
      completed: [dust]
      knights:
        - {knight: pirate, space: c10, ammo: 1, ship: ark, tracks: {coins: 2}}
        - {ammo: 1, unconscious: true, tracks: {coins: 1}}
    choices: [plot:probe]
    expect:
      tracks:
        {at-least: 1, leads: 1, task: 1, completed: 1, option: 1, knights: 1, difficulty: 1,
         time-left: 1, anyone: 1, everyone: 1, sheet: 1, afloat: 1, aboard: 1, winning: 1}

  - name: A knight who is behind trails, and one knight's Ammo isn't everyone's
    adventure: lab
    given: {time-left: 3, quay: [ark], knights: [{space: c10, ammo: 1}, {tracks: {coins: 1}}]}
    choices: [plot:probe]
    expect: {tracks: {trails: 1, knights: 1, afloat: 1}}
