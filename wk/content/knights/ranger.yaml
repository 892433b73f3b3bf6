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
    abilities:
      - {perk: ignore-ambush}
      - on: pause
        when: {at: australia}
        do: [peek: highway-desert]
    flavour:
      en: Two trucks, one limping camel and a man who was lying about something.
      pl: Z piasku wynika, że były tu dwie ciężarówki, kulawy wielbłąd i ktoś, kto kręcił.
  - id: field-notes
    name: {en: Field Notes, pl: Notes terenowy}
    icon: notebook
    knight: ranger
    is-gear: true
    abilities:
      - on: camp
        when: {unless: {at: city}}
        do: [explore: 1, gain: {water: 1}]
    flavour:
      en: His grandmother's soaks and the department's depots, in the same pencil.
      pl: Wodopoje babki i magazyny dyrekcji parku, spisane tym samym ołówkiem.
  - id: back-tracks
    name: {en: Back Tracks, pl: Boczne dukty}
    icon: tire-tracks
    knight: ranger
    through-vehicle: true
    abilities:
      - {bonus: speed, by: 1}
      - {prevent: threat, when: {during: move}}
    flavour:
      en: The gate says MANAGEMENT VEHICLES ONLY. He is the management.
      pl: Na szlabanie stoi „Tylko dla służb parku”. Służby parku to on.
  - id: crocodile-census
    name: {en: Crocodile Census, pl: Spis krokodyli}
    icon: croc-jaws
    knight: ranger
    aquatic: true
    abilities:
      - on: aquatic-challenge
        do: [aquatic-tokens: 1]
      - {bonus: enemy-health, by: -2, when: {enemy: beast}}
    flavour:
      en: He was seconded to Kakadu for one wet season. The tags go on by hand.
      pl: Oddelegowali go do Kakadu na jedną porę deszczową. Znaczniki zakłada się ręcznie.
