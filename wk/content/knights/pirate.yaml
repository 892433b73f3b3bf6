knight:
  - id: pirate
    name: {en: Pirate, pl: Pirat}
    icon: pirate-captain
    printed: true
    health: 8
    resistance: 3
    repair: 1
    exploration: 2
    skills:
      blades: [red, green, white]
      guns: [green, green, white]
      survival: [blue, green, white]
      negotiation: [green, white, white]
      tech: [white, white]
      aid: [white, white]
    kit:
      vehicle: pursuit-car
      gear: [pistol, knife, binoculars]
      supplies: {fuel: 1, ammo: 2, meds: 1}
    abilities:
      - on: victory
        do: [gain: {any: 1}]
      - on: voyage-start
        may: true
        do: [threat: 1, gain: {any: 2}]
    flavour:
      en: >-
        Declan Rourke played the captain on a harbour dinner cruise. One night the passengers
        stopped coming, and he stayed in character.
      pl: >-
        Declan Rourke grał kapitana na wycieczkowych rejsach z kolacją. Pewnego wieczoru goście
        przestali przychodzić, a on nie wyszedł z roli.

personal-upgrade:
  - id: bilge-rat
    name: {en: Bilge Rat, pl: Szczur zęzowy}
    icon: rat
    knight: pirate
    aquatic: true
    abilities:
      - {perk: aquatic}
      - {prevent: wounds, when: {ship: breached}, limit: action}
    flavour:
      en: He has been sunk five times and thinks best with wet knees.
      pl: Tonął pięć razy. Najlepiej mu się myśli po kolana w wodzie.
  - id: real-hook
    name: {en: Real Hook, pl: Prawdziwy hak}
    icon: pirate-hook
    knight: pirate
    aquatic: true
    is-gear: true
    abilities:
      - {dice: [blue], when: {attack: melee}}
      - {bonus: repair, by: 1}
    flavour:
      en: For years he had to hold it from inside the sleeve.
      pl: Przez lata musiał go trzymać od środka, w rękawie.
  - id: black-flag
    name: {en: Black Flag, pl: Czarna bandera}
    icon: pirate-flag
    knight: pirate
    is-gear: true
    abilities:
      - {bonus: enemy-health, by: -1, when: {enemy: [human, mutant]}}
      - {bonus: victory-xp, by: 1, when: {at: [sea, coast]}}
    flavour:
      en: The back still advertises the seafood buffet.
      pl: Na odwrocie wciąż widnieje reklama bufetu z owocami morza.
  - id: captains-share
    name: {en: Captain's Share, pl: Dola kapitana}
    icon: open-treasure-chest
    knight: pirate
    aquatic: true
    abilities:
      - on: victory
        when: {at: [sea, coast]}
        do: [draw-gear: 1, heal: 1]
    flavour:
      en: One for the captain, one for the ship, and one for whoever is doing the counting.
      pl: Jedna część dla kapitana, jedna na statek i jedna dla tego, kto liczy.
