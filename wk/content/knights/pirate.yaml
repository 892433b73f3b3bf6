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
        do: [gain: {ammo: 1}]
      - on: voyage-start
        when: {unless: {has: {any: 4}}}
        may: true
        do: [threat: 1, gain: {fuel: 1, meds: 1}]
    builds:
      - id: sea-wolf
        name: {en: Sea Wolf, pl: Wilk morski}
        text:
          en: Run down a prize whenever the sea is kind, and pay a crew out of the plunder.
          pl: Przy dobrej pogodzie dopadaj pryzy, a z łupów opłać załogę.
      - id: jonah
        name: {en: Jonah, pl: Jonasz}
        text:
          en: Charter the leakiest tub on the quay, and do better the lower it sits.
          pl: Bierz najbardziej dziurawą łajbę w porcie. Im głębiej siedzi, tym lepiej ci idzie.
    flavour:
      en: >-
        Declan Rourke played the captain on a harbour dinner cruise. One night the passengers
        stopped coming, and he stayed in character.
      pl: >-
        Declan Rourke grał kapitana na wycieczkowych rejsach z kolacją. Pewnego wieczoru goście
        przestali przychodzić, a on nie wyszedł z roli.

personal-upgrade:
  - id: black-flag
    name: {en: Black Flag, pl: Czarna bandera}
    icon: pirate-flag
    knight: pirate
    build: sea-wolf
    is-gear: true
    abilities:
      - {bonus: enemy-health, by: -1, when: {enemy: [human, mutant]}}
      - on: sea-card
        when: {unless: {hindrances: 1}}
        may: true
        do:
          - fight:
              type: human
              figure: ship-ferry
              health: 4
              attack: ranged
              dice: [green, white]
              rewards: {fuel: 1, ammo: 1, xp: 1}
            name: {en: Fat Coaster, pl: Tłusty kabotażowiec}
            icon: cargo-ship
    flavour:
      en: The back still advertises the seafood buffet.
      pl: Na odwrocie wciąż widnieje reklama bufetu z owocami morza.
  - id: captains-share
    name: {en: Captain's Share, pl: Dola kapitana}
    icon: open-treasure-chest
    knight: pirate
    build: sea-wolf
    after: black-flag
    aquatic: true
    abilities:
      - on: victory
        when: {at: sea, enemy: human}
        limit: round
        do: [{draw-gear: 1, working: true}, heal: 2]
      - {bonus: charter-cost, by: -1, when: {carries: [captains-cap, cursed-coin, spyglass, keg-of-rum]}}
    flavour:
      en: One for the captain, one for the ship, and one for whoever is doing the counting.
      pl: Jedna część dla kapitana, jedna na statek i jedna dla tego, kto liczy.
  - id: real-crew
    name: {en: A Real Crew, pl: Prawdziwa załoga}
    icon: pirate-cannon
    knight: pirate
    build: sea-wolf
    after: captains-share
    aquatic: true
    abilities:
      - on: fight-start
        do: [strike: 2]
      - {bonus: successes, by: 1, when: {at: [sea, coast], skill: [survival, negotiation, tech, aid]}}
      - on: pause
        when: {during: finale}
        cost: {value: 2}
        do: [parry: 1]
    flavour:
      en: Nine cut-throats and the old ship's magician. Nobody has told them it was a show.
      pl: >-
        Dziewięciu rzezimieszków i iluzjonista z dawnej obsady. Nikt im nie mówił, że to był
        teatr.

  - id: bilge-rat
    name: {en: Bilge Rat, pl: Szczur zęzowy}
    icon: rat
    knight: pirate
    build: jonah
    aquatic: true
    abilities:
      - {perk: aquatic}
      - {bonus: dice, by: 2, when: {ship: breached}}
      - on: arrival
        when: {ship: breached}
        do:
          - gain: {xp: 1}
          - for-each: breach
            do: [gain: {fuel: 1}]
    flavour:
      en: He has been sunk five times and thinks best with wet knees.
      pl: Tonął pięć razy. Najlepiej mu się myśli po kolana w wodzie.
  - id: real-hook
    name: {en: Real Hook, pl: Prawdziwy hak}
    icon: pirate-hook
    knight: pirate
    build: jonah
    after: bilge-rat
    aquatic: true
    is-gear: true
    abilities:
      - {dice: [blue], when: {attack: melee}}
      - {bonus: hits, by: 1, when: {tactic: close-in}}
      - on: arrival
        when: {at: destination, either: [{ship: breached}, {carries: [rope, net, boat-hook]}]}
        do: [{draw-gear: 1, working: true, aquatic: true}]
    flavour:
      en: For years he had to hold it from inside the sleeve.
      pl: Przez lata musiał go trzymać od środka, w rękawie.
  - id: thrown-back
    name: {en: Thrown Back, pl: Morze go nie chce}
    icon: big-wave
    knight: pirate
    build: jonah
    after: real-hook
    aquatic: true
    abilities:
      - {prevent: lost}
      - {prevent: injury, when: {at: [sea, coast]}}
      - {perk: free-push, when: {at: [sea, coast]}}
      - on: arrival
        do: [heal: 3]
    flavour:
      en: The sea has tasted him six times now, and made up its mind.
      pl: Morze próbowało go już sześć razy i ma wyrobione zdanie.
