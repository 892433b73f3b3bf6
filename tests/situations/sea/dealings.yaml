# What passes between knights, and what doesn't once one has a voyage token or is Lost.
content:
  gear:
    - {id: horn, slot: item, value: 1, repair: 1, abilities: [{on: arrival, do: [everyone: [gain: {ammo: 1}]]}]}
    - {id: drum, slot: item, value: 1, repair: 1, abilities: [{on: camp, do: [story: song]}]}
    - {id: echo, slot: item, value: 1, repair: 1, abilities: [{on: camp, do: [everyone: [everyone: [gain: {ammo: 1}]]]}]}
    - {id: tithe, slot: item, value: 1, repair: 1, abilities: [{on: camp, do: [everyone: [lose: {ammo: 1}]]}]}
    - {id: lure, slot: item, value: 1, repair: 1, abilities: [{on: camp, do: [draw-card]}]}
    - {id: flare, slot: item, value: 1, repair: 1, abilities: [{on: lost, do: [everyone: [gain: {ammo: 1}]]}]}
    - id: vow
      slot: item
      value: 1
      repair: 1
      abilities: [{on: voyage-start, do: [boon: {on: arrival, do: [everyone: [gain: {ammo: 1}]]}]}]
  story:
    - {id: song, do: [everyone: [gain: {ammo: 1}]]}
  sea:
    - {id: fog, event: [lost]}
  wasteland:
    - {id: rain, deck: highway-desert, event: [everyone: [gain: {ammo: 1}]]}

situations:
  - name: The Rangatira's camp heals everyone but those who have just landed or are Lost
    rules: [V14, B5]
    given:
      knights:
        - {knight: rangatira, wounds: 3}
        - {wounds: 3, voyage-token: true}
        - {wounds: 3, lost: true}
        - {wounds: 3, space: perth}
    choices: [camp]
    expect: {knights: [{wounds: 1}, {wounds: 3}, {wounds: 3}, {wounds: 2}]}

  - name: Nor does the Keg of Rum reach them
    rules: [V14, B5]
    given: {knights: [{stowed: [keg-of-rum], water: 1}, {wounds: 3, voyage-token: true}, {wounds: 3}]}
    choices: [camp, use:gear:keg-of-rum]
    expect: {knights: [{}, {wounds: 3}, {wounds: 0}]}

  - name: It isn't offered for them alone
    rules: [V14, L3]
    given: {knights: [{stowed: [keg-of-rum], water: 1}, {wounds: 3, voyage-token: true}]}
    choices: [camp]
    expect: {decision: turn}

  - name: Nor does the Radio Clinic
    rules: [V14, B5]
    given: {knights: [{upgrades: [radio-clinic], meds: 1}, {wounds: 3, lost: true}, {wounds: 3, space: perth}]}
    choices: [camp]
    expect: {knights: [{}, {wounds: 3}, {wounds: 1}]}

  - name: A knight who has just landed gives nothing to the others
    rules: [V14]
    given: {knights: [{fuel: 2, water: 1, equipped: [horn]}, {space: sydney}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 1}, {ammo: 0}]}

  - name: Nor through a boon that the card lent
    rules: [V14]
    given: {knights: [{fuel: 2, water: 1, equipped: [vow]}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 1}, {ammo: 0}]}

  - name: Nor does a Lost knight
    rules: [B5]
    given: {knights: [{fuel: 2, water: 1, equipped: [flare]}, {}]}
    chance: {sea-die: [6], sea: [fog]}
    choices: [voyage:sydney, ship:cutter]
    expect: {knights: [{ammo: 1, lost: true}, {ammo: 0}]}

  - name: A card takes nothing from them either
    rules: [V14, B5]
    given: {knights: [{equipped: [tithe]}, {ammo: 1, voyage-token: true}, {ammo: 1, lost: true}, {ammo: 1, space: perth}]}
    choices: [camp]
    expect: {knights: [{}, {ammo: 1}, {ammo: 1}, {ammo: 0}]}

  - name: A story that a knight's card tells is still that card's doing
    rules: [V14]
    given: {knights: [{equipped: [drum]}, {voyage-token: true}, {space: perth}]}
    choices: [camp]
    expect: {knights: [{ammo: 1}, {ammo: 0}, {ammo: 1}]}

  - name: It doesn't get there by way of a third knight
    rules: [V14]
    given: {knights: [{equipped: [echo]}, {voyage-token: true}, {space: perth}]}
    choices: [camp]
    expect: {knights: [{ammo: 2}, {ammo: 0}, {ammo: 2}]}

  - name: What the world does reaches all, even if a knight's card drew it
    rules: [V14, B5]
    given: {knights: [{space: m12, equipped: [lure]}, {voyage-token: true}, {lost: true}]}
    chance: {highway-desert: [rain]}
    choices: [camp]
    expect: {knights: [{ammo: 1}, {ammo: 1}, {ammo: 1}]}
