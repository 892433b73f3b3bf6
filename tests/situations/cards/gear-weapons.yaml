# Weapons, ordinary and Aquatic. The enemies are mostly bosses, whose wounds can be read afterwards.
# The plain knight rolls two dice for Guns, three for Blades and two unarmed, before any weapon's.
content:
  wasteland:
    - {id: ogre, deck: highway-desert, enemy: {type: mutant, health: 20, attack: melee, dice: [red], boss: true}}
    - {id: boar, deck: highway-desert, enemy: {type: beast, health: 20, attack: melee, dice: [red], boss: true}}
    - {id: gunman, deck: highway-desert, enemy: {type: human, health: 20, attack: ranged, dice: [red], boss: true}}
    - id: tank
      deck: highway-desert
      enemy: {type: machine, health: 20, attack: melee, dice: [red], armoured: 3, boss: true}
    - id: squid
      deck: highway-desert
      aquatic: true
      enemy: {type: mutant, health: 20, attack: melee, dice: [red], boss: true}
    - {id: cur, deck: highway-desert, enemy: {type: beast, health: 1, attack: melee, dice: [red], rewards: {xp: 1}}}
    - {id: lookout, deck: highway-desert, enemy: {type: human, health: 1, attack: ranged, dice: [red], rewards: {xp: 1}}}
    - id: wily
      deck: highway-desert
      enemy: {type: machine, health: 3, attack: melee, dice: [red], intents: [strike, flee, rush, snatch]}
    - {id: tollman, deck: highway-desert, enemy: {type: human, health: 1, attack: melee, dice: [red], parley: 1}}
  ship:
    - {id: tub, weight: medium, hull: 4, cost: 0, speed: 0}
  sea:
    - {id: tally, event: [{for-each: hindrance, do: [gain: {ammo: 1}]}]}
  threat:
    - {id: jolt, set: base, yellow: [damage: 1], red: [damage: 1]}

situations:
  - name: "paddle: a wound removes a hindrance before the sea card"
    given: {quay: [tub], knights: [{space: adelaide, equipped: [paddle], water: 2}, {}]}
    chance: {sea-die: [6], sea: [tally]}
    choices: [voyage:perth, ship:tub, use:gear:paddle]
    expect: {knights: [{wounds: 1, ammo: 1}]}  # 1 symbol + 1 rolled - 1

  - name: "paddle: isn't offered with no hindrance"
    given: {quay: [tub], knights: [{equipped: [paddle], water: 2}, {}]}
    chance: {sea-die: [4], sea: [blank]}
    choices: [voyage:sydney, ship:tub]
    expect: {turn: 2, knights: [{space: sydney, wounds: 0}]}

  - name: "roo-rifle: 1 more wound to a beast"
    given: {knights: [{equipped: [roo-rifle], ammo: 1}]}
    chance: {highway-desert: [boar], dice: [1, 0, 1, 0], enemy-dice: [x]}
    choices: [move:m12, fight:roo-rifle]
    expect: {bosses: {boar: 3}, knights: [{ammo: 0}]}

  - name: "roo-rifle: none more to anything else"
    given: {knights: [{equipped: [roo-rifle], ammo: 1}]}
    chance: {highway-desert: [ogre], dice: [1, 0, 1, 0], enemy-dice: [x]}
    choices: [move:m12, fight:roo-rifle]
    expect: {bosses: {ogre: 2}}

  - name: "slingshot: its free shot deals 1 wound fewer, and the punch doesn't"
    given: {knights: [{equipped: [slingshot]}]}
    chance: {highway-desert: [ogre], dice: [1, 1, 1,   1, 1], enemy-dice: [x]}
    choices: [move:m12, fight:slingshot]
    expect: {bosses: {ogre: 4}}  # 3 - 1 + 2

  - name: "tyre-iron: a third Repair point"
    given: {knights: [{equipped: [tyre-iron], damage: 4}]}
    choices: [camp, repair, repair, repair]
    expect: {decision: turn, knights: [{damage: 1}]}

  - name: "bomb-flail: breaks and wounds its knight for 4 more wounds"
    given: {knights: [{equipped: [bomb-flail]}]}
    chance: {highway-desert: [ogre], dice: [0, 0, 0, 1, 1], enemy-dice: [x]}
    choices: [move:m12, fight:bomb-flail, use:gear:bomb-flail]
    expect: {bosses: {ogre: 6}, knights: [{wounds: 1, broken: [bomb-flail]}]}

  - name: "heavy-boomerang: the enemy rolls a white die more"
    given: {knights: [{equipped: [heavy-boomerang]}]}
    chance: {highway-desert: [ogre], dice: [1, 0, 1,   0, 0], enemy-dice: [1, 2]}
    choices: [move:m12, fight:heavy-boomerang]
    expect: {bosses: {ogre: 2}, knights: [{wounds: 3}]}

  - name: "woomera: a defeated beast heals 2 wounds"
    given: {knights: [{equipped: [woomera], wounds: 3}]}
    chance: {highway-desert: [cur], dice: [1, 0, 0, 0]}
    choices: [move:m12, fight:woomera]
    expect: {knights: [{xp: 1, wounds: 1}]}

  - name: "woomera: a defeated human doesn't"
    given: {knights: [{equipped: [woomera], wounds: 3}]}
    chance: {highway-desert: [lookout], dice: [1, 0, 0, 0], enemy-dice: [x]}
    choices: [move:m12, fight:woomera]
    expect: {knights: [{xp: 1, wounds: 3}]}

  - name: "knuckleduster: a punch has all three Blades dice and a green one"
    given: {knights: [{equipped: [knuckleduster]}]}
    chance: {highway-desert: [ogre], dice: [1, 1, 1, 2], enemy-dice: [x]}
    choices: [move:m12, fight:none]
    expect: {bosses: {ogre: 5}}

  - name: "sawn-off: a red die against a melee enemy"
    given: {knights: [{equipped: [sawn-off], ammo: 1}]}
    chance: {highway-desert: [ogre], dice: [0, 0, 1, 3,   0, 0], enemy-dice: [x]}
    choices: [move:m12, fight:sawn-off]
    expect: {bosses: {ogre: 4}}

  - name: "sawn-off: none against a ranged one"
    given: {knights: [{equipped: [sawn-off], ammo: 1}]}
    chance: {highway-desert: [gunman], dice: [0, 0, 1,   0, 0], enemy-dice: [x]}
    choices: [move:m12, fight:sawn-off]
    expect: {bosses: {gunman: 1}}

  - name: "revolver: pushing its shot is free"
    given: {knights: [{equipped: [revolver], ammo: 1}]}
    chance: {highway-desert: [ogre], dice: [0, 0, 1,   1, 1,   0, 0], enemy-dice: [x]}
    choices: [move:m12, fight:revolver, push, "dice:1+2"]
    expect: {bosses: {ogre: 3}, knights: [{wounds: 0}]}

  - name: "nail-gun: 1 Ammo repairs 2 damage, once a round"
    given: {knights: [{equipped: [nail-gun], ammo: 2, damage: 3}]}
    choices: [use:gear:nail-gun]
    expect: {actions-left: 2, not-offered: [use:gear:nail-gun], knights: [{ammo: 1, damage: 1}]}

  - name: "marksmans-rifle: fells a shooter before it fires"
    given: {knights: [{equipped: [marksmans-rifle], ammo: 1}]}
    chance: {highway-desert: [lookout], dice: [0, 0, 1, 0, 0]}
    choices: [move:m12, fight:marksmans-rifle]
    expect: {knights: [{xp: 1, wounds: 0}]}

  - name: "marksmans-rifle: rules out a parley"
    given: {knights: [{equipped: [marksmans-rifle], ammo: 1}]}
    chance: {highway-desert: [tollman]}
    choices: [move:m12]
    expect: {decision: weapons}

  - name: "machine-gun: a second Ammo adds three blue dice"
    given: {knights: [{equipped: [machine-gun], ammo: 2}]}
    chance: {highway-desert: [ogre], dice: [0, 0, 1, 0, 2, 2, 2], enemy-dice: [x]}
    choices: [move:m12, fight:machine-gun, use:gear:machine-gun]
    expect: {bosses: {ogre: 7}, knights: [{ammo: 0}]}

  - name: "machine-gun: the last Ammo is kept for the shot"
    given: {knights: [{equipped: [machine-gun], ammo: 1}]}
    chance: {highway-desert: [ogre], dice: [0, 0, 1, 0], enemy-dice: [x]}
    choices: [move:m12, fight:machine-gun]
    expect: {bosses: {ogre: 1}, knights: [{ammo: 0}]}

  - name: "machete: scrub costs 1"
    given: {knights: [{equipped: [machete], space: m10}]}
    expect: {offered: [move:l6], not-offered: [move:k5]}  # four and five hexes of scrub

  - name: "cricket-bat: stops 2 wounds from a ranged enemy"
    given: {knights: [{equipped: [cricket-bat]}]}
    chance: {highway-desert: [gunman], dice: [1, 0, 0, 0, 0, 0], enemy-dice: [3]}
    choices: [move:m12, fight:cricket-bat]
    expect: {bosses: {gunman: 1}, knights: [{wounds: 1}]}

  - name: "chainsaw: 1 Fuel adds 4 wounds"
    given: {knights: [{equipped: [chainsaw], fuel: 1}]}
    chance: {highway-desert: [ogre], dice: [1, 0, 0, 0, 0], enemy-dice: [x]}
    choices: [move:m12, fight:chainsaw, use:gear:chainsaw]
    expect: {bosses: {ogre: 5}, knights: [{fuel: 0}]}

  - name: "stockwhip: drives off a beast"
    given: {knights: [{equipped: [stockwhip]}]}
    chance: {highway-desert: [cur]}
    choices: [move:m12, fight:stockwhip, use:gear:stockwhip]
    expect: {decision: turn, knights: [{xp: 0, wounds: 0, broken: []}]}

  - name: "stockwhip: not a boss"
    given: {knights: [{equipped: [stockwhip]}]}
    chance: {highway-desert: [boar], dice: [1, 0, 0, 0], enemy-dice: [1]}
    choices: [move:m12, fight:stockwhip]
    expect: {bosses: {boar: 1}, knights: [{wounds: 1}]}

  - name: "boat-hook: any one resource on arrival"
    given: {quay: [tub], knights: [{equipped: [boat-hook], water: 1}, {}]}
    chance: {sea-die: [6], sea: [blank]}
    choices: [voyage:sydney, ship:tub, take:meds]
    expect: {turn: 2, knights: [{space: sydney, meds: 1}]}

  - name: "harpoon: 1 more wound to a beast"
    given: {knights: [{equipped: [harpoon]}]}
    chance: {highway-desert: [boar], dice: [1, 0, 0, 1], enemy-dice: [x]}
    choices: [move:m12, fight:harpoon, decline]
    expect: {bosses: {boar: 3}, knights: [{broken: []}]}

  - name: "harpoon: thrown for 3 wounds, it breaks and leaves a punch"
    given: {knights: [{equipped: [harpoon]}]}
    chance: {highway-desert: [boar], dice: [1, 0], enemy-dice: [x]}
    choices: [move:m12, fight:harpoon, use:gear:harpoon]
    expect: {bosses: {boar: 4}, knights: [{broken: [harpoon]}]}

  - name: "speargun: a reroll against an Aquatic enemy"
    given: {knights: [{equipped: [speargun], ammo: 1}]}
    chance: {highway-desert: [squid], dice: [1, 1, 0,   2], enemy-dice: [x]}
    choices: [move:m12, fight:speargun, reroll:3]
    expect: {bosses: {squid: 4}, knights: [{wounds: 0}]}

  - name: "speargun: none against a dry one"
    given: {knights: [{equipped: [speargun], ammo: 1}]}
    chance: {highway-desert: [ogre], dice: [1, 1, 0,   0, 0], enemy-dice: [x]}
    choices: [move:m12, fight:speargun]
    expect: {decision: weapons, bosses: {ogre: 2}}

  - name: "energy-cutlass: cuts through 2 of Armoured"
    given: {knights: [{equipped: [energy-cutlass]}]}
    chance: {highway-desert: [tank], dice: [1, 1, 0, 3], enemy-dice: [x]}
    choices: [move:m12, fight:energy-cutlass]
    expect: {bosses: {tank: 4}}  # 5 - (3 - 2)

  - name: "electric-trident: a wound deals 2 to a machine, past its armour"
    given: {knights: [{equipped: [electric-trident]}]}
    chance: {highway-desert: [tank], dice: [0, 0, 0, 1, 0, 0], enemy-dice: [x]}
    choices: [move:m12, fight:electric-trident, use:gear:electric-trident]
    expect: {bosses: {tank: 2}, knights: [{wounds: 1}]}

  - name: "electric-trident: and to an Aquatic enemy"
    given: {knights: [{equipped: [electric-trident]}]}
    chance: {highway-desert: [squid], dice: [0, 0, 0, 1, 0, 0], enemy-dice: [x]}
    choices: [move:m12, fight:electric-trident, use:gear:electric-trident]
    expect: {bosses: {squid: 3}, knights: [{wounds: 1}]}

  - name: "flare-gun: on 3 or more, help patches a breach and leaves 1 water"
    given: {quay: [tub], knights: [{equipped: [flare-gun], ammo: 1, water: 1}, {}]}
    chance: {sea-die: [1, 3], sea: [blank]}
    choices: [voyage:sydney, ship:tub, use:gear:flare-gun]
    expect: {knights: [{ammo: 0, water: 1, breaches: 1}]}

  - name: "flare-gun: on 2 or less, it draws a threat token"
    given: {quay: [tub], knights: [{equipped: [flare-gun], ammo: 1, water: 1}, {}]}
    chance: {sea-die: [1, 2], threat: [jolt], sea: [blank]}
    choices: [voyage:sydney, ship:tub, use:gear:flare-gun]
    expect: {knights: [{ammo: 0, water: 0, breaches: 2, damage: 1}]}

  - name: "bang-stick: 1 Ammo adds 2 wounds to a roll"
    given: {knights: [{equipped: [bang-stick], ammo: 2}]}
    chance: {highway-desert: [ogre], dice: [1, 0, 0, 0], enemy-dice: [x]}
    choices: [move:m12, fight:bang-stick, use:gear:bang-stick]
    expect: {bosses: {ogre: 3}, knights: [{ammo: 1}]}

  - name: "net: breaks to let the knight strike first"
    given: {knights: [{equipped: [net]}]}
    chance: {highway-desert: [cur], dice: [1, 0]}
    choices: [move:m12, fight:none, use:gear:net]
    expect: {knights: [{xp: 1, wounds: 0, broken: [net]}]}

  - name: "net: and then stops 2 wounds"
    given: {knights: [{equipped: [net]}]}
    chance: {highway-desert: [ogre], dice: [1, 0], enemy-dice: [3]}
    choices: [move:m12, fight:none, use:gear:net]
    expect: {knights: [{wounds: 1, broken: [net]}]}

  - name: "pistol: 2 successes to spare give the Ammo back"
    given: {knights: [{equipped: [pistol], ammo: 1}]}
    chance: {highway-desert: [cur], dice: [1, 1, 1]}
    choices: [move:m12, fight:pistol]
    expect: {knights: [{ammo: 1, xp: 1}]}

  - name: "pistol: 1 doesn't"
    given: {knights: [{equipped: [pistol], ammo: 1}]}
    chance: {highway-desert: [cur], dice: [1, 1, 0]}
    choices: [move:m12, fight:pistol]
    expect: {knights: [{ammo: 0, xp: 1}]}

  - name: "roo-rifle: an aimed shot has a reroll"
    given: {knights: [{equipped: [roo-rifle], ammo: 1}]}
    chance: {highway-desert: [ogre], dice: [0, 1, 1, 1, 1,   2], enemy-dice: [x, x]}
    choices: [move:m12, tactic:aim, "reroll:1"]
    expect: {bosses: {ogre: 6}}

  - name: "tyre-iron: a machine is stripped for parts"
    given: {knights: [{equipped: [tyre-iron], stowed: [swag], broken: [swag]}]}
    chance: {highway-desert: [wily], dice: [2, 2, 1, 0], enemy-dice: [x]}
    choices: [move:m12, fight:tyre-iron]
    expect: {knights: [{broken: []}]}

  - name: "slingshot: cover takes nothing more from its shot"
    given: {knights: [{equipped: [slingshot]}]}
    chance: {highway-desert: [ogre], dice: [1, 1, 1,   0, 0], enemy-dice: [x]}
    choices: [move:m12, tactic:cover]
    expect: {bosses: {ogre: 2}}

  - name: "heavy-boomerang: 2 more wounds to an enemy in Flight"
    given: {knights: [{equipped: [heavy-boomerang]}]}
    chance: {highway-desert: [wily], intent: [flee], dice: [1, 0, 0]}
    choices: [move:m12, fight:heavy-boomerang]
    expect: {knights: [{xp: 1}]}

  - name: "sawn-off: a Rush flinches from it"
    given: {knights: [{equipped: [sawn-off], ammo: 1}]}
    chance: {highway-desert: [wily], intent: [rush], dice: [1, 1, 1, 1], enemy-dice: [2, 1]}
    choices: [move:m12, fight:sawn-off]
    expect: {knights: [{wounds: 1}]}

  - name: "marksmans-rifle: an aimed shot deals 2 more"
    given: {knights: [{equipped: [marksmans-rifle], ammo: 1}]}
    chance: {highway-desert: [ogre], dice: [0, 0, 0, 0, 0, 1], enemy-dice: [x, x]}
    choices: [move:m12, tactic:aim]
    expect: {bosses: {ogre: 3}}

  - name: "machete: a beast cut cleanly gives Meds"
    given: {knights: [{equipped: [machete]}]}
    chance: {highway-desert: [cur], dice: [1, 1, 1, 0], enemy-dice: [x]}
    choices: [move:m12, fight:machete]
    expect: {knights: [{meds: 1}]}

  - name: "cricket-bat: 3 successes to spare give 1 XP"
    given: {knights: [{equipped: [cricket-bat]}]}
    chance: {highway-desert: [wily], dice: [1, 1, 1, 1, 1, 1], enemy-dice: [x]}
    choices: [move:m12, fight:cricket-bat]
    expect: {knights: [{xp: 1}]}

  - name: "stockwhip: it strikes before a Snatch"
    given: {knights: [{equipped: [stockwhip], meds: 2}]}
    chance: {highway-desert: [wily], intent: [snatch], dice: [1, 1, 1, 0]}
    choices: [move:m12, fight:stockwhip]
    expect: {knights: [{meds: 2}]}

  - name: "boat-hook: it reaches out of cover"
    given: {knights: [{equipped: [boat-hook]}]}
    chance: {highway-desert: [ogre], dice: [1, 1, 1, 0, 0, 0], enemy-dice: [x]}
    choices: [move:m12, tactic:cover]
    expect: {bosses: {ogre: 3}}

  - name: "bang-stick: another red die when closing in"
    given: {knights: [{equipped: [bang-stick]}]}
    chance: {highway-desert: [ogre], dice: [0, 0, 0, 0, 3, 3], enemy-dice: [x, x]}
    choices: [move:m12, tactic:close-in]
    expect: {bosses: {ogre: 6}}
