knight:
  - id: mechanic
    name: {en: Mechanic, pl: Mechaniczka}
    icon: monkey-wrench
    health: 8
    resistance: 2
    repair: 3
    exploration: 2
    skills:
      blades: [green, green, white]
      guns: [green, white, white]
      survival: [green, white]
      negotiation: [green, white]
      tech: [blue, blue, green, white]
      aid: [white, white]
    kit:
      vehicle: prime-mover
      gear: [tyre-iron, toolbox, leather-jacket]
      supplies: {fuel: 3, meds: 1}
    abilities:
      - on: explore
        do: [mend-gear: 1]
      - on: pause
        when: {at: australia, unless: {vehicle: wreck}}
        cost: {damage: 1}
        do: [shift: 1]
    flavour:
      en: >-
        Thuy Pham does things to an engine that she would never forgive in a customer. She knows
        exactly what they will cost to fix.
      pl: >-
        Thuy Pham robi z silnikiem rzeczy, których nie darowałaby żadnemu klientowi. Ona
        przynajmniej wie, ile potrwa naprawa.

personal-upgrade:
  - id: red-switch
    name: {en: The Red Switch, pl: Czerwony przełącznik}
    icon: afterburn
    knight: mechanic
    through-vehicle: true
    abilities:
      - on: pause
        when: {at: australia}
        cost: {fuel: 1, damage: 2}
        do: [again: move]
    flavour:
      en: Passengers ask what it does. They ask once.
      pl: Pasażerowie pytają, do czego służy. Każdy tylko raz.
  - id: running-repairs
    name: {en: Running Repairs, pl: Naprawa w biegu}
    icon: auto-repair
    knight: mechanic
    through-vehicle: true
    abilities:
      - {bonus: durability, by: 2}
      - on: move-end
        when: {vehicle: damaged}
        do: [repair: 1]
    flavour:
      en: A brick on the pedal, a rope on the wheel, and two boots sticking out of the bonnet.
      pl: Cegła na gazie, sznurek na kierownicy, a spod maski wystają dwa buty.
  - id: one-good-thump
    name: {en: One Good Thump, pl: Jedno celne stuknięcie}
    icon: gear-hammer
    knight: mechanic
    aquatic: true
    abilities:
      - {perk: working-finds}
    flavour:
      en: The thump is free. Knowing where took twenty years.
      pl: Stuknąć umie każdy. Dwadzieścia lat uczyła się, gdzie.
  - id: wet-welder
    name: {en: Wet Welder, pl: Spawarka podwodna}
    icon: soldering-iron
    knight: mechanic
    aquatic: true
    is-gear: true
    abilities:
      - {prevent: breach, cost: {fuel: 1}}
      - {bonus: hits, by: 1, when: {enemy: machine}}
    flavour:
      en: A ship is only a truck that leaks inwards.
      pl: Statek to zwykła ciężarówka, tylko cieknie do środka.
