content:
  wasteland:
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 3, success: [gain: {fuel: 1}]}]}
    - {id: puddle, deck: highway-desert, event: [gain: {water: 4}]}
    - {id: thug, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], rewards: {xp: 1}}}
    - {id: gunman, deck: highway-desert, enemy: {type: human, health: 4, attack: ranged, dice: [white], rewards: {xp: 1}}}
    - {id: lurker, deck: highway-desert, enemy: {type: human, health: 4, attack: melee, dice: [white], ambush: true, survives: [damage: 1]}}
  exploration:
    - {id: can, highway: {finds: {fuel: 1}}, desert: {}, scrub: {}, mountains: {}}
    - {id: bare, copies: 3, highway: {}, desert: {}, scrub: {}, mountains: {}}
  gear:
    - {id: brick, copies: 4, slot: item, value: 1, repair: 1}
    - {id: tile, slot: item, value: 1, repair: 1}
    - {id: hubcap, copies: 2, slot: fitting, value: 1, repair: 1}
    - {id: gun, slot: hand, value: 2, repair: 1, weapon: {attack: ranged, dice: [green]}}
  encounter:
    - {id: cairn, landmark: d7, do: [gain: {meds: 1}]}
    - {id: whisper, rumour: {en: North., pl: Północ.}, when: {space: o9}, do: [gain: {meds: 1}]}
    - {id: murmur, rumour: {en: East., pl: Wschód.}, when: {space: o10}, do: [gain: {meds: 1}]}

situations:
  - name: "bull-bar: a ram deals 2 more, and costs 1 damage less"
    given: {knights: [{equipped: [bull-bar]}]}
    chance: {highway-desert: [thug], dice: [1, 1, 0]}
    choices: [move:m12, tactic:ram]
    expect: {knights: [{xp: 1, damage: 1}]}

  - name: "long-range-tank: Tank 4"
    given: {knights: [{equipped: [long-range-tank], fuel: 5}]}
    expect: {offered: [move:n6], not-offered: [move:m5]}

  - name: "long-range-tank: 1 Fuel with a city action"
    given: {knights: [{equipped: [long-range-tank]}]}
    choices: [city]
    expect: {knights: [{fuel: 1}]}

  - name: "condenser: a move brings 1 water"
    given: {knights: [{equipped: [condenser]}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:m12]
    expect: {knights: [{water: 1}]}

  - name: "condenser: not to a knight who has 3"
    given: {knights: [{equipped: [condenser], water: 3}]}
    chance: {highway-desert: [blank-lowlands]}
    choices: [move:m12]
    expect: {knights: [{water: 3}]}

  - name: "winch: mountains cost 2"
    given: {knights: [{equipped: [winch], space: k4}]}
    expect: {offered: [move:j6], not-offered: [move:i7]}

  - name: "winch: helping adds a success"
    given: {knights: [{}, {equipped: [winch], space: m12}]}
    chance: {highway-desert: [lock], dice: [0, 0,   1, 1]}
    choices: [move:m12, help]
    expect: {knights: [{fuel: 1}, {}]}

  - name: "winch: a side trip brings Ammo and Meds"
    given: {knights: [{equipped: [winch], space: d7}]}
    side-trips: [cairn]
    expect: {knights: [{ammo: 1, meds: 2}]}

  - name: "gun-mount: a blue die for a shot, and 2 armour while aiming"
    given: {knights: [{equipped: [gun-mount, gun], ammo: 1}]}
    chance: {highway-desert: [gunman], dice: [0, 0, 0, 2, 2], enemy-dice: [1, 2]}
    choices: [move:m12, tactic:aim]
    expect: {knights: [{xp: 1, wounds: 1}]}

  - name: "sleeper-cab: camping heals 3"
    given: {knights: [{equipped: [sleeper-cab], wounds: 4}]}
    choices: [camp]
    expect: {knights: [{wounds: 1}]}

  - name: "sleeper-cab: a turn that starts in company heals everyone"
    given: {knights: [{equipped: [sleeper-cab], wounds: 2}, {wounds: 2}]}
    expect: {knights: [{wounds: 1}, {wounds: 1}]}

  - name: "long-wave-radio: a camp out of town brings a rumour"
    given: {knights: [{equipped: [long-wave-radio], space: m12}]}
    side-trips: [whisper, murmur]
    chance: {rumour: [whisper, murmur]}
    choices: [camp]
    expect: {decision: rumour}

  - name: "long-wave-radio: a side trip brings everyone 1 Fuel"
    given: {knights: [{equipped: [long-wave-radio], space: d7}, {}]}
    side-trips: [cairn]
    expect: {knights: [{fuel: 1}, {fuel: 1}]}

  - name: "roofing-iron: it stops 1 wound"
    given: {knights: [{equipped: [roofing-iron]}]}
    chance: {highway-desert: [thug], dice: [0, 0], enemy-dice: [2]}
    choices: [move:m12, fight:none]
    expect: {knights: [{wounds: 1}]}

  - name: "roofing-iron: an attack from cover loses nothing"
    given: {knights: [{equipped: [roofing-iron]}]}
    chance: {highway-desert: [thug], dice: [2, 2], enemy-dice: [0]}
    choices: [move:m12, tactic:cover]
    expect: {knights: [{xp: 1}]}

  - name: "supercharger: Speed 6"
    given: {knights: [{equipped: [supercharger]}]}
    expect: {offered: [move:o8], not-offered: [move:n7]}

  - name: "supercharger: nothing once the vehicle is damaged"
    given: {knights: [{equipped: [supercharger], damage: 1}]}
    expect: {not-offered: [move:o9]}

  - name: "roof-rack: two more slots of Cargo"
    given: {knights: [{equipped: [roof-rack], stowed: [brick, brick, brick, brick]}]}
    chance: {highway-desert: [puddle]}
    choices: [move:m12]
    expect: {decision: turn, knights: [{water: 4}]}

  - name: "roof-rack: a third item"
    given: {knights: [{equipped: [roof-rack, brick, brick], stowed: [tile]}]}
    choices: [arrange, equip:tile]
    expect: {knights: [{equipped: [roof-rack, brick, brick, tile]}]}

  - name: "tractor-tyres: desert costs 1"
    given: {knights: [{equipped: [tractor-tyres], space: d8}]}
    expect: {offered: [move:f5]}

  - name: "tractor-tyres: scrub costs 1"
    given: {knights: [{equipped: [tractor-tyres], space: m10}]}
    expect: {offered: [move:l6], not-offered: [move:k5]}

  - name: "spotlights: an ambusher falls before it strikes a knight who closes in"
    given: {knights: [{equipped: [spotlights]}]}
    chance: {highway-desert: [lurker], dice: [1, 1, 2]}
    choices: [move:m12, tactic:close-in]
    expect: {knights: [{wounds: 0, damage: 0}]}

  - name: "spotlights: a third exploration card"
    given: {knights: [{equipped: [spotlights], space: m12}]}
    chance: {exploration: [bare, bare, can]}
    choices: [explore, next, next, take]
    expect: {knights: [{fuel: 1}]}

  - name: "tack-hopper: running is free, and earns 1 XP"
    given: {knights: [{equipped: [tack-hopper], fuel: 2}]}
    chance: {highway-desert: [thug]}
    choices: [move:m12, tactic:run]
    expect: {knights: [{fuel: 2, xp: 1}]}

  - name: "workbench: a camp mends a card, and repairs 1 for each fitting"
    given: {knights: [{equipped: [workbench, hubcap], stowed: [brick], broken: [brick], damage: 3}]}
    choices: [camp]
    expect: {knights: [{broken: [], damage: 1}]}
