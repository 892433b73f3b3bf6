# A token shows its red side in a fight and its yellow side otherwise (L9).
threat:
  - id: shortage
    name: {en: Shortage, pl: Niedostatek}
    icon: broken-pottery
    set: base
    yellow: [lose: {any: 1}]
    red: [lose: {any: 1}]
  - id: bad-footing
    name: {en: Bad Footing, pl: Zdradliwy grunt}
    icon: falling
    set: base
    yellow: [wounds: 1]
    red: [boon: {bonus: enemy-health, by: 1}]
  - id: hard-knock
    name: {en: Hard Knock, pl: Twarde uderzenie}
    icon: flat-tire
    set: base
    yellow: [damage: 1]
    red: [boon: {enemy-dice: white}]
  - id: hot-wind
    name: {en: Hot Wind, pl: Gorący wiatr}
    icon: radioactive
    set: base
    yellow: [radiation: 1]
    red: [boon: {on: wounded, do: [radiation: 1]}]
  - id: glare
    name: {en: Glare, pl: Oślepiający blask}
    icon: sunbeams
    set: base
    yellow: [boon: {bonus: dice, by: -1, when: {during: first-test}}]
    red: [boon: {bonus: dice, by: -1, when: {attack: ranged}}]
  - id: leak
    name: {en: Leak, pl: Wyciek}
    icon: leak
    set: base
    yellow: [lose: {fuel: 1}]
    red: [damage: 1]
  - id: heat
    name: {en: Heat, pl: Skwar}
    icon: heat-haze
    set: base
    yellow: [lose: {water: 1}]
    red: [boon: {bonus: dice, by: -1, when: {attack: melee}}]
  - id: foul-air
    name: {en: Foul Air, pl: Trujące opary}
    icon: poison-cloud
    set: base
    yellow: [contamination: 1]
    red: [boon: {perk: no-push}]
  - id: grit
    name: {en: Grit, pl: Piach w trybach}
    icon: sandstorm
    set: base
    yellow: [lose: {ammo: 1}]
    red: [boon: {bonus: armour, by: -1}]
  - id: false-alarm
    name: {en: False Alarm, pl: Fałszywy alarm}
    icon: ringing-bell
    set: base
    yellow: []
    red: [boon: {perk: no-parley}]

  # The six tokens of M2.
  - id: easy-1
    name: {en: Good Omen, pl: Dobry znak}
    icon: clover
    set: easy
    yellow: [boon: {perk: sure-success, when: {at: land, during: first-test}}]
    red: [boon: {bonus: victory-xp, by: 1}]
  - id: easy-2
    name: {en: Upper Hand, pl: Przewaga}
    icon: thumb-up
    set: easy
    yellow: [boon: {bonus: successes, by: 1, when: {during: first-test}}]
    red: [boon: {bonus: hits, by: 1, when: {during: first-attack}}]
  - id: easy-3
    name: {en: Second Chance, pl: Druga szansa}
    icon: rolling-dices
    set: easy
    yellow: [boon: {bonus: rerolls, by: 1, when: {during: first-test}}]
    red: [boon: {bonus: rerolls, by: 1, when: {during: first-attack}}]
  - id: hard-1
    name: {en: Bloodshed, pl: Rozlew krwi}
    icon: bleeding-wound
    set: hard
    yellow: [wounds: 2]
    red: [boon: {enemy-dice: red}]
  - id: hard-2
    name: {en: Brine, pl: Solanka}
    icon: big-wave
    set: hard
    yellow: [lose: {water: 2}]
    red: [boon: {perk: aquatic-enemy}]
  - id: hard-3
    name: {en: Heavy Metal, pl: Ciężkie żelastwo}
    icon: anvil-impact
    set: hard
    yellow: [damage: 2]
    red: [boon: {bonus: enemy-health, by: 2}]
