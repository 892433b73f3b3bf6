content:
  track:
    - {id: flood, goal: 10, danger: true}
    - {id: hits}
  wasteland:
    - {id: call, deck: highway-desert, event: [everyone: [enter: siege]]}
    - {id: lock, deck: highway-desert, event: [{test: tech, difficulty: 2, failure: [damage: 1]}]}
  personal-upgrade:
    - {id: sidestep, knight: plain, abilities: [{on: pause, do: [shift: 1]}]}
  finale:
    - id: siege
      pace: [1, 2]
      actions:
        - {id: shout, do: [parry: 1]}
        - {id: patch, do: [restore: any]}
        - {id: flee, do: [withdraw]}
      stations:
        - id: gun
          at: [1, 1]
          actions: [{id: fire, do: [advance: hits]}]
        - id: pump
          at: [2, 1]
          actions: [{id: bail, do: [gain: {fuel: 1}]}]
          abilities: [{on: turn-start, do: [gain: {ammo: 1}]}]
        - id: bell
          at: [3, 1]
          when: {holds: hits}
          actions: [{id: ring, do: [gain: {meds: 1}]}]
      blows:
        - {id: smash, at: [gun, pump], most: 1, do: [disable-target], guarded: [wounds: 2]}
        - {id: wave, at: [pump, bell], do: [{advance: flood, by: 2}], guarded: [wounds: 1]}
        - {id: fury, at: [gun], when: {past: {flood: 50}}, do: [everyone: [wounds: 3]]}

situations:
  - name: A finale brings the party to one space, even a knight who is Lost
    rules: [L46]
    given: {knights: [{}, {space: perth}, {lost: true}]}
    chance: {highway-desert: [call]}
    choices: [move:m12]
    expect:
      finale: siege
      knights: [{space: m12}, {space: m12, in-finale: true}, {space: m12, lost: false}]

  - name: Nobody drives, sails, camps or slips out of one
    rules: [L46, L47]
    given: {finale: siege, knights: [{upgrades: [sidestep]}]}
    expect: {options: [plot:fire, plot:bail, plot:flee, end-turn]}

  - name: A knight who isn't in it plays on as usual
    rules: [L46]
    given: {finale: siege, knights: [{in-finale: false}, {}]}
    expect: {offered: [camp, move:m12], not-offered: [plot:fire], knights: [{ammo: 0}]}

  - name: It ends when the last knight leaves
    rules: [L46]
    given: {finale: siege, disabled: [gun], blows: {pump: wave}}
    choices: [plot:flee]
    expect: {finale: none, disabled: [], blows: {}, offered: [camp]}

  - name: An action moves the knight to its station, and can bring another station onto the board
    rules: [L47]
    given: {finale: siege}
    choices: [plot:fire]
    expect: {offered: [plot:ring], barred: {plot:fire: L3}, knights: [{station: gun, ammo: 1}]}

  - name: A station that is out of action has no actions or abilities, until an action restores it
    rules: [L47]
    given: {finale: siege, disabled: [pump]}
    choices: [restore:pump]
    expect: {disabled: [], actions-left: 1, offered: [plot:bail], knights: [{station: pump, ammo: 0}]}

  - name: Its actions are ruled out meanwhile
    rules: [L47]
    given: {finale: siege, disabled: [pump]}
    expect: {barred: {plot:bail: L3}, offered: [restore:pump, plot:patch]}

  - name: Standing guard ends the turn
    rules: [L47]
    given: {finale: siege, blows: {gun: smash}, knights: [{}, {}]}
    choices: [guard:gun]
    expect: {turn: 2, knights: [{station: gun}]}

  - name: A knight can't go where a rival stands
    rules: [L47]
    adventure: crown-of-australia
    given: {finale: siege, blows: {gun: smash}, knights: [{}, {station: gun}]}
    expect: {offered: [plot:bail], barred: {guard:gun: L47, plot:fire: L3}}

  - name: The guarded blow wounds its guard, the other lands, and the next are shown
    rules: [L48]
    given: {finale: siege, blows: {gun: smash, pump: wave}}
    chance: {blow: [wave], station: [pump]}
    choices: [plot:bail, plot:fire]
    expect: {round: 2, disabled: [], tracks: {flood: 2, hits: 1}, knights: [{wounds: 2}]}

  - name: The same actions in the other order give up the gun instead
    rules: [L48]
    given: {finale: siege, blows: {gun: smash, pump: wave}}
    chance: {station: [bell]}
    choices: [plot:fire, plot:bail]
    expect: {disabled: [gun], tracks: {hits: 1}, blows: {bell: wave}, knights: [{wounds: 1}]}

  - name: Of two guards the fitter takes it, and an unconscious knight guards nothing
    rules: [L48]
    given:
      finale: siege
      turn: 3
      blows: {gun: smash, pump: wave}
      knights: [{station: pump, unconscious: true}, {station: gun, wounds: 1}, {station: gun, wounds: 2}]
    chance: {blow: [wave]}
    choices: [end-turn]
    expect: {tracks: {flood: 2}, blows: {pump: wave, gun: smash}, knights: [{}, {wounds: 3}, {wounds: 2}]}

  - name: A blow with a condition joins the draw once that holds
    rules: [L48]
    given: {finale: siege, tracks: {flood: 5}}
    chance: {blow: [fury]}
    choices: [end-turn]
    expect: {blows: {gun: fury}}

  - name: "`parry` takes a blow of the knight's choice off the board"
    given: {finale: siege, blows: {gun: smash, pump: wave}}
    choices: [plot:shout, parry:pump]
    expect: {blows: {gun: smash}, knights: [{station: none}]}

  - name: A knight in the finale doesn't help one who has stopped outside it
    rules: [L46, L42]
    given: {finale: siege, knights: [{in-finale: false}, {space: m12}]}
    chance: {highway-desert: [lock], dice: [1, 0]}
    choices: [move:m12, accept]
    expect: {decision: turn, knights: [{damage: 1}]}
