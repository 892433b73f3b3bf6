knight:
  - id: ranger
    name: {en: Ranger, pl: Strażnik Parku}
    icon: outback-hat
    health: 8
    resistance: 2
    repair: 2
    exploration: 3
    skills:
      blades: [green, white]
      guns: [blue, green, white]
      survival: [blue, blue, green, white]
      negotiation: [green, white]
      tech: [green, white, white]
      aid: [blue, white]
    kit:
      vehicle: trail-bike
      gear: [roo-rifle, knife, swag]
      supplies: {fuel: 1, ammo: 2, meds: 1}
    abilities:
      - {bonus: scrub-cost, by: -1}
      - {bonus: move-water, by: -1}
    builds:
      - id: tracker
        name: {en: Tracker, pl: Tropiciel}
        text:
          en: Follow one rumour to the next, by ways that are on no map.
          pl: Idź od plotki do plotki drogami, których nie ma na mapie.
      - id: bushcraft
        name: {en: Bushcraft, pl: Życie w buszu}
        text:
          en: Camp far from town, live off the country, and let trouble walk into the noose.
          pl: >-
            Obozuj z dala od miast, żyj z tego, co daje ziemia, a kłopoty niech same wchodzą we
            wnyki.
    flavour:
      en: >-
        Warren Hayes, an Arrernte man, looked after this country before the Parks uniform and sees
        no reason to stop. He wishes people would not call it a wasteland.
      pl: >-
        Warren Hayes z ludu Arrernte dbał o tę ziemię, zanim dostał mundur, i nie widzi powodu, by
        przestać. Wolałby, żeby nie nazywać jej pustkowiem.

personal-upgrade:
  - id: morning-paper
    name: {en: The Morning Paper, pl: Poranna prasa}
    icon: footprint
    knight: ranger
    build: tracker
    abilities:
      - {perk: ignore-ambush}
      - on: gained
        do: [rumour: 1]
      - on: side-trip
        do: [gain: {fuel: 1, xp: 1}, rumour: 1]
    flavour:
      en: Two trucks, one limping camel and a man who was lying about something.
      pl: Z piasku wynika, że były tu dwie ciężarówki, kulawy wielbłąd i ktoś, kto kręcił.
  - id: back-tracks
    name: {en: Back Tracks, pl: Boczne dukty}
    icon: tire-tracks
    knight: ranger
    build: tracker
    after: morning-paper
    through-vehicle: true
    abilities:
      - {bonus: speed, by: 1}
      - {prevent: threat, when: {during: move}}
      - {bonus: desert-cost, by: -1, when: {either: [{vehicle: light}, {fittings: 1}]}}
    flavour:
      en: The gate says MANAGEMENT VEHICLES ONLY. He is the management.
      pl: Na szlabanie stoi „Tylko dla służb parku”. Służby parku to on.
  - id: short-way
    name: {en: The Short Way, pl: Na skróty}
    icon: path-distance
    knight: ranger
    build: tracker
    after: back-tracks
    abilities:
      - on: move-end
        when: {unless: {at: city}}
        limit: round
        do: [again: move]
      - {perk: sure-success, when: {skill: survival, at: land}}
    flavour:
      en: The highway was laid out by people who had to ask for directions.
      pl: Szosę wytyczali ludzie, którzy musieli pytać o drogę.

  - id: field-notes
    name: {en: Field Notes, pl: Notes terenowy}
    icon: notebook
    knight: ranger
    build: bushcraft
    is-gear: true
    abilities:
      - on: camp
        when: {terrain: [desert, scrub, mountains], unless: {at: city}}
        do: [explore: 1, gain: {water: 1, xp: 1}]
    flavour:
      en: His grandmother's soaks and the department's depots, in the same pencil.
      pl: Wodopoje babki i magazyny dyrekcji parku, spisane tym samym ołówkiem.
  - id: crocodile-census
    name: {en: Crocodile Census, pl: Spis krokodyli}
    icon: croc-jaws
    knight: ranger
    build: bushcraft
    after: field-notes
    aquatic: true
    abilities:
      - on: aquatic-challenge
        do: [aquatic-tokens: 1]
      - {bonus: enemy-health, by: -2, when: {either: [{enemy: beast}, {carries: [rope, net, stockwhip, winch]}]}}
      - {bonus: hits, by: 2, when: {tactic: cover}}
    flavour:
      en: He was seconded to Kakadu for one wet season. The tags go on by hand.
      pl: Oddelegowali go do Kakadu na jedną porę deszczową. Znaczniki zakłada się ręcznie.
  - id: home-ground
    name: {en: Home Ground, pl: U siebie}
    icon: campfire
    knight: ranger
    build: bushcraft
    after: crocodile-census
    abilities:
      - on: camp
        limit: round
        do: [again: explore, everyone: [gain: {water: 1}]]
      - {bonus: dice, by: 1, when: {at: land}}
    flavour:
      en: He has the billy on before you have found somewhere to sit.
      pl: Zanim znajdziesz miejsce do siedzenia, on ma już wodę na herbatę.
