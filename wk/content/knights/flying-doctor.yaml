knight:
  - id: flying-doctor
    name: {en: Flying Doctor, pl: Latający Doktor}
    icon: doctor-face
    health: 7
    resistance: 3
    repair: 2
    exploration: 2
    skills:
      blades: [blue, white]
      guns: [green, white, white]
      survival: [green, white]
      negotiation: [green, green, white]
      tech: [blue, green, white]
      aid: [blue, blue, green, white]
    kit:
      vehicle: ambulance
      gear: [pistol, first-aid-tin, armbands]
      supplies: {fuel: 1, ammo: 1, meds: 2}
    abilities:
      - on: pause
        when: {knight: wounded}
        cost: {meds: 1}
        do: [heal: 3]
      - on: city
        do:
          - test: aid
            difficulty: 3
            success: [gain: {meds: 1, any: 1}]
    flavour:
      en: >-
        Dr Arjun Nair has been without an aeroplane for nineteen years. He still does his rounds,
        and apologises for the wait.
      pl: >-
        Doktor Arjun Nair od dziewiętnastu lat nie ma samolotu. Nadal objeżdża pacjentów i
        przeprasza za spóźnienie.

personal-upgrade:
  - id: mirror-surgery
    name: {en: Mirror Surgery, pl: Operacja przy lusterku}
    icon: scalpel
    knight: flying-doctor
    abilities:
      - on: pause
        when: {knight: injured}
        cost: {meds: 1, wounds: 1}
        do: [cure: 1]
      - {bonus: health, by: 1}
    flavour:
      en: The surgeon is excellent, but the patient keeps offering opinions.
      pl: Chirurg jest znakomity, tylko pacjent ciągle się wtrąca.
  - id: comparative-anatomy
    name: {en: Comparative Anatomy, pl: Anatomia porównawcza}
    icon: anatomy
    knight: flying-doctor
    aquatic: true
    abilities:
      - {bonus: hits, by: 1, when: {unless: {enemy: machine}}}
      - on: victory
        when: {enemy: [beast, mutant]}
        do: [gain: {meds: 1}]
    flavour:
      en: However many legs it has, there is an artery near the top of each.
      pl: Choćby miało i osiem nóg, w każdej biegnie jakaś tętnica.
  - id: radio-clinic
    name: {en: Radio Clinic, pl: Porada przez radio}
    icon: pocket-radio
    knight: flying-doctor
    is-gear: true
    abilities:
      - on: camp
        cost: {meds: 1}
        do: [everyone: [heal: 2], gain: {xp: 1}]
    flavour:
      en: “Is it a bright green or more of an olive? Over.”
      pl: „Ale to taka żywa zieleń czy raczej oliwkowa? Odbiór”.
  - id: off-label
    name: {en: Off-Label Use, pl: Wbrew ulotce}
    icon: syringe
    knight: flying-doctor
    aquatic: true
    abilities:
      - on: roll
        cost: {meds: 1}
        do: [boon: {dice: [blue, blue]}]
    flavour:
      en: The box has a picture of a horse on it. The horse looks very well.
      pl: Na opakowaniu jest koń. Wygląda kwitnąco.
