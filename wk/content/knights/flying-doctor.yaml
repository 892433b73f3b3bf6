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
            success: [gain: {fuel: 1, meds: 1}]
    builds:
      - id: rounds
        name: {en: On Call, pl: Dyżur}
        text:
          en: Hold a clinic at every camp, keep everyone standing, and fly again.
          pl: Przyjmuj w każdym obozie, trzymaj wszystkich na nogach i znów wzbij się w powietrze.
      - id: bad-medicine
        name: {en: Bad Medicine, pl: Końska kuracja}
        text:
          en: Make Meds out of what attacks you, and take them all yourself.
          pl: Rób leki z tego, co cię atakuje, i wszystkie zażywaj sam.
    flavour:
      en: >-
        Dr Arjun Nair has been without an aeroplane for nineteen years. He still does his rounds,
        and apologises for the wait.
      pl: >-
        Doktor Arjun Nair od dziewiętnastu lat nie ma samolotu. Nadal objeżdża pacjentów i
        przeprasza za spóźnienie.

personal-upgrade:
  - id: radio-clinic
    name: {en: Radio Clinic, pl: Porada przez radio}
    icon: pocket-radio
    knight: flying-doctor
    build: rounds
    is-gear: true
    abilities:
      - on: camp
        do: [everyone: [heal: 2], gain: {fuel: 1, xp: 1}]
      - on: helped
        do: [everyone: [heal: 1]]
    flavour:
      en: “Is it a bright green or more of an olive? Over.”
      pl: „Ale to taka żywa zieleń czy raczej oliwkowa? Odbiór”.
  - id: mirror-surgery
    name: {en: Mirror Surgery, pl: Operacja przy lusterku}
    icon: scalpel
    knight: flying-doctor
    build: rounds
    after: radio-clinic
    abilities:
      - on: pause
        when: {knight: injured}
        cost: {meds: 1, wounds: 1}
        do: [cure: 1]
      - {bonus: health, by: 2}
      - {perk: free-push, when: {either: [{carries: first-aid-tin}, {has: {meds: 2}}]}}
    flavour:
      en: The surgeon is excellent, but the patient keeps offering opinions.
      pl: Chirurg jest znakomity, tylko pacjent ciągle się wtrąca.
  - id: airworthy
    name: {en: Airworthy, pl: Zdatny do lotu}
    icon: airplane-departure
    knight: flying-doctor
    build: rounds
    after: mirror-surgery
    is-gear: true
    abilities:
      - on: gained
        do: [gain: {fuel: 2}]
      - on: pause
        when: {at: australia}
        cost: {fuel: 2}
        do: [go-to: {at: city, either: {at: australia}}]
      - on: round-start
        when: {unless: {rivals: true}}
        do: [everyone: [heal: 1]]
    flavour:
      en: One wing is a shed door. He keeps wiping his eyes and blaming the slipstream.
      pl: Jedno skrzydło to drzwi od szopy. Doktor ociera oczy i mówi, że to od wiatru.

  - id: comparative-anatomy
    name: {en: Comparative Anatomy, pl: Anatomia porównawcza}
    icon: anatomy
    knight: flying-doctor
    build: bad-medicine
    aquatic: true
    abilities:
      - {bonus: hits, by: 1, when: {unless: {enemy: machine}}}
      - on: victory
        when: {unless: {enemy: machine}}
        do: [gain: {meds: 1, xp: 1}]
    flavour:
      en: However many legs it has, there is an artery near the top of each.
      pl: Choćby miało i osiem nóg, w każdej biegnie jakaś tętnica.
  - id: off-label
    name: {en: Off-Label Use, pl: Wbrew ulotce}
    icon: syringe
    knight: flying-doctor
    build: bad-medicine
    after: comparative-anatomy
    aquatic: true
    abilities:
      - on: roll
        cost: {meds: 1}
        do: [boon: {dice: [blue, blue]}]
      - on: explore
        limit: round
        do: [gain: {meds: 1}]
      - on: gained
        do: [take-gear: venom]
    flavour:
      en: The box has a picture of a horse on it. The horse looks very well.
      pl: Na opakowaniu jest koń. Wygląda kwitnąco.
  - id: own-formula
    name: {en: His Own Formula, pl: Własna receptura}
    icon: bubbling-flask
    knight: flying-doctor
    build: bad-medicine
    after: off-label
    aquatic: true
    abilities:
      - on: pause
        cost: {meds: 1}
        do: [again: plot, heal: 1]
      - on: round-end
        do: [gain: {meds: 1}]
    flavour:
      en: The trial had one subject, who reports feeling marvellous, marvellous, marvellous.
      pl: Badanie objęło jednego pacjenta. Czuje się wspaniale, wspaniale, wspaniale.
