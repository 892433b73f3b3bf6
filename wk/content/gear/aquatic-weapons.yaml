gear:
  - id: boat-hook
    name: {en: Boat Hook, pl: Bosak, pl-object: Bosak}
    icon: spear-hook
    printed: true
    aquatic: true
    slot: two-hands
    value: 4
    repair: 1
    weapon: {attack: melee, dice: [blue, blue, white]}
    abilities:
      - on: arrival
        do: [gain: {any: 1}]
      - {bonus: hits, by: 1, when: {tactic: cover}}
    flavour:
      en: Finders keepers, to a radius of three metres.
      pl: Znalezione nie kradzione, w promieniu trzech metrów.
  - id: harpoon
    name: {en: Harpoon, pl: Harpun, pl-object: Harpun}
    icon: barbed-spear
    printed: true
    aquatic: true
    slot: hand
    value: 4
    repair: 2
    weapon: {attack: melee, dice: [green]}
    abilities:
      - {bonus: hits, by: 1, when: {enemy: beast}}
      - on: fight-start
        cost: {this: break}
        do: [strike: 3]
    flavour:
      en: Before throwing, check what the other end of the line is tied to.
      pl: Przed rzutem sprawdź, do czego przywiązany jest drugi koniec linki.
  - id: speargun
    name: {en: Speargun, pl: Kusza pneumatyczna, pl-object: Kuszę pneumatyczną}
    icon: spearfishing
    printed: true
    copies: 2
    aquatic: true
    slot: hand
    value: 4
    repair: 2
    weapon: {attack: ranged, dice: [blue]}
    abilities:
      - {bonus: rerolls, by: 1, when: {attack: ranged, enemy: aquatic}}
    flavour:
      en: It says “pff”. The rest of the noise is up to the target.
      pl: Robi ciche „pff”. O resztę hałasu dba już trafiony.
  - id: energy-cutlass
    name: {en: Energy Cutlass, pl: Kordelas energetyczny, pl-object: Kordelas energetyczny}
    icon: energy-sword
    printed: true
    aquatic: true
    slot: hand
    value: 5
    repair: 3
    weapon: {attack: melee, dice: [red]}
    abilities:
      - {bonus: enemy-armour, by: -2, when: {attack: melee}}
    flavour:
      en: Goes through a bulkhead like bread, and makes toast of bread.
      pl: Grodzie kroi jak chleb. Z chleba robi od razu grzanki.
  - id: electric-trident
    name: {en: Electric Trident, pl: Trójząb elektryczny, pl-object: Trójząb elektryczny}
    icon: magic-trident
    printed: true
    aquatic: true
    slot: two-hands
    value: 6
    repair: 3
    weapon: {attack: melee, dice: [red, blue, blue]}
    abilities:
      - on: fight-start
        when: {enemy: [machine, aquatic]}
        cost: {wounds: 1}
        do: [strike: 2]
    flavour:
      en: Live, neutral and earth. The inventor is remembered fondly.
      pl: Faza, zero i uziemienie. Wynalazcę wszyscy ciepło wspominają.
  - id: flare-gun
    name: {en: Flare Gun, pl: Pistolet sygnałowy, pl-object: Pistolet sygnałowy}
    icon: distress-signal
    printed: true
    aquatic: true
    slot: hand
    value: 3
    repair: 1
    weapon: {attack: ranged, dice: [white]}
    abilities:
      - on: sea-card
        cost: {ammo: 1}
        do:
          - roll:
              - {up-to: 2, do: [threat: 1]}
              - {up-to: 8, do: [patch: 1, gain: {water: 1}]}
    flavour:
      en: Somebody always comes.
      pl: Ktoś przypłynie na pewno. Pytanie, po co.
  - id: bang-stick
    name: {en: Bang Stick, pl: Pałka na rekiny, pl-object: Pałkę na rekiny}
    icon: telescopic-baton
    aquatic: true
    slot: hand
    value: 3
    repair: 1
    weapon: {attack: melee, dice: [white]}
    abilities:
      - on: roll
        when: {attack: melee}
        cost: {ammo: 1}
        do: [boon: {bonus: hits, by: 2}]
      - {dice: [red], when: {tactic: close-in}}
    flavour:
      en: A shotgun shell on a broom handle. Do not use it as a walking stick.
      pl: Nabój do śrutówki na kiju od miotły. Nie podpierać się.
  - id: net
    name: {en: Net, pl: Sieć, pl-object: Sieć}
    icon: fishing-net
    printed: true
    aquatic: true
    slot: hand
    value: 3
    repair: 1
    abilities:
      - on: fight-start
        cost: {this: break}
        do: [boon: [{perk: first-strike}, {bonus: armour, by: 2}]]
    flavour:
      en: Two seconds to throw, all evening to fold.
      pl: Rzuca się dwie sekundy, rozplątuje cały wieczór.
